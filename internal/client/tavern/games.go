package tavern

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/client/tavern/connect4"
	"crawler/internal/client/tavern/snake"
	"crawler/internal/tavern/connect4/look"
)

// Game is one of the tavern's games.
type Game struct {
	ID launch.Game
	// Title names the game's button and, when it is started alone, its window. Blurb is one short line about it.
	Title, Blurb string
	// Width and Height are the size of that window, or 0 for Crawler's.
	Width, Height int
	// Open returns the game's screen, which calls leave when the player is done. It must
	// manage with options that say nothing of this game, as they do from the title screen.
	Open func(s *shell.Shell, o *launch.Options, leave func()) shell.Screen
	// Preview returns what draws the game, each frame, as it stands on its table in the tavern:
	// with no background, on the lower edge of a rectangle of about 360×260.
	Preview func() func(s *shell.Shell, r gfx.Rect)
}

// games lists the games from left to right.
func games() []Game {
	return []Game{{
		ID: launch.Snake, Title: "Snake", Blurb: "Eat, grow, and mind your tail.", Preview: snake.Preview,
		Open: func(s *shell.Shell, o *launch.Options, leave func()) shell.Screen {
			return snake.New(s, o.Foods, leave)
		},
	}, {
		ID: launch.Connect4, Title: "Connect 4", Blurb: "Beat a friend, or the house.", Preview: connect4.Preview,
		Width: look.WindowWidth, Height: look.WindowHeight,
		Open: func(s *shell.Shell, o *launch.Options, leave func()) shell.Screen {
			return connect4.New(s, o.Connect4, o.Connect4Look, leave)
		},
	}}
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
