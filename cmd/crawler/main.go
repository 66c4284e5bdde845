// Crawler is a tower-defense game in a torchlit dungeon. Run it with --help for its commands.
package main

import (
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"crawler/internal/cli"
	"crawler/internal/client"
	"crawler/internal/client/desktop"
	"crawler/internal/client/sound"
)

func main() {
	sound.RunIfOutputProcess()
	// On Windows cobra would otherwise refuse to start from a double click.
	cobra.MousetrapHelpText = ""
	args := os.Args[1:]
	if !desktop.Unheard() || !cli.OpensWindow(args) {
		os.Exit(cli.Run(args, os.Stdout, os.Stderr, client.Run))
	}
	var printed strings.Builder
	code := cli.Run(args, os.Stdout, io.MultiWriter(&printed, os.Stderr), client.Run)
	if code != 0 {
		desktop.Alert(printed.String())
	}
	os.Exit(code)
}
