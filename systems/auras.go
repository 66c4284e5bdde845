package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// auraPeriod is the ticks from one look at the ALWAYS abilities to the next: 0.2 seconds.
const auraPeriod = content.TicksPerSecond / 5

var bearers = ecs.Query{With: components.HasStatuses}

// grant is one effect that an ALWAYS ability holds on one target.
type grant struct {
	effect *content.Effect
	// amount is a STAT's change, or a STATUS's stacks.
	amount maps.Fixed
	by     components.Source
	// next is the Mark that its target had before: the grants of one target are linked, by negative numbers from -1.
	next int32
}

func followAuras(w *ecs.World) {
	if w.Now()%auraPeriod == 0 {
		holdAuras(w)
	}
}

// holdAuras works out all that ALWAYS abilities hold, and only then changes anything, so that their order does not matter.
// The Steady ones can wait for their owner's turn, and are passed by for as long as nothing could have changed them.
func holdAuras(w *ecs.World) {
	l, s := w.Ledger(), scratchOf(w)
	if !l.Auras && len(w.Listeners(content.Always))+len(w.SteadyOwners()) == 0 {
		return
	}
	// They cost the same whether or not they are passed by, or a restored game could go differently.
	for _, owner := range w.SteadyOwners() {
		w.Spend(3 * hitEffort * owner.SteadyParts())
	}
	afforded := !w.Spent()
	s.grants, l.Auras = s.grants[:0], false
	for _, owner := range w.Listeners(content.Always) {
		radiate(w, owner, false)
	}
	for _, e := range w.Each(bearers) {
		if e.Mark < 0 || e.Sustained() || e.Hears(content.Always) {
			renew(w, s, e, afforded)
			l.Auras = l.Auras || e.Sustained()
		}
	}
}

// renew brings what auras hold on an entity up to date, once all but its Steady ones have made their grants.
func renew(w *ecs.World, s *scratch, e *ecs.Entity, afforded bool) {
	// moment is all that a Steady aura depends on and that can change without a Refresh, or 0 if it must be asked anyway.
	var moment uint32
	if e.Mark >= 0 && afforded && e.Alive() && s.tracer == nil {
		if moment = 1 + 2*uint32(w.Ledger().Wave); unarmed(e) {
			moment++
		}
		if e.Settled == moment {
			return
		}
	}
	if afforded && e.SteadyParts() > 0 {
		w.Aside(func() {
			w.Ration(ecs.Unrationed)
			radiate(w, e, true)
		})
	}
	e.Settled = moment
	sustain(w, s.grants, e)
}

// radiate makes the grants of an owner's auras: those that are Steady, or the others.
func radiate(w *ecs.World, owner *ecs.Entity, steady bool) {
	radiateFrom(w, owner, owner.Slots(), nil, steady)
	for i, list := 0, owner.Statuses().List; i < len(list); i++ {
		if len(list[i].Slots) > 0 {
			radiateFrom(w, owner, list[i].Slots, &list[i], steady)
		}
	}
}

func radiateFrom(w *ecs.World, owner *ecs.Entity, slots []components.Slot, status *components.Status, steady bool) {
	cue := components.Cue{Trigger: content.Always}
	for i := range slots {
		ability := slots[i].Ability
		if ability.Trigger != content.Always || ability.Steady() != steady {
			continue
		}
		// The fallen hero keeps what holds on the hero alone, such as the luck of an item.
		if kept := owner.Alive() || owner.Has(components.HasCareer) && ability.Target == content.TargetSelf; !kept || w.Spent() {
			continue
		}
		a := prepare(w, owner, &slots[i], status, &cue)
		if a.lacksPieces() {
			continue
		}
		why := a.hindrance(&slots[i], &cue)
		if why == "" {
			why = a.search(nil)
		}
		if why != "" {
			a.trace(why, nil)
			continue
		}
		targets := a.touched()
		a.trace("", targets)
		for j := range ability.Effects {
			if effect := &ability.Effects[j]; effect.Self {
				a.grant(effect, owner)
			} else {
				for _, target := range targets {
					a.grant(effect, target)
				}
			}
		}
	}
}

// grant notes an effect for a target. Of the same effect from two owners, the strongest counts.
func (a *act) grant(effect *content.Effect, target *ecs.Entity) {
	if a.w.Spend(hitEffort); a.w.Spent() {
		return
	}
	if why := a.obstacle(effect, target); why != "" {
		a.traceEffect(why, effect, target)
		return
	}
	s, amount := scratchOf(a.w), a.value(effect.Amount)
	if effect.Kind == content.EffectStatus {
		amount = maps.Whole(a.whole(effect.Stacks, content.MaxStacks))
	}
	if amount == 0 {
		return
	}
	for n := target.Mark; n < 0; n = s.grants[-n-1].next {
		if a.w.Spend(1); s.grants[-n-1].effect == effect {
			if old := &s.grants[-n-1]; max(amount, -amount) > max(old.amount, -old.amount) {
				old.amount, old.by = amount, a.by
			}
			return
		}
	}
	s.grants = append(s.grants, grant{effect, amount, a.by, target.Mark})
	target.Mark = -int32(len(s.grants))
}

// sustain makes what auras hold on an entity match its grants.
func sustain(w *ecs.World, grants []grant, e *ecs.Entity) {
	var changes content.StatChanges
	head, statuses, changed := e.Mark, e.Statuses(), false
	e.Mark = 0
	held := func(def *content.Status) (stacks int) {
		for n := head; n < 0; n = grants[-n-1].next {
			if g := &grants[-n-1]; g.effect.StatusDef() == def {
				stacks += g.amount.Int()
			}
		}
		return min(stacks, content.MaxStacks)
	}
	for n := head; n < 0; n = grants[-n-1].next {
		g := &grants[-n-1]
		def := g.effect.StatusDef()
		if def == nil {
			changes[g.effect.Stat] = changes[g.effect.Stat].Add(g.amount)
			continue
		}
		status := statuses.Of(def)
		if status == nil {
			status = newStatus(w, e, def)
		}
		if status.Stacks == 0 {
			status.By = g.by
		}
		if before := status.Count(); held(def) > status.Held {
			status.Held, changed = held(def), true
			noteGain(w, e, status, before, &g.by)
		}
	}
	for i := range statuses.List {
		switch s := &statuses.List[i]; {
		case s.Held > 0 && s.Def != nil:
			changed, s.Held = changed || s.Held != held(s.Def), held(s.Def)
		case s.Held > 0:
			changed, s.Amount, changes[s.Stat] = changed || s.Amount != changes[s.Stat], changes[s.Stat], 0
		}
	}
	for stat, amount := range changes {
		if amount != 0 {
			s := addStatus(w, e)
			s.Kind, s.Stat, s.Amount, s.Held, s.Until, changed = content.EffectStat, content.Stat(stat), amount, 1, components.Forever, true
		}
	}
	if changed {
		w.DropStatuses(e, func(s *components.Status) bool { return s.Count() == 0 || s.Def == nil && s.Held > 0 && s.Amount == 0 })
		w.Refresh(e)
	}
}
