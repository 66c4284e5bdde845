package layout

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/maps"
)

var plans = flag.Uint64("plans", 180, "how many ground plans to generate")

func randomSpec(dice *content.Dice, seed uint64) Spec {
	spec := Spec{Kind: Kind(seed % 6), Width: 48, Height: 27, Entries: 2 + dice.Below(3), TwoFronts: dice.Below(2) == 0, Symmetric: dice.Below(2) == 0, Water: dice.Below(101)}
	if dice.Below(2) == 0 {
		spec.Width, spec.Height = min(max(36+dice.Below(32), 40), 64), min(max(21+dice.Below(18), 23), 36)
	}
	return spec
}

// fault says what is wrong with a plan, or nothing.
func fault(spec Spec, plan Plan, visits []maps.Tile) string {
	grid, mistakes := maps.ParseGrid(plan.Rows)
	if mistakes != nil || grid.Width() != spec.Width || grid.Height() != spec.Height {
		return fmt.Sprint("the rows are wrong: ", mistakes)
	}
	if n := len(grid.Gates()); n < 2 || n > spec.Entries || n != len(grid.Entries()) || len(grid.Objectives()) > 1 && !spec.TwoFronts {
		return fmt.Sprintf("%d entries and %d objectives", n, len(grid.Objectives()))
	}
	hero := maps.NewGraph(grid, maps.Climber)
	for _, to := range slices.Concat(visits, grid.Objectives()) {
		if len(hero.Path(nil, plan.Start, to)) == 0 {
			return fmt.Sprint("the hero cannot reach ", to)
		}
	}
	walks, paths, forks := maps.NewGraph(grid, maps.Walker), map[int][]maps.Tile{}, false
	for _, route := range plan.Routes {
		gate := grid.Gates()[route.Entry-1]
		if len(route.Via) > maxWaypoints || slices.ContainsFunc(route.Via, func(t maps.Tile) bool { return len(walks.Path(nil, gate.At, t)) == 0 }) {
			return fmt.Sprint("the waypoints are wrong: ", route)
		} else if route.Flying {
			continue
		}
		path := maps.NewNetwork(grid, maps.Walker, []maps.Lane{{Gate: gate, Via: route.Via}}).Path(0)
		if length := maps.PathLength(path).Int(); length < (spec.Width+spec.Height)*2/5 {
			return fmt.Sprintf("a way of entry %d is only %d tiles long", route.Entry, length)
		}
		if sites := towerSites(grid, path); sites < len(path) {
			return fmt.Sprintf("a way of entry %d has %d tiles, and only %d for towers", route.Entry, len(path), sites)
		}
		other := paths[route.Entry]
		forks = forks || other != nil && slices.ContainsFunc(path, func(t maps.Tile) bool { return nearest(t, other, 3) == 3 })
		paths[route.Entry] = path
	}
	if !forks || len(paths) != len(grid.Gates()) {
		return "no way forks, or an entry has none"
	}
	return ""
}

func towerSites(grid *maps.Grid, path []maps.Tile) (n int) {
	for t, terrain := range grid.Tiles() {
		if terrain.Buildable() && nearest(t, path, 4) < 4 {
			n++
		}
	}
	return n
}

func TestEveryPlanCanBeWalkedAndDefended(t *testing.T) {
	seen := map[string]bool{}
	for seed := range *plans {
		dice := content.NewDice(seed, 0)
		spec := randomSpec(&dice, seed)
		site := New(spec, &dice)
		var visits []maps.Tile
		for _, p := range site.Fit(Stamp{Rows: []string{"#####", "#_~_#", "#####"}, Visits: []maps.Tile{{X: 1, Y: 1}, {X: 3, Y: 1}}}) {
			visits = append(visits, p.At(maps.Tile{X: 1, Y: 1}), p.At(maps.Tile{X: 3, Y: 1}))
		}
		for _, lair := range site.Lairs() {
			visits = append(visits, lair.Home, lair.Chest)
		}
		plan := site.Finish()
		rows := strings.Join(plan.Rows, "\n")
		if problem := fault(spec, plan, visits); problem != "" || seen[rows] {
			t.Errorf("seed %d, %+v: %s\n%s", seed, spec, problem, rows)
		}
		seen[rows] = true
	}
}

// stuck are dice that always roll the lowest number, or always the highest.
type stuck bool

func (high stuck) Below(n int) int {
	if high {
		return max(0, n-1)
	}
	return 0
}

func TestEvenTheWorstDiceGiveAPlan(t *testing.T) {
	for i := range 6 * 16 {
		spec := Spec{Kind: Kind(i / 16), Width: 40 + i&1*24, Height: 23 + i&1*13, Entries: 2, TwoFronts: i&2 != 0, Symmetric: i&4 != 0, Water: 50}
		plan := New(spec, stuck(i&8 != 0)).Finish()
		if problem := fault(spec, plan, nil); problem != "" {
			t.Errorf("%+v: %s\n%s", spec, problem, strings.Join(plan.Rows, "\n"))
		}
	}
}

func TestAStampKeepsItsShapeAndLeavesTheRoadAlone(t *testing.T) {
	stamp, fitted := Stamp{Rows: []string{"#~~?", "#___", "...."}}, 0
	for seed := range uint64(60) {
		dice := content.NewDice(seed, 0)
		site := New(randomSpec(&dice, seed), &dice)
		roads := site.count(site.inside, road)
		placed := site.Fit(stamp)
		if site.count(site.inside, road) != roads {
			t.Errorf("seed %d: the stamp changed the road", seed)
		}
		rows := site.Finish().Rows
		for _, p := range placed {
			fitted++
			for at := range (box{0, 0, 3, 2}).all() {
				if to, want := p.At(at), stamp.Rows[at.Y][at.X]; want != '?' && rows[to.Y][to.X] != want {
					t.Errorf("seed %d: %v should be %c\n%s", seed, to, want, strings.Join(rows, "\n"))
				}
			}
		}
	}
	if fitted < 50 {
		t.Errorf("it fitted only %d times", fitted)
	}
}
