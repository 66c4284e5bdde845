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
	s.Paragraph(words.Defeat(w, found), &room, ui.Strong.Sized(15).In(ui.Gold).Aligned(gfx.Centre))
	room.CutTop(12, 0)
	d.drawReview(s, room.CutTop(190, 12), found, done)
	cells := func(r gfx.Rect) [5]gfx.Rect {
		return [5]gfx.Rect{r.CutLeft(200, 8), r.CutLeft(200, 8), r.CutLeft(80, 8), r.CutLeft(130, 16), r}
	}
	for i, cell := range cells(room.CutTop(22, 4).Inset(10, 0)) {
		s.Text([...]string{"What leaked", "By which way", "Lives lost", "Health left", "What to know"}[i], cell, ui.Heading.Sized(14))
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
			if why := words.Evasion(enemy); why != "" {
				style := ui.Body.Sized(13).In(ui.Gold)
				s.Clip(row).Paragraph(why, new(c[4].Inset(0, max(0, c[4].H-s.ParagraphHeight(why, c[4].W, style))/2)), style)
			} else {
				drawShrugged(s, c[4], &breach)
			}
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
	const maxShown = 3
	shown := min(maxShown, len(found.Advice))
	for i := range shown {
		d.drawAdvice(s, room.Column(i, shown, 10), found, &found.Advice[i])
	}
}

func (d *results) drawAdvice(s *shell.Shell, r gfx.Rect, found *match.Review, advice *match.Advice) {
	s.Well(r)
	room := r.Inset(12, 10)
	foot := room.CutBottom(38, 6)
	title, text := words.Advice(found.Start, advice)
	if sketch := room.CutRight(min(220, room.W*0.46), 8); advice.Remedy == match.LearnTalent {
		s.Picture(words.Picture(found.Start.Library().Talents.Get(advice.Commands[0].Talent).Graphic), sketch.Inset(12, 12), gfx.White)
	} else {
		drawPlaces(s, sketch, found.Start, advice.Commands)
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

// drawPlaces sketches the defence, with the places of some commands marked.
func drawPlaces(s *shell.Shell, r gfx.Rect, w *ecs.World, commands []ecs.Command) {
	place := drawRoutes(s, r, w)
	for _, tower := range w.All(components.Tower) {
		s.Pie(place(tower.Tile()), 1.8, 1, ui.Blue)
	}
	for _, objective := range w.Grid().Objectives() {
		s.Pie(place(objective), 3, 1, ui.Red)
	}
	for _, c := range commands {
		at := place(*cmp.Or(c.At, c.To))
		s.Pie(at, 5, 1, ui.Ink)
		s.Pie(at, 3.6, 1, ui.Gold)
	}
}

// follow rewinds and makes a change, and says what of it must wait.
func (b *Battle) follow(s *shell.Shell, found *match.Review, advice *match.Advice) {
	if b.rewind(s, found.Wave); b.Match().Over() {
		return
	}
	rest := *advice
	rest.Commands = slices.DeleteFunc(slices.Clone(advice.Commands), func(c ecs.Command) bool { return b.allows(c) && b.do(c) })
	b.errands = errands{rest, found.Start}
}

// errands is the part of some advice that had to wait, and the game as it was when the advice applied.
type errands struct {
	match.Advice
	start *ecs.World
}

// drawErrands keeps those in view, with their places ringed, until they are done or their wave is over.
func (b *Battle) drawErrands(s *shell.Shell, room *gfx.Rect) {
	w, e := b.World(), &b.errands
	e.Commands = slices.DeleteFunc(e.Commands, func(c ecs.Command) bool {
		return w.FieldClear() && w.Ledger().Wave > e.start.Ledger().Wave || carriedOut(w, c)
	})
	if len(e.Commands) == 0 {
		return
	}
	for _, c := range e.Commands {
		if c.At != nil {
			b.ring(c.At.Centre(), maps.One*3/4, ui.Gold)
		}
	}
	_, text := words.Advice(e.start, &e.Advice)
	text, style := "Still to do: "+text, ui.Body.Sized(13).In(ui.Gold)
	s.Paragraph(text, new(room.CutBottom(s.ParagraphHeight(text, room.W, style), 8)), style)
}

// carriedOut reports whether what a purchase or a talent's command asks for is so.
func carriedOut(w *ecs.World, c ecs.Command) bool {
	if c.At == nil {
		return c.Do != ecs.Learn || w.Knows(c.Talent)
	}
	there := w.Standing(*c.At)
	return there != nil && (there.Def().ID == c.Tower || c.Do == ecs.Arm && !there.Building().Unarmed)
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
		s.Amount(armor, "armor", "Its armor stopped "+words.Whole(b.Armored)+" physical damage.", style)
	}
	if b.Resisted > 0 {
		s.Amount(resist, "resist", "It resisted "+words.Whole(b.Resisted)+" magic damage.", style)
	}
	if b.Armored+b.Resisted == 0 {
		s.Text("It was not hit enough.", r, style.In(ui.Muted))
	}
}
