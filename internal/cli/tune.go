package cli

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"crawler/internal/lab/tune"
	"crawler/maps"
)

type tuneFlags struct {
	batchFlags
	out     string
	winRate rate
}

func (a *app) tuneCommand() *cobra.Command {
	flags := new(tuneFlags)
	command := &cobra.Command{
		Use:   "tune --win-rate RATE --out FILE",
		Short: "Fit a map's waves to a win rate, and write the change as a pack",
		Long: `Fit the health of a map's waves to a bot's win rate, with the defeats spread over
the later waves and each wave harder than the last. The change is written as a
small pack, to stack on those that were tuned, and is checked on new seeds.

It takes a few minutes, and the result is the same for any --jobs. The exit code
is 1 if the target is out of reach or the check shows a miss.`,
		Example: `  crawler tune --bot greedy --win-rate 0.55 --out tuned.json
  crawler tune --pack my-pack --map mill_lane --win-rate 70% --out tuned.json
  crawler play --pack my-pack --pack tuned.json`,
		Args: takes(0, 0, ""),
		RunE: func(command *cobra.Command, _ []string) error {
			if !command.Flags().Changed("win-rate") {
				return wrongCallf("tune needs --win-rate with the share of games to win, such as 0.55")
			}
			return a.tune(command.Context(), flags)
		},
	}
	set := command.Flags()
	set.Var(&flags.winRate, "win-rate", "the `RATE` to aim for, as 0.55 or 55%")
	set.StringVar(&flags.out, "out", "", "write the pack to the JSON `FILE`")
	flags.declare(set, tune.MinGames, tune.DefaultGames, "play `N` games in all, a fifth of them for the check")
	a.shared.loadout.declare(set)
	return command
}

func (a *app) tune(ctx context.Context, flags *tuneFlags) error {
	request, err := a.tuneRequest(flags)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	progress, wipe := a.tuneProgress(request.Games)
	request.Progress = progress
	result, err := tune.Run(ctx, request)
	wipe()
	stop()
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted before the waves were fitted, so nothing was written")
	} else if err != nil {
		return err
	}

	var written string
	var unwritten error
	if result.Verdict != tune.OutOfReach {
		if unwritten = (output{flags.out, tunedPackFile}).write(result.Pack()); unwritten == nil {
			written = flags.out
		}
	}
	return errors.Join(unwritten, a.printTuned(result, written), tuneFailure(result))
}

// tuneRequest checks all that it can before minutes of games have been played in vain.
func (a *app) tuneRequest(flags *tuneFlags) (request tune.Request, err error) {
	if err := flags.check(a.shared.setup.Seed); err != nil {
		return request, err
	}
	if flags.out == "" {
		return request, wrongCallf("tune needs --out with the JSON file to write")
	} else if strings.EqualFold(filepath.Ext(flags.out), ".zip") { // A pack of that name is opened as a zip.
		return request, wrongCallf("--out must name a JSON file, such as tuned.json")
	}
	if err := a.checkOutputs([]output{{flags.out, tunedPackFile}}); err != nil {
		return request, err
	}
	request = tune.Request{Setup: a.shared.chosen(), Bot: flags.bot, WinRate: maps.Fixed(flags.winRate).Float(), Games: flags.games.n, Jobs: flags.jobs.n}
	request.Library, err = a.library()
	return request, err
}

// tuneProgress names each phase. Between them it draws a bar on a terminal, and elsewhere prints a line for each tenth.
func (a *app) tuneProgress(total int) (progress func(tune.Phase, int), wipe func()) {
	bar, wipe := a.gameProgress()
	var last tune.Phase
	return func(phase tune.Phase, played int) {
		if phase != last || bar == nil && played%(total/10) == 0 && played < total {
			wipe()
			a.log.linef("game %d of %d: %s", played, total, phase)
		}
		if last = phase; bar != nil {
			bar(played, total)
		}
	}, wipe
}
