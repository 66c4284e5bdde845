package jsonfile

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/maps"
)

// form is how a Go type is written in JSON.
type form uint8

const (
	opaqueForm form = iota // anything that the type's own decoding accepts
	boolForm
	wholeForm
	decimalForm
	textForm
	enumForm
	tileForm
	listForm
	structForm
	mapForm
	formulaForm // a number, or text that the type itself reads
)

// Shape is what a Go type accepts. Once built it is only read, so goroutines may share it.
type Shape struct {
	// Type is the Go type, with any pointers taken off.
	Type reflect.Type
	// Names lists an enum's values.
	Names []string
	// Percent says whether a decimal may be written as "15%".
	Percent Percent
	// Min and Max bound a number, or the length of a list or a table. Either may be nil.
	Min, Max *maps.Fixed
	// Fields are a struct's, with those of embedded structs in their place.
	Fields []*Field

	form      form
	key, elem *Shape
	keys      *Keys
	// plain is the form of a formula that is only a value: a decimal, a whole number or a bool.
	plain form
	// orID lets a string stand in the place of a struct.
	orID bool
}

// Formula marks a type that is written as a number or as a formula in a string. The tag
// formula:"whole" keeps its plain numbers whole, and formula:"condition" takes true and false instead.
type Formula interface {
	// IsFormula does nothing.
	IsFormula()
}

// IDOr marks a type that is written as an id, or as an object in its place, which then needs no id.
type IDOr interface {
	// InPlace returns the type of the object.
	InPlace() reflect.Type
}

// Field is one key of a struct.
type Field struct {
	Key   string
	Tag   reflect.StructTag
	Shape *Shape
	// Need is set when the field must be given.
	Need bool

	fallback *Node
	pointer  bool
	// quoted is the key as messages give it.
	quoted string
}

// Describe works out the shape of a type. It calls refine, which may be nil, on each
// shape before its tags apply. It panics on a malformed tag, as that is no fault of a file.
func Describe(t reflect.Type, refine func(*Shape)) *Shape {
	return describer{refine, map[reflect.Type]*Shape{}}.shape(t)
}

type describer struct {
	refine func(*Shape)
	known  map[reflect.Type]*Shape
}

func (d describer) shape(t reflect.Type) *Shape {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if s := d.known[t]; s != nil {
		return s
	}
	if either, ok := reflect.Zero(t).Interface().(IDOr); ok {
		return d.idOr(t, either.InPlace())
	}
	s := &Shape{Type: t, form: formOf(t), plain: decimalForm}
	d.known[t] = s
	switch s.form {
	case enumForm:
		if enum, ok := reflect.New(t).Interface().(interface{ Names() []string }); ok {
			s.Names = enum.Names()
		}
	case tileForm:
		s.elem = d.shape(reflect.TypeFor[int32]())
	case listForm:
		if s.elem = d.shape(t.Elem()); t.Kind() == reflect.Array {
			s.Min, s.Max = new(maps.Whole(t.Len())), new(maps.Whole(t.Len()))
		}
	case mapForm:
		s.key, s.elem = d.shape(t.Key()), d.shape(t.Elem())
	case structForm:
		s.keys = NewKeys()
		d.addFields(s, t)
	default:
	}
	if d.refine != nil {
		d.refine(s)
	}
	s.Names = slices.DeleteFunc(slices.Clone(s.Names), func(name string) bool { return name == "" })
	return s
}

func (d describer) idOr(t, object reflect.Type) *Shape {
	s := &Shape{Type: t, form: structForm, keys: NewKeys(), orID: true}
	d.known[t] = s
	d.addFields(s, object)
	s.Field("id").Need = false
	return s
}

func formOf(t reflect.Type) form {
	switch reflect.New(t).Interface().(type) {
	case Formula:
		return formulaForm
	case *maps.Tile:
		return tileForm
	case json.Unmarshaler:
		if t.Kind() == reflect.Int64 { // maps.Fixed, and the units made from it
			return decimalForm
		}
		return opaqueForm
	case encoding.TextUnmarshaler:
		return enumForm
	case *[]byte:
		return opaqueForm
	}
	switch zero := reflect.Zero(t); {
	case zero.CanInt(), zero.CanUint():
		return wholeForm
	case zero.CanFloat():
		return decimalForm
	}
	return map[reflect.Kind]form{reflect.Bool: boolForm, reflect.String: textForm, reflect.Slice: listForm,
		reflect.Array: listForm, reflect.Struct: structForm, reflect.Map: mapForm}[t.Kind()]
}

