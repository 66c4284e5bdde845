// Package knob names any number of the content by a path, and sets it with a small pack on top of the others.
package knob

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/maps"
)

const example = "towers.ballista.damage"

// Knob is one number of one definition.
type Knob struct {
	// Path is in its one clean spelling, such as "towers.frost.effects[0].amount".
	Path string `json:"path"`
	// Current is its value, which may be inherited or a default. It is nil for a field that is not written and cannot be 0.
	Current *maps.Fixed `json:"current"`

	section    string
	id         content.ID
	definition any
	tree       *jsonfile.Node
	steps      []step
	shape      *jsonfile.Shape
}

// step leads to a key of an object, or without one to an entry of a list.
type step struct {
	key   string
	index int
}

// Find follows a path, which is a section, an id and fields. The error gives the nearest match for a part that is wrong.
func Find(library *content.Library, path string) (*Knob, error) {
	word, rest, _ := strings.Cut(strings.TrimSpace(path), ".")
	section := jsonfile.Fold(word)
	definitions, _ := library.Definitions(section)
	switch {
	case content.DescribeSection(section) == nil:
		return nil, fmt.Errorf("there is no section %s%s", jsonfile.Quote(word), jsonfile.OneOf(word, content.SectionNames()))
	case rest == "":
		return nil, fmt.Errorf("a path is a section, an id and fields, as in %s", example)
	}
	// An id may hold dots, so several may fit. The longest that leads to a number counts.
	fitting := slices.DeleteFunc(slices.Clone(definitions), func(d any) bool { return !strings.HasPrefix(rest+".", string(content.IDOf(d))+".") })
	slices.SortFunc(fitting, func(a, b any) int { return len(content.IDOf(b)) - len(content.IDOf(a)) })
	trees, failure := sheet.Trees(fitting)
	for i, tree := range trees {
		id := content.IDOf(fitting[i])
		k := &Knob{Path: section + "." + string(id), section: section, id: id, definition: fitting[i], tree: tree}
		err := k.follow(rest[len(id):])
		if err == nil {
			return k, nil
		}
		failure = cmp.Or(failure, err)
	}
	return nil, cmp.Or(failure, unknownID(library, section, rest))
}

func unknownID(library *content.Library, section, rest string) error {
	idsIn := func(section string) (ids []string) {
		definitions, _ := library.Definitions(section)
		for _, d := range definitions {
			ids = append(ids, string(content.IDOf(d)))
		}
		return ids
	}
	parts := strings.Split(rest, ".")
	id, hint := parts[0], ""
	for n := 1; n < min(len(parts), 8) || n == 1; n++ {
		// What follows an id is a field, which tells where a misspelt id with dots ends.
		if id = strings.Join(parts[:n], "."); n == len(parts) || fieldOf(content.DescribeSection(section).Shape, strings.Split(parts[n], "[")[0]) != nil {
			break
		}
		id = parts[0]
	}
	for _, other := range content.SectionNames() {
		if hint == "" && slices.Contains(idsIn(other), id) {
			hint = fmt.Sprintf("; did you mean %s?", jsonfile.Quote(other+"."+rest))
		}
	}
	hint = cmp.Or(hint, jsonfile.DidYouMean(id, idsIn(section)), fmt.Sprintf("; 'crawler show %s' lists them", section))
	return fmt.Errorf("there is no %s among the %s%s", jsonfile.Quote(id), section, hint)
}

func fieldOf(shape *jsonfile.Shape, word string) *jsonfile.Field {
	if i := slices.IndexFunc(shape.Fields, func(f *jsonfile.Field) bool { return jsonfile.Fold(f.Key) == jsonfile.Fold(word) }); i >= 0 {
		return shape.Fields[i]
	}
	return nil
}

// follow takes the steps in what is left of a path, each of which starts with a dot or a bracket.
func (k *Knob) follow(rest string) (err error) {
	node := k.tree
	for k.shape = content.DescribeSection(k.section).Shape; rest != "" && err == nil; {
		word, after := rest[1:], ""
		if end := strings.IndexAny(word, ".["); end >= 0 {
			word, after = word[:end], word[end:]
		}
		if rest[0] == '[' {
			word = strings.TrimSuffix(word, "]")
		}
		switch k.shape.Form() {
		case jsonfile.StructForm:
			node, err = k.enterField(node, word)
		case jsonfile.ListForm, jsonfile.TileForm:
			node, err = k.enterEntry(node, word)
		case jsonfile.MapForm:
			if k.shape.Elem().TakesRelative() && rest[0] == '.' { // A tag may hold dots.
				word, after = rest[1:], ""
			}
			node, err = k.enterKey(node, word)
		default:
			err = fmt.Errorf("%s is one value, and has no %s", k.Path, jsonfile.Quote(word))
		}
		rest = after
	}
	if err != nil {
		return err
	}
	return k.read(node)
}

func (k *Knob) enter(key string, shape *jsonfile.Shape, object *jsonfile.Node) *jsonfile.Node {
	k.Path, k.shape, k.steps = k.Path+"."+key, shape, append(k.steps, step{key: key})
	if object == nil {
		return nil
	}
	return object.Get(key)
}

