package bot

import (
	"slices"

	"crawler/content"
	"crawler/content/formula"
	"crawler/maps"
)

// unseen is the share of a tower's fire that lands on a foe that it cannot aim at, by splash and by chance.
const unseen = 15 * percent

// shownBy reports whether a status is one that the foe's hiding depends on.
func (f *foe) shownBy(status *content.Status) bool {
	if !f.Hidden.Computed() {
		return false
	}
	for n := range f.Hidden.Tree().Walk() {
		if n.Op == formula.Has && n.Who == formula.Self && status.OwnTags().Has(n.Name) {
			return true
		}
	}
	return false
}

// sightOf is the distance within which some abilities show a hidden foe, or 0.
func sightOf(abilities []*content.Ability, f *foe) (reach maps.Fixed) {
	shows := func(e content.Effect) bool { return e.Kind == content.EffectStatus && f.shownBy(e.StatusDef()) }
	for _, a := range abilities {
		if againstFoes(a) && slices.ContainsFunc(a.Effects, shows) {
			reach = max(reach, a.Radius, a.Range)
		}
	}
	return reach
}

// lights reports whether a detector shows most of the road that is shot at from some way off.
func (p *power) lights(square int) bool {
	return p.sight > 0 && within(square, p.sight.Mul(70*percent))
}

// litAt reports whether any detector but the piece at skip serves a tile.
func (d *defence) litAt(at maps.Tile, skip int) bool {
	for i := range d.pieces {
		if p := &d.pieces[i]; i != skip && p.power.lights(squared(at, p.at)) {
			return true
		}
	}
	return false
}

// watched reports whether a stream's foes are hidden, and a detector looks down on their lane.
func (d *defence) watched(s *stream) bool {
	return d.threat.foes[s.foe].Hidden.Computed() &&
		slices.ContainsFunc(d.pieces, func(p piece) bool { return p.power.sight > 0 && p.cover[s.lane] > 0 })
}

// rateAt is a power's damage a second against a foe, where a detector shows the hidden or where none does.
func (t *threat) rateAt(p *power, kind int, lit bool) maps.Fixed {
	if !lit && !p.underfoot && t.foes[kind].Hidden.Computed() {
		return p.rates[kind].Mul(unseen)
	}
	return p.rates[kind]
}

// blindFire is the worth that a piece loses if no detector serves it.
func (d *defence) blindFire(p *piece) (worth maps.Fixed) {
	for i := range d.threat.streams {
		s := &d.threat.streams[i]
		if !d.threat.foes[s.foe].Hidden.Computed() {
			continue
		}
		if lost := p.power.rates[s.foe] - d.threat.rateAt(p.power, s.foe, false); lost > 0 {
			perSecond := min(whole, d.need[i].Mul(lost)/1000)
			worth += yield{perSecond.Div(d.threat.foes[s.foe].pace), perSecond.Mul(s.dwell)}.worth(p.cover[s.lane])
		}
	}
	return worth
}

// onlyShows is true for an ability that is held on the hidden alone, which adds nothing to its owner's fire.
func onlyShows(a *content.Ability) bool {
	return a.Trigger == content.Always && a.Only.Computed() && len(a.Effects) == 1 && a.Effects[0].Kind == content.EffectStatus &&
		!a.Effects[0].StatusDef().Any() && len(a.Effects[0].StatusDef().Stats) == 0
}
