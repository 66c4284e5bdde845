package balance

import (
	"context"
	"crypto/sha256"
	"errors"

	"crawler/ecs"
	"crawler/internal/play/match"
)

// replay records the game from its commands, as far as its first victory.
func (s *save) replay(ctx context.Context, record *match.Record) error {
	game, err := record.Resume()
	if err != nil {
		return err
	}
	end := game.World().Ledger()
	switch {
	case game.Reloaded():
		return errors.New("its packs were edited while it was played, so it cannot be replayed from its start")
	case end.Wave == 0:
		return errors.New("no wave has been called in it")
	}
	replay, err := record.Replay()
	if err != nil {
		return err
	}
	definitions, err := record.Library().MarshalJSON()
	if err != nil {
		return err
	}
	s.content, s.setup, s.orders, s.approximate = sha256.Sum256(definitions), game.World().Setup(), game.Orders(), replay.OtherRules()
	r := newRecorder(replay.World())
	for next := 0; !replay.Done() && r.w.Ledger().Outcome != ecs.Won; {
		if err := ctx.Err(); err != nil {
			return err
		}
		now := r.w.Now()
		// prepare does for the next command what the recorder does before it applies one itself.
		prepare := func() {
			if next < len(s.orders) && s.orders[next].Tick <= r.w.Now() {
				r.before(s.orders[next].Command)
			}
			r.accounts.read(r.w)
		}
		prepare()
		err := replay.Step(func(w *ecs.World) {
			if w != r.w {
				r.adopt(w, storedBefore(w))
				now = w.Now()
			}
			if w.Now() != now {
				r.afterTick()
				return
			}
			r.listen(true)
			next++
			prepare()
		})
		if err != nil {
			return err
		}
	}
	if s.approximate && !end.Endless {
		r.adopt(game.World(), end.Gold)
	}
	s.game, s.heat = r.finish(), r.heat()
	if s.game.open = s.game.Outcome == ecs.Unfinished; s.approximate && s.game.Outcome == ecs.Lost && r.fatal == 0 {
		s.game.Survived = r.currentWave() - 1
	}
	return nil
}

// storedBefore returns the gold that a world had before the wave that it has just called.
func storedBefore(w *ecs.World) int {
	gold := w.Ledger().Gold
	for _, e := range w.Events() {
		if e.Kind == ecs.Earned {
			gold -= e.Amount.Int()
		}
	}
	return gold
}

// adopt goes on with a world that was restored from a stored state with so much gold.
func (r *recorder) adopt(w *ecs.World, gold int) {
	r.accounts.settle(r.w)
	if waves := r.game.Waves; len(waves) > 0 {
		last := &waves[len(waves)-1]
		last.LivesLost = max(0, last.LivesLost+r.game.Lives-w.Ledger().Lives)
	}
	r.w, r.game.Lives, r.fatal = w, w.Ledger().Lives, 0
	r.purse.adopt(gold)
	r.accounts.adopt(w)
	r.uses.look(w)
	clear(r.lengths)
}
