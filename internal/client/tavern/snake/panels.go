package snake

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/render3d"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	rules "crawler/internal/tavern/snake"
)

var (
	caption = ui.Strong.In(ui.Muted).Sized(15)
	numeral = gfx.Style{Font: gfx.Bold, Size: 26, Color: ui.Parchment}
)

func digits(n int64) string { return strconv.FormatInt(n, 10) }

// confirmed reports a press of Enter or Space that no widget with the focus has used.
func confirmed(s *shell.Shell) bool {
	return s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace)
}

func (sc *Screen) drawMenu(s *shell.Shell) {
	panel := gfx.Around(s.Bounds().Centre().Add(gfx.V(-390, 0)), 360, 530)
	s.Floating(panel)
	room := panel.Inset(30, 26)
	s.Text("SNAKE", room.CutTop(70, 0), ui.Title.Sized(60))
	s.Rule(room.CutTop(10, 16))
	start := s.Button("Start Game", room.CutTop(54, 16), ui.Primary).Clicked

	well := room.CutTop(92, 18)
	s.Well(well)
	well = well.Inset(12, 12)
	s.Text("Top Score", well.CutTop(22, 2), caption.Sized(17).Aligned(gfx.Centre))
	s.Amount(well, "crown", digits(sc.top), s.Fitted(digits(sc.top), well.W-46, numeral.Sized(32).In(ui.Gold).Aligned(gfx.Centre)))

	sc.drawFoods(s, room.CutTop(70, 12))
	s.Paragraph("A colour that comes up again scores double, then triple, and so on.", &room, ui.Body.Sized(15).Aligned(gfx.Centre))
	foot := room.CutBottom(42, 0)
	if s.Button("Settings", foot.Column(0, 2, 10), ui.Plain).Clicked {
		s.Open(menus.Settings())
	}
	if s.Button("Leave", foot.Column(1, 2, 10), ui.Plain).Clicked || s.Key(ebiten.KeyEscape) {
		sc.leave()
	}
	if start || confirmed(s) {
		sc.playing = true
		s.Speaker.Play(sound.Hiss, 0)
		s.Reset()
	}
}

// drawFoods shows as many of the foods as fit, with their points.
func (sc *Screen) drawFoods(s *shell.Shell, r gfx.Rect) {
	const narrowest, gap = 60.0, 16
	style, width := ui.Strong.Sized(16).Aligned(gfx.Centre), narrowest
	for _, food := range sc.foods[:min(int(r.W/narrowest), len(sc.foods))] {
		width = max(width, s.TextWidth(strconv.Itoa(food.Points), style)+gap)
	}
	count := min(int(r.W/width), len(sc.foods))
	r = gfx.Around(r.Centre(), width*float64(count), r.H)
	for i, food := range sc.foods[:count] {
		cell := r.Column(i, count, 0)
		if more := len(sc.foods) - i; i == count-1 && more > 1 {
			s.Text(strconv.Itoa(more), cell.CutTop(46, 2), style.Sized(22).In(ui.Muted))
			s.Text("more", cell, style.In(ui.Muted))
			break
		}
		sc.round.looks[food.Color].drawIcon(&sc.table.Painter, s.Canvas, cell.CutTop(46, 2))
		s.Text(strconv.Itoa(food.Points), cell, style)
	}
}

