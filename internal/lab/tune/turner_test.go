package tune

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/knob"
	"crawler/maps"
)

// odds gives the log-odds of a win in a cell, at a value for each knob.
type odds func(cell int, values []float64) float64

func (o odds) at(cell int, values []maps.Fixed) float64 {
	var plain []float64
	for _, value := range values {
		plain = append(plain, value.Float())
	}
	return o(cell, plain)
}

func (o odds) truth(cell int, r *KnobResult) float64 {
	var values []maps.Fixed
	for _, k := range r.Knobs {
		values = append(values, k.Value)
	}
	return 1 / (1 + math.Exp(-o.at(cell, values)))
}

// rangesOf reads ranges of the test pack, in which the pin has 25 damage and 30 range, and costs 50.
func rangesOf(t *testing.T, texts ...string) (ranges []Range) {
	board := &knob.Board{Library: testpack.Library(t, "1.O", "")}
	for _, text := range texts {
		ranges = append(ranges, must.Get(readRange(board, "towers.pin."+text)))
	}
	return ranges
}

// turnerOn plays games that take no time. The further one is from even, the more lives it keeps or the sooner it ends.
func turnerOn(seed uint64, ranges []Range, cells int, target float64, o odds) *turner {
	turner := newTurner(ranges, cells, target, DefaultGames)
	turner.simulate = func(ctx context.Context, _ Phase, values []maps.Fixed, cell, first, games int) (played []balance.Game, err error) {
		even := o.at(cell, values)
		for i := first; i < first+games && ctx.Err() == nil; i++ {
			luck := rand.New(rand.NewPCG((seed+1)*scatter, uint64(i+1)*scatter)).Float64()
			margin := clamp(even+math.Log(luck/(1-luck)), -19, 19)
			game := balance.Game{Outcome: ecs.Lost, Survived: int(20 + margin)}
			if margin > 0 {
				game = balance.Game{Outcome: ecs.Won, Survived: 20, Lives: int(1 + margin)}
			}
			played = append(played, game)
		}
		return played, ctx.Err()
	}
	return turner
}

func TestKnobsMeetTheTargetWhicheverWayEachPulls(t *testing.T) {
	damage, both := rangesOf(t, "damage=1:1000"), rangesOf(t, "damage=5:60", "cost=0:200", "range=1:40")
	var runs, squares, far float64
	for _, c := range []struct {
		name   string
		ranges []Range
		odds   odds
	}{
		{"steep", damage, func(_ int, v []float64) float64 { return 25 * math.Log(v[0]/40) }},
		{"gentle", damage, func(_ int, v []float64) float64 { return 1.2 * math.Log(v[0]/40) }},
		{"backwards", damage, func(_ int, v []float64) float64 { return -6 * math.Log(v[0]/7) }},
		{"levels off", damage, func(_ int, v []float64) float64 { return clamp(8*math.Log(v[0]/60), -1.6, 2.1) }},
		{"two ways", both, func(_ int, v []float64) float64 { return 5*math.Log(v[0]/35) - (v[1]-45)/10 }},
	} {
		for _, target := range []float64{0.25, 0.5, 0.55, 0.7, 0.85} {
			for range 3 {
				r := must.Get(turnerOn(uint64(runs), c.ranges, 1, target, c.odds).run(t.Context()))
				off := c.odds.truth(0, r) - target
				if runs, squares = runs+1, squares+off*off; math.Abs(off) > Tolerance {
					far++
				}
				if r.Verdict == OutOfReach || r.Played > DefaultGames || r.Games != DefaultGames/5 || math.Abs(off) > 0.08 && r.Verdict == OnTarget {
					t.Errorf("%s, %v: off by %.3f: %+v", c.name, target, off, r)
				}
				if k := r.Knobs; len(k) == 3 && (k[1].Value%maps.One != 0 || k[0].Pull != "easier" || k[1].Pull != "harder" || k[2].Pull != "none" || k[2].Value != *k[2].Current) {
					t.Errorf("%s, %v: %+v", c.name, target, k)
				}
			}
		}
	}
	if spread := math.Sqrt(squares / runs); far > 2 || spread > 0.022 {
		t.Errorf("%v of %v runs are off target, and the error is %.3f", far, runs, spread)
	}
}

