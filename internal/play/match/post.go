package match

import (
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// FallenPost is the post of a hero who has fallen. The window sends the hero back to it, so foresight does too.
type FallenPost struct {
	tile   *maps.Tile
	inWave bool
}

// NoteFallenPost is called before a tick.
func NoteFallenPost(w *ecs.World) FallenPost {
	if w.Hero().Alive() {
		return FallenPost{}
	}
	return FallenPost{new(w.Hero().Walker().Post), !w.FieldClear()}
}

// WalkBack returns the command for a hero who has respawned in that tick, be it a wave's last.
// Between waves there is none, since then it was a beast that felled the hero, and it would again.
func (p FallenPost) WalkBack(w *ecs.World) (c ecs.Command, due bool) {
	c = ecs.Command{Do: ecs.Move, To: p.tile}
	return c, p.tile != nil && w.Hero().Alive() && p.inWave && systems.Check(w, c) == nil
}
