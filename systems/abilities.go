package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

var casters = ecs.Query{With: components.HasCaster}

// useAbilities lands the windups that are due, and uses the abilities that wait for no cue: those on a clock, and phases.
func useAbilities(w *ecs.World) {
	for _, e := range w.Each(casters) {
		if w.Now() < e.Idle.Abilities {
			continue
		}
		if windup := e.Windup(); windup != nil && w.Now() >= windup.LandsAt && e.Alive() && !w.Spent() {
			finishWindup(w, e)
			settle(w)
		}
		for i, slots := 0, e.Slots(); i < len(slots); i++ {
			if slot := &slots[i]; w.Now() >= slot.ReadyAt && slot.Ability.Trigger.Polled() {
				poll(w, e, slot, nil)
				slots = e.Slots()
			}
		}
		e.Idle.Abilities = nextUse(e)
	}
}

// nextUse returns the first tick on which useAbilities can have anything to do for an owner.
func nextUse(e *ecs.Entity) content.Tick {
	if e.Windup() != nil {
		return 0
	}
	next, slots := components.Forever, e.Slots()
	for i := range slots {
		switch a := slots[i].Ability; {
		case a.Trigger == content.OnLowHealth && !a.Overhears():
			return 0
		case a.Trigger.Timed() && !commanded(e, a):
			next = min(next, slots[i].ReadyAt)
		}
	}
	return next
}

// polled reports whether an owner or one of its statuses has an ability that waits for no cue.
func polled(e *ecs.Entity) bool {
	return e.Hears(content.Auto) || e.Hears(content.Active) || e.Hears(content.OnLowHealth)
}

// poll uses an ability that waits for no cue, if its time has come. Its owner's lists may change meanwhile.
func poll(w *ecs.World, e *ecs.Entity, slot *components.Slot, status *components.Status) {
	a := slot.Ability
	if w.Now() < slot.ReadyAt || !e.Alive() || w.Spent() {
		return
	}
	switch {
	case a.Trigger.Timed() && !commanded(e, a):
		try(w, e, slot, status, &components.Cue{Trigger: a.Trigger})
	case a.Trigger == content.OnLowHealth && !a.Overhears() && !slot.Spent() && hurtEnough(e, a):
		try(w, e, slot, status, &components.Cue{Trigger: a.Trigger, Actor: e.ID()})
	default:
		return
	}
	settle(w)
}

// commanded reports whether an owner's ability waits for the player to cast it.
func commanded(owner *ecs.Entity, a *content.Ability) bool {
	return a.Trigger == content.Active && (owner.Has(components.HasCareer) || a.Manual && owner.Side() == components.Player)
}

func hurtEnough(e *ecs.Entity, a *content.Ability) bool {
	health := e.Health()
	return a.Below == maps.One || health != nil && health.Now <= health.Max.Mul(a.Below)
}

// prepare makes an ability the act that is under way. status is the one that it belongs to, or nil.
func prepare(w *ecs.World, owner *ecs.Entity, slot *components.Slot, status *components.Status, cue *components.Cue) *act {
	a := &scratchOf(w).act
	// Filling it in place is quicker than copying a literal, and this runs millions of times a game.
	*a = act{}
	a.w, a.self, a.hit, a.wave, a.ability, a.centre = w, owner, cue.Hit, w.Ledger().Wave, slot.Ability, owner.At()
	if a.actor, a.other = w.Find(cue.Actor), w.Find(cue.Other); cue.Trigger.OfWave() {
		a.wave = cue.Wave
	}
	if status != nil {
		a.by, a.status, a.stacks = status.By, status.Def, status.Count()
		giver, _ := status.By.Attacker()
		a.source = w.Find(giver)
	} else {
		owner.CopySource(&a.by)
		a.item, a.healer = w.Get(slot.Item), owner.Def().Healer()
	}
	return a
}

// try uses an ability for a cue, if all its conditions hold. The commonest failures need no act, unless a trace wants the reason.
func try(w *ecs.World, owner *ecs.Entity, slot *components.Slot, status *components.Status, cue *components.Cue) {
	switch {
	case w.Now() >= slot.ReadyAt && suits(slot.Ability, &cue.Hit) && !outOfReach(w, owner, slot.Ability):
		attempt(w, owner, slot, status, cue)
	case scratchOf(w).tracer != nil:
		w.Aside(func() { attempt(w, owner, slot, status, cue) })
	}
}

