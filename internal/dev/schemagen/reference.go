package main

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const preface = `# Fields

<!-- Generated from the types of package content and their comments by "go generate ./internal/author". -->

Every field of a pack. [Packs](packs.md) covers files, inheritance and pictures, and the [tutorial](tutorial.md) starts one.

A **bold** field is required unless it is inherited. One that is left out, or ~null~, has its default, or else is zero, false or empty. Times are in seconds and distances in tiles. A fraction or a multiplier may be a percentage: ~"15%"~ is 0.15, and ~"120%"~ is 1.2. A plain number may not. Any number may be [relative](packs.md#relative-numbers) to the inherited one. A [formula](abilities.md#formulas) is text such as ~"3 * stacks"~, and a condition is a formula that is true or false, such as ~"target.hp_share < 0.2"~. A colour is ~"#rrggbb"~ or ~"#rgb"~, and a tile is ~[x, y]~, from 0 at the top left. A picture or a sound is a [path](themes.md). ~crawler show SECTION~ lists the ids of a section.

`

// page is Markdown in the making.
type page struct{ bytes.Buffer }

func (p *page) addf(format string, args ...any) { fmt.Fprintf(&p.Buffer, format, args...) }

func (m *model) reference() []byte {
	var p page
	p.addf("%s| Section | Each is |\n|---|---|\n", strings.ReplaceAll(preface, "~", "`"))
	for _, o := range m.sections {
		p.addf("| %s | %s |\n", link(o.title()), o.doc)
	}
	p.addf("\n## Sections\n")
	for _, o := range m.sections {
		p.object(o)
	}
	p.addf("\n## Parts\n")
	for _, o := range m.objects {
		if o.section == "" {
			p.object(o)
		}
	}
	p.addf("\n## Named values\n")
	for _, e := range m.enums {
		p.addf("\n### %s\n\n%s\n\n| Value | Meaning |\n|---|---|\n", e.title(), e.doc)
		for i, name := range e.names {
			p.addf("| `%s` | %s |\n", name, capital(e.meanings[i]))
		}
	}
	return p.Bytes()
}

func (p *page) object(o *object) {
	p.addf("\n### %s\n\n%s\n", o.title(), o.doc)
	if len(o.embeds) > 0 {
		p.addf("\n%s\n", o.shared())
	}
	p.addf("\n| Field | Value | Default | Meaning |\n|---|---|---|---|\n")
	all := o.fields()
	for _, f := range all[len(all)-len(o.own):] {
		key := "`" + f.key + "`"
		if f.required {
			key = "**" + key + "**"
		}
		p.addf("| %s | %s | %s | %s |\n", key, capital(f.value.words(link)), strings.Trim(f.fallback, `"`), f.doc)
		if f.key == "id" {
			p.addf("| `extends` | Text | | %s |\n", o.extendsDoc())
			p.addf("| `text` | Anything | | %s |\n", textDoc)
		}
	}
}

// shared says what an object has besides its own table.
func (o *object) shared() string {
	var links []string
	for _, embedded := range o.embeds {
		links = append(links, link(embedded.title()))
	}
	text := "It has the fields of " + strings.Join(links, ", ") + ", and those below."
	for _, key := range slices.Sorted(maps.Keys(o.defaults)) {
		if !slices.ContainsFunc(o.own, func(f field) bool { return f.key == key }) {
			text += fmt.Sprintf(" Its `%s` defaults to %s.", key, strings.Trim(o.defaults[key], `"`))
		}
	}
	if len(o.parents()) > 0 {
		text += " " + o.parentsDoc()
	}
	return text
}

func (o *object) title() string {
	if o.section != "" {
		return "`" + o.section + "`"
	}
	return spaced(o.goType.Name())
}

func (e *enum) title() string { return spaced(e.goType.Name()) }

func link(title string) string {
	return "[" + title + "](#" + strings.ReplaceAll(strings.ToLower(plainText(title)), " ", "-") + ")"
}

func plainText(title string) string { return strings.Trim(title, "`") }

// words says what a value accepts. It passes the titles of other headings through refer.
func (v value) words(refer func(title string) string) string {
	if v.formula {
		v.formula = false
		return v.words(refer) + ", or a formula"
	}
	switch v.form {
	case conditionForm:
		return "condition"
	case inPlaceForm:
		return "id in " + refer(v.object.title()) + ", or one written in place"
	case tableForm:
		if v.enum != nil {
			return "for each " + refer(v.enum.title()) + ": " + v.entry.words(refer)
		}
		return "for each name: " + v.entry.words(refer)
	case boolForm:
		return "true or false"
	case wholeForm:
		return "whole number" + v.span()
	case numberForm:
		return "number" + v.span()
	case fractionForm:
		if v.low == "0" && v.high == "1" {
			return "fraction" + v.span()
		}
		return "number or percentage" + v.span()
	case multiplierForm:
		return "multiplier" + v.span()
	case secondsForm:
		return "seconds" + v.span()
	case colorForm:
		return "colour"
	case tileForm:
		return "tile"
	case enumForm:
		return refer(v.enum.title())
	case objectForm:
		return refer(v.object.title())
	case listForm:
		return "list" + v.span() + ": " + v.entry.words(refer)
	default:
		return v.textWords(refer)
	}
}

func (v value) textWords(refer func(string) string) string {
	switch {
	case v.names != "":
		return "id in " + refer("`"+v.names+"`")
	case v.asset != "":
		return v.asset
	}
	return "text"
}

func (v value) span() string {
	switch {
	case v.low != "" && v.high != "":
		return " (" + grouped(v.low) + " to " + grouped(v.high) + ")"
	case v.high != "":
		return " (up to " + grouped(v.high) + ")"
	case v.low != "":
		return " (from " + grouped(v.low) + ")"
	}
	return ""
}

// grouped puts commas in a long whole number.
func grouped(number string) string {
	if cut := len(number) - 3; cut > 0 && !strings.ContainsAny(number, ".-") {
		return grouped(number[:cut]) + "," + number[cut:]
	}
	return number
}
