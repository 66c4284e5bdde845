package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// Awake reports whether an enemy's or NPC's hostility lets it attack now. Everything else is always awake.
func Awake(e *ecs.Entity) bool {
	npc := e.Def().NPC
	return npc == nil || npc.Hostility == content.Hostile || npc.Hostility == content.Triggered && e.Health().Provoked
}

// willing reports whether a fighter would attack a foe in range. A taunt rouses all but the PASSIVE.
func willing(e *ecs.Entity) bool {
	return !e.Enraged() && (Awake(e) || e.Stats().Taunter != 0 && e.Def().NPC.Hostility != content.Passive)
}

// wants reports whether one entity counts another, which has health, as a foe.
func wants(e, other *ecs.Entity) bool {
	switch side := e.Side(); {
	case side == other.Side():
		return false
	case e.Has(components.HasBuilding):
		// Totems and beasts are for the hero to deal with.
		return other.Has(components.HasRoute)
	case side == components.Wild:
		return angryAt(e, other.Side())
	case other.Side() == components.Wild && side == components.Player:
		return angryAt(other, side)
	default:
		return other.Walker() == nil || Awake(other)
	}
}

func angryAt(wild *ecs.Entity, side components.Side) bool {
	npc := wild.Def().NPC
	return npc == nil || npc.Hostility == content.Hostile || Awake(wild) && wild.Health().Grudge == side
}

// befriends reports whether one entity counts another as an ally. A dweller sides with the player unless angry at them.
func befriends(e, other *ecs.Entity) bool {
	return e.Side() == other.Side() || e.Side() == components.Wild && other.Side() == components.Player && !angryAt(e, components.Player)
}

// allegiance is the side that a fighter is on just now. A dweller that harms nobody
// is the player's, a roused one is against whoever hurt it, and a beast stays wild.
func allegiance(e *ecs.Entity) components.Side {
	switch npc := e.Def().NPC; {
	case e.Side() != components.Wild || npc == nil || npc.Hostility == content.Hostile:
		return e.Side()
	case npc.Hostility == content.Passive || angryAt(e, components.Horde):
		return components.Player
	case angryAt(e, components.Player):
		return components.Horde
	default:
		return components.Wild
	}
}

// exposed reports whether a side's splash hurts an entity, wanted or not. That is how sleepers get woken.
// That of a building spares totems.
func exposed(side components.Side, building bool, other *ecs.Entity) bool {
	return side != other.Side() && (!building || !planted(other))
}

// taunter returns whom a fighter is bound to fight, or nil.
func taunter(w *ecs.World, e *ecs.Entity) *ecs.Entity {
	if id := e.Stats().Taunter; id != 0 {
		if by := w.Get(id); by != nil && by.Alive() {
			return by
		}
	}
	return nil
}
