package systems_test

import (
	"fmt"
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
	"crawler/systems"
)

func onMap(t *testing.T, id content.ID) *game {
	t.Helper()
	g := begin(t, testpack.Base(t), ecs.Setup{Map: id, Character: "warden", Difficulty: "normal", Seed: 1})
	g.Ledger().Gold = 10_000
	return g
}

func TestWhatEveryShippedMapHas(t *testing.T) {
	l := testpack.Base(t)
	within(t, "maps", len(l.Maps.All()), 12, 99)
	for _, m := range l.Maps.All() {
		g := onMap(t, m.ID)
		walked, ways := map[maps.Tile]bool{}, map[string]bool{}
		for i, lane := range m.Lanes() {
			if path := g.LanePath(i); len(lane.Via) == 0 || maps.PathLength(path) < 35*maps.One {
				t.Errorf("%s: lane %d has %d waypoints and is %v tiles long", m.ID, i, len(lane.Via), maps.PathLength(path))
			} else if !lane.Flying {
				ways[fmt.Sprint(path)] = true
				for _, at := range path {
					walked[at] = true
				}
			}
		}
		lever := slices.ContainsFunc(m.Traps, func(p content.PlacedTrap) bool { return l.Traps.Get(p.Trap).Lever })
		for what, has := range map[string]bool{
			"48×27 tiles": m.Grid().Width() == 48 && m.Grid().Height() == 27, "a description": m.Description != "",
			"several entries": len(g.Entries()) > 1, "several ways": len(ways) > 2, "a lever": lever,
			"a kit of 3 to 5": len(m.Kit) >= 3 && len(m.Kit) <= 5, "dwellers": len(m.NPCs) >= 3, "lights": len(m.Lights) > 0, "props": len(m.Props) > 0,
		} {
			if !has {
				t.Errorf("%s lacks %s", m.ID, what)
			}
		}
		for _, placed := range m.Traps {
			// Enemies are rammed or steered into a pit.
			if trap := l.Traps.Get(placed.Trap); trap.InFloor() && len(trap.Effects)+trap.Damage.Int() > 0 && placed.Trap != "pit" && !walked[placed.At] {
				t.Errorf("%s: nobody steps on the %s at %v", m.ID, placed.Trap, placed.At)
			}
		}
		for _, npc := range m.NPCs {
			if len(g.Climb(m.HeroStart(), npc.At)) == 0 {
				t.Errorf("%s: the hero cannot walk to the %s", m.ID, npc.NPC)
			}
		}
		for _, objective := range m.Grid().Objectives() {
			if len(g.Climb(m.HeroStart(), objective)) == 0 || !walked[objective] {
				t.Errorf("%s: the hero or the enemies never get to the objective at %v", m.ID, objective)
			}
		}
	}
}

func TestEveryTrapAndDwellerCanBeMet(t *testing.T) {
	l, met := testpack.Base(t), map[content.ID]bool{}
	for _, m := range l.Maps.All() {
		for _, id := range m.Kit {
			met[id] = true
		}
		for _, placed := range m.Traps {
			met[placed.Trap] = true
		}
		for _, placed := range m.NPCs {
			met[placed.NPC] = true
		}
	}
	note := func(effects []content.Effect) {
		for _, e := range effects {
			met[e.Into], met[e.Trap], met[e.NPC] = true, true, true
		}
	}
	for _, a := range l.EveryAbility() {
		note(a.Effects)
	}
	for _, tower := range l.Towers.All() {
		note(tower.Effects)
	}
	for _, trap := range l.Traps.All() {
		note(trap.Effects)
	}
	for _, npc := range l.NPCs.All() {
		if npc.Joins != nil {
			met[npc.Joins.As] = true
		}
	}
	for _, trap := range l.Traps.All() {
		equal(t, "the trap "+string(trap.ID)+" is met", met[trap.ID], true)
	}
	for _, npc := range l.NPCs.All() {
		equal(t, "the NPC "+string(npc.ID)+" is met", met[npc.ID], true)
	}
}

// Whichever circle the towers stand in, some entry's walkers pass hardly any of them.
func TestNoClusterCoversSeveralFronts(t *testing.T) {
	const radius, reach, fewSteps = 6 * maps.One, 7 * maps.One, 4
	checked := 0
	for _, m := range testpack.Base(t).Maps.All() {
		if m.Fronts() < 2 {
			continue
		}
		checked++
		g := onMap(t, m.ID)
		for centre := range m.Grid().Tiles() {
			var sites []maps.Tile
			for at, terrain := range m.Grid().Tiles() {
				if terrain.Buildable() && at.Centre().Within(centre.Centre(), radius) {
					sites = append(sites, at)
				}
			}
			escapes := false
			for i := 0; i < len(m.Lanes()) && !escapes; i++ {
				exposed := 0
				for _, step := range g.LanePath(i) {
					if slices.ContainsFunc(sites, func(at maps.Tile) bool { return at.Centre().Within(step.Centre(), reach) }) {
						exposed++
					}
				}
				escapes = !m.Lanes()[i].Flying && exposed <= fewSteps
			}
			if !escapes {
				t.Errorf("%s: towers round %v reach every lane", m.ID, centre)
			}
		}
	}
	within(t, "maps with several fronts", checked, 6, 99)
}

