package systems_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
	"crawler/systems"
)

// corridor is 20 tiles long, so a walker is at x = 1 + ticks/10 and leaks on tick 200.
const corridor = `
	#######################
	#_____________________#
	#1...................O#
	#__________H__________#
	#######################`

// game is a world under test, with every event that it has reported.
type game struct {
	*ecs.World
	t    testing.TB
	seen []ecs.Event
}

func play(t testing.TB, drawing, definitions string) *game {
	t.Helper()
	return begin(t, testpack.Library(t, drawing, definitions), testpack.Setup(1))
}

func begin(t testing.TB, library *content.Library, setup ecs.Setup) *game {
	t.Helper()
	w, err := systems.Begin(library, setup)
	if err != nil {
		t.Fatal(err)
	}
	return &game{World: w, t: t}
}

// wave defines the only wave.
func wave(groups string) string { return "\nwaves.waves {list: [{groups: [" + groups + "]}]}\n" }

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

// refuse expects a command to be refused for a reason, and to change nothing.
func (g *game) refuse(command, reason string) *game {
	g.t.Helper()
	before := g.Snapshot().Hash()
	if err := g.try(command); err == nil || !strings.Contains(err.Error(), reason) {
		g.t.Fatalf("%s: got %v, want a refusal with %q", command, err, reason)
	}
	if g.Snapshot().Hash() != before {
		g.t.Errorf("%s was refused, yet changed the game", command)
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

// finish runs until the field is clear or the game is lost.
func (g *game) finish() *game {
	g.t.Helper()
	for limit := g.Now() + 10*60*content.TicksPerSecond; !g.FieldClear() && g.Ledger().Outcome == ecs.Unfinished; g.run(1) {
		if g.Now() > limit {
			g.t.Fatal("the wave does not end")
		}
	}
	return g
}

// give drops items at the hero's feet. It takes the next tick to pick them up.
func (g *game) give(items ...content.ID) *game {
	for _, id := range items {
		g.Spawn(components.Item, id, components.Wild, g.Hero().At(), ecs.Unscaled())
	}
	g.Flush()
	return g.run(1)
}

func (g *game) nth(kind components.Kind, i int) *ecs.Entity {
	g.t.Helper()
	if i >= len(g.All(kind)) {
		g.t.Fatalf("tick %d: there are only %d entities of kind %d", g.Now(), len(g.All(kind)), kind)
	}
	return g.All(kind)[i]
}

func (g *game) enemy(i int) *ecs.Entity { g.t.Helper(); return g.nth(components.Enemy, i) }
func (g *game) npc() *ecs.Entity        { g.t.Helper(); return g.nth(components.NPC, 0) }
func (g *game) tower(i int) *ecs.Entity { g.t.Helper(); return g.nth(components.Tower, i) }

func (g *game) count(kind ecs.EventKind) (n int) {
	for _, event := range g.seen {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

// wounds lists the damage that each enemy on the field has taken.
func (g *game) wounds() string {
	var list []string
	for _, e := range g.All(components.Enemy) {
		list = append(list, e.Health().Taken.String())
	}
	return strings.Join(list, " ")
}

func (g *game) items(place components.Place) string {
	var list []string
	for item := range g.Items(place) {
		list = append(list, string(item.Def().ID))
	}
	return strings.Join(list, " ")
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// about allows only for the rounding of fixed point.
func about(t testing.TB, what string, got maps.Fixed, want float64) {
	t.Helper()
	if math.Abs(got.Float()-want) > 0.001 {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func within[T ~int | ~int64](t testing.TB, what string, got, low, high T) {
	t.Helper()
	if got < low || got > high {
		t.Errorf("%s: got %v, want %v to %v", what, got, low, high)
	}
}

// playWith is playAllOf in the corridor.
func playWith(t testing.TB, definitions string) *game {
	t.Helper()
	return playAllOf(t, corridor, definitions)
}

// playAllOf starts with every relic, mutator, talent and item that the definitions have.
func playAllOf(t testing.TB, drawing, definitions string) *game {
	t.Helper()
	library, setup := testpack.Library(t, drawing, definitions), testpack.Setup(1)
	ids := func(sections ...string) (list []content.ID) {
		for _, section := range sections {
			all, _ := library.Definitions(section)
			for _, d := range all {
				list = append(list, content.IDOf(d))
			}
		}
		return list
	}
	setup.Loadout = &ecs.Loadout{Relics: ids("relics"), Mutators: ids("mutators"), Talents: ids("talents"), Items: ids("items", "weapons")}
	return begin(t, library, setup)
}

// earnings lists each change of gold so far, by which a test sees what has fired, and in which order.
func (g *game) earnings() string {
	var list []string
	for _, event := range g.seen {
		if event.Kind == ecs.Earned {
			list = append(list, event.Amount.String())
		}
	}
	return strings.Join(list, " ")
}

// pay is the effects of an ability that gives some gold.
func pay(formula string) string { return `effects: [{kind: GOLD, amount: "` + formula + `"}]` }

// dummies is a wave that stands in the gate, and pays nothing.
func dummies(count int) string {
	return "\nenemies.walker {speed: 0.01, bounty: 0}" + wave(fmt.Sprintf("{enemy: walker, count: %d, interval: 0}", count))
}
