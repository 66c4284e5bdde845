package bot

import "crawler/maps"

// support is what a newcomer would give to the pieces that stand, and get from them, by slows and auras.
// It holds all that does not depend on the newcomer's tile, since hundreds of tiles are tried.
type support struct {
	power *power
	tower bool
	bonds []bond
}

// bond is a standing piece that helps the newcomer, or is helped.
type bond struct {
	*piece
	// span is the square of the distance, in tenths of a tile, at which the two cover no road in common.
	span maps.Fixed
	// held is the worth of its fire on the newcomer's road, and hold its slow there, were they on one tile.
	held, hold maps.Fixed
	// inspired is the worth that the newcomer's aura would add to it.
	inspired maps.Fixed
}

// supportFor leaves out the piece at skip, which the newcomer would replace.
func (d *defence) supportFor(p *power, tower bool, skip int) support {
	s := support{power: p, tower: tower, bonds: d.bonds[:0]}
	for i := range d.pieces {
		other := &d.pieces[i]
		if i == skip || p.hold == 0 && p.aura == 0 && other.power.hold == 0 && other.power.aura == 0 {
			continue
		}
		mine, theirs := p.holdReach, other.power.holdReach
		apart, shared := (mine+theirs)*3/4/(maps.One/10), int64(min(mine, theirs))
		b := bond{piece: other, span: apart * apart, held: other.worth.Scale(shared, int64(theirs)), hold: other.power.hold.Scale(shared, int64(mine))}
		if p.aura > 0 && other.tower {
			enjoyed := other.aura
			if skip >= 0 {
				enjoyed = d.auraAt(other.at, skip)
			}
			b.inspired = other.worth.Mul(max(0, p.aura-enjoyed))
		}
		s.bonds = append(s.bonds, b)
	}
	d.bonds = s.bonds
	return s
}

// worthAt adds the support on a tile to the worth of the newcomer's own fire there.
func (s *support) worthAt(at maps.Tile, fire maps.Fixed) maps.Fixed {
	var held, inspired, hold, aura, rivals maps.Fixed
	for i := range s.bonds {
		b := &s.bonds[i]
		square := squared(at, b.at)
		if left := b.span - maps.Fixed(100*square); left > 0 {
			overlap := 100 * left / b.span
			near := b.hold * overlap / 100
			held += b.held * overlap / 100
			// Slows and auras do not stack, so a second beside the first adds little.
			hold, rivals = max(hold, near), rivals+near
		}
		if b.inspired > 0 && within(square, s.power.auraReach) {
			inspired += b.inspired
		}
		if s.tower && b.power.aura > aura && within(square, b.power.auraReach) {
			aura = b.power.aura
		}
	}
	helps := held.Mul(s.power.hold)
	if helps > 0 && rivals > 0 {
		helps = helps.Scale(int64(s.power.hold), int64(s.power.hold+2*rivals))
	}
	return fire.Mul(maps.One+hold+aura) + helps + inspired
}

func (d *defence) auraAt(at maps.Tile, skip int) (aura maps.Fixed) {
	for i := range d.pieces {
		if p := &d.pieces[i]; p.power.aura > aura && i != skip && p.at != at && within(squared(at, p.at), p.power.auraReach) {
			aura = p.power.aura
		}
	}
	return aura
}

func within(square int, reach maps.Fixed) bool {
	return maps.Fixed(square)*maps.One <= reach.Mul(reach)
}
