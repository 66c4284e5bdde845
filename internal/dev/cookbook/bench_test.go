package cookbook

import (
	"math"
	"strings"
	"sync"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
	"crawler/systems"
)

const (
	packPath = "../../../docs/cookbook"
	second   = content.TicksPerSecond
)

var loadBench = sync.OnceValues(func() (*content.Library, error) { return content.Load(packPath, "testdata/bench.json") })

// game is a world under test, with every event that it has reported.
type game struct {
	*ecs.World
	t    *testing.T
	seen []ecs.Event
}

// play begins a game on the bench. Each of its three waves sends the enemies named, half a second apart.
func play(t *testing.T, enemies string) *game { return playWith(t, enemies, "bench", ecs.Loadout{}) }

func playWith(t *testing.T, enemies string, field content.ID, loadout ecs.Loadout) *game {
	one := content.Plain(maps.One)
	wave := content.Wave{HPScale: one}
	for i, id := range strings.Fields(enemies) {
		wave.Groups = append(wave.Groups, content.Group{Enemy: content.ID(id), Count: one, HPScale: one, Delay: content.Seconds(maps.Whole(i) / 2)})
	}
	bench(t).Waves.Get("bench").List = []content.Wave{wave, wave, wave}
	return begin(t, ecs.Setup{Map: field, Waves: "bench", Loadout: &loadout})
}

func bench(t *testing.T) *content.Library {
	t.Helper()
	library, err := loadBench()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// begin lets the tester build every tower.
func begin(t *testing.T, setup ecs.Setup) *game {
	t.Helper()
	setup.Character, setup.Difficulty, setup.Seed = "tester", "normal", 1
	for _, tower := range bench(t).Towers.All() {
		setup.Loadout.Towers = append(setup.Loadout.Towers, tower.ID)
	}
	w, err := systems.Begin(bench(t), setup)
	if err != nil {
		t.Fatal(err)
	}
	return &game{World: w, t: t}
}

func (g *game) try(command string) error {
	err := systems.Apply(g.World, testpack.Command(g.t, command))
	g.seen = append(g.seen, g.Events()...)
	return err
}

func (g *game) do(commands ...string) *game {
	g.t.Helper()
	for _, command := range commands {
		if err := g.try(command); err != nil {
			g.t.Fatalf("tick %d: %s: %v", g.Now(), command, err)
		}
	}
	return g
}

func (g *game) refuse(command, reason string) *game {
	g.t.Helper()
	if err := g.try(command); err == nil || !strings.Contains(err.Error(), reason) {
		g.t.Fatalf("tick %d: %s: got %v, want a refusal with %q", g.Now(), command, err, reason)
	}
	return g
}

func (g *game) run(ticks int) *game {
	for range ticks {
		systems.Step(g.World)
		g.seen = append(g.seen, g.Events()...)
	}
	return g
}

// send calls a wave, and lets it walk.
func (g *game) send(ticks int) *game { g.t.Helper(); return g.do("start_wave").run(ticks) }

// lineUp calls a wave, and halts it when its first dummy is at x. The others stand 1.5 tiles apart behind it.
func (g *game) lineUp(x int) *game { g.t.Helper(); return g.send(10 * (x - 1)).do("cast halt") }

// repeat gives a command several times, a tenth of a second apart.
func (g *game) repeat(times int, command string) *game {
	g.t.Helper()
	for range times {
		g.do(command).run(second / 10)
	}
	return g
}

// finish runs until the field is clear, and returns the ticks that it took.
func (g *game) finish() (ticks int) {
	g.t.Helper()
	for ; !g.FieldClear(); ticks++ {
		if g.run(1); ticks > 60*second {
			g.t.Fatal("the wave does not end")
		}
	}
	return ticks
}

func (g *game) nth(kind components.Kind, i int) *ecs.Entity {
	g.t.Helper()
	if i >= len(g.All(kind)) {
		g.t.Fatalf("tick %d: there are only %d entities of kind %d", g.Now(), len(g.All(kind)), kind)
	}
	return g.All(kind)[i]
}

func (g *game) enemy(i int) *ecs.Entity { g.t.Helper(); return g.nth(components.Enemy, i) }
func (g *game) tower(i int) *ecs.Entity { g.t.Helper(); return g.nth(components.Tower, i) }

// list describes each entity of a kind, oldest first.
func (g *game) list(kind components.Kind, describe func(*ecs.Entity) string) string {
	var words []string
	for _, e := range g.All(kind) {
		words = append(words, describe(e))
	}
	return strings.Join(words, " ")
}

func (g *game) ids(kind components.Kind) string {
	return g.list(kind, func(e *ecs.Entity) string { return string(e.Def().ID) })
}

// wounds lists the damage that each enemy on the field has taken.
func (g *game) wounds() string {
	return g.list(components.Enemy, func(e *ecs.Entity) string { return e.Health().Taken.String() })
}

func (g *game) health() string {
	return g.list(components.Enemy, func(e *ecs.Entity) string { return e.Health().Now.String() })
}

func (g *game) damages() string {
	return g.list(components.Tower, func(e *ecs.Entity) string { return e.Stats().Damage.String() })
}

// hits lists the damage of each hit so far, in order.
func (g *game) hits() string {
	var amounts []string
	for _, event := range g.seen {
		if event.Kind == ecs.Hit {
			amounts = append(amounts, event.Amount.String())
		}
	}
	return strings.Join(amounts, " ")
}

// last returns the latest event of a kind.
func (g *game) last(kind ecs.EventKind) (event ecs.Event) {
	for _, e := range g.seen {
		if e.Kind == kind {
			event = e
		}
	}
	return event
}

func (g *game) gold() int { return g.Ledger().Gold }

// column is an entity's x, counted so that the middle of a tile is a whole number.
func column(e *ecs.Entity) maps.Fixed { return e.At().X - maps.Tile{}.Centre().X }

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// about allows only for the rounding of fixed point.
func about(t *testing.T, what string, got maps.Fixed, want float64) {
	t.Helper()
	if math.Abs(got.Float()-want) > 0.001 {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func within(t *testing.T, what string, got, low, high int) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: got %v, want %v to %v", what, got, low, high)
	}
}

func ids(list ...content.ID) []content.ID { return list }
