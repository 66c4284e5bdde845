package content

import (
	"fmt"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// checkOnMap reports whether the tile at a path lies on the map.
func (c mapCheck) checkOnMap(path, what string, t maps.Tile) bool {
	if !c.grid.Contains(t) {
		c.refuse(fields{path, "tiles"}, "%s %v is off the map %s, whose tiles run from [0, 0] to [%d, %d]",
			what, t, c.quotedID(), c.grid.Width()-1, c.grid.Height()-1)
	}
	return c.grid.Contains(t)
}

// checkGround reports whether a mover can stand on the tile at a path.
func (c mapCheck) checkGround(path, what string, t maps.Tile, mover maps.Mover) bool {
	if !c.checkOnMap(path, what, t) {
		return false
	}
	if !mover.Crosses(c.grid.At(t)) {
		c.refuse(fields{path, "tiles"}, "%s %v cannot be on %v, which that tile of the map %s is", what, t, c.grid.At(t), c.quotedID())
	}
	return mover.Crosses(c.grid.At(t))
}

func (c mapCheck) checkDwellers() {
	if c.Start != nil && c.checkGround("start", "the start", *c.Start, maps.Climber) && !c.joined(*c.Start, maps.Climber) {
		c.refuse(fields{"start", "tiles"}, "the start %v has no way to the objective of the map %s", *c.Start, c.quotedID())
	}
	for i, npc := range c.NPCs {
		c.checkGround(fmt.Sprintf("npcs[%d].at", i), "the NPC at", npc.At, maps.Climber)
		for j, stop := range npc.Patrol {
			c.checkGround(fmt.Sprintf("npcs[%d].patrol[%d]", i, j), "the patrol's stop", stop, maps.Climber)
		}
		if npc.Chest != nil {
			c.checkGround(fmt.Sprintf("npcs[%d].chest", i), "the chest at", *npc.Chest, maps.Climber)
		}
	}
}

func (c mapCheck) checkTraps() {
	taken := map[maps.Tile]string{}
	for i, placed := range c.Traps {
		path := fmt.Sprintf("traps[%d].at", i)
		if first, ok := taken[placed.At]; ok {
			other, _ := c.node.Find(first)
			c.refuse(fields{path, first}, "two traps are on the tile %v; the first is at %v", placed.At, other.Place)
		}
		taken[placed.At] = path
		trap := c.library.Traps.Get(placed.Trap)
		inFloor := trap != nil && trap.InFloor() && (trap.Damage > 0 || len(trap.Effects) > 0)
		if c.checkOnMap(path, "the trap at", placed.At) && inFloor && c.grid.At(placed.At) != maps.Road {
			c.refuse(fields{path, "tiles"}, "a trap with no range or lever must be on road, but %v of the map %s is %v",
				placed.At, c.quotedID(), c.grid.At(placed.At))
		}
		if placed.Lever == nil {
			continue
		}
		path = fmt.Sprintf("traps[%d].lever", i)
		if c.checkOnMap(path, "the lever at", *placed.Lever) && trap != nil && !trap.Lever {
			c.refuse(fields{path}, `the trap %s is not worked by a lever; give it "lever": true`, jsonfile.Quote(string(trap.ID)))
		}
	}
}

func (c mapCheck) checkKit() {
	c.checkDistinct("kit", c.Kit)
	for i, id := range c.Kit {
		if trap := c.library.Traps.Get(id); trap != nil && trap.Lever {
			c.refuse(fields{fmt.Sprintf("kit[%d]", i)}, "%s is worked by a lever, so it cannot be in a kit", jsonfile.Quote(string(id)))
		}
	}
}

func (c mapCheck) checkScenery() {
	for i, light := range c.Lights {
		c.checkOnMap(fmt.Sprintf("lights[%d].at", i), "the light at", light.At)
	}
	for i, prop := range c.Props {
		c.checkOnMap(fmt.Sprintf("props[%d].at", i), "the prop at", prop.At)
	}
}
