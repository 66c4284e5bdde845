package connect4

import (
	"fmt"
	"math"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/tavern/connect4/paint"
	"crawler/internal/client/ui"
	rules "crawler/internal/tavern/connect4"
)

// name returns what a player is called. The computer goes by its own name unless the look gives it one.
func (g *Screen) name(p rules.Player) string {
	name := g.look.User.Names[p]
	if p == rules.Two && g.match.Opponent != rules.Human && name == g.looks[0].User.Names[p] {
		return "Computer"
	}
	return name
}

// shortName is a name that is short enough to begin a sentence and leave room for the rest.
func (g *Screen) shortName(p rules.Player) string {
	const maxLetters = 14
	if letters := []rune(g.name(p)); len(letters) > maxLetters {
		return string(letters[:maxLetters-2]) + "…"
	}
	return g.name(p)
}

// drawMotes draws the dust that drifts in the background's light.
func (g *Screen) drawMotes(s *shell.Shell) {
	if g.look.Background.DisableShading {
		return
	}
	screen, light := s.Bounds(), paint.Tint(g.look.Background.ShadingColors[0])
	for i := range 26 {
		age := math.Mod(g.clock/(14+10*paint.Hash(i, 1))+paint.Hash(i, 2), 1)
		at := gfx.V(screen.W*paint.Hash(i, 3)+18*math.Sin(g.clock*0.6+float64(i)), screen.H*(1-age))
		size := 3 + 3*paint.Hash(i, 4)
		s.Glow(at, size, size, light.Light(math.Sin(age*math.Pi)))
	}
}

// drawCards hangs up a sign for each player, with the name and the score. It is lit on that player's turn.
func (g *Screen) drawCards(s *shell.Shell) {
	winner, won := g.board().Winner()
	for p := range rules.Two + 1 {
		r, tint := g.layout.cards[p], paint.Tint(g.look.User.Colors[p])
		colors := signColorsOf(g.look, tint)
		lit, wins, swell := p == g.board().Turn() && !g.board().Over(), g.match.Wins(p), 0.0
		// The point is given when the winning piece has landed.
		if since := g.sinceEnd(); won && p == winner && since < 0 {
			lit, wins = true, max(0, wins-1)
		} else if won && p == winner {
			lit, swell = true, math.Sin(min(1, since/0.5)*math.Pi)
		}
		g.drawSign(s, r, colors.plate, tint, lit)
		room := r.Inset(8, 12)
		g.table.drawPiece(s.Canvas, tokenPicture.of(p), pose{at: room.CutTop(56, 6).Centre()})
		stroked(s.Canvas, g.name(p), room.CutTop(26, 0), ui.Heading.Aligned(gfx.Centre).Sized(21).In(colors.name), colors.outline)
		s.Text(g.caption(p), room.CutBottom(16, 0), ui.Small.Sized(13).Aligned(gfx.Centre).In(colors.name.Fade(0.85)))
		score, style := strconv.Itoa(wins), ui.Title.Sized(46+2*math.Round(6*swell)).In(colors.score)
		style.Outlined = contrast(colors.score, ui.Night) >= boldContrast // The outline is dark.
		s.Text(score, room, s.Fitted(score, room.W, style))
	}
}

func (g *Screen) caption(p rules.Player) string {
	if p == rules.Two && g.match.Opponent != rules.Human {
		return fmt.Sprint("strength: ", g.match.Opponent)
	}
	return "rounds won"
}

