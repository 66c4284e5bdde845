package cli

import (
	"errors"
	"fmt"
	"strings"

	"crawler/internal/lab/balance"
	"crawler/internal/lab/tune"
	"crawler/internal/play/match"
	"crawler/maps"
)

// printTuned prints a result, and the file that it was written to, if any.
func (a *app) printTuned(r *tune.Result, written string) error {
	if a.shared.json {
		return a.out.json(struct {
			tune.Result
			Out string `json:"out,omitempty"`
		}{*r, written})
	}
	s := r.Setup
	a.out.linef("%s on %s as %s, %s, waves %s: %s", r.Bot, s.Map, s.Character, s.Difficulty, s.Waves, counted(r.Played, "game"))
	if !s.Loadout.Empty() {
		a.out.linef("starting with %s", s.Loadout)
	}
	a.out.linef("")
	if r.Verdict != tune.OutOfReach {
		a.out.table(tunedWaves(r))
		a.out.linef("")
	}
	a.out.linef("before  %s", sampleText(r.Before))
	a.out.linef("after   %s", sampleText(r.Sample))
	a.out.linef("target  %s", balance.Percent(r.Target))
	if advice := a.tuneAdvice(r, written); advice != nil {
		a.out.lines("\n" + strings.Join(advice, "\n"))
	}
	return nil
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
		t.add(w.Wave, w.HP.Round(), change(w.Before.HP, w.HP), boss, change(w.Before.BossHP, w.BossHP),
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

func (a *app) tuneAdvice(r *tune.Result, written string) (lines []string) {
	const points = 100 * tune.Tolerance
	switch r.Verdict {
	case tune.OnTarget:
		lines = append(lines, fmt.Sprintf("On target: within %g points, on seeds that had no part in the fit.", points))
	case tune.Inconclusive:
		lines = append(lines, fmt.Sprintf("Inconclusive: more than %g points off, but the interval comes within %[1]g. More games will tell.", points))
	default:
	}
	if r.Spike > 0 {
		lines = append(lines, fmt.Sprintf("Wave %d still has %d of the %d defeats, which its health did not mend. Look at what it sends.",
			r.Spike, r.Waves[r.Spike-1].Defeats, r.Games-r.Wins))
	}
	if written == "" {
		return lines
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
	if r.Setup.Difficulty != match.UsualDifficulty {
		lines = append(lines, "The pack changes the waves on every difficulty.")
	}
	return append(lines, "Wrote "+written+". To measure it on further seeds:",
		fmt.Sprintf("  %s --bot %s --games 1000 --seed %d", command, r.Bot, r.Before.Seed+uint64(r.Played)))
}

// tuneFailure says why a result is no success, or returns nil.
func tuneFailure(r *tune.Result) error {
	target, got := balance.Percent(r.Target), balance.Percent(r.WinRate)
	switch {
	case r.Verdict == tune.OutOfReach && r.WinRate < r.Target:
		return fmt.Errorf("%s is out of reach: %s wins %s even against waves %d times weaker, so nothing was written; change the towers, the gold or the map",
			target, r.Bot, got, tune.MaxFactor)
	case r.Verdict == tune.OutOfReach:
		return fmt.Errorf("%s is out of reach: %s wins %s even with the later waves %d times stronger, so nothing was written; change the towers, the lives or the enemies",
			target, r.Bot, got, tune.MaxFactor)
	case r.Verdict == tune.Missed && (r.Wins == 0 || r.Wins == r.Games):
		return fmt.Errorf("%s is out of reach: the best fit wins %s, as the games all end alike whatever the seed", target, got)
	case r.Verdict == tune.Missed:
		return fmt.Errorf("missed %s: the best fit wins %s, which luck does not explain; try more --games, or the target may be out of reach", target, got)
	case r.Verdict == tune.Interrupted:
		return errors.New("interrupted: the waves were fitted, but the check was cut short")
	}
	return nil
}
