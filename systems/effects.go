package systems

import (
	"cmp"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// act is one source of effects at work: an attack's hit, or a use of an ability. Its scope's self is the owner,
// which is nil for a shot whose shooter has gone.
type act struct {
	scope
	by components.Source
	// tags are those that its hits carry, besides each effect's own.
	tags   content.Tags
	healer bool
	// centre is where it lands, and aimed whom it was aimed at or lies around, or nil.
	centre maps.Point
	aimed  *ecs.Entity

	// ability is nil for a hit. Its owner has it from status or item, if either is set.
	ability *content.Ability
	status  *content.Status
	item    *ecs.Entity
}

// effectRule is what one kind of effect does. Unless the kind is Placed, it gets a target that has Stats.
type effectRule struct {
	// fits reports whether the effect can do anything to a target. Without one, it always can.
	fits func(*act, *content.Effect, *ecs.Entity) bool
	land func(*act, *content.Effect, *ecs.Entity)
}

var effectRules = [content.EffectKinds]effectRule{
	content.EffectDamage:    {(*act).canDamage, (*act).damage},
	content.EffectSlow:      {nil, (*act).slow},
	content.EffectBurn:      {(*act).canDamage, (*act).burn},
	content.EffectStun:      {nil, (*act).stun},
	content.EffectPush:      {(*act).onLane, (*act).push},
	content.EffectHeal:      {(*act).canHeal, (*act).heal},
	content.EffectShield:    {(*act).hasHealth, (*act).shield},
	content.EffectSummon:    {(*act).canSummon, (*act).summon},
	content.EffectTaunt:     {(*act).opposed, (*act).taunt},
	content.EffectStat:      {nil, (*act).changeStat},
	content.EffectStatus:    {nil, (*act).give},
	content.EffectRemove:    {(*act).canRemove, (*act).remove},
	content.EffectGold:      {nil, (*act).gold},
	content.EffectLives:     {nil, (*act).lives},
	content.EffectTransform: {(*act).canTransform, (*act).transform},
	content.EffectRevive:    {(*act).canRevive, (*act).revive},
	content.EffectDismiss:   {(*act).canDismiss, (*act).dismiss},
	content.EffectTeleport:  {(*act).onLane, (*act).teleport},
	content.EffectShove:     {(*act).canShove, (*act).shove},
	content.EffectRally:     {(*act).canRally, (*act).rally},
}

// Why an effect does not land.
const (
	whyDead     refusal = "its target is dead or gone"
	whyAloft    refusal = "nothing from a floor trap touches flyers"
	whyEnraged  refusal = "the enraged ignore it"
	whyImmune   refusal = "its target is immune"
	whyUnfit    refusal = "it can do nothing there"
	whyEffectIf refusal = `its "if" does not hold`
	whyUnlucky  refusal = `its "chance" did not come up`
)

// affectAll applies those of an attack's effects that land on each target, or with self, those that are turned on their source.
func (a *act) affectAll(effects []content.Effect, target *ecs.Entity, self bool) {
	for i := range effects {
		if effect := &effects[i]; effect.Self == self {
			a.affect(effect, target)
		}
	}
}

// affect applies one effect. The target may be nil.
func (a *act) affect(effect *content.Effect, target *ecs.Entity) {
	a.w.Spend(hitEffort)
	why := a.obstacle(effect, target)
	if why == "" && !a.w.Ledger().CombatDice.Happens(content.Luck(a.value(effect.Chance))) {
		why = whyUnlucky
	}
	if why != "" {
		a.traceEffect(why, effect, target)
		return
	}
	effectRules[effect.Kind].land(a, effect, target)
}

// takesHold reports whether an effect can do anything to a target. Aiming asks it too.
func (a *act) takesHold(effect *content.Effect, target *ecs.Entity) bool {
	return a.obstacle(effect, target) == ""
}

func (a *act) obstacle(effect *content.Effect, target *ecs.Entity) refusal {
	a.target = target
	if why := a.shelter(effect, target); why != "" {
		return why
	}
	if fits := effectRules[effect.Kind].fits; fits != nil && !fits(a, effect, target) {
		return whyUnfit
	}
	if !a.holds(effect.If) {
		return whyEffectIf
	}
	return ""
}

// shelter says what keeps a target from any effect of a kind, or nothing.
func (a *act) shelter(effect *content.Effect, target *ecs.Entity) refusal {
	if effect.Kind.Placed() {
		return ""
	}
	aura := a.ability != nil && a.ability.Trigger == content.Always && target == a.self
	switch {
	case target == nil || target.Stats() == nil:
		return whyUnfit
	case target.Gone(), !target.Alive() && effect.Kind != content.EffectRevive && !aura:
		return whyDead
	case a.by.Grounded && target.Flying():
		return whyAloft
	case target.Enraged() && effect.Kind.Hinders():
		return whyEnraged
	}
	for _, defence := range target.Defences() {
		if defence.Stops(effect) {
			return whyImmune
		}
	}
	return ""
}

// points works out an amount of hit points. Power multiplies a plain number, and never a formula.
func (a *act) points(effect *content.Effect, target *ecs.Entity) maps.Fixed {
	amount := max(0, a.value(effect.Amount))
	if !effect.Amount.Computed() {
		amount = amount.Mul(a.by.Power)
	}
	return amount.Add(target.Health().Max.Mul(effect.Fraction))
}

// lasts returns an effect's duration in ticks, fraction included.
func (a *act) lasts(effect *content.Effect) maps.Fixed {
	return content.Seconds(max(0, min(maxSeconds, a.value(effect.Duration)))).Exact()
}

// until returns the last tick on which an effect counts.
func (a *act) until(effect *content.Effect) content.Tick {
	if effect.Duration.IsZero() {
		return components.Forever
	}
	return a.w.Now() + content.Tick(a.lasts(effect).Round())
}

func (a *act) style(effect *content.Effect) content.FightingStyle {
	return cmp.Or(effect.FightingStyle, a.by.Style)
}

func (a *act) hasHealth(_ *content.Effect, target *ecs.Entity) bool { return target.Health() != nil }
func (a *act) onLane(_ *content.Effect, target *ecs.Entity) bool {
	return target.Route() != nil && !target.Route().Arrived
}
func (a *act) opposed(_ *content.Effect, target *ecs.Entity) bool { return a.by.Side != target.Side() }

func (a *act) canDamage(effect *content.Effect, target *ecs.Entity) bool {
	return target.Health() != nil && (a.style(effect) != content.PhysicalLow || !target.Flying())
}

// hitOf is the hit that a DAMAGE or a BURN deals.
func (a *act) hitOf(effect *content.Effect, damage maps.Fixed) components.Hit {
	return components.Hit{Damage: damage, Tags: a.w.Join(a.tags, effect.OwnTags()), Magic: a.style(effect).Magic(), Pure: effect.Pure}
}

func (a *act) damage(effect *content.Effect, target *ecs.Entity) {
	hit := a.hitOf(effect, a.points(effect, target))
	hurt(a.w, &a.by, target, &hit, ecs.Hit)
}

// canHeal keeps healers from healing each other, which could hold a wave for ever. In a respite, what heals by the clock does nothing.
func (a *act) canHeal(_ *content.Effect, target *ecs.Entity) bool {
	health := target.Health()
	mutual := a.healer && target.Def().Healer() && (a.by.ID != target.ID() || target.Career() == nil)
	waited := a.ability != nil && a.ability.Trigger.Timed() && !commanded(a.self, a.ability) && unrested(a.w, target)
	return health != nil && health.Now < health.Max && !mutual && !waited
}

func (a *act) heal(effect *content.Effect, target *ecs.Entity) {
	health := target.Health()
	if gain := min(a.points(effect, target), health.Max-health.Now); gain > 0 {
		target.SetHealth(health.Now + gain)
		a.w.Report(ecs.Healed, target).Amount = gain
	}
}

func (a *act) gold(effect *content.Effect, _ *ecs.Entity) {
	earn(a.w, a.value(effect.Amount), a.centre)
}

func (a *act) lives(effect *content.Effect, _ *ecs.Entity) {
	l := a.w.Ledger()
	before := l.Lives
	if l.Lives = max(0, min(maxPurse.Int(), l.Lives+a.value(effect.Amount).Round())); l.Lives != before {
		a.w.Emit(ecs.Event{Kind: ecs.LivesChanged, At: a.centre, Amount: maps.Whole(l.Lives - before)})
	}
}
