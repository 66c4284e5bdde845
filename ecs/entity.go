package ecs

import (
	"github.com/yohamta/donburi"

	"crawler/components"
	"crawler/maps"
)

// Entity is a view of one entity's components. An accessor returns nil for a
// component that its kind lacks. A removed entity's view may be reused for
// another, so keep the ID, not the pointer, from one tick to the next.
type Entity struct {
	// A crowd's cost is in the memory that it touches, so all that walking needs comes first, in 128 bytes.
	// donburi is pointed at the body and the route. The rest repeats what never changes or is derived.
	kind         components.Kind
	side         components.Side
	flying, gone bool
	// stride and reach are Stats' speed for a tick and its range.
	stride, reach int32
	body          components.Body
	route         components.Route

	id     components.ID
	def    *Def
	parts  parts
	handle donburi.Entity
}

// parts points into donburi's storage, where addresses are stable. Going through
// it is as fast as a slice, where a query is some twenty times slower.
// In a snapshot it points at copies.
type parts struct {
	Identity *components.Identity `json:"identity"`
	Body     *components.Body     `json:"body"`
	Health   *components.Health   `json:"health,omitempty"`
	Fighter  *components.Fighter  `json:"fighter,omitempty"`
	Stats    *components.Stats    `json:"-"`
	Status   *components.Status   `json:"status,omitempty"`
	Caster   *components.Caster   `json:"caster,omitempty"`
	Route    *components.Route    `json:"route,omitempty"`
	Walker   *components.Walker   `json:"walker,omitempty"`
	Career   *components.Career   `json:"career,omitempty"`
	Building *components.Building `json:"building,omitempty"`
	Flight   *components.Flight   `json:"flight,omitempty"`
	Loot     *components.Loot     `json:"loot,omitempty"`
}

// define gives the entity its definition, once its Identity is filled in.
func (e *Entity) define(def *Def) {
	e.def, e.side, e.flying = def, e.parts.Identity.Side, e.kind == components.Enemy && def.Enemy.Flying
}

// ID returns the entity's id.
func (e *Entity) ID() components.ID { return e.id }

// Kind returns what the entity is.
func (e *Entity) Kind() components.Kind { return e.kind }

// Side returns for whom it fights.
func (e *Entity) Side() components.Side { return e.side }

// Def returns its definition. A shot has its shooter's.
func (e *Entity) Def() *Def { return e.def }

// At returns where it is.
func (e *Entity) At() maps.Point { return e.body.At }

// Tile returns the tile that it is on.
func (e *Entity) Tile() maps.Tile { return e.body.At.Tile() }

// Alive is false for an entity that has been removed, or has no health left.
func (e *Entity) Alive() bool { return !e.gone && (e.parts.Health == nil || e.parts.Health.Now > 0) }

// Gone reports whether the entity has been removed and only waits for the flush.
func (e *Entity) Gone() bool { return e.gone }

// Flying reports whether it is an enemy in the air.
func (e *Entity) Flying() bool { return e.flying }

// Enraged reports whether it is an enemy whose wave has gone on too long.
func (e *Entity) Enraged() bool { return e.route.Enraged }

// Source returns the entity as the cause of a hit. It must be a fighter.
func (e *Entity) Source() components.Source {
	return components.Source{Identity: *e.parts.Identity, Power: e.parts.Stats.Power}
}

// Body is on every entity.
func (e *Entity) Body() *components.Body { return &e.body }

// Health is on the hero, enemies, NPCs and totems.
func (e *Entity) Health() *components.Health { return e.parts.Health }

// Fighter is on the hero, enemies, NPCs, towers, totems and traps.
func (e *Entity) Fighter() *components.Fighter { return e.parts.Fighter }

// Stats are on every fighter.
func (e *Entity) Stats() *components.Stats { return e.parts.Stats }

// Pace returns a fighter's distance in one tick, and its range as far as any map goes. It is quicker than Stats.
func (e *Entity) Pace() (stride, reach maps.Fixed) { return maps.Fixed(e.stride), maps.Fixed(e.reach) }

// Status is on every fighter.
func (e *Entity) Status() *components.Status { return e.parts.Status }

// Caster is on every fighter.
func (e *Entity) Caster() *components.Caster { return e.parts.Caster }

// Route is on enemies.
func (e *Entity) Route() *components.Route {
	if e.kind != components.Enemy {
		return nil
	}
	return &e.route
}

// Walker is on the hero and NPCs.
func (e *Entity) Walker() *components.Walker { return e.parts.Walker }

// Career is on the hero.
func (e *Entity) Career() *components.Career { return e.parts.Career }

// Building is on towers and traps.
func (e *Entity) Building() *components.Building { return e.parts.Building }

// Flight is on shots.
func (e *Entity) Flight() *components.Flight { return e.parts.Flight }

// Loot is on items and chests.
func (e *Entity) Loot() *components.Loot { return e.parts.Loot }
