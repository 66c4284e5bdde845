package cli

import "github.com/spf13/cobra"

func (a *app) mapCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "map",
		Short:   "Work with maps",
		Example: "  crawler map route arena.map --scen arena.map.scen",
		Args:    noSuchCommand,
		RunE:    func(*cobra.Command, []string) error { return wrongCallf("map needs a command, such as route") },
	}
	command.AddCommand(a.routeCommand())
	return command
}
