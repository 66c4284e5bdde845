package store

import (
	"reflect"
	"testing"

	"crawler/internal/dev/must"
	"crawler/internal/tavern/snake"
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
	must.Do(t, err)
	same(t, "settings", settings, Settings{
		Master: 0.5, Music: 0.25, Effects: 0.125, Brightness: 1.5, InterfaceScale: 0.75, Fullscreen: true, AutoWave: true, TutorialDone: true,
		Keys: map[string]string{"pause": "P"}, Character: "warden", Difficulty: "hard",
	})
	scores, _, err := s.Scores()
	must.Do(t, err)
	same(t, "scores", scores.Top("undercroft"), []Score{{
		Map: "undercroft", Character: "warden", Difficulty: "hard", Points: 9955, Stars: 2, Wave: 20, Assisted: true, Seed: 1<<64 - 1, Date: "2026-12-25",
	}})
	same(t, "stars", []int{scores.Stars("undercroft"), scores.Stars("mire")}, []int{3, 1})
	off, _, err := s.packListFile().read()
	must.Do(t, err)
	same(t, "packs that are off", off, []string{"frost.zip", "Æsir 門"})
}

func TestFrozenScoresOfVariantsOpenWhole(t *testing.T) {
	s := At("testdata/format-2")
	same(t, "scores", readScores(t, s).Top("undercroft"), []Score{{
		Map: "undercroft", Character: "warden", Difficulty: "easy", Points: 12000, Stars: 3, Wave: 20, Seed: 7, Date: "2026-12-31", Variant: "0123456789ab", Modded: true,
	}})
	early, _ := readScores(t, s).Early()
	same(t, "stars of a challenge, and from 1.0", []int{readScores(t, s).StarsOf(Play{"undercroft", "ranger", "hard", "rising_damp"}), early}, []int{2, 1})
	top, _, err := s.SnakeTopScore(must.Get(snake.ReadFoods("", []byte(`{"format": 1, "foods": [{"color": "#ff0000", "points": 5}]}`))))
	must.Do(t, err)
	same(t, "Snake with other foods", top, int64(900))
}
