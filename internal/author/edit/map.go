package edit

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/tiled"
)

// Imported is a pack's file with a map put into it.
type Imported struct {
	File []byte
	// Map is the map's id, and Added is set if the file had no map of that id.
	Map   content.ID
	Added bool
	// Kept lists the old map's fields for which the imported file has no place.
	Kept []string
}

// ImportMap puts a map into a pack's file, in place of the one with its id or else after the others.
//
// The library is what the file loads as now, or nil if it does not load. With it, a value that came back
// from Tiled unchanged stays as it is written, even if it is inherited, left to its default or spelled another way.
func ImportMap(file []byte, draft *tiled.Draft, library *content.Library) (*Imported, error) {
	root, err := parsePack(file)
	if err != nil {
		return nil, err
	}
	section, err := mapsOf(draft, nil)
	if err != nil {
		return nil, err
	}
	top, fresh := root.Value.(*hujson.Object), elementsOf(&section.Value)[0]
	result := &Imported{Map: content.ID(textOf(get(fresh.Value.(*hujson.Object), "id"))), Added: true}
	switch list := get(top, "maps"); {
	case list != nil && list.Value.Kind() != '[':
		return nil, errors.New(`its "maps" is not a list`)
	case len(elementsOf(list)) == 0:
		set(top, *section)
	default:
		fields := list.Value.(*hujson.Array)
		if old := mapWithID(fields, result.Map); old != nil {
			result.Added = false
			result.Kept, err = updateMap(old, draft, exported(library, result.Map))
		} else {
			insert(&fields.Elements, &fields.AfterExtra, len(fields.Elements), fresh)
		}
	}
	result.File = savedLike(file, textOfTree(&root))
	return result, err
}

// HasMap reports whether a pack's file defines the map that a draft would replace.
func HasMap(file []byte, draft *tiled.Draft) bool {
	imported, err := ImportMap(file, draft, nil)
	return err == nil && !imported.Added
}

// parsePack refuses a file that is no part of a pack. It asks our own parser first, which holds a file to the limits.
func parsePack(file []byte) (root hujson.Value, err error) {
	reader := jsonfile.NewReader()
	tree := reader.Parse("", file)
	if tree != nil && reader.Expect(tree, jsonfile.Object, "a pack's file") {
		reader.CheckKeys(tree, jsonfile.NewKeys(append(content.SectionNames(), "format", "id", "name")...))
	}
	if problems := reader.Problems(); len(problems) > 0 {
		first := problems[0]
		return root, fmt.Errorf("it is not a pack's JSON file, or it has a mistake (line %d, column %d: %s)", first.Line, first.Column, first.Message)
	}
	if len(tree.Members) > 0 && !slices.ContainsFunc(tree.Members, func(m jsonfile.Member) bool { return m.Key == "id" || m.Value.Kind == jsonfile.List }) {
		return root, errors.New("it is not a pack's JSON file: it has no id and no definitions")
	}
	return parseTree(jsonfile.Text(file))
}

// mapsOf returns a draft's "maps". Given a line's end and an indentation, the map's fields take those.
func mapsOf(draft *tiled.Draft, indent hujson.Extra) (*hujson.ObjectMember, error) {
	text := draft.Part()
	if indent != nil {
		text = bytes.ReplaceAll(text, []byte("\n"+strings.Repeat(" ", 6)), indent)
	}
	root, err := hujson.Parse(text)
	if err != nil {
		return nil, err
	}
	top := root.Value.(*hujson.Object)
	return &top.Members[find(top, "maps")], nil
}

func fieldsOf(draft *tiled.Draft, indent hujson.Extra) (*hujson.Object, error) {
	section, err := mapsOf(draft, indent)
	if err != nil {
		return nil, err
	}
	return elementsOf(&section.Value)[0].Value.(*hujson.Object), nil
}

func mapWithID(list *hujson.Array, id content.ID) *hujson.Object {
	for _, element := range list.Elements {
		if m, ok := element.Value.(*hujson.Object); ok && textOf(get(m, "id")) == string(id) {
			return m
		}
	}
	return nil
}

