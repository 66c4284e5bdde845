package connect4

import (
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	rules "crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// miniature is a small board on which a game plays itself, over and over.
type miniature struct{ table table }

// demonstration is that game's moves, as columns to the right of the middle.
var demonstration = [...]int{0, 0, -1, 1, 1, -1, 0, -2, -1, 1, -2, 0, 1, -2, -2, -1}

func (m *miniature) draw(s *shell.Shell, l *look.Look, wall, room gfx.Rect) {
	const pace, headStart = 0.7, 9
	t, board := &m.table, rules.NewBoard(l.Board.Size(), rules.One)
	t.stand(s.Canvas, l, board.Size(), wall, room, room.H/look.RoomHeight)
	if wall.W > 0 {
		t.drawWall(s.Canvas)
	} else {
		s.Glow(gfx.V(room.Centre().X, room.Bottom()), t.grid.W*0.8, t.block*0.9, gfx.Black.Fade(0.6))
		s.Fill(t.grid, ui.Night.Fade(0.72))
	}
	for _, column := range demonstration {
		_ = board.Drop(board.Size().Columns/2 + column) // A small board leaves some out.
	}
	full := pace * float64(len(board.Pieces())+2)
	now := math.Mod(s.Time+headStart*pace, full+1)
	if now > full {
		t.drawEmptying(s.Canvas, piecePicture, board.Pieces(), now-full)
	} else {
		for i, piece := range board.Pieces() {
			t.drawDropped(s.Canvas, piece, now-pace*float64(i))
		}
	}
	t.drawBoard(s.Canvas)
}

// Preview returns what draws the game as it stands in the tavern, on the lower edge of a rectangle.
func Preview() func(*shell.Shell, gfx.Rect) {
	m, l := new(miniature), look.Default()
	l.Board.BlockSize = math.Inf(1)
	return func(s *shell.Shell, r gfx.Rect) { m.draw(s, l, gfx.Rect{}, r) }
}
