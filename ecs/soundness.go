package ecs

import (
	"errors"
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// A restored state comes from a file, so these checks cover whatever the rules
// index, follow or count down without looking.

// Bounds far beyond any game, and far from overflow.
const (
	mostCount = 1 << 50
	mostTicks = 1 << 32
	mostWaves = 1 << 30
)

func between[T ~int | ~int64](n T, low, high int64) bool { return int64(n) >= low && int64(n) <= high }

func (w *World) offMap(t maps.Tile) bool { return !w.Grid().Contains(t) }

// checkShape comes before an entity is made.
func (w *World) checkShape(p *parts) error {
	if p.Identity == nil || p.Identity.Kind >= kindCount {
		return errors.New("has no known kind")
	}
	if id := p.Identity.ID; id < 1 || id > w.store.lastID || w.Get(id) != nil {
		return fmt.Errorf("has the impossible id %d", id)
	}
	if others := w.store.rosters[p.Identity.Kind].entities; len(others) > 0 && p.Identity.ID < others[len(others)-1].id {
		return errors.New("is out of order")
	}
	if slices.ContainsFunc(layouts[p.Identity.Kind], func(c column) bool { return c != statsColumn && !c.present(p) }) {
		return errors.New("lacks a component")
	}
	if w.offMap(p.Body.At.Tile()) || w.offMap(p.Body.Was.Tile()) {
		return errors.New("is off the map")
	}
	return nil
}

// checkSoundness comes once all are made.
func (w *World) checkSoundness() error {
	if err := w.checkLedger(); err != nil {
		return fmt.Errorf("the state %w", err)
	}
	for e := range w.store.everyone {
		if fault := w.faultOf(e); fault != "" {
			return fmt.Errorf("the entity with id %d %s", e.ID(), fault)
		}
	}
	return nil
}

func (w *World) faultOf(e *Entity) string {
	health, fighter, flight, walker := e.Health(), e.Fighter(), e.Flight(), e.Walker()
	switch {
	case !fitsSide(e):
		return "is on an impossible side"
	case health != nil && (health.Max <= 0 || health.Scale <= 0 || health.Now < 0 || health.Now > health.Max || health.Shield < 0):
		return "has impossible health"
	case fighter != nil && (fighter.Wait < 0 || fighter.Power < 0):
		return "has an impossible attack"
	case fighter != nil && !w.soundCaster(e.Caster()):
		return "is using something unknown"
	case flight != nil && (e.def.Attack == nil || w.offMap(flight.Aim.Tile()) || w.offMap(flight.From.Tile())):
		return "is an impossible shot"
	case walker != nil && (w.offMap(walker.Post) || slices.ContainsFunc(walker.Path, w.offMap)):
		return "is walking off the map"
	case e.Career() != nil && !between(e.Career().Level, 1, int64(len(w.rules.Hero.Levels)+1)):
		return "has an impossible level"
	case e.Loot() != nil && e.Loot().Place > components.InChest:
		return "is in an unknown place"
	case e.Building() != nil && (!between(e.Building().Spent, 0, mostCount) || w.offMap(e.Building().Lever)):
		return "is an impossible building"
	case stands(e.Kind()) && w.Standing(e.Tile()) != e, e.Kind() == components.Tower && !w.Grid().At(e.Tile()).Buildable():
		return "stands where it cannot"
	case e.Route() != nil:
		return w.faultOfRoute(e)
	}
	return ""
}

func fitsSide(e *Entity) bool {
	switch e.Kind() {
	case components.Hero, components.Tower, components.Trap:
		return e.Side() == components.Player
	case components.Enemy:
		return e.Side() == components.Horde
	default:
		return e.Side() <= components.Horde
	}
}

func (w *World) soundCaster(c *components.Caster) bool {
	winding := func(s components.Slot) bool { return s.ID == c.Windup.Ability }
	return c.Planted >= 0 && (c.Windup.Ability == "" || slices.ContainsFunc(c.Slots, winding) && !w.offMap(c.Windup.Centre.Tile()))
}

func (w *World) faultOfRoute(e *Entity) string {
	route, lanes := e.Route(), w.field.Lanes()
	switch {
	case route.Lane < 0 || route.Lane >= len(lanes) || lanes[route.Lane].Flying != e.Flying() || route.Leg < 0 || route.Leg > len(lanes[route.Lane].Via):
		return "is on a route that the map lacks"
	case route.Heading > 7 || !w.RoutesOf(e).CanStep(route.From, route.Heading) || !between(route.Along, 0, int64(route.Heading.Length())):
		return "is taking an impossible step"
	case !soundTrail(route.Trail) || route.Slide < 0 || route.Depth < 0 || route.TurnBacks < 0:
		return "has an impossible past"
	case w.ledger.RunningWave(route.Wave) == nil:
		return "belongs to no running wave"
	}
	if _, leads := w.RoutesOf(e).Next(route.Lane, route.Leg, route.From); !leads {
		return "has no way to the objective"
	}
	return ""
}

func soundTrail(trail uint64) bool {
	for ; trail != 0; trail >>= 4 {
		if step := trail & 15; step < 1 || step > 8 {
			return false
		}
	}
	return true
}

func (w *World) checkLedger() error {
	l, lanes := &w.ledger, len(w.field.Lanes())
	outOfRange := func(n int) bool { return !between(n, 0, mostCount) }
	switch {
	case len(w.All(components.Hero)) != 1:
		return errors.New("must have one hero")
	case l.Outcome != Unfinished && l.Outcome != Won && l.Outcome != Lost:
		return fmt.Errorf("has the unknown outcome %.40q", l.Outcome)
	case !between(l.Tick, 0, mostTicks) || !between(l.Wave, 0, mostWaves) || !between(w.store.lastID, 0, mostCount) ||
		slices.ContainsFunc([]int{l.Gold, l.Lives, l.VictoryLives, l.Ended, l.Kills, l.Leaks}, outOfRange):
		return errors.New("has a count that is negative or too large")
	case l.Wave > 0 && !w.waves.Has(l.Wave) || l.Ended+len(l.Running) != l.Wave:
		return errors.New("has waves that do not add up")
	}
	for lane := range lanes {
		if len(w.ground.Path(lane)) == 0 {
			return errors.New("has towers that seal the way from an entry")
		}
	}
	for i := range l.Running {
		if wave := &l.Running[i]; !w.soundWave(wave) {
			return fmt.Errorf("has an impossible wave %d", wave.Plan.Number)
		}
	}
	for _, leak := range l.Leaked {
		if w.library.Enemies.Get(leak.Enemy) == nil || leak.Lane < 0 || leak.Lane >= lanes {
			return errors.New("has an impossible leak")
		}
	}
	return nil
}

// soundWave checks the counts by which a wave ends.
func (w *World) soundWave(wave *RunningWave) bool {
	plan := &wave.Plan
	if w.ledger.RunningWave(plan.Number) != wave || !between(plan.Number, 1, int64(w.ledger.Wave)) || !between(plan.Reward, 0, mostCount) || plan.Power < 0 ||
		!between(wave.Started, 0, int64(w.Now()+1)) || len(wave.Spawned) != len(plan.Groups) || len(wave.Sent) != len(w.field.Lanes()) {
		return false
	}
	waiting, alive := 0, 0
	for i, group := range plan.Groups {
		if !w.soundGroup(group) || !between(wave.Spawned[i], 0, int64(group.Count)) {
			return false
		}
		waiting += group.Count - wave.Spawned[i]
	}
	for _, e := range w.All(components.Enemy) {
		if e.Route().Wave == plan.Number {
			alive++
		}
	}
	return wave.Waiting == waiting && wave.Alive == alive && waiting <= content.MaxWaveEnemies
}

func (w *World) soundGroup(g content.Group) bool {
	const longest = int64(3600 * maps.One)
	return w.library.Enemies.Get(g.Enemy) != nil && between(g.Count, 1, content.MaxWaveEnemies) && g.HPScale > 0 &&
		between(g.Delay, 0, longest) && between(g.Interval, 0, longest) && (g.Entry == 0 || slices.Contains(w.entries, g.Entry))
}
