package content

import (
	"slices"

	"crawler/content/formula"
	"crawler/maps"
)

// prospects is what can come about in any game of a library. It errs towards "can", so what it rules out is certain.
type prospects struct {
	library *Library
	// bodies holds what each definition can be, or be borne by. A status that nothing gives has none.
	bodies  map[any]bodies
	pending []any
	// present leaves out the forms of tower that the library has none of.
	present bodies
	// timed holds the statuses that are ever given with a duration, and successors what an upgrade or a TRANSFORM leads to.
	timed, successors map[any]bool
	// respawning are those that can appear anew with their statuses, and revived those that another's ability can bring back.
	respawning, revived bodies
	// lent holds, for each skill, those that can get it from an item, a talent or a status.
	lent [skills]bodies
	// claimed reports whether a pack gives a tag itself, so that the body no longer decides it.
	claimed func(Tag) bool
	// spans and narrowed spare thousands of owners from each going through the formulas of an ability that they share.
	spans    map[question]formula.Span
	narrowed map[question]bodies
}

// question is a formula among some parties, and the one of them that it narrows down, if any.
type question struct {
	tree *formula.Node
	cast parties
	who  formula.Who
}

// skill is something that an owner must do for one of its abilities to work.
type skill uint8

const (
	casts skill = iota
	harms
	musters
	skills
)

func (s skill) in(effects []Effect) bool {
	return slices.ContainsFunc(effects, func(e Effect) bool {
		return s == musters && e.NPC != "" ||
			s == harms && (e.Kind == EffectDamage || e.Kind == EffectBurn || e.Kind == EffectStatus || e.Trap != "")
	})
}

func (s skill) among(abilities []*Ability) bool {
	return slices.ContainsFunc(abilities, func(a *Ability) bool { return s == casts && a.Trigger == Active || s.in(a.Effects) })
}

// newProspects lets no optional definition count as what revives, transforms or lends a skill to another.
func newProspects(l *Library, claimed func(Tag) bool, optional func(definition any) bool) *prospects {
	p := &prospects{library: l, bodies: map[any]bodies{}, timed: map[any]bool{}, successors: map[any]bool{}, respawning: heroBody, claimed: claimed,
		spans: map[question]formula.Span{}, narrowed: map[question]bodies{}}
	p.present = anyBody&^(breakableTower|plantedTower) | noBody
	wearers := heroBody
	for _, t := range l.Towers.All() {
		if p.present |= t.built(); t.Slots > 0 {
			wearers |= t.built()
		}
		for _, id := range t.Upgrades {
			next := l.Towers.Get(id)
			p.successors[next], p.respawning = true, p.respawning|builtTowers
			p.grow(next, next.built())
		}
	}
	for _, npc := range l.NPCs.All() {
		if npc.Joins != nil {
			p.successors[npc], p.successors[l.NPCs.Get(npc.Joins.As)], p.respawning = true, true, p.respawning|npcBody
		}
	}
	seed := func(optionals bool) {
		for _, s := range l.sections() {
			for _, d := range s.store.values() {
				if optional(d) == optionals {
					p.seed(d, bodiesIn(s.name), wearers)
				}
			}
		}
		p.spread()
	}
	seed(false)
	respawning, revived, lent := p.respawning, p.revived, p.lent
	seed(true)
	p.respawning, p.revived, p.lent = respawning, revived, lent
	// A script may offer any tower, and another pack may place any trap.
	for _, t := range l.Towers.All() {
		if p.bodies[t] == 0 {
			p.grow(t, t.built())
		}
	}
	for _, t := range l.Traps.All() {
		if p.bodies[t] == 0 {
			p.grow(t, trapBodies)
		}
	}
	p.spread()
	return p
}

func (t *Tower) built() bodies {
	if t.Breakable {
		return breakableTower
	}
	return solidTower
}

func (e *Enemy) body() bodies {
	if e.Flying {
		return flyerBody
	}
	return walkerBody
}

func (p *prospects) seed(definition any, body, wearers bodies) {
	switch d := definition.(type) {
	case *Tower, *Trap, *Status:
		return
	case *Enemy:
		body = d.body()
	case *Item:
		body = wearers
	case *Map:
		for _, placed := range d.Traps {
			p.grow(p.library.Traps.Get(placed.Trap), fixedTrap)
		}
		for _, id := range d.Kit {
			p.grow(p.library.Traps.Get(id), boughtTrap)
		}
	}
	p.grow(definition, body)
	if c, ok := definition.(interface{ character() *Character }); ok {
		for _, id := range c.character().Towers {
			if t := p.library.Towers.Get(id); body == heroBody {
				p.grow(t, t.built())
			} else {
				p.present |= plantedTower
				p.grow(t, plantedTower)
			}
		}
	}
}

func (p *prospects) grow(definition any, more bodies) {
	if old := p.bodies[definition]; more&^old != 0 {
		p.bodies[definition], p.pending = old|more, append(p.pending, definition)
	}
}

