package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"crawler/internal/lab/proof"
	"crawler/internal/play/store"
)

const otherRulesNotice = "This game was played under other rules than this version's, so the replay picks up from each wave's stored state, and verifies no hash."

func (a *app) replayCommand() *cobra.Command {
	var inWindow bool
	var frame size
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Replay a saved game and verify its hashes",
		Long: `Play a saved game again from its commands, and print what sim prints.

The hash at each wave's start, and at the end, must be the stored one. If one is
not, the exit code is 1. For a saved descent, each floor is also generated and
proven again, so its score is verified.`,
		Example: `  crawler replay game.save
  crawler replay game.save --window`,
		Args: takes(1, 1, "a saved game's file"),
		RunE: func(command *cobra.Command, args []string) error {
			if store.HoldsDescent(args[0]) {
				return a.replayDescent(command, args[0])
			}
			if inWindow {
				return a.watchReplay(args[0], frame)
			}
			return a.replay(args[0])
		},
	}
	command.Flags().BoolVar(&inWindow, "window", false, "watch it in the window, where you can seek and take over")
	command.Flags().Var(&frame, "size", sizeUsage)
	return command
}

func (a *app) watchReplay(path string, frame size) error {
	options, err := a.windowOptions(frame)
	if err != nil {
		return err
	}
	if options.Replay, err = a.withSave(&options, path); err != nil {
		return err
	}
	return a.window(options)
}

func (a *app) replay(path string) error {
	saved, err := a.openSave(path)
	if err != nil {
		return err
	}
	replay, err := saved.record.Replay()
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if replay.OtherRules() {
		a.notify(otherRulesNotice)
	}
	game, err := replay.Finish()
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if !replay.OtherRules() && !a.shared.json {
		a.log.linef("Verified the hashes of %s and the end.", counted(len(replay.WaveStarts()), "wave"))
	}
	return a.printSummary(game)
}

func (a *app) replayDescent(command *cobra.Command, path string) error {
	flags := &delveFlags{on: true, set: command.Flags()}
	if flags.given("window") != "" {
		return wrongCallf("--window cannot show a saved descent; 'crawler play --load %s' opens it", shellPath(path))
	}
	packs, err := a.loadPacks()
	if err != nil {
		return err
	}
	record, err := a.readDescent(path, packs, flags)
	if err != nil {
		return err
	}
	if !record.Matches(packs) {
		a.notify("This descent was played with other packs, or another version of them, so its code and its score do not compare with yours.")
	}
	run, err := record.Verify(command.Context(), proof.Floor)
	if err != nil {
		return fmt.Errorf("%s cannot be verified: %w", path, err)
	}
	if !a.shared.json {
		a.log.linef("Verified the hashes of %s, and the score.", counted(len(run.Steps()), "floor"))
	}
	return a.printDescent(run)
}
