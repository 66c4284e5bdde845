package bot

import (
	"slices"

	"crawler/maps"
)

// lights reports whether a detector shows most of the road that is shot at from some way off.
func (p *power) lights(square int) bool {
	return p.sight > 0 && within(square, p.sight.Mul(70*percent))
}

// litAt reports whether any detector but the piece at skip serves a tile.
func (d *defence) litAt(at maps.Tile, skip int) bool {
	for _, i := range d.detectors {
		if p := &d.pieces[i]; i != skip && p.power.lights(squared(at, p.at)) {
			return true
		}
	}
	return false
}

// watched reports whether a stream's foes are hidden, and a detector looks down on their lane.
func (d *defence) watched(s *stream) bool {
	return d.threat.foes[s.foe].hidden &&
		slices.ContainsFunc(d.detectors, func(i int) bool { return d.pieces[i].cover[s.lane] > 0 })
}

// blindFire is the worth that a piece loses if no detector serves it.
func (d *defence) blindFire(p *piece) (worth maps.Fixed) {
	for i := range d.threat.streams {
		s := &d.threat.streams[i]
		if lost := p.power.rates[s.foe] - p.power.blind[s.foe]; lost > 0 {
			perSecond := min(whole, d.need[i].Mul(lost)/1000)
			worth += yield{perSecond.Div(d.threat.foes[s.foe].pace), perSecond.Mul(s.dwell)}.worth(p.cover[s.lane])
		}
	}
	return worth
}
