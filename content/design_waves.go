package content

import (
	"fmt"
	"slices"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// warnOfEasierWaves looks at each listed wave, at the first that a rule makes, and on to the last step of the
// tuning. From there the budget only grows.
func (r *review) warnOfEasierWaves() {
	for _, set := range r.library.Waves.All() {
		last := set.Length()
		if set.Growth != nil {
			last = len(set.List) + 1
			if steps := len(set.Tuning); steps > 0 {
				last = max(last, set.Tuning[steps-1].From)
			}
		}
		before := r.plan(set, 1)
		for n := 2; n <= last; n++ {
			wave := r.plan(set, n)
			if r.easier(&wave, &before) {
				r.warnOfWave(set, &wave, &before)
			}
			before = wave
		}
	}
}

func (r *review) plan(set *WaveSet, n int) Plan {
	return r.library.PlanWave(set, r.library.Rules.GetOrFirst(""), &Difficulty{HP: maps.One, Damage: maps.One}, 1, n)
}

func (r *review) census(p *Plan) Census { return r.library.Census(p, r.library.Rules.GetOrFirst("")) }

// easier allows for a breather after a boss, and for other enemies, or more of them, making up for some health.
func (r *review) easier(wave, before *Plan) bool {
	now, then := r.census(wave), r.census(before)
	health := now.HP.Add(now.BossHP)
	different := now.Enemies > then.Enemies || slices.ContainsFunc(wave.Groups, func(g PlannedGroup) bool {
		return !slices.ContainsFunc(before.Groups, func(old PlannedGroup) bool { return old.Enemy == g.Enemy })
	})
	if different {
		return health < then.HP/2
	}
	return health < then.HP
}

func (r *review) warnOfWave(set *WaveSet, wave, before *Plan) {
	own := r.place(set, fmt.Sprintf("list[%d]", wave.Number-1))
	if wave.Number > len(set.List) {
		own = r.place(set, "growth.budget")
	}
	if set.Tuned(wave.Number, false) < set.Tuned(before.Number, false) {
		own = r.place(set, fmt.Sprintf("tuning[%d]", set.stepAt(wave.Number)))
	}
	places := []jsonfile.Place{own, r.place(set, fmt.Sprintf("list[%d]", before.Number-1))}
	for _, g := range slices.Concat(wave.Groups, before.Groups) {
		places = append(places, r.place(r.library.Enemies.Get(g.Enemy), "hp"))
	}
	now, then := r.census(wave), r.census(before)
	// The key is the place, so that a list that many sets inherit is reported once.
	r.warn(own, r.culprit(places...), "wave %d of %s is easier than the one before: its enemies have %d hit points in all, after %d",
		wave.Number, quoted(set.ID), now.HP.Add(now.BossHP).Round(), then.HP.Add(then.BossHP).Round())
}
