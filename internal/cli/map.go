package cli

import "github.com/spf13/cobra"

func (a *app) mapCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "map",
		Short: "Work with maps",
		Example: `  crawler map generate --seed 7 --out seven.json
  crawler map export undercroft --out cellar.tmx
  crawler map import cellar.tmx --out cellar.json
  crawler map render undercroft --pack cellar.json --out cellar.png
  crawler map route arena.map --scen arena.map.scen`,
		Args: noSuchCommand,
		RunE: func(*cobra.Command, []string) error {
			return wrongCallf("map needs a command: generate, import, export, render or route")
		},
	}
	command.AddCommand(a.generateCommand(), a.importCommand(), a.exportCommand(), a.renderCommand(), a.routeCommand())
	return command
}
