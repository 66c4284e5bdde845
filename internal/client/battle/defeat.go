package battle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/match"
	"crawler/maps"
)

// review looks for advice in the background. Its findings may be read once done is closed.
type review struct {
	cancel context.CancelFunc
	done   chan struct{}
	found  *match.Review
	err    error
}

func startReview(m *match.Match) *review {
	ctx, cancel := context.WithCancel(context.Background())
	r := &review{cancel: cancel, done: make(chan struct{})}
	adviser, err := m.Adviser()
	go func() {
		defer close(r.done)
		if err == nil {
			r.found, r.err = adviser.Review(ctx)
		}
	}()
	return r
}

// result never waits. A review that is done has found nil if there was no wave to play again.
func (r *review) result() (found *match.Review, done bool) {
	select {
	case <-r.done:
		if crash, crashed := errors.AsType[*match.Crash](r.err); crashed {
			panic(crash)
		}
		return r.found, true
	default:
		return nil, false
	}
}

func (r *review) stop() {
	if r != nil {
		r.cancel()
	}
}

func (d *results) drawReport(s *shell.Shell, room gfx.Rect) {
	w := d.battle.World()
	breaches := match.Breaches(w)
	found, done := d.battle.review.result()
	s.Text(words.Defeat(w, found), room.CutTop(22, 12), ui.Strong.Sized(15).In(ui.Gold).Aligned(gfx.Centre))
	d.drawReview(s, room.CutTop(204, 12), found, done)
	cells := func(r gfx.Rect) [5]gfx.Rect {
		return [5]gfx.Rect{r.CutLeft(200, 8), r.CutLeft(200, 8), r.CutLeft(80, 8), r.CutLeft(130, 16), r}
	}
	for i, cell := range cells(room.CutTop(22, 4).Inset(10, 0)) {
		s.Text([...]string{"What leaked", "By which way", "Lives lost", "Health left", "What it shrugged off"}[i], cell, ui.Heading.Sized(14))
	}
	s.Scrolled(&d.scroll, room, func(list *gfx.Rect) {
		for _, breach := range breaches {
			row, enemy := list.CutTop(48, 5), w.Library().Enemies.Get(breach.Enemy)
			s.Well(row)
			c := cells(row.Inset(10, 2))
			s.Picture(enemy.Graphic, c[0].CutLeft(44, 6), gfx.White)
			s.Text(fmt.Sprintf("%s ×%d", enemy.Name, breach.Count), c[0].Inset(0, 3).Cell(0, 1, 20, 0), ui.Strong)
			s.Text(waveSpan(&breach), c[0].Inset(0, 3).Cell(1, 1, 19, 0), ui.Small)
			drawWay(s, c[1].CutLeft(72, 8), w, breach.Lane)
			s.Text(words.Route(w.Map(), breach.Lane), c[1], ui.Body.Sized(13))
			s.Amount(c[2], "life", words.Count(breach.Lives), ui.Strong.In(ui.Red))
			left := breach.Health.Div(breach.MaxHealth)
			s.Bar(c[3].Inset(0, 13), left.Float(), gfx.Hex(0xf0483e))
			s.Text(fmt.Sprintf("%.0f%%", math.Ceil(left.Float()*100)), c[3], ui.Label)
			drawShrugged(s, c[4], &breach)
		}
	})
}

func (d *results) drawReview(s *shell.Shell, room gfx.Rect, found *match.Review, done bool) {
	head, message := room.CutTop(22, 4).Inset(10, 0), ""
	s.Text("What would have helped", head, ui.Heading.Sized(14))
	switch {
	case !done:
		message = "Playing the wave again, with one change after another…"
	case found == nil:
		message = "This game holds no start of a wave to play again from."
	case len(found.Advice) == 0:
		message = fmt.Sprintf("Wave %d was played again with %s, and none reliably saved a life.", found.Wave, words.Plural(found.Tried, "change", "changes"))
		if found.Wave > 1 {
			message += " Rewind to an earlier wave."
		}
	}
	if message != "" {
		s.Well(room)
		s.Text(message, room.Inset(16, 0), ui.Body.In(ui.Muted).Aligned(gfx.Centre))
		return
	}
	s.Text(fmt.Sprintf("Wave %d was played again with your own orders and %s. You began it with %s.", found.Wave,
		words.Plural(found.Tried, "change", "changes"), words.Plural(found.Start.Ledger().Lives, "life", "lives")), head, ui.Small.Sized(13).Aligned(gfx.Right))
	for i := range found.Advice {
		d.drawAdvice(s, room.Column(i, len(found.Advice), 10), found, &found.Advice[i])
	}
}

