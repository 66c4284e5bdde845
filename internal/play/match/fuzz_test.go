package match

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/internal/format/jsonfile"
)

func expectPlainError(t *testing.T, err error) {
	t.Helper()
	if !printable(strings.NewReplacer("\n", "", "\t", "").Replace(err.Error())) {
		t.Errorf("the error is unfit for a terminal: %q", err)
	}
}

// goOn plays some ticks with commands of every kind, and reads the game as the commands do.
func goOn(t *testing.T, m *Match) {
	t.Helper()
	for range 40 {
		if len(m.world.All(components.Enemy)) > 1000 {
			return
		}
		m.Play(whimsical{}, m.world.Now()+1)
	}
	Breaches(m.world)
	if m.Summary().Hash != m.world.Fork().Snapshot().Hash() {
		t.Error("a fork differs")
	}
}

func FuzzScript(f *testing.F) {
	library := testpack.Rich(f)
	f.Add(must.Get(os.ReadFile("testdata/script-format-1.json")))
	f.Add([]byte(`{"Format": "1", "map": "field", "seed": 18446744073709551615, "commands": [ // as people write
		{"do": "BUILD", "tower": "pin", "at": [6, 1]}, {"do": "upgrade", "tower": "mortar", "at": [6, 1]}, {"do": "start_wave"},
		{"tick": 9, "do": "target", "mode": "weakest", "at": [6, 1]}, {"tick": 20, "do": "cast", "ability": "meteor", "at": [9, 4]},
		{"tick": 21.0, "do": "move", "to": [-1, 99]}, {"tick": 30, "do": "pull", "at": [1, 3]}, {"tick": 31, "do": "buy", "item": "boots"},
		{"tick": 40, "do": "place_trap", "trap": "tack", "at": [8, 4]}, {"tick": 50, "do": "sell", "at": [6, 1]},]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		script, err := ReadScript("s.json", data, library)
		if err != nil {
			if problems, _ := errors.AsType[jsonfile.Problems](err); len(problems) == 0 {
				t.Errorf("the error has no place: %v", err)
			}
			expectPlainError(t, err)
			return
		}
		m := must.Get(New(library, testpack.Setup(1)))
		m.PlayScript(script, 60)
		if _, err := must.Get(m.Record().Replay()).Finish(); err != nil {
			t.Error(err)
		}
	})
}

// FuzzSave gives each game a true checksum, or no change would get past that.
func FuzzSave(f *testing.F) {
	frozen := must.Get(os.ReadFile("testdata/format-1.json"))
	e := must.Get(saveFile.Open(frozen))
	f.Add([]byte(e.Game))
	f.Add(frozen)
	assets := testpack.Base(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Inspect(data); err != nil && json.Compact(new(bytes.Buffer), data) == nil {
			data = forge(e, data)
		}
		record, err := Decode(data, assets)
		if err != nil {
			expectPlainError(t, err)
			return
		}
		useRecord(t, record)
	})
}

// useRecord writes, replays, resumes and rewinds a save that has opened.
func useRecord(t *testing.T, record *Record) {
	must.Get(record.Encode())
	if replay, err := record.Replay(); err == nil && replay.Seek(replay.World().Now()+40) == nil {
		goOn(t, replay.TakeOver())
	}
	m := must.Get(record.Resume())
	goOn(t, m)
	for _, start := range m.WaveStarts()[:min(1, len(m.WaveStarts()))] {
		if m.Rewind(start.Wave) == nil {
			goOn(t, m)
		}
	}
}

// FuzzState changes only the state of a save, in the thick of a game that uses every rule.
func FuzzState(f *testing.F) {
	m := must.Get(New(testpack.Language(f), testpack.LanguageSetup(1)))
	for m.world.Ledger().Wave < 2 || len(m.world.All(components.Shot)) == 0 || len(m.world.All(components.Totem)) == 0 {
		if m.Over() {
			f.Fatal("the game never gets thick")
		}
		m.Play(whimsical{}, m.world.Now()+1)
	}
	f.Add(must.Get(json.Marshal(m.world.Snapshot())))
	f.Fuzz(func(t *testing.T, data []byte) {
		var state ecs.Snapshot
		if json.Unmarshal(data, &state) != nil {
			return
		}
		if w, err := ecs.Restore(m.world.Library(), m.world.Setup(), &state); err != nil {
			expectPlainError(t, err)
		} else {
			goOn(t, &Match{world: w})
		}
	})
}

// FuzzPlayedPack plays whatever pack loads. FuzzPack, in content, is about the errors of those that do not.
func FuzzPlayedPack(f *testing.F) {
	f.Add(testpack.JSON(f, skirmishMap, skirmishPack))
	f.Add(must.Get(os.ReadFile("../../dev/golden/testdata/pack.json")))
	f.Add(must.Get(os.ReadFile("../../dev/golden/testdata/language/pack.json")))
	assets := testpack.Base(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		library, err := content.Restore(data, assets)
		if err != nil {
			return
		}
		if m, err := New(library, testpack.Setup(1)); err == nil {
			_ = m.Do(ecs.Command{Do: ecs.StartWave})
			goOn(t, m)
		}
	})
}
