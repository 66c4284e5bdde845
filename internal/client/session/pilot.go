package session

import (
	"context"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/play/match"
)

// lookahead is how far a bot may run ahead of the screen, so that a long think is not seen.
const lookahead = 90 * content.TicksPerSecond

// pilot is a bot that plays a copy of the game in the background. The game on
// screen takes the same commands at the same ticks, and so goes the same way.
type pilot struct {
	// turns holds the commands of each coming tick.
	turns  chan []ecs.Command
	cancel context.CancelFunc
	behind bool
}

// HandTo lets a bot play from here on. Its name is for the report of a crash.
func (s *Session) HandTo(name string, player match.Player) {
	s.TakeOver()
	s.approach = nil
	ctx, cancel := context.WithCancel(context.Background())
	s.pilot = &pilot{turns: make(chan []ecs.Command, lookahead), cancel: cancel}
	go func(p *pilot, game *match.Match) {
		if crash := game.Guard(func() { p.play(ctx, player, game) }); crash != nil {
			crash.Bot = "--bot " + name
			s.reportCrash(crash)
		}
	}(s.pilot, s.match.Fork())
}

// TakeOver dismisses the bot, if there is one.
func (s *Session) TakeOver() {
	if s.pilot != nil {
		s.pilot.cancel()
		s.pilot = nil
	}
}

// Piloted reports whether a bot is playing.
func (s *Session) Piloted() bool { return s.pilot != nil }

// Thinking reports whether the game is waiting for its bot.
func (s *Session) Thinking() bool { return s.pilot != nil && s.pilot.behind }

func (p *pilot) play(ctx context.Context, player match.Player, game *match.Match) {
	for !game.Over() {
		commands := game.Ask(player)
		select {
		case p.turns <- commands:
		case <-ctx.Done():
			return
		}
		for _, c := range commands {
			_ = game.Do(c) // The game on screen refuses it too, and records that.
		}
		game.Step()
	}
}

// runBotCommands carries out the bot's commands for this tick, and reports whether it has given them yet.
func (s *Session) runBotCommands() bool {
	select {
	case commands := <-s.pilot.turns:
		for _, c := range commands {
			_ = s.apply(c) // A refusal is kept in the history.
		}
		s.pilot.behind = false
	default:
		s.pilot.behind = true
	}
	return !s.pilot.behind
}
