package work

import (
	"encoding/binary"
	"slices"

	"crawler/components"
)

// Chore is a kind of work that few entities need in any one tick. A system that would
// otherwise look at everyone visits only those that may need it, and whatever creates the
// need calls [List.Remind]. Chores are hints: a new entity starts with all.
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
	Leaving                     // been removed, and waits for the flush

	everyChore = Leaving - 1
)

// List is the ids of one kind of entity, in order, with a byte of chores for each,
// so that a pass over them touches no entity that it has no work for.
type List struct {
	ids    []components.ID
	chores []byte
	// Those from visible on have been added since the last flush.
	visible int
	// due holds every chore that any of them has.
	due Chore
}

// Add appends an id, which must be higher than the others.
func (l *List) Add(id components.ID) {
	l.ids, l.chores = append(l.ids, id), append(l.chores, byte(everyChore))
}

// Find returns the index of an id, or where it would be.
func (l *List) Find(id components.ID) (i int, found bool) { return slices.BinarySearch(l.ids, id) }

// Remind notes that an entity may need some chores.
func (l *List) Remind(id components.ID, chores Chore) {
	if i, found := l.Find(id); found {
		l.chores[i] |= byte(chores)
		l.due |= chores
	}
}

// MayNeed reports whether the entity at an index may need any of some chores.
func (l *List) MayNeed(i int, chores Chore) bool { return Chore(l.chores[i])&chores != 0 }

// Due reports whether any entity may need a chore.
func (l *List) Due(chore Chore) bool { return l.due&chore != 0 }

// Attend calls do, in order, with the index of each entity of the last flush that may need a chore.
// The entity is not visited again unless do returns true, or it is reminded later.
func (l *List) Attend(chore Chore, do func(i int) (again bool)) {
	l.due &^= chore
	for i := 0; i < l.visible; i++ {
		if !l.MayNeed(i, chore) {
			if i = l.next(i+1, chore); i == l.visible {
				return
			}
		}
		// The chore stays on meanwhile, since searches count on it to tell the dead.
		if do(i) {
			l.due |= chore
		} else {
			l.chores[i] &^= byte(chore)
		}
	}
}

// next returns the first visible index from i on that has a chore, or the end.
func (l *List) next(i int, chore Chore) int {
	const eachByte = 0x0101010101010101
	chores := l.chores[:l.visible]
	for i+8 <= len(chores) && binary.LittleEndian.Uint64(chores[i:])&(eachByte*uint64(chore)) == 0 {
		i += 8
	}
	for i < len(chores) && Chore(chores[i])&chore == 0 {
		i++
	}
	return i
}

// Flush shows the new entities, drops those that are leaving, and returns how many are left. So that the
// caller's slices can follow, drop is told each index that goes, and that the run from there up to end moves down to to.
func (l *List) Flush(drop func(gone, end, to int)) (kept int) {
	if l.visible < len(l.ids) {
		l.visible, l.due = len(l.ids), l.due|everyChore
	}
	if !l.Due(Leaving) {
		return l.visible
	}
	kept = l.next(0, Leaving)
	for i := kept; i < l.visible; {
		end := l.next(i+1, Leaving)
		drop(i, end, kept)
		copy(l.ids[kept:], l.ids[i+1:end])
		kept += copy(l.chores[kept:], l.chores[i+1:end])
		i = end
	}
	l.ids, l.chores, l.visible, l.due = l.ids[:kept], l.chores[:kept], kept, l.due&^Leaving
	return kept
}