func (g *Screen) drawSign(s *shell.Shell, r gfx.Rect, plate, tint gfx.Color, lit bool) {
	const link, corner = 9, paint.SignCorner
	iron := gfx.Hex(0x8d86a3)
	for _, x := range [...]float64{r.X + 24, r.Right() - 24} {
		for y, n := r.Y-link+2, 0; y+link > g.layout.bar.Bottom(); y, n = y-link+1, n+1 {
			if n%2 == 0 {
				s.Outline(gfx.R(x-3.5, y-1, 7, link+2), 3.5, 1.6, iron, iron.Shade(0.5))
			} else {
				s.Round(gfx.R(x-1.2, y-2, 2.4, link+4), 1, iron, iron.Shade(0.5))
			}
		}
	}
	top, edge, width := plate.Mix(gfx.White, 0.07), plate.Mix(gfx.White, 0.25), 1.5
	if lit {
		top, edge, width = plate.Mix(opaque(tint, plate), 0.36+0.05*math.Sin(g.clock*4)), tint, 3
	}
	s.Round(r, corner, top, plate)
	s.Outline(r, corner, width, edge, edge.Shade(0.7))
}

func stroked(c gfx.Canvas, text string, r gfx.Rect, style gfx.Style, stroke gfx.Color) {
	const copies = 12
	for i := range copies {
		offset := gfx.Polar(float64(i)*2*math.Pi/copies, 2)
		c.Text(text, r.Move(offset.X, offset.Y), style.In(stroke))
	}
	c.Text(text, r, style)
}

// drawBar draws the controls, and between them whose turn it is.
func (g *Screen) drawBar(s *shell.Shell) {
	s.Panel(g.layout.bar.Inset(3, 0).Move(0, 2))
	room, size := g.layout.bar.Inset(9, 6).Move(0, 2), g.board().Size()
	button := func(label string, r gfx.Rect, key ebiten.Key, tip string) bool {
		touch := s.Button(label, r, ui.Plain)
		if touch.Hot && !g.hand.dragging {
			s.Say(r, fmt.Sprintf("%s (%s)", label, ui.KeyLabel(key)), tip)
		}
		return touch.Clicked || s.Key(key)
	}
	if button("Leave", room.CutLeft(62, 5), ebiten.KeyEscape, "Get up from the table. An unsaved match is kept for next time.") {
		g.quit(s)
	}
	if button("New round", room.CutLeft(96, 5), ebiten.KeyN, "Clear the board, and keep the score.") {
		g.clearBoard(s)
	}
	if button("Save", room.CutLeft(58, 5), ebiten.KeyS, "Save the board and the score in a file.") {
		g.save(s)
	}
	if button("Load", room.CutLeft(58, 12), ebiten.KeyL, "Go on with a saved match.") {
		g.load(s)
	}
	right := room.CutRight(289, 12)
	if button(fmt.Sprintf("Board %d×%d", size.Columns, size.Rows), right.CutLeft(112, 5), ebiten.KeyB, "Change the board's size.") {
		s.Open(&sizeDialog{game: g, columns: float64(size.Columns), rows: float64(size.Rows)})
	}
	if button("Opponent", right.CutLeft(100, 5), ebiten.KeyO, "Play a friend, or the computer.") {
		s.Open(&opponentDialog{g})
	}
	if button("Look", right, ebiten.KeyK, "Choose another board and other pieces.") {
		s.Open(&lookDialog{game: g, miniatures: make([]miniature, len(g.looks))})
	}
	g.drawTurn(s, gfx.Around(room.Centre(), min(room.W, 340), room.H))
}

func (g *Screen) drawTurn(s *shell.Shell, r gfx.Rect) {
	p := g.board().Turn()
	text := g.shortName(p) + " to play"
	switch {
	case g.board().Over():
		p, text = p.Other(), g.verdict()
	case g.match.ComputersTurn():
		text = g.shortName(p) + " is thinking…"
	}
	s.Well(r)
	style := ui.Heading.In(ui.Parchment)
	if _, won := g.board().Winner(); g.board().Over() && !won {
		s.Text(text, r, style.Aligned(gfx.Centre))
		return
	}
	tint := paint.Tint(g.look.User.Colors[p])
	s.Outline(r, 7, 1.5, tint, tint.Shade(0.6))
	r = gfx.Around(r.Centre(), min(r.W-16, s.TextWidth(text, style)+32), r.H)
	g.table.drawPiece(s.Canvas, tokenPicture.of(p), pose{at: r.CutLeft(24, 7).Centre(), grow: -0.55})
	s.Text(text, r, style)
}
