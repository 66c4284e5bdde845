package field

import (
	"image"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/maps"
)

// Sketch draws a map that is being edited as a game would, though no game could be played on it yet.
// It is dressed and painted in the background. Until then, the tiles that have changed are drawn flat.
type Sketch struct {
	view View
	// wanted is the map to dress next, if any.
	wanted   *dressed
	dressing chan *dressed
	painting chan painting
	// dressed is what the props are from, and painted what the ground's picture shows.
	dressed dressed
	painted painting
}

type dressed struct {
	field   *content.Map
	library *content.Library
	scene   *scenery.Scene
}

type painting struct {
	dressed
	picture *image.RGBA
	tile    float64
}

// Piece is a trap or a figure that stands on a Sketch.
type Piece struct {
	Look content.Look
	At   maps.Tile
	Pose Pose
	// Faint is for one that is about to be placed.
	Faint bool
}

// Pose is how a Piece is drawn.
type Pose uint8

// The poses.
const (
	AsFigure Pose = iota
	AsProp
	AsTrap
	AsDoor
)

// NewSketch returns a sketch of a map from content.Map.Drafted.
func NewSketch(library *content.Library, m *content.Map) *Sketch {
	k := &Sketch{view: View{Camera: newCamera(m.Grid()), Options: Options{Brightness: 1}, scene: &scenery.Scene{}}}
	k.Show(library, m)
	return k
}

// Show takes the map as it is now. The library must have its theme.
func (k *Sketch) Show(library *content.Library, m *content.Map) {
	v := &k.view
	if whole := newCamera(m.Grid()); whole.size != v.Camera.size {
		v.Camera.size, v.scene = whole.size, &scenery.Scene{}
	}
	v.field, v.theme, k.wanted = m, library.Themes.GetOrFirst(m.Theme), &dressed{field: m, library: library}
}

// Camera returns the sketch's camera.
func (k *Sketch) Camera() *Camera { return &k.view.Camera }

// Sharp reports whether the ground has been painted as the map is now, at the size at which it is shown.
func (k *Sketch) Sharp() bool { return k.view.ground.sharp }

func (k *Sketch) refresh() {
	v := &k.view
	select {
	case d := <-k.dressing:
		if k.dressing = nil; sameSize(d.field, v.field) {
			v.scene, v.water, v.sparks, k.dressed = d.scene, nil, rand.New(rand.NewPCG(1, 2)), *d
			v.findWater()
		}
	case k.painted = <-k.painting:
		if k.painting = nil; v.ground.picture != nil {
			v.ground.picture.Deallocate()
		}
		v.ground.picture, k.painted.picture = ebiten.NewImageFromImage(k.painted.picture), nil
	default:
	}
	if d := k.wanted; d != nil && k.dressing == nil {
		done := make(chan *dressed, 1)
		k.dressing, k.wanted = done, nil
		go func() {
			d.scene = scenery.Of(d.library, d.field)
			done <- d
		}()
	}
	tile := min(v.Camera.tile, widestPainting/max(v.Camera.size.X, v.Camera.size.Y))
	behind := k.dressed.scene != nil && (k.painted.scene != k.dressed.scene || k.painted.tile != tile)
	if v.ground.sharp = !behind && k.dressing == nil; behind && k.painting == nil {
		done, d := make(chan painting, 1), k.dressed
		k.painting = done
		go func() { done <- painting{d, d.scene.Paint(tile), tile} }()
	}
}

func sameSize(a, b *content.Map) bool {
	return a.Grid().Width() == b.Grid().Width() && a.Grid().Height() == b.Grid().Height()
}

// Draw paints the map and its pieces within a rectangle of pixels. It calls onFloor
// for what lies on the ground and under all that stands.
func (k *Sketch) Draw(canvas gfx.Canvas, port gfx.Rect, seconds, brightness float64, pieces []Piece, onFloor func()) {
	v := &k.view
	v.Camera.frame(port)
	v.canvas, v.idle, v.Options.Brightness = canvas.Rescaled(1).Clip(port), seconds, brightness
	k.refresh()
	k.drawGround(port)
	v.drawLamps()
	v.canvas.Layer(v.drawGlints)
	onFloor()
	v.figures = v.figures[:0]
	for i := range v.scene.Props {
		v.show(v.prop(i))
	}
	for i, p := range pieces {
		v.show(k.figure(p, float64(i)*0.37))
	}
	v.sortFigures()
	v.canvas.Layer(func() { v.drawFigures(v.depths) })
	v.canvas.Layer(func() {
		v.drawHalos()
		v.drawMotes()
	})
}

func (k *Sketch) drawGround(port gfx.Rect) {
	v, grid := &k.view, k.view.field.Grid()
	var old *maps.Grid
	if k.painted.field != nil && sameSize(k.painted.field, v.field) {
		old = k.painted.field.Grid()
		v.drawGround(port)
	} else {
		v.canvas.Fill(port, gfx.FromPack(&v.theme.Backdrop, gfx.Black).Shade(v.Options.Brightness*dimming))
	}
	if old == grid {
		return
	}
	v.canvas.Layer(func() {
		for at := range v.Camera.Tiles() {
			if terrain := grid.At(at); old == nil || old.At(at) != terrain {
				v.canvas.Fill(v.Camera.TileRect(at), FlatColor(v.theme, terrain).Shade(v.Options.Brightness*dimming))
			}
		}
	})
}

// FlatColor is about the colour of a terrain in a theme's light.
func FlatColor(theme *content.Theme, terrain maps.Terrain) gfx.Color {
	surface, light := &theme.Road, 0.85
	switch terrain {
	case maps.Wall:
		surface, light = &theme.Wall, 0.4
	case maps.Floor:
		surface = &theme.Floor
	case maps.Platform:
		surface = &theme.Platform
	case maps.Water:
		surface = &theme.Water
	default:
	}
	return gfx.FromPack(&surface.Color, gfx.Black).Shade(light)
}

func (k *Sketch) figure(p Piece, phase float64) figure {
	v, at := &k.view, tileVec(p.At)
	f := v.standing(p.Look.Graphic, at, propTiles*p.Look.Size.Float())
	f.sprite.Frame = loop(v.idle+phase, 7)
	switch p.Pose {
	case AsFigure:
		f.sprite.Size, f.sprite.Frame = v.px(figureTiles*p.Look.Size.Float()), gfx.Frame(int((v.idle+phase)*1.8)%2)
	case AsTrap, AsDoor:
		out := outward(v.field.Grid(), p.At)
		f.sprite.At, f.sprite.Anchor, f.sprite.Mirror = v.screen(at.Add(out.Mul(0.2))), gfx.TrapCentre, out.X < 0
		if p.Pose == AsTrap {
			f.depth += flat
		}
	case AsProp:
	}
	if p.Faint {
		f.sprite.Tint = gfx.White.Fade(0.7)
	}
	return f
}
