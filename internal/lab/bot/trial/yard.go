package trial

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// The ids of what the yard adds to a library. No pack's id holds a tab.
const (
	// The home yard has the defences of the game's own map.
	bareYard, homeYard content.ID = "\tyard", "\thome"
	// bystander is a hero who does nothing, for trials that need none.
	bystander content.ID = "\tbystander"
	// The witness is a plain tower that can hit anything, to show what others add to its fire.
	witnessID content.ID = "\twitness"
	// Dummies are everyday enemies. The brawler stops to fight, and the others only walk.
	walker, brawler, plated, warded, flyer content.ID = "\twalker", "\tbrawler", "\tplated", "\twarded", "\tflyer"
)

const (
	// The road runs along one row, and what is tried stands near its middle.
	road, middle, roadEnd = 3, 12, 23
	// lastWave is the highest number that a trial's wave can have.
	lastWave = 60
	// usualWave and usualGold are what formulas see, unless a trial is about the wave.
	usualWave, usualGold = 10, 100
	dummyBounty          = 4
	dummySpeed           = 2 * maps.One
)

func witness() Piece { return Piece{Kind: components.Tower, ID: witnessID} }

// withYard returns a copy of a library that has the yard, under the rules of a map.
func withYard(library *content.Library, home *content.Map) *content.Library {
	yard := func(id content.ID, defences content.Defences) *content.Map {
		return &content.Map{
			Definition: content.Definition{ID: id}, Rules: home.Rules, Waves: bareYard, Gold: usualGold, Lives: 10, Start: &maps.Tile{X: 1, Y: 6}, Defences: defences,
			Tiles: []string{
				"#########################",
				"#_______________________#",
				"#_______________________#",
				"1.......................O",
				"#_______________________#",
				"#_#######################",
				"#_#######################",
			},
		}
	}
	dummy := func(id content.ID, armor, resist maps.Fixed) *content.Enemy {
		e := &content.Enemy{Bounty: dummyBounty, Flying: id == flyer}
		e.Character, e.Hostility = character(id), content.Passive
		e.Speed, e.Armor, e.Resist = dummySpeed, armor, resist
		if id == brawler {
			e.Hostility, e.Damage, e.Range = content.Hostile, 20*maps.One, 120*percent
		}
		return e
	}
	tower := &content.Tower{Definition: content.Definition{ID: witnessID}, Cost: usualGold, Attack: attack()}
	tower.FightingStyle, tower.Damage, tower.Range, tower.Cooldown = content.MagicHigh, 10*maps.One, 5*maps.One, content.Seconds(40*percent)
	// The one enemy of a wave never comes, which keeps the wave running.
	one := content.Plain(maps.One)
	wave := content.Wave{HPScale: one, Groups: []content.Group{{Enemy: walker, Count: one, HPScale: one, Delay: content.Seconds(3600 * maps.One)}}}
	const some, much = 20 * percent, 50 * percent
	return library.Staged(content.Stage{
		Characters: []*content.Character{new(character(bystander))},
		Enemies:    []*content.Enemy{dummy(walker, some, some), dummy(brawler, some, some), dummy(plated, much, 0), dummy(warded, 0, much), dummy(flyer, 0, 0)},
		Towers:     []*content.Tower{tower},
		Maps:       []*content.Map{yard(bareYard, content.Defences{}), yard(homeYard, home.Defences)},
		Waves:      []*content.WaveSet{{Definition: content.Definition{ID: bareYard}, HPScale: one, List: slices.Repeat([]content.Wave{wave}, lastWave+1)}},
		Difficulties: []*content.Difficulty{
			{Definition: content.Definition{ID: bareYard}, HP: maps.One, Damage: maps.One, Gold: maps.One, Lives: maps.One, Score: maps.One},
		},
	})
}

func attack() content.Attack {
	return content.Attack{FightingStyle: content.PhysicalLow, Cooldown: content.Seconds(maps.One), Targets: 1}
}

func character(id content.ID) content.Character {
	return content.Character{Definition: content.Definition{ID: id}, HP: 100 * maps.One, Attack: attack()}
}

// unveiled returns a copy of a library in which an enemy has no abilities, and does not hide.
func unveiled(library *content.Library, id content.ID) *content.Library {
	enemy := *library.Enemies.Get(id)
	enemy.Abilities, enemy.Towers, enemy.Hidden = nil, nil, content.Formula{}
	return library.Staged(content.Stage{Enemies: []*content.Enemy{&enemy}})
}

// siteOf is where the piece with an index stands, from the middle outward.
func siteOf(def *ecs.Def, index int) maps.Tile {
	return maps.Tile{X: middle + (index+1)/2*(index%2*2-1), Y: road - setBack(def)}
}

// setBack is how far from the road something stands. One with a long range stands further off,
// since it would seldom find a real road that it could shoot straight along.
func setBack(def *ecs.Def) int {
	switch {
	case def.Trap != nil:
		return 0
	case def.Attack.Range >= 5*maps.One && def.Attack.Damage > 0:
		return 2
	}
	return 1
}
