package balance

import (
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/descent"
)

// DescentReport is what a DescentStudy found.
type DescentReport struct {
	Descent content.ID  `json:"descent"`
	Bot     string      `json:"bot"`
	Peril   int         `json:"peril"`
	Seeds   [][2]uint64 `json:"seeds"`
	Limits
	DescentScore
	Characters []DescentScore `json:"characters"`
	Floors     []FloorRow     `json:"floors"`
	Doors      []DoorRow      `json:"doors"`
	// Families and Relics list all that the descent can offer, the most taken first. Relics include changes to families.
	Families []PickRow `json:"families"`
	Relics   []PickRow `json:"relics"`
	// RelicsTaken counts the different relics that were taken, and ChangesTaken the changes to families.
	RelicsTaken  int `json:"relics_taken"`
	ChangesTaken int `json:"changes_taken"`
	// Findings are about relics.
	Findings []Finding `json:"findings"`
}

// DescentScore sums up some descents.
type DescentScore struct {
	Character  content.ID `json:"character,omitempty"`
	Games      int        `json:"games"`
	Wins       int        `json:"wins"`
	Unfinished int        `json:"unfinished"`
	WinRate    float64    `json:"win_rate"`
	// Interval is Wilson's, at 95%, widened as far as the descents of one seed end alike.
	Interval [2]float64 `json:"win_rate_interval"`
	// Depth is the mean number of floors won.
	Depth float64 `json:"floors_won"`
	// Minutes, Lives and Held are means over the won descents: their length at 1×, and the lives and relics at the end.
	Minutes *float64 `json:"minutes"`
	Lives   *float64 `json:"lives"`
	Held    *float64 `json:"relics_held"`
	// HeroShare is the hero's part of all the damage dealt to enemies.
	HeroShare float64 `json:"hero_share"`
}

// Range words the interval of the win rate.
func (s DescentScore) Range() string { return Score{Interval: s.Interval}.Range() }

// FloorRow sums up the floors at one depth.
type FloorRow struct {
	Floor   int `json:"floor"`
	Reached int `json:"reached"`
	// Lost counts the descents that ended on it.
	Lost int `json:"lost"`
	// LivesLost is a mean over those that reached it, and Minutes over those that won it.
	LivesLost float64 `json:"lives_lost"`
	Minutes   float64 `json:"minutes"`
	// Tries is how many floors were generated, on average, to find a fair one.
	Tries float64 `json:"tries"`
}

// DoorRow sums up the floors behind one kind of door.
type DoorRow struct {
	Name      string  `json:"name"`
	Taken     int     `json:"taken"`
	LivesLost float64 `json:"lives_lost"`
}

// PickRow sums up one relic or family. It counts descents, and not offers.
type PickRow struct {
	ID      content.ID     `json:"id"`
	Kind    descent.Kind   `json:"kind"`
	Rarity  content.Rarity `json:"rarity"`
	Offered int            `json:"offered"`
	Taken   int            `json:"taken"`
	// Share is the part of all the descents in which it was taken, and Wins how many of those were won.
	Share float64 `json:"share"`
	Wins  int     `json:"wins"`
	// Power and Effect are as in [Choice], for a relic that was measured.
	Power  *Difference `json:"power,omitempty"`
	Effect *Effect     `json:"effect,omitempty"`
}

func (s *DescentStudy) report(delves []*delve) *DescentReport {
	def, setup := s.limited.Descents.Get(delves[0].Descent), delves[0].Setup
	r := &DescentReport{
		Descent: def.ID, Bot: s.Bot, Peril: setup.Peril, Limits: s.Limits.normalized(), Seeds: [][2]uint64{{setup.Seed, delves[len(delves)-1].Seed}},
		DescentScore: scoreDescents(delves), Floors: floorRows(delves, def.Depth()), Doors: doorRows(delves, def), Families: []PickRow{}, Relics: []PickRow{}, Findings: []Finding{},
	}
	for _, hero := range s.Heroes {
		own := scoreDescents(slices.DeleteFunc(slices.Clone(delves), func(d *delve) bool { return d.Character != hero }))
		own.Character = hero
		r.Characters = append(r.Characters, own)
	}
	for _, id := range s.limited.FamilyPool(def) {
		r.Families = append(r.Families, pickRow(delves, descent.Thing{Kind: descent.Family, ID: id}))
	}
	for _, relic := range s.limited.RelicPool(def, setup.Tier) {
		row, count := pickRow(delves, descent.RelicThing(relic)), &r.RelicsTaken
		if row.Kind == descent.Change {
			count = &r.ChangesTaken
		}
		r.Relics, *count = append(r.Relics, row), *count+min(1, row.Taken)
	}
	for _, rows := range [][]PickRow{r.Families, r.Relics} {
		slices.SortStableFunc(rows, func(a, b PickRow) int { return b.Taken - a.Taken })
	}
	return r
}

