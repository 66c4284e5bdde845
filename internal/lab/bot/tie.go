package bot

import "crawler/maps"

// tie is what two powers are to each other, wherever they stand.
type tie struct {
	// reach is the squared distance beyond which they have nothing to do with each other.
	reach int
	// span is the square of the distance, in tenths of a tile, at which they cover no road in common.
	span maps.Fixed
	// gives is the share that the other adds to this one's fire, and gets the reverse. They take trials, and so wait to be tried.
	gives, gets maps.Fixed
	tried       bool
}

func (p *power) tieTo(other *power) *tie {
	if other.index < len(p.ties) && p.ties[other.index].span != 0 {
		return &p.ties[other.index]
	}
	return p.newTie(other)
}

func (p *power) newTie(other *power) *tie {
	for len(p.ties) <= other.index {
		p.ties = append(p.ties, tie{})
	}
	shared := (p.holdReach + other.holdReach) * 3 / 4
	apart := shared / (maps.One / 10)
	p.ties[other.index] = tie{reach: squareOf(max(shared, p.AuraReach, other.AuraReach, p.sight)), span: apart * apart}
	return &p.ties[other.index]
}

// tieWithin returns the tie to another at a squared distance, with its shares, or nil if they are too far apart.
func (p *power) tieWithin(other *power, square int) *tie {
	t := p.tieTo(other)
	if square > t.reach {
		return nil
	}
	if !t.tried {
		t.gives, t.gets, t.tried = p.boostFrom(other), other.boostFrom(p), true
	}
	return t
}

// boostFrom is the share that a neighbour adds to its fire, or takes away.
func (p *power) boostFrom(other *power) maps.Fixed {
	share := p.Boost(other.Profile)
	// Fewer enemies pass a tower in a second when they are held up, but none passes unharmed for that.
	if share < 0 && other.Hold() > 10*percent && other.ID != p.ID {
		return 0
	}
	if other.AuraReach == 0 {
		share = share.Mul(teamwork)
	}
	return max(share, -90*percent)
}

// squareOf returns the greatest squared distance in whole tiles that is within a reach.
func squareOf(reach maps.Fixed) int {
	const milli = maps.One / 1000
	return int((reach / milli) * (reach / milli) / maps.One)
}

func within(square int, reach maps.Fixed) bool { return square <= squareOf(reach) }
