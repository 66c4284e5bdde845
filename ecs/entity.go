package ecs

import (
	"cmp"

	"github.com/yohamta/donburi"

	"crawler/components"
	"crawler/content"
	"crawler/maps"
)

// Entity is a view of one entity's components. An accessor returns nil for a
// component that it lacks. A removed entity's view may be reused for
// another, so keep the ID, not the pointer, from one tick to the next.
type Entity struct {
	// A crowd's cost is in the memory that it touches, so all that walking needs comes first, in 128 bytes.
	// donburi is pointed at the statuses, the body, the route, the health and the stats. The rest repeats what never changes or is derived.
	set  components.Set
	side components.Side
	// down is set while it has no health left, afflicted while it bears a status, defended while it has any Defences,
	// and unchecked while it has no stun, no taunt and no ability with a windup.
	// clear is set while it has only to walk to the end of its step. Whatever could change that takes it away.
	flying, gone, down, afflicted, defended, unchecked, clear bool
	// stride and reach are Stats' speed for a tick and its range.
	stride, reach int32
	body          components.Body
	route         components.Route

	id   components.ID
	Idle Idle
	// Mark is scratch space for the rules, which means nothing from one system to the next.
	Mark int32
	// hears has a bit for each trigger that it has an ability for.
	hears triggers
	// listed is set while queries show it, and sustained while an aura holds any of its statuses.
	listed, sustained bool
	// Settled is like Idle. The rules note in it when all that auras hold on it came from its own Steady ones.
	Settled  uint32
	def      *Def
	statuses components.Statuses
	// health repeats that of parts.
	health *components.Health
	*details
	// Every hit needs these two. With them an entity is exactly seven lines of the processor's cache,
	// and with an odd number a crowd spreads over all of the cache.
	ownHealth components.Health
	ownStats  components.Stats
}

// Idle is for the rules, which note in it the ticks before which an entity's statuses, and its own abilities
// that wait for no cue, have nothing to do. It only saves them looking: each Refresh clears it, and it is never saved.
type Idle struct{ Statuses, Abilities content.Tick }

// details is what a pass over a crowd does not need. Keeping it apart packs more entities into the processor's cache.
type details struct {
	traits traits
	parts  parts
	shape  *shape
	handle donburi.Entity
}

// ID returns the entity's id.
func (e *Entity) ID() components.ID { return e.id }

// Kind returns where it came from.
func (e *Entity) Kind() components.Kind { return e.parts.Identity.Kind }

// Has reports whether it has all of some components.
func (e *Entity) Has(set components.Set) bool { return e.set&set == set }

// Side returns for whom it fights.
func (e *Entity) Side() components.Side { return e.side }

// Def returns its definition. A shot has its shooter's.
func (e *Entity) Def() *Def { return e.def }

// At returns where it is. What has no body counts as being at the first objective.
func (e *Entity) At() maps.Point { return e.body.At }

// Tile returns the tile that it is on.
func (e *Entity) Tile() maps.Tile { return e.body.At.Tile() }

// Alive is false for an entity that has been removed, or has no health left.
func (e *Entity) Alive() bool { return !e.gone && !e.down }

// Gone reports whether the entity has been removed and only waits for the flush.
func (e *Entity) Gone() bool { return e.gone }

// SetHealth is for the rules, which change the health left in no other way.
func (e *Entity) SetHealth(now maps.Fixed) {
	e.health.Now, e.down, e.clear = now, now == 0, e.clear && now > 0
}

// HealthShare returns the health left, from 0 to 1. What cannot be hurt is always whole.
func (e *Entity) HealthShare() maps.Fixed {
	if e.health == nil {
		return maps.One
	}
	return e.health.Share()
}

// Shield returns what its shield has left.
func (e *Entity) Shield() maps.Fixed {
	if shield := e.statuses.First(content.EffectShield); shield != nil {
		return shield.Amount
	}
	return 0
}

// Afflicted reports whether it bears any status. It is quicker than Statuses.
func (e *Entity) Afflicted() bool { return e.afflicted }

