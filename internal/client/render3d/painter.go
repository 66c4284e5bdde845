package render3d

import (
	"cmp"
	_ "embed"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
)

// Neither shader reads a texture, which is most of what a pixel costs when there is no GPU.
var (
	//go:embed skin.kage
	skinSource []byte
	//go:embed surface.kage
	surfaceSource []byte

	skinShader, surfaceShader = compiled(skinSource), compiled(surfaceSource)
)

func compiled(source []byte) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader {
		shader, err := ebiten.NewShader(source)
		if err != nil {
			panic(err) // The source is part of the program, and a test draws with it.
		}
		return shader
	})
}

// sun points to the light that shades every solid. Shadows fall as if it were
// a little behind them, since the solids would otherwise hide their own.
var sun, shadowSun = V(-0.42, 0.8, 0.38).Unit(), V(-0.55, 0.8, -0.25)

// nearest is the least depth that is drawn.
const nearest = 0.3

// Painter draws a scene on a canvas. The zero value is ready for Begin.
type Painter struct {
	// Ambient and Lamps light the surfaces.
	Ambient gfx.Color
	Lamps   []Lamp
	// Ground is the height on which shadows fall.
	Ground float64

	canvas   gfx.Canvas
	camera   Camera
	view     Frame
	vertices []ebiten.Vertex
	indices  []uint32
	queue    []piece
	scratch  Skin
	hoops    []Hoop
}

type piece struct {
	distance float64
	draw     func()
}

// Begin starts a scene.
func (p *Painter) Begin(canvas gfx.Canvas, camera Camera) {
	p.canvas, p.camera, p.view = canvas, camera, Facing(camera.Eye, camera.Target.Sub(camera.Eye))
}

// Eye is where the camera is.
func (p *Painter) Eye() Vec { return p.camera.Eye }

// Nearer returns a point moved some way towards the camera.
func (p *Painter) Nearer(at Vec, by float64) Vec { return at.Add(p.camera.Eye.Sub(at).Unit().Mul(by)) }

// Project returns where a point appears on the canvas, and the size there of one unit.
func (p *Painter) Project(at Vec) (on gfx.Vec, size float64) {
	offset := at.Sub(p.view.At)
	size = p.camera.Focal / max(nearest, offset.Dot(p.view.Ahead))
	return p.camera.Centre.Sub(gfx.V(offset.Dot(p.view.Side), offset.Dot(p.view.Top)).Mul(size)), size
}

// Queue puts off drawing something that lies about a point until End, which draws the farthest first.
func (p *Painter) Queue(at Vec, draw func()) {
	p.queue = append(p.queue, piece{at.Sub(p.camera.Eye).Len(), draw})
}

// End draws all that waits. Call it before drawing on the canvas by other means.
func (p *Painter) End() {
	slices.SortStableFunc(p.queue, func(a, b piece) int { return cmp.Compare(b.distance, a.distance) })
	for _, piece := range p.queue {
		piece.draw()
	}
	p.queue = p.queue[:0]
	p.flush()
}

func (p *Painter) flush() {
	glint := sun.Sub(p.view.Ahead).Unit()
	p.submit(skinShader(), map[string]any{"Sun": sun.floats(), "Glint": glint.floats(), "Back": p.view.Ahead.floats()})
}

func (v Vec) floats() []float64 { return []float64{v.X, v.Y, v.Z} }

func (p *Painter) submit(shader *ebiten.Shader, uniforms map[string]any) {
	if len(p.indices) > 0 {
		p.canvas.Target().DrawTrianglesShader32(p.vertices, p.indices, shader, &ebiten.DrawTrianglesShaderOptions{Uniforms: uniforms})
	}
	p.vertices, p.indices = p.vertices[:0], p.indices[:0]
}

// flat returns a vertex that takes no light.
func (p *Painter) flat(on gfx.Vec, tint gfx.Color) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(on.X * p.canvas.Scale), DstY: float32(on.Y * p.canvas.Scale),
		ColorR: tint.R, ColorG: tint.G, ColorB: tint.B, ColorA: tint.A, Custom1: 1, Custom3: -1,
	}
}

// quad adds the face between two pairs of vertices.
func (p *Painter) quad(a, b, c, d ebiten.Vertex) {
	i := uint32(len(p.vertices))
	p.vertices, p.indices = append(p.vertices, a, b, c, d), append(p.indices, i, i+1, i+2, i+1, i+3, i+2)
}

// stroke draws a line with soft edges, whose ends widen along their own directions so that strokes join.
// It reaches a width to one side only.
func (p *Painter) stroke(from, fromOut, to, toOut gfx.Vec, width float64, tint gfx.Color) {
	pixel := 1 / p.canvas.Scale
	offsets, tints := [...]float64{-1.2 * pixel, -0.2 * pixel, max(0, width-pixel), max(width, pixel)}, [...]gfx.Color{{}, tint, tint, {}}
	at := func(end, out gfx.Vec, i int) ebiten.Vertex { return p.flat(end.Add(out.Mul(offsets[i])), tints[i]) }
	for i := range 3 {
		p.quad(at(from, fromOut, i), at(to, toOut, i), at(from, fromOut, i+1), at(to, toOut, i+1))
	}
}

// Line draws a flat line of a width in the scene's units.
func (p *Painter) Line(from, to Vec, width float64, tint gfx.Color) {
	a, size := p.Project(from)
	b, _ := p.Project(to)
	along := b.Sub(a).Mul(1 / max(1e-9, b.Sub(a).Len()))
	out := gfx.V(-along.Y, along.X)
	back := out.Mul(max(0, width*size-1/p.canvas.Scale) / 2)
	p.stroke(a.Sub(back), out, b.Sub(back), out, width*size, tint)
}
