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
)

// Revision rises whenever a change to the rules can change how a recorded game goes.
// Releases with the same revision play the same content and commands alike.
const Revision = 2

// order is every system, as they run in a tick. Each finds its work by a query.
var order = [...]func(*ecs.World){
	rememberPlaces,
	holdClocks,
	spawnWaves,
	enrage,
	markUsed,
	followAuras,
	runStatuses,
	returnHero,
	rest,
	endSummons,
	recruit,
	stirNPCs,
	stirHero,
	walk,
	march,
	springTraps,
	plant,
	useAbilities,
	fly,
	attack,
	endWaves,
	gatherLoot,
}

// Step runs one tick, unless the game is over. The world's events are then those of that tick.
func Step(w *ecs.World) {
	w.ClearEvents()
	l := w.Ledger()
	if l.Outcome != ecs.Unfinished {
		return
	}
	// The clock moves first, so what a command starts lasts as long as what the tick before it started.
	l.Tick++
	scratchOf(w).heard = 0
	for _, system := range order {
		w.Ration(maxEffort)
		if system(w); !w.CaughtUp() {
			catchUp(w)
		}
	}
	w.Ration(ecs.Unrationed)
	if w.Flush(); w.Queue().Len() > 0 {
		l.Overflow.LateTicks++
	}
	judge(w)
}

// catchUp shows queries what has been spawned, and lets abilities hear what has happened.
func catchUp(w *ecs.World) {
	if w.Admit(); w.Queue().Len() > 0 {
		w.Ration(maxEffort)
		settle(w)
		w.Admit()
	}
}

var (
	walkers = ecs.Query{With: components.HasWalker}
	shots   = ecs.Query{With: components.HasFlight}
)

// rememberPlaces keeps where each mover was, so that it can be drawn between ticks. Enemies do so as they march.
func rememberPlaces(w *ecs.World) {
	for _, q := range [...]ecs.Query{walkers, shots} {
		for _, e := range w.Each(q) {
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
