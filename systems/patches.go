package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// layPatches covers some tiles with a patch of ground. One that is there already is renewed, and changes hands.
func (a *act) layPatches(effect *content.Effect, count int, by components.Summoned) {
	w := a.w
	near, _ := a.place(effect)
	var room [nearbyTiles]maps.Tile
	for laid := room[:0]; len(laid) < count; {
		at, ok := nearestTile(near, func(t maps.Tile) bool { return w.Climbing().Open(t) && !slices.Contains(laid, t) })
		if !ok {
			return
		}
		laid = append(laid, at)
		switch old := patchOn(w, at, effect.Trap, a.by.Side); {
		case old != nil:
			*old.Summoned(), old.Fighter().Power = by, a.by.Power
			w.Refresh(old)
		case full(w, components.Patch, maxPatches):
			w.Ledger().Overflow.CrowdedSummons++
		default:
			appear(w, w.Summon(components.Patch, effect.Trap, a.by.Side, at.Centre(), ecs.Might{HP: maps.One, Power: a.by.Power}, by), by.By)
		}
	}
}

func patchOn(w *ecs.World, at maps.Tile, id content.ID, side components.Side) *ecs.Entity {
	for e := range summons(w) {
		if e.Summoned().Proxy && e.Tile() == at && e.Def().ID == id && e.Side() == side {
			return e
		}
	}
	return nil
}
