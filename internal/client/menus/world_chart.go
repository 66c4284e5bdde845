package menus

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// chart is the picture of the world, and the hero who stands on it.
type chart struct {
	picture *ebiten.Image
	size    image.Point
	// loading brings the picture at a new size, or nil if it cannot be read.
	loading chan *image.RGBA
	shownAt float64
	// hero is a place as placeOf gives it, and stride the way that is left to walk.
	hero, stride gfx.Vec
	placed       bool
}

// placeOf returns where a stop is, as shares of the world's size. One at the very edge is brought in, so that it can be read.
func placeOf(stop *content.Stop) gfx.Vec {
	return gfx.V(min(max(stop.X.Float(), 0.04), 0.96), min(max(stop.Y.Float(), 0.1), 0.87))
}

func spotIn(r gfx.Rect, place gfx.Vec) gfx.Vec { return gfx.V(r.X+place.X*r.W, r.Y+place.Y*r.H) }

func (c *chart) walk(to gfx.Vec, seconds float64) {
	if !c.placed {
		c.hero, c.placed = to, true
	}
	c.stride = to.Sub(c.hero)
	if left := c.stride.Len(); left > 0 {
		c.hero = c.hero.Lerp(to, min(1, seconds*(0.2/left+2.5)))
	}
}

// load reads and scales the picture in the background, since it is too large to do between two frames.
func (c *chart) load(s *shell.Shell, ref content.Ref, size image.Point) {
	select {
	case scaled := <-c.loading:
		if c.loading = nil; c.picture == nil {
			c.shownAt = s.Time
		}
		if scaled != nil {
			c.picture = ebiten.NewImageFromImage(scaled)
		}
	default:
	}
	if c.loading == nil && c.size != size && ref != "" {
		result, open := make(chan *image.RGBA, 1), s.Library.Open
		c.size, c.loading = size, result
		go func() { result <- readScaled(open, ref, size) }()
	}
}

func readScaled(open func(content.Ref) ([]byte, error), ref content.Ref, size image.Point) *image.RGBA {
	data, err := open(ref)
	if err != nil {
		return nil
	}
	source, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(scaled, scaled.Rect, source, source.Bounds(), draw.Src, nil)
	return scaled
}

func (w *worldMap) drawChart(s *shell.Shell, r gfx.Rect) {
	c := &w.chart
	c.load(s, w.campaign.Graphic, image.Pt(max(1, int(math.Round(r.W*s.Scale))), max(1, int(math.Round(r.H*s.Scale)))))
	if c.picture != nil {
		s.Image(c.picture, r, gfx.White.Shade(min(1, (s.Time-c.shownAt)*4)))
	} else if c.loading == nil {
		w.drawPlainChart(s, r)
	}
	progress := s.Progress()
	for i := range w.campaign.Stops {
		stop := &w.campaign.Stops[i]
		if at := spotIn(r, placeOf(stop)).Up(20); progress.Won(stop.Map) {
			s.Clip(r).Glow(at, 80, 66, ui.Gold.Light(0.1+0.02*math.Sin(s.Time*3+at.X)))
		} else if !progress.StopNeed(w.campaign, stop).Met() {
			s.Clip(r).Glow(at, 135, 115, ui.Night.Fade(0.4))
		}
	}
	for i := range w.campaign.Stops {
		stop := &w.campaign.Stops[i]
		for _, id := range stop.After {
			drawRoad(s, spotIn(r, placeOf(w.campaign.Stop(id))), spotIn(r, placeOf(stop)), progress.Won(id), progress.Won(stop.Map))
		}
	}
	for i := range w.campaign.Stops {
		w.drawStop(s, &w.campaign.Stops[i], r)
	}
	hero := cmp.Or(w.hero, usualHero(s))
	figure := gfx.Sprite{Ref: words.Picture(hero.Graphic), Frame: gfx.Frame(int(s.Time*2) % 2), At: spotIn(r, c.hero).Add(gfx.V(-30, 10)), Anchor: gfx.Feet, Size: 56, Tint: gfx.White}
	if c.stride.Len() > 0.002 {
		figure.Frame, figure.Mirror = gfx.Walk+gfx.Frame(int(s.Time*14)%6), c.stride.X < 0
	}
	s.Sprite(figure)
}

// drawPlainChart stands in for a picture: a ruled sheet, with each map's gate for a landmark.
func (w *worldMap) drawPlainChart(s *shell.Shell, r gfx.Rect) {
	const columns, rows = 12, 9
	s.Round(r, 0, gfx.Hex(0x24365c), gfx.Hex(0x121a38))
	for i := 1.0; i < columns; i++ {
		s.Fill(gfx.R(r.X+r.W*i/columns, r.Y, 1, r.H), ui.Blue.Fade(0.08))
	}
	for i := 1.0; i < rows; i++ {
		s.Fill(gfx.R(r.X, r.Y+r.H*i/rows, r.W, 1), ui.Blue.Fade(0.08))
	}
	s.Outline(r.Inset(5, 5), 6, 1.5, ui.Gold.Fade(0.5), ui.Gold.Fade(0.2))
	for i := range w.campaign.Stops {
		stop := &w.campaign.Stops[i]
		at, theme := spotIn(r, placeOf(stop)), s.Library.Themes.GetOrFirst(s.Library.Maps.Get(stop.Map).Theme)
		s.Clip(r).Glow(at.Up(10), 120, 90, gfx.FromPack(&theme.Road.Color, ui.Muted).Fade(0.7))
		s.Sprite(gfx.Sprite{Ref: words.Picture(theme.Gate.Graphic), At: at.Up(14), Anchor: gfx.Feet, Size: 68, Tint: gfx.White})
	}
}

