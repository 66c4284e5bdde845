package match

import (
	"fmt"

	"crawler/content"
	"crawler/ecs"
	"crawler/systems"
)

// Replay plays a record again from its commands, and checks it against the stored hashes.
type Replay struct {
	record *Record
	world  *ecs.World
	// orders and waves count what has been played.
	orders, waves int
	end           content.Tick
	done          bool
}

// Replay starts at the beginning of the record.
func (r *Record) Replay() (*Replay, error) {
	p := &Replay{record: r, end: r.game.Now.State.Ledger().Tick}
	start := r.game.History.Start
	var err error
	switch {
	case p.OtherRules():
		return p, p.jump(start, 0)
	case r.game.History.Reloaded:
		err = p.jump(start, 0)
	default:
		p.world, err = systems.Begin(r.library, r.game.Setup)
	}
	if err != nil {
		return nil, err
	}
	return p, p.meet(start, "before the first tick")
}

func (p *Replay) jump(point checkpoint, waves int) error {
	w, err := p.record.restore(point)
	if err == nil {
		p.world, p.orders, p.waves, p.done = w, point.Orders, waves, false
	}
	return err
}

// World returns the state so far. Seek and Step may replace it.
func (p *Replay) World() *ecs.World { return p.world }

// End returns the record's last tick.
func (p *Replay) End() content.Tick { return p.end }

// Done reports whether the end has been reached.
func (p *Replay) Done() bool { return p.done }

// OtherRules reports whether the record was played under other rules than this
// program's. The replay then picks up from each wave's stored state, and verifies nothing.
func (p *Replay) OtherRules() bool { return p.record.game.History.Revision != systems.Revision }

// FirstWave returns the number of the record's first wave: 1, unless the game was reloaded.
func (p *Replay) FirstWave() int { return p.record.game.History.firstWave() }

// WaveStarts lists the tick at which each wave was called, from FirstWave on.
func (p *Replay) WaveStarts() []content.Tick {
	h := &p.record.game.History
	starts := make([]content.Tick, len(h.Waves))
	for i, point := range h.Waves {
		starts[i] = h.Orders[point.Orders].Tick
	}
	return starts
}

// Step plays the commands that are due and one tick. It calls seen, if not nil,
// after each of those, while the world's events are fresh.
func (p *Replay) Step(seen func(*ecs.World)) error {
	if seen == nil {
		seen = func(*ecs.World) {}
	}
	h := &p.record.game.History
	over := func() bool { return p.world.Ledger().Outcome != ecs.Unfinished }
	for ; p.orders < len(h.Orders) && (h.Orders[p.orders].Tick <= p.world.Now() || over()); p.orders++ {
		if p.waves < len(h.Waves) && h.Waves[p.waves].Orders == p.orders {
			if err := p.meet(h.Waves[p.waves], fmt.Sprintf("at the start of wave %d", p.FirstWave()+p.waves)); err != nil {
				return err
			}
			p.waves++
		}
		order := h.Orders[p.orders]
		if err := systems.Apply(p.world, order.Command); err != nil && !p.OtherRules() {
			return fmt.Errorf("the replay differs from the game at tick %d: %v was refused: %w", order.Tick, order.Do, err)
		}
		seen(p.world)
	}
	if p.world.Now() < p.end && !over() {
		systems.Step(p.world)
		seen(p.world)
		return nil
	}
	if p.done {
		return nil
	}
	err := p.meet(p.record.game.Now, "at the end")
	p.done = err == nil
	return err
}

// meet verifies a checkpoint or, under other rules, adopts it.
func (p *Replay) meet(point checkpoint, where string) error {
	if p.OtherRules() {
		return p.jump(point, p.waves)
	}
	point = point.hashed()
	switch hash := p.world.Snapshot().Hash(); {
	case hash != point.Hash:
		return fmt.Errorf("the replay differs from the game %s: its hash is %q, not %.40q", where, hash, point.Hash)
	case hash != point.State.Hash():
		return fmt.Errorf("the replay differs from the state that is stored %s", where)
	}
	return nil
}

// Seek goes to a tick, by way of the last wave's start before it.
func (p *Replay) Seek(tick content.Tick) error {
	h := &p.record.game.History
	point, waves := h.Start, 0
	for i, start := range p.WaveStarts() {
		if start <= tick {
			point, waves = h.Waves[i], i
		}
	}
	var err error
	if tick < p.world.Now() || point.Orders > p.orders {
		err = p.jump(point, waves)
	}
	for err == nil && !p.done && p.world.Now() < tick {
		err = p.Step(nil)
	}
	return err
}

// Finish plays to the end, and returns the game that the replay has made.
func (p *Replay) Finish() (*Match, error) {
	for !p.done {
		if err := p.Step(nil); err != nil {
			return nil, err
		}
	}
	m := &Match{world: p.world.Fork(), history: p.record.game.History.carriedOn()}
	return m.settle(m.checkpoint()), nil
}

// TakeOver returns a game that goes on from this point, marked as assisted.
func (p *Replay) TakeOver() *Match {
	m := &Match{world: p.world.Fork(), history: p.record.game.History.carriedOn()}
	m.history.cut(p.orders, p.waves, p.world.Now())
	m.history.Assisted = true
	return m.settle(m.checkpoint())
}
