package snake

import (
	"math"
	"slices"

	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	rules "crawler/internal/tavern/snake"
)

// shape is a fruit's form. It goes with the colour, so that colour is not the only sign of a streak.
type shape uint8

const (
	apple shape = iota
	berries
	pear
	shapes
)

// fruit is how a food looks.
type fruit struct {
	shape shape
	tint  gfx.Color
}

// fruits gives the colours their shapes in turn.
func fruits(foods []rules.Food) map[rules.Color]fruit {
	all := map[rules.Color]fruit{}
	for _, food := range foods {
		if _, known := all[food.Color]; !known {
			all[food.Color] = fruit{shape(len(all) % int(shapes)), tintOf(food)}
		}
	}
	return all
}

// The profiles, as radius and height.
var (
	appleProfile = rounded([][2]float64{{0, 0.02}, {0.15, 0}, {0.27, 0.07}, {0.37, 0.22}, {0.42, 0.4}, {0.41, 0.54}, {0.35, 0.66}, {0.25, 0.73}, {0.13, 0.73}, {0, 0.66}})
	pearProfile  = rounded([][2]float64{{0, 0}, {0.18, 0.02}, {0.32, 0.11}, {0.39, 0.28}, {0.36, 0.44}, {0.26, 0.6}, {0.2, 0.76}, {0.15, 0.88}, {0.08, 0.94}, {0, 0.95}})
)

// rounded cuts every corner of a profile.
func rounded(profile [][2]float64) []gfx.Vec {
	point := func(i int) gfx.Vec { return gfx.V(profile[i][0], profile[i][1]) }
	cut := []gfx.Vec{point(0)}
	for i := range len(profile) - 1 {
		cut = append(cut, point(i).Lerp(point(i+1), 0.25), point(i).Lerp(point(i+1), 0.75))
	}
	return append(cut, point(len(profile)-1))
}

// queue casts the fruit's shadow, and queues it. At a size of 1 it fills a cell.
func (f fruit) queue(p *render3d.Painter, at render3d.Vec, size, spin float64) {
	if size > 0.05 {
		p.Shadow(at.Up(0.25*size), 0.38*size)
		p.Queue(at.Up(0.4*size), func() { f.draw(p, at, size, spin) })
	}
}

func (f fruit) draw(p *render3d.Painter, at render3d.Vec, size, spin float64) {
	top := 0.7
	switch f.shape {
	case berries:
		var bunch []render3d.Vec
		for i := range 3 {
			bunch = append(bunch, at.Add(render3d.Level(spin+2*math.Pi*float64(i)/3).Mul(0.23).Up(0.22).Mul(size)))
		}
		slices.SortFunc(bunch, func(a, b render3d.Vec) int { return int(math.Copysign(1, b.Sub(p.Eye()).Len()-a.Sub(p.Eye()).Len())) })
		for _, berry := range append(bunch, at.Up(0.54*size)) {
			p.Ball(berry, 0.22*size, f.tint, glossy)
		}
	case pear:
		top = 0.92
		f.turn(p, at, size, pearProfile)
	default:
		f.turn(p, at, size, appleProfile)
	}
	foot, out := at.Up(top*size), render3d.Level(spin)
	stalk := render3d.Facing(foot.Up(0.09*size), out.Mul(-0.3).Up(1))
	p.Egg(stalk.Scaled(0.035*size, 0.035*size, 0.14*size), -0.4, gfx.Hex(0x7a4a24), render3d.Finish{})
	leaf := render3d.Facing(foot.Add(out.Mul(0.18).Up(0.17).Mul(size)), out.Up(0.4))
	p.Egg(leaf.Scaled(0.1*size, 0.035*size, 0.19*size), 0.3, gfx.Hex(0x7fd64a), render3d.Finish{Gloss: 0.4})
}

func (f fruit) turn(p *render3d.Painter, at render3d.Vec, size float64, profile []gfx.Vec) {
	rings := make([]render3d.Ring, len(profile))
	for i, point := range profile {
		rings[i] = render3d.Ring{Radius: point.X, Height: point.Y, Tint: f.tint}
	}
	p.Lathe(render3d.Upright(at).Scaled(size, size, size), glossy, rings...)
}

// drawIcon draws the fruit alone in a rectangle.
func (f fruit) drawIcon(p *render3d.Painter, canvas gfx.Canvas, r gfx.Rect) {
	p.Begin(canvas, render3d.Camera{Eye: render3d.V(0, 3, 6), Target: render3d.V(0, 0.45, 0), Focal: 6.3 * r.H, Centre: r.Centre()})
	f.draw(p, render3d.Vec{}, 1, 0.4)
	p.End()
}
