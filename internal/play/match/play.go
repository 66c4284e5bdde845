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

// Play runs the game until it is over, or has reached a tick.
func (m *Match) Play(player Player, until content.Tick) {
	for m.world.Now() < until {
		m.SetCredit(Credit{By: Computer})
		for _, c := range player.Act(m.world) {
			_ = m.Do(c) // A refusal is kept in the history.
		}
		if m.Over() {
			return
		}
		m.Step()
	}
}
