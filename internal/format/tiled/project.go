package tiled

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
)

// maxPath bounds the length of a file's path, or of an enum's value.
const maxPath = 4096

// project is a .tiled-project file. A map leaves out each value that is still its class's default, which only the project knows.
type project struct {
	Types []customType `json:"propertyTypes"`
	// ObjectTypesFile is where Tiled before 1.9 kept the classes of objects.
	ObjectTypesFile string `json:"objectTypesFile"`
}

// customType is a class or an enum.
type customType struct {
	Name    string     `xml:"name,attr" json:"name"`
	Members properties `xml:"-" json:"members"`
	Values  []string   `xml:"-" json:"values"`
	Flags   bool       `xml:"-" json:"valuesAsFlags"`
	// Properties are the members of an object type.
	Properties properties `xml:"property" json:"properties"`
}

type objectTypes struct {
	Types []customType `xml:"objecttype"`
}

// UnmarshalJSON reads a bare list.
func (o *objectTypes) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &o.Types) }

func (im *importer) readProject() {
	names := im.files.projects()
	if len(names) > 1 {
		im.notef("the defaults of classes are left out, as the folder %s has several Tiled projects", jsonfile.Quote(filepath.Dir(names[0])))
	}
	var p project
	if len(names) != 1 || !im.load("project", names[0], &p) {
		return
	}
	var old objectTypes
	if name := resolve(names[0], p.ObjectTypesFile); p.ObjectTypesFile != "" && im.files.exists(name) && im.load("object types file", name, &old) {
		im.addTypes(old.Types, name)
	}
	im.addTypes(p.Types, names[0])
}

func (im *importer) addTypes(types []customType, from string) {
	for _, t := range types {
		members := slices.Concat(t.Members, t.Properties).heritable(slices.Concat(objectKeys(), mapKeys(), jsonKeys(), []string{"id", "kit"}), from)
		// Tiled starts each new number at 0, which is therefore no choice of the author's.
		t.Members = slices.DeleteFunc(members, func(p property) bool { return p.text() == "0" && p.CustomType == "" })
		if !slices.ContainsFunc(t.Values, func(value string) bool { return len(value) > maxPath }) {
			im.types[t.Name] = t
		}
	}
}

// complete adds the defaults of a class to the properties with some keys, and spells out what Tiled stores as an index or a relative path.
func (im *importer) complete(given properties, class string, keys []string) properties {
	defaults := slices.DeleteFunc(slices.Clone(im.types[class].Members), func(p property) bool { return !slices.Contains(keys, p.Name) })
	all := slices.Clone(given.over(defaults))
	for i, p := range all {
		if p.Type == fileType && p.text() != "" && len(p.text()) <= maxPath {
			all[i] = typed(p.Name, "", im.files.ref(resolve(p.from, p.text())))
		} else if enum := im.types[p.CustomType]; p.Type == intType && len(enum.Values) > 0 {
			all[i] = typed(p.Name, "", enum.spell(p.text()))
		}
	}
	return all
}

// spell gives the values for which an enum's number stands.
func (t customType) spell(number string) string {
	n, err := strconv.ParseUint(number, 10, 32)
	switch {
	case err != nil || !t.Flags && n >= uint64(len(t.Values)):
		return number
	case !t.Flags:
		return t.Values[n]
	}
	var chosen []string
	for i, value := range t.Values[:min(len(t.Values), 32)] {
		if n>>i&1 == 1 {
			chosen = append(chosen, value)
		}
	}
	return strings.Join(chosen, ",")
}
