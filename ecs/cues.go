package ecs

import (
	"slices"

	"crawler/components"
)

// Queue is the triggers that abilities have yet to hear, first in, first out.
// It is empty between ticks, unless a tick has had more than its budget of them.
type Queue struct {
	// Those from Next on are waiting.
	Cues []components.Cue `json:"cues,omitempty"`
	Next int              `json:"-"`
	// Causes holds the chains of consequences that the cues belong to.
	Causes []components.Cause `json:"causes,omitempty"`
}

// Len returns how many are waiting.
func (q *Queue) Len() int { return len(q.Cues) - q.Next }

func (q *Queue) clone() Queue {
	return Queue{Cues: slices.Clone(q.Cues[q.Next:]), Causes: slices.Clone(q.Causes)}
}

// Queue is for the rules.
func (w *World) Queue() *Queue { return &w.queue }

// CaughtUp reports whether no cue waits to be heard, and nothing to be admitted.
func (w *World) CaughtUp() bool {
	return w.queue.Len()+len(w.store.arriving)+len(w.store.reshaping) == 0
}

// Unrationed is more effort than can ever be spent. It is a world's ration between ticks.
const Unrationed = 1 << 62

// Ration is for the rules. It limits the effort from now on, counted in entities looked at. Once it is spent,
// searches find nobody and no way. The rules ration each system, so that no pack can make a tick endless.
func (w *World) Ration(effort int64) { w.effort = ration{effort, w.Effort() + effort} }

// ration is the effort that is left, and what the world's total will be once that is spent.
type ration struct{ left, until int64 }

// Effort returns all that the rules have spent on this world since it was made, restored or forked.
// It is the same on every machine, and so can bound a game that nobody watches.
func (w *World) Effort() int64 { return w.effort.until - w.effort.left }

// Spend is for the rules. It counts some effort, whose amount must depend on nothing but the game's state.
func (w *World) Spend(effort int) { w.effort.left -= int64(effort) }

// Aside is for the rules. It asks questions that take nothing from the ration.
func (w *World) Aside(ask func()) {
	effort := w.effort
	ask()
	w.effort = effort
}

// Spent reports whether the ration is used up.
func (w *World) Spent() bool { return w.effort.left <= 0 }

// Scratch is for the rules, which keep their working space in it. It is neither saved nor forked.
func (w *World) Scratch() *any { return &w.scratch }
