package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

type routeFlags struct {
	scen     string
	from, to tile
}

func (a *app) routeCommand() *cobra.Command {
	var flags routeFlags
	command := &cobra.Command{
		Use:   "route MAP",
		Short: "Measure the shortest walks on a map",
		Long: `Measure shortest walks, in tiles, on a map's id or on a Moving AI .map file.

For an id it lists each lane from an entry to the objective. With --scen, or
--from and --to, it prints one length a line, or "none" where there is no way.`,
		Example: `  crawler map route undercroft
  crawler map route arena.map --scen arena.map.scen
  crawler map route arena.map --from 1,11 --to 20,30`,
		Args: takes(1, 1, "a map's id or a Moving AI .map file"),
		RunE: func(_ *cobra.Command, args []string) error { return a.route(args[0], flags) },
	}
	command.Flags().StringVar(&flags.scen, "scen", "", "measure each walk in the Moving AI scenario `FILE`")
	command.Flags().Var(&flags.from, "from", "measure one walk, from the tile `X,Y`")
	command.Flags().Var(&flags.to, "to", "end that walk at the tile `X,Y`")
	return command
}

func (a *app) route(name string, flags routeFlags) error {
	oneWalk := flags.from.at != nil
	if oneWalk != (flags.to.at != nil) || oneWalk && flags.scen != "" {
		return wrongCallf("give --from with --to, or --scen alone")
	}
	library, err := a.definitions()
	if err != nil {
		return err
	}
	field, grid, err := findMap(library, name)
	switch {
	case err != nil:
		return err
	case oneWalk || flags.scen != "":
		walks, err := flags.walks(grid)
		if err != nil {
			return err
		}
		if len(walks) == 0 {
			a.notify(flags.scen + " has no walks")
		}
		return a.printWalks(grid, walks)
	case field == nil:
		return wrongCallf("%s is a %d×%d Moving AI map, which has no entries: give --scen, or --from and --to", name, grid.Width(), grid.Height())
	}
	return a.printLanes(library, field)
}

// findMap takes a name as an id if it can, and else as a file, for which there is only a grid.
func findMap(library *content.Library, name string) (*content.Map, *maps.Grid, error) {
	if field := library.Maps.Get(content.ID(name)); field != nil {
		return field, field.Grid(), nil
	}
	if _, err := os.Stat(name); err != nil && !strings.ContainsAny(name, `./\`) {
		return nil, nil, wrongCallf("there is no map or file %s%s", jsonfile.Quote(name), hint(name, idsOf(library, "maps"), "maps"))
	}
	data, err := readInput(name)
	if err != nil {
		return nil, nil, err
	}
	grid, err := maps.ParseMovingAI([]byte(jsonfile.Text(data)))
	return nil, grid, locate(name, data, err)
}

func (f routeFlags) walks(grid *maps.Grid) ([]maps.Scenario, error) {
	if f.scen == "" {
		for _, end := range []maps.Tile{*f.from.at, *f.to.at} {
			if !grid.Contains(end) {
				return nil, wrongCallf("%v is off the %d×%d map", end, grid.Width(), grid.Height())
			}
		}
		return []maps.Scenario{{From: *f.from.at, To: *f.to.at}}, nil
	}
	data, err := readInput(f.scen)
	if err != nil {
		return nil, err
	}
	walks, err := maps.ParseScenarios([]byte(jsonfile.Text(data)), grid)
	return walks, locate(f.scen, data, err)
}

// locate gives a mistake in a text file the form of one in a pack.
func locate(path string, data []byte, err error) error {
	mistake, ok := errors.AsType[*maps.LineError](err)
	if !ok {
		return err
	}
	problem := jsonfile.Problem{File: path, Line: mistake.Line, Column: mistake.Column, Message: mistake.Message}
	if lines := strings.Split(jsonfile.Text(data), "\n"); mistake.Line >= 1 && mistake.Line <= len(lines) {
		problem.Source = lines[mistake.Line-1]
	}
	return jsonfile.Problems{problem}
}

// walk is one shortest walk. Its length is nil where there is no way.
type walk struct {
	From   maps.Tile   `json:"from"`
	To     maps.Tile   `json:"to"`
	Length *maps.Fixed `json:"length"`
}

func (a *app) printWalks(grid *maps.Grid, scenarios []maps.Scenario) error {
	graph, walks := maps.NewGraph(grid, maps.Walker), make([]walk, len(scenarios))
	var path []maps.Tile
	for i, s := range scenarios {
		walks[i] = walk{From: s.From, To: s.To}
		if path = graph.Path(path, s.From, s.To); len(path) > 0 {
			walks[i].Length = new(maps.PathLength(path))
		}
	}
	if a.shared.json {
		return a.out.json(walks)
	}
	for _, w := range walks {
		if w.Length == nil {
			a.out.linef("none")
		} else {
			a.out.linef("%v", *w.Length)
		}
	}
	return nil
}

// lane is one of a map's ways from an entry to the objective, before anything is built.
type lane struct {
	Entry  int         `json:"entry"`
	Flying bool        `json:"flying"`
	From   maps.Tile   `json:"from"`
	Via    []maps.Tile `json:"via"`
	To     maps.Tile   `json:"to"`
	Share  maps.Fixed  `json:"share"`
	Length maps.Fixed  `json:"length"`
}

func (a *app) printLanes(library *content.Library, field *content.Map) error {
	lanes, t := []lane{}, newTable("ENTRY", "BY", "FROM", "TO", "LENGTH", "SHARE", "VIA")
	for _, mover := range []maps.Mover{maps.Walker, maps.Flyer} {
		network, by := library.OpeningRoutes(field, mover), map[maps.Mover]string{maps.Walker: "ground", maps.Flyer: "air"}[mover]
		for i, l := range field.Lanes() {
			path := network.Path(i)
			if l.Flying != (mover == maps.Flyer) || len(path) == 0 {
				continue
			}
			row := lane{l.Entry, l.Flying, l.At, append([]maps.Tile{}, l.Via...), path[len(path)-1], l.Share, maps.PathLength(path)}
			lanes = append(lanes, row)
			t.add(row.Entry, by, row.From, row.To, fmt.Sprintf("%.2f", row.Length.Float()), row.Share, strings.TrimSuffix(fmt.Sprint(row.Via)[1:], "]"))
		}
	}
	if a.shared.json {
		return a.out.json(lanes)
	}
	a.out.table(t)
	return nil
}
