package waveset

import (
	"cmp"
	"errors"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/maps"
)

// What a new wave has more than the one before, and what a new boss has against its wave and against the boss before.
const (
	moreEnemies, moreHealth, moreReward = 0.15, 1.12, 5
	bossShare, moreBossHealth           = 0.6, 1.5
)

// harder returns a wave like wave n, with more and tougher enemies and no boss.
func (s *Set) harder(old content.Wave, n int) content.Wave {
	wave := content.Wave{Reward: old.Reward, HPScale: old.HPScale}
	if !old.Reward.Computed() {
		wave.Reward = whole(min(1_000_000, old.Reward.Number().Int()+moreReward))
	}
	if !old.HPScale.Computed() {
		wave.HPScale = scale(old.HPScale.Number().Float()*moreHealth, 3)
	}
	wave.Groups = slices.DeleteFunc(slices.Clone(old.Groups), s.isBoss)
	if len(wave.Groups) == 0 {
		wave.Groups = slices.Clone(old.Groups)
	}
	heads := 0
	for _, g := range wave.Groups {
		heads += g.Count.InWave(n).Int()
	}
	for i := range min(content.MaxWaveEnemies-heads, max(1, int(float64(heads)*moreEnemies+0.5))) {
		if g := &wave.Groups[(i+n)%len(wave.Groups)]; !g.Count.Computed() {
			g.Count = content.Plain(g.Count.Number() + maps.One)
		}
	}
	return wave
}

func (s *Set) isBoss(g content.Group) bool {
	enemy := s.library.Enemies.Get(g.Enemy)
	return enemy != nil && enemy.Boss
}

// withBoss returns the list with a boss in the middle of its last wave. The boss is tougher than any before it.
func (s *Set) withBoss(list []content.Wave, boss *content.Enemy) content.Wave {
	set, n := *s, len(list)
	g, wave := groupOf(boss, 1), list[n-1]
	wave.Groups = append(slices.Clone(wave.Groups), g)
	set.List, set.Growth = append(slices.Clone(list[:n-1]), wave), nil
	waves := s.library.SizeWaves(set.sound(), s.rules, n)
	health := waves[n-1].Rest.HP.Float() * bossShare
	for _, earlier := range waves[:n-1] {
		health = max(health, earlier.Boss.Float()*moreBossHealth)
	}
	if own := boss.HP.Mul(set.Scale(n, boss, maps.One)); health > 0 {
		g.HPScale = scale(health/max(1, own.Float()), 2)
	}
	g.Delay = content.Seconds(maps.Whole(int(waves[n-1].LastSpawn()) / content.TicksPerSecond / 2))
	wave.Groups[len(wave.Groups)-1] = g
	return wave
}

// AddWave adds a wave after the written ones, a little harder than the last of them, and led by a boss unless that is nil.
func (s *Set) AddWave(boss *content.Enemy) error {
	n := len(s.List) + 1
	var wave content.Wave
	switch {
	case n > 1 && len(s.List[n-2].Groups) > 0:
		wave = s.harder(s.List[n-2], n)
	case len(s.Waves) >= n:
		wave = s.grown(n)
	default:
		kinds := s.Kinds(false)
		if len(kinds) == 0 {
			return errNoEnemies
		}
		wave = firstWave(kinds[0])
	}
	if boss != nil {
		wave = s.withBoss(append(slices.Clone(s.List), wave), boss)
	}
	return s.insert("Add a wave", n, spellWave(wave))
}

// CopyWave puts a copy of a written wave after it.
func (s *Set) CopyWave(n int) error {
	return s.insert("Copy a wave", n+1, s.pack.Get(s.At("list", n-1)))
}

func (s *Set) insert(name string, n int, wave any) error {
	return s.change(name, edit.Path{"list", n - 1}, func() error {
		if err := s.pack.Insert(s.At("list", n-1), wave); err != nil {
			return err
		}
		// A game that ends with a written wave takes the new one in. One that the rule carries on keeps its length.
		if s.Count > 0 && s.Count <= len(s.List) && n <= s.Count+1 {
			return s.put(s.Count+1, "count")
		}
		return nil
	})
}

// RemoveWave takes a written wave out.
func (s *Set) RemoveWave(n int) error {
	if len(s.List) == 1 && (s.Growth == nil || s.Growth.Budget == 0) {
		return errors.New("a map needs a wave; add another first")
	}
	return s.change("Delete a wave", edit.Path{"list", n - 1}, func() error {
		if err := s.pack.Remove(s.At("list", n-1)); err != nil || s.Count <= 1 || s.Count > len(s.List) || n > s.Count {
			return err
		}
		return s.put(s.Count-1, "count")
	})
}

// MoveWave gives a written wave another number.
func (s *Set) MoveWave(from, to int) error {
	return s.change("Move a wave", edit.Path{"list", to - 1}, func() error { return s.pack.Move(s.At("list", from-1), to-1) })
}