func attempt(w *ecs.World, owner *ecs.Entity, slot *components.Slot, status *components.Status, cue *components.Cue) {
	a := prepare(w, owner, slot, status, cue)
	if !a.concerns(cue) {
		return
	}
	why := a.hindrance(slot, cue)
	if why == "" {
		why = a.takeAim(&w.Ledger().CombatDice)
	}
	if why != "" {
		a.trace(why, nil)
		return
	}
	a.use(slot, cue)
}

// concerns reports whether the cue is one that the ability waits for at all.
func (a *act) concerns(cue *components.Cue) bool {
	last := cue.Trigger == content.OnDeath || cue.Trigger == content.OnLeak || cue.Trigger == content.OnSell
	switch ability := a.ability; {
	case ability.Implied():
		return true // An item's effects are part of an attack, which may outlive its attacker.
	case !a.self.Alive() && (!last || a.self != a.actor):
		return false
	case cue.Trigger == content.OnLowHealth && ability.Overhears():
		return cue.Low <= ability.Below && ability.Below < cue.High
	case cue.Trigger.OfWave() && a.self.Has(components.Wave.Tag()):
		return a.self.Def().ID == waveID(cue.Wave)
	}
	return true
}

// Why an ability does not fire. Those that a cast can meet are in words for the player.
const (
	whyOf        refusal = `"of" does not hold for the actor`
	whyEcho      refusal = "this is its own consequence for the same actor"
	whyUnarmed   refusal = "the trap is not armed"
	whySpent     refusal = "that ability has no uses left"
	whyCooling   refusal = "that ability is not ready"
	whyHealthy   refusal = "that ability needs its user to be hurt worse"
	whyBusy      refusal = "its user cannot act just now"
	whyPoor      refusal = "not enough gold"
	whyIf        refusal = "that ability's condition does not hold"
	whyUnwilling refusal = "its owner is not willing to attack"
	whyNobody    refusal = "there is nobody to use that on"
	whyOnly      refusal = `its target does not meet "only"`
	whyUseless   refusal = "none of its effects would take hold"
	whyTooFar    refusal = "that is out of reach"
	whyNotYet    refusal = `"every" lets this time go by`
)

// hindrance says why the ability cannot fire, whoever its targets would be, or nothing.
func (a *act) hindrance(slot *components.Slot, cue *components.Cue) refusal {
	w, owner, ability := a.w, a.self, a.ability
	if ability.Target.Single() {
		a.target = a.named()
	}
	switch overheardLow := cue.Trigger == content.OnLowHealth && ability.Overhears(); {
	case !a.holds(ability.Of):
		return whyOf
	case echoes(w, ability, cue):
		return whyEcho
	case a.status == nil && unarmed(owner):
		return whyUnarmed
	case slot.Spent():
		return whySpent
	case w.Now() < slot.ReadyAt:
		return whyCooling
	case !overheardLow && !hurtEnough(owner, ability):
		return whyHealthy
	case a.status == nil && owner.Alive() && (cue.Trigger.Timed() || ability.Windup > 0) && busy(owner):
		return whyBusy
	case w.Ledger().Gold < ability.Cost:
		return whyPoor
	case !a.holds(ability.If):
		return whyIf
	case a.status == nil && a.offensive() && !willing(owner):
		return whyUnwilling
	}
	return ""
}

// offensive reports whether the ability counts as an attack: one on foes, or on any who are not on its owner's side.
func (a *act) offensive() bool {
	switch side := allegiance(a.self); a.ability.Target {
	case content.TargetFoes:
		return true
	case content.TargetTowers, content.TargetTraps:
		return side != components.Player
	case content.TargetEnemies:
		// A dweller that harms nobody helps the player with its abilities.
		return side != components.Horde && (a.self.Side() != components.Wild || side != components.Player)
	case content.TargetOther, content.TargetActor, content.TargetHero:
		return a.target != nil && a.target.Side() != side && a.target.Side() != a.self.Side()
	default:
		return false
	}
}

