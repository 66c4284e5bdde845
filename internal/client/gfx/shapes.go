package gfx

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

func (k *Kit) vertex(x, y, u, v float64, tint Color) {
	k.vertices = append(k.vertices, ebiten.Vertex{})
	added := &k.vertices[len(k.vertices)-1]
	added.DstX, added.DstY, added.SrcX, added.SrcY = float32(x), float32(y), float32(u), float32(v)
	added.ColorR, added.ColorG, added.ColorB, added.ColorA = tint.R, tint.G, tint.B, tint.A
}

// flat adds a vertex of plain colour, in the canvas's units.
func (c Canvas) flat(p Vec, tint Color) { c.vertex(p.X*c.Scale, p.Y*c.Scale, 0, 0, tint) }

// mesh hands over the vertices so far, joined as a grid with so many columns. With hollow set it leaves out the middle of a 4×4.
func (k *Kit) mesh(columns int, hollow bool) ([]ebiten.Vertex, []uint16) {
	k.indices = k.indices[:0]
	for row := 0; row+columns < len(k.vertices); row += columns {
		for i := row; i < row+columns-1; i++ {
			if a, b := uint16(i), uint16(i+columns); !hollow || i != 5 {
				k.indices = append(k.indices, a, a+1, b, a+1, b+1, b)
			}
		}
	}
	vertices := k.vertices
	k.vertices = k.vertices[:0]
	return vertices, k.indices
}

func (c Canvas) shade(shader *ebiten.Shader, columns int, blend ebiten.Blend) {
	vertices, indices := c.mesh(columns, false)
	if c.layer.open && blend == ebiten.BlendSourceOver {
		c.gatherShape(vertices, indices)
		return
	}
	c.target.DrawTrianglesShader(vertices, indices, shader, &ebiten.DrawTrianglesShaderOptions{Blend: blend})
}

func (c Canvas) paint(columns int) { c.shade(c.plain, columns, ebiten.BlendSourceOver) }

// largeArea is the pixels from which a fill is worth a draw call of its own.
const largeArea = 110 * 110

// paintQuad spares a large opaque fill from reading what is under it.
func (c Canvas) paintQuad() {
	first, last, blend := c.vertices[0], c.vertices[3], ebiten.BlendSourceOver
	if !c.layer.open && first.ColorA == 1 && last.ColorA == 1 && (last.DstX-first.DstX)*(last.DstY-first.DstY) > largeArea {
		blend = ebiten.BlendCopy
	}
	c.shade(c.plain, 2, blend)
}

// Fill paints a rectangle.
func (c Canvas) Fill(r Rect, tint Color) { c.Sweep(r, tint, tint) }

// Sweep paints a rectangle whose colour changes from left to right.
func (c Canvas) Sweep(r Rect, left, right Color) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	p := r.pixels(c.Scale)
	for _, y := range [...]int{p.Min.Y, p.Max.Y} {
		c.vertex(float64(p.Min.X), float64(y), 0, 0, left)
		c.vertex(float64(p.Max.X), float64(y), 0, 0, right)
	}
	c.paintQuad()
}

// cornerKey is a baked disc or, with a line width, a ring. Both are in pixels.
type cornerKey struct{ radius, line int }

// Round paints a rounded rectangle whose colour changes from top to bottom.
func (c Canvas) Round(r Rect, radius float64, top, bottom Color) {
	c.nineSlice(r, radius, 0, top, bottom)
}

// Outline draws the inside edge of a rounded rectangle.
func (c Canvas) Outline(r Rect, radius, width float64, top, bottom Color) {
	c.nineSlice(r, radius, max(1, int(math.Round(width*c.Scale))), top, bottom)
}

func (c Canvas) nineSlice(r Rect, radius float64, line int, top, bottom Color) {
	p := r.pixels(c.Scale)
	if r.W <= 0 || p.Dx() < 2 || p.Dy() < 2 {
		return
	}
	corner := max(1, min(int(math.Round(radius*c.Scale)), p.Dx()/2, p.Dy()/2))
	source := [4]int{0, corner, corner + 2, 2*corner + 2}
	for row, y := range [4]int{p.Min.Y, p.Min.Y + corner, p.Max.Y - corner, p.Max.Y} {
		tint := top.Mix(bottom, float64(y-p.Min.Y)/float64(p.Dy()))
		for column, x := range [4]int{p.Min.X, p.Min.X + corner, p.Max.X - corner, p.Max.X} {
			c.vertex(float64(x), float64(y), float64(source[column]), float64(source[row]), tint)
		}
	}
	// A large panel's middle needs no texture.
	large := line == 0 && p.Dx()*p.Dy() > largeArea
	middle := [...]ebiten.Vertex{c.vertices[5], c.vertices[6], c.vertices[9], c.vertices[10]}
	vertices, indices := c.mesh(4, line > 0 || large)
	c.target.DrawTriangles(vertices, indices, c.corner(cornerKey{corner, line}), &ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha})
	if large {
		c.vertices = append(c.vertices, middle[:]...)
		c.paintQuad()
	}
}

