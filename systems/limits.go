package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// These limits lie far beyond any sensible game. They keep the time and the memory of a tick
// bounded whatever a pack multiplies together, such as a summon loop of healers.
const (
	// maxEffort is each system's ration for a tick. Those whom it does not reach wait for the next.
	maxEffort = 1 << 22
	// What a hit or an effect, a search for a place, and a change of shape cost beside looking at one entity.
	hitEffort, placeEffort, transformEffort = 16, 1024, 1024

	// maxHeard is the cues that one tick hears, maxWaiting those that can wait, and maxCauses the uses of abilities behind them.
	maxHeard   = 100_000
	maxWaiting = 100_000
	maxCauses  = 250_000

	maxEnemies  = content.MaxWaveEnemies
	maxNPCs     = 512
	maxPatches  = 512
	maxShots    = 50_000
	maxItems    = 2048
	maxStatuses = 64

	// maxPurse bounds gold and lives, and maxSeconds a duration, whatever a formula gives.
	maxPurse   = 1_000_000_000_000 * maps.One
	maxSeconds = 1_000_000 * maps.One
)

// full reports whether there may be no room for another entity of a kind.
func full(w *ecs.World, kind components.Kind, limit int) bool {
	return len(w.All(kind))+len(w.Arriving()) >= limit
}

// overrun reports whether so many enemies are on the field, or on their way, that no more waves can be called.
func overrun(w *ecs.World) bool {
	enemies := 0
	for i := range w.Ledger().Running {
		wave := &w.Ledger().Running[i]
		enemies += wave.Alive + wave.Waiting
	}
	return enemies >= maxEnemies
}
