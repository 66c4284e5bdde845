package paint

import (
	"image"
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// In blocks: a piece's radius, and how far the board's picture reaches beyond the grid.
const (
	PieceRadius = 0.435
	holeRadius  = 0.41
	margin      = look.Frame + look.Feet + 0.03
)

// rack is the board's shape, in blocks from the top left of its grid.
type rack struct{ columns, rows float64 }

func rackOf(size connect4.Size) rack { return rack{float64(size.Columns), float64(size.Rows)} }

// face is the panel with the holes.
func (r rack) face(p gfx.Vec) float64 {
	panel := roundBox(p, gfx.R(0, 0, r.columns, r.rows).Inset(-look.Frame, -look.Frame*0.7), 0.1)
	x, y := clamp(math.Floor(p.X), 0, r.columns-1), clamp(math.Floor(p.Y), 0, r.rows-1)
	return max(panel, holeRadius-length(p.X-x-0.5, p.Y-y-0.5))
}

// stand is the post at each side, with its knob and foot.
func (r rack) stand(p gfx.Vec) float64 {
	const half = 0.105
	p.X = min(p.X, r.columns-p.X)
	floor := r.rows + look.Frame + look.Feet
	post := roundBox(p, gfx.R(-look.Frame-half, -look.Frame, 2*half, floor), 0.04)
	foot := roundBox(p, gfx.R(-look.Frame-look.Feet, floor-look.Feet, 0.85, look.Feet), 0.08)
	return min(post, foot, length(p.X+look.Frame, p.Y+look.Frame+0.08)-0.135)
}

// stud is the nail between each four holes.
func (r rack) stud(p gfx.Vec) float64 {
	return length(p.X-clamp(math.Round(p.X), 1, r.columns-1), p.Y-clamp(math.Round(p.Y), 1, r.rows-1)) - 0.05
}

// boardMargin returns the pixels that Board's picture has on each side of the grid.
func boardMargin(block int) int { return int(math.Ceil(margin * float64(block))) }

// Board paints the board, with blocks of so many pixels.
func Board(l *look.Look, size connect4.Size, block int) *image.RGBA {
	r, wood, pixel, edge := rackOf(size), Tint(l.Board.Color), 1/float64(block), boardMargin(block)
	outline := func(c gfx.Color, distance float64) gfx.Color {
		return c.Mix(c.Shade(0.35), ease(-0.022-pixel, -0.022+pixel, distance)*0.8).Fade(cover(distance, pixel))
	}
	return raster(size.Columns*block+2*edge, size.Rows*block+2*edge, func(p gfx.Vec) (c gfx.Color) {
		p = p.Sub(gfx.V(float64(edge), float64(edge))).Mul(pixel)
		daylight := 0.14 - 0.3*p.Y/r.rows - 0.08*p.X/r.columns
		if d := r.face(p); d < pixel {
			c = outline(lit(wood, daylight+0.09*grain(p.X, p.Y)+0.55*bevel(r.face, p, d, 0.075)), d)
			if d := r.stud(p); d < pixel {
				c = over(outline(lit(wood, 0.55+0.8*bevel(r.stud, p, d, 0.05)), d), c)
			}
		}
		if d := r.stand(p); d < pixel {
			c = over(outline(lit(wood, daylight-0.2+0.12*grain(p.Y, p.X)+0.6*bevel(r.stand, p, d, 0.1)), d), c)
		}
		return c
	})
}
