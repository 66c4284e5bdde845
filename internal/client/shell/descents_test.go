package shell

import (
	"os"
	"path/filepath"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/lab/proof"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// lostDescent calls the waves of the pit's first floor, and builds nothing.
func lostDescent(t *testing.T, library *content.Library, by match.Who) *descent.Run {
	t.Helper()
	run := must.Get(descent.New(library, descent.Setup{Descent: "pit", Character: "porter"}))
	run.SetCredit(match.Credit{By: by})
	must.Get(0, run.Floors().Prepare(t.Context(), proof.Floor, 1))
	must.Get(0, run.Choose(0))
	must.Get(0, run.Choose(descent.Pass))
	must.Get(0, run.Match().Do(ecs.Command{Do: ecs.StartWave}))
	for !run.Match().Over() {
		run.Match().Step()
	}
	return must.Get(run, run.FinishFloor())
}

func TestOnlyAPlayersDescentIsRecordedAndOnlyOnce(t *testing.T) {
	s := &Shell{Library: must.Get(content.Load("../testdata/pit.json")), Store: store.At(t.TempDir())}
	for _, step := range []struct {
		by   match.Who
		want int
	}{{match.Computer, 0}, {match.Unknown, 0}, {match.Human, 1}, {match.Human, 1}} {
		s.RecordDescent(s.Store.DescentSaveFor(""), lostDescent(t, s.Library, step.by))
		must.Get(0, s.saver.wait())
		if stored, _, _ := s.Store.DescentResults(); len(stored) != step.want || len(s.DescentResults("pit")) != step.want {
			t.Errorf("after a descent by %q, %d are stored and %d shown, want %d", step.by, len(stored), len(s.DescentResults("pit")), step.want)
		}
	}
}

func TestAPackThatChangesTheDescentEarnsNothingWithoutIt(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "soft.json")
	must.Get(0, os.WriteFile(pack, []byte(`{"id": "soft", "enemies": [{"id": "goblin", "extends": "goblin", "hp": 1}]}`), 0o600))
	home := store.At(t.TempDir())
	modded := &Shell{Library: must.Get(content.Load(pack)), Store: home, Packs: Packs{Extra: []string{pack}}}
	credit := modded.DescentCredit("descent", "warden")
	must.Get(0, home.AddDescentResults(store.DescentResult{Descent: "descent", Character: "warden", Won: true, Hash: "1", Variant: credit.Variant, Modded: credit.Modded}))
	plain := &Shell{Library: modded.basePack(), Store: home}
	if with, without := modded.DescentResults("descent"), plain.DescentResults("descent"); len(with) != 1 || len(without) != 0 {
		t.Errorf("the win counts %d times with its pack, and %d without it", len(with), len(without))
	}
}
