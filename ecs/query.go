package ecs

import (
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"

	"crawler/components"
)

// Query asks for the entities that have all of some components, and none of some others.
type Query struct{ With, Without components.Set }

func (q Query) filter() filter.LayoutFilter {
	all := []filter.LayoutFilter{filter.Contains(typesOf(q.With)...)}
	for _, t := range typesOf(q.Without) {
		all = append(all, filter.Not(filter.Contains(t)))
	}
	return filter.And(all...)
}

// result is donburi's answer to a query, put in id order, which donburi itself does not keep.
// Each flush patches it, by the same filter.
type result struct {
	query Query
	// next is another result whose query has the same hash.
	next     *result
	filter   filter.LayoutFilter
	entities []*Entity
	// version rises with each change.
	version int
	// leaving holds the rising indices that the flush is about to drop.
	leaving []int
	// crowd is the one that is made of it, or nil.
	crowd *crowd
}

func (r *result) index(id components.ID) int {
	i, _ := search(r.entities, id)
	return i
}

// shuffled notes a change anywhere but at the end.
func (r *result) shuffled() {
	if r.version++; r.crowd != nil {
		r.crowd.moved()
	}
}

func (r *result) compact() {
	if len(r.leaving) == 0 {
		return
	}
	if r.crowd != nil {
		r.crowd.drop(r.leaving)
	}
	r.entities, r.leaving, r.version = without(r.entities, r.leaving), r.leaving[:0], r.version+1
}

// without closes the gaps at some rising indices.
func without[T any](list []T, leaving []int) []T {
	kept := leaving[0]
	for i, gone := range leaving {
		end := len(list)
		if i+1 < len(leaving) {
			end = leaving[i+1]
		}
		kept += copy(list[kept:], list[gone+1:end])
	}
	clear(list[kept:])
	return list[:kept]
}

// hashBits numbers several times as many places as the rules have queries.
const hashBits = 8

func (q Query) hash() uint64 {
	return uint64(q.With-q.Without<<20) * 0x9e3779b97f4a7c15 >> (64 - hashBits)
}

func (s *store) result(q Query) *result {
	for r := s.hashed[q.hash()]; r != nil; r = r.next {
		if r.query == q {
			return r
		}
	}
	return s.ask(q)
}

func (s *store) ask(q Query) *result {
	r := &result{query: q, next: s.hashed[q.hash()], filter: q.filter(), entities: make([]*Entity, 0, 8)}
	for entry := range donburi.NewQuery(r.filter).Iter(s.world) {
		if e := viewType.Get(entry); e.listed {
			r.entities = append(r.entities, e)
		}
	}
	slices.SortFunc(r.entities, byID)
	for _, sh := range s.shapes {
		sh.offer(r)
	}
	s.hashed[q.hash()], s.results = r, append(s.results, r)
	return r
}

// Each lists the entities that a query asks for, in id order. Spawns and removals leave the slice
// as it is until the next Flush, so within a tick it may hold some that are Gone. The caller must not change it.
func (w *World) Each(q Query) []*Entity { return slices.Clip(w.store.result(q).entities) }

// All is Each for the entities with a kind's tag.
func (w *World) All(kind components.Kind) []*Entity { return w.Each(Query{With: kind.Tag()}) }

// Hero returns the hero, who is always there, if at times fallen.
func (w *World) Hero() *Entity { return w.hero }
