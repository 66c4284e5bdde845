package descent

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/maps"
)

// preview is a map's picture, painted in the background at the size at which it is shown.
type preview struct {
	picture *ebiten.Image
	width   int
	result  chan *image.RGBA
}

// draw fills a rectangle, and reports whether the map is there yet.
func (p *preview) draw(s *shell.Shell, l *content.Library, m *content.Map, r gfx.Rect, tint gfx.Color) bool {
	select {
	case picture := <-p.result:
		p.picture, p.result = ebiten.NewImageFromImage(picture), nil
	default:
	}
	theme := l.Themes.GetOrFirst(m.Theme)
	area, tile := fitMap(m, r)
	if width := int(r.W * s.Scale); width != p.width && p.result == nil {
		result, pixels := make(chan *image.RGBA, 1), tile*s.Scale
		p.width, p.result = width, result
		go func() { result <- scenery.Of(l, m).Render(pixels) }()
	}
	if s.Fill(r, gfx.FromPack(&theme.Backdrop, gfx.Black)); p.picture != nil {
		s.Clip(r).Image(p.picture, area, tint)
	}
	return p.picture != nil
}

// drawEntries rings the gates of a map that a preview shows in a rectangle, and marks its crystals.
func drawEntries(s *shell.Shell, m *content.Map, r gfx.Rect, alpha float64) {
	corner, tile := fitMap(m, r)
	place := func(t maps.Tile) gfx.Vec {
		return gfx.V(corner.X+(float64(t.X)+0.5)*tile, corner.Y+(float64(t.Y)+0.5)*tile)
	}
	for _, lane := range m.Lanes() {
		s.Pie(place(lane.At), 6, 1, ui.Night.Fade(alpha))
		s.Arc(place(lane.At), 4, 2.2, 1, gfx.Hex(0xff4a3a).Fade(alpha))
	}
	for _, objective := range m.Grid().Objectives() {
		s.Picture(gfx.Icon("life"), gfx.Around(place(objective), 18, 18), gfx.White.Fade(alpha))
	}
}

// fitMap returns where a map lies in the middle of a rectangle, and the side of a tile.
func fitMap(m *content.Map, r gfx.Rect) (area gfx.Rect, tile float64) {
	width, height := float64(m.Grid().Width()), float64(m.Grid().Height())
	tile = min(r.W/width, r.H/height)
	return gfx.Around(r.Centre(), tile*width, tile*height), tile
}
