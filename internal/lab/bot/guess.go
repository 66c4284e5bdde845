package bot

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/content/formula"
	"crawler/maps"
)

// moments is how many points of a fight are imagined, from a foe's last fifth of health to its first.
const moments = 5

// guess imagines a fighter and a foe, so that formulas, conditions and statuses can be valued as plain effects.
type guess struct {
	library *content.Library
	// own is the fighter's attack, and tags are those of its hits.
	own  *content.Attack
	tags content.Tags
	foe  *foe
	// builtIn is set for a trap that the map has placed.
	builtIn bool
	// built is set for a tower or trap, whose statuses are valued with the partners that stand beside it.
	built bool
	// source is the attack of whoever gave the status in question, if that is another.
	source *content.Attack

	moment int
	stacks maps.Fixed
}

// Answer knows the two definitions. What only play decides is given an everyday value.
func (g *guess) Answer(n *formula.Node, _ maps.Fixed) maps.Fixed {
	switch n.Op {
	case formula.Game:
		return [...]maps.Fixed{
			formula.Gold: 100 * maps.One, formula.Lives: 10 * maps.One, formula.Wave: maps.Whole(g.foe.wave),
			formula.WavesRunning: maps.One, formula.OwnStacks: g.stacks, formula.HitDamage: g.own.Damage,
		}[n.Variable]
	case formula.Number:
		return g.number(n)
	case formula.HitHas:
		return formula.TruthOf(g.tags.Has(n.Name))
	case formula.Has:
		if n.Name == content.TagBuiltIn {
			return formula.TruthOf(g.builtIn)
		}
		if named := g.library.Enemies.Get(content.ID(n.Name.String())); named != nil && !named.Untagged || n.Name == content.TagBoss || n.Name == content.TagFlying || g.foe.is(n.Name) {
			return formula.TruthOf(g.foe.is(n.Name))
		}
		return formula.TruthOf(g.moment%2 == 1)
	case formula.Same:
		return formula.TruthOf(g.moment%2 == 1)
	default:
		return maps.Whole(g.moment) // a count or a distance
	}
}

func (f *foe) is(tag content.Tag) bool {
	return f.OwnTags().Has(tag) || tag == content.TagEnemy || tag == content.TagBoss && f.Boss || tag == content.TagFlying && f.Flying
}

func (g *guess) number(n *formula.Node) maps.Fixed {
	share := maps.One * maps.Fixed(2*g.moment+1) / (2 * moments)
	switch n.Property {
	case formula.HP:
		return g.foe.health.Mul(share)
	case formula.MaxHP:
		return g.foe.health
	case formula.HPShare:
		return share
	case formula.Armor:
		return g.foe.Armor
	case formula.Resist:
		return g.foe.Resist
	case formula.Speed:
		return g.foe.pace
	case formula.Bounty:
		return maps.Whole(g.foe.Bounty)
	case formula.Damage:
		if n.Who == formula.Source && g.source != nil {
			return g.source.Damage
		}
		return g.own.Damage
	case formula.Streak:
		// It keeps to one foe until that has died or passed.
		seconds := min(4*maps.One, g.foe.health.Div(max(maps.One, 8*g.own.Damage.Div(period(g.own)))))
		return maps.One + seconds.Div(period(g.own)).Mul(share)
	case formula.Range:
		return g.own.Range
	case formula.Strength, formula.Level:
		return maps.One
	case formula.Shield, formula.Luck:
		return 0
	default:
		return maps.Whole(g.moment)
	}
}

// when yields the moments at which some conditions all hold.
func (g *guess) when(conditions ...content.Formula) func(func() bool) {
	return func(yield func() bool) {
		for g.moment = range moments {
			if !slices.ContainsFunc(conditions, func(f content.Formula) bool { return f.Computed() && f.Eval(g) == 0 }) && !yield() {
				return
			}
		}
	}
}

