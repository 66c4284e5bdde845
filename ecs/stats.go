package ecs

import (
	"crawler/components"
	"crawler/content"
	"crawler/internal/work"
	"crawler/maps"
)

// Bounds on stat changes, so that no pile of effects stops or floods the game.
const (
	leastFactor   = maps.One / 10
	mostFactor    = 100 * maps.One
	leastCooldown = content.Seconds(maps.One / 100)
)

type statChanges [content.StatBounty + 1]maps.Fixed

func (c *statChanges) factor(stat content.Stat) maps.Fixed {
	return max(leastFactor, min(mostFactor, maps.One+c[stat]))
}

// Refresh is for the rules. It derives a fighter's Stats and full health after a change to its conditions, level or items.
func (w *World) Refresh(e *Entity) {
	stats, attack := e.Stats(), e.def.Attack
	oldRange := stats.Range
	*stats = components.Stats{}
	changes, slow := readConditions(e)
	damage, power, growth := attack.Damage, e.Fighter().Power, maps.One
	if career := e.Career(); career != nil {
		damage = damage.Add(w.readWorn(&changes))
		power = power.Mul(maps.One + w.rules.Hero.DamagePerLevel*maps.Fixed(career.Level-1))
		growth += w.rules.Hero.HPPerLevel * maps.Fixed(career.Level-1)
	}
	stats.Power = power.Mul(changes.factor(content.StatDamage))
	stats.Damage = damage.Mul(stats.Power)
	stats.Range = attack.Range.Mul(changes.factor(content.StatRange))
	if stats.Range > oldRange {
		w.remind(e, work.Fighting)
	}
	stats.Cooldown = max(leastCooldown, content.Seconds(maps.Fixed(attack.Cooldown).Div(changes.factor(content.StatRate))))
	stats.Bounty = changes.factor(content.StatBounty) - maps.One

	base := e.def.physique()
	if e.Enraged() {
		changes[content.StatSpeed] = max(0, changes[content.StatSpeed])
	}
	stats.Speed = base.speed.Mul(changes.factor(content.StatSpeed)).Mul(maps.One - slow)
	e.stride, e.reach = int32(stats.Speed/content.TicksPerSecond), int32(min(stats.Range, 2*maps.MaxSide*maps.One))
	stats.Armor = w.protection(base.armor, changes[content.StatArmor])
	stats.Resist = w.protection(base.resist, changes[content.StatResist])
	stats.Luck = max(0, min(content.Certain, base.luck+content.Luck(changes[content.StatLuck])))
	if health := e.Health(); health != nil {
		resize(health, max(1, base.hp.Mul(health.Scale).Mul(growth).Mul(changes.factor(content.StatHP))))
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

// readConditions finds the strongest slow, and the stat changes: lasting ones add
// up, and of the passing ones the strongest rise and the strongest fall count.
func readConditions(e *Entity) (changes statChanges, slow maps.Fixed) {
	var rises, falls statChanges
	for i := range e.Status().Conditions {
		switch c := &e.Status().Conditions[i]; {
		case c.Kind == content.Slow:
			slow = max(slow, c.Amount)
		case c.Kind == content.Stun:
			e.Stats().Stunned = true
		case c.Kind == content.Taunt:
			e.Stats().Taunter = c.By.ID
		case c.Kind == content.Change && c.Until == components.Forever:
			changes[c.Stat] = changes[c.Stat].Add(c.Amount)
		case c.Kind == content.Change:
			rises[c.Stat], falls[c.Stat] = max(rises[c.Stat], c.Amount), min(falls[c.Stat], c.Amount)
		}
	}
	for stat := range changes {
		changes[stat] += rises[stat] + falls[stat]
	}
	return changes, min(slow, maps.One)
}

// readWorn adds the hero's items to changes, and returns the weapon's damage.
func (w *World) readWorn(changes *statChanges) (damage maps.Fixed) {
	for item := range w.Items(components.Worn) {
		if item.def.Weapon != nil {
			damage = item.def.Weapon.Damage
		}
		for i := range item.def.Item.Effects {
			if effect := &item.def.Item.Effects[i]; effect.WhileWorn() {
				changes[effect.Stat] += effect.Amount
			}
		}
	}
	return damage
}
