package balance

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/maps"
)

// Game is the record of one game.
type Game struct {
	Seed uint64 `json:"seed"`
	// Outcome is ecs.Unfinished for a game that stalled.
	Outcome ecs.Outcome  `json:"outcome,omitzero"`
	Ticks   content.Tick `json:"ticks"`
	Lives   int          `json:"lives"`
	// Survived counts the waves before the one whose enemy took the last life, or on which the game stalled.
	// Later waves may have been called by then. In a won game it counts them all.
	Survived int `json:"survived"`
	// Waves holds each wave that was called, from the first.
	Waves    []Wave           `json:"waves"`
	Damage   ecs.DamageTotals `json:"damage"`
	Accounts []Account        `json:"pieces,omitempty"`
	Enemies  []EnemyTally     `json:"enemies,omitempty"`
	Overflow ecs.Overflow     `json:"overflow,omitzero"`
	// Cluster is the zero value if no tower dealt damage, and in a run that 1.0.0 saved.
	Cluster match.Cluster `json:"cluster,omitzero"`
	// Gold has a period for each wave, after one for the time before. It and Uses are missing from a run that 1.0.0 saved.
	Gold []Period `json:"gold,omitempty"`
	Uses []Use    `json:"uses,omitempty"`
	// open marks a saved game that is still going on.
	open bool
}

// Wave is what one wave's own enemies did, whichever other waves were on the field.
type Wave struct {
	Leaks int `json:"leaks,omitzero"`
	// LivesLost never counts more lives than were left.
	LivesLost int `json:"lives_lost,omitzero"`
	// Advance is the share of the way to the objective that its foremost enemy went.
	Advance maps.Fixed `json:"advance"`
	// Gold is what was unspent when it was called.
	Gold int `json:"gold"`
	// Ticks is how long it ran, or 0 if the game ended first.
	Ticks content.Tick `json:"ticks,omitzero"`
}

// Account sums up one game's towers of one level, or its traps of one kind.
type Account struct {
	ID content.ID `json:"id"`
	// Family is the tower that was first built on the tile. A trap has none.
	Family content.ID `json:"family,omitzero"`
	// Picks counts those that were built, armed or upgraded to, and Gold is what that cost.
	Picks int `json:"picks"`
	Gold  int `json:"gold"`
	// Invested also counts the levels below.
	Invested int `json:"invested"`
	// Damage is what they dealt at this level.
	Damage maps.Fixed `json:"damage"`
	// Attacks counts the times that they fired.
	Attacks int `json:"attacks"`
	// Own over Par is their damage for each gold, against that of the other families' towers in the same fights.
	Own maps.Fixed `json:"own"`
	Par maps.Fixed `json:"par"`
}

// EnemyTally sums up one game's enemies of one kind.
type EnemyTally struct {
	ID        content.ID `json:"id"`
	Kills     int        `json:"kills,omitzero"`
	Leaks     int        `json:"leaks,omitzero"`
	LivesLost int        `json:"lives_lost,omitzero"`
}

// Heat lists the tiles on which something happened, row by row.
type Heat []HeatTile

// HeatTile counts the enemies that died on a tile, and those that leaked by a route across it.
type HeatTile struct {
	At     maps.Tile `json:"at"`
	Deaths int       `json:"deaths,omitzero"`
	Leaks  int       `json:"leaks,omitzero"`
}

func rowByRow(a, b HeatTile) int { return cmp.Or(a.At.Y-b.At.Y, a.At.X-b.At.X) }

func (h Heat) plus(other Heat) Heat {
	all := slices.Concat(h, other)
	slices.SortFunc(all, rowByRow)
	sum := all[:0]
	for _, spot := range all {
		if last := len(sum) - 1; last >= 0 && sum[last].At == spot.At {
			sum[last].Deaths += spot.Deaths
			sum[last].Leaks += spot.Leaks
		} else {
			sum = append(sum, spot)
		}
	}
	return sum
}
