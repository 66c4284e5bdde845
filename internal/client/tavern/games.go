package tavern

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
)

// Game is one of the tavern's games. Each is a file of this package, and an entry in games.
type Game struct {
	ID launch.Game
	// Title names the game's button and, when it is started alone, its window. Blurb is one short line about it.
	Title, Blurb string
	// Width and Height are the size of that window, or 0 for Crawler's.
	Width, Height int
	// Open returns the game's screen, which calls leave when the player is done. It must
	// manage with options that say nothing of this game, as they do from the title screen.
	Open func(s *shell.Shell, o *launch.Options, leave func()) shell.Screen
	// Exhibit returns what draws the game, each frame, as it stands on its table in the tavern:
	// with no background, on the lower edge of a rectangle of about 360×260.
	Exhibit func() func(s *shell.Shell, r gfx.Rect)
}

// games lists the games from left to right.
func games() []Game {
	return []Game{snakeGame(), connect4Game()}
}

// Find returns a tavern game, and reports whether there is one with that id.
func Find(id launch.Game) (Game, bool) {
	for _, game := range games() {
		if game.ID == id {
			return game, true
		}
	}
	return Game{}, false
}
