package bot_test

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

var tableGames = flag.Int("table", 0, "print the balance table of docs/bots.md, from so many games a cell")

// tally sums up a batch of greedy's games.
type tally struct {
	games, wins int
	wonTicks    content.Tick
	heroShare   float64
	// lostIn counts the defeats by five waves.
	lostIn [4]int
	built  map[content.ID]int
}

func (s *tally) add(g *game) {
	l := g.Ledger()
	s.games++
	s.heroShare += l.Damage.Hero.Float() / (l.Damage.Hero + l.Damage.Towers + l.Damage.Traps + l.Damage.NPCs).Float()
	if l.Outcome == ecs.Won {
		s.wins, s.wonTicks = s.wins+1, s.wonTicks+g.Now()
	} else {
		s.lostIn[(l.Wave-1)/5]++
	}
	if s.built == nil {
		s.built = map[content.ID]int{}
	}
	for _, tower := range g.All(components.Tower) {
		s.built[tower.Def().ID]++
	}
}

func (s *tally) winRate() string { return fmt.Sprintf("%.0f%%", 100*float64(s.wins)/float64(s.games)) }

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func TestBalanceTable(t *testing.T) {
	if *tableGames == 0 {
		t.Skip("it takes minutes; ask for it with -table GAMES")
	}
	l := base(t)
	heroes := l.Characters.All()
	batch := func(setup ecs.Setup, also ...*tally) *tally {
		var cell tally
		for setup.Seed = 1; setup.Seed <= uint64(*tableGames); setup.Seed++ {
			g := begin(t, l, "greedy", setup).finish(t)
			for _, s := range append(also, &cell) {
				s.add(g)
			}
		}
		return &cell
	}
	head := []string{"map"}
	for _, hero := range heroes {
		head = append(head, string(hero.ID))
	}
	head = append(head, "easy", "hard", "minutes", "defeats")
	printRow(head...)
	printRow(slices.Repeat([]string{"---"}, len(head))...)

	var all tally
	byHero := make([]tally, len(heroes))
	for _, field := range l.Maps.All() {
		var byMap tally
		row := []string{string(field.ID)}
		for i, hero := range heroes {
			row = append(row, batch(ecs.Setup{Map: field.ID, Character: hero.ID}, &byMap, &byHero[i], &all).winRate())
		}
		for _, difficulty := range []content.ID{"easy", "hard"} {
			row = append(row, batch(ecs.Setup{Map: field.ID, Difficulty: difficulty}).winRate())
		}
		printRow(append(row, fmt.Sprintf("%.1f", float64(byMap.wonTicks)/minute/float64(byMap.wins)), strings.Trim(fmt.Sprint(byMap.lostIn), "[]"))...)
	}
	rates, shares := []string{"all maps"}, []string{"hero's damage"}
	for i := range byHero {
		rates = append(rates, byHero[i].winRate())
		shares = append(shares, fmt.Sprintf("%.0f%%", 100*byHero[i].heroShare/float64(byHero[i].games)))
	}
	printRow(append(rates, "", "", "", "")...)
	printRow(append(shares, "", "", "", "")...)
	printTowers(l, &all)
}

// printTowers says how many of each tower stood at the end of an average game, the most first.
func printTowers(l *content.Library, all *tally) {
	towers := slices.Clone(l.Towers.All())
	slices.SortStableFunc(towers, func(a, b *content.Tower) int { return cmp.Compare(all.built[b.ID], all.built[a.ID]) })
	fmt.Println()
	for _, tower := range towers {
		fmt.Printf("%s %.2f, ", tower.ID, float64(all.built[tower.ID])/float64(all.games))
	}
	fmt.Println()
}
