package match

import (
	"fmt"
	"runtime/debug"

	"crawler/content"
	"crawler/ecs"
	"crawler/systems"
)

// Crash is a panic, with a game that leads to it.
type Crash struct {
	Cause any
	Stack string
	// Game is from just before the last tick or command, or nil if none was being played.
	Game *Record
	// Thinking is set if the fault came while a player chose its commands. The game then leads to it only with that player.
	Thinking bool
	// Bot holds the flags of `crawler sim` that give that player, if there are any.
	Bot string
}

func (c *Crash) Error() string { return fmt.Sprintf("the game crashed: %v", c.Cause) }

// Guard calls run, and returns its panic or nil. Only then does it ask for the game, which may be nil.
// A Crash that another goroutine has caught, and that run panics with, is returned as it is.
func Guard(game func() *Match, run func()) (crash *Crash) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Crash:
			crash = cause
		default:
			crash = &Crash{Cause: cause, Stack: string(debug.Stack())}
			if m := game(); m != nil {
				crash.Game, crash.Thinking = m.salvage(), m.last.thinking
			}
		}
	}()
	run()
	return nil
}

// Guard calls run, and returns its panic with this game, or nil.
func (m *Match) Guard(run func()) *Crash { return Guard(func() *Match { return m }, run) }

// attempt is the moment just before a tick or a command.
type attempt struct {
	tick          content.Tick
	orders, waves int
	command       ecs.Command
	commanded     bool
	// thinking is set while a player chooses its commands.
	thinking bool
}

// note remembers that a command, or with nil a tick, is about to be carried out.
func (m *Match) note(c *ecs.Command) {
	m.last = attempt{tick: m.world.Now(), orders: len(m.history.Orders), waves: len(m.history.Waves)}
	if c != nil {
		m.last.command, m.last.commanded = *c, true
	}
}

// settle says that the world is now as a checkpoint holds it.
func (m *Match) settle(point checkpoint) *Match {
	m.sound = point
	m.note(nil)
	return m
}

// salvage returns the game as it was before the last attempt, with that attempt if it was a command. The
// world may be half changed, so it is made again from the last sound state and the commands since.
func (m *Match) salvage() (r *Record) {
	// Where the way there fails too, a save of the sound state is the nearest thing.
	defer func() {
		if recover() != nil {
			r = m.rebuilt(attempt{tick: m.sound.State.Ledger().Tick, orders: m.sound.Orders, waves: m.last.waves})
		}
	}()
	return m.rebuilt(m.last)
}

func (m *Match) rebuilt(before attempt) *Record {
	w, err := ecs.Restore(m.world.Library(), m.world.Setup(), m.sound.State)
	if err != nil {
		return nil
	}
	again := &Match{world: w, history: m.history.clone()}
	reach := func(tick content.Tick) {
		for w.Now() < tick && !again.Over() {
			systems.Step(w)
		}
	}
	for _, order := range m.history.Orders[m.sound.Orders:before.orders] {
		reach(order.Tick)
		_ = systems.Apply(w, order.Command) // It was carried out once.
	}
	reach(before.tick)
	for before.waves > 0 && m.history.Waves[before.waves-1].Orders >= before.orders {
		before.waves--
	}
	again.history.cut(before.orders, before.waves, w.Now())
	r := again.Record()
	if before.commanded {
		r.game.Next = &before.command
	}
	return r
}
