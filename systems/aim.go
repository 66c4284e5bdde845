package systems

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// everywhere reaches across any map.
const everywhere = 2 * maps.MaxSide * maps.One

func (a *act) bodiless() bool { return !a.self.Has(components.HasBody) }

// named returns whom a target such as OTHER stands for, or nil.
func (a *act) named() *ecs.Entity {
	switch a.ability.Target {
	case content.TargetOther:
		return a.other
	case content.TargetActor:
		return a.actor
	case content.TargetHero:
		return a.w.Hero()
	default:
		return a.self
	}
}

func (a *act) spreads() bool { return a.ability.Spreads(a.bodiless()) }
func (a *act) free() bool    { return a.ability.AimsArea(a.bodiless()) }

// reach is how far from its centre an ability with no area looks for targets.
func (a *act) reach() maps.Fixed {
	switch ability := a.ability; {
	case a.bodiless() && (ability.Around == 0 || ability.Range == 0):
		return everywhere
	case ability.Range > 0:
		return ability.Range
	}
	return a.self.Stats().Range
}

// area is the radius that the ability covers around its centre.
func (a *act) area() maps.Fixed {
	if a.bodiless() && a.ability.Around == 0 && !a.free() {
		return everywhere
	}
	return a.ability.Radius
}

func (a *act) inRange(at maps.Point) bool {
	return a.ability.Range == 0 || a.bodiless() || a.self.At().Within(at, a.ability.Range)
}

// outOfReach is true only if an ability that waits for no cue would find nobody near enough to its owner.
func outOfReach(w *ecs.World, owner *ecs.Entity, ability *content.Ability) bool {
	if !ability.Trigger.Timed() || ability.Around != 0 || !owner.Has(components.HasStats) {
		return false
	}
	_, reach := owner.Pace()
	switch reach = cmp.Or(ability.Range, ability.Radius, reach); ability.Target {
	case content.TargetHero:
		return ability.Range > 0 && !owner.At().Within(w.Hero().At(), reach)
	case content.TargetEnemies:
		return w.NoMarchers(owner.At(), reach)
	case content.TargetFoes:
		return w.NoRivals(owner.Side(), owner.At(), reach)
	default:
		return false
	}
}

// takeAim chooses where the ability lands, or says why it would do nothing.
func (a *act) takeAim(dice *content.Dice) refusal {
	ability := a.ability
	why := a.search(dice)
	if why == "" || ability.Only.Computed() || ability.Around != 0 || !ability.Trigger.HasActor() {
		return why
	}
	// A last act and a phase come whether or not anyone is there to feel them, unless the death has been undone.
	certain := (ability.Trigger == content.OnDeath && !a.self.Alive() || ability.Trigger == content.OnLowHealth) && !ability.Overhears()
	if certain && (ability.Target == content.TargetSelf || !ability.Target.Single()) {
		return ""
	}
	// So does a burst that has something in it for its user.
	helps := func(e content.Effect) bool { return e.Self }
	if ability.Radius > 0 && ability.Range == 0 && slices.ContainsFunc(ability.Effects, helps) && a.useful(nil) {
		return ""
	}
	return why
}

func (a *act) search(dice *content.Dice) refusal {
	ability := a.ability
	if ability.Target.Single() {
		return a.aimAt(a.named())
	}
	if ability.Around != 0 {
		centre := [...]*ecs.Entity{content.AroundSelf: a.self, content.AroundActor: a.actor, content.AroundOther: a.other}[ability.Around]
		if centre == nil {
			return whyNobody
		}
		if a.centre, a.aimed = centre.At(), centre; (ability.Radius > 0 || ability.Target == content.TargetGround) && !a.inRange(a.centre) {
			return whyTooFar
		}
	}
	var found bool
	switch {
	case ability.Target == content.TargetGround && !a.free():
		return a.aimAtGround()
	case ability.Radius > 0 && !a.free():
		found = a.finds(a.area(), wanted)
	case a.spreads() && ability.Radius == 0:
		found = a.finds(a.reach(), a.several())
	case a.answers():
		a.centre, a.aimed = a.other.At(), a.other
		return ""
	default:
		if best := a.choose(a.gather(a.centre, a.reach(), aimed), 1, dice); len(best) > 0 {
			a.centre, a.aimed, found = best[0].At(), best[0], true
		}
	}
	if !found {
		return whyNobody
	}
	return ""
}

// aimAt aims at someone whom the ability names. One who has just died can still be asked about, and be a place.
func (a *act) aimAt(target *ecs.Entity) refusal {
	switch a.target = target; {
	case target == nil:
		return whyNobody
	case target != a.self && !a.inRange(target.At()):
		return whyTooFar
	case !a.holds(a.ability.Only):
		return whyOnly
	case !a.useful(target):
		return whyUseless
	}
	a.centre, a.aimed = target.At(), target
	return ""
}

func (a *act) aimAtGround() refusal {
	if !a.useful(nil) {
		return whyUseless
	}
	return ""
}

// answers reports whether the ability goes to the other party of its trigger, as it does if that suits it.
func (a *act) answers() bool {
	ability, other := a.ability, a.other
	if other == nil || !other.Alive() || !ability.PrefersOther() || !a.admits(other, aimed) {
		return false
	}
	hostile := ability.Target == content.TargetFoes || ability.Target == content.TargetEnemies
	return ability.Range == 0 && !hostile || a.self.At().Within(other.At(), a.reach())
}

