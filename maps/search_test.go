package maps

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func openField(width, height int) *Grid {
	grid, _ := ParseGrid(slices.Repeat([]string{strings.Repeat(",", width)}, height))
	return grid
}

// The fields range from bare to choked, and some are longer than the word that a jump reads at once.
func TestPathsAreShortestAndDependOnlyOnWhatIsBlocked(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	for round := range 300 {
		width, height := 1+dice.IntN([]int{12, 150, 12}[round%3]), 1+dice.IntN([]int{12, 12, 150}[round%3])
		anywhere := func() Tile { return Tile{dice.IntN(width), dice.IntN(height)} }
		changed, walled := NewGraph(openField(width, height), Walker), openField(width, height)
		costs := make([]int32, width*height)
		for range 12 {
			for range dice.IntN(2 + width*height*(round%7)/70) {
				at, terrain := anywhere(), []Terrain{Wall, Wall, Floor}[dice.IntN(3)]
				changed.setBlocked(at, terrain == Wall)
				walled.terrain[walled.Index(at)] = terrain
			}
			from, goals := anywhere(), []Tile{anywhere(), anywhere(), anywhere()}[:1+dice.IntN(3)]
			fresh, path := buildGraph(walled, Walker), changed.Path(nil, from, goals...)
			if want := fresh.Path(nil, from, goals...); !slices.Equal(path, want) {
				t.Fatalf("round %d: after changes the path is %v, and on a new graph %v", round, path, want)
			}
			fresh.flood(costs, goals)
			if got, want := walk(t, fresh, path, from, goals), costs[walled.Index(from)]; got != want {
				t.Fatalf("round %d: %v costs %d, want %d", round, path, got, want)
			}
		}
	}
}

// walk checks a path's ends and steps, and returns its cost.
func walk(t *testing.T, g *Graph, path []Tile, from Tile, goals []Tile) (cost int32) {
	t.Helper()
	if len(path) == 0 {
		return unreached
	}
	if path[0] != from || !slices.Contains(goals, path[len(path)-1]) {
		t.Fatalf("%v does not lead from %v to one of %v", path, from, goals)
	}
	for i, to := range path[1:] {
		at := path[i]
		if !g.Open(to) || !g.Open(Tile{at.X, to.Y}) || !g.Open(Tile{to.X, at.Y}) {
			t.Fatalf("%v crosses a wall or cuts a corner at %v", path, to)
		}
		cost += stepCost[heading(at, to)&1]
	}
	return cost
}

func TestAPathPutsOffTheStepsThatLeadAwayFromItsGoal(t *testing.T) {
	grid := drawn(t, `
		........
		......#.
		1.....#O`)
	want := []Tile{{0, 2}, {1, 2}, {2, 2}, {3, 2}, {4, 1}, {5, 0}, {6, 0}, {7, 0}, {7, 1}, {7, 2}}
	if got := NewGraph(grid, Walker).Path(nil, Tile{0, 2}, grid.Objectives()...); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
