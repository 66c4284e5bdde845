package content

import (
	"crawler/content/formula"
	"crawler/maps"
)

// Census sums up a wave.
type Census struct {
	Wave    int `json:"wave"`
	Enemies int `json:"enemies"`
	Kinds   int `json:"kinds"`
	// HP is all that must be got through, bosses aside: health, the shields that come once, and what deaths leave behind.
	HP     maps.Fixed `json:"hp"`
	BossHP maps.Fixed `json:"boss_hp"`
}

// Census counts what a plan sends.
func (l *Library) Census(p *Plan, rules *Rules) Census {
	c, kinds := Census{Wave: p.Number}, map[ID]bool{}
	for _, g := range p.Groups {
		enemy, total := l.Enemies.Get(g.Enemy), &c.HP
		if enemy.Boss {
			total = &c.BossHP
		}
		t := toughness{library: l, wave: p.Number, scale: g.HPScale, power: p.Power}
		*total = total.Add(t.of(enemy, rules.SummonDepth).Scale(int64(g.Count), 1))
		c.Enemies += g.Count
		kinds[g.Enemy] = true
	}
	c.Kinds = len(kinds)
	return c
}

// toughness adds up the enemies of one group, whose scale and power their summons inherit.
type toughness struct {
	library      *Library
	wave         int
	scale, power maps.Fixed
	known        map[generation]maps.Fixed
}

type generation struct {
	enemy *Enemy
	left  int
}

// of counts an enemy that may still have some generations of summons.
func (t *toughness) of(enemy *Enemy, left int) maps.Fixed {
	health := enemy.HP.Mul(t.scale)
	if len(enemy.Abilities) == 0 {
		return health
	}
	total, known := t.known[generation{enemy, left}]
	if known {
		return total
	}
	total = health
	for _, a := range enemy.Abilities.All() {
		if a.If.Computed() || a.Overhears() {
			continue
		}
		for i := range a.Effects {
			if e := &a.Effects[i]; !e.If.Computed() {
				facts := plannedFacts{t.wave, health, t.power}
				total = total.Add(t.added(a, e, facts, left).Mul(max(0, min(maps.One, e.Chance.Eval(facts)))))
			}
		}
	}
	if t.known == nil {
		t.known = map[generation]maps.Fixed{}
	}
	t.known[generation{enemy, left}] = total
	return total
}

// added is what one effect adds, if it is sure to come a known number of times.
func (t *toughness) added(a *Ability, e *Effect, facts plannedFacts, left int) maps.Fixed {
	amount := max(0, e.Amount.Eval(facts))
	if !e.Amount.Computed() {
		amount = amount.Mul(t.power)
	}
	amount = amount.Add(facts.health.Mul(e.Fraction))
	switch own := e.Self || a.Target == TargetSelf || a.Target == TargetActor; {
	case e.Kind == EffectShield && own && (a.Trigger == OnSpawn || a.Trigger == OnLowHealth):
		return amount
	case e.Kind == EffectRevive && own:
		return min(amount, facts.health).Scale(int64(max(1, a.Uses)), 1)
	case e.Kind == EffectSummon && e.Enemy != "" && a.Trigger == OnDeath && left > 0:
		count := max(0, min(MaxSummons, e.Count.Eval(facts).Int()))
		return t.of(t.library.Enemies.Get(e.Enemy), left-1).Scale(int64(count), 1)
	}
	return 0
}

// plannedFacts is what is known before a wave is played: its number, and of an enemy its health and power.
type plannedFacts struct {
	wave          int
	health, power maps.Fixed
}

func (p plannedFacts) Answer(n *formula.Node, _ maps.Fixed) maps.Fixed {
	switch own := n.Op == formula.Number && n.Who != formula.Hero && n.Who != formula.Other; {
	case n.Op == formula.Game && n.Variable == formula.Wave, own && n.Property == formula.OwnWave:
		return maps.Whole(p.wave)
	case own && (n.Property == formula.HP || n.Property == formula.MaxHP):
		return p.health
	case own && n.Property == formula.Strength:
		return p.power
	}
	return 0
}
