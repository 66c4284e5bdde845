package edit

import (
	"fmt"
	"strings"

	"crawler/internal/format/jsonfile"
)

// Rename gives one of the pack's own definitions another id, and changes the fields of this pack that name it.
// An override becomes an heir of what it overrode. Where the id is used as a tag, it stays, and check says so.
func (p *Pack) Rename(section, id, newID string) error {
	if id == newID {
		return nil
	} else if !p.Entry(section, id).Own || section == "" {
		return fmt.Errorf("%v is not one of this pack's definitions", At(section, id))
	} else if err := p.refuseID(section, newID); err != nil {
		return err
	}
	return p.Do("Rename "+id, At(section, newID), func() error {
		// Each change parses its file anew, so a file gets all of its own at once.
		homes, uses := p.look().homes, map[string][]Place{}
		for _, at := range p.Uses(section, id) {
			// A key that is written twice hides what its second value holds.
			if n, file := p.Written(at), homes[name{at.Section, at.ID}].file; n != nil && n.Kind == jsonfile.String && strings.HasSuffix(n.Text, id) {
				uses[file] = append(uses[file], at)
			}
		}
		for file, places := range uses {
			if err := p.changeFile(file, func(root cursor) error {
				for _, at := range places {
					c := homes[name{at.Section, at.ID}].in(root, at.Section).follow(at.Path)
					c.set(&jsonfile.Node{Kind: jsonfile.String, Text: strings.TrimSuffix(p.Written(at).Text, id) + newID})
				}
				return nil
			}); err != nil {
				return err
			}
		}
		return p.Set(At(section, id, "id"), newID)
	})
}

// Uses lists the places where the pack names a definition.
func (p *Pack) Uses(section, id string) []Place {
	if section == "" {
		return nil
	}
	var uses []Place
	var search func(at Place, n *jsonfile.Node, field *jsonfile.Field, shape *jsonfile.Shape)
	search = func(at Place, n *jsonfile.Node, field *jsonfile.Field, shape *jsonfile.Shape) {
		if shape == nil {
			return
		} else if n.Kind == jsonfile.String && n.Text == id && field != nil && field.Tag.Get("ref") == section {
			uses = append(uses, at)
		}
		for i, item := range n.Items {
			search(at.In(i), item, field, shape.Elem())
		}
		for _, m := range n.Members {
			if own := fieldFor(shape, m.Key); own != nil {
				search(at.In(own.Key), m.Value, own, own.Shape)
			} else {
				search(at.In(m.Key), m.Value, field, below(shape, m.Key))
			}
		}
	}
	for _, other := range Sections() {
		for _, user := range p.look().ids[other] {
			at := At(other, user)
			if parent, _ := p.Parent(other, user); parent.Section == section && parent.ID == id && (other != section || user != id) {
				uses = append(uses, at.In("extends"))
			}
			search(at, p.Written(at), nil, ShapeOf(at))
		}
	}
	return uses
}

// fieldFor returns a struct's field with a key in any spelling, or nil.
func fieldFor(shape *jsonfile.Shape, key string) *jsonfile.Field {
	if shape == nil || shape.Form() != jsonfile.StructForm {
		return nil
	} else if f := shape.Field(key); f != nil {
		return f
	}
	for _, f := range shape.Fields {
		if jsonfile.Fold(f.Key) == jsonfile.Fold(key) {
			return f
		}
	}
	return nil
}
