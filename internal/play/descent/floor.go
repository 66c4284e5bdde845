package descent

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
)

// Floor is a generated map with its waves. It never changes.
type Floor struct {
	// Library is the descent's, with Map and Waves in it.
	Library *content.Library
	Map     *content.Map
	Waves   *content.WaveSet
	// Tries counts the floors that were generated to find this one. It is 0 in a descent that was resumed.
	Tries int

	seed uint64
	// mutators are those of the peril and of the door.
	mutators []content.ID
}

func (f *Floor) setup(def *content.Descent, hero content.ID, h Holdings) ecs.Setup {
	loadout := h.loadout(f.mutators)
	// The lives that a mutator keeps off the floor wait for the next.
	for _, id := range loadout.Mutators {
		if most := f.Library.Mutators.Get(id).MaxLives; most > 0 {
			loadout.Lives = min(loadout.Lives, most)
		}
	}
	return ecs.Setup{Map: f.Map.ID, Waves: f.Waves.ID, Character: hero, Difficulty: def.Difficulty, Seed: f.seed, Loadout: loadout}
}

// Enemies lists the kinds that its waves send, in the order in which they first come.
func (f *Floor) Enemies() (enemies []*content.Enemy) {
	for _, wave := range f.Waves.List {
		for _, group := range wave.Groups {
			if enemy := f.Library.Enemies.Get(group.Enemy); !slices.Contains(enemies, enemy) {
				enemies = append(enemies, enemy)
			}
		}
	}
	return enemies
}

// Boss returns the id of its last boss, or "".
func (f *Floor) Boss() (boss content.ID) {
	for _, enemy := range f.Enemies() {
		if enemy.Boss {
			boss = enemy.ID
		}
	}
	return boss
}
