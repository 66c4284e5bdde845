package content

import (
	"fmt"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// warnOfEasierWaves looks at each listed wave, at those that a rule makes up to its first boss, and on to the last
// step of the tuning or of a formula. From there a rule's waves only grow.
func (r *review) warnOfEasierWaves() {
	for _, set := range r.library.Waves.All() {
		var before, lastBoss sizedWave
		for n := range lastInDoubt(set) {
			wave := r.size(set, n+1)
			if falls := wave.fallsFrom(&before); falls != nil {
				r.warnOfWave(set, &wave, &before, "wave %d of %s is easier than wave %d: it has %s", strings.Join(falls, ", and "))
			}
			if wave.boss > 0 && wave.boss <= lastBoss.boss {
				r.warnOfWave(set, &wave, &lastBoss, "the boss of wave %d of %s is no tougher than that of wave %d: it has %s",
					fmt.Sprintf("%d hit points after %d", wave.boss.Round(), lastBoss.boss.Round()))
			}
			if wave.rest.Enemies > 0 {
				before = wave
			}
			if wave.boss > 0 {
				lastBoss = wave
			}
		}
	}
}

func lastInDoubt(set *WaveSet) int {
	g := set.Growth
	if g == nil {
		return set.Length()
	}
	last := len(set.List) + 1
	if steps := len(set.Tuning); steps > 0 {
		last = max(last, set.Tuning[steps-1].From)
	}
	if set.HPScale.Computed() {
		last = max(last, min(set.Length(), last+100))
	}
	if len(g.Bosses) > 0 {
		last += min(100, (g.BossEvery-last%g.BossEvery)%g.BossEvery)
	}
	return last
}

// sizedWave is a wave as its toughest boss and the rest.
type sizedWave struct {
	Plan
	boss maps.Fixed
	rest Census
}

func (r *review) size(set *WaveSet, n int) sizedWave {
	wave := sizedWave{Plan: r.plan(set, n)}
	rest := wave.Plan
	rest.Groups = nil
	for _, group := range wave.Groups {
		if !r.library.Enemies.Get(group.Enemy).Boss {
			rest.Groups = append(rest.Groups, group)
			continue
		}
		one := wave.Plan
		group.Count = 1
		one.Groups = []PlannedGroup{group}
		wave.boss = max(wave.boss, r.census(&one).BossHP)
	}
	wave.rest = r.census(&rest)
	return wave
}

// fallsFrom says in what a wave is less than an earlier one. A boss that comes alone is compared only with bosses.
func (w *sizedWave) fallsFrom(before *sizedWave) (falls []string) {
	now, then := w.rest, before.rest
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

func (r *review) plan(set *WaveSet, n int) Plan {
	return r.library.PlanWave(set, r.library.Rules.GetOrFirst(""), &Difficulty{HP: maps.One, Damage: maps.One}, 1, n)
}

func (r *review) census(p *Plan) Census { return r.library.Census(p, r.library.Rules.GetOrFirst("")) }

func (r *review) warnOfWave(set *WaveSet, wave, before *sizedWave, format, detail string) {
	own := r.place(set, fmt.Sprintf("list[%d]", wave.Number-1))
	if wave.Number > len(set.List) {
		own = r.place(set, "growth.budget")
	}
	if set.Tuned(wave.Number, false) < set.Tuned(before.Number, false) || set.Tuned(wave.Number, true) < set.Tuned(before.Number, true) {
		own = r.place(set, fmt.Sprintf("tuning[%d]", set.stepAt(wave.Number)))
	}
	places := []jsonfile.Place{own, r.place(set, fmt.Sprintf("list[%d]", before.Number-1))}
	if set.HPScale.Computed() {
		places = append(places, r.place(set, "hp_scale"))
	}
	for _, g := range slices.Concat(wave.Groups, before.Groups) {
		places = append(places, r.place(r.library.Enemies.Get(g.Enemy), "hp"))
	}
	// The key is the place, so that a list that many sets inherit, or an enemy that many waves send, is reported once.
	at := r.culprit(places...)
	r.warn([2]any{at, format}, at, format, wave.Number, quoted(set.ID), before.Number, detail)
}
