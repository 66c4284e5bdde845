package tiled

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/maps"
)

// Draft is an imported map, which may not be playable yet.
type Draft struct {
	// Notices tell of what was left out or moved.
	Notices []string
	// Offered lists the map's fields for which the file has a property or an object layer, even an empty one.
	Offered []string

	id, start                          string
	fields                             fields
	canvas                             *canvas
	routes, traps, npcs, lights, props []fields
}

// Pack writes the map as a pack of its own.
func (d *Draft) Pack() []byte {
	id := strings.NewReplacer(":", "_", "/", "_", `\`, "_").Replace(d.id)
	return d.file(fmt.Sprintf("  \"format\": %d, \"id\": %s, \"name\": %[2]s,\n", pack.Format, quote(id)))
}

// Part writes the map as one more file of a pack that has its manifest elsewhere.
func (d *Draft) Part() []byte { return d.file("") }

// file lays the map out as a person would: one row of tiles, or one placed thing, to a line.
func (d *Draft) file(manifest string) []byte {
	all := slices.Concat(fields{{"id", quote(d.id)}}, d.fields)
	if d.start != "" {
		all = append(all, field{"start", d.start})
	}
	var rows []string
	for row := range slices.Chunk(d.canvas.letters, d.canvas.bounds.Dx()) {
		rows = append(rows, `"`+string(row)+`"`)
	}
	all = slices.Concat(all, fields{{"tiles", column(rows)}}, section("routes", d.routes), section("traps", d.traps),
		section("npcs", d.npcs), section("lights", d.lights), section("props", d.props))
	return fmt.Appendf(nil, "{\n%s  \"maps\": [\n    {\n      %s\n    }\n  ]\n}\n", manifest, all.join(",\n      "))
}

func section(key string, items []fields) fields {
	if len(items) == 0 {
		return nil
	}
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = item.String()
	}
	return fields{{key, column(lines)}}
}

func column(lines []string) string {
	return "[\n        " + strings.Join(lines, ",\n        ") + "\n      ]"
}

func list(values []string) string { return "[" + strings.Join(values, ", ") + "]" }

// field is a key with its value in JSON.
type field struct{ key, value string }

// fields are a JSON object, in order.
type fields []field

func (fs fields) String() string { return "{" + fs.join(", ") + "}" }

func (fs fields) join(separator string) string {
	pairs := make([]string, len(fs))
	for i, f := range fs {
		pairs[i] = quote(f.key) + ": " + f.value
	}
	return strings.Join(pairs, separator)
}

// fields returns those of some keys that have a value.
func (ps properties) fields(keys ...string) (found fields) {
	for _, key := range keys {
		if p, ok := ps.get(key); ok {
			found = append(found, field{key, p.packValue()})
		}
	}
	return found
}

// packValue gives a property in JSON. A wrong value stays a string, for the loader to explain.
func (p property) packValue() string {
	value := p.text()
	var number maps.Fixed
	switch {
	case p.Type == boolType && (value == "true" || value == "false"):
		return value
	case (p.Type == intType || p.Type == floatType) && number.UnmarshalJSON([]byte(value)) == nil:
		return number.String()
	case p.Type == colorType && len(value) == len("#aarrggbb"):
		return quote("#" + value[len("#aa"):])
	}
	return quote(value)
}

// jsonValue gives a property whose text is JSON. Any other text stays a string, for the loader to explain.
func (p property) jsonValue() string {
	var compact bytes.Buffer
	if text := []byte(p.text()); !json.Valid(text) || json.Compact(&compact, text) != nil || jsonfile.Harmless(compact.String()) != compact.String() {
		return quote(p.text())
	}
	return compact.String()
}

// quote writes a JSON string in which nothing can steer a terminal.
func quote(word string) string {
	var quoted strings.Builder
	for _, letter := range word {
		switch {
		case letter == '"' || letter == '\\':
			quoted.WriteString(`\` + string(letter))
		case letter == '\n':
			quoted.WriteString(`\n`)
		case letter < ' ' || letter > '~' && letter <= 0xffff && jsonfile.Harmless(string(letter)) != string(letter):
			fmt.Fprintf(&quoted, `\u%04x`, letter)
		default:
			quoted.WriteRune(letter)
		}
	}
	return `"` + quoted.String() + `"`
}
