package render3d

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
)

// Backdrop keeps the picture of a scene in which only the camera ever moves.
type Backdrop struct {
	sharp, rough *ebiten.Image
	camera       Camera
	size         image.Point
	kept         bool
}

// Draw covers a canvas with what paint draws, and leaves the painter begun on that canvas.
// While the camera moves or the window is resized, it paints each frame at half the resolution.
func (b *Backdrop) Draw(p *Painter, canvas gfx.Canvas, camera Camera, brightness float64, paint func()) {
	render := func(picture **ebiten.Image, size image.Point, scale float64) {
		p.Begin(canvas.Canvas(fit(picture, size), scale), camera)
		p.canvas.Fill(p.canvas.Bounds(), gfx.Black)
		paint()
		p.End()
	}
	size, shown := canvas.Target().Bounds().Size(), &b.sharp
	switch moved := camera != b.camera || size != b.size; {
	case moved && b.sharp != nil:
		shown, b.kept = &b.rough, false
		render(shown, size.Add(image.Pt(1, 1)).Div(2), canvas.Scale/2)
	case !b.kept:
		b.kept = true
		// Up to this size, it is painted twice as fine and shrunk, which smooths the edges that have no outline.
		const finest = 2048
		if max(size.X, size.Y) > finest {
			render(shown, size, canvas.Scale)
			break
		}
		var fine *ebiten.Image
		render(&fine, size.Mul(2), 2*canvas.Scale)
		whole := canvas.Canvas(fit(shown, size), 1)
		whole.Image(fine, whole.Bounds(), gfx.White)
		fine.Deallocate()
	}
	b.camera, b.size = camera, size
	canvas.Image(*shown, canvas.Bounds(), gfx.White.Shade(brightness))
	p.Begin(canvas, camera)
}

// fit makes sure that a picture has a size, and returns it.
func fit(picture **ebiten.Image, size image.Point) *ebiten.Image {
	if old := *picture; old == nil || old.Bounds().Size() != size {
		if old != nil {
			old.Deallocate()
		}
		*picture = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return *picture
}
