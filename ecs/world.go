package ecs

import (
	"errors"
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/internal/work"
	"crawler/maps"
)

// Setup chooses a game. An empty map or character means the first, and empty waves the map's own.
// The difficulty must be given; the base pack's usual one is "normal".
type Setup struct {
	Map        content.ID `json:"map"`
	Character  content.ID `json:"character"`
	Waves      content.ID `json:"waves"`
	Difficulty content.ID `json:"difficulty"`
	Seed       uint64     `json:"seed"`
}

// scheduled embeds a work.Holder under a name that is not exported.
type scheduled = work.Holder //nolint:unused // World embeds it.

// World is one game. Make one with systems.Begin, [Restore] or [World.Fork]; the zero value is of no use.
type World struct {
	scheduled //nolint:unused // work.Of reaches it.

	library    *content.Library
	setup      Setup
	field      *content.Map
	waves      *content.WaveSet
	rules      *content.Rules
	difficulty *content.Difficulty
	entries    []int

	ledger Ledger
	store  store
	defs   map[defKey]*Def
	events []Event
	// unheard takes the events that are past the limit.
	unheard Event
	crowd   crowd
	// standing holds the tower, trap or totem on each tile.
	standing []*Entity
	// The routes of ground enemies, of those that walk through towers, and of flyers.
	ground, ghosts, air *maps.Network
	climbing            *maps.Graph
	climb               []maps.Tile
}

// The numbers of a game's random streams.
const (
	combatStream = iota + 1
	lootStream
)

// New checks a setup, and returns a world with a full ledger and no entities, not even a hero.
// It serves to plan waves and to look up what the setup names. To play, use systems.Begin.
func New(library *content.Library, setup Setup) (*World, error) {
	w := &World{library: library, setup: setup, defs: map[defKey]*Def{}}
	w.store = newStore(work.Of(w))
	if err := w.choose(); err != nil {
		return nil, err
	}
	grid := w.field.Grid()
	w.standing = make([]*Entity, grid.Width()*grid.Height())
	w.crowd = newCrowd(grid)
	w.ground, w.air = w.field.NewNetwork(maps.Walker), w.field.NewNetwork(maps.Flyer)
	w.ledger = Ledger{Gold: maps.Whole(w.field.Gold).Mul(w.difficulty.Gold).Round(), Lives: w.FullLives()}
	w.Reseed(setup.Seed)
	return w, nil
}

func (w *World) choose() error {
	l, s := w.library, &w.setup
	if w.field = l.Maps.GetOrFirst(s.Map); w.field == nil {
		return fmt.Errorf("there is no map %q", s.Map)
	}
	if s.Waves == "" {
		s.Waves = w.field.Waves
	}
	character := l.Characters.GetOrFirst(s.Character)
	w.waves, w.rules, w.difficulty = l.Waves.GetOrFirst(s.Waves), l.Rules.GetOrFirst(w.field.Rules), l.Difficulties.Get(s.Difficulty)
	switch {
	case character == nil:
		return fmt.Errorf("there is no character %q", s.Character)
	case w.waves == nil:
		return fmt.Errorf("there is no wave set %q", s.Waves)
	case w.difficulty == nil:
		return fmt.Errorf("there is no difficulty %q", s.Difficulty)
	case w.rules == nil:
		return errors.New("the packs have no rules")
	}
	s.Map, s.Character, s.Waves = w.field.ID, character.ID, w.waves.ID
	w.entries = w.field.Grid().Entries()
	for i, wave := range w.waves.List {
		for _, g := range wave.Groups {
			if g.Entry != 0 && !slices.Contains(w.entries, g.Entry) {
				return fmt.Errorf("wave %d of %q uses entry %d, which map %q does not have", i+1, s.Waves, g.Entry, s.Map)
			}
		}
	}
	return nil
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

// Ground returns the routes of ground enemies, around the towers. The caller must not block its tiles.
func (w *World) Ground() *maps.Network { return w.ground }

// Air returns the routes of flyers. The caller must not block its tiles.
func (w *World) Air() *maps.Network { return w.air }

// LanePath returns the tiles of one of the map's lanes, as its walkers or flyers would go now.
// The caller must not change the slice, which is good until the next command or tick.
func (w *World) LanePath(lane int) []maps.Tile {
	if w.field.Lanes()[lane].Flying {
		return w.air.Path(lane)
	}
	return w.ground.Path(lane)
}

// RoutesOf returns the routes that an enemy follows: Air, Ground, or for one that has
// been turned back too often, routes that lead through towers.
func (w *World) RoutesOf(enemy *Entity) *maps.Network {
	switch {
	case enemy.Flying():
		return w.air
	case enemy.Route().TurnBacks < w.rules.TurnBacks:
		return w.ground
	case w.ghosts == nil:
		w.ghosts = w.field.NewNetwork(maps.Walker)
	}
	return w.ghosts
}

// Climbing returns the graph on which the hero and NPCs walk. Towers do not stop them.
func (w *World) Climbing() *maps.Graph {
	if w.climbing == nil {
		w.climbing = maps.NewGraph(w.Grid(), maps.Climber)
	}
	return w.climbing
}

// Climb returns a shortest path on that graph, both ends included, or none. It is good until the next call.
func (w *World) Climb(from, to maps.Tile) []maps.Tile {
	if work.Of(w).Spent() {
		return nil
	}
	w.climb = w.Climbing().Path(w.climb, from, to)
	searched := len(w.standing)
	if steps := len(w.climb); steps > 0 && steps < maps.MaxSide {
		searched = min(searched, steps*steps)
	}
	work.Of(w).Spend(searched)
	return w.climb
}

// Standing returns the tower, trap or totem on a tile, or nil.
func (w *World) Standing(t maps.Tile) *Entity {
	if !w.Grid().Contains(t) {
		return nil
	}
	return w.standing[w.Grid().Index(t)]
}

// stands reports whether a kind takes a tile for itself.
func stands(kind components.Kind) bool {
	return kind == components.Tower || kind == components.Trap || kind == components.Totem
}

// occupy records that a tower, trap or totem has come or gone.
func (w *World) occupy(e *Entity, present bool) {
	kind := e.Kind()
	if !stands(kind) {
		return
	}
	slot := &w.standing[w.Grid().Index(e.Tile())]
	if *slot = nil; present {
		*slot = e
	}
	if kind == components.Tower {
		w.ground.SetBlocked(e.Tile(), present)
	}
}
