package content

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// asidePrefix starts the id of a base definition whose own id a pack has taken.
const asidePrefix = baseID + "."

var (
	quotedName = regexp.MustCompile(`'[^']*'|"[^"]*"`)
	// bodySections are those that an effect's "into" may name.
	bodySections = []string{"characters", "npcs", "enemies", "towers", "traps"}
	givenTags    = Tags{TagHero, TagNPC, TagEnemy, TagTower, TagTrap, TagFlying, TagBoss, TagSummoned, TagBuiltIn, TagPhysical, TagMagic}
)

// UsualID returns the id that a base definition has when no pack takes it, and any other id as it is.
func UsualID(id ID) ID { return ID(strings.TrimPrefix(string(id), asidePrefix)) }

// AsideID returns the id that a base definition has once a pack takes its own.
func AsideID(id ID) ID { return asidePrefix + id }

// Beside returns the base pack, which l must be, with the ids that it has under the packs of another library.
func (l *Library) Beside(other *Library) *Library {
	var taken []pack.Name
	for _, s := range other.sections() {
		for _, d := range s.store.values() {
			if id := UsualID(IDOf(d)); id != IDOf(d) && l.section(s.name).store.get(id) != nil {
				taken = append(taken, pack.Name{Section: s.name, ID: string(id)})
			}
		}
	}
	if taken == nil {
		return l
	}
	loader := newLoader(jsonfile.NewReader())
	if loader.addBase() != nil {
		return l
	}
	for _, name := range taken {
		loader.stack.MoveAside(name)
	}
	moved, _ := loader.loadPaths(nil, nil) // it has loaded once, as l
	return cmp.Or(moved, l)
}

// parting keeps the names of the base pack apart from the same names in other packs.
type parting struct {
	stack *pack.Stack
	// asked holds the tags that the base pack asks about, and given those that it lists in "tags".
	asked, given map[string]bool
	// claimed holds the tags that the other packs ask about or list.
	claimed map[string]bool
	// renamed holds the new name of each tag that only moved definitions had, as their id.
	renamed map[string]string
}

// partNames has all that the base pack writes follow the definitions that have moved aside.
func (l *loader) partNames() *parting {
	p := &parting{l.stack, map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]string{}}
	l.stack.Rewrite(p.noteTags)
	for name, aside := range l.stack.Moved {
		stays := func(section string) bool { return l.stack.FromBottom(pack.Name{Section: section, ID: name.ID}) }
		if !p.given[name.ID] && !givenTags.Has(NewTags(name.ID)[0]) && !slices.ContainsFunc(SectionNames(), stays) {
			p.renamed[name.ID] = aside
		}
	}
	l.stack.Rewrite(p.follow)
	return p
}

// changeTags returns a string with a change made to each tag in it.
func changeTags(w pack.Written, change func(string) string) string {
	switch key := w.Field.Key; {
	case key == "tags" || key == "tag" || key == "immune" || key == "takes" || key == "needs":
		return change(w.Text)
	case w.Field.Shape.IsFormula() && strings.ContainsAny(w.Text, `'"`):
		return quotedName.ReplaceAllStringFunc(w.Text, func(q string) string { return q[:1] + change(q[1:len(q)-1]) + q[:1] })
	}
	return w.Text
}

func (p *parting) noteTags(w pack.Written) string {
	return changeTags(w, func(tag string) string {
		switch {
		case !w.Bottom:
			p.claimed[tag] = true
		case w.Field.Key == "tags":
			p.given[tag] = true
		default:
			p.asked[tag] = true
		}
		return tag
	})
}

func (p *parting) follow(w pack.Written) string {
	in := func(section string) pack.Name { return pack.Name{Section: section, ID: w.Text} }
	switch section := w.Field.Tag.Get("ref"); {
	case !w.Bottom:
		return w.Text
	case section != "":
		return cmp.Or(p.stack.Moved[in(section)], w.Text)
	case w.Field.Key == "into": // its section is the target's, and most often the owner's
		for _, section := range append([]string{w.Section}, bodySections...) {
			if aside := p.stack.Moved[in(section)]; slices.Contains(bodySections, section) && (aside != "" || p.stack.FromBottom(in(section))) {
				return cmp.Or(aside, w.Text)
			}
		}
	case w.Field.Key == "id" && p.stack.Defines(in("abilities")) && !p.stack.FromBottom(in("abilities")) && !p.asked[w.Text]:
		return asidePrefix + w.Text // an ability in place
	}
	return changeTags(w, func(tag string) string { return cmp.Or(p.renamed[tag], tag) })
}

// settleTags has a definition answer to the tags that it would without the other side. A moved one keeps its old id
// where the base pack still asks for that. A pack's one does not become a boss, say, by being called "boss".
func (p *parting) settleTags(section string, d *Definition) {
	id, usual := string(d.ID), string(UsualID(d.ID))
	stillAsked := func(tag string) bool { return p.asked[tag] && p.renamed[tag] == "" || givenTags.Has(NewTags(tag)[0]) }
	switch {
	case p.stack.Moved[pack.Name{Section: section, ID: usual}] == id && stillAsked(usual):
		d.Tags = append(slices.Clip(d.Tags), usual)
	case firstIDs[section] != "" && stillAsked(id) && !p.claimed[id] && !p.stack.FromBottom(pack.Name{Section: section, ID: id}):
		d.Untagged = true
	}
}
