package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/tiled"
	"crawler/maps"
)

type importFlags struct {
	out    string
	layers []string
}

func (a *app) importCommand() *cobra.Command {
	var flags importFlags
	command := &cobra.Command{
		Use:   "import FILE",
		Short: "Turn a Tiled or Moving AI map into a pack",
		Long: `Turn a Tiled map (TMX or JSON) or a Moving AI map into a pack.

A layer named road, floor, platform, water or wall paints that terrain, and
--layer assigns any other. Cells that no layer covers are wall. Objects of the
classes entry, objective, start, route, trap, lever, npc, chest, light and prop
are read too.

If --out names a pack's file or folder, only the map with this id is changed or
added. The rest stays, with its comments and any field that Tiled does not hold.

A map that is not playable yet is still written, with notices of what it lacks.`,
		Example: `  crawler map import cellar.tmx --out cellar.json
  crawler map import town.tmj --layer Streets=road --layer Roofs=platform
  crawler map import arena.map`,
		Args: takes(1, 1, "a .tmx, .tmj or Moving AI .map file"),
		RunE: func(_ *cobra.Command, args []string) error { return a.importMap(args[0], flags) },
	}
	command.Flags().StringVar(&flags.out, "out", "", "put the map in `FILE`, or in a pack's folder, instead of printing it")
	command.Flags().StringArrayVar(&flags.layers, "layer", nil, "assign a layer, as `NAME=TERRAIN`: road, floor, platform, water, wall, entry1 to entry9, objective or none")
	return command
}

func (f importFlags) assignments() ([]tiled.Assignment, error) {
	var assignments []tiled.Assignment
	for _, given := range f.layers {
		i := strings.LastIndexByte(given, '=')
		if i < 0 {
			return nil, wrongCallf("--layer must be a layer's name and a terrain, such as Streets=road, not %s", jsonfile.Quote(given))
		}
		terrain, err := tiled.ParseTerrain(given[i+1:])
		if err != nil {
			return nil, wrongCallf("--layer: %w", err)
		}
		assignments = append(assignments, tiled.Assignment{Layer: given[:i], Terrain: terrain})
	}
	return assignments, nil
}

func (a *app) importMap(path string, flags importFlags) error {
	assignments, err := flags.assignments()
	if err != nil {
		return err
	}
	if sameFile(path, flags.out) {
		return wrongCallf("--out would overwrite the map that is being imported")
	}
	data, err := readInput(path)
	if err != nil {
		return err
	}
	draft, err := tiled.Import(path, data, assignments)
	if _, ok := errors.AsType[*tiled.AssignmentError](err); ok {
		return wrongCallf("--layer: %w", err)
	} else if _, ok := errors.AsType[*maps.LineError](err); ok {
		return locate(path, data, err)
	} else if err != nil {
		return fmt.Errorf("cannot import %s: %w", path, err)
	}
	a.notify(draft.Notices...)
	if flags.out == "" {
		a.out.write(string(draft.Pack()))
		a.reviewCopy(draft.Pack())
		return nil
	}
	return a.importTo(flags.out, draft)
}

// reviewCopy is review for a pack that is in no file, as the loader reads only files.
func (a *app) reviewCopy(pack []byte) {
	folder, err := os.MkdirTemp("", "crawler-import")
	path := filepath.Join(folder, "map.json")
	if err == nil {
		defer func() { _ = os.RemoveAll(folder) }()
		err = os.WriteFile(path, pack, 0o600)
	}
	if err != nil {
		a.notify("cannot check whether the map is playable: " + err.Error())
		return
	}
	a.review(path, path)
}

// review loads a pack over those of --pack, and tells of its problems without failing.
// It gives no places in a file that was just generated, as they are no help to someone who edits in Tiled.
func (a *app) review(pack, generated string) {
	library, err := content.Load(a.packsUpTo(pack)...)
	if err == nil {
		err = library.Warnings()
	}
	problems, ok := errors.AsType[jsonfile.Problems](err)
	if err != nil && !ok {
		problems = jsonfile.Problems{{Message: err.Error()}}
	}
	for _, problem := range problems {
		if problem.File != generated {
			problem.Message = jsonfile.Problem{File: problem.File, Line: problem.Line, Column: problem.Column, Message: problem.Message}.Error()
		}
		if problem.Warning {
			a.notify(problem.Message)
		} else {
			a.notify("not playable yet: " + problem.Message)
		}
	}
}
