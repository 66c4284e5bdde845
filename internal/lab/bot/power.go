package bot

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// power is what a tower or trap does to a threat, as judged from its definition.
type power struct {
	ring   int
	attack content.Attack
	// tags are those of its hits, and gifts the statuses that they leave.
	tags  content.Tags
	gifts []gift
	// combos holds what those add to the fire of the power with each index, or -1 until that is asked.
	combos []maps.Fixed
	index  int
	// sight is the distance within which it shows hidden foes. What is underfoot needs none.
	sight     maps.Fixed
	underfoot bool
	// rates is its damage a second against each foe, over all that it hits.
	rates []maps.Fixed
	// hold is the share that it adds to other fire on the road that it covers, by slowing or weakening.
	hold      maps.Fixed
	holdReach maps.Fixed
	// aura is the share that it adds to the towers within auraReach.
	aura, auraReach maps.Fixed
}

func (t *threat) powerOf(def *ecs.Def) *power {
	if known := t.powers[def.Attack]; known != nil {
		return known
	}
	attack := attackOf(def)
	p := &power{ring: ringOf(attack.Range), holdReach: max(attack.Range, 2*maps.One), rates: make([]maps.Fixed, len(t.foes))}
	p.attack, p.tags, p.underfoot = attack, def.AllTags(), def.Trap != nil && def.Trap.Range == 0
	for i := range t.foes {
		p.addFoe(&guess{library: t.library, built: true, own: &attack, tags: p.tags, foe: &t.foes[i]}, def.Abilities(), i)
		p.sight = max(p.sight, sightOf(def.Abilities(), &t.foes[i]))
	}
	g := &guess{library: t.library, own: &attack, foe: everydayFoe()}
	for _, a := range def.Abilities() {
		if a.Target == content.TargetTowers {
			p.aura, p.auraReach = p.aura.Add(g.boost(a)), max(p.auraReach, a.Radius)
		}
	}
	p.index, t.powers[def.Attack] = len(t.powers), p
	return p
}

// builtInEdge is how many times as strong a trap that the map has placed is as one from the kit.
func (t *threat) builtInEdge(def *ecs.Def) maps.Fixed {
	if len(t.foes) == 0 {
		return maps.One
	}
	g := guess{library: t.library, own: def.Attack, foe: &t.foes[0]}
	bought := maps.One + g.zeal(def.Abilities())
	g.builtIn = true
	return (maps.One + g.zeal(def.Abilities())).Div(bought)
}

const onceAWave = content.Seconds(40 * maps.One)

// spendsItself reports whether an effect leaves its owner unable to strike again, whatever its cooldown.
func spendsItself(e content.Effect) bool {
	return e.Self && (e.Kind == content.EffectTransform || e.Kind == content.EffectDismiss)
}

// attackOf describes a trap's ways of hitting as a tower's.
func attackOf(def *ecs.Def) content.Attack {
	attack := *def.Attack
	switch {
	case def.Trap == nil:
	case def.Trap.Lever:
		attack.Range, attack.Pulse = attack.Splash, true
		if slices.ContainsFunc(attack.Effects, spendsItself) {
			attack.Cooldown = max(attack.Cooldown, onceAWave)
		}
	case attack.Range == 0:
		// It is sprung no faster than feet come.
		attack.GroundOnly, attack.Cooldown = true, max(attack.Cooldown, content.Seconds(70*percent))
	}
	return attack
}

// addFoe counts the attack and the abilities against one kind of foe.
func (p *power) addFoe(g *guess, abilities []*content.Ability, kind int) {
	attack := *g.own
	attack.Effects = append(g.plain(attack.Effects, period(&attack)), g.riders(abilities)...)
	p.add(&attack, g.foe, kind, g.odds(attack.CanHit))
	weight := maps.One / maps.Fixed(len(p.rates))
	p.give(g, &attack, g.own.Effects, weight)
	for _, a := range abilities {
		p.addTroops(g, a, kind)
		if rides(a) {
			p.give(g, &attack, a.Effects, weight.Mul(g.odds(a.If)))
		}
		if againstFoes(a) && !onlyShows(a) {
			attack := g.asAttack(a)
			p.ring = max(p.ring, ringOf(attack.Range))
			p.add(&attack, g.foe, kind, maps.One)
			p.give(g, &attack, a.Effects, weight.Mul(g.odds(a.If)).Mul(g.odds(a.Only)))
		}
	}
	p.rates[kind] = p.rates[kind].Mul(maps.One + g.zeal(abilities)).Mul(g.susceptibility())
}

// add counts an attack that can be made for a share of the time.
func (p *power) add(attack *content.Attack, f *foe, kind int, share maps.Fixed) {
	if f.Flying && !attack.ReachesFlyers() {
		return
	}
	hits := victims(attack, f.density).Mul(share)
	p.rates[kind] = p.rates[kind].Add(harm(attack, f).Mul(hits).Div(period(attack)))
	p.hold = min(maps.One, p.hold+hindrance(attack, f, hits)/maps.Fixed(len(p.rates)))
}

