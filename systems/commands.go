package systems

import (
	"fmt"

	"crawler/components"
	"crawler/ecs"
)

// refusal is why a command cannot be carried out, in words for the player.
type refusal string

func (r refusal) Error() string { return string(r) }

// handler checks a command, and carries it out if commit is set. One function
// does both, so a preview can never disagree with what happens.
type handler func(w *ecs.World, c *ecs.Command, commit bool) error

var handlers = [...]handler{
	ecs.StartWave: startWave,
	ecs.Build:     build,
	ecs.Upgrade:   upgrade,
	ecs.Sell:      sell,
	ecs.Target:    retarget,
	ecs.Move:      moveHero,
	ecs.Cast:      cast,
	ecs.PlaceTrap: placeTrap,
	ecs.Arm:       arm,
	ecs.Pull:      pull,
	ecs.Equip:     equip,
	ecs.Unequip:   unequip,
	ecs.Buy:       buy,
	ecs.SellItem:  sellItem,
	ecs.Pick:      pick,
	ecs.Learn:     learnTalent,
	ecs.Endless:   goEndless,
}

// Check returns why Apply would refuse a command, or nil. It changes nothing.
func Check(w *ecs.World, c ecs.Command) error { return handle(w, &c, false) }

// Apply carries out a command between ticks. A refused one changes nothing.
// The world's events are then those of the command.
func Apply(w *ecs.World, c ecs.Command) error {
	w.ClearEvents()
	err := handle(w, &c, true)
	if err == nil {
		conclude(w)
	}
	return err
}

// conclude lets abilities answer what has been done between ticks, and brings auras and queries up to date.
func conclude(w *ecs.World) {
	scratchOf(w).heard = 0
	catchUp(w)
	w.Ration(maxEffort)
	holdAuras(w)
	catchUp(w)
	w.Ration(ecs.Unrationed)
	w.Flush()
}

func handle(w *ecs.World, c *ecs.Command, commit bool) error {
	if int(c.Do) >= len(handlers) {
		return fmt.Errorf("there is no %v", c.Do)
	}
	if key := c.Missing(); key != "" {
		return fmt.Errorf("%v needs %q", c.Do, key)
	}
	// Even where the action has no use for it, since a command that is carried out must be fit to save.
	if c.Mode > components.Closest {
		return refusal("there is no such way of targeting")
	}
	// After a victory the last chest can still be opened, and play can go on.
	if outcome := w.Ledger().Outcome; outcome == ecs.Lost || outcome == ecs.Won && c.Do != ecs.Pick && c.Do != ecs.Endless {
		return refusal("the game is over")
	}
	if err := w.Forbidden(c.Do); err != nil {
		return err
	}
	return handlers[c.Do](w, c, commit)
}

// charge checks that the purse holds a cost, and takes it if commit is set. It is each handler's last check.
func charge(w *ecs.World, cost int, commit bool) error {
	if w.Ledger().Gold < cost {
		return whyPoor
	}
	if commit {
		w.Ledger().Gold -= cost
	}
	return nil
}
