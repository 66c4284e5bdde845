// Package gfx draws: shapes, text and the packs' pictures, sharp at any scale.
// Everything is made at the size at which it is shown, and no shape uses
// Ebitengine's antialiased vector strokes, which are very slow without a GPU.
package gfx

import (
	"image"
	"math"

	"crawler/content"
)

// Vec is a point or an offset.
type Vec struct{ X, Y float64 }

// V is shorthand for a Vec.
func V(x, y float64) Vec { return Vec{x, y} }

// Polar returns the offset of a length at an angle.
func Polar(angle, length float64) Vec { return Vec{math.Cos(angle) * length, math.Sin(angle) * length} }

// Add returns v+u.
func (v Vec) Add(u Vec) Vec { return Vec{v.X + u.X, v.Y + u.Y} }

// Sub returns v-u.
func (v Vec) Sub(u Vec) Vec { return Vec{v.X - u.X, v.Y - u.Y} }

// Mul scales v.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Up returns the point that is higher on the screen by some distance.
func (v Vec) Up(distance float64) Vec { return Vec{v.X, v.Y - distance} }

// Lerp goes a share of the way to u.
func (v Vec) Lerp(u Vec, share float64) Vec { return v.Add(u.Sub(v).Mul(share)) }

// Len returns the length.
func (v Vec) Len() float64 { return math.Hypot(v.X, v.Y) }

// Angle returns the direction, clockwise from the right.
func (v Vec) Angle() float64 { return math.Atan2(v.Y, v.X) }

// Rect is a rectangle. Its Cut methods carve a layout out of it.
type Rect struct{ X, Y, W, H float64 }

// R is shorthand for a Rect.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the rectangle of a size with its centre at a point.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Has reports whether a point is inside.
func (r Rect) Has(p Vec) bool { return p.X >= r.X && p.Y >= r.Y && p.X < r.Right() && p.Y < r.Bottom() }

// Inset shrinks the rectangle on every side.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Move shifts the rectangle.
func (r Rect) Move(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Scale multiplies every coordinate.
func (r Rect) Scale(k float64) Rect { return Rect{r.X * k, r.Y * k, r.W * k, r.H * k} }

// Within moves the rectangle as little as it takes to lie inside another.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop takes a strip off the top, and a gap after it.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom takes a strip off the bottom, and a gap before it.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}

// CutLeft takes a strip off the left, and a gap after it.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight takes a strip off the right, and a gap before it.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}

// Column returns one of n equal columns with gaps between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Cell returns place i of a grid with so many columns and rows of a height, from the top left.
func (r Rect) Cell(i, columns int, height, gap float64) Rect {
	return Rect{r.X, r.Y + float64(i/columns)*(height+gap), r.W, height}.Column(i%columns, columns, gap)
}

// GridHeight is the room that so many of Cell's places take, with a gap after each row.
func GridHeight(count, columns int, height, gap float64) float64 {
	return float64((count+columns-1)/columns) * (height + gap)
}

func (r Rect) pixels(scale float64) image.Rectangle {
	pixel := func(v float64) int { return int(round(v * scale)) }
	return image.Rect(pixel(r.X), pixel(r.Y), pixel(r.Right()), pixel(r.Bottom()))
}

// round is one instruction, which math.Round is not.
func round(v float64) float64 { return math.Floor(v + 0.5) }

// Color is premultiplied by its alpha.
type Color struct{ R, G, B, A float32 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&255) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255, 1}
}

// FromPack converts a pack's colour, or returns the fallback if there is none.
func FromPack(c *content.Color, fallback Color) Color {
	if c == nil {
		return fallback
	}
	return Hex(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B))
}

// White leaves a picture as it is, and Black is for shadows.
var (
	White = Color{1, 1, 1, 1}
	Black = Color{0, 0, 0, 1}
)

// Fade makes the colour more transparent.
func (c Color) Fade(alpha float64) Color {
	k := float32(max(0, min(1, alpha)))
	return Color{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Shade makes the colour darker or brighter.
func (c Color) Shade(k float64) Color {
	return Color{c.R * float32(k), c.G * float32(k), c.B * float32(k), c.A}
}

// Light returns the colour as light, which adds to what is under it. It needs no change of blend mode, so it batches.
func (c Color) Light(strength float64) Color {
	c = c.Shade(max(0, strength))
	c.A = 0
	return c
}

// Mix goes a share of the way to another colour.
func (c Color) Mix(d Color, share float64) Color {
	k := float32(share)
	return Color{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}
