package tiled

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// maxNotices is how many notices one import lists.
const maxNotices = 40

// Assignment says what the layers with a name paint.
type Assignment struct {
	Layer   string
	Terrain Terrain
}

// AssignmentError is an Assignment whose layer the map does not have.
type AssignmentError struct{ message string }

// Error names the layer and the nearest match.
func (e *AssignmentError) Error() string { return e.message }

// Import reads a TMX, Tiled JSON or Moving AI map. Its path gives the default
// id, and the folder of its tilesets, templates and project. A mistake with a known place is a *maps.LineError.
func Import(path string, data []byte, assignments []Assignment) (*Draft, error) {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return importFrom(stem, &folder{path: filepath.Dir(path)}, data, assignments)
}

func importFrom(id string, files files, data []byte, assignments []Assignment) (*Draft, error) {
	source := jsonfile.Text(data)
	if first := opening(source); first != '<' && first != '{' {
		return importMovingAI(id, source, assignments)
	}
	im := &importer{Draft: &Draft{id: id}, assignments: assignments, files: files,
		types: map[string]customType{}, catalogs: map[string]catalog{}, templates: map[string]*template{}}
	defer im.cells.close()
	if err := parse(source, &im.doc); err != nil {
		return nil, err
	}
	if err := im.run(); err != nil {
		return nil, err
	}
	return im.Draft, nil
}

func importMovingAI(id, source string, assignments []Assignment) (*Draft, error) {
	grid, err := maps.ParseMovingAI([]byte(source))
	if mistake, ok := errors.AsType[*maps.LineError](err); ok && mistake.Line == 1 && strings.HasPrefix(mistake.Message, "not a") {
		return nil, errors.New("it is not a TMX, Tiled JSON or Moving AI map")
	} else if err != nil {
		return nil, err
	}
	if len(assignments) > 0 {
		return nil, &AssignmentError{"a Moving AI map has no layers"}
	}
	return &Draft{id: id, canvas: canvasOf(grid)}, nil
}

// importer turns one Tiled map into a Draft.
type importer struct {
	*Draft
	doc         document
	assignments []Assignment
	cells       cellReader
	files       files
	// types are the project's, by name.
	types map[string]customType
	// catalogs and templates hold the files that have been read, by name.
	catalogs  map[string]catalog
	templates map[string]*template
	tilesets  tilesets
	// sheets are the layers, from the bottom up, with the groups opened.
	sheets []sheet
	// markers are the objects whose meaning is known.
	markers     []*marker
	objectBytes int
	// soleEntry is set on a map that has only one.
	soleEntry Terrain
}

func (im *importer) run() error {
	if err := im.doc.check(); err != nil {
		return err
	}
	im.readProject()
	im.tilesets = im.readTilesets(im.doc.Tilesets, "")
	if err := im.openGroups(im.doc.Layers, sheet{}); err != nil {
		return err
	}
	if err := im.checkAssignments(); err != nil {
		return err
	}
	if err := im.findMarkers(); err != nil {
		return err
	}
	if err := im.paintLayers(); err != nil {
		return err
	}
	im.readProperties()
	return im.readObjects()
}

func (d *document) check() error {
	switch {
	case d.XMLName.Local == "" && d.Type != "map" && (d.Type != "" || d.Layers == nil):
		return errors.New(`it is JSON, but not a Tiled map, which has "type": "map"`)
	case d.Orientation != "" && d.Orientation != "orthogonal":
		return fmt.Errorf("its orientation is %s; only orthogonal maps can be imported", jsonfile.Quote(d.Orientation))
	case d.TileWidth < 1 || d.TileHeight < 1:
		return fmt.Errorf("its tiles are %d×%d pixels; they must be at least 1×1", d.TileWidth, d.TileHeight)
	case d.Infinite:
		return nil
	}
	return checkSize(d.Width, d.Height)
}

func (im *importer) checkAssignments() error {
	var names []string
	for _, s := range im.sheets {
		names = append(names, s.Name)
	}
	for _, a := range im.assignments {
		if !slices.ContainsFunc(names, a.covers) {
			hint := jsonfile.OneOf(a.Layer, names[:min(len(names), maxNotices)])
			return &AssignmentError{"the map has no layer " + jsonfile.Quote(a.Layer) + hint}
		}
	}
	return nil
}

func (a Assignment) covers(layer string) bool { return strings.EqualFold(a.Layer, layer) }

// readProperties takes the map's own fields from its custom properties.
func (im *importer) readProperties() {
	keys := mapKeys()
	im.noteUnknown("the map", im.doc.Properties, slices.Concat(keys, jsonKeys(), []string{"id", "kit"}))
	im.doc.Properties = im.complete(im.doc.Properties, im.doc.Class, slices.Concat(keys, jsonKeys(), []string{"id", "kit"}))
	if id, ok := im.doc.Properties.get("id"); ok {
		im.id = id.text()
	}
	im.fields = im.doc.Properties.fields(keys...)
	im.findOffered(slices.Concat(keys, []string{"kit"}, jsonKeys()))
	for _, key := range jsonKeys() {
		if value, ok := im.doc.Properties.get(key); ok {
			im.fields = append(im.fields, field{key, value.jsonValue()})
		}
	}
	if kit, ok := im.doc.Properties.get("kit"); ok {
		var ids []string
		for id := range strings.SplitSeq(kit.text(), ",") {
			if id = strings.TrimSpace(id); id != "" {
				ids = append(ids, quote(id))
			}
		}
		im.fields = append(im.fields, field{"kit", list(ids)})
	}
}

// noteUnknown tells of the properties that are left out, as one may be misspelt.
func (im *importer) noteUnknown(owner string, given properties, keys []string) {
	known := jsonfile.NewKeys(keys...)
	for _, p := range given[:min(len(given), maxNotices)] {
		if _, ok := known.Match(p.Name); !ok && len(im.Notices) <= maxNotices {
			im.notef("the property %s of %s is left out%s", jsonfile.Quote(p.Name), owner, jsonfile.DidYouMean(p.Name, keys))
		} else if p.Type == classType {
			im.notef("the property %s of %s is left out: it must be one value, not a class", jsonfile.Quote(p.Name), owner)
		}
	}
}

func (im *importer) notef(format string, args ...any) {
	switch notice := fmt.Sprintf(format, args...); {
	case len(im.Notices) > maxNotices || slices.Contains(im.Notices, notice):
	case len(im.Notices) == maxNotices:
		im.Notices = append(im.Notices, "further notices are not listed")
	default:
		im.Notices = append(im.Notices, notice)
	}
}
