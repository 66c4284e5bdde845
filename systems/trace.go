package systems

import (
	"crawler/content"
	"crawler/ecs"
)

// Firing says that an ability fired, or why it did not. Its entities and its slice are good only during the call.
type Firing struct {
	Ability *content.Ability
	Owner   *ecs.Entity
	// Status or Item is where the owner has the ability from, if not from its own definition.
	Status *content.Status
	Item   *ecs.Entity
	// Actor and Other are the trigger's, or nil.
	Actor, Other *ecs.Entity
	Targets      []*ecs.Entity
	// Effect is set when only one effect failed, on the one target.
	Effect *content.Effect
	// Why says what stopped it, and is empty if it fired.
	Why string
}

// Trace calls report each time that an ability of a world fires or fails to. One that waits for no event is asked
// again and again, and reported each time. report must change nothing. Forks are not traced, and nil ends it.
func Trace(w *ecs.World, report func(Firing)) { scratchOf(w).tracer = report }

func (a *act) trace(why refusal, targets []*ecs.Entity) { a.report(why, targets, nil) }

func (a *act) traceEffect(why refusal, effect *content.Effect, target *ecs.Entity) {
	if scratchOf(a.w).tracer == nil || a.ability == nil {
		return
	}
	var targets []*ecs.Entity
	if target != nil {
		targets = append(targets, target)
	}
	a.report(why, targets, effect)
}

func (a *act) report(why refusal, targets []*ecs.Entity, effect *content.Effect) {
	if tracer := scratchOf(a.w).tracer; tracer != nil {
		tracer(Firing{a.ability, a.self, a.status, a.item, a.actor, a.other, targets, effect, string(why)})
	}
}
