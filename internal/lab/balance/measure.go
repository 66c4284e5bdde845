package balance

import "crawler/ecs"

// Reading takes a measure from a game, if the game has it.
type Reading func(*Game) (float64, bool)

// Estimate is the mean of a measure over the games that have it.
type Estimate struct {
	Games int
	Mean  float64
	// Margin is half the width of its 95% interval. It is infinite with fewer than two games.
	Margin float64
}

// Mean estimates a measure.
func Mean(games []Game, read Reading) Estimate {
	var r ratio
	for i := range games {
		if value, has := read(&games[i]); has {
			r.add(value, 1)
		}
	}
	return Estimate{r.n, r.value(), z95 * r.standardError() * widening(max(2, r.n))}
}

// Paired compares games that were played with the same seeds, as far as both sides go, and returns a change
// for each reading. The first is the question that was asked, and the rest are corrected for being many.
func Paired(before, after []Game, first Reading, rest ...Reading) []Change {
	pairs := min(len(before), len(after))
	side := func(games []Game) []*cell { return []*cell{{Result: &Result{Games: games[:pairs]}}} }
	changes := make([]Change, 1+len(rest))
	for i, read := range append([]Reading{first}, rest...) {
		changes[i].measure(side(before), side(after), read)
	}
	markSignificant(changes)
	return changes
}

// Won reads 1 from a victory, and else 0.
func Won(g *Game) (float64, bool) {
	if g.Outcome == ecs.Won {
		return 1, true
	}
	return 0, true
}

// LivesLeft reads the lives at the end.
func LivesLeft(g *Game) (float64, bool) { return float64(g.Lives), true }

// LivesLostTo reads the lives lost to a wave, counted from 1, from the games in which it was called.
func LivesLostTo(wave int) Reading {
	return func(g *Game) (float64, bool) {
		if wave > len(g.Waves) {
			return 0, false
		}
		return float64(g.Waves[wave-1].LivesLost), true
	}
}
