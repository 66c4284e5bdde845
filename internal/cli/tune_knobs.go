package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/knob"
	"crawler/internal/lab/tune"
)

func (a *app) tuneKnobs(ctx context.Context, flags *tuneFlags, request tune.Request, setups []ecs.Setup) error {
	board := &knob.Board{Library: request.Library, Paths: a.shared.packs}
	knobs, err := tune.NewKnobs(board, flags.knobs)
	if err != nil {
		return wrongCallf("--knob: %w", err)
	}
	a.notify(board.Notices...)
	r, err := playTuning(ctx, a, request, len(setups), func(ctx context.Context, request tune.Request) (*tune.KnobResult, error) {
		return knobs.Run(ctx, request, setups)
	})
	if err != nil {
		return err
	}
	if r.Verdict == tune.OutOfReach {
		return errors.Join(a.printKnobs(r, flags.all, ""), outOfRange(r))
	}
	written, unwritten := writeTuned(flags.out, r.Pack())
	return errors.Join(unwritten, a.printKnobs(r, flags.all, written), checkFailure(r.Verdict, r.Sample, r.Cells, r.Target))
}

func (a *app) printKnobs(r *tune.KnobResult, all bool, written string) error {
	if a.shared.json {
		return a.out.json(struct {
			tune.KnobResult
			Out string `json:"out,omitempty"`
		}{*r, written})
	}
	a.printTunedSetup(r.Bot, r.Setup, r.Played)
	t := newTable("KNOB", "RANGE", "WAS", "NOW", "MORE OF IT")
	for _, k := range r.Knobs {
		var was any = absent
		if k.Current != nil {
			was = *k.Current
		}
		pull := map[string]string{"easier": "is easier", "harder": "is harder", "unclear": "has no clear effect", "none": "changed no game"}[k.Pull]
		t.add(k.Path, fmt.Sprintf("%v to %v", k.Low, k.High), was, k.Value, pull)
	}
	a.out.table(t)
	a.out.linef("")
	a.out.linef("before  %s won (95%% interval %s), in %s", balance.Percent(r.Before.WinRate), balance.Score{Interval: r.Before.Interval}.Range(), counted(r.Before.Games, "game"))
	a.printCheck(r.Sample, r.Cells, r.Target, r.Verdict)
	if !r.Moved() && written != "" {
		a.out.linef("No knob was moved, so the pack changes nothing.")
	}
	a.printWritten(written, r.Bot, all, r.Played)
	return nil
}

func outOfRange(r *tune.KnobResult) error {
	var values []string
	for _, k := range r.Knobs {
		values = append(values, fmt.Sprintf("%s=%v", k.Path, k.Value))
	}
	return fmt.Errorf("%s is out of reach: at the best values found, %s, %s wins %s, so nothing was written; widen a range, or add a --knob",
		balance.Percent(r.Target), strings.Join(values, ", "), r.Bot, balance.Percent(r.WinRate))
}
