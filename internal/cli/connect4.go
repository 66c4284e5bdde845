package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawler/internal/client/launch"
	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/store"
	"crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// opponentFlag is who plays second.
type opponentFlag struct{ connect4.Opponent }

func (*opponentFlag) Type() string            { return "opponent" }
func (f *opponentFlag) Set(text string) error { return f.UnmarshalText([]byte(text)) }

func (a *app) connect4Command() *cobra.Command {
	var settings, name, load string
	var opponent opponentFlag
	var frame size
	command := &cobra.Command{
		Use:   "connect4",
		Short: "Play Connect 4",
		Long: `Play Connect 4 in a window, with a friend or against the computer.
A settings file changes the board and its looks; 'crawler connect4 looks' writes three to start from.`,
		Example: `  crawler connect4
  crawler connect4 --look neon --opponent hard
  crawler connect4 --settings mine.json --load game.connect4`,
		Args: noSuchCommand,
		RunE: func(command *cobra.Command, _ []string) error {
			chosen, err := a.chosenLook(settings, name)
			if err != nil {
				return err
			}
			o, err := a.windowOptions(frame)
			if err != nil {
				return err
			}
			game := connect4.NewMatch(chosen.Board.Size(), connect4.Human)
			if load != "" {
				var notices []string
				if game, notices, err = store.ReadConnect4(load); err != nil {
					return located(err)
				}
				a.notify(notices...)
				o.Notices = append(o.Notices, notices...)
			}
			if command.Flags().Changed("opponent") {
				game.Opponent = opponent.Opponent
			}
			o.Game, o.Connect4, o.Connect4Look = launch.Connect4, game, chosen
			o.Setup.Seed, o.FixedSeed = a.shared.setup.Seed, a.shared.seedGiven()
			return a.window(o)
		},
	}
	flags := command.Flags()
	flags.StringVar(&settings, "settings", "", "take the board and its looks from the JSON or XML in `FILE`")
	flags.StringVar(&name, "look", "", "a built-in look's `NAME`: "+strings.Join(look.Names(), ", "))
	flags.Var(&opponent, "opponent", "`WHO` plays second: "+strings.Join(opponent.Names(), ", "))
	flags.StringVar(&load, "load", "", "go on with the game saved in `FILE`")
	flags.Var(&frame, "size", sizeUsage)
	command.AddCommand(a.connect4SolveCommand(), a.connect4LooksCommand(), a.connect4CheckCommand())
	return command
}

// located unwraps a file's problems, which are printed without the program's name before them.
func located(err error) error {
	if problems, ok := errors.AsType[jsonfile.Problems](err); ok {
		return problems
	}
	return err
}

func (a *app) chosenLook(settings, name string) (*look.Look, error) {
	switch {
	case settings != "" && name != "":
		return nil, wrongCallf("give --settings or --look, not both")
	case settings != "":
		l, err := a.readLook(settings)
		if errors.Is(err, fs.ErrNotExist) && slices.Contains(look.Names(), settings) {
			err = fmt.Errorf("%w; for the built-in look, use --look %s", err, settings)
		}
		return l, err
	case name == "":
		return look.Default(), nil
	}
	if l := look.Named(strings.ToLower(name)); l != nil {
		return l, nil
	}
	return nil, wrongCallf("--look: there is no look %s%s", jsonfile.Quote(name), jsonfile.OneOf(name, look.Names()))
}

// readLook reads a settings file, and prints its warnings.
func (a *app) readLook(path string) (*look.Look, error) {
	data, err := readInput(path)
	if err != nil {
		return nil, err
	}
	l, problems := look.Read(path, data)
	if problems.Failed() {
		return nil, problems
	}
	if problems != nil {
		a.log.lines(problems.Error())
	}
	return l, nil
}

func (a *app) connect4CheckCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "check FILE",
		Short:   "Check a settings file",
		Long:    "Report every problem in a settings file, with no window. With --json, print the settings with the defaults put in.",
		Example: "  crawler connect4 check mine.json",
		Args:    takes(1, 1, "a settings file"),
		RunE: func(_ *cobra.Command, args []string) error {
			l, err := a.readLook(args[0])
			switch {
			case err != nil:
				return err
			case a.shared.json:
				return a.out.json(l)
			}
			a.out.linef("No errors: %s against %s on %d×%d.", l.User.Names[0], l.User.Names[1], l.Board.Columns, l.Board.Rows)
			return nil
		},
	}
}

func (a *app) connect4LooksCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "looks DIR",
		Short:   "Write the built-in looks as settings files",
		Long:    "Write the built-in looks and their picture into a folder, to copy and change. Nothing is ever overwritten.",
		Example: "  crawler connect4 looks my-looks",
		Args:    takes(1, 1, "a folder to write the looks in"),
		RunE:    func(_ *cobra.Command, args []string) error { return a.writeLooks(args[0]) },
	}
}

func (a *app) writeLooks(dir string) error {
	if dir == "" {
		return wrongCallf("the folder's name is empty")
	}
	names, err := fs.Glob(look.Files(), "*")
	for _, name := range names {
		if _, missing := os.Lstat(filepath.Join(dir, name)); missing == nil {
			err = fmt.Errorf("it already holds %q", name)
		}
	}
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	for i := 0; i < len(names) && err == nil; i++ {
		var data []byte
		if data, err = fs.ReadFile(look.Files(), names[i]); err == nil {
			err = disk.Write(filepath.Join(dir, names[i]), data)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write the looks in %s: %w", dir, err)
	}
	if a.shared.json {
		return a.out.json(map[string]any{"dir": dir, "files": names})
	}
	a.out.linef("Wrote in %s: %s", dir, strings.Join(names, ", "))
	a.out.lines("\nChange one, and see it:")
	a.out.linef("  crawler connect4 --settings %s", shellPath(filepath.Join(dir, names[0])))
	return nil
}
