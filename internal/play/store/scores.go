package store

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

const (
	// ScoresFormat is the version of scores.json.
	ScoresFormat = 1
	// topScores is how many scores a map keeps.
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
}

func (s Score) sameGame(other Score) bool {
	return s.Map == other.Map && s.Character == other.Character && s.Difficulty == other.Difficulty && s.Seed == other.Seed
}

// byRank puts the better score first.
func byRank(a, b Score) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Wave, a.Wave), cmp.Compare(b.Stars, a.Stars))
}

// Scores is the record of every map. The zero value is empty, and a value never changes.
type Scores struct {
	// ranked is best first.
	ranked []Score
	stars  map[content.ID]int
}

// Top lists a map's ten best scores, best first.
func (s Scores) Top(id content.ID) []Score {
	return slices.DeleteFunc(slices.Clone(s.ranked), func(score Score) bool { return score.Map != id })
}

// Stars returns the most stars ever won on a map, even by a score that has left the top ten.
func (s Scores) Stars(id content.ID) int { return s.stars[id] }

// TotalStars sums the stars of every map.
func (s Scores) TotalStars() (total int) {
	for _, stars := range s.stars {
		total += stars
	}
	return total
}

// rank keeps each game's best entry and each map's best ten. Of two equals, the earlier stays ahead.
func rank(all []Score, stars map[content.ID]int) Scores {
	s := Scores{stars: map[content.ID]int{}}
	maps.Copy(s.stars, stars)
	kept := map[content.ID][]Score{}
	for _, score := range slices.SortedStableFunc(slices.Values(all), byRank) {
		s.stars[score.Map] = max(s.stars[score.Map], score.Stars)
		if top := kept[score.Map]; len(top) < topScores && !slices.ContainsFunc(top, score.sameGame) {
			kept[score.Map], s.ranked = append(top, score), append(s.ranked, score)
		}
	}
	return s
}

type scoresJSON struct {
	Format int                `json:"format" need:"yes" min:"1"`
	Stars  map[content.ID]int `json:"stars" need:"yes"`
	Scores []Score            `json:"scores" need:"yes"`
}

func decodeScores(path string, data []byte) (Scores, error) {
	var read scoresJSON
	if err := decodeJSON(path, data, ScoresFormat, &read); err != nil {
		return Scores{}, err
	}
	return rank(read.Scores, read.Stars), nil
}

func (s *Store) scoresFile() file[Scores] {
	return file[Scores]{path: filepath.Join(s.dir, "scores.json"), limit: jsonfile.MaxBytes, decode: decodeScores, yields: true}
}

// Scores reads the scores. With no file, and with an error, they are empty.
func (s *Store) Scores() (Scores, []string, error) {
	scores, notices, err := s.scoresFile().read()
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return scores, notices, err
}

// AddScore records a result. A game with the same map, character, difficulty and seed keeps
// only its best entry. The scores returned include the new one, even if they could not be written.
func (s *Store) AddScore(score Score) (Scores, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	scores, _, err := s.Scores()
	if score.Map == "" {
		return scores, errors.New("a score needs a map")
	}
	scores = rank(append(scores.ranked, score), scores.stars)
	// The write sets a damaged file aside. One that could not be read at all may yet be good.
	if _, damaged := errors.AsType[damage](err); err != nil && !damaged {
		return scores, err
	}
	return scores, s.scoresFile().writeJSON(scoresJSON{ScoresFormat, scores.stars, scores.ranked})
}