// scoreDescents needs those of one seed to be together.
func scoreDescents(delves []*delve) DescentScore {
	s := DescentScore{Games: len(delves)}
	var wins, depth, minutes, lives, held, hero ratio
	var seedWins, seedGames float64
	for i, d := range delves {
		floors := len(d.Floors)
		if d.Outcome == ecs.Won {
			s.Wins, seedWins = s.Wins+1, seedWins+1
			minutes.add(minutesOf(d.Ticks), 1)
			lives.add(float64(d.Lives), 1)
			held.add(float64(len(d.Relics)), 1)
		} else if floors--; d.Outcome != ecs.Lost {
			s.Unfinished++
		}
		depth.add(float64(floors), 1)
		for _, damage := range d.Damage {
			if hero.add(0, damage.Amount.Float()); damage.Source == descent.ByHero {
				hero.add(damage.Amount.Float(), 0)
			}
		}
		if seedGames++; i+1 == len(delves) || delves[i+1].Seed != d.Seed {
			wins.add(seedWins, seedGames)
			seedWins, seedGames = 0, 0
		}
	}
	s.WinRate, s.Interval = rounded(wins.value()), interval(s.Wins, s.Games, designEffect(wins))
	s.Depth, s.Minutes, s.Lives, s.Held, s.HeroShare = rounded(depth.value()), known(minutes), known(lives), known(held), rounded(hero.value())
	return s
}

func minutesOf(ticks content.Tick) float64 { return float64(ticks) / (60 * content.TicksPerSecond) }

func floorRows(delves []*delve, depth int) (rows []FloorRow) {
	for i := range depth {
		row := FloorRow{Floor: i + 1}
		var lives, minutes, tries ratio
		for _, d := range delves {
			if i >= len(d.Floors) {
				continue
			}
			row.Reached++
			lives.add(float64(d.Floors[i].LivesLost), 1)
			tries.add(float64(d.tries[i]), 1)
			if step := &d.Floors[i]; step.Outcome == ecs.Won {
				minutes.add(minutesOf(step.Ticks), 1)
			} else if step.Outcome == ecs.Lost {
				row.Lost++
			}
		}
		row.LivesLost, row.Minutes, row.Tries = rounded(lives.value()), rounded(minutes.value()), rounded(tries.value())
		rows = append(rows, row)
	}
	return rows
}

func doorRows(delves []*delve, def *content.Descent) (rows []DoorRow) {
	for _, door := range def.Doors {
		var lives ratio
		for _, d := range delves {
			for _, step := range d.Floors {
				if step.Door == door.Name {
					lives.add(float64(step.LivesLost), 1)
				}
			}
		}
		rows = append(rows, DoorRow{door.Name, lives.n, rounded(lives.value())})
	}
	return rows
}

func pickRow(delves []*delve, t descent.Thing) PickRow {
	row := PickRow{ID: t.ID, Kind: t.Kind, Rarity: t.Rarity}
	took := func(s descent.Step) bool { return slices.Contains(s.Gained(), t) }
	for _, d := range delves {
		if slices.Contains(d.offered, t) {
			row.Offered++
		}
		if slices.ContainsFunc(d.Floors, took) {
			if row.Taken++; d.Outcome == ecs.Won {
				row.Wins++
			}
		}
	}
	row.Share = rounded(share(row.Taken, len(delves)))
	return row
}
