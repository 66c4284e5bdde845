package systems

import (
	"math"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// anyone is a search for all that can be hurt, by one who ranks them afterwards.
const anyone = ecs.Marchers | ecs.Guards | ecs.AnyOrder

// undisturbed is true only if a fighter has nobody in range. Most have not, in most ticks.
func undisturbed(w *ecs.World, e *ecs.Entity) bool {
	_, reach := e.Pace()
	if e.Has(components.HasBuilding) {
		return w.NoMarchers(e.At(), reach)
	}
	return w.NoRivals(e.Side(), e.At(), reach) && e.Stats().Taunter == 0
}

// inRange lists those in a fighter's range whom it might attack. bound has taunted it, or is nil. The slice is good until the next call.
func inRange(w *ecs.World, e, bound *ecs.Entity) []*ecs.Entity {
	among := ecs.AnyOrder
	if e.Side() != components.Horde {
		among |= ecs.Marchers
	}
	if !e.Has(components.HasBuilding) {
		among |= ecs.Guards
	}
	if bound == nil {
		among = among.Except(e.Side())
	}
	_, reach := e.Pace()
	s := scratchOf(w)
	s.foes = w.Search(s.foes[:0], among, e.At(), reach)
	return s.foes
}

// engaged reports whether chooseTarget would find anyone.
func engaged(w *ecs.World, e *ecs.Entity) bool {
	if undisturbed(w, e) {
		return false
	}
	bound := taunter(w, e)
	for _, other := range inRange(w, e, bound) {
		if (other == bound || wants(e, other)) && mayAim(w, e, other) {
			return true
		}
	}
	return false
}

// chooseTarget returns the foe in range that a fighter likes best, leaving out those already chosen.
func chooseTarget(w *ecs.World, e *ecs.Entity, chosen []*ecs.Entity) *ecs.Entity {
	c := choice{w: w, chooser: e, bound: taunter(w, e), mode: e.Fighter().Targeting}
	for _, other := range inRange(w, e, c.bound) {
		c.consider(other, chosen)
	}
	return c.best
}

// appeal is how well a shot at a target would be spent. It counts before the mode does.
type appeal uint8

const (
	worthwhile appeal = iota
	doomed            // shots in flight will already kill it
	unhurt            // the attack would do nothing to it
)

// choice is a search for a target. Whoever has taunted the chooser comes before all others.
type choice struct {
	w                    *ecs.World
	chooser, bound, best *ecs.Entity
	mode                 components.Targeting
	bestAppeal           appeal
	bestRank             int64
}

func (c *choice) consider(other *ecs.Entity, chosen []*ecs.Entity) {
	e, ranked := c.chooser, int64(math.MinInt64)
	if other != c.bound {
		ranked = rank(c.mode, e.At(), other)
	}
	behind := c.best != nil && (ranked > c.bestRank || ranked == c.bestRank && other.ID() > c.best.ID())
	if behind && c.bestAppeal == worthwhile || other != c.bound && !wants(e, other) || !mayAim(c.w, e, other) || slices.Contains(chosen, other) {
		return
	}
	found := worthwhile
	if other != c.bound {
		found = appealOf(c.w, e, other)
	}
	if c.best == nil || found < c.bestAppeal || found == c.bestAppeal && !behind {
		c.best, c.bestRank, c.bestAppeal = other, ranked, found
	}
}

func appealOf(w *ecs.World, e, target *ecs.Entity) appeal {
	hit := plainHit(e)
	if through, _ := mitigate(target, &hit); through == 0 && !bites(w, e, target) {
		return unhurt
	}
	if health := target.Health(); health.Incoming >= health.Now && health.Incoming >= health.Now.Add(target.Shield()) {
		return doomed
	}
	return worthwhile
}

// bites reports whether an attack whose own damage does nothing would still hurt a target by its
// effects. For one that is not meant to hurt at all, any effect that takes hold will do.
func bites(w *ecs.World, e, target *ecs.Entity) bool {
	a := &scratchOf(w).trial
	*a = act{scope: scope{w: w, self: e, actor: e, other: target, wave: w.Ledger().Wave}, by: e.Source(), tags: e.AttackTags()}
	harmful, holds, hurts := e.Stats().Damage > 0, false, false
	weigh := func(effects []content.Effect) {
		for i := range effects {
			effect := &effects[i]
			deals := !effect.Self && (effect.Kind == content.EffectDamage || effect.Kind == content.EffectBurn)
			lands := !effect.Self && a.takesHold(effect, target)
			if harmful, holds = harmful || deals, holds || lands; deals && lands {
				hit := a.hitOf(effect, maps.One)
				through, _ := mitigate(target, &hit)
				hurts = hurts || through > 0
			}
		}
	}
	weigh(e.Def().Attack.Effects)
	for _, slot := range e.Slots() {
		if ability := slot.Ability; ability.Trigger == content.OnHit && ability.Target == content.TargetOther {
			weigh(ability.Effects)
		}
	}
	return hurts || !harmful && holds
}

// mayAim reports whether a fighter can aim its attack at someone in range.
func mayAim(w *ecs.World, e, target *ecs.Entity) bool {
	return reaches(w, e.Def(), e, target) && !tooNear(e, target) && !hiddenFrom(w, target, e)
}

// reaches reports whether an attack can hit someone at all. The attacker may be nil.
func reaches(w *ecs.World, def *ecs.Def, attacker, target *ecs.Entity) bool {
	if target.Flying() && (!def.Attack.ReachesFlyers() || def.Trap != nil && def.Trap.InFloor()) {
		return false
	}
	return !def.Attack.CanHit.Computed() || probe(w, attacker, nil, target).holds(def.Attack.CanHit)
}

func tooNear(e, target *ecs.Entity) bool {
	least := e.Def().Attack.MinRange
	return least > 0 && e.At().Within(target.At(), least-1)
}

// Hidden reports whether an entity is hidden from the hero, and so should be drawn faintly.
func Hidden(w *ecs.World, e *ecs.Entity) bool { return hiddenFrom(w, e, w.Hero()) }

// hiddenFrom reports whether a seeker, which may be nil, cannot aim at someone.
func hiddenFrom(w *ecs.World, e, seeker *ecs.Entity) bool {
	for _, defence := range e.Defences() {
		if defence.Hidden.Computed() && (seeker == nil || seeker.Side() != e.Side()) && probe(w, e, seeker, nil).holds(defence.Hidden) {
			return true
		}
	}
	return false
}

// nearer reports whether a is nearer to a place than b. Ties go to the older.
func nearer(from maps.Point, a, b *ecs.Entity) bool {
	if x, y := from.DistanceSquared(a.At()), from.DistanceSquared(b.At()); x != y {
		return x < y
	}
	return a.ID() < b.ID()
}

func rank(mode components.Targeting, from maps.Point, e *ecs.Entity) int64 {
	switch mode {
	case components.First:
		return int64(remaining(e))
	case components.Last:
		return -int64(remaining(e))
	case components.Strongest:
		return -int64(strength(e))
	case components.Weakest:
		return int64(strength(e))
	default:
		return from.DistanceSquared(e.At())
	}
}

// strength is the health left, or for a tower or trap that cannot be hurt, the gold that has gone into it.
func strength(e *ecs.Entity) maps.Fixed {
	switch {
	case e.Health() != nil:
		return e.Health().Now
	case e.Building() != nil:
		return maps.Whole(e.Building().Spent)
	}
	return 0
}

// remaining puts totems first, since only the hero can break them, and dwellers last.
func remaining(e *ecs.Entity) maps.Fixed {
	switch {
	case e.Has(components.HasRoute):
		return e.Route().Remaining()
	case planted(e):
		return 0
	}
	return maps.MaxFixed
}
