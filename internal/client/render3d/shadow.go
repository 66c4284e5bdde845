package render3d

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
)

var gloom = gfx.Hex(0x1a0a18)

// A shadow is full within umbra of its radius, and gone at penumbra.
const umbra, penumbra = 0.65, 1.4

// cast returns where a point's shadow falls, and its colour, which pales with the distance.
func (p *Painter) cast(at Vec) (Vec, gfx.Color) {
	height := at.Y - p.Ground
	return at.Sub(shadowSun.Mul(height / shadowSun.Y)), gloom.Fade(0.62 / (1 + 1.4*height*max(0, height-0.35)))
}

func (p *Painter) spot(at Vec, tint gfx.Color) ebiten.Vertex {
	on, _ := p.Project(at)
	return p.flat(on, tint)
}

// Shadow draws the soft shadow of a ball.
func (p *Painter) Shadow(at Vec, radius float64) {
	centre, tint := p.cast(at)
	p.Pool(centre, radius, tint)
}

// Pool draws a level disc of shadow or of light, with a soft edge.
func (p *Painter) Pool(centre Vec, radius float64, tint gfx.Color) {
	const sides = 20
	middle := p.spot(centre, tint)
	rim := func(i int, reach float64, tint gfx.Color) ebiten.Vertex {
		return p.spot(centre.Add(Level(2*math.Pi*float64(i)/sides).Mul(radius*reach)), tint)
	}
	for i := range sides {
		a, b := rim(i, umbra, tint), rim(i+1, umbra, tint)
		p.quad(middle, middle, a, b)
		p.quad(a, b, rim(i, penumbra, gfx.Color{}), rim(i+1, penumbra, gfx.Color{}))
	}
}

// LongShadow draws the soft shadow of a long solid.
func (p *Painter) LongShadow(hoops []Hoop) {
	var before [4]ebiten.Vertex
	for i, h := range hoops {
		centre, tint := p.cast(h.At)
		behind, _ := p.cast(hoops[max(0, i-1)].At)
		ahead, _ := p.cast(hoops[min(i+1, len(hoops)-1)].At)
		side := Facing(centre, ahead.Sub(behind)).Side.Mul(h.Side.Len())
		across := func(reach float64, tint gfx.Color) ebiten.Vertex { return p.spot(centre.Add(side.Mul(reach)), tint) }
		row := [...]ebiten.Vertex{across(-penumbra, gfx.Color{}), across(-umbra, tint), across(umbra, tint), across(penumbra, gfx.Color{})}
		for j := 0; i > 0 && j < len(row)-1; j++ {
			p.quad(before[j], before[j+1], row[j], row[j+1])
		}
		before = row
	}
}
