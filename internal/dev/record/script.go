package main

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/battle"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
)

// action is called before each frame until it is done. The frame in which it is done goes to the next step.
type action func(d *director, s *shell.Shell) (done bool, err error)

type step struct {
	place string
	act   action
}

func readScript(path string) (args []string, steps []step, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	for i, line := range strings.Split(string(text), "\n") {
		verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		place := fmt.Sprintf("%s:%d", path, i+1)
		switch {
		case verb == "" || strings.HasPrefix(verb, "#"):
		case (verb == "run") != (args == nil):
			return nil, nil, fmt.Errorf("%s: the first step, and no other, must be run", place)
		case verb == "run":
			args = append([]string{}, strings.Fields(rest)...)
		default:
			act, err := parseStep(verb, strings.TrimSpace(rest))
			if err != nil {
				return nil, nil, fmt.Errorf("%s: %w", place, err)
			}
			steps = append(steps, step{place, act})
		}
	}
	if len(steps) == 0 {
		return nil, nil, fmt.Errorf("%s has nothing to film", path)
	}
	return args, steps, nil
}

func parseStep(verb, rest string) (action, error) {
	switch verb {
	case "wait":
		seconds, err := strconv.ParseFloat(rest, 64)
		return func(d *director, _ *shell.Shell) (bool, error) { return d.seconds() >= seconds, nil }, err
	case "point", "click":
		return pointAt(rest, verb == "click"), nil
	case "key":
		var key ebiten.Key
		err := key.UnmarshalText([]byte(rest))
		return oneFrame(func(_ *director, s *shell.Shell) { s.Input.Keys = append(s.Input.Keys, key) }), err
	case "cut":
		return func(d *director, _ *shell.Shell) (bool, error) {
			d.rolling = false
			return true, nil
		}, nil
	case "roll":
		return roll, nil
	case "game":
		return newGame(rest)
	case "bot":
		return inBattle(func(_ *shell.Shell, b *battle.Battle) error { return b.LetPlay(rest) }), nil
	case "skip":
		return skipTo(rest)
	case "zoom":
		return zoom(rest)
	case "still":
		if rest == "" {
			return nil, errors.New("still needs a file")
		}
		return oneFrame(func(d *director, _ *shell.Shell) { d.still = rest }), nil
	case "snake":
		if rest == "crash" {
			return playSnake(0), nil
		}
		length, err := strconv.Atoi(rest)
		return playSnake(length), err
	}
	return nil, fmt.Errorf("there is no step %q", verb)
}

// seconds is how long the step has run.
func (d *director) seconds() float64 { return float64(d.frames) / float64(d.film.rate) }

func oneFrame(do func(*director, *shell.Shell)) action {
	return func(d *director, s *shell.Shell) (bool, error) {
		if d.frames == 0 {
			do(d, s)
		}
		return d.frames > 0, nil
	}
}

// pointAt waits for its target to be on the screen. A click then takes a frame down and a frame up.
func pointAt(target string, click bool) action {
	const patience = 30
	since := 0
	return func(d *director, s *shell.Shell) (bool, error) {
		if since == 0 {
			at, found := locate(s, target)
			if !found && d.seconds() > patience {
				return false, fmt.Errorf("there is no widget called %q", target)
			} else if !found {
				return false, nil
			}
			d.cursor = at
		}
		if click && since == 1 && s.AwaitsDoubleClick() {
			return false, nil
		}
		since++
		s.Input.Pressed, s.Input.Down, s.Input.Released = click && since == 2, click && since == 2, click && since == 3
		return !click || since > 3, nil
	}
}

func locate(s *shell.Shell, target string) (at gfx.Vec, found bool) {
	if _, err := fmt.Sscan(target, &at.X, &at.Y); err == nil {
		return at, true
	}
	if b, playing := s.Screen().(*battle.Battle); playing {
		if _, err := fmt.Sscanf(target, "tile %f %f", &at.X, &at.Y); err == nil {
			return b.View().Camera.Screen(at), true
		}
	}
	for _, spot := range s.Spots() {
		if strings.HasPrefix(spot.Name, target) {
			return spot.Rect.Centre(), true
		}
	}
	return at, false
}
