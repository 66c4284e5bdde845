package content

// Section holds the definitions of one kind, in the order in which the packs first gave them.
type Section[T any] struct {
	list []*T
	byID map[ID]*T
	// displaced holds the ids that a game of its own has taken from base definitions that it does not have.
	displaced map[ID]bool
}

// All lists the definitions. The caller must not change the slice.
func (s *Section[T]) All() []*T { return s.list }

// Get returns a definition, or nil.
func (s *Section[T]) Get(id ID) *T { return s.byID[id] }

// GetOrFirst is Get, except that an empty id stands for the first definition.
func (s *Section[T]) GetOrFirst(id ID) *T {
	if id == "" && len(s.list) > 0 {
		return s.list[0]
	}
	return s.byID[id]
}

// Library is every definition of a stack of packs, resolved and checked. It is safe for concurrent use.
type Library struct {
	Characters   Section[Character]
	NPCs         Section[NPC]
	Enemies      Section[Enemy]
	Items        Section[Item]
	Weapons      Section[Weapon]
	Abilities    Section[Ability]
	Statuses     Section[Status]
	Relics       Section[Relic]
	Talents      Section[Talent]
	Mutators     Section[Mutator]
	Towers       Section[Tower]
	Traps        Section[Trap]
	Maps         Section[Map]
	Waves        Section[WaveSet]
	Themes       Section[Theme]
	Dungeons     Section[Dungeon]
	Descents     Section[Descent]
	Campaigns    Section[Campaign]
	Difficulties Section[Difficulty]
	Rules        Section[Rules]

	origin
	abilities    map[AbilityKey]*Ability
	sets         map[ID][]*Item
	everyAbility []*Ability
}

// Ability returns the ability with a key, or nil.
func (l *Library) Ability(key AbilityKey) *Ability { return l.abilities[key] }

// EveryAbility lists those of the section, those written in place and those that items imply. The caller must not change the slice.
func (l *Library) EveryAbility() []*Ability { return l.everyAbility }

// Loot returns the item or weapon with an id. The two sections never share one.
// For a weapon both results are set; for an unknown id, neither.
func (l *Library) Loot(id ID) (*Item, *Weapon) {
	if weapon := l.Weapons.Get(id); weapon != nil {
		return &weapon.Item, weapon
	}
	return l.Items.Get(id), nil
}
