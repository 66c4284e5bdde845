package tune

import "math"

const (
	// keptRise is the least share of each step up, as a logarithm, that stays. Without it a stretch could be pressed flat.
	keptRise = 0.25
	// roundingRoom keeps two waves in order when both their factors are rounded.
	roundingRoom = 0.012
)

// part is a wave's bosses, or the rest of it.
type part struct {
	n    int
	boss bool
}

func (s shape) at(p part) *float64 {
	if p.boss {
		return &s.boss[p.n]
	}
	return &s.wave[p.n]
}

// order keeps one part below another: it may be moved up by at most the slack more than the other is.
type order struct {
	lower, higher part
	slack         float64
}

// outline is what a tuning keeps of the author's waves. Each wave stays harder than the last where it was,
// each boss stays tougher than the last where it was, and a boss's wave stays above those around it that it was above.
type outline struct {
	orders []order
	// floor and ceiling bound each move. Nothing that must stay above a pinned wave can go far down.
	floor, ceiling shape
}

func (l healthCurve) outline() outline {
	o := outline{floor: l.unmoved(), ceiling: l.unmoved()}
	last, highest, lastBoss := -1, -1, -1
	for n, r := range l {
		if !r.pinned {
			limit := math.Log(MaxFactor)
			o.floor.wave[n], o.floor.boss[n], o.ceiling.wave[n], o.ceiling.boss[n] = -limit, -limit, limit, limit
		}
		for _, m := range []int{last, highest} {
			if m >= 0 {
				o.keep(part{m, false}, part{n, false}, l[m].hp, r.hp)
			}
		}
		if r.hp > 0 {
			if last = n; highest < 0 || r.hp > l[highest].hp {
				highest = n
			}
		}
		if n > 0 {
			o.keepWhole(l, n-1, n)
		}
		if r.bossHP == 0 {
			continue
		}
		if lastBoss >= 0 {
			o.keep(part{lastBoss, true}, part{n, true}, l[lastBoss].bossHP, r.bossHP)
			o.keepWhole(l, lastBoss, n)
		}
		for m := lastBoss + 1; m < len(l) && (m <= n || l[m].bossHP == 0); m++ {
			o.keepWhole(l, m, n)
		}
		lastBoss = n
	}
	for changed := true; changed; {
		changed = false
		for _, c := range o.orders {
			if least := *o.floor.at(c.lower) - c.slack; *o.floor.at(c.higher) < least {
				*o.floor.at(c.higher), changed = least, true
			}
		}
	}
	return o
}

// keep holds two parts in order, if their health is.
func (o *outline) keep(lower, higher part, low, high float64) {
	if 0 < low && low < high {
		o.orders = append(o.orders, order{lower, higher, max(0, (1-keptRise)*math.Log(high/low)-roundingRoom)})
	}
}

// keepWhole holds two waves in order, bosses included.
func (o *outline) keepWhole(l healthCurve, lower, higher int) {
	for _, a := range l.parts(lower) {
		for _, b := range l.parts(higher) {
			o.keep(a, b, l[lower].total(), l[higher].total())
		}
	}
}

func (l healthCurve) parts(n int) (parts []part) {
	for i, health := range []float64{l[n].hp, l[n].bossHP} {
		if health > 0 {
			parts = append(parts, part{n, i == 1})
		}
	}
	return parts
}

// settle brings a shape within its bounds, and lowers each part that is out of order. Raising the other would make a spike of it.
func (o outline) settle(s shape) {
	for n := range s.wave {
		s.wave[n] = clamp(s.wave[n], o.floor.wave[n], o.ceiling.wave[n])
		s.boss[n] = clamp(s.boss[n], o.floor.boss[n], o.ceiling.boss[n])
	}
	for changed := true; changed; {
		changed = false
		for i := range o.orders {
			c := o.orders[len(o.orders)-1-i]
			if most := max(*s.at(c.higher)+c.slack, *o.floor.at(c.lower)); *s.at(c.lower) > most {
				*s.at(c.lower), changed = most, true
			}
		}
	}
}
