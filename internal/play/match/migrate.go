package match

import (
	"errors"

	json "github.com/goccy/go-json"

	"crawler/ecs"
)

// migrate reads the states of a format 1 save again, as what they are today. Their old hashes then mean nothing.
func (r *Record) migrate(body []byte) error {
	type oldCheckpoint struct {
		State json.RawMessage `json:"state"`
	}
	var old struct {
		Now     oldCheckpoint `json:"now"`
		History struct {
			Start oldCheckpoint   `json:"start"`
			Waves []oldCheckpoint `json:"waves"`
		} `json:"history"`
	}
	h := &r.game.History
	if json.Unmarshal(body, &old) != nil || len(old.History.Waves) != len(h.Waves) {
		return errors.New("its history is not in format 1")
	}
	var first error
	convert := func(point *checkpoint, old oldCheckpoint) {
		if first == nil {
			point.Hash = ""
			point.State, first = ecs.Migrate(r.library, r.game.Setup, old.State)
		}
	}
	convert(&r.game.Now, old.Now)
	convert(&h.Start, old.History.Start)
	for i := range h.Waves {
		convert(&h.Waves[i], old.History.Waves[i])
	}
	return first
}
