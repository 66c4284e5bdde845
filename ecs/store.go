package ecs

import (
	"slices"
	"sync"

	"github.com/yohamta/donburi"

	"crawler/components"
)

// newWorldLock guards the counter that donburi.NewWorld keeps.
var newWorldLock sync.Mutex

// recentSize is many times the entities that an ordinary tick looks up.
const recentSize = 1024

// store keeps donburi's entities in id order, which donburi itself does not.
type store struct {
	world   donburi.World
	lastID  components.ID
	rosters [kindCount]roster
	// recent holds entities by the low bits of their ids. A map would allocate as ids come and go.
	recent *[recentSize]*Entity
	// arriving counts the spawns that wait for the flush, and thinned says that removals do.
	arriving int
	thinned  bool
	// spare holds removed shots and enemies for reuse, since creating an entity allocates.
	spare [kindCount][]*Entity
}

func newStore() store {
	newWorldLock.Lock()
	defer newWorldLock.Unlock()
	return store{world: donburi.NewWorld(), recent: new([recentSize]*Entity)}
}

// create makes an entity whose id is higher than any of its kind.
func (s *store) create(kind components.Kind, id components.ID) *Entity {
	var e *Entity
	if spare := s.spare[kind]; len(spare) > 0 {
		e, s.spare[kind] = spare[len(spare)-1], spare[:len(spare)-1]
		for _, c := range layouts[kind] {
			c.reset(&e.parts)
		}
	} else {
		e = s.createFresh(layouts[kind])
	}
	e.id, e.kind, e.gone = id, kind, false
	*e.parts.Identity = components.Identity{ID: id, Kind: kind}
	s.rosters[kind].add(e)
	s.recent[uint64(id)%recentSize] = e
	s.arriving++
	return e
}

func (s *store) createFresh(layout []column) *Entity {
	types := make([]donburi.IComponentType, len(layout))
	for i, c := range layout {
		types[i] = c.componentType()
	}
	e := &Entity{handle: s.world.Create(types...)}
	entry := s.world.Entry(e.handle)
	donburi.Set(entry, bodyColumn.componentType(), &e.body)
	if slices.Contains(layout, routeColumn) {
		donburi.Set(entry, routeColumn.componentType(), &e.route)
	}
	for _, c := range layout {
		c.attach(&e.parts, entry)
	}
	return e
}

func (s *store) release(e *Entity) {
	if e.kind == components.Shot || e.kind == components.Enemy {
		s.spare[e.kind] = append(s.spare[e.kind], e)
	} else {
		s.world.Remove(e.handle)
	}
}

func (s *store) find(id components.ID) *Entity {
	for kind := range s.rosters {
		if i, found := slices.BinarySearch(s.rosters[kind].ids, id); found {
			return s.rosters[kind].entities[i]
		}
	}
	return nil
}

// everyone yields the entities of the last flush, in order of kind and then id.
func (s *store) everyone(yield func(*Entity) bool) {
	for kind := range s.rosters {
		r := &s.rosters[kind]
		for _, e := range r.entities[:r.visible] {
			if !yield(e) {
				return
			}
		}
	}
}

// Get returns the entity with an id, or nil if it has been removed.
func (w *World) Get(id components.ID) *Entity {
	if id == 0 {
		return nil
	}
	slot := &w.store.recent[uint64(id)%recentSize]
	if *slot == nil || (*slot).id != id {
		*slot = w.store.find(id)
	}
	if e := *slot; e != nil && !e.gone {
		return e
	}
	return nil
}

// All lists the entities of a kind in id order. Spawns and removals leave the
// slice as it is until the next Flush. The caller must not change it.
func (w *World) All(kind components.Kind) []*Entity {
	r := &w.store.rosters[kind]
	return r.entities[:r.visible:r.visible]
}

// Hero returns the hero, who is always there, if at times fallen.
func (w *World) Hero() *Entity { return w.store.rosters[components.Hero].entities[0] }

// Arriving counts the entities that have been spawned since the last Flush.
func (w *World) Arriving() int { return w.store.arriving }

// Despawn removes an entity.
func (w *World) Despawn(e *Entity) {
	if e.gone {
		return
	}
	e.gone, w.store.thinned = true, true
	w.store.rosters[e.kind].mark(e, leaving)
	w.occupy(e, false)
}

// Flush brings the lists of All up to date. Nothing may be ranging over one.
func (w *World) Flush() {
	s := &w.store
	if s.arriving == 0 && !s.thinned {
		return
	}
	if r := &s.rosters[components.Enemy]; r.visible < len(r.ids) || r.due&leaving != 0 {
		w.crowd.stale = true
	}
	for kind := range s.rosters {
		s.rosters[kind].flush(s.release)
	}
	s.arriving, s.thinned = 0, false
}
