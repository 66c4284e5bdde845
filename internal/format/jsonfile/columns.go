package jsonfile

import "strings"

// Column is a value of a struct that is not itself one, at any depth: what a table of such structs has a column for.
type Column struct {
	// Path is its keys with dots between them.
	Path string
	*Field
	// way holds the structs in which it lies.
	way []*Field
}

// Columns lists those of a struct, in order.
func (s *Shape) Columns() (columns []Column) {
	for _, f := range s.Fields {
		if f.Shape.form != structForm {
			columns = append(columns, Column{Path: f.Key, Field: f})
			continue
		}
		for _, inner := range f.Shape.Columns() {
			columns = append(columns, Column{f.Key + "." + inner.Path, inner.Field, append([]*Field{f}, inner.way...)})
		}
	}
	return columns
}

// Keys returns the parts of its path.
func (c Column) Keys() []string { return strings.Split(c.Path, ".") }

// In returns the column's value in a checked object, or else its default, or nil.
func (c Column) In(object *Node) *Node {
	for _, f := range c.way {
		if object = object.Get(f.Key); object == nil && f.pointer {
			return nil
		} else if object == nil {
			object = &Node{}
		}
	}
	return c.valueIn(object)
}

// IsText reports whether a value of this shape is always a string: text, an id, a path or a named value.
func (s *Shape) IsText() bool { return s.form == textForm || s.form == enumForm }