func (k *Kit) corner(key cornerKey) *ebiten.Image {
	if k.corners[key] == nil {
		half := float64(key.radius + 1)
		k.corners[key] = ebiten.NewImageFromImage(bake(2*key.radius+2, func(x, y float64) float64 {
			depth := float64(key.radius) - math.Hypot(max(0, math.Abs(x)*half-1), max(0, math.Abs(y)*half-1))
			if key.line == 0 {
				return depth + 0.5
			}
			return min(depth+0.5, float64(key.line)-depth+0.5)
		}))
	}
	return k.corners[key]
}

// Stop is a colour at a distance from a centre.
type Stop struct {
	Radius float64
	Tint   Color
}

// Bands paints concentric bands that blend from stop to stop, over a share of the circle clockwise from the top.
func (c Canvas) Bands(centre Vec, share float64, stops ...Stop) {
	c.fan(centre, V(0, -1), share, sides(stops[len(stops)-1].Radius*c.Scale), stops)
	c.paint(len(stops))
}

// sides returns how many keep a polygon within a fifth of a pixel of its circle.
func sides(radius float64) int { return int(max(12, min(128, 5*math.Sqrt(max(0, radius))))) }

// fan adds a row of vertices along a ray, and along it again after each step of its turn.
func (c Canvas) fan(centre, ray Vec, share float64, steps int, stops []Stop) {
	turn := Polar(share*2*math.Pi/float64(steps), 1)
	for range steps + 1 {
		for _, stop := range stops {
			c.flat(centre.Add(ray.Mul(max(0, stop.Radius))), stop.Tint)
		}
		ray = V(ray.X*turn.X-ray.Y*turn.Y, ray.X*turn.Y+ray.Y*turn.X)
	}
}

// Pill paints a line with round ends.
func (c Canvas) Pill(from, to Vec, radius float64, tint Color) {
	stops := []Stop{{0, tint}, {radius - 0.5/c.Scale, tint}, {radius + 0.5/c.Scale, Color{}}}
	side, steps := Polar(to.Sub(from).Angle()+math.Pi/2, 1), (sides(radius*c.Scale)+1)/2
	c.fan(from, side, 0.5, steps, stops)
	c.fan(to, side.Mul(-1), 0.5, steps, stops)
	c.vertices = append(c.vertices, c.vertices[:len(stops)]...)
	c.paint(len(stops))
}

// Arc draws a share of a circle's line, with soft edges.
func (c Canvas) Arc(centre Vec, radius, width, share float64, tint Color) {
	inner, outer, soft := radius-width/2, radius+width/2, 0.5/c.Scale
	c.Bands(centre, share, Stop{inner - soft, Color{}}, Stop{inner + soft, tint}, Stop{outer - soft, tint}, Stop{outer + soft, Color{}})
}

// Pie paints a share of a disc.
func (c Canvas) Pie(centre Vec, radius, share float64, tint Color) {
	c.Bands(centre, share, Stop{0, tint}, Stop{radius - 0.5/c.Scale, tint}, Stop{radius + 0.5/c.Scale, Color{}})
}

// Line draws a straight line with soft edges.
func (c Canvas) Line(from, to Vec, width float64, tint Color) {
	across, half, soft := Polar(to.Sub(from).Angle()+math.Pi/2, 1), width/2, 0.5/c.Scale
	for _, end := range [...]Vec{from, to} {
		c.flat(end.Add(across.Mul(-half-soft)), Color{})
		c.flat(end.Add(across.Mul(min(0, soft-half))), tint)
		c.flat(end.Add(across.Mul(max(0, half-soft))), tint)
		c.flat(end.Add(across.Mul(half+soft)), Color{})
	}
	c.paint(4)
}
