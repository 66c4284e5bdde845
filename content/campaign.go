package content

// Campaign is a series of maps on a map of the world.
type Campaign struct {
	Definition
}
