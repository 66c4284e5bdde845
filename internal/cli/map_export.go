package cli

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/client/scenery"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/tiled"
)

// tilesetPicture is written beside an exported map. It is the same for all, so maps in one folder share it.
const tilesetPicture = "crawler-tiles.png"

func (a *app) exportCommand() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "export ID --out FILE",
		Short: "Write a map for editing in Tiled",
		Long: `Write a map as a Tiled file: TMX for .tmx, and JSON for .tmj or .json.
Its tileset's picture is written beside it, as ` + tilesetPicture + ".",
		Example: "  crawler map export undercroft --out cellar.tmx",
		Args:    takes(1, 1, "a map's id"),
		RunE:    func(_ *cobra.Command, args []string) error { return a.exportMap(args[0], out) },
	}
	command.Flags().StringVar(&out, "out", "", "the .tmx or .tmj `FILE` to write")
	return command
}

func (a *app) exportMap(id, out string) error {
	export := tiled.ExportJSON
	switch strings.ToLower(filepath.Ext(out)) {
	case ".tmx":
		export = tiled.ExportTMX
	case ".tmj":
	case ".json":
		if folder := packAround(out); folder != "" {
			return wrongCallf("%s lies inside the pack %s, which reads every JSON file in it; end its name in .tmj", out, folder)
		}
	default:
		return wrongCallf("export needs --out with a file that ends in .tmx or .tmj")
	}
	_, field, err := a.mapByID(id)
	if err != nil {
		return err
	}
	tileset := scenery.Tileset(tiled.Palette(), tiled.TileSide)
	mapFile, picture := output{out, tiledMapFile}, output{filepath.Join(filepath.Dir(out), tilesetPicture), tilesetFile(tileset.Bounds().Size())}
	if err := a.checkOutputs([]output{mapFile, picture}); err != nil {
		return err
	}
	data, err := export(field, tilesetPicture)
	if err != nil {
		return err
	}
	if err := mapFile.write(data); err != nil {
		return err
	}
	return picture.writePNG(tileset)
}

func (a *app) renderCommand() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use:   "render ID --out FILE",
		Short: "Draw a map with its routes as a PNG",
		Long: `Draw a map in its theme, with its traps and NPCs. Each entry's routes have a
colour of their own, and are solid on the ground and dotted in the air.`,
		Example: "  crawler map render undercroft --out undercroft.png",
		Args:    takes(1, 1, "a map's id"),
		RunE:    func(_ *cobra.Command, args []string) error { return a.renderMap(args[0], out) },
	}
	command.Flags().StringVar(&out, "out", "", "the PNG `FILE` to write")
	return command
}

func (a *app) renderMap(id, out string) error {
	if out == "" {
		return wrongCallf("render needs --out with the PNG file to write")
	}
	library, field, err := a.mapByID(id)
	if err != nil {
		return err
	}
	picture := output{out, mapPictureFile(library)}
	if err := a.checkOutputs([]output{picture}); err != nil {
		return err
	}
	return picture.writePNG(scenery.Overview(library, field))
}

func (a *app) mapByID(id string) (*content.Library, *content.Map, error) {
	library, err := a.definitions()
	if err != nil {
		return nil, nil, err
	}
	field := library.Maps.Get(content.ID(id))
	if field == nil {
		return nil, nil, wrongCallf("there is no map %s%s", jsonfile.Quote(id), hint(id, idsOf(library, "maps"), "maps"))
	}
	return library, field, nil
}

func (o output) writePNG(picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return o.write(file.Bytes())
}
