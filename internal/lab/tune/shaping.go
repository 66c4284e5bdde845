package tune

import (
	"cmp"
	"context"
	"math"
	"slices"

	"crawler/ecs"
	"crawler/internal/lab/balance"
)

const (
	// earlyWeight is the most harm that an early wave may do, where the first late one is to do 1 and the last 2.
	earlyWeight = 0.15
	// bossShare is the most of its wave's harm that a boss may do.
	bossShare = 0.5
	// leeway is how many times more or less than the others a wave or a boss may be moved.
	leeway = 1.25
	// farOff is how many more games than it should a shape may lose before all its waves are eased.
	farOff = 0.1
	// memory is what a round still counts for after the next, in which the other waves have moved.
	memory = 0.85
	// usualHarmPerDefeat is above 1, as games that are won come to harm too.
	usualHarmPerDefeat = 1.5
)

// lateness goes from 0 at the first late wave to 1 at the last.
func (l healthCurve) lateness(n int) float64 {
	return float64(n-l.firstLate()) / float64(max(1, len(l)-1-l.firstLate()))
}

// weights returns each wave's share of the harm.
func (l healthCurve) weights() []float64 {
	weights, late, sum := make([]float64, len(l)), l.firstLate(), 0.0
	for n := range weights {
		if weights[n] = earlyWeight; n >= late {
			weights[n] = 1 + l.lateness(n)
			sum += weights[n]
		}
	}
	for n := range weights {
		weights[n] /= sum
	}
	return weights
}

// losses is what one wave did to the games of a batch that reached it.
//
// Defeats alone are too rare to steer by, so a game's harm is half for being lost to the
// wave, and half for the share of its lives that the wave took.
type losses struct {
	games, defeats float64
	// harm includes the bosses' part.
	harm, bossHarm float64
	// advance sums how far the foremost enemy came.
	advance float64
}

// harmPerDefeat goes by a prior until there are enough defeats to measure it.
func (t losses) harmPerDefeat(prior float64) float64 {
	const priorDefeats = 6
	return clamp((t.harm+priorDefeats*prior)/(t.defeats+priorDefeats), 0.5, 4)
}

func (f *fitter) waveLosses(games []balance.Game) []losses {
	waveLosses := make([]losses, len(f.healthCurve))
	for i := range games {
		game := &games[i]
		toBosses := f.lostToBosses(game)
		for n := range min(game.Survived+1, len(waveLosses), len(game.Waves)) {
			t, wave := &waveLosses[n], game.Waves[n]
			harm := float64(wave.LivesLost) / float64(f.lives) / 2
			if game.Outcome != ecs.Won && n == game.Survived {
				harm += 0.5
				t.defeats++
			}
			t.games++
			t.harm += harm
			t.bossHarm += harm * float64(toBosses[n]) / float64(max(1, wave.LivesLost))
			t.advance += wave.Advance.Float()
		}
	}
	return waveLosses
}

// lostToBosses returns the lives that bosses took, by wave. A record has them by kind,
// so those of a boss that comes twice go first to the costlier wave.
func (f *fitter) lostToBosses(game *balance.Game) []int {
	lost, waves := make([]int, len(f.healthCurve)), make([]int, min(len(f.healthCurve), len(game.Waves)))
	for n := range waves {
		waves[n] = n
	}
	slices.SortStableFunc(waves, func(a, b int) int { return cmp.Compare(game.Waves[b].LivesLost, game.Waves[a].LivesLost) })
	for _, enemy := range game.Enemies {
		for _, n := range waves {
			if slices.Contains(f.healthCurve[n].bosses, enemy.ID) {
				taken := min(enemy.LivesLost, game.Waves[n].LivesLost-lost[n])
				lost[n] += taken
				enemy.LivesLost -= taken
			}
		}
	}
	return lost
}

// shaper moves each wave, and its bosses, to where it does its share of the harm.
type shaper struct {
	*fitter
	waves, bosses []harmModel
	// soFar has each wave's harm and defeats, which fade as the models do.
	soFar []losses
	// common is the move that the late waves share.
	common float64
}

