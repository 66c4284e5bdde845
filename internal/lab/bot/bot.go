// Package bot holds players that read a game and send the commands that a person would.
// No bot names a content id, so they play any pack.
package bot

import (
	"fmt"
	"strings"

	"crawler/ecs"
	"crawler/systems"
)

// Bot plays one game at a time, on one goroutine.
type Bot interface {
	// Act returns the commands to apply before the next tick, and is called once for each.
	// It leaves the world as it is. A new bot with the same seed carries a saved game on
	// exactly as the old one would have.
	Act(w *ecs.World) []ecs.Command
}

// Names lists the bots, from the weakest.
func Names() []string { return []string{"idle", "random", "greedy", "planner"} }

// New returns the named bot. The seed gives it its tastes and reflexes.
func New(name string, seed uint64) (Bot, error) { return NewPenned(name, seed, Pen{}) }

// NewPenned is [New] for a bot that keeps its building to a pen. Its hero goes where it likes.
func NewPenned(name string, seed uint64, pen Pen) (Bot, error) {
	switch name {
	case "idle":
		return idle{}, nil
	case "random":
		return &random{temper: newTemper(seed), pen: pen}, nil
	case "greedy":
		return &greedy{temper: newTemper(seed), pen: pen}, nil
	case "planner":
		return newPlanner(seed, pen), nil
	default:
		return nil, fmt.Errorf("there is no bot %q; the bots are %s", name, strings.Join(Names(), ", "))
	}
}

// idle only starts each wave once the field is clear.
type idle struct{}

func (idle) Act(w *ecs.World) []ecs.Command {
	if !w.FieldClear() {
		return nil
	}
	return allowed(w, ecs.Command{Do: ecs.StartWave})
}

// allowed returns the command if the rules would take it, and else nothing.
func allowed(w *ecs.World, c ecs.Command) []ecs.Command {
	if systems.Check(w, c) != nil {
		return nil
	}
	return []ecs.Command{c}
}
