package ecs_test

import (
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

func TestSearchesFindJustWhatAPlainOneDoes(t *testing.T) {
	// The widths need bands of one tile and of several, and the crowds cross each size at which the way of searching changes.
	for _, size := range []struct{ width, crowd int }{{11, 6}, {11, 13}, {11, 65}, {200, 30}} {
		row := strings.Repeat(".", size.width-2)
		w, err := ecs.New(testpack.Library(t, "1"+row+"O "+strings.Repeat(row+".. ", 10), ""), testpack.Setup(1))
		if err != nil {
			t.Fatal(err)
		}
		dice, found, quiet := content.NewDice(1, 1), 0, 0
		anywhere := func() maps.Point {
			return maps.Point{X: maps.Fixed(dice.Below(4*size.width-2)-1) * maps.One / 4, Y: maps.Fixed(dice.Below(42)-1) * maps.One / 4}
		}
		for range 600 {
			switch all := w.All(components.Enemy); {
			case len(all) < size.crowd:
				w.Spawn(components.Enemy, "walker", components.Horde, anywhere(), ecs.Unscaled())
			case dice.Below(4) == 0:
				w.Despawn(all[dice.Below(len(all))])
				w.Despawn(all[dice.Below(len(all))])
			default:
				w.Move(all[dice.Below(len(all))], anywhere())
			}
			w.Flush()
			centre, reach := anywhere(), maps.Whole(dice.Below(8))
			want := slices.DeleteFunc(slices.Clone(w.All(components.Enemy)), func(e *ecs.Entity) bool { return !centre.Within(e.At(), reach) })
			for _, among := range []ecs.Among{ecs.Marchers, ecs.Marchers | ecs.AnyOrder, ecs.Marchers.Except(components.Player)} {
				if got := slices.SortedFunc(w.Around(among, centre, reach), ecs.HearingOrder); !slices.Equal(got, want) {
					t.Fatalf("%+v, within %v of %v: found %d, want %d", size, reach, centre, len(got), len(want))
				}
			}
			if got := w.Search(nil, ecs.Marchers.Except(components.Horde), centre, reach); len(got) > 0 {
				t.Fatalf("%+v: found %d of the side that was left out", size, len(got))
			}
			if found += len(want); w.NoMarchers(centre, reach) || w.NoRivals(components.Player, centre, reach) {
				if quiet++; len(want) > 0 {
					t.Fatalf("%+v: %d within %v of %v were overlooked", size, len(want), reach, centre)
				}
			}
		}
		if found < 300 || quiet == 0 {
			t.Errorf("%+v: %d were found in all, and %d places were quiet", size, found, quiet)
		}
	}
}

func TestASmallCrowdIsMetInTheSameOrderAsALargeOne(t *testing.T) {
	row := strings.Repeat(".", 38)
	w, err := ecs.New(testpack.Library(t, "1"+row+"O "+strings.Repeat(row+".. ", 10), ""), testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	dice, centre := content.NewDice(1, 1), maps.Tile{X: 5, Y: 5}.Centre()
	for range 40 {
		w.Spawn(components.Enemy, "walker", components.Horde, maps.Tile{X: dice.Below(11), Y: dice.Below(11)}.Centre(), ecs.Unscaled())
	}
	w.Flush()
	small := w.Search(nil, ecs.Marchers, centre, 5*maps.One)
	for range 40 {
		w.Spawn(components.Enemy, "walker", components.Horde, maps.Tile{X: 30}.Centre(), ecs.Unscaled())
	}
	w.Flush()
	if large := w.Search(nil, ecs.Marchers, centre, 5*maps.One); !slices.Equal(small, large) || slices.IsSortedFunc(small, ecs.HearingOrder) {
		t.Errorf("the %d of the small crowd and the %d of the large one are not in one order, by their cells", len(small), len(large))
	}
}
