package bot

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/internal/lab/bot/trial"
	"crawler/maps"
)

// design is what holds of a tower or trap in every wave, as its trials tell.
type design struct {
	*trial.Profile
	// index counts the designs that were met before it.
	index int
	ring  int
	// holdReach is the distance within which it holds enemies up for other fire.
	holdReach maps.Fixed
	// ties is by the other's index.
	ties []tie
}

// catalogue holds the designs that one game has met.
type catalogue struct {
	bench   *trial.Bench
	byPiece map[trial.Piece]*design
	// byDef is quicker to ask, and leaves out the traps that the map has placed.
	byDef    map[*ecs.Def]*design
	upgrades map[*ecs.Def][]*ecs.Def
}

func newCatalogue(bench *trial.Bench) *catalogue {
	return &catalogue{bench, map[trial.Piece]*design{}, map[*ecs.Def]*design{}, map[*ecs.Def][]*ecs.Def{}}
}

func (c *catalogue) designOf(def *ecs.Def, fixture bool) *design {
	if known := c.byDef[def]; known != nil && !fixture {
		return known
	}
	piece := trial.Piece{Kind: components.Tower, ID: def.ID}
	if def.Trap != nil {
		piece.Kind, piece.Fixture = components.Trap, fixture
	}
	d := c.byPiece[piece]
	if d == nil {
		profile := c.bench.Profile(piece)
		d = &design{Profile: profile, index: len(c.byPiece), ring: ringOf(profile.Reach), holdReach: max(2*maps.One, min(profile.Reach, farthest*maps.One))}
		c.byPiece[piece] = d
	}
	if !fixture {
		c.byDef[def] = d
	}
	return d
}

// upgradesOf lists what a tower can become.
func (c *catalogue) upgradesOf(w *ecs.World, tower *ecs.Def) []*ecs.Def {
	all := c.upgrades[tower]
	if len(all) < len(tower.Tower.Upgrades) {
		for _, id := range tower.Tower.Upgrades {
			all = append(all, w.Def(components.Tower, id))
		}
		c.upgrades[tower] = all
	}
	return all
}

// tie is what two designs are to each other, wherever they stand.
type tie struct {
	// reach is the squared distance beyond which neither changes the other's fire.
	reach int
	// span is the square of the distance, in tenths of a tile, at which they cover no road in common.
	span maps.Fixed
	// gives is the share that the other adds to this one's fire, and gets the reverse. They take trials, and so wait to be tried.
	gives, gets maps.Fixed
	tried       bool
}

// tieTo is good until the next call.
func (d *design) tieTo(other *design) *tie {
	for len(d.ties) <= other.index {
		d.ties = append(d.ties, tie{})
	}
	t := &d.ties[other.index]
	if t.span == 0 {
		shared := (d.holdReach + other.holdReach) * 3 / 4
		apart := shared / (maps.One / 10)
		t.reach, t.span = squareOf(max(shared, d.AuraReach, other.AuraReach)), apart*apart
	}
	return t
}

// tryTie is tieTo with the shares.
func (d *design) tryTie(other *design) *tie {
	t := d.tieTo(other)
	if !t.tried {
		t.gives, t.gets, t.tried = d.boostFrom(other), other.boostFrom(d), true
	}
	return t
}

// boostFrom is the share that a neighbour adds to its fire, or takes away.
func (d *design) boostFrom(other *design) maps.Fixed {
	// teamwork is the share of a combination that is left where many towers shoot at many foes. It was fitted to the win rate.
	const teamwork = 70 * percent
	share := d.Boost(other.Profile)
	// Fewer enemies pass a tower in a second when they are held up, but none passes unharmed for that.
	if share < 0 && other.Hold() > 10*percent && other.ID != d.ID {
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