// Kinds lists the bosses, or the other enemies. The pack's own come first, from the frailest.
// The rest are in the order in which a player meets them.
func (s *Set) Kinds(bosses bool) []*content.Enemy {
	return slices.DeleteFunc(slices.Clone(s.enemies()), func(e *content.Enemy) bool { return e.Boss != bosses })
}

func (s *Set) enemies() []*content.Enemy {
	if s.kinds != nil {
		return s.kinds
	}
	for _, entry := range s.pack.Definitions("enemies") {
		enemy := s.library.Enemies.Get(content.ID(entry.ID))
		if entry.Inherited && (enemy == nil || !s.standsAlone() || !entry.Own) {
			continue
		}
		// A game of its own does not load until it has waves, so its enemies may be in no library yet.
		if enemy == nil {
			enemy = new(content.Enemy)
			_ = s.pack.Read(edit.At("enemies", entry.ID), enemy) // What cannot be read stays empty, and check says why.
		}
		s.kinds = append(s.kinds, enemy)
	}
	slices.SortStableFunc(s.kinds, func(a, b *content.Enemy) int { return cmp.Compare(a.HP, b.HP) })
	for _, set := range s.pack.Under().Waves.All() {
		for _, wave := range set.List {
			for _, g := range wave.Groups {
				s.kinds = append(s.kinds, s.library.Enemies.Get(g.Enemy))
			}
		}
	}
	seen := map[*content.Enemy]bool{nil: true}
	s.kinds = slices.DeleteFunc(append(s.kinds, s.library.Enemies.All()...), func(e *content.Enemy) (again bool) {
		again, seen[e] = seen[e], true
		return again
	})
	return s.kinds
}

func (s *Set) standsAlone() bool {
	base := s.pack.Get(edit.Manifest.In("base"))
	return base != nil && base.Text == "false"
}

// foreign reports whether an enemy is not one that a game of its own has asked for.
func (s *Set) foreign(e *content.Enemy) bool {
	return s.standsAlone() && s.library.Game() == nil && !s.pack.Entry("enemies", string(e.ID)).Own
}

// NextBoss returns the first boss that the written waves have had least, or nil if there are no bosses.
func (s *Set) NextBoss() *content.Enemy {
	bosses := slices.DeleteFunc(s.Kinds(true), func(e *content.Enemy) bool { return s.foreign(e) || s.library.Enemies.Get(e.ID) == nil })
	met := map[content.ID]int{}
	for _, wave := range s.List {
		for _, g := range wave.Groups {
			met[g.Enemy]++
		}
	}
	if len(bosses) == 0 {
		return nil
	}
	return slices.MinFunc(bosses, func(a, b *content.Enemy) int { return met[a.ID] - met[b.ID] })
}

var errNoEnemies = errors.New("the pack has no enemies yet; add one under Definitions")

func firstWave(enemy *content.Enemy) content.Wave {
	const heads, reward = 8, 30
	return content.Wave{Groups: []content.Group{groupOf(enemy, heads)}, Reward: whole(reward), HPScale: one}
}

// Start gives the map a new set of so many waves. Each is harder than the last, every second brings a new
// kind of enemy by the next entry, and every fifth has a boss if there is one.
func (s *Set) Start(waves int) error {
	const bossEvery = 5
	kinds := slices.DeleteFunc(s.Kinds(false), func(e *content.Enemy) bool { return e.Speed == 0 || e.Retreats || s.foreign(e) })
	if len(kinds) == 0 {
		return errNoEnemies
	}
	fresh := *s
	fresh.WaveSet = content.WaveSet{HPScale: one}
	fresh.ID = s.freeID()
	var spelled []spelledWave
	for n := 1; n <= waves; n++ {
		wave := firstWave(kinds[0])
		if n > 1 {
			wave = fresh.harder(fresh.List[n-2], n)
		}
		if n%2 == 0 && n/2 < len(kinds) {
			g := groupOf(kinds[n/2], 3)
			g.Delay = content.Seconds(maps.Whole(2 * n))
			wave.Groups = append(wave.Groups, g)
		}
		for i := 0; i < len(wave.Groups) && len(s.Entries) > 1; i++ {
			wave.Groups[i].Entry = s.Entries[i%len(s.Entries)]
		}
		if boss := fresh.NextBoss(); boss != nil && n%bossEvery == 0 {
			wave = fresh.withBoss(append(slices.Clone(fresh.List), wave), boss)
			wave.Groups[len(wave.Groups)-1].Entry = wave.Groups[0].Entry
		}
		fresh.List, spelled = append(fresh.List, wave), append(spelled, spellWave(wave))
	}
	return s.pack.Do("Start the waves", fresh.At(), func() error { return fresh.add(map[string]any{"list": spelled}) })
}
