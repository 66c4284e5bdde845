package sound

// The effects of Connect 4: a piece lands and bounces, a line is won or lost, the rest burst, and the board empties.
const (
	Clack    = "clack"
	Tap      = "tap"
	FourUp   = "four_up"
	FourDown = "four_down"
	Scatter  = "scatter"
	Spill    = "spill"
)
