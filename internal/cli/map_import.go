package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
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

A map that is not playable yet is still written, with notices of what it lacks.`,
		Example: `  crawler map import cellar.tmx --out cellar.json
  crawler map import town.tmj --layer Streets=road --layer Roofs=platform
  crawler map import arena.map`,
		Args: takes(1, 1, "a .tmx, .tmj or Moving AI .map file"),
		RunE: func(_ *cobra.Command, args []string) error { return a.importMap(args[0], flags) },
	}
	command.Flags().StringVar(&flags.out, "out", "", "write the pack to `FILE` instead of standard output")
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
	return a.deliver(draft, flags.out)
}

// deliver prints or writes an imported map, and then says what it lacks.
func (a *app) deliver(draft *tiled.Draft, out string) error {
	if out == "" {
		a.out.write(string(draft.Pack()))
		a.judgeCopy(draft.Pack())
		return nil
	}
	file, pack := draft.Pack(), out
	if folder := packAround(out); folder != "" {
		file, pack = draft.Part(), folder
		a.notify(fmt.Sprintf("%s is part of the pack %s, so it has no manifest of its own", out, folder))
	}
	if err := writeOutput(out, file); err != nil {
		return err
	}
	if info, err := os.Stat(out); err == nil && info.Mode().IsRegular() {
		a.judge(pack)
	} else {
		a.judgeCopy(draft.Pack())
	}
	return nil
}

// packAround returns the folder of the pack that would read a file as one of its parts, if there is one.
func packAround(file string) string {
	const manifest = "pack.json"
	file, err := filepath.Abs(file)
	if err != nil || filepath.Base(file) == manifest {
		return ""
	}
	for inner := file; filepath.Dir(inner) != inner && !strings.HasPrefix(filepath.Base(inner), "."); inner = filepath.Dir(inner) {
		if _, err := os.Stat(filepath.Join(filepath.Dir(inner), manifest)); err == nil {
			return filepath.Dir(inner)
		}
	}
	return ""
}

// judgeCopy is judge for a pack that is in no file, as the loader reads only files.
func (a *app) judgeCopy(pack []byte) {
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
	a.judge(path)
}

// judge loads a pack over those of --pack, and tells of its problems without failing.
func (a *app) judge(pack string) {
	packs := a.shared.packs
	if !slices.ContainsFunc(packs, func(given string) bool { return sameFile(given, pack) }) {
		packs = append(slices.Clone(packs), pack)
	}
	library, err := content.Load(packs...)
	if err == nil {
		err = library.Warnings()
	}
	problems, ok := errors.AsType[jsonfile.Problems](err)
	if err != nil && !ok {
		problems = jsonfile.Problems{{Message: err.Error()}}
	}
	for _, problem := range problems {
		// A place in the file just made is no help to someone who edits in Tiled.
		if problem.File != pack {
			problem.Message = jsonfile.Problem{File: problem.File, Line: problem.Line, Column: problem.Column, Message: problem.Message}.Error()
		}
		if problem.Warning {
			a.notify(problem.Message)
		} else {
			a.notify("not playable yet: " + problem.Message)
		}
	}
}
