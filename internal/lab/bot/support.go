package bot

import "crawler/maps"

// support is what a newcomer would give to the pieces that stand, and get from them, by slows, auras, statuses and sight.
// It holds all that does not depend on the newcomer's tile, since hundreds of tiles are tried.
type support struct {
	power *power
	tower bool
	bonds []bond
}

// bond is a standing piece that helps the newcomer, or is helped.
type bond struct {
	*piece
	span maps.Fixed
	// held is the worth of its fire on the newcomer's road, and hold its slow there, were they on one tile.
	held, hold maps.Fixed
	// inspired is the worth that the newcomer's aura would add to it.
	inspired maps.Fixed
	// combo is the share that its statuses add to the newcomer's fire, and primes the share that the newcomer's add to its own.
	combo, primes maps.Fixed
	// enjoyed is the share that it has from other statuses already.
	enjoyed maps.Fixed
	// shown is the worth that it would gain by the newcomer's sight.
	shown maps.Fixed
}

// supportFor leaves out the piece at skip, which the newcomer would replace. Given the newcomer's tile, it also leaves out those too far from that.
func (d *defence) supportFor(p *power, tower bool, skip int, at *maps.Tile) support {
	s := support{power: p, tower: tower, bonds: d.bonds[:0]}
	for i := range d.pieces {
		other := &d.pieces[i]
		if at != nil && !within(squared(*at, other.at), max(p.holdReach+other.power.holdReach, p.auraReach, other.power.auraReach, p.sight)) {
			continue
		}
		combo, primes := d.threat.combo(other.power, p), d.threat.combo(p, other.power)
		if i == skip || p.hold|p.aura|p.sight|other.power.hold|other.power.aura|combo|primes == 0 {
			continue
		}
		mine, theirs := p.holdReach, other.power.holdReach
		shared := int64(min(mine, theirs))
		b := bond{piece: other, span: spanOf(p, other.power), combo: combo, primes: primes, enjoyed: other.combo, held: other.worth.Scale(shared, int64(theirs)), hold: other.power.hold.Scale(shared, int64(mine))}
		if primes > 0 && skip >= 0 {
			b.enjoyed = d.comboAt(other, skip)
		}
		if p.sight > 0 && other.blind > 0 && !d.litAt(other.at, skip) {
			b.shown = other.blind
		}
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
	var held, inspired, hold, aura, combo, rivals maps.Fixed
	for i := range s.bonds {
		b := &s.bonds[i]
		square := squared(at, b.at)
		if left := b.span - maps.Fixed(100*square); left > 0 {
			overlap := 100 * left / b.span
			near := b.hold * overlap / 100
			held += b.held * overlap / 100
			// Slows and auras do not stack, so a second beside the first adds little.
			hold, rivals = max(hold, near), rivals+near
			combo = max(combo, b.combo*overlap/100)
			inspired += b.worth.Mul(max(0, b.primes*overlap/100-b.enjoyed))
		}
		if b.shown > 0 && s.power.lights(square) {
			inspired += b.shown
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
	return fire.Mul(maps.One+hold+aura+combo) + helps + inspired
}

// spanOf is the square of the distance, in tenths of a tile, at which two cover no road in common.
func spanOf(a, b *power) maps.Fixed {
	apart := (a.holdReach + b.holdReach) * 3 / 4 / (maps.One / 10)
	return apart * apart
}

// comboAt is the most that the statuses of one piece, other than that at skip, add to another's fire.
func (d *defence) comboAt(user *piece, skip int) (combo maps.Fixed) {
	for i := range d.pieces {
		giver := &d.pieces[i]
		if share := d.threat.combo(giver.power, user.power); share > combo && i != skip {
			span := max(1, spanOf(giver.power, user.power))
			overlap := 100 * (span - maps.Fixed(100*squared(giver.at, user.at))) / span
			combo = max(combo, share*overlap/100)
		}
	}
	return combo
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
