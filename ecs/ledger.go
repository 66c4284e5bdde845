package ecs

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// Outcome is how a game stands.
type Outcome string

// The outcomes. The zero value is a game that goes on.
const (
	Unfinished Outcome = ""
	Won        Outcome = "won"
	Lost       Outcome = "lost"
)

// Ledger is the part of a game's state that belongs to no entity.
type Ledger struct {
	Tick    content.Tick `json:"tick"`
	Outcome Outcome      `json:"outcome,omitzero"`
	Gold    int          `json:"gold"`
	// Change is the fraction of a piece of gold that is carried over.
	Change maps.Fixed `json:"change,omitzero"`
	Lives  int        `json:"lives"`
	// Wave is the number of the last wave called, and Ended counts those that are over.
	Wave    int           `json:"wave"`
	Ended   int           `json:"ended"`
	Running []RunningWave `json:"running,omitempty"`
	// Endless is set when play has gone on after the victory, which had VictoryLives left.
	Endless      bool `json:"endless,omitzero"`
	VictoryLives int  `json:"victory_lives,omitzero"`

	Kills int `json:"kills"`
	// Unpaid counts the kills that gave nothing, and so score nothing.
	Unpaid int `json:"unpaid,omitzero"`
	Leaks  int `json:"leaks"`
	// Damage is what the player's side has dealt to enemies.
	Damage DamageTotals `json:"damage"`
	// Leaked holds the latest leaks, for the defeat report.
	Leaked []Leak `json:"leaked,omitempty"`
	// Offered lists the items that chests have offered.
	Offered []content.ID `json:"offered,omitempty"`

	// Auras is set while any ALWAYS ability holds on anyone.
	Auras    bool     `json:"auras,omitzero"`
	Overflow Overflow `json:"overflow,omitzero"`

	CombatDice content.Dice `json:"combat_dice"`
	LootDice   content.Dice `json:"loot_dice"`
}

// Overflow counts what the rules' limits have cut short. A sensible game has none.
type Overflow struct {
	// LateTicks ended with triggers still waiting, and DroppedEvents were never heard.
	LateTicks     int `json:"late_ticks"`
	DroppedEvents int `json:"dropped_events"`
	// DeepSummons did not come because of `summon_depth`, and CrowdedSummons because the field was full.
	DeepSummons    int `json:"deep_summons"`
	CrowdedSummons int `json:"crowded_summons"`
}

// DamageTotals splits damage by what dealt it. A summon's counts for its summoner, except that the hero's count as NPCs.
type DamageTotals struct {
	Hero   maps.Fixed `json:"hero"`
	Towers maps.Fixed `json:"towers"`
	Traps  maps.Fixed `json:"traps"`
	NPCs   maps.Fixed `json:"npcs"`
	// Relics includes all else that has no body: mutators, the map, waves and the difficulty.
	Relics maps.Fixed `json:"relics"`
}

// Of returns the total that a kind of entity adds to.
func (d *DamageTotals) Of(kind components.Kind) *maps.Fixed {
	switch kind {
	case components.Hero:
		return &d.Hero
	case components.Tower:
		return &d.Towers
	case components.Trap:
		return &d.Traps
	case components.Relic, components.Mutator, components.Map, components.Wave, components.Difficulty:
		return &d.Relics
	default:
		return &d.NPCs
	}
}

// RunningWave is a wave that has been called and has not ended.
type RunningWave struct {
	Plan content.Plan `json:"plan"`
	// Started is its first tick.
	Started content.Tick `json:"started"`
	// Spawned counts by group, and Sent by lane.
	Spawned []int `json:"spawned"`
	Sent    []int `json:"sent"`
	// Waiting enemies have yet to spawn, and Alive ones are on the field.
	Waiting   int          `json:"waiting"`
	Alive     int          `json:"alive"`
	EnragesAt content.Tick `json:"enrages_at"`
	Broods    []Brood      `json:"broods,omitempty"`
}

// Brood is the enemies that one death has left behind, who together cost at most the lives that it would have.
type Brood struct {
	Lives int `json:"lives"`
	// Parent is the number, from 1, of the brood that the dead one belonged to, or 0.
	Parent int `json:"parent,omitzero"`
}

// Leak is an enemy that reached the objective.
type Leak struct {
	Wave  int        `json:"wave"`
	Enemy content.ID `json:"enemy"`
	Lane  int        `json:"lane"`
	Lives int        `json:"lives"`
	// Health is what it had left of MaxHealth. Armored and Resisted are the damage that it shrugged off.
	Health    maps.Fixed `json:"health"`
	MaxHealth maps.Fixed `json:"max_health"`
	Armored   maps.Fixed `json:"armored"`
	Resisted  maps.Fixed `json:"resisted"`
}

// RunningWave returns the wave with a number, or nil if it is not running.
func (l *Ledger) RunningWave(number int) *RunningWave {
	for i := range l.Running {
		if l.Running[i].Plan.Number == number {
			return &l.Running[i]
		}
	}
	return nil
}

func (l *Ledger) clone() Ledger {
	c := *l
	c.Leaked, c.Running, c.Offered = slices.Clone(l.Leaked), slices.Clone(l.Running), slices.Clone(l.Offered)
	for i := range c.Running {
		wave := &c.Running[i]
		wave.Plan.Groups, wave.Spawned, wave.Sent = slices.Clone(wave.Plan.Groups), slices.Clone(wave.Spawned), slices.Clone(wave.Sent)
		wave.Broods = slices.Clone(wave.Broods)
	}
	return c
}

// FieldClear reports whether no wave is running: the build phase.
func (w *World) FieldClear() bool { return len(w.ledger.Running) == 0 }

// InRespite reports whether the player's side has to wait for the next wave to recover.
func (w *World) InRespite() bool { return w.rules.Respite && w.FieldClear() }

// HasNextWave reports whether another wave can be called.
func (w *World) HasNextWave() bool {
	return w.waves.Has(w.ledger.Wave+1) && (w.ledger.Endless || w.ledger.Wave < w.waves.Length())
}

// PlanWave works out wave n, which the wave set must have.
func (w *World) PlanWave(n int) content.Plan {
	return w.library.PlanWave(w.waves, w.rules, w.difficulty, w.setup.Seed, n)
}

// Census sums a wave up.
func (w *World) Census(plan *content.Plan) content.Census { return w.library.Census(plan, w.rules) }

// Score returns the points so far.
func (w *World) Score() int {
	l, s := &w.ledger, &w.rules.Score
	points := maps.Whole((l.Kills-l.Unpaid)*s.Kill + l.Ended*s.Wave + l.VictoryLives*s.Life)
	return points.Mul(w.difficulty.Score).Mul(content.ScoreOf(w.Mutators())).Round()
}

// Stars rates a victory from 1 to 3, by the lives kept. Before one, it is 0.
func (w *World) Stars() int {
	switch kept := maps.One.Scale(int64(w.ledger.VictoryLives), int64(w.FullLives())); {
	case w.ledger.VictoryLives == 0:
		return 0
	case kept >= w.rules.Score.ThreeStars:
		return 3
	case kept >= w.rules.Score.TwoStars:
		return 2
	default:
		return 1
	}
}
