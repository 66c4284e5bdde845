// Package variant tells whether packs change a game, so that scores are kept by the content that they were set on.
package variant

import (
	"cmp"
	"crypto/sha256"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
)

// Of returns "" if a game plays as the base pack's on that map does, and else a fingerprint of how
// it differs. A loadout is a difference, but for its choice of mutators, which a score lists.
// Names, looks and sounds do not count, nor do definitions that the game cannot reach.
// Only the differences are hashed, so the fingerprint outlasts changes to the rest of the base pack.
func Of(library, base *content.Library, setup ecs.Setup) string {
	played := factsOf(library, setup)
	setup.Waves = "" // Other waves than the map's own make another game.
	usual := factsOf(base.Beside(library), setup)
	var changes []string
	if gifts := WithMutators(setup.Loadout, nil); gifts != nil {
		changes = append(changes, "loadout="+gifts.String())
	}
	return fingerprint(played, usual, changes)
}

// fingerprint hashes some changes together with the differences between two sets of facts. With none of either, it is "".
func fingerprint(played, usual map[string]string, changes []string) string {
	for path, value := range played {
		if usual[path] != value {
			changes = append(changes, path+"="+value)
		}
	}
	for path := range usual {
		// Of a definition that is no longer reached, the change that cut it off is enough.
		definition, _, _ := strings.Cut(path, "\n")
		if _, kept := played[path]; !kept && played[definition] != "" {
			changes = append(changes, path)
		}
	}
	if changes == nil {
		return ""
	}
	slices.Sort(changes)
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", changes))
	return fmt.Sprintf("%x", sum[:6])
}

// WithMutators returns a loadout like another but for its mutators, or nil if that is empty.
func WithMutators(loadout *ecs.Loadout, mutators []content.ID) *ecs.Loadout {
	changed := loadout.Clone()
	if changed.Mutators = slices.Clone(mutators); changed.Empty() {
		return nil
	}
	return changed
}

// gatherer follows a game's references, and notes each value that is not zero under its path.
type gatherer struct {
	library  *content.Library
	sections map[string]map[content.ID]any
	facts    map[string]string
}

func factsOf(l *content.Library, setup ecs.Setup) map[string]string {
	g := &gatherer{l, map[string]map[content.ID]any{}, map[string]string{}}
	if m := l.Maps.Get(setup.Map); m != nil {
		// The waves and the rules count by what they hold, so the map's own references to them are passed over.
		field := *m
		field.Waves, field.Rules = "", ""
		g.root("map", &field)
		g.root("waves", l.Waves.GetOrFirst(cmp.Or(setup.Waves, m.Waves)))
		g.root("rules", l.Rules.GetOrFirst(m.Rules))
	}
	g.reach("difficulties", setup.Difficulty)
	g.reach("characters", setup.Character)
	for _, list := range setup.Loadout.Clone().Lists() {
		for _, id := range *list.IDs {
			g.reach(list.Sections[0], id)
		}
	}
	// Any item may be dropped.
	g.reachAll("items")
	g.reachAll("weapons")
	return g.facts
}

func (g *gatherer) section(name string) map[content.ID]any {
	if g.sections[name] == nil {
		g.sections[name] = map[content.ID]any{}
		definitions, _ := g.library.Definitions(name)
		for _, d := range definitions {
			g.sections[name][content.IDOf(d)] = d
		}
	}
	return g.sections[name]
}

func (g *gatherer) reachAll(section string) {
	for id := range g.section(section) {
		g.reach(section, id)
	}
}

func (g *gatherer) reach(section string, id content.ID) {
	if definition := g.section(section)[id]; definition != nil {
		g.root(section+":"+string(id), definition)
	}
}

func (g *gatherer) root(name string, definition any) {
	if g.facts[name] == "" {
		g.facts[name] = "reached"
		g.note(name+"\n", reflect.ValueOf(definition), "")
	}
}

// note records a value. section is that of the ids in it, if they are references.
func (g *gatherer) note(path string, v reflect.Value, section string) {
	switch value := v.Interface().(type) {
	case content.Definition:
		g.note(path+".tags", reflect.ValueOf(value.Tags), "")
		return
	case content.Relic: // Its rarity is only shown.
		value.Rarity = 0
		v = reflect.ValueOf(value)
	case content.Effect:
		// What it names is in the section of its target, which only play decides.
		for _, section := range []string{"characters", "npcs", "enemies", "towers", "traps"} {
			g.reach(section, value.Into)
		}
	case json.Marshaler, encoding.TextMarshaler:
		if section == "" { // A reference is followed, however it is written.
			g.noteWhole(path, v)
			return
		}
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			g.facts[path] = "given"
			g.note(path, v.Elem(), section)
		}
	case reflect.Struct:
		for f, value := range v.Fields() {
			if key, _, _ := strings.Cut(f.Tag.Get("json"), ","); f.IsExported() && key != "-" && !cosmetic(f, key) {
				if key == "" && !f.Anonymous {
					key = f.Name
				}
				g.note(strings.TrimSuffix(path+"."+key, "."), value, f.Tag.Get("ref"))
			}
		}
	case reflect.Slice, reflect.Array, reflect.Map:
		for key, value := range v.Seq2() {
			entry := fmt.Sprintf("%s[%v]", path, key)
			g.facts[entry] = "given"
			g.note(entry, value, section)
		}
	default:
		if g.noteWhole(path, v); section != "" {
			g.reach(section, content.ID(v.String()))
		}
	}
}

func (g *gatherer) noteWhole(path string, v reflect.Value) {
	if !v.IsZero() {
		data, _ := json.Marshal(v.Interface()) // Every definition can be saved.
		g.facts[path] = string(data)
	}
}

// cosmetic reports whether a field is only seen or heard. Any that is not known to be counts as a rule.
func cosmetic(f reflect.StructField, key string) bool {
	t := f.Type
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	switch reflect.Zero(t).Interface().(type) {
	case content.Look, content.Ref, content.Color, content.Delivery, content.PlacedLight, content.PlacedProp:
		return true
	}
	return key == "theme" || key == "arc"
}
