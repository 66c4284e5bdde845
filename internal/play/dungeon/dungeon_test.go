package dungeon_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/dungeon"
	"crawler/maps"
)

var seeds = flag.Int("maps", 100, "how many maps to generate and check")

// anyOrder varies all that an order can ask for.
func anyOrder(library *content.Library, i int) dungeon.Order {
	all, dice := library.Dungeons.All(), content.NewDice(uint64(i), 0)
	order := dungeon.Order{Dungeon: all[i%len(all)].ID, Seed: uint64(dice), ID: content.ID(fmt.Sprint("m", i)), Pedlar: dice.Below(2) == 0}
	if dice.Below(2) == 0 {
		order.Layout, order.MaxEntries, order.OneFront = content.Layout(dice.Below(7)), 2+dice.Below(3), dice.Below(2) == 0
	}
	return order
}

func TestEveryMapHasWhatAMapShouldAndPassesTheCheck(t *testing.T) {
	base, folder := testpack.Base(t), t.TempDir()
	var packs []string
	names, fronts, pieces := map[string]bool{}, 0, 0
	for i := range *seeds {
		order := anyOrder(base, i)
		m, waves := must.Get(dungeon.Generate(base, order)), must.Get(dungeon.Waves(base, order))
		library, err := base.With(m, waves)
		if err != nil {
			t.Fatalf("%+v: %v", order, err)
		}
		m = library.Maps.Get(order.ID)
		if lacks := lacking(library, m, order); lacks != "" {
			t.Errorf("%+v: %s\n%s", order, lacks, strings.Join(m.Tiles, "\n"))
		}
		names[m.Name], fronts = true, fronts+m.Fronts()-1
		if slices.ContainsFunc(base.Dungeons.Get(order.Dungeon).Pieces, func(p content.SetPiece) bool { return strings.HasSuffix(m.Description, p.Description) }) {
			pieces++
		}
		path := filepath.Join(folder, fmt.Sprint(i, ".json"))
		if err := os.WriteFile(path, bytes.Replace(must.Get(dungeon.Pack(m, waves)), []byte(dungeon.DefaultID), []byte(order.ID), 1), 0o600); err != nil {
			t.Fatal(err)
		}
		packs = append(packs, path)
	}
	for some := range slices.Chunk(packs, 120) {
		if err := content.Check(some...); err != nil {
			t.Error(err)
		}
	}
	if n := *seeds; len(names) < min(n/2, 300) || fronts < n/8 || pieces < n*8/10 {
		t.Errorf("%d maps have only %d names, %d with two fronts and %d with a set piece", n, len(names), fronts, pieces)
	}
}

func lacking(library *content.Library, m *content.Map, order dungeon.Order) string {
	pedlar := slices.ContainsFunc(m.NPCs, func(n content.PlacedNPC) bool { return library.NPCs.Get(n.NPC).Stock > 0 })
	switch entries := len(m.Grid().Entries()); {
	case entries < 2 || entries > 4 || order.MaxEntries > 0 && entries > order.MaxEntries || order.OneFront && m.Fronts() > 1:
		return fmt.Sprintf("%d entries and %d fronts", entries, m.Fronts())
	case len(m.Traps) < 3 || len(m.Lights) == 0 || len(m.NPCs) == 0 || len(m.Kit) == 0:
		return fmt.Sprintf("%d traps, %d lights and %d dwellers", len(m.Traps), len(m.Lights), len(m.NPCs))
	case pedlar != order.Pedlar:
		return fmt.Sprint("pedlar: ", pedlar)
	}
	hero := maps.NewGraph(m.Grid(), maps.Climber)
	for _, npc := range m.NPCs {
		if len(hero.Path(nil, m.HeroStart(), npc.At)) == 0 || npc.Chest != nil && len(hero.Path(nil, npc.At, *npc.Chest)) == 0 {
			return fmt.Sprint("the hero cannot reach ", npc.NPC, npc.At)
		}
	}
	return ""
}

func TestWavesEndInABossEveryFifthAndMeetEveryEnemy(t *testing.T) {
	base := testpack.Base(t)
	for _, d := range base.Dungeons.All() {
		set, met := must.Get(dungeon.Waves(base, dungeon.Order{Dungeon: d.ID, Seed: 3})), map[content.ID]bool{}
		for n := 1; n <= set.Length(); n++ {
			plan := base.PlanWave(set, base.Rules.GetOrFirst(""), base.Difficulties.Get("normal"), 1, n)
			if boss := base.Census(&plan, base.Rules.GetOrFirst("")).BossHP > 0; boss != (n%5 == 0) {
				t.Errorf("%s: wave %d has a boss: %v", d.ID, n, boss)
			}
			for _, group := range plan.Groups {
				met[group.Enemy] = true
			}
		}
		if set.Length() != 20 || len(met) != len(d.Enemies)+len(d.Bosses) {
			t.Errorf("%s: %d waves send only %v", d.ID, set.Length(), met)
		}
	}
}

func TestAPoolKeepsToItsDepthAndItsKinds(t *testing.T) {
	d := &content.Dungeon{
		Enemies: []content.DungeonEnemy{{Enemy: "deep", Depth: 5}, {Enemy: "b", Depth: 2}, {Enemy: "top", Depth: 1}, {Enemy: "c", Depth: 3}},
		Bosses:  []content.DungeonEnemy{{Enemy: "last", Depth: 9}, {Enemy: "first", Depth: 3}},
	}
	want := []content.PoolEntry{{Enemy: "top", From: 1}, {Enemy: "b", From: 3}, {Enemy: "c", From: 5}}
	if got := dungeon.Pool(d, 1, 4, 6, 0); !slices.Equal(got, want) {
		t.Errorf("the pool is %v", got)
	}
	if got := dungeon.Pool(d, 1, 9, 6, 2); len(got) != 2 || got[0] != want[0] {
		t.Errorf("the pool of two kinds is %v", got)
	}
	if got := fmt.Sprint(dungeon.Bosses(d, 1, 1), dungeon.Bosses(d, 1, 9)); got != "[first] [first last]" {
		t.Errorf("the bosses are %s", got)
	}
}

func TestAWrongOrderIsRefused(t *testing.T) {
	for want, order := range map[string]dungeon.Order{
		`no dungeon "attic"`: {Dungeon: "attic"}, "at least 2 entries": {Dungeon: "drains", MaxEntries: 1}, "no layout": {Dungeon: "drains", Layout: 99},
	} {
		if _, err := dungeon.Generate(testpack.Base(t), order); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOnlyAnUneditedPackIsKnownAsGenerated(t *testing.T) {
	base, order := testpack.Base(t), dungeon.Order{Dungeon: "drains"}
	file := must.Get(dungeon.Pack(must.Get(dungeon.Generate(base, order)), must.Get(dungeon.Waves(base, order))))
	if !dungeon.IsPack(file) || !dungeon.IsPack(bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))) {
		t.Error("a generated pack is not known")
	}
	if dungeon.IsPack(bytes.Replace(file, []byte("#"), []byte("_"), 1)) || dungeon.IsPack(append(file, "// mine"...)) {
		t.Error("an edited pack passes for a generated one")
	}
}
