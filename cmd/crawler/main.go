// Crawler is a tower-defense game in a torchlit dungeon. Run it with --help for its commands.
package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"crawler/internal/cli"
)

func main() {
	// On Windows cobra would otherwise refuse to start from a double click.
	cobra.MousetrapHelpText = ""
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, openWindow))
}

func openWindow(cli.WindowOptions) error {
	return errors.New("this build has no window; 'crawler sim' plays a game without one")
}
