package bot

import (
	"slices"

	"crawler/ecs"
)

// purchase is a tower, trap or upgrade that was bought on a copy of the game.
type purchase struct {
	command ecs.Command
	cost    int
}

// shoppingList is what to buy, in order.
type shoppingList []purchase

func listable(c ecs.Command) bool {
	return c.Do == ecs.Build || c.Do == ecs.Upgrade || c.Do == ecs.PlaceTrap || c.Do == ecs.Arm
}

// next takes the first purchase off the list, or saves for it. One that the rules refuse, as when an enemy
// stands on its tile, stays for later and lets the next go first. It reports whether the list has a use for the gold.
func (list *shoppingList) next(w *ecs.World) (commands []ecs.Command, busy bool) {
	for i, p := range *list {
		if p.cost > w.Ledger().Gold {
			return nil, true
		}
		if commands := allowed(w, p.command); commands != nil {
			*list = slices.Concat((*list)[:i], (*list)[i+1:])
			return commands, true
		}
	}
	return nil, false
}
