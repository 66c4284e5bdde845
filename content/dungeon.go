package content

// Dungeon says how to generate a map and its waves.
type Dungeon struct {
	Definition
}
