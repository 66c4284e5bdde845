package battle

import (
	"crawler/internal/bot"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

// LetPlay hands the game to a bot, until the player takes over.
func (b *Battle) LetPlay(name string) error {
	player, err := bot.New(name, b.World().Setup().Seed)
	if err != nil {
		return err
	}
	b.HandTo(player)
	b.bot, b.trial, b.guide.putOff, b.Paused = name, true, true, false
	return nil
}

// drawBot says who is playing, and offers to take over.
func (b *Battle) drawBot(s *shell.Shell, room *gfx.Rect) {
	box := room.CutTop(76, 8)
	s.Round(box, 7, gfx.Hex(0x24344a), gfx.Hex(0x1e2232))
	s.Outline(box, 7, 1.5, ui.Blue, ui.Blue.Shade(0.6))
	box = box.Inset(9, 7)
	doing := " is playing"
	if b.Thinking() {
		doing = " is thinking…"
	}
	s.Text("The bot "+b.bot+doing, box.CutTop(24, 4), ui.Heading.Sized(15).In(ui.Blue).Aligned(gfx.Centre))
	touch := s.Button("Take over", box, ui.Plain)
	if touch.Hot {
		s.Say(box, "Take over", "Play on from this moment. The game sets no score.")
	}
	if touch.Clicked {
		b.TakeOver()
	}
}
