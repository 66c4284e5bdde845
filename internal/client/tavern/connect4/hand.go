package connect4

import (
	"fmt"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/tavern/connect4/paint"
	rules "crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// hand is the piece that is to be played next.
type hand struct {
	// aim is its column, and shown follows that smoothly.
	aim   int
	shown float64
	// pointing is set while the pointer aims, and not the keys.
	pointing bool
	// dragging is set while the pointer carries it from the pile. If it is let go
	// off the board, it flies back from there until a time.
	dragging bool
	letGo    gfx.Vec
	backAt   float64
}

const flightBack = 0.22

// playersTurn reports whether a person may move now.
func (g *Screen) playersTurn() bool { return !g.board().Over() && !g.match.ComputersTurn() }

// handle lets the pointer and the keys play.
func (g *Screen) handle(s *shell.Shell) {
	h := &g.hand
	if s.Inert || !g.playersTurn() {
		h.dragging = false
		return
	}
	for p, pile := range g.layout.piles {
		switch touch := s.Touch(fmt.Sprint("Pile ", p+1), pile); {
		case touch.Pressed && rules.Player(p) == g.board().Turn():
			h.dragging = true
			s.Speaker.Play(sound.Tap, 0)
		case touch.Pressed:
			s.Speaker.Play(sound.Refuse, 0)
		case touch.Hot && !h.dragging && rules.Player(p) == g.board().Turn():
			s.Say(pile, "Your pieces", "Drag one to a column, or just click the column.")
		}
	}
	under, chosen := g.table.columnAt(s.Cursor()), -1
	if h.pointing = h.pointing || s.Moved() != (gfx.Vec{}) || s.Input.Pressed; h.pointing && under >= 0 {
		h.aim = under
	}
	for column := range g.board().Size().Columns {
		touch := s.Touch(fmt.Sprintf("Column %d.", column+1), g.table.lane(column))
		if touch.Focused {
			h.aim, h.pointing = column, false
		}
		if touch.Clicked {
			chosen = column
		}
	}
	switch {
	case h.dragging && !s.Input.Down:
		if h.dragging = false; under < 0 || !g.drop(s, under) {
			h.letGo, h.backAt = s.Cursor(), g.clock+flightBack
		}
	case h.dragging:
	case chosen >= 0:
		g.drop(s, chosen)
	default:
		g.handleKeys(s)
	}
}

// handleKeys takes the keys in the order in which they were pressed, since a slow frame may bring several.
func (g *Screen) handleKeys(s *shell.Shell) {
	columns := g.board().Size().Columns
	for i := 0; i < len(s.Input.Keys) && g.playersTurn(); {
		switch key := s.Input.Keys[i]; key {
		case ebiten.KeyArrowLeft:
			g.hand.aim = (g.hand.aim + columns - 1) % columns
		case ebiten.KeyArrowRight:
			g.hand.aim = (g.hand.aim + 1) % columns
		case ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace:
			g.drop(s, g.hand.aim)
		default:
			column, isDigit := digitColumn(key)
			if !isDigit {
				i++
				continue
			}
			g.drop(s, column)
		}
		s.Key(s.Input.Keys[i])
		s.Reset()
		g.hand.pointing = false
	}
}

// digitColumn gives 1 to 9 their columns, and 0 the tenth.
func digitColumn(key ebiten.Key) (int, bool) {
	for _, zero := range [...]ebiten.Key{ebiten.KeyDigit0, ebiten.KeyNumpad0} {
		if digit := int(key - zero); digit >= 0 && digit <= 9 {
			return (digit + 9) % 10, true
		}
	}
	return 0, false
}

// aiming reports whether the next piece is on its way to a column.
func (g *Screen) aiming(s *shell.Shell) bool {
	return !g.board().Over() && (!g.hand.dragging || g.table.columnAt(s.Cursor()) >= 0)
}

// drawSlots draws the mouth of each column, the piece that waits above one, and where it would land.
func (g *Screen) drawSlots(s *shell.Shell) {
	t, b, tint := &g.table, g.board(), paint.Tint(g.look.Board.DropSlotColor)
	for column := range t.size.Columns {
		strength, aimed := 0.5, g.aiming(s) && column == g.hand.aim
		switch {
		case b.Height(column) == t.size.Rows || b.Over():
			strength = 0.15
		case aimed:
			strength = 1
		}
		mouth := t.lane(column).Inset(t.block*0.04, 0)
		mouth.H = (look.Slots + look.Frame + 0.05) * t.block
		s.Round(mouth, t.block*0.2, tint.Fade(0.04*strength), tint.Fade(0.62*strength))
		tip, wing := t.at(float64(column), slotRow(t.size)-0.12), t.block*0.15
		for _, way := range [...]float64{-1, 1} {
			s.Line(tip.Add(gfx.V(way*wing, -wing)), tip.Add(gfx.V(-way, 1).Mul(wing*0.13)), t.block*0.055, tint.Fade(strength).Mix(gfx.Color{}, 0.1))
		}
		if aimed && b.Height(column) < t.size.Rows {
			shaft := t.lane(column)
			shaft.Y, shaft.H = t.grid.Y, float64(t.size.Rows-b.Height(column))*t.block
			s.Fill(shaft, tint.Fade(0.16))
			if g.playersTurn() {
				t.drawPiece(s.Canvas, piecePicture.of(b.Turn()), pose{at: t.centre(rules.Cell{Column: column, Row: b.Height(column)}), fade: 0.68})
			}
		}
	}
	if appear := min(1, (g.sinceDrop()-0.18)/0.15); g.aiming(s) && !g.hand.dragging && appear > 0 {
		at := t.at(g.hand.shown, slotRow(t.size)+0.025*math.Sin(g.clock*4))
		t.drawLoose(s.Canvas, piecePicture.of(b.Turn()), pose{at: at, grow: appear - 1})
	}
}

// The pile is three stacks, with a piece standing before them to be picked up.
var stacks = [...]gfx.Vec{{X: -34, Y: -24}, {X: 30, Y: -27}, {X: 38, Y: -10}}

func (g *Screen) pileTop(p rules.Player) gfx.Vec {
	pile := g.layout.piles[p]
	return gfx.V(pile.Centre().X-12*mirror(p), pile.Bottom()-tokenRadius)
}

func mirror(p rules.Player) float64 { return 1 - 2*float64(p) }

func (g *Screen) drawPiles(s *shell.Shell) {
	const fullest = 21
	t, b := &g.table, g.board()
	for p := range rules.Two + 1 {
		pile, share := g.layout.piles[p], (t.size.Columns*t.size.Rows+1)/2
		played := (len(b.Pieces()) + int(1^p^b.First())) / 2
		left := int(math.Ceil(float64(min(share, fullest)*(share-played)) / float64(share)))
		for i, place := range stacks {
			foot, count := gfx.V(pile.Centre().X+place.X*mirror(p), pile.Bottom()+place.Y), (left*[...]int{9, 8, 4}[i]+fullest/2)/fullest
			if count > 0 {
				t.drawShadow(s.Canvas, foot, gfx.V(tokenRadius, tokenRadius/2), 0.8)
			}
			for n := range count {
				at := foot.Add(gfx.V(5*paint.Hash(n, i+int(p)*3)-2.5, -float64(n)*tokenRadius*paint.Thickness))
				t.drawPiece(s.Canvas, lyingPicture.of(p), pose{at: at})
			}
		}
		mine := p == b.Turn() && g.playersTurn()
		if left == 0 || mine && (g.hand.dragging || g.clock < g.hand.backAt) {
			continue
		}
		top := pose{at: g.pileTop(p)}
		if mine {
			top.at.Y -= 5 * math.Abs(math.Sin(g.clock*3.2))
		}
		t.drawLoose(s.Canvas, tokenPicture.of(p), top)
	}
}

// drawHand draws the piece that the pointer carries, or that is flying back.
func (g *Screen) drawHand(s *shell.Shell) {
	turn, t := g.board().Turn(), &g.table
	if left := (g.hand.backAt - g.clock) / flightBack; g.hand.dragging {
		t.drawLoose(s.Canvas, piecePicture.of(turn), pose{at: s.Cursor(), grow: 0.1})
	} else if left > 0 && g.playersTurn() {
		t.drawLoose(s.Canvas, tokenPicture.of(turn), pose{at: g.pileTop(turn).Lerp(g.hand.letGo, left*left)})
	}
}
