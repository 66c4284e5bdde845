package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"crawler/internal/dev/must"
	"crawler/internal/play/match"
	"crawler/internal/tavern/snake"
)

var defaultFoods = snake.DefaultFoods()

func TestTheFrozenSnakeScoreOpens(t *testing.T) {
	top, _, err := At("testdata/format-1").SnakeTopScore(defaultFoods)
	must.Do(t, err)
	same(t, "top score", top, int64(24000000185))
}

func TestOnlyTheBestSnakeScoreIsKept(t *testing.T) {
	dir := t.TempDir()
	for _, game := range [][2]int64{{0, 0}, {40, 40}, {15, 40}, {185, 185}} {
		top, err := At(dir).AddSnakeScore(defaultFoods, game[0])
		must.Do(t, err)
		stored, _, err := At(dir).SnakeTopScore(defaultFoods)
		must.Do(t, err)
		same(t, "top score", []int64{top, stored}, []int64{game[1], game[1]})
	}
}

func TestADamagedSnakeScoreLosesNothing(t *testing.T) {
	const torn = `{"format": 1, "top_sc`
	s := At(t.TempDir())
	path := s.snakeFile().path
	for _, score := range []int64{40, 185} {
		_, err := s.AddSnakeScore(defaultFoods, score)
		must.Do(t, err)
	}
	must.Do(t, os.WriteFile(path, []byte(torn), 0o600))
	top, notices, err := s.SnakeTopScore(defaultFoods)
	if top != 185 || err != nil || len(notices) != 1 || !strings.Contains(notices[0], "snake.json:1:") {
		t.Errorf("read %d, %q, %v", top, notices, err)
	}

	_, err = s.AddSnakeScore(defaultFoods, 200)
	must.Do(t, err)
	aside, err := filepath.Glob(path + ".damaged-*")
	if err != nil || len(aside) != 1 {
		t.Fatalf("set aside %v, %v", aside, err)
	}
	kept, err := os.ReadFile(aside[0])
	must.Do(t, err)
	same(t, "the damaged file", string(kept), torn)
}

func TestANewerSnakeScoreIsLeftAlone(t *testing.T) {
	const newer = `{"format": 3, "tables": []}`
	s := At(t.TempDir())
	must.Do(t, os.WriteFile(s.snakeFile().path, []byte(newer), 0o600))
	if top, err := s.AddSnakeScore(defaultFoods, 40); top != 40 || !errors.Is(err, match.ErrNewer) {
		t.Errorf("got %d, %v", top, err)
	}
	kept, err := os.ReadFile(s.snakeFile().path)
	must.Do(t, err)
	same(t, "the file", string(kept), newer)
}

func TestEachSetOfFoodsHasItsOwnTopScore(t *testing.T) {
	s, feast := At(t.TempDir()), []snake.Food{{Color: defaultFoods[0].Color, Points: 1000}}
	put(t, s.snakeFile().path, `{"format": 1, "top_score": 185}`)
	same(t, "best with a feast", must.Get(s.AddSnakeScore(feast, 9000)), int64(9000))
	same(t, "best with the default foods in another order", must.Get(s.AddSnakeScore([]snake.Food{defaultFoods[1], defaultFoods[0]}, 40)), int64(185))
	same(t, "best with a feast, later", must.Get(s.AddSnakeScore(feast, 1000)), int64(9000))
}
