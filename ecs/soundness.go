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
	maxCount = 1 << 50
	maxTicks = 1 << 32
	maxWaves = 1 << 30
)

func between[T ~int | ~int64](n T, low, high int64) bool { return int64(n) >= low && int64(n) <= high }

func (w *World) offMap(t maps.Tile) bool { return !w.Grid().Contains(t) }

// checkShape comes before an entity is made.
func (w *World) checkShape(p *parts, set components.Set) error {
	switch id, others := p.Identity.ID, w.store.arriving; {
	case id < 1 || id > w.store.lastID:
		return fmt.Errorf("has the impossible id %d", id)
	case len(others) > 0 && id <= others[len(others)-1].ID():
		return errors.New("is out of order")
	case slices.ContainsFunc(columns, func(c column) bool { return set&^components.HasStats&c.set() != 0 && !c.present(p) }):
		return errors.New("lacks a component")
	case set&components.HasBody != 0 && (w.offMap(p.Body.At.Tile()) || w.offMap(p.Body.Was.Tile())):
		return errors.New("is off the map")
	}
	return nil
}

// checkSoundness comes once all are made.
func (w *World) checkSoundness() error {
	if err := w.checkLedger(); err != nil {
		return fmt.Errorf("the state %w", err)
	}
	if !w.soundQueue() {
		return errors.New("the state has an impossible trigger waiting")
	}
	dying := map[components.ID]bool{}
	for _, cue := range w.queue.Cues {
		dying[cue.Actor] = dying[cue.Actor] || cue.Trigger == content.OnDeath
	}
	for _, e := range w.Each(Query{}) {
		if fault := w.faultOf(e); fault != "" {
			return fmt.Errorf("the entity with id %d %s", e.ID(), fault)
		}
		if fallen := e.Career() != nil && e.Career().ReturnsAt != 0; e.Health() != nil && e.Health().Now == 0 && !fallen && !dying[e.ID()] {
			return fmt.Errorf("the entity with id %d has no health, and has not died", e.ID())
		}
	}
	return nil
}

