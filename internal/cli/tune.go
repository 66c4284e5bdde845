package cli

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/tune"
	"crawler/maps"
)

type tuneFlags struct {
	batchFlags
	out     string
	winRate rate
	knobs   []string
	pins    waveNumbers
	all     bool
}

func (a *app) tuneCommand() *cobra.Command {
	flags := new(tuneFlags)
	command := &cobra.Command{
		Use:   "tune --win-rate RATE --out FILE",
		Short: "Fit a map's waves, or any numbers, to a win rate, and write the change as a pack",
		Long: `Fit the health of a map's waves to a bot's win rate. The waves keep their shape:
each stays harder than the last where it was, and a boss stays the peak of its
stretch. With --knob, only the numbers that you name move, by as little as they can.
The change is written as a small pack, to stack on those that were tuned, and is
checked on new seeds.

It takes a few minutes, and the result is the same for any --jobs. Ctrl-C writes
the best fit so far. The exit code is 1 if the target is out of reach or the check
shows a miss.`,
		Example: `  crawler tune --bot greedy --win-rate 0.55 --out tuned.json
  crawler tune --pack my-pack --map mill_lane --win-rate 70% --pin 5,20 --out tuned.json
  crawler tune --knob towers.ballista.damage=10:30 --win-rate 55% --out tuned.json
  crawler tune --all --character warden --win-rate 55% --out tuned.json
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
	set.StringArrayVar(&flags.knobs, "knob", nil, "move one number within a range, given as `PATH=LOW:HIGH`, and not the waves; may be repeated")
	set.Var(&flags.pins, "pin", "leave the `WAVES` with these numbers as they are, such as 5,20")
	set.BoolVar(&flags.all, "all", false, "aim every map and character at the rate; --map or --character narrows it")
	flags.declare(set, tune.MinGames, tune.DefaultGames, "play `N` games, a fifth of them for the check; with --all, for each map, or with knobs for each map and character")
	a.shared.loadout.declare(set)
	return command
}

// waveNumbers is written as 5,20, and may be given more than once.
type waveNumbers []int

func (w *waveNumbers) Type() string { return "waves" }

func (w *waveNumbers) String() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint([]int(*w)), "[]"), " ", ",")
}

func (w *waveNumbers) Set(text string) error {
	for word := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || n < 1 {
			return errors.New("numbers of waves, from 1, with commas between them")
		}
		*w = append(*w, n)
	}
	return nil
}

func (a *app) tune(ctx context.Context, flags *tuneFlags) error {
	request, err := a.tuneRequest(flags)
	if err != nil {
		return err
	}
	setups, err := a.cells(&balance.Study{Library: request.Library}, flags.all)
	if err != nil {
		return err
	}
	if flags.knobs != nil {
		return a.tuneKnobs(ctx, flags, request, setups)
	}
	var fields []content.ID
	for _, setup := range setups {
		if !slices.Contains(fields, setup.Map) {
			fields = append(fields, setup.Map)
		}
		if setup.Map == fields[0] {
			request.Heroes = append(request.Heroes, setup.Character)
		}
	}
	results, err := playTuning(ctx, a, request, len(fields), func(ctx context.Context, request tune.Request) (*tune.Results, error) {
		return tune.RunAll(ctx, request, fields)
	})
	if err != nil {
		return err
	}
	written, unwritten := writeTuned(flags.out, results.Pack())
	return errors.Join(unwritten, a.printTunings(results, flags.all, written), tuningsFailure(results, len(fields)))
}

// playTuning runs some budgets of games under a progress bar, until they are done or Ctrl-C is pressed.
func playTuning[R any](ctx context.Context, a *app, request tune.Request, budgets int, run func(context.Context, tune.Request) (R, error)) (R, error) {
	ctx, stop := interruptible(ctx)
	defer stop()
	progress, wipe := a.tuneProgress(budgets * request.Games)
	defer wipe()
	request.Progress = progress
	result, err := run(ctx, request)
	switch {
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted before anything was fitted, so nothing was written")
	case errors.Is(err, tune.ErrPin):
		err = wrongCallf("--pin: %w", err)
	}
	return result, err
}

// writeTuned writes a pack, if there is one, and returns the file's name if it did.
func writeTuned(path string, pack []byte) (written string, err error) {
	if pack == nil {
		return "", nil
	}
	if err := (output{path, tunedPackFile}).write(pack); err != nil {
		return "", err
	}
	return path, nil
}

// tuneRequest checks all that it can before minutes of games have been played in vain.
func (a *app) tuneRequest(flags *tuneFlags) (request tune.Request, err error) {
	if err := flags.check(a.shared.setup.Seed); err != nil {
		return request, err
	}
	if flags.knobs != nil && flags.pins != nil {
		return request, wrongCallf("--pin cannot be given with --knob, which leaves all the waves alone")
	}
	if flags.out == "" {
		return request, wrongCallf("tune needs --out with the JSON file to write")
	} else if strings.EqualFold(filepath.Ext(flags.out), ".zip") { // A pack of that name is opened as a zip.
		return request, wrongCallf("--out must name a JSON file, such as tuned.json")
	}
	if err := a.checkOutputs([]output{{flags.out, tunedPackFile}}); err != nil {
		return request, err
	}
	request = tune.Request{Setup: a.shared.chosen(), Pins: flags.pins, Bot: flags.bot, WinRate: maps.Fixed(flags.winRate).Float(), Games: flags.games.n, Jobs: flags.jobs.n}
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
