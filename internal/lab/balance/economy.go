package balance

import (
	"slices"

	"crawler/ecs"
	"crawler/maps"
)

// Income is gold by where it came from.
type Income struct {
	Bounties   int `json:"bounties"`
	Rewards    int `json:"wave_rewards"`
	EarlyCalls int `json:"early_calls"`
	Purses     int `json:"purses"`
	Sales      int `json:"sales"`
	// Effects is what abilities made, whoever's they were.
	Effects int `json:"effects"`
}

// Spending is gold by where it went.
type Spending struct {
	Towers    int `json:"towers"`
	Upgrades  int `json:"upgrades"`
	Traps     int `json:"traps"`
	Items     int `json:"items"`
	Abilities int `json:"abilities"`
	Recruits  int `json:"recruits"`
	// Effects is what abilities took, such as a thief's.
	Effects int `json:"effects"`
}

// Flow is one source of gold, or one use of it.
type Flow struct {
	Name string
	Gold int
}

// Flows lists the sources.
func (i Income) Flows() []Flow {
	return []Flow{{"bounties", i.Bounties}, {"wave rewards", i.Rewards}, {"early calls", i.EarlyCalls}, {"purses", i.Purses}, {"sales", i.Sales}, {"effects", i.Effects}}
}

// Flows lists the uses.
func (s Spending) Flows() []Flow {
	return []Flow{{"towers", s.Towers}, {"upgrades", s.Upgrades}, {"traps", s.Traps}, {"items", s.Items}, {"abilities", s.Abilities}, {"recruits", s.Recruits}, {"effects", s.Effects}}
}

func totalOf(flows []Flow) (gold int) {
	for _, f := range flows {
		gold += f.Gold
	}
	return gold
}

// Period is one game's gold from the call of a wave until the next call. The first is the time before any.
type Period struct {
	Start    int      `json:"start"`
	EarnedBy Income   `json:"earned_by,omitzero"`
	SpentOn  Spending `json:"spent_on,omitzero"`
}

func (p *Period) held() int {
	return p.Start + totalOf(p.EarnedBy.Flows()) - totalOf(p.SpentOn.Flows())
}

// purse books every change to one game's gold.
type purse struct {
	periods []Period
	// gold is what the books say is held.
	gold int
}

// book takes in one command or tick. The rules report what is earned but not what is charged, which is whatever is then missing.
func (p *purse) book(w *ecs.World, command bool) {
	events := w.Events()
	for len(p.periods) <= w.Ledger().Wave {
		p.periods = append(p.periods, Period{Start: p.gold})
	}
	now := &p.periods[len(p.periods)-1]
	for i := range events {
		if events[i].Kind == ecs.Earned {
			gold := events[i].Amount.Int()
			*now.entryFor(w, events, i) += max(gold, -gold)
			p.gold += gold
		}
	}
	switch missing := p.gold - w.Ledger().Gold; {
	case missing > 0 && command:
		*now.SpentOn.entryFor(events) += missing
	case missing > 0:
		now.SpentOn.Abilities += missing
	default: // A tick of very many events leaves some out.
		now.EarnedBy.Effects -= missing
	}
	p.gold = w.Ledger().Gold
}

// adopt takes in a stored state that has replaced a replayed one. What they differ by has no known cause.
func (p *purse) adopt(gold int) {
	now, more := &p.periods[len(p.periods)-1], gold-p.gold
	now.EarnedBy.Effects, now.SpentOn.Effects, p.gold = now.EarnedBy.Effects+max(0, more), now.SpentOn.Effects+max(0, -more), gold
}

