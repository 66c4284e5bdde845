// Package snake is the rules of Snake. It knows nothing of time or of the window:
// the same foods, seed, turns and steps make the same game.
package snake

import (
	"slices"

	"crawler/content"
)

// The size of the board, in cells. One side is even, so that a loop can pass through them all and every game can be won.
const (
	Columns = 18
	Rows    = 13
)

const (
	// StartLength is the length of a snake that has not eaten.
	StartLength = 3
	// maxQueuedTurns is how many turns can wait. More would steer long after the keys were pressed.
	maxQueuedTurns = 3
)

// Cell is a place on the board, from its top left.
type Cell struct{ X, Y int }

// Direction is a way to go.
type Direction uint8

// The directions, clockwise.
const (
	Right Direction = iota
	Down
	Left
	Up
)

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

// Next returns the neighbour in a direction.
func (c Cell) Next(d Direction) Cell {
	step := [...]Cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[d]
	return Cell{c.X + step.X, c.Y + step.Y}
}

// Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	HitEdge
	HitSelf
	Won
)

// Meal is a food that has been eaten.
type Meal struct {
	Food
	At Cell
	// Streak counts the meals of this colour in a row, this one included.
	Streak int
}

// Score is what the meal was worth.
func (m Meal) Score() int64 { return int64(m.Points) * int64(m.Streak) }

// Game is one game of Snake.
type Game struct {
	size    Cell
	foods   []Food
	dice    content.Dice
	body    []Cell
	heading Direction
	turns   []Direction
	moved   bool
	food    Food
	foodAt  Cell
	meals   []Meal
	score   int64
	outcome Outcome
}

// New starts a game, heading right. There must be at least one kind of food.
func New(foods []Food, seed uint64) *Game { return newGame(Cell{Columns, Rows}, foods, seed) }

func newGame(size Cell, foods []Food, seed uint64) *Game {
	g := &Game{size: size, foods: foods, dice: content.NewDice(seed, 0)}
	for i := range StartLength {
		g.body = append(g.body, Cell{max(size.X/3, StartLength-1) - i, size.Y / 2})
	}
	g.serve()
	return g
}

// Body lists the snake's cells from the head. It is good until the next step.
func (g *Game) Body() []Cell { return g.body }

// Heading is the way that the snake last went, or tried to.
func (g *Game) Heading() Direction { return g.heading }

// Food returns the food and its place. A game that is Won has none.
func (g *Game) Food() (Food, Cell) { return g.food, g.foodAt }

// Meals lists what has been eaten, in order.
func (g *Game) Meals() []Meal { return g.meals }

// LastMeal returns the latest meal, whose Streak is the current one, or the zero Meal.
func (g *Game) LastMeal() Meal {
	if len(g.meals) == 0 {
		return Meal{}
	}
	return g.meals[len(g.meals)-1]
}

// Score is the sum of the meals' scores.
func (g *Game) Score() int64 { return g.score }

// Outcome is how the game stands.
func (g *Game) Outcome() Outcome { return g.outcome }

// Turn asks for a turn, and reports whether it will be made. Turns wait in line, one
// to a step, and each must be square to the one before, so a moving snake never reverses.
// One that has yet to move may set off backwards: its head and tail then change places.
func (g *Game) Turn(to Direction) bool {
	from := g.heading
	if len(g.turns) > 0 {
		from = g.turns[len(g.turns)-1]
	}
	atRest := !g.moved && len(g.turns) == 0
	if to == from || to == from.Opposite() && !atRest || len(g.turns) == maxQueuedTurns {
		return false
	}
	g.turns = append(g.turns, to)
	return true
}

// Step moves the snake one cell, and reports whether it ate. A snake that hits something stays where it was.
func (g *Game) Step() (ate bool) {
	if g.outcome != Playing {
		return false
	}
	if g.moved = true; len(g.turns) > 0 {
		if g.turns[0] == g.heading.Opposite() {
			slices.Reverse(g.body)
		}
		g.heading, g.turns = g.turns[0], g.turns[1:]
	}
	// The head may take the cell that the tail is leaving.
	head, staying := g.body[0].Next(g.heading), g.body[:len(g.body)-1]
	switch {
	case head.X < 0 || head.Y < 0 || head.X >= g.size.X || head.Y >= g.size.Y:
		g.outcome = HitEdge
	case slices.Contains(staying, head):
		g.outcome = HitSelf
	case head == g.foodAt:
		g.body = slices.Insert(g.body, 0, head)
		g.eat()
		return true
	default:
		g.body = slices.Insert(staying, 0, head)
	}
	return false
}

func (g *Game) eat() {
	meal := Meal{g.food, g.foodAt, 1}
	if last := g.LastMeal(); last.Color == meal.Color {
		meal.Streak += last.Streak
	}
	g.meals, g.score = append(g.meals, meal), g.score+meal.Score()
	g.serve()
}

// serve puts out the next food. With no room left for it, the game is won.
func (g *Game) serve() {
	var free []Cell
	for y := range g.size.Y {
		for x := range g.size.X {
			if !slices.Contains(g.body, Cell{x, y}) {
				free = append(free, Cell{x, y})
			}
		}
	}
	if len(free) == 0 {
		g.outcome = Won
		return
	}
	g.foodAt, g.food = free[g.dice.Below(len(free))], g.foods[g.dice.Below(len(g.foods))]
}
