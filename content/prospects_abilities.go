package content

import (
	"fmt"
	"slices"

	"crawler/content/formula"
	"crawler/maps"
)

// whyUnheard says why an ability's moment never comes, or nothing.
func (p *prospects) whyUnheard(d any, a *Ability, cast parties) string {
	_, unfit := a.Trigger.actors()
	switch overheardLow := a.Trigger == OnLowHealth && a.Overhears(); {
	case cast.self == 0:
		return unfit + sayWhose
	case a.Below < maps.One && !overheardLow && cast.self&mortalBodies == 0:
		return `it waits for its owner's health to fall "below" a share, but ` + needsHealth
	case cast.actor == 0:
		return fmt.Sprintf(`its "of" holds for nobody to whom %v can happen`, a.Trigger)
	case a.If.Computed() && p.bounds(cast, a.If).High == 0:
		return `its "if" is never true`
	case a.Trigger == OnStatus || a.Trigger == OnExpire:
		return p.whyNoStatus(d, a, cast)
	case a.Overhears():
		return ""
	}
	return p.whyUndone(d, a.Trigger)
}

func (p *prospects) whyNoStatus(d any, a *Ability, cast parties) string {
	status := p.library.Statuses.Get(a.Status)
	if status == nil {
		status, _ = d.(*Status)
	}
	switch {
	case p.bodies[status] == 0:
		return fmt.Sprintf("nothing gives the status %s; give it with a STATUS effect", quoted(status.ID))
	case p.bodies[status]&cast.actor == 0 && a.Overhears():
		return fmt.Sprintf(`the status %s is never given to anyone for whom its "of" holds`, quoted(status.ID))
	case p.bodies[status]&cast.actor == 0:
		return fmt.Sprintf("the status %s is given only to others%s", quoted(status.ID), sayWhose)
	case a.Trigger == OnExpire && !p.timed[status]:
		return fmt.Sprintf(`the time of %s never runs out; it needs a "duration", and an ability other than ALWAYS to give it`, quoted(status.ID))
	}
	return ""
}

// whyUndone says why an owner never does what a trigger waits for, or nothing.
func (p *prospects) whyUndone(d any, t Trigger) string {
	_, status := d.(*Status)
	switch attack := attackOf(d); {
	case t == OnSpawn && status && p.bodies[d]&p.respawning == 0:
		return "its bearer has appeared before it gains the status; to fire then, use ON_STATUS"
	case t == OnCast && !p.has(d, casts):
		return "it has no ACTIVE ability to use" + sayWhose
	case t == OnKill && !p.has(d, harms) && (attack == nil || attack.Damage == 0 && !wears(d) || p.whyUndone(d, OnHit) != ""):
		return "it deals no damage, and so kills nobody" + sayWhose
	case t != OnAttack && t != OnHit || attack == nil:
		return ""
	case passive(d):
		return whyPassive
	case !attack.armed(abilitiesOf(d)) && !wears(d) && !triggered(d):
		return `it has no attack; give it "damage" or "effects"`
	case attack.Range == 0 && p.bodies[d]&trapBodies == 0:
		return `its "range" is 0, so it has nobody to attack`
	}
	return ""
}

// wears reports whether an item can arm a fighter.
func wears(definition any) bool {
	_, hero := definition.(*Character)
	tower, _ := definition.(*Tower)
	return hero || tower != nil && tower.Slots > 0
}

// triggered reports whether a step or a lever sets a trap off, whatever it then does.
func triggered(definition any) bool {
	trap, _ := definition.(*Trap)
	return trap != nil && (trap.Lever || trap.InFloor())
}

// armed reports whether an attack does anything by itself, or through its owner's abilities.
func (a *Attack) armed(abilities []*Ability) bool {
	return a.Damage > 0 || len(a.Effects) > 0 || slices.ContainsFunc(abilities, func(a *Ability) bool { return a.Trigger == OnHit && !a.Overhears() })
}

// has reports whether an owner can have a skill. Whatever is borne may get it from its bearer, and a successor from its past.
func (p *prospects) has(d any, s skill) bool {
	return borne(d) || s != casts && p.successors[d] || p.bodies[d]&p.lent[s] != 0 || s.among(abilitiesOf(d)) || s.in(hitEffectsOf(d))
}

const whyPassive = `it is PASSIVE, and so never attacks; make its "hostility" TRIGGERED or HOSTILE`

func passive(definition any) bool {
	switch d := definition.(type) {
	case *NPC:
		return d.Hostility == Passive
	case *Enemy:
		return d.Hostility == Passive
	}
	return false
}

