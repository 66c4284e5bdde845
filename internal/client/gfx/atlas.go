package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// pageSide leaves room for the margin that Ebitengine adds, when it joins the pages into one texture.
	pageSide = 1022
	// largestCel leaves a clear pixel on each side, so that a turned picture has smooth edges.
	largestCel = pageSide - 2
)

// cel is one frame at one size, without its clear surroundings, on a page of the atlas.
type cel struct {
	page *ebiten.Image
	area image.Rectangle
	// corner is where the whole frame's top left would be on the page, and side is its width.
	corner image.Point
	side   int
	key    scaledKey
}

// atlas packs cels in rows on large pages, so that a crowd is one list of triangles.
type atlas struct {
	page      *ebiten.Image
	next      image.Point
	rowHeight int
	pages     int
}

// add copies a square frame, whose top left is (0, 0).
func (a *atlas) add(frame *image.RGBA) *cel {
	drawn := pixelsOf(frame).extent(frame.Rect, 0)
	size := drawn.Size().Add(image.Pt(2, 2))
	if a.next.X+size.X > pageSide {
		a.next, a.rowHeight = image.Pt(0, a.next.Y+a.rowHeight), 0
	}
	if a.page == nil || a.next.Y+size.Y > pageSide {
		*a = atlas{page: ebiten.NewImage(pageSide, pageSide), pages: a.pages + 1}
	}
	area := image.Rectangle{Max: size}.Add(a.next)
	a.next.X, a.rowHeight = area.Max.X, max(a.rowHeight, size.Y)
	padded := image.NewRGBA(drawn.Inset(-1))
	for y := drawn.Min.Y; y < drawn.Max.Y; y++ {
		copy(padded.Pix[padded.PixOffset(drawn.Min.X, y):], frame.Pix[frame.PixOffset(drawn.Min.X, y):][:4*drawn.Dx()])
	}
	if part, ok := a.page.SubImage(area).(*ebiten.Image); ok {
		part.WritePixels(padded.Pix)
	}
	return &cel{page: a.page, area: area, corner: area.Min.Sub(padded.Rect.Min), side: frame.Rect.Dx()}
}
