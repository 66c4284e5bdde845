package battle

import (
	"strings"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
)

// LetPlay hands the game to a bot, until the player takes over.
func (b *Battle) LetPlay(name string) error {
	player, err := bot.New(name, b.World().Setup().Seed)
	if err != nil {
		return err
	}
	if b.bot == "" {
		b.file = b.shell.Store.NewAutosave() // The player's own game stays as it was left.
	}
	b.Match().SetCredit(match.Credit{By: match.Computer})
	b.HandTo(name, player)
	b.bot, b.guide.putOff, b.Paused = name, true, false
	return nil
}

// drawBot says who is playing, and offers to take over.
func (b *Battle) drawBot(s *shell.Shell, room *gfx.Rect) {
	box := room.CutBottom(76, 8)
	s.Round(box, 7, gfx.Hex(0x24344a), gfx.Hex(0x1e2232))
	s.Outline(box, 7, 1.5, ui.Blue, ui.Blue.Shade(0.6))
	box = box.Inset(9, 7)
	doing := "is playing"
	if b.Thinking() {
		doing = "is thinking…"
	}
	line := box.CutTop(24, 4).Inset(3, 0)
	s.Text(doing, line.CutRight(80, 4), ui.Small.Sized(13).Aligned(gfx.Right))
	s.Text(strings.ToUpper(b.bot[:1])+b.bot[1:]+" bot", line, ui.Heading.Sized(16).In(ui.Blue))
	touch := s.Button("Take over", box, ui.Plain)
	if touch.Hot {
		s.Say(box, "Take over", "Play on from this moment. The game sets no score.")
	}
	if touch.Clicked {
		b.TakeOver()
	}
}
