package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/maps"
)

// lootCounts counts the rolls by what they found.
type lootCounts struct {
	Common    int `json:"COMMON"`
	Uncommon  int `json:"UNCOMMON"`
	Rare      int `json:"RARE"`
	Epic      int `json:"EPIC"`
	Legendary int `json:"LEGENDARY"`
	Mythic    int `json:"MYTHIC"`
	Gold      int `json:"gold"`
}

func (a *app) lootCommand() *cobra.Command {
	rolls := count{n: 100_000, min: 1, max: 1_000_000_000}
	var finder rate
	command := &cobra.Command{
		Use:   "loot",
		Short: "Measure the odds of drops by rolling",
		Long: `Roll for loot many times, as a game does, and count what comes up.

Luck is the chance that a roll is made twice and the better kept. MYTHIC occurs
only on a dungeon map; elsewhere its share is gold.`,
		Example: `  crawler loot
  crawler loot --rolls 2000000 --luck 0.25 --json`,
		Args: takes(0, 0, ""),
		RunE: func(command *cobra.Command, _ []string) error {
			return a.loot(rolls.n, content.Luck(finder), command.Flags().Changed("luck"))
		},
	}
	command.Flags().Var(&rolls, "rolls", "roll `N` times")
	command.Flags().Var(&finder, "luck", "the finder's luck `L`, from 0 to 1 (default: that of --character, or else 0)")
	return command
}

func (a *app) loot(rolls int, finder content.Luck, luckGiven bool) error {
	w, err := a.world()
	if err != nil {
		return err
	}
	if hero := w.Library().Characters.Get(a.shared.setup.Character); hero != nil && !luckGiven {
		finder = hero.Luck
	}
	found, gold := [content.Mythic + 1]int{}, 0
	for range rolls {
		if rarity, ok := w.Rules().RollLoot(&w.Ledger().LootDice, finder, w.Map().Dungeon); ok {
			found[rarity]++
		} else {
			gold++
		}
	}
	if a.shared.json {
		return a.out.json(lootCounts{found[content.Common], found[content.Uncommon], found[content.Rare],
			found[content.Epic], found[content.Legendary], found[content.Mythic], gold})
	}
	place := "a dungeon"
	if !w.Map().Dungeon {
		place = "not a dungeon"
	}
	a.out.linef("%s with luck %v on %s (%s)", counted(rolls, "roll"), maps.Fixed(finder), w.Map().ID, place)
	t := newTable("LOOT", "COUNT", "SHARE")
	add := func(name any, n int) { t.add(name, n, fmt.Sprintf("%.3f%%", 100*float64(n)/float64(rolls))) }
	for rarity := content.Common; rarity <= content.Mythic; rarity++ {
		add(rarity, found[rarity])
	}
	add("gold", gold)
	a.out.table(t)
	return nil
}
