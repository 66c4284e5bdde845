package balance

import (
	"fmt"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/content"
)

// Apply returns a library in which nothing offers what the limits bar.
// So the rules refuse it to any bot, and a bot never plans or saves for it.
func (l Limits) Apply(library *content.Library) (*content.Library, error) {
	if len(l.Ban)+len(l.Only) == 0 {
		return library, nil
	}
	bars := l.Bars(library)
	barred := func(kind Kind) func(content.ID) bool {
		return func(id content.ID) bool { return bars(Thing{kind, id}) }
	}
	// Loot is drawn from all that is defined, so an item must go altogether.
	limited, err := rewrite(library, Item, func(id content.ID, _ fields) bool { return !barred(Item)(id) })
	if err != nil {
		return nil, fmt.Errorf("the packs cannot be played %s: %w", l.Text(), err)
	}
	for _, descent := range limited.Descents.All() {
		limitDescent(limited, descent, barred(Tower), barred(Relic))
	}
	for _, hero := range limited.Characters.All() {
		hero.Towers = slices.DeleteFunc(hero.Towers, barred(Tower))
		for i := range hero.Talents {
			hero.Talents[i].Choices = slices.DeleteFunc(hero.Talents[i].Choices, barred(Talent))
		}
		hero.Talents = slices.DeleteFunc(hero.Talents, func(c content.TalentChoice) bool { return len(c.Choices) == 0 })
	}
	for _, tower := range limited.Towers.All() {
		tower.Upgrades = slices.DeleteFunc(tower.Upgrades, barred(Tower))
	}
	limitTraps(limited, barred(Trap))
	dropAbilities(limited, barred(Ability))
	return limited, nil
}

func limitDescent(library *content.Library, d *content.Descent, tower, relic func(content.ID) bool) {
	for i := range d.Starts {
		d.Starts[i].Towers = slices.DeleteFunc(d.Starts[i].Towers, tower)
	}
	if d.Towers = slices.DeleteFunc(library.FamilyPool(d), tower); len(d.Towers) == 0 {
		d.Draft.MaxFamilies = 0
	}
	var pool []content.ID
	for _, r := range library.RelicPool(d, len(d.Tiers)) {
		if !relic(r.ID) {
			pool = append(pool, r.ID)
		}
	}
	// An empty list would stand for every relic, so that one holds an id that none has.
	if d.Relics = pool; pool == nil {
		d.Relics = []content.ID{""}
	}
}

func limitTraps(library *content.Library, barred func(content.ID) bool) {
	placed := func(p content.PlacedTrap) bool { return barred(p.Trap) }
	for _, m := range library.Maps.All() {
		m.Kit, m.Traps = slices.DeleteFunc(m.Kit, barred), slices.DeleteFunc(m.Traps, placed)
	}
	for _, d := range library.Dungeons.All() {
		d.Kit, d.Traps = slices.DeleteFunc(d.Kit, barred), slices.DeleteFunc(d.Traps, func(t content.DungeonTrap) bool { return barred(t.Trap) })
		for i := range d.Pieces {
			d.Pieces[i].Traps = slices.DeleteFunc(d.Pieces[i].Traps, placed)
		}
	}
}

func dropAbilities(library *content.Library, barred func(content.ID) bool) {
	for _, list := range playersAbilities(library) {
		*list = slices.DeleteFunc(*list, func(e content.AbilityEntry) bool { return barred(e.Ability.ID) })
	}
}

// fields are those of one definition.
type fields map[string]json.RawMessage

// rewrite returns a copy of a library that nobody else has, so it may be changed.
// keep is asked about each definition of a kind, and may edit it.
func rewrite(library *content.Library, kind Kind, keep func(content.ID, fields) bool) (*content.Library, error) {
	data, err := library.MarshalJSON()
	if err != nil {
		return nil, err
	}
	var pack fields
	if err := json.Unmarshal(data, &pack); err != nil {
		return nil, err
	}
	for _, s := range sections {
		if s.kind != kind {
			continue
		}
		var all []fields
		if err := json.Unmarshal(pack[s.name], &all); err != nil {
			return nil, err
		}
		definitions, _ := library.Definitions(s.name)
		kept := []fields{}
		for i, one := range all {
			if keep(content.IDOf(definitions[i]), one) {
				kept = append(kept, one)
			}
		}
		if pack[s.name], err = json.MarshalWithOption(kept, json.DisableHTMLEscape()); err != nil {
			return nil, err
		}
	}
	if data, err = json.MarshalWithOption(pack, json.DisableHTMLEscape()); err != nil {
		return nil, err
	}
	return content.Restore(data, library)
}

// without returns the limited library in which a thing does nothing. Unlike a ban, that leaves
// the dice and the offers as they were, so a game is the same until the thing turns up.
func (l Limits) without(library *content.Library, t Thing) (*content.Library, error) {
	mute, err := rewrite(library, t.Kind, func(id content.ID, f fields) bool {
		if id == t.ID && t.Kind != Ability {
			for _, key := range []string{"effects", "abilities", "takes", "immune", "hidden", "set", "consumable"} {
				delete(f, key)
			}
			if f["damage"] != nil {
				f["damage"] = json.RawMessage("0")
			}
		}
		return true
	})
	if err != nil {
		return nil, fmt.Errorf("the packs cannot be played without the %s %s: %w", t.Kind, t.ID, err)
	}
	dropAbilities(mute, func(id content.ID) bool { return t == Thing{Ability, id} })
	return l.Apply(mute)
}
