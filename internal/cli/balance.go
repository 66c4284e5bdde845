package cli

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/balance"
)

type balanceFlags struct {
	batchFlags
	against, saves string
	trials         count
	set            *pflag.FlagSet
	all            bool
	ban, only      []string
	within         pen
	outputs        balanceOutputs
	delve          delveFlags
	sweep          sweepFlags
}

func (a *app) balanceCommand() *cobra.Command {
	flags := new(balanceFlags)
	command := &cobra.Command{
		Use:   "balance",
		Short: "Play many bot games, and report how hard they were and why",
		Long: `Play many bot games, and report the win rate, each wave and enemy, all that a
player chooses, the gold, and what looks wrong. Game i, from 0, uses seed + i, and
the result is the same for any --jobs. Ctrl-C reports the games finished so far.`,
		Example: `  crawler balance --bot greedy --games 200
  crawler balance --all --games 20 --html report.html
  crawler balance --pack my-pack --against cheaper-towers.json
  crawler balance --sweep towers.ballista.damage=10,15,20 --html sweep.html
  crawler balance --map ossuary --only ballista
  crawler balance --pack my-pack --expect-win-rate 0.35:0.8
  crawler balance --saves my-saves
  crawler balance --descent --all --games 20 --peril 3`,
		Args: takes(0, 0, ""),
		RunE: func(command *cobra.Command, _ []string) error { return a.balance(command.Context(), flags) },
	}
	set := command.Flags()
	flags.declare(set, 1, 100, "play `N` games for each map and character")
	set.BoolVar(&flags.all, "all", false, "play every map with every character; --map or --character narrows it")
	set.StringSliceVar(&flags.ban, "ban", nil, "forbid the tower, trap, item, weapon, talent, relic or ability `ID`; repeat it, or give a list with commas")
	set.StringSliceVar(&flags.only, "only", nil, "forbid all else of the kind of `ID`, but for a tower's lower levels and upgrades; may be repeated")
	flags.set, flags.trials = set, count{max: 100_000}
	set.Var(&flags.trials, "trials", "play up to `N` games again to measure items, talents, relics and abilities; 0 measures none (default: a fifth of the games)")
	set.StringVar(&flags.saves, "saves", "", "report on the saved games in the folder `DIR`, and say which bot they are most like")
	set.StringVar(&flags.against, "against", "", "play each seed again with `PACK` stacked on top, and show what changed")
	flags.delve.declare(set, "play whole descents; --all is then every character")
	flags.within.declare(set)
	flags.sweep.declare(set)
	flags.outputs.declare(set)
	a.shared.loadout.declare(set)
	command.AddCommand(a.balanceMergeCommand())
	return command
}

func (a *app) balance(ctx context.Context, flags *balanceFlags) error {
	if err := flags.delve.check("save"); err != nil {
		return err
	}
	if flags.sweep != nil {
		return a.balanceSweep(ctx, flags)
	}
	if flags.saves != "" {
		return a.balanceSaves(ctx, flags, flags.set)
	}
	if flags.delve.on {
		return a.balanceDescents(ctx, flags)
	}
	study, err := a.study(flags)
	if err != nil {
		return err
	}
	run, timing, err := playStudy(ctx, a, flags.jobs.n, study.Total(), study.Play)
	switch interrupted := errors.Is(err, context.Canceled); {
	case interrupted && run == nil:
		return errors.New("interrupted before any game was finished")
	case interrupted:
		a.notify("interrupted; the report is of " + balance.SeedText(run.Seeds()))
	case err != nil:
		return err
	}
	if err != nil {
		return a.deliverRun(run, &flags.outputs, &timing, true)
	}
	seconds, interrupted, err := a.tryChoices(ctx, run, flags.jobs.n)
	timing.Seconds += seconds
	// The games are not lost for a trial that failed.
	return errors.Join(err, a.deliverRun(run, &flags.outputs, &timing, interrupted))
}

// budget returns what --trials asks for.
func (f *balanceFlags) budget() balance.Budget {
	if f.set.Changed("trials") {
		return balance.Budget(f.trials.n)
	}
	return balance.UsualBudget
}

// study checks all that it can before a long run has been played in vain.
func (a *app) study(flags *balanceFlags) (study balance.Study, err error) {
	if err := flags.check(a.shared.setup.Seed); err != nil {
		return study, err
	}
	if err := a.checkOutputs(flags.outputs.files(), flags.against); err != nil {
		return study, err
	}
	study.Bot, study.Games, study.Budget = flags.bot, flags.games.n, flags.budget()
	if study.Library, err = a.library(); err != nil {
		return study, err
	}
	if flags.against != "" {
		if study.Against, err = a.loadAgainst(flags.against, study.Library); err != nil {
			return study, err
		}
		study.AgainstName = filepath.Base(flags.against)
	}
	if study.Limits, err = a.limitsOf(flags, study.Library, study.Against); err != nil {
		return study, err
	}
	study.Setups, err = a.cells(&study, flags.all)
	return study, err
}

// loadAgainst prints only the warnings that the other packs have not given already.
func (a *app) loadAgainst(path string, under *content.Library) (*content.Library, error) {
	library, err := content.Load(append(slices.Clone(a.shared.packs), path)...)
	if err != nil {
		return nil, err
	}
	old, _ := errors.AsType[jsonfile.Problems](under.Warnings())
	warnings, _ := errors.AsType[jsonfile.Problems](library.Warnings())
	for _, warning := range warnings {
		if !slices.ContainsFunc(old, func(p jsonfile.Problem) bool { return p.Error() == warning.Error() }) {
			a.log.lines(warning.Error())
		}
	}
	return library, nil
}

// cells lists the setups to play.
func (a *app) cells(study *balance.Study, all bool) (setups []ecs.Setup, err error) {
	choose := func(given content.ID, section string) []string {
		switch ids := idsOf(study.Library, section); {
		case given != "":
			return []string{string(given)}
		case all:
			return ids
		default:
			return ids[:1]
		}
	}
	setup := a.shared.chosen()
	heroes, err := a.heroesWithTowers(study, choose(setup.Character, "characters"))
	for _, field := range choose(setup.Map, "maps") {
		err = cmp.Or(err, a.checkPen(study.Limits.Within, study.Library.Maps.Get(content.ID(field))))
		for _, hero := range heroes {
			setup.Map, setup.Character = content.ID(field), content.ID(hero)
			setups = append(setups, setup)
		}
	}
	return setups, err
}
