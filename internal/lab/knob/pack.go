package knob

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/internal/author/sheet"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

const packID = "tuned_numbers"

// Pack returns a pack that gives each knob its value, on top of the library in which they were found.
// It leaves out those that have that value already.
func Pack(library *content.Library, name string, knobs []*Knob, values []maps.Fixed) []byte {
	manifest := sheet.Manifest{Over: library, ID: packID, Name: name}
	// patches holds what is written for each definition, by its first knob.
	patches := make([]*jsonfile.Node, len(knobs))
	for i, k := range knobs {
		if k.Current != nil && *k.Current == values[i] {
			continue
		}
		first := slices.IndexFunc(knobs, func(other *Knob) bool { return other.definition == k.definition })
		patches[first] = set(patches[first], k.tree, k.steps, &jsonfile.Node{Kind: jsonfile.Number, Text: values[i].String()}, false)
		manifest.Requires = append(manifest.Requires, library.PackOf(k.definition))
		for _, origin := range k.origins(library, k.definition) {
			manifest.Requires = append(manifest.Requires, origin.Pack)
		}
	}
	var changes []sheet.Change
	for i, patch := range patches {
		for _, m := range cmp.Or(patch, &jsonfile.Node{}).Members {
			changes = append(changes, sheet.Change{Section: knobs[i].section, ID: knobs[i].id, Keys: []string{m.Key}, To: m.Value})
		}
	}
	return manifest.Pack(knobs[0].section, changes)
}

// IsPack reports whether a file is one that [Pack] wrote, and has not been edited since.
func IsPack(data []byte) bool { return sheet.Unedited(packID, data) }

// set adds a number to a patch of what is there now. Either may be nil. A list with one object is reached
// with "each". Any other is written out, and inside that, whole is set, since nothing is inherited there.
func set(patch, now *jsonfile.Node, steps []step, number *jsonfile.Node, whole bool) *jsonfile.Node {
	if len(steps) == 0 {
		return number
	}
	key, inner := steps[0].key, (*jsonfile.Node)(nil)
	if key == "" {
		i := steps[0].index
		another := func(n *jsonfile.Node) bool { return n != now.Items[i] && n.Kind != jsonfile.String }
		if whole || now.Items[i].Kind != jsonfile.Object || slices.ContainsFunc(now.Items, another) {
			if patch == nil {
				patch = now.Clone()
			}
			patch.Items[i] = set(patch.Items[i], now.Items[i], steps[1:], number, true)
			return patch
		}
		key, inner = "each", now.Items[i]
	} else if now != nil {
		inner = now.Get(key)
	}
	patch = cmp.Or(patch, &jsonfile.Node{Kind: jsonfile.Object})
	value := set(patch.Get(key), inner, steps[1:], number, whole)
	if i := slices.IndexFunc(patch.Members, func(m jsonfile.Member) bool { return m.Key == key }); i >= 0 {
		patch.Members[i].Value = value
	} else {
		patch.Members = append(patch.Members, jsonfile.Member{Key: key, Value: value})
	}
	return patch
}
