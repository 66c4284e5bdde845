// Package connect4 is the Connect 4 screen.
package connect4

import (
	"math"
	"math/rand/v2"
	"time"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	rules "crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/ai"
	"crawler/internal/tavern/connect4/look"
)

// Screen is a match in the window.
type Screen struct {
	match *rules.Match
	look  *look.Look
	// looks are those on offer, and nextSize is the board for the next round.
	looks    []*look.Look
	nextSize rules.Size
	leave    func()

	clock float64
	// dropped holds the time at which each piece of the board left its slot.
	dropped      []float64
	swept        swept
	hand         hand
	computerMove *ai.PendingMove
	seed         uint64

	table  table
	layout layout

	files files
	// saved is the match as it was when it was last saved or loaded.
	saved    *rules.Match
	autosave autosave
	// offer is opened on the first frame.
	offer *continueDialog
}

// swept is the last round's pieces, on their way out of the board.
type swept struct {
	pieces []rules.Piece
	as     picture
	at     float64
}

// New returns the screen for a match in a look. Either may be nil, for the default.
func New(s *shell.Shell, m *rules.Match, l *look.Look, leave func()) *Screen {
	g := &Screen{look: l, leave: leave, seed: s.Preset.Seed, files: files{folder: s.Store.Connect4Folder()}}
	if !s.FixedSeed {
		g.seed = rand.Uint64()
	}
	for _, name := range look.Names() {
		if l != nil && l.BuiltIn && l.Name == name {
			g.looks = append(g.looks, l)
		} else {
			g.looks = append(g.looks, look.Named(name))
		}
	}
	if l == nil {
		g.look = g.looks[0]
	} else if !l.BuiltIn {
		g.looks = append(g.looks, l)
	}
	if m == nil {
		m = rules.NewMatch(g.look.Board.Size(), rules.Human)
	}
	g.resume(m)
	g.saved, g.autosave.path = m.Clone(), s.Store.NewConnect4Autosave()
	if fresh := !m.MidRound() && !m.ScoreDiffers(rules.NewMatch(m.Board().Size(), m.Opponent)); fresh {
		if path, last := s.Store.LatestConnect4Autosave(); last != nil {
			g.offer = &continueDialog{g, path, last}
		}
	}
	return g
}

// Match returns the match in hand.
func (g *Screen) Match() *rules.Match { return g.match }

// Sharp reports whether the pictures have been painted for the window's size.
func (g *Screen) Sharp() bool { return g.table.sharp }

func (g *Screen) board() *rules.Board { return g.match.Board() }

// resume takes up a match, whose pieces pour into their places.
func (g *Screen) resume(m *rules.Match) {
	g.stopThinking()
	g.match, g.nextSize, g.dropped, g.swept = m, m.Board().Size(), nil, swept{}
	middle := g.nextSize.Columns / 2
	g.hand = hand{aim: middle, shown: float64(middle)}
	pieces := m.Board().Pieces()
	for i := range pieces {
		g.dropped = append(g.dropped, g.clock+float64(i)*min(0.07, 1/float64(len(pieces))))
	}
}

func (g *Screen) newRound(s *shell.Shell) {
	old := swept{g.board().Pieces(), piecePicture, g.clock}
	if g.board().Over() && g.sinceEnd() > burstAt {
		old.pieces, old.as = g.winners(), winnerPicture
	}
	if g.board().Size() != g.nextSize {
		old.pieces = nil
	}
	g.match.NewRound(g.nextSize)
	g.resume(g.match)
	if g.swept = old; len(old.pieces) > 0 {
		s.Speaker.Play(sound.Spill, 0)
	}
}

// drop plays a column for whoever's turn it is, and reports whether it had room.
func (g *Screen) drop(s *shell.Shell, column int) bool {
	if g.match.Drop(column) != nil {
		s.Speaker.Play(sound.Refuse, g.pan(column))
		return false
	}
	g.dropped, g.hand.aim, g.hand.shown = append(g.dropped, g.clock), column, float64(column)
	return true
}

