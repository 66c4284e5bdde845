package forms

import (
	"reflect"
	"strings"
	"sync"

	json "github.com/goccy/go-json"

	"crawler/internal/author"
	"crawler/internal/client/words"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// schemaNode is as much of the JSON Schema as holds words.
type schemaNode struct {
	Description string                 `json:"description"`
	Properties  map[string]*schemaNode `json:"properties"`
	Definitions map[string]*schemaNode `json:"definitions"`
	Items       *schemaNode            `json:"items"`
}

// schema is never written to.
var schema = sync.OnceValue(func() *schemaNode {
	root := &schemaNode{}
	_ = json.Unmarshal([]byte(author.Schema()), root) // A test holds every field to having help.
	return root
})

// help is what the schema says of a field.
type help struct {
	// about is its meaning, and takes its type, bounds and default.
	about, takes string
	// names holds the meaning of each of its named values.
	names map[string]string
}

func helpFor(owner *jsonfile.Shape, key string) help {
	object := schema().Definitions[owner.Type.Name()]
	if either, ok := reflect.Zero(owner.Type).Interface().(jsonfile.IDOr); ok {
		object = schema().Definitions[either.InPlace().Name()]
	} else if owner == pack.ManifestShape() {
		object = schema()
	} else if owner == pack.PatchShape() {
		object = schema().Properties[pack.PatchesKey].Items
	}
	if object == nil || object.Properties[key] == nil {
		return help{}
	}
	property := object.Properties[key]
	about, rest, _ := strings.Cut(property.Description, "\n\n")
	lines := strings.Split(rest, "\n- ")
	h := help{words.Sentence(about), lines[0], map[string]string{}}
	for _, line := range lines[1:] {
		name, meaning, _ := strings.Cut(line, ": ")
		h.names[name] = words.Sentence(meaning) + "."
	}
	return h
}

func sectionHelp(section string) string {
	return strings.TrimPrefix(schema().Properties[section].Description, "A list of definitions. Each: ")
}
