package connect4

import (
	"fmt"
	"strconv"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/tavern/connect4/paint"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	rules "crawler/internal/tavern/connect4"
)

var note = ui.Body.In(ui.Muted).Aligned(gfx.Centre)

// clearBoard starts a new round, and asks first if that would lose one that is not saved.
func (g *Screen) clearBoard(s *shell.Shell) {
	if g.match.RoundDiffers(g.saved) {
		s.Open(menus.Confirm("Clear the board?", "This round is not finished, and is not saved.", "Clear it", func() { g.newRound(s) }))
	} else {
		g.newRound(s)
	}
}

type sizeDialog struct {
	game          *Screen
	columns, rows float64
}

func (d *sizeDialog) Draw(s *shell.Shell) {
	g, room := d.game, s.Dialog("The board's size", 480, 470)
	foot := room.CutBottom(40, 10)
	warning := "The score is kept."
	if g.match.MidRound() {
		warning = "This round is given up, and the score is kept."
	}
	s.Text(warning, room.CutBottom(20, 8), note)
	sliders := room.CutBottom(74, 12)
	stepper(s, "Columns", sliders.CutTop(34, 6), &d.columns)
	stepper(s, "Rows", sliders, &d.rows)
	d.drawPreview(s, room)
	size := rules.Size{Columns: int(d.columns), Rows: int(d.rows)}
	if !s.CloseButton("Cancel", foot.Column(0, 2, 12)) && s.Button(fmt.Sprintf("Play on %d×%d", size.Columns, size.Rows), foot.Column(1, 2, 12), ui.Primary).Clicked {
		s.Close()
		g.nextSize = size
		g.newRound(s)
	}
}

func stepper(s *shell.Shell, name string, r gfx.Rect, value *float64) {
	s.Text(name, r.CutLeft(76, 0), ui.Strong.Sized(15))
	s.Text(strconv.Itoa(int(*value)), r.CutLeft(30, 12), ui.Heading.Sized(20).Aligned(gfx.Right))
	step := func(verb, sign string, place gfx.Rect, by float64) {
		next := *value + by
		allowed := next >= rules.MinSide && next <= rules.MaxSide
		if s.Face(verb+" "+name, place, ui.Dimmed.When(!allowed)).Clicked && allowed {
			*value = next
		}
		s.Text(sign, place, ui.Dimmed.When(!allowed).Caption().Sized(20))
	}
	step("Fewer", "−", r.CutLeft(r.H, 8), -1)
	more := r.CutRight(r.H, 8)
	s.Slider(name, r, value, rules.MinSide, rules.MaxSide, 1)
	step("More", "+", more, 1)
}

func (d *sizeDialog) drawPreview(s *shell.Shell, room gfx.Rect) {
	s.Well(room)
	block := min(28, (room.W-30)/d.columns, (room.H-24)/d.rows)
	grid, wood := gfx.Around(room.Centre(), block*d.columns, block*d.rows), paint.Tint(d.game.look.Board.Color).Mix(gfx.White, 0.12)
	s.Round(grid.Inset(-4, -4), 6, wood, wood.Shade(0.75))
	for i := range int(d.columns * d.rows) {
		s.Pie(grid.Cell(i, int(d.columns), block, 0).Centre(), block*0.39, 1, ui.Night)
	}
}

type opponentDialog struct{ game *Screen }

func (d *opponentDialog) Draw(s *shell.Shell) {
	g, room := d.game, s.Dialog("Who plays second?", 480, 410)
	foot := room.CutBottom(40, 10)
	for i, about := range [...]struct{ name, text, icon string }{
		rules.Human:  {"A friend", "Take turns at this computer.", "heart"},
		rules.Easy:   {"Easy", "Builds its own lines, and often misses yours.", "sleeping"},
		rules.Medium: {"Medium", "Looks a few moves ahead, and blocks what it sees.", "sword"},
		rules.Hard:   {"Hard", "Thinks for up to a second, and sets traps.", "skull"},
	} {
		r, style := room.CutTop(58, 8), ui.Chosen.When(g.match.Opponent == rules.Opponent(i))
		if s.Face(about.name, r, style).Clicked {
			s.Close()
			g.stopThinking()
			g.match.Opponent = rules.Opponent(i)
		}
		r = r.Inset(12, 9)
		s.Picture(gfx.Icon(about.icon), r.CutLeft(r.H, 12), gfx.White)
		s.Text(about.name, r.CutTop(21, 0), style.Caption().Aligned(gfx.Left).Sized(16))
		s.Text(about.text, r, note.Aligned(gfx.Left))
	}
	s.CloseButton("Cancel", gfx.Around(foot.Centre(), 200, foot.H))
}

type lookDialog struct {
	game       *Screen
	miniatures []miniature
}

func (d *lookDialog) Draw(s *shell.Shell) {
	g := d.game
	room := s.Dialog("Choose a look", 48+208*float64(len(g.looks)), 390)
	foot, hint := room.CutBottom(40, 10), "For a look of your own, see 'crawler connect4 --help'."
	if g.match.MidRound() {
		hint = "This round goes on. The next is played on the look's own board."
	}
	s.Text(hint, room.CutBottom(20, 10), note)
	for i, l := range g.looks {
		r, style, name := room.Column(i, len(g.looks), 10), ui.Chosen.When(l == g.look), l.Name
		if l.BuiltIn {
			name = words.Sentence(name)
		}
		if s.Face(name, r, style).Clicked {
			s.Close()
			if g.look, g.nextSize = l, l.Board.Size(); len(g.board().Pieces()) == 0 {
				g.newRound(s)
			}
		}
		r = r.Inset(7, 7)
		s.Text(fmt.Sprintf("%s, %d×%d", name, l.Board.Columns, l.Board.Rows), r.CutBottom(26, 4), style.Caption().Sized(15))
		d.miniatures[i].draw(s, l, r, r.Inset(6, 8))
	}
	s.CloseButton("Cancel", gfx.Around(foot.Centre(), 200, foot.H))
}
