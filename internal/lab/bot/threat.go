package bot

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// threat is what the defence must be ready for. It is read from what a player can
// see: the next wave's preview, and the memory of the last few.
type threat struct {
	*catalogue
	key     threatKey
	foes    []foe
	streams []stream
	// heroAloft divides the load of flyers into the part that the hero and the dwellers will deal with.
	heroAloft maps.Fixed
	// powers is by the index of their designs.
	powers []*power
}

type threatKey struct {
	wave  int
	more  bool
	leaks int
	// aloft is set while the hero can hit flyers.
	aloft bool
}

func threatKeyOf(w *ecs.World) threatKey {
	return threatKey{w.Ledger().Wave, w.HasNextWave(), w.Ledger().Leaks, w.Hero().Def().Attack.ReachesFlyers()}
}

// foe is a kind of enemy as it comes.
type foe struct {
	*content.Enemy
	health, pace maps.Fixed
	// density is the enemies on each tile of road around it.
	density maps.Fixed
	// hidden is set if towers need something to show it. A boss's tricks are left to the hero.
	hidden bool
}

// stream is the enemies of one kind on one lane.
type stream struct {
	foe, lane int
	// lives is what they would cost, times how sure they are to come.
	lives maps.Fixed
	// load is the damage that stopping them takes, with the fire that the rest of their wave draws.
	load maps.Fixed
	// dwell is the seconds for which they keep a tower busy, however little road it covers.
	dwell maps.Fixed
}

const (
	remembered = 5
	// distraction is the share of a wave's health that is in the way of any one stream.
	distraction  = 30 * percent
	longestDwell = 9 * maps.One
)

func readThreat(w *ecs.World, c *catalogue) *threat {
	t := &threat{catalogue: c, key: threatKeyOf(w)}
	if t.heroAloft = 5; !t.key.aloft {
		t.heroAloft = 20
	}
	next := t.key.wave
	if t.key.more {
		next++
	}
	var size maps.Fixed
	for n := next; n > max(0, next-1-remembered); n-- {
		plan, heed := w.PlanWave(n), 20*percent
		census := w.Census(&plan)
		total := max(1, census.HP.Add(census.BossHP))
		switch n {
		case next:
			size, heed = total, maps.One
		case t.key.wave:
			heed = 65 * percent
		}
		// An old wave is imagined as strong as the next.
		for i := range plan.Groups {
			t.addGroup(w, &plan, i, heed, size.Div(total), size)
		}
	}
	t.learn(w)
	return t
}

// learn takes the streams for stronger than they look, if their kind or their lane has lately leaked.
func (t *threat) learn(w *ecs.World) {
	const lesson, most = 6 * percent, 8
	for i := range t.streams {
		s, alike := &t.streams[i], 0
		for _, leak := range w.Ledger().Leaked {
			if leak.Wave > t.key.wave-remembered && (leak.Lane == s.lane || leak.Enemy == t.foes[s.foe].ID) {
				alike++
			}
		}
		s.load = s.load.Mul(maps.One + lesson*maps.Fixed(min(alike, most)))
	}
}

func (t *threat) addGroup(w *ecs.World, plan *content.Plan, index int, heed, growth, waveHP maps.Fixed) {
	group := &plan.Groups[index]
	enemy := w.Library().Enemies.Get(group.Enemy)
	kind := t.foeOf(enemy, group, growth)
	comes := func(l content.Lane) bool {
		return l.Flying == enemy.Flying && (group.Entry == 0 || l.Entry == group.Entry)
	}
	lives, health := toll(w.Library(), enemy)
	health = health.Mul(group.HPScale).Mul(growth)
	var shares maps.Fixed
	for _, l := range w.Map().Lanes() {
		if comes(l) {
			shares += l.Share
		}
	}
	for i, l := range w.Map().Lanes() {
		if !comes(l) {
			continue
		}
		count, s := maps.Whole(group.Count).Scale(int64(l.Share), int64(shares)), t.streamOf(kind, i)
		s.lives = s.lives.Add(count.Mul(maps.Whole(lives) + 20*percent).Mul(heed))
		s.load = max(s.load, max(count, maps.One).Mul(health).Add(waveHP.Mul(distraction)))
		s.dwell = max(s.dwell, min(longestDwell, maps.Fixed(group.Interval).Scale(int64(group.Count-1), 1)))
	}
}

// toll is the lives that an enemy can cost and the health that it brings, with those of what it summons.
func toll(l *content.Library, enemy *content.Enemy) (lives int, health maps.Fixed) {
	lives, health = enemy.Leak, enemy.HP
	for _, ability := range enemy.Abilities.All() {
		for _, effect := range ability.Effects {
			if child := l.Enemies.Get(effect.Enemy); child != nil {
				count := max(1, effect.Count.Number().Int())
				lives, health = lives+count*child.Leak, health.Add(child.HP.Scale(int64(count), 1))
			}
		}
	}
	return lives, health
}

func (t *threat) foeOf(enemy *content.Enemy, group *content.PlannedGroup, growth maps.Fixed) int {
	if i := slices.IndexFunc(t.foes, func(f foe) bool { return f.Enemy == enemy }); i >= 0 {
		return i
	}
	// Enemies bunch up where they are held or slowed, and files overlap.
	const bunching, densest = 10 * percent, 2 * maps.One
	f := foe{Enemy: enemy, health: max(1, enemy.HP.Mul(group.HPScale).Mul(growth)), pace: max(enemy.Speed, maps.One/2)}
	f.hidden = !enemy.Boss && t.bench.Veiled(enemy)
	if group.Count > 1 {
		f.density = min(densest, bunching.Add(maps.One.Div(f.pace.Mul(maps.Fixed(group.Interval)))))
	}
	t.foes = append(t.foes, f)
	return len(t.foes) - 1
}

func (t *threat) streamOf(kind, lane int) *stream {
	i := slices.IndexFunc(t.streams, func(s stream) bool { return s.foe == kind && s.lane == lane })
	if i < 0 {
		i, t.streams = len(t.streams), append(t.streams, stream{foe: kind, lane: lane})
	}
	return &t.streams[i]
}
