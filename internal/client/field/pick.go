package field

import (
	"cmp"
	"math"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
)

// Pick returns the entity under a pixel, or nil. It is the one that was last drawn there, but a chest beats
// all, and an enemy that passes over a tower, trap or lever does not take its click. A near miss counts too.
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
				if off := v.place(e).Up(chest * size).Sub(p); inPlay && math.Abs(off.X) < reach*size && off.Len() < reach*size {
					best, reach = e, off.Len()/size
				}
			}
		}
		return best
	}
	var lever *ecs.Entity
	for _, trap := range w.All(components.Trap) {
		if trap.Building().Lever == tile {
			lever = trap
		}
	}
	drawn, enemy := v.drawnAt(w, pixel)
	if hit := cmp.Or(nearest(0.7, components.Chest), drawn, w.Standing(tile), lever, enemy); hit != nil {
		return hit
	}
	return cmp.Or(nearest(0.7, components.Hero, components.NPC, components.Enemy, components.Item, components.Totem), nearest(0.6, components.Patch))
}

// drawnAt returns the foremost entity but an enemy whose drawing covers a pixel, and any enemy in front of it.
func (v *View) drawnAt(w *ecs.World, pixel gfx.Vec) (other, enemy *ecs.Entity) {
	for _, key := range slices.Backward(v.depths) {
		f := &v.figures[key&indexMask]
		if f.owner == 0 || math.Abs(f.sprite.At.X-pixel.X) > 2*f.sprite.Size || !v.canvas.Covers(f.sprite, pixel) {
			continue
		}
		switch e := w.Get(f.owner); {
		case e == nil || !e.Alive():
		case e.Kind() == components.Enemy:
			enemy = cmp.Or(enemy, e)
		case enemy != nil && !built(e.Def()):
			return nil, enemy
		default:
			return e, enemy
		}
	}
	return nil, enemy
}
