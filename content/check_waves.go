package content

import (
	"fmt"
	"slices"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// maxSpawnHours keeps a count times an interval from making a game with no window seem to hang.
const maxSpawnHours = 24

func (s subject) checkWaveSet(set *WaveSet, enemies *Section[Enemy]) {
	switch {
	case set.Growth != nil:
		s.checkGrowth(set.Growth, len(set.List)+1, enemies)
	case len(set.List) == 0:
		s.refuse(fields{"list", "growth"}, `a wave set needs a "list" with at least one wave, or a "growth" rule`)
	case set.Count > len(set.List):
		s.refuse(fields{"count", "list", "growth"}, `"count" is %d, but the list ends at wave %d and no "growth" rule carries it on`, set.Count, len(set.List))
	}
	s.checkSetScale(set)
	for i := range set.List {
		s.checkWave(&set.List[i], i+1)
	}
	for i := 1; i < len(set.Tuning); i++ {
		if from, before := set.Tuning[i].From, set.Tuning[i-1].From; from <= before {
			s.refuse(fields{fmt.Sprintf("tuning[%d].from", i), fmt.Sprintf("tuning[%d].from", i-1)},
				`"from" is %d, but must be after wave %d, where the step before begins`, from, before)
		}
	}
}

// checkSetScale tries a set's formula on each wave. Once the packs have had a second's worth of that, it tries only the first and the last.
func (s subject) checkSetScale(set *WaveSet) {
	const maxLettersTried = 50_000_000
	f, last := set.HPScale, set.Length()
	if !s.checkWaveFormula("hp_scale", f, 1, 1, maps.MaxFixed) || !f.Computed() {
		return
	}
	n := 1
	if s.lettersTried += last * len(f.String()); s.lettersTried > maxLettersTried {
		n = last
	}
	for n < last && f.InWave(n) > 0 {
		n++
	}
	s.checkWaveFormula("hp_scale", f, n, 1, maps.MaxFixed)
}

func (s subject) checkWave(wave *Wave, n int) {
	const maxReward = 1_000_000_000 * maps.One
	path, total := fmt.Sprintf("list[%d].", n-1), 0
	s.checkWaveFormula(path+"hp_scale", wave.HPScale, n, 1, maps.MaxFixed)
	s.checkWaveFormula(path+"reward", wave.Reward, n, 0, maxReward)
	for i := range wave.Groups {
		at, group := fmt.Sprintf("%sgroups[%d].", path, i), &wave.Groups[i]
		s.checkWaveFormula(at+"hp_scale", group.HPScale, n, 1, maps.MaxFixed)
		if !s.checkWaveFormula(at+"count", group.Count, n, 0, maps.Whole(MaxWaveEnemies)) {
			continue
		}
		planned := group.planned(n)
		if total += planned.Count; planned.SpawnTick(planned.Count-1) > maxSpawnHours*3600*TicksPerSecond {
			s.refuse(fields{at + "interval", at + "count"}, "this group of wave %d takes more than %d hours to come in", n, maxSpawnHours)
		}
	}
	if total > MaxWaveEnemies {
		s.refuse(fields{path + "groups"}, "wave %d has %d enemies; the limit is %d", n, total, MaxWaveEnemies)
	}
}

// checkWaveFormula reports whether a value is within bounds in wave n.
func (s subject) checkWaveFormula(path string, f Formula, n int, low, high maps.Fixed) bool {
	if !f.Computed() {
		return true
	}
	if !s.checkFormula(path, f, formula.Numeric, scope{waveOnly: true}) {
		return false
	}
	value := f.InWave(n)
	sound := low <= value && value <= high
	if !sound {
		s.refuse(fields{path}, "in wave %d this formula gives %v, but it must be between %v and %v", n, value, low, high)
	}
	return sound
}

// checkGrowth checks a rule whose first wave has the given number.
func (s subject) checkGrowth(g *Growth, first int, enemies *Section[Enemy]) {
	if first == 1 && g.Budget == 0 {
		s.refuse(fields{"growth.budget", "list"}, `a growth rule with no "list" before it needs a "budget"`)
	}
	if !slices.ContainsFunc(g.Pool, func(p PoolEntry) bool { return p.From <= first }) {
		s.refuse(fields{"growth.pool", "list"}, `nothing in the pool is unlocked at wave %d, the first that the rule makes; lower a "from"`, first)
	}
	for i, entry := range g.Pool {
		if e := enemies.Get(entry.Enemy); e != nil && e.Boss {
			s.refuse(fields{fmt.Sprintf("growth.pool[%d].enemy", i)}, `%s is a boss; list it under "bosses", not in the pool`, jsonfile.Quote(string(e.ID)))
		}
	}
	for i, id := range g.Bosses {
		if e := enemies.Get(id); e != nil && !e.Boss {
			s.refuse(fields{fmt.Sprintf("growth.bosses[%d]", i)}, `%s is not a boss; give it "boss": true, or list it in the pool`, jsonfile.Quote(string(id)))
		}
	}
}

// entryUse is the first group of a wave set that names an entry.
type entryUse struct{ entry, wave, group int }

func (s *WaveSet) entryUses() []entryUse {
	uses := []entryUse{}
	for w, wave := range s.List {
		for g, group := range wave.Groups {
			if group.Entry != 0 && !slices.ContainsFunc(uses, func(u entryUse) bool { return u.entry == group.Entry }) {
				uses = append(uses, entryUse{group.Entry, w, g})
			}
		}
	}
	return uses
}
