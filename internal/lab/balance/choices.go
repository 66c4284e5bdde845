package balance

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"crawler/content"
)

// Choices are what a player chooses besides towers and traps. Each list has the strongest first.
type Choices struct {
	// Items include weapons.
	Items     []Choice `json:"items"`
	Relics    []Choice `json:"relics"`
	Talents   []Choice `json:"talents"`
	Abilities []Choice `json:"abilities"`
	// Probes and Replays count what was played to measure them: single waves, and whole games.
	Probes  int `json:"probes"`
	Replays int `json:"replays"`
}

// Choice is one item, relic, talent or ability over many games.
type Choice struct {
	ID   content.ID `json:"id"`
	Name string     `json:"name"`
	// Offered counts the games that gave the chance of it, and Taken those in which it was worn, held, learned or used.
	Offered  int     `json:"offered"`
	Taken    int     `json:"taken"`
	PickRate float64 `json:"pick_rate"`
	// Uses is how often it went off, as a mean over the games in which it was taken.
	Uses float64 `json:"uses"`
	// Power is the share that it adds to the defence in a probe.
	Power *Difference `json:"power"`
	// Effect is what it does to whole games. It is nil where the budget did not reach.
	Effect *Effect `json:"effect"`

	trial Trial
}

// Difference is a mean of differences between paired games.
type Difference struct {
	Mean  float64 `json:"mean"`
	Pairs int     `json:"pairs"`
	// Interval is at 95%. One pair gives none.
	Interval *[2]float64 `json:"interval"`
}

// Effect is how much better games end with a thing than the same seeds do without it.
type Effect struct {
	// Method is "muted" where games that used it were played again with it doing nothing, and "given" where games were played again with it from the start.
	Method  string     `json:"method"`
	WinRate Difference `json:"win_rate"`
	Lives   Difference `json:"lives"`
	Waves   Difference `json:"waves_survived"`
}

// Text words it with its interval, multiplied by a scale. A nil one gives "".
func (d *Difference) Text(scale float64, places int, unit string) string {
	if d == nil {
		return ""
	}
	signed := func(v float64) string {
		grain := math.Pow10(places)
		return fmt.Sprintf("%+.*f", places, math.Round(v*scale*grain)/grain+0)
	}
	if d.Interval == nil {
		return signed(d.Mean) + unit
	}
	return fmt.Sprintf("%s%s (%s to %s)", signed(d.Mean), unit, signed(d.Interval[0]), signed(d.Interval[1]))
}

// differenceOf returns the mean of a measure with Student's interval, or nil for no pairs.
func differenceOf[T any](pairs []T, measure func(T) float64) *Difference {
	var r ratio
	for _, pair := range pairs {
		r.add(measure(pair), 1)
	}
	if r.n == 0 {
		return nil
	}
	d := &Difference{Mean: rounded(r.value()), Pairs: r.n}
	if r.n > 1 {
		margin := student(r.n-1) * r.standardError()
		d.Interval = &[2]float64{rounded(r.value() - margin), rounded(r.value() + margin)}
	}
	return d
}

// student returns the quantile of a two-sided 95% interval. Past the table, widening is within 2% of it.
func student(freedom int) float64 {
	if table := []float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262}; freedom <= len(table) {
		return table[freedom-1]
	}
	return z95 * widening(freedom+1)
}

// winDifference has Agresti and Min's interval, which holds even where few pairs end differently.
func winDifference(pairs []Pair) Difference {
	up, down, n := 0.5, 0.5, float64(len(pairs))+2
	for _, p := range pairs {
		if p.With.Won && !p.Without.Won {
			up++
		} else if p.Without.Won && !p.With.Won {
			down++
		}
	}
	mean, centre, margin := (up-down)/(n-2), (up-down)/n, z95*math.Sqrt(up+down-(up-down)*(up-down)/n)/n
	return Difference{rounded(mean), len(pairs), &[2]float64{rounded(max(-1, min(mean, centre-margin))), rounded(min(1, max(mean, centre+margin)))}}
}

func effectOf(pairs []Pair, gift bool) *Effect {
	if len(pairs) == 0 {
		return nil
	}
	e := &Effect{
		Method: "muted", WinRate: winDifference(pairs),
		Lives: *differenceOf(pairs, func(p Pair) float64 { return float64(p.With.Lives - p.Without.Lives) }),
		Waves: *differenceOf(pairs, func(p Pair) float64 { return float64(p.With.Survived - p.Without.Survived) }),
	}
	if gift {
		e.Method = "given"
	}
	return e
}

func (t *Trial) power() *Difference {
	return differenceOf(t.Probes, func(p Probe) float64 { return p.Power })
}

// ChoiceList is the choices of one kind.
type ChoiceList struct {
	Kind  Kind
	Title string
	Rows  []Choice
}

// Lists returns the four lists, in the order in which they are shown.
func (c Choices) Lists() []ChoiceList {
	return []ChoiceList{{Ability, "Abilities", c.Abilities}, {Talent, "Talents", c.Talents}, {Item, "Items", c.Items}, {Relic, "Relics", c.Relics}}
}

// choicesOf has a row for all that a game offered or that was tried, and for the talents that the heroes could have reached.
func choicesOf(cells []*cell, trials []Trial) Choices {
	library, rows, uses := cells[0].library, map[Thing]*Choice{}, map[Thing]int{}
	things := Things(library)
	for _, t := range things {
		rows[t] = &Choice{ID: t.ID, trial: Trial{Thing: t}}
	}
	recorded := false
	for _, c := range cells {
		for i := range c.Games {
			recorded = recorded || c.Games[i].Gold != nil
			for _, use := range c.Games[i].Uses {
				if row := rows[use.Thing]; row != nil {
					if row.Offered++; use.Taken {
						row.Taken, uses[use.Thing] = row.Taken+1, uses[use.Thing]+use.Uses
					}
				}
			}
		}
	}
	all := Choices{Items: []Choice{}, Relics: []Choice{}, Talents: []Choice{}, Abilities: []Choice{}}
	for _, trial := range trials {
		if row := rows[trial.Thing]; row != nil {
			row.trial, all.Probes, all.Replays = trial, all.Probes+len(trial.Probes), all.Replays+len(trial.Pairs)
		}
	}
	lists := map[Kind]*[]Choice{Item: &all.Items, Relic: &all.Relics, Talent: &all.Talents, Ability: &all.Abilities}
	for _, t := range things {
		row, list := rows[t], lists[t.Kind]
		listed := row.Offered > 0 || row.trial.Probes != nil || recorded && t.Kind == Talent && slices.ContainsFunc(cells, func(c *cell) bool { return c.suits(t) })
		if list == nil || !listed {
			continue
		}
		if def := t.def(library); def != nil {
			row.Name = def.Name
		} else if abilities := t.abilities(library); abilities != nil {
			row.Name = abilities[0].Name
		}
		row.Name, row.PickRate, row.Uses = cmp.Or(row.Name, string(t.ID)), rounded(share(row.Taken, row.Offered)), rounded(share(uses[t], row.Taken))
		row.Power, row.Effect = row.trial.power(), effectOf(row.trial.Pairs, row.trial.Gift)
		*list = append(*list, *row)
	}
	for _, list := range lists {
		slices.SortStableFunc(*list, func(a, b Choice) int {
			unknown := &Difference{Mean: math.Inf(-1)}
			return cmp.Or(cmp.Compare(cmp.Or(b.Power, unknown).Mean, cmp.Or(a.Power, unknown).Mean), b.Taken-a.Taken)
		})
	}
	return all
}
