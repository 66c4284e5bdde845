package tune

import (
	"cmp"
	"math"
	"testing"

	"crawler/content"
	"crawler/internal/lab/balance"
)

// fitModel returns the check's report, and the truth.
func fitModel(t *testing.T, m *model, target float64) (check, truth *Result, steps []content.TuningStep) {
	t.Helper()
	f := m.fitter(target)
	found, err := f.fit(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for game, times := range m.seen {
		if times > 1 || game >= DefaultGames {
			t.Fatalf("game %d of %d was played %d times", game, DefaultGames, times)
		}
	}
	expectOutline(t, f.healthCurve, found.steps)
	return f.report(found), m.truth(f, found.steps), found.steps
}

func TestTargetsAreMetWithTheDefeatsSpreadOverTheLaterWaves(t *testing.T) {
	faults := []struct {
		name  string
		plant func(m *model)
		// stays is set for a fault that only a change of shape could mend.
		stays bool
	}{
		{"none", func(*model) {}, false},
		{"a tripled wave", func(m *model) { m.multiply(11, 3) }, false},
		{"a tripled last wave", func(m *model) { m.multiply(19, 3) }, true},
		{"a feeble wave", func(m *model) { m.multiply(14, 0.1) }, true},
		{"an early wave that is worse than its health", func(m *model) { m.edge[6]-- }, true},
		{"a boss that always leaks", func(m *model) { m.bossEdge[14]-- }, true},
		{"far too hard", func(m *model) { m.multiplyAll(6) }, false},
		{"far too easy", func(m *model) { m.multiplyAll(1.0 / 6) }, false},
		{"little luck", func(m *model) { m.luck = 0.04 }, false},
		{"much luck", func(m *model) { m.luck = 0.3 }, false},
	}
	var runs, far, squares, sum float64
	for _, fault := range faults {
		for _, target := range []float64{0.25, 0.45, 0.65, 0.85} {
			m := newModel(uint64(runs), 20)
			fault.plant(m)
			check, truth, _ := fitModel(t, m, target)
			off := truth.WinRate - target
			if runs, squares, sum = runs+1, squares+off*off, sum+off; math.Abs(off) > Tolerance {
				far++
			}
			if check.Verdict != OnTarget && check.Verdict != Inconclusive || check.Spike > 0 && !fault.stays || check.Played != DefaultGames {
				t.Errorf("%s, %v: the verdict is %s, with spike %d, after %d games", fault.name, target, check.Verdict, check.Spike, check.Played)
			}
			early, defeats := 0, truth.Games-truth.Wins
			for _, w := range truth.Waves {
				if w.Wave <= 10 {
					early += w.Defeats
				}
				if !fault.stays && (3*w.Defeats > defeats || 5*early > defeats) {
					t.Errorf("%s, %v: wave %d has %d of %d defeats, and the first half %d", fault.name, target, w.Wave, w.Defeats, defeats, early)
				}
			}
		}
	}
	// Luck alone, in the levelling's 800 games and the truth's 4,000, leaves an error of 1.7 points, and one run in 200 beyond 5.
	if spread, bias := math.Sqrt(squares/runs), sum/runs; far > 1 || spread > 0.022 || math.Abs(bias) > 0.008 {
		t.Errorf("%v of %v runs are off target; the error is %.3f, and the bias %.3f", far, runs, spread, bias)
	}
}

func TestABossThatIsTooStrongStaysThePeakAndIsNamed(t *testing.T) {
	m := newModel(1, 20)
	m.multiply(19, 3)
	check, _, steps := fitModel(t, m, 0.55)
	boss := cmp.Or(steps[19].BossHP, steps[19].HP).Float()
	for _, step := range steps[10:] {
		if step.HP.Float() > 1.01*leeway*leeway*boss {
			t.Errorf("wave %d is multiplied by %v, and the last boss by %v", step.From, step.HP, boss)
		}
	}
	if first := steps[0].HP.Float(); check.Spike != 20 || first > 1.01 {
		t.Errorf("the spike is at %d, and the harmless first wave is multiplied by %v", check.Spike, first)
	}
}

func TestPinnedWavesStayWhileTheOthersMeetTheTarget(t *testing.T) {
	for _, target := range []float64{0.3, 0.6} {
		m := newModel(2, 20)
		m.healthCurve[4].pinned, m.healthCurve[19].pinned = true, true
		if _, truth, _ := fitModel(t, m, target); math.Abs(truth.WinRate-target) > Tolerance {
			t.Errorf("%v for a target of %v", truth.WinRate, target)
		}
	}
	m := newModel(2, 20)
	m.multiply(19, 3)
	m.healthCurve[19].pinned = true
	if check, _, _ := fitModel(t, m, 0.6); check.Verdict != OutOfReach {
		t.Errorf("with a hopeless wave pinned, the verdict is %s", check.Verdict)
	}
}

func TestShortGamesAndExtremeTargets(t *testing.T) {
	for _, waves := range []int{1, 2, 3, 8} {
		for _, target := range []float64{0, 0.5, 1} {
			if _, truth, _ := fitModel(t, newModel(uint64(waves), waves), target); math.Abs(truth.WinRate-target) > Tolerance {
				t.Errorf("%d waves: %v for a target of %v", waves, truth.WinRate, target)
			}
		}
	}
}

func TestATargetOutOfReachIsGivenUpEarly(t *testing.T) {
	for name, plant := range map[string]func(*model){
		"too hard": func(m *model) { m.multiplyAll(1000) },
		"too easy": func(m *model) { m.multiplyAll(0.001) },
		"doomed":   func(m *model) { m.hopeless = 0.7 },
	} {
		m := newModel(1, 20)
		plant(m)
		if check, _, _ := fitModel(t, m, 0.7); check.Verdict != OutOfReach || check.Played > DefaultGames/4 {
			t.Errorf("%s: %s after %d games", name, check.Verdict, check.Played)
		}
	}
}

func TestAGameWithNoLuckMissesAndASpikeThatStaysIsNamed(t *testing.T) {
	m := newModel(1, 20)
	m.luck = 0
	if check, _, _ := fitModel(t, m, 0.5); check.Verdict != Missed {
		t.Errorf("a game that is always won or always lost is %s at %v", check.Verdict, check.WinRate)
	}
	m = newModel(1, 20)
	m.hopeless = 0.2
	if check, _, _ := fitModel(t, m, 0.7); check.Spike != 1 {
		t.Errorf("the spike is at %d: %+v", check.Spike, check.Waves)
	}
}

func TestTheVerdictTellsNoiseFromAMiss(t *testing.T) {
	for _, c := range []struct {
		wins, games int
		want        Verdict
	}{{220, 400, OnTarget}, {240, 400, OnTarget}, {241, 400, Inconclusive}, {259, 400, Inconclusive}, {260, 400, Missed}, {180, 400, Missed}, {28, 40, Inconclusive}} {
		sample := Sample{WinRate: float64(c.wins) / float64(c.games)}
		sample.Interval[0], sample.Interval[1] = balance.Wilson(c.wins, c.games)
		if got := verdictOf(sample, 0.55); got != c.want {
			t.Errorf("%d of %d is %s, not %s", c.wins, c.games, got, c.want)
		}
	}
}
