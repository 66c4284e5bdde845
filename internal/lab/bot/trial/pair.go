package trial

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/maps"
)

// Boost is the share that another adds to its damage where they stand side by side. It is negative if they get in each other's way.
func (p *Profile) Boost(by *Profile) maps.Fixed {
	if by.index >= len(p.boosts) || !p.boosts[by.index].known {
		p.tryBeside(by)
	}
	return p.boosts[by.index].share
}

type boost struct {
	share maps.Fixed
	known bool
}

func (p *Profile) note(by *Profile, share maps.Fixed) {
	for len(p.boosts) <= by.index {
		p.boosts = append(p.boosts, boost{})
	}
	p.boosts[by.index] = boost{share, true}
}

func (p *Profile) tryBeside(by *Profile) {
	if p.plain() && by.plain() {
		p.note(by, 0)
		return
	}
	first, second := p, by
	if cmp.Or(cmp.Compare(p.Kind, by.Kind), byUsualID(p.ID, by.ID)) > 0 || p.ID == by.ID && p.Fixture {
		first, second = by, p
	}
	health := 4 * max(p.sturdy, by.sturdy)
	toFirst, toSecond := first.beside(second, health)
	// A status may be of use only from the one that enemies pass first.
	if p != by && second.afflicts() {
		if _, turned := second.beside(first, health); toFirst <= 0 && turned > plainly || turned > toFirst+2*plainly {
			toFirst = turned
		}
	}
	if toFirst == 0 && toSecond == 0 {
		toFirst, toSecond = first.amidDeaths(second), second.amidDeaths(first)
	}
	first.note(second, toFirst)
	second.note(first, toSecond)
}

// amidDeaths is the share that an idle piece gains beside one that kills, since it may be waiting for a death.
func (p *Profile) amidDeaths(killer *Profile) maps.Fixed {
	if !p.Idle() || killer.Idle() || p.AuraReach > 0 {
		return 0
	}
	if own, _ := p.beside(killer, grade(killer.crowds[1].rate())); own > plainly {
		return own
	}
	return 0
}

// beside is the share that each of two gains by the other, against enemies of some health that pass this one first.
func (p *Profile) beside(next *Profile, health maps.Fixed) (own, others maps.Fixed) {
	fight := func(pieces ...Piece) result {
		c := column{foes: []content.ID{walker}, count: 7, health: health, half: 5 * maps.One}
		t := &bout{pieces: pieces, column: c, seconds: 12}
		for _, each := range [...]*Profile{p, next} {
			if slices.Contains(pieces, each.Piece) {
				t.casts = append(t.casts, each.casts...)
			}
		}
		return p.bench.play(t)
	}
	both, a, b := fight(p.Piece, next.Piece), fight(p.Piece), fight(Piece{}, next.Piece)
	// What they do to hold enemies up, beyond what each does alone, is as good as more damage.
	held := max(0, hold(both.delay)-hold(a.delay)-hold(b.delay))
	share := func(together, alone maps.Fixed) maps.Fixed {
		if share := (together - alone).Div(max(alone, trace)) + held; max(share, -share) > noise {
			return share
		}
		return 0
	}
	if p == next {
		own = share((both.first+both.second)/2, (a.first+b.second)/2)
		return own, own
	}
	return share(both.first, a.first), share(both.second, b.second)
}
