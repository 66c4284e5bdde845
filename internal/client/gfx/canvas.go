package gfx

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
)

// Kit holds what drawing needs from frame to frame: fonts, pictures and baked shapes.
type Kit struct {
	fonts    fonts
	pictures pictures
	corners  map[cornerKey]*ebiten.Image
	white    *ebiten.Image
	glow     *ebiten.Image
	spark    *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint16
}

// NewKit returns a kit that reads pictures through open.
func NewKit(open func(content.Ref) ([]byte, error)) (*Kit, error) {
	k := &Kit{pictures: pictures{open: open, sheets: map[content.Ref]*sheet{}}, corners: map[cornerKey]*ebiten.Image{}}
	k.white = bake(4, func(_, _ float64) float64 { return 1 })
	k.glow = bake(192, func(x, y float64) float64 { return math.Pow(max(0, 1-x*x-y*y), 3) })
	k.spark = bake(48, func(x, y float64) float64 { return 2.5 * (1 - math.Sqrt(math.Abs(x)) - math.Sqrt(math.Abs(y))) })
	return k, k.fonts.load()
}

// bake makes a white square whose alpha is a function of x and y, each from -1 to 1.
func bake(side int, alpha func(x, y float64) float64) *ebiten.Image {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	unit := func(i int) float64 { return (float64(i)+0.5)/float64(side)*2 - 1 }
	for y := range side {
		for x := range side {
			a := uint8(math.Round(255 * max(0, min(1, alpha(unit(x), unit(y))))))
			picture.SetRGBA(x, y, color.RGBA{a, a, a, a})
		}
	}
	return ebiten.NewImageFromImage(picture)
}

// Canvas draws on an image in units of Scale pixels.
type Canvas struct {
	*Kit
	target *ebiten.Image
	Scale  float64
}

// Canvas returns a canvas over a whole image.
func (k *Kit) Canvas(target *ebiten.Image, scale float64) Canvas { return Canvas{k, target, scale} }

// Bounds returns the part that can be drawn on, in the canvas's units.
func (c Canvas) Bounds() Rect {
	b := c.target.Bounds()
	return R(float64(b.Min.X), float64(b.Min.Y), float64(b.Dx()), float64(b.Dy())).Scale(1 / c.Scale)
}

// Clip returns a canvas that draws only inside a rectangle.
func (c Canvas) Clip(r Rect) Canvas {
	if sub, ok := c.target.SubImage(r.pixels(c.Scale).Intersect(c.target.Bounds())).(*ebiten.Image); ok {
		c.target = sub
	}
	return c
}

// Rescaled returns the same surface with other units.
func (c Canvas) Rescaled(scale float64) Canvas { return Canvas{c.Kit, c.target, scale} }

func scaleBy(tint Color) (scale ebiten.ColorScale) {
	scale.Scale(tint.R, tint.G, tint.B, tint.A)
	return scale
}

// Image stretches an image over a rectangle. At its own size it is copied pixel for pixel.
func (c Canvas) Image(picture *ebiten.Image, r Rect, tint Color) {
	to, from := r.pixels(c.Scale), picture.Bounds()
	op := ebiten.DrawImageOptions{ColorScale: scaleBy(tint)}
	if off := to.Size().Sub(from.Size()); max(off.X, -off.X, off.Y, -off.Y) > 1 {
		op.Filter = ebiten.FilterLinear
		op.GeoM.Scale(float64(to.Dx())/float64(from.Dx()), float64(to.Dy())/float64(from.Dy()))
	}
	op.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	c.target.DrawImage(picture, &op)
}

// Glow draws a soft ellipse.
func (c Canvas) Glow(centre Vec, rx, ry float64, tint Color) {
	c.stamp(c.glow, centre, V(rx, ry), 0, tint, ebiten.BlendSourceOver)
}

// Spark draws a four-pointed star.
func (c Canvas) Spark(centre Vec, radius, angle float64, tint Color) {
	c.stamp(c.spark, centre, V(radius, radius), angle, tint, ebiten.BlendSourceOver)
}

// Streak draws a soft line that tapers to both ends.
func (c Canvas) Streak(from, to Vec, width float64, tint Color) {
	along := to.Sub(from)
	c.stamp(c.glow, from.Lerp(to, 0.5), V(along.Len()*0.75, width), along.Angle(), tint, ebiten.BlendSourceOver)
}

// Illuminate multiplies what is under a soft disc by one plus the light, as a lamp brightens a floor.
func (c Canvas) Illuminate(centre Vec, radius float64, light Color) {
	c.stamp(c.glow, centre, V(radius, radius), 0, light, ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	})
}

func (c Canvas) stamp(picture *ebiten.Image, centre, radius Vec, angle float64, tint Color, blend ebiten.Blend) {
	half := float64(picture.Bounds().Dx()) / 2
	op := ebiten.DrawImageOptions{ColorScale: scaleBy(tint), Blend: blend}
	op.GeoM.Translate(-half, -half)
	op.GeoM.Scale(radius.X/half, radius.Y/half)
	op.GeoM.Rotate(angle)
	op.GeoM.Translate(centre.X, centre.Y)
	op.GeoM.Scale(c.Scale, c.Scale)
	c.target.DrawImage(picture, &op)
}
