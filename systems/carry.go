package systems

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// CarryOver moves a game into fresh, a world that Begin has just made from other content, and
// leaves that in a build phase. The towers, the traps and the hero's post are those of now. All
// else is from then: the same world, or an earlier moment of it. The notices tell what no longer fits.
func CarryOver(fresh, then, now *ecs.World) (notices []string) {
	c := &carrier{w: fresh, then: then, now: now}
	c.carryLedger()
	c.carryWaves()
	c.carryDwellers()
	c.carryHero()
	c.carryItems()
	c.carryChests()
	c.carryBuildings()
	conclude(fresh)
	l := fresh.Ledger()
	// The clock moves last, so that nothing starts out cooling down.
	l.Gold, l.Tick = max(0, l.Gold), then.Now()
	fresh.ClearEvents()
	return c.notices
}

type carrier struct {
	w, then, now *ecs.World
	notices      []string
}

func (c *carrier) notef(format string, args ...any) {
	c.notices = append(c.notices, fmt.Sprintf(format, args...))
}

func (c *carrier) refund(what string, gold int, why error) {
	c.w.Ledger().Gold += gold
	c.notef("%s was taken away for %d gold: %v.", what, gold, why)
}

const errGone = refusal("the packs no longer have it")

func (c *carrier) carryLedger() {
	l, old := c.w.Ledger(), c.then.Ledger()
	// What the wave has earned is earned again, and what was built during it is paid for.
	l.Gold += old.Gold - startingGold(c.then) + invested(c.then) - invested(c.now)
	for _, wave := range old.Running {
		l.Gold += wave.Plan.Reward
	}
	l.Lives = max(1, l.Lives+old.Lives-c.then.FullLives())
	l.Kills, l.Unpaid, l.Leaks, l.Damage, l.Change = old.Kills, old.Unpaid, old.Leaks, old.Damage, old.Change
	l.CombatDice, l.LootDice = old.CombatDice, old.LootDice
	l.Leaked = slices.DeleteFunc(slices.Clone(old.Leaked), func(leak ecs.Leak) bool {
		return c.w.Library().Enemies.Get(leak.Enemy) == nil || leak.Lane >= len(c.w.Map().Lanes())
	})
}

func startingGold(w *ecs.World) int {
	return maps.Whole(w.Map().Gold).Mul(w.Difficulty().Gold).Round()
}

func invested(w *ecs.World) (gold int) {
	for _, e := range w.Each(buildings) {
		gold += e.Building().Spent
	}
	return gold
}

func (c *carrier) carryWaves() {
	l, old, waves := c.w.Ledger(), c.then.Ledger(), c.w.Waves()
	if l.Wave = old.Wave; old.Endless && l.Wave >= waves.Length() && waves.Growth != nil {
		l.Endless, l.VictoryLives = true, old.VictoryLives
	}
	if !c.w.HasNextWave() {
		l.Wave = waves.Length() - 1
		c.notef("There is no wave %d now, so the game goes back to wave %d.", old.Wave+1, l.Wave+1)
	}
	l.Ended = l.Wave
}

// carryDwellers lets the slain stay slain and pedlars keep their stock, unless the map now places them otherwise.
func (c *carrier) carryDwellers() {
	for _, npc := range c.w.All(components.NPC) {
		id, home := npc.Def().ID, npc.Tile()
		i := slices.IndexFunc(c.then.Map().NPCs, func(p content.PlacedNPC) bool { return p.NPC == id && p.At == home })
		if i < 0 {
			continue
		}
		chest := c.then.Map().NPCs[i].Chest
		alive := slices.IndexFunc(c.then.All(components.NPC), func(e *ecs.Entity) bool {
			return e.Walker().Placed == i+1
		})
		// One that fell during the wave comes back, unless the player has built in its place.
		built := func(e *ecs.Entity) bool {
			return !e.Building().Fixture && (e.Tile() == home || chest != nil && e.Tile() == *chest)
		}
		if alive < 0 || slices.ContainsFunc(c.now.Each(buildings), built) {
			c.dismiss(npc)
		} else if old := c.then.All(components.NPC)[alive]; old.Def().NPC.Stock == npc.Def().NPC.Stock {
			clearStock(c.w, npc)
			c.carryOffer(old, npc)
		}
	}
	c.w.Flush()
}

func (c *carrier) dismiss(npc *ecs.Entity) {
	for _, chest := range c.w.All(components.Chest) {
		if chest.Loot().Holder == npc.ID() {
			clearStock(c.w, chest)
			c.w.Despawn(chest)
		}
	}
	clearStock(c.w, npc)
	c.w.Despawn(npc)
}

func (c *carrier) carryBuildings() {
	for _, old := range c.now.Each(buildings) {
		if old.Building().Unarmed {
			continue
		}
		e, err := c.rebuild(old)
		if err != nil {
			if !old.Building().Fixture || old.Building().Spent > 0 {
				c.refund(fmt.Sprintf("%s at [%d, %d]", old.Def().Name, old.Tile().X, old.Tile().Y), old.Building().Spent, err)
			}
			continue
		}
		e.Building().Spent, e.Building().Unarmed, e.Fighter().Targeting = old.Building().Spent, false, old.Fighter().Targeting
		if earlier := c.then.Get(old.ID()); earlier != nil {
			e.Building().Used, e.Fighter().Dealt, e.Fighter().Kills = earlier.Building().Used, earlier.Fighter().Dealt, earlier.Fighter().Kills
		}
		c.w.Flush()
	}
}

// rebuild returns what stands for a tower or trap in the new world, or why nothing can.
func (c *carrier) rebuild(old *ecs.Entity) (*ecs.Entity, error) {
	kind, id, at := old.Kind(), old.Def().ID, old.Tile()
	if c.w.Def(kind, id) == nil {
		return nil, errGone
	}
	if old.Building().Fixture {
		if trap := standing(c.w, at, kind); trap != nil && trap.Def().ID == id {
			return trap, nil
		}
		return nil, refusal("the map no longer has it there")
	}
	err := checkSite(c.w, at)
	if trap := c.w.Def(kind, id).Trap; trap != nil {
		err = checkTrapSite(c.w, at, trap)
	}
	if err != nil {
		return nil, err
	}
	e := c.w.Spawn(kind, id, components.Player, at.Centre(), ecs.Unscaled())
	e.Building().Lever = old.Building().Lever
	raise(c.w, content.OnSpawn, e, 0)
	return e, nil
}