func (d describer) addFields(s *Shape, t reflect.Type) {
	for f := range t.Fields() {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		inner := f.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		switch {
		case f.Anonymous && key == "" && inner.Kind() == reflect.Struct:
			d.addFields(s, inner)
		case key == "" && f.IsExported():
			s.Add(d.field(f.Name, f))
		case key != "-" && f.IsExported():
			s.Add(d.field(key, f))
		}
	}
}

func (d describer) field(key string, f reflect.StructField) *Field {
	field := &Field{Key: key, Tag: f.Tag, Shape: d.shape(f.Type), Need: f.Tag.Get("need") == "yes", pointer: f.Type.Kind() == reflect.Pointer}
	if low, high, percent := bound(f, "min"), bound(f, "max"), PercentOf(f.Tag); low != nil || high != nil || percent != NoPercent {
		own := *field.Shape
		own.Min, own.Max, own.Percent = cmp.Or(low, own.Min), cmp.Or(high, own.Max), cmp.Or(percent, own.Percent)
		field.Shape = &own
	}
	if plain, ok := map[string]form{"whole": wholeForm, "condition": boolForm}[f.Tag.Get("formula")]; ok {
		own := *field.Shape
		own.plain, own.Type, field.Shape = plain, reflect.TypeFor[int](), &own
	}
	if text, ok := f.Tag.Lookup("default"); ok {
		field.SetDefault(text)
	}
	return field
}

func bound(f reflect.StructField, tag string) *maps.Fixed {
	text, ok := f.Tag.Lookup(tag)
	if !ok {
		return nil
	}
	var value maps.Fixed
	if err := value.UnmarshalJSON([]byte(text)); err != nil {
		panic(fmt.Sprintf("jsonfile: the %s of %s: %v", tag, f.Name, err))
	}
	return &value
}

// Add gives a struct's shape one more key.
func (s *Shape) Add(f *Field) {
	s.Fields, f.quoted = append(s.Fields, f), strconv.Quote(f.Key)
	s.keys.add(f.Key)
}

// Field returns the field with a key, or nil.
func (s *Shape) Field(key string) *Field {
	if i, ok := s.keys.index[key]; ok {
		return s.Fields[i]
	}
	return nil
}

// SetDefault gives the JSON value that stands when the field is absent or null. It panics on a wrong one.
func (f *Field) SetDefault(text string) {
	r := NewReader()
	if f.fallback = r.Parse("the default of "+f.Key, []byte(text)); f.fallback != nil {
		r.Check(f.fallback, f.Shape, f.Key)
	}
	if r.Failed() {
		panic("jsonfile: " + r.Problems().Error())
	}
}

// EachText calls visit for each string in a checked value, with the field that holds it. The keys of a map count, as copies.
// What an edit removes is visited too, with removed set.
func (s *Shape) EachText(n *Node, visit func(f *Field, text *Node, removed bool)) {
	s.eachText(n, nil, false, visit)
}

func (s *Shape) eachText(n *Node, f *Field, removed bool, visit func(*Field, *Node, bool)) {
	switch {
	case (s.form == textForm || s.orID) && n.Kind == String:
		visit(f, n, removed)
	case s.form == listForm:
		for _, item := range n.Items {
			s.elem.eachText(item, f, removed, visit)
		}
		for _, m := range n.Members {
			s.ofEdit(m.Key).eachText(m.Value, f, removed || m.Key == removeKey, visit)
		}
	case s.form == mapForm && s.key.form == textForm:
		for _, m := range n.Members {
			visit(f, &Node{Place: m.Place, Kind: String, Text: m.Key}, removed)
		}
	case s.form == structForm:
		for _, m := range n.Members {
			field := s.Field(m.Key)
			field.Shape.eachText(m.Value, field, removed, visit)
		}
	}
}
