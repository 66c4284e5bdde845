// Package waveset edits the waves of one map in a pack, and needs no window.
// Each edit is one step of the pack's undo, and leaves the set as sound as it found it.
package waveset

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/maps"
)

const (
	// EndlessShown is how many waves after the victory are worked out.
	EndlessShown = 5
	// maxGrown is the most waves of the rule that are, since it is done after each edit.
	maxGrown = 200
)

// Set is a map's waves at one revision of a pack. After an edit, it must be read again.
type Set struct {
	// WaveSet is the zero value if the map has none to play.
	content.WaveSet
	// Named is set if the map names the set, and does not just fall back on the first.
	Named bool
	// Others lists the other maps that play it.
	Others []content.ID
	// Entries lists the map's.
	Entries []int
	// Waves holds those of a game and the first of endless play, as far as they can be worked out.
	Waves []content.SizedWave

	pack    *edit.Pack
	library *content.Library
	field   content.ID
	rules   *content.Rules
	kinds   []*content.Enemy
}

// Read returns the waves of a map as the pack has them now, even if it does not load. The library gives the enemies.
func Read(pack *edit.Pack, library *content.Library, field content.ID) *Set {
	s := &Set{pack: pack, library: library, field: field, Named: pack.Get(edit.At("maps", field, "waves")) != nil}
	var m content.Map
	_ = pack.Read(edit.At("maps", field), &m) // What cannot be read stays empty, and check says why.
	s.rules = cmp.Or(library.Rules.Get(m.Rules), library.Rules.GetOrFirst(""))
	for entry := 1; entry <= 9; entry++ {
		if slices.ContainsFunc(m.Tiles, func(row string) bool { return slices.Contains([]byte(row), byte('0'+entry)) }) {
			s.Entries = append(s.Entries, entry)
		}
	}
	if err := pack.Read(edit.At("waves", PlayedOn(pack, library, field)), &s.WaveSet); err != nil {
		return s
	}
	for _, other := range pack.Definitions("maps") {
		if id := content.ID(other.ID); id != field && (other.Own || library.Maps.Get(id) != nil) && PlayedOn(pack, library, id) == s.ID {
			s.Others = append(s.Others, id)
		}
	}
	sound, last := s.sound(), len(s.List)
	if sound.Growth != nil {
		last = max(last, min(last+maxGrown, s.Length()+EndlessShown))
	}
	s.Waves = library.SizeWaves(sound, s.rules, last)
	return s
}

// PlayedOn returns the id of the set that a map plays, or "" if there is none.
func PlayedOn(pack *edit.Pack, library *content.Library, field content.ID) content.ID {
	if named := pack.Get(edit.At("maps", field, "waves")); named != nil {
		return content.ID(named.Text)
	} else if first := library.Waves.GetOrFirst(""); first != nil {
		return first.ID
	}
	return ""
}

// sound returns a copy without what would make planning fail: enemies that do not exist, and a rule that can make no wave.
func (s *Set) sound() *content.WaveSet {
	set := s.WaveSet
	gone := func(id content.ID) bool { return s.library.Enemies.Get(id) == nil }
	set.List = slices.Clone(set.List)
	for i, wave := range set.List {
		set.List[i].Groups = slices.DeleteFunc(slices.Clone(wave.Groups), func(g content.Group) bool { return gone(g.Enemy) })
	}
	if set.Growth == nil {
		return &set
	}
	g := *set.Growth
	g.Pool = slices.DeleteFunc(slices.Clone(g.Pool), func(p content.PoolEntry) bool { return gone(p.Enemy) })
	g.Bosses = slices.DeleteFunc(slices.Clone(g.Bosses), gone)
	unlocked := slices.ContainsFunc(g.Pool, func(p content.PoolEntry) bool { return p.From <= len(set.List)+1 })
	if set.Growth = &g; !unlocked || g.BossEvery < 1 || g.MaxKinds < 1 || g.MaxEnemies < 1 || g.Budget == 0 && len(set.List) == 0 {
		set.Growth = nil
	}
	return &set
}

