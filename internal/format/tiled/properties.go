package tiled

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
)

// The types of Tiled's properties that are not plain strings.
const (
	boolType   = "bool"
	intType    = "int"
	floatType  = "float"
	colorType  = "color"
	fileType   = "file"
	objectType = "object"
	classType  = "class"
	listType   = "list"
)

// text is any JSON value as TMX would have it: a string without its quotes, and the rest as written.
type text string

// UnmarshalJSON takes a value of any type.
func (t *text) UnmarshalJSON(data []byte) error {
	if len(data) > 0 && data[0] == '"' {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = text(data)
	return nil
}

// property is a custom property, or an item of one that is a list.
type property struct {
	Name string `xml:"name,attr" json:"name"`
	Type string `xml:"type,attr,omitempty" json:"type"`
	// CustomType names an enum or a class of the project.
	CustomType string `xml:"propertytype,attr,omitempty" json:"propertytype"`
	Value      text   `xml:"value,attr" json:"value"`
	// XML has a value of several lines, that of an object type's member, and a list's items in places of their own.
	Lines   text       `xml:",chardata" json:"-"`
	Default text       `xml:"default,attr,omitempty" json:"-"`
	Items   []property `xml:"item" json:"-"`

	// from is the name of the file that holds it, where a path in it starts.
	from string
}

// text gives a list with commas between its items. A class has no value of its own.
func (p property) text() string {
	switch p.Type {
	case classType:
		return ""
	case listType:
		items := p.Items
		if p.Value != "" && json.Unmarshal([]byte(p.Value), &items) != nil {
			return string(p.Value)
		}
		words := make([]string, len(items))
		for i, item := range items {
			words[i] = string(item.Value)
		}
		return strings.Join(words, ", ")
	}
	return string(cmp.Or(p.Value, p.Default, p.Lines))
}

// MarshalJSON gives the value its own type.
func (p property) MarshalJSON() ([]byte, error) {
	value := p.text()
	if p.Type == "" || p.Type == colorType {
		value = quote(value)
	}
	return fmt.Appendf(nil, `{"name":%s,"type":%s,"value":%s}`, quote(p.Name), quote(cmp.Or(p.Type, "string")), value), nil
}

type properties []property

// get returns the first property with a value whose name is the key, in any case or spacing.
func (ps properties) get(key string) (property, bool) {
	for _, p := range ps {
		if p.named(key) && p.text() != "" {
			return p, true
		}
	}
	return property{}, false
}

func (p property) named(key string) bool { return jsonfile.Fold(p.Name) == key }

// over adds the inherited properties that these do not override, not even with an empty value.
func (ps properties) over(inherited properties) properties {
	all := slices.Clip(ps)
	for _, p := range inherited {
		if !slices.ContainsFunc(ps, func(own property) bool { return own.named(p.Name) }) {
			all = append(all, p)
		}
	}
	return all
}

func mapKeys() []string {
	return []string{"name", "description", "link", "extends", "theme", "dungeon", "rules", "waves", "gold", "lives"}
}

// jsonKeys are the map's properties that hold JSON.
func jsonKeys() []string { return []string{"abilities", "takes", "immune", "hidden"} }

func objectKeys() []string {
	return []string{"terrain", "entry", "share", "flying", "trap", "lever", "npc", "chest", "patrol", "color", "radius", "graphic", "size", "flame"}
}

// heritable keeps only the properties with some keys, since each of many objects may inherit them.
func (ps properties) heritable(keys []string, from string) (kept properties) {
	for _, key := range keys {
		if i := slices.IndexFunc(ps, func(p property) bool { return p.named(key) }); i >= 0 {
			p := property{Name: key, Type: ps[i].Type, CustomType: ps[i].CustomType, Value: text(ps[i].text()), from: from}
			if p.Type == listType {
				p.Type = ""
			}
			kept = append(kept, p)
		}
	}
	return kept
}
