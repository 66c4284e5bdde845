// Package cli is the command line. It knows nothing of how the window is
// drawn, so every command but the game itself runs with no display.
package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"crawler/internal/format/jsonfile"
)

// The exit codes.
const (
	exitOK        = 0
	exitFailed    = 1
	exitWrongCall = 2
)

// app is one run of the program.
type app struct {
	out, log *printer
	window   Window
	shared   sharedFlags
	// started is set once cobra has accepted the call, so any earlier error is a wrong one.
	started bool
}

// wrongCall is a mistake on the command line, as opposed to one in a file.
type wrongCall struct{ error }

func wrongCallf(format string, args ...any) error { return wrongCall{fmt.Errorf(format, args...)} }

// errReported fails a command that has already said why.
var errReported = errors.New("already reported")

// Run carries out a command line, given without the program's name, and returns the exit code.
func Run(args []string, stdout, stderr io.Writer, window Window) int {
	a := &app{out: &printer{w: stdout}, log: &printer{w: stderr}, window: window}
	root := a.rootCommand(stdout)
	root.SetArgs(append([]string{}, args...)) // For nil, cobra would read os.Args.
	root.SetErr(stderr)
	command, err := root.ExecuteC()
	if err == nil && a.out.err != nil {
		err = fmt.Errorf("cannot print the result: %w", a.out.err)
	}
	return a.report(command, err)
}

func (a *app) report(command *cobra.Command, err error) int {
	_, wrong := errors.AsType[wrongCall](err)
	_, located := err.(jsonfile.Problems) //nolint:errorlint // Only bare problems start with their place.
	switch {
	case err == nil:
		return exitOK
	case wrong || !a.started:
		a.log.lines("crawler: " + err.Error())
		a.log.linef("Run '%s --help' for usage.", command.CommandPath())
		return exitWrongCall
	case located:
		a.log.lines(err.Error())
	case !errors.Is(err, errReported):
		a.log.lines("crawler: " + err.Error())
	}
	return exitFailed
}

func (a *app) rootCommand(stdout io.Writer) *cobra.Command {
	root := a.playCommand()
	root.SetOut(stdout)
	root.Use, root.Short = "crawler", "A tower-defense game in a torchlit dungeon"
	root.Long = `Crawler is a tower-defense game in a torchlit dungeon.

With no command it opens the game. The commands play, check and inspect packs
with no window.`
	root.Example = `  crawler
  crawler sim --bot greedy
  crawler check my-pack`
	root.Args = noSuchCommand
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		a.started = true
		return refuseEmpty(command.Flags())
	}
	root.SetFlagErrorFunc(flagError)
	a.shared.declare(root.PersistentFlags())
	root.AddCommand(a.playCommand(), a.descentCommand(), a.simCommand(), a.replayCommand(), a.checkCommand(),
		a.showCommand(), a.importSheetCommand(), a.mapCommand(), a.wavesCommand(), a.lootCommand(), a.newCommand(), a.editCommand(), a.schemaCommand(),
		a.balanceCommand(), a.combosCommand(), a.tuneCommand(), a.exploitCommand(), a.benchCommand(), a.snakeCommand(), a.connect4Command(), a.versionCommand())
	a.addVersionFlag(root)
	addBuiltIns(root)
	a.addCompletions(root)
	return root
}

// noSuchCommand refuses a word where only a subcommand may stand.
func noSuchCommand(parent *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, command := range parent.Commands() {
		if command.IsAvailableCommand() {
			names = append(names, command.Name())
		}
	}
	return fmt.Errorf("there is no command %s%s", jsonfile.Quote(args[0]), jsonfile.OneOf(args[0], names))
}

// takes accepts from minArgs to maxArgs arguments. What is wanted words the first of them.
func takes(minArgs, maxArgs int, wanted string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < minArgs:
			return fmt.Errorf("%s needs %s", command.Name(), wanted)
		case len(args) > maxArgs:
			return fmt.Errorf("%s does not take the argument %s", command.Name(), jsonfile.Quote(args[maxArgs]))
		}
		return nil
	}
}

func (a *app) notify(notices ...string) {
	for _, notice := range notices {
		a.log.lines("notice: " + notice)
	}
}
