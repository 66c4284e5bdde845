package ecs

import (
	"crawler/content"
	"crawler/maps"
)

// World is one game. Make one with systems.Begin, [Restore] or [World.Fork]; the zero value is of no use.
type World struct {
	library    *content.Library
	setup      Setup
	field      *content.Map
	waves      *content.WaveSet
	rules      *content.Rules
	difficulty *content.Difficulty
	entries    []int

	ledger Ledger
	queue  Queue
	store  store
	events []Event
	// unheard takes the events that are past the limit.
	unheard Event

	// The rest is derived from the state, or is working space.
	hero      *Entity
	defs      map[defKey]*Def
	joined    map[[2]*content.Tag]content.Tags
	lastJoin  join
	crowds    [crowds]crowd
	bandShift uint8
	listeners [steady + 1][]*Entity
	afflicted int
	// longestReach is no less than the range of any enemy.
	longestReach int32
	// watched holds all whom enemies can fight.
	watched area
	// standing holds the tower, trap or totem on each tile.
	standing []*Entity
	routes   networks
	effort   ration
	// found holds the results of the searches that are being ranged over.
	found   []*Entity
	fetched int64
	// within is for sift.
	within  []int32
	scratch any
}

// The numbers of a game's random streams.
const (
	combatStream = iota + 1
	lootStream
)

// New checks a setup, and returns a world with a full ledger and no entities, not even a hero.
// It serves to plan waves and to look up what the setup names. To play, use systems.Begin.
func New(library *content.Library, setup Setup) (*World, error) { return Recycle(nil, library, setup) }

// Recycle is New for one who plays many short games, since donburi's storage takes longer to make than such a game to play.
// The new world takes over that of an old one, which may be nil. Unless it fails, the old one and its entities are of no more use.
func Recycle(old *World, library *content.Library, setup Setup) (*World, error) {
	w := &World{library: library, setup: setup, defs: map[defKey]*Def{}}
	if err := w.choose(); err != nil {
		return nil, err
	}
	if old == nil {
		w.store = newStore()
	} else {
		w.store, w.events = old.vacate(), old.events[:0]
	}
	w.prepare(w.field.NewNetwork(maps.Walker), w.field.NewNetwork(maps.Flyer))
	w.ledger = Ledger{Gold: w.startingGold(), Lives: w.FullLives()}
	w.Reseed(setup.Seed)
	return w, nil
}

// vacate removes every entity, and returns the store as good as new.
func (w *World) vacate() store {
	w.Admit()
	for _, e := range w.Each(Query{}) {
		w.Despawn(e)
	}
	w.Flush()
	w.store.lastID = 0
	clear(w.store.recent)
	return w.store
}

// prepare makes the indexes of an empty store.
func (w *World) prepare(ground, air *maps.Network) {
	w.joined, w.effort = map[[2]*content.Tag]content.Tags{}, ration{Unrationed, Unrationed}
	w.standing = make([]*Entity, w.Grid().Width()*w.Grid().Height())
	w.routes.onward[walking], w.routes.onward[flying] = ground, air
	w.store.result(Query{}) // so that Fork, which asks for everyone, only reads
	w.bandShift = bandShift(w.Grid())
	for i, q := range crowdQueries {
		w.crowds[i].follow(w.store.result(q), w.Grid())
	}
}

// Reseed gives combat and loot other dice. The waves stay as they are.
func (w *World) Reseed(seed uint64) {
	w.ledger.CombatDice, w.ledger.LootDice = content.NewDice(seed, combatStream), content.NewDice(seed, lootStream)
}

// Library returns the definitions in play.
func (w *World) Library() *content.Library { return w.library }

// Setup returns the game's choices, with the defaults filled in.
func (w *World) Setup() Setup { return w.setup }

// Map returns the battlefield.
func (w *World) Map() *content.Map { return w.field }

// Grid returns the battlefield's terrain.
func (w *World) Grid() *maps.Grid { return w.field.Grid() }

// Home returns the middle of the first objective, where whatever has no body counts as being.
func (w *World) Home() maps.Point { return w.Grid().Objectives()[0].Centre() }

// Entries lists the map's entry numbers. The caller must not change the slice.
func (w *World) Entries() []int { return w.entries }

// Waves returns the wave set.
func (w *World) Waves() *content.WaveSet { return w.waves }

// Rules returns the global rules.
func (w *World) Rules() *content.Rules { return w.rules }

// Difficulty returns the difficulty.
func (w *World) Difficulty() *content.Difficulty { return w.difficulty }

// Ledger returns the state that belongs to no entity. Only the rules write to it.
func (w *World) Ledger() *Ledger { return &w.ledger }

// Now returns the number of ticks that have passed, counting the one that is running.
func (w *World) Now() content.Tick { return w.ledger.Tick }
