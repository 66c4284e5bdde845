package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawler/ecs"
	"crawler/internal/client/launch"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
	"crawler/internal/play/store"
)

// Window opens the game, and returns when it closes. With no display, it returns launch.ErrNoDisplay.
type Window func(launch.Options) error

// OpensWindow reports whether a command line is meant to open the game, whether or not it is a correct one.
func OpensWindow(args []string) bool {
	command, _, _ := new(app).rootCommand(io.Discard).Find(args)
	return !command.HasParent() || slices.Contains([]string{"play", "edit", "descent", "snake", "connect4"}, command.Name())
}

const sizeUsage = "the window's size, as `WxH`"

func (a *app) playCommand() *cobra.Command {
	var load, player string
	var frame size
	var watch bool
	command := &cobra.Command{
		Use:   "play",
		Short: "Open the game",
		Long: `Open the game in a window. --map with --character skips the menus.
Without --seed, each game has a new one. With --bot you watch a bot play, and
may take over at any moment.`,
		Example: `  crawler play
  crawler play --pack my-pack --size 1920x1080
  crawler play --pack my-pack --map my_map --character warden --watch
  crawler play --load game.save
  crawler play --bot planner --map ossuary`,
		Args: takes(0, 0, ""),
		RunE: func(command *cobra.Command, _ []string) error {
			if err := checkBot(player); err != nil {
				return err
			}
			options, err := a.windowOptions(frame)
			if err != nil {
				return err
			}
			if options.Bot, options.Watch = player, watch; watch && len(options.Packs)+len(options.Installed) == 0 {
				return wrongCallf("--watch has no pack to watch; name one with --pack")
			}
			if load == "" {
				return a.play(options)
			}
			if store.HoldsDescent(load) {
				return a.resumeDescent(options, load, command.Flags())
			}
			if options.Resume, err = a.withSave(&options, load); err != nil {
				return err
			}
			return a.window(options)
		},
	}
	command.Flags().StringVar(&load, "load", "", "go on with the game or the descent saved in `FILE`")
	command.Flags().StringVar(&player, "bot", "", "watch the bot `NAME` play: "+strings.Join(bot.Names(), ", "))
	command.Flags().BoolVar(&watch, "watch", false, "take each change to the packs as it is saved, and replay the current wave")
	command.Flags().Var(&frame, "size", sizeUsage)
	a.shared.loadout.declare(command.Flags())
	return command
}

func (a *app) play(options launch.Options) error {
	if err := a.shared.checkIDs(options.Library); err != nil {
		return err
	}
	options.Setup, options.FixedSeed = a.shared.setup, a.shared.seedGiven()
	options.Setup.Loadout = a.shared.loadout.over(nil)
	if options.Start = options.Setup.Map != "" && options.Setup.Character != "" || options.Bot != ""; options.Start {
		options.Setup = a.shared.chosen()
		if _, err := ecs.New(options.Library, options.Setup); err != nil {
			return err
		}
	}
	return a.window(options)
}

// windowOptions stacks the installed packs and those of --pack. Only the window
// takes installed ones, so that every other command gives the same result on any machine.
func (a *app) windowOptions(frame size) (o launch.Options, err error) {
	o = launch.Options{Packs: a.shared.packs, Width: frame.width, Height: frame.height}
	if o.Store, err = store.Home(); err != nil {
		return o, err
	}
	if o.Library, o.Installed, err = o.Store.LoadPacks(o.Packs...); err != nil {
		return o, err
	}
	if warnings := o.Library.Warnings(); warnings != nil {
		a.log.lines(warnings.Error())
	}
	for _, pack := range o.Installed {
		if pack.Enabled && pack.Err != nil {
			o.Notices = append(o.Notices, "the pack "+pack.Name+" is broken and was left out; the Packs screen says why")
		}
	}
	return o, nil
}

// withSave opens a save for the window, with the pictures and sounds of the window's packs.
func (a *app) withSave(o *launch.Options, path string) (*match.Record, error) {
	saved, err := a.openSaveWith(path, o.Library)
	if err != nil {
		return nil, err
	}
	o.SavePath, o.Notices = path, append(o.Notices, saved.notices...)
	return saved.record, nil
}
