package gfx

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"crawler/content"
)

// Width returns how wide a figure is at rest, as a share of its frame.
func (k *Kit) Width(ref content.Ref) float64 { return k.pictures.sheet(ref).width }

// Covers reports whether a sprite's drawing, and not just its frame, lies over a point.
func (k *Kit) Covers(s Sprite, p Vec) bool {
	p = p.Sub(s.At).Mul(1 / (s.Size * (1 + s.Grow)))
	if p.X*p.X+p.Y*p.Y > 2 {
		return false
	}
	if s.Mirror {
		p.X = -p.X
	}
	p = Polar(p.Angle()-s.Angle, p.Len()).Add(s.Anchor).Sub(Middle)
	sheet := k.pictures.sheet(s.Ref)
	r := sheet.bounds(sheet.shown(s.Frame))
	p = p.Mul(float64(max(r.Dx(), r.Dy()))).Add(V(float64(r.Dx()), float64(r.Dy())).Mul(0.5))
	at := r.Min.Add(image.Pt(int(math.Floor(p.X)), int(math.Floor(p.Y))))
	return at.In(r) && k.pictures.pixels(sheet).at(at.X, at.Y).A > solid
}

// rimmed returns a frame with a line of a colour round its drawing.
func rimmed(frame *image.RGBA, rim color.RGBA) *image.RGBA {
	mask := image.NewAlpha(frame.Rect)
	for i := range mask.Pix {
		// The steep ramp leaves out the shadow, and keeps the edge smooth.
		mask.Pix[i] = uint8(max(0, min(255, 3*(int(frame.Pix[4*i+3])-solid+39))))
	}
	const directions = 8
	out, paint, width := image.NewRGBA(frame.Rect), image.NewUniform(rim), max(1, float64(frame.Rect.Dx())/45)
	for i := range directions {
		step := Polar(2*math.Pi*float64(i)/directions, width)
		draw.DrawMask(out, out.Rect, paint, image.Point{}, mask, image.Pt(int(step.X*1.01), int(step.Y*1.01)), draw.Over)
	}
	draw.Draw(out, out.Rect, frame, image.Point{}, draw.Over)
	return out
}

// Figure stands a drawing at the foot of a rectangle, as large as fits without the margins of its frame.
func (c Canvas) Figure(ref content.Ref, r Rect, tint Color) {
	const maxZoom, shadow = 1.7, 0.08
	size := min(maxZoom*min(r.W, r.H), r.W/c.Width(ref), r.H/(c.Height(ref)+shadow))
	c.Sprite(Sprite{Ref: ref, At: V(r.Centre().X, r.Bottom()-shadow*size), Anchor: Feet, Size: size, Tint: tint})
}
