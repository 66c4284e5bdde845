package store

import (
	"cmp"
	"maps"
	"slices"

	"crawler/content"
)

const (
	// ScoresFormat is the version of scores.json. Format 1 had no variants or mutators.
	ScoresFormat = 2
	// topScores is how many scores each variant of a map lists, with mutators and without.
	topScores = 10
)

// Score is the result of one game.
type Score struct {
	Map        content.ID `json:"map" need:"yes"`
	Character  content.ID `json:"character"`
	Difficulty content.ID `json:"difficulty"`
	Points     int        `json:"points"`
	Stars      int        `json:"stars"`
	Wave       int        `json:"wave"`
	Assisted   bool       `json:"assisted"`
	Seed       uint64     `json:"seed"`
	Date       string     `json:"date"`
	// Variant is the fingerprint of how the game differed from the base pack's, or "" if it did not.
	Variant string `json:"variant,omitempty"`
	// Modded says that the variant does not earn its map's own stars: the map is the base pack's, or the game had a loadout other than mutators.
	Modded bool `json:"modded,omitempty"`
	// Mutators are those that it was played with. Such a game earns its map no stars.
	Mutators []content.ID `json:"mutators,omitempty" max:"256"`
}

// samePlay reports whether two scores of one table had the same hero, difficulty and mutators.
func (s Score) samePlay(other Score) bool {
	return s.Character == other.Character && s.Difficulty == other.Difficulty && slices.Equal(s.Mutators, other.Mutators)
}

func (s Score) sameGame(other Score) bool { return s.samePlay(other) && s.Seed == other.Seed }

// mapStars returns the stars that it earns its map.
func (s Score) mapStars() int {
	if len(s.Mutators) > 0 {
		return 0
	}
	return s.Stars
}

// table is the scores that compete for ten places.
type table struct {
	id      content.ID
	variant string
	mutated bool
}

func (s Score) table() table { return table{s.Map, s.Variant, len(s.Mutators) > 0} }

// tables holds the scores that have a place so far.
type tables map[table][]Score

// place takes scores best first, and reports whether one has a place: it is its game's best, and among the best ten.
func (t tables) place(score Score) bool {
	top := t[score.table()]
	if len(top) == topScores || slices.ContainsFunc(top, score.sameGame) {
		return false
	}
	t[score.table()] = append(top, score)
	return true
}

// byRank puts the better score first.
func byRank(a, b Score) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wave, a.Wave), cmp.Compare(b.Stars, a.Stars))
}

// Scores is the record of every map. The zero value is empty, and a value never changes.
type Scores struct {
	// ranked is best first, and hidden is what Showing left out. Besides the top scores, they hold those that set a record of stars.
	ranked, hidden []Score
	// early is the stars that version 1.0 had kept, with an entry for each map on which it had a score.
	stars, early map[content.ID]int
}

// Showing returns the scores that have no variant, and those whose variant is still played.
// The stars of the latter count too, in the value returned alone.
func (s Scores) Showing(played func(Score) bool) Scores {
	shown := Scores{stars: map[content.ID]int{}, early: s.early}
	maps.Copy(shown.stars, s.stars)
	for _, score := range s.ranked {
		if score.Variant != "" && !played(score) {
			shown.hidden = append(shown.hidden, score)
			continue
		}
		shown.ranked, shown.stars[score.Map] = append(shown.ranked, score), max(shown.stars[score.Map], score.mapStars())
	}
	return shown
}

// Moving returns the scores with those of a base map under the id that it has beside a pack's map of its own id.
// Early stars show that the scores are from before the base pack had the map, and so they stay the pack's.
func (s Scores) Moving(from, to content.ID) Scores {
	if s.early[from] > 0 {
		return s
	}
	all, stars := slices.Clone(s.ranked), maps.Clone(s.stars)
	for i, score := range all {
		if score.Map == from && (score.Variant == "" || score.Modded) {
			all[i].Map = to
		}
	}
	delete(stars, from)
	return rank(all, stars, s.early)
}

// topOf lists the scores of a map that have a place.
func topOf(scores []Score, id content.ID) (top []Score) {
	placed := tables{}
	for _, score := range scores {
		if score.Map == id && placed.place(score) {
			top = append(top, score)
		}
	}
	return top
}

// Top lists a map's best scores with no mutators, best first.
func (s Scores) Top(id content.ID) []Score {
	return slices.DeleteFunc(topOf(s.ranked, id), func(score Score) bool { return len(score.Mutators) > 0 })
}

// TopMutated lists a map's best scores with mutators, best first.
func (s Scores) TopMutated(id content.ID) []Score {
	return slices.DeleteFunc(topOf(s.ranked, id), func(score Score) bool { return len(score.Mutators) == 0 })
}

// Hidden counts the scores of a map that Showing left out.
func (s Scores) Hidden(id content.ID) int { return len(topOf(s.hidden, id)) }

// Play picks out games on a map. An empty Character or Difficulty stands for any, and an empty Mutator for none.
type Play struct{ Map, Character, Difficulty, Mutator content.ID }

// StarsOf returns the most stars with which such a game has been won. One with a mutator must have had no other.
func (s Scores) StarsOf(p Play) (stars int) {
	for _, score := range s.ranked {
		mutated := len(score.Mutators) == 1 && score.Mutators[0] == p.Mutator || len(score.Mutators) == 0 && p.Mutator == ""
		if score.Map == p.Map && mutated && cmp.Or(p.Character, score.Character) == score.Character && cmp.Or(p.Difficulty, score.Difficulty) == score.Difficulty {
			stars = max(stars, score.Stars)
		}
	}
	return stars
}

// Early returns the stars that version 1.0 had kept in all, and whether it had kept any score.
func (s Scores) Early() (stars int, played bool) {
	for _, n := range s.early {
		stars += n
	}
	return stars, len(s.early) > 0
}

// Stars returns the most stars ever won on a map, even by a score that has left the top ten.
func (s Scores) Stars(id content.ID) int { return s.stars[id] }

// StarsAmong sums the stars of some maps. Of the others it counts only the early stars, which may already have unlocked a hero.
func (s Scores) StarsAmong(counts func(content.ID) bool) (total int) {
	for id, stars := range s.stars {
		if !counts(id) {
			stars = min(stars, s.early[id])
		}
		total += stars
	}
	return total
}

// rank keeps the scores that have a place, and the one with the most stars for each hero and difficulty,
// with no mutator and with each alone. Of two equals, the earlier stays ahead.
func rank(all []Score, stars, early map[content.ID]int) Scores {
	type record struct {
		table
		play Play
	}
	s := Scores{stars: map[content.ID]int{}, early: early}
	maps.Copy(s.stars, stars)
	placed, records := tables{}, map[record]int{}
	for _, score := range slices.SortedStableFunc(slices.Values(all), byRank) {
		if !score.Modded {
			s.stars[score.Map] = max(s.stars[score.Map], score.mapStars())
		}
		keep, at := placed.place(score), record{score.table(), Play{Character: score.Character, Difficulty: score.Difficulty}}
		if len(score.Mutators) == 1 {
			at.play.Mutator = score.Mutators[0]
		}
		if len(score.Mutators) <= 1 && score.Stars > records[at] {
			keep, records[at] = true, score.Stars
		}
		if keep {
			s.ranked = append(s.ranked, score)
		}
	}
	return s
}
