package dungeon

import (
	"slices"

	"crawler/content"
	"crawler/maps"
	"crawler/maps/layout"
)

func (b *builder) placePieces(site *layout.Site) {
	dice, left := b.dice(pieceStream), b.def.MaxPieces
	for _, piece := range shuffled(dice, b.def.Pieces) {
		if left <= 0 || !dice.Happens(piece.Chance) || slices.ContainsFunc(piece.NPCs, func(n content.PlacedNPC) bool { return !b.admits(n.NPC) }) {
			continue
		}
		placements := site.Fit(layout.Stamp{Rows: piece.Tiles, Upright: piece.Upright, Visits: visits(&piece)})
		for i, p := range placements {
			b.furnish(&piece, p)
			if i == 0 {
				b.people(&piece, p)
			}
		}
		if len(placements) > 0 {
			left -= len(placements)
			if piece.Description != "" {
				b.remarks = append(b.remarks, piece.Description)
			}
		}
	}
}

// visits lists the tiles of a piece that the hero has business on.
func visits(piece *content.SetPiece) (tiles []maps.Tile) {
	for _, npc := range piece.NPCs {
		if tiles = append(append(tiles, npc.At), npc.Patrol...); npc.Chest != nil {
			tiles = append(tiles, *npc.Chest)
		}
	}
	for _, trap := range piece.Traps {
		if piece.Tiles[trap.At.Y][trap.At.X] == '_' {
			tiles = append(tiles, trap.At)
		}
	}
	return tiles
}

func (b *builder) furnish(piece *content.SetPiece, p layout.Placement) {
	for _, trap := range piece.Traps {
		// Two pieces may share a wall or a stretch of road.
		if at := p.At(trap.At); !slices.ContainsFunc(b.m.Traps, func(other content.PlacedTrap) bool { return other.At == at }) {
			b.addTrap(trap.Trap, at, moved(p, trap.Lever))
		}
	}
	for _, prop := range piece.Props {
		b.addProp(prop.Prop, p.At(prop.At))
	}
	for _, light := range piece.Lights {
		b.m.Lights = append(b.m.Lights, content.PlacedLight{At: p.At(light.At), Light: light.Light})
	}
}

func (b *builder) people(piece *content.SetPiece, p layout.Placement) {
	for _, npc := range piece.NPCs {
		placed := content.PlacedNPC{NPC: npc.NPC, At: p.At(npc.At), Chest: moved(p, npc.Chest)}
		for _, stop := range npc.Patrol {
			placed.Patrol = append(placed.Patrol, p.At(stop))
		}
		b.addNPC(placed)
	}
}

func moved(p layout.Placement, t *maps.Tile) *maps.Tile {
	if t == nil {
		return nil
	}
	return new(p.At(*t))
}