// whyUnaimed says why an ability never finds a target, or nothing.
func (p *prospects) whyUnaimed(d any, a *Ability, cast parties) string {
	_, enemy := d.(*Enemy)
	attacker := a.Target == TargetOther && (a.Trigger == OnHurt || a.Trigger == OnDeath) && !a.Overhears()
	offensive := a.Target == TargetFoes || enemy && (a.Target == TargetTowers || a.Target == TargetTraps || a.Target == TargetHero || attacker)
	// With no reach, it can still find its centre, or answer the other party.
	near := a.Target.Single() || a.Target == TargetGround || a.Target == TargetAllies && cast.self&mortalBodies != 0 ||
		a.Around > AroundSelf || a.Target != TargetFoes && a.Target != TargetEnemies && a.Trigger.HasOther()
	// A last act and a phase come whether or not they find anyone.
	certain := (a.Trigger == OnDeath || a.Trigger == OnLowHealth) && slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.OncePerUse() })
	switch attack := attackOf(d); {
	case offensive && passive(d):
		return whyPassive
	case cast.target == 0 && a.Only.Computed():
		return fmt.Sprintf(`its "only" holds for none of the targets that %v can give it`, a.Target)
	case cast.target == 0:
		return "nothing from a floor trap touches flyers"
	case attack != nil && attack.Range == 0 && a.Range == 0 && a.Radius == 0 && !near && !certain:
		return `it reaches only as far as its owner's "range", which is 0; give it a "range" or a "radius"`
	}
	return ""
}

const whySameForm = "it would turn its owner into what it already is"

// whyUnfit says why an effect can never take hold on those that it gets to, or nothing.
func (p *prospects) whyUnfit(d any, e *Effect, cast parties) string {
	receivers := p.receivers(e, cast)
	takers, unfit := e.takers()
	if e.Self {
		cast.target = cast.self
	}
	switch tower, _ := d.(*Tower); {
	case receivers == 0:
		return `the effect's "if" is never true`
	case p.bounds(cast, e.Chance).High <= 0:
		return `the effect's "chance" is never over 0`
	case min(p.bounds(cast, e.Count).High, p.bounds(cast, e.Stacks).High) < maps.One:
		return `"count" and "stacks" are rounded down, and this never comes to 1`
	case e.Amount.Computed() && e.Fraction == 0 && p.bounds(cast, e.Amount) == formula.Exactly(0):
		return `the effect's "amount" is always 0`
	case e.Kind == EffectRally && !p.has(d, musters) && (tower == nil || len(tower.Upgrades) == 0): // an upgrade keeps the place
		return "a RALLY moves the NPCs that its owner has summoned, and it summons none"
	case e.Kind.Placed():
		return ""
	case receivers&takers == 0:
		return unfit
	case e.Kind == EffectTransform:
		return p.whyUnformed(e, receivers)
	}
	return ""
}

func (p *prospects) whyUnformed(e *Effect, receivers bodies) string {
	for _, from := range p.library.forms(e.Into) {
		if from&receivers != 0 {
			return ""
		}
	}
	return fmt.Sprintf("a TRANSFORM keeps its target within its own section, and none of its targets is of the same section as %s", quoted(e.Into))
}

// whyMisplaced says why an effect is lost on the very one whom its ability names, or nothing.
func (p *prospects) whyMisplaced(d any, a *Ability, e *Effect, cast parties) string {
	own := a.Trigger.HasActor() && !a.Overhears()
	onSelf := e.Self || a.Target == TargetSelf || a.Target == TargetActor && own
	onActor := onSelf && own || !e.Self && a.Target == TargetActor
	mayBeActor := onActor || onSelf && cast.self&cast.actor != 0 || !e.Self && a.Target == TargetHero && cast.actor&heroBody != 0
	const instead = `; aim at those nearby with a "target" such as FOES and a "radius"`
	switch defended, _ := d.(interface{ defend() *Defences }); {
	case e.Kind.Placed():
	case e.Kind == EffectRevive && !mayBeActor:
		return `a REVIVE works only on the one who has just died; make the "target" ACTOR`
	case e.Kind == EffectRevive:
	case onActor && (a.Trigger == OnLeak || a.Trigger == OnSell):
		return "its target has left the field by then" + instead
	case onActor && a.Trigger == OnDeath && !borne(d) && cast.actor&p.revived == 0 && !revives(abilitiesOf(d)):
		return "its target is dead by then, unless a REVIVE comes first" + instead
	case !e.Self && a.Target == TargetOther && a.Trigger == OnKill:
		return `its target is dead by then; aim at those nearby with "around": "OTHER", a "target" such as FOES and a "radius"`
	case !onSelf || borne(d):
	case e.Kind == EffectTaunt:
		return `a TAUNT works only on another side; give the ability a "target" such as FOES`
	case e.Kind == EffectTransform && e.Into == IDOf(d):
		return whySameForm
	case defended != nil && defended.defend().Stops(e):
		return `its owner is "immune" to it`
	}
	return ""
}

func revives(abilities []*Ability) bool {
	return slices.ContainsFunc(abilities, func(a *Ability) bool {
		return slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Kind == EffectRevive })
	})
}
