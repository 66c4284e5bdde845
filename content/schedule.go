package content

import (
	"crawler/content/formula"
	"crawler/maps"
)

// calendar is the facts of a formula that asks only for the wave's number.
type calendar int

func (c calendar) Answer(*formula.Node, maps.Fixed) maps.Fixed { return maps.Whole(int(c)) }

// scheduled reports whether the wave's number alone says when the ability is tried.
func (a *Ability) scheduled() bool {
	if !a.Trigger.OfWave() || a.Cooldown > 0 || a.Of.Computed() {
		return false
	}
	if tree := a.If.Tree(); tree != nil {
		for n := range tree.Walk() {
			if n.Who != formula.Nobody || n.Op == formula.HitHas || n.Op == formula.Game && n.Variable != formula.Wave {
				return false
			}
		}
	}
	return true
}

// NextEvent returns the first wave, from one to another, at which an ability that lasts the whole game is news:
// it is known to fire then, and not at the wave before. What fires from the first wave on is a rule, and no event.
func (a *Ability) NextEvent(from, to int) (wave int, found bool) {
	if !a.scheduled() {
		return 0, false
	}
	passed, fired, last := 0, 0, 0
	for wave = 1; wave <= to && (a.Uses == 0 || fired < a.Uses); wave++ {
		if a.If.Computed() && a.If.Eval(calendar(wave)) == 0 {
			continue
		}
		if passed++; passed < a.Every {
			continue
		}
		if wave >= from && wave > last+1 {
			return wave, true
		}
		passed, fired, last = 0, fired+1, wave
	}
	return 0, false
}
