package jsonfile

import (
	"encoding"
	"reflect"
	"slices"
	"strings"
	"unicode"

	json "github.com/goccy/go-json"
)

// Check holds a value against a shape, and rewrites it in its one clean spelling. It
// reports and spoils what is wrong, calling the value by name. Missing fields and the
// lengths of lists wait for Fill, since a merge may yet change them.
func (r *Reader) Check(n *Node, s *Shape, name string) {
	if r.Full() {
		n.Spoil() // the file is refused, and nothing more will be said of it
	}
	if n.Kind == Spoiled {
		return
	}
	if n.Kind == Object && r.Edits && s.TakesRelative() {
		r.checkRelative(n, s, name)
		return
	}
	switch s.form {
	case boolForm:
		r.checkBool(n, name)
	case wholeForm:
		r.checkWhole(n, s, name)
	case decimalForm:
		r.checkDecimal(n, s, name)
	case textForm:
		r.checkText(n, name)
	case enumForm:
		r.checkEnum(n, s, name)
	case tileForm:
		r.checkTile(n, s, name)
	case listForm:
		r.checkList(n, s, name)
	case structForm:
		r.checkStruct(n, s, name)
	case mapForm:
		r.checkMap(n, s, name)
	case formulaForm:
		r.checkFormula(n, s, name)
	case opaqueForm:
		if err := json.Unmarshal(appendPlain(nil, n), reflect.New(s.Type).Interface()); err != nil {
			r.Refuse(n, "%s: %.200v", name, err)
		}
	}
}

// Expect reports whether a value is a String, a List or an Object as asked, and refuses it if not.
func (r *Reader) Expect(n *Node, kind Kind, name string) bool {
	if n.Kind != kind && n.Kind != Spoiled {
		r.mismatch(n, name, map[Kind]string{String: "text in double quotes", List: "a list in [ ]", Object: "an object in { }"}[kind])
	}
	return n.Kind == kind
}

func (r *Reader) mismatch(n *Node, name, want string) {
	r.Refuse(n, "%s must be %s, not %s", name, want, n.describe())
}

func (r *Reader) checkBool(n *Node, name string) {
	if word := Fold(n.Text); word == "true" || word == "false" {
		n.Kind, n.Text = Bool, word
		return
	}
	r.mismatch(n, name, "true or false")
}

func (r *Reader) checkText(n *Node, name string) {
	if !r.Expect(n, String, name) {
		return
	}
	n.Text = strings.ReplaceAll(n.Text, "\r\n", "\n")
	for _, letter := range n.Text {
		if unicode.IsControl(letter) && letter != '\n' && letter != '\t' {
			r.Refuse(n, `%s holds the control character %q; if a backslash was meant, write \\`, name, letter)
			return
		}
	}
}

// checkFormula checks a plain value. Any other text is left for the type to read.
func (r *Reader) checkFormula(n *Node, s *Shape, name string) {
	var word string
	var numeric bool
	if n.Kind == String {
		_, numeric = exact(n, true)
		word = Fold(n.Text)
	}
	switch {
	case n.Kind == String && !numeric && word != "true" && word != "false":
		r.checkText(n, name)
	case s.plain == boolForm && n.Kind != Bool && (n.Kind != String || numeric):
		r.mismatch(n, name, `a condition, such as "self.hp_share < 0.5"`)
	default:
		plain := *s
		plain.form = s.plain
		r.Check(n, &plain, name)
	}
}

func (r *Reader) checkEnum(n *Node, s *Shape, name string) {
	if len(s.Names) > 0 {
		r.checkNamed(n, s.Names, name)
		return
	}
	if !r.Expect(n, String, name) {
		return
	}
	value, _ := reflect.New(s.Type).Interface().(encoding.TextUnmarshaler)
	trimmed := strings.TrimSpace(n.Text)
	for _, text := range []string{n.Text, strings.ToUpper(trimmed), strings.ToLower(trimmed)} {
		if value.UnmarshalText([]byte(text)) == nil {
			n.Text = text
			return
		}
	}
	r.Refuse(n, "%s: %.200v", name, value.UnmarshalText([]byte(n.Text)))
}

func (r *Reader) checkNamed(n *Node, names []string, name string) {
	if n.Kind != String {
		r.mismatch(n, name, "one of "+strings.Join(names, ", "))
		return
	}
	if slices.Contains(names, n.Text) {
		return
	}
	folded := Fold(n.Text)
	if i := slices.IndexFunc(names, func(known string) bool { return Fold(known) == folded }); i >= 0 {
		n.Text = names[i]
	} else {
		r.Refuse(n, "unknown value %s for %s%s", Quote(n.Text), name, OneOf(n.Text, names))
	}
}

func (r *Reader) checkTile(n *Node, s *Shape, name string) {
	if n.Kind != List || len(n.Items) != 2 {
		r.Refuse(n, "%s must be a tile, written as [x, y]", name)
		return
	}
	r.Check(n.Items[0], s.elem, "x")
	r.Check(n.Items[1], s.elem, "y")
	if !n.Sound() {
		n.Spoil()
	}
}

func (r *Reader) checkList(n *Node, s *Shape, name string) {
	if n.Kind == Object && r.Edits {
		r.checkEdit(n, s, name)
		return
	}
	if s.Max != nil && len(n.Items) > s.Max.Int()+maxRemovals { // far too long for its entries to be worth reading
		r.Refuse(n, "%s has %d entries, but must have at most %v", name, len(n.Items), *s.Max)
	}
	if r.Expect(n, List, name) {
		itemName := "each of " + name
		for _, item := range n.Items {
			r.Check(item, s.elem, itemName)
		}
	}
}

func (r *Reader) checkStruct(n *Node, s *Shape, name string) {
	if s.orID && n.Kind != Object {
		if n.Kind != String {
			r.mismatch(n, name, "an id in double quotes, or an object in { }")
		}
		r.checkText(n, name)
		return
	}
	if !r.Expect(n, Object, name) {
		return
	}
	r.CheckKeys(n, s.keys)
	for _, m := range n.Members {
		switch field := s.Field(m.Key); {
		case m.Value.Kind != Null:
			r.Check(m.Value, field.Shape, field.quoted)
		case field.Need:
			r.Refuse(m.Value, "%q is required, and cannot be null", m.Key)
		}
	}
}

func (r *Reader) checkMap(n *Node, s *Shape, name string) {
	if s.Max != nil && len(n.Members) > s.Max.Int()+maxRemovals { // Merging two tables costs the product of their sizes.
		r.Refuse(n, "%s has %d entries, but must have at most %v", name, len(n.Members), *s.Max)
	}
	if !r.Expect(n, Object, name) {
		return
	}
	written, first := n.Members, map[string]*Member{}
	n.Members = nil
	for _, m := range written {
		key := Node{Place: m.Place, Kind: String, Text: m.Key}
		if r.Check(&key, s.key, "a key of "+name); key.Kind == Spoiled || m.Key == "$schema" {
			continue
		}
		m.Key = key.Text
		if r.keep(n, m, first[m.Key]); first[m.Key] == nil {
			first[m.Key] = &m
		}
		if m.Value.Kind != Null {
			r.Check(m.Value, s.elem, Quote(m.Key))
		}
	}
}
