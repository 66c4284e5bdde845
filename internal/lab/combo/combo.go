// Package combo measures whether two families of towers do more together than the same gold does in either alone.
// It plays the real rules on a lane of its own.
package combo

import (
	"cmp"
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
			if pair, _ := b.Pair(first, second); len(pair.Levels) > 0 {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs, b.err
}

// Pair measures the families of two of the library's towers, in either order. It has no levels if they do not combine.
func (b *Bench) Pair(first, second content.ID) (Pair, error) {
	key := [2]content.ID{min(first, second), max(first, second)}
	pair, known := b.pairs[key]
	if known {
		return pair, b.err
	}
	pair = Pair{First: key[0], Second: key[1]}
	ones, others := b.levels(key[0]), b.levels(key[1])
	for level := range min(len(ones), len(others)) {
		best := Trial{Gain: -1}
		for _, one := range ones[level] {
			for _, other := range others[level] {
				x, y := b.lane.TraitsOf(one), b.lane.TraitsOf(other)
				reactions := append(x.SetsUp(y), y.SetsUp(x)...)
				for _, r := range reactions {
					if !slices.Contains(pair.Statuses, r.Status.ID) {
						pair.Statuses = append(pair.Statuses, r.Status.ID)
					}
				}
				if len(reactions) > 0 {
					b.improve(&best, [2]*content.Tower{one, other}, [2][]*content.Tower{ones[level], others[level]})
				}
			}
		}
		if best.Level = level + 1; best.Health > 0 {
			pair.Levels = append(pair.Levels, best)
		}
	}
	b.pairs[key] = pair
	return pair, b.err
}

// levels sorts a family by how many upgrades each tower is from the first.
func (b *Bench) levels(first content.ID) (levels [][]*content.Tower) {
	family := b.lane.Family(b.lane.Towers.Get(first))
	for _, tower := range family {
		level := max(0, tower.Tier()-family[0].Tier())
		for len(levels) <= level {
			levels = append(levels, nil)
		}
		levels[level] = append(levels[level], tower)
	}
	return levels
}

// improve tries two towers in every proportion, the even ones first, and keeps a mix that gains more than the best so far.
func (b *Bench) improve(best *Trial, towers [2]*content.Tower, rivals [2][]*content.Tower) {
	for _, count := range [...]int{3, 2, 4, 1, 5} {
		d := make(defence, Towers)
		for i := range d {
			// They take turns, as evenly as their numbers allow.
			if d[i] = towers[1]; i*count%Towers < count {
				d[i] = towers[0]
			}
		}
		trial := Trial{Gold: d.price(), Mix: [2]Part{{Tower: towers[0].ID, Count: count}, {Tower: towers[1].ID, Count: Towers - count}}}
		for side := range rivals {
			for _, rival := range rivals[side] {
				trial.Mix[side].Alone = max(trial.Mix[side].Alone, math.Round(b.alone(rival, trial.Gold)))
			}
		}
		// Two towers that hold nothing alone are measured against the least health that is tried.
		bar := cmp.Or(max(trial.Mix[0].Alone, trial.Mix[1].Alone), 10)
		trial.Health = math.Round(b.strength(d, bar*(1+best.Gain)))
		if trial.Gain = math.Round(100*(trial.Health/bar-1)) / 100; trial.Gain > best.Gain {
			*best = trial
		}
	}
}
