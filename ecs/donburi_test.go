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
	"github.com/yohamta/donburi/filter"

	"crawler/components"
	"crawler/content"
	"crawler/internal/work"
	"crawler/maps"
)

// Each test here stands for one way in which donburi can trip its user.

// bare returns a world with no definitions, which is enough for the store.
func bare() *World { return &World{store: newStore(new(work.Schedule))} }

func (w *World) add(kind components.Kind, count int) (made []*Entity) {
	for range count {
		made = append(made, w.create(kind, maps.Point{}))
	}
	return made
}

func idsOf(entities []*Entity) (ids []components.ID) {
	for _, e := range entities {
		ids = append(ids, e.ID())
	}
	return ids
}

func TestEntitiesAreCreatedWholeAndDonburiHoldsThem(t *testing.T) {
	w := bare()
	for kind := range kindCount {
		e := w.add(kind, 1)[0]
		entry := w.store.world.Entry(e.handle)
		if got := len(entry.Archetype().ComponentTypes()); got != len(layouts[kind]) {
			t.Errorf("kind %d has %d components, want %d", kind, got, len(layouts[kind]))
		}
		if bodyColumn.(*columnOf[components.Body]).kind.Get(entry) != e.Body() {
			t.Errorf("the body of kind %d is not the one that donburi holds", kind)
		}
	}
	if got := donburi.NewQuery(filter.Contains(healthColumn.componentType())).Count(w.store.world); got != 4 {
		t.Errorf("donburi holds %d entities with health, want 4", got)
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
		old.Health().Taken, old.Status().Conditions = 5, []components.Condition{{Kind: content.Stun}}
		w.Despawn(old)
		w.Despawn(old)
		w.Flush()
		made := w.add(kind, 2)
		if w.Get(id) != nil || made[0] == made[1] || made[0].ID() == id || w.Get(made[0].ID()) != made[0] {
			t.Errorf("kind %d: id %d lives on among %v", kind, id, idsOf(made))
		}
		if made[0].Health().Taken != 0 || len(made[0].Status().Conditions) != 0 || made[0].Gone() {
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
		w.Despawn(w.create(components.Shot, maps.Point{}))
		w.Despawn(w.create(components.Enemy, maps.Point{}))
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
		if held := lootColumn.(*columnOf[components.Loot]).kind.Get(w.store.world.Entry(e.handle)); held != e.Loot() || held.Holder != e.ID() {
			t.Errorf("entity %d has lost its component", e.ID())
		}
	}
}

func TestOnlyThisPackageImportsDonburiAndOnlyItsCore(t *testing.T) {
	// donburi/ecs reads the wall clock, and its features share state between worlds.
	const core = `"github.com/yohamta/donburi"`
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
			if uses++; spec.Path.Value != core || filepath.Dir(path) != filepath.Join("..", "ecs") {
				t.Errorf("%s imports %s", path, spec.Path.Value)
			}
		}
		return nil
	})
	if err != nil || uses == 0 {
		t.Errorf("%d imports were found: %v", uses, err)
	}
}
