package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

type point struct{ x, y float64 }

// pose is a part's departure from how it is drawn; the zero pose is none.
type pose struct {
	move  point
	angle float64 // degrees clockwise
	skew  float64 // degrees; positive leans the top to the right
	grow  point   // scale minus one
	fade  float64 // one minus opacity
}

// track is a pose for every frame.
type track [frameCount]pose

func (p pose) times(k float64) pose {
	return pose{
		move: point{p.move.x * k, p.move.y * k}, angle: p.angle * k, skew: p.skew * k,
		grow: point{p.grow.x * k, p.grow.y * k}, fade: p.fade * k,
	}
}

// group opens a <g> that applies the pose about the pivot.
func (p pose) group(pivot point) string {
	if p == (pose{}) {
		return "<g>"
	}
	return fmt.Sprintf(`<g transform="translate(%.2f %.2f) rotate(%.2f) skewX(%.2f) scale(%.3f %.3f) translate(%.2f %.2f)" opacity="%.2f">`,
		pivot.x+p.move.x, pivot.y+p.move.y, p.angle, -p.skew, 1+p.grow.x, 1+p.grow.y,
		-pivot.x, -pivot.y, min(max(1-p.fade, 0), 1))
}

// parseTrack reads "8: rotate -20; 9-10: move 2 0 opacity .5". It also returns
// the frames that the text names.
func parseTrack(text string) (poses track, named frameSet, err error) {
	for entry := range strings.SplitSeq(text, ";") {
		if strings.TrimSpace(entry) == "" {
			continue
		}
		frameList, steps, ok := strings.Cut(entry, ":")
		if !ok {
			return poses, named, fmt.Errorf("%q is not FRAMES: STEPS", entry)
		}
		frames, err := parseFrames(frameList)
		if err != nil {
			return poses, named, err
		}
		for frame, listed := range frames {
			if !listed {
				continue
			}
			named[frame] = true
			if err := poses[frame].set(steps); err != nil {
				return poses, named, err
			}
		}
	}
	return poses, named, nil
}

// set applies steps such as "rotate 10 move 1 2".
func (p *pose) set(steps string) error {
	for words := fields(steps); len(words) > 0; {
		verb, args := words[0], leadingNumbers(words[1:])
		words = words[1+len(args):]
		switch n := len(args); {
		case verb == "move" && n == 2:
			p.move = point{args[0], args[1]}
		case verb == "rotate" && n == 1:
			p.angle = args[0]
		case verb == "skew" && n == 1:
			p.skew = args[0]
		case verb == "scale" && (n == 1 || n == 2):
			p.grow = point{args[0] - 1, args[n-1] - 1}
		case verb == "opacity" && n == 1:
			p.fade = 1 - args[0]
		default:
			return fmt.Errorf("%q with %d numbers is none of: move X Y, rotate A, skew A, scale S, scale X Y, opacity O", verb, n)
		}
	}
	return nil
}

type frameSet [frameCount]bool

// parseFrames reads a list such as "0 2-7".
func parseFrames(text string) (frameSet, error) {
	var set frameSet
	for _, span := range fields(text) {
		from, to, isRange := strings.Cut(span, "-")
		if !isRange {
			to = from
		}
		first, errFirst := strconv.Atoi(from)
		last, errLast := strconv.Atoi(to)
		if errFirst != nil || errLast != nil || first > last || last >= frameCount {
			return set, fmt.Errorf("%q is not a frame or a range within 0-%d", span, frameCount-1)
		}
		for frame := first; frame <= last; frame++ {
			set[frame] = true
		}
	}
	return set, nil
}

func fields(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

func leadingNumbers(words []string) []float64 {
	var numbers []float64
	for _, word := range words {
		n, err := strconv.ParseFloat(word, 64)
		if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
			break
		}
		numbers = append(numbers, n)
	}
	return numbers
}
