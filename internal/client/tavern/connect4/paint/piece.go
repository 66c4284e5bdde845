package paint

import (
	"image"
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// Piece is how one player's pieces look.
type Piece struct {
	body, icon, border gfx.Color
	emblem             func(gfx.Vec) float64
}

// PieceOf returns a player's piece, or one of a winning line. Each player has an emblem, so that colour is never the only sign.
func PieceOf(l *look.Look, p connect4.Player, winning bool) Piece {
	u, emblem := &l.User, [...]func(gfx.Vec) float64{star, moon}[p]
	if winning {
		return Piece{Tint(u.WinningColor), Tint(u.WinningIconColor), Tint(u.WinningBorderColor), emblem}
	}
	return Piece{Tint(u.Colors[p]), Tint(u.IconColors[p]), Tint(u.BorderColors[p]), emblem}
}

// star folds the plane into half of one point, where the outline is a single edge.
func star(p gfx.Vec) float64 {
	const wedge, rounding = 2 * math.Pi / 5, 0.04
	p = gfx.Polar(math.Abs(math.Remainder(p.Angle()+math.Pi/2, wedge)), p.Len())
	tip := gfx.V(0.5, 0)
	edge, from := gfx.Polar(wedge/2, 0.215).Sub(tip), p.Sub(tip)
	along := unit((from.X*edge.X + from.Y*edge.Y) / (edge.X*edge.X + edge.Y*edge.Y))
	return math.Copysign(from.Sub(edge.Mul(along)).Len(), from.X*edge.Y-from.Y*edge.X) - rounding
}

func moon(p gfx.Vec) float64 { return max(length(p.X, p.Y)-0.48, 0.39-length(p.X-0.22, p.Y+0.15)) }

func disc(p gfx.Vec) float64 { return length(p.X, p.Y) - 1 }

func rim(p gfx.Vec) float64 { return math.Abs(length(p.X, p.Y)-0.87) - 0.13 }

// at returns the colour of a piece of radius 1.
func (k Piece) at(p gfx.Vec, pixel float64) gfx.Color {
	daylight := 0.16 * (p.X*lamp.X + p.Y*lamp.Y)
	// The raised rim and emblem shade the face beside them.
	behind := p.Add(lamp.Mul(0.07))
	c := lit(k.body, daylight-0.3*ease(0.07, -0.05, min(rim(behind), k.emblem(behind))))
	if d := k.emblem(p); d < pixel {
		c = over(lit(k.icon, 0.22*bevel(k.emblem, p, d, 0.08)).Fade(cover(d, pixel)), c)
	}
	if d := rim(p); d < pixel {
		c = over(lit(k.border, daylight+0.42*bevel(rim, p, d, 0.12)).Fade(cover(d, pixel)), c)
	}
	return lit(c, -0.55*ease(-0.05-pixel, -0.03+pixel, disc(p))).Fade(cover(disc(p), pixel))
}

// square paints a picture that reaches from -reach to reach both ways, less a pixel at each edge.
func square(side int, reach float64, at func(p gfx.Vec, pixel float64) gfx.Color) *image.RGBA {
	half := float64(side) / 2
	pixel := reach / max(1, half-1)
	return raster(side, side, func(p gfx.Vec) gfx.Color { return at(p.Sub(gfx.V(half, half)).Mul(pixel), pixel) })
}

// Standing paints the piece from the front.
func (k Piece) Standing(side int) *image.RGBA { return square(side, 1, k.at) }

// Thickness is a piece's, as a share of its radius.
const Thickness = 0.3

// Lying paints the piece flat on a table, with its face in the middle of the picture.
func (k Piece) Lying(side int) *image.RGBA {
	const squash = 0.42
	return square(side, 1, func(p gfx.Vec, pixel float64) gfx.Color {
		down := p.Y - squash*math.Sqrt(max(0, 1-p.X*p.X))
		inside := cover(max(math.Abs(p.X)-1, down-Thickness, -p.Y), pixel)
		milling := 0.07 * math.Sin(22*math.Asin(max(-1, min(1, p.X))))
		edge := lit(k.border.Mix(k.body, 0.35), milling-0.08-0.3*p.X-0.6*ease(Thickness-0.1, Thickness, down))
		return over(k.at(gfx.V(p.X, p.Y/squash), pixel*1.6), edge.Fade(inside))
	})
}

// HaloReach is how many times wider Halo's picture is than the piece that casts it.
const HaloReach = 3

// Halo paints a piece's shadow in white, to be tinted.
func Halo() *image.RGBA {
	return square(96, HaloReach, func(p gfx.Vec, _ float64) gfx.Color { return gfx.White.Fade(shadow(disc(p) * PieceRadius)) })
}
