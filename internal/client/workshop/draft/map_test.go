package draft

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/dev/must"
	"crawler/maps"
)

const yard = `{"format": 1, "id": "t", "maps": [
  {"id": "yard", "start": [4, 1], "waves": "standard",
   "tiles": ["#_____#",
             "1.....O", // the high road
             "#._#_.#",
             "2.....#"],
   "routes": [{"entry": 2, "via": [[5, 3]]}, {"entry": 1, "via": [[1, 3], [5, 2]]}, {"entry": 2, "via": [[3, 3]], "flying": true}, {"entry": 2}],
   "traps": [
     {"trap": "spikes", "at": [1, 1]},
     // Mind the fingers.
     {"trap": "sluice", "at": [3, 1], "lever": [1, 0]}
   ]},
  {"id": "annex", "extends": "yard"}
]}
`

func second[T any](_ T, err error) error { return err }

func expect(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

// The parts share one pack, since opening one loads the base pack.
func TestMap(t *testing.T) {
	file := filepath.Join(t.TempDir(), "pack.json")
	must.Do(t, os.WriteFile(file, []byte(yard), 0o600))
	pack, err := edit.Open(filepath.Dir(file), edit.Options{})
	must.Do(t, err)
	defer pack.Close()
	base := pack.Under()
	saved := func(t *testing.T) string {
		must.Do(t, pack.Save())
		data, err := os.ReadFile(file)
		must.Do(t, err)
		return string(data)
	}
	part := func(name string, run func(*testing.T, *Map)) {
		t.Run(name, func(t *testing.T) {
			run(t, Open(pack, "yard"))
			for _, more := pack.NextUndo(); more; _, more = pack.NextUndo() {
				must.Do(t, second(pack.Undo()))
			}
			expect(t, "the file after undoing all", saved(t), yard)
		})
	}

	part("a stroke changes only its letters", func(t *testing.T, m *Map) {
		must.Do(t, m.SetTiles(m.Tiles.Painted([]maps.Tile{tile(3, 2)}, Brush{Letter: Water, Size: 1})))
		expect(t, "the file", saved(t), strings.Replace(yard, "#._#_.#", "#._~_.#", 1))
	})

	part("things keep their ground in a resize", func(t *testing.T, m *Map) {
		before := m.Def
		must.Do(t, m.Resize(Margins{Left: 2, Top: 1, Bottom: 3}))
		expect(t, "size, start and lever", []any{m.Tiles.Width(), m.Tiles.Height(), m.Def.Start, m.Def.Traps[1].Lever}, "[9 8 [6, 2] [3, 1]]")
		if must.Do(t, m.Resize(Margins{Left: -2, Top: -1, Bottom: -3})); !reflect.DeepEqual(m.Def, before) {
			t.Errorf("there and back gives %+v", m.Def)
		}
		must.Do(t, m.Resize(Margins{Left: -2}))
		expect(t, "the traps that are left", m.Def.Traps, "[{sluice [1, 1] <nil>}]")
		expect(t, "the waypoints that are left", m.Def.Routes[1].Via, "[[3, 2]]")
		expect(t, "a comment is kept", strings.Contains(saved(t), "Mind the fingers"), "true")
		expect(t, "no tiles", m.Resize(Margins{Top: -4}), "a map cannot be 5×0 tiles; each side has from 1 to 1024")
	})

	part("each way knows its route", func(t *testing.T, m *Map) {
		var routes []int
		ways := Ways(m.Drawable(), nil)
		for _, way := range ways {
			routes = append(routes, way.Route)
		}
		expect(t, "routes", routes, "[1 0 3 -1 2]")
		for at, want := range map[maps.Tile]string{tile(1, 2): "0 true", tile(3, 3): "1 true", tile(5, 1): "2 true", tile(3, 1): "0 false"} {
			expect(t, fmt.Sprint("waypoints before ", at), fmt.Sprint(ways[0].Passed(at)), want)
		}
		expect(t, "a way behind a shut door", Ways(m.Drawable(), []maps.Tile{tile(5, 1)})[0].Path, "[]")
		must.Do(t, m.Delete(Thing{Kind: Route, Index: 1}))
		expect(t, "entry 1's flyers cut its route short, but not its straight road", []bool{ways[3].Shortcut, Ways(m.Drawable(), nil)[3].Shortcut}, "[true false]")
	})

	part("a map with mistakes can be drawn", func(t *testing.T, m *Map) {
		must.Do(t, m.Unset("start"), m.Set([]string{"1.?", "."}, "tiles"), second(m.AddProp(content.Prop{Graphic: "t:a.png", Size: maps.One}, tile(9, 9))))
		drawable := m.Drawable()
		expect(t, "tiles, props and the way", []any{drawable.Tiles, drawable.Props, Ways(drawable, nil)[0].Path}, "[[1.# .##] [] []]")
		expect(t, "the prop is written plainly", strings.Contains(saved(t), `{"graphic": "a.png", "at": [9, 9]}`), "true")
	})

	part("advice names the tools", func(t *testing.T, m *Map) {
		must.Do(t, m.SetTiles(Solid(3, 3)))
		advice := ForTheMouse(fmt.Sprint(pack.Snapshot().Load().Problems))
		expect(t, advice, strings.Contains(advice, "the Entry tool") && strings.Contains(advice, "the Objective tool"), "true")
	})

	part("levers", func(t *testing.T, m *Map) {
		must.Do(t, second(m.AddTrap(base.Traps.Get("sluice"), tile(2, 3))))
		expect(t, "a new trap's lever", m.Def.Traps[2].Lever, "[2, 2]")
		must.Do(t, m.Rewire(m.On(tile(2, 2))[0], 1))
		expect(t, "swapped levers", []any{m.Def.Traps[1].Lever, m.Def.Traps[2].Lever}, "[[2, 2] [1, 0]]")
		must.Do(t, m.ChangeTrap(2, base.Traps.Get("spikes")))
		expect(t, "a trap that no lever works", m.Def.Traps[2], "{spikes [2, 3] <nil>}")
		expect(t, "the thing at a problem's path", m.Under([]any{"traps", 1, "lever"}), fmt.Sprint(Thing{Kind: Lever, Index: 1, At: tile(2, 2)}))
	})

	part("routes follow their entry", func(t *testing.T, m *Map) {
		must.Do(t, m.Renumber(tile(0, 1), '7'), m.Delete(m.On(tile(0, 3))[0]), second(m.AddWaypoint(0, 1, tile(3, 3))))
		expect(t, "routes", m.Def.Routes, "[{7 [[1, 3] [3, 3] [5, 2]] 1 false}]")
		expectTiles(t, "that", m.Tiles, "#_____# 7.....O #._#_.# ......#")
	})

	part("what is inherited can be removed", func(t *testing.T, m *Map) {
		annex := Open(pack, "annex")
		must.Do(t, annex.Delete(annex.On(tile(4, 1))[0]), annex.Delete(annex.On(tile(1, 0))[0]))
		m.Refresh()
		expect(t, "the child's, then the parent's", []any{annex.Def.Start, annex.Def.Traps[1].Lever, m.Def.Start, m.Def.Traps[1].Lever}, "[<nil> <nil> [4, 1] [1, 0]]")
	})

	part("every new map loads", func(t *testing.T, _ *Map) {
		recipes := []Recipe{{Width: 8, Height: 5}, {From: FromDungeon, Dungeon: base.Dungeons.All()[0].ID}}
		recipes = append(recipes, Recipe{From: FromCopy, Map: "sluices"})
		tiles := map[content.ID][]string{}
		for _, recipe := range recipes {
			origin, err := recipe.Make(base, base)
			must.Do(t, err)
			id := FreeID(pack, "The Twin")
			must.Do(t, origin.AddTo(pack, base, id, "The Twin"))
			tiles[content.ID(id)] = origin.Map.Tiles
		}
		loaded := pack.Snapshot().Load()
		if loaded.Library == nil || len(tiles) != len(recipes) {
			t.Fatalf("%d maps have the problems %v", len(tiles), loaded.Problems)
		}
		for id, want := range tiles {
			if m := loaded.Library.Maps.Get(id); !slices.Equal(m.Tiles, want) || !pack.Entry("waves", string(m.Waves)).Own {
				t.Errorf("%s has the waves %q and the tiles %v", id, m.Waves, m.Tiles)
			}
		}
	})
}

// BenchmarkStroke is what the drawing thread does when a brush reaches a new tile.
func BenchmarkStroke(b *testing.B) {
	for _, side := range []int{48, 128, maps.MaxSide} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			dir := b.TempDir()
			must.Do(b, edit.Start(dir, "", false))
			pack, err := edit.Open(dir, edit.Options{})
			must.Do(b, err)
			defer pack.Close()
			must.Do(b, pack.Add("maps", "m", map[string]any{"tiles": Blank(side, side).Rows()}))
			m, letters := Open(pack, "m"), []rune{Road, Water}
			pack.Begin("Paint", m.Place())
			for i := 0; b.Loop(); i++ {
				must.Do(b, m.SetTiles(m.Tiles.Painted([]maps.Tile{tile(2, 2)}, Brush{Letter: letters[i%2], Size: 1})))
				m.Drawable()
			}
		})
	}
}
