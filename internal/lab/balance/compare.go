package balance

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/content"
	"crawler/ecs"
)

// Comparison is the second side of a run, and how it differs from the first.
type Comparison struct {
	Pack string `json:"pack"`
	Overview
	// Changes starts with the win rate. It lists the whole game's measures always, and the others if they moved.
	Changes []Change `json:"changes"`
}

// Change is one measure on both sides, over the pairs of games in which both have it.
type Change struct {
	Measure Measure `json:"measure"`
	// Map, Character, Wave and ID narrow it, where they are set.
	Map       content.ID `json:"map,omitempty"`
	Character content.ID `json:"character,omitempty"`
	Wave      int        `json:"wave,omitempty"`
	ID        content.ID `json:"id,omitempty"`
	Before    float64    `json:"before"`
	After     float64    `json:"after"`
	// Up and Down count the seeds with which it rose and fell.
	Up   int `json:"up"`
	Down int `json:"down"`
	// P is from the exact sign test. For all but the first change it has Holm's correction, as there are many.
	P           float64 `json:"p"`
	Significant bool    `json:"significant"`
}

// Measure names what a change is in.
type Measure string

// The measures.
const (
	winRate       Measure = "win_rate"
	wavesSurvived Measure = "waves_survived"
	livesAtEnd    Measure = "lives_at_end"
	winMinutes    Measure = "minutes"
	heroShare     Measure = "hero_share"
	livesLost     Measure = "lives_lost"
	goldShare     Measure = "gold_share"
	enemyLeaks    Measure = "leaks"
)

func (c *Comparison) compare(first *Overview, before, after []*cell) {
	test := func(change Change, read Reading) {
		whole := change.wholeGame()
		if change.measure(before, after, read) && (whole || change.Up+change.Down > 0) {
			c.Changes = append(c.Changes, change)
		}
	}
	test(Change{Measure: winRate}, Won)
	test(Change{Measure: wavesSurvived}, func(g *Game) (float64, bool) { return float64(g.Survived), true })
	test(Change{Measure: livesAtEnd}, LivesLeft)
	test(Change{Measure: winMinutes}, func(g *Game) (float64, bool) { return float64(g.Ticks) / ticksPerMinute, g.Outcome == ecs.Won })
	test(Change{Measure: heroShare}, func(g *Game) (float64, bool) { return share(g.Damage.Hero.Float(), g.allDamage()), true })
	if len(first.Cells) > 1 {
		for _, s := range first.Cells {
			test(Change{Measure: winRate, Map: s.Map, Character: s.Character}, Won)
		}
	}
	for _, field := range first.ByMap() {
		for i := range field.Waves {
			change := Change{Measure: livesLost, Wave: i + 1}
			if len(first.Maps) > 1 {
				change.Map = field.Map
			}
			test(change, LivesLostTo(i+1))
		}
	}
	for _, id := range union(first.Towers, c.Towers, func(u Usage) content.ID { return u.ID }) {
		test(Change{Measure: goldShare, ID: id}, func(g *Game) (float64, bool) {
			mine, all := g.totals(id, "")
			return share(mine.Gold, all.Gold), true
		})
	}
	for _, id := range union(first.Enemies, c.Enemies, func(e EnemyRow) content.ID { return e.ID }) {
		test(Change{Measure: enemyLeaks, ID: id}, func(g *Game) (float64, bool) { return float64(g.enemy(id).Leaks), true })
	}
	markSignificant(c.Changes)
}

func union[T any](a, b []T, idOf func(T) content.ID) (ids []content.ID) {
	for _, row := range slices.Concat(a, b) {
		ids = append(ids, idOf(row))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// measure fills the change in, with each seed as one sample, and reports whether any pair of games had it.
func (c *Change) measure(before, after []*cell, read Reading) bool {
	var was, is ratio
	for i := range before[0].Games {
		moved := 0.0
		for k, first := range before {
			if c.Map != "" && first.Setup.Map != c.Map || c.Character != "" && first.Setup.Character != c.Character {
				continue
			}
			a, okA := read(&first.Games[i])
			b, okB := read(&after[k].Games[i])
			if okA && okB {
				was.add(a, 1)
				is.add(b, 1)
				moved += b - a
			}
		}
		if moved = rounded(moved); moved > 0 {
			c.Up++
		} else if moved < 0 {
			c.Down++
		}
	}
	c.Before, c.After, c.P = rounded(was.value()), rounded(is.value()), signTest(c.Up, c.Down)
	return was.n > 0
}

// markSignificant takes the win rate as the question that was asked, and corrects the rest for being many.
func markSignificant(changes []Change) {
	var rest []*Change
	for i := range changes[1:] {
		rest = append(rest, &changes[i+1])
	}
	slices.SortStableFunc(rest, func(a, b *Change) int { return cmp.Compare(a.P, b.P) })
	floor := 0.0
	for i, c := range rest {
		floor = max(floor, min(1, c.P*float64(len(rest)-i)))
		c.P = floor
	}
	for i := range changes {
		c := &changes[i]
		// The test counts seeds, so it vouches only for a mean that went the way most of them did.
		c.P, c.Significant = rounded(c.P), c.P < 0.05 && (c.After-c.Before)*float64(c.Up-c.Down) > 0
	}
}

// wholeGame reports whether the change is about whole games in all cells.
func (c Change) wholeGame() bool { return c.Map == "" && c.Wave == 0 && c.ID == "" }

// Label words what the change is in.
func (c Change) Label() string {
	text := map[Measure]string{
		winRate: "win rate", wavesSurvived: "waves survived", livesAtEnd: "lives at the end", winMinutes: "minutes, where both won", heroShare: "hero's damage",
		livesLost: fmt.Sprintf("lives lost to wave %d", c.Wave), goldShare: "gold spent on " + string(c.ID), enemyLeaks: "leaks of " + string(c.ID),
	}[c.Measure]
	if c.Map != "" {
		text += " on " + string(c.Map)
	}
	if c.Character != "" {
		text += " as " + string(c.Character)
	}
	return text
}

// Amount words a value of the change's measure.
func (c Change) Amount(v float64) string {
	if c.Measure == winRate || c.Measure == heroShare || c.Measure == goldShare {
		return Percent(v)
	}
	return fmt.Sprintf("%.2f", v)
}

// Verdict words whether the change is more than noise.
func (c Change) Verdict() string {
	switch {
	case c.Up+c.Down == 0:
		return "no change"
	case c.Significant:
		return "more than noise"
	}
	return "could be noise"
}

// Headline words the change in the win rate.
func (c *Comparison) Headline() string {
	w := c.Changes[0]
	if w.Up+w.Down == 0 {
		return fmt.Sprintf("With %s the win rate stays at %s.", c.Pack, Percent(w.After))
	}
	verdict := "could be noise"
	if w.Significant {
		verdict = "is more than noise"
	}
	return fmt.Sprintf("With %s the win rate goes from %s to %s, which %s (p %s).", c.Pack, Percent(w.Before), Percent(w.After), verdict, w.Chance("= "))
}

// Chance words P, after a sign that is left out when it is too small to print.
func (c Change) Chance(equals string) string {
	if c.P < 0.001 {
		return "< 0.001"
	}
	return fmt.Sprintf("%s%.3f", equals, c.P)
}

// Notable lists the changes worth showing: those of the whole game, and the others that are more than noise.
func (c *Comparison) Notable() []Change {
	return slices.DeleteFunc(slices.Clone(c.Changes), func(c Change) bool { return !c.wholeGame() && !c.Significant })
}