// exported returns the fields with which a map would come back from Tiled if nobody touched it, or nil if that is not known.
func exported(library *content.Library, id content.ID) *hujson.Object {
	if library == nil || library.Maps.Get(id) == nil {
		return nil
	}
	data, err := tiled.ExportJSON(library.Maps.Get(id), "")
	if err != nil {
		return nil
	}
	draft, err := tiled.Import("map.tmj", data, nil)
	if err != nil {
		return nil
	}
	fields, _ := fieldsOf(draft, nil)
	return fields
}

// updateMap changes the fields in which a draft differs from the old map, and returns those that it has no place for.
func updateMap(old *hujson.Object, draft *tiled.Draft, untouched *hujson.Object) (kept []string, err error) {
	fresh, err := fieldsOf(draft, indentOf(old.Members[len(old.Members)-1].Name.BeforeExtra))
	if err != nil {
		return nil, err
	}
	offered := func(key string) bool {
		return find(fresh, key) >= 0 || slices.Contains(draft.Offered, jsonfile.Fold(key))
	}
	for _, member := range old.Members {
		if key := textOf(&member.Name); !offered(key) {
			kept = append(kept, key)
		}
	}
	// With another parent, what the map inherited is no longer what it will inherit.
	known := untouched != nil && (!offered("extends") || same(get(fresh, "extends"), get(old, "extends")))
	if !known {
		untouched = &hujson.Object{}
	}
	for _, member := range fresh.Members {
		key := textOf(&member.Name)
		switch written := get(old, key); {
		case same(&member.Value, written), same(&member.Value, get(untouched, key)):
		case len(elementsOf(written)) > 0 && len(elementsOf(&member.Value)) > 0:
			updateList(written.Value.(*hujson.Array), elementsOf(&member.Value), elementsOf(get(untouched, key)))
		default:
			set(old, member)
		}
	}
	for _, key := range draft.Offered {
		if find(fresh, key) < 0 && (!known || get(untouched, key) != nil) {
			empty(old, key)
		}
	}
	return kept, nil
}

// updateList leaves alone the elements that are as they were, so that a comment stays beside its row or its trap.
func updateList(list *hujson.Array, fresh, untouched []hujson.Value) {
	old := list.Elements
	unchanged := func(i, j int) bool {
		return same(&old[i], &fresh[j]) || len(untouched) == len(old) && same(&untouched[i], &fresh[j])
	}
	// Elements are matched from the end while they agree, and the others from the start.
	oldEnd, freshEnd := len(old), len(fresh)
	for oldEnd > 0 && freshEnd > 0 && unchanged(oldEnd-1, freshEnd-1) {
		oldEnd, freshEnd = oldEnd-1, freshEnd-1
	}
	for i := range min(oldEnd, freshEnd) {
		if !unchanged(i, i) {
			replace(&old[i], fresh[i].Value)
		}
	}
	for i := oldEnd; i < freshEnd; i++ {
		insert(&list.Elements, &list.AfterExtra, i, fresh[i])
	}
	for i := oldEnd - 1; i >= freshEnd; i-- {
		remove(&list.Elements, &list.AfterExtra, i)
	}
}

func set(object *hujson.Object, member hujson.ObjectMember) {
	if i := find(object, textOf(&member.Name)); i >= 0 {
		replace(&object.Members[i].Value, member.Value.Value)
	} else {
		insert(&object.Members, &object.AfterExtra, len(object.Members), member)
	}
}

// empty gives a field its default, which takes a null in a map that would otherwise inherit it.
func empty(m *hujson.Object, key string) {
	if key != "extends" && get(m, "extends") != nil {
		gap := hujson.Extra(" ")
		set(m, hujson.ObjectMember{Name: hujson.Value{BeforeExtra: gap, Value: hujson.String(key)}, Value: hujson.Value{BeforeExtra: gap, Value: hujson.Literal("null")}})
	} else if i := find(m, key); i >= 0 {
		remove(&m.Members, &m.AfterExtra, i)
	}
}
