package ecs

import (
	"cmp"
	"slices"
	"sync"

	"github.com/yohamta/donburi"

	"crawler/components"
)

// newWorldLock guards the counter that donburi.NewWorld keeps.
var newWorldLock sync.Mutex

// pooled is what comes and goes in a steady tick. Such entities are reused, since creating one allocates.
const pooled = components.HasRoute | components.HasFlight | components.HasSummoned

// store is donburi's world, and the answers that it has given to queries.
type store struct {
	world  donburi.World
	lastID components.ID
	shapes map[components.Set]*shape
	// results lists the answers, and hashed finds one by its query.
	results []*result
	hashed  [1 << hashBits]*result
	// These wait for the flush. Those arriving are in id order.
	arriving, reshaping, leaving []*Entity
	// recent holds entities by the low bits of their ids. A map would allocate as ids come and go.
	// Its length is a power of two, and several times the number of entities.
	recent []*Entity
}

// shape is one of donburi's archetypes.
type shape struct {
	set components.Set
	// types is the layout as donburi reports it.
	types []donburi.IComponentType
	// results lists those whose filters it passes.
	results []*result
	spare   []*Entity
}

func newStore() store {
	newWorldLock.Lock()
	defer newWorldLock.Unlock()
	return store{world: donburi.NewWorld(), shapes: map[components.Set]*shape{}, recent: make([]*Entity, 128)}
}

// create makes an entity whose id is higher than any other.
func (s *store) create(identity components.Identity, set components.Set) *Entity {
	var e *Entity
	if sh := s.shapes[set]; sh != nil && len(sh.spare) > 0 {
		e, sh.spare = sh.spare[len(sh.spare)-1], sh.spare[:len(sh.spare)-1]
		for _, c := range columns {
			if set&c.set() != 0 {
				c.reset(&e.parts)
			}
		}
	} else {
		e = s.enter(nil, set)
	}
	e.id, e.parts.Identity, e.set, e.side, e.gone, e.down, e.Mark = identity.ID, identity, set, identity.Side, false, false, 0
	if 3*s.world.Len() > len(s.recent) {
		s.recent = make([]*Entity, 2*len(s.recent))
	}
	s.arriving, *s.recentAt(identity.ID) = append(s.arriving, e), e
	return e
}

func (s *store) recentAt(id components.ID) **Entity { return &s.recent[int(id)&(len(s.recent)-1)] }

// enter creates an entity in donburi, for a new view or for one that has changed shape. It is
// created whole, because donburi can panic on a shape that AddComponent made first.
func (s *store) enter(e *Entity, set components.Set) *Entity {
	entry := s.world.Entry(s.world.Create(append(typesOf(set), viewType)...))
	if e == nil {
		e = viewType.Get(entry)
		e.details = &details{parts: parts{Health: &e.ownHealth, Stats: &e.ownStats}}
	} else {
		donburi.Set(entry, viewType, e)
	}
	e.parts.Body, e.parts.Route, e.parts.Statuses = &e.body, &e.route, &e.statuses
	for _, c := range columns {
		if set&c.set() != 0 {
			c.attach(&e.parts, entry)
		} else {
			c.drop(&e.parts)
		}
	}
	if s.shapes[set] == nil {
		sh := &shape{set: set, types: entry.Archetype().ComponentTypes(), results: make([]*result, 0, 16)}
		for _, r := range s.results {
			sh.offer(r)
		}
		s.shapes[set] = sh
	}
	e.handle, e.shape, e.health = entry.Entity(), s.shapes[set], e.parts.Health
	return e
}

func (sh *shape) offer(r *result) {
	if r.filter.MatchesLayout(sh.types) {
		sh.results = append(sh.results, r)
	}
}

// reshape gives an entity the components that it lacks at once, and takes the others away at the flush,
// so that whoever is ranging over a query still finds what it asked for.
func (s *store) reshape(e *Entity, set components.Set) {
	for _, c := range columns {
		if set&c.set() != 0 && !c.present(&e.parts) {
			c.reset(&e.parts)
		}
	}
	if e.health = e.parts.Health; set != e.set {
		e.set, s.reshaping = set, append(s.reshaping, e)
	}
}

