package field

import (
	"fmt"
	"slices"
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/maps"
	"crawler/systems"
)

func (s *stage) buildPost(t *testing.T, at maps.Tile) *ecs.Entity {
	t.Helper()
	if err := systems.Apply(s.world, ecs.Command{Do: ecs.Build, Tower: "post", At: &at}); err != nil {
		t.Fatal(err)
	}
	return s.world.Standing(at)
}

func (s *stage) figureOf(e *ecs.Entity) figure {
	return s.figures[slices.IndexFunc(s.figures, func(f figure) bool { return f.owner == e.ID() })]
}

func TestEveryTowerKeepsToItsTile(t *testing.T) {
	s := play(t, 0, nil)
	for _, tower := range s.world.Library().Towers.All() {
		// In hundredths of a tile.
		sprite := gfx.Sprite{Ref: tower.Graphic, Anchor: gfx.Feet, Size: 100 * s.frameTiles(s.world.Def(components.Tower, tower.ID))}
		left, right, top := 0.0, 0.0, 0.0
		for y := -160.0; y < 30; y += 4 {
			for x := -80.0; x < 80; x += 4 {
				if s.canvas.Covers(sprite, gfx.V(x, y)) {
					left, right, top = min(left, x), max(right, x), max(top, -y)
				}
			}
		}
		if width := right - left; width > 100 || top > 120 || max(width, top) < 75 {
			t.Errorf("%s is %v wide and %v tall", tower.ID, width, top)
		}
	}
}

func TestThePointerPicksTheTowerThatIsDrawnUnderIt(t *testing.T) {
	s := play(t, 0, map[string]string{"tower": `"graphic": "base:art/towers/frost_2.anim.png"`})
	back := s.world.All(components.Tower)[0]
	front := s.buildPost(t, maps.Tile{X: 1, Y: 2})
	beside := s.buildPost(t, maps.Tile{X: 2})
	s.Advance(1, 0, 0)
	s.Camera.Look(3, 0, 0)
	s.Camera.frame(s.canvas.Bounds())
	s.draw()
	for at, want := range map[gfx.Vec]*ecs.Entity{
		{X: 1}: back, {X: 1.45}: back, {X: 1.55}: beside, {X: 1, Y: 2}: front,
		// Its tip reaches into the tile behind, but its frame's empty corner does not count.
		{X: 1, Y: 1.42}: front, {X: 1.45, Y: 1.42}: nil,
	} {
		if got := s.Pick(s.world, s.screen(at)); got != want {
			t.Errorf("at %v it picks the wrong one; nothing: %v", at, got == nil)
		}
	}
}

func TestAnEnemyWithMoreHealthLooksTougher(t *testing.T) {
	var last gfx.Sprite
	for _, scale := range []int{1, 4, 12, 30} {
		s := play(t, 5, map[string]string{"group": fmt.Sprint(`"hp_scale": `, scale)})
		got := s.figureOf(s.world.All(components.Enemy)[0]).sprite
		if got.Size <= last.Size || scale > 1 && got.Rim == last.Rim || got.Size >= s.figureOf(s.world.Hero()).sprite.Size {
			t.Errorf("with %d times the health it is %+v, after %+v", scale, got, last)
		}
		last = got
	}
}

func TestOnlyABossWearsBadgesForSlowAndBurn(t *testing.T) {
	for boss, want := range map[bool]int{false: 1, true: 3} {
		s := play(t, 5, map[string]string{"enemy": fmt.Sprintf(`"boss": %v, "abilities": [{"trigger": "ON_SPAWN", "effects": [
			{"kind": "SLOW", "amount": 0.5, "duration": 9}, {"kind": "BURN", "damage_per_second": 1, "duration": 9}]}]`, boss)})
		if got := s.appendBadges(nil, s.world.All(components.Enemy)[0]); len(got) != want {
			t.Errorf("boss %v: %+v", boss, got)
		}
	}
}

func TestAStatusOfTheMapPutsNoBadgeOverTheRowBehind(t *testing.T) {
	s := play(t, 5, map[string]string{"map": `"abilities": [{"trigger": "ALWAYS", "target": "TOWERS", "effects": [{"kind": "STATUS", "status": "marked"}]}]`})
	tower := s.buildPost(t, maps.Tile{X: 2})
	if got := s.appendBadges(nil, tower); len(got) != 0 || !ofThePlace(tower, &tower.Statuses().List[0]) {
		t.Errorf("the badges are %+v", got)
	}
}

func TestTheRouteShownWhilePlacingIsTheOneThatFollows(t *testing.T) {
	s := play(t, 0, map[string]string{"tiles": `"________", "1..,,,.O", "___,,,__"`})
	def := s.world.Def(components.Tower, "post")
	if s.planned(s.world, Ghost{def, maps.Tile{X: 2}, true}) != nil {
		t.Error("a tower on a platform has a route")
	}
	at := maps.Tile{X: 4, Y: 1}
	d, _ := s.detour(s.world, s.planned(s.world, Ghost{def, at, true}))
	s.buildPost(t, at)
	if built := maps.PathLength(s.world.Ground().Path(0)).Float(); d.then != built || d.String() != "Route 9.0 tiles (+2.0)" {
		t.Errorf("it said %q, and the route is %v long", d, built)
	}
}

func TestTheRouteShownForOpeningAWayIsTheShorterOne(t *testing.T) {
	s := play(t, 0, map[string]string{"tiles": `"________", "1..,,,.O", "___,,,__"`})
	at := maps.Tile{X: 4, Y: 1}
	s.buildPost(t, at)
	open := s.world.Def(components.Trap, s.world.Library().Traps.All()[0].ID)
	if d, _ := s.detour(s.world, s.planned(s.world, Ghost{open, at, true})); d.String() != "Route 7.0 tiles (−2.0)" {
		t.Errorf("it said %q", d)
	}
}

func TestATrapInAWallFacesTheWay(t *testing.T) {
	grid := play(t, 0, map[string]string{"tiles": `"________", "1......O", "###.####", "########"`}).world.Grid()
	for at, want := range map[maps.Tile]gfx.Vec{{X: 3, Y: 3}: {Y: -1}, {X: 4, Y: 2}: {X: -1, Y: -1}, {X: 2, Y: 1}: {}} {
		if got := outward(grid, at); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}

func TestOnlyATrapLiesUnderForesightsSkulls(t *testing.T) {
	s := play(t, 5, map[string]string{"trap": fmt.Sprintf(`"graphic": %q`, picture)})
	if lying := s.gatherFigures(s.world, &Marks{}); lying != 1 || s.figures[s.depths[0]&indexMask].sprite.Ref != picture {
		t.Errorf("%d figures lie flat", lying)
	}
}
