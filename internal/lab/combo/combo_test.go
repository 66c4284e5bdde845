package combo

import (
	"slices"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
)

func newBench(t *testing.T, library *content.Library) *Bench {
	t.Helper()
	b, err := New(library, 1)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// gains reports whether two families have a mix at every level that gains a share. It plays far fewer games than Pairs.
func (b *Bench) gains(first, second content.ID, share float64) (bool, error) {
	levels := b.mixes(min(first, second), max(first, second))
	if slices.ContainsFunc(levels, func(mixes []mix) bool { return len(mixes) == 0 }) {
		return false, nil
	}
	for _, mixes := range levels {
		if !slices.ContainsFunc(mixes, func(m mix) bool {
			_, bar := b.prepare(m)
			step := stepOf(bar * (1 + share))
			return step < len(scales) && b.holds(m.defence(), step)
		}) {
			return false, b.err
		}
	}
	return true, b.err
}

func TestEveryBaseHeroHasTwoPairsThatGainThirtyPercentAtEveryLevel(t *testing.T) {
	library := testpack.Base(t)
	b := newBench(t, library)
	for _, hero := range library.Characters.All() {
		strong := 0
		for i, first := range hero.Towers {
			for _, second := range hero.Towers[i+1:] {
				if strong == 2 {
					break
				}
				gains, err := b.gains(first, second, 0.3)
				if err != nil {
					t.Fatal(err)
				}
				if gains {
					strong++
				}
			}
		}
		if len(hero.Towers) > 0 && strong < 2 {
			t.Errorf("%s has %d such pairs; see crawler combos --character %[1]s", hero.ID, strong)
		}
	}
}

// The two towers are alike but for their prices, so a fair measure finds a gain only in the reaction.
func TestOnlyAReactionGains(t *testing.T) {
	for factor, want := range map[string][2]float64{"1.001": {-0.2, 0.05}, "2": {0.4, 1}} {
		library := testpack.Library(t, "1....O\nH.....", `
			statuses.damp {duration: 30, takes: {zap: `+factor+`}}
			towers.pin {cost: 50, damage: 10, range: 4, splash: 1, effects: [{kind: STATUS, status: damp}]}
			towers.rod {cost: 100, damage: 20, range: 4, splash: 1, tags: [zap]}`)
		b := newBench(t, library)
		if gains, err := b.gains("pin", "rod", 0.3); err != nil || gains != (factor == "2") {
			t.Errorf("with a factor of %s, a gain of 30%% is %t, %v", factor, gains, err)
		}
		pairs, err := b.Pairs([]content.ID{"pin", "post", "rod"})
		if err != nil || len(pairs) != 1 || len(pairs[0].Levels) != 1 {
			t.Fatalf("got %+v, %v", pairs, err)
		}
		if trial := pairs[0].Levels[0]; trial.Gain < want[0] || trial.Gain > want[1] {
			t.Errorf("with a factor of %s: %+v", factor, trial)
		}
	}
}
