package store

import (
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"crawler/content"
	"crawler/internal/dev/must"
	"crawler/internal/tavern/snake"
)

func TestCopiesOfTheGameLoseNoneOfEachOthersChanges(t *testing.T) {
	const copies, rounds = 3, 4
	foods := func(n int) []snake.Food { return []snake.Food{{Points: n}} }
	if s, task := childTask(); task != "" {
		lockPatience = time.Minute
		for round := range rounds {
			n := must.Get(strconv.Atoi(task))*rounds + round
			must.Get(s.AddScore(Score{Map: content.ID(fmt.Sprint("map", n)), Stars: 1}))
			must.Get(s.AddSnakeScore(foods(n), int64(n+1)))
			must.Do(t, s.EnablePack(fmt.Sprint(n, ".json"), false))
			bound := defaultSettings()
			bound.Keys[fmt.Sprint("action", n)] = "P"
			must.Do(t, s.ChangeSettings(defaultSettings(), bound))
		}
		return
	}
	packs := map[string]string{}
	for n := range copies * rounds {
		packs[fmt.Sprint(n, ".json")] = "{}"
	}
	s := withPacks(t, packs)
	var running []*exec.Cmd
	for n := range copies {
		running = append(running, child(t, s.dir, strconv.Itoa(n)))
		must.Do(t, running[n].Start())
	}
	for _, command := range running {
		must.Do(t, command.Wait())
	}
	settings, _, _ := s.Settings()
	off, _, _ := s.packListFile().read()
	snakes := must.Get(s.snakeFile().readToChange()).OtherFoods
	same(t, "stars, keys, packs off and Snake scores", []int{totalStars(readScores(t, s)), len(settings.Keys), len(off), len(snakes)}, []int{12, 12, 12, 12})
}

func TestAStalledCopyIsNamedAndAKilledOneLeavesNoLock(t *testing.T) {
	if s, task := childTask(); task != "" {
		must.Do(t, s.locked(func() error { fmt.Println("ready"); time.Sleep(time.Minute); return nil }))
	}
	s, usual := At(t.TempDir()), lockPatience
	killWhenReady(t, child(t, s.dir, "hold"), func() {
		lockPatience = 20 * time.Millisecond
		defer func() { lockPatience = usual }()
		if _, err := s.AddScore(Score{Map: "cave"}); !errors.Is(err, errBusy) {
			t.Errorf("with the lock held, got %v", err)
		}
	})
	must.Get(s.AddScore(Score{Map: "cave"}))
}