func (d *results) drawAdvice(s *shell.Shell, r gfx.Rect, found *match.Review, advice *match.Advice) {
	s.Well(r)
	room := r.Inset(12, 10)
	foot := room.CutBottom(38, 6)
	title, text := words.Advice(found.Start, advice)
	place := drawRoutes(s, room.CutRight(min(220, room.W*0.46), 8), found.Start)
	for _, tower := range found.Start.All(components.Tower) {
		s.Pie(place(tower.Tile()), 1.8, 1, ui.Blue)
	}
	for _, objective := range found.Start.Grid().Objectives() {
		s.Pie(place(objective), 3, 1, ui.Red)
	}
	for _, c := range advice.Commands {
		at := place(*cmp.Or(c.At, c.To))
		s.Pie(at, 5, 1, ui.Ink)
		s.Pie(at, 3.6, 1, ui.Gold)
	}
	s.Text(title, room.CutTop(22, 2), ui.Heading.Sized(17))
	s.Clip(room).Paragraph(text, &room, ui.Body.Sized(13))

	button := foot.CutRight(84, 8).Inset(0, 2)
	touch := s.Face("Try: "+title, button, ui.Plain)
	s.Text("Try it", button, ui.Plain.Caption())
	saving, survival := words.Benefit(advice)
	s.Text(saving, foot.CutTop(20, 0), ui.Strong.In(ui.Green))
	s.Text(survival, foot, ui.Small.Sized(13))
	if touch.Hot {
		s.Say(button, "Try it", fmt.Sprintf("Rewinds to just before wave %d, and makes this change. The score will be marked as assisted.", found.Wave))
	}
	if touch.Clicked {
		d.battle.follow(s, found, advice)
	}
}

// follow rewinds and makes a change, and says what of it must wait.
func (b *Battle) follow(s *shell.Shell, found *match.Review, advice *match.Advice) {
	if b.rewind(s, found.Wave); b.Match().Over() {
		return
	}
	rest := *advice
	rest.Commands = slices.DeleteFunc(slices.Clone(advice.Commands), func(c ecs.Command) bool { return b.allows(c) && b.do(c) })
	if len(rest.Commands) > 0 {
		_, text := words.Advice(found.Start, &rest)
		s.Notify("Still to do: "+text, ui.Gold)
	}
}

// drawRoutes sketches the map's routes, and returns where a tile lies in the sketch.
func drawRoutes(s *shell.Shell, r gfx.Rect, w *ecs.World) func(maps.Tile) gfx.Vec {
	size := gfx.V(float64(w.Grid().Width()), float64(w.Grid().Height()))
	tile := min(r.W/size.X, r.H/size.Y)
	place := func(t maps.Tile) gfx.Vec {
		return r.Centre().Add(gfx.V(float64(t.X), float64(t.Y)).Sub(size.Mul(0.5)).Mul(tile))
	}
	for i, lane := range w.Map().Lanes() {
		if !lane.Flying {
			drawPath(s, place, w.Ground().Path(i), ui.Muted.Shade(0.55))
		}
	}
	return place
}

func drawPath(s *shell.Shell, place func(maps.Tile) gfx.Vec, path []maps.Tile, tint gfx.Color) {
	for stride := max(2, len(path)/40); len(path) > 1; {
		next := min(stride, len(path)-1)
		s.Line(place(path[0]), place(path[next]), 1.6, tint)
		path = path[next:]
	}
}

// drawWay sketches the routes with one lane picked out.
func drawWay(s *shell.Shell, r gfx.Rect, w *ecs.World, lane int) {
	place := drawRoutes(s, r, w)
	drawPath(s, place, w.LanePath(lane), ui.Red)
	s.Pie(place(w.Map().Lanes()[lane].At), 2.5, 1, ui.Red)
}

func waveSpan(b *match.Breach) string {
	if b.FirstWave == b.LastWave {
		return fmt.Sprintf("wave %d", b.FirstWave)
	}
	return fmt.Sprintf("waves %d to %d", b.FirstWave, b.LastWave)
}

func drawShrugged(s *shell.Shell, r gfx.Rect, b *match.Breach) {
	style := ui.Body.Sized(13)
	armor, resist := r, r
	if b.Armored > 0 && b.Resisted > 0 {
		armor, resist = r.Cell(0, 1, r.H/2, 0), r.Cell(1, 1, r.H/2, 0)
	}
	if b.Armored > 0 {
		s.Amount(armor, "armor", words.Whole(b.Armored)+" physical damage", style)
	}
	if b.Resisted > 0 {
		s.Amount(resist, "resist", words.Whole(b.Resisted)+" magic damage", style)
	}
	if b.Armored+b.Resisted == 0 {
		s.Text("Nothing", r, style.In(ui.Muted))
	}
}
