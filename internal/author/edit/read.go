package edit

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// Entry is a definition that the pack has or can use.
type Entry struct {
	Section, ID string
	// File is where the pack writes it, from the pack's folder.
	File string
	// Own is set if the pack writes it, and Inherited if an earlier pack does.
	Own, Inherited bool
}

type name struct{ section, id string }

// home is where a definition is written.
type home struct {
	file  string
	index int
}

// view is what has been worked out about one revision.
type view struct {
	homes map[name]home
	ids   map[string][]string
	// written and resolved fill up as they are asked for.
	written, resolved map[name]*jsonfile.Node
}

func (p *Pack) look() *view {
	if p.view != nil {
		return p.view
	}
	v := &view{map[name]home{}, map[string][]string{}, map[name]*jsonfile.Node{}, map[name]*jsonfile.Node{}}
	sections := jsonfile.NewKeys(Sections()...)
	for _, file := range slices.Sorted(maps.Keys(p.files)) {
		root := p.files[file].reading()
		for i := range root.length() {
			list := root.child(i)
			section, known := sections.Match(list.key)
			for j := 0; known && list.kind() == '[' && j < list.length(); j++ {
				id := textOf(cursor{Value: &list.list().Elements[j]}.at("id").Value)
				if _, taken := v.homes[name{section, id}]; id != "" && !taken && root.find(section) == i {
					v.homes[name{section, id}], v.ids[section] = home{file, j}, append(v.ids[section], id)
				}
			}
		}
	}
	v.homes[name{}] = home{file: p.manifest}
	p.view = v
	return v
}

// in finds the definition, or the manifest, in the tree of its file.
func (h home) in(root cursor, section string) cursor {
	if section == "" {
		return root
	}
	return root.at(section).child(h.index)
}

// Definitions lists a section: the pack's own in their order, and then the others.
func (p *Pack) Definitions(section string) []Entry {
	var entries []Entry
	for _, id := range p.look().ids[section] {
		entries = append(entries, p.Entry(section, id))
	}
	inherited, _ := p.under.Library.Definitions(section)
	for _, d := range inherited {
		if e := p.Entry(section, string(content.IDOf(d))); !e.Own {
			entries = append(entries, e)
		}
	}
	return entries
}

// Entry says who writes a definition. If nobody does, it is neither Own nor Inherited.
func (p *Pack) Entry(section, id string) Entry {
	h, own := p.look().homes[name{section, id}]
	return Entry{section, id, h.file, own, p.under.Written(section, content.ID(id)) != nil}
}

// Written returns what the pack itself has at a place, spelled as it is there, or nil.
// As with Get and Inherited, the caller must not change it.
func (p *Pack) Written(at Place) *jsonfile.Node {
	v, key := p.look(), name{at.Section, at.ID}
	if h, own := v.homes[key]; own && v.written[key] == nil && p.files[h.file].sound() {
		v.written[key] = nodeOf(h.in(p.files[h.file].reading(), at.Section).Value)
	}
	return Follow(v.written[key], at.Path)
}

// Get returns the value at a place after inheritance, in its clean spelling, or nil if it is left to its default.
// A value with a mistake in it is Spoiled.
func (p *Pack) Get(at Place) *jsonfile.Node {
	return given(Follow(p.resolve(name{at.Section, at.ID}), at.Path))
}

// Inherited returns what Get would if the pack's definition gave nothing but its "extends".
func (p *Pack) Inherited(at Place) *jsonfile.Node {
	if !p.Entry(at.Section, at.ID).Own {
		return p.Get(at)
	}
	return given(Follow(p.parent(name{at.Section, at.ID}), at.Path))
}

// Beneath returns what the packs under this one have at a place, or nil.
func (p *Pack) Beneath(at Place) *jsonfile.Node {
	return given(Follow(p.under.Written(at.Section, content.ID(at.ID)), at.Path))
}

func given(n *jsonfile.Node) *jsonfile.Node {
	if n == nil || n.Kind == jsonfile.Null {
		return nil
	}
	return n
}

