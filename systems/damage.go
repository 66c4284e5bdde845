package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// hurt cuts damage by armor or resist, takes it from the shield and then from health, and returns what was lost.
func hurt(w *ecs.World, by *components.Source, target *ecs.Entity, damage maps.Fixed, magic bool) maps.Fixed {
	health := target.Health()
	if damage <= 0 || health == nil || !target.Alive() {
		return 0
	}
	protection, shrugged := target.Stats().Armor, &health.Armored
	if magic {
		protection, shrugged = target.Stats().Resist, &health.Resisted
	}
	stopped := damage.Mul(protection)
	*shrugged = shrugged.Add(stopped)
	absorbed := min(damage-stopped, health.Shield)
	wound := min(damage-stopped-absorbed, health.Now)
	health.Shield, health.Now = health.Shield-absorbed, health.Now-wound

	lost := absorbed + wound
	health.Taken, health.HurtAt = health.Taken.Add(lost), w.Now()
	if by.Side != target.Side() {
		health.Provoked, health.Grudge = true, by.Side
		credit(w, by, target, lost)
	}
	if health.Now == 0 {
		health.Killer, health.KillerKind = by.ID, by.Kind
		remind(w, target, work.Dying)
	}
	cue(target, content.OnHurt, by.ID)
	return lost
}

func credit(w *ecs.World, by *components.Source, target *ecs.Entity, lost maps.Fixed) {
	if dealer := w.Get(by.ID); dealer != nil && dealer.Fighter() != nil {
		dealer.Fighter().Dealt = dealer.Fighter().Dealt.Add(lost)
	}
	if target.Kind() != components.Enemy {
		return
	}
	totals := &w.Ledger().Damage
	total := &totals.NPCs
	switch by.Kind {
	case components.Hero:
		total = &totals.Hero
	case components.Tower:
		total = &totals.Towers
	case components.Trap:
		total = &totals.Traps
	default:
	}
	*total = total.Add(lost)
}

// reap removes the dead, after their last abilities, and pays for them.
func reap(w *ecs.World) {
	for _, kind := range mortals {
		attend(w, kind, work.Dying, die)
	}
}

func die(w *ecs.World, e *ecs.Entity) (again bool) {
	if e.Health().Now > 0 || e.Gone() || e.Kind() == components.Hero && e.Career().ReturnsAt != 0 {
		return false
	}
	reportDeath(w, e)
	useDyingAbilities(w, e)
	killer := w.Get(e.Health().Killer)
	if killer != nil && killer.Fighter() != nil {
		killer.Fighter().Kills++
		cue(killer, content.OnKill, 0)
	}
	switch e.Kind() {
	case components.Hero:
		fellHero(w, e)
	case components.Enemy:
		w.Ledger().Kills++
		reward(w, e, killer)
		removeEnemy(w, e)
	default:
		clearStock(w, e)
		w.Despawn(e)
	}
	return false
}

func reportDeath(w *ecs.World, e *ecs.Entity) {
	event := w.Report(ecs.Died, e)
	if event.Other = e.Health().Killer; e.Route() != nil {
		event.Wave, event.Lane = e.Route().Wave, e.Route().Lane
	}
}

func fellHero(w *ecs.World, hero *ecs.Entity) {
	hero.Career().ReturnsAt = w.Now() + max(1, w.Rules().Hero.Respawn.Ticks())
	hero.Walker().Path, hero.Caster().Windup, hero.Caster().Cues, hero.Health().Shield = nil, components.Windup{}, 0, 0
	dropConditions(w, hero, func(c *components.Condition) bool { return c.Until != components.Forever })
}

func reward(w *ecs.World, e, killer *ecs.Entity) {
	if e.Route().Unpaid {
		return
	}
	enemy, share := e.Def().Enemy, maps.One+e.Stats().Bounty
	if killer != nil && killer.Stats() != nil {
		share += killer.Stats().Bounty
	}
	earn(w, maps.Whole(enemy.Bounty).Mul(share).Round(), e.At())

	experience := maps.Whole(enemy.Bounty)
	if e.Health().KillerKind != components.Hero {
		experience = experience.Mul(w.Rules().Hero.SharedExperience)
	}
	learn(w, experience)

	if w.Ledger().LootDice.Happens(enemy.Drop) {
		dropLoot(w, e.At())
	}
	switch {
	case !enemy.Boss:
	case full(w, components.Item, mostItems):
		earn(w, w.Rules().Purse, e.At())
	default:
		leaveChest(w, e.At(), 0, w.Map().Dungeon && e.Route().Wave == lastBossWave(w))
	}
}

func learn(w *ecs.World, experience maps.Fixed) {
	hero, levels := w.Hero(), w.Rules().Hero.Levels
	career := hero.Career()
	career.Experience = career.Experience.Add(experience)
	for career.Level <= len(levels) && career.Experience >= maps.Whole(levels[career.Level-1]) {
		career.Level++
		w.Refresh(hero)
		w.Report(ecs.LevelledUp, hero).Amount = maps.Whole(career.Level)
	}
}
