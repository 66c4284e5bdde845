package shell

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/ui"
)

// Hotkey names something that a key does. The names are stored in the settings.
type Hotkey string

// The hotkeys, apart from the numbered ones.
const (
	NextWave   Hotkey = "next_wave"
	Pause      Hotkey = "pause"
	Faster     Hotkey = "speed"
	Sell       Hotkey = "sell"
	Targeting  Hotkey = "targeting"
	Hero       Hotkey = "hero"
	Talents    Hotkey = "talents"
	Bag        Hotkey = "bag"
	Lever      Hotkey = "lever"
	Foresight  Hotkey = "foresight"
	Codex      Hotkey = "codex"
	Way        Hotkey = "way"
	QuickSave  Hotkey = "quick_save"
	Fullscreen Hotkey = "fullscreen"
)

// BuildKey is the hotkey of a place in the build bar, from 0.
func BuildKey(i int) Hotkey { return Hotkey(fmt.Sprintf("build_%d", i+1)) }

// AbilityKey is the hotkey of one of the hero's abilities, from 0.
func AbilityKey(i int) Hotkey { return Hotkey(fmt.Sprintf("ability_%d", i+1)) }

// ExtraKey is the hotkey of one of the abilities that items and relics give, from 0.
func ExtraKey(i int) Hotkey { return Hotkey(fmt.Sprintf("extra_%d", i+1)) }

// TowerKey is the hotkey of one of the selected tower's or trap's abilities, from 0.
func TowerKey(i int) Hotkey { return Hotkey(fmt.Sprintf("tower_ability_%d", i+1)) }

// UpgradeKey is the hotkey of one of a tower's upgrades, from 0.
func UpgradeKey(i int) Hotkey { return Hotkey(fmt.Sprintf("upgrade_%d", i+1)) }

// Binding is a hotkey with its label and its usual key.
type Binding struct {
	Hotkey Hotkey
	Label  string
	Usual  ebiten.Key
}

// Bindings lists every hotkey.
var Bindings = func() []Binding {
	all := []Binding{
		{NextWave, "Next wave", ebiten.KeySpace}, {Pause, "Pause", ebiten.KeyP}, {Faster, "Speed", ebiten.KeyF},
		{Foresight, "Foresight", ebiten.KeyV}, {Lever, "Pull the lever", ebiten.KeyL}, {Hero, "Select the hero", ebiten.KeyH},
		{Bag, "Bag", ebiten.KeyB}, {UpgradeKey(0), "Upgrade", ebiten.KeyU}, {UpgradeKey(1), "Other upgrade", ebiten.KeyI},
		{Sell, "Sell", ebiten.KeyX}, {Targeting, "Targeting", ebiten.KeyT}, {Codex, "Codex", ebiten.KeyC},
		{Talents, "Talents", ebiten.KeyN}, {Way, "The way down", ebiten.KeyM},
		{QuickSave, "Quick save", ebiten.KeyF5}, {Fullscreen, "Fullscreen", ebiten.KeyF11},
	}
	for i, key := range []ebiten.Key{ebiten.KeyQ, ebiten.KeyW, ebiten.KeyE, ebiten.KeyR} {
		all = append(all, Binding{AbilityKey(i), fmt.Sprintf("Ability %d", i+1), key})
	}
	for i, key := range []ebiten.Key{ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyG} {
		all = append(all, Binding{ExtraKey(i), fmt.Sprintf("Item or relic %d", i+1), key})
	}
	for i, key := range []ebiten.Key{ebiten.KeyJ, ebiten.KeyK} {
		all = append(all, Binding{TowerKey(i), fmt.Sprintf("Tower ability %d", i+1), key})
	}
	for i := range 9 {
		all = append(all, Binding{BuildKey(i), fmt.Sprintf("Build %d", i+1), ebiten.KeyDigit1 + ebiten.Key(i)})
	}
	for i, key := range []ebiten.Key{ebiten.KeyDigit0, ebiten.KeyF1, ebiten.KeyF2, ebiten.KeyF3} {
		all = append(all, Binding{BuildKey(9 + i), fmt.Sprintf("Build %d", 10+i), key})
	}
	return all
}()

func (s *Shell) keyFor(hotkey Hotkey) (key ebiten.Key, bound bool) {
	if name, set := s.Settings.Keys[string(hotkey)]; set && key.UnmarshalText([]byte(name)) == nil {
		return key, true
	}
	i := slices.IndexFunc(Bindings, func(b Binding) bool { return b.Hotkey == hotkey })
	if i < 0 {
		return 0, false
	}
	// A usual key that the player has given to something else stays with that.
	for _, b := range Bindings {
		if name, set := s.Settings.Keys[string(b.Hotkey)]; set && key.UnmarshalText([]byte(name)) == nil && key == Bindings[i].Usual {
			return 0, false
		}
	}
	return Bindings[i].Usual, true
}

// checkKeys names the bindings in the settings file that mean nothing, and so are passed over.
func (s *Shell) checkKeys() (notices []string) {
	for _, hotkey := range slices.Sorted(maps.Keys(s.Settings.Keys)) {
		name := s.Settings.Keys[hotkey]
		if !slices.ContainsFunc(Bindings, func(b Binding) bool { return b.Hotkey == Hotkey(hotkey) }) {
			notices = append(notices, fmt.Sprintf("the settings bind %q, which is no action", hotkey))
		} else if new(ebiten.Key).UnmarshalText([]byte(name)) != nil {
			notices = append(notices, fmt.Sprintf("the settings bind %s to %q, which is no key", hotkey, name))
		}
	}
	return notices
}

// Pressed reports whether a hotkey was just pressed.
func (s *Shell) Pressed(hotkey Hotkey) bool {
	// Where + is Shift and a digit, as in Switzerland, it is meant to zoom and not to build.
	if len(s.Input.Keys) == 0 || s.Input.Shift && slices.Contains(s.Input.Typed, '+') {
		return false
	}
	key, bound := s.keyFor(hotkey)
	return bound && s.Key(key)
}

// KeyName returns what is printed on a hotkey's key, or "".
func (s *Shell) KeyName(hotkey Hotkey) string {
	key, bound := s.keyFor(hotkey)
	if !bound {
		return ""
	}
	return ui.KeyLabel(key)
}

// Keyed adds a hotkey's name to a title.
func (s *Shell) Keyed(title string, hotkey Hotkey) string {
	if name := s.KeyName(hotkey); name != "" {
		return title + " (" + name + ")"
	}
	return title
}

// Bind gives a hotkey a key. Whichever had that key takes the old one, if there was one.
func (s *Shell) Bind(hotkey Hotkey, key ebiten.Key) {
	old, hadOne := s.keyFor(hotkey)
	keys := map[string]string{}
	maps.Copy(keys, s.Settings.Keys)
	for _, b := range Bindings {
		if other, bound := s.keyFor(b.Hotkey); bound && other == key {
			if keys[string(b.Hotkey)] = old.String(); !hadOne {
				delete(keys, string(b.Hotkey))
			}
		}
	}
	keys[string(hotkey)] = key.String()
	s.Settings.Keys = keys
}
