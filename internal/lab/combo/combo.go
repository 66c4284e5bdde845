// Package combo measures whether two families of towers do more together than the same gold does in either alone.
// It plays the real rules on a lane of its own.
package combo

import (
	"fmt"
	"math"
	"slices"

	"crawler/content"
)

// Towers is the size of a mixed defence.
const Towers = 6

// Pair is two of a hero's families, of which at least one sets up a reaction for the other.
type Pair struct {
	// First and Second are the towers that the families begin with.
	First  content.ID `json:"first"`
	Second content.ID `json:"second"`
	// Statuses are those that react.
	Statuses []content.ID `json:"statuses"`
	// Levels has a trial for each level at which the families combine.
	Levels []Trial `json:"levels"`
}

// Trial is the best mix of two families at one level. A health is the most that a plain enemy can have for the defence to hold.
type Trial struct {
	Level  int     `json:"level"`
	Gold   int     `json:"gold"`
	Mix    [2]Part `json:"mix"`
	Health float64 `json:"health"`
	// Gain is the share by which Health is above the better of the parts' Alone.
	Gain float64 `json:"gain"`
}

// Part is one family's share of a mix.
type Part struct {
	Tower content.ID `json:"tower"`
	Count int        `json:"count"`
	// Alone is the health that the whole of the gold holds in the family's best tower of that level.
	Alone float64 `json:"alone"`
}

// Bench measures the towers of one library, and remembers its results. It is not safe for concurrent use.
type Bench struct {
	lane  *content.Library
	seed  uint64
	rows  map[row]float64
	pairs map[[2]content.ID]Pair
	err   error
}

// row is a defence of one kind of tower.
type row struct {
	tower *content.Tower
	count int
}

// New returns a bench whose games roll their dice from a seed.
func New(library *content.Library, seed uint64) (*Bench, error) {
	lane, err := withLane(library)
	if err != nil {
		return nil, fmt.Errorf("cannot make the test lane: %w", err)
	}
	return &Bench{lane: lane, seed: seed, rows: map[row]float64{}, pairs: map[[2]content.ID]Pair{}}, nil
}

// Alone returns the health that some gold holds when it is all spent on one of the library's towers.
func (b *Bench) Alone(tower content.ID, gold int) (float64, error) {
	return math.Round(b.alone(b.lane.Towers.Get(tower), gold)), b.err
}

// alone counts a part of a tower too, so that no gold is left over.
func (b *Bench) alone(tower *content.Tower, gold int) float64 {
	count := min(float64(gold)/float64(max(1, tower.Price())), 1000)
	whole, part := math.Modf(count)
	if n := len(sites); int(whole) >= n {
		return b.row(tower, n) * count / float64(n)
	}
	fewer := b.row(tower, int(whole))
	if part == 0 {
		return fewer
	}
	return fewer + part*(b.row(tower, int(whole)+1)-fewer)
}

func (b *Bench) row(tower *content.Tower, count int) float64 {
	health, known := b.rows[row{tower, count}]
	if !known && count > 0 {
		d := defence(slices.Repeat([]*content.Tower{tower}, count))
		if floor := b.rows[row{tower, count - 1}]; floor > 0 {
			health = b.strength(d, floor)
		}
		if health == 0 {
			health = b.strength(d, 0)
		}
		b.rows[row{tower, count}] = health
	}
	return health
}

// Pairs measures every pair among some of the library's towers whose families combine.
func (b *Bench) Pairs(towers []content.ID) (pairs []Pair, err error) {
	for i, first := range towers {
		for _, second := range towers[i+1:] {
			if pair := b.pair(first, second); len(pair.Levels) > 0 {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs, b.err
}

// pair measures the families of two towers, in either order. It has no levels if they do not combine.
func (b *Bench) pair(first, second content.ID) Pair {
	key := [2]content.ID{min(first, second), max(first, second)}
	pair, known := b.pairs[key]
	if known {
		return pair
	}
	pair = Pair{First: key[0], Second: key[1]}
	for level, mixes := range b.mixes(key[0], key[1]) {
		best := Trial{Gain: -1}
		for _, m := range mixes {
			for _, r := range m.reactions {
				if !slices.Contains(pair.Statuses, r.Status.ID) {
					pair.Statuses = append(pair.Statuses, r.Status.ID)
				}
			}
			trial, bar := b.prepare(m)
			trial.Level, trial.Health = level+1, math.Round(b.strength(m.defence(), bar*(1+best.Gain)))
			if trial.Gain = math.Round(100*(trial.Health/bar-1)) / 100; trial.Gain > best.Gain {
				best = trial
			}
		}
		if best.Health > 0 {
			pair.Levels = append(pair.Levels, best)
		}
	}
	b.pairs[key] = pair
	return pair
}

// prepare returns a mix's trial before it is played, and the health that it has to beat.
func (b *Bench) prepare(m mix) (trial Trial, bar float64) {
	trial = Trial{Gold: m.defence().price(), Mix: [2]Part{{Tower: m.towers[0].ID, Count: m.firsts}, {Tower: m.towers[1].ID, Count: Towers - m.firsts}}}
	for side := range m.rivals {
		for _, rival := range m.rivals[side] {
			trial.Mix[side].Alone = max(trial.Mix[side].Alone, math.Round(b.alone(rival, trial.Gold)))
		}
	}
	// Two towers that hold nothing alone are measured against the least health that is tried.
	return trial, max(trial.Mix[0].Alone, trial.Mix[1].Alone, healthAt(0))
}
