package connect4

import (
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/tavern/connect4/paint"
	rules "crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// table draws a board and pieces in a look. The game has one, and so does each miniature.
type table struct {
	art
	look *look.Look
	size rules.Size
	// wall is the background's place, grid the cells', and block the side of one, all in the canvas's units.
	wall, grid gfx.Rect
	block      float64
	// lengths is the units to one of the look's lengths.
	lengths float64
	sharp   bool
}

// stand puts the board on the floor of its room, on whole pixels, before a wall that may be empty and may have signs on it.
func (t *table) stand(c gfx.Canvas, l *look.Look, size rules.Size, wall, room gfx.Rect, lengths float64, signs ...gfx.Rect) {
	pixels := func(v float64) float64 { return math.Round(v * c.Scale) }
	block := max(2, math.Floor(l.Board.Block(size, room.W, room.H)*c.Scale+0.01))
	t.look, t.size, t.wall, t.block, t.lengths = l, size, wall, block/c.Scale, lengths
	w, h := t.block*float64(size.Columns), t.block*float64(size.Rows)
	corner := gfx.V(pixels(room.Centre().X-w/2), pixels(room.Bottom()-(look.Frame+look.Feet)*t.block-h))
	t.grid = gfx.R(corner.X/c.Scale, corner.Y/c.Scale, w, h)
	scene := paint.Scene{
		Look: l, Size: size, Scale: c.Scale * lengths, Width: int(pixels(wall.W)), Height: int(pixels(wall.H)),
		Grid: corner.Sub(gfx.V(pixels(wall.X), pixels(wall.Y))), Block: block,
	}
	for i, sign := range signs {
		scene.Signs[i] = sign.Scale(c.Scale)
	}
	t.follow(scene)
	t.sharp = t.scene == scene
}

// at returns the middle of a place on the grid. Rows count up from 0, and go on above the board.
func (t *table) at(column, row float64) gfx.Vec {
	return gfx.V(t.grid.X+(column+0.5)*t.block, t.grid.Bottom()-(row+0.5)*t.block)
}

func (t *table) centre(c rules.Cell) gfx.Vec { return t.at(float64(c.Column), float64(c.Row)) }

// slotRow is the height at which a piece waits to drop.
func slotRow(size rules.Size) float64 { return float64(size.Rows) - 0.5 + look.Frame + look.Slots/2 }

// lane returns a column with its slot.
func (t *table) lane(column int) gfx.Rect {
	top := t.grid.Y - (look.Frame+look.Slots)*t.block
	return gfx.R(t.grid.X+float64(column)*t.block, top, t.block, t.grid.Bottom()-top)
}

// columnAt returns the column under a point, or -1. Just above the slots counts too.
func (t *table) columnAt(p gfx.Vec) int {
	for column := range t.size.Columns {
		if t.lane(column).Inset(0, -t.block/4).Has(p) {
			return column
		}
	}
	return -1
}

func (t *table) drawWall(c gfx.Canvas) { c.Image(t.pictures[wallPicture], t.wall, gfx.White) }

func (t *table) drawBoard(c gfx.Canvas) {
	own, painted := t.pictures[boardPicture].Bounds(), max(2, math.Round(t.scene.Block))
	size := gfx.V(float64(own.Dx()), float64(own.Dy())).Mul(math.Round(t.block*c.Scale) / painted)
	t.stamp(c, boardPicture, t.grid.Centre(), size, 0, gfx.White)
}

// pose is where a piece is, and how it is turned.
type pose struct {
	at gfx.Vec
	// grow scales it by one plus this, and fade makes it clear.
	grow, angle, fade float64
}

func (t *table) radius(which picture) float64 {
	if which >= tokenPicture {
		return tokenRadius * t.lengths
	}
	return t.block * paint.PieceRadius
}

func (t *table) drawPiece(c gfx.Canvas, which picture, p pose) {
	side := float64(pieceSide(t.radius(which)*c.Scale)) * (1 + p.grow)
	t.stamp(c, which, p.at, gfx.V(side, side), p.angle, gfx.White.Fade(1-p.fade))
}

// drawLoose draws a piece that is out in the open, and so casts a shadow.
func (t *table) drawLoose(c gfx.Canvas, which picture, p pose) {
	radius := t.radius(which) * (1 + p.grow)
	t.drawShadow(c, p.at, gfx.V(radius, radius), 1-p.fade)
	t.drawPiece(c, which, p)
}

func (t *table) drawShadow(c gfx.Canvas, at, radius gfx.Vec, strength float64) {
	if b := &t.look.Board; !b.DisableShadows {
		at = at.Add(paint.ShadowOffset(t.look).Mul(t.lengths))
		t.stamp(c, haloPicture, at, radius.Mul(2*paint.HaloReach*c.Scale), 0, paint.Tint(b.ShadowColor).Fade(strength))
	}
}

// drawDropped draws a piece so long after it left its slot.
func (t *table) drawDropped(c gfx.Canvas, piece rules.Piece, since float64) {
	if since < 0 {
		return
	}
	f := fallOf(t.size, piece.Cell)
	height, _ := f.at(since)
	// It rolls upright as it falls.
	p := pose{at: t.centre(piece.Cell).Up(height * t.block), angle: (paint.Hash(piece.Column, piece.Row) - 0.5) * min(height, f.height-height)}
	if p.at.Y < t.grid.Y {
		t.drawLoose(c, piecePicture.of(piece.Owner), p)
	} else {
		t.drawPiece(c, piecePicture.of(piece.Owner), p)
	}
}

// drawEmptying draws pieces that fall out of the bottom, so long after it opened.
func (t *table) drawEmptying(c gfx.Canvas, first picture, pieces []rules.Piece, since float64) {
	for _, piece := range pieces {
		late := max(0, since-0.12*float64(piece.Column)/float64(t.size.Columns))
		row := float64(piece.Row) - gravityOn(t.size)*late*late/2
		if row > -1.2 {
			t.drawPiece(c, first.of(piece.Owner), pose{at: t.at(float64(piece.Column), row), fade: -row - 0.2})
		}
	}
}