func (s *store) admitArrivals() {
	for _, e := range s.arriving {
		e.listed = true
		for _, r := range e.shape.results {
			r.entities, r.version = append(r.entities, e), r.version+1
		}
	}
	s.arriving = s.arriving[:0]
}

func (s *store) admit() {
	s.admitArrivals()
	for _, e := range s.reshaping {
		old := e.shape
		s.world.Remove(e.handle)
		s.enter(e, e.set)
		for _, r := range old.results {
			i := r.index(e.ID())
			r.entities = slices.Delete(r.entities, i, i+1)
			r.shuffled()
		}
		for _, r := range e.shape.results {
			r.entities = slices.Insert(r.entities, r.index(e.ID()), e)
			r.shuffled()
		}
	}
	s.reshaping = s.reshaping[:0]
}

func (s *store) release() {
	slices.SortFunc(s.leaving, byID)
	for _, e := range s.leaving {
		for _, r := range e.shape.results {
			r.leaving = append(r.leaving, r.index(e.ID()))
		}
	}
	for _, r := range s.results {
		r.compact()
	}
	for _, e := range s.leaving {
		if e.listed = false; e.set&pooled != 0 {
			e.shape.spare = append(e.shape.spare, e)
		} else {
			s.world.Remove(e.handle)
		}
	}
	s.leaving = s.leaving[:0]
}

func byID(a, b *Entity) int { return cmp.Compare(a.ID(), b.ID()) }

// search returns where an id is, or would be, in a list that is in id order.
func search(entities []*Entity, id components.ID) (int, bool) {
	return slices.BinarySearchFunc(entities, id, func(e *Entity, id components.ID) int { return cmp.Compare(e.ID(), id) })
}

// Find is Get, except that it also finds an entity that has been removed since the last Flush.
func (w *World) Find(id components.ID) *Entity {
	if id == 0 {
		return nil
	}
	return w.find(id)
}

func (w *World) find(id components.ID) *Entity {
	slot := w.store.recentAt(id)
	if e := *slot; e != nil && e.ID() == id && (e.listed || !e.gone) {
		return e
	}
	for _, list := range [...][]*Entity{w.store.arriving, w.Each(Query{})} {
		if i, found := search(list, id); found {
			*slot = list[i]
			return list[i]
		}
	}
	return nil
}

// Get returns the entity with an id, or nil if it has been removed.
func (w *World) Get(id components.ID) *Entity {
	if id == 0 {
		return nil
	}
	return w.get(id)
}

func (w *World) get(id components.ID) *Entity {
	if e := *w.store.recentAt(id); e != nil && e.id == id && !e.gone {
		return e
	}
	if e := w.find(id); e != nil && !e.gone {
		return e
	}
	return nil
}

// Arriving lists the entities that queries do not show yet. The caller must not change the slice.
func (w *World) Arriving() []*Entity { return w.store.arriving }

// Despawn is for the rules. It removes an entity. Get misses it at once, and queries after the next Flush.
func (w *World) Despawn(e *Entity) {
	if !e.gone {
		e.gone, e.clear, w.store.leaving = true, false, append(w.store.leaving, e)
		w.occupy(e, false)
	}
}

// Admit is for the rules. It shows queries what has been spawned or transformed. Nothing may be ranging over one.
func (w *World) Admit() {
	if len(w.store.arriving)+len(w.store.reshaping) > 0 {
		w.store.admit()
	}
}

// AdmitArrivals is for the rules. It is Admit for what has been spawned alone. That only adds to the
// end of each query, so a system may be ranging over one, but no search may be under way.
func (w *World) AdmitArrivals() { w.store.admitArrivals() }

// Listed reports whether queries show it.
func (e *Entity) Listed() bool { return e.listed }

// Flush is for the rules. It is Admit, and also drops what has been removed.
// Between commands and ticks every query is up to date already.
func (w *World) Flush() {
	if w.Admit(); len(w.store.leaving) > 0 {
		for _, e := range w.store.leaving {
			w.listen(e, 0)
			w.countAfflicted(e, false)
		}
		w.store.release()
	}
}
