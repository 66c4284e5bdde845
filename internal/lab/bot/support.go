package bot

import "crawler/maps"

// support is what a newcomer would give to the pieces that stand, and get from them.
// It holds all that does not depend on the newcomer's tile, since hundreds of tiles are tried.
type support struct {
	power *power
	bonds []bond
}

// bond is a standing piece that changes what the newcomer does, or is changed by it.
type bond struct {
	*piece
	// tile repeats the piece's, which is quicker to read here.
	tile maps.Tile
	tie
	// held is the worth of its fire on the newcomer's road, and hold its slow there, were they on one tile.
	held, hold maps.Fixed
	// enjoyed is the share that it has already, in the same way as it would from the newcomer.
	enjoyed maps.Fixed
	// shown is the worth that it would gain by the newcomer's sight.
	shown maps.Fixed
}

// boosts are the most that one neighbour adds to a piece's fire by an aura, and one by way of the enemies, and the most that one takes away.
// Two of a sort seldom add up.
type boosts struct{ aura, combo, clash maps.Fixed }

func (b *boosts) add(by *power, share maps.Fixed) {
	switch {
	case share < 0:
		b.clash = min(b.clash, share)
	case by.AuraReach > 0:
		b.aura = max(b.aura, share)
	default:
		b.combo = max(b.combo, share)
	}
}

// like returns the one that a share from a neighbour would have to beat.
func (b *boosts) like(by *power, share maps.Fixed) maps.Fixed {
	switch {
	case share < 0:
		return b.clash
	case by.AuraReach > 0:
		return b.aura
	}
	return b.combo
}

// factor multiplies the fire of a power that has them.
func (b *boosts) factor(p *power) maps.Fixed {
	if p.idle {
		return b.aura + b.combo
	}
	return (maps.One + b.aura + b.combo).Mul(maps.One + b.clash)
}

// felt is what is left of a giver's share at a squared distance. An aura has its reach, and all else goes by the road that the two share.
func felt(giver *power, share maps.Fixed, square int, span maps.Fixed) maps.Fixed {
	switch left := span - maps.Fixed(100*square); {
	case giver.AuraReach > 0 && within(square, giver.AuraReach):
		return share
	case giver.AuraReach > 0 || left <= 0:
		return 0
	default:
		return share / span * left
	}
}

// supportFor leaves out the piece at skip, which the newcomer would replace. Given the newcomer's tile, it also leaves out those too far from that.
func (d *defence) supportFor(p *power, skip int, at *maps.Tile) support {
	d.yieldsOf(p)
	s := support{power: p, bonds: d.survey.bonds[:0]}
	for i := range d.pieces {
		other, square := &d.pieces[i], 0
		if at != nil {
			square = squared(*at, other.at)
		}
		if i == skip {
			continue
		}
		t := p.tieWithin(other.power, square)
		if t == nil {
			continue
		}
		gives, gets := t.gives, t.gets
		if p.hold|p.sight|other.power.hold|gives|gets == 0 {
			continue
		}
		mine, theirs := p.holdReach, other.power.holdReach
		shared := int64(min(mine, theirs))
		s.bonds = append(s.bonds, bond{})
		b := &s.bonds[len(s.bonds)-1]
		b.piece, b.tile, b.tie = other, other.at, *t
		b.held, b.hold = other.worth.Scale(shared, int64(theirs)), other.power.hold.Scale(shared, int64(mine))
		if enjoyed := other.boosts; gets != 0 {
			if skip >= 0 && other.power.boostFrom(d.pieces[skip].power) != 0 {
				enjoyed = d.boostsOf(i, skip)
			}
			b.enjoyed = enjoyed.like(p, gets)
		}
		if p.sight > 0 && other.blind > 0 && !d.litAt(other.at, skip) {
			b.shown = other.blind
		}
	}
	d.survey.bonds = s.bonds
	return s
}

// worthAt adds the support on a tile to the worth of the newcomer's own fire there.
func (s *support) worthAt(at maps.Tile, fire maps.Fixed) maps.Fixed {
	var held, hold, rivals, inspired, hindered maps.Fixed
	var got boosts
	for i := range s.bonds {
		b := &s.bonds[i]
		square := squared(at, b.tile)
		if square > b.reach {
			continue
		}
		if left := b.span - maps.Fixed(100*square); left > 0 {
			overlap := maps.Fixed(uint32(100*left) / uint32(b.span))
			near := b.hold * overlap / 100
			held += b.held * overlap / 100
			// Slows do not stack, so a second beside the first adds little.
			hold, rivals = max(hold, near), rivals+near
		}
		if b.gives != 0 {
			got.add(b.power, felt(b.power, b.gives, square, b.span))
		}
		if b.gets != 0 {
			if more := b.worth.Mul(felt(s.power, b.gets, square, b.span) - b.enjoyed); b.gets > 0 {
				inspired += max(0, more)
			} else {
				hindered = min(hindered, more)
			}
		}
		if b.shown > 0 && s.power.lights(square) {
			inspired += b.shown
		}
	}
	helps := held.Mul(s.power.hold)
	if helps > 0 && rivals > 0 {
		helps = helps.Scale(int64(s.power.hold), int64(s.power.hold+2*rivals))
	}
	own := fire.Mul(got.factor(s.power)).Mul(maps.One + hold)
	return own + max(hindered, -own/2) + helps + inspired
}

// boostsOf is what a piece has from the others, but for that at skip.
func (d *defence) boostsOf(index, skip int) (got boosts) {
	user := &d.pieces[index]
	for i := range d.pieces {
		giver := &d.pieces[i]
		if i == index || i == skip {
			continue
		}
		square := squared(giver.at, user.at)
		if t := user.power.tieWithin(giver.power, square); t != nil && t.gives != 0 {
			got.add(giver.power, felt(giver.power, t.gives, square, t.span))
		}
	}
	return got
}
