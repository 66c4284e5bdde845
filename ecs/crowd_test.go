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

func TestTheCrowdFindsJustWhatAPlainSearchDoes(t *testing.T) {
	w, err := ecs.New(testpack.Library(t, "1.........O "+strings.Repeat("........... ", 10), ""), testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	dice, found := content.NewDice(1, 1), 0
	anywhere := func() maps.Point {
		return maps.Point{X: maps.Fixed(dice.Below(41)) * maps.One / 4, Y: maps.Fixed(dice.Below(41)) * maps.One / 4}
	}
	for range 600 {
		switch all := w.All(components.Enemy); {
		case len(all) < 12:
			w.Spawn(components.Enemy, "walker", components.Horde, anywhere(), ecs.Unscaled())
		case dice.Below(2) == 0:
			w.Despawn(all[dice.Below(len(all))])
		default:
			w.Move(all[dice.Below(len(all))], anywhere())
		}
		w.Flush()
		centre, reach := anywhere(), maps.Whole(dice.Below(8))
		got := slices.SortedFunc(w.EnemiesNear(centre, reach), func(a, b *ecs.Entity) int { return int(a.ID() - b.ID()) })
		want := slices.DeleteFunc(slices.Clone(w.All(components.Enemy)), func(e *ecs.Entity) bool { return !centre.Within(e.At(), reach) })
		if found += len(got); !slices.Equal(got, want) {
			t.Fatalf("within %v of %v: found %d, want %d", reach, centre, len(got), len(want))
		}
	}
	if found < 1000 {
		t.Errorf("only %d were found in all", found)
	}
}
