package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/lab/combo"
)

// heroCombos is what one hero's towers do together.
type heroCombos struct {
	Character content.ID   `json:"character"`
	Pairs     []combo.Pair `json:"pairs"`
}

// towerAlone is what a row of one tower holds.
type towerAlone struct {
	Tower  content.ID `json:"tower"`
	Level  int        `json:"level"`
	Gold   int        `json:"gold"`
	Health float64    `json:"health"`
}

func (a *app) combosCommand() *cobra.Command {
	var alone bool
	command := &cobra.Command{
		Use:   "combos",
		Short: "Measure what towers gain by combining",
		Long: `Find the pairs of a hero's towers that react, and play each on a test lane
against the same gold spent on either part alone.

A health is the most that the enemies can have for the defence to hold. Without
--character, every hero is measured.`,
		Example: `  crawler combos --character pyromancer
  crawler combos --alone --json`,
		Args: takes(0, 0, ""),
		RunE: func(*cobra.Command, []string) error {
			library, err := a.library()
			if err != nil {
				return err
			}
			bench, err := combo.New(library, a.shared.setup.Seed)
			if err != nil {
				return err
			}
			heroes := library.Characters.All()
			if hero := library.Characters.Get(a.shared.setup.Character); hero != nil {
				heroes = []*content.Character{hero}
			}
			if alone {
				return a.towersAlone(library, bench, heroes)
			}
			return a.combos(bench, heroes)
		},
	}
	command.Flags().BoolVar(&alone, "alone", false, "measure each tower by itself instead")
	return command
}

func (a *app) combos(bench *combo.Bench, heroes []*content.Character) error {
	results := make([]heroCombos, len(heroes))
	t := newTable("HERO", "STATUSES", "MIX", "GOLD", "FIRST ALONE", "SECOND ALONE", "TOGETHER", "GAIN")
	for i, hero := range heroes {
		pairs, err := bench.Pairs(hero.Towers)
		if err != nil {
			return err
		}
		results[i] = heroCombos{hero.ID, append([]combo.Pair{}, pairs...)}
		for _, pair := range pairs {
			var statuses []string
			for _, id := range pair.Statuses {
				statuses = append(statuses, string(id))
			}
			for _, trial := range pair.Levels {
				x, y := trial.Mix[0], trial.Mix[1]
				t.add(hero.ID, strings.Join(statuses, ", "), fmt.Sprintf("%d %s + %d %s", x.Count, x.Tower, y.Count, y.Tower),
					trial.Gold, x.Alone, y.Alone, trial.Health, fmt.Sprintf("%+.0f%%", 100*trial.Gain))
				statuses = nil
			}
		}
	}
	switch {
	case a.shared.json:
		return a.out.json(map[string]any{"heroes": results})
	case len(t.rows) == 1:
		a.out.linef("No tower gives a status that another's hits react with.")
	default:
		a.out.table(t)
	}
	return nil
}

func (a *app) towersAlone(library *content.Library, bench *combo.Bench, heroes []*content.Character) error {
	var towers []*content.Tower
	for _, hero := range heroes {
		for _, id := range hero.Towers {
			for _, tower := range library.Family(library.Towers.Get(id)) {
				if !slices.Contains(towers, tower) {
					towers = append(towers, tower)
				}
			}
		}
	}
	slices.SortStableFunc(towers, func(x, y *content.Tower) int { return x.Tier() - y.Tier() })
	results, t := []towerAlone{}, newTable("TOWER", "LEVEL", "GOLD", "HEALTH", "FOR 100 GOLD")
	for _, tower := range towers {
		gold := combo.Towers * max(1, tower.Price())
		health, err := bench.Alone(tower.ID, gold)
		if err != nil {
			return err
		}
		results = append(results, towerAlone{tower.ID, tower.Tier(), gold, health})
		t.add(tower.ID, tower.Tier(), gold, health, fmt.Sprintf("%.0f", 100*health/float64(gold)))
	}
	if a.shared.json {
		return a.out.json(map[string]any{"towers": results})
	}
	a.out.table(t)
	return nil
}
