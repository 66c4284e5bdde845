package render3d

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
)

// Ink is the colour of outlines.
var Ink = gfx.Hex(0x1c0f14)

// Hoop is a cross-section of a solid: the ellipse whose radii are its frame's Side and Top.
type Hoop struct {
	Frame
	Tint gfx.Color
	// Scales counts the scales from the solid's start.
	Scales float64
}

// Finish is how a solid looks.
type Finish struct {
	// Gloss runs from 0, for chalk, to 1.
	Gloss float64
	// Bare leaves out the outline.
	Bare bool
	// Belly, if it is set, is the colour of the underside, and ScalesAround the scales in one hoop.
	Belly        gfx.Color
	ScalesAround float64
}

// Skin is the surface stretched over a row of hoops, as the camera sees it.
type Skin struct {
	// knots has a row for each hoop, whose last repeats its first.
	knots   []knot
	columns int
	outline float64
}

type knot struct {
	at Vec
	// on is its place on the canvas, and out the way that its normal points there.
	on, out gfx.Vec
	vertex  ebiten.Vertex
	// seen says whether the face between this knot and the next row and column looks at the camera.
	seen bool
}

// Stretch fits a skin to two or more hoops, which follow each other along their frames' Ahead.
func (p *Painter) Stretch(s *Skin, hoops []Hoop, finish Finish) {
	widest := slices.MaxFunc(hoops, func(a, b Hoop) int { return int(math.Copysign(1, a.Side.Dot(a.Side)-b.Side.Dot(b.Side))) })
	_, size := p.Project(widest.At)
	sides := p.steps(widest.Side.Len() * size)
	s.columns, s.knots, s.outline = sides+1, slices.Grow(s.knots[:0], (sides+1)*len(hoops))[:(sides+1)*len(hoops)], min(2.4, 0.8+size/70)
	if finish.Bare {
		s.outline = 0
	}
	for column := range s.columns {
		round := float64(column) / float64(sides)
		sin, cos := math.Sincos(2 * math.Pi * round)
		belly := Ease(0.15, -0.35, sin) * float64(finish.Belly.A)
		for row := range hoops {
			h, k := &hoops[row], &s.knots[row*s.columns+column]
			k.at = h.Point(cos, sin, 0)
			k.on, _ = p.Project(k.at)
			k.vertex = p.flat(k.on, h.Tint.Mix(finish.Belly, belly))
			k.vertex.SrcX, k.vertex.SrcY, k.vertex.Custom3 = float32(h.Scales), float32(round*finish.ScalesAround), float32(finish.Gloss)
		}
	}
	for row := range hoops {
		for column := range s.columns {
			p.orient(s, row, column)
		}
	}
}

// steps is how many sides make a circle of a radius on the canvas look round.
func (p *Painter) steps(radius float64) int {
	return 4 * int(max(2, min(14, math.Round(1.05*math.Sqrt(radius*p.canvas.Scale)))))
}

// knot wraps around the solid, and stops at its ends.
func (s *Skin) knot(row, column int) *knot {
	sides := s.columns - 1
	return &s.knots[max(0, min(row, len(s.knots)/s.columns-1))*s.columns+(column+sides)%sides]
}

func (p *Painter) orient(s *Skin, row, column int) {
	k, next, above := &s.knots[row*s.columns+column], s.knot(row, column+1).at, s.knot(row+1, column).at
	normal := next.Sub(s.knot(row, column-1).at).cross(above.Sub(s.knot(row-1, column).at)).Unit()
	k.vertex.Custom0, k.vertex.Custom1, k.vertex.Custom2 = float32(normal.X), float32(normal.Y), float32(normal.Z)
	tip, _ := p.Project(k.at.Add(normal.Mul(0.01)))
	k.out = tip.Sub(k.on).Mul(1 / max(1e-9, tip.Sub(k.on).Len()))
	k.seen = s.knot(row+1, column+1).at.Sub(k.at).cross(above.Sub(next)).Dot(p.camera.Eye.Sub(k.at)) > 0
}

// Band draws the part of a skin between one of its hoops and the next.
func (p *Painter) Band(s *Skin, row int) {
	p.faces(s, row)
	// The outlines of the bands to either side spill onto this one, which has just covered them.
	for near := max(0, row-1); near <= min(row+1, s.bands()-1); near++ {
		p.outline(s, near)
	}
}

func (s *Skin) bands() int { return len(s.knots)/s.columns - 1 }

func (p *Painter) faces(s *Skin, row int) {
	for column := range s.columns - 1 {
		if k := s.knots[row*s.columns+column:]; k[0].seen {
			p.quad(k[0].vertex, k[1].vertex, k[s.columns].vertex, k[s.columns+1].vertex)
		}
	}
}

// outline draws wherever a face that is seen meets one that is not. That also hides the steps of the edge's pixels.
func (p *Painter) outline(s *Skin, row int) {
	edge := func(from, to *knot, inside bool) {
		if !inside {
			p.stroke(from.on, from.out, to.on, to.out, s.outline, Ink)
		}
	}
	for column := 0; s.outline > 0 && column < s.columns-1; column++ {
		if a := s.knot(row, column); a.seen {
			b, c, d := s.knot(row, column+1), s.knot(row+1, column), s.knot(row+1, column+1)
			edge(a, c, s.knot(row, column-1).seen)
			edge(b, d, b.seen)
			edge(a, b, s.knot(row-1, column).seen)
			edge(c, d, c.seen || row == s.bands()-1)
		}
	}
}

// Solid draws a solid that does not hide parts of itself, but for later hoops hiding earlier ones.
func (p *Painter) Solid(hoops []Hoop, finish Finish) {
	p.Stretch(&p.scratch, hoops, finish)
	for row := range len(hoops) - 1 {
		p.faces(&p.scratch, row)
		p.outline(&p.scratch, row)
	}
}

// Ring is a point on the profile of a turned solid.
type Ring struct {
	Radius, Height float64
	Tint           gfx.Color
}

// pinhole stands for a radius of nothing, at which a hoop would have no normals.
const pinhole = 0.002

// Lathe draws the solid that a profile makes when it turns about a frame's Ahead.
func (p *Painter) Lathe(f Frame, finish Finish, profile ...Ring) {
	p.hoops = p.hoops[:0]
	for _, ring := range profile {
		radius := max(pinhole, ring.Radius)
		p.hoops = append(p.hoops, Hoop{Frame: f.Moved(0, 0, ring.Height).Scaled(radius, radius, 1), Tint: ring.Tint})
	}
	p.Solid(p.hoops, finish)
}

// Egg draws the ellipsoid whose radii are a frame's axes, narrowed towards Ahead by a share.
func (p *Painter) Egg(f Frame, taper float64, tint gfx.Color, finish Finish) {
	_, size := p.Project(f.At)
	bands := p.steps(f.Ahead.Len()*size) / 2
	p.hoops = p.hoops[:0]
	for i := range bands + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(bands))
		radius := max(pinhole, sin*(1+taper*cos))
		p.hoops = append(p.hoops, Hoop{Frame: f.Moved(0, 0, -cos).Scaled(radius, radius, 1), Tint: tint})
	}
	p.Stretch(&p.scratch, p.hoops, finish)
	for row := range bands {
		p.faces(&p.scratch, row)
	}
	for row := range bands {
		p.outline(&p.scratch, row)
	}
}

// Ball draws a sphere.
func (p *Painter) Ball(at Vec, radius float64, tint gfx.Color, finish Finish) {
	p.Egg(Upright(at).Scaled(radius, radius, radius), 0, tint, finish)
}