// odds is the share of the time for which a condition holds.
func (g *guess) odds(condition content.Formula) (share maps.Fixed) {
	for range g.when(condition) {
		share += maps.One / moments
	}
	return share
}

// settle returns an effect with its formulas at their means, and with its conditions as a part of its chance.
func (g *guess) settle(e content.Effect, conditions ...content.Formula) content.Effect {
	fields := [...]*content.Formula{&e.Amount, &e.Duration, &e.Stacks, &e.Count, &e.Chance}
	var sums [len(fields)]maps.Fixed
	var held int64
	for range g.when(append(conditions, e.If)...) {
		held++
		for i, f := range fields {
			sums[i] = sums[i].Add(max(-1e9*maps.One, min(f.Eval(g), 1e9*maps.One)))
		}
	}
	for i, f := range fields {
		*f = content.Plain(sums[i].Scale(1, max(held, 1)))
	}
	e.Chance = content.Plain(max(0, min(e.Chance.Number(), maps.One)).Scale(held, moments))
	return e
}

// often returns some plain effects as they are when only a share of the uses bring them.
func often(effects []content.Effect, share maps.Fixed) []content.Effect {
	for i := range effects {
		effects[i].Chance = content.Plain(effects[i].Chance.Number().Mul(share))
	}
	return effects
}

// plain rewrites effects that land once in a period as ones with plain numbers, and with no statuses.
func (g *guess) plain(effects []content.Effect, period maps.Fixed, conditions ...content.Formula) (all []content.Effect) {
	for i := range effects {
		switch e := g.settle(effects[i], conditions...); {
		case !e.Self && g.foe.Stops(&e):
		case e.Kind == content.EffectStatus:
			// What a status gives in turn is left out, since statuses may give each other.
			if g.stacks == 0 {
				all = append(all, often(g.unpack(&e, period), e.Chance.Number())...)
			}
		default:
			all = append(all, e)
		}
	}
	return all
}

// unpack returns what a status does, as stat changes, burns and blows.
func (g *guess) unpack(given *content.Effect, period maps.Fixed) (all []content.Effect) {
	// A foe is in reach for about so long, whatever the status's own time.
	const stay = 6 * maps.One
	status := given.StatusDef()
	seconds := min(2*stay, cmp.Or(given.Duration.Number(), maps.Fixed(status.Duration), 2*stay))
	piled := given.Stacks.Number().Mul(max(maps.One, min(seconds, stay).Div(period)/2))
	g.stacks = max(maps.One, min(piled, maps.Whole(status.MaxStacks)))
	defer func() { g.stacks = 0 }()

	change := func(stat content.Stat, amount maps.Fixed) {
		if amount = max(-maps.One, amount.Mul(g.stacks)); amount != 0 {
			all = append(all, content.Effect{Kind: content.EffectStat, Stat: stat, Amount: content.Plain(amount), Duration: content.Plain(seconds), Chance: content.Plain(maps.One)})
		}
	}
	for stat, amount := range status.Changes() {
		change(content.Stat(stat), amount)
	}
	// To take more damage is as good as to be slower, and few hits carry any one tag.
	for _, take := range status.AllTakes() {
		if take.Tag == content.TagAll {
			change(content.StatSpeed, maps.One-take.Factor)
		} else if !g.built {
			change(content.StatSpeed, (maps.One-take.Factor)/10)
		}
	}
	for _, a := range status.AllAbilities() {
		if a.Trigger == content.OnHurt && a.If.Computed() {
			continue // a reaction, which is valued with the partner that sets it off
		}
		effects := g.plain(a.Effects, period, a.If, a.Only)
		for i := range effects {
			switch e := &effects[i]; {
			case e.Kind == content.EffectDamage && a.Trigger.Timed():
				e.Kind, e.DamagePerSecond, e.Duration = content.EffectBurn, e.Amount.Number().Div(maps.Fixed(a.Cooldown)), content.Plain(seconds)
				if status.MaxStacks == 1 {
					e.DamagePerSecond /= 4 // another tower has often given it already
				}
			case a.Trigger == content.Always:
				e.Duration = content.Plain(seconds)
			default:
				often(effects[i:i+1], 30*percent)
			}
		}
		all = append(all, effects...)
	}
	for i := range all {
		all[i].Self = given.Self
	}
	return all
}

