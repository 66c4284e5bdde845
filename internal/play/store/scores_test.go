package store

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"crawler/content"

	"crawler/internal/dev/must"
	"crawler/internal/play/match"
)

func pointsOf(scores []Score) (points []int) {
	for _, score := range scores {
		points = append(points, score.Points)
	}
	return points
}

func readScores(t *testing.T, s *Store) Scores {
	t.Helper()
	scores, notices, err := s.Scores()
	if err != nil || notices != nil {
		t.Fatalf("reading the scores gave %v and %q", err, notices)
	}
	return scores
}

func TestAMapKeepsItsTopTenAndItsStars(t *testing.T) {
	s := At(t.TempDir())
	must.Get(s.AddScore(Score{Map: "cave", Points: 1, Stars: 3, Seed: 99}))
	other := Score{Map: "wood", Character: "ranger", Difficulty: "hard", Points: 5, Stars: 2, Wave: 20, Assisted: true, Seed: math.MaxUint64, Date: "2026-01-02"}
	must.Get(s.AddScore(other))
	for _, points := range []int{7, 2, 12, 9, 3, 4, 11, 5, 6, 8, 10} {
		must.Get(s.AddScore(Score{Map: "cave", Points: points, Stars: 1, Seed: uint64(points)}))
	}
	scores := readScores(t, At(s.dir))
	if got := pointsOf(scores.Top("cave")); !slices.Equal(got, []int{12, 11, 10, 9, 8, 7, 6, 5, 4, 3}) {
		t.Errorf("the top scores are %v", got)
	}
	if got := scores.Top("wood"); !reflect.DeepEqual(got, []Score{other}) {
		t.Errorf("the other map has %+v", got)
	}
	if scores.Stars("cave") != 3 || scores.Stars("moor") != 0 || totalStars(scores) != 5 {
		t.Errorf("the stars are %v", scores.stars)
	}
}

func TestAGameKeepsOnlyItsBestScore(t *testing.T) {
	s := At(t.TempDir())
	for _, points := range []int{100, 300, 200} {
		must.Get(s.AddScore(Score{Map: "cave", Character: "warden", Points: points}))
	}
	scores := must.Get(s.AddScore(Score{Map: "cave", Character: "ranger", Points: 50}))
	if got := pointsOf(scores.Top("cave")); !slices.Equal(got, []int{300, 50}) {
		t.Errorf("the top scores are %v", got)
	}
}

func TestDamagedScoresFallBackAndAreSetAside(t *testing.T) {
	s := At(t.TempDir())
	must.Get(s.AddScore(Score{Map: "cave", Points: 1, Seed: 1}))
	must.Get(s.AddScore(Score{Map: "cave", Points: 2, Seed: 2}))
	put(t, s.scoresFile().path, `{"format": 1, "sco`)
	if scores, notices, err := s.Scores(); err != nil || len(notices) != 1 || len(scores.Top("cave")) != 2 {
		t.Errorf("got %v, %q and %v", scores, notices, err)
	}
	must.Get(s.AddScore(Score{Map: "cave", Points: 3, Seed: 3}))
	if got := pointsOf(readScores(t, s).Top("cave")); !slices.Equal(got, []int{3, 2, 1}) || !holds(s.dir, `{"format": 1, "sco`) {
		t.Errorf("the scores are %v among the files %v", got, contents(s.dir))
	}

	put(t, s.scoresFile().path, "one")
	put(t, s.scoresFile().path+previousSuffix, "two")
	_, _, err := s.Scores()
	wantError(t, err, "scores.json:1:1")
	must.Get(s.AddScore(Score{Map: "cave", Points: 4, Seed: 4}))
	must.Get(s.AddScore(Score{Map: "cave", Points: 5, Seed: 5}))
	if got := pointsOf(readScores(t, s).Top("cave")); !slices.Equal(got, []int{5, 4}) || !holds(s.dir, "one") || !holds(s.dir, "two") {
		t.Errorf("the scores are %v among the files %v", got, contents(s.dir))
	}
}

func TestNewerScoresAndSettingsAreNotWrittenOver(t *testing.T) {
	const newer = `{"format": 3, "scores": {"another": "shape"}}`
	s := At(t.TempDir())
	put(t, s.scoresFile().path, newer)
	put(t, s.settingsFile().path, newer)
	_, _, readScores := s.Scores()
	_, addScore := s.AddScore(Score{Map: "cave", Points: 1})
	settings, _, readSettings := s.Settings()
	for _, err := range []error{readScores, addScore, readSettings, s.ChangeSettings(defaultSettings(), settings)} {
		if !errors.Is(err, match.ErrNewer) {
			t.Errorf("got %v, want a newer version", err)
		}
	}
	if files := contents(s.dir); len(files) != 3 || files["scores.json"] != newer || files["settings.json"] != newer {
		t.Errorf("the files are %v", files)
	}
	same(t, "settings", settings, defaultSettings())
}

func TestParallelScoresAreAllKept(t *testing.T) {
	s := At(t.TempDir())
	var writers sync.WaitGroup
	for i := range topScores {
		writers.Go(func() { must.Get(s.AddScore(Score{Map: "cave", Seed: uint64(i)})) })
	}
	writers.Wait()
	if got := readScores(t, s).Top("cave"); len(got) != topScores {
		t.Errorf("%d scores are kept", len(got))
	}
}

