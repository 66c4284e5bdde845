package ecs

import (
	"math/bits"
	"slices"

	"github.com/yohamta/donburi"

	"crawler/components"
)

// parts points into donburi's storage, where addresses are stable. Going through
// it is as fast as a slice, where a query is some twenty times slower.
// In a snapshot it points at copies.
type parts struct {
	Identity components.Identity  `json:"identity"`
	Body     *components.Body     `json:"body,omitempty"`
	Health   *components.Health   `json:"health,omitempty"`
	Fighter  *components.Fighter  `json:"fighter,omitempty"`
	Stats    *components.Stats    `json:"-"`
	Statuses *components.Statuses `json:"statuses,omitempty"`
	Attack   *components.Attack   `json:"attack,omitempty"`
	Caster   *components.Caster   `json:"caster,omitempty"`
	Route    *components.Route    `json:"route,omitempty"`
	Walker   *components.Walker   `json:"walker,omitempty"`
	Career   *components.Career   `json:"career,omitempty"`
	Building *components.Building `json:"building,omitempty"`
	Flight   *components.Flight   `json:"flight,omitempty"`
	Loot     *components.Loot     `json:"loot,omitempty"`
	Planter  *components.Planter  `json:"planter,omitempty"`
	Summoned *components.Summoned `json:"summoned,omitempty"`
}

// column ties one donburi component that carries data to its field in parts.
type column interface {
	set() components.Set
	componentType() donburi.IComponentType
	// attach points donburi at the data that p has already, or else p at donburi's.
	attach(p *parts, entry *donburi.Entry)
	present(p *parts) bool
	drop(p *parts)
	// reset gives p the component with its zero value, keeping the room of its slices.
	reset(p *parts)
	// assign copies the component deeply, making it in to if need be.
	assign(to, from *parts)
}

type columnOf[T any] struct {
	bit   components.Set
	kind  *donburi.ComponentType[T]
	field func(*parts) **T
	// fill replaces plain assignment for a component that holds slices.
	fill func(to, from *T)
	zero T
}

func newColumn[T any](bit components.Set, field func(*parts) **T, fill func(to, from *T)) column {
	if fill == nil {
		fill = func(to, from *T) { *to = *from }
	}
	return &columnOf[T]{bit: bit, kind: donburi.NewComponentType[T](), field: field, fill: fill}
}

func (c *columnOf[T]) set() components.Set                   { return c.bit }
func (c *columnOf[T]) componentType() donburi.IComponentType { return c.kind }
func (c *columnOf[T]) present(p *parts) bool                 { return *c.field(p) != nil }
func (c *columnOf[T]) drop(p *parts)                         { *c.field(p) = nil }
func (c *columnOf[T]) reset(p *parts)                        { c.fill(c.made(p), &c.zero) }
func (c *columnOf[T]) assign(to, from *parts)                { c.fill(c.made(to), *c.field(from)) }

func (c *columnOf[T]) made(p *parts) *T {
	field := c.field(p)
	if *field == nil {
		*field = new(T)
	}
	return *field
}

func (c *columnOf[T]) attach(p *parts, entry *donburi.Entry) {
	if field := c.field(p); *field != nil {
		donburi.Set(entry, c.kind, *field)
	} else {
		*field = c.kind.Get(entry)
	}
}

// Component types are made once and only read afterwards, so worlds can share them.
var columns = []column{
	newColumn(components.HasBody, func(p *parts) **components.Body { return &p.Body }, nil),
	newColumn(components.HasHealth, func(p *parts) **components.Health { return &p.Health }, nil),
	newColumn(components.HasFighter, func(p *parts) **components.Fighter { return &p.Fighter }, nil),
	newColumn(components.HasStats, func(p *parts) **components.Stats { return &p.Stats }, nil),
	newColumn(components.HasStatuses, func(p *parts) **components.Statuses { return &p.Statuses }, copyStatuses),
	newColumn(components.HasAttack, func(p *parts) **components.Attack { return &p.Attack }, nil),
	newColumn(components.HasCaster, func(p *parts) **components.Caster { return &p.Caster }, func(to, from *components.Caster) {
		own := append(to.Slots[:0], from.Slots...)
		*to = *from
		to.Slots = own
	}),
	newColumn(components.HasRoute, func(p *parts) **components.Route { return &p.Route }, nil),
	newColumn(components.HasWalker, func(p *parts) **components.Walker { return &p.Walker }, func(to, from *components.Walker) {
		own := append(to.Path[:0], from.Path...)
		*to = *from
		to.Path = own
	}),
	newColumn(components.HasCareer, func(p *parts) **components.Career { return &p.Career }, nil),
	newColumn(components.HasBuilding, func(p *parts) **components.Building { return &p.Building }, nil),
	newColumn(components.HasFlight, func(p *parts) **components.Flight { return &p.Flight }, func(to, from *components.Flight) {
		own := append(to.Struck[:0], from.Struck...)
		*to = *from
		to.Struck = own
	}),
	newColumn(components.HasLoot, func(p *parts) **components.Loot { return &p.Loot }, func(to, from *components.Loot) {
		*to = *from
		to.Fired = slices.Clone(from.Fired)
	}),
	newColumn(components.HasPlanter, func(p *parts) **components.Planter { return &p.Planter }, nil),
	newColumn(components.HasSummoned, func(p *parts) **components.Summoned { return &p.Summoned }, nil),
}

func copyStatuses(to, from *components.Statuses) {
	to.List = to.List[:0]
	for i := range from.List {
		added := grow(to)
		room := added.Slots
		*added = from.List[i]
		added.Slots = append(room[:0], added.Slots...)
	}
}

// grow appends a blank status, which takes over the room for slots that an earlier one has left there.
func grow(s *components.Statuses) *components.Status {
	s.List = slices.Grow(s.List, 1)[:len(s.List)+1]
	added := &s.List[len(s.List)-1]
	*added = components.Status{Slots: added.Slots[:0]}
	return added
}

// viewType is the component that every entity has: its Entity.
var viewType = donburi.NewComponentType[Entity]()

// componentTypes holds donburi's type for each bit of a Set.
var componentTypes = func() (types []donburi.IComponentType) {
	for range bits.Len64(uint64(components.Everything)) {
		types = append(types, donburi.NewTag())
	}
	for _, c := range columns {
		types[bits.TrailingZeros64(uint64(c.set()))] = c.componentType()
	}
	return types
}()

// typesOf leaves room for one more.
func typesOf(set components.Set) []donburi.IComponentType {
	types := make([]donburi.IComponentType, 0, bits.OnesCount64(uint64(set))+1)
	for ; set != 0; set &= set - 1 {
		types = append(types, componentTypes[bits.TrailingZeros64(uint64(set))])
	}
	return types
}

// copyParts copies some components deeply.
func copyParts(to, from *parts, set components.Set) {
	to.Identity = from.Identity
	for _, c := range columns {
		if set&c.set() != 0 {
			c.assign(to, from)
		}
	}
}
