// Crawler is a tower-defense game in a torchlit dungeon. Run it with --help for its commands.
package main

import (
	"os"

	"github.com/spf13/cobra"

	"crawler/internal/cli"
	"crawler/internal/client"
	"crawler/internal/client/sound"
)

func main() {
	sound.RunIfOutputProcess()
	// On Windows cobra would otherwise refuse to start from a double click.
	cobra.MousetrapHelpText = ""
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr, client.Run))
}
