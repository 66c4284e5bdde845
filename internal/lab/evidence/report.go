package evidence

import (
	"cmp"
	gomaps "maps"
	"slices"

	"crawler/ecs"
	"crawler/internal/lab/balance"
	"crawler/maps"
)

// Report is what the games so far show. It never changes once it is made.
type Report struct {
	Question Question
	// Key is the same for two reports only if their games have the same rules.
	Key string
	// Playing is set while more games are to come.
	Playing bool
	// Err is why the games stopped early.
	Err error
	// Games counts those that were finished. A stalled one was neither won nor lost, and could not go on.
	Games, Wins, Stalled int
	// Interval holds the true win rate 95 times in 100.
	Interval [2]float64
	// WinRate and Lives, which are those left at the end, are of whole games.
	WinRate, Lives Measure
	// Waves goes from the first wave to the last that any game reached, now or before.
	Waves []Wave
	// Heat lists the tiles on which something happened, now or before, row by row.
	Heat []Tile
	// Pairs counts the seeds that were also played before, and Edits the changes to the game since. With no pairs, no Change is set.
	Pairs, Edits int
}

// Measure is a mean over the games, and how it has moved.
type Measure struct {
	balance.Estimate
	Change balance.Change
}

// Wave is what one wave cost.
type Wave struct {
	// Lost is the lives that it took, in the games that reached it.
	Lost Measure
	// Advance is the share of the way that its foremost enemy went, on average.
	Advance float64
	// Defeats counts the games that it ended.
	Defeats int
}

// Tile counts, for an average game, the enemies that died on a tile and those that crossed it and leaked.
type Tile struct {
	At            maps.Tile
	Deaths, Leaks Measure
}

func (m *memory) report(q Question, now *run) *Report {
	games := now.games
	r := &Report{Question: q, Key: now.key, Err: now.err, Games: len(games)}
	before := cmp.Or(m.before, &run{})
	if r.Pairs = min(len(games), len(before.games)); r.Pairs > 0 {
		r.Edits = m.edits
	}
	reached := 0
	for _, g := range slices.Concat(games, before.games[:r.Pairs]) {
		reached = max(reached, len(g.Waves))
	}
	r.Waves = make([]Wave, reached)
	for i := range games {
		switch g := &games[i]; g.Outcome {
		case ecs.Won:
			r.Wins++
		case ecs.Unfinished:
			r.Stalled++
		case ecs.Lost:
			if g.Survived < reached {
				r.Waves[g.Survived].Defeats++
			}
		}
	}
	r.Interval[0], r.Interval[1] = balance.Wilson(r.Wins, r.Games)

	measures, readings := []*Measure{&r.WinRate, &r.Lives}, []balance.Reading{balance.Won, balance.LivesLeft}
	for i := range r.Waves {
		measures, readings = append(measures, &r.Waves[i].Lost), append(readings, balance.LivesLostTo(i+1))
		r.Waves[i].Advance = balance.Mean(games, func(g *balance.Game) (float64, bool) {
			if i >= len(g.Waves) {
				return 0, false
			}
			return g.Waves[i].Advance.Float(), true
		}).Mean
	}
	measure(before.games, games, measures, readings)
	r.Heat = heatOf(before, now)
	return r
}

// measure fills in each measure from its reading. The first is the question that was asked, and the rest are corrected for being many.
func measure(before, now []balance.Game, measures []*Measure, readings []balance.Reading) {
	for i, change := range balance.Paired(before, now, readings[0], readings[1:]...) {
		*measures[i] = Measure{balance.Mean(now, readings[i]), change}
	}
}

// heatOf tests the tiles as a family of their own, so that their number hides no change in a wave.
func heatOf(before, now *run) []Tile {
	places := slices.AppendSeq(slices.Collect(gomaps.Keys(now.heat)), gomaps.Keys(before.heat))
	slices.SortFunc(places, func(a, b maps.Tile) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	places = slices.Compact(places)
	tiles := make([]Tile, len(places))
	measures, readings := []*Measure{{}}, []balance.Reading{balance.Won}
	for i, at := range places {
		was, is := before.heat[at], now.heat[at]
		count := func(g *balance.Game) counts {
			// A reading is given the game itself, so its address says which side it is of.
			list, number := was, int(g.Seed-now.choice.seed)
			if number < len(now.games) && g == &now.games[number] {
				list = is
			}
			if number >= len(list) {
				return counts{}
			}
			return list[number]
		}
		tiles[i].At, measures = at, append(measures, &tiles[i].Deaths, &tiles[i].Leaks)
		readings = append(readings,
			func(g *balance.Game) (float64, bool) { return float64(count(g).deaths), true },
			func(g *balance.Game) (float64, bool) { return float64(count(g).leaks), true })
	}
	measure(before.games, now.games, measures, readings)
	return tiles
}
