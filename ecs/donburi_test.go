package ecs

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/yohamta/donburi"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// Each test here stands for one way in which donburi can trip its user.

// bare returns a world with no definitions, which is enough for the store.
func bare() *World { return &World{store: newStore()} }

// The shapes of the tests.
var sets = map[components.Kind]components.Set{
	components.Enemy: unit | components.HasHealth | components.HasRoute,
	components.NPC:   unit | components.HasHealth | components.HasWalker,
	components.Item:  components.HasBody | components.HasLoot,
	components.Shot:  shot,
}

func (w *World) add(kind components.Kind, count int) (made []*Entity) {
	for range count {
		made = append(made, w.create(components.Identity{Kind: kind}, kind.Tag()|sets[kind], maps.Point{}))
	}
	return made
}

func held[T any](w *World, e *Entity, component components.Set) *T {
	return donburi.Get[T](w.store.world.Entry(e.handle), typesOf(component)[0])
}

func idsOf(entities []*Entity) (ids []components.ID) {
	for _, e := range entities {
		ids = append(ids, e.ID())
	}
	return ids
}

func TestEveryCachedQueryIsWhatDonburiAnswers(t *testing.T) {
	w, dice := bare(), content.NewDice(1, 1)
	some := []components.Set{components.HasHealth, components.HasAttack, components.HasRoute, components.HasBlocker, components.HasCaster}
	random := func() (set components.Set) {
		for _, component := range some {
			set |= component * components.Set(dice.Below(2))
		}
		return set
	}
	few := func() components.Set { set := random(); return set & random() }
	for round := range 400 {
		for range 4 {
			switch all := w.Each(Query{}); {
			case len(all) < 20:
				w.create(components.Identity{}, unit|random(), maps.Point{})
			case dice.Below(2) == 0:
				w.Despawn(all[dice.Below(len(all))])
			default:
				w.store.reshape(all[dice.Below(len(all))], unit|random())
			}
			// Some are first asked for while changes are waiting.
			if with := few(); round%20 == 0 {
				w.Each(Query{With: with, Without: few() &^ with})
			}
		}
		w.Flush()
		for _, r := range w.store.results {
			q := r.query
			var want []*Entity
			for entry := range donburi.NewQuery(q.filter()).Iter(w.store.world) {
				if e := viewType.Get(entry); !e.Gone() {
					want = append(want, e)
				}
			}
			if slices.SortFunc(want, byID); !slices.Equal(w.Each(q), want) {
				t.Fatalf("round %d, %+v: got %v, want %v", round, q, idsOf(w.Each(q)), idsOf(want))
			}
		}
		for _, e := range w.Each(Query{}) {
			if held[components.Body](w, e, components.HasBody) != e.Body() || (e.Health() != nil) != e.Has(components.HasHealth) ||
				e.Health() != nil && held[components.Health](w, e, components.HasHealth) != e.Health() {
				t.Fatalf("round %d: entity %d does not have the components that donburi holds", round, e.ID())
			}
		}
	}
	if len(w.store.results) < 20 {
		t.Errorf("only %d queries were tried", len(w.store.results))
	}
}

func TestAQueryIsAnsweredByDonburi(t *testing.T) {
	w := bare()
	made := w.add(components.NPC, 3)
	w.Flush()
	w.store.world.Remove(made[1].handle)
	if got := idsOf(w.Each(Query{With: components.HasWalker})); !slices.Equal(got, []components.ID{1, 3}) {
		t.Errorf("with the second taken out of donburi, got %v", got)
	}
}

func TestSpawningAndRemovingDuringAVisitSkipsAndRepeatsNobody(t *testing.T) {
	w := bare()
	w.add(components.NPC, 5)
	w.Flush()
	var visited []components.ID
	for _, e := range w.All(components.NPC) {
		visited = append(visited, e.ID())
		w.Despawn(e)
		w.add(components.NPC, 1)
	}
	w.Flush()
	if !slices.Equal(visited, []components.ID{1, 2, 3, 4, 5}) || !slices.Equal(idsOf(w.All(components.NPC)), []components.ID{6, 7, 8, 9, 10}) {
		t.Errorf("visited %v, leaving %v", visited, idsOf(w.All(components.NPC)))
	}
}

