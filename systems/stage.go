package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// These set the stage for a trial, between ticks. They are not commands, so a game that has had one cannot be replayed.

// Restage is Begin in the storage of a game that is done with, or of none. Whether or not it fails, that one must not be used again.
func Restage(old *ecs.World, library *content.Library, setup ecs.Setup) (*ecs.World, error) {
	return begin(old, library, setup, nil)
}

// Erect gives the player a tower, a trap or an NPC, for nothing and on any tile. A fixture counts as placed by the map.
func Erect(w *ecs.World, kind components.Kind, id content.ID, at maps.Tile, fixture bool) components.ID {
	e := w.Spawn(kind, id, components.Player, at.Centre(), ecs.Unscaled())
	if e.Building() != nil {
		*e.Building() = components.Building{Fixture: fixture, Lever: at}
		w.Refresh(e)
	}
	erected := e.ID()
	raise(w, content.OnSpawn, e, 0)
	conclude(w)
	return erected
}

// Send adds an enemy to the oldest running wave, some way past a tile of the first entry's lane. One that is unpaid gives nothing.
func Send(w *ecs.World, id content.ID, from maps.Tile, along maps.Fixed, might ecs.Might, unpaid bool) *ecs.Entity {
	route := enter(w, &w.Ledger().Running[0], components.Route{Unpaid: unpaid}, w.Entries()[0], w.Library().Enemies.Get(id))
	route.From, route.Retreating = from, false
	e := spawnEnemy(w, id, route, might, components.Summoned{})
	setOff(w, e)
	e.Route().Along = along
	w.Move(e, e.Route().Heading.From(from, along))
	return e
}

// Withdraw takes an enemy off the field, with no death and no leak.
func Withdraw(w *ecs.World, e *ecs.Entity) { remove(w, e) }

// Bestow gives an entity a status for good, as if from itself.
func Bestow(w *ecs.World, e *ecs.Entity, id content.ID) {
	def := w.Library().Statuses.Get(id)
	status := e.Statuses().Of(def)
	if status == nil {
		status = newStatus(w, e, def)
	}
	status.Stacks, status.Until, status.By = max(1, status.Stacks), components.Forever, e.Source()
	w.Refresh(e)
}

// Status is the one from which its owner has it, or empty.
func (c Castable) Status() content.ID {
	if c.status == nil {
		return ""
	}
	return c.status.ID
}