func (sc *Screen) drawPanels(s *shell.Shell) {
	const height, gap, padding, streakWidth = 54, 10, 16, 186
	// The arrows steer, and must not also wander among the buttons.
	s.Navigable = false
	r, screen := sc.round, s.Bounds()
	top := digits(max(sc.top, r.Score()))
	// Both scores' plates grow to hold the top score, which is never the shorter.
	scoreWidth := max(210, s.TextWidth("Top Score", caption)+gap+s.TextWidth(strings.Repeat("0", len(top)), numeral)+2*padding)
	row := gfx.Around(gfx.V(screen.Centre().X, 39-80*(1-render3d.Ease(0.5, 1, sc.away))), 2*scoreWidth+streakWidth+height+3*gap, height)
	plate := func(label string, width float64) gfx.Rect {
		panel := row.CutLeft(width, gap)
		s.Panel(panel)
		panel = panel.Inset(padding, 0)
		s.Text(label, panel.CutLeft(s.TextWidth(label, caption), gap), caption)
		return panel
	}
	flash := 0.0
	if len(r.Meals()) > 0 {
		flash = render3d.Ease(0.6, 0, r.sinceMeal)
	}
	value := numeral.Aligned(gfx.Right)
	s.Text(digits(r.Score()), plate("Score", scoreWidth), value.In(ui.Parchment.Mix(ui.Gold, flash)))

	streak, meal := plate("Streak", streakWidth), r.LastMeal()
	if meal.Streak == 0 {
		s.Text("0", streak, value.In(ui.Muted))
	} else {
		r.looks[meal.Color].drawIcon(&sc.table.Painter, s.Canvas, streak.CutLeft(38, 0).Inset(0, 9-4*flash))
		s.Text(fmt.Sprintf("×%d", meal.Streak), streak, value.In(tintOf(meal.Food).Mix(gfx.White, 0.55)))
	}
	s.Text(top, plate("Top Score", scoreWidth), value.In(ui.Gold))

	look := ui.Plain
	if r.over() {
		look = ui.Dimmed
	}
	pause := s.Face("Pause", row, look)
	s.Picture(gfx.Icon("pause"), row.Inset(13, 13), look.Tint())
	if (pause.Clicked || s.Key(ebiten.KeyEscape) || s.Pressed(shell.Pause)) && !r.over() {
		s.Open(paused{sc})
	}
	if !r.started && sc.away == 1 && s.Top() == nil {
		hint := belowTheBoard(screen, 440)
		s.Floating(hint)
		keys := ui.KeyLabel(ebiten.KeyW) + ", " + ui.KeyLabel(ebiten.KeyA) + ", " + ui.KeyLabel(ebiten.KeyS) + " or " + ui.KeyLabel(ebiten.KeyD)
		s.Text("Press an arrow key, or "+keys+", to set off", hint, ui.Strong.Sized(17).Aligned(gfx.Centre))
	}
}

// belowTheBoard returns a strip that hides no cell.
func belowTheBoard(screen gfx.Rect, width float64) gfx.Rect {
	return gfx.Around(screen.Centre().Add(gfx.V(0, 330)), width, 52)
}

// paused leaves the board in plain view, so that the player can see where the snake will go on from.
type paused struct{ *Screen }

func (d paused) Draw(s *shell.Shell) {
	bar := belowTheBoard(s.Bounds(), 580)
	s.Floating(bar)
	room := bar.Inset(8, 7)
	s.Text("Paused", room.CutLeft(140, 8), ui.Title)
	resume := s.Button("Resume", room.Column(0, 3, 8), ui.Primary).Clicked
	if s.Button("Settings", room.Column(1, 3, 8), ui.Plain).Clicked {
		s.Open(menus.Settings())
	}
	if s.Button("Give up", room.Column(2, 3, 8), ui.Plain).Clicked {
		d.recordScore(s)
		s.Close()
		s.Open(ending(d))
	}
	if resume || confirmed(s) || s.Key(ebiten.KeyEscape) || s.Pressed(shell.Pause) {
		s.Close()
	}
}

// ending is the popup with the score.
type ending struct{ *Screen }

func (d ending) Draw(s *shell.Shell) {
	r, title, tint := d.round, "Game Over", ui.Red
	if r.Outcome() == rules.Won {
		title, tint = "You Win!", ui.Gold
	}
	why := map[rules.Outcome]string{
		rules.Playing: "You gave up", rules.HitEdge: "You hit the edge", rules.HitSelf: "You ran into yourself", rules.Won: "You filled the board",
	}[r.Outcome()]
	room := s.DialogIn(tint, title, 400, 330)
	s.Text(fmt.Sprintf("%s, at a length of %d.", why, len(r.Body())), room.CutTop(24, 14), ui.Body.Sized(16).Aligned(gfx.Centre))
	s.Text("Score", room.CutTop(20, 0), caption.Aligned(gfx.Centre))
	s.Text(digits(r.Score()), room.CutTop(66, 4), s.Fitted(digits(r.Score()), room.W, ui.Title.Sized(56)))
	if line := room.CutTop(28, 0); d.record {
		s.Amount(line, "crown", "A new top score!", ui.Strong.Sized(18).In(ui.Gold).Aligned(gfx.Centre))
	} else {
		s.Text("Top Score: "+digits(d.top), line, caption.Aligned(gfx.Centre))
	}
	if s.Button("Ok", room.CutBottom(46, 0).Inset(80, 0), ui.Primary).Clicked || confirmed(s) || s.Key(ebiten.KeyEscape) {
		s.Close()
		d.toMainScene(s)
	}
}
