package jsonfile

import (
	"fmt"
	"strings"

	json "github.com/goccy/go-json"
)

// How much text counts as one value's worth of work. A formula must be compiled too.
const (
	bytesPerValue        = 32
	formulaBytesPerValue = 2
)

// Fill decodes a checked value into a Go value of its shape, with the defaults put in.
// It reports missing fields and lists of the wrong length. What is spoiled stays zero,
// or takes its default, so that the caller can go on to check the rest.
func (r *Reader) Fill(n *Node, s *Shape, into any) {
	r.clean = r.encode(r.clean[:0], n, s, "the list")
	r.decode(n, r.clean, into)
}

// Overworked reports whether Merge and Fill have made more than MaxValues of values or
// their worth in text, as a few lines that inherit something large many times over can.
func (r *Reader) Overworked() bool { return r.work > r.MaxValues }

// Spend counts work that the caller does on values towards that limit.
func (r *Reader) Spend(values int) { r.work += values }

func (r *Reader) decode(n *Node, clean []byte, into any) {
	r.work += len(clean) / bytesPerValue
	if err := json.Unmarshal(clean, into); err != nil {
		r.Refuse(n, "cannot read this: %.200v", err)
	}
}

func (r *Reader) encode(out []byte, n *Node, s *Shape, name string) []byte {
	if r.work++; n.Kind == Relative || s.form == tileForm && n.HoldsRelative() {
		r.Refuse(n, `this number is relative, but there is no inherited one in its place; write a plain number, or add "extends"`)
	}
	switch {
	case n.Kind == Spoiled:
		return append(out, s.blank()...)
	case s.form == structForm && n.Kind != String:
		return r.encodeStruct(out, n, s)
	case s.form == formulaForm && n.Kind == String:
		r.work += len(n.Text) / formulaBytesPerValue
	case s.form == listForm:
		return r.encodeList(out, n, s, name)
	case s.form == mapForm:
		out = append(out, '{')
		for _, m := range n.Members {
			if m.Value.Kind != Null {
				out = r.encode(appendKey(out, m.Key), m.Value, s.elem, m.Key)
			}
		}
		return append(out, '}')
	}
	return appendPlain(out, n)
}

// blank holds the place of a spoiled value in a list.
func (s *Shape) blank() string {
	switch {
	case s.form == tileForm:
		return "[0,0]"
	case s.form == decimalForm, s.form == wholeForm, s.form == formulaForm:
		return "0"
	case s.form == textForm, s.orID:
		return `""`
	case s.form == structForm:
		return "{}"
	case len(s.Names) > 0:
		return string(appendString(nil, s.Names[0]))
	}
	return "null"
}

func (r *Reader) encodeStruct(out []byte, n *Node, s *Shape) []byte {
	out = append(out, '{')
	var missing []string
	for _, field := range s.Fields {
		value := n.Get(field.Key)
		switch {
		case value == nil && field.Need:
			missing = append(missing, Quote(field.Key))
			// What inherits from this object then knows that it has been said.
			n.Members = append(n.Members, Member{Key: field.Key, Place: n.Place, Value: &Node{Place: n.Place}})
		case value != nil && value.Kind != Spoiled:
			out = r.encode(appendKey(out, field.Key), value, field.Shape, field.Key)
		default:
			out = r.encodeDefault(out, field)
		}
	}
	if missing != nil {
		r.Errorf(n.Place, "missing required %s", strings.Join(missing, ", "))
	}
	return append(out, '}')
}

// encodeDefault writes a field's default. A struct that is left out still has its own fields' defaults.
func (r *Reader) encodeDefault(out []byte, f *Field) []byte {
	switch {
	case f.fallback != nil:
		r.work++
		return appendPlain(appendKey(out, f.Key), f.fallback)
	case f.Shape.form == structForm && !f.pointer:
		out = append(appendKey(out, f.Key), '{')
		for _, inner := range f.Shape.Fields {
			out = r.encodeDefault(out, inner)
		}
		return append(out, '}')
	}
	return out
}

func (r *Reader) encodeList(out []byte, n *Node, s *Shape, name string) []byte {
	if n.Kind == Edit {
		*n = *merger{Reader: r}.edit(&Node{Kind: Null}, n, slot{key: name, shape: s})
	}
	if wanted := s.lengthFault(len(n.Items)); wanted != "" {
		r.Refuse(n, "%s has %d entries, but must have %s", Quote(name), len(n.Items), wanted)
	}
	if len(n.Items) == 0 {
		return append(out, "null"...) // a nil slice, as an empty list that was left out gives
	}
	out = append(out, '[')
	for i, item := range n.Items {
		if r.Full() {
			break
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = r.encode(out, item, s.elem, name)
	}
	return append(out, ']')
}

func (s *Shape) lengthFault(length int) string {
	switch {
	case s.Min != nil && length < s.Min.Int():
		return fmt.Sprint("at least ", *s.Min)
	case s.Max != nil && length > s.Max.Int():
		return fmt.Sprint("at most ", *s.Max)
	}
	return ""
}

// appendPlain writes a value as it stands.
func appendPlain(out []byte, n *Node) []byte {
	switch n.Kind {
	case String:
		return appendString(out, n.Text)
	case List:
		out = append(out, '[')
		for i, item := range n.Items {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendPlain(out, item)
		}
		return append(out, ']')
	case Object:
		out = append(out, '{')
		for _, m := range n.Members {
			out = appendPlain(appendKey(out, m.Key), m.Value)
		}
		return append(out, '}')
	default:
		return append(out, n.Text...)
	}
}

func appendKey(out []byte, key string) []byte {
	if out[len(out)-1] != '{' {
		out = append(out, ',')
	}
	return append(appendString(out, key), ':')
}

func appendString(out []byte, text string) []byte {
	if plainText(text) {
		return append(append(append(out, '"'), text...), '"')
	}
	quoted, _ := json.Marshal(text) // a string always encodes
	return append(out, quoted...)
}
