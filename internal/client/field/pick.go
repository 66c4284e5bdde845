package field

import (
	"cmp"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
)

// Pick returns the entity under a pixel, or nil. What stands on the very tile beats what only overlaps it.
func (v *View) Pick(w *ecs.World, pixel gfx.Vec) *ecs.Entity {
	p, tile := v.Camera.Place(pixel), v.Camera.TileAt(pixel)
	nearest := func(reach float64, kinds ...components.Kind) (best *ecs.Entity) {
		for _, kind := range kinds {
			for _, e := range w.All(kind) {
				size := 1.0
				if look := e.Def().Look; look != nil {
					size = look.Size.Float()
				}
				inPlay := e.Alive() && (kind != components.Item || e.Loot().Place == components.OnGround)
				if d := v.place(e).Up(chest*size).Sub(p).Len() / size; d < reach && inPlay {
					best, reach = e, d
				}
			}
		}
		return best
	}
	var lever *ecs.Entity
	for _, trap := range w.All(components.Trap) {
		if at := trap.Building().Lever; at == tile || at != trap.Tile() && tileVec(at).Up(chest).Sub(p).Len() < 0.7 {
			lever = trap
		}
	}
	return cmp.Or(nearest(0.8, components.Chest), w.Standing(tile), lever,
		nearest(0.8, components.Hero, components.NPC, components.Enemy, components.Item, components.Tower, components.Totem), nearest(0.6, components.Patch))
}
