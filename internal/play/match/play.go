package match

import (
	"crawler/content"
	"crawler/ecs"
)

// Player gives commands.
type Player interface {
	// Act is called before every tick, and once more when the game ends.
	Act(w *ecs.World) []ecs.Command
}

// NoLimit lets Play run to the game's end.
const NoLimit = content.Tick(1<<63 - 1)

// Ask returns a player's commands for this tick. A crash in there is saved as the player saw the game.
func (m *Match) Ask(player Player) []ecs.Command {
	m.note(nil)
	m.last.thinking = true
	commands := player.Act(m.world)
	m.last.thinking = false
	return commands
}

// Play runs the game until it is over, or has reached a tick.
func (m *Match) Play(player Player, until content.Tick) {
	for m.world.Now() < until {
		m.SetCredit(Credit{By: Computer})
		for _, c := range m.Ask(player) {
			_ = m.Do(c) // A refusal is kept in the history.
		}
		if m.Over() {
			return
		}
		m.Step()
	}
}