func TestAStaleIDNeverNamesWhoTookItsSlot(t *testing.T) {
	for _, kind := range []components.Kind{components.Enemy, components.NPC} { // pooled, and not
		w := bare()
		old := w.add(kind, 1)[0]
		id := old.ID()
		old.Health().Taken, old.Statuses().List = 5, []components.Status{{Kind: content.EffectStun}}
		w.Despawn(old)
		w.Despawn(old)
		w.Flush()
		made := w.add(kind, 2)
		if w.Get(id) != nil || made[0] == made[1] || made[0].ID() == id || w.Get(made[0].ID()) != made[0] {
			t.Errorf("kind %d: id %d lives on among %v", kind, id, idsOf(made))
		}
		if made[0].Health().Taken != 0 || len(made[0].Statuses().List) != 0 || made[0].Gone() {
			t.Errorf("kind %d: a new entity has an old one's state", kind)
		}
	}
}

func TestParallelWorldsShareNothing(t *testing.T) {
	var group sync.WaitGroup
	ids := make([]donburi.WorldId, 16)
	for i := range ids {
		group.Go(func() {
			w := bare()
			for range 50 {
				w.Despawn(w.add(components.NPC, 2)[0])
				w.Flush()
			}
			if ids[i] = w.store.world.Id(); w.store.world.Len() != 50 {
				t.Errorf("a world holds %d entities, want 50", w.store.world.Len())
			}
		})
	}
	group.Wait()
	if slices.Sort(ids); len(slices.Compact(ids)) != 16 {
		t.Error("two worlds share an id")
	}
}

func TestShotsAndEnemiesAreReusedWithoutAllocating(t *testing.T) {
	w := bare()
	allocations := testing.AllocsPerRun(100, func() {
		w.Despawn(w.create(components.Identity{}, shot, maps.Point{}))
		w.Despawn(w.create(components.Identity{}, sets[components.Enemy], maps.Point{}))
		w.Flush()
	})
	if allocations != 0 || w.store.world.Len() != 2 || w.store.lastID != 202 {
		t.Errorf("%v allocations, %d entities in donburi, last id %d", allocations, w.store.world.Len(), w.store.lastID)
	}
}

func TestRemovalKeepsTheOrderAndGrowthKeepsTheComponents(t *testing.T) {
	w := bare()
	first := w.add(components.Item, 6)
	for i, e := range first {
		e.Loot().Holder = components.ID(i + 1)
	}
	w.Despawn(first[0])
	w.Despawn(first[2])
	w.Flush()
	w.add(components.Item, 5000)
	w.Flush()
	if ids := idsOf(w.All(components.Item)); !slices.IsSorted(ids) || len(ids) != 5004 {
		t.Errorf("%d ids, beginning %v", len(ids), ids[:6])
	}
	for _, e := range w.All(components.Item)[:4] {
		if loot := held[components.Loot](w, e, components.HasLoot); loot != e.Loot() || loot.Holder != e.ID() {
			t.Errorf("entity %d has lost its component", e.ID())
		}
	}
}

func TestOnlyThisPackageImportsDonburiAndOnlyItsCore(t *testing.T) {
	// donburi/ecs reads the wall clock, and its features share state between worlds.
	core := []string{`"github.com/yohamta/donburi"`, `"github.com/yohamta/donburi/filter"`}
	uses := 0
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			if !strings.Contains(spec.Path.Value, "donburi") {
				continue
			}
			if uses++; !slices.Contains(core, spec.Path.Value) || filepath.Dir(path) != filepath.Join("..", "ecs") {
				t.Errorf("%s imports %s", path, spec.Path.Value)
			}
		}
		return nil
	})
	if err != nil || uses == 0 {
		t.Errorf("%d imports were found: %v", uses, err)
	}
}
