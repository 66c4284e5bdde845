package render3d

import (
	"math"

	"crawler/internal/client/gfx"
)

// Lamp is a light that falls off to a quarter at its reach.
type Lamp struct {
	At    Vec
	Tint  gfx.Color
	Reach float64
}

// Surface is a material made of pieces laid in rows.
type Surface struct {
	Tint gfx.Color
	// piece is the size of one, and stretch how fine the grain is, along the rows and across them.
	piece, stretch                         gfx.Vec
	stagger, seam, chequer, rings, variety float64
}

// Planks returns boards of a width.
func Planks(tint gfx.Color, width float64) Surface {
	return Surface{Tint: tint, piece: gfx.V(9*width, width), stretch: gfx.V(0.22, 2), stagger: 1, seam: 0.025, rings: 0.05, variety: 0.22}
}

// Timber returns one piece of wood.
func Timber(tint gfx.Color) Surface {
	return Surface{Tint: tint, piece: gfx.V(999, 999), stretch: gfx.V(0.35, 3.5), seam: 0.02, rings: 0.06}
}

// Masonry returns blocks of a height.
func Masonry(tint gfx.Color, height float64) Surface {
	return Surface{Tint: tint, piece: gfx.V(1.9*height, height), stretch: gfx.V(2.2, 1.1), stagger: 1, seam: 0.035, variety: 0.36}
}

// Inlay returns a chequer of two woods, in squares of one unit.
func Inlay(tint gfx.Color) Surface {
	return Surface{Tint: tint, piece: gfx.V(1, 1), stretch: gfx.V(0.4, 2.4), seam: 0.008, chequer: 1, rings: 0.022, variety: 0.06}
}

// lit returns a colour as the lamps show it on a surface at a place.
func (p *Painter) lit(tint gfx.Color, at, normal Vec) gfx.Color {
	light := p.Ambient
	for _, lamp := range p.Lamps {
		to := lamp.At.Sub(at)
		fall := 1 / (1 + to.Dot(to)/(lamp.Reach*lamp.Reach))
		add := lamp.Tint.Shade(fall * fall * max(0, 0.4+0.6*to.Unit().Dot(normal)))
		light.R, light.G, light.B = light.R+add.R, light.G+add.G, light.B+add.B
	}
	return gfx.Color{R: tint.R * light.R, G: tint.G * light.G, B: tint.B * light.B, A: 1}
}

// Face draws the rectangle with two sides from a corner, if the camera is where across × along points.
// The grain runs along.
func (p *Painter) Face(corner, along, across Vec, s Surface) (seen bool) {
	normal := across.cross(along).Unit()
	if normal.Dot(p.camera.Eye.Sub(corner)) <= 0 {
		return false
	}
	p.flush()
	// The lamps are worked out at the knots of a grid this fine.
	const pitch = 0.7
	columns, rows := int(math.Ceil(along.Len()/pitch)), int(math.Ceil(across.Len()/pitch))
	for row := range rows + 1 {
		for column := range columns + 1 {
			u, v := along.Mul(float64(column)/float64(columns)), across.Mul(float64(row)/float64(rows))
			at := corner.Add(u).Add(v)
			on, size := p.Project(at)
			vertex := p.flat(on, p.lit(s.Tint, at, normal))
			vertex.Custom0, vertex.Custom1, vertex.Custom2 = float32(u.Len()*size), float32(v.Len()*size), float32(size)
			d := uint32(len(p.vertices))
			p.vertices = append(p.vertices, vertex)
			if b := d - uint32(columns+1); row > 0 && column > 0 && at.Sub(p.view.At).Dot(p.view.Ahead) > nearest+2*pitch {
				p.indices = append(p.indices, b-1, b, d-1, b, d, d-1)
			}
		}
	}
	p.submit(surfaceShader(), map[string]any{
		"Piece": []float64{s.piece.X, s.piece.Y}, "Stretch": []float64{s.stretch.X, s.stretch.Y},
		"Stagger": s.stagger, "Seam": s.seam, "Chequer": s.chequer, "Rings": s.rings, "Variety": s.variety,
	})
	return true
}

// Box draws an outlined block between its least and greatest corners. Wood's grain runs the long way of each face.
func (p *Painter) Box(low, high Vec, s Surface) {
	size := high.Sub(low)
	x, y, z := V(size.X, 0, 0), V(0, size.Y, 0), V(0, 0, size.Z)
	for _, face := range [...][3]Vec{
		{low.Add(y), x, z}, {low.Add(z), x, z.Mul(-1)}, {high.Sub(x), x, y.Mul(-1)}, {high, z.Mul(-1), y.Mul(-1)}, {low.Add(y), z, y.Mul(-1)},
	} {
		corner, along, across := face[0], face[1], face[2]
		if s.rings > 0 && across.Len() > along.Len() {
			corner, along, across = corner.Add(along), across, along.Mul(-1)
		}
		if p.Face(corner, along, across, s) {
			corners := [...]Vec{corner, corner.Add(along), corner.Add(along).Add(across), corner.Add(across)}
			for i, from := range corners {
				p.Line(from, corners[(i+1)%len(corners)], 0.02, Ink)
			}
		}
	}
}
