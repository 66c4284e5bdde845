package balance

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
)

// Report is what a run shows. It is what `crawler balance --json` prints.
type Report struct {
	Bot        string       `json:"bot"`
	Difficulty content.ID   `json:"difficulty"`
	Loadout    *ecs.Loadout `json:"loadout,omitempty"`
	Limits
	// Seeds holds ranges, with both ends included. Each cell played them all.
	Seeds [][2]uint64 `json:"seeds"`
	Overview
	Against *Comparison `json:"against,omitempty"`
	// Saves is set for a report of saved games.
	Saves *Saves `json:"saves,omitempty"`
}

// Overview is all that one side of a run shows.
type Overview struct {
	Summary
	Choices
	// Cells has the score of each map with each character.
	Cells []Score `json:"cells"`
	// Maps and Characters are given when there are several cells.
	Maps       []Summary `json:"maps,omitempty"`
	Characters []Summary `json:"characters,omitempty"`
	Findings   []Finding `json:"findings"`

	details []Summary
}

// Score is how some games ended. Map and Character are set where all the games share them.
type Score struct {
	Map        content.ID `json:"map,omitempty"`
	Character  content.ID `json:"character,omitempty"`
	Games      int        `json:"games"`
	Wins       int        `json:"wins"`
	Unfinished int        `json:"unfinished"`
	WinRate    float64    `json:"win_rate"`
	// Interval is Wilson's, at 95%, widened as far as the games of one seed end alike.
	Interval [2]float64 `json:"win_rate_interval"`
	// Ticks is the total.
	Ticks content.Tick `json:"ticks"`
	// Minutes and Lives are the means of the won games: their length at 1×, and the lives left.
	Minutes *float64 `json:"minutes"`
	Lives   *float64 `json:"lives"`
	// HeroShare is the hero's part of all the damage dealt to enemies.
	HeroShare float64 `json:"hero_share"`
	// TrapShare is the part of the traps and the NPCs.
	TrapShare float64 `json:"trap_and_npc_share"`
	// ClusterShare is the part of the towers' damage that the hottest circle dealt, as a mean over the won games.
	ClusterShare *float64 `json:"cluster_share"`

	hero         ratio
	designEffect float64
}

// Summary is a score with its reasons.
type Summary struct {
	Score
	Waves   []WaveRow  `json:"waves"`
	Towers  []Usage    `json:"towers"`
	Traps   []Usage    `json:"traps"`
	Enemies []EnemyRow `json:"enemies"`
	Economy Economy    `json:"economy"`
	// Heat is set where all the games share a map.
	Heat Heat `json:"-"`
}

// WaveRow is one wave over many games.
type WaveRow struct {
	Wave int `json:"wave"`
	// HP is the health that it sends, without bosses.
	HP     float64 `json:"hp"`
	BossHP float64 `json:"boss_hp"`
	// Survival is the share of all games that outlasted it, and Defeats counts those that it ended.
	Survival float64    `json:"survival"`
	Interval [2]float64 `json:"survival_interval"`
	Defeats  int        `json:"defeats"`
	// Reached counts the games in which it was called. The rest are means over those, as in Wave.
	Reached   int     `json:"reached"`
	Leaks     float64 `json:"leaks"`
	LivesLost float64 `json:"lives_lost"`
	Advance   float64 `json:"deepest_advance"`
	Gold      float64 `json:"unspent_gold"`
	// Seconds is over the games in which it ended.
	Seconds *float64 `json:"seconds"`

	// livesTaken is the share of the full lives that it took.
	livesTaken ratio
}

// Usage is a family of towers, one of its levels, or a trap, over the games in which it was on offer.
type Usage struct {
	ID   content.ID `json:"id"`
	Name string     `json:"name"`
	// Support marks what damage does not measure: slows, auras, income, walls and the like.
	Support bool `json:"support"`
	Games   int  `json:"games"`
	// PickRate is the share of those games in which it was bought, and Picks the mean number.
	PickRate float64 `json:"pick_rate"`
	Picks    float64 `json:"picks"`
	// GoldShare and DamageShare are its part of what all towers and traps cost and dealt.
	GoldShare   float64 `json:"gold_share"`
	DamageShare float64 `json:"damage_share"`
	// DamagePerGold, for a level, is what was dealt at that level over all that it took to get there.
	DamagePerGold *float64 `json:"damage_per_gold"`
	// Value is its damage for each gold, against that of the other families in the same fights: 1 is even.
	Value *float64 `json:"value"`
	// Firepower is given for a level: its damage a second while it fires, times its range, for each 100 gold.
	// Unlike Value, it does not depend on who got the best tiles or the first shot.
	Firepower *float64 `json:"firepower,omitempty"`
	Levels    []Usage  `json:"levels,omitempty"`

	level level
	// wall marks what is there to stand in the way, and idle a wall that had no open floor for it.
	wall, idle bool
	// picked counts the games in which it was bought.
	picked                  int
	value, spent, firepower ratio
}

// EnemyRow is one kind of enemy. Its numbers are means over all the games.
type EnemyRow struct {
	ID        content.ID `json:"id"`
	Name      string     `json:"name"`
	Kills     float64    `json:"kills"`
	Leaks     float64    `json:"leaks"`
	LivesLost float64    `json:"lives_lost"`
	// LeakRate is the share of them that got through.
	LeakRate float64 `json:"leak_rate"`

	// lossShare is its share of all the lives lost.
	lossShare ratio
}

// Report works out what the run shows.
func (r *Run) Report() *Report {
	own := r.sides[0]
	cells := cellsOf(own)
	report := &Report{Bot: r.bot, Difficulty: own.results[0].Setup.Difficulty, Loadout: own.results[0].Setup.Loadout, Limits: r.limits, Seeds: r.Seeds(), Overview: r.overview(cells, own.trials)}
	if len(r.sides) > 1 {
		others := cellsOf(r.sides[1])
		report.Against = &Comparison{Pack: r.sides[1].name, Overview: r.overview(others, r.sides[1].trials)}
		report.Against.compare(&report.Overview, cells, others)
	}
	return report
}

func (r *Run) overview(cells []*cell, trials []Trial) Overview {
	o := Overview{Summary: summarise(cells), Choices: choicesOf(cells, trials)}
	for _, c := range cells {
		s := summarise([]*cell{c})
		o.Cells, o.details = append(o.Cells, s.Score), append(o.details, s)
	}
	if len(cells) > 1 {
		o.Maps = summariseBy(cells, func(c *cell) content.ID { return c.Setup.Map })
		o.Characters = summariseBy(cells, func(c *cell) content.ID { return c.Setup.Character })
	}
	o.Findings = find(&o, r.bot, cells)
	return o
}

// ByMap returns a summary for each map, even when there is one cell.
func (o *Overview) ByMap() []Summary {
	if o.Maps == nil {
		return []Summary{o.Summary}
	}
	return o.Maps
}

// Cell returns the score of a map with a character, or nil if they were not played together.
func (o *Overview) Cell(field, character content.ID) *Score {
	if i := slices.IndexFunc(o.Cells, func(s Score) bool { return s.Map == field && s.Character == character }); i >= 0 {
		return &o.Cells[i]
	}
	return nil
}
