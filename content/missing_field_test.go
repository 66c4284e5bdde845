package content_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/match"
)

// eachKey calls visit for every key of every object in a decoded file. Its path has no indices, but has each effect's kind.
func eachKey(value any, path string, visit func(object map[string]any, key, path string)) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			eachKey(item, path, visit)
		}
	case map[string]any:
		if kind, ok := value["kind"]; ok {
			path = fmt.Sprint(kind)
		}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			visit(value, key, path+"."+key)
			eachKey(value[key], path+"."+key, visit)
		}
	}
}

// playAtRandom gives commands of every kind through some waves, and wants the game to go on the same from a save.
func playAtRandom(t *testing.T, library *content.Library) match.Summary {
	t.Helper()
	game, err := match.New(library, testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	dice := content.NewDice(1, 1)
	for tick := 0; tick < 20*content.TicksPerSecond && !game.Over(); tick++ {
		_ = game.Do(testpack.RandomCommand(game.World(), dice.Below)) // many are refused
		if tick%100 == 30 {
			_ = game.Do(ecs.Command{Do: ecs.StartWave})
		}
		game.Step()
	}
	resumed, err := game.Record().Resume()
	if err != nil {
		t.Fatal(err)
	}
	game.Step()
	resumed.Step()
	summary := game.Summary()
	if summary.Wave == 0 || resumed.Hash() != summary.Hash {
		t.Errorf("no wave ran, or the save goes on differently: %+v", summary)
	}
	return summary
}

// loadOrLocate returns a decoded file's library, or nil if it is refused with a line for each error.
func loadOrLocate(t *testing.T, file any, assets *content.Library) *content.Library {
	t.Helper()
	data, err := json.Marshal(file)
	if err != nil {
		t.Fatal(err)
	}
	library, err := content.Restore(data, assets)
	problems, _ := errors.AsType[jsonfile.Problems](err)
	if err != nil && (problems == nil || strings.Contains(err.Error(), ": cannot read this") ||
		slices.ContainsFunc(problems, func(p jsonfile.Problem) bool { return p.Line == 0 || p.Source == "" })) {
		t.Errorf("no place: %v", err)
	}
	return library
}

// removeEachField deletes and then nulls each field that is picked, and plays what loads. The sections themselves stay.
func removeEachField(t *testing.T, data []byte, pick func(path string) bool) {
	t.Helper()
	var file map[string]any
	if err := json.Unmarshal(data, &file); err != nil {
		t.Fatal(err)
	}
	assets, refused, played := testpack.Base(t), 0, 0
	for _, section := range content.SectionNames() {
		eachKey(file[section], section, func(object map[string]any, key, path string) {
			if !pick(path) {
				return
			}
			t.Run(path, func(t *testing.T) {
				defer func(value any) { object[key] = value }(object[key])
				delete(object, key)
				deleted := loadOrLocate(t, file, assets)
				object[key] = nil
				switch nulled := loadOrLocate(t, file, assets); {
				case deleted == nil && nulled == nil:
					refused++
				case deleted == nil || nulled == nil || !bytes.Equal(savedForm(t, deleted), savedForm(t, nulled)):
					t.Error("null does not give what leaving the field out does")
				default:
					playAtRandom(t, deleted)
					played++
				}
			})
		})
	}
	if refused < 20 || played < 50 {
		t.Errorf("%d fields were needed, and %d games were played", refused, played)
	}
}

func TestDeletingOrNullingEachSectionOrManifestKey(t *testing.T) {
	var file map[string]any
	if err := json.Unmarshal(readEveryField(t), &file); err != nil {
		t.Fatal(err)
	}
	for key := range file {
		deleted, nulled := maps.Clone(file), maps.Clone(file)
		delete(deleted, key)
		nulled[key] = nil
		without, err := json.Marshal(deleted)
		withNull, nullErr := json.Marshal(nulled)
		if err := errors.Join(err, nullErr); err != nil {
			t.Fatal(err)
		}
		if expectLocatedOrSound(t, without, testpack.Base(t)) != expectLocatedOrSound(t, withNull, testpack.Base(t)) {
			t.Errorf("%s: null does not give what leaving it out does", key)
		}
	}
}

func TestDeletingOrNullingEachFieldGivesALocatedErrorOrACleanGame(t *testing.T) {
	removeEachField(t, readEveryField(t), func(string) bool { return true })
}

// The rich pack's towers fire and its enemies fight back, which is when a missing field would bite.
func TestDeletingOrNullingEachKindOfFieldInABusyGame(t *testing.T) {
	rich := testpack.Rich(t)
	if s := playAtRandom(t, rich); s.Kills == 0 || len(s.Towers) == 0 || s.Hero.DamageTaken == 0 {
		t.Fatalf("the game is too quiet: %+v", s)
	}
	seen := map[string]bool{}
	removeEachField(t, savedForm(t, rich), func(path string) bool {
		first := !seen[path]
		seen[path] = true
		// These are the same in any game, and the test above has them.
		return first && !strings.HasPrefix(path, "rules.") && !strings.HasSuffix(path, ".name") && !strings.HasSuffix(path, ".size")
	})
}
