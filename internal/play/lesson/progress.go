package lesson

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"crawler/ecs"
	"crawler/maps"
)

var (
	errNotNow    = errors.New("not yet: the lesson, on the right, says what is next")
	errOtherTool = errors.New("the lesson asks for another tower here")
	errOtherTile = errors.New("for now, keep to the glowing squares")
)

// Progress is a player's place in a lesson.
type Progress struct {
	*Lesson
	// At is the index of the step.
	At int
	// waves and leaks are the game's counts as the step began, and leaked is the leaks of the last wave.
	waves, leaks, leaked int
	tried                bool
}

// Done reports whether the last step is over.
func (p *Progress) Done() bool { return p.At == len(p.Steps) }

// Step returns what is to be done, which after the last step is nothing.
func (p *Progress) Step() Step {
	if p.Done() {
		return Step{Text: p.Moral}
	}
	return p.Steps[p.At]
}

// Text words the step.
func (p *Progress) Text() string {
	count := "none"
	if p.leaked > 0 {
		count = strconv.Itoa(p.leaked)
	}
	return strings.ReplaceAll(p.Step().Text, "{leaked}", count)
}

// Tiles lists those on which the step still wants something built or sold.
func (p *Progress) Tiles(w *ecs.World) []maps.Tile {
	step := p.Step()
	return slices.DeleteFunc(slices.Clone(step.Tiles), func(t maps.Tile) bool { return (w.Standing(t) == nil) == (step.Tower == "") })
}

// WantsWave reports whether the step waits for a wave to be called.
func (p *Progress) WantsWave(w *ecs.World) bool { return p.Step().Wave && w.Ledger().Wave == p.waves }

// Check refuses a command that the step does not ask for, since the later steps rely on what stands where.
func (p *Progress) Check(w *ecs.World, c ecs.Command) error {
	switch step := p.Step(); {
	case step.Free || c.Do == ecs.StartWave && p.WantsWave(w):
		return nil
	case step.Tiles == nil || step.Tower != "" && c.Do != ecs.Build || step.Tower == "" && c.Do != ecs.Sell:
		return errNotNow
	case c.Tower != step.Tower:
		return errOtherTool
	case c.At == nil || !slices.Contains(step.Tiles, *c.At):
		return errOtherTile
	}
	return nil
}

// Tried notes that a command which passed Check has been given to the rules.
func (p *Progress) Tried() { p.tried = true }

// Advance goes on to the next step if this one is done, and reports whether it did.
func (p *Progress) Advance(w *ecs.World) bool {
	switch l, step := w.Ledger(), p.Step(); {
	case p.Done(), step.Wave && l.Ended == p.waves, step.Refused && !p.tried, !step.Refused && len(p.Tiles(w)) > 0:
		return false
	case step.Wave:
		p.waves, p.leaks, p.leaked = l.Ended, l.Leaks, l.Leaks-p.leaks
	}
	p.At, p.tried = p.At+1, false
	return true
}
