package connect4

import (
	"fmt"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/tavern/connect4/paint"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	rules "crawler/internal/tavern/connect4"
)

// The ending, in seconds from when the last piece lies still: the line lights up piece
// by piece, a wave of bursts spreads from that piece, and the dialog comes.
const (
	lightingTakes = 0.55
	burstAt       = 1.0
	burstTakes    = 0.6
	dialogAt      = 2.5
)

// sinceEnd returns the ending's time, which is negative until it begins.
func (g *Screen) sinceEnd() float64 {
	if !g.board().Over() {
		return math.Inf(-1)
	}
	return g.sinceDrop() - fallOf(g.board().Size(), g.lastCell()).rest()
}

func (g *Screen) lastCell() rules.Cell { return g.board().Pieces()[len(g.board().Pieces())-1].Cell }

func (g *Screen) verdict() string {
	if winner, won := g.board().Winner(); won {
		return g.shortName(winner) + " wins!"
	}
	return "A draw"
}

func scoreText(m *rules.Match) string {
	score := fmt.Sprintf("%d – %d", m.Wins(rules.One), m.Wins(rules.Two))
	if m.Draws() > 0 {
		score += ", with " + words.Plural(m.Draws(), "draw", "draws")
	}
	return score
}

// winners lists the winning pieces from left to right, and upwards.
func (g *Screen) winners() (pieces []rules.Piece) {
	winner, _ := g.board().Winner()
	for _, cell := range g.board().Winning() {
		pieces = append(pieces, rules.Piece{Cell: cell, Owner: winner})
	}
	slices.SortFunc(pieces, func(a, b rules.Piece) int { return (a.Column-b.Column)*rules.MaxSide + a.Row - b.Row })
	return pieces
}

// sinceBurst returns how long ago a piece burst out of the board, which is negative if it has not.
func (g *Screen) sinceBurst(c rules.Cell) float64 {
	since := g.sinceEnd() - burstAt
	if since < 0 || slices.Contains(g.board().Winning(), c) {
		return -1
	}
	last, size := g.lastCell(), g.board().Size()
	return since - burstTakes*math.Hypot(float64(c.Column-last.Column), float64(c.Row-last.Row))/math.Hypot(float64(size.Columns), float64(size.Rows))
}

func (g *Screen) loose(piece rules.Piece) bool { return g.sinceBurst(piece.Cell) >= 0 }

func (g *Screen) soundEnding(s *shell.Shell, step float64) {
	now := g.sinceEnd()
	passed := func(moment float64) bool { return now-step < moment && moment <= now }
	winner, won := g.board().Winner()
	switch {
	case passed(0) && won && (winner == rules.One || g.match.Opponent == rules.Human):
		s.Speaker.Play(sound.FourUp, 0)
	case passed(0):
		s.Speaker.Play(sound.FourDown, 0)
	case passed(burstAt):
		s.Speaker.Play(sound.Scatter, 0)
	}
}

func (g *Screen) drawEnding(s *shell.Shell) {
	since := g.sinceEnd()
	if since < 0 {
		return
	}
	g.drawWinners(s, since)
	for i, piece := range g.board().Pieces() {
		if g.loose(piece) {
			g.drawTumbling(s, i, piece)
		}
	}
	for i, piece := range g.board().Pieces() {
		g.drawBurst(s, i, piece.Cell)
	}
	if since >= dialogAt {
		g.drawVerdict(s, min(1, (since-dialogAt)/0.25))
	}
}

func (g *Screen) drawWinners(s *shell.Shell, since float64) {
	t, winners, glow := &g.table, g.winners(), paint.Tint(g.look.User.WinningBorderColor)
	age := func(i int) float64 { return since - lightingTakes*float64(i)/float64(len(winners)) }
	for i, piece := range winners {
		if age(i) >= 0 {
			s.Glow(t.centre(piece.Cell), t.block*1.15, t.block*1.15, glow.Fade(0.8+0.2*math.Sin(age(i)*5)))
		}
	}
	for i, piece := range winners {
		if at := t.centre(piece.Cell); age(i) >= 0 {
			t.drawPiece(s.Canvas, winnerPicture.of(piece.Owner), pose{at: at, grow: 0.35 * math.Sin(min(1, age(i)/0.3)*math.Pi)})
			twinkle := max(0, math.Sin(age(i)*3.5))
			s.Spark(at.Add(gfx.V(-0.24, -0.27).Mul(t.block)), t.block*0.4*twinkle, age(i), gfx.White.Light(twinkle))
		}
	}
}

// drawTumbling throws a piece towards the player and away from the last move, to fall spinning out of the window.
func (g *Screen) drawTumbling(s *shell.Shell, i int, piece rules.Piece) {
	const gravity = 1900
	t, age := &g.table, g.sinceBurst(piece.Cell)
	away := float64(piece.Column-g.lastCell().Column) / float64(t.size.Columns)
	speed := gfx.V(420*away+300*(paint.Hash(i, 11)-0.5), -300-330*paint.Hash(i, 12))
	at := t.centre(piece.Cell).Add(speed.Mul(age)).Up(-gravity * age * age / 2)
	if at.Y < s.Bounds().H+2*t.block {
		t.drawPiece(s.Canvas, piecePicture.of(piece.Owner), pose{at: at, grow: 0.35 * min(1, age*1.5), angle: age * 18 * (paint.Hash(i, 13) - 0.5)})
	}
}

