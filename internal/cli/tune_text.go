package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/tune"
	"crawler/internal/play/match"
	"crawler/maps"
)

// printTunings prints the result of each map, and the file that they were written to, if any.
func (a *app) printTunings(all *tune.Results, several bool, written string) error {
	switch {
	case a.shared.json && several:
		return a.out.json(struct {
			tune.Results
			Out string `json:"out,omitempty"`
		}{*all, written})
	case a.shared.json:
		return a.out.json(struct {
			tune.Result
			Out string `json:"out,omitempty"`
		}{*all.Maps[0], written})
	}
	played := 0
	for i, r := range all.Maps {
		if played = max(played, r.Played); i > 0 {
			a.out.linef("")
		}
		a.printTunedSetup(r.Bot, r.Setup, r.Played)
		if r.Verdict != tune.OutOfReach {
			a.out.table(tunedWaves(r))
			a.out.linef("")
		}
		a.out.linef("before  %s", sampleText(r.Before))
		a.printCheck(r.Sample, r.Cells, r.Target, r.Verdict)
		if r.Spike > 0 {
			a.out.linef("Wave %d still has %d of the %d defeats, which a tuning that keeps the waves' shape cannot mend. Look at what it sends.",
				r.Spike, r.Waves[r.Spike-1].Defeats, r.Games-r.Wins)
		}
	}
	a.printWritten(written, all.Bot, several, played)
	return nil
}

func (a *app) printTunedSetup(bot string, s ecs.Setup, played int) {
	waves := ""
	if s.Waves != "" {
		waves = ", waves " + string(s.Waves)
	}
	a.out.linef("%s on %s as %s, %s%s: %s", bot, cmp.Or(s.Map, "every map"), cmp.Or(s.Character, "every character"), s.Difficulty, waves, counted(played, "game"))
	if !s.Loadout.Empty() {
		a.out.linef("starting with %s", s.Loadout)
	}
	a.out.linef("")
}

func (a *app) printCheck(check tune.Sample, cells []tune.Cell, target float64, verdict tune.Verdict) {
	const points = 100 * tune.Tolerance
	a.out.linef("after   %s", sampleText(check))
	a.out.linef("target  %s", balance.Percent(target))
	t := newTable("MAP", "CHARACTER", "GAMES", "WINS", "95% INTERVAL", "")
	for _, c := range cells {
		if c.Games > 0 {
			t.add(c.Map, c.Character, c.Games, balance.Percent(c.WinRate), balance.Score{Interval: c.Interval}.Range(), map[bool]string{true: "off target"}[c.Off(target)])
		}
	}
	if a.out.linef(""); len(t.rows) > 1 {
		a.out.table(t)
		a.out.linef("")
	}
	switch verdict {
	case tune.OnTarget:
		a.out.linef("On target: within %g points, on seeds that had no part in the fit.", points)
	case tune.Inconclusive:
		a.out.linef("Inconclusive: more than %g points off, but the interval comes within %[1]g. More games will tell.", points)
	default:
	}
}

func tunedWaves(r *tune.Result) *table {
	change := func(from, to maps.Fixed) string {
		if from == 0 {
			return absent
		}
		return strings.NewReplacer("+0%", "0%", "-0%", "0%").Replace(fmt.Sprintf("%+.0f%%", 100*(to.Float()/from.Float()-1)))
	}
	share := func(defeats int, of tune.Sample) string {
		if defeats == 0 {
			return absent
		}
		return fmt.Sprintf("%.1f%%", 100*float64(defeats)/float64(of.Games))
	}
	t := newTable("WAVE", "HP", "CHANGE", "BOSS HP", "CHANGE", "DEFEATS BEFORE", "AFTER")
	for _, w := range r.Waves {
		var boss any = absent
		if w.BossHP > 0 {
			boss = w.BossHP.Round()
		}
		moved := change(w.Before.HP, w.HP)
		if slices.Contains(r.Pins, w.Wave) {
			moved = "pinned"
		}
		t.add(w.Wave, w.HP.Round(), moved, boss, change(w.Before.BossHP, w.BossHP),
			share(w.Before.Defeats, r.Before), share(w.Defeats, r.Sample))
	}
	return t
}

