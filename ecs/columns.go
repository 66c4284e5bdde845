package ecs

import (
	"slices"

	"github.com/yohamta/donburi"

	"crawler/components"
)

// column ties one donburi component type to its field in parts.
type column interface {
	componentType() donburi.IComponentType
	attach(p *parts, entry *donburi.Entry)
	present(p *parts) bool
	reset(p *parts)
	// assign copies the component deeply, making it in to if need be.
	assign(to, from *parts)
	// allot makes the component in each of them, with one allocation.
	allot(to []parts)
}

type columnOf[T any] struct {
	kind  *donburi.ComponentType[T]
	field func(*parts) **T
	// fill replaces plain assignment for a component that holds slices.
	fill func(to, from *T)
	zero T
}

func newColumn[T any](field func(*parts) **T, fill func(to, from *T)) column {
	if fill == nil {
		fill = func(to, from *T) { *to = *from }
	}
	return &columnOf[T]{kind: donburi.NewComponentType[T](), field: field, fill: fill}
}

func (c *columnOf[T]) componentType() donburi.IComponentType { return c.kind }
func (c *columnOf[T]) attach(p *parts, entry *donburi.Entry) { *c.field(p) = c.kind.Get(entry) }
func (c *columnOf[T]) present(p *parts) bool                 { return *c.field(p) != nil }
func (c *columnOf[T]) reset(p *parts)                        { c.fill(*c.field(p), &c.zero) }

func (c *columnOf[T]) assign(to, from *parts) {
	if !c.present(to) {
		*c.field(to) = new(T)
	}
	c.fill(*c.field(to), *c.field(from))
}

func (c *columnOf[T]) allot(to []parts) {
	made := make([]T, len(to))
	for i := range to {
		*c.field(&to[i]) = &made[i]
	}
}

// Component types are made once and only read afterwards, so worlds can share them.
var (
	identityColumn = newColumn(func(p *parts) **components.Identity { return &p.Identity }, nil)
	bodyColumn     = newColumn(func(p *parts) **components.Body { return &p.Body }, nil)
	healthColumn   = newColumn(func(p *parts) **components.Health { return &p.Health }, nil)
	fighterColumn  = newColumn(func(p *parts) **components.Fighter { return &p.Fighter }, nil)
	statsColumn    = newColumn(func(p *parts) **components.Stats { return &p.Stats }, nil)
	routeColumn    = newColumn(func(p *parts) **components.Route { return &p.Route }, nil)
	careerColumn   = newColumn(func(p *parts) **components.Career { return &p.Career }, nil)
	buildingColumn = newColumn(func(p *parts) **components.Building { return &p.Building }, nil)
	flightColumn   = newColumn(func(p *parts) **components.Flight { return &p.Flight }, nil)
	lootColumn     = newColumn(func(p *parts) **components.Loot { return &p.Loot }, nil)

	statusColumn = newColumn(func(p *parts) **components.Status { return &p.Status }, func(to, from *components.Status) {
		own := append(to.Conditions[:0], from.Conditions...)
		*to = *from
		to.Conditions = own
	})
	casterColumn = newColumn(func(p *parts) **components.Caster { return &p.Caster }, func(to, from *components.Caster) {
		own := append(to.Slots[:0], from.Slots...)
		*to = *from
		to.Slots = own
	})
	walkerColumn = newColumn(func(p *parts) **components.Walker { return &p.Walker }, func(to, from *components.Walker) {
		*to = *from
		to.Path = slices.Clone(from.Path)
	})
)

const kindCount = components.Chest + 1

// layouts gives each kind's components. Entities are created whole and never
// change shape, because donburi can panic on a shape that AddComponent made first.
var layouts = [kindCount][]column{
	components.Hero:  fighterWith(healthColumn, walkerColumn, careerColumn),
	components.Enemy: fighterWith(healthColumn, routeColumn),
	components.NPC:   fighterWith(healthColumn, walkerColumn),
	components.Tower: fighterWith(buildingColumn),
	components.Totem: fighterWith(healthColumn),
	components.Trap:  fighterWith(buildingColumn),
	components.Shot:  {identityColumn, bodyColumn, flightColumn},
	components.Item:  {identityColumn, bodyColumn, lootColumn},
	components.Chest: {identityColumn, bodyColumn, lootColumn},
}

func fighterWith(more ...column) []column {
	return append([]column{identityColumn, bodyColumn, fighterColumn, statsColumn, statusColumn, casterColumn}, more...)
}
