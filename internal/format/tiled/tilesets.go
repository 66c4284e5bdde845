package tiled

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"crawler/internal/format/jsonfile"
)

// files are those that a map refers to, by paths relative to it.
type files interface {
	exists(name string) bool
	read(name string) ([]byte, error)
}

// folder is files on disk. All its reads together have the limit of one file.
type folder struct {
	path  string
	spent int64
}

func (f *folder) locate(name string) string { return filepath.Join(f.path, filepath.FromSlash(name)) }

func (f *folder) exists(name string) bool {
	_, err := os.Stat(f.locate(name))
	return err == nil
}

func (f *folder) read(name string) ([]byte, error) {
	data, err := jsonfile.ReadFile(f.locate(name), jsonfile.MaxBytes)
	if f.spent += int64(len(data)); f.spent > jsonfile.MaxBytes {
		return nil, fmt.Errorf("the tilesets are too large: the limit is %d MiB in all", jsonfile.MaxBytes>>20)
	}
	return data, err
}

// tileMeaning is what a tile paints, and the class that it gives to an object.
type tileMeaning struct {
	terrain Terrain
	class   string
}

// readTilesets learns what each tile means. A map can do without, so nothing here is an error.
func (im *importer) readTilesets(files files) {
	for _, set := range im.doc.Tilesets {
		first, source := set.FirstGID, strings.ReplaceAll(set.Source, `\`, "/")
		if source != "" {
			data, err := files.read(source)
			if err == nil {
				err = parse(jsonfile.Text(data), &set)
			}
			if err != nil {
				im.notef("the tileset %s is left out: %v", jsonfile.Quote(source), err)
				continue
			}
		}
		if picture := cmp.Or(set.Picture.Source, set.Image); picture != "" && !files.exists(path.Join(path.Dir(source), picture)) {
			im.notef("the tileset picture %s is missing; the import does not need it", jsonfile.Quote(picture))
		}
		for _, tile := range set.Tiles {
			im.tiles[first+tile.ID] = im.meaningOf(tile)
		}
	}
}

func (im *importer) meaningOf(tile tileInfo) tileMeaning {
	class := cmp.Or(tile.Type, tile.Class)
	named, ok := tile.Properties.get("terrain")
	if !ok {
		return tileMeaning{terrainNamed(class), class}
	}
	terrain := terrainNamed(named.text())
	if terrain == unassigned {
		im.notef("tile %d of a tileset has the unknown terrain %s", tile.ID, jsonfile.Quote(named.text()))
	}
	return tileMeaning{terrain, cmp.Or(class, named.text())}
}
