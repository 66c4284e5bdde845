package tavern

import (
	"crawler/internal/client/launch"
	"crawler/internal/client/shell"
	"crawler/internal/client/tavern/snake"
)

func snakeGame() Game {
	return Game{
		ID: launch.Snake, Title: "Snake", Blurb: "Eat, grow, and mind your tail.",
		Open: func(s *shell.Shell, o *launch.Options, leave func()) shell.Screen {
			return snake.New(s, o.Foods, leave)
		},
		Exhibit: snake.Exhibit,
	}
}
