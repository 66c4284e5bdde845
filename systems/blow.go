package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// blow is one attack as it lands. It hits each victim at most once.
type blow struct {
	components.Blow
	w   *ecs.World
	s   *scratch
	def *ecs.Def
	// attacker is nil once it has gone.
	attacker *ecs.Entity
}

// newBlow begins a landing, in which nobody has been hit yet.
func newBlow(w *ecs.World, rolled components.Blow, def *ecs.Def) blow {
	s := scratchOf(w)
	s.newStamp(w)
	s.struck = s.struck[:0]
	return blow{rolled, w, s, def, w.Get(rolled.By.ID)}
}

// plainHit is what a fighter's attack deals with no luck.
func plainHit(e *ecs.Entity) components.Hit {
	return components.Hit{Damage: e.Stats().Damage, Tags: e.AttackTags(), Magic: e.Def().Attack.FightingStyle.Magic()}
}

func rollBlow(w *ecs.World, e *ecs.Entity) blow {
	rolled := components.Blow{By: e.Source(), Hit: plainHit(e), Against: components.Horde}
	if rolled.Critical = w.Ledger().CombatDice.Happens(e.Stats().Luck); rolled.Critical {
		rolled.Hit.Damage = rolled.Hit.Damage.Add(rolled.Hit.Damage)
	}
	return newBlow(w, rolled, e.Def())
}

// claim notes that the attack has its hit on an entity.
func (b *blow) claim(e *ecs.Entity) {
	if e.Mark != b.s.stamp {
		e.Mark, b.s.struck = b.s.stamp, append(b.s.struck, e.ID())
	}
}

// spreadsTo reports whether the blow can hit someone at whom it was not aimed.
func (b *blow) spreadsTo(e *ecs.Entity) bool {
	return e.Mark != b.s.stamp && exposed(b.By.Side, b.By.Building, e) && reaches(b.w, b.def, b.attacker, e)
}

// land delivers the blow to its target, if there still is one, to those in its splash, and along its chain.
func (b *blow) land(target *ecs.Entity, at maps.Point) {
	b.burst(target, at)
	if b.def.Attack.Chain != nil {
		b.chain(at)
	}
}

func (b *blow) burst(target *ecs.Entity, at maps.Point) {
	splash := b.def.Attack.Splash
	// A shot that outlives its shooter, or the form that fired it, has only what its definition gives.
	if b.attacker != nil && b.attacker.Def() == b.def {
		splash = b.attacker.Stats().Splash
	}
	b.w.Emit(ecs.Event{Kind: ecs.Landed, Who: b.By.ID, Def: b.def, At: at, Amount: splash})
	if target != nil {
		b.deliver(target)
	}
	if splash > 0 {
		b.sweep(at, splash, b.spreadsTo)
	}
}

// sweep hits all near a point that pass a test. It finds them first, since an effect may move one.
func (b *blow) sweep(at maps.Point, radius maps.Fixed, hits func(*ecs.Entity) bool) {
	b.s.targets = b.w.Search(b.s.targets[:0], ecs.Marchers|ecs.Guards, at, radius)
	if b.w.Crowded() {
		b.w.Fetch(b.s.targets)
	}
	found := b.s.targets[:0]
	for _, other := range b.s.targets {
		if hits(other) {
			found = append(found, other)
		}
	}
	for _, other := range found {
		b.deliver(other)
	}
}

// pulse hits every foe in range.
func (b *blow) pulse(e, first *ecs.Entity) {
	b.w.Report(ecs.Landed, e).Amount = e.Stats().Range
	b.sweep(e.At(), e.Stats().Range, func(other *ecs.Entity) bool {
		return other == first || wants(e, other) && !tooNear(e, other) && reaches(b.w, b.def, e, other)
	})
}

// chain jumps on from where the blow landed, among its first target's side.
func (b *blow) chain(from maps.Point) {
	chain, full := b.def.Attack.Chain, b.Hit.Damage
	for range chain.Jumps {
		var next *ecs.Entity
		for other := range b.w.Around(anyone, from, chain.Range) {
			if other.Side() == b.Against && (next == nil || nearer(from, other, next)) &&
				b.spreadsTo(other) && !hiddenFrom(b.w, other, b.attacker) {
				next = other
			}
		}
		if next == nil {
			break
		}
		b.w.Emit(ecs.Event{Kind: ecs.Chained, Who: b.By.ID, Def: b.def, At: from, Other: next.ID(), To: next.At()})
		b.Hit.Damage, from = b.Hit.Damage.Mul(chain.Keep), next.At()
		b.deliver(next)
	}
	b.Hit.Damage = full
}

func (b *blow) deliver(target *ecs.Entity) {
	if b.claim(target); !target.Alive() {
		return
	}
	w, lost := b.w, maps.Fixed(0)
	w.Spend(hitEffort)
	if event := hurt(w, &b.By, target, &b.Hit, ecs.Hit); event != nil {
		event.Critical, lost = b.Critical, event.Amount
	}
	if effects := b.def.Attack.Effects; len(effects) > 0 {
		a := b.act(target)
		a.hit = b.Hit
		a.hit.Damage = lost
		a.affectAll(effects, target, false)
	}
	if audible(w, content.OnHit, b.attacker) {
		tell(w, content.OnHit, b.By.ID, target.ID(), &b.Hit, lost)
	}
}

// finish applies the effects that an attack turns on its own source, and tells of the attack. first may be nil.
func (b *blow) finish(e, first *ecs.Entity) {
	if effects := b.def.Attack.Effects; len(effects) > 0 {
		b.act(first).affectAll(effects, e, true)
	}
	var other components.ID
	if first != nil {
		other = first.ID()
	}
	raise(b.w, content.OnAttack, e, other)
}

// act makes the blow the act that is under way.
func (b *blow) act(other *ecs.Entity) *act {
	a := &b.s.act
	*a = act{
		scope: scope{w: b.w, self: b.attacker, actor: b.attacker, other: other, wave: b.w.Ledger().Wave},
		by:    b.By, tags: b.Hit.Tags, healer: b.def.Healer(), aimed: other,
	}
	if other != nil {
		a.centre = other.At()
	} else if b.attacker != nil {
		a.centre = b.attacker.At()
	}
	return a
}
