package bot

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/internal/lab/bot/trial"
	"crawler/maps"
)

// Where a game differs from a trial. The last three were fitted to the win rate.
const (
	// unseen is the least share of a tower's fire that lands on a foe that it cannot aim at, by splash and by chance.
	unseen = 15 * percent
	// worn is the share of its health that a foe has when a tower meets it.
	worn = 60 * percent
	// teamwork is the share of a combination that is left where many towers shoot at many foes.
	teamwork = 70 * percent
	// trapHold multiplies a trap's hold, which can be put just where the fire is thickest.
	trapHold = 170 * percent
)

// power is what a tower or trap does to a threat, as its trials tell.
type power struct {
	*trial.Profile
	ring int
	// idle is set if it does nothing without a partner.
	idle bool
	// rates is its damage a second against each foe, over all that it hits, and blind the same where no detector serves it.
	rates, blind []maps.Fixed
	// holds is the share that it adds to other fire against each foe, by holding that up within holdReach.
	holds     []maps.Fixed
	holdReach maps.Fixed
	// hold is the mean of those, weighed by what the latest defence has to fear.
	hold maps.Fixed
	// yields is its yield on each lane for that defence.
	yields  []yield
	defence *defence
	// sight is the distance within which it shows hidden foes.
	sight maps.Fixed
	// ties is by the other's index among the threat's powers.
	ties  []tie
	index int
}

// powers holds those of one set of foes.
type powers struct {
	byProfile map[*trial.Profile]*power
	// byDef only saves finding the profile. A trap that the map has placed is not in it.
	byDef map[*ecs.Def]*power
}

// pieceOf names a tower or trap for the trials.
func pieceOf(def *ecs.Def, fixture bool) trial.Piece {
	if def.Trap != nil {
		return trial.Piece{Kind: components.Trap, ID: def.ID, Fixture: fixture}
	}
	return trial.Piece{Kind: components.Tower, ID: def.ID}
}

func (t *threat) powerOf(def *ecs.Def, fixture bool) *power {
	if known := t.powers.byDef[def]; known != nil && !fixture {
		return known
	}
	profile := t.bench.Profile(pieceOf(def, fixture))
	p := t.powers.byProfile[profile]
	if p == nil {
		p = t.newPower(profile)
		t.powers.byProfile[profile] = p
	}
	if !fixture {
		t.powers.byDef[def] = p
	}
	return p
}

func (t *threat) newPower(profile *trial.Profile) *power {
	p := &power{index: len(t.powers.byProfile), Profile: profile, ring: ringOf(profile.Reach), idle: profile.Idle(), holdReach: max(2*maps.One, min(profile.Reach, farthest*maps.One))}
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
		p.rates, p.blind, p.holds = append(p.rates, open), append(p.blind, blind), append(p.holds, hold.Mul(against.Hold))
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
