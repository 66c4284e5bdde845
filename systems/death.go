package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// dying reports whether an entity has no health left, and has not been buried.
func dying(e *ecs.Entity) bool {
	return !e.Alive() && !e.Gone() && (e.Career() == nil || e.Career().ReturnsAt == 0)
}

// bury pays for a death that has been heard, and removes the body, unless the death has been undone.
func bury(w *ecs.World, e *ecs.Entity) {
	if !dying(e) {
		return
	}
	if walker := e.Walker(); walker != nil && walker.Recruited {
		discharge(w, e)
		return
	}
	health, event := e.Health(), w.Report(ecs.Died, e)
	if event.Other = health.Killer; e.Route() != nil {
		event.Wave, event.Lane = e.Route().Wave, int(e.Route().Lane)
	}
	killer := w.Get(health.Killer)
	for _, credited := range [...]*ecs.Entity{killer, w.Get(health.KilledFor)} {
		if credited != nil && credited.Fighter() != nil {
			credited.Fighter().Kills++
		}
	}
	if audible(w, content.OnKill, killer) {
		enqueue(w, components.Cue{Trigger: content.OnKill, Actor: health.Killer, Other: e.ID()})
	}
	if e.Career() != nil {
		fellHero(w, e)
		return
	}
	if e.Route() != nil {
		reward(w, e, killer)
	}
	remove(w, e)
}

// remove takes an entity off the field, with all that rests on its being there.
func remove(w *ecs.World, e *ecs.Entity) {
	if route := e.Route(); route != nil {
		w.Ledger().RunningWave(route.Wave).Alive--
	}
	if e.Walker() != nil {
		clearStock(w, e)
	}
	if e.Building() != nil {
		endWorks(w, e)
	}
	w.Despawn(e)
}

// endWorks ends the summons of a tower or trap and the buffs that it or they gave, and hands its items back.
func endWorks(w *ecs.World, building *ecs.Entity) {
	for summon := range summons(w) {
		if summon.Summoned().For == building.ID() && summon.Route() == nil {
			vanish(w, summon)
		}
	}
	// What only auras hold is left to them, since another owner may hold it too.
	gift := func(s *components.Status) bool {
		return (s.By.ID == building.ID() || s.By.For == building.ID()) && (s.Held == 0 || s.Stacks > 0)
	}
	w.Spend(len(w.Each(friends)))
	for _, e := range w.Each(friends) {
		if e.Side() == building.Side() && e != building {
			w.DropStatuses(e, gift)
		}
	}
	// Its own ON_SELL or ON_DEATH may have yet to be heard, so its slots stay.
	for item := range w.Gear(building) {
		keepUses(building, item)
		obtain(w, item)
	}
}

// friends is all that can be on the player's side.
var friends = ecs.Query{With: components.HasStatuses, Without: components.HasRoute}

func vanish(w *ecs.World, e *ecs.Entity) {
	w.Report(ecs.Vanished, e)
	remove(w, e)
}

func (a *act) canDismiss(_ *content.Effect, target *ecs.Entity) bool { return target.Career() == nil }
func (a *act) dismiss(_ *content.Effect, target *ecs.Entity)         { vanish(a.w, target) }

// canRevive leaves the enraged dead, so that every wave ends.
func (a *act) canRevive(_ *content.Effect, target *ecs.Entity) bool {
	return dying(target) && !target.Enraged()
}

func (a *act) revive(effect *content.Effect, target *ecs.Entity) {
	if health := min(a.points(effect, target), target.Health().Max); health > 0 {
		target.SetHealth(health)
		a.w.Report(ecs.Revived, target).Amount = health
	}
}

func fellHero(w *ecs.World, hero *ecs.Entity) {
	hero.Career().ReturnsAt = w.Now() + max(1, w.Rules().Hero.Respawn.Ticks())
	hero.Walker().Path, hero.Walker().Astray, hero.Caster().Windup = nil, false, components.Windup{}
	w.DropStatuses(hero, func(s *components.Status) bool { return s.Until != components.Forever || isShield(s) })
}

func reward(w *ecs.World, e, killer *ecs.Entity) {
	l := w.Ledger()
	if l.Kills++; e.Route().Unpaid {
		l.Unpaid++
		return
	}
	enemy, share := e.Def().Enemy, maps.One+e.Stats().Bounty
	if killer != nil && killer.Stats() != nil {
		share += killer.Stats().Bounty
	}
	earn(w, max(0, maps.Whole(enemy.Bounty).Mul(share)), e.At())

	experience := maps.Whole(enemy.Bounty)
	if killer != w.Hero() {
		experience = experience.Mul(w.Rules().Hero.SharedExperience)
	}
	learn(w, experience)

	if l.LootDice.Happens(enemy.Drop) {
		dropLoot(w, e.At())
	}
	switch {
	case !enemy.Boss:
	case full(w, components.Item, maxItems):
		earn(w, maps.Whole(w.Rules().Purse), e.At())
	default:
		leaveChest(w, e.At(), 0, w.Map().Dungeon && e.Route().Wave == lastBossWave(w))
	}
}

func learn(w *ecs.World, experience maps.Fixed) {
	if w.NoHero() {
		return
	}
	hero, levels := w.Hero(), w.Rules().Hero.Levels
	career := hero.Career()
	career.Experience = career.Experience.Add(experience)
	for career.Level <= len(levels) && career.Experience >= maps.Whole(levels[career.Level-1]) {
		career.Level++
		w.Refresh(hero)
		w.Report(ecs.LevelledUp, hero).Amount = maps.Whole(career.Level)
	}
}
