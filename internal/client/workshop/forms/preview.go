package forms

import (
	"image"
	"math"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
)

// sample has every kind of tile, to show a theme on.
var sample = []string{
	"##############",
	"####_____#####",
	"#____~~~___,,#",
	"1...._~~_,,,,#",
	"#___.._____,,#",
	"##___.......O#",
	"###,,,_____,,#",
	"####,,,___####",
	"##############",
}

// preview is a picture of a map or a theme, which is painted in the background.
type preview struct {
	job desk.Job[*image.RGBA]
	// The job was last given the definition wanted, which is at a place, and a width.
	wanted     any
	at         edit.Place
	pixelsWide float64
	// picture shows the place of.
	picture *ebiten.Image
	of      edit.Place
}

func (p *preview) draw(s *shell.Shell, library *content.Library, definition any, at edit.Place, page *gfx.Rect) {
	m, isMap := definition.(*content.Map)
	if _, isTheme := definition.(*content.Theme); !isMap && !isTheme {
		return
	}
	frame := page.CutTop(math.Round(page.W*9/14), 8)
	if painted, ok := p.job.Take(); ok {
		p.picture, p.of = ebiten.NewImageFromImage(painted), p.at
	}
	if size := frame.Scale(s.Scale); !p.job.Busy() && (p.wanted != definition || p.pixelsWide != size.W) {
		if p.wanted, p.at, p.pixelsWide = definition, at, size.W; !isMap {
			m = (&content.Map{Tiles: sample, Theme: content.ID(at.ID)}).Drafted()
		}
		p.job.Start(func() *image.RGBA {
			return scenery.Of(library, m).Render(max(1, min(size.W/float64(m.Grid().Width()), size.H/float64(m.Grid().Height()))))
		})
	}
	if s.Well(frame); p.picture != nil && same(p.of, at) {
		size := p.picture.Bounds().Size()
		s.Clip(frame).Image(p.picture, gfx.Around(frame.Centre(), float64(size.X)/s.Scale, float64(size.Y)/s.Scale), gfx.White)
	}
}

// drawWorld draws a campaign's stops on its map of the world, where they can be dragged.
func (t *Tab) drawWorld(s *shell.Shell, d *desk.Desk, page *gfx.Rect) {
	var campaign content.Campaign
	if t.at.Section != "campaigns" || d.Pack.Read(t.at, &campaign) != nil {
		return
	}
	chart := page.CutTop(page.W*3/4, 3)
	if s.Well(chart); campaign.Graphic != "" {
		s.Clip(chart).Picture(refIn(d.Pack, string(campaign.Graphic)), gfx.Around(chart.Centre(), chart.W, chart.W), gfx.White)
	}
	s.Text("Drag a stop to move it.", page.CutTop(18, 6), ui.Small)
	spot := func(stop content.Stop) gfx.Vec {
		return gfx.V(chart.X+chart.W*stop.X.Float(), chart.Y+chart.H*stop.Y.Float())
	}
	for _, stop := range campaign.Stops {
		for _, earlier := range campaign.Stops {
			if slices.Contains(stop.After, earlier.Map) {
				s.Line(spot(earlier), spot(stop), 2, ui.Parchment.Fade(0.8))
			}
		}
	}
	for i, stop := range campaign.Stops {
		at, box := t.at.In("stops", i), gfx.Around(spot(stop), 20, 20)
		touch := s.Touch("Stop "+strconv.Itoa(i+1), box)
		s.Pie(box.Centre(), 10, 1, ui.Ink)
		s.Pie(box.Centre(), 8.5, 1, ui.Gold)
		if s.Text(strconv.Itoa(i+1), box, ui.Strong.Sized(11).In(ui.Ink).Aligned(gfx.Centre)); touch.Hot && !t.page.dragging {
			s.Say(box, listingOf(d.Pack, d.Pack.Entry("maps", string(stop.Map))).name, "")
		}
		if touch.Pressed {
			t.page.dragging, t.page.stop = true, i+1
			d.Pack.Begin("Move a stop", at)
		}
		if t.page.stop == i+1 && s.Dragged() > 2 {
			share := func(offset, size float64) float64 { return math.Round(100*max(0, min(1, offset/size))) / 100 }
			if s.Report(nil, d.Pack.Set(at.In("x"), share(s.Cursor().X-chart.X, chart.W))) {
				s.Report(nil, d.Pack.Set(at.In("y"), share(s.Cursor().Y-chart.Y, chart.H)))
			}
		}
	}
}
