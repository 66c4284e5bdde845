package battle

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/shell"
	"crawler/internal/client/words"
	"crawler/systems"
)

func pull(trap *ecs.Entity) ecs.Command { return ecs.Command{Do: ecs.Pull, At: new(trap.Tile())} }

// pullable is false between waves, when a click on a lever is a question and not an order.
func pullable(w *ecs.World, e *ecs.Entity) bool {
	return e.Kind() == components.Trap && !w.FieldClear() && systems.Check(w, pull(e)) == nil
}

// pulling says what a pull does to a trap, whose lever may be the trap itself.
func pulling(trap *ecs.Entity) string {
	if trap.Building().Lever == trap.Tile() {
		return "set it off"
	}
	return "pull the lever"
}

// bestLever returns the ready trap with the most enemies in reach. If none is ready, it returns one that will say why.
func bestLever(w *ecs.World) (best *ecs.Entity) {
	most := -2
	for _, trap := range w.All(components.Trap) {
		if !trap.Def().Trap.Lever {
			continue
		}
		crowd := -1
		if systems.Check(w, pull(trap)) == nil {
			crowd = 0
			for range w.EnemiesNear(trap.At(), trap.Def().Trap.Splash) {
				crowd++
			}
		}
		if crowd > most {
			best, most = trap, crowd
		}
	}
	return best
}

// toggleOf returns the command that a click gives to a door, and what the door becomes. A door is any trap of
// the map's whose one ability is free and only transforms it. For anything else, the definition is nil.
func toggleOf(w *ecs.World, e *ecs.Entity) (ecs.Command, *ecs.Def) {
	if e == nil || e.Kind() != components.Trap || !e.Building().Fixture || e.Building().Unarmed || e.Def().Trap.Lever {
		return ecs.Command{}, nil
	}
	all := systems.Castables(e)
	if len(all) != 1 || all[0].Slot.Ability.Cost > 0 {
		return ecs.Command{}, nil
	}
	return ecs.Command{Do: ecs.Cast, Ability: all[0].Slot.Ability.ID, From: new(e.Tile())}, all[0].Becomes(w)
}

// describeTrap adds to a trap's hover card what it is, and what a click would do.
func (b *Battle) describeTrap(card *words.Card, e *ecs.Entity) {
	w, trap := b.World(), e.Def().Trap
	toggle, into := toggleOf(w, e)
	card.Description = trap.Description
	// What it has grown by says little without the damage itself.
	card.Notes = slices.DeleteFunc(card.Notes, func(n words.Note) bool { return n.Title == words.NowTitle })
	switch {
	case into != nil:
		card.Hint = "Click to use it: " + systems.Castables(e)[0].Slot.Ability.Name + "."
		if err := b.Match().Check(toggle); err != nil {
			card.Hint = words.Sentence(err.Error()) + "."
		} else if into.Trap.Blocks && !trap.Blocks {
			card.Hint = "Click to shut it."
		} else if trap.Blocks && !into.Trap.Blocks {
			card.Hint = "Click to open it."
		}
	case pullable(w, e):
		card.Hint = b.shell.Keyed("Click to "+pulling(e), shell.Lever) + "."
	case e.Building().Unarmed:
		card.Hint = fmt.Sprintf("Click it, and arm it for %d gold.", trap.Cost)
	case trap.Lever && w.Wait(e) > 0:
		card.Hint = fmt.Sprintf("The lever is ready again in %d s.", w.Wait(e).Int()/content.TicksPerSecond+1)
	case trap.Lever:
		card.Hint = "In a wave, click to " + pulling(e) + " and hit everything in the ring."
	case len(systems.Castables(e)) > 0:
		card.Hint = "Click for its abilities."
	case trap.Damage == 0 && len(trap.Effects) == 0:
		// Nothing but its abilities says what a shrine is for.
		card.Notes = b.book.Entity(e).Notes
	}
}