// rides reports whether an ability's effects simply land with each hit of its owner's attack.
func rides(a *content.Ability) bool {
	return (a.Trigger == content.OnHit || a.Trigger == content.OnAttack) && a.Target == content.TargetOther && !a.Overhears()
}

func againstFoes(a *content.Ability) bool {
	return a.Target == content.TargetFoes || a.Target == content.TargetEnemies
}

// pace is the seconds between the uses of an ability that is used as often as it can be.
func (g *guess) pace(a *content.Ability) maps.Fixed {
	least := maps.One
	if a.Trigger == content.OnHit || rides(a) {
		least = period(g.own)
	}
	return max(maps.Fixed(a.Cooldown), least.Scale(int64(max(a.Every, 1)), 1))
}

// effectsOf returns an ability's effects as plain ones. Those that it holds last from one use to the next.
func (g *guess) effectsOf(a *content.Ability) []content.Effect {
	effects := g.plain(a.Effects, g.pace(a), a.If, a.Only)
	for i := 0; a.Trigger == content.Always && i < len(effects); i++ {
		effects[i].Duration = content.Plain(g.pace(a))
	}
	return effects
}

// riders returns what some abilities add to each hit.
func (g *guess) riders(abilities []*content.Ability) (effects []content.Effect) {
	for _, a := range abilities {
		if rides(a) {
			effects = append(effects, often(g.effectsOf(a), period(g.own).Div(g.pace(a)))...)
		}
	}
	return effects
}

// asAttack describes an ability that touches foes as an attack.
func (g *guess) asAttack(a *content.Ability) content.Attack {
	attack := content.Attack{
		FightingStyle: g.own.FightingStyle, Range: cmp.Or(a.Range, a.Radius, g.own.Range), Splash: a.Radius, Targets: 1,
		Cooldown: content.Seconds(g.pace(a)), Effects: g.effectsOf(a),
	}
	if a.Around == content.AroundOther {
		attack.Range = g.own.Range
	}
	if a.MaxTargets > 0 {
		attack.Splash, attack.Targets = 0, a.MaxTargets
	}
	return attack
}

// susceptibility is what the foe's `takes` makes of the fighter's hits.
func (g *guess) susceptibility() maps.Fixed {
	factor, style := maps.One, content.TagPhysical
	if g.own.FightingStyle.Magic() {
		style = content.TagMagic
	}
	for _, takes := range [...][]content.Take{g.foe.AllTakes(), g.foe.ground} {
		for _, take := range takes {
			if take.Tag == content.TagAll || take.Tag == style || g.tags.Has(take.Tag) {
				factor = factor.Mul(take.Factor)
			}
		}
	}
	return factor
}

// boost is the share that an ability adds to the damage of those whom it helps, over time.
func (g *guess) boost(a *content.Ability) (share maps.Fixed) {
	between := max(1, maps.Fixed(a.Cooldown))
	for _, effect := range g.effectsOf(a) {
		if effect.Kind == content.EffectStat && !effect.Self {
			uptime := min(maps.One, effect.Duration.Number().Div(between))
			share += statWorth(&effect).Mul(uptime).Mul(effect.Chance.Number())
		}
	}
	return max(-90*percent, min(share, 12*maps.One))
}

// zeal is the share that some abilities add to their own owner's fire.
func (g *guess) zeal(abilities []*content.Ability) (share maps.Fixed) {
	for _, a := range abilities {
		if a.Target == content.TargetSelf && (a.Trigger == content.Always || a.Trigger == content.OnHit || has(a, content.EffectStatus)) {
			share += g.boost(a)
		}
	}
	return max(-90*percent, share)
}
