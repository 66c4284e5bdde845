package launch

import (
	"time"

	"crawler/internal/lab/horde"
)

// Bench is a horde to show for some ticks. The window fills in the rest.
type Bench struct {
	Horde *horde.Horde
	Ticks int

	Frames []Frame
	// Width and Height are the picture's, in pixels.
	Width, Height int
}

// Frame is what one frame took.
type Frame struct {
	Ticks int
	// Whole runs from its start to the next one's. Rules is the part spent on the ticks
	// and their events, and Drawing that spent on telling the GPU what to draw.
	Whole, Rules, Drawing time.Duration
}
