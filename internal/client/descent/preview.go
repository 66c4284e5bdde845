package descent

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/shell"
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
	theme, tile := l.Themes.GetOrFirst(m.Theme), min(r.W/float64(m.Grid().Width()), r.H/float64(m.Grid().Height()))
	if width := int(r.W * s.Scale); width != p.width && p.result == nil {
		result, pixels := make(chan *image.RGBA, 1), tile*s.Scale
		p.width, p.result = width, result
		go func() { result <- scenery.New(m, theme).Render(pixels, l.Open) }()
	}
	if s.Fill(r, gfx.FromPack(&theme.Backdrop, gfx.Black)); p.picture != nil {
		s.Clip(r).Image(p.picture, gfx.Around(r.Centre(), tile*float64(m.Grid().Width()), tile*float64(m.Grid().Height())), tint)
	}
	return p.picture != nil
}
