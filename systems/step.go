// Package systems holds the rules. A game changes only through Apply, which
// takes one command, and Step, which runs one tick. Both are deterministic:
// the same world and the same calls give the same world on every processor.
//
// Load the definitions with content.Load, make a world with [Begin], and then call
// [Apply] and [Step], content.TicksPerSecond times for each second of play, until
// the ledger has an outcome. Package ecs tells how to read the world in between.
package systems

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/internal/work"
)

// Revision rises whenever a change to the rules can change how a recorded game goes.
// Releases with the same revision play the same content and commands alike.
const Revision = 1

// order is every system, as they run in a tick. Flush marks where spawns and removals become visible.
var order = [...]func(*ecs.World){
	rememberPlaces,
	spawnWaves,
	(*ecs.World).Flush,
	enrage,
	markUsed,
	runConditions,
	returnHero,
	rest,
	stirNPCs,
	walk,
	march,
	leak,
	(*ecs.World).Flush,
	springTraps,
	plant,
	useAbilities,
	attack,
	fly,
	reap,
	(*ecs.World).Flush,
	endWaves,
	gatherLoot,
	(*ecs.World).Flush,
	judge,
}

// Step runs one tick, unless the game is over. The world's events are then those of that tick.
func Step(w *ecs.World) {
	w.ClearEvents()
	if w.Ledger().Outcome != ecs.Unfinished {
		return
	}
	// The clock moves first, so what a command starts lasts as long as what the tick before it started.
	w.Ledger().Tick++
	for _, system := range order {
		work.Of(w).Ration(mostEffort)
		system(w)
	}
	work.Of(w).Ration(work.Unrationed)
}

// fighters is every kind that attacks, and mortals every kind that has health.
var (
	fighters = [...]components.Kind{components.Hero, components.Tower, components.Trap, components.NPC, components.Totem, components.Enemy}
	mortals  = [...]components.Kind{components.Enemy, components.Totem, components.NPC, components.Hero}
)

// rememberPlaces keeps where each mover was, so that it can be drawn between ticks. Enemies do so as they march.
func rememberPlaces(w *ecs.World) {
	for _, kind := range [...]components.Kind{components.Hero, components.NPC, components.Shot} {
		for _, e := range w.All(kind) {
			e.Body().Was = e.At()
		}
	}
}

// judge ends the game.
func judge(w *ecs.World) {
	switch l := w.Ledger(); {
	case l.Lives == 0:
		l.Outcome = ecs.Lost
	case w.FieldClear() && !w.HasNextWave():
		l.Outcome, l.VictoryLives = ecs.Won, l.Lives
	default:
		return
	}
	w.Emit(ecs.Event{Kind: ecs.Finished})
}
