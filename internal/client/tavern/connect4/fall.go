package connect4

import (
	"math"

	rules "crawler/internal/tavern/connect4"
)

// A piece keeps this share of its speed at each bounce, and lies still at the last impact.
const (
	bounciness = 0.33
	impacts    = 4
)

// fall is a piece's way from its slot to its cell, in blocks and seconds. Like all
// motion here it is a function of time, and so is the same at any frame rate.
type fall struct{ height, gravity float64 }

// gravityOn is greater on a tall board, whose blocks are small, so that a piece crosses the window at one pace.
func gravityOn(size rules.Size) float64 { return 9 * float64(size.Rows+1) }

func fallOf(size rules.Size, to rules.Cell) fall {
	return fall{slotRow(size) - float64(to.Row), gravityOn(size)}
}

// landing returns the time of the first impact.
func (f fall) landing() float64 { return math.Sqrt(2 * f.height / f.gravity) }

// at returns how high above its cell the piece is, and how many impacts it has had.
func (f fall) at(t float64) (height float64, hits int) {
	if t < f.landing() {
		t = max(0, t)
		return f.height - f.gravity*t*t/2, 0
	}
	speed := f.gravity * f.landing()
	t -= f.landing()
	for hits = 1; hits < impacts; hits++ {
		speed *= bounciness
		flight := 2 * speed / f.gravity
		if t < flight {
			return speed*t - f.gravity*t*t/2, hits
		}
		t -= flight
	}
	return 0, impacts
}

// rest returns a time by which the piece lies still.
func (f fall) rest() float64 { return f.landing() * (1 + 2*bounciness/(1-bounciness)) }