func (g *Screen) drawBurst(s *shell.Shell, i int, cell rules.Cell) {
	const lasts, sparks = 0.55, 9
	t, age := &g.table, g.sinceBurst(cell)/lasts
	if age < 0 || age > 1 {
		return
	}
	at, tint, reach := t.centre(cell), paint.Tint(g.look.User.SplosionColor), t.block*(1-(1-age)*(1-age))
	if s.Settings.Flashes {
		s.Glow(at, t.block*0.9, t.block*0.9, tint.Fade(1-age*1.6))
	}
	s.Arc(at, t.block*0.25+reach*0.5, t.block*0.1*(1-age), 1, tint.Fade(1-age))
	for n := range sparks {
		ray := gfx.Polar((float64(n)+paint.Hash(i, n))*2*math.Pi/sparks, 0.7+0.9*paint.Hash(n, i+50))
		head := at.Add(ray.Mul(reach)).Up(-t.block * 0.4 * age * age)
		s.Streak(head.Sub(ray.Mul(t.block*0.3*(1-age))), head, t.block*0.09, tint.Mix(gfx.White, 0.35*(1-age)).Fade(2-2*age))
	}
}

// verdictPlace returns the place nearest the board's middle that hides the least of the winning line.
func (g *Screen) verdictPlace(screen gfx.Rect, w, h float64) (best gfx.Rect) {
	const steps = 8
	t, least := &g.table, math.Inf(1)
	screen.CutTop(g.layout.bar.H, 0)
	for n := range (2*steps + 1) * (2*steps + 1) {
		offset := gfx.V(float64(n%(2*steps+1)-steps)*w/14, float64(n/(2*steps+1)-steps)*h/5)
		r := gfx.Around(t.grid.Centre().Add(offset), w, h).Within(screen.Inset(8, 8))
		cost := math.Hypot(2*offset.X, offset.Y)
		for _, cell := range g.board().Winning() {
			if r.Inset(-t.block*0.55, -t.block*0.55).Has(t.centre(cell)) {
				cost += 10_000
			}
		}
		if cost < least {
			best, least = r, cost
		}
	}
	return best
}

// drawVerdict draws the dialog that offers another round. The bar stays in reach, to save or change the board first.
func (g *Screen) drawVerdict(s *shell.Shell, shown float64) {
	colors := verdictColorsOf(g.look)
	plate, ink := colors.plate.Fade(shown), colors.text.Fade(shown)
	r := g.verdictPlace(s.Bounds(), 310, 146).Move(0, 14*(1-shown)*(1-shown))
	for spread := 2.0; spread <= 8; spread += 2 {
		s.Outline(r.Inset(-spread, -spread).Move(0, 2), 12+spread, spread+3, gfx.Black.Fade(0.14*shown), gfx.Black.Fade(0.14*shown))
	}
	s.Round(r, 12, plate, plate.Shade(0.82))
	s.Outline(r, 12, 2, ink.Fade(0.8), ink.Fade(0.4))
	room := r.Inset(18, 15)
	s.Text(g.verdict(), room.CutTop(38, 0), gfx.Style{Font: gfx.Display, Size: 29, Color: ink, Align: gfx.Centre})
	buttons := room.CutBottom(38, 8)
	s.Text("The score is "+scoreText(g.match), room, ui.Body.Sized(15).Aligned(gfx.Centre).In(ink))
	again, enough := g.verdictButton(s, "Another round", buttons.CutLeft(160, 10), shown), g.verdictButton(s, "No more", buttons, shown)
	if enough {
		g.quit(s)
	} else if again || s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace) {
		s.Reset()
		g.newRound(s)
	}
}

func (g *Screen) verdictButton(s *shell.Shell, label string, r gfx.Rect, shown float64) bool {
	colors := verdictColorsOf(g.look)
	touch, top, bottom := s.Touch(label, r), paint.Tint(g.look.UI.ButtonColors[0]), paint.Tint(g.look.UI.ButtonColors[1])
	if touch.Held {
		top, bottom = bottom, top
	} else if touch.Hot {
		top, bottom = top.Mix(gfx.White, 0.2), bottom.Mix(gfx.White, 0.15)
	}
	s.Round(r, 7, top.Fade(shown), bottom.Fade(shown))
	s.Outline(r, 7, 1, top.Mix(gfx.White, 0.4).Fade(shown), bottom.Shade(0.6).Fade(shown))
	if touch.Focused {
		s.Outline(r.Inset(-3, -3), 10, 2, colors.text, colors.text)
	}
	s.Text(label, r.Inset(6, 0), ui.Strong.Sized(16).Aligned(gfx.Centre).In(colors.buttonText.Fade(shown)))
	return touch.Clicked
}