// use spends an ability that has been aimed, and lands it or begins its windup.
func (a *act) use(slot *components.Slot, cue *components.Cue) {
	w, ability := a.w, a.ability
	if slot.Passed++; slot.Passed < ability.Every {
		if ability.Trigger.Timed() {
			slot.ReadyAt = w.Now() + ability.Cooldown.Ticks()
		}
		a.trace(whyNotYet, nil)
		return
	}
	if slot.Passed, slot.ReadyAt = 0, w.Now()+ability.Cooldown.Ticks(); slot.Limit() > 0 {
		slot.Fired++
	}
	w.Ledger().Gold -= ability.Cost
	// The dead, the leaked and the sold have no time to wind up.
	if ability.Windup == 0 || !a.self.Alive() {
		a.release(cue)
		return
	}
	windup := components.Windup{Key: slot.Key, Ability: ability, Item: slot.Item, LandsAt: w.Now() + ability.Windup.Ticks(), Centre: a.centre, Cue: *cue}
	if windup.Cue.Cause = 0; a.aimed != nil {
		windup.Target = a.aimed.ID()
	}
	a.self.Caster().Windup, a.self.Idle.Abilities = windup, 0
	a.traceWindup()
	event := w.Report(ecs.WoundUp, a.self)
	event.Ability, event.To = ability, a.centre
}

func finishWindup(w *ecs.World, e *ecs.Entity) {
	windup := *e.Windup()
	e.Caster().Windup = components.Windup{}
	a := prepare(w, e, &components.Slot{Ability: windup.Ability, Item: windup.Item}, nil, &windup.Cue)
	a.centre, a.aimed = windup.Centre, w.Get(windup.Target)
	if a.aimed != nil && !a.spreads() {
		a.centre = a.aimed.At()
	}
	a.release(&windup.Cue)
}

// breakWindup wastes an announced ability. A phase is only put off.
func breakWindup(e *ecs.Entity) {
	windup := e.Windup()
	if windup == nil {
		return
	}
	h := hearer{owner: e, ability: windup.Ability, item: windup.Item}
	if slot, _ := h.find(); slot != nil && windup.Ability.Trigger == content.OnLowHealth && slot.Fired > 0 {
		slot.Fired, slot.ReadyAt = slot.Fired-1, 0
	}
	*windup = components.Windup{}
}

// release lands an ability's effects: as written, each on all its targets before the next.
func (a *act) release(cue *components.Cue) {
	w, ability, targets := a.w, a.ability, a.touched()
	if cue.Trigger.HasActor() {
		becomeCause(w, ability, cue)
	}
	a.trace("", targets)
	a.tags = a.hitTags()
	if !ability.Implied() {
		event := w.Report(ecs.Used, a.self)
		if event.Ability, event.To, event.Status = ability, a.centre, a.status; len(targets) == 1 {
			event.Other = targets[0].ID()
		}
	}
	for i := range ability.Effects {
		switch effect := &ability.Effects[i]; {
		case effect.Self:
			a.affect(effect, a.self)
		case effect.Kind.Placed():
			a.affect(effect, a.subject(effect, targets))
		default:
			for _, target := range targets {
				a.affect(effect, target)
			}
		}
	}
	if ability.Trigger == content.Active {
		raise(w, content.OnCast, a.self, 0)
	}
	if a.item != nil {
		consume(w, a.self, a.item)
	}
}

// subject returns the `target` of an effect that comes once for each use: the first for whom its "if" holds, or nil if there are none.
func (a *act) subject(effect *content.Effect, targets []*ecs.Entity) *ecs.Entity {
	a.target = nil
	for _, a.target = range targets {
		if a.holds(effect.If) {
			break
		}
	}
	return a.target
}

// hitTags returns the tags of whatever the ability comes from.
func (a *act) hitTags() content.Tags {
	tags := a.self.Tags()
	if a.status != nil {
		tags = a.status.OwnTags()
	} else if a.item != nil {
		tags = a.w.Join(tags, a.item.Def().AllTags())
	}
	return a.w.Join(tags, a.ability.OwnTags())
}
