package combo

import (
	"fmt"
	"sort"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// trialID is the id of the lane, and of all else that a game on it needs.
const trialID = "combo_trial"

// The road goes out and back past a strip of platforms. The hero stands well back, and has no attack.
const (
	laneMap = `[{"id": "combo_trial", "start": [1, 8], "lives": 1000, "tiles": [
		"##########################",
		"1........................#",
		"#_______________________.#",
		"#_______________________.#",
		"O........................#",
		"#_########################",
		"#_########################",
		"#_########################",
		"#_########################",
		"##########################"]}]`
	laneWave = `[{"id": "combo_trial", "list": [{"groups": [
		{"enemy": "combo_plain", "count": 8, "interval": 2.4},
		{"enemy": "combo_swift", "count": 8, "interval": 2.4, "delay": 1.2},
		{"enemy": "combo_armored", "count": 4, "interval": 4.8, "delay": 0.6},
		{"enemy": "combo_warded", "count": 4, "interval": 4.8, "delay": 3}]}]}]`
	laneEnemies = `[
		{"id": "combo_plain", "hp": 100, "speed": 2.2, "damage": 8, "range": 1.2},
		{"id": "combo_swift", "hp": 60, "speed": 3, "hostility": "PASSIVE"},
		{"id": "combo_armored", "hp": 100, "speed": 1.8, "armor": 0.35, "damage": 12, "range": 1.2},
		{"id": "combo_warded", "hp": 100, "speed": 2, "resist": 0.35, "damage": 8, "range": 1.2}]`
	// allowedLeaks keeps one straggler from deciding a result.
	allowedLeaks = 2
)

// sites are filled in this order, from the middle of the strip outward.
var sites = [...]maps.Tile{{X: 14, Y: 2}, {X: 15, Y: 3}, {X: 13, Y: 3}, {X: 16, Y: 2}, {X: 12, Y: 2}, {X: 17, Y: 3},
	{X: 11, Y: 3}, {X: 18, Y: 2}, {X: 10, Y: 2}, {X: 19, Y: 3}, {X: 9, Y: 3}, {X: 20, Y: 2}}

// scales are the multipliers of health that are tried, each 2% above the last.
var scales = func() (all []maps.Fixed) {
	for scale := maps.One / 10; scale < maps.Whole(2000); scale = scale.Scale(102, 100) {
		all = append(all, scale)
	}
	return all
}()

// healthAt is a plain enemy's health at one of the scales.
func healthAt(step int) float64 { return 100 * scales[step].Float() }

// stepOf returns the first of the scales that gives some health, or their count if none does.
func stepOf(health float64) int {
	return sort.Search(len(scales), func(step int) bool { return healthAt(step) >= health })
}

// withLane returns a private copy of a library, in which the lane is the only map.
func withLane(library *content.Library) (*content.Library, error) {
	text, err := json.Marshal(library)
	if err != nil {
		return nil, err
	}
	var pack map[string]json.RawMessage
	if err := json.Unmarshal(text, &pack); err != nil {
		return nil, err
	}
	pack["maps"], pack["waves"] = json.RawMessage(laneMap), json.RawMessage(laneWave)
	for _, section := range []string{"campaigns", "dungeons", "descents"} { // They name the maps and waves that are gone.
		delete(pack, section)
	}
	for section, added := range map[string]string{
		"enemies": laneEnemies, "characters": `[{"id": "combo_trial", "hp": 100}]`, "difficulties": `[{"id": "combo_trial"}]`,
	} {
		var old, more []json.RawMessage
		if err := json.Unmarshal(pack[section], &old); err != nil {
			return nil, err
		}
		if err := json.Unmarshal([]byte(added), &more); err != nil {
			return nil, err
		}
		if pack[section], err = json.Marshal(append(old, more...)); err != nil {
			return nil, err
		}
	}
	if text, err = json.Marshal(pack); err != nil {
		return nil, err
	}
	return content.Restore(text, library)
}

// defence is the towers on the first of the sites.
type defence []*content.Tower

func (d defence) price() (gold int) {
	for _, tower := range d {
		gold += tower.Price()
	}
	return gold
}

// holds plays the column against a defence, at one of the scales.
func (b *Bench) holds(d defence, step int) bool {
	b.lane.Difficulties.Get(trialID).HP = scales[step]
	loadout := &ecs.Loadout{Towers: []content.ID{d[0].ID}}
	for _, tower := range d {
		if tower != d[0] && len(loadout.Towers) == 1 {
			loadout.Towers = append(loadout.Towers, tower.ID)
		}
	}
	w, err := systems.Begin(b.lane, ecs.Setup{Map: trialID, Character: trialID, Difficulty: trialID, Seed: b.seed, Loadout: loadout})
	for i := 0; i < len(d) && err == nil; i++ {
		w.Ledger().Gold = d[i].Price()
		err = systems.Apply(w, ecs.Command{Do: ecs.Build, Tower: d[i].ID, At: new(sites[i])})
	}
	if err == nil {
		err = systems.Apply(w, ecs.Command{Do: ecs.StartWave})
	}
	if err != nil {
		b.err = fmt.Errorf("cannot try %s on the test lane: %w", d[0].ID, err)
		return false
	}
	for w.Ledger().Outcome == ecs.Unfinished && w.Ledger().Leaks <= allowedLeaks {
		systems.Step(w)
	}
	return w.Ledger().Leaks <= allowedLeaks
}

// strength returns the most health of a plain enemy at which a defence holds, or 0 if that is less than floor.
func (b *Bench) strength(d defence, floor float64) float64 {
	low := stepOf(floor)
	if low == len(scales) || !b.holds(d, low) {
		return 0
	}
	// Strides double from the floor, which is seldom far from the answer.
	stride := 8
	for ; low+stride < len(scales) && b.holds(d, low+stride); stride *= 2 {
		low += stride
	}
	return healthAt(low + sort.Search(min(stride, len(scales)-low)-1, func(i int) bool { return !b.holds(d, low+1+i) }))
}
