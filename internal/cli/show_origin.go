package cli

import (
	"fmt"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// tracedField is one of the fields that show prints with --origin --json.
type tracedField struct {
	Field   string           `json:"field"`
	Value   json.RawMessage  `json:"value"`
	Origins []content.Origin `json:"origins"`
}

func (a *app) printOrigins(library *content.Library, section string, definition any) error {
	const longestValue = 40
	trees, err := sheet.Trees([]any{definition})
	if err != nil {
		return err
	}
	var fields []tracedField
	t := newTable("FIELD", "VALUE", "SET BY")
	eachField(trees[0], "", func(path string, value *jsonfile.Node) {
		origins := append([]content.Origin{}, library.OriginsOf(definition, path)...)
		fields = append(fields, tracedField{path, rawJSON(value), origins})
		t.add(path, brief(value, longestValue), wordOrigins(origins, section, content.IDOf(definition)))
	})
	if a.shared.json {
		return a.out.json(fields)
	}
	a.out.table(t)
	return nil
}

// eachField visits each value in an object that is not itself one.
func eachField(object *jsonfile.Node, prefix string, visit func(path string, value *jsonfile.Node)) {
	for _, m := range object.Members {
		if m.Value.Kind == jsonfile.Object {
			eachField(m.Value, prefix+m.Key+".", visit)
		} else {
			visit(prefix+m.Key, m.Value)
		}
	}
}

func wordOrigins(origins []content.Origin, section string, id content.ID) string {
	if len(origins) == 0 {
		return "default"
	}
	places := make([]string, len(origins))
	for i, o := range origins {
		switch places[i] = fmt.Sprintf("%s:%d", o.File, o.Line); {
		case o.Section == pack.PatchesKey:
			places[i] += " (patch " + o.ID + ")"
		case o.Section != section:
			places[i] += " (from " + o.Section + ":" + o.ID + ")"
		case o.ID != string(id):
			places[i] += " (from " + o.ID + ")"
		}
	}
	return strings.Join(places, ", then ")
}
