package balance

import (
	"slices"
	"strings"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
)

// Kind is a kind of thing that a player chooses. A weapon is an item.
type Kind string

// The kinds.
const (
	Tower   Kind = "tower"
	Trap    Kind = "trap"
	Item    Kind = "item"
	Talent  Kind = "talent"
	Relic   Kind = "relic"
	Ability Kind = "ability"
)

// Thing is something that a player chooses.
type Thing struct {
	Kind Kind       `json:"kind"`
	ID   content.ID `json:"id"`
}

// sections are where things are defined, in the order in which an id is looked up.
var sections = []struct {
	name string
	kind Kind
}{{"towers", Tower}, {"traps", Trap}, {"items", Item}, {"weapons", Item}, {"talents", Talent}, {"relics", Relic}, {"abilities", Ability}}

// Things lists all that a player of a library can choose, by kind.
func Things(library *content.Library) (things []Thing) {
	for _, s := range sections[:len(sections)-1] {
		definitions, _ := library.Definitions(s.name)
		for _, definition := range definitions {
			things = append(things, Thing{s.kind, content.IDOf(definition)})
		}
	}
	for _, list := range playersAbilities(library) {
		for _, a := range list.All() {
			if t := (Thing{Ability, a.ID}); !slices.Contains(things, t) {
				things = append(things, t)
			}
		}
	}
	return things
}

// Lookup finds what a name stands for among some things: the first with that id, or else what it
// spells as a section, a dot and an id. The second form is for an id that two sections share.
func Lookup(things []Thing, name content.ID) (t Thing, found bool) {
	if i := slices.IndexFunc(things, func(t Thing) bool { return t.ID == name }); i >= 0 {
		return things[i], true
	}
	for _, s := range sections {
		if id, ok := strings.CutPrefix(string(name), s.name+"."); ok {
			t = Thing{s.kind, content.ID(id)}
			return t, slices.Contains(things, t)
		}
	}
	return Thing{Tower, name}, false
}

// Path returns the name that says its section too.
func (t Thing) Path() content.ID {
	for _, s := range sections {
		if s.kind == t.Kind {
			return content.ID(s.name) + "." + t.ID
		}
	}
	return t.ID
}

// playersAbilities returns the lists of abilities of all that a player can be, build or hold.
func playersAbilities(library *content.Library) (lists []*content.AbilityList) {
	for _, d := range library.Characters.All() {
		lists = append(lists, &d.Abilities)
	}
	for _, d := range library.Talents.All() {
		lists = append(lists, &d.Abilities)
	}
	for _, d := range library.Items.All() {
		lists = append(lists, &d.Abilities)
	}
	for _, d := range library.Weapons.All() {
		lists = append(lists, &d.Abilities)
	}
	for _, d := range library.Relics.All() {
		lists = append(lists, &d.Abilities)
	}
	for _, d := range library.Towers.All() {
		lists = append(lists, &d.Abilities)
	}
	for _, d := range library.Traps.All() {
		lists = append(lists, &d.Abilities)
	}
	return lists
}

// def returns the definition of an item, a talent or a relic, and nil for any other thing.
func (t Thing) def(library *content.Library) *ecs.Def {
	kind, ok := map[Kind]components.Kind{Item: components.Item, Talent: components.Talent, Relic: components.Relic}[t.Kind]
	if !ok {
		return nil
	}
	return ecs.NewDef(library, kind, t.ID)
}

// abilities lists those that it is or has, without those that an item's effects imply.
func (t Thing) abilities(library *content.Library) []*content.Ability {
	if def := t.def(library); def != nil {
		return def.Abilities()
	}
	if a := library.Ability(content.AbilityKey(t.ID)); a != nil && t.Kind == Ability {
		return []*content.Ability{a}
	}
	return nil
}

// listIn returns the list of a loadout that takes an item, a talent or a relic, and else nil.
func (t Thing) listIn(loadout *ecs.Loadout) *[]content.ID {
	return map[Kind]*[]content.ID{Item: &loadout.Items, Talent: &loadout.Talents, Relic: &loadout.Relics}[t.Kind]
}

// in reports whether a setup starts with it.
func (t Thing) in(setup ecs.Setup) bool {
	list := t.listIn(setup.Loadout.Clone())
	return list != nil && slices.Contains(*list, t.ID)
}

// given returns a setup that starts with it or, if it is not wanted, without.
func (t Thing) given(setup ecs.Setup, wanted bool) ecs.Setup {
	setup.Loadout = setup.Loadout.Clone()
	if list := t.listIn(setup.Loadout); list != nil {
		if *list = slices.DeleteFunc(*list, func(id content.ID) bool { return id == t.ID }); wanted {
			*list = slices.Insert(*list, 0, t.ID)
		}
	}
	return setup
}
