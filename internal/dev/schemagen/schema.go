package main

import (
	"bytes"
	"fmt"
	"maps"
	"regexp"
	"slices"

	json "github.com/goccy/go-json"

	"crawler/content/formula"
	"crawler/internal/format/pack"
)

// node is a JSON object.
type node = map[string]any

// What a string may hold in place of a number, a bool or a colour.
const (
	wholePattern   = `^[+-]?[0-9]+(\.0*)?$`
	secondsPattern = `^\+?([0-9]+\.?[0-9]*|\.[0-9]+)$`
	numberPattern  = `^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)$`
	percentPattern = `^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+) ?%?$`
	factorPattern  = `^([0-9]+\.?[0-9]*|\.[0-9]+) ?%?$`
	sharePattern   = `^((100(\.0*)?|[0-9]{1,2}(\.[0-9]*)?|\.[0-9]+) ?%|1(\.0*)?|0|0?\.[0-9]+)$`
	colorPattern   = `^#?([0-9a-fA-F]{3}){1,2}$`
)

// schema avoids anyOf throughout, since editors explain its failures badly. A keyword
// applies only to values of its own type, so one node can hold several spellings.
func (m *model) schema() ([]byte, error) {
	properties := node{
		"$schema": node{"type": "string", "description": "Where an editor finds this schema. The game ignores it."},
		"format":  node{"enum": []int{pack.Format}, "default": pack.Format, "description": "The version of the pack format."},
		"id": node{"type": "string", "pattern": `^[^:/\\]+$`,
			"description": "The pack's id, by which other packs name its files. Required in pack.json, and only there."},
		"name": node{"type": []string{"string", "null"}, "description": "The pack's name, shown to players. Only in pack.json."},
	}
	maps.Copy(properties, manifestSchema())
	properties[pack.PatchesKey] = m.patchesSchema()
	definitions := node{relativeName: relativeSchema()}
	for _, o := range m.sections {
		properties[o.section] = node{"type": []string{"array", "null"}, "description": "A list of definitions. Each: " + o.doc, "items": o.definition()}
		o.define(definitions)
	}
	withMarkdown(properties)
	withMarkdown(definitions)
	compact, err := json.MarshalWithOption(node{
		"$schema": "http://json-schema.org/draft-07/schema#", "title": "A file of a Crawler pack",
		"$comment":      "Generated from the types of package content by `go generate ./internal/author`.",
		"allowComments": true, "allowTrailingCommas": true,
		"type": "object", "properties": properties, "additionalProperties": false, "definitions": definitions,
	}, json.DisableHTMLEscape())
	if err != nil {
		return nil, err
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, compact, "", "  ")
	return append(indented.Bytes(), '\n'), err
}

var markup = regexp.MustCompile("`|\\[([^]]*)\\]\\([^)]*\\)")

// withMarkdown moves each description, which is Markdown, to markdownDescription. Editors show description as it stands, so that is made plain.
func withMarkdown(n node) {
	for _, inner := range n {
		if inner, ok := inner.(node); ok {
			withMarkdown(inner)
		}
	}
	if text, ok := n["description"].(string); ok {
		n["markdownDescription"], n["description"] = text, markup.ReplaceAllString(text, "$1")
	}
}

// define adds the keys of an object, and of those within it. What is required is left
// to each use, since what is inherited, merged or removed may be partial.
func (o *object) define(definitions node) {
	properties := node{}
	for _, f := range o.fields() {
		properties[f.key] = f.schema()
		if inner := f.value.innermost(); inner.form == objectForm {
			inner.object.define(definitions)
		}
	}
	if o.section != "" {
		properties["extends"] = node{"type": []string{"string", "null"}, "description": o.extendsDoc()}
		properties["text"] = node{"description": textDoc}
	}
	definitions[o.goType.Name()] = node{"description": o.doc, "properties": properties, "additionalProperties": false}
}

func (v value) innermost() value {
	if v.form == listForm {
		return *v.entry
	}
	return v
}

// definition describes an entry of a section, which must be whole unless it extends another.
func (o *object) definition() node {
	n := value{form: objectForm, object: o}.schema(false)
	n["required"] = []string{"id"}
	n["if"] = node{"required": []string{"extends"}, "properties": node{"extends": node{"type": "string"}}}
	n["else"] = o.whole()
	return n
}

// whole requires what an object must have when it inherits nothing.
func (o *object) whole() node {
	n, inner := node{}, node{}
	var required []string
	for _, f := range o.fields() {
		if f.required {
			required = append(required, f.key)
			n["required"] = required
		}
		if f.value.form == objectForm {
			inner[f.key] = f.value.object.whole()
			n["properties"] = inner
		}
	}
	return n
}

