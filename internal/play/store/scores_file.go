package store

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

type scoresJSON struct {
	Format int                `json:"format" need:"yes" min:"1"`
	Stars  map[content.ID]int `json:"stars" need:"yes"`
	Early  map[content.ID]int `json:"early_stars,omitempty"`
	Scores []Score            `json:"scores" need:"yes"`
}

func decodeScores(path string, data []byte) (Scores, error) {
	var read scoresJSON
	if err := decodeJSON(path, data, ScoresFormat, &read); err != nil {
		return Scores{}, err
	}
	scores := rank(read.Scores, read.Stars, read.Early)
	if read.Format == 1 {
		scores.early = maps.Clone(scores.stars)
	}
	return scores, nil
}

func (s *Store) scoresFile() file[Scores] {
	return file[Scores]{path: filepath.Join(s.dir, "scores.json"), limit: jsonfile.MaxBytes, decode: decodeScores, sole: true}
}

// Scores reads the scores of every variant. With no file, and with an error, they are empty.
func (s *Store) Scores() (Scores, []string, error) { return s.scoresFile().readIfAny() }

// AddScore records results. A game with the same map, variant, character, difficulty, mutators and seed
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
