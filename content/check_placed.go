package content

import (
	"fmt"
	"slices"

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
		if npc.Chest != nil {
			c.checkGround(fmt.Sprintf("npcs[%d].chest", i), "the chest at", *npc.Chest, maps.Climber)
		}
	}
}

func (c mapCheck) checkPatrols() {
	var homes []maps.Tile
	for _, npc := range c.NPCs {
		if len(npc.Patrol) > 0 {
			homes = append(homes, npc.At)
		}
	}
	if homes == nil {
		return
	}
	regions := floodRegions(c.grid, maps.Climber, homes, nil)
	for i, npc := range c.NPCs {
		at, housed := fmt.Sprintf("npcs[%d]", i), maps.Climber.Crosses(c.grid.At(npc.At))
		for j, stop := range npc.Patrol {
			path := fmt.Sprintf("%s.patrol[%d]", at, j)
			if c.checkGround(path, "the patrol's stop", stop, maps.Climber) && housed && regions[c.grid.Index(stop)] != regions[c.grid.Index(npc.At)] {
				c.refuse(fields{path, at + ".at", "tiles"}, "the patrol's stop %v cannot be reached from the NPC's home at %v on the map %s; move it, or open a way",
					stop, npc.At, c.quotedID())
			}
		}
		if def := c.library.NPCs.Get(npc.NPC); def != nil && def.Speed == 0 {
			c.ignored("npcs", fmt.Sprintf(`the NPC %s has a "speed" of 0`, quoted(def.ID)), fieldUse{at + ".patrol", len(npc.Patrol) > 0})
		}
	}
}

// checkBlocks refuses blocking traps that leave an entry no way, and points at one that the entry's enemies can get to.
func (c mapCheck) checkBlocks() {
	closed := map[maps.Tile]bool{}
	for _, placed := range c.Traps {
		if trap := c.library.Traps.Get(placed.Trap); trap != nil && trap.Blocks && maps.Walker.Crosses(c.grid.At(placed.At)) {
			closed[placed.At] = true
		}
	}
	if len(closed) == 0 {
		return
	}
	open := floodRegions(c.grid, maps.Walker, c.grid.Objectives(), closed)
	gates := c.grid.Gates()
	sealed := slices.IndexFunc(gates, func(g maps.Gate) bool { return c.joined(g.At, maps.Walker) && open[c.grid.Index(g.At)] == 0 })
	if sealed < 0 {
		return
	}
	gate := gates[sealed]
	inside := floodRegions(c.grid, maps.Walker, []maps.Tile{gate.At}, closed)
	borders := func(placed PlacedTrap) bool {
		near := placed.At == gate.At
		for d := maps.Direction(0); d < 8; d += 2 {
			next := placed.At.Step(d)
			near = near || c.grid.Contains(next) && inside[c.grid.Index(next)] != 0
		}
		return near && closed[placed.At]
	}
	c.refuse(fields{fmt.Sprintf("traps[%d].at", slices.IndexFunc(c.Traps, borders)), "tiles"},
		`the traps that have "blocks" leave entry %d of the map %s no way to the objective; keep one way open`, gate.Entry, c.quotedID())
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
		inFloor := trap != nil && trap.needsRoad()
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
