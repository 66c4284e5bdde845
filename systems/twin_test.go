package systems_test

import (
	"bytes"
	"flag"
	"fmt"
	"slices"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

var twinGames = flag.Uint("twins", 1, "how many games to play beside their twins")

// twinned is a game that makes each of its moves three times: itself, in a copy restored
// from its JSON, and in a fork. Only the first is ever looked at between moves.
type twinned struct {
	*game
	state []byte
}

func twin(g *game) *twinned { return &twinned{g, stateOf(g.t, g.World)} }

func stateOf(t testing.TB, w *ecs.World) []byte {
	t.Helper()
	state, err := w.Snapshot().MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func (g *twinned) restored() *ecs.World {
	g.t.Helper()
	var snapshot ecs.Snapshot
	if err := json.Unmarshal(g.state, &snapshot); err != nil {
		g.t.Fatal(err)
	}
	w, err := ecs.Restore(g.Library(), g.Setup(), &snapshot)
	if err != nil {
		g.t.Fatalf("tick %d: %v", g.Now(), err)
	}
	return w
}

func (g *twinned) move(what string, move func(*ecs.World)) {
	g.t.Helper()
	copies := map[string]*ecs.World{"restored": g.restored(), "forked": g.Fork()}
	// A trace must change nothing, though it takes none of the short cuts.
	systems.Trace(copies["forked"], func(systems.Firing) {})
	move(g.World)
	g.state = stateOf(g.t, g.World)
	for name, w := range copies {
		move(w)
		if got := stateOf(g.t, w); !bytes.Equal(got, g.state) {
			at := 0
			for got[at] == g.state[at] {
				at++
			}
			near := func(state []byte) []byte { return state[max(0, at-300):min(len(state), at+100)] }
			g.t.Fatalf("tick %d, %s: the %s game has\n%s\nwhere the unbroken one has\n%s", g.Now(), what, name, near(got), near(g.state))
		}
		if !slices.EqualFunc(w.Events(), g.Events(), sameEvent) {
			g.t.Fatalf("tick %d, %s: the %s game reports other events", g.Now(), what, name)
		}
		if !slices.EqualFunc(w.Each(ecs.Query{}), g.Each(ecs.Query{}), derivedAlike) {
			g.t.Fatalf("tick %d, %s: the %s game has derived other numbers", g.Now(), what, name)
		}
	}
}

func sameEvent(a, b ecs.Event) bool {
	a.Def, b.Def = nil, nil // each world has its own
	return a == b
}

// derivedAlike compares what no state holds, so that a forgotten Refresh shows before it matters.
func derivedAlike(a, b *ecs.Entity) bool {
	if a.Stats() == nil || b.Stats() == nil {
		return a.Stats() == b.Stats()
	}
	return *a.Stats() == *b.Stats() && slices.Equal(a.AttackTags(), b.AttackTags()) && slices.Equal(a.Defences(), b.Defences()) &&
		(a.Health() == nil) == (b.Health() == nil) && (a.Attack() == nil) == (b.Attack() == nil) && a.Afflicted() == b.Afflicted()
}

func (g *twinned) tick() { g.t.Helper(); g.move("a step", systems.Step) }

// command first asks all that a window would, which must change nothing.
func (g *twinned) command(c ecs.Command) {
	g.t.Helper()
	checked := systems.Check(g.World, c)
	for _, e := range g.Each(ecs.Query{With: components.HasFighter}) {
		systems.Hidden(g.World, e)
		for _, castable := range systems.Castables(e) {
			castable.Aimed()
			_ = systems.Check(g.World, ecs.Command{Do: ecs.Cast, Ability: castable.Slot.Ability.ID})
		}
	}
	before := g.state
	if !bytes.Equal(stateOf(g.t, g.World), before) {
		g.t.Fatalf("tick %d: checking %+v changed the game", g.Now(), c)
	}
	apply := func(w *ecs.World) {
		if done := systems.Apply(w, c); fmt.Sprint(done) != fmt.Sprint(checked) {
			g.t.Fatalf("tick %d: %+v: Check says %v, and Apply %v", g.Now(), c, checked, done)
		}
	}
	if checked == nil {
		g.move(c.Do.String(), apply)
	} else if apply(g.World); !bytes.Equal(stateOf(g.t, g.World), before) {
		g.t.Fatalf("tick %d: %+v was refused, yet changed the game", g.Now(), c)
	}
}

func TestARestoredTwinAndAForkAgreeAtEveryTickAndCommand(t *testing.T) {
	t.Parallel()
	library, seen := testpack.Language(t), map[ecs.EventKind]bool{}
	for seed := range uint64(*twinGames) {
		g, dice := twin(begin(t, library, testpack.LanguageSetup(seed))), content.NewDice(seed, 0)
		for g.Now() < 900 && g.Ledger().Outcome == ecs.Unfinished {
			if dice.Below(3) == 0 {
				g.command(testpack.RandomCommand(g.World, dice.Below))
			} else {
				g.tick()
			}
			for _, event := range g.Events() {
				seen[event.Kind] = true
			}
		}
	}
	for kind := ecs.Gained; kind <= ecs.LivesChanged; kind++ {
		equal(t, fmt.Sprint("the games had an event of kind ", kind), seen[kind], true)
	}
}

func TestTwinsAgreeWhileEventsWaitForTheNextTick(t *testing.T) {
	g := twin(play(t, corridor, uproar(8)).do("build pin 3,1", "start_wave"))
	g.tick()
	within(t, "waiting", g.Queue().Len(), 1, 100_000)
	waiting := *g
	waiting.game = &game{World: g.Fork(), t: t}
	waiting.command(testpack.Command(t, "sell 3,1"))
	g.tick()
	equal(t, "overflow", g.Ledger().Overflow, ecs.Overflow{LateTicks: 1})
}

// uproar is a wave in which each who is hurt hurts all, so that one hit sets off a use for each order of them.
func uproar(count int) string {
	return `enemies.walker {hp: 1e9, abilities: [{trigger: ON_HURT, target: ALLIES, radius: 9, effects: [{kind: DAMAGE, amount: 1}]}]}` +
		wave(fmt.Sprintf(`{enemy: walker, count: %d, interval: 0}`, count))
}

func TestTransformingThereAndBackInOneActLeavesNothingBehind(t *testing.T) {
	g := twin(play(t, corridor, `
		towers.post {abilities: [{trigger: AUTO, cooldown: 9, effects: [{kind: TRANSFORM, into: wall}, {kind: TRANSFORM, into: post}]}]}
		towers.wall {breakable: true, damage: 1, range: 1}`).do("build post 3,1"))
	g.tick()
	g.tick()
	equal(t, "it cannot be hurt", g.tower(0).Health(), nil)
}
