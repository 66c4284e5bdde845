package forms

import (
	"path"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/format/pack"
)

// tag returns one of the struct tags of the field that a value is in.
func (v value) tag(name string) string {
	if v.field == nil {
		return ""
	}
	return v.field.Tag.Get(name)
}

func (v value) is(section, key string) bool {
	return v.at.Section == section && len(v.at.Path) == 1 && v.at.Path[0] == key
}

func (v value) isExtends() bool { return v.is(v.at.Section, "extends") }

// chosen reports whether a value is picked from a list and not typed.
func (v value) chosen() bool {
	return len(v.shape.Names) > 0 || v.tag("ref") != "" || v.tag("asset") != "" || v.isExtends() || v.is(pack.PatchesKey, "section")
}

// choicesFor lists what a value can be.
func choicesFor(d *desk.Desk, v value) (choices []ui.Choice) {
	switch {
	case v.isExtends():
		return parentChoices(d.Pack, v.at.Upto(0))
	case v.is(pack.PatchesKey, "section"):
		return slices.DeleteFunc(sectionChoices(d), func(c ui.Choice) bool { return c.Value == pack.PatchesKey })
	case len(v.shape.Names) > 0:
		for _, name := range v.shape.Names {
			choices = append(choices, ui.Choice{Value: name, Help: v.help.names[name]})
		}
		return choices
	case v.tag("asset") != "":
		return assetChoices(d, v)
	}
	for _, e := range d.Pack.Definitions(v.tag("ref")) {
		choices = append(choices, choiceOf(d.Pack, e))
	}
	return choices
}

func choiceOf(p *edit.Pack, e edit.Entry) ui.Choice {
	l := listingOf(p, e)
	return ui.Choice{Value: e.ID, Label: l.name, Picture: l.picture, Note: e.ID}
}

// shownChoice is how a chosen value looks when its list is closed.
func shownChoice(p *edit.Pack, v value, current string) ui.Choice {
	section, id := v.tag("ref"), current
	if parent, ok := p.Parent(v.at.Section, v.at.ID); v.isExtends() && ok {
		section, id = parent.Section, parent.ID
	}
	switch e := p.Entry(section, id); {
	case current == "" && len(v.shape.Names) > 0:
		return ui.Choice{Label: "Not set"}
	case current == "":
		return ui.Choice{Label: "None"}
	case v.isExtends() && id == v.at.ID && section == v.at.Section:
		return ui.Choice{Label: "The original"}
	case section != "" && (e.Own || e.Inherited):
		return choiceOf(p, e)
	case v.tag("asset") == "picture":
		return ui.Choice{Label: path.Base(current), Picture: refIn(p, current)}
	case v.tag("asset") != "":
		return ui.Choice{Label: path.Base(current)}
	}
	return ui.Choice{Value: current}
}

// parentChoices lists what a definition could extend without making a cycle.
func parentChoices(p *edit.Pack, of edit.Place) (choices []ui.Choice) {
	described := content.DescribeSection(of.Section)
	if described == nil {
		return nil
	}
	for _, section := range append([]string{of.Section}, described.Parents...) {
		for _, e := range p.Definitions(section) {
			c := choiceOf(p, e)
			if section != of.Section {
				c.Value = section + ":" + e.ID
				c.Note = c.Value
			}
			if at := edit.At(section, e.ID); same(at, of) && e.Inherited {
				choices = append(choices, ui.Choice{Value: e.ID, Label: "The original", Note: e.ID})
			} else if !descends(p, at, of) {
				choices = append(choices, c)
			}
		}
	}
	return choices
}

// descends reports whether a definition is another or one of its heirs.
func descends(p *edit.Pack, at, from edit.Place) bool {
	for seen, more := map[string]bool{}, true; more && !seen[at.String()]; at, more = p.Parent(at.Section, at.ID) {
		if seen[at.String()] = true; same(at, from) {
			return true
		}
	}
	return false
}

// assetChoices lists the pack's own pictures or sounds, and then those of the packs under it.
func assetChoices(d *desk.Desk, v value) (choices []ui.Choice) {
	others, endings := slices.Sorted(slices.Values(d.Base.UsedAssets())), []string{".png"}
	if v.tag("asset") != "picture" {
		others, endings = append(others, content.BuiltInSounds(v.tag("use"))...), []string{".wav", ".ogg"}
	}
	add := func(name string) {
		_, builtIn := content.Ref(name).Synthesised()
		if !slices.Contains(endings, strings.ToLower(path.Ext(name))) && !builtIn {
			return
		}
		c := ui.Choice{Value: name, Label: path.Base(name), Note: path.Base(path.Dir(name))}
		if !strings.Contains(name, ":") {
			c.Note = "this pack"
		}
		if v.tag("asset") == "picture" {
			c.Picture = refIn(d.Pack, name)
		}
		choices = append(choices, c)
	}
	for _, name := range d.Pack.Assets() {
		add(name)
	}
	for _, ref := range slices.Compact(others) {
		add(string(ref))
	}
	return choices
}
