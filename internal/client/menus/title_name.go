package menus

import (
	"cmp"
	"strings"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

// drawName writes the game's name and motto on the title screen. A game of its own has its own name there.
func drawName(s *shell.Shell, room *gfx.Rect) {
	name, motto := "Crawler", "Keep the torches burning"
	if game := s.Library.Game(); game != nil {
		if name, motto = cmp.Or(strings.TrimSpace(game.Name), game.ID), "Made with Crawler"; game.Author != "" {
			motto = "By " + game.Author
		}
	}
	const largest, smallest = 58, 24
	name = strings.ToUpper(name)
	r, style := room.CutTop(64, 0).Inset(-30, 0), ui.Title.Sized(largest)
	s.Text(name, r, style.Sized(max(smallest, min(largest, float64(int(largest*r.W/s.TextWidth(name, style)))))))
	s.Rule(room.CutTop(8, 2))
	s.Text(motto, room.CutTop(24, 22), ui.Body.Sized(16).In(ui.Muted).Aligned(gfx.Centre))
}
