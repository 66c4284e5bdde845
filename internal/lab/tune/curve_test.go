package tune

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"crawler/content"
	"crawler/maps"
)

// expectOutline compares the health that some steps give with that of the curve, whose multipliers may not be 1.
func expectOutline(t *testing.T, l healthCurve, steps []content.TuningStep) {
	t.Helper()
	tuned, set := slices.Clone(l), content.WaveSet{Tuning: steps}
	for n, r := range l {
		tuned[n].hp *= set.Tuned(n+1, false).Float() / r.scale.Float()
		tuned[n].bossHP *= set.Tuned(n+1, true).Float() / r.bossScale.Float()
		if r.pinned && (tuned[n].hp != r.hp || tuned[n].bossHP != r.bossHP) {
			t.Fatalf("the pinned wave %d has the step %+v", n+1, steps[n])
		}
	}
	expect := func(what string, lower, higher int, of func(waveHealth) float64) {
		if lower >= 0 && of(l[lower]) > 0 && of(l[lower]) < of(l[higher]) && of(tuned[lower]) >= of(tuned[higher]) {
			t.Fatalf("%s of wave %d is no longer above that of wave %d: %v with %v", what, higher+1, lower+1, l, steps)
		}
	}
	lastBoss := -1
	for n, r := range l {
		expect("the rest", n-1, n, func(r waveHealth) float64 { return r.hp })
		expect("all", n-1, n, waveHealth.total)
		if r.bossHP == 0 && lastBoss >= 0 {
			expect("the peak", n, lastBoss, waveHealth.total)
		} else if r.bossHP > 0 {
			for m := lastBoss + 1; m < n; m++ {
				expect("the peak", m, n, waveHealth.total)
			}
			expect("the boss", lastBoss, n, func(r waveHealth) float64 { return r.bossHP })
			lastBoss = n
		}
	}
}

func TestAnyShapeKeepsTheOutlineAndThePinsOnceItIsSettledAndRounded(t *testing.T) {
	for seed := range uint64(300) {
		dice := rand.New(rand.NewPCG(seed, 1))
		l := make(healthCurve, 1+dice.IntN(60))
		s := l.unmoved()
		for n := range l {
			hp := 100 * math.Exp(dice.Float64()*3)
			l[n] = []waveHealth{{hp: hp}, {hp: hp}, {hp: hp, bossHP: hp}, {hp: hp / 9, bossHP: hp}, {bossHP: hp}}[dice.IntN(5)]
			l[n].scale, l[n].bossScale, l[n].pinned = maps.One*3/2, maps.One*4/5, dice.IntN(8) == 0
			s.wave[n], s.boss[n] = dice.Float64()*8-4, dice.Float64()*8-4
		}
		l.outline().settle(s)
		expectOutline(t, l, l.steps(s))
	}
}

func TestOnlyASpikeIsFlattened(t *testing.T) {
	for name, c := range map[string]struct {
		given, want []float64
		third       waveHealth
	}{
		"a rise":         {given: []float64{100, 200, 400}},
		"a spike":        {given: []float64{100, 200, 9000, 800, 1600}, want: []float64{100, 200, 400, 800, 1600}},
		"a late spike":   {given: []float64{100, 200, 1200, 800}, want: []float64{100, 200, 400, 800}},
		"a first spike":  {given: []float64{900, 200, 400}, want: []float64{179, 200, 400}},
		"a breather":     {given: []float64{100, 200, 400, 300, 1600}},
		"a fresh start":  {given: []float64{100, 200, 400, 50, 100}},
		"a boss's peak":  {given: []float64{100, 200, 9000, 800, 1600}, third: waveHealth{bossHP: 500}},
		"a pinned spike": {given: []float64{100, 200, 9000, 800, 1600}, third: waveHealth{pinned: true}},
	} {
		l := make(healthCurve, len(c.given))
		l[2] = c.third
		for n, hp := range c.given {
			l[n].hp, l[n].scale, l[n].bossScale = hp, maps.One, maps.One
		}
		var got []float64
		for n, step := range l.withoutSpikes().steps(l.unmoved()) {
			got = append(got, c.given[n]*step.HP.Float())
		}
		if c.want == nil {
			c.want = c.given
		}
		if !slices.EqualFunc(got, c.want, func(a, b float64) bool { return math.Abs(a/b-1) < 0.005 }) {
			t.Errorf("%s: %v became %v, not %v", name, c.given, got, c.want)
		}
	}
}
