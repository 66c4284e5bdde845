package gfx

import (
	"errors"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
)

// Kit holds what drawing needs from frame to frame: fonts, pictures and baked shapes.
type Kit struct {
	fonts       fonts
	pictures    pictures
	corners     map[cornerKey]*ebiten.Image
	plain, glow *ebiten.Shader
	layer       layer
	vertices    []ebiten.Vertex
	indices     []uint16
}

// NewKit returns a kit that reads pictures through open.
func NewKit(open func(content.Ref) ([]byte, error)) (*Kit, error) {
	k := &Kit{corners: map[cornerKey]*ebiten.Image{}}
	k.pictures = pictures{open: open, sheets: map[content.Ref]*sheet{}}
	var plainErr, glowErr error
	k.plain, plainErr = ebiten.NewShader([]byte(plainShader))
	k.glow, glowErr = ebiten.NewShader([]byte(glowShader))
	return k, errors.Join(plainErr, glowErr, k.fonts.load())
}

// Panels and light cover most of the window. These shaders draw them without
// reading a texture, which is most of what a pixel costs when there is no GPU.
const (
	plainShader = `//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, color vec4) vec4 { return color }
`
	glowShader = `//kage:unit pixels
package main

func Fragment(_ vec4, _ vec2, color vec4, offset vec4) vec4 {
	fall := max(0, 1-dot(offset.xy, offset.xy))
	return color * fall * fall * fall
}
`
)

// bake makes a white square whose alpha is a function of x and y, each from -1 to 1.
func bake(side int, alpha func(x, y float64) float64) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	unit := func(i int) float64 { return (float64(i)+0.5)/float64(side)*2 - 1 }
	for y := range side {
		for x := range side {
			a := uint8(math.Round(255 * max(0, min(1, alpha(unit(x), unit(y))))))
			picture.SetRGBA(x, y, color.RGBA{a, a, a, a})
		}
	}
	return picture
}

// Canvas draws on an image in units of Scale pixels.
type Canvas struct {
	*Kit
	target *ebiten.Image
	Scale  float64
}

// Canvas returns a canvas over a whole image.
func (k *Kit) Canvas(target *ebiten.Image, scale float64) Canvas { return Canvas{k, target, scale} }

// Target returns the image, for what draws with shaders of its own.
func (c Canvas) Target() *ebiten.Image { return c.target }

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

// Image stretches an opaque image over a rectangle. At its own size it is copied pixel for pixel.
func (c Canvas) Image(picture *ebiten.Image, r Rect, tint Color) {
	to, from := r.pixels(c.Scale), picture.Bounds()
	op := ebiten.DrawImageOptions{ColorScale: scaleBy(tint), Blend: ebiten.BlendCopy}
	if off := to.Size().Sub(from.Size()); max(off.X, -off.X, off.Y, -off.Y) > 1 {
		op.Filter = ebiten.FilterLinear
		op.GeoM.Scale(float64(to.Dx())/float64(from.Dx()), float64(to.Dy())/float64(from.Dy()))
	}
	op.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	c.target.DrawImage(picture, &op)
}

// Glow draws a soft ellipse.
func (c Canvas) Glow(centre Vec, rx, ry float64, tint Color) {
	c.blur(centre, V(rx, ry), 0, tint, ebiten.BlendSourceOver)
}

// These name no file, but a picture that is drawn from a formula.
const (
	sparkRef  content.Ref = "spark"
	bubbleRef content.Ref = "bubble"

	sparkSide = 48
)

// formula returns the picture that a name stands for, or nil.
func formula(ref content.Ref) *image.RGBA {
	switch ref {
	case sparkRef:
		return bake(sparkSide, func(x, y float64) float64 { return 2.5 * (1 - math.Sqrt(math.Abs(x)) - math.Sqrt(math.Abs(y))) })
	case bubbleRef:
		return bake(128, func(x, y float64) float64 { return min((math.Hypot(x, y)-0.57)/0.33, (1-math.Hypot(x, y))/0.1) })
	}
	return nil
}

// Bubble draws a ring that is bright at its rim, and fades inward.
func (c Canvas) Bubble(centre Vec, radius float64, tint Color) {
	c.Picture(bubbleRef, Around(centre, 2.1*radius, 2.1*radius), tint)
}

// Spark draws a four-pointed star.
func (c Canvas) Spark(centre Vec, radius, angle float64, tint Color) {
	// It swells and fades, so it is made at a few sizes only.
	side, width := sparkSide, 2*radius*c.Scale
	for side > sparkSide/8 && float64(side/2) >= width {
		side /= 2
	}
	across := Polar(angle, width/float64(side))
	down := V(-across.Y, across.X)
	c.stamp(c.pictures.frame(sparkRef, Rest, side, color.RGBA{}), centre.Mul(c.Scale).Sub(across.Add(down).Mul(float64(side)/2)), across, down, tint)
}

// Streak draws a soft line that tapers to both ends.
func (c Canvas) Streak(from, to Vec, width float64, tint Color) {
	along := to.Sub(from)
	c.blur(from.Lerp(to, 0.5), V(along.Len()*0.75, width), along.Angle(), tint, ebiten.BlendSourceOver)
}

// Illuminate multiplies what is under a soft disc by one plus the light, as a lamp brightens a floor.
func (c Canvas) Illuminate(centre Vec, radius float64, light Color) {
	c.blur(centre, V(radius, radius), 0, light, ebiten.Blend{
		BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	})
}

// octagon covers all of a glow that can be seen, in two thirds of its square. Its points are the rows of a mesh.
var octagon = [...]Vec{{-0.38, -0.92}, {0.38, -0.92}, {-0.92, -0.38}, {0.92, -0.38}, {-0.92, 0.38}, {0.92, 0.38}, {-0.38, 0.92}, {0.38, 0.92}}

func (c Canvas) blur(centre, radius Vec, angle float64, tint Color, blend ebiten.Blend) {
	across := Polar(angle, 1)
	down := V(-across.Y, across.X)
	for _, p := range octagon {
		c.flat(centre.Add(across.Mul(p.X*radius.X)).Add(down.Mul(p.Y*radius.Y)), tint)
		corner := &c.vertices[len(c.vertices)-1]
		corner.Custom0, corner.Custom1 = float32(p.X), float32(p.Y)
	}
	c.shade(c.glow, 2, blend)
}