func TestKnobsMoveAsLittleAsTheyCan(t *testing.T) {
	damage := rangesOf(t, "damage=1:1000")
	holds := func(_ int, v []float64) float64 { return 5 * math.Log(v[0]/25) }
	for seed := range uint64(10) {
		if r := must.Get(turnerOn(seed, damage, 1, 0.5, holds).run(t.Context())); r.Moved() {
			t.Errorf("a target that holds moves the knob to %v", r.Knobs[0].Value)
		}
	}
	cliff := func(_ int, v []float64) float64 { return math.Copysign(100, 37.5-v[0]) }
	if r := must.Get(turnerOn(1, rangesOf(t, "cost=1:1000"), 1, 1, cliff).run(t.Context())); r.Knobs[0].Value != maps.Whole(37) || r.Verdict != OnTarget {
		t.Errorf("every game is won up to 37: %+v", r)
	}
	uneven := func(_ int, v []float64) float64 { return 6*math.Log(v[0]/35) + math.Log(v[1]/30) }
	k := must.Get(turnerOn(1, rangesOf(t, "damage=12:50", "range=15:60"), 1, 0.5, uneven).run(t.Context())).Knobs
	if strong, weak := k[0].Value.Float()/25-1, k[1].Value.Float()/30-1; weak < 0 || weak > strong/2 {
		t.Errorf("the strong knob moves by %.2f, and the weak one by %.2f", strong, weak)
	}
}

func TestKnobsThatCannotReachTheTargetSaySo(t *testing.T) {
	for name, c := range map[string]struct {
		odds    odds
		verdict Verdict
		cost    int
	}{
		"too short": {func(_ int, v []float64) float64 { return -v[0] / 10 }, OutOfReach, 20},
		"no effect": {func(int, []float64) float64 { return -3 }, OutOfReach, 50},
		"a jump":    {func(_ int, v []float64) float64 { return math.Copysign(100, 37.5-v[0]) }, Missed, 37},
	} {
		r := must.Get(turnerOn(1, rangesOf(t, "cost=20:90"), 1, 0.6, c.odds).run(t.Context()))
		if r.Verdict != c.verdict || r.Knobs[0].Value != maps.Whole(c.cost) {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

func TestEachCellIsAimedByTheKnobsThatReachIt(t *testing.T) {
	// The cost reaches all three cells. The first two also have a knob of their own.
	var o odds = func(cell int, v []float64) float64 {
		return (40-v[0])/10 + []float64{4 * math.Log(v[1]/15), 4 * math.Log(v[2]/45), 0}[cell]
	}
	r := must.Get(turnerOn(1, rangesOf(t, "cost=10:90", "damage=5:80", "range=10:90"), 3, 0.6, o).run(t.Context()))
	for cell := range 3 {
		if truth := o.truth(cell, r); math.Abs(truth-0.6) > Tolerance || r.Played > 3*DefaultGames {
			t.Errorf("cell %d wins %.3f: %+v", cell, truth, r)
		}
	}
	var apart odds = func(cell int, v []float64) float64 { return (40-v[0])/10 + float64(4*cell-2) }
	if r := must.Get(turnerOn(1, rangesOf(t, "cost=10:90"), 2, 0.5, apart).run(t.Context())); r.Verdict != Missed || !r.Cells[0].Off(0.5) {
		t.Errorf("a good mean hides two misses: %+v", r)
	}
}

func TestAnInterruptedSearchKeepsItsBestGuess(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var turner *turner
	turner = turnerOn(1, rangesOf(t, "damage=1:1000"), 1, 0.5, func(_ int, v []float64) float64 {
		if turner.played > 1000 {
			cancel()
		}
		return 5 * math.Log(v[0]/60)
	})
	if r := must.Get(turner.run(ctx)); r.Verdict != Interrupted || r.Games != 0 || math.Abs(r.Knobs[0].Value.Float()-60) > 10 {
		t.Errorf("%+v", r)
	}
}
