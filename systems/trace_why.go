package systems

import (
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/content/formula"
	"crawler/ecs"
)

// explain puts a refusal in an author's words.
func (a *act) explain(why refusal, f *Firing) string {
	switch ability := a.ability; why {
	case whyOf:
		return a.quote(`"of"`, ability.Of, f)
	case whyIf:
		return a.quote(`"if"`, ability.If, f)
	case whyOnly:
		f.Targets = listOf(a.target)
		return a.quote(`"only"`, ability.Only, f)
	case whyUseless:
		if !ability.Target.Single() {
			return a.explainEffects(nil, f)
		}
		return a.explainEffects(a.named(), f)
	case whyNobody:
		return a.explainNobody(f)
	case whySpent:
		return `it has no "uses" left`
	case whyCooling:
		return `its "cooldown" is running`
	case whyHealthy:
		return fmt.Sprintf(`its owner's health is over "below", which is %v`, ability.Below)
	case whyBusy:
		return "its owner is stunned or winding up"
	case whyPoor:
		return fmt.Sprintf(`there is not the %d gold of its "cost"`, ability.Cost)
	case whyTooFar:
		return `its target is beyond its "range"`
	default:
		return string(why)
	}
}

func (a *act) explainEffect(why refusal, f *Firing) string {
	if why == whyEffectIf {
		return a.quote(`its "if"`, f.Effect.If, f)
	}
	return string(why)
}

func (a *act) quote(field string, condition content.Formula, f *Firing) string {
	var numbers []string
	for n := range condition.Tree().Walk() {
		var name string
		switch n.Op {
		case formula.Game:
			name = n.Variable.String()
		case formula.Number:
			name = fmt.Sprintf("%v.%v", n.Who, n.Property)
		case formula.Stacks:
			name = fmt.Sprintf("%v.stacks('%v')", n.Who, n.Name)
		case formula.Near:
			name = fmt.Sprintf("%v.near('%v', %v)", n.Who, n.Name, n.Args[0].Eval(&a.scope))
		case formula.Distance:
			name = fmt.Sprintf("distance(%v, %v)", n.Who, n.Whom)
		default:
			continue
		}
		if fact := fmt.Sprintf("%s is %v", name, n.Eval(&a.scope)); !slices.Contains(numbers, fact) {
			numbers = append(numbers, fact)
		}
	}
	f.Numbers = strings.Join(numbers, ", ")
	return fmt.Sprintf("%s is false: %s", field, strings.Join(strings.Fields(condition.String()), " "))
}

func (a *act) explainEffects(target *ecs.Entity, f *Firing) string {
	var reasons []string
	for i := range a.ability.Effects {
		effect, receiver := &a.ability.Effects[i], target
		if effect.Self {
			receiver = a.self
		}
		one := Firing{Effect: effect}
		reasons = append(reasons, fmt.Sprintf("%s: %s", EffectName(a.ability, effect), a.explainEffect(a.obstacle(effect, receiver), &one)))
		if one.Numbers != "" {
			f.Numbers = one.Numbers
		}
	}
	f.Targets = listOf(target)
	return "no effect would land: " + strings.Join(reasons, "; ")
}

// explainNobody looks at the oldest of those in reach, if there are any, to say why they were passed over.
func (a *act) explainNobody(f *Firing) string {
	ability, loose := a.ability, *a.ability
	if ability.Target.Single() {
		return fmt.Sprintf("there is no %v", ability.Target)
	}
	reach := a.reach()
	if ability.Radius > 0 && !a.free() {
		reach = a.area()
	}
	loose.Only, loose.MaxTargets, a.ability = content.Formula{}, 0, &loose
	near := a.gather(a.centre, reach, touched)
	if a.ability = ability; len(near) > 0 {
		switch a.target = slices.MinFunc(near, ecs.HearingOrder); {
		case !a.holds(ability.Only):
			return a.explain(whyOnly, f)
		case hiddenFrom(a.w, a.target, a.self):
			f.Targets = listOf(a.target)
			return "it is hidden"
		}
		if target := a.target; !a.useful(target) {
			return a.explainEffects(target, f)
		}
	}
	return fmt.Sprintf("there are no %v in reach", ability.Target)
}

// EffectName names one of an ability's effects, as in "effect 2, STATUS wet".
func EffectName(ability *content.Ability, effect *content.Effect) string {
	number := 1
	for i := range ability.Effects {
		if &ability.Effects[i] == effect {
			number += i
		}
	}
	return strings.TrimSpace(fmt.Sprintf("effect %d, %v %s", number, effect.Kind, effect.Status+effect.Into+effect.Enemy+effect.NPC+effect.Trap))
}
