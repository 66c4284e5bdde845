package words

import (
	"cmp"
	"fmt"
	"strings"

	"crawler/content"
	"crawler/maps"
)

// source is what an effect's numbers depend on.
type source struct {
	library *content.Library
	style   content.FightingStyle
	power   maps.Fixed
}

func damageKind(style content.FightingStyle) string {
	switch {
	case style == 0:
		return "damage"
	case style.Magic():
		return "magic damage"
	default:
		return "physical damage"
	}
}

func (s source) effects(effects []content.Effect) string {
	var parts []string
	for i := range effects {
		parts = append(parts, s.effect(&effects[i]))
	}
	return strings.Join(parts, "; ")
}

func (s source) effect(e *content.Effect) string {
	var text string
	kind := damageKind(cmp.Or(e.FightingStyle, s.style))
	switch e.Kind {
	case content.EffectDamage:
		text = Number(e.Amount.Number().Mul(s.power)) + " " + kind
	case content.EffectSlow:
		text = "slows by " + Percent(e.Amount.Number())
	case content.EffectBurn:
		text = Number(e.DamagePerSecond.Mul(s.power)) + " " + kind + " a second"
	case content.EffectStun:
		text = "stuns"
	case content.EffectPush:
		text = "pushes back " + tiles(e.Distance)
	case content.EffectHeal:
		text = "heals " + s.helping(e)
	case content.EffectShield:
		text = "shields " + s.helping(e)
	case content.EffectSummon:
		text = fmt.Sprintf("summons %v × %s", e.Count, s.summoned(e))
	case content.EffectTaunt:
		text = "taunts"
	case content.EffectStat:
		text = statChange(e)
	}
	if e.Duration.Number() > 0 {
		text += " for " + Seconds(content.Seconds(e.Duration.Number()))
	}
	if e.Self {
		text += " (on itself)"
	}
	if e.Chance.Number() < maps.One {
		text = Percent(e.Chance.Number()) + " chance: " + text
	}
	return text
}

func (s source) helping(e *content.Effect) string {
	var parts []string
	if e.Amount.Number() > 0 {
		parts = append(parts, Number(e.Amount.Number().Mul(s.power)))
	}
	if e.Fraction > 0 {
		parts = append(parts, Percent(e.Fraction)+" of full health")
	}
	return strings.Join(parts, " and ")
}

func (s source) summoned(e *content.Effect) string {
	if e.Enemy != "" {
		return s.library.Enemies.Get(e.Enemy).Name
	}
	return s.library.NPCs.Get(e.NPC).Name
}

func statChange(e *content.Effect) string {
	name := [...]string{"", "damage", "attack rate", "range", "speed", "health", "armor", "resist", "luck", "gold from kills"}[e.Stat]
	if e.Amount.Number() < 0 {
		return "−" + Percent(-e.Amount.Number()) + " " + name
	}
	return "+" + Percent(e.Amount.Number()) + " " + name
}

// ability says when an ability is used, on whom, and to what effect.
func (s source) ability(a *content.Ability) string {
	text := when(a)
	if a.Windup > 0 {
		text += ", after a " + Seconds(a.Windup) + " warning"
	}
	return text + whom(a) + ": " + s.effects(a.Effects) + "."
}

func when(a *content.Ability) string {
	if a.Trigger == content.OnLowHealth {
		return "Once, at " + Percent(a.Below) + " health"
	}
	text := [...]string{"Every", "Every", "On attacking", "When hurt", "On a kill", "On dying", "On arriving"}[a.Trigger]
	if a.Trigger <= content.Auto {
		text += " " + Seconds(a.Cooldown)
	} else if a.Cooldown > 0 {
		text += ", at most every " + Seconds(a.Cooldown)
	}
	if a.Below < maps.One {
		text += ", under " + Percent(a.Below) + " health"
	}
	return text
}

func whom(a *content.Ability) string {
	if a.Target == content.TargetSelf {
		return ""
	}
	one, all := [...]string{"", "a foe", "an ally", "a tower"}[a.Target], strings.ToLower(a.Target.String())
	switch {
	case a.Range > 0 && a.Radius > 0:
		return fmt.Sprintf(", on %s in an area (range %s, radius %s)", all, Number(a.Range), Number(a.Radius))
	case a.Radius > 0:
		return ", on " + all + " within " + tiles(a.Radius)
	case a.Range > 0:
		return ", on " + one + " within " + tiles(a.Range)
	default:
		return ", on " + one
	}
}
