package ecs

import (
	"slices"
	"sync"

	"github.com/yohamta/donburi"

	"crawler/components"
	"crawler/internal/work"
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

// newStore starts a schedule, and returns a store that keeps its lists.
func newStore(schedule *work.Schedule) store {
	s := store{recent: new([recentSize]*Entity)}
	for kind := range s.rosters {
		s.rosters[kind].List = &schedule.Lists[kind]
	}
	schedule.Ration(work.Unrationed)
	newWorldLock.Lock()
	defer newWorldLock.Unlock()
	s.world = donburi.NewWorld()
	return s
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
		if i, found := s.rosters[kind].Find(id); found {
			return s.rosters[kind].entities[i]
		}
	}
	return nil
}

// everyone yields the entities of the last flush, in order of kind and then id.
func (s *store) everyone(yield func(*Entity) bool) {
	for kind := range s.rosters {
		for _, e := range s.rosters[kind].visible() {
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
func (w *World) All(kind components.Kind) []*Entity { return w.store.rosters[kind].visible() }

// Hero returns the hero, who is always there, if at times fallen.
func (w *World) Hero() *Entity { return w.store.rosters[components.Hero].entities[0] }

// Arriving counts the entities that have been spawned since the last Flush.
func (w *World) Arriving() int { return w.store.arriving }

// Despawn is for the rules. It removes an entity. Get misses it at once, and All after the next Flush.
func (w *World) Despawn(e *Entity) {
	if e.gone {
		return
	}
	e.gone, w.store.thinned = true, true
	w.remind(e, work.Leaving)
	w.occupy(e, false)
}

// Flush is for the rules. It brings the lists of All up to date. Nothing may be ranging over one.
// Between commands and ticks the lists are up to date already.
func (w *World) Flush() {
	s := &w.store
	if s.arriving == 0 && !s.thinned {
		return
	}
	if s.rosters[components.Enemy].changed() {
		w.crowd.stale = true
	}
	for kind := range s.rosters {
		if r := &s.rosters[kind]; r.changed() {
			r.flush(s.release)
		}
	}
	s.arriving, s.thinned = 0, false
}
