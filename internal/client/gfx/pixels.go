package gfx

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
)

// pixels is a decoded picture. One that came with a palette keeps it, and so takes a quarter of the room.
type pixels struct {
	size    image.Point
	data    []uint8
	stride  int
	palette *[256]color.RGBA
}

func decode(file []byte) (*pixels, error) {
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	if indexed, ok := decoded.(*image.Paletted); ok {
		p := &pixels{indexed.Rect.Size(), indexed.Pix, indexed.Stride, new([256]color.RGBA)}
		for i, entry := range indexed.Palette {
			p.palette[i], _ = color.RGBAModel.Convert(entry).(color.RGBA)
		}
		return p, nil
	}
	full := image.NewRGBA(decoded.Bounds())
	draw.Draw(full, full.Rect, decoded, full.Rect.Min, draw.Src)
	return pixelsOf(full), nil
}

func pixelsOf(full *image.RGBA) *pixels {
	return &pixels{size: full.Rect.Size(), data: full.Pix, stride: full.Stride}
}

func (p *pixels) at(x, y int) color.RGBA {
	if p.palette != nil {
		return p.palette[p.data[y*p.stride+x]]
	}
	c := p.data[y*p.stride+4*x:][:4]
	return color.RGBA{c[0], c[1], c[2], c[3]}
}

// span returns the columns, within a row of a rectangle, outside which no alpha is over a level. It is empty if none is.
func (p *pixels) span(r image.Rectangle, y int, level uint8) (left, right int) {
	left, right = r.Min.X, r.Max.X
	for left < right && p.at(left, y).A <= level {
		left++
	}
	for left < right && p.at(right-1, y).A <= level {
		right--
	}
	return left, right
}

// extent returns the least part of a rectangle outside which no alpha is over a level.
func (p *pixels) extent(r image.Rectangle, level uint8) (part image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		left, right := p.span(r, y, level)
		part = part.Union(image.Rect(left, y, right, y+1))
	}
	return part
}

// tap is the weights with which a run of pixels makes one.
type tap struct {
	first   int
	weights []float32
}

// taps returns the Catmull-Rom filter that turns so many pixels into so many.
func taps(from, to int) []tap {
	step := float64(from) / float64(to)
	widening := max(1, step)
	all, weights := make([]tap, to), make([]float32, 0, to*int(4*widening+2))
	for i := range all {
		centre, start, total := (float64(i)+0.5)*step-0.5, len(weights), float32(0)
		first := max(0, int(math.Ceil(centre-2*widening)))
		for j := first; j < from && float64(j) < centre+2*widening; j++ {
			t := float32(math.Abs(centre-float64(j)) / widening)
			weight := (1.5*t-2.5)*t*t + 1
			if t >= 1 {
				weight = ((-0.5*t+2.5)*t-4)*t + 2
			}
			weights, total = append(weights, weight), total+weight
		}
		all[i] = tap{first, weights[start:]}
		for j := range all[i].weights {
			all[i].weights[j] /= total
		}
	}
	return all
}

func (t tap) apply(line []Color, stride int) (sum Color) {
	for i, weight := range t.weights {
		c := &line[(t.first+i)*stride]
		sum = Color{sum.R + weight*c.R, sum.G + weight*c.G, sum.B + weight*c.B, sum.A + weight*c.A}
	}
	return sum
}

// resample scales a part of the picture onto a clear part of another. It gives what x/image's CatmullRom
// does in a fraction of the time, since it reads a palette directly and passes over a frame's clear margins.
func (p *pixels) resample(into *image.RGBA, to, from image.Rectangle) {
	if to.Empty() || from.Empty() {
		return
	}
	across, width := taps(from.Dx(), to.Dx()), to.Dx()
	line, narrowed, drawn := make([]Color, from.Dx()), make([]Color, width*from.Dy()), image.Rectangle{}
	for y := range from.Dy() {
		left, right := p.span(from, from.Min.Y+y, 0)
		if left == right {
			continue
		}
		clear(line)
		for x := left; x < right; x++ {
			c := p.at(x, from.Min.Y+y)
			line[x-from.Min.X] = Color{float32(c.R), float32(c.G), float32(c.B), float32(c.A)}
		}
		first, last := width, 0
		for x, t := range across {
			if start := from.Min.X + t.first; start < right && start+len(t.weights) > left {
				narrowed[y*width+x], first, last = t.apply(line, 1), min(first, x), x+1
			}
		}
		drawn = drawn.Union(image.Rect(first, y, last, y+1))
	}
	for y, t := range taps(from.Dy(), to.Dy()) {
		if t.first >= drawn.Max.Y || t.first+len(t.weights) <= drawn.Min.Y {
			continue
		}
		for x := drawn.Min.X; x < drawn.Max.X; x++ {
			c := t.apply(narrowed[x:], width)
			alpha := max(0, min(255, int(c.A+0.5)))
			level := func(v float32) uint8 { return uint8(max(0, min(alpha, int(v+0.5)))) }
			into.SetRGBA(to.Min.X+x, to.Min.Y+y, color.RGBA{level(c.R), level(c.G), level(c.B), uint8(alpha)})
		}
	}
}
