package ecs

// manyMarchers is about as many as fit in the processor's cache.
const manyMarchers = 1000

// Crowded reports whether so many are on the field that Fetch is worth its while.
func (w *World) Crowded() bool { return len(w.crowds[marchers].members.entities) > manyMarchers }

// Fetch is for the rules, and changes nothing. It reads a little of each part that a hit needs of some entities.
// The processor then waits for all of that memory at once, and not for each part of each entity in turn.
func (w *World) Fetch(some []*Entity) {
	var sum int64
	for _, e := range some {
		sum += int64(e.ownHealth.Now+e.ownHealth.Max+e.ownStats.Armor) + int64(e.id)
	}
	// Each loop finds its parts through what the one before has read.
	for _, e := range some {
		if *w.store.recentAt(e.id) = e; e.afflicted {
			sum += int64(len(e.traits.tags) + len(e.traits.defences))
			for i := range e.statuses.List {
				sum += int64(e.statuses.List[i].Kind) + int64(e.statuses.List[i].Stacks)
			}
		}
	}
	for _, e := range some {
		for _, defence := range e.Defences() {
			sum += int64(defence.Times)
		}
	}
	w.fetched = sum // or the compiler would leave the reads out
}

// FetchDue is Fetch for those whose statuses are about to act.
func (w *World) FetchDue(some []*Entity) {
	w.Fetch(some)
	var sum int64
	for _, e := range some {
		for i := range e.statuses.List {
			if s := &e.statuses.List[i]; s.Polled() {
				sum += int64(s.By.ID) + int64(s.By.ForKind) + int64(s.Slots[0].ReadyAt)
			}
		}
	}
	w.fetched = sum
}
