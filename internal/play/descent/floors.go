package descent

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Verdict is what bot games say of a floor.
type Verdict uint8

// The verdicts.
const (
	Fair    Verdict = iota // it can be won, and doing nothing loses
	TooHard                // no bot won it
	TooEasy                // doing nothing wins it
)

// Prover plays a game with bots. It must always give the same verdict, and stop when the context ends.
type Prover func(ctx context.Context, library *content.Library, setup ecs.Setup) (Verdict, error)

// Floors makes and keeps the floors of one descent, seed and peril. They do not depend on the hero or on
// anything that the player does, so any can be prepared at any time. It is safe for concurrent use.
type Floors struct {
	library *content.Library
	def     *content.Descent
	seed    uint64
	level   int
	peril   content.Peril
	// slots has a row for each depth.
	slots [][]slot
}

// slot is the floor behind one door.
type slot struct {
	plan
	making sync.Mutex
	floor  atomic.Pointer[Floor]
}

// plan is what the dice say of a door, before its floor is made.
type plan struct {
	door     *content.Door
	dungeon  *content.Dungeon
	mutators []content.ID
}

func newFloors(library *content.Library, def *content.Descent, setup Setup) *Floors {
	f := &Floors{library: library, def: def, seed: setup.Seed, level: setup.Peril, peril: def.PerilAt(setup.Peril)}
	for depth := 1; depth <= def.Depth(); depth++ {
		plans := f.rollDoors(depth)
		row := make([]slot, len(plans))
		for i := range row {
			row[i].plan = plans[i]
		}
		f.slots = append(f.slots, row)
	}
	return f
}

// Floors returns the run's floors, which another goroutine may prepare while it is played.
func (r *Run) Floors() *Floors { return r.floors }

// Share makes the run use the floors of another, so that each is proven once. It reports
// false, and does nothing, unless they have the same library, descent, seed and peril.
func (r *Run) Share(f *Floors) bool {
	same := f.library == r.library && f.def == r.def && f.seed == r.floors.seed && f.level == r.floors.level
	if same {
		r.floors = f
	}
	return same
}

func (f *Floors) rollDoors(depth int) (plans []plan) {
	dice := diceFor(f.seed, depth, doorStream)
	weights := make([]int, len(f.def.Doors))
	for i, door := range f.def.Doors {
		if door.From <= depth && depth <= door.Until {
			weights[i] = door.Weight
		}
	}
	for range f.def.FewestDoors + dice.Below(f.def.MostDoors-f.def.FewestDoors+1) {
		if i := weighted(&dice, weights); i >= 0 {
			weights[i], plans = 0, append(plans, plan{door: &f.def.Doors[i]})
		}
	}
	taken := f.peril.Mutators
	var dungeons []*content.Dungeon
	for i := range plans {
		// The doors lead to different dungeons, as far as there are enough.
		if len(dungeons) == 0 {
			_, act := f.def.FloorAt(depth)
			dungeons = f.library.DungeonPool(&f.def.Acts[act])
		}
		d := dice.Below(len(dungeons))
		plans[i].dungeon = dungeons[d]
		dungeons = slices.Delete(dungeons, d, d+1)
		door := plans[i].door
		pool := slices.DeleteFunc(f.library.MutatorPool(f.def), func(m *content.Mutator) bool {
			return slices.Contains(taken, m.ID) || door.Kind == content.EliteDoor && m.Score < maps.One
		})
		if dice.Happens(door.MutatorChance+f.peril.MutatorChance) && len(pool) > 0 {
			plans[i].mutators = []content.ID{pool[dice.Below(len(pool))].ID}
			taken = joined(taken, plans[i].mutators...)
		}
	}
	return plans
}

func (f *Floors) plans(depth int) (plans []plan) {
	for i := range f.row(depth) {
		plans = append(plans, f.row(depth)[i].plan)
	}
	return plans
}

// row is empty at a depth that the descent does not have.
func (f *Floors) row(depth int) []slot {
	if depth < 1 || depth > len(f.slots) {
		return nil
	}
	return f.slots[depth-1]
}

func (f *Floors) proven(depth, door int) *Floor { return f.row(depth)[door].floor.Load() }

// Ready reports whether all the floors at a depth are proven. It never waits.
func (f *Floors) Ready(depth int) bool {
	for door := range f.row(depth) {
		if f.proven(depth, door) == nil {
			return false
		}
	}
	return true
}

// Prepare proves the floors behind all the doors at a depth, from 1. Past the last it does nothing.
func (f *Floors) Prepare(ctx context.Context, prove Prover, depth int) error {
	for door := range f.row(depth) {
		if err := f.PrepareDoor(ctx, prove, depth, door); err != nil {
			return err
		}
	}
	return nil
}

// PrepareDoor proves the floor behind one door, unless that has been done.
func (f *Floors) PrepareDoor(ctx context.Context, prove Prover, depth, door int) error {
	if door < 0 || door >= len(f.row(depth)) {
		return fmt.Errorf("floor %d has no door %d", depth, door+1)
	}
	s := &f.row(depth)[door]
	s.making.Lock()
	defer s.making.Unlock()
	if s.floor.Load() != nil {
		return nil
	}
	floor, err := f.search(ctx, prove, depth, door)
	s.floor.Store(floor)
	return err
}

// A floor that fails its proof gives way to another, whose enemies have this much less or more health.
const (
	maxTries   = 8
	correction = maps.One * 4 / 5
)

// search generates floors until one is fair.
func (f *Floors) search(ctx context.Context, prove Prover, depth, door int) (*Floor, error) {
	dice, health := diceFor(f.seed, depth, floorStream+stream(door)), maps.One
	var verdict Verdict
	for try := 1; try <= maxTries; try++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		floor, err := f.generate(depth, f.row(depth)[door].plan, &dice, health)
		if err != nil {
			return nil, fmt.Errorf("floor %d cannot be made: %w", depth, err)
		}
		hero, holdings := f.par(depth)
		if verdict, err = prove(ctx, floor.Library, floor.setup(f.def, hero, holdings)); err != nil {
			return nil, fmt.Errorf("floor %d cannot be proven: %w", depth, err)
		}
		switch verdict {
		case Fair:
			floor.Tries = try
			return floor, nil
		case TooHard:
			health = health.Mul(correction)
		case TooEasy:
			health = health.Div(correction)
		}
	}
	fault := `no bot could win it; lower its "budget", or raise its "gold" or its "par"`
	if verdict == TooEasy {
		fault = `doing nothing wins it; raise its "budget" or its "enemies", or lower the "lives"`
	}
	return nil, fmt.Errorf("floor %d of the descent %q was made %d times, and %s", depth, f.def.ID, maxTries, fault)
}

// par returns who proves the floors at a depth, and with what. It has all its lives.
func (f *Floors) par(depth int) (content.ID, Holdings) {
	hero := f.library.Characters.GetOrFirst(f.def.ParHero)
	h := Holdings{Level: 1, Towers: f.def.StartOf(hero)}
	for d := 1; d <= depth; d++ {
		floor, _ := f.def.FloorAt(d)
		h.Level, h.Towers, h.Relics = max(h.Level, floor.Par.Level), joined(h.Towers, floor.Par.Towers...), joined(h.Relics, floor.Par.Relics...)
	}
	h.Level = min(h.Level, len(f.library.Rules.GetOrFirst(f.def.Rules).Hero.Levels)+1)
	return hero.ID, h
}

// lives returns those of every floor's map.
func (f *Floors) lives() int { return max(1, scaled(f.def.Lives, f.peril.Lives)) }
