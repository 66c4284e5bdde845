package maps

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func drawn(t *testing.T, picture string) *Grid {
	t.Helper()
	grid, mistakes := ParseGrid(strings.Fields(picture))
	if mistakes != nil {
		t.Fatal(mistakes)
	}
	return grid
}

func TestMoversCrossTheirOwnTerrain(t *testing.T) {
	grid := drawn(t, `
		1~~~O
		.###.
		.___.
		.###.
		.....`)
	for mover, want := range map[Mover]int{Flyer: 4, Climber: 8, Walker: 12} {
		if got := PathLength(NewGraph(grid, mover).Path(nil, Tile{}, grid.Objectives()...)); got != Whole(want) {
			t.Errorf("mover %d walks %v, want %d", mover, got, want)
		}
	}
}

func TestNothingSlipsBetweenWallsThatTouchAtACorner(t *testing.T) {
	grid := drawn(t, `
		1#
		#O`)
	if path := NewGraph(grid, Walker).Path(nil, Tile{}, Tile{1, 1}); len(path) != 0 {
		t.Errorf("found %v", path)
	}
}

func TestAWaypointThatIsBuiltOverIsSkipped(t *testing.T) {
	grid := drawn(t, `
		1...O
		.###.
		..,..`)
	n := NewNetwork(grid, Walker, []Lane{{Gate: grid.Gates()[0], Via: []Tile{{2, 2}}}})
	if got := PathLength(n.Path(0)); got != Whole(8) {
		t.Errorf("by the waypoint: %v", got)
	}
	n.SetBlocked(Tile{2, 2}, true)
	if got := PathLength(n.Path(0)); got != Whole(4) {
		t.Errorf("without it: %v", got)
	}
}

func TestRowMistakesSayWhere(t *testing.T) {
	_, mistakes := ParseGrid([]string{"###", "##", "#é#"})
	if len(mistakes) != 2 || mistakes[0].At != (Tile{2, 1}) || mistakes[1].At != (Tile{1, 2}) {
		t.Errorf("got %+v", mistakes)
	}
}

// Random mazes check the network's short cuts against plain searches.
func TestNetworkAgreesWithPlainSearchInRandomMazes(t *testing.T) {
	grid := drawn(t, "1,,,,,,,, "+strings.Repeat(",,,,,,,,, ", 5)+"2,,,,,,,O")
	lanes := []Lane{{Gate: grid.Gates()[0], Via: []Tile{{4, 3}}}, {Gate: grid.Gates()[1]}}
	dice := rand.New(rand.NewPCG(1, 2))
	n, blocked := NewNetwork(grid, Walker, lanes), map[Tile]bool{}
	for range 400 {
		at := Tile{dice.IntN(9), dice.IntN(7)}
		if grid.At(at) != Floor {
			continue
		}
		reach := n.Without(at)
		cut := reach.CutOff(lanes[0].At) || reach.CutOff(lanes[1].At)
		blocked[at] = !blocked[at]
		n.SetBlocked(at, blocked[at])
		if sealed := len(n.Path(0)) == 0 || len(n.Path(1)) == 0; sealed != cut {
			t.Fatalf("blocking %v: sealed %v, foretold %v", at, sealed, cut)
		}
		if cut {
			blocked[at] = false
			n.SetBlocked(at, false)
		}
		fresh := NewNetwork(grid, Walker, lanes)
		for tile, closed := range blocked {
			fresh.SetBlocked(tile, closed)
		}
		if !slices.Equal(n.Path(0), fresh.Path(0)) {
			t.Fatal("the route depends on the order of building")
		}
		stray := Tile{dice.IntN(8), dice.IntN(7)}
		want := PathLength(fresh.graph.Path(nil, stray, grid.Objectives()...))
		if move, _ := n.Next(1, 0, stray); max(move.Left-want, want-move.Left) > One/1000 {
			t.Fatalf("from %v: %v left, want %v", stray, move.Left, want)
		}
	}
}

func TestACloneRoutesAsTheOriginalAndGoesItsOwnWay(t *testing.T) {
	grid, _ := ParseGrid([]string{"1,,,O", ",,,,,", ",,,,,"})
	original := NewNetwork(grid, Walker, []Lane{{Gate: grid.Gates()[0], Via: []Tile{{1, 1}}}})
	original.SetBlocked(Tile{3, 0}, true)
	want := slices.Clone(original.Path(0))
	clone := original.Clone()
	if !slices.Equal(clone.Path(0), want) {
		t.Errorf("the clone goes %v, want %v", clone.Path(0), want)
	}
	clone.SetBlocked(Tile{2, 1}, true)
	if slices.Equal(clone.Path(0), want) || !slices.Equal(original.Path(0), want) || !original.CanStep(Tile{1, 1}, 0) {
		t.Errorf("after a build in the clone it goes %v, and the original %v", clone.Path(0), original.Path(0))
	}
}
