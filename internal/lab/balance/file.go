package balance

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
)

const (
	// RunFormat is the version of a saved run.
	RunFormat = 2
	runKind   = "crawler-balance"
)

type runHead struct {
	Format int    `json:"format"`
	Kind   string `json:"kind"`
}

// runFile holds the content as a saved game does, so parts can be merged where the packs are not.
type runFile struct {
	runHead
	Rules int    `json:"rules"`
	Bot   string `json:"bot"`
	// Fingerprint came with format 2.
	Fingerprint string     `json:"bot_fingerprint"`
	Limits      Limits     `json:"limits"`
	Sides       []sideFile `json:"sides"`
	Budget      Budget     `json:"trial_budget,omitzero"`
	Tried       bool       `json:"tried,omitzero"`
}

type sideFile struct {
	Name    string          `json:"name,omitzero"`
	Cells   []Result        `json:"cells"`
	Content json.RawMessage `json:"content"`
	Trials  []Trial         `json:"trials,omitempty"`
}

// Encode returns the bytes of a file that holds every game's record.
func (r *Run) Encode() ([]byte, error) {
	file := runFile{runHead: runHead{RunFormat, runKind}, Rules: r.rules, Bot: r.bot, Fingerprint: r.fingerprint(), Limits: r.limits, Budget: r.budget, Tried: r.tried}
	for _, one := range r.sides {
		definitions, err := one.library.MarshalJSON()
		if err != nil {
			return nil, err
		}
		file.Sides = append(file.Sides, sideFile{one.name, one.results, definitions, one.trials})
	}
	data, err := json.Marshal(&file)
	return append(data, '\n'), err
}

// Decode reads what Encode wrote. Pictures come from assets, or from the base pack if that is nil.
func Decode(data []byte, assets *content.Library) (*Run, error) {
	var head runHead
	var file runFile
	switch err := json.Unmarshal(data, &head); {
	case err != nil && bytes.HasPrefix(data, []byte(`{"format"`)):
		return nil, errors.New("it is cut off or damaged: it is not whole JSON")
	case err != nil || head.Kind != runKind || head.Format < 1:
		return nil, errors.New("it was not written by 'crawler balance --save'")
	case head.Format > RunFormat:
		return nil, fmt.Errorf("it was saved by a newer version of Crawler (format %d; this one reads up to %d)", head.Format, RunFormat)
	case json.Unmarshal(data, &file) != nil || len(file.Sides) < 1 || len(file.Sides) > 2 || head.Format > 1 && file.Fingerprint == "":
		return nil, errors.New("it is damaged: its records are malformed")
	}
	run := &Run{bot: file.Bot, bots: cmp.Or(file.Fingerprint, format1Bots), limits: file.Limits.normalized(), rules: file.Rules, budget: file.Budget, tried: file.Tried}
	for _, saved := range file.Sides {
		library, err := content.Restore(saved.Content, assets)
		if err != nil {
			return nil, fmt.Errorf("its content is damaged: %w", err)
		}
		one, err := newSide(saved.Name, library, run.limits)
		if err != nil {
			return nil, err
		}
		one.results, one.trials = saved.Cells, saved.Trials
		run.sides = append(run.sides, one)
	}
	if err := run.check(); err != nil {
		return nil, fmt.Errorf("it is damaged: %w", err)
	}
	return run, nil
}

// check holds a run from a file to all that a report takes for granted.
func (r *Run) check() error {
	first := r.sides[0].results
	if len(first) == 0 || len(first[0].Games) == 0 {
		return errors.New("it holds no games")
	}
	for _, one := range r.sides {
		if len(one.results) != len(first) {
			return errors.New("its two sides have different cells")
		}
		for _, result := range one.results {
			w, err := ecs.New(one.limited, result.Setup)
			if err != nil {
				return err
			}
			if !w.Setup().Equal(result.Setup) || !slices.EqualFunc(result.Games, first[0].Games, func(a, b Game) bool { return a.Seed == b.Seed }) {
				return errors.New("its cells do not agree")
			}
			for i, g := range result.Games {
				if i > 0 && g.Seed <= result.Games[i-1].Seed || !g.valid(w) {
					return fmt.Errorf("the game with seed %d does not add up", g.Seed)
				}
			}
		}
	}
	return nil
}

func (g *Game) valid(w *ecs.World) bool {
	stranger := func(f EnemyTally) bool { return w.Library().Enemies.Get(f.ID) == nil }
	return len(g.Gold) <= len(g.Waves)+1 && g.Survived >= 0 && g.Survived <= len(g.Waves) && len(g.Waves) <= w.Waves().Length() &&
		slices.Contains([]ecs.Outcome{ecs.Won, ecs.Lost, ecs.Unfinished}, g.Outcome) && !slices.ContainsFunc(g.Enemies, stranger)
}
