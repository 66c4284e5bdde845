package descent

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/maps"
)

func TestFloorsAreTheSameWhoeverPlays(t *testing.T) {
	library := pack(t, "")
	trials := func(r *Run) (setups []ecs.Setup, tiles [][]string) {
		must.Get(0, r.Floors().Prepare(t.Context(), func(_ context.Context, l *content.Library, s ecs.Setup) (Verdict, error) {
			setups, tiles = append(setups, s), append(tiles, l.Maps.Get(s.Map).Tiles)
			return Fair, nil
		}, 2))
		return setups, tiles
	}
	weak, strong := must.Get(New(library, Setup{Seed: 5, Character: "lucky"})), must.Get(New(library, Setup{Seed: 5, Tier: EveryTier}))
	for strong.Phase() != AtDraft {
		advance(strong, 10_000)
	}
	setups, tiles := trials(weak)
	otherSetups, otherTiles := trials(strong)
	same(t, "games", otherSetups, setups)
	same(t, "maps", otherTiles, tiles)
	par := setups[0].Loadout
	same(t, "par", []any{setups[0].Character, par.Level, par.Towers, par.Relics, par.Lives}, []any{content.ID("hero"), 3, []content.ID{"pin", "post", "torch"}, []content.ID{"c1"}, 0})
	same(t, "shared", weak.Share(strong.Floors()), true)
	same(t, "not with another peril", weak.Share(must.Get(New(library, Setup{Seed: 5, Peril: 1})).Floors()), false)
}

func TestDoorsDiffer(t *testing.T) {
	library, counts := pack(t, "descents.pit {doors: [{name: A}, {name: B}, {name: Lair, kind: ELITE, mutator_chance: 1}, {name: Late, from: 2}]}"), map[int]bool{}
	for seed := range uint64(40) {
		var names []string
		for _, door := range must.Get(New(library, Setup{Seed: seed})).Doors() {
			if slices.Contains(names, door.Name) || door.Name == "Late" || door.Kind == content.EliteDoor && door.Mutators[0] != "fog" {
				t.Errorf("seed %d has %s with %v, after %v", seed, door.Name, door.Mutators, names)
			}
			names = append(names, door.Name)
		}
		counts[len(names)] = true
	}
	same(t, "numbers of doors", counts, map[int]bool{2: true, 3: true})
}

func TestOnlyAProvenFloorIsOffered(t *testing.T) {
	library := pack(t, only("hp: 2"))
	prepare := func(verdicts ...Verdict) (*Run, error) {
		r, tries := must.Get(New(library, Setup{})), 0
		return r, r.Floors().Prepare(t.Context(), func(context.Context, *content.Library, ecs.Setup) (Verdict, error) {
			tries++
			return verdicts[min(tries, len(verdicts))-1], nil
		}, 1)
	}
	for want, verdicts := range map[int][]Verdict{200: {Fair}, 128: {TooHard, TooHard, Fair}, 250: {TooEasy, Fair}} {
		r := must.Get(prepare(verdicts...))
		same(t, "tries", r.Doors()[0].Floor.Tries, len(verdicts))
		w := choose(r, 0).Match().World()
		same(t, "health", w.Census(new(w.PlanWave(1))).HP.Round(), want)
	}
	for verdict, want := range map[Verdict]string{TooHard: "no bot could win it", TooEasy: "doing nothing wins it"} {
		r, err := prepare(verdict)
		refused(t, err, want)
		same(t, "ready", r.Ready(), false)
	}
}

func TestEachWaveIsHarderThanTheLast(t *testing.T) {
	r := must.Get(New(must.Get(content.Load()), Setup{Seed: 9}))
	for depth := 1; depth <= r.Def().Depth(); depth++ {
		must.Get(0, r.Floors().PrepareDoor(t.Context(), trust, depth, 0))
		floor := r.floors.proven(depth, 0)
		w := must.Get(ecs.New(floor.Library, floor.setup(r.def, r.Hero().ID, r.Holdings())))
		same(t, "five to eight waves", floor.Waves.Length() >= 5 && floor.Waves.Length() <= 8, true)
		same(t, "a boss ends each act", floor.Boss() != "", depth%3 == 0)
		var last maps.Fixed
		for n := 1; n <= floor.Waves.Length(); n++ {
			hp := w.Census(new(w.PlanWave(n))).HP
			if hp <= last {
				t.Errorf("wave %d of floor %d has %v hit points, after %v", n, depth, hp, last)
			}
			last = hp
		}
	}
}

func TestFloorsArePreparedOnceInParallelWithPlay(t *testing.T) {
	r := must.Get(New(pack(t, only("weight: 1")), Setup{}))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	same(t, "cancelled", errors.Is(r.Floors().Prepare(cancelled, trust, 1), context.Canceled), true)
	choose(r, 0)
	var proofs atomic.Int32
	var wg sync.WaitGroup
	for range 3 {
		wg.Go(func() {
			for depth := 2; depth <= 4; depth++ {
				must.Get(0, r.Floors().Prepare(t.Context(), func(context.Context, *content.Library, ecs.Setup) (Verdict, error) {
					proofs.Add(1)
					return Fair, nil
				}, depth))
			}
		})
	}
	choose(fight(r, builder{}), Pass).Doors()
	wg.Wait()
	same(t, "proofs", []any{proofs.Load(), r.Ready()}, []any{int32(2), true})
}