func (f field) schema() node {
	n := f.value.schema(!f.required)
	doc := f.doc + "\n\n" + capital(f.value.words(plainText)) + "."
	if f.fallback != "" {
		n["default"] = raw(f.fallback)
		doc += " Default: " + f.fallback + "."
	}
	if e := f.value.innermost().enum; e != nil {
		for i, name := range e.names {
			doc += fmt.Sprintf("\n- `%s`: %s", name, e.meanings[i])
		}
	}
	n["description"] = doc
	return n
}

func (v value) schema(nullable bool) node {
	var n node
	var types []string
	switch v.form {
	case textForm:
		n, types = node{}, []string{"string"}
	case boolForm:
		n, types = node{"pattern": "^(true|false)$"}, []string{"boolean", "string"}
	case wholeForm:
		n, types = v.bounded(node{"pattern": wholePattern}, "minimum", "maximum"), []string{"integer", "string"}
	case numberForm, fractionForm, multiplierForm, secondsForm:
		n, types = v.bounded(node{"pattern": v.decimalPattern()}, "minimum", "maximum"), []string{"number", "string"}
	case colorForm:
		n, types = node{"pattern": colorPattern}, []string{"string"}
	case tileForm:
		n, types = node{"items": value{form: wholeForm, low: "0"}.schema(false), "minItems": 2, "maxItems": 2}, []string{"array"}
	case enumForm:
		n, types = v.enum.schema(nullable), []string{"string"}
	case listForm:
		n, types = v.bounded(v.entry.list(), "minItems", "maxItems"), []string{"array", "object"}
	case objectForm:
		n, types = v.object.reference(), []string{"object"}
	case inPlaceForm:
		n, types = v.object.reference(), []string{"string", "object"}
		n["propertyNames"] = node{"not": node{"enum": []string{"extends", "text"}}}
	case conditionForm:
		n, types = node{"maxLength": formula.MaxLength}, []string{"string", "boolean"}
	case tableForm:
		n, types = v.table(), []string{"object"}
	}
	if v.formula {
		delete(n, "pattern")
		n["maxLength"] = formula.MaxLength
	}
	if v.numeric() {
		types = append(types, "object")
		n["allOf"] = []node{{"$ref": "#/definitions/" + relativeName}}
	}
	if nullable {
		types = append(types, "null")
	}
	n["type"] = types
	return n
}

func (o *object) reference() node {
	return node{"allOf": []node{{"$ref": "#/definitions/" + o.goType.Name()}}}
}

// table describes an object of such values. A null takes away an inherited entry.
func (v value) table() node {
	if v.enum == nil {
		return node{"additionalProperties": v.entry.schema(true)}
	}
	properties := node{}
	for i, name := range v.enum.names {
		entry := v.entry.schema(true)
		entry["description"], properties[name] = capital(v.enum.meanings[i]), entry
	}
	return node{"properties": properties, "additionalProperties": false}
}

func (v value) decimalPattern() string {
	switch {
	case v.form == secondsForm:
		return secondsPattern
	case v.low == "0" && v.high == "1":
		return sharePattern
	case v.form == fractionForm:
		return percentPattern
	case v.form == multiplierForm:
		return factorPattern
	}
	return numberPattern
}

func (v value) bounded(n node, lowKey, highKey string) node {
	if v.low != "" {
		n[lowKey] = raw(v.low)
	}
	if v.high != "" {
		n[highKey] = raw(v.high)
	}
	return n
}

// list describes a list of such values, or an edit of an inherited one.
func (v value) list() node {
	entry := v.schema(false)
	if v.object != nil {
		maps.Copy(entry, v.object.whole())
	}
	if required, ok := entry["required"].([]string); ok && v.form == inPlaceForm {
		entry["required"] = slices.DeleteFunc(required, func(key string) bool { return key == "id" })
	}
	optional := []string{"array", "null"}
	edit := node{
		"add":    node{"type": optional, "items": entry, "description": "Goes after the inherited list."},
		"remove": node{"type": optional, "items": v.schema(false), "description": "Is taken out of the inherited list. An object matches on the keys given."},
	}
	if v.object != nil || v.numeric() {
		each := v.schema(true)
		each["description"], edit["each"] = "Is laid over each entry of the inherited list.", each
	}
	return node{"items": entry, "additionalProperties": false, "minProperties": 1, "properties": edit}
}

func (e *enum) schema(nullable bool) node {
	var values []any
	var meanings []string
	for i, name := range e.names {
		values, meanings = append(values, name), append(meanings, capital(e.meanings[i]))
	}
	if nullable {
		values, meanings = append(values, nil), append(meanings, "The default, whatever is inherited")
	}
	return node{"enum": values, "enumDescriptions": meanings}
}
