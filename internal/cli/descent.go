package cli

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"crawler/internal/client/launch"
	"crawler/internal/play/store"
)

func (a *app) descentCommand() *cobra.Command {
	var frame size
	delve := &delveFlags{on: true, peril: count{max: 31}}
	command := &cobra.Command{
		Use:   "descent",
		Short: "Open a descent: a different dungeon every time",
		Long: `Open a descent in a window. --seed, --daily and --code begin one at once.
Without them you choose a hero and a peril, or go on with a descent that is under
way. A new descent never replaces a saved one.`,
		Example: `  crawler descent
  crawler descent --daily
  crawler descent --seed 7 --character ranger --peril 2`,
		Args: takes(0, 0, ""),
		RunE: func(*cobra.Command, []string) error {
			if err := delve.check(); err != nil {
				return err
			}
			options, err := a.windowOptions(frame)
			if err != nil {
				return err
			}
			if err := a.shared.checkIDs(options.Library); err != nil {
				return err
			}
			setup, err := a.delveSetup(delve, options.Library)
			if err != nil {
				return err
			}
			if _, err := setup.Resolve(options.Library); err != nil {
				return err
			}
			options.Descent = &launch.Descent{Setup: setup, Start: delve.given("seed", "daily", "code") != ""}
			return a.window(options)
		},
	}
	delve.set = command.Flags()
	delve.set.BoolVar(&delve.daily, "daily", false, "play today's, by the date in UTC")
	delve.set.StringVar(&delve.code, "code", "", "play the one with this `CODE`")
	delve.set.Var(&delve.peril, "peril", "the level of peril, `N`, whether or not it is unlocked")
	delve.set.StringVar(&delve.id, "descent-id", "", "the `ID` of the descent (default: the first)")
	delve.set.Var(&frame, "size", sizeUsage)
	return command
}

// resumeDescent opens a saved descent in the window.
func (a *app) resumeDescent(options launch.Options, path string, set *pflag.FlagSet) error {
	if options.Bot != "" {
		return wrongCallf("--bot cannot play a descent in the window; 'crawler sim --load %s' plays it on without one", shellPath(path))
	}
	record, notices, err := store.ReadDescent(path, options.Library)
	if err != nil {
		return err
	}
	if err := a.agreeWithDescent(&delveFlags{on: true, set: set}, record.Library(), record.Setup()); err != nil {
		return err
	}
	a.notify(notices...)
	options.Descent, options.SavePath, options.Notices = &launch.Descent{Resume: record}, path, append(options.Notices, notices...)
	return a.window(options)
}
