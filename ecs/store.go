package ecs

import (
	"slices"
	"sync"

	"github.com/yohamta/donburi"

	"crawler/components"
)

// newWorldLock guards the counter that donburi.NewWorld keeps.
var newWorldLock sync.Mutex

// store keeps donburi's entities in id order, which donburi itself does not.
type store struct {
	world  donburi.World
	lastID components.ID
	byID   map[components.ID]*Entity
	byKind [kindCount][]*Entity
	// arriving entities, and the removals that thinned marks, wait for the flush.
	arriving []*Entity
	thinned  [kindCount]bool
	// spare holds removed shots and enemies for reuse, since creating an entity allocates.
	spare [kindCount][]*Entity
}

func newStore() store {
	newWorldLock.Lock()
	defer newWorldLock.Unlock()
	return store{world: donburi.NewWorld(), byID: map[components.ID]*Entity{}}
}

func (s *store) create(kind components.Kind, id components.ID) *Entity {
	var e *Entity
	if spare := s.spare[kind]; len(spare) > 0 {
		e, s.spare[kind] = spare[len(spare)-1], spare[:len(spare)-1]
		e.gone = false
		for _, c := range layouts[kind] {
			c.reset(&e.parts)
		}
	} else {
		e = s.createFresh(layouts[kind])
	}
	*e.parts.Identity = components.Identity{ID: id, Kind: kind}
	s.byID[id], s.arriving = e, append(s.arriving, e)
	return e
}

func (s *store) createFresh(layout []column) *Entity {
	types := make([]donburi.IComponentType, len(layout))
	for i, c := range layout {
		types[i] = c.componentType()
	}
	e := &Entity{handle: s.world.Create(types...)}
	entry := s.world.Entry(e.handle)
	for _, c := range layout {
		c.attach(&e.parts, entry)
	}
	return e
}

func (s *store) release(e *Entity) bool {
	if !e.gone {
		return false
	}
	if kind := e.Kind(); kind == components.Shot || kind == components.Enemy {
		s.spare[kind] = append(s.spare[kind], e)
	} else {
		s.world.Remove(e.handle)
	}
	return true
}

// Get returns the entity with an id, or nil if it has been removed.
func (w *World) Get(id components.ID) *Entity { return w.store.byID[id] }

// All lists the entities of a kind in id order. Spawns and removals leave the
// slice as it is until the next Flush. The caller must not change it.
func (w *World) All(kind components.Kind) []*Entity { return w.store.byKind[kind] }

// Hero returns the hero, who is always there, if at times fallen.
func (w *World) Hero() *Entity { return w.store.byKind[components.Hero][0] }

// Arriving counts the entities that have been spawned since the last Flush.
func (w *World) Arriving() int { return len(w.store.arriving) }

// Despawn removes an entity.
func (w *World) Despawn(e *Entity) {
	if e.gone {
		return
	}
	e.gone, w.store.thinned[e.Kind()] = true, true
	delete(w.store.byID, e.ID())
	w.occupy(e, false)
}

// Flush brings the lists of All up to date. Nothing may be ranging over one.
func (w *World) Flush() {
	s := &w.store
	for _, e := range s.arriving {
		s.byKind[e.Kind()] = append(s.byKind[e.Kind()], e)
		w.crowd.stale = w.crowd.stale || e.Kind() == components.Enemy
	}
	w.crowd.stale = w.crowd.stale || s.thinned[components.Enemy]
	s.arriving = s.arriving[:0]
	for kind, thinned := range s.thinned {
		if thinned {
			s.byKind[kind], s.thinned[kind] = slices.DeleteFunc(s.byKind[kind], s.release), false
		}
	}
}
