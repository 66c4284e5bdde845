package store

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

const (
	// ScoresFormat is the version of scores.json. Format 1 had no variants.
	ScoresFormat = 2
	// topScores is how many scores each variant of a map keeps.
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
	// Modded says that the variant does not earn its map's own stars: the map is the base pack's, or the game had a loadout.
	Modded bool `json:"modded,omitempty"`
}

func (s Score) sameGame(other Score) bool {
	return s.Character == other.Character && s.Difficulty == other.Difficulty && s.Seed == other.Seed
}

// byRank puts the better score first.
func byRank(a, b Score) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wave, a.Wave), cmp.Compare(b.Stars, a.Stars))
}

// Scores is the record of every map. The zero value is empty, and a value never changes.
type Scores struct {
	// ranked is best first, and hidden is what Showing left out.
	ranked, hidden []Score
	// early is the stars from before those of a pack's map stopped unlocking the base pack's heroes.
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
		shown.ranked, shown.stars[score.Map] = append(shown.ranked, score), max(shown.stars[score.Map], score.Stars)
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

func onMap(scores []Score, id content.ID) []Score {
	return slices.DeleteFunc(slices.Clone(scores), func(score Score) bool { return score.Map != id })
}

// Top lists a map's best scores, best first.
func (s Scores) Top(id content.ID) []Score { return onMap(s.ranked, id) }

// Hidden counts the scores of a map that Showing left out.
func (s Scores) Hidden(id content.ID) int { return len(onMap(s.hidden, id)) }

// Stars returns the most stars ever won on a map, even by a score that has left the top ten.
func (s Scores) Stars(id content.ID) int { return s.stars[id] }

// TotalStars sums the stars of every map.
func (s Scores) TotalStars() (total int) {
	for _, stars := range s.stars {
		total += stars
	}
	return total
}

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

// rank keeps each game's best entry and the best ten of each variant of a map. Of two equals, the earlier stays ahead.
func rank(all []Score, stars, early map[content.ID]int) Scores {
	type table struct {
		id      content.ID
		variant string
	}
	s := Scores{stars: map[content.ID]int{}, early: map[content.ID]int{}}
	maps.Copy(s.stars, stars)
	maps.Copy(s.early, early)
	kept := map[table][]Score{}
	for _, score := range slices.SortedStableFunc(slices.Values(all), byRank) {
		at := table{score.Map, score.Variant}
		top := kept[at]
		keep := len(top) < topScores && !slices.ContainsFunc(top, score.sameGame)
		if !score.Modded {
			s.stars[score.Map] = max(s.stars[score.Map], score.Stars)
		} else if !slices.ContainsFunc(top, func(better Score) bool { return better.Stars >= score.Stars }) {
			keep = true // Its stars are kept nowhere else.
		}
		if keep {
			kept[at], s.ranked = append(top, score), append(s.ranked, score)
		}
	}
	return s
}

type scoresJSON struct {
	Format int                `json:"format" need:"yes" min:"1"`
	Stars  map[content.ID]int `json:"stars" need:"yes"`
	Early  map[content.ID]int `json:"early_stars"`
	Scores []Score            `json:"scores" need:"yes"`
}

func decodeScores(path string, data []byte) (Scores, error) {
	var read scoresJSON
	if err := decodeJSON(path, data, ScoresFormat, &read); err != nil {
		return Scores{}, err
	}
	scores := rank(read.Scores, read.Stars, read.Early)
	if read.Early == nil {
		maps.Copy(scores.early, scores.stars)
	}
	return scores, nil
}

func (s *Store) scoresFile() file[Scores] {
	return file[Scores]{path: filepath.Join(s.dir, "scores.json"), limit: jsonfile.MaxBytes, decode: decodeScores, sole: true}
}

// Scores reads the scores of every variant. With no file, and with an error, they are empty.
func (s *Store) Scores() (Scores, []string, error) { return s.scoresFile().readIfAny() }

// AddScore records results. A game with the same map, variant, character, difficulty and seed
// keeps only its best entry. The scores returned are those on disk, which another copy may have added to.
func (s *Store) AddScore(results ...Score) (scores Scores, err error) {
	if slices.ContainsFunc(results, func(score Score) bool { return score.Map == "" }) {
		return scores, errors.New("a score needs a map")
	}
	err = s.locked(func() (err error) {
		if scores, err = s.scoresFile().readToChange(); err != nil {
			return err
		}
		scores = rank(append(scores.ranked, results...), scores.stars, scores.early)
		return s.scoresFile().writeJSON(scoresJSON{ScoresFormat, scores.stars, scores.early, scores.ranked})
	})
	return scores, err
}