func (f *fitter) shape(ctx context.Context, s shape) (shape, error) {
	waves := len(f.healthCurve)
	shaper := shaper{fitter: f, waves: make([]harmModel, waves), bosses: make([]harmModel, waves), soFar: make([]losses, waves)}
	shaper.common = shaper.trend(s)
	for range shapeRounds {
		games, err := f.play(ctx, shaping, s, f.share(shapeShare))
		if err != nil {
			return s, err
		}
		s = shaper.improve(s, f.waveLosses(games), lostIn(games)/float64(len(games)))
	}
	return s, nil
}

// wanted returns the mean harm that each wave should do.
func (h *shaper) wanted(waveLosses []losses) []float64 {
	var all losses
	for n, t := range waveLosses {
		so := &h.soFar[n]
		so.harm, so.defeats = so.harm*memory+t.harm, so.defeats*memory+t.defeats
		all.harm, all.defeats = all.harm+so.harm, all.defeats+so.defeats
	}
	usual := all.harmPerDefeat(usualHarmPerDefeat)
	// At the extremes too few games are lost, or last long enough, to show a shape.
	hazard := -math.Log(1 - clamp(h.losing(), 0.15, 0.85))
	wanted := h.healthCurve.weights()
	for n, weight := range wanted {
		perDefeat := usual
		if n >= h.healthCurve.firstLate() {
			// A wave that takes lives but ends few games needs more harm for its share of the defeats.
			// The later it is, the fewer lives are left for it to take.
			perDefeat = h.soFar[n].harmPerDefeat(usual * (1.4 - 0.9*h.healthCurve.lateness(n)))
		}
		wanted[n] = min(0.9, perDefeat*(1-math.Exp(-hazard*weight)))
	}
	return wanted
}

func (h *shaper) improve(was shape, waveLosses []losses, lost float64) shape {
	s := was.clone()
	for n, wanted := range h.wanted(waveLosses) {
		if waveLosses[n].games > 0 {
			s.wave[n], s.boss[n] = h.improveWave(n, was, waveLosses[n], wanted)
		}
	}
	// A wave that cannot be eased any further must not be dragged up by the many that are harmless.
	if trend := h.trend(s); lost > h.losing()+farOff {
		h.common = min(trend, h.common-shapeStride/2)
	} else {
		h.common = trend
	}
	room := math.Log(leeway)
	for n := range s.wave {
		low, high := h.common-room, h.common+room
		if n < h.healthCurve.firstLate() { // Early waves lead up to the late ones, and are eased only if they do harm.
			low, high = min(low, 0)-room, h.common*h.ramp(n)
		}
		s.wave[n] = clamp(s.wave[n], low, high)
		s.boss[n] = clamp(s.boss[n], max(low, s.wave[n]-2*room), s.wave[n])
	}
	h.outline.settle(s)
	return s
}

func (h *shaper) hasOwnBoss(n int) bool {
	return h.healthCurve[n].bossHP > 0 && !h.healthCurve[n].bossLed()
}

func (h *shaper) improveWave(n int, was shape, t losses, wanted float64) (wave, boss float64) {
	harm := t.harm
	if h.hasOwnBoss(n) && was.boss[n] > h.common-math.Log(leeway)+roundingRoom {
		// What a boss does beyond its share is mended in the boss, and not held against its escort.
		harm -= max(0, t.bossHarm-bossShare*wanted*t.games)
	}
	// The further from the objective the enemies fall, the safer a long step is.
	stride := shapeStride * (3 - 2*t.advance/t.games)
	h.waves[n].fade(memory)
	h.waves[n].add(was.wave[n], t.games, harm)
	if wave = h.waves[n].solve(wanted, stride); !h.hasOwnBoss(n) {
		return wave, wave
	}
	h.bosses[n].fade(memory)
	h.bosses[n].add(was.boss[n], t.games, t.bossHarm)
	return wave, h.bosses[n].solve(bossShare*wanted, stride)
}

// trend is the median move of the late waves, of which those that are pinned have no say.
func (h *shaper) trend(s shape) float64 {
	var moves []float64
	for n := h.healthCurve.firstLate(); n < len(s.wave); n++ {
		if !h.healthCurve[n].pinned {
			moves = append(moves, s.wave[n])
		}
	}
	if moves == nil {
		return slices.Max(s.wave)
	}
	slices.Sort(moves)
	return moves[len(moves)/2]
}
