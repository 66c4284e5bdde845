package cli

import (
	"fmt"
	"slices"
	"strings"

	"crawler/internal/lab/balance"
	"crawler/internal/lab/sweep"
)

func (a *app) printSweep(r *sweep.Report, games *sweepGames) {
	a.out.linef("%s", games.text())
	var heading []string
	for _, axis := range r.Axes {
		if heading = append(heading, axis.Path); axis.Current != nil {
			a.out.linef("%s is now %v", axis.Path, *axis.Current)
		}
	}
	survived := "WAVES SURVIVED"
	if games.Descent != "" {
		survived = "FLOORS WON"
	}
	tenths := func(v *float64) string {
		if v == nil {
			return absent
		}
		return fmt.Sprintf("%.1f", *v)
	}
	points := newTable(append(slices.Clone(heading), "GAMES", "WINS", "95% INTERVAL", survived, "LIVES AFTER A WIN")...)
	cells := newTable(append(heading, "PLAYED", "WINS", "95% INTERVAL")...)
	stalled := 0
	for _, p := range r.Points {
		var values []any
		for _, value := range p.Values {
			values = append(values, value)
		}
		points.add(slices.Concat(values, []any{p.Games, balance.Percent(p.WinRate), p.Range(), tenths(&p.Survived), tenths(p.Lives)})...)
		for _, c := range p.Cells {
			played := strings.TrimSpace(fmt.Sprintf("%s as %s", c.Map, c.Character))
			cells.add(slices.Concat(values, []any{played, balance.Percent(c.WinRate), balance.Score{Interval: c.Interval}.Range()})...)
		}
		stalled += p.Unfinished
	}
	for _, t := range []*table{points, cells} {
		if len(t.rows) > 1 {
			a.out.linef("")
			a.out.table(t)
		}
	}
	if stalled > 0 {
		a.out.linef("\nStalled, and counted as lost: %s.", counted(stalled, "game"))
	}
}
