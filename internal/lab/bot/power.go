package bot

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// Where a game differs from a trial. The last two were fitted to the win rate.
const (
	// unseen is the least share of a tower's fire that lands on a foe that it cannot aim at, by splash and by chance.
	unseen = 15 * percent
	// worn is the share of its health that a foe has when a tower meets it.
	worn = 60 * percent
	// trapHold multiplies a trap's hold, which can be put just where the fire is thickest.
	trapHold = 170 * percent
)

// power is what a tower or trap does to a threat, as its trials tell.
type power struct {
	*design
	// idle is set if it does nothing without a partner.
	idle bool
	// rates is its damage a second against each foe, over all that it hits, and blind the same where no detector serves it.
	rates, blind []maps.Fixed
	// holds is the share that it adds to other fire against each foe, by holding that up. holding is set if any is not 0.
	holds   []maps.Fixed
	holding bool
	// sight is the distance within which it shows hidden foes.
	sight maps.Fixed
}

func (t *threat) powerOf(def *ecs.Def, fixture bool) *power {
	d := t.designOf(def, fixture)
	for len(t.powers) <= d.index {
		t.powers = append(t.powers, nil)
	}
	if t.powers[d.index] == nil {
		t.powers[d.index] = t.newPower(d)
	}
	return t.powers[d.index]
}

func (t *threat) newPower(d *design) *power {
	profile, all := d.Profile, make([]maps.Fixed, 3*len(t.foes))
	p := &power{design: d, idle: profile.Idle(), rates: all[:len(t.foes)], blind: all[len(t.foes) : 2*len(t.foes)], holds: all[2*len(t.foes):]}
	stage := profile.InWave(t.key.wave + 1)
	hold := profile.Hold().Mul(stage.Hold)
	if profile.Kind == components.Trap {
		hold = hold.Mul(trapHold)
	}
	for i := range t.foes {
		f := &t.foes[i]
		against, rate := profile.Against(f.Enemy), profile.Rate(f.health.Mul(worn), f.density).Mul(stage.Damage)
		open, blind := rate.Mul(against.Damage), rate.Mul(against.Damage)
		if f.hidden {
			blind = min(open, max(rate.Mul(against.Blind), open.Mul(unseen)))
		}
		p.idle = p.idle && !against.Hurts
		if f.hidden && against.Shows {
			p.sight = max(profile.Scope, profile.Reach)
		}
		p.rates[i], p.blind[i], p.holds[i] = open, blind, hold.Mul(against.Hold)
		p.holding = p.holding || p.holds[i] != 0
	}
	return p
}

// rateAt is its damage a second against a foe, where a detector shows the hidden or where none does.
func (p *power) rateAt(kind int, lit bool) maps.Fixed {
	if lit {
		return p.rates[kind]
	}
	return p.blind[kind]
}
