package scenery

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/maps"
)

func propsOf(s *Scene, role Role) []Prop {
	return slices.DeleteFunc(slices.Clone(s.Props), func(p Prop) bool { return p.Role != role })
}

func tileUnder(p Prop) maps.Tile { return maps.Tile{X: int(math.Round(p.X)), Y: int(math.Round(p.Y))} }

func TestOneGateStandsOnEachRunOfAnEntry(t *testing.T) {
	m := mapOf(t,
		"############",
		"############",
		"############",
		"##1......2##",
		"##1.......##",
		"##....OO.2##",
		"############",
		"############")
	s := dress(m, baseThemes(t)[0], noPictures)
	gates := propsOf(s, Gate)
	slices.SortStableFunc(gates, func(a, b Prop) int { return a.Entry - b.Entry })
	if len(gates) != 3 || gates[0].Entry != 1 || gates[1].Entry != 2 || gates[2].Entry != 2 {
		t.Fatalf("want one gate for entry 1 and two for entry 2, got %+v", gates)
	}
	if gates[0].X != 2 || gates[0].Size <= gates[1].Size {
		t.Errorf("the wide gate should be the larger, on column 2: %+v", gates)
	}
	if objectives := propsOf(s, Objective); len(objectives) != 1 || objectives[0].X != 6.5 {
		t.Errorf("want one objective between its two tiles, got %+v", objectives)
	}
}

func TestScatterObeysItsGroundAndSpacing(t *testing.T) {
	m := mapOf(t, sampler...)
	grounds := map[content.Ground]string{
		content.OnPlatform: "_", content.OnFloor: ",", content.OnRoad: ".",
		content.OnWater: "~", content.OnWallFace: "#", content.OnWallTop: "#",
	}
	for ground, letter := range grounds {
		theme := *baseThemes(t)[0]
		theme.Scatter = []content.Scatter{{Prop: content.Prop{Size: maps.One}, On: ground, Chance: content.Certain, Spacing: 3}}
		props := propsOf(dress(m, &theme, noPictures), Decor)
		if len(props) < 2 {
			t.Errorf("%v: only %d props", ground, len(props))
		}
		for i, p := range props {
			at := tileUnder(p)
			face := at.Y+1 < len(sampler) && sampler[at.Y+1][at.X] != '#'
			if string(sampler[at.Y][at.X]) != letter || letter == "#" && face != (ground == content.OnWallFace) {
				t.Errorf("%v: a prop stands on %v", ground, at)
			}
			for _, q := range props[:i] {
				if other := tileUnder(q); math.Hypot(float64(at.X-other.X), float64(at.Y-other.Y)) < 3 {
					t.Errorf("%v: %v and %v are too close", ground, at, other)
				}
			}
		}
	}
}

func TestScatterKeepsOffWhatPlayersUse(t *testing.T) {
	m := *mapOf(t, "1"+strings.Repeat(".", 10)+"O")
	tile := func(x int) *maps.Tile { return &maps.Tile{X: x} }
	m.Start = tile(2)
	m.Traps = []content.PlacedTrap{{At: *tile(3), Lever: tile(4)}}
	m.NPCs = []content.PlacedNPC{{At: *tile(6), Chest: tile(7)}}
	m.Props = []content.PlacedProp{{At: *tile(8), Prop: content.Prop{Graphic: "own", Size: maps.One}}}
	theme := *baseThemes(t)[0]
	theme.Scatter = []content.Scatter{{Prop: content.Prop{Graphic: "strewn", Size: maps.One}, On: content.OnRoad, Chance: content.Certain}}
	got := map[int]content.Ref{}
	for _, p := range propsOf(dress(&m, &theme, noPictures), Decor) {
		got[tileUnder(p).X] = p.Graphic
	}
	if want := (map[int]content.Ref{5: "strewn", 8: "own", 9: "strewn"}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestPropsAreSortedAndRepeatable(t *testing.T) {
	m := mapOf(t, sampler...)
	for _, theme := range baseThemes(t) {
		a, b := dress(m, theme, noPictures), dress(m, theme, noPictures)
		if !slices.Equal(a.Props, b.Props) || !slices.Equal(a.Lights, b.Lights) {
			t.Errorf("%s: two scenes differ", theme.ID)
		}
		for i := 1; i < len(a.Props); i++ {
			if a.Props[i].Y < a.Props[i-1].Y {
				t.Errorf("%s: prop %d is out of order", theme.ID, i)
			}
		}
	}
}
