package bot

import (
	"cmp"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// power is what a tower or trap does to a threat, as judged from its definition.
type power struct {
	ring int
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
	for i := range t.foes {
		p.add(&attack, t, i)
	}
	for _, ability := range def.Abilities() {
		p.addAbility(ability, t, attack.FightingStyle)
	}
	t.powers[def.Attack] = p
	return p
}

// attackOf describes a trap's ways of hitting as a tower's.
func attackOf(def *ecs.Def) content.Attack {
	attack := *def.Attack
	switch {
	case def.Trap == nil:
	case def.Trap.Lever:
		attack.Range, attack.Pulse = attack.Splash, true
	case attack.Range == 0:
		// It is sprung no faster than feet come.
		attack.GroundOnly, attack.Cooldown = true, max(attack.Cooldown, content.Seconds(70*percent))
	}
	return attack
}

func (p *power) add(attack *content.Attack, t *threat, kind int) {
	f := &t.foes[kind]
	if f.Flying && !attack.ReachesFlyers() {
		return
	}
	hits := victims(attack, f.density)
	p.rates[kind] = p.rates[kind].Add(harm(attack, f).Mul(hits).Div(period(attack)))
	p.hold = min(maps.One, p.hold+hindrance(attack, f, hits)/maps.Fixed(len(t.foes)))
}

func (p *power) addAbility(ability *content.Ability, t *threat, style content.FightingStyle) {
	switch ability.Target {
	case content.TargetTowers:
		p.aura, p.auraReach = p.aura.Add(boost(ability)), max(p.auraReach, ability.Radius)
	case content.TargetFoes:
		attack := asAttack(ability, style)
		p.ring = max(p.ring, ringOf(attack.Range))
		for i := range t.foes {
			p.add(&attack, t, i)
		}
	default:
	}
}

// asAttack describes an ability that touches foes as an attack.
func asAttack(ability *content.Ability, style content.FightingStyle) content.Attack {
	return content.Attack{
		FightingStyle: style, Range: cmp.Or(ability.Range, ability.Radius), Splash: ability.Radius, Targets: 1,
		Cooldown: max(ability.Cooldown, content.Seconds(maps.One)), Effects: ability.Effects,
	}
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
	if chain := attack.Chain; chain != nil {
		strength, next := maps.One, min(90*percent, density.Mul(chain.Range))
		for range chain.Jumps {
			strength = strength.Mul(chain.Keep).Mul(next)
			hits += strength
		}
	}
	return min(most, hits.Mul(min(inReach, maps.Whole(attack.Targets))))
}

// harm is what one hit takes from a foe, less what is wasted on killing it twice.
func harm(attack *content.Attack, f *foe) maps.Fixed {
	total := attack.Damage.Mul(getsThrough(attack.FightingStyle, f))
	for i := range attack.Effects {
		effect, amount := &attack.Effects[i], maps.Fixed(0)
		switch {
		case effect.Self:
		case effect.Kind == content.EffectDamage:
			amount = effect.Amount.Number()
		case effect.Kind == content.EffectBurn:
			// The longer a burn, the likelier that its victim dies first.
			const life = 12 * maps.One
			amount = effect.DamagePerSecond.Mul(lasting(effect, attack)).Scale(int64(life), int64(life+effect.Duration.Number()))
		}
		through := getsThrough(cmp.Or(effect.FightingStyle, attack.FightingStyle), f)
		total = total.Add(amount.Mul(through).Mul(effect.Chance.Number()))
	}
	return total.Scale(int64(f.health), int64(f.health.Add(total/2)))
}

// lasting is the seconds of an effect that each hit adds. A second hit on the same victim only renews it.
func lasting(effect *content.Effect, attack *content.Attack) maps.Fixed {
	duration, cooldown := effect.Duration.Number(), period(attack)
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
			strength = effect.Amount.Number().Mul(110 * percent)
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

// boost is the share that an ability adds to the damage of those whom it helps, over time.
func boost(ability *content.Ability) (share maps.Fixed) {
	for i := range ability.Effects {
		if effect := &ability.Effects[i]; effect.Kind == content.EffectStat && !effect.Self {
			uptime := min(maps.One, effect.Duration.Number().Div(max(1, maps.Fixed(ability.Cooldown))))
			share += statWorth(effect).Mul(uptime)
		}
	}
	return min(share, 4*maps.One)
}

// statWorth is the share that a stat change adds to a fighter's usefulness.
func statWorth(effect *content.Effect) maps.Fixed {
	weights := [...]maps.Fixed{
		content.StatDamage: 100, content.StatRate: 90, content.StatRange: 50, content.StatSpeed: 20, content.StatHP: 30,
		content.StatArmor: 55, content.StatResist: 20, content.StatLuck: 90, content.StatBounty: 40,
	}
	return min(effect.Amount.Number(), 10*maps.One).Mul(weights[effect.Stat] * percent)
}
