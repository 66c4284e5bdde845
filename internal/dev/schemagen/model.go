package main

import (
	"errors"
	"fmt"
	"go/token"
	"reflect"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// model is the pack format, from which both the schema and the reference are written.
type model struct {
	sections []*object
	// objects and enums are in the order in which the sections first use them.
	objects []*object
	enums   []*enum

	notes  comments
	faults []error
}

// object is a struct.
type object struct {
	goType reflect.Type
	doc    string
	// section is its key in a file, if it is a kind of definition.
	section string
	embeds  []*object
	own     []field
	// defaults holds those that the loader gives to this type alone, as JSON.
	defaults map[string]string
}

type field struct {
	key, doc string
	value    value
	required bool
	// fallback is the default, as JSON.
	fallback string
}

// form is how a value is written.
type form uint8

const (
	textForm form = iota
	boolForm
	wholeForm
	numberForm
	fractionForm
	multiplierForm
	secondsForm
	colorForm
	tileForm
	enumForm
	listForm
	objectForm
	conditionForm
	tableForm   // an object whose keys the author chooses
	inPlaceForm // an id, or an object in its place
)

// value is what a field, or an entry of a list, accepts.
type value struct {
	form form
	// low and high bound a number, or a list's length.
	low, high string
	// names is the section of an id, and asset the kind of file that a path leads to.
	names, asset string
	// formula lets a formula stand for a number.
	formula bool
	// entry is what a list or a table holds, and enum also gives a table's keys.
	entry  *value
	object *object
	enum   *enum
}

type enum struct {
	goType          reflect.Type
	doc             string
	names, meanings []string
}

func newModel(notes comments) (*model, error) {
	m := &model{notes: notes}
	for _, name := range content.SectionNames() {
		o := m.object(sectionType(name))
		o.section = name
		m.sections = append(m.sections, o)
	}
	return m, errors.Join(append(m.faults, m.askDefaults())...)
}

// sectionType returns the type of a section's definitions.
func sectionType(name string) reflect.Type {
	section, _ := reflect.TypeFor[content.Library]().FieldByNameFunc(func(field string) bool {
		return token.IsExported(field) && strings.EqualFold(field, name)
	})
	get, _ := reflect.PointerTo(section.Type).MethodByName("Get")
	return get.Type.Out(0).Elem()
}

func (m *model) doc(key, goName, subject string) string {
	comment := m.notes.docs[key]
	if !strings.HasPrefix(comment, goName+" ") {
		m.faults = append(m.faults, fmt.Errorf("content.%s needs a comment that starts with its name", key))
	}
	return reword(comment, goName, subject)
}

func (m *model) object(t reflect.Type) *object {
	if i := slices.IndexFunc(m.objects, func(o *object) bool { return o.goType == t }); i >= 0 {
		return m.objects[i]
	}
	o := &object{goType: t, doc: m.doc(t.Name(), t.Name(), "It"), defaults: map[string]string{}}
	m.objects = append(m.objects, o)
	for f := range t.Fields() {
		if f.Anonymous {
			o.embeds = append(o.embeds, m.object(f.Type))
		} else if f.IsExported() {
			o.own = append(o.own, m.field(t, f))
		}
	}
	return o
}

func (m *model) field(owner reflect.Type, f reflect.StructField) field {
	key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	made := field{key: key, doc: m.doc(owner.Name()+"."+f.Name, f.Name, "`"+key+"`"), value: m.value(f.Type, f.Tag),
		required: f.Tag.Get("need") == "yes", fallback: f.Tag.Get("default")}
	if low, ok := f.Tag.Lookup("min"); ok {
		made.value.low = low
	}
	if high, ok := f.Tag.Lookup("max"); ok {
		made.value.high = high
	}
	if made.value.form == enumForm && made.fallback == "" && !made.required {
		if zero := fmt.Sprint(reflect.Zero(f.Type)); zero != "" {
			made.fallback = `"` + zero + `"`
		}
	}
	return made
}

func (m *model) value(t reflect.Type, tag reflect.StructTag) value {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	decimal := map[jsonfile.Percent]form{jsonfile.NoPercent: numberForm, jsonfile.Fraction: fractionForm,
		jsonfile.Multiplier: multiplierForm}[jsonfile.PercentOf(tag)]
	switch zero := reflect.Zero(t).Interface().(type) {
	case maps.Fixed:
		return value{form: decimal}
	case jsonfile.Formula:
		plain := map[string]form{"": decimal, "whole": wholeForm, "condition": conditionForm}[tag.Get("formula")]
		return value{form: plain, formula: plain != conditionForm}
	case jsonfile.IDOr:
		return value{form: inPlaceForm, object: m.object(zero.InPlace())}
	case content.Change:
		return value{form: fractionForm, low: "-1", high: "1000"}
	case content.Factor:
		return value{form: multiplierForm, low: "0", high: "10000"}
	case content.Luck:
		return value{form: fractionForm, low: "0", high: "1"}
	case content.Seconds:
		return value{form: secondsForm}
	case content.Color:
		return value{form: colorForm}
	case maps.Tile:
		return value{form: tileForm}
	}
	switch t.Kind() {
	case reflect.Bool:
		return value{form: boolForm}
	case reflect.Int:
		return value{form: wholeForm}
	case reflect.Uint8:
		return value{form: enumForm, enum: m.enum(t)}
	case reflect.Slice:
		return value{form: listForm, entry: new(m.value(t.Elem(), tag))}
	case reflect.Map:
		return value{form: tableForm, enum: m.value(t.Key(), "").enum, entry: new(m.value(t.Elem(), ""))}
	case reflect.Struct:
		return value{form: objectForm, object: m.object(t)}
	case reflect.String:
	default:
		m.faults = append(m.faults, fmt.Errorf("there is no way to describe a %v", t))
	}
	return value{form: textForm, names: tag.Get("ref"), asset: tag.Get("asset")}
}

func (m *model) enum(t reflect.Type) *enum {
	if i := slices.IndexFunc(m.enums, func(e *enum) bool { return e.goType == t }); i >= 0 {
		return m.enums[i]
	}
	e := &enum{goType: t, doc: m.doc(t.Name(), t.Name(), "It"), meanings: m.notes.values[t.Name()]}
	for n := range 256 {
		if name := fmt.Sprint(reflect.ValueOf(n).Convert(t)); name != "" {
			e.names = append(e.names, name)
		}
	}
	if len(e.meanings) != len(e.names) || slices.Contains(e.meanings, "") {
		m.faults = append(m.faults, fmt.Errorf("each value of %v needs a comment beside it", t))
	}
	m.enums = append(m.enums, e)
	return e
}

// fields lists all of an object's, those of embedded structs included.
func (o *object) fields() []field {
	var all []field
	for _, embedded := range o.embeds {
		all = append(all, embedded.fields()...)
	}
	all = append(all, o.own...)
	for i, f := range all {
		if fallback, ok := o.defaults[f.key]; ok {
			all[i].fallback = fallback
		}
	}
	return all
}

// parents lists the more general sections that a section may extend: those whose types it embeds.
func (o *object) parents() []string {
	for _, embedded := range o.embeds {
		if embedded.section != "" {
			return append([]string{embedded.section}, embedded.parents()...)
		}
	}
	return nil
}

// textDoc describes "text", which no Go type has.
const textDoc = "The sentences that `crawler show --json` gives. Loading ignores it."

// extendsDoc describes "extends", which no Go type has.
func (o *object) extendsDoc() string {
	doc := "The id of a definition to inherit from, field by field. With its own id, it patches an earlier pack's."
	if len(o.parents()) > 0 {
		doc += " " + o.parentsDoc()
	}
	return doc
}

func (o *object) parentsDoc() string {
	return "It may also extend `" + strings.Join(o.parents(), ":ID` or `") + ":ID`."
}

// raw is a tag's value, which is JSON already.
func raw(text string) json.RawMessage { return json.RawMessage(text) }
