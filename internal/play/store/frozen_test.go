package store

import (
	"reflect"
	"testing"
)

func same(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// The samples stand for files that players already have, so they are never edited.
func TestFrozenFilesOpenWhole(t *testing.T) {
	s := At("testdata/format-1")
	settings, _, err := s.Settings()
	ok(t, err)
	same(t, "settings", settings, Settings{
		Master: 0.5, Music: 0.25, Effects: 0.125, Brightness: 1.5, InterfaceScale: 0.75, Fullscreen: true, AutoWave: true, TutorialDone: true,
		Keys: map[string]string{"pause": "P"}, Character: "warden", Difficulty: "hard",
	})
	scores, _, err := s.Scores()
	ok(t, err)
	same(t, "scores", scores.Top("undercroft"), []Score{{
		Map: "undercroft", Character: "warden", Difficulty: "hard", Points: 9955, Stars: 2, Wave: 20, Assisted: true, Seed: 1<<64 - 1, Date: "2026-12-25",
	}})
	same(t, "stars", []int{scores.Stars("undercroft"), scores.Stars("mire")}, []int{3, 1})
	off, _, err := s.packListFile().read()
	ok(t, err)
	same(t, "packs that are off", off, []string{"frost.zip", "Æsir 門"})
}
