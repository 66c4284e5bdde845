package tune

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/knob"
	"crawler/maps"
)

// MaxKnobs is how many numbers one run may move.
const MaxKnobs = 16

// Range is a knob and the values that it may take.
type Range struct {
	knob.Knob
	Low  maps.Fixed `json:"low"`
	High maps.Fixed `json:"high"`
}

// start is the value in the range that is nearest to the present one.
func (r Range) start() maps.Fixed {
	if r.Current == nil {
		return r.Low
	}
	return max(r.Low, min(r.High, *r.Current))
}

// Knobs is some ranges that have been checked.
type Knobs struct {
	board  *knob.Board
	ranges []Range
}

// NewKnobs reads ranges that are written as PATH=LOW:HIGH, on a board with no knobs yet, and checks their ends.
func NewKnobs(board *knob.Board, texts []string) (*Knobs, error) {
	if len(texts) > MaxKnobs {
		return nil, fmt.Errorf("at most %d numbers can be tuned at once", MaxKnobs)
	}
	k := &Knobs{board: board}
	for _, text := range texts {
		r, err := readRange(board, text)
		if err != nil {
			return nil, err
		}
		k.ranges = append(k.ranges, r)
	}
	for _, values := range k.corners() {
		if err := board.Check(values); err != nil {
			return nil, err
		}
	}
	return k, nil
}

func readRange(board *knob.Board, text string) (r Range, err error) {
	at := strings.LastIndex(text, "=")
	low, high, ranged := strings.Cut(text[at+1:], ":")
	if at < 0 || !ranged {
		return r, errors.New("write a path and its range, as in towers.ballista.damage=10:30")
	}
	k, err := board.Add(text[:at])
	if err != nil {
		return r, err
	}
	r.Knob = *k
	if r.Low, err = k.Value(low); err != nil {
		return r, err
	}
	if r.High, err = k.Value(high); err == nil && r.Low > r.High {
		err = fmt.Errorf("the range of %s must have its lower end first", k.Path)
	}
	return r, err
}

// corners lists the extremes that a check may refuse. Fields conflict within one definition, so
// each pair of one is tried with its ends crossed, besides all the low ends and all the high ones.
func (k *Knobs) corners() [][]maps.Fixed {
	var lows, highs []maps.Fixed
	for _, r := range k.ranges {
		lows, highs = append(lows, r.Low), append(highs, r.High)
	}
	corners := [][]maps.Fixed{lows, highs}
	for i, r := range k.ranges {
		if slices.ContainsFunc(k.ranges, func(other Range) bool { return other.Path != r.Path && other.Beside(&r.Knob) }) {
			corner := slices.Clone(lows)
			corner[i] = r.High
			corners = append(corners, corner)
		}
	}
	return corners
}

// Setting is where a knob ended.
type Setting struct {
	Range
	Value maps.Fixed `json:"value"`
	// Pull is what a higher value does to the game: "easier", "harder", "unclear", or "none" if it changed no game.
	Pull string `json:"pull"`
}

// KnobResult is a value for each knob, with the evidence for them.
type KnobResult struct {
	Verdict Verdict `json:"verdict"`
	Target  float64 `json:"target"`
	Bot     string  `json:"bot"`
	// Setup has no map or no character if there were several.
	Setup ecs.Setup `json:"setup"`
	// Sample is the check, whose seeds had no part in the fit, and Cells splits it if there are several.
	Sample
	Cells []Cell `json:"cells,omitempty"`
	// Before has all the games that were played before any knob moved.
	Before Sample    `json:"before"`
	Played int       `json:"games_played"`
	Knobs  []Setting `json:"knobs"`

	pack []byte
}

// Pack returns a pack that sets the knobs that have moved, when it is stacked on those that were tuned.
func (r *KnobResult) Pack() []byte { return r.pack }

// Moved reports whether any knob has another value than it had.
func (r *KnobResult) Moved() bool {
	return slices.ContainsFunc(r.Knobs, func(s Setting) bool { return s.Current == nil || *s.Current != s.Value })
}

// Run tunes the knobs for some setups, each of which may play the request's number of games. If the context ends
// once a knob has moved, the verdict is [Interrupted] and the result has the best values so far. If it ends earlier, Run returns its error.
func (k *Knobs) Run(ctx context.Context, request Request, setups []ecs.Setup) (*KnobResult, error) {
	if request.Games < MinGames {
		return nil, fmt.Errorf("tuning needs at least %d games", MinGames)
	}
	setups = slices.Clone(setups)
	for i, setup := range setups {
		world, err := ecs.New(k.board.Library, setup)
		if err != nil {
			return nil, err
		}
		setups[i] = world.Setup()
	}
	t := newTurner(k.ranges, len(setups), request.WinRate, request.Games)
	t.simulate = func(ctx context.Context, phase Phase, values []maps.Fixed, cell, first, games int) ([]balance.Game, error) {
		library, err := k.board.Load(values)
		if err != nil {
			return nil, err
		}
		setup := setups[cell]
		setup.Seed += uint64(first)
		return request.play(ctx, phase, library, setup, t.played, games)
	}
	r, err := t.run(ctx)
	if r == nil {
		return nil, err
	}
	r.Bot, r.Setup = request.Bot, setups[0]
	r.Seed, r.Before.Seed = r.Seed+r.Setup.Seed, r.Setup.Seed
	for i, setup := range setups {
		r.Cells[i].Map, r.Cells[i].Character, r.Cells[i].Seed = setup.Map, setup.Character, r.Cells[i].Seed+setup.Seed
		if setup.Map != setups[0].Map {
			r.Setup.Map, r.Setup.Waves = "", request.Setup.Waves
		}
		if setup.Character != setups[0].Character {
			r.Setup.Character = ""
		}
	}
	if len(setups) == 1 {
		r.Cells = nil
	}
	r.pack = knob.Pack(k.board.Library, fmt.Sprintf("Numbers tuned for %s to win %g%%", r.Bot, math.Round(r.Target*1000)/10), k.board.Knobs, t.values)
	return r, nil
}
