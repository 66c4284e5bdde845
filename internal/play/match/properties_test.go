package match

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

// TestMain makes the properties seeded and quick. For a deep run, pass -rapid.checks=2000 -rapid.seed=0.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "8", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func TestPropertiesOfRandomGamesOnTheRichPack(t *testing.T) { checkRandomGames(t, testpack.Rich(t)) }
func TestPropertiesOfRandomGamesOnTheBasePack(t *testing.T) { checkRandomGames(t, testpack.Base(t)) }

func checkRandomGames(t *testing.T, library *content.Library) {
	rapid.Check(t, func(t *rapid.T) {
		g := twins{T: t, unbroken: must.Get(New(library, ecs.Setup{
			Map:        rapid.SampledFrom(library.Maps.All()).Draw(t, "map").ID,
			Character:  rapid.SampledFrom(library.Characters.All()).Draw(t, "character").ID,
			Difficulty: rapid.SampledFrom(library.Difficulties.All()).Draw(t, "difficulty").ID,
			Seed:       rapid.Uint64().Draw(t, "seed"),
		}))}
		// Dice give even odds, where rapid's own numbers would favour the first action and the top left tile.
		dice := content.NewDice(rapid.Uint64().Draw(t, "commands"), 0)
		turns := rapid.IntRange(100, 300).Draw(t, "turns")
		saveAt := rapid.IntRange(0, 99).Draw(t, "turns left at the save")
		for turn := turns; turn > 0; turn-- {
			g.command(testpack.RandomCommand(g.unbroken.world, dice.Below))
			for range dice.Below(2) * dice.Below(30) {
				g.step()
			}
			if turn-1 == saveAt {
				g.resumed = must.Get(must.Get(Decode(must.Get(g.unbroken.Record().Encode()), library)).Resume())
			}
		}
		g.endWaves()
		if got, want := g.resumed.Hash(), g.unbroken.Hash(); got != want {
			t.Fatalf("the resumed game has the hash %s, and the unbroken one %s", got, want)
		}
		if _, err := must.Get(g.resumed.Record().Replay()).Finish(); err != nil {
			t.Fatal(err)
		}
	})
}

// twins is a game and, from some point on, a copy of it that has been through a save.
type twins struct {
	*rapid.T
	unbroken, resumed *Match
}

func (g *twins) command(c ecs.Command) {
	w, before := g.unbroken.world, g.unbroken.Hash()
	checked := systems.Check(w, c)
	if checked == nil && g.unbroken.Hash() != before {
		g.Fatalf("checking %+v changed the game", c)
	}
	done := g.unbroken.Do(c)
	switch {
	case fmt.Sprint(checked) != fmt.Sprint(done):
		g.Fatalf("%+v: Check says %v, and Apply %v", c, checked, done)
	case done != nil && (g.unbroken.Hash() != before || len(w.Events()) > 0 || !printable(done.Error())):
		g.Fatalf("%+v was refused (%q), yet left a trace", c, done)
	case g.resumed != nil && fmt.Sprint(g.resumed.Do(c)) != fmt.Sprint(done):
		g.Fatalf("%+v goes otherwise in the resumed game", c)
	}
	g.checkInvariants()
	if done == nil && c.Do == ecs.Build {
		if _, err := ecs.Restore(w.Library(), w.Setup(), w.Snapshot()); err != nil {
			g.Fatal(err)
		}
	}
}

func (g *twins) step() {
	if g.unbroken.Step(); g.resumed != nil {
		g.resumed.Step()
	}
	g.checkInvariants()
}

func (g *twins) checkInvariants() {
	w := g.unbroken.world
	if l := w.Ledger(); l.Gold < 0 || l.Lives < 0 {
		g.Fatalf("%d gold and %d lives", l.Gold, l.Lives)
	}
	for _, e := range w.All(components.Enemy) {
		route, routes := e.Route(), w.RoutesOf(e)
		if _, leads := route.Next(routes, route.From); !leads || !routes.CanStep(route.From, route.Heading) {
			g.Fatalf("tick %d: %s has no way: %+v", w.Now(), e.Def().ID, route)
		}
	}
	for _, event := range w.Events() {
		if event.Kind == ecs.Leaked && !slices.Contains(w.Grid().Objectives(), event.At.Tile()) {
			g.Fatalf("tick %d: %s leaked at %v", w.Now(), event.Def.ID, event.At)
		}
	}
}

// endWaves gives the last enemies three minutes from their enraging, which is ample to cross any of these maps.
func (g *twins) endWaves() {
	w := g.unbroken.world
	for ; !w.FieldClear() && !g.unbroken.Over(); g.step() {
		if wave := w.Ledger().Running[0]; w.Now() > wave.EnragesAt+180*content.TicksPerSecond {
			g.Fatalf("wave %d does not end", wave.Plan.Number)
		}
	}
}
