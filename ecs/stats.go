package ecs

import (
	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// Bounds on stat changes, so that no pile of effects stops or floods the game.
const (
	minFactor   = maps.One / 10
	maxFactor   = 100 * maps.One
	minCooldown = content.Seconds(maps.One / 100)
)

func factor(change maps.Fixed) maps.Fixed { return max(minFactor, min(maxFactor, maps.One+change)) }

// Refresh is for the rules. After a change to a fighter's statuses, abilities, level or items,
// it derives all that follows from them: its Stats, its full health, its defences and what it listens for.
func (w *World) Refresh(e *Entity) {
	weapon := w.deriveTraits(e)
	stats, attack := e.Stats(), e.def.Attack
	if stats == nil {
		return
	}
	*stats = components.Stats{}
	changes, slow := readStatuses(e)
	damage, power, growth := attack.Damage.Add(weapon), e.Fighter().Power, maps.One
	if career := e.Career(); career != nil {
		power = power.Mul(maps.One + w.rules.Hero.DamagePerLevel*maps.Fixed(career.Level-1))
		growth += w.rules.Hero.HPPerLevel * maps.Fixed(career.Level-1)
	}
	stats.Power = power.Mul(factor(changes[content.StatDamage]))
	stats.Damage = damage.Mul(stats.Power)
	stats.Range = attack.Range.Mul(factor(changes[content.StatRange]))
	stats.Cooldown = max(minCooldown, content.Seconds(maps.Fixed(attack.Cooldown).Div(factor(changes[content.StatRate]))))
	stats.Bounty = factor(changes[content.StatBounty]) - maps.One
	stats.Splash = max(0, min(2*maps.MaxSide*maps.One, attack.Splash.Add(changes[content.StatSplash])))
	stats.Targets = max(1, attack.Targets+changes[content.StatTargets].Floor().Int())

	base := e.def.physique()
	if e.Enraged() {
		changes[content.StatSpeed] = max(0, changes[content.StatSpeed])
	}
	stats.Speed = base.speed.Mul(factor(changes[content.StatSpeed])).Mul(maps.One - slow)
	e.stride, e.reach = int32(stats.Speed/content.TicksPerSecond), int32(min(stats.Range, 2*maps.MaxSide*maps.One))
	if e.Has(components.HasRoute) {
		w.longestReach = max(w.longestReach, e.reach)
	}
	stats.Armor = w.protection(base.armor, changes[content.StatArmor])
	stats.Resist = w.protection(base.resist, changes[content.StatResist])
	stats.Luck = max(0, min(content.Certain, base.luck+content.Luck(changes[content.StatLuck])))
	if health := e.Health(); health != nil {
		resize(health, max(1, base.hp.Mul(health.Scale).Mul(growth).Mul(factor(changes[content.StatHP]))))
		e.down = health.Now == 0
	}
}

// physique is the numbers of a character. A tower has only hit points, and a trap none.
type physique struct {
	hp, speed, armor, resist maps.Fixed
	luck                     content.Luck
}

func (d *Def) physique() physique {
	switch c := d.Character; {
	case c != nil:
		return physique{c.HP, c.Speed, c.Armor, c.Resist, c.Luck}
	case d.Tower != nil:
		return physique{hp: d.Tower.HP}
	default:
		return physique{}
	}
}

func (w *World) protection(base, change maps.Fixed) maps.Fixed {
	return max(0, min(base+change, max(base, w.rules.MaxProtection)))
}

// resize keeps the share of health, so that putting an item on and off gains nothing.
func resize(health *components.Health, full maps.Fixed) {
	switch {
	case health.Max == 0:
		health.Now = full
	case health.Max != full && health.Now > 0:
		health.Now = max(1, health.Now.Scale(int64(full), int64(health.Max)))
	}
	health.Max = full
}

// readStatuses finds the strongest slow, and the stat changes. Those of statuses with a definition, of auras
// and of lasting STATs add up, and of the passing STATs the strongest rise and the strongest fall count.
func readStatuses(e *Entity) (changes content.StatChanges, slow maps.Fixed) {
	var rises, falls content.StatChanges
	for i := range e.statuses.List {
		switch s := &e.statuses.List[i]; {
		case s.Def != nil:
			for stat, change := range s.Def.Changes() {
				changes[stat] = changes[stat].Add(change * maps.Fixed(s.Count()))
			}
		case s.Kind == content.EffectSlow:
			slow = max(slow, s.Amount)
		case s.Kind == content.EffectStun:
			e.Stats().Stunned = true
		case s.Kind == content.EffectTaunt:
			e.Stats().Taunter, _ = s.By.Attacker()
		case s.Kind == content.EffectStat && s.Until == components.Forever:
			changes[s.Stat] = changes[s.Stat].Add(s.Amount)
		case s.Kind == content.EffectStat:
			rises[s.Stat], falls[s.Stat] = max(rises[s.Stat], s.Amount), min(falls[s.Stat], s.Amount)
		}
	}
	for stat := range changes {
		changes[stat] = changes[stat].Add(rises[stat] + falls[stat])
	}
	return changes, min(slow, maps.One)
}
