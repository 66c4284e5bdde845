package variant

import (
	"crawler/content"
	"crawler/ecs"
)

// Key returns a fingerprint of all that a game's rules can read. As with [Of], names, looks and sounds
// do not count, nor do definitions that the game cannot reach. The seed does not count either.
func Key(library *content.Library, setup ecs.Setup) string {
	return fingerprint(factsOf(library, setup), nil, []string{"loadout=" + setup.Loadout.Clone().String()})
}