// ends lists the column at which each of an entry's walkers' lanes ends.
func (g *game) ends(entry int) (columns []int) {
	for i, lane := range g.Map().Lanes() {
		if path := g.LanePath(i); lane.Entry == entry && !lane.Flying {
			columns = append(columns, path[len(path)-1].X)
		}
	}
	return columns
}

func TestTheSluicesDoorsMoveOnlyTheMiddleStream(t *testing.T) {
	g := onMap(t, "sluices")
	equal(t, "the middle stream", fmt.Sprint(g.ends(3)), "[4 43]")
	g.do("cast shut_the_door from:20,9", "cast shut_the_door from:4,7")
	equal(t, "the streams", fmt.Sprint(g.ends(1), g.ends(2), g.ends(3)), "[4 4] [43 43] [43 43]")
	for _, last := range []string{"14,7", "27,9"} {
		if g.try("cast shut_the_door from:"+last) == nil {
			t.Errorf("the last door, at %s, could be shut", last)
		}
	}
}

func TestTheBreachOpensAShortCutOnEachFrontInTurn(t *testing.T) {
	g := onMap(t, "breach")
	omens := systems.Omens(g.World)
	equal(t, "omens", len(omens), 2)
	for i, wave := range []int{7, 13} {
		lane := slices.IndexFunc(g.Map().Lanes(), func(l content.Lane) bool { return l.Entry == i+1 })
		long := maps.PathLength(g.LanePath(lane))
		g.Ledger().Wave = wave - 1
		g.do("start_wave")
		equal(t, "the wave foretold", omens[i].Wave, wave)
		within(t, "the tiles saved", (long - maps.PathLength(g.LanePath(lane))).Int(), 12, 25)
	}
}

func TestTheForgeOverheatsCrowdsAndTheLastBridge(t *testing.T) {
	g := onMap(t, "forge").do("build ballista 12,11", "build ballista 39,11", "build ballista 21,12")
	g.do("build ballista 13,11", "build ballista 14,11", "build ballista 15,11", "build ballista 12,12")
	cool := g.tower(1).Stats().Cooldown
	equal(t, "the cooldown of one of five", g.tower(0).Stats().Cooldown, cool)
	g.do("build ballista 13,12")
	if crowded, central := g.tower(0).Stats().Cooldown, g.tower(2).Stats().Cooldown; crowded <= cool || central < 2*cool {
		t.Errorf("the cooldowns are %v alone, %v in a crowd and %v by the bridge", cool, crowded, central)
	}
}

func TestTheForgeTempersEnemiesOnlyNearTheLastBridge(t *testing.T) {
	g := onMap(t, "forge").do("move 14,4", "start_wave").run(60)
	walker, tempered := g.enemy(0), content.NewTags("tempered")[0]
	equal(t, "tempered at the entry", walker.Is(tempered), false)
	for slices.IndexFunc(g.All(components.Enemy), func(e *ecs.Entity) bool { return e.Is(tempered) }) < 0 {
		if g.run(30); g.FieldClear() {
			t.Fatal("nobody was ever tempered")
		}
	}
}

func TestTheFairyMistWeakensOnlyTheMiddle(t *testing.T) {
	g := onMap(t, "fairy_ring").do("build ballista 24,11", "build ballista 12,3", "build ballista 37,8")
	middle, west, east := g.tower(0).Stats(), g.tower(1).Stats(), g.tower(2).Stats()
	if middle.Cooldown < 3*west.Cooldown || middle.Range >= west.Range || west.Cooldown != east.Cooldown {
		t.Errorf("the middle has %+v, the west %+v and the east %+v", middle, west, east)
	}
}

func TestTheTreasuryPaysInterest(t *testing.T) {
	earned := func(gold int) int {
		g := onMap(t, "treasury")
		g.Ledger().Gold, g.Ledger().Lives = gold, 1000
		g.do("start_wave").finish()
		equal(t, "enemies", len(g.All(components.Enemy)), 0)
		return g.Ledger().Gold - gold
	}
	equal(t, "the interest on 200 more gold", earned(200)-earned(0), 20)
	equal(t, "the interest past the cap", earned(2000)-earned(1000), 0)
}
