package main

import (
	"errors"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/shell"
	"crawler/internal/client/tavern/snake"
	rules "crawler/internal/tavern/snake"
)

var arrows = [...]ebiten.Key{rules.Right: ebiten.KeyArrowRight, rules.Down: ebiten.KeyArrowDown, rules.Left: ebiten.KeyArrowLeft, rules.Up: ebiten.KeyArrowUp}

// playSnake presses an arrow in each new cell until the snake has a length or, for 0, until it has crashed.
func playSnake(length int) action {
	last := rules.Cell{X: -1}
	return func(_ *director, s *shell.Shell) (bool, error) {
		screen, ok := s.Screen().(*snake.Screen)
		if !ok || !screen.Playing() {
			return false, errors.New("no game of Snake is on")
		}
		game := screen.Game()
		switch over := game.Outcome() != rules.Playing; {
		case length == 0 && over, length > 0 && len(game.Body()) >= length:
			return true, nil
		case over:
			return false, errors.New("the snake crashed too soon; try another seed")
		case game.Body()[0] != last:
			last = game.Body()[0]
			s.Input.Keys = append(s.Input.Keys, arrows[steer(game, length == 0)])
		}
		return false, nil
	}
}

// steer heads for the food, with few turns, and keeps out of pockets too small for the snake. To crash it circles.
func steer(game *rules.Game, crash bool) rules.Direction {
	body, heading := game.Body(), game.Heading()
	_, food := game.Food()
	best, least := heading, math.MaxInt
	for _, to := range [...]rules.Direction{heading, (heading + 1) % 4, (heading + 3) % 4} {
		next := body[0].Next(to)
		steps := distances(next, body[:len(body)-1])
		cost, reached := steps[food]
		if !reached {
			cost = rules.Columns * rules.Rows
		}
		if cost += 1000 * max(0, len(body)-len(steps)); crash && to != heading && len(steps) > 0 {
			cost = -1
		}
		if crash && slices.Contains(body[:len(body)-1], next) {
			return to
		}
		if cost < least {
			best, least = to, cost
		}
	}
	return best
}

// distances gives the steps to each cell that can be reached from one, itself included if it is free.
func distances(from rules.Cell, blocked []rules.Cell) map[rules.Cell]int {
	steps := map[rules.Cell]int{}
	var queue []rules.Cell
	visit := func(c rules.Cell, distance int) {
		if _, seen := steps[c]; !seen && min(c.X, c.Y) >= 0 && c.X < rules.Columns && c.Y < rules.Rows && !slices.Contains(blocked, c) {
			steps[c], queue = distance, append(queue, c)
		}
	}
	visit(from, 0)
	for i := 0; i < len(queue); i++ {
		for to := range rules.Direction(4) {
			visit(queue[i].Next(to), steps[queue[i]]+1)
		}
	}
	return steps
}
