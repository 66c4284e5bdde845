package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// These limits lie far beyond any sensible game. They keep the time and the memory of a tick
// bounded whatever a pack multiplies together, such as a summon loop of healers.
const (
	// mostEffort is each system's ration for a tick. Those whom it does not reach wait for the next.
	mostEffort = 1 << 22
	// What a hit or an effect, and a search for a place to plant, cost beside looking at one entity.
	hitEffort, plantEffort = 16, 1024

	mostEnemies    = content.MaxWaveEnemies
	mostNPCs       = 512
	mostTotems     = 512
	mostShots      = 50_000
	mostItems      = 2048
	mostConditions = 64
)

// full reports whether there may be no room for another entity of a kind.
func full(w *ecs.World, kind components.Kind, most int) bool {
	return len(w.All(kind))+w.Arriving() >= most
}

// overrun reports whether so many enemies are on the field, or on their way, that no more waves can be called.
func overrun(w *ecs.World) bool {
	enemies := 0
	for i := range w.Ledger().Running {
		wave := &w.Ledger().Running[i]
		enemies += wave.Alive + wave.Waiting
	}
	return enemies >= mostEnemies
}