// spread follows statuses, patches and transformations to wherever they can get.
func (p *prospects) spread() {
	for ; len(p.pending) > 0; p.pending = p.pending[1:] {
		d := p.pending[0]
		self, effects, abilities := p.bodies[d], hitEffectsOf(d), abilitiesOf(d)
		for i := range effects {
			p.follow(&effects[i], p.inHit(d, &effects[i]), false)
		}
		if bonus := bonusOf(d); bonus != nil {
			p.grow(bonus.status, self)
		}
		for _, a := range abilities {
			cast := p.inAbility(d, a)
			for i := range a.Effects {
				e := &a.Effects[i]
				if p.follow(e, cast, a.Trigger == Always); e.Kind == EffectRevive && (a.Overhears() || borne(d)) {
					p.revived |= cast.actor
				}
			}
		}
		// The harm that a status does is its giver's, and not its bearer's.
		_, status := d.(*Status)
		for s := range skills {
			if borne(d) && (!status || s != harms) && (s.among(abilities) || s.in(effects)) {
				p.lent[s] |= self
			}
		}
	}
}

func (p *prospects) follow(e *Effect, cast parties, held bool) {
	switch {
	case e.Trap != "":
		p.grow(p.library.Traps.Get(e.Trap), patchTrap)
	case e.Kind == EffectStatus:
		p.grow(e.status, p.receivers(e, cast)&anyBody)
		if !held && (e.status.Duration > 0 || !e.Duration.IsZero()) {
			p.timed[e.status] = true
		}
	case e.Kind == EffectTransform:
		for d, from := range p.library.forms(e.Into) {
			if from &= p.receivers(e, cast); from == 0 {
				continue
			}
			p.successors[d], p.respawning = true, p.respawning|from
			if t, ok := d.(*Tower); ok && from&builtTowers != 0 {
				from = from&plantedTower | t.built()
			}
			p.grow(d, from&^enemyBodies)
		}
	}
}

// parties is who can stand for each name in a formula.
type parties struct{ self, actor, other, target bodies }

func (c parties) of(who formula.Who) bodies {
	const unknown = anyBody | noBody
	return [...]bodies{formula.Nobody: unknown, formula.Self: c.self, formula.Actor: c.actor, formula.Other: c.other,
		formula.Target: c.target, formula.Hero: heroBody, formula.Source: unknown}[who]
}

// with puts a body in the place of the actor or the target.
func (c parties) with(who formula.Who, body bodies) parties {
	if who == formula.Actor {
		c.actor = body
	} else {
		c.target = body
	}
	return c
}

// inHit returns the parties to an effect of an attack or an item.
func (p *prospects) inHit(definition any, e *Effect) parties {
	self := p.bodies[definition]
	c := parties{self, self, self.foes(), self.foes() & p.within(definition)}
	if borne(definition) && e.WhileWorn() {
		c.target = self
	}
	return c
}

// inAbility returns the parties to an owner's ability, of whom only those are left that can meet its conditions.
func (p *prospects) inAbility(definition any, a *Ability) parties {
	c := parties{self: p.bodies[definition], other: anyBody | noBody}
	if c.actor, _ = a.Trigger.actors(); a.Trigger.HasActor() && !a.Overhears() {
		c.self &= c.actor
		c.actor = c.self
	}
	c.actor = p.narrow(c, formula.Actor, a.Of)
	if a.Trigger == OnAttack || a.Trigger == OnHit {
		c.other = c.actor.foes()
	}
	c.target = [...]bodies{
		TargetSelf: c.self, TargetFoes: c.self.foes(), TargetAllies: c.self.allies(), TargetTowers: builtTowers, TargetOther: c.other,
		TargetActor: c.actor, TargetHero: heroBody, TargetEnemies: enemyBodies, TargetTraps: trapBodies, TargetGround: noBody,
	}[a.Target] & p.within(definition)
	c.target = p.narrow(c, formula.Target, a.Only)
	return c
}

// within returns all that the effects of a definition could touch.
func (p *prospects) within(definition any) bodies {
	if t, ok := definition.(*Trap); ok && t.InFloor() {
		return p.present &^ flyerBody
	}
	return p.present
}

func (p *prospects) receivers(e *Effect, c parties) bodies {
	if e.Self {
		c.target = c.self
	}
	return p.narrow(c, formula.Target, e.If)
}

// narrow returns those of one party for whom a condition can hold.
func (p *prospects) narrow(c parties, who formula.Who, condition Formula) bodies {
	all := c.of(who)
	if !condition.Computed() {
		return all
	}
	key := question{condition.Tree(), c, who}
	left, known := p.narrowed[key]
	if known {
		return left
	}
	for body := heroBody; body <= all; body <<= 1 {
		if all&body != 0 && p.span(c.with(who, body), condition).High > 0 {
			left |= body
		}
	}
	p.narrowed[key] = left
	return left
}

func (p *prospects) bounds(c parties, f Formula) formula.Span {
	if !f.Computed() {
		return formula.Exactly(f.Number())
	}
	key := question{tree: f.Tree(), cast: c}
	span, known := p.spans[key]
	if !known {
		span = p.span(c, f)
		p.spans[key] = span
	}
	return span
}

func (p *prospects) span(c parties, f Formula) formula.Span {
	return f.Tree().Bounds(func(n *formula.Node) formula.Span {
		asked, tagged := c.of(n.Who), bodiesTagged(n.Name)
		share := n.Property == formula.HPShare || n.Property == formula.Armor || n.Property == formula.Resist || n.Property == formula.Luck
		switch {
		case n.Op == formula.Has && tagged != 0 && asked != 0 && !p.claimed(n.Name):
			// The other party may be nobody, of whom every question is false.
			return formula.Span{Low: formula.TruthOf(asked&^tagged == 0 && n.Who != formula.Other), High: formula.TruthOf(asked&tagged != 0)}
		case share || n.Type() == formula.Logical:
			return formula.Span{High: maps.One}
		}
		return formula.Span{High: maps.MaxFixed}
	})
}
