package horde

import (
	"runtime"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
	"crawler/systems"
)

func start(tb testing.TB, size Size) *Horde {
	tb.Helper()
	h, err := New(size)
	if err != nil {
		tb.Fatal(err)
	}
	return h
}

func TestTheHordeIsAsLargeAndAsBusyAsItClaims(t *testing.T) {
	const enemies, towers, seconds = 2000, 300, 70
	h := start(t, Size{Enemies: enemies, Towers: towers})
	for _, tower := range h.world.All(components.Tower) {
		tower.Fighter().Dealt = 0
	}
	r := h.Measure(seconds * content.TicksPerSecond)
	if r.Enemies < enemies || r.Enemies > enemies*11/10 || r.Towers != towers {
		t.Errorf("%d enemies and %d towers", r.Enemies, r.Towers)
	}
	if r.Attacks < towers*seconds*95/100 || r.Hits < 2*r.Attacks || r.Kills < enemies/5 || r.Leaks < enemies/2 {
		t.Errorf("too little happens: %+v", r)
	}
	for _, tower := range h.world.All(components.Tower) {
		if tower.Fighter().Dealt < maps.Whole(seconds) {
			t.Fatalf("the tower at %v dealt only %v", tower.Tile(), tower.Fighter().Dealt)
		}
	}
	if missing := h.world.Library().MissingAssets(); len(missing) > 0 {
		t.Errorf("the base pack has lost %v", missing)
	}
}

func TestTheHordeWithStatusesHasAllThatItClaims(t *testing.T) {
	h := start(t, Size{Enemies: 300, Towers: 300, Statuses: true})
	fired := map[*content.Ability]bool{}
	systems.Trace(h.world, func(f systems.Firing) { fired[f.Ability] = fired[f.Ability] || f.Why == "" })
	if r := h.Measure(int(h.period)); r.Enemies < 300*95/100 {
		t.Errorf("only %d enemies", r.Enemies)
	}
	for _, e := range h.world.All(components.Enemy) {
		if len(e.Statuses().List) < 3 || e.Stats().Speed != speed*maps.One {
			t.Fatalf("an enemy has %d statuses and a speed of %v", len(e.Statuses().List), e.Stats().Speed)
		}
	}
	// Ten relics, two formulas of the towers, and two of the statuses.
	if relics := len(h.world.All(components.Relic)); relics != 10 || len(fired) != 14 {
		t.Errorf("%d relics, and %d abilities were tried", relics, len(fired))
	}
	for ability, did := range fired {
		if !did {
			t.Errorf("%s never fired", ability.Key())
		}
	}
}

func TestASteadyTickOfTwentyThousandDoesNotAllocate(t *testing.T) {
	h := start(t, Usual())
	kills := h.world.Ledger().Kills
	allocations := testing.AllocsPerRun(1, func() {
		for range 10 * content.TicksPerSecond {
			h.Step()
		}
	})
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if allocations != 0 || h.Enemies() < 20_000 || h.world.Ledger().Kills == kills || memory.HeapAlloc > 100e6 {
		t.Errorf("%v allocations in ten seconds, with %d enemies in %d bytes", allocations, h.Enemies(), memory.HeapAlloc)
	}
}

func TestSizesAtTheLimitsRunAndThoseBeyondAreRefused(t *testing.T) {
	for _, size := range []Size{{Enemies: 1}, {Enemies: 1, Towers: MaxTowers}, {Enemies: 1, Towers: MaxTowers, Dense: true, Statuses: true}} {
		if r := start(t, size).Measure(1); r.Towers != size.Towers {
			t.Errorf("%+v: %d towers", size, r.Towers)
		}
	}
	if _, _, err := newLibrary(Size{Enemies: MaxEnemies}); err != nil {
		t.Error(err)
	}
	for _, size := range []Size{{}, {Enemies: MaxEnemies + 1}, {Enemies: 1, Towers: -1}, {Enemies: 1, Towers: MaxTowers + 1}} {
		if _, err := New(size); err == nil {
			t.Errorf("%+v was accepted", size)
		}
	}
}
