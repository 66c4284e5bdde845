package store

import (
	"errors"
	"io/fs"
	"path/filepath"

	"crawler/internal/format/jsonfile"
)

// SnakeFormat is the version of snake.json.
const SnakeFormat = 1

type snakeJSON struct {
	Format   int   `json:"format" need:"yes" min:"1"`
	TopScore int64 `json:"top_score" need:"yes" min:"0"`
}

func decodeSnake(path string, data []byte) (int64, error) {
	var read snakeJSON
	if err := decodeJSON(path, data, SnakeFormat, &read); err != nil {
		return 0, err
	}
	return read.TopScore, nil
}

func (s *Store) snakeFile() file[int64] {
	return file[int64]{path: filepath.Join(s.dir, "snake.json"), limit: jsonfile.MaxBytes, decode: decodeSnake, yields: true}
}

// SnakeTopScore reads the best score at Snake. With no file, and with an error, it is 0.
func (s *Store) SnakeTopScore() (int64, []string, error) {
	top, notices, err := s.snakeFile().read()
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return top, notices, err
}

// AddSnakeScore records a score if it is the best, and returns the best, even if that could not be written.
func (s *Store) AddSnakeScore(score int64) (int64, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	top, _, err := s.SnakeTopScore()
	if score <= top {
		return top, nil
	}
	if _, damaged := errors.AsType[damage](err); err != nil && !damaged {
		return score, err
	}
	// The second write makes the previous copy hold this score too, so that damage to either loses nothing.
	for range 2 {
		if err := s.snakeFile().writeJSON(snakeJSON{SnakeFormat, score}); err != nil {
			return score, err
		}
	}
	return score, nil
}
