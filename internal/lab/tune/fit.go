package tune

import (
	"context"
	"math"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/balance"
)

// Phase is a part of the work.
type Phase string

// The phases, in their order. Knobs are probed and searched, where waves are scouted, shaped and levelled.
const (
	measuring Phase = "measuring"
	scouting  Phase = "scouting"
	shaping   Phase = "shaping"
	levelling Phase = "levelling"
	probing   Phase = "probing"
	searching Phase = "searching"
	checking  Phase = "checking"
)

// How the games are shared out, in hundredths a batch. Levelling has all that the others leave.
const (
	measureShare = 4
	scoutShare   = 1
	shapeShare   = 3
	levelShare   = 4
	checkShare   = 20

	scoutRounds = 10
	shapeRounds = 11
)

// The strides of the searches, as logarithms of a health multiplier.
const (
	scoutStride = 0.25
	shapeStride = 0.12
	levelStride = 0.06
)

// simulator plays games on tuned waves.
type simulator interface {
	// play plays the games numbered from first, with a step for each wave or none for the input.
	// When the context ends, it returns its error with the games that were finished.
	play(ctx context.Context, phase Phase, steps []content.TuningStep, first, games int) ([]balance.Game, error)
}

// fitter searches for one tuning. No two of its games have the same seed.
type fitter struct {
	simulator   simulator
	healthCurve healthCurve
	// lives is what a game starts with.
	lives  int
	target float64
	// budget is the games to play, and played counts those so far.
	budget, played int
	outline        outline
}

// fitted is what a search found.
type fitted struct {
	steps []content.TuningStep
	// before was played on the input, and after on the steps.
	before, after []balance.Game
	// stuck is set when the games after were played at MaxFactor, and still missed.
	stuck bool
}

// fit returns what it has even when the context ends, once the scouting is done.
func (f *fitter) fit(ctx context.Context) (found fitted, err error) {
	if found.before, err = f.playSteps(ctx, measuring, nil, f.share(measureShare)); err != nil {
		return found, err
	}
	f.healthCurve = f.healthCurve.withoutSpikes()
	f.outline = f.healthCurve.outline()
	s, stuck, err := f.scout(ctx)
	if err != nil {
		return found, err
	}
	if stuck != nil {
		found.steps, found.after, found.stuck = f.healthCurve.steps(s), stuck, true
		return found, nil
	}
	if s, err = f.shape(ctx, s); err == nil {
		s, err = f.level(ctx, s)
	}
	if found.steps = f.healthCurve.steps(s); err != nil {
		return found, err
	}
	found.after, err = f.playSteps(ctx, checking, found.steps, f.share(checkShare))
	return found, err
}

func (f *fitter) share(hundredths int) int { return f.budget * hundredths / 100 }

func (f *fitter) playSteps(ctx context.Context, phase Phase, steps []content.TuningStep, games int) ([]balance.Game, error) {
	played, err := f.simulator.play(ctx, phase, steps, f.played, games)
	f.played += len(played)
	return played, err
}

func (f *fitter) play(ctx context.Context, phase Phase, s shape, games int) ([]balance.Game, error) {
	return f.playSteps(ctx, phase, f.healthCurve.steps(s), games)
}

// losing is the share of games that are to be lost. No curve reaches 0 or 1.
func (f *fitter) losing() float64 { return clamp(1-f.target, 0.01, 0.99) }

// scout moves all the waves together until some games are won and some lost, as shaping needs both.
// If MaxFactor is not enough, it also returns the games that showed it.
func (f *fitter) scout(ctx context.Context) (s shape, stuck []balance.Game, err error) {
	var defeats harmModel
	limit, x := math.Log(MaxFactor), 0.0
	for range scoutRounds {
		games, err := f.play(ctx, scouting, f.shifted(f.healthCurve.unmoved(), x), f.share(scoutShare))
		if err != nil {
			return s, nil, err
		}
		lost := lostIn(games)
		defeats.add(x, float64(len(games)), lost)
		if math.Abs(x) == limit && (f.losing()-lost/float64(len(games)))*x > 0 {
			if stuck, err = f.confirm(ctx, x); stuck != nil || err != nil {
				return f.shifted(f.healthCurve.unmoved(), x), stuck, err
			}
			break
		}
		x = clamp(defeats.solve(f.losing(), scoutStride), -limit, limit)
		if share := lost / float64(len(games)); share > 0 && share < 1 && math.Abs(share-f.losing()) < 0.25 {
			break
		}
	}
	return f.shifted(f.healthCurve.unmoved(), x), nil, nil
}

// confirm plays a larger batch at MaxFactor, and returns it if it is clearly short of the target.
func (f *fitter) confirm(ctx context.Context, x float64) ([]balance.Game, error) {
	games, err := f.play(ctx, scouting, f.shifted(f.healthCurve.unmoved(), x), f.share(checkShare)/2)
	if sample := sampleOf(games); err != nil || verdictOf(sample, f.target) != Missed || (sample.WinRate-f.target)*x < 0 {
		return nil, err
	}
	return games, nil
}

// level spends the rest of the games on the one number that moves the whole shape, each batch at the best guess so far.
func (f *fitter) level(ctx context.Context, s shape) (shape, error) {
	var defeats harmModel
	limit, x := 2*math.Log(MaxFactor), 0.0
	for round, end := 0, f.budget-f.share(checkShare); f.played < end; round++ {
		// Two batches to either side of the guess measure the slope, by which the last correction is made.
		switch round {
		case 1:
			x += levelStride / 3
		case 2:
			x -= levelStride / 3
		}
		games, err := f.play(ctx, levelling, f.shifted(s, x), min(f.share(levelShare), end-f.played))
		if err != nil {
			return f.shifted(s, x), err
		}
		lost := lostIn(games)
		weight := nearness(lost/float64(len(games)) - f.losing())
		defeats.add(x, weight*float64(len(games)), weight*lost)
		x = clamp(defeats.solve(f.losing(), levelStride), -limit, limit)
	}
	return f.shifted(s, x), nil
}

// shifted moves every wave by x, except that the early ones are spared some of a rise.
func (f *fitter) shifted(s shape, x float64) shape {
	s = s.clone()
	for n := range s.wave {
		s.wave[n] += min(x, x*f.ramp(n))
		s.boss[n] += min(x, x*f.ramp(n))
	}
	f.outline.settle(s)
	return s
}

// ramp goes from 0 at the first wave to 1 at the first late one.
func (f *fitter) ramp(n int) float64 {
	if n >= f.healthCurve.firstLate() {
		return 1
	}
	return float64(n) / float64(f.healthCurve.firstLate())
}

// nearness is the weight of a batch that is so far from the target. One that is far off shows the way,
// but the true curve need not be logistic out there, and it would bend the model where it matters.
func nearness(off float64) float64 {
	const near = 0.15
	return 1 / max(1, off*off/(near*near))
}

// lostIn counts the games that were not won.
func lostIn(games []balance.Game) (lost float64) {
	for i := range games {
		if games[i].Outcome != ecs.Won {
			lost++
		}
	}
	return lost
}
