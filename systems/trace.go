package systems

import (
	"crawler/content"
	"crawler/ecs"
)

// Firing says that an ability fired, or why it did not. Its entities and its slice are good only during the call.
type Firing struct {
	Tick    content.Tick
	Ability *content.Ability
	Owner   *ecs.Entity
	// Status or Item is where the owner has the ability from, if not from its own definition.
	Status *content.Status
	Item   *ecs.Entity
	// Actor and Other are the trigger's, or nil.
	Actor, Other *ecs.Entity
	// Targets are whom it landed on, or the one for whom it failed.
	Targets []*ecs.Entity
	// Effect is set when it fired, and this one effect did not land.
	Effect *content.Effect
	// WindsUp is set when it has only been announced.
	WindsUp bool
	// Why says what stopped it, and is empty if it fired. Numbers gives those that a failed formula asked for.
	Why, Numbers string
}

// Trace calls report each time that an ability of a world fires or fails to. One that waits for no event is asked
// again and again, and reported each time. report must change nothing. Forks are not traced, and nil ends it.
func Trace(w *ecs.World, report func(Firing)) { scratchOf(w).tracer = report }

// TraceBegin reports what fires while Begin makes a game, which is before Trace can be called.
func TraceBegin(library *content.Library, setup ecs.Setup, report func(Firing)) error {
	_, err := begin(nil, library, setup, report)
	return err
}

func (a *act) traced() bool { return scratchOf(a.w).tracer != nil && a.ability != nil }

func (a *act) trace(why refusal, targets []*ecs.Entity) {
	if a.traced() {
		a.report(why, (*act).explain, Firing{Targets: targets})
	}
}

func (a *act) traceWindup() {
	if a.traced() {
		a.report("", nil, Firing{Targets: listOf(a.aimed), WindsUp: true})
	}
}

func (a *act) traceEffect(why refusal, effect *content.Effect, target *ecs.Entity) {
	if a.traced() {
		a.report(why, (*act).explainEffect, Firing{Targets: listOf(target), Effect: effect})
	}
}

func listOf(e *ecs.Entity) []*ecs.Entity {
	if e == nil {
		return nil
	}
	return []*ecs.Entity{e}
}

// report asks its questions again, of a copy of the act and outside the tick's ration, so that the game is the same.
func (a *act) report(why refusal, explain func(*act, refusal, *Firing) string, f Firing) {
	f.Tick, f.Ability, f.Owner, f.Status, f.Item, f.Actor, f.Other = a.w.Now(), a.ability, a.self, a.status, a.item, a.actor, a.other
	if why != "" {
		again := *a
		a.w.Aside(func() { f.Why = explain(&again, why, &f) })
	}
	scratchOf(a.w).tracer(f)
}
