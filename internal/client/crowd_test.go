package client

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
	"crawler/systems"
)

// crowdPack takes the towers, and then the groups twice.
const crowdPack = `{"format": 1, "id": "crowd", "name": "Crowd",
"characters": [{"id": "builder", "extends": "warden", "hp": 1000000, "towers": [%s]}],
"abilities": [{"id": "ward", "name": "Ward", "trigger": "AUTO", "cooldown": 6, "windup": 1, "target": "SELF",
	"effects": [{"kind": "SHIELD", "fraction": 0.5, "duration": 3}, {"kind": "STATUS", "status": "wary", "stacks": 2}]}],
"statuses": [{"id": "wary", "name": "Wary", "max_stacks": 20, "color": "#80ffc0", "visual": "base:art/props/fireflies.anim.png"}],
"enemies": [{"id": "warded", "extends": "orc", "abilities": ["ward"]}],
"maps": [{"id": "crowd", "extends": "undercroft", "gold": 1000000, "lives": 1000000, "waves": "crowd"}],
"waves": [{"id": "crowd", "list": [{"hp_scale": 12, "groups": [%s]}, {"groups": [%[2]s]}]}]}`

// crowdSave returns a save in which every kind of tower fights so many enemies, of every kind but the
// bosses. Unlike the horde, which has two kinds, it brings every picture, status and effect to the screen.
func crowdSave(tb testing.TB, enemies int) string {
	tb.Helper()
	must := func(err error) {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
	}
	base, err := content.Load()
	must(err)
	var towers, groups []string
	for _, tower := range base.Towers.All() {
		towers = append(towers, fmt.Sprintf("%q", tower.ID))
	}
	kinds := []content.ID{"warded"}
	for _, enemy := range base.Enemies.All() {
		if !enemy.Boss {
			kinds = append(kinds, enemy.ID)
		}
	}
	// They come at a rate that makes the number in about half a minute, and go on coming.
	for _, kind := range kinds {
		each := 2 * enemies / len(kinds)
		groups = append(groups, fmt.Sprintf(`{"enemy": %q, "count": %d, "interval": %.4f}`, kind, each, 50/float64(each)))
	}
	save := filepath.Join(tb.TempDir(), "crowd.save")
	pack := packBeside(save)
	must(os.WriteFile(pack, fmt.Appendf(nil, crowdPack, strings.Join(towers, ","), strings.Join(groups, ",")), 0o600))
	library, err := content.Load(pack)
	must(err)
	game, err := match.New(library, ecs.Setup{Map: "crowd", Character: "builder", Difficulty: "normal", Seed: 1})
	must(err)
	w, all, built := game.World(), library.Towers.All(), 0
	for tile := range w.Grid().Tiles() {
		if build := (ecs.Command{Do: ecs.Build, Tower: all[built%len(all)].ID, At: &tile}); (tile.X+2*tile.Y)%5 == 0 && systems.Check(w, build) == nil {
			must(game.Do(build))
			built++
		}
	}
	must(game.Do(ecs.Command{Do: ecs.StartWave}))
	for len(w.All(components.Enemy)) < enemies {
		if game.Step(); w.FieldClear() {
			tb.Fatalf("the crowd never reached %d", enemies)
		}
	}
	must(store.WriteSave(save, game.Record()))
	return save
}