// manner is how strict a search for targets is.
type manner uint8

const (
	// touched is all that an area lands on. A harmful one spares no bystander.
	touched manner = iota
	// wanted is those of them for whom the ability is worth using.
	wanted
	// aimed is those of them that it can also see.
	aimed
)

// among says which crowds hold the ability's targets.
func (a *act) among() ecs.Among {
	switch a.ability.Target {
	case content.TargetTowers, content.TargetTraps:
		return ecs.Fixtures | ecs.Guards
	case content.TargetEnemies:
		return ecs.Marchers
	case content.TargetFoes, content.TargetGround:
		return (ecs.Marchers | ecs.Guards).Except(a.self.Side())
	default:
		if a.self.Side() != components.Horde {
			return ecs.Guards
		}
		return ecs.Marchers | ecs.Guards
	}
}

// finds reports whether gather would list anyone near the centre.
func (a *act) finds(reach maps.Fixed, how manner) bool {
	s := scratchOf(a.w)
	s.targets = a.w.Search(s.targets[:0], a.among()|ecs.AnyOrder, a.centre, reach)
	return slices.ContainsFunc(s.targets, func(e *ecs.Entity) bool { return a.admits(e, how) })
}

// gather lists the ability's targets near a point. The slice is good until the next call.
func (a *act) gather(centre maps.Point, reach maps.Fixed, how manner) []*ecs.Entity {
	s := scratchOf(a.w)
	s.targets = a.w.Search(s.targets[:0], a.among(), centre, reach)
	found := s.targets[:0]
	for _, e := range s.targets {
		if a.admits(e, how) {
			found = append(found, e)
		}
	}
	return found
}

func (a *act) admits(e *ecs.Entity, how manner) bool {
	a.w.Spend(hitEffort / 4)
	owner, among := a.self, false
	switch a.ability.Target {
	case content.TargetFoes, content.TargetGround:
		among = e.Health() != nil && (how != touched && wants(owner, e) || how == touched && exposed(owner.Side(), owner.Has(components.HasBuilding), e))
	case content.TargetAllies:
		among = e.Health() != nil && befriends(owner, e)
	case content.TargetTowers:
		among = e != owner && e.Has(components.Tower.Tag())
	case content.TargetTraps:
		among = e != owner && e.Def().Trap != nil
	default:
		among = e.Has(components.HasRoute)
	}
	if a.target = e; !among || how == aimed && hiddenFrom(a.w, e, owner) || !a.holds(a.ability.Only) {
		return false
	}
	return how == touched && a.ability.MaxTargets == 0 || a.useful(e)
}

// several is the manner of an ability that spreads with no radius. The whole field is an area, in which nobody can hide.
func (a *act) several() manner {
	if a.ability.MaxTargets == 0 {
		return wanted
	}
	return aimed
}

// choose keeps the best few of some targets, in order.
func (a *act) choose(targets []*ecs.Entity, count int, dice *content.Dice) []*ecs.Entity {
	ability := a.ability
	count = min(count, len(targets))
	if ability.Pick == content.PickRandom {
		for i := range count {
			j := i + dice.Below(len(targets)-i)
			targets[i], targets[j] = targets[j], targets[i]
		}
		return targets[:count]
	}
	mode, centre := components.TargetingOf(ability.Pick), a.centre
	neediest := ability.Target == content.TargetAllies && ability.Pick == 0 && ability.MaxTargets == 0
	order := func(x, y *ecs.Entity) int {
		if neediest && x.HealthShare() != y.HealthShare() {
			return cmp.Compare(x.HealthShare(), y.HealthShare())
		}
		return cmp.Or(cmp.Compare(rank(mode, centre, x), rank(mode, centre, y)), cmp.Compare(x.ID(), y.ID()))
	}
	if count == 1 {
		targets[0] = slices.MinFunc(targets, order)
	} else {
		a.w.Spend(hitEffort * len(targets))
		slices.SortFunc(targets, order)
	}
	return targets[:count]
}

// touched lists whom the ability lands on, once aimed. The slice is good until the next search.
func (a *act) touched() []*ecs.Entity {
	s, ability := scratchOf(a.w), a.ability
	switch {
	case ability.Target == content.TargetGround:
		return nil
	case !a.spreads() && a.aimed == nil:
		return nil
	case !a.spreads():
		s.targets = append(s.targets[:0], a.aimed)
		return s.targets
	}
	var found []*ecs.Entity
	if ability.Radius > 0 {
		found = a.gather(a.centre, a.area(), touched)
	} else {
		found = a.gather(a.centre, a.reach(), a.several())
	}
	if ability.MaxTargets > 0 {
		return a.choose(found, ability.MaxTargets, &a.w.Ledger().CombatDice)
	}
	return found
}

// useful reports whether any of the ability's effects would take hold, were it aimed at a target, which may be nil.
func (a *act) useful(target *ecs.Entity) bool {
	for i := range a.ability.Effects {
		effect, receiver := &a.ability.Effects[i], target
		if effect.Self {
			receiver = a.self
		}
		if a.takesHold(effect, receiver) {
			return true
		}
	}
	return false
}
