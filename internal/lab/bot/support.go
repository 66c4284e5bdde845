package bot

import "crawler/maps"

// support is what a newcomer would give to the pieces that stand, and get from them.
// It holds all that does not depend on the newcomer's tile, since hundreds of tiles are tried.
type support struct {
	power *power
	hold  maps.Fixed
	bonds []bond
}

// bond is a standing piece that changes what the newcomer does, or is changed by it.
type bond struct {
	partner
	*piece
	span maps.Fixed
	// held is the worth of its fire on the newcomer's road, and hold its slow there, were they on one tile.
	held, hold maps.Fixed
	// gives is the share that it adds to the newcomer's fire, and gets the share that the newcomer adds to its own.
	gives, gets maps.Fixed
	// enjoyed is the share that it has in the same way already.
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

// partner is a piece, by its index, that matters to some power within a squared distance.
type partner struct {
	x, y, reach, index int32
}

func (p partner) squared(at maps.Tile) int32 {
	dx, dy := p.x-int32(at.X), p.y-int32(at.Y)
	return dx*dx + dy*dy
}

func (d *defence) partnersOf(p *power) []partner {
	known := d.prospectOf(p)
	if known.partners != nil {
		return known.partners
	}
	all, sight := d.survey.partners, squareOf(p.sight)
	for i := range d.pieces {
		other := &d.pieces[i]
		if t := p.tieTo(other.power.design); p.holding || other.power.holding || p.sight > 0 || !t.tried || t.gives|t.gets != 0 {
			all = append(all, partner{int32(other.at.X), int32(other.at.Y), int32(max(t.reach, sight)), int32(i)})
		}
	}
	d.survey.partners, known.partners = all, all[len(d.survey.partners):]
	return known.partners
}

// supportFor leaves out the piece at skip, which the newcomer would replace. Given the newcomer's tile, it also leaves out those too far from that.
func (d *defence) supportFor(p *power, skip int, at *maps.Tile) support {
	s := support{power: p, hold: d.weighed(p).hold, bonds: d.survey.bonds[:0]}
	for _, near := range d.partnersOf(p) {
		i := int(near.index)
		if at != nil && near.squared(*at) > near.reach || i == skip {
			continue
		}
		other := &d.pieces[i]
		t := p.tryTie(other.power.design)
		if s.hold|p.sight|other.hold|t.gives|t.gets == 0 {
			continue
		}
		s.bonds = append(s.bonds, bond{})
		b := &s.bonds[len(s.bonds)-1]
		b.partner, b.piece, b.span, b.gives, b.gets, b.held, b.hold = near, other, t.span, t.gives, t.gets, other.worth, other.hold
		if mine, theirs := p.holdReach, other.power.holdReach; mine < theirs {
			b.held = b.held.Scale(int64(mine), int64(theirs))
		} else if b.hold != 0 {
			b.hold = b.hold.Scale(int64(theirs), int64(mine))
		}
		if enjoyed := other.boosts; b.gets != 0 {
			if skip >= 0 && other.power.tryTie(d.pieces[skip].power.design).gives != 0 {
				enjoyed = d.boostsOf(i, skip)
			}
			b.enjoyed = enjoyed.like(p, b.gets)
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
		square := int(b.squared(at))
		if square > int(b.reach) {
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
	helps := held.Mul(s.hold)
	if helps > 0 && rivals > 0 {
		helps = helps.Scale(int64(s.hold), int64(s.hold+2*rivals))
	}
	own := fire.Mul(got.factor(s.power)).Mul(maps.One + hold)
	return own + max(hindered, -own/2) + helps + inspired
}

// boostsOf is what a piece has from the others, but for that at skip.
func (d *defence) boostsOf(index, skip int) (got boosts) {
	user := &d.pieces[index]
	for _, near := range d.partnersOf(user.power) {
		if square, i := near.squared(user.at), int(near.index); square <= near.reach && i != index && i != skip {
			giver := d.pieces[i].power
			if t := user.power.tryTie(giver.design); t.gives != 0 {
				got.add(giver, felt(giver, t.gives, int(square), t.span))
			}
		}
	}
	return got
}
