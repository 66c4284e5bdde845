package client

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

func TestEachGameOutlastsTheNextAndTheSessionsEnd(t *testing.T) {
	d := newDriver(t, 960, 540, 1)
	home := store.At(filepath.Join(d.folder, "home"))
	build := func(x int) {
		d.keys("1")
		d.clickAt(d.tile(x, 2))
		d.until("the tower stands", func() bool { return isTower(d.at(x, 2)) })
	}
	d.open(yard...)
	build(3)
	// A log-out sends several signals at once.
	for _, signal := range []os.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGHUP} {
		d.must(d.game.Process.Signal(signal))
	}
	d.awaitExit()
	first := home.Latest()

	d.open(yard...)
	build(5)
	d.keys("Escape")
	d.click("Leave to the title", "Continue")
	d.until("the second game is back", func() bool { return d.Screen == ".Battle" && isTower(d.at(5, 2)) && !isTower(d.at(3, 2)) })
	build(7)
	d.must(d.server.Process.Signal(os.Interrupt))
	<-d.exited

	saves := home.Saves()
	if len(saves) != 2 || saves[1].Path != first.Path {
		t.Fatalf("the saves are %+v", saves)
	}
	for i, towers := range []int{2, 1} {
		record, _, err := store.ReadSave(saves[i].Path, nil)
		d.must(err)
		game, err := record.Resume()
		d.must(err)
		if spent := 5000 - game.World().Ledger().Gold; spent != 10*towers {
			t.Errorf("save %d has spent %d gold, want that of %d towers; the game printed %q", i, spent, towers, d.output.String())
		}
	}
}

func TestScoresBelongToWhoPlayedAndOnWhatContent(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	home, pack := store.At(folder), filepath.Join(folder, "walkover.json")
	check(os.WriteFile(pack, []byte(`{"id": "walkover", "maps": [{"id": "undercroft", "extends": "undercroft", "waves": "one", "lives": 9999}],
		"waves": [{"id": "one", "count": 1, "list": [{"groups": [{"enemy": "goblin"}]}]}]}`), 0o600))
	base, err := content.Load()
	check(err)
	modded, err := content.Load(pack)
	check(err)
	s, err := shell.New(modded, home, sound.Silent())
	check(err)
	s.GoToBattle = func(m *match.Match, _ *store.Autosave) {
		for _ = m.Do(ecs.Command{Do: ecs.StartWave}); !m.Over(); {
			m.Step()
		}
		s.RecordScore(m)
	}
	setup := ecs.Setup{Map: "undercroft", Character: "warden", Difficulty: "normal"}
	want := func(when string, scores int) {
		t.Helper()
		if top := s.Scores.Top("undercroft"); len(top) != scores || (s.Scores.Stars("undercroft") > 0) != (scores > 0) {
			t.Errorf("%s, there are %d stars and the scores %+v", when, s.Scores.Stars("undercroft"), top)
		}
	}

	// Like a save of 1.0, this one does not say who played it.
	game, err := match.New(modded, setup)
	check(err)
	own, err := home.SavePath("own")
	check(err)
	check(store.WriteSave(own, game.Record()))
	check(s.Resume(game.Record(), filepath.Join(folder, "elsewhere.save")))
	want("after a save from elsewhere", 0)
	scripted := game.Fork()
	scripted.PlayScript(&match.Script{}, 5)
	check(s.Resume(scripted.Record(), own))
	want("after a script's game", 0)
	check(s.Resume(game.Record(), own))
	want("after the player's own save", 1)
	check(s.Start(modded, setup))
	want("after a new game", 2)

	s.Library = base
	s.Go(stillScreen{})
	s.Update(0)
	want("without the pack", 0)
}

type stillScreen struct{ shell.Screen }

func (stillScreen) Update(*shell.Shell, time.Duration) {}
