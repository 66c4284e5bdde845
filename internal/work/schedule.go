// Package work keeps a tick cheap and bounded: it knows which entities may need which
// system, and how much effort the running system has left. Packages ecs and systems
// share it. It is internal so that none of this is promised to those who import them.
package work

import "crawler/components"

// Unrationed is more effort than can ever be spent. It is a world's ration between ticks.
const Unrationed int64 = 1 << 62

// Schedule is one world's chores and ration. Neither is saved.
type Schedule struct {
	// Lists has one list for each kind of entity.
	Lists  [components.Chest + 1]List
	effort int64
}

// Holder gives a Schedule to the type that embeds it, and adds nothing that the type exports.
type Holder struct{ held Schedule }

func (h *Holder) schedule() *Schedule { return &h.held }

// Of returns the schedule of a world, which embeds a Holder.
func Of(world interface{ schedule() *Schedule }) *Schedule { return world.schedule() }

// Ration limits the effort from now on, counted in entities looked at. Once it is spent, searches
// find nobody and no way. The rules ration each system, so that no pack can make a tick endless.
func (s *Schedule) Ration(effort int64) { s.effort = effort }

// Spend counts some effort. The amount must depend on nothing but the game's state.
func (s *Schedule) Spend(effort int) { s.effort -= int64(effort) }

// Spent reports whether the ration is used up.
func (s *Schedule) Spent() bool { return s.effort <= 0 }
