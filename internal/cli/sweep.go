package cli

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/knob"
	"crawler/internal/lab/page"
	"crawler/internal/lab/sweep"
)

var sweepTableFile = fileKind{"a table that 'crawler balance --sweep' wrote", regexp.MustCompile(`^.*,games,wins,win_rate,win_rate_low,win_rate_high,survived\r?\n`).Match}

// sweepFlags holds each PATH=A,B,C.
type sweepFlags []string

func (f *sweepFlags) declare(set *pflag.FlagSet) {
	set.StringArrayVar((*[]string)(f), "sweep", nil, "play the same seeds at each value of a number, given as `PATH=A,B,C`; twice makes a grid")
}

// sweepGames is the games of each point.
type sweepGames struct {
	Bot        string       `json:"bot"`
	Descent    content.ID   `json:"descent,omitempty"`
	Peril      int          `json:"peril,omitzero"`
	Map        content.ID   `json:"map,omitempty"`
	Character  content.ID   `json:"character,omitempty"`
	Difficulty content.ID   `json:"difficulty,omitempty"`
	Loadout    *ecs.Loadout `json:"loadout,omitempty"`
	balance.Limits
	Seeds [][2]uint64 `json:"seeds"`

	library *content.Library
	play    sweep.Player
	total   int
}

func (a *app) balanceSweep(ctx context.Context, flags *balanceFlags) error {
	for _, name := range []string{"against", "save", "saves", "trials", "expect-win-rate"} {
		if flags.set.Changed(name) {
			return wrongCallf("--%s cannot be given with --sweep", name)
		}
	}
	flags.outputs.csv.kind = sweepTableFile
	games, err := a.sweepGames(flags)
	if err != nil {
		return err
	}
	board := &knob.Board{Library: games.library, Paths: a.shared.packs}
	plan, err := sweep.New(board, flags.sweep, func(done, total int) {
		const quiet = 20
		if total > quiet && done%quiet == 0 {
			a.log.linef("checking point %d of %d", done+1, total)
		}
	})
	if err != nil {
		return wrongCallf("--sweep: %w", err)
	}
	a.notify(board.Notices...)
	report, timing, err := playStudy(ctx, a, flags.jobs.n, plan.Points()*games.total, func(ctx context.Context, options balance.Options) (*sweep.Report, error) {
		if options.Progress == nil { // A log gets a line now and then, in place of the bar.
			options.Progress = func(done, total int) {
				if done%max(games.total, total/10, 10) == 0 && done < total {
					a.log.linef("game %d of %d", done, total)
				}
			}
		}
		return plan.Play(ctx, games.play, options)
	})
	interrupted := errors.Is(err, context.Canceled)
	switch {
	case interrupted && report.Points == nil:
		return errors.New("interrupted before any game was finished")
	case interrupted:
		a.notify(fmt.Sprintf("interrupted; the report has %d of the %d points, and the last may have fewer games", len(report.Points), plan.Points()))
	case err != nil:
		return err
	}
	return a.deliverSweep(report, games, &flags.outputs, timing, interrupted)
}

func (a *app) sweepGames(flags *balanceFlags) (*sweepGames, error) {
	first := a.shared.setup.Seed
	g := &sweepGames{Bot: flags.bot, Seeds: [][2]uint64{{first, first + uint64(flags.games.n-1)}}}
	if flags.delve.on {
		study, err := a.descentStudy(flags)
		if err != nil {
			return nil, err
		}
		g.library, g.play, g.total, g.Limits = study.Library, sweep.Descents(study), study.Total(), study.Limits
		if g.Descent, g.Peril = study.Library.Descents.GetOrFirst(study.Setup.Descent).ID, flags.delve.peril.n; len(study.Heroes) == 1 {
			g.Character = study.Heroes[0]
		}
		return g, nil
	}
	study, err := a.study(flags)
	if err != nil {
		return nil, err
	}
	g.library, g.play, g.total, g.Limits = study.Library, sweep.Battles(study), study.Games*len(study.Setups), study.Limits
	one, last := study.Setups[0], study.Setups[len(study.Setups)-1]
	if g.Difficulty, g.Loadout = one.Difficulty, one.Loadout; one.Map == last.Map {
		g.Map = one.Map
	}
	if one.Character == last.Character {
		g.Character = one.Character
	}
	return g, nil
}

// text says who played what.
func (g *sweepGames) text() string {
	where, who := "every map", "every character"
	if g.Descent != "" {
		where = fmt.Sprintf("%s, peril %d,", g.Descent, g.Peril)
	} else if g.Map != "" {
		where = string(g.Map)
	}
	if g.Character != "" {
		who = string(g.Character)
	}
	parts := []string{fmt.Sprintf("%s on %s as %s", g.Bot, where, who)}
	for _, part := range []string{string(g.Difficulty), balance.SeedText(g.Seeds), g.Text()} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	if !g.Loadout.Empty() {
		parts = append(parts, fmt.Sprintf("starting with %s", g.Loadout))
	}
	return strings.Join(parts, ", ")
}

// deliverSweep prints a report and writes its files. One that fails does not stop the others.
func (a *app) deliverSweep(report *sweep.Report, games *sweepGames, outputs *balanceOutputs, timing balanceTiming, interrupted bool) (failure error) {
	write := func(file output, encode func() ([]byte, error)) error {
		if file.path == "" {
			return nil
		}
		data, err := encode()
		if err != nil {
			return err
		}
		return file.write(data)
	}
	failure = errors.Join(write(outputs.csv, report.CSV), write(outputs.html, func() ([]byte, error) { return page.RenderSweep(report, games.text()) }))
	if !a.shared.json {
		a.printSweep(report, games)
		return failure
	}
	return errors.Join(failure, a.out.json(struct {
		sweepGames
		sweep.Report
		Interrupted bool          `json:"interrupted"`
		Timing      balanceTiming `json:"timing"`
	}{*games, *report, interrupted, timing}))
}
