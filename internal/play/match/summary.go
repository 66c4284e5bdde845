package match

import (
	"cmp"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Summary is how a game stands. It is what `crawler sim` and `crawler replay` print.
type Summary struct {
	ecs.Setup
	Outcome  string           `json:"outcome"`
	Ticks    content.Tick     `json:"ticks"`
	Wave     int              `json:"wave"`
	Lives    int              `json:"lives"`
	Gold     int              `json:"gold"`
	Kills    int              `json:"kills"`
	Leaks    int              `json:"leaks"`
	Score    int              `json:"score"`
	Stars    int              `json:"stars"`
	Assisted bool             `json:"assisted"`
	Hash     string           `json:"hash"`
	Damage   ecs.DamageTotals `json:"damage"`
	Hero     HeroSummary      `json:"hero"`
	Towers   []TowerSummary   `json:"towers"`
	// Cluster is left out until a tower has dealt damage.
	Cluster  Cluster     `json:"cluster,omitzero"`
	Rejected []Rejection `json:"rejected"`
	// Overflow is left out when the rules' limits cut nothing short.
	Overflow ecs.Overflow `json:"overflow,omitzero"`
}

// HeroSummary is the hero's record.
type HeroSummary struct {
	Level       int        `json:"level"`
	Kills       int        `json:"kills"`
	DamageDealt maps.Fixed `json:"damage_dealt"`
	DamageTaken maps.Fixed `json:"damage_taken"`
	// Talents are in the order in which the hero came by them.
	Talents []content.ID `json:"talents,omitempty"`
}

// TowerSummary is the record of a tower that still stands.
type TowerSummary struct {
	Tower       content.ID `json:"tower"`
	At          maps.Tile  `json:"at"`
	DamageDealt maps.Fixed `json:"damage_dealt"`
	Kills       int        `json:"kills"`
}

// Summary sums the game up.
func (m *Match) Summary() Summary {
	w := m.world
	l, hero := w.Ledger(), w.Hero()
	s := Summary{
		Setup: w.Setup(), Outcome: cmp.Or(string(l.Outcome), "unfinished"), Ticks: l.Tick, Wave: l.Wave, Lives: l.Lives, Gold: l.Gold,
		Kills: l.Kills, Leaks: l.Leaks, Score: w.Score(), Stars: w.Stars(), Assisted: m.Assisted(), Hash: m.Hash(), Damage: l.Damage, Overflow: l.Overflow,
		Hero:   HeroSummary{hero.Career().Level, hero.Fighter().Kills, hero.Fighter().Dealt, hero.Health().Taken, w.Learned()},
		Towers: []TowerSummary{}, Cluster: HottestCluster(w), Rejected: append([]Rejection{}, m.history.Rejected...),
	}
	for _, tower := range w.All(components.Tower) {
		s.Towers = append(s.Towers, TowerSummary{tower.Def().ID, tower.Tile(), tower.Fighter().Dealt, tower.Fighter().Kills})
	}
	return s
}
