package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// withHeirsKept lists the changes in the library's order, and adds those that keep each heir as the sheet shows it.
func (im *importer) withHeirsKept() (all []Change, err error) {
	byParent := map[content.ID][]Change{}
	for d, changes := range im.changes {
		byParent[content.IDOf(d)] = changes
	}
	for _, section := range content.SectionNames() {
		if section != im.section && !slices.Contains(content.DescribeSection(section).Parents, im.section) {
			continue
		}
		definitions, _ := im.library.Definitions(section)
		for _, d := range definitions {
			changes, err := im.keep(section, d, byParent[im.library.ParentOf(d)])
			if err != nil {
				return nil, err
			}
			all = append(all, changes...)
		}
	}
	return all, nil
}

// keep returns a definition's own changes, and its present value for each field in which it would follow its parent's.
func (im *importer) keep(section string, heir any, parents []Change) ([]Change, error) {
	changes, id := im.changes[heir], content.IDOf(heir)
	if len(parents) == 0 {
		return changes, nil
	}
	trees, err := Trees([]any{heir})
	if err != nil {
		return nil, err
	}
	for _, c := range parents {
		keys := c.Keys
		if len(keys) > 1 && trees[0].Get(keys[0]) == nil && !overlaps(changes, keys[:1]) {
			keys = keys[:1]
		}
		if !im.library.Owns(heir, c.Field()) && !overlaps(changes, keys) {
			now := at(trees[0], keys)
			changes = append(changes, Change{Section: section, ID: id, Keys: keys, From: now, To: now, Kept: true, place: c.place})
		}
	}
	return changes, nil
}

// entries returns the sections of a pack that makes some changes. Each key has the place of its cell.
func entries(changes []Change) *jsonfile.Node {
	root := &jsonfile.Node{Kind: jsonfile.Object}
	for i, c := range changes {
		list := part(root, c.Section, jsonfile.List, c.place)
		if i == 0 || changes[i-1].ID != c.ID || changes[i-1].Section != c.Section {
			entry, parent := &jsonfile.Node{Kind: jsonfile.Object}, string(c.ID)
			if strings.Contains(parent, ":") { // It could be taken for a section and an id.
				parent = c.Section + ":" + parent
			}
			part(entry, idKey, jsonfile.String, c.place).Text, part(entry, "extends", jsonfile.String, c.place).Text = string(c.ID), parent
			list.Items = append(list.Items, entry)
		}
		n := list.Items[len(list.Items)-1]
		for _, key := range c.Keys {
			n = part(n, key, jsonfile.Object, c.place)
		}
		if *n = (jsonfile.Node{Kind: jsonfile.Null}); c.To != nil {
			*n = *c.To
		}
	}
	return root
}

// part returns the value at a key of an object, which it adds if need be.
func part(object *jsonfile.Node, key string, kind jsonfile.Kind, place jsonfile.Place) *jsonfile.Node {
	if object.Get(key) == nil {
		object.Members = append(object.Members, jsonfile.Member{Key: key, Place: place, Value: &jsonfile.Node{Kind: kind}})
	}
	return object.Get(key)
}

// manifest has the patch require the packs whose definitions it changes.
func (im *importer) manifest() Manifest {
	m := Manifest{ID: im.section + "_sheet", Name: "Changes to the " + im.section, Over: im.library}
	for d, changes := range im.changes {
		if len(changes) > 0 {
			m.Requires = append(m.Requires, im.library.PackOf(d))
		}
	}
	return m
}

// IsPack reports whether a file is one that Import wrote for a section, and has not been edited since.
func IsPack(section string, data []byte) bool { return Unedited(section+"_sheet", data) }

// try loads the patch, with a line for each field, and reports what is said of a line at its cell.
func (im *importer) try(changes []Change, paths []string) error {
	const name = "the patch"
	if len(changes) == 0 {
		return nil
	}
	var text strings.Builder
	text.WriteString("{" + im.manifest().text())
	cells := []jsonfile.Place{changes[0].place}
	for _, section := range entries(changes).Members {
		fmt.Fprintf(&text, ", %q: [", section.Key)
		for _, entry := range section.Value.Items {
			for i, m := range entry.Members {
				fmt.Fprintf(&text, "\n%s%q: %s,", map[bool]string{true: "{"}[i == 0], m.Key, m.Value.OneLine())
				cells = append(cells, m.Place)
			}
			text.WriteString("},")
		}
		text.WriteString("]")
	}
	library, err := content.LoadUnder(name, []byte(text.String()+"}"), paths...)
	if err == nil {
		err = library.Warnings()
	}
	problems, _ := errors.AsType[jsonfile.Problems](err)
	for _, p := range problems {
		report := map[bool]func(jsonfile.Place, string, ...any){true: im.reader.Warnf, false: im.reader.Errorf}[p.Warning]
		if p.File == name {
			report(cells[max(p.Line, 1)-1], strings.ReplaceAll(p.Message, "%", "%%"))
		} else if !p.Warning {
			return fmt.Errorf("the sheet's changes do not fit the rest of the packs:\n%w", p)
		}
	}
	if im.reader.Failed() {
		return im.reader.Problems()
	} else if library == nil {
		return err
	}
	return nil
}
