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

// abilitiesOf lists all that a definition owns, those of a set's waves included.
func abilitiesOf(definition any) (all []*Ability) {
	for _, owner := range ownersIn(definition) {
		all = append(all, owner.Abilities.All()...)
	}
	return all
}

// attackOf returns the attack of a character, a tower or a trap, or nil.
func attackOf(definition any) *Attack {
	if d, ok := definition.(interface{ attack() *Attack }); ok {
		return d.attack()
	}
	return nil
}

// hitEffectsOf returns the effects of a definition's attack, or those of an item.
func hitEffectsOf(definition any) []Effect {
	if attack := attackOf(definition); attack != nil {
		return attack.Effects
	} else if d, ok := definition.(interface{ item() *Item }); ok {
		return d.item().Effects
	}
	return nil
}

// bonusOf returns the effect by which a piece of a set gives its bonus, or nil.
func bonusOf(definition any) *Effect {
	if d, ok := definition.(interface{ item() *Item }); ok && d.item().Set != nil && d.item().Set.holder != nil {
		return &d.item().Set.holder.Effects[0]
	}
	return nil
}

// borne reports whether a definition's abilities are those of whoever bears it.
func borne(definition any) bool {
	switch definition.(type) {
	case *Item, *Weapon, *Talent, *Status:
		return true
	}
	return false
}

// formSections are those that the "into" of a TRANSFORM can name.
func formSections() []string { return []string{"characters", "npcs", "enemies", "towers", "traps"} }

// forms yields each definition that a TRANSFORM into an id can make, and what can become it.
func (l *Library) forms(id ID) iter.Seq2[any, bodies] {
	return func(yield func(any, bodies) bool) {
		for _, name := range formSections() {
			if d := l.section(name).store.get(id); d != nil && !yield(d, bodiesIn(name)) {
				return
			}
		}
	}
}
