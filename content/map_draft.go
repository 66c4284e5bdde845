package content

import "crawler/maps"

// Drafted returns a copy of a map that has not been loaded, with its grid and lanes worked out, so that
// an editor can draw it. Nothing else is checked. It is nil if the tiles do not parse, or mark too many entries.
func (m *Map) Drafted() *Map {
	draft := *m
	if countLetters(m.Tiles, "123456789") > maxMarkedTiles || draft.prepare() != nil {
		return nil
	}
	if draft.Start == nil && len(draft.grid.Objectives()) == 0 {
		draft.Start = &maps.Tile{X: -1, Y: -1}
	}
	return &draft
}

// Suits reports whether a map may place the trap on a terrain.
func (t *Trap) Suits(terrain maps.Terrain) bool { return !t.needsRoad() || terrain == maps.Road }