func (g *Screen) pan(column int) float64 {
	return 1.2 * (float64(column)/float64(g.board().Size().Columns-1) - 0.5)
}

// sinceDrop returns the seconds since the last move, or since the board was cleared.
func (g *Screen) sinceDrop() float64 {
	if len(g.dropped) == 0 {
		return g.clock - g.swept.at
	}
	return g.clock - g.dropped[len(g.dropped)-1]
}

// Update moves the pieces and the computer on.
func (g *Screen) Update(s *shell.Shell, elapsed time.Duration) {
	// After a hitch, what was to be seen is still seen.
	step := min(elapsed.Seconds(), 0.25)
	g.clock += step
	s.Speaker.SetScene("", sound.Menu)
	g.files.report(s)
	g.think(s)
	g.updateAutosave(s)
	g.hand.shown += (float64(g.hand.aim) - g.hand.shown) * (1 - math.Exp(-22*step))
	for i, piece := range g.board().Pieces() {
		f, since := fallOf(g.board().Size(), piece.Cell), g.clock-g.dropped[i]
		_, before := f.at(since - step)
		if _, now := f.at(since); before == 0 && now > 0 {
			s.Speaker.Play(sound.Clack, g.pan(piece.Column))
		} else if now > before && now < impacts {
			s.Speaker.Play(sound.Tap, g.pan(piece.Column))
		}
	}
	g.soundEnding(s, step)
}

// think starts the computer's search, and plays its move when the last one has had time to be seen.
func (g *Screen) think(s *shell.Shell) {
	const courtesy, glance = 0.75, 0.2
	if !g.match.ComputersTurn() {
		return
	}
	if g.computerMove == nil {
		g.seed++
		g.computerMove = ai.Think(g.board(), g.match.Opponent, g.seed)
	}
	column, ready := g.computerMove.Column()
	if !ready || g.sinceDrop() < courtesy-glance || s.Top() != nil {
		return
	}
	if g.hand.aim = column; g.sinceDrop() >= courtesy && math.Abs(g.hand.shown-float64(column)) < 0.1 {
		g.stopThinking()
		g.drop(s, column)
	}
}

func (g *Screen) stopThinking() {
	if g.computerMove != nil {
		g.computerMove.Cancel()
		g.computerMove = nil
	}
}

// Leave ends what runs in the background, and waits for the match to reach the disk.
func (g *Screen) Leave(s *shell.Shell) {
	g.stopThinking()
	g.files.finish()
	s.Report(nil, g.autosave.flush(g.unsaved()))
}

func (g *Screen) layOut(s *shell.Shell) {
	g.layout = layoutFor(s.Bounds(), g.look, g.board().Size())
	g.table.stand(s.Canvas, g.look, g.board().Size(), s.Bounds(), g.layout.room, 1, g.layout.cards[:]...)
}

// Draw draws the screen, and acts on the input.
func (g *Screen) Draw(s *shell.Shell) {
	g.layOut(s)
	t := &g.table
	t.drawWall(s.Canvas)
	g.drawMotes(s)
	g.drawCards(s)
	// A new round may bring a board of another size.
	if g.drawBar(s); t.size != g.board().Size() {
		g.layOut(s)
	}
	g.handle(s)
	g.drawSlots(s)
	t.drawEmptying(s.Canvas, g.swept.as, g.swept.pieces, g.clock-g.swept.at)
	for i, piece := range g.board().Pieces() {
		if !g.loose(piece) {
			t.drawDropped(s.Canvas, piece, g.clock-g.dropped[i])
		}
	}
	t.drawBoard(s.Canvas)
	g.drawPiles(s)
	g.drawEnding(s)
	g.drawHand(s)
}

// DesignSize returns the window for which the screen is laid out, which is smaller than Crawler's.
func (*Screen) DesignSize() gfx.Vec { return gfx.V(look.WindowWidth, look.WindowHeight) }
