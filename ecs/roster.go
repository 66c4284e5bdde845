package ecs

import "crawler/internal/work"

// roster is the entities of one kind, in the order of their list in the world's schedule.
type roster struct {
	*work.List
	entities []*Entity
	// places holds where each enemy is, for the crowd. Those spawned since the last flush have none yet.
	places []place
}

// visible returns the entities of the last flush.
func (r *roster) visible() []*Entity { return r.entities[:len(r.places):len(r.places)] }

// changed reports whether a flush has anything to do.
func (r *roster) changed() bool { return len(r.places) < len(r.entities) || r.Due(work.Leaving) }

func (r *roster) add(e *Entity) {
	r.entities = append(r.entities, e)
	r.Add(e.id)
}

// flush shows the new entities, and hands the removed ones to release.
func (r *roster) flush(release func(*Entity)) {
	for _, e := range r.entities[len(r.places):] {
		r.places = append(r.places, placeOf(e.At()))
	}
	kept := r.Flush(func(gone, end, to int) {
		release(r.entities[gone])
		copy(r.entities[to:], r.entities[gone+1:end])
		copy(r.places[to:], r.places[gone+1:end])
	})
	clear(r.entities[kept:])
	r.entities, r.places = r.entities[:kept], r.places[:kept]
}

func (w *World) remind(e *Entity, chores work.Chore) { w.store.rosters[e.kind].Remind(e.id, chores) }