func (k *Knob) enterField(object *jsonfile.Node, word string) (*jsonfile.Node, error) {
	field := fieldOf(k.shape, word)
	if field == nil {
		var keys []string
		for _, f := range k.shape.Fields {
			keys = append(keys, f.Key)
		}
		return nil, fmt.Errorf("%s has no field %s%s", k.Path, jsonfile.Quote(word), cmp.Or(jsonfile.DidYouMean(word, keys), k.numbersHint()))
	}
	return cmp.Or(k.enter(field.Key, field.Shape, object), field.Default()), nil
}

func (k *Knob) enterKey(table *jsonfile.Node, word string) (*jsonfile.Node, error) {
	if names := k.shape.Key().Names; names != nil {
		name, ok := jsonfile.NewKeys(names...).Match(word)
		if !ok {
			return nil, fmt.Errorf("%s has no key %s%s", k.Path, jsonfile.Quote(word), jsonfile.OneOf(word, names))
		}
		word = name
	} else if word == "" {
		return nil, fmt.Errorf("%s needs a key after its dot", k.Path)
	}
	value := k.enter(word, k.shape.Elem(), table)
	if value == nil && k.shape.Percent == jsonfile.Multiplier {
		value = &jsonfile.Node{Kind: jsonfile.Number, Text: "1"}
	}
	return value, nil
}

// enterEntry takes an entry's place, from 0, or the id of an ability in place.
func (k *Knob) enterEntry(list *jsonfile.Node, word string) (*jsonfile.Node, error) {
	if list == nil || len(list.Items) == 0 {
		return nil, fmt.Errorf("%s is an empty list", k.Path)
	}
	i, err := strconv.Atoi(word)
	if err != nil {
		i = slices.IndexFunc(list.Items, func(n *jsonfile.Node) bool { return word != "" && cmp.Or(n.Get("id"), n).Text == word })
	}
	if i < 0 || i >= len(list.Items) {
		return nil, fmt.Errorf("%s has no entry %s; it is a list, whose entries go from [0] to [%d]", k.Path, jsonfile.Quote(word), len(list.Items)-1)
	}
	k.Path, k.shape, k.steps = fmt.Sprintf("%s[%d]", k.Path, i), k.shape.Elem(), append(k.steps, step{index: i})
	if entry := list.Items[i]; entry.Kind == jsonfile.String && k.shape.TakesID() {
		return nil, fmt.Errorf("%s names an ability that others may share; start the path with abilities.%s", k.Path, entry.Text)
	}
	return list.Items[i], nil
}

// read takes the value at the end of the path.
func (k *Knob) read(n *jsonfile.Node) error {
	switch {
	case !k.shape.TakesRelative():
		return fmt.Errorf("%s is not a number%s", k.Path, k.numbersHint())
	case n == nil && k.shape.Min != nil && *k.shape.Min > 0:
		return nil
	case n == nil:
		k.Current = new(maps.Fixed)
		return nil
	case n.Kind == jsonfile.String:
		return fmt.Errorf("%s is not a number, but the formula %s", k.Path, jsonfile.Quote(n.Text))
	}
	k.Current = new(maps.Fixed)
	return k.Current.UnmarshalJSON([]byte(n.Text))
}

// numbersHint says how the path so far could go on to a number.
func (k *Knob) numbersHint() string {
	var keys []string
	for _, f := range k.shape.Fields {
		if f.Shape.TakesRelative() {
			keys = append(keys, f.Key)
		}
	}
	switch form := k.shape.Form(); {
	case keys != nil:
		return "; its numbers are " + strings.Join(keys, ", ")
	case form == jsonfile.MapForm:
		return "; it is a table, so add a dot and a key"
	case (form == jsonfile.ListForm || form == jsonfile.TileForm) && !k.shape.Elem().IsText():
		return "; it is a list, so add an entry, such as [0]"
	}
	return ""
}

// Whole reports whether it takes only whole numbers.
func (k *Knob) Whole() bool {
	return k.shape.Form() == jsonfile.WholeForm || k.shape.IsFormula() && k.shape.PlainForm() == jsonfile.WholeForm
}

// Value reads a number as a pack would have it for this field, and refuses one that is out of its bounds.
func (k *Knob) Value(text string) (value maps.Fixed, err error) {
	reader, n := jsonfile.NewReader(), &jsonfile.Node{Place: jsonfile.WholeFile(k.Path), Kind: jsonfile.String, Text: strings.TrimSpace(text)}
	if reader.Check(n, k.shape, k.Path); reader.Failed() {
		return 0, fmt.Errorf("%s", reader.Problems()[0].Message)
	}
	if n.Kind != jsonfile.Number {
		return 0, fmt.Errorf("%s must be a number, not %s", k.Path, jsonfile.Quote(text))
	}
	err = value.UnmarshalJSON([]byte(n.Text))
	return value, err
}

// origins lists where a definition of a library gets this field from.
func (k *Knob) origins(library *content.Library, definition any) []pack.Origin {
	return library.OriginsOf(definition, k.Path[len(k.section)+len(k.id)+2:])
}

// Beside reports whether another knob is in the same definition.
func (k *Knob) Beside(other *Knob) bool { return k.definition == other.definition }
