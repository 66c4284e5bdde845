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
	c := &carrier{w: fresh, then: then, now: now, ids: map[components.ID]components.ID{}}
	c.carryLedger()
	c.carryWaves()
	c.carryDwellers()
	c.carryHero()
	c.pairKept()
	newer := c.carryBuildings()
	c.carryItems()
	c.carryChests()
	// ON_SPAWN abilities fire again, for their summons. What else they gave is in the old game's figures already.
	conclude(fresh)
	c.carryStates()
	c.carryLedger()
	for _, id := range newer {
		if e := fresh.Get(id); e != nil {
			raise(fresh, content.OnSpawn, e, 0)
		}
	}
	conclude(fresh)
	// The clock moves last, so that nothing starts out cooling down.
	fresh.Ledger().Tick = then.Now()
	fresh.ClearEvents()
	return c.notices
}

type carrier struct {
	w, then, now *ecs.World
	notices      []string
	refunds      int
	twins        []twin
	// ids gives the new id for an old one.
	ids map[components.ID]components.ID
}

func (c *carrier) notef(format string, args ...any) {
	c.notices = append(c.notices, fmt.Sprintf(format, args...))
}

func (c *carrier) refund(what string, gold int, why error) {
	c.refunds += gold
	c.notef("%s was taken away for %d gold: %v.", what, gold, why)
}

const errGone = refusal("the packs no longer have it")

func (c *carrier) carryLedger() {
	l, old := c.w.Ledger(), c.then.Ledger()
	// What the wave has earned is earned again, and what was built during it is paid for.
	l.Gold = startingGold(c.w) + old.Gold - startingGold(c.then) + invested(c.then) - invested(c.now) + c.refunds
	for _, wave := range old.Running {
		l.Gold += wave.Plan.Reward
	}
	l.Gold, l.Lives = max(0, l.Gold), max(1, c.w.FullLives()+old.Lives-c.then.FullLives())
	l.Kills, l.Unpaid, l.Leaks, l.Damage, l.Change = old.Kills, old.Unpaid, old.Leaks, old.Damage, old.Change
	l.CombatDice, l.LootDice, l.Offered = old.CombatDice, old.LootDice, slices.Clone(old.Offered)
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
		if npc.Walker().Placed == 0 {
			continue
		}
		placed := c.w.Map().NPCs[npc.Walker().Placed-1]
		id, home := placed.NPC, placed.At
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
			continue
		}
		old := c.then.All(components.NPC)[alive]
		if c.carryForm(old, npc); old.Walker().Recruited && npc.Def().ID == old.Def().ID {
			c.w.Enlist(npc, components.Player)
			npc.Walker().Recruited, npc.Walker().WavesLeft = true, old.Walker().WavesLeft
		}
		if c.pair(c.then, old, npc); old.Def().NPC.Stock == npc.Def().NPC.Stock {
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

// carryForm transforms an entity as the old one has been, if the packs still allow it.
func (c *carrier) carryForm(old, e *ecs.Entity) {
	def := c.w.Def(e.Kind(), old.Def().ID)
	switch {
	case def == e.Def():
	case def == nil:
		c.notef("%s is %s again: %v.", old.Def().Name, e.Def().Name, errGone)
	case def.Components()&components.HasBlocker != 0 && !e.Has(components.HasBlocker) && checkBlock(c.w, e.Tile()) != nil:
		c.notef("%s is %s again: %v.", old.Def().Name, e.Def().Name, checkBlock(c.w, e.Tile()))
	default:
		become(c.w, e, def)
	}
}