func sampleText(s tune.Sample) string {
	if s.Games == 0 {
		return "no games"
	}
	return fmt.Sprintf("%s won (95%% interval %s), on %s", balance.Percent(s.WinRate), balance.Score{Interval: s.Interval}.Range(),
		balance.SeedText([][2]uint64{{s.Seed, s.Seed + uint64(s.Games-1)}}))
}

func (a *app) printWritten(written, bot string, all bool, played int) {
	if written == "" {
		return
	}
	command := "crawler balance"
	for _, pack := range a.shared.packs {
		command += " --pack " + shellPath(pack)
	}
	command += " --pack " + shellPath(written)
	for _, c := range choicesOf(a.shared.setup) {
		if c.id != "" && c.flag != "waves" {
			command += fmt.Sprintf(" --%s %s", c.flag, shellPath(string(c.id)))
		}
	}
	command += a.shared.loadout.String()
	if all {
		command += " --all"
	}
	if a.shared.chosen().Difficulty != match.UsualDifficulty {
		a.out.linef("The pack changes the game on every difficulty.")
	}
	a.out.linef("Wrote %s. To measure it on further seeds:", written)
	a.out.linef("  %s --bot %s --games 1000 --seed %d", command, bot, a.shared.setup.Seed+uint64(played))
}

// tuningsFailure says why the tuning of so many maps is no success, or returns nil.
func tuningsFailure(all *tune.Results, fields int) error {
	var failures []error
	for _, r := range all.Maps {
		if err := tuneFailure(r); err != nil && fields > 1 {
			failures = append(failures, fmt.Errorf("%s: %w", r.Setup.Map, err))
		} else {
			failures = append(failures, err)
		}
	}
	if len(all.Maps) < fields {
		failures = append(failures, fmt.Errorf("interrupted after %d of the %d maps", len(all.Maps), fields))
	}
	return errors.Join(failures...)
}

func tuneFailure(r *tune.Result) error {
	target, got, pins := balance.Percent(r.Target), balance.Percent(r.WinRate), ""
	if r.Pins != nil {
		pins = " as far as the pins allow"
	}
	switch {
	case r.Verdict == tune.OutOfReach && r.WinRate < r.Target:
		return fmt.Errorf("%s is out of reach: %s wins %s even against waves %d times weaker%s, so nothing was written for them; change the towers, the gold or the map",
			target, r.Bot, got, tune.MaxFactor, pins)
	case r.Verdict == tune.OutOfReach:
		return fmt.Errorf("%s is out of reach: %s wins %s even with the later waves %d times stronger%s, so nothing was written for them; change the towers, the lives or the enemies",
			target, r.Bot, got, tune.MaxFactor, pins)
	}
	return checkFailure(r.Verdict, r.Sample, r.Cells, r.Target)
}

// checkFailure words a miss or an interruption.
func checkFailure(verdict tune.Verdict, check tune.Sample, cells []tune.Cell, aim float64) error {
	target, got := balance.Percent(aim), balance.Percent(check.WinRate)
	var off []string
	for _, c := range cells {
		if c.Off(aim) {
			off = append(off, fmt.Sprintf("%s as %s wins %s", c.Map, c.Character, balance.Percent(c.WinRate)))
		}
	}
	switch {
	case verdict == tune.Interrupted && check.Games == 0:
		return errors.New("interrupted: this is the best fit so far, and it has not been checked")
	case verdict == tune.Interrupted:
		return errors.New("interrupted: the fit was finished, but the check was cut short")
	case verdict != tune.Missed:
		return nil
	case off != nil:
		return fmt.Errorf("missed %s: the best fit wins %s in all, but %s; what is off needs a --knob of its own, or a wider range", target, got, strings.Join(off, ", and "))
	case check.Wins == 0 || check.Wins == check.Games:
		return fmt.Errorf("%s is out of reach: the best fit wins %s, as the games all end alike whatever the seed", target, got)
	}
	return fmt.Errorf("missed %s: the best fit wins %s, which luck does not explain; try more --games, or the win rate may jump over the target", target, got)
}