// At returns a place in the set.
func (s *Set) At(path ...any) edit.Place { return edit.At("waves", s.ID, path...) }

// Written reports whether wave n, counted from 1, is in the list.
func (s *Set) Written(n int) bool { return n >= 1 && n <= len(s.List) }

// Groups returns the groups of wave n. Those of a grown wave are one roll of the dice, as they would be written down.
func (s *Set) Groups(n int) []content.Group {
	switch {
	case s.Written(n):
		return s.List[n-1].Groups
	case n < 1 || n > len(s.Waves):
		return nil
	}
	return s.grown(n).Groups
}

// Gold returns what wave n pays if all that it sends are killed.
func (s *Set) Gold(n int) int {
	wave := &s.Waves[n-1]
	gold := wave.Reward
	for _, g := range wave.Groups {
		gold += g.Count * s.library.Enemies.Get(g.Enemy).Bounty
	}
	return gold
}

// Census counts wave n, bosses included.
func (s *Set) Census(n int) content.Census { return s.library.Census(&s.Waves[n-1].Plan, s.rules) }

// Scale returns all that the health of an enemy in wave n is multiplied by, given its group's own scale.
func (s *Set) Scale(n int, enemy *content.Enemy, own maps.Fixed) maps.Fixed {
	if s.Written(n) {
		own = own.Mul(s.List[n-1].HPScale.InWave(n))
	}
	return own.Mul(s.HPScale.InWave(n)).Mul(s.Tuned(n, enemy.Boss))
}

// Borrowed reports whether an edit will first give the map a set of its own, since this one is another pack's and is not this map's alone.
func (s *Set) Borrowed() bool {
	return s.pack.Entry("waves", string(s.ID)).Inherited && (!s.Named || len(s.Others) > 0)
}

// change makes some edits one step. path is where an undo leads.
func (s *Set) change(name string, path edit.Path, edits func() error) error {
	return s.changeApart(s.Borrowed(), name, path, edits)
}

// changeApart is change, but for saying whether the map first gets a set of its own.
func (s *Set) changeApart(apart bool, name string, path edit.Path, edits func() error) error {
	shared := s.ID
	if apart {
		s.ID = s.freeID()
	}
	err := s.pack.Do(name, s.At(path...), func() error {
		if apart {
			if err := s.add(map[string]content.ID{"extends": shared}); err != nil {
				return err
			}
		}
		return edits()
	})
	if err != nil {
		s.ID = shared
	} else if apart {
		s.Others, s.Named = nil, true
	}
	return err
}

func (s *Set) freeID() content.ID { return content.ID(s.pack.FreeID("waves", string(s.field))) }

// add defines the set under its id, and has the map play it.
func (s *Set) add(fields any) error {
	if err := s.pack.Add("waves", string(s.ID), fields); err != nil {
		return err
	}
	return s.pack.Set(edit.At("maps", s.field, "waves"), s.ID)
}

// Use has the map play another set.
func (s *Set) Use(id content.ID) error {
	return s.pack.Do("Choose the waves", edit.At("waves", id), func() error { return s.pack.Set(edit.At("maps", s.field, "waves"), id) })
}

// Separate gives the map a set of its own, which extends the one that it has played.
func (s *Set) Separate() error {
	return s.changeApart(true, "Give the map its own waves", nil, func() error { return nil })
}

// Put gives a place in the set a value. With nil, it has its default.
func (s *Set) Put(name string, value any, path ...any) error {
	return s.change(name, path, func() error { return s.put(value, path...) })
}

func (s *Set) put(value any, path ...any) error {
	at := s.At(path...)
	if value != nil {
		return s.pack.Set(at, value)
	}
	if err := s.pack.Remove(at); err != nil || s.pack.Get(at) == nil {
		return err
	}
	return s.pack.Set(at, edit.JSON("null")) // It was inherited.
}

// Tune writes a tuning, for this map alone.
func (s *Set) Tune(steps []content.TuningStep) error {
	return s.changeApart(s.Borrowed() || len(s.Others) > 0, "Fit the waves", edit.Path{"tuning"}, func() error { return s.put(steps, "tuning") })
}
