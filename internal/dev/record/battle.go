package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/battle"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/maps"
)

// inBattle is a step that takes no time, and needs a game on the screen.
func inBattle(do func(*shell.Shell, *battle.Battle) error) action {
	return func(_ *director, s *shell.Shell) (bool, error) {
		b, ok := s.Screen().(*battle.Battle)
		if !ok {
			return false, errors.New("no game is on")
		}
		return true, do(s, b)
	}
}

func newGame(rest string) (action, error) {
	ids := strings.Fields(rest)
	if len(ids) != 2 {
		return nil, errors.New("game needs a map and a character")
	}
	return inBattle(func(s *shell.Shell, b *battle.Battle) error {
		setup := b.World().Setup()
		return s.Start(s.Library, ecs.Setup{Map: content.ID(ids[0]), Character: content.ID(ids[1]), Difficulty: setup.Difficulty, Seed: setup.Seed})
	}), nil
}

// skipTo waits for what happens and never for a tick, so that a script outlives a change of balance.
func skipTo(rest string) (action, error) {
	what, rest, _ := strings.Cut(rest, " ")
	number, status, _ := strings.Cut(rest, " ")
	n, err := strconv.Atoi(number)
	reached := map[string]func(*ecs.World) bool{
		"wave":  func(w *ecs.World) bool { return w.Ledger().Wave >= n },
		"crowd": func(w *ecs.World) bool { return crowd(w, content.NewTags(cmp.Or(status, "enemy"))[0]) >= n },
		"boss": func(w *ecs.World) bool {
			boss := firstBoss(w)
			return boss != nil && boss.Health().Now.Float() <= boss.Health().Max.Float()*float64(n)/100
		},
	}[what]
	if reached == nil || err != nil {
		return nil, errors.New("skip needs wave, crowd or boss, and a number")
	}
	return inBattle(func(s *shell.Shell, b *battle.Battle) error {
		for b.Paused = false; !reached(b.World()); runtime.Gosched() {
			if b.Match().Over() || !b.Piloted() {
				return fmt.Errorf("the game ended, or had no bot, at wave %d; try another seed", b.World().Ledger().Wave)
			}
			b.Advance(time.Second / 4)
			b.View().Reset()
		}
		// The notices and banners of what was skipped run out.
		b.Paused = true
		s.Update(time.Minute)
		b.Paused = false
		return nil
	}), nil
}

// crowd counts the enemies near the hero that have a tag or a status.
func crowd(w *ecs.World, tag content.Tag) (n int) {
	for e := range w.EnemiesNear(w.Hero().At(), maps.Whole(6)) {
		if e.Is(tag) {
			n++
		}
	}
	return n
}

func firstBoss(w *ecs.World) *ecs.Entity {
	for _, e := range w.All(components.Enemy) {
		if e.Def().Enemy.Boss {
			return e
		}
	}
	return nil
}

func zoom(rest string) (action, error) {
	number, tile, _ := strings.Cut(rest, " ")
	steps, err := strconv.Atoi(number)
	var at gfx.Vec
	if tile != "" && err == nil {
		_, err = fmt.Sscan(tile, &at.X, &at.Y)
	}
	return inBattle(func(_ *shell.Shell, b *battle.Battle) error {
		w := b.World()
		x, y := w.Hero().At().X.Float(), w.Hero().At().Y.Float()
		if tile != "" {
			x, y = at.X, at.Y
		} else if boss := firstBoss(w); boss != nil {
			x, y = (x+boss.At().X.Float())/2, (y+boss.At().Y.Float())/2
		}
		b.View().Camera.Look(steps, x/float64(w.Grid().Width()), y/float64(w.Grid().Height()))
		return nil
	}), err
}

// roll first holds a game still until its ground is painted, which goes by the real clock.
func roll(d *director, s *shell.Shell) (bool, error) {
	b, playing := s.Screen().(*battle.Battle)
	if d.rolling = !playing || d.frames > 1 && b.View().Sharp(); playing {
		b.Paused = !d.rolling
	}
	return d.rolling, nil
}