func TestAModdedGameEarnsNothingOfTheMapsOwn(t *testing.T) {
	s := At(t.TempDir())
	put(t, s.scoresFile().path, textOf("testdata/format-1/scores.json"))
	must.Get(s.AddScore(Score{Map: "mire", Points: 1, Stars: 3, Variant: "easy", Modded: true}, Score{Map: "yard", Stars: 2, Variant: "v1"}))
	for seed := range uint64(topScores + 1) {
		must.Get(s.AddScore(Score{Map: "mire", Points: 100, Seed: seed + 1, Variant: "easy", Modded: true}, Score{Map: "undercroft", Points: 1e6, Seed: seed, Variant: "easy", Modded: true}))
	}
	plain := readScores(t, s).Showing(func(Score) bool { return false })
	same(t, "top scores with no pack", pointsOf(plain.Top("undercroft")), []int{9955})
	same(t, "stars with no pack", []int{plain.Stars("undercroft"), plain.Stars("mire"), plain.Stars("yard"), plain.Hidden("undercroft")}, []int{3, 1, 2, topScores})
	modded := readScores(t, s).Showing(func(score Score) bool { return score.Variant == "easy" })
	same(t, "stars with the pack", []int{modded.Stars("undercroft"), modded.Stars("mire")}, []int{3, 3})
}

func TestStarsOfOtherMapsCountOnlyIfTheyAreEarly(t *testing.T) {
	isCave := func(id content.ID) bool { return id == "cave" }
	fresh, old := At(t.TempDir()), At(t.TempDir())
	put(t, old.scoresFile().path, `{"format": 1, "stars": {"cave": 1, "mire": 2}, "scores": []}`)
	for s, want := range map[*Store]int{fresh: 2, old: 4} {
		must.Get(s.AddScore(Score{Map: "mire", Stars: 3}, Score{Map: "moor", Stars: 3}))
		must.Get(s.AddScore(Score{Map: "cave", Stars: 2}))
		same(t, "stars", readScores(t, s).Showing(nil).StarsAmong(isCave), want)
	}
}

func TestABaseMapsScoresFollowItAside(t *testing.T) {
	all := []Score{{Map: "quarry", Stars: 3}, {Map: "quarry", Stars: 1, Variant: "pack"}}
	moved := rank(all, nil, nil).Moving("quarry", "base.quarry")
	same(t, "stars", []int{moved.Stars("base.quarry"), moved.Stars("quarry")}, []int{3, 1})
	early := rank(all[:1], nil, map[content.ID]int{"quarry": 3}).Moving("quarry", "base.quarry")
	same(t, "stars from 1.0", []int{early.Stars("base.quarry"), early.Stars("quarry")}, []int{0, 3})
}

func TestStarsAreKeptForEachHeroAndDifficultyBelowTheTopTen(t *testing.T) {
	s := At(t.TempDir())
	scores := []Score{
		{Map: "cave", Character: "ranger", Difficulty: "easy", Points: 1, Stars: 3},
		{Map: "cave", Character: "warden", Difficulty: "easy", Points: 2, Stars: 2},
		{Map: "cave", Character: "warden", Difficulty: "hard", Points: 3, Stars: 2}, // It loses its place to the same game.
	}
	for seed := range uint64(topScores + 5) {
		scores = append(scores, Score{Map: "cave", Character: "warden", Difficulty: "hard", Points: 100, Stars: 1, Seed: seed})
	}
	must.Get(s.AddScore(scores...))
	read := readScores(t, s)
	for play, want := range map[Play]int{
		{"cave", "ranger", "easy", ""}: 3, {"cave", "warden", "easy", ""}: 2, {"cave", "warden", "hard", ""}: 2, {"cave", "ranger", "hard", ""}: 0,
		{"cave", "", "easy", ""}: 3, {"cave", "warden", "", ""}: 2, {"wood", "", "", ""}: 0,
	} {
		if got := read.StarsOf(play); got != want {
			t.Errorf("%v has %d stars, want %d", play, got, want)
		}
	}
	same(t, "scores listed and kept", []int{len(read.Top("cave")), len(read.ranked)}, []int{topScores, topScores + 3})
}

func TestAGameWithMutatorsEarnsNoStarsAndHasItsOwnTopTen(t *testing.T) {
	s := At(t.TempDir())
	scores := []Score{{Map: "cave", Points: 1, Stars: 2, Mutators: []content.ID{"fog"}}, {Map: "cave", Points: 2}}
	for seed := range uint64(topScores + 5) {
		scores = append(scores, Score{Map: "cave", Points: 100, Stars: 3, Seed: seed, Mutators: []content.ID{"ice", "riches"}})
	}
	must.Get(s.AddScore(scores...))
	read := readScores(t, s).Showing(nil)
	same(t, "the map's stars", []int{read.Stars("cave"), read.StarsOf(Play{Map: "cave"})}, []int{0, 0})
	same(t, "stars with one mutator alone", []int{read.StarsOf(Play{Map: "cave", Mutator: "fog"}), read.StarsOf(Play{Map: "cave", Mutator: "ice"})}, []int{2, 0})
	same(t, "scores listed", []int{len(read.Top("cave")), len(read.TopMutated("cave"))}, []int{1, topScores})
}

func totalStars(s Scores) int { return s.StarsAmong(func(content.ID) bool { return true }) }
