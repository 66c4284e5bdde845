package content

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"crawler/maps"
)

// maxPieceSide is the most tiles in a row of a set piece.
const maxPieceSide = 15

func (l *loader) checkDungeons() {
	for _, d := range l.library.Dungeons.All() {
		s := l.subject(d)
		mapCheck{subject: s, Map: &Map{Kit: d.Kit}}.checkKit()
		s.checkNameParts("epithets", d.Epithets)
		for i, layout := range d.Layouts {
			s.checkNameParts(fmt.Sprintf("layouts[%d].names", i), layout.Names)
		}
		for i, trap := range d.Traps {
			s.checkDungeonTrap(fmt.Sprintf("traps[%d]", i), trap)
		}
		for i := range d.Pieces {
			if c := (pieceCheck{s, &d.Pieces[i], fmt.Sprintf("pieces[%d].", i)}); c.checkTiles() {
				c.checkTraps()
				c.checkDwellers()
				c.checkScenery()
			}
		}
		s.checkDungeonWaves(d)
	}
}

func (s subject) checkNameParts(path string, parts []string) {
	for i, part := range parts {
		if strings.TrimSpace(part) == "" || strings.ContainsAny(part, "\n\t") {
			s.refuse(fields{fmt.Sprintf("%s[%d]", path, i)}, "a part of a name must be one line that is not empty, with no tabs")
		}
	}
}

func (s subject) checkDungeonTrap(path string, laid DungeonTrap) {
	switch trap := s.library.Traps.Get(laid.Trap); {
	case trap == nil || s.refuseBlocking(path, trap):
	case laid.On != OnRoad && laid.On != OnPlatform && laid.On != OnWallFace:
		s.refuse(fields{path + ".on"}, "a trap cannot be laid on %v; use ROAD, PLATFORM or WALL_FACE", laid.On)
	case laid.On != OnRoad && trap.needsRoad():
		s.refuse(fields{path + ".on", path + ".trap"}, "the trap %s has no range or lever, so it must be on ROAD", quoted(trap.ID))
	}
}

func (s subject) refuseBlocking(path string, trap *Trap) bool {
	if trap.Blocks {
		s.refuse(fields{path + ".trap"}, `the trap %s has "blocks", and could close the only way across a generated map`, quoted(trap.ID))
	}
	return trap.Blocks
}

func (s subject) checkDungeonWaves(d *Dungeon) {
	if set := s.library.Waves.GetOrFirst(d.Waves); set != nil && (set.Growth == nil || len(set.List) > 0) {
		s.refuse(fields{"waves"}, `the wave set %s must have a "growth" rule and no "list", since the dungeon says who is in the waves`, quoted(set.ID))
	}
	if len(s.library.Waves.All()) == 0 && !s.reader.Failed() {
		s.refuse(fields{"waves"}, `there is no wave set to give the strength of this dungeon's waves`)
	}
	if !slices.ContainsFunc(d.Enemies, func(e DungeonEnemy) bool { return e.Depth <= 1 }) {
		s.refuse(fields{"enemies"}, `no enemy has a "depth" of 1, so the first wave would be empty`)
	}
	seen := map[ID]bool{}
	for _, list := range []struct {
		key     string
		enemies []DungeonEnemy
	}{{"enemies", d.Enemies}, {"bosses", d.Bosses}} {
		for i, entry := range list.enemies {
			about := fields{fmt.Sprintf("%s[%d].enemy", list.key, i)}
			switch e := s.library.Enemies.Get(entry.Enemy); {
			case e == nil:
			case e.Boss && list.key == "enemies":
				s.refuse(about, `%s is a boss; list it under "bosses"`, quoted(e.ID))
			case !e.Boss && list.key == "bosses":
				s.refuse(about, `%s is not a boss; give it "boss": true, or list it under "enemies"`, quoted(e.ID))
			case seen[e.ID]:
				s.refuse(about, "%s is in %q twice", quoted(e.ID), list.key)
			}
			seen[entry.Enemy] = true
		}
	}
}

// pieceCheck is the checks on one set piece.
type pieceCheck struct {
	subject
	*SetPiece
	path string
}

