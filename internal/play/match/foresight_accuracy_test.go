package match

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/lab/bot"
)

var foresightGames = flag.Int("foresight-games", 0, "measure foresight's promises over this `many` bot games")

// promise is something that the window says of a forecast, or implies by its silence.
type promise struct {
	name       string
	made, kept bool
}

func promises(f *Forecast, r *roll, livesLeft int) []promise {
	verdict, inRange := f.Verdict(), f.MinLives <= r.lives && r.lives <= f.MaxLives
	return []promise{
		{"You hold, and nothing leaks", verdict == Holds, r.lives == 0 && (f.Leaky > 0 || len(r.leaks) == 0)},
		{"Costs a range of lives", verdict == CostsLives, inRange},
		{"You may lose, with a range", verdict == MayLose, inRange},
		{"You lose", verdict == Loses, r.lives >= livesLeft},
		{"You lose: its range", verdict == Loses, inRange},
		{"No word of losing", f.Defeats == 0, r.lives < livesLeft},
		{"The hero falls", f.HeroFalls == f.Rolls, r.heroFalls},
		{"No word of the hero", f.HeroFalls == 0, !r.heroFalls},
		{"Leaks keep to the red lines", f.Leaky > 0, !slices.ContainsFunc(r.leaks, func(l Fate) bool { return !slices.Contains(f.LeakLanes, l.Lane) })},
	}
}

// A forecast costs a hundred waves, so each is held against many more: one with the game's
// own dice, called at once, and the rest with fresh dice, called at any moment of its span.
func TestForesightKeepsItsPromisesInBotGames(t *testing.T) {
	if *foresightGames == 0 {
		t.Skip("it takes minutes; give -foresight-games")
	}
	const trials, everyNthWave = 40, 3
	type count struct{ forecasts, broken, brokenByOwnDice int }
	counts, library, forecasts := map[string]count{}, must.Get(content.Load()), 0
	fields, heroes, dice := library.Maps.All(), library.Characters.All(), content.NewDice(1, 1)
	for game := range *foresightGames {
		setup := ecs.Setup{Map: fields[game%len(fields)].ID, Character: heroes[dice.Below(len(heroes))].ID, Difficulty: UsualDifficulty, Seed: uint64(game)}
		m := must.Get(New(library, setup))
		// The weaker bot is what brings on the defeats.
		m.Play(must.Get(bot.New([]string{"greedy", "random", "random"}[game%3], setup.Seed)), NoLimit)
		for wave := len(m.WaveStarts()); wave >= 1; wave -= everyNthWave {
			w := must.Get(m.beforeWave(wave))
			if !w.FieldClear() {
				continue
			}
			forecast := foresee(t, w)
			forecasts++
			for trial := range trials {
				future, wait := w.Fork(), content.Tick(0)
				if trial > 0 {
					future.Reseed(uint64(dice.Below(1 << 30)))
					wait = content.Tick(dice.Below(int(ForesightSpan)))
				}
				r := must.Get(playRoll(t.Context(), future, wait))
				for _, p := range promises(&forecast, &r, w.Ledger().Lives) {
					c := counts[p.name]
					if p.made && trial == 0 {
						c.forecasts++
					}
					if p.made && !p.kept {
						if c.broken++; trial == 0 {
							c.brokenByOwnDice++
						}
					}
					counts[p.name] = c
				}
			}
		}
	}
	t.Logf("%d forecasts, each tried %d times", forecasts, trials)
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		c := counts[name]
		t.Logf("%-28s made %4d times; broken in %3d of %5d trials, %d with the game's own dice", name, c.forecasts, c.broken, c.forecasts*trials, c.brokenByOwnDice)
		if c.broken*50 >= c.forecasts*trials {
			t.Errorf("%q was never made, or is broken 1 time in 50 or more", name)
		}
	}
}
