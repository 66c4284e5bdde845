package content

import (
	"fmt"
	"iter"
)

// Owner is a definition, or one wave of a set, that may have abilities.
type Owner struct {
	// Section is its key in a pack.
	Section string
	// Definition is one of the values that Library.Definitions lists.
	Definition any
	// Wave is the number of the wave in a set's list, or 0.
	Wave      int
	Abilities AbilityList
	// Body is set unless it is a relic, a mutator, a map, a wave or a difficulty.
	Body bool
}

// path leads from its definition to its ability number i.
func (o Owner) path(i int) string {
	if o.Wave > 0 {
		return fmt.Sprintf("list[%d].abilities[%d]", o.Wave-1, i)
	}
	return fmt.Sprintf("abilities[%d]", i)
}

// Owners yields all that have abilities, in the order of the sections.
func (l *Library) Owners() iter.Seq[Owner] {
	return func(yield func(Owner) bool) {
		for _, s := range l.sections() {
			for _, d := range s.store.values() {
				for _, owner := range ownersIn(d) {
					if owner.Section, owner.Definition = s.name, d; len(owner.Abilities) > 0 && !yield(owner) {
						return
					}
				}
			}
		}
	}
}

func ownersIn(definition any) (owners []Owner) {
	switch d := definition.(type) {
	case interface{ character() *Character }:
		return []Owner{{Abilities: d.character().Abilities, Body: true}}
	case interface{ item() *Item }:
		return []Owner{{Abilities: d.item().Abilities, Body: true}}
	case *Tower:
		return []Owner{{Abilities: d.Abilities, Body: true}}
	case *Trap:
		return []Owner{{Abilities: d.Abilities, Body: true}}
	case *Status:
		return []Owner{{Abilities: d.Abilities, Body: true}}
	case *Talent:
		return []Owner{{Abilities: d.Abilities, Body: true}}
	case *Relic:
		return []Owner{{Abilities: d.Abilities}}
	case *Mutator:
		return []Owner{{Abilities: d.Abilities}}
	case *Map:
		return []Owner{{Abilities: d.Abilities}}
	case *Difficulty:
		return []Owner{{Abilities: d.Abilities}}
	case *WaveSet:
		for i := range d.List {
			owners = append(owners, Owner{Wave: i + 1, Abilities: d.List[i].Abilities})
		}
	}
	return owners
}

func (i *Item) item() *Item           { return i }
func (a *Attack) attack() *Attack     { return a }
func (d *Defences) defend() *Defences { return d }
