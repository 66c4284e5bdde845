package gfx

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// layer is what has been drawn in a Layer, and not yet handed to Ebitengine.
type layer struct {
	open bool
	// shapes and their indices are for the glow shader, which paints plain colour too.
	shapes  []ebiten.Vertex
	indices []uint32
	// stamps are the pictures. They become quads, which are four times as large, a handful at a time.
	stamps []stamp
	quads  []ebiten.Vertex
	// smooth is set once a picture is turned or stretched. It leaves the others as they are, but costs more.
	smooth      bool
	quadIndices []uint32
	lines       []setLine
	glyphs      []text.Glyph
}

// stamp is a cel in its place. The corners of its area lie at (x, y), plus none, either or both of two sides.
type stamp struct {
	cel                                  *cel
	x, y, acrossX, acrossY, downX, downY float32
	tint                                 Color
}

// handful is the vertices that go to Ebitengine at once. It copies them twice, so they should stay in the cache.
const handful = 4096

// Layer sorts all that draw draws by kind: shapes, then pictures, then text, each in its own order.
// Each kind is one draw call, however much there is of it. What is of no such kind (an Image,
// light or a rounded rectangle) is drawn at once, and so lies under the rest. draw must keep to this canvas.
func (c Canvas) Layer(draw func()) {
	l := &c.layer
	l.open = true
	draw()
	l.open = false
	c.flushShapes()
	c.flushPictures()
	for i := range l.lines {
		c.write(&l.lines[i])
	}
	l.lines = l.lines[:0]
}

func (c Canvas) gatherShape(vertices []ebiten.Vertex, indices []uint16) {
	l := &c.layer
	first := uint32(len(l.shapes))
	for _, i := range indices {
		l.indices = append(l.indices, first+uint32(i))
	}
	if l.shapes = append(l.shapes, vertices...); len(l.shapes) >= handful {
		c.flushShapes()
	}
}

func (c Canvas) flushShapes() {
	l := &c.layer
	c.target.DrawTrianglesShader32(l.shapes, l.indices, c.glow, &ebiten.DrawTrianglesShaderOptions{})
	l.shapes, l.indices = l.shapes[:0], l.indices[:0]
}

// stamp draws a cel so that its frame's pixel (x, y) lies at origin + x·across + y·down, in pixels.
func (c Canvas) stamp(cel *cel, origin, across, down Vec, tint Color) {
	l := &c.layer
	inset, size := cel.area.Min.Sub(cel.corner), cel.area.Size()
	at, top, left := origin.Add(across.Mul(float64(inset.X))).Add(down.Mul(float64(inset.Y))), across.Mul(float64(size.X)), down.Mul(float64(size.Y))
	l.stamps = append(l.stamps, stamp{cel, float32(at.X), float32(at.Y), float32(top.X), float32(top.Y), float32(left.X), float32(left.Y), tint})
	if l.smooth = l.smooth || down != V(0, 1); !l.open {
		c.flushPictures()
	}
}

func (c Canvas) flushPictures() {
	l, filter := &c.layer, ebiten.FilterNearest
	if l.smooth {
		filter = ebiten.FilterLinear
	}
	for i := range l.stamps {
		s := &l.stamps[i]
		l.addQuad(s, s.cel.area)
		if i+1 == len(l.stamps) || l.stamps[i+1].cel.page != s.cel.page || len(l.quads) == handful {
			c.flushQuads(s.cel.page, filter)
		}
	}
	clear(l.stamps)
	l.stamps, l.smooth = l.stamps[:0], false
}

func (l *layer) addQuad(s *stamp, from image.Rectangle) {
	count := len(l.quads)
	l.quads = slices.Grow(l.quads, 4)[:count+4]
	corner := func(i int, x, y float32, u, v int) {
		q := &l.quads[count+i]
		q.DstX, q.DstY, q.SrcX, q.SrcY = x, y, float32(u), float32(v)
		q.ColorR, q.ColorG, q.ColorB, q.ColorA = s.tint.R, s.tint.G, s.tint.B, s.tint.A
	}
	corner(0, s.x, s.y, from.Min.X, from.Min.Y)
	corner(1, s.x+s.acrossX, s.y+s.acrossY, from.Max.X, from.Min.Y)
	corner(2, s.x+s.downX, s.y+s.downY, from.Min.X, from.Max.Y)
	corner(3, s.x+s.acrossX+s.downX, s.y+s.acrossY+s.downY, from.Max.X, from.Max.Y)
}

func (c Canvas) flushQuads(source *ebiten.Image, filter ebiten.Filter) {
	l := &c.layer
	for i := len(l.quadIndices) / 6 * 4; i < len(l.quads); i += 4 {
		first := uint32(i)
		l.quadIndices = append(l.quadIndices, first, first+1, first+2, first+1, first+3, first+2)
	}
	op := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true, Filter: filter}
	c.target.DrawTriangles32(l.quads, l.quadIndices[:len(l.quads)/4*6], source, &op)
	l.quads = l.quads[:0]
}
