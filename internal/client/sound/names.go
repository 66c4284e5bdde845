package sound

import "crawler/internal/client/sound/effect"

// The effects of the interface and of the game itself. Effects lists these and
// the ones that content names.
const (
	Click     = "click"
	Hover     = "hover"
	Refuse    = "refuse"
	Construct = "build"
	Upgrade   = "upgrade"
	Sell      = "sell"
	Coin      = "coin"
	Loot      = "loot"
	LootRare  = "loot_rare"
	Chest     = "chest"
	Equip     = "equip"
	LevelUp   = "level_up"
	WaveStart = "wave_start"
	WaveEnd   = "wave_end"
	BossEntry = "boss" // Boss is the Mood
	Telegraph = "telegraph"
	Leak      = "leak"
	Hit       = "hit"
	Crit      = "crit"
	Kill      = "kill"
	HeroDown  = "hero_down"
	Victory   = "victory"
	Defeat    = "defeat"
	Lever     = "lever"
	Rewind    = "rewind"
)

// Effects returns the names of the built-in effects.
func Effects() []string {
	var names []string
	for _, recipe := range effect.All() {
		names = append(names, recipe.Name)
	}
	return names
}

// Mood is what the music should say.
type Mood int

// The moods, from calm to fierce.
const (
	Menu  Mood = iota // the menu's tune, over a faint ambience
	Build             // the ambience alone
	Wave              // the theme's music
	Boss              // the theme's music and its fierce layer
)
