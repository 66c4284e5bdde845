package systems

import (
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// Recruitable returns the tile to which the hero must be sent for an NPC to join, if it is one that can.
func Recruitable(w *ecs.World, npc *ecs.Entity) (maps.Tile, bool) {
	if npc.Kind() != components.NPC || npc.Def().NPC.Joins == nil || npc.Side() != components.Wild || !npc.Alive() {
		return maps.Tile{}, false
	}
	return homeOf(w, npc)
}

// Reluctance returns why an NPC that is Recruitable would not join just now, or nil.
func Reluctance(w *ecs.World, npc *ecs.Entity) error {
	terms := npc.Def().NPC.Joins
	if terms.InWave && w.FieldClear() {
		return refusal("it stirs only while a wave is on")
	}
	return charge(w, terms.Cost, false)
}

// recruit lets the NPC to whose tile the hero has been sent join, and keeps recruits near the hero's post.
func recruit(w *ecs.World) {
	hero := w.Hero()
	post := hero.Walker().Post
	for _, npc := range w.Each(npcs) {
		if home, open := Recruitable(w, npc); open && home == post && hero.Alive() &&
			hero.At().Within(home.Centre(), w.Rules().Hero.PickUp) && Reluctance(w, npc) == nil {
			terms := npc.Def().NPC.Joins
			earn(w, -maps.Whole(terms.Cost), npc.At())
			w.Enlist(npc, components.Player)
			npc.Walker().Recruited, npc.Walker().WavesLeft = true, terms.Waves
			become(w, npc, w.Def(components.NPC, terms.As))
			w.Report(ecs.Recruited, npc)
		}
		if walker := npc.Walker(); walker.Recruited && hero.Alive() && !beside(walker.Post, post) {
			walker.Post, _ = nearestTile(post, func(t maps.Tile) bool {
				posted := func(e *ecs.Entity) bool { return e.Walker().Post == t }
				return w.Climbing().Open(t) && w.Standing(t) == nil && !slices.ContainsFunc(w.Each(walkers), posted)
			})
		}
	}
}

func beside(a, b maps.Tile) bool { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) <= nearbyReach }

// serve counts ended waves off a recruit's time, and sends it home when that is up.
func serve(w *ecs.World, npc *ecs.Entity, ended int) {
	walker := npc.Walker()
	if !walker.Recruited || walker.WavesLeft == 0 || !npc.Alive() {
		return
	}
	if walker.WavesLeft -= ended; walker.WavesLeft <= 0 {
		discharge(w, npc)
	}
}

// discharge makes a recruit what the map placed again, whole. It is home at once, so that nobody has to wait for it.
func discharge(w *ecs.World, npc *ecs.Entity) {
	walker := npc.Walker()
	placed := &w.Map().NPCs[walker.Placed-1]
	*walker = components.Walker{Post: placed.At, Placed: walker.Placed}
	w.Enlist(npc, components.Wild)
	w.Report(ecs.Discharged, npc)
	w.DropStatuses(npc, func(s *components.Status) bool { return s.Until != components.Forever })
	npc.SetHealth(npc.Health().Max)
	npc.Health().Lowest = maps.One
	if windup := npc.Windup(); windup != nil {
		*windup = components.Windup{}
	}
	w.Move(npc, placed.At.Centre())
	npc.Body().Was = npc.At()
	become(w, npc, w.Def(components.NPC, placed.NPC))
}
