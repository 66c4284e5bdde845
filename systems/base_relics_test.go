package systems_test

import (
	"os"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
)

func TestBaseRelics(t *testing.T) {
	library := relicYard(t)
	t.Run("each does what it says and nothing else", func(t *testing.T) { followRelicTable(t, library) })
	t.Run("none holds the road alone", func(t *testing.T) { leakPastEachRelic(t, library) })
	t.Run("all together pay nothing for waiting or trading", func(t *testing.T) { tradeWithEveryRelic(t, library) })
}

func followRelicTable(t *testing.T, library *content.Library) {
	table, err := os.ReadFile("testdata/relics.txt")
	if err != nil {
		t.Fatal(err)
	}
	tried, fired := map[content.ID]bool{}, map[*content.Ability]bool{}
	for line := range strings.Lines(string(table)) {
		if line[0] == '#' {
			continue
		}
		cells := strings.Split(line, "|")
		id, script, want := content.ID(strings.TrimSpace(cells[0])), strings.TrimSpace(cells[1]), strings.TrimSpace(cells[2])
		with := act(t, library, script, id)
		equal(t, string(id)+" in "+script, strings.Join(differences(with.survey(), act(t, library, script).survey()), " "), want)
		tried[id] = tried[id] || want != ""
		for _, event := range with.seen {
			fired[event.Ability] = true
		}
	}
	for _, relic := range library.Relics.All() {
		equal(t, "the table shows a change by "+string(relic.ID), tried[relic.ID], true)
		for _, a := range relic.Abilities.All() {
			// An aura, and what happens as a game begins, leave no event.
			if opening := a.Trigger == content.OnSpawn && a.Uses == 1; a.Trigger != content.Always && !opening && !fired[a] {
				t.Errorf("no script sets off %s", a.ID)
			}
		}
	}
}

func leakPastEachRelic(t *testing.T, library *content.Library) {
	for _, relic := range library.Relics.All() {
		if g := act(t, library, "go; 50", relic.ID); g.Ledger().Leaks == 0 {
			t.Errorf("with %s and no tower, nothing leaks", relic.ID)
		}
	}
}

func tradeWithEveryRelic(t *testing.T, library *content.Library) {
	var all []content.ID
	for _, relic := range library.Relics.All() {
		all = append(all, relic.ID)
	}
	purse := func(script string) [2]int {
		l := act(t, library, script, all...).Ledger()
		return [2]int{l.Gold, l.Lives}
	}
	trade := strings.Repeat("peg 2; upgrade peg_2 2,0; farm 3; place_trap tack 4,1; 12; sell 2,0; sell 3,0; sell 4,1; ", 3)
	equal(t, "gold and lives", purse(trade+"30"), purse("0"))
}

func TestTheBasePackHasRelicsOfEveryRarityAndTwoChangesForEachFamily(t *testing.T) {
	library, rarities, changes := testpack.Base(t), map[content.Rarity]int{}, map[content.ID]int{}
	for _, relic := range library.Relics.All() {
		if changes[relic.Family]++; relic.Family == "" {
			rarities[relic.Rarity]++
		}
	}
	within(t, "relics", changes[""], 60, 999)
	equal(t, "rarities", len(rarities), int(content.Mythic-content.Common)+1)
	for _, hero := range library.Characters.All() {
		for _, first := range hero.Towers {
			equal(t, "changes to "+string(first), changes[first], 2)
		}
	}
}
