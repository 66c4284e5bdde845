package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"crawler/internal/lab/balance"
)

// tryChoices plays a run's trials. If they are interrupted or cannot be played, the run is still worth its report.
func (a *app) tryChoices(ctx context.Context, run *balance.Run, jobs int) (seconds float64, interrupted bool, err error) {
	_, timing, err := playStudy(ctx, a, jobs, 0, func(ctx context.Context, options balance.Options) (struct{}, error) {
		return struct{}{}, run.Try(ctx, options)
	})
	switch {
	case errors.Is(err, context.Canceled):
		a.notify("interrupted; every game is in the report, but not every trial of items, talents, relics and abilities")
		return timing.Seconds, true, nil
	case errors.Is(err, balance.ErrOtherBots):
		a.notify(err.Error())
		return timing.Seconds, false, nil
	}
	return timing.Seconds, false, err
}

func (a *app) paragraph(words string) {
	a.out.linef("")
	for line := range strings.Lines(text.WrapSoft(words, 100)) {
		a.out.linef("%s", strings.TrimSpace(line))
	}
}

// printChoices shows the strongest of each kind and all that whole games measured, since a pack can have hundreds.
func (a *app) printChoices(c *balance.Choices) {
	const most = 12
	for _, list := range c.Lists() {
		t := newTable(strings.ToUpper(string(list.Kind)), "OFFERED", "TAKEN", "USES", "POWER", "WIN RATE", "LIVES", "PAIRS")
		for i, row := range list.Rows {
			if i >= most && row.Effect == nil {
				continue
			}
			t.add(append([]any{row.ID, row.Offered, row.Taken, decimalCell(&row.Uses, 1), cmp.Or(row.Power.Text(100, 0, "%"), absent)}, effectCells(row.Effect)...)...)
		}
		if shown := len(t.rows) - 1; shown > 0 {
			a.out.linef("")
			if a.out.table(t); shown < len(list.Rows) {
				a.out.linef("and %d more, which --html, --csv and --json list", len(list.Rows)-shown)
			}
		}
	}
	if c.Probes > 0 {
		a.paragraph(fmt.Sprintf("Power is what each adds to the defence in single waves (%s). Win rate and lives are what it adds to games paired by seed (%s; --trials plays more). Brackets hold 95%% intervals.",
			counted(c.Probes, "probe"), counted(c.Replays, "replay")))
	}
}

func effectCells(e *balance.Effect) []any {
	if e == nil {
		return []any{absent, absent, absent}
	}
	return []any{e.WinRate.Text(100, 0, ""), e.Lives.Text(1, 1, ""), fmt.Sprint(e.Lives.Pairs, " ", e.Method)}
}

// printEconomy shows a mean game, and each wave if the games share their waves.
func (a *app) printEconomy(e *balance.Economy, byWave bool) {
	if e.Games == 0 {
		return
	}
	gold := func(b balance.Books, amount int) string { return fmt.Sprintf("%.0f", b.Mean(amount)) }
	parts := func(flows []balance.Flow) string {
		var words []string
		for _, f := range slices.DeleteFunc(flows, func(f balance.Flow) bool { return f.Gold == 0 }) {
			words = append(words, f.Name+" "+gold(e.Books, f.Gold))
		}
		return strings.Join(words, ", ")
	}
	whole := newTable("GOLD", "A GAME", "")
	whole.add("at the start", gold(e.Books, e.Start), "")
	whole.add("earned", gold(e.Books, e.Earned), parts(e.EarnedBy.Flows()))
	whole.add("spent", gold(e.Books, e.Spent), parts(e.SpentOn.Flows()))
	whole.add("held at the end", gold(e.Books, e.Held), "")
	a.out.linef("")
	a.out.table(whole)
	if !byWave {
		return
	}
	waves := newTable("GOLD IN WAVE", "EARNED", "BY BOUNTIES", "SPENT", "ON TOWERS", "ON UPGRADES", "HELD")
	for _, w := range e.Waves {
		row := []any{w.Wave}
		for _, amount := range []int{w.Earned, w.EarnedBy.Bounties, w.Spent, w.SpentOn.Towers, w.SpentOn.Upgrades, w.Held} {
			row = append(row, gold(w.Books, amount))
		}
		waves.add(row...)
	}
	a.out.linef("")
	a.out.table(waves)
}
