package waveset

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/maps"
)

// plain returns the sample plan of wave n without the set's scale and tuning, which hold for written waves too.
func (s *Set) plain(n int) content.Plan {
	set := s.sound()
	set.HPScale, set.Tuning = one, nil
	return s.library.SamplePlan(set, s.rules, n)
}

// grown returns a wave of the rule, in round numbers.
func (s *Set) grown(n int) content.Wave {
	const hundredth = content.Seconds(maps.One / 100)
	plan := s.plain(n)
	wave := content.Wave{Reward: whole(min(1_000_000, plan.Reward)), HPScale: one}
	for _, g := range plan.Groups {
		group := content.Group{Enemy: g.Enemy, Count: whole(g.Count), Interval: g.Interval - g.Interval%hundredth, Delay: g.Delay - g.Delay%hundredth, HPScale: scale(g.HPScale.Float(), 4)}
		if g.Count == 1 {
			group.Interval = content.Seconds(maps.One)
		}
		wave.Groups = append(wave.Groups, group)
	}
	return wave
}

// WriteDown turns the grown waves up to wave n into written ones. The rule then starts where it had got to, so the later waves keep their size.
func (s *Set) WriteDown(n int) error {
	if n > len(s.Waves) || s.Written(n) {
		return errors.New("only a wave that the growth rule makes can be written down")
	}
	return s.change("Write down a wave", edit.Path{"list", n - 1}, func() error {
		if err := s.writeDown(n); err != nil {
			return err
		}
		next := s.plain(n + 1)
		next.Groups = slices.DeleteFunc(next.Groups, func(g content.PlannedGroup) bool { return s.library.Enemies.Get(g.Enemy).Boss })
		census := s.library.Census(&next, s.rules)
		// A rule with no budget goes on from the last written wave by itself.
		var budget any
		if s.Growth.Budget > 0 {
			budget = int(min(1e9, max(1, math.Round(census.HP.Float()))))
		}
		return errors.Join(s.put(budget, "growth", "budget"), s.put(census.Enemies, "growth", "enemies"),
			s.put(census.Kinds, "growth", "kinds"), s.put(min(1_000_000, next.Reward), "growth", "reward"))
	})
}

// writeDown also keeps the game's length, which may have been the list's.
func (s *Set) writeDown(last int) error {
	for n := len(s.List) + 1; n <= last; n++ {
		if err := s.pack.Insert(s.At("list", n-1), spellWave(s.grown(n))); err != nil {
			return err
		}
	}
	if last > s.Length() {
		return s.put(s.Length(), "count")
	}
	return nil
}

// Grow adds a rule that carries the written waves on without end, with their enemies and bosses. The game keeps its length.
func (s *Set) Grow() error {
	type pooled struct {
		Enemy content.ID `json:"enemy"`
	}
	rule := struct {
		BudgetGrowth float64      `json:"budget_growth,omitempty"`
		Reward       int          `json:"reward,omitempty"`
		RewardGrowth int          `json:"reward_growth"`
		Bosses       []content.ID `json:"bosses,omitempty"`
		Pool         []pooled     `json:"pool"`
	}{BudgetGrowth: s.recentGrowth(), RewardGrowth: moreReward}
	for _, wave := range s.Waves {
		rule.Reward = min(1_000_000, wave.Reward+moreReward)
		for _, g := range wave.Groups {
			if boss := s.library.Enemies.Get(g.Enemy).Boss; boss && !slices.Contains(rule.Bosses, g.Enemy) {
				rule.Bosses = append(rule.Bosses, g.Enemy)
			} else if !boss && !slices.Contains(rule.Pool, pooled{g.Enemy}) {
				rule.Pool = append(rule.Pool, pooled{g.Enemy})
			}
		}
	}
	if len(rule.Pool) == 0 {
		return errors.New("the rule draws on the enemies of the written waves, so write one that has more than a boss")
	}
	return s.change("Add a growth rule", edit.Path{"growth"}, func() error {
		return errors.Join(s.put(s.Length(), "count"), s.put(rule, "growth"))
	})
}

// recentGrowth returns the factor by which health has grown in the last few written waves, within reason, or 0 if that cannot be told.
func (s *Set) recentGrowth() float64 {
	const looked, least, most = 3, 1.1, 1.5
	last := len(s.List)
	first := max(1, last-looked)
	if last <= first || s.Waves[first-1].Rest.HP == 0 {
		return 0
	}
	factor := math.Pow(s.Waves[last-1].Rest.HP.Float()/s.Waves[first-1].Rest.HP.Float(), 1/float64(last-first))
	return math.Round(100*max(least, min(most, factor))) / 100
}

// StopGrowing takes the rule away. The waves that it made before the victory are written down, so the game keeps its length.
func (s *Set) StopGrowing() error {
	if s.Length() > len(s.List)+maxGrown {
		return fmt.Errorf("the rule makes more than %d of the waves to win, which is too many to write down; lower their number first", maxGrown)
	}
	return s.change("Remove the growth rule", edit.Path{"growth"}, func() error {
		last := min(s.Length(), len(s.Waves))
		if err := s.writeDown(last); err != nil {
			return err
		}
		if last >= len(s.List) {
			if err := s.put(nil, "count"); err != nil {
				return err
			}
		}
		return s.put(nil, "growth")
	})
}

// Append adds a value to a list of the rule's: "pool" or "bosses".
func (s *Set) Append(name, list string, value any) error {
	return s.change(name, edit.Path{"growth", list}, func() error { return s.pack.Append(s.At("growth", list), value) })
}

// Drop takes an entry out of a list of the rule's.
func (s *Set) Drop(name, list string, i int) error {
	return s.change(name, edit.Path{"growth", list}, func() error { return s.pack.Remove(s.At("growth", list, i)) })
}
