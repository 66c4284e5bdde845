package content

import (
	"slices"

	"crawler/internal/format/jsonfile"
)

// findReferences follows every field that brings a definition into play.
func (r *review) findReferences() {
	r.names, r.named = map[any][]any{}, map[any]bool{}
	stores := map[string]store{}
	for _, s := range r.library.sections() {
		stores[s.name] = s.store
	}
	for i, s := range r.library.sections() {
		for _, d := range s.store.values() {
			name := func(other any) { r.names[d], r.named[other] = append(r.names[d], other), true }
			packSections()[i].Shape.EachText(r.nodes[d], func(f *jsonfile.Field, text *jsonfile.Node, _ bool) {
				// To wait for a status, to remove it or to be immune to it is no way to give it.
				if section := f.Tag.Get("ref"); section != "" && section != "statuses" {
					name(stores[section].get(ID(text.Text)))
				}
			})
			if bonus := bonusOf(d); bonus != nil {
				name(bonus.status)
			}
			for _, e := range writtenEffects(d) {
				if e.Kind == EffectStatus {
					name(e.status)
				}
				if e.Kind == EffectTransform {
					for form := range r.library.forms(e.Into) {
						name(form)
					}
				}
			}
		}
	}
}

// writtenEffects lists a definition's own effects, and those of its abilities in place.
func writtenEffects(definition any) []Effect {
	effects := slices.Clip(effectsOf(definition))
	for _, owner := range ownersIn(definition) {
		for _, entry := range owner.Abilities {
			if entry.Inline() {
				effects = append(effects, entry.Ability.Effects...)
			}
		}
	}
	return effects
}

// howToUse says what brings a section's definitions into a game. It is empty for those that need nothing.
func howToUse(section string) string {
	return map[string]string{
		"npcs":      `place it in a map's "npcs", or summon it`,
		"enemies":   `put it in a wave, or summon it`,
		"abilities": `list it in the "abilities" of its owner, such as a tower, an enemy or a status`,
		"statuses":  `give it with a STATUS effect`,
		"towers":    `list it in a character's "towers", or in a tower's "upgrades"`,
		"traps":     `put it in a map's "traps" or "kit", or summon it`,
		"waves":     `name it in a map's "waves"; until then only --waves plays it`,
		"themes":    `name it in a map's "theme"`,
		"rules":     `name it in a map's "rules"`,
	}[section]
}

// warnOfUnused names only the head of each unused family, since using that uses the rest.
func (r *review) warnOfUnused() {
	used := map[any]bool{}
	for _, d := range r.startingPoints() {
		r.markUsed(d, used)
	}
	// What is left for the second pass is named, but only from within its own circle.
	for _, named := range []bool{false, true} {
		for _, s := range r.library.sections() {
			for _, d := range s.store.values() {
				if !used[d] && r.named[d] == named {
					r.warn("unused "+s.name+" "+string(IDOf(d)), r.place(d, "id"),
						"nothing uses the %s %s; %s", s.noun, quoted(IDOf(d)), howToUse(s.name))
					r.markUsed(d, used)
				}
			}
		}
	}
}

// startingPoints lists what is used by being there, by being a default, or by being a parent.
func (r *review) startingPoints() []any {
	lib := r.library
	points := []any{lib.Waves.GetOrFirst(""), lib.Themes.GetOrFirst(""), lib.Rules.GetOrFirst("")}
	for _, s := range lib.sections() {
		always := howToUse(s.name) == "" || s.name == "waves" && !r.aMapLacksWaves()
		for _, d := range s.store.values() {
			if always || r.stack.Extended(s.name, string(IDOf(d))) {
				points = append(points, d)
			}
		}
	}
	return points
}

// aMapLacksWaves reports whether a new map plays the base pack's waves. Unless one does, a spare set is taken to be for --waves.
func (r *review) aMapLacksWaves() bool {
	return slices.ContainsFunc(r.library.Maps.All(), func(m *Map) bool {
		return !r.inBase(r.place(m, "id")) && r.inBase(r.place(r.library.Waves.GetOrFirst(m.Waves), "id"))
	})
}

func (r *review) markUsed(definition any, used map[any]bool) {
	if used[definition] {
		return
	}
	used[definition] = true
	for _, other := range r.names[definition] {
		r.markUsed(other, used)
	}
}
