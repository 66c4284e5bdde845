package ecs

import (
	"encoding/binary"
	"slices"

	"crawler/components"
)

// Chore is a kind of work that few entities need in any one tick. A system that would
// otherwise look at everyone visits only those that may need it, and whatever creates the
// need calls [World.Remind]. Chores are hints and never saved: a new entity starts with all.
type Chore uint8

// The chores, with what each entity that needs one has.
const (
	Ageing    Chore = 1 << iota // conditions, a shield or a push
	Casting                     // abilities
	Planting                    // towers left to plant
	Fighting                    // a cooldown running, or someone in range
	Springing                   // just stepped onto a trap
	Leaking                     // reached the objective
	Dying                       // no health left

	// leaving marks a removed entity for the flush.
	leaving
	everyChore = leaving - 1
)

// roster is the entities of one kind in id order, with what a pass over them
// needs in dense arrays, so that it touches no entity that it has no work for.
type roster struct {
	entities []*Entity
	ids      []components.ID
	chores   []byte
	// places holds where each enemy is, for the crowd.
	places []place
	// Those from visible on have been spawned since the last flush.
	visible int
	// due holds every chore that any of them has.
	due Chore
}

func (r *roster) add(e *Entity) {
	r.entities, r.ids, r.chores = append(r.entities, e), append(r.ids, e.id), append(r.chores, byte(everyChore))
}

func (r *roster) mark(e *Entity, chore Chore) {
	if i, found := slices.BinarySearch(r.ids, e.id); found {
		r.chores[i] |= byte(chore)
		r.due |= chore
	}
}

// next returns the first visible place from i on that has a chore, or the end.
func (r *roster) next(i int, chore Chore) int {
	const eachByte = 0x0101010101010101
	chores := r.chores[:r.visible]
	for i+8 <= len(chores) && binary.LittleEndian.Uint64(chores[i:])&(eachByte*uint64(chore)) == 0 {
		i += 8
	}
	for i < len(chores) && Chore(chores[i])&chore == 0 {
		i++
	}
	return i
}

// flush shows the new entities, and hands the removed ones to release.
func (r *roster) flush(release func(*Entity)) {
	if r.visible < len(r.ids) {
		for _, e := range r.entities[r.visible:] {
			r.places = append(r.places, placeOf(e.At()))
		}
		r.visible, r.due = len(r.ids), r.due|everyChore
	}
	if r.due&leaving == 0 {
		return
	}
	kept := r.next(0, leaving)
	for i := kept; i < r.visible; {
		release(r.entities[i])
		end := r.next(i+1, leaving)
		copy(r.entities[kept:], r.entities[i+1:end])
		copy(r.ids[kept:], r.ids[i+1:end])
		copy(r.places[kept:], r.places[i+1:end])
		kept += copy(r.chores[kept:], r.chores[i+1:end])
		i = end
	}
	clear(r.entities[kept:])
	r.entities, r.ids, r.chores, r.places = r.entities[:kept], r.ids[:kept], r.chores[:kept], r.places[:kept]
	r.visible, r.due = kept, r.due&^leaving
}

// Remind notes that an entity may need a chore.
func (w *World) Remind(e *Entity, chore Chore) { w.store.rosters[e.kind].mark(e, chore&everyChore) }

// MayNeed reports whether entity i of [World.All] may need any of some chores.
func (w *World) MayNeed(kind components.Kind, i int, chores Chore) bool {
	return Chore(w.store.rosters[kind].chores[i])&chores != 0
}

// Attend calls do, in id order, for each entity of [World.All] that may need a chore.
// The entity is not visited again unless do returns true, or it is reminded later.
func (w *World) Attend(kind components.Kind, chore Chore, do func(*World, *Entity) (again bool)) {
	if r := &w.store.rosters[kind]; r.due&chore != 0 {
		r.attend(w, chore, do)
	}
}

func (r *roster) attend(w *World, chore Chore, do func(*World, *Entity) bool) {
	r.due &^= chore
	for i := 0; i < r.visible; i++ {
		if Chore(r.chores[i])&chore == 0 {
			if i = r.next(i+1, chore); i == r.visible {
				return
			}
		}
		// The chore stays on meanwhile, since searches count on it to tell the dead.
		if do(w, r.entities[i]) {
			r.due |= chore
		} else {
			r.chores[i] &^= byte(chore)
		}
	}
}
