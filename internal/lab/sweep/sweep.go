// Package sweep plays the same seeds at each value of one number, or at each pair of values of two.
package sweep

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/knob"
	"crawler/maps"
)

// The limits of a sweep.
const (
	MaxAxes   = 2
	MaxPoints = 400
)

// Axis is a number and the values that it takes.
type Axis struct {
	knob.Knob
	Values []maps.Fixed `json:"values"`
}

// Point is how the games ended at one value of each axis.
type Point struct {
	// Value is that of the first axis, and Values has one for each.
	Value  maps.Fixed   `json:"value"`
	Values []maps.Fixed `json:"values"`
	Score
}

// Score sums up the games of a point.
type Score struct {
	Games      int     `json:"games"`
	Wins       int     `json:"wins"`
	Unfinished int     `json:"unfinished"`
	WinRate    float64 `json:"win_rate"`
	// Interval is at 95%.
	Interval [2]float64 `json:"win_rate_interval"`
	// Survived is the mean number of waves, or of a descent's floors, that were got through. It still moves where no game is won.
	Survived float64 `json:"survived"`
	// Lives and Minutes are the means of the won games.
	Lives   *float64 `json:"lives"`
	Minutes *float64 `json:"minutes"`
	// Cells has each map and character, if there are several.
	Cells []Cell `json:"cells,omitempty"`
}

// Range words the interval of the win rate.
func (s Score) Range() string { return balance.Score{Interval: s.Interval}.Range() }

// Cell is the part of a score that one map and character have.
type Cell struct {
	Map       content.ID `json:"map,omitempty"`
	Character content.ID `json:"character"`
	Games     int        `json:"games"`
	Wins      int        `json:"wins"`
	WinRate   float64    `json:"win_rate"`
	Interval  [2]float64 `json:"win_rate_interval"`
}

// Report is what a sweep shows.
type Report struct {
	Axes []Axis `json:"sweep_paths"`
	// Points are in the order of the values, with the last axis changing fastest.
	Points []Point `json:"sweep"`
}

// Sweep is a plan that has been checked.
type Sweep struct {
	board  *knob.Board
	axes   []Axis
	points [][]maps.Fixed
}

// New reads axes that are written as PATH=VALUE,VALUE, on a board with no knobs yet, and checks every point.
// It calls progress before each.
func New(board *knob.Board, texts []string, progress func(done, total int)) (*Sweep, error) {
	if len(texts) > MaxAxes {
		return nil, fmt.Errorf("at most %d numbers can be swept at once", MaxAxes)
	}
	s := &Sweep{board: board, points: [][]maps.Fixed{nil}}
	for _, text := range texts {
		axis, err := readAxis(board, text)
		if err != nil {
			return nil, err
		}
		if count := len(s.points) * len(axis.Values); count > MaxPoints {
			return nil, fmt.Errorf("that makes %d points, and a sweep can have at most %d", count, MaxPoints)
		}
		var points [][]maps.Fixed
		for _, before := range s.points {
			for _, value := range axis.Values {
				points = append(points, append(slices.Clip(before), value))
			}
		}
		s.axes, s.points = append(s.axes, axis), points
	}
	for i, values := range s.points {
		progress(i, len(s.points))
		if err := board.Check(values); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func readAxis(board *knob.Board, text string) (axis Axis, err error) {
	at := strings.LastIndex(text, "=")
	if at < 0 || strings.TrimSpace(text[at+1:]) == "" {
		return axis, errors.New("write a path and its values, as in towers.ballista.damage=10,15,20")
	}
	k, err := board.Add(text[:at])
	if err != nil {
		return axis, err
	}
	axis.Knob = *k
	seen := map[maps.Fixed]bool{}
	for word := range strings.SplitSeq(text[at+1:], ",") {
		value, err := k.Value(word)
		if err != nil {
			return axis, err
		} else if seen[value] {
			return axis, fmt.Errorf("%s has the value %v twice", k.Path, value)
		}
		axis.Values, seen[value] = append(axis.Values, value), true
	}
	return axis, nil
}

// Points counts them.
func (s *Sweep) Points() int { return len(s.points) }

// Play plays the points in turn. When the context ends it returns the context's error with the
// points so far, of which the last may have fewer games than the others.
func (s *Sweep) Play(ctx context.Context, play Player, options balance.Options) (*Report, error) {
	report, progress := &Report{Axes: s.axes}, options.Progress
	for i, values := range s.points {
		library, err := s.board.Load(values)
		if err != nil {
			return report, err
		}
		if progress != nil {
			options.Progress = func(done, total int) { progress(i*total+done, len(s.points)*total) }
		}
		score, err := play(ctx, library, options)
		if score.Games > 0 {
			report.Points = append(report.Points, Point{values[0], values, score})
		}
		if err != nil {
			return report, fmt.Errorf("with %s: %w", s.board.Text(values), err)
		}
	}
	return report, nil
}

// At returns the point of two axes with the values at two places, or nil if it was not played.
func (r *Report) At(row, column int) *Point {
	if i := row*len(r.Axes[1].Values) + column; i < len(r.Points) {
		return &r.Points[i]
	}
	return nil
}

// CSV gives a row for each point. It starts with a byte-order mark, without which Excel garbles names.
func (r *Report) CSV() ([]byte, error) {
	rows := [][]string{nil}
	for _, axis := range r.Axes {
		rows[0] = append(rows[0], axis.Path)
	}
	rows[0] = append(rows[0], "games", "wins", "win_rate", "win_rate_low", "win_rate_high", "survived")
	for _, p := range r.Points {
		var row []string
		for _, value := range p.Values {
			row = append(row, value.String())
		}
		for _, value := range []any{p.Games, p.Wins, p.WinRate, p.Interval[0], p.Interval[1], p.Survived} {
			row = append(row, fmt.Sprint(value))
		}
		rows = append(rows, row)
	}
	out := bytes.NewBufferString("\ufeff")
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}
