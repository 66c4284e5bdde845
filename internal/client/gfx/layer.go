package gfx

import (
	"github.com/hajimehoshi/ebiten/v2"
)

// layer is what has been drawn in a Layer, and not yet handed to Ebitengine.
type layer struct {
	open bool
	// shapes and their indices are for the glow shader, which paints plain colour too.
	shapes  []ebiten.Vertex
	indices []uint32
	// quads has four corners for each picture, and runs says from which page they come.
	quads []ebiten.Vertex
	runs  []run
	// smooth is set once a picture is turned or stretched. It leaves the others as they are, but costs more.
	smooth      bool
	quadIndices []uint32
	lines       []setLine
}

type run struct {
	page *ebiten.Image
	end  int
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
	for _, y := range [...]int{cel.area.Min.Y, cel.area.Max.Y} {
		for _, x := range [...]int{cel.area.Min.X, cel.area.Max.X} {
			at := origin.Add(across.Mul(float64(x - cel.corner.X))).Add(down.Mul(float64(y - cel.corner.Y)))
			l.quads = append(l.quads, vertexAt(at.X, at.Y, float64(x), float64(y), tint))
		}
	}
	if len(l.runs) == 0 || l.runs[len(l.runs)-1].page != cel.page {
		l.runs = append(l.runs, run{page: cel.page})
	}
	l.runs[len(l.runs)-1].end = len(l.quads)
	if l.smooth = l.smooth || down != V(0, 1); !l.open {
		c.flushPictures()
	}
}

func (c Canvas) flushPictures() {
	l := &c.layer
	for i := uint32(len(l.quadIndices) / 6 * 4); i < handful; i += 4 {
		l.quadIndices = append(l.quadIndices, i, i+1, i+2, i+1, i+3, i+2)
	}
	op := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if l.smooth {
		op.Filter = ebiten.FilterLinear
	}
	from := 0
	for _, r := range l.runs {
		for from < r.end {
			count := min(handful, r.end-from)
			c.target.DrawTriangles32(l.quads[from:from+count], l.quadIndices[:count/4*6], r.page, &op)
			from += count
		}
	}
	clear(l.runs)
	l.quads, l.runs, l.smooth = l.quads[:0], l.runs[:0], false
}
