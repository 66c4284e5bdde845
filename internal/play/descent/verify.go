package descent

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"crawler/content"
	"crawler/internal/play/match"
	"crawler/systems"
)

// ErrOtherRules is why a descent from another version of the game cannot be verified. It can still be resumed.
var ErrOtherRules = errors.New("it was played under other rules than this version's")

// Verify plays the whole descent again from its setup, choices and commands, and proves each of its floors anew.
// It returns the descent if that comes to the same state and score.
func (r *Record) Verify(ctx context.Context, prove Prover) (*Run, error) {
	if r.saved.Revision != systems.Revision {
		return nil, ErrOtherRules
	}
	stored, err := r.Resume()
	if err != nil {
		return nil, err
	}
	again, err := New(r.library, r.Setup())
	if err != nil {
		return nil, err
	}
	for _, choice := range stored.state.Choices {
		depth := again.Depth()
		if err := again.repeat(ctx, prove, choice, stored); ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			return nil, fmt.Errorf("the replay differs from the descent on floor %d: %w", depth, err)
		}
	}
	if again.Hash() != stored.Hash() || again.label() != r.label {
		return nil, errors.New("the replay differs from the descent at the end: it does not come to the stored state and score")
	}
	return stored, nil
}

// Matches reports whether the descent was played with just the definitions that a library has.
func (r *Record) Matches(library *content.Library) bool {
	if field, waves := r.library.Maps.Get(floorID), r.library.Waves.Get(floorID); field != nil && waves != nil {
		var err error
		if library, err = library.With(field, waves); err != nil {
			return false
		}
	}
	own, err := r.library.MarshalJSON()
	other, otherErr := library.MarshalJSON()
	return err == nil && otherErr == nil && bytes.Equal(own, other)
}

// repeat makes one choice of a stored run, and plays the floor to which that leads.
func (r *Run) repeat(ctx context.Context, prove Prover, choice int, stored *Run) error {
	if r.Phase() == AtDoors {
		if err := r.floors.PrepareDoor(ctx, prove, r.Depth(), choice); err != nil {
			return err
		}
	}
	if err := r.Choose(choice); err != nil || r.game == nil {
		return err
	}
	if r.Depth() > len(stored.Steps()) {
		return errors.New("the save has no such floor")
	}
	result, current := stored.Steps()[r.Depth()-1].Result, r.Depth() == stored.Depth() && stored.game != nil
	if current {
		result = stored.resultSoFar()
	}
	if err := replay(ctx, r.game, &result); err != nil || current {
		return err
	}
	return r.FinishFloor()
}

func replay(ctx context.Context, game *match.Match, result *Result) error {
	for orders := result.Orders; ctx.Err() == nil; game.Step() {
		for ; len(orders) > 0 && orders[0].Tick <= game.World().Now(); orders = orders[1:] {
			if err := game.Do(orders[0].Command); err != nil {
				return fmt.Errorf("%v was refused at tick %d: %w", orders[0].Do, orders[0].Tick, err)
			}
		}
		if game.Over() || game.World().Now() >= min(result.Ticks, match.MaxTick) {
			break
		}
	}
	if hash := game.Hash(); hash != result.Hash {
		return fmt.Errorf("its hash is %q, not %.40q", hash, result.Hash)
	}
	return nil
}