// Sustained reports whether an aura holds any of its statuses.
func (e *Entity) Sustained() bool { return e.sustained }

// Unchecked is true only if it is not stunned, taunted or winding up. It is quicker than asking each.
func (e *Entity) Unchecked() bool { return e.unchecked }

// Flying reports whether it is an enemy in the air.
func (e *Entity) Flying() bool { return e.flying }

// Enraged reports whether it is an enemy whose wave has gone on too long.
func (e *Entity) Enraged() bool { return e.route.Enraged }

// Source returns a fighter as the cause of a hit.
func (e *Entity) Source() (s components.Source) {
	e.CopySource(&s)
	return s
}

// CopySource is Source for when the result has a place already, and is quicker.
func (e *Entity) CopySource(s *components.Source) {
	*s = components.Source{}
	s.Identity, s.Power, s.Style = e.parts.Identity, maps.One, content.PhysicalHigh
	s.Grounded, s.Building = e.def.Trap != nil && e.def.Trap.InFloor(), e.Has(components.HasBuilding)
	if e.Has(components.HasStats) {
		s.Power, s.Style = e.ownStats.Power, cmp.Or(e.def.Attack.FightingStyle, s.Style)
	}
	if summoned := e.parts.Summoned; summoned != nil {
		s.For, s.ForKind, s.Proxy = summoned.For, summoned.ForKind, summoned.Proxy
	}
}

// Pace returns a fighter's distance in one tick, and its range as far as any map goes. It is quicker than Stats.
func (e *Entity) Pace() (stride, reach maps.Fixed) { return maps.Fixed(e.stride), maps.Fixed(e.reach) }

// Windup returns the ability that it has announced and not yet landed, or nil.
func (e *Entity) Windup() *components.Windup {
	if e.unchecked || !e.Has(components.HasCaster) || e.parts.Caster.Windup.Ability == nil {
		return nil
	}
	return &e.parts.Caster.Windup
}

// Slots lists its abilities, but for those of its statuses. Only the rules write to them.
func (e *Entity) Slots() []components.Slot {
	if !e.Has(components.HasCaster) {
		return nil
	}
	return e.parts.Caster.Slots
}

// Body is never nil. To move an entity, the rules use World.Move.
func (e *Entity) Body() *components.Body { return &e.body }

// Statuses is never nil, and is empty for what can bear none.
func (e *Entity) Statuses() *components.Statuses { return &e.statuses }

// Route is on whatever follows a lane.
func (e *Entity) Route() *components.Route {
	if !e.Has(components.HasRoute) {
		return nil
	}
	return &e.route
}

// Health is on whatever can be hurt.
func (e *Entity) Health() *components.Health { return e.health }

// Fighter is on whatever can deal damage.
func (e *Entity) Fighter() *components.Fighter { return e.parts.Fighter }

// Stats are on characters, towers and traps.
func (e *Entity) Stats() *components.Stats {
	if !e.Has(components.HasStats) {
		return nil
	}
	return &e.ownStats
}

// Attack is on whatever attacks.
func (e *Entity) Attack() *components.Attack { return e.parts.Attack }

// Caster is on whatever has abilities, or can be given some.
func (e *Entity) Caster() *components.Caster { return e.parts.Caster }

// Walker is on whatever holds a post.
func (e *Entity) Walker() *components.Walker { return e.parts.Walker }

// Career is on the hero.
func (e *Entity) Career() *components.Career { return e.parts.Career }

// Building is on whatever gold has gone into.
func (e *Entity) Building() *components.Building { return e.parts.Building }

// Flight is on shots.
func (e *Entity) Flight() *components.Flight { return e.parts.Flight }

// Loot is on items, talents and chests.
func (e *Entity) Loot() *components.Loot { return e.parts.Loot }

// Planter is on whatever plants towers.
func (e *Entity) Planter() *components.Planter { return e.parts.Planter }

// Summoned is on whatever an effect has brought.
func (e *Entity) Summoned() *components.Summoned { return e.parts.Summoned }
