package cli

import (
	"cmp"
	"context"
	"math"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/pflag"

	"crawler/internal/lab/balance"
	"crawler/internal/lab/bot"
)

// batchFlags are those of every command that plays many games.
type batchFlags struct {
	bot         string
	games, jobs count
}

func (f *batchFlags) declare(set *pflag.FlagSet, minGames, defaultGames int, gamesHelp string) {
	f.games, f.jobs = count{n: defaultGames, min: minGames, max: 100_000}, count{min: 1, max: 1024}
	set.StringVar(&f.bot, "bot", "greedy", "let the bot `NAME` play: "+strings.Join(bot.Names(), ", "))
	set.Var(&f.games, "games", gamesHelp)
	set.Var(&f.jobs, "jobs", "play `N` games at once (default: one for each core)")
}

func (f *batchFlags) check(firstSeed uint64) error {
	if err := checkBot(f.bot); err != nil {
		return err
	}
	if firstSeed > math.MaxUint64-uint64(f.games.n-1) {
		return wrongCallf("--seed and --games go past the last seed, which is 2^64-1")
	}
	return nil
}

// playStudy plays a number of games under a progress bar, until they are done or Ctrl-C is pressed. No jobs means one a core.
func playStudy[R any](ctx context.Context, a *app, jobs, games int, play func(context.Context, balance.Options) (R, error)) (R, balanceTiming, error) {
	ctx, stop := interruptible(ctx)
	defer stop()
	progress, wipe := a.gameProgress()
	defer wipe()
	if progress != nil && games > 0 {
		progress(0, games)
	}
	jobs, began := cmp.Or(jobs, runtime.GOMAXPROCS(0)), time.Now()
	result, err := play(ctx, balance.Options{Jobs: jobs, Progress: progress})
	return result, balanceTiming{time.Since(began).Seconds(), jobs}, err
}

// interruptible returns a context that Ctrl-C ends. A second Ctrl-C, or one after stop, ends the program at once.
func interruptible(parent context.Context) (ctx context.Context, stop func()) {
	ctx, stop = signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
