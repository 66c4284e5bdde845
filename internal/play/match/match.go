// Package match is one game with its history: it takes commands, steps, saves,
// resumes, rewinds and replays.
package match

import (
	"fmt"
	"slices"

	"crawler/content"
	"crawler/ecs"
	"crawler/systems"
)

// UsualDifficulty is played when none is chosen, or when the packs have lost the chosen one.
const UsualDifficulty = "normal"

// MaxTick is the latest tick that a command in a file can have.
const MaxTick = 10_000_000

// Order is a command and the tick before which it was given.
type Order struct {
	Tick content.Tick `json:"tick" min:"0" max:"10000000"`
	ecs.Command
}

// Rejection is a command that the rules refused.
type Rejection struct {
	Tick   content.Tick `json:"tick"`
	Reason string       `json:"reason"`
}

// checkpoint is a state with its place in the log.
type checkpoint struct {
	// Orders is how many orders came before it.
	Orders int `json:"orders"`
	// Hash is empty until it is needed, since it costs many times what the snapshot does.
	Hash  string        `json:"hash"`
	State *ecs.Snapshot `json:"state"`
}

func (c checkpoint) hashed() checkpoint {
	if c.Hash == "" {
		c.Hash = c.State.Hash()
	}
	return c
}

// history is what a match remembers besides its state.
type history struct {
	// Revision is that of the rules under which all of it was played, or mixedRules.
	Revision int  `json:"rules"`
	Assisted bool `json:"assisted"`
	// Reloaded says that Start is a game carried over from other content, and not a new one.
	Reloaded bool        `json:"reloaded,omitzero"`
	Credit   Credit      `json:"credit,omitzero"`
	Orders   []Order     `json:"commands"`
	Rejected []Rejection `json:"rejected"`
	Start    checkpoint  `json:"start"`
	// Waves holds the moment just before each wave was called.
	Waves []checkpoint `json:"waves"`
}

func (h history) clone() history {
	h.Orders, h.Rejected, h.Waves = slices.Clone(h.Orders), slices.Clone(h.Rejected), slices.Clone(h.Waves)
	return h
}

// firstWave returns the number of the first of Waves.
func (h *history) firstWave() int { return h.Start.State.Ledger().Wave + 1 }

// mixedRules stands for the revision of a game that was begun under one and carried on under another.
const mixedRules = 0

// carriedOn returns a copy for a game that goes on under this program's rules.
func (h history) carriedOn() history {
	if h.Revision != systems.Revision {
		h.Revision = mixedRules
	}
	return h.clone()
}

// cut forgets all that came after some orders, some waves and a tick.
func (h *history) cut(orders, waves int, now content.Tick) {
	h.Orders, h.Waves = h.Orders[:orders], h.Waves[:waves]
	h.Rejected = slices.DeleteFunc(h.Rejected, func(r Rejection) bool { return r.Tick > now })
}

// Match is one game.
type Match struct {
	world   *ecs.World
	history history
	// sound is the latest state known to be whole, and last what was done last. A crash's save is made from them.
	sound checkpoint
	last  attempt
}

// New begins a game.
func New(library *content.Library, setup ecs.Setup) (*Match, error) {
	w, err := systems.Begin(library, setup)
	if err != nil {
		return nil, err
	}
	m := &Match{world: w, history: history{Revision: systems.Revision}}
	m.history.Start = m.checkpoint()
	return m.settle(m.history.Start), nil
}

// carryOn returns a game whose history begins with a world as it is.
func carryOn(w *ecs.World, state *ecs.Snapshot) *Match {
	start := checkpoint{State: state}
	m := &Match{world: w, history: history{Revision: systems.Revision, Assisted: true, Reloaded: true, Start: start}}
	return m.settle(start)
}

// Fork returns an independent copy of the game.
func (m *Match) Fork() *Match {
	return &Match{world: m.world.Fork(), history: m.history.clone(), sound: m.sound, last: m.last}
}

func (m *Match) checkpoint() checkpoint {
	return checkpoint{Orders: len(m.history.Orders), State: m.world.Snapshot()}
}

// World returns the game's state, to be read. Rewind replaces it.
func (m *Match) World() *ecs.World { return m.world }

// Over reports whether the game is won or lost.
func (m *Match) Over() bool { return m.world.Ledger().Outcome != ecs.Unfinished }

// Assisted reports whether the game has been rewound, reloaded or taken over from a replay.
func (m *Match) Assisted() bool { return m.history.Assisted }

// Orders lists the commands that have been carried out.
func (m *Match) Orders() []Order { return slices.Clone(m.history.Orders) }

// Hash returns the fingerprint of the state now.
func (m *Match) Hash() string { return m.world.Snapshot().Hash() }

// Check returns why Do would refuse a command, or nil.
func (m *Match) Check(c ecs.Command) error {
	before := m.last
	m.note(&c)
	err := systems.Check(m.world, c)
	m.last = before
	return err
}

// Do carries out a command now, and records it. A refused one changes nothing in the world.
func (m *Match) Do(c ecs.Command) error {
	m.note(&c)
	if c.Do == ecs.StartWave && systems.Check(m.world, c) == nil {
		m.sound = m.checkpoint()
		m.history.Waves = append(m.history.Waves, m.sound)
	}
	if err := systems.Apply(m.world, c); err != nil {
		m.history.Rejected = append(m.history.Rejected, Rejection{m.world.Now(), fmt.Sprintf("%v: %v", c.Do, err)})
		return err
	}
	// The log must not share tiles with a caller that goes on to change them.
	if c.At != nil {
		c.At = new(*c.At)
	}
	if c.To != nil {
		c.To = new(*c.To)
	}
	if c.From != nil {
		c.From = new(*c.From)
	}
	m.history.Orders = append(m.history.Orders, Order{m.world.Now(), c})
	return nil
}

// Step runs one tick.
func (m *Match) Step() {
	m.note(nil)
	systems.Step(m.world)
}

// Rewind goes back to just before a wave was called, and marks the game as assisted.
func (m *Match) Rewind(wave int) error {
	w, err := m.beforeWave(wave)
	if err != nil {
		return err
	}
	kept := wave - m.history.firstWave()
	m.world, m.history.Assisted = w, true
	point := m.history.Waves[kept]
	m.history.cut(point.Orders, kept, w.Now())
	m.settle(point)
	return nil
}

// beforeWave returns a new world as it was just before a wave was called.
func (m *Match) beforeWave(wave int) (*ecs.World, error) {
	first := m.history.firstWave()
	switch {
	case wave < 1 || wave-first >= len(m.history.Waves):
		return nil, fmt.Errorf("wave %d has not been played", wave)
	case wave < first:
		return nil, fmt.Errorf("wave %d was played before the packs were reloaded", wave)
	}
	w, err := ecs.Restore(m.world.Library(), m.world.Setup(), m.history.Waves[wave-first].State)
	if err != nil {
		return nil, fmt.Errorf("the start of wave %d cannot be restored: %w", wave, err)
	}
	return w, nil
}

// WaveStart is a moment to which a game can be rewound.
type WaveStart struct{ Wave, Lives int }

// WaveStarts lists the waves that have been called since the start or the last reload, in order.
func (m *Match) WaveStarts() []WaveStart {
	starts := make([]WaveStart, len(m.history.Waves))
	for i, point := range m.history.Waves {
		starts[i] = WaveStart{m.history.firstWave() + i, point.State.Ledger().Lives}
	}
	return starts
}