// Parent returns the definition that one of the pack's own extends, which is itself for an override.
func (p *Pack) Parent(section, id string) (Place, bool) {
	extends := p.Written(At(section, id, "extends"))
	if extends == nil || extends.Kind != jsonfile.String {
		return Place{}, false
	}
	if prefix, rest, ok := strings.Cut(extends.Text, ":"); ok && describe(jsonfile.Fold(prefix)) != nil {
		return At(jsonfile.Fold(prefix), rest), true
	}
	return At(section, extends.Text), true
}

func (p *Pack) parent(of name) *jsonfile.Node {
	switch at, ok := p.Parent(of.section, of.id); {
	case !ok || of.section == "":
		return nil
	case at.Section == of.section && at.ID == of.id:
		return p.under.Written(at.Section, content.ID(at.ID))
	case at.Section == of.section || slices.Contains(describe(of.section).Parents, at.Section):
		return p.resolve(name{at.Section, at.ID})
	}
	return nil
}

// resolve lays a definition over its parents, as loading does. It takes microseconds, where a load takes a good part of a second.
func (p *Pack) resolve(of name) *jsonfile.Node {
	v, written := p.look(), p.Written(At(of.section, of.id))
	if written == nil {
		return p.under.Written(of.section, content.ID(of.id))
	} else if n, known := v.resolved[of]; known {
		return n
	}
	v.resolved[of] = nil // This ends a cycle.
	reader, shape, n := newReader(), ShapeOf(At(of.section, of.id)), written.Clone()
	if of.section == "" {
		v.resolved[of] = n
		return n
	}
	reader.Check(n, shape, of.id)
	if parent := p.parent(of); parent != nil {
		n = reader.Merge(parent, n, shape)
	}
	applyEdits(reader, n, shape)
	v.resolved[of] = n
	return n
}

func newReader() *jsonfile.Reader {
	reader := jsonfile.NewReader()
	reader.Edits = true
	return reader
}

// applyEdits turns each "add" that had no list to inherit into a list.
func applyEdits(reader *jsonfile.Reader, n *jsonfile.Node, shape *jsonfile.Shape) {
	if shape == nil {
		return
	} else if n.Kind == jsonfile.Edit {
		*n = *reader.Merge(&jsonfile.Node{Kind: jsonfile.Null}, n, shape)
	}
	for _, item := range n.Items {
		applyEdits(reader, item, shape.Elem())
	}
	for _, m := range n.Members {
		applyEdits(reader, m.Value, below(shape, m.Key))
	}
}

// Read decodes what Get gives, with its defaults, into what a pointer points at. What has a mistake in it stays zero.
// Nothing is linked or held against other fields, so a map that has no entry yet can be read.
func (p *Pack) Read(at Place, into any) error {
	shape, n := ShapeOf(at), p.Get(at)
	if shape == nil || p.Get(at.Upto(0)) == nil {
		return fmt.Errorf("there is no %v", at)
	}
	if last := len(at.Path) - 1; n == nil {
		if key, ok := at.Path[last].(string); !ok {
			return fmt.Errorf("there is no %v", at)
		} else if around := ShapeOf(at.Upto(last)); around.Form() == jsonfile.StructForm {
			n = around.Field(key).Default()
		}
	}
	reflect.ValueOf(into).Elem().SetZero()
	if n == nil && shape.Form() == jsonfile.StructForm {
		n = &jsonfile.Node{Place: jsonfile.WholeFile(""), Kind: jsonfile.Object}
	} else if n == nil {
		return nil
	}
	// A missing field is for check to report. Only a value that the type refuses is an error here.
	reader, clone := newReader(), n.Clone()
	if reader.Fill(clone, shape, into); clone.Kind == jsonfile.Spoiled && n.Kind != jsonfile.Spoiled && shape.Form() != jsonfile.ListForm {
		return errors.New(reader.Problems().Error())
	}
	return nil
}
