package connect4

import (
	"math"
	"testing"

	"crawler/internal/client/gfx"
	rules "crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

func TestAPieceSpeedsUpBouncesLowerEachTimeAndRests(t *testing.T) {
	const step = 1e-4
	for _, rows := range []int{rules.MinSide, 6, rules.MaxSide} {
		f := fallOf(rules.Size{Columns: 7, Rows: rows}, rules.Cell{})
		if half, _ := f.at(f.landing() / 2); math.Abs(half-0.75*f.height) > 1e-9 || f.height < float64(rows) {
			t.Errorf("from %v above %d rows, half the time leaves it at %v", f.height, rows, half)
		}
		var peaks [impacts + 1]float64
		for now, last := 0.0, f.height; now < f.rest(); now += step {
			height, hits := f.at(now)
			if height < 0 || math.Abs(height-last) > 0.02 {
				t.Fatalf("at %v it jumps from %v to %v", now, last, height)
			}
			peaks[hits], last = max(peaks[hits], height), height
		}
		for i := 1; i < impacts; i++ {
			if peaks[i] == 0 || peaks[i] > peaks[i-1]/2 {
				t.Errorf("its bounces reach %v", peaks)
			}
		}
		if height, hits := f.at(f.rest()); height != 0 || hits != impacts {
			t.Errorf("it rests at %v after %d impacts", height, hits)
		}
	}
}

func TestNothingOverlapsInAnyWindow(t *testing.T) {
	l := look.Default()
	l.Board.BlockSize = 400
	apart := func(a, b gfx.Rect) bool {
		return a.Right() <= b.X || b.Right() <= a.X || a.Bottom() <= b.Y || b.Bottom() <= a.Y
	}
	for shape := 0.3; shape < 6; shape *= 1.1 {
		screen := gfx.R(0, 0, max(look.WindowWidth, look.WindowHeight*shape), max(look.WindowHeight, look.WindowWidth/shape))
		for _, size := range []rules.Size{l.Board.Size(), {Columns: 4, Rows: 4}, {Columns: 20, Rows: 4}, {Columns: 4, Rows: 20}, {Columns: 20, Rows: 20}} {
			plan := layoutFor(screen, l, size)
			block := l.Board.Block(size, plan.room.W, plan.room.H)
			w, h := block*(float64(size.Columns)+2*(look.Frame+look.Feet)), block*(float64(size.Rows)+2*look.Frame+look.Slots+look.Feet)
			parts := []gfx.Rect{plan.bar, plan.cards[0], plan.cards[1], plan.piles[0], plan.piles[1], gfx.R(plan.room.Centre().X-w/2, plan.room.Bottom()-h, w, h)}
			for i, part := range parts {
				for _, other := range parts[:i] {
					if !apart(part, other) || part.Within(screen) != part {
						t.Fatalf("with %v in %v, %v meets %v or the edge", size, screen, part, other)
					}
				}
			}
		}
	}
}
