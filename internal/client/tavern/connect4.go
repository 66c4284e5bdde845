package tavern

import (
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/client/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

func connect4Game() Game {
	return Game{
		ID: launch.Connect4, Title: "Connect 4", Blurb: "Beat a friend, or the house.",
		Width: look.WindowWidth, Height: look.WindowHeight,
		Open: func(s *shell.Shell, o *launch.Options, leave func()) shell.Screen {
			return connect4.New(s, o.Connect4, o.Connect4Look, leave)
		},
		Exhibit: connect4.Exhibit,
	}
}
