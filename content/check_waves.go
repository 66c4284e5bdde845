package content

import (
	"fmt"
	"slices"

	"crawler/internal/format/jsonfile"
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
	for i, wave := range set.List {
		total := 0
		for j, group := range wave.Groups {
			total += group.Count
			if last := group.SpawnTick(group.Count - 1); last > maxSpawnHours*3600*TicksPerSecond {
				at := fmt.Sprintf("list[%d].groups[%d].", i, j)
				s.refuse(fields{at + "interval", at + "count"}, "this group of wave %d takes more than %d hours to come in", i+1, maxSpawnHours)
			}
		}
		if total > MaxWaveEnemies {
			s.refuse(fields{fmt.Sprintf("list[%d].groups", i)}, "wave %d has %d enemies; the limit is %d", i+1, total, MaxWaveEnemies)
		}
	}
	for i := 1; i < len(set.Tuning); i++ {
		if from, before := set.Tuning[i].From, set.Tuning[i-1].From; from <= before {
			s.refuse(fields{fmt.Sprintf("tuning[%d].from", i), fmt.Sprintf("tuning[%d].from", i-1)},
				`"from" is %d, but must be after wave %d, where the step before begins`, from, before)
		}
	}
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
