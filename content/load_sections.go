package content

import (
	"cmp"
	"reflect"
	"slices"
	"sync"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/maps"
)

// section joins a name in the pack format to a Section of any type.
type section struct {
	name, noun string
	store      store
	// parents are the more general sections that it may extend.
	parents []string
}

type store interface {
	add(definition any)
	displace(id ID)
	values() []any
	// get returns nil for an unknown id.
	get(id ID) any
	valueType() reflect.Type
}

// defined is a pointer to anything that embeds a Definition.
type defined interface{ definition() *Definition }

func (l *Library) sections() []section {
	return []section{
		{"characters", "character", &l.Characters, nil},
		{"npcs", "NPC", &l.NPCs, []string{"characters"}},
		{"enemies", "enemy", &l.Enemies, []string{"npcs", "characters"}},
		{"items", "item", &l.Items, nil},
		{"weapons", "weapon", &l.Weapons, []string{"items"}},
		{"abilities", "ability", &l.Abilities, nil},
		{"statuses", "status", &l.Statuses, nil},
		{"relics", "relic", &l.Relics, nil},
		{"talents", "talent", &l.Talents, nil},
		{"mutators", "mutator", &l.Mutators, nil},
		{"towers", "tower", &l.Towers, nil},
		{"traps", "trap", &l.Traps, nil},
		{"maps", "map", &l.Maps, nil},
		{"waves", "wave set", &l.Waves, nil},
		{"themes", "theme", &l.Themes, nil},
		{"dungeons", "dungeon", &l.Dungeons, nil},
		{"descents", "descent", &l.Descents, nil},
		{"campaigns", "campaign", &l.Campaigns, nil},
		{"difficulties", "difficulty", &l.Difficulties, nil},
		{"rules", "rule set", &l.Rules, nil},
	}
}

// SectionNames lists the sections as packs name them.
func SectionNames() []string {
	var names []string
	for _, s := range new(Library).sections() {
		names = append(names, s.name)
	}
	return names
}

// Definitions lists a section's definitions, each a pointer that marshals in the pack format.
// It reports false for a name that is not in SectionNames.
func (l *Library) Definitions(name string) ([]any, bool) {
	for _, s := range l.sections() {
		if s.name == name {
			return s.store.values(), true
		}
	}
	return nil, false
}

func (l *Library) section(name string) section {
	sections := l.sections()
	return sections[slices.IndexFunc(sections, func(s section) bool { return s.name == name })]
}

// IDOf returns the id of one of the values that Definitions lists.
func IDOf(definition any) ID {
	if d, ok := definition.(defined); ok {
		return d.definition().ID
	}
	return ""
}

func (s *Section[T]) add(definition any) {
	if s.byID == nil {
		s.byID = map[ID]*T{}
	}
	value, _ := definition.(*T)
	s.list, s.byID[IDOf(value)] = append(s.list, value), value
}

func (s *Section[T]) values() []any {
	values := make([]any, len(s.list))
	for i, value := range s.list {
		values[i] = value
	}
	return values
}

func (s *Section[T]) get(id ID) any {
	if d := s.byID[id]; d != nil {
		return d
	}
	return nil
}

func (*Section[T]) valueType() reflect.Type { return reflect.TypeFor[T]() }

var sharedIDs = map[string]string{"items": "weapons", "weapons": "items"}

// packSections describes the sections to the stack. The result is never written to.
var packSections = sync.OnceValue(func() []*pack.Section {
	var described []*pack.Section
	for _, s := range new(Library).sections() {
		shape := pack.Describe(s.store.valueType(), refineShape)
		described = append(described, &pack.Section{Name: s.name, Noun: s.noun, Parents: s.parents, SharesIDs: sharedIDs[s.name],
			Stays: slices.Contains(stayingSections, s.name), Shape: shape})
	}
	return described
})

// refineShape adds what the tags cannot say: what goes by a type, and defaults that differ between types that share a field.
func refineShape(s *jsonfile.Shape) {
	const reach = "1.5"
	switch value := reflect.Zero(s.Type).Interface().(type) {
	case interface{ names() []string }:
		s.Names = value.names()
	case Luck:
		s.Percent, s.Min, s.Max = jsonfile.Fraction, new(maps.Fixed(0)), new(maps.Fixed(Certain))
	case Change:
		s.Percent, s.Min, s.Max = jsonfile.Fraction, new(-maps.One), new(maps.Whole(1000))
	case Factor:
		s.Percent, s.Min, s.Max = jsonfile.Multiplier, new(maps.Fixed(0)), new(maps.Whole(10_000))
	case map[string]Factor:
		s.Max = new(maps.Whole(maxTakes))
	case Character:
		s.Field("range").SetDefault(reach)
	case NPC:
		s.Field("range").SetDefault(reach)
		s.Field("hostility").SetDefault(`"PASSIVE"`)
	case Enemy:
		s.Field("range").SetDefault(reach)
		s.Field("hostility").SetDefault(`"HOSTILE"`)
	case Tower:
		s.Field("range").SetDefault(reach)
		s.Field("fighting_style").SetDefault(`"PH"`)
	case Trap:
		s.Field("fighting_style").SetDefault(`"PL"`)
	}
}

func (c *Character) character() *Character { return c }

// completeDefaults fills in the defaults that come from other fields.
func completeDefaults(value any) {
	if d, ok := value.(defined); ok {
		d := d.definition()
		d.Name = cmp.Or(d.Name, string(d.ID))
	}
	if c, ok := value.(interface{ character() *Character }); ok {
		c := c.character()
		c.FightingStyle = cmp.Or(c.FightingStyle, c.Class.styles()[0])
	}
}
