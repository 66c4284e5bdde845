package content

import (
	"fmt"
	"slices"

	"crawler/internal/format/jsonfile"
)

// warnOfEasierWaves looks at each listed wave, at those that a rule makes up to its first boss, and on to the last
// step of the tuning or of a formula. From there a rule's waves only grow.
func (r *review) warnOfEasierWaves() {
	for _, set := range r.library.Waves.All() {
		waves := r.library.SizeWaves(set, r.library.Rules.GetOrFirst(""), lastInDoubt(set))
		for i := range waves {
			wave := &waves[i]
			if fall := wave.Fall; fall.Than > 0 {
				r.warnOfWave(set, wave, &waves[fall.Than-1], "wave %d of %s is easier than wave %d: it has %s", fall.Has)
			}
			if fall := wave.BossFall; fall.Than > 0 {
				r.warnOfWave(set, wave, &waves[fall.Than-1], "the boss of wave %d of %s is no tougher than that of wave %d: it has %s", fall.Has)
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

func (r *review) warnOfWave(set *WaveSet, wave, before *SizedWave, format, detail string) {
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
