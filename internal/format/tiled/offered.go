package tiled

import (
	"slices"

	"crawler/internal/format/jsonfile"
)

// findOffered tells a field that was emptied in Tiled from one that the file never held.
func (im *importer) findOffered(propertyKeys []string) {
	for _, key := range propertyKeys {
		if slices.ContainsFunc(im.doc.Properties, func(p property) bool { return jsonfile.Fold(p.Name) == key }) {
			im.Offered = append(im.Offered, key)
		}
	}
	for _, key := range []string{"start", "routes", "traps", "npcs", "lights", "props"} {
		if slices.ContainsFunc(im.sheets, func(s sheet) bool {
			return (s.Type == "objectgroup" || s.XMLName.Local == "objectgroup") && s.assigned == unassigned && s.named.class == class(singular(key))
		}) {
			im.Offered = append(im.Offered, key)
		}
	}
}