func (c pieceCheck) checkTiles() (sound bool) {
	tiles, _ := c.node.Find(c.path + "tiles")
	if !tiles.Sound() || len(c.Tiles) == 0 || len(tiles.Items) != len(c.Tiles) {
		return false
	}
	width := utf8.RuneCountInString(c.Tiles[0])
	for y, row := range c.Tiles {
		letters := []rune(row)
		switch x := slices.IndexFunc(letters, func(r rune) bool { return !strings.ContainsRune("#_~.?", r) }); {
		case x >= 0:
			c.reader.Errorf(tiles.Items[y].Letter(x), "unknown tile %q in a set piece; use one of # _ ~ . ?", letters[x])
		case len(letters) != width:
			c.reader.Errorf(tiles.Items[y].Place, "ragged tiles: row %d has %d tiles, but row 0 has %d", y, len(letters), width)
		case width < 1 || width > maxPieceSide:
			c.reader.Errorf(tiles.Items[y].Place, "a row of a set piece must have from 1 to %d tiles, not %d", maxPieceSide, width)
		default:
			continue
		}
		return false
	}
	if strings.Trim(strings.Join(c.Tiles, ""), "?") == "" {
		c.refuse(fields{c.path + "tiles"}, "a set piece needs a tile that is not ?")
	}
	return true
}

// checkOn has the tile at a path be on the piece, and have one of some letters.
func (c pieceCheck) checkOn(path, what string, t maps.Tile, letters string) {
	about := fields{c.path + path, c.path + "tiles"}
	if t.X < 0 || t.Y < 0 || t.Y >= len(c.Tiles) || t.X >= len(c.Tiles[0]) {
		c.refuse(about, "%s %v is off the set piece, whose tiles run from [0, 0] to [%d, %d]", what, t, len(c.Tiles[0])-1, len(c.Tiles)-1)
	} else if letter := c.Tiles[t.Y][t.X : t.X+1]; !strings.Contains(letters, letter) {
		c.refuse(about, "%s %v is on a tile marked %s, but must be on %s", what, t, letter, strings.Join(strings.Split(letters, ""), " or "))
	}
}

func (c pieceCheck) checkTraps() {
	for i, placed := range c.Traps {
		path, trap := fmt.Sprintf("traps[%d]", i), c.library.Traps.Get(placed.Trap)
		if trap == nil || c.refuseBlocking(c.path+path, trap) {
			continue
		}
		if trap.needsRoad() {
			c.checkOn(path+".at", "the floor trap at", placed.At, ".")
		} else {
			c.checkOn(path+".at", "the trap at", placed.At, "#_~.")
		}
		if slices.IndexFunc(c.Traps, func(other PlacedTrap) bool { return other.At == placed.At }) < i {
			c.refuse(fields{c.path + path + ".at"}, "two traps are on the tile %v of a set piece", placed.At)
		}
		if placed.Lever != nil && !trap.Lever {
			c.refuse(fields{c.path + path + ".lever"}, `the trap %s is not worked by a lever; give it "lever": true`, quoted(trap.ID))
		} else if placed.Lever != nil {
			c.checkOn(path+".lever", "the lever at", *placed.Lever, "#_")
		}
	}
}

func (c pieceCheck) checkDwellers() {
	for i, npc := range c.NPCs {
		path := fmt.Sprintf("npcs[%d]", i)
		c.checkOn(path+".at", "the NPC at", npc.At, "_")
		if npc.Chest != nil {
			c.checkOn(path+".chest", "the chest at", *npc.Chest, "_")
		}
		for j, stop := range npc.Patrol {
			c.checkOn(fmt.Sprintf("%s.patrol[%d]", path, j), "the patrol's stop", stop, "_.")
		}
		if def := c.library.NPCs.Get(npc.NPC); def != nil && def.Speed == 0 && len(npc.Patrol) > 0 {
			c.refuse(fields{c.path + path + ".patrol"}, `the NPC %s has a "speed" of 0, so it cannot patrol`, quoted(def.ID))
		}
	}
}

func (c pieceCheck) checkScenery() {
	for i, prop := range c.Props {
		c.checkOn(fmt.Sprintf("props[%d].at", i), "the prop at", prop.At, "#_~.?")
	}
	for i, light := range c.Lights {
		c.checkOn(fmt.Sprintf("lights[%d].at", i), "the light at", light.At, "#_~.?")
	}
}

// needsRoad reports whether the trap does nothing unless enemies tread on it.
func (t *Trap) needsRoad() bool { return t.InFloor() && (t.Damage > 0 || len(t.Effects) > 0) }
