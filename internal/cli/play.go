package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/match"
	"crawler/internal/store"
)

// Window opens the game, and returns when it closes. With no display, its error wraps ErrNoDisplay.
type Window func(WindowOptions) error

// ErrNoDisplay says that there is no screen on which to open a window.
var ErrNoDisplay = errors.New("there is no display to open a window on; 'crawler sim' plays a game without one")

// WindowOptions is what the command line asks of the window.
type WindowOptions struct {
	Library *content.Library
	Store   *store.Store
	// Setup holds the ids that flags gave, and leaves the rest to the menus.
	Setup ecs.Setup
	// Start skips the menus.
	Start bool
	// FixedSeed says that Setup's seed was given, and is not for the window to choose.
	FixedSeed bool
	// Resume is a game to go on with, and Replay one to watch.
	Resume, Replay *match.Record
	Notices        []string
	// Width and Height are 0 for the default.
	Width, Height int
}

const sizeUsage = "the window's size, as `WxH`"

func (a *app) playCommand() *cobra.Command {
	var load string
	var frame size
	command := &cobra.Command{
		Use:   "play",
		Short: "Open the game",
		Long: `Open the game in a window. --map with --character skips the menus.
Without --seed, each game has a new one.`,
		Example: `  crawler play
  crawler play --pack my-pack --size 1920x1080
  crawler play --load game.save`,
		Args: takes(0, 0, ""),
		RunE: func(*cobra.Command, []string) error {
			if load != "" {
				return a.resume(load, frame)
			}
			return a.play(frame)
		},
	}
	command.Flags().StringVar(&load, "load", "", "go on with the game saved in `FILE`")
	command.Flags().Var(&frame, "size", sizeUsage)
	return command
}

func (a *app) play(frame size) error {
	library, err := a.library()
	if err != nil {
		return err
	}
	options := WindowOptions{Library: library, Setup: a.shared.setup, FixedSeed: a.shared.seedGiven()}
	if options.Start = options.Setup.Map != "" && options.Setup.Character != ""; options.Start {
		options.Setup = a.shared.chosen()
		if _, err := ecs.New(library, options.Setup); err != nil {
			return err
		}
	}
	return a.openWindow(options, frame)
}

func (a *app) resume(path string, frame size) error {
	saved, err := a.openSave(path)
	if err != nil {
		return err
	}
	return a.openWindow(WindowOptions{Library: saved.packs, Resume: saved.record, Notices: saved.notices}, frame)
}

func (a *app) openWindow(options WindowOptions, frame size) (err error) {
	if options.Store, err = store.Home(); err != nil {
		return err
	}
	options.Width, options.Height = frame.width, frame.height
	if err = a.window(options); errors.Is(err, ErrNoDisplay) {
		return ErrNoDisplay
	}
	return err
}
