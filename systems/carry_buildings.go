package systems

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// carryBuildings lists those that were bought during the wave, whose ON_SPAWN is yet to be raised.
func (c *carrier) carryBuildings() (newer []components.ID) {
	for _, e := range c.w.Each(buildings) {
		if c.keepsFixture(e.Tile()) && c.then.Standing(e.Tile()) == nil {
			remove(c.w, e) // It had been dismissed.
		}
	}
	c.w.Flush()
	// Doors open before any other closes, or the way might be sealed in between.
	blocks := func(e *ecs.Entity) components.Set { return e.Def().Components() & components.HasBlocker }
	for _, old := range slices.SortedStableFunc(slices.Values(c.now.Each(buildings)), func(a, b *ecs.Entity) int {
		if a.Building().Fixture && b.Building().Fixture {
			return cmp.Compare(blocks(a), blocks(b))
		}
		return cmp.Compare(a.ID(), b.ID())
	}) {
		if old.Building().Unarmed {
			continue
		}
		e, err := c.rebuild(old)
		if err != nil {
			if !old.Building().Fixture || old.Building().Spent > 0 {
				c.refund(fmt.Sprintf("%s at [%d, %d]", old.Def().Name, old.Tile().X, old.Tile().Y), old.Building().Spent, err)
			}
			continue
		}
		// The map's free traps have appeared already.
		appeared := old.Building().Fixture && !e.Building().Unarmed
		e.Building().Spent, e.Building().Unarmed, e.Fighter().Targeting = old.Building().Spent, false, old.Fighter().Targeting
		earlier := c.then.Get(old.ID())
		if earlier == nil || earlier.Building().Spent != old.Building().Spent {
			newer = append(newer, e.ID())
		} else if !appeared {
			raise(c.w, content.OnSpawn, e, 0)
		}
		c.carryRecord(earlier, old, e)
		c.w.Flush()
	}
	return newer
}

// carryRecord gives a building the figures that it had before the wave. earlier is nil if it was not there.
func (c *carrier) carryRecord(earlier, old, e *ecs.Entity) {
	if earlier == nil {
		return
	}
	e.Building().Used, e.Fighter().Dealt, e.Fighter().Kills = earlier.Building().Used, earlier.Fighter().Dealt, earlier.Fighter().Kills
	if earlier.Def().ID != old.Def().ID && earlier.Building().Spent == old.Building().Spent {
		c.pair(c.now, old, e) // Its statuses may be what turns it back.
	} else {
		c.pair(c.then, earlier, e)
	}
}

// keepsFixture reports whether the old map and the new place the same trap on a tile.
func (c *carrier) keepsFixture(at maps.Tile) bool {
	return slices.ContainsFunc(c.w.Map().Traps, func(p content.PlacedTrap) bool {
		return p.At == at && slices.ContainsFunc(c.now.Map().Traps, func(old content.PlacedTrap) bool { return old.At == at && old.Trap == p.Trap })
	})
}

// rebuild returns what stands for a tower or trap in the new world, or why nothing can.
func (c *carrier) rebuild(old *ecs.Entity) (*ecs.Entity, error) {
	kind, id, at := old.Kind(), old.Def().ID, old.Tile()
	switch trap := standing(c.w, at, kind); {
	case old.Building().Fixture && trap != nil && c.keepsFixture(at):
		c.carryForm(old, trap)
		return trap, nil
	case c.w.Def(kind, id) == nil:
		return nil, errGone
	case old.Building().Fixture:
		return nil, refusal("the map no longer has it there")
	}
	err := checkSite(c.w, at)
	if trap := c.w.Def(kind, id).Trap; trap != nil {
		err = checkTrapSite(c.w, at, trap)
	}
	if err != nil {
		return nil, err
	}
	e := c.w.Spawn(kind, id, components.Player, at.Centre(), ecs.Unscaled())
	e.Building().Lever = old.Building().Lever
	return e, nil
}
