package main

import (
	"cmp"
	"fmt"
	"slices"
)

// part is an element that moves, or shows only in some frames.
type part struct {
	role    role
	pivot   point
	amount  float64 // scales the role's motion
	phase   float64 // shifts a cycling role, in cycles
	visible frameSet
	keyed   track    // the role's poses, if it has fixed ones
	own     track    // the drawing's poses
	ownIn   frameSet // where own replaces the role
}

// markParts reads the data- attributes below e and reports whether it found any.
func markParts(e *element) (bool, error) {
	found := false
	for _, child := range e.children {
		if child.attr("data-part")+child.attr("data-pose")+child.attr("data-frames") != "" {
			var err error
			if child.part, err = parsePart(child); err != nil {
				return false, fmt.Errorf("line %d: %w", child.line, err)
			}
		}
		below, err := markParts(child)
		if err != nil {
			return false, err
		}
		found = found || below || child.part != nil
	}
	return found, nil
}

func parsePart(e *element) (*part, error) {
	p := &part{role: role(e.attr("data-part")), pivot: point{32, 58}, amount: 1}
	if p.role == roleAim {
		p.pivot = point{32, 24}
	}
	keys := p.role.keys()
	if _, cycles := p.role.cycle(0); p.role != "" && keys == "" && !cycles {
		return nil, fmt.Errorf("data-part: unknown role %q", p.role)
	}
	var err error
	if p.keyed, _, err = parseTrack(keys); err != nil {
		return nil, fmt.Errorf("role %s: %w", p.role, err)
	}
	if p.own, p.ownIn, err = parseTrack(e.attr("data-pose")); err != nil {
		return nil, fmt.Errorf("data-pose: %w", err)
	}
	if p.visible, err = parseFrames(cmp.Or(e.attr("data-frames"), "0-15")); err != nil {
		return nil, fmt.Errorf("data-frames: %w", err)
	}
	return p, cmp.Or(
		readNumbers(e, "data-pivot", &p.pivot.x, &p.pivot.y),
		readNumbers(e, "data-amount", &p.amount),
		readNumbers(e, "data-phase", &p.phase),
	)
}

// readNumbers leaves the targets alone if the attribute is absent.
func readNumbers(e *element, name string, targets ...*float64) error {
	words := fields(e.attr(name))
	numbers := leadingNumbers(words)
	if len(numbers) != len(words) || !slices.Contains([]int{0, len(targets)}, len(words)) {
		return fmt.Errorf("%s: %q is not %d number(s)", name, e.attr(name), len(targets))
	}
	for i, n := range numbers {
		*targets[i] = n
	}
	return nil
}

func (p *part) poseAt(frame int, l layout) pose {
	if p.ownIn[frame] {
		return p.own[frame]
	}
	if cycled, ok := p.role.cycle(cycleTime(frame, l) + p.phase); ok {
		return cycled.times(p.amount)
	}
	return p.keyed[frame].times(p.amount)
}

// cycleTime runs from 0 to 1 over the loop frames and again over the attack.
func cycleTime(frame int, l layout) float64 {
	switch {
	case frame >= firstHurtFrame:
		return 0
	case frame >= firstAttackFrame:
		return float64(frame-firstAttackFrame) / (firstHurtFrame - firstAttackFrame)
	case frame >= firstLoopFrame:
		return float64(frame-firstLoopFrame) / (firstAttackFrame - firstLoopFrame)
	case frame == 1 && l == layoutFigure:
		return 0.4 // not a half, where a sine would repeat frame 0
	}
	return 0
}
