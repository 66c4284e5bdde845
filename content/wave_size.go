package content

import (
	"fmt"
	"strings"

	"crawler/maps"
)

// SizedWave is a wave as its toughest boss and the rest.
type SizedWave struct {
	Plan
	Boss maps.Fixed
	Rest Census
	// Fall and BossFall say where it is not harder than the wave before, and than the boss before.
	Fall, BossFall Fall
}

// Fall is how a wave is less than an earlier one. The zero value says that it is not.
type Fall struct {
	// Than is the earlier wave's number.
	Than int
	// Has words the difference, to follow "it has".
	Has string
}

// SamplePlan is PlanWave for no game in particular: it has one fixed seed, and no difficulty.
func (l *Library) SamplePlan(set *WaveSet, rules *Rules, n int) Plan {
	return l.PlanWave(set, rules, &Difficulty{HP: maps.One, Damage: maps.One}, 1, n)
}

// SizeWaves sizes the sample plans from the first wave to the last, which the set must have.
func (l *Library) SizeWaves(set *WaveSet, rules *Rules, last int) []SizedWave {
	waves := make([]SizedWave, last)
	var before, lastBoss SizedWave
	for i := range waves {
		wave := l.size(l.SamplePlan(set, rules, i+1), rules)
		if falls := wave.fallsFrom(&before); falls != nil {
			wave.Fall = Fall{before.Number, strings.Join(falls, ", and ")}
		}
		if wave.Boss > 0 && wave.Boss <= lastBoss.Boss {
			wave.BossFall = Fall{lastBoss.Number, fmt.Sprintf("%d hit points after %d", wave.Boss.Round(), lastBoss.Boss.Round())}
		}
		if waves[i] = wave; wave.Rest.Enemies > 0 {
			before = wave
		}
		if wave.Boss > 0 {
			lastBoss = wave
		}
	}
	return waves
}

func (l *Library) size(plan Plan, rules *Rules) SizedWave {
	wave, rest := SizedWave{Plan: plan}, plan
	rest.Groups = nil
	for _, group := range plan.Groups {
		if !l.Enemies.Get(group.Enemy).Boss {
			rest.Groups = append(rest.Groups, group)
			continue
		}
		one := plan
		group.Count = 1
		one.Groups = []PlannedGroup{group}
		wave.Boss = max(wave.Boss, l.Census(&one, rules).BossHP)
	}
	wave.Rest = l.Census(&rest, rules)
	return wave
}

// fallsFrom says in what a wave is less than an earlier one. A boss that comes alone is compared only with bosses.
func (w *SizedWave) fallsFrom(before *SizedWave) (falls []string) {
	now, then := w.Rest, before.Rest
	if now.Enemies == 0 || then.Enemies == 0 {
		return nil
	}
	if now.Enemies < then.Enemies {
		falls = append(falls, fmt.Sprintf("fewer enemies (%d after %d)", now.Enemies, then.Enemies))
	}
	if now.Kinds < then.Kinds {
		falls = append(falls, fmt.Sprintf("fewer kinds of enemy (%d after %d)", now.Kinds, then.Kinds))
	}
	if now.HP <= then.HP {
		falls = append(falls, fmt.Sprintf("no more health (%d hit points after %d)", now.HP.Round(), then.HP.Round()))
	}
	return falls
}