func (w *World) faultOf(e *Entity) string {
	health, fighter, flight, walker := e.Health(), e.Fighter(), e.Flight(), e.Walker()
	switch {
	case !fitsSide(e):
		return "is on an impossible side"
	case health != nil && (health.Max <= 0 || health.Scale <= 0 || health.Now < 0 || health.Now > health.Max || health.Incoming < 0):
		return "has impossible health"
	case fighter != nil && (fighter.Power < 0 || !soundHold(&fighter.Hold)), e.Attack() != nil && (e.Attack().ReadyAt < 0 || e.Attack().Streak < 0):
		return "has an impossible attack"
	case e.Caster() != nil && !w.soundCaster(e), e.Planter() != nil && e.Planter().Planted < 0:
		return "is using something unknown"
	case slices.ContainsFunc(e.statuses.List, unsoundStatus):
		return "has an impossible status"
	case flight != nil && (e.def.Attack == nil || w.offMap(flight.Aim.Tile()) || w.offMap(flight.From.Tile()) || !soundVolley(e)):
		return "is an impossible shot"
	case walker != nil && (w.offMap(walker.Post) || slices.ContainsFunc(walker.Path, w.offMap) || walker.Stop < 0 ||
		!between(walker.Placed, 0, int64(len(w.field.NPCs)))):
		return "is walking off the map"
	case walker != nil && walker.Recruited && (walker.Placed == 0 || e.Side() != components.Player || e.Career() != nil):
		return "is an impossible recruit"
	case e.Career() != nil && !between(e.Career().Level, 1, int64(len(w.rules.Hero.Levels)+1)):
		return "has an impossible level"
	case e.Loot() != nil && e.Loot().Place > components.Learned:
		return "is in an unknown place"
	case e.Building() != nil && (!between(e.Building().Spent, 0, maxCount) || w.offMap(e.Building().Lever)):
		return "is an impossible building"
	case e.Has(components.HasFooting) && w.Standing(e.Tile()) != e, e.Kind() == components.Tower && !w.Grid().At(e.Tile()).Buildable():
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

func soundHold(h *components.Hold) bool {
	return between(h.Since, 0, maxTicks) && between(h.Until, int64(h.Since), 2*maxTicks) && h.Before >= 0
}

func soundVolley(shot *Entity) bool {
	const maxShots = 32
	f := shot.Flight()
	return f.First == 0 && f.Last == 0 || f.First > 0 && between(shot.ID(), int64(f.First), int64(f.Last)) && f.Last-f.First < maxShots
}

func unsoundStatus(s components.Status) bool {
	var abilities []*content.Ability
	if s.Def != nil {
		abilities = s.Def.AllAbilities()
	}
	return !between(s.Stacks, 0, content.MaxStacks) || !between(s.Held, 0, content.MaxStacks) || !slices.EqualFunc(s.Slots, abilities, holds) ||
		s.Amount < 0 && s.Kind != content.EffectStat
}

func holds(s components.Slot, a *content.Ability) bool { return s.Ability == a }

// soundCaster checks that the slots begin with the definition's abilities, which a transformation replaces.
func (w *World) soundCaster(e *Entity) bool {
	c, own := e.Caster(), e.def.abilities
	if len(c.Slots) < len(own) || !slices.EqualFunc(c.Slots[:len(own)], own, holds) {
		return false
	}
	winding := func(s components.Slot) bool { return s.Key == c.Windup.Key }
	return !w.offMap(c.Rally) && (c.Windup.Key == "" || slices.ContainsFunc(c.Slots, winding) && !w.offMap(c.Windup.Centre.Tile()) && c.Windup.Cue.Cause == 0)
}

func (w *World) soundQueue() bool {
	for i, cause := range w.queue.Causes {
		if !between(cause.Parent, 0, int64(i)) {
			return false
		}
	}
	return !slices.ContainsFunc(w.queue.Cues, func(c components.Cue) bool {
		return !between(c.Cause, 0, int64(len(w.queue.Causes))) || !c.Trigger.HasActor() && !c.Trigger.OfWave() ||
			c.Trigger == content.OnExpire && w.library.Statuses.Get(c.Status) == nil
	})
}

func (w *World) faultOfRoute(e *Entity) string {
	route, lanes := e.Route(), w.field.Lanes()
	switch {
	case route.Lane < 0 || int(route.Lane) >= len(lanes) || lanes[route.Lane].Flying != e.Flying() || route.Leg < 0 || int(route.Leg) > len(lanes[route.Lane].Via):
		return "is on a route that the map lacks"
	case route.Heading > 7 || w.offMap(route.From) || !route.Arrived && !w.RoutesOf(e).CanStep(route.From, route.Heading) || !between(route.Along, 0, int64(route.Heading.Length())):
		return "is taking an impossible step"
	case !soundTrail(route.Trail) || route.Slide < 0 || route.Depth < 0 || route.TurnBacks < 0:
		return "has an impossible past"
	case w.ledger.RunningWave(route.Wave) == nil:
		return "belongs to no running wave"
	}
	if broods := int64(len(w.ledger.RunningWave(route.Wave).Broods)); !between(route.Brood, 0, broods) || !between(route.Heirs, 0, broods) {
		return "has an impossible past"
	}
	if _, leads := route.Next(w.RoutesOf(e), route.From); !leads && !route.Retreating && !route.Arrived {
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
	outOfRange := func(n int) bool { return !between(n, 0, maxCount) }
	switch {
	case len(w.All(components.Hero)) != 1:
		return errors.New("must have one hero")
	case l.Outcome != Unfinished && l.Outcome != Won && l.Outcome != Lost:
		return fmt.Errorf("has the unknown outcome %.40q", l.Outcome)
	case !between(l.Tick, 0, maxTicks) || !between(l.Wave, 0, maxWaves) || !between(w.store.lastID, 0, maxCount) ||
		slices.ContainsFunc([]int{l.Gold, l.Lives, l.VictoryLives, l.Ended, l.Kills, l.Kills - l.Unpaid, l.Leaks}, outOfRange) || !between(l.Change, 0, int64(maps.One-1)):
		return errors.New("has a count that is negative or too large")
	case l.Wave > 0 && !w.waves.Has(l.Wave) || l.Ended+len(l.Running) != l.Wave:
		return errors.New("has waves that do not add up")
	}
	for lane := range lanes {
		if len(w.Ground().Path(lane)) == 0 {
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
	if w.ledger.RunningWave(plan.Number) != wave || !between(plan.Number, 1, int64(w.ledger.Wave)) || !between(plan.Reward, 0, maxCount) || plan.Power < 0 ||
		!between(wave.Started, 0, int64(w.Now()+1)) || len(wave.Spawned) != len(plan.Groups) || len(wave.Sent) != len(w.field.Lanes()) {
		return false
	}
	for i, brood := range wave.Broods {
		if brood.Lives < 0 || !between(brood.Parent, 0, int64(i)) {
			return false
		}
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

func (w *World) soundGroup(g content.PlannedGroup) bool {
	const longest = int64(3600 * maps.One)
	return w.library.Enemies.Get(g.Enemy) != nil && between(g.Count, 1, content.MaxWaveEnemies) && g.HPScale > 0 &&
		between(g.Delay, 0, longest) && between(g.Interval, 0, longest) && (g.Entry == 0 || slices.Contains(w.entries, g.Entry))
}
