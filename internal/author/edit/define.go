package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// Add makes a definition, after the pack's others of its section. Its fields are nil, or an object given as for Set.
func (p *Pack) Add(section, id string, fields any) error {
	n, err := nodeFor(fields)
	if err != nil {
		return fmt.Errorf("cannot add %s: %w", jsonfile.Quote(id), err)
	} else if err := p.refuseID(section, id); err != nil {
		return err
	}
	definition := &jsonfile.Node{Kind: jsonfile.Object, Members: slices.Concat(
		[]jsonfile.Member{{Key: "id", Value: &jsonfile.Node{Kind: jsonfile.String, Text: id}}},
		slices.DeleteFunc(slices.Clone(n.Members), func(m jsonfile.Member) bool { return jsonfile.Fold(m.Key) == "id" }))}
	return p.Do("Add "+id, At(section, id), func() error {
		return p.changeFile(p.fileFor(section), func(root cursor) error {
			switch list := root.at(section); list.kind() {
			case '[':
				list.insert(list.length(), "", definition)
			case 0, 'n':
				root.setKey(section, &jsonfile.Node{Kind: jsonfile.List, Items: []*jsonfile.Node{definition}})
			default:
				return fmt.Errorf("cannot add %s: %q is not a list", jsonfile.Quote(id), section)
			}
			return nil
		})
	})
}

func (p *Pack) refuseID(section, id string) error {
	described, reader := describe(section), jsonfile.NewReader()
	switch {
	case described == nil:
		return fmt.Errorf("there is no section %s", jsonfile.Quote(section))
	case p.Entry(section, id).Own:
		return fmt.Errorf("the pack has the %s %s already", described.Noun, jsonfile.Quote(id))
	case !pack.NewStack(reader, nil).CheckName(&jsonfile.Node{Place: jsonfile.WholeFile(""), Kind: jsonfile.String, Text: id}, "an id"):
		return fmt.Errorf("%s", reader.Problems()[0].Message)
	}
	return nil
}

// fileFor returns the file for a new definition: that of the section's last, or one named after the section, which it makes if need be.
func (p *Pack) fileFor(section string) string {
	if ids := p.look().ids[section]; len(ids) > 0 {
		return p.Entry(section, ids[len(ids)-1]).File
	}
	fresh := section + ".json"
	for _, existing := range p.names() {
		if strings.EqualFold(existing, fresh) {
			return existing
		}
	}
	text, unit := "{\n", "  "
	manifest := p.files[p.manifest]
	if manifest.sound() {
		unit = styleOf(manifest).unit
	}
	if schema := p.Written(Manifest.In("$schema")); schema != nil {
		text += unit + `"$schema": ` + Text(schema) + ",\n"
	}
	text += unit + quoted(section) + ": []\n}\n"
	p.become(p.files.with(fresh, newFile([]byte(strings.ReplaceAll(text, "\n", lineEnd(string(manifest.bytes())))))))
	return fresh
}

// Override lets the pack change a definition of an earlier one. It does nothing if the pack has it already.
func (p *Pack) Override(section, id string) error {
	switch e := p.Entry(section, id); {
	case e.Own:
		return nil
	case !e.Inherited:
		return fmt.Errorf("there is no %v", At(section, id))
	}
	return p.Do("Override "+id, At(section, id), func() error { return p.Add(section, id, map[string]string{"extends": id}) })
}

// Copy makes a definition that is like another, and does not follow that one's later changes.
func (p *Pack) Copy(section, from, id string) error {
	original := p.Written(At(section, from))
	if parent, _ := p.Parent(section, from); original == nil || parent.Section == section && parent.ID == from {
		if original = p.Get(At(section, from)); original == nil {
			return fmt.Errorf("there is no %v", At(section, from))
		}
		original = original.Clone()
		original.Members = slices.DeleteFunc(original.Members, func(m jsonfile.Member) bool { return m.Key == "extends" || m.Value.Kind == jsonfile.Null })
	}
	return p.Do("Copy "+from, At(section, id), func() error { return p.Add(section, id, original) })
}

// Delete takes one of the pack's own definitions out. Its comments stay behind.
func (p *Pack) Delete(section, id string) error {
	h, own := p.look().homes[name{section, id}]
	if !own || section == "" {
		return fmt.Errorf("%v is not one of this pack's definitions", At(section, id))
	}
	return p.Do("Delete "+id, At(section, id), func() error {
		return p.changeFile(h.file, func(root cursor) error { root.at(section).remove(h.index); return nil })
	})
}

// FreeID returns an id that no pack uses in a section: the stem itself, or that with a number.
func (p *Pack) FreeID(section, stem string) string {
	sections := []string{section}
	if described := describe(section); described != nil && described.SharesIDs != "" {
		sections = append(sections, described.SharesIDs)
	}
	id := stem
	for i := 2; slices.ContainsFunc(sections, func(s string) bool { e := p.Entry(s, id); return e.Own || e.Inherited }); i++ {
		id = stem + "_" + strconv.Itoa(i)
	}
	return id
}
