package systems

import (
	"iter"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

var (
	summoned = ecs.Query{With: components.HasSummoned}
	// guests are the summons that can have a time to leave.
	guests = ecs.Query{With: components.HasSummoned, Without: components.HasRoute}
)

// endSummons dismisses those whose time is up.
func endSummons(w *ecs.World) {
	for _, e := range w.Each(guests) {
		if w.Now() >= e.Summoned().LeavesAt && e.Alive() {
			vanish(w, e)
		}
	}
}

// summons yields all that effects have brought and that are still there, the very newest included.
func summons(w *ecs.World) iter.Seq[*ecs.Entity] {
	return func(yield func(*ecs.Entity) bool) {
		for _, list := range [...][]*ecs.Entity{w.Each(summoned), w.Arriving()} {
			w.Spend(len(list))
			for _, e := range list {
				if e.Has(components.HasSummoned) && e.Alive() && !yield(e) {
					return
				}
			}
		}
	}
}

func countSummons(w *ecs.World, summoner *ecs.Entity) (count int) {
	for e := range summons(w) {
		if e.Summoned().By == summoner.ID() {
			count++
		}
	}
	return count
}

// caller returns whoever a summons comes from: the ability's owner or the attacker, or else the one who was hit.
func (a *act) caller() *ecs.Entity {
	if a.self != nil {
		return a.self
	}
	return a.aimed
}

// place returns where an effect that needs no target lands, and whoever is there, or nil.
func (a *act) place(effect *content.Effect) (maps.Tile, *ecs.Entity) {
	caller := a.caller()
	// What an enemy's attack calls up walks beside it.
	beside := a.ability == nil && effect.Enemy != "" && caller.Route() != nil
	if effect.Self || beside || a.centre == caller.At() && a.aimed == nil {
		return caller.Tile(), caller
	}
	return a.centre.Tile(), a.aimed
}

func (a *act) canSummon(effect *content.Effect, _ *ecs.Entity) bool {
	caller := a.caller()
	if caller == nil || caller.Enraged() {
		return false
	}
	if effect.Enemy != "" {
		return !a.w.FieldClear()
	}
	// The summons of a tower or trap end with it, so none come after it.
	root, kind := a.by.Root()
	return kind != components.Tower && kind != components.Trap || a.w.Find(root) != nil
}

func (a *act) summon(effect *content.Effect, target *ecs.Entity) {
	count, until := a.whole(effect.Count, content.MaxSummons), a.until(effect)
	attacker, _ := a.by.Attacker()
	by := components.Summoned{By: attacker, LeavesAt: until, Proxy: effect.Trap != ""}
	by.For, by.ForKind = a.by.Root()
	if effect.Trap != "" {
		a.layPatches(effect, count, by)
		return
	}
	bring := a.summonNPC
	if effect.Enemy != "" {
		bring = a.summonEnemy
	}
	for ; count > 0; count-- {
		a.w.Spend(hitEffort)
		if why := bring(effect, by); why != "" {
			a.traceEffect(why, effect, target)
			if overflow := &a.w.Ledger().Overflow; why == whyTooDeep {
				overflow.DeepSummons += count
			} else if why == whyCrowded {
				overflow.CrowdedSummons += count
			}
			return
		}
	}
}

// Why a summons does not come.
const (
	whyTooDeep refusal = `its summoner is already "summon_depth" generations deep`
	whyCrowded refusal = "the field is full"
	whyNoRoom  refusal = "there is no free ground near"
	whyTooLate refusal = "its wave has enraged"
)

func (a *act) summonNPC(effect *content.Effect, by components.Summoned) refusal {
	w, caller := a.w, a.caller()
	if full(w, components.NPC, maxNPCs) {
		return whyCrowded
	}
	near, _ := a.place(effect)
	at, ok := nearestTile(near, func(t maps.Tile) bool { return w.Climbing().Open(t) && t != caller.Tile() && w.Standing(t) == nil })
	if !ok {
		return whyNoRoom
	}
	npc := w.Summon(components.NPC, effect.NPC, a.by.Side, at.Centre(), ecs.Might{HP: max(caller.Might().HP, a.by.Power), Power: a.by.Power}, by)
	if summoner := w.Get(by.By); summoner != nil && summoner.Caster() != nil && summoner.Caster().Rallied {
		muster(w, npc, summoner.Caster().Rally)
	}
	appear(w, npc, by.By)
	return ""
}

// appear tells of an entity that has come onto the field.
func appear(w *ecs.World, e *ecs.Entity, summoner components.ID) {
	w.Report(ecs.Spawned, e).Other = summoner
	raise(w, content.OnSpawn, e, 0)
}

// summonEnemy adds an enemy to the wave of its parent: the summoner if that is an enemy,
// or else the enemy that it was aimed at. With neither, it joins the newest wave.
func (a *act) summonEnemy(effect *content.Effect, by components.Summoned) refusal {
	w, parent, enemy := a.w, a.caller(), a.w.Library().Enemies.Get(effect.Enemy)
	near, there := a.place(effect)
	if parent.Route() == nil && there != nil && there.Route() != nil {
		parent = there
	}
	running := w.Ledger().Running
	route, might := components.Route{Wave: running[len(running)-1].Plan.Number, Unpaid: true}, parent.Might()
	if old := parent.Route(); old != nil {
		route = components.Route{Wave: old.Wave, Lane: old.Lane, Depth: old.Depth, Brood: old.Brood, Unpaid: old.Unpaid}
	}
	wave := w.Ledger().RunningWave(route.Wave)
	switch route.Depth++; {
	case wave == nil || w.Now() >= wave.EnragesAt:
		return whyTooLate
	case route.Depth > w.Rules().SummonDepth:
		return whyTooDeep
	case full(w, components.Enemy, maxEnemies):
		return whyCrowded
	case parent.Route() != nil && parent.Health().Now == 0:
		route.Brood = heirsOf(w, parent)
	default:
		route.Unpaid = true
	}
	if there != nil && !there.Has(components.HasBody) {
		// What has no body sends it in by an entry, as strong as the wave's first.
		if len(wave.Plan.Groups) > 0 {
			might = ecs.Might{HP: wave.Plan.Groups[0].HPScale, Power: wave.Plan.Power}
		}
		setOff(w, spawnEnemy(w, enemy.ID, enter(w, wave, route, w.Entries()[wave.Alive%len(w.Entries())], enemy), might, by))
	} else if step := there; step != nil && step.Route() != nil && !step.Route().Arrived && step.Flying() == enemy.Flying && step.Route().Retreating == enemy.Retreats {
		spawnEnemy(w, enemy.ID, inStep(route, step.Route()), might, by)
	} else {
		setOff(w, spawnEnemy(w, enemy.ID, freshRoute(w, route, near, enemy), might, by))
	}
	return ""
}

// inStep puts a child in the steps of another enemy.
func inStep(child components.Route, other *components.Route) components.Route {
	route := *other
	route.Wave, route.Depth, route.Brood, route.Unpaid = child.Wave, child.Depth, child.Brood, child.Unpaid
	route.Heirs, route.Slide, route.Crossed, route.Enraged = 0, 0, 0, false
	return route
}

// freshRoute starts an enemy that cannot follow another's steps on nearby ground, or else at the gate.
func freshRoute(w *ecs.World, old components.Route, near maps.Tile, enemy *content.Enemy) components.Route {
	lanes, routes := w.Map().Lanes(), w.Ground()
	if enemy.Flying {
		routes = w.Air()
	}
	lane := slices.IndexFunc(lanes, func(l content.Lane) bool { return l.Flying == enemy.Flying && l.Gate == lanes[old.Lane].Gate })
	route := components.Route{
		Wave: old.Wave, Lane: int32(lane), Leg: int16(len(lanes[lane].Via)), Depth: old.Depth, Brood: old.Brood, Unpaid: old.Unpaid, Retreating: enemy.Retreats,
	}
	var ok bool
	route.From, ok = nearestTile(near, func(t maps.Tile) bool {
		_, leads := route.Next(routes, t)
		return leads
	})
	if !ok {
		route.From = lanes[lane].At
	}
	if !ok || route.Retreating {
		route.Leg = 0
	}
	return route
}
