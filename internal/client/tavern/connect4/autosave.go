package connect4

import (
	"bytes"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/store"
	rules "crawler/internal/tavern/connect4"
)

// autosave keeps an unsaved match on the disk, move by move, so that no way of ending the program loses it.
type autosave struct {
	path string
	// continued is the older autosave that the match came from. It goes once this one is written.
	continued string
	// written is the last match that was given to write, encoded, or nil for none.
	written []byte
	// running brings the result of the write that is under way, and err is that of the last.
	running chan error
	err     error
}

// follow starts to write the match in the background, or with nil to remove the file, unless a write is under way.
func (a *autosave) follow(m *rules.Match) {
	var encoded []byte
	if m != nil {
		encoded, _ = m.Encode() // Numbers and names always encode.
	}
	select {
	case err := <-a.running:
		a.ended(err)
	default:
	}
	if a.running != nil || bytes.Equal(encoded, a.written) {
		return
	}
	if m != nil {
		m = m.Clone()
	}
	running, path, continued := make(chan error, 1), a.path, a.continued
	a.running, a.written = running, encoded
	go func() { running <- writeAutosave(path, continued, m) }()
}

func (a *autosave) ended(err error) {
	if a.running, a.err = nil, err; err == nil {
		a.continued = ""
	}
}

func writeAutosave(path, continued string, m *rules.Match) (err error) {
	if m == nil {
		err = store.RemoveConnect4(path)
	} else {
		err = store.WriteConnect4(path, m)
	}
	if err == nil && continued != "" {
		_ = store.RemoveConnect4(continued) // If it stays, it is only offered again.
	}
	return err
}

// flush is follow that waits until the disk is up to date. It tries a failed write again.
func (a *autosave) flush(m *rules.Match) error {
	if a.err != nil && m != nil {
		a.written = nil
	}
	for a.follow(m); a.running != nil; a.follow(m) {
		a.ended(<-a.running)
	}
	return a.err
}

// unsaved returns the match if it holds a score or a round that is in no file of the player's, and otherwise nil.
func (g *Screen) unsaved() *rules.Match {
	if g.match.RoundDiffers(g.saved) || g.match.ScoreDiffers(g.saved) {
		return g.match
	}
	return nil
}

func (g *Screen) updateAutosave(s *shell.Shell) {
	if g.offer != nil {
		s.Open(g.offer)
		g.offer = nil
	}
	before := g.autosave.err
	if g.autosave.follow(g.unsaved()); before == nil && g.autosave.err != nil {
		s.Report(nil, fmt.Errorf("this match cannot be kept for next time: %w", g.autosave.err))
	}
}

// quit leaves the table. It asks only if the match could not be kept.
func (g *Screen) quit(s *shell.Shell) {
	if g.autosave.flush(g.unsaved()) != nil && g.unsaved() != nil {
		s.Open(menus.Confirm("Leave the table?", "This match is not saved, and it cannot be kept for next time.", "Leave", g.leave))
	} else {
		g.leave()
	}
}

// continueDialog offers the match that was left unsaved last time.
type continueDialog struct {
	game  *Screen
	path  string
	match *rules.Match
}

func (d *continueDialog) Draw(s *shell.Shell) {
	g, room := d.game, s.Dialog("Continue the last match?", 520, 220)
	foot, board := room.CutBottom(40, 12), d.match.Board()
	text := fmt.Sprintf("It was not saved. The score is %s", scoreText(d.match))
	if d.match.MidRound() {
		text += fmt.Sprintf(", and the %d×%d board has %s on it", board.Size().Columns, board.Size().Rows, words.Plural(len(board.Pieces()), "piece", "pieces"))
	}
	room.CutTop(8, 0)
	s.Paragraph(text+".", &room, ui.Body.Sized(15).Aligned(gfx.Centre))
	switch {
	case s.CloseButton("Not now", foot.Column(0, 3, 12)):
	case s.Button("Discard it", foot.Column(1, 3, 12), ui.Plain).Clicked:
		s.Close()
		s.Report(nil, store.RemoveConnect4(d.path))
	case s.Button("Continue", foot.Column(2, 3, 12), ui.Primary).Clicked || s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter):
		s.Close()
		g.resume(d.match)
		g.autosave.continued = d.path
	}
}
