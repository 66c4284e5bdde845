package store

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"

	"crawler/internal/format/jsonfile"
	"crawler/internal/tavern/snake"
)

// SnakeFormat is the version of snake.json. Format 1 had no other_foods.
const SnakeFormat = 2

type snakeJSON struct {
	Format   int   `json:"format" need:"yes" min:"1"`
	TopScore int64 `json:"top_score" need:"yes" min:"0"`
	// OtherFoods holds the top score with each other set of foods, by its fingerprint.
	OtherFoods map[string]int64 `json:"other_foods,omitempty"`
}

// foodsKey is "" for the default foods. Their order does not count.
func foodsKey(foods []snake.Food) string {
	sorted := func(foods []snake.Food) (list []string) {
		for _, food := range foods {
			list = append(list, fmt.Sprintf("%02x%02x%02x=%d", food.Color.R, food.Color.G, food.Color.B, food.Points))
		}
		slices.Sort(list)
		return list
	}
	if slices.Equal(sorted(foods), sorted(snake.DefaultFoods())) {
		return ""
	}
	sum := sha256.Sum256(fmt.Append(nil, sorted(foods)))
	return fmt.Sprintf("%x", sum[:6])
}

func (f snakeJSON) top(key string) int64 {
	if key == "" {
		return f.TopScore
	}
	return f.OtherFoods[key]
}

func decodeSnake(path string, data []byte) (read snakeJSON, err error) {
	err = decodeJSON(path, data, SnakeFormat, &read)
	return read, err
}

func (s *Store) snakeFile() file[snakeJSON] {
	return file[snakeJSON]{path: filepath.Join(s.dir, "snake.json"), limit: jsonfile.MaxBytes, decode: decodeSnake, sole: true}
}

// SnakeTopScore reads the best score at Snake with some foods. With no file, and with an error, it is 0.
func (s *Store) SnakeTopScore(foods []snake.Food) (int64, []string, error) {
	scores, notices, err := s.snakeFile().readIfAny()
	return scores.top(foodsKey(foods)), notices, err
}

// AddSnakeScore records a score if it is the best with its foods, and returns the best, even if that could not be written.
func (s *Store) AddSnakeScore(foods []snake.Food, score int64) (best int64, err error) {
	if top, _, _ := s.SnakeTopScore(foods); score <= top {
		return top, nil
	}
	key, best := foodsKey(foods), score
	err = s.locked(func() error {
		scores, err := s.snakeFile().readToChange()
		if err != nil {
			return err
		}
		switch best = max(score, scores.top(key)); {
		case key == "":
			scores.TopScore = best
		case scores.OtherFoods == nil:
			scores.OtherFoods = map[string]int64{key: best}
		default:
			scores.OtherFoods[key] = best
		}
		scores.Format = SnakeFormat
		return s.snakeFile().writeJSON(scores)
	})
	return best, err
}
