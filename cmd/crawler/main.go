// Crawler is a tower-defense game in a torchlit dungeon. Run it with --help for its commands.
package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"crawler/internal/cli"
	"crawler/internal/client"
)

func main() {
	// On Windows cobra would otherwise refuse to start from a double click.
	cobra.MousetrapHelpText = ""
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, openWindow))
}

func openWindow(options cli.WindowOptions) error {
	err := client.Run(client.Options(options))
	if errors.Is(err, client.ErrNoDisplay) {
		return cli.ErrNoDisplay
	}
	return err
}