// drawRoad dots the way between two stops, and leaves room for a landmark above each. The dots march where there is something to win.
func drawRoad(s *shell.Shell, from, to gfx.Vec, open, travelled bool) {
	const spacing, sway = 10, 0.07
	way, tint, shift := to.Sub(from), ui.Parchment.Fade(0.4), 0.0
	if open {
		tint = ui.Gold
	}
	if open && !travelled {
		shift = math.Mod(s.Time*1.2, 1)
	}
	behind := func(at, stop gfx.Vec) bool { return gfx.V((at.X-stop.X)/58, (at.Y-stop.Y+42)/36).Len() < 1 }
	for step, steps := shift, way.Len()/spacing; step < steps; step++ {
		at := from.Lerp(to, step/steps).Add(gfx.V(-way.Y, way.X).Mul(sway * math.Sin(2*math.Pi*step/steps)))
		if behind(at, from) || behind(at, to) {
			continue
		}
		if open {
			s.Round(gfx.Around(at, 6.5, 6.5), 3.25, ui.Ink, ui.Ink)
		}
		s.Round(gfx.Around(at, 4, 4), 2, tint, tint)
	}
}

// reach returns what can be clicked of a stop: its landmark and its name too, where no other stop is in the way.
func (w *worldMap) reach(stop *content.Stop, r gfx.Rect) gfx.Rect {
	at, half := spotIn(r, placeOf(stop)), 56.0
	for i := range w.campaign.Stops {
		if other := &w.campaign.Stops[i]; other != stop {
			apart := spotIn(r, placeOf(other)).Sub(at)
			half = min(half, max(math.Abs(apart.X), math.Abs(apart.Y))/2)
		}
	}
	return gfx.Around(at, 2*max(half, 12), 2*max(half, 12))
}

func (w *worldMap) drawStop(s *shell.Shell, stop *content.Stop, r gfx.Rect) {
	m, at, lock, progress := s.Library.Maps.Get(stop.Map), spotIn(r, placeOf(stop)), w.lock(s, stop), s.Progress()
	touch := s.Touch(m.Name, w.reach(stop, r))
	switch {
	case touch.Clicked && touch.Focused && stop == w.stop:
		w.goOn(s)
	case touch.Clicked && stop != w.stop:
		w.choose(s, stop)
	}
	icon, top, bottom, edge, name := "flag", gfx.Hex(0x4f7fd0), gfx.Hex(0x1f2f70), ui.Gold, ui.Label.Sized(13)
	if lock != "" {
		icon, top, bottom, edge, name = "lock", gfx.Hex(0x443a63), gfx.Hex(0x1a1529), ui.Muted, name.In(ui.Muted)
	} else if !progress.Won(stop.Map) {
		icon, top, bottom = "sword", gfx.Hex(0xe0584a), gfx.Hex(0x7a1828)
		pulse := math.Mod(s.Time*0.7, 1)
		s.Arc(at, 15+16*pulse, 2.5, 1, ui.Gold.Fade(1-pulse))
	}
	radius := 14.0
	if touch.Hot || stop == w.stop {
		radius, edge = 17, edge.Mix(gfx.White, 0.4)
		s.Glow(at, 40, 40, ui.Gold.Light(0.45))
	}
	disc := gfx.Around(at, 2*radius, 2*radius)
	s.Round(disc.Inset(-1.5, -1.5), radius+1.5, ui.Ink, ui.Ink)
	s.Round(disc, radius, top, bottom)
	s.Outline(disc, radius, 2.2, edge, edge.Shade(0.6))
	s.Picture(gfx.Icon(icon), disc.Inset(radius*0.38, radius*0.38), gfx.White)
	if touch.Focused {
		s.Arc(at, radius+5, 2, 1, gfx.White)
	}

	plate := gfx.Around(at.Up(-27), min(170, s.TextWidth(m.Name, name)+16), 19).Within(r)
	s.Round(plate, 9, ui.Night.Fade(0.8), ui.Night.Fade(0.88))
	if stop == w.stop {
		name = name.In(ui.Gold)
		s.Outline(plate, 9, 1, ui.Gold, ui.Gold.Shade(0.6))
	}
	s.Text(m.Name, plate.Inset(5, 0), name)
	if lock != "" {
		if touch.Hot && stop != w.stop {
			s.Say(disc, m.Name, lock)
		}
		return
	}
	var crowns float64
	for _, id := range stop.Challenges {
		if progress.Beaten(stop.Map, id) {
			crowns++
		}
	}
	const side = 17
	row := gfx.Around(at.Up(-47), side*(3+crowns), side)
	s.Round(row.Inset(-4, -1), 9, ui.Night.Fade(0.7), ui.Night.Fade(0.7))
	s.Stars(row.CutLeft(3*side, 0), s.Scores.Stars(stop.Map))
	for range int(crowns) {
		s.Picture(gfx.Icon("crown"), row.CutLeft(side, 0), gfx.White)
	}
}