func period(attack *content.Attack) maps.Fixed {
	return max(maps.Fixed(attack.Cooldown), maps.One/content.TicksPerSecond)
}

// victims is how many full hits one attack lands on a road with a density of enemies.
func victims(attack *content.Attack, density maps.Fixed) maps.Fixed {
	const most = 8 * maps.One
	inReach := min(most, maps.One+density.Mul(attack.Range).Mul(135*percent))
	if attack.Pulse {
		return inReach
	}
	hits := maps.One + density.Mul(attack.Splash).Mul(160*percent)
	// A shot seldom flies along the road.
	hits += min(maps.Whole(attack.Pierce), density.Mul(attack.Range)/3)
	if chain := attack.Chain; chain != nil {
		strength, next := maps.One, min(90*percent, density.Mul(chain.Range))
		for range chain.Jumps {
			strength = strength.Mul(chain.Keep).Mul(next)
			hits += strength
		}
	}
	return min(most, hits.Mul(min(inReach, maps.Whole(attack.Targets))))
}

// harm is what one hit takes from a foe, less what is wasted on killing it twice. The attack's effects must be plain.
func harm(attack *content.Attack, f *foe) maps.Fixed {
	total := attack.Damage.Mul(getsThrough(attack.FightingStyle, f))
	for i := range attack.Effects {
		effect, amount := &attack.Effects[i], maps.Fixed(0)
		switch {
		case effect.Self:
		case effect.Kind == content.EffectDamage:
			amount = max(0, effect.Amount.Number())
		case effect.Kind == content.EffectBurn:
			// The longer a burn, the likelier that its victim dies first.
			const life = 5 * maps.One
			amount = effect.DamagePerSecond.Mul(lasting(effect, attack)).Scale(int64(life), int64(life+max(0, effect.Duration.Number())))
		}
		through := getsThrough(cmp.Or(effect.FightingStyle, attack.FightingStyle), f)
		if effect.Pure {
			through = maps.One
		}
		total = total.Add(amount.Mul(through).Mul(effect.Chance.Number()))
	}
	return total.Scale(int64(f.health), int64(f.health.Add(total/2)))
}

// lasting is the seconds of an effect that each hit adds. A second hit on the same victim only renews it.
func lasting(effect *content.Effect, attack *content.Attack) maps.Fixed {
	duration, cooldown := max(0, effect.Duration.Number()), period(attack)
	return min(duration, cooldown+duration.Mul(min(cooldown, maps.One)).Mul(30*percent))
}

func getsThrough(style content.FightingStyle, f *foe) maps.Fixed {
	if style.Magic() {
		return maps.One - f.Resist
	}
	return maps.One - f.Armor
}

// hindrance is the share that an attack's slows, stuns, pushes and curses add to the fire around it.
func hindrance(attack *content.Attack, f *foe, hits maps.Fixed) (share maps.Fixed) {
	passing := maps.One + f.density.Mul(6*maps.One)
	for i := range attack.Effects {
		effect := &attack.Effects[i]
		strength, seconds := maps.Fixed(0), lasting(effect, attack)
		switch {
		case effect.Self:
		case effect.Kind == content.EffectSlow:
			strength = min(effect.Amount.Number(), maps.One).Mul(110 * percent)
		case effect.Kind == content.EffectStun, effect.Kind == content.EffectTaunt:
			strength = 60 * percent
		case effect.Kind == content.EffectPush:
			strength, seconds = 60*percent, effect.Distance.Div(f.pace)
		case effect.Kind == content.EffectStat:
			strength = weakness(effect, f)
		}
		touched := min(maps.One, hits.Mul(seconds).Div(period(attack)).Div(passing))
		share += strength.Mul(touched).Mul(effect.Chance.Number())
	}
	return share
}

// weakness is the share that a stat change on a foe adds to the defence. About half of all fire is magic.
func weakness(effect *content.Effect, f *foe) maps.Fixed {
	switch effect.Stat {
	case content.StatArmor:
		return min(-effect.Amount.Number(), f.Armor).Div(2*maps.One - f.Armor)
	case content.StatResist:
		return min(-effect.Amount.Number(), f.Resist).Div(2*maps.One - f.Resist)
	case content.StatSpeed:
		return -effect.Amount.Number()
	case content.StatBounty:
		return min(effect.Amount.Number(), maps.One) / 5
	default:
		return 0
	}
}

// statWorth is the share that a stat change adds to a fighter's usefulness.
func statWorth(effect *content.Effect) maps.Fixed {
	weights := content.StatChanges{
		content.StatDamage: 100, content.StatRate: 90, content.StatRange: 50, content.StatSpeed: 20, content.StatHP: 30,
		content.StatArmor: 55, content.StatResist: 20, content.StatLuck: 90, content.StatBounty: 40, content.StatTargets: 60, content.StatSplash: 40,
	}
	return min(effect.Amount.Number(), 10*maps.One).Mul(weights[effect.Stat] * percent)
}
