package sweep

import (
	"context"
	"math"

	"crawler/content"
	"crawler/internal/lab/balance"
)

// Player plays the same games on any library. When the context ends it returns the context's error with the score so far.
type Player func(ctx context.Context, library *content.Library, options balance.Options) (Score, error)

// Battles plays a study's setups.
func Battles(of balance.Study) Player {
	return func(ctx context.Context, library *content.Library, options balance.Options) (Score, error) {
		run, err := balance.Study{Library: library, Setups: of.Setups, Bot: of.Bot, Games: of.Games, Limits: of.Limits}.Play(ctx, options)
		if run == nil {
			return Score{}, err
		}
		r := run.Report()
		s := Score{Games: r.Games, Wins: r.Wins, Unfinished: r.Unfinished, WinRate: r.WinRate, Interval: r.Interval, Lives: r.Lives, Minutes: r.Minutes}
		for _, field := range r.ByMap() {
			for _, wave := range field.Waves {
				s.Survived += wave.Survival * float64(field.Games) / float64(r.Games)
			}
		}
		s.Survived = math.Round(s.Survived*1e3) / 1e3
		for _, c := range r.Cells {
			if len(of.Setups) > 1 {
				s.Cells = append(s.Cells, Cell{c.Map, c.Character, c.Games, c.Wins, c.WinRate, c.Interval})
			}
		}
		return s, err
	}
}

// Descents plays a study's descents.
func Descents(of balance.DescentStudy) Player {
	return func(ctx context.Context, library *content.Library, options balance.Options) (Score, error) {
		study := of
		study.Library = library
		r, err := study.Play(ctx, options)
		if r == nil {
			return Score{}, err
		}
		s := Score{Games: r.Games, Wins: r.Wins, Unfinished: r.Unfinished, WinRate: r.WinRate, Interval: r.Interval, Survived: r.Depth, Lives: r.Lives, Minutes: r.Minutes}
		for _, c := range r.Characters {
			if len(of.Heroes) > 1 {
				s.Cells = append(s.Cells, Cell{"", c.Character, c.Games, c.Wins, c.WinRate, c.Interval})
			}
		}
		return s, err
	}
}
