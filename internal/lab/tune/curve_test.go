package tune

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"crawler/content"
)

func expectRising(t *testing.T, l healthCurve, steps []content.TuningStep) {
	t.Helper()
	for n, r := range l {
		for earlier, e := range l[:n] {
			health, before := r.hp, e.hp
			if r.bossLed() {
				health += r.bossHP
			}
			if r.bossLed() && e.bossLed() {
				before += e.bossHP
			}
			if health*steps[n].HP.Float() <= before*steps[earlier].HP.Float() {
				t.Fatalf("wave %d is not above wave %d: %v with %v", n+1, earlier+1, l, steps)
			}
		}
	}
}

func TestAnyShapeRisesOnceItIsPressedOrMendedAndRounded(t *testing.T) {
	for seed := range uint64(300) {
		dice := rand.New(rand.NewPCG(seed, 1))
		l := make(healthCurve, 1+dice.IntN(60))
		s := shape{make([]float64, len(l)), make([]float64, len(l))}
		for n := range l {
			hp := 100 * math.Exp(dice.Float64()*3)
			l[n], s.wave[n] = []waveHealth{{hp: hp}, {hp: hp}, {hp: hp, bossHP: hp}, {hp: hp / 9, bossHP: hp}, {bossHP: hp}}[dice.IntN(5)], dice.Float64()*2-1
		}
		expectRising(t, l, l.steps(l.smooth(s)))
		l.lowerToRise(s)
		expectRising(t, l, l.steps(s))
	}
}

func TestMendingMovesOnlyTheWavesThatAreOutOfLine(t *testing.T) {
	for _, c := range []struct{ given, want []float64 }{
		{[]float64{100, 200, 400}, []float64{100, 200, 400}},
		{[]float64{100, 200, 9000, 800, 1600}, []float64{100, 200, 400, 800, 1600}},
		{[]float64{100, 200, 400, 50, 1600}, []float64{100, 200, 400, 800, 1600}},
		{[]float64{100, 200, 1200, 800}, []float64{100, 200, 400, 800}},
		{[]float64{900, 200, 400}, []float64{198, 200, 400}},
		{[]float64{100, 200, 400, 50}, []float64{100, 200, 400, 404}},
	} {
		var l healthCurve
		for _, hp := range c.given {
			l = append(l, waveHealth{hp: hp})
		}
		var got []float64
		for n, step := range l.steps(l.smooth(shape{make([]float64, len(l)), make([]float64, len(l))})) {
			got = append(got, c.given[n]*step.HP.Float())
		}
		if !slices.EqualFunc(got, c.want, func(a, b float64) bool { return math.Abs(a/b-1) < 0.005 }) {
			t.Errorf("%v became %v, not %v", c.given, got, c.want)
		}
	}
}

func TestABossThatIsLoweredTakesTheEarlierOnesDownWithIt(t *testing.T) {
	curve := healthCurve{{hp: 100, bossHP: 50}, {hp: 200}, {hp: 300, bossHP: 100}}
	s := shape{wave: make([]float64, 3), boss: []float64{0, 0, math.Log(0.25)}}
	curve.lowerToRise(s)
	steps := curve.steps(s)
	if first, last := 50*steps[0].BossHP.Float(), 100*steps[2].BossHP.Float(); first >= last || first < 24 || last != 25 {
		t.Errorf("the bosses have %v and then %v hit points", first, last)
	}
}
