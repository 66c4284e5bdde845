package forms

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	json "github.com/goccy/go-json"

	"crawler/internal/author"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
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

// drawHelp takes as much off the bottom of the room as it needs.
func (side *side) drawHelp(s *shell.Shell, room *gfx.Rect) {
	const padding = 9
	title, paragraphs := "Help", []string{"Point at a field to read about it."}
	if v := side.help; v != nil {
		title, paragraphs = v.explain()
	}
	styles := [...]gfx.Style{ui.Body.Sized(13), ui.Small}
	height := 22.0 + 2*padding
	for i, paragraph := range paragraphs {
		height += s.ParagraphHeight(paragraph, room.W+8-2*padding, styles[min(i, 1)]) + 5
	}
	box := room.CutBottom(min(max(height, 130), room.H*0.7), 8).Inset(-4, 0)
	s.Well(box)
	inside := box.Inset(padding, padding)
	s.Text(title, inside.CutTop(18, 4), ui.Strong.Sized(13).In(ui.Gold))
	for i, paragraph := range paragraphs {
		if s.ParagraphHeight(paragraph, inside.W, styles[min(i, 1)]) <= inside.H+1 {
			s.Paragraph(paragraph, &inside, styles[min(i, 1)])
			inside.CutTop(5, 0)
		}
	}
}

// explain returns the key that a value has in the file, and what there is to say of it.
func (v value) explain() (title string, paragraphs []string) {
	tip := ""
	switch {
	case v.tag("asset") != "":
		tip = "Files that you put in the pack's folder join the list."
	case v.is(v.at.Section, "id") && v.at.Section != "":
		tip = "The fields of this pack that name it follow a change."
	case v.shape.Form() == jsonfile.FormulaForm && !v.shape.TakesRelative():
		tip = "For example: target.hp_share < 0.5 and not target.has('boss')"
	case v.shape.TakesRelative() && (v.inherited != nil || v.partial):
		tip = "Type x1.2, +10 or +-10 to build on the inherited number."
	}
	paragraphs = []string{v.help.about, v.help.names[spell(v.shown())], v.help.takes, tip}
	if v.list != nil {
		v = *v.list
	}
	return v.key(), slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" })
}
