package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/balance"
)

type balanceFlags struct {
	batchFlags
	against   string
	all       bool
	ban, only []string
	within    pen
	outputs   balanceOutputs
	delve     delveFlags
}

func (a *app) balanceCommand() *cobra.Command {
	flags := new(balanceFlags)
	command := &cobra.Command{
		Use:   "balance",
		Short: "Play many bot games, and report how hard they were and why",
		Long: `Play many bot games, and report the win rate, each wave, tower, trap and enemy,
and what looks wrong. Game i, from 0, uses seed + i, and the result is the same
for any --jobs. Ctrl-C reports the games finished so far.`,
		Example: `  crawler balance --bot greedy --games 200
  crawler balance --all --games 20 --html report.html
  crawler balance --pack my-pack --against cheaper-towers.json
  crawler balance --map ossuary --only ballista
  crawler balance --pack my-pack --expect-win-rate 0.35:0.8
  crawler balance --descent --all --games 20 --peril 3`,
		Args: takes(0, 0, ""),
		RunE: func(command *cobra.Command, _ []string) error { return a.balance(command.Context(), flags) },
	}
	set := command.Flags()
	flags.declare(set, 1, 100, "play `N` games for each map and character")
	set.BoolVar(&flags.all, "all", false, "play every map with every character; --map or --character narrows it")
	set.StringSliceVar(&flags.ban, "ban", nil, "forbid the tower or upgrade `ID`; repeat it, or give a list with commas")
	set.StringSliceVar(&flags.only, "only", nil, "forbid all but the tower `ID`, the levels below it and its upgrades; may be repeated")
	set.StringVar(&flags.against, "against", "", "play each seed again with `PACK` stacked on top, and show what changed")
	flags.delve.declare(set, "play whole descents; --all is then every character")
	flags.within.declare(set)
	flags.outputs.declare(set)
	a.shared.loadout.declare(set)
	command.AddCommand(a.balanceMergeCommand())
	return command
}

func (a *app) balance(ctx context.Context, flags *balanceFlags) error {
	if err := flags.delve.check("save"); err != nil {
		return err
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
	return a.deliverRun(run, &flags.outputs, &timing, err != nil)
}

// study checks all that it can before a long run has been played in vain.
func (a *app) study(flags *balanceFlags) (study balance.Study, err error) {
	if err := flags.check(a.shared.setup.Seed); err != nil {
		return study, err
	}
	if err := a.checkOutputs(flags.outputs.files(), flags.against); err != nil {
		return study, err
	}
	study.Bot, study.Games = flags.bot, flags.games.n
	if study.Library, err = a.library(); err != nil {
		return study, err
	}
	if flags.against != "" {
		if study.Against, err = a.loadAgainst(flags.against, study.Library); err != nil {
			return study, err
		}
		study.AgainstName = filepath.Base(flags.against)
	}
	// A tower that only the second pack has can be banned too.
	towers := idsOf(cmp.Or(study.Against, study.Library), "towers")
	if study.Limits.Ban, err = towerIDs("ban", flags.ban, towers); err != nil {
		return study, err
	}
	if study.Limits.Only, err = towerIDs("only", flags.only, towers); err != nil {
		return study, err
	}
	study.Limits.Within = flags.within.Pen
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

func towerIDs(flag string, given, towers []string) (ids []content.ID, err error) {
	for _, id := range given {
		if id = strings.TrimSpace(id); !slices.Contains(towers, id) {
			return nil, wrongCallf("--%s: there is no tower %s%s", flag, jsonfile.Quote(id), hint(id, towers, "towers"))
		}
		ids = append(ids, content.ID(id))
	}
	return ids, nil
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

// heroesWithTowers leaves out the characters for whom --only leaves no tower, and notes a ban that changes nothing.
func (a *app) heroesWithTowers(study *balance.Study, heroes []string) ([]string, error) {
	library := cmp.Or(study.Against, study.Library)
	limited, err := study.Limits.Apply(library)
	if err != nil {
		return nil, err
	}
	given := a.shared.loadout.Towers
	if i := slices.IndexFunc(given, study.Limits.Bars(library)); i >= 0 {
		return nil, wrongCallf("--tower %s conflicts with %s", given[i], jsonfile.Quote(study.Limits.Text()))
	}
	canBuild := func(library *content.Library, hero string, tower content.ID) bool {
		if given != nil {
			return balance.LeadsTo(library, given, tower)
		}
		return balance.LeadsTo(library, library.Characters.Get(content.ID(hero)).Towers, tower)
	}
	for _, tower := range study.Limits.Ban {
		if !slices.ContainsFunc(heroes, func(hero string) bool { return canBuild(library, hero, tower) }) {
			a.notify(fmt.Sprintf("--ban %s changes nothing: %s cannot build it anyway", tower, strings.Join(heroes, ", ")))
		}
	}
	var able, unable []string
	for _, hero := range heroes {
		builds := func(tower content.ID) bool { return canBuild(limited, hero, tower) }
		if study.Limits.Only == nil || slices.ContainsFunc(study.Limits.Only, builds) {
			able = append(able, hero)
		} else {
			unable = append(unable, hero)
		}
	}
	if able == nil {
		return nil, wrongCallf("%s leaves %s no tower to build; choose another --character, or --all", jsonfile.Quote(study.Limits.Text()), strings.Join(unable, ", "))
	}
	if unable != nil {
		a.notify("left out, with no tower to build: " + strings.Join(unable, ", "))
	}
	return able, nil
}
