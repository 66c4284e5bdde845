package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// twin is an entity of the old game, as one of its two worlds has it, and the id of what stands for it in the new.
type twin struct {
	from *ecs.World
	old  *ecs.Entity
	id   components.ID
}

// pair notes that e stands for old. Its rally point is carried at once, for the troops that its ON_SPAWN brings.
func (c *carrier) pair(from *ecs.World, old, e *ecs.Entity) {
	c.twins, c.ids[old.ID()] = append(c.twins, twin{from, old, e.ID()}), e.ID()
	if was := old.Caster(); was != nil && was.Rallied && e.Caster() != nil && c.w.Grid().Contains(was.Rally) {
		e.Caster().Rally, e.Caster().Rallied = was.Rally, true
	}
}

var bodiless = ecs.Query{With: components.HasCaster, Without: components.HasBody}

// pairKept pairs what Begin has made again: whatever has no body, and the talents.
func (c *carrier) pairKept() {
	for _, e := range slices.Concat(c.w.Each(bodiless), c.w.All(components.Talent)) {
		for _, old := range c.then.All(e.Kind()) {
			if old.Def().ID == e.Def().ID {
				c.pair(c.then, old, e)
			}
		}
	}
}

// carryStates comes after the ON_SPAWN abilities have fired again, and puts what was so in place of what they gave.
func (c *carrier) carryStates() {
	for _, t := range c.twins {
		if e := c.w.Get(t.id); e != nil && e.Fighter() != nil {
			c.carryUses(e.Slots(), t.old.Slots())
			c.carryStatuses(t, e)
			c.carryTroops(t, e)
			c.w.Refresh(e)
		}
	}
}

func (c *carrier) carryUses(slots, old []components.Slot) {
	for i := range slots {
		for _, was := range old {
			if slot := &slots[i]; was.Ability.ID == slot.Ability.ID && c.ids[was.Item] == slot.Item {
				slot.Fired, slot.Passed = min(was.Fired, slot.Ability.Uses), min(was.Passed, max(0, slot.Ability.Every-1))
			}
		}
	}
}

// carryStatuses keeps those with a definition, whose running out may matter, and the changes to stats that last for good.
func (c *carrier) carryStatuses(t twin, e *ecs.Entity) {
	given := slices.Clone(e.Statuses().List)
	for _, was := range t.old.Statuses().List {
		was.By.ID, was.By.For = c.ids[was.By.ID], c.ids[was.By.For]
		if c.w.Get(was.By.ID) == nil {
			power := was.By.Power
			was.By = e.Source()
			was.By.Power = power
		}
		renewed := func(s components.Status) bool { return s.Stat == was.Stat && s.Held == 0 && s.By.ID == was.By.ID }
		switch def := c.w.Library().Statuses.Get(was.ID); {
		case was.Kind == content.EffectStat && was.Held == 0 && was.Until == components.Forever && !slices.ContainsFunc(given, renewed):
			*addStatus(c.w, e) = was
		case was.Stacks == 0 || was.Def == nil:
		case def == nil:
			c.notef("%s is no longer %q: %v.", e.Def().Name, was.ID, errGone)
		default:
			status := e.Statuses().Of(def)
			if status == nil {
				status = newStatus(c.w, e, def)
			}
			if status.Stacks, status.By, status.Until = min(was.Stacks, def.MaxStacks), was.By, was.Until; was.Until != components.Forever {
				status.Until -= t.from.Now() - c.then.Now()
			}
			c.carryUses(status.Slots, was.Slots)
		}
	}
}

// carryTroops brings back the NPCs that something summoned for good, unless it has summoned anew.
func (c *carrier) carryTroops(t twin, e *ecs.Entity) {
	if countSummons(c.w, e) > 0 {
		return
	}
	for _, old := range t.from.All(components.NPC) {
		by := old.Summoned()
		if by == nil || by.By != t.old.ID() || by.LeavesAt != components.Forever || c.w.Def(components.NPC, old.Def().ID) == nil {
			continue
		}
		post, found := nearestTile(old.Walker().Post, func(at maps.Tile) bool { return c.w.Climbing().Open(at) && c.w.Standing(at) == nil })
		if found && !full(c.w, components.NPC, maxNPCs) {
			again := components.Summoned{By: e.ID(), For: e.ID(), ForKind: e.Kind(), LeavesAt: components.Forever}
			c.w.Summon(components.NPC, old.Def().ID, old.Side(), post.Centre(), old.Might(), again)
		}
	}
}
