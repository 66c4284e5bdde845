// Package paint makes Connect 4's pictures from a look, pixel by pixel and at the size at which
// they are shown. Shapes are signed distances, negative inside, which give edges, bevels and
// shadows alike. It touches no GPU, so any goroutine may call it.
package paint

import (
	"image"
	"math"
	"runtime"
	"sync"

	"crawler/internal/client/gfx"
	"crawler/internal/tavern/connect4/look"
)

// Tint converts a look's colour.
func Tint(c look.Color) gfx.Color {
	return gfx.Hex(uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)).Fade(float64(c.A) / 255)
}

// raster asks for the colour at the middle of each pixel.
func raster(width, height int, at func(p gfx.Vec) gfx.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, max(1, width), max(1, height)))
	// One processor is left for the frames.
	painters := max(1, runtime.GOMAXPROCS(0)-1)
	var all sync.WaitGroup
	for first := range painters {
		all.Go(func() {
			for y := first; y < height; y += painters {
				for x := range width {
					c, pixel := at(gfx.V(float64(x)+0.5, float64(y)+0.5)), picture.Pix[picture.PixOffset(x, y):]
					pixel[0], pixel[1], pixel[2], pixel[3] = level(c.R, c.A), level(c.G, c.A), level(c.B, c.A), level(c.A, 1)
				}
			}
		})
	}
	all.Wait()
	return picture
}

func level(part, limit float32) uint8 {
	return uint8(clamp(float64(part), 0, float64(limit))*255 + 0.5)
}

// clamp is min and max without their care for NaN, which is slow.
func clamp(x, low, high float64) float64 {
	switch {
	case x < low:
		return low
	case x > high:
		return high
	}
	return x
}

func over(top, under gfx.Color) gfx.Color {
	k := 1 - top.A
	return gfx.Color{R: top.R + under.R*k, G: top.G + under.G*k, B: top.B + under.B*k, A: top.A + under.A*k}
}

// lit brightens a colour, or below 0 darkens it. Some white is added, so that even black has highlights.
func lit(c gfx.Color, amount float64) gfx.Color {
	if amount <= 0 {
		return c.Shade(max(0, 1+amount))
	}
	return c.Shade(1+amount*0.7).Mix(gfx.White.Fade(float64(c.A)), min(1, amount*0.3))
}

func unit(x float64) float64 { return clamp(x, 0, 1) }

// ease goes smoothly from 0 to 1 as x goes from one value to another.
func ease(from, to, x float64) float64 {
	t := unit((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

// cover returns how much of a pixel of some width lies inside a shape.
func cover(distance, pixel float64) float64 { return unit(0.5 - distance/pixel) }

// length is Vec.Len without its care for overflow, which costs several times as much.
func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func roundBox(p gfx.Vec, r gfx.Rect, radius float64) float64 {
	p = p.Sub(r.Centre())
	x, y := math.Abs(p.X)-r.W/2+radius, math.Abs(p.Y)-r.H/2+radius
	switch {
	case x > 0 && y > 0:
		return length(x, y) - radius
	case x > y:
		return x - radius
	}
	return y - radius
}

// lamp points to the light, which is at the top left as in all of the game's art.
var lamp = gfx.V(-0.5, -0.866)

// bevel lights the inner edge of a shape: up to 1 where it faces the lamp, and down to -1 where it faces away.
func bevel(shape func(gfx.Vec) float64, p gfx.Vec, distance, width float64) float64 {
	if distance < -width {
		return 0
	}
	step := width / 8
	return (shape(p.Add(lamp.Mul(step))) - distance) / step * ease(-width, -width/3, distance)
}

// shadow returns how dark it is at a distance, in blocks, outside what casts it. The long tail is what makes a bright one glow.
func shadow(distance float64) float64 {
	const reach = 0.9
	if distance >= reach {
		return 0
	}
	near, far := ease(0.2, -0.1, distance), 1-max(0, distance)/reach
	return 0.68*near + 0.32*far*far*far
}

// Hash returns a number from 0 to 1 that depends only on two others.
func Hash(a, b int) float64 {
	h := uint32(a)*0x8da6b343 ^ uint32(b)*0xd8163841 + 0x9e3779b9
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h^h>>16) / (1 << 32)
}

// noise wanders smoothly between -1 and 1.
func noise(x, y float64) float64 {
	left, top := math.Floor(x), math.Floor(y)
	row := func(j int) float64 {
		a := Hash(int(left), j)
		return a + (Hash(int(left)+1, j)-a)*ease(0, 1, x-left)
	}
	a := row(int(top))
	return 2*(a+(row(int(top)+1)-a)*ease(0, 1, y-top)) - 1
}

// grain is wood that runs along x.
func grain(x, y float64) float64 {
	return 0.6*noise(x*0.7, y*13+1.5*noise(x*0.5, y)) + 0.4*noise(x*2, y*37)
}
