package content

import (
	"slices"

	"crawler/content/formula"
	"crawler/maps"
)

// Steady reports whether it is an aura that only changes its owner's stats, by amounts that
// depend on nothing but the wave and on what its owner is and bears. The rules need not keep asking such a one.
func (a *Ability) Steady() bool { return a.steady }

func (a *Ability) findSteady() bool {
	varies := func(e Effect) bool { return e.Kind != EffectStat || !steady(e.If) || !steady(e.Amount) }
	return a.Trigger == Always && a.Target == TargetSelf && a.Below == maps.One &&
		steady(a.If) && steady(a.Only) && !slices.ContainsFunc(a.Effects, varies)
}

// steady is for a formula whose target is its owner.
func steady(f Formula) bool {
	if f.Tree() == nil {
		return true
	}
	for n := range f.Tree().Walk() {
		switch n.Op {
		case formula.Game:
			if n.Variable != formula.Wave {
				return false
			}
		case formula.Has, formula.Family, formula.Stacks:
			if n.Who != formula.Self && n.Who != formula.Target {
				return false
			}
		case formula.Number, formula.Wears, formula.Near, formula.Distance, formula.Same:
			return false
		default:
		}
	}
	return true
}