// entryFor tells the source of an Earned event from those beside it.
func (p *Period) entryFor(w *ecs.World, events []ecs.Event, i int) *int {
	e := &events[i]
	is := func(j int, kind ecs.EventKind) bool { return j >= 0 && j < len(events) && events[j].Kind == kind }
	death := i - 1
	for is(death, ecs.Earned) || is(death, ecs.LevelledUp) || is(death, ecs.Dropped) {
		death--
	}
	killed := is(death, ecs.Died) && events[death].Def.Enemy != nil && events[death].At == e.At
	switch {
	case e.Amount < 0 && (is(i+1, ecs.Recruited) || is(i+1, ecs.Transformed) && is(i+2, ecs.Recruited)):
		return &p.SpentOn.Recruits
	case e.Amount < 0:
		return &p.SpentOn.Effects
	case is(i-1, ecs.Sold) && events[i-1].At == e.At:
		return &p.EarnedBy.Sales
	case killed && death == i-1 && events[death].Def.Enemy.Bounty > 0:
		return &p.EarnedBy.Bounties
	case killed && e.Amount == maps.Whole(w.Rules().Purse):
		return &p.EarnedBy.Purses
	case is(i+1, ecs.WaveStarted):
		return &p.EarnedBy.EarlyCalls
	case is(i+1, ecs.WaveEnded) && e.Amount.Int() == w.PlanWave(events[i+1].Amount.Int()).Reward:
		return &p.EarnedBy.Rewards
	}
	return &p.EarnedBy.Effects
}

// entryFor tells what a command bought from its events.
func (s *Spending) entryFor(events []ecs.Event) *int {
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == ecs.Built && e.Def.Tower != nil:
			return &s.Towers
		case e.Kind == ecs.Built:
			return &s.Traps
		case e.Kind == ecs.Upgraded:
			return &s.Upgrades
		case e.Kind == ecs.Obtained:
			return &s.Items
		case e.Kind == ecs.Used || e.Kind == ecs.WoundUp:
			return &s.Abilities
		}
	}
	return &s.Abilities
}

// Books are sums over some games, in whole gold, so that Start + Earned - Spent is exactly Held.
type Books struct {
	Games    int      `json:"games"`
	Start    int      `json:"start"`
	Earned   int      `json:"earned"`
	Spent    int      `json:"spent"`
	Held     int      `json:"held"`
	EarnedBy Income   `json:"earned_by"`
	SpentOn  Spending `json:"spent_on"`
}

// Mean returns some of its gold as a mean over its games.
func (b Books) Mean(gold int) float64 { return share(gold, b.Games) }

// add enters periods of one game that follow one another.
func (b *Books) add(periods []Period) {
	b.Games, b.Start = b.Games+1, b.Start+periods[0].Start
	for _, p := range periods {
		i, s := b.EarnedBy, b.SpentOn
		in, out := p.EarnedBy, p.SpentOn
		b.EarnedBy = Income{i.Bounties + in.Bounties, i.Rewards + in.Rewards, i.EarlyCalls + in.EarlyCalls, i.Purses + in.Purses, i.Sales + in.Sales, i.Effects + in.Effects}
		b.SpentOn = Spending{s.Towers + out.Towers, s.Upgrades + out.Upgrades, s.Traps + out.Traps, s.Items + out.Items, s.Abilities + out.Abilities, s.Recruits + out.Recruits, s.Effects + out.Effects}
	}
	b.Earned, b.Spent, b.Held = totalOf(b.EarnedBy.Flows()), totalOf(b.SpentOn.Flows()), b.Held+periods[len(periods)-1].held()
}

// Economy is the gold of whole games, and of each wave. A run that 1.0.0 saved has no games in it.
type Economy struct {
	Books
	Waves []WaveBooks `json:"waves"`
}

// WaveBooks run from the call of a wave until the next call, in the games that reached it. Wave 0 is the time before the first.
type WaveBooks struct {
	Wave int `json:"wave"`
	Books
}

func economyOf(cells []*cell) Economy {
	e := Economy{Waves: []WaveBooks{}}
	for _, c := range cells {
		for _, g := range c.Games {
			if len(g.Gold) > 0 {
				e.add(g.Gold)
			}
			for wave, period := range slices.Collect(slices.Chunk(g.Gold, 1)) {
				if wave == len(e.Waves) {
					e.Waves = append(e.Waves, WaveBooks{Wave: wave})
				}
				e.Waves[wave].add(period)
			}
		}
	}
	return e
}
