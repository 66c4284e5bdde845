package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/proof"
	"crawler/internal/play/dungeon"
)

var generatedPackFile = fileKind{"a pack as 'crawler map generate' wrote it", dungeon.IsPack}

type generateFlags struct{ out, theme, dungeon, layout string }

// generatedMap is what 'map generate' reports.
type generatedMap struct {
	File       string     `json:"file"`
	Map        content.ID `json:"map"`
	Name       string     `json:"name"`
	Dungeon    content.ID `json:"dungeon"`
	Theme      content.ID `json:"theme"`
	Seed       uint64     `json:"seed"`
	Entries    int        `json:"entries"`
	Objectives int        `json:"objectives"`
	Waves      int        `json:"waves"`
	// Proofs counts the strengths of the waves that were tried.
	Proofs int `json:"proofs"`
}

func (a *app) generateCommand() *cobra.Command {
	var flags generateFlags
	command := &cobra.Command{
		Use:   "generate --out FILE",
		Short: "Generate a map and its waves as a pack",
		Long: `Write a pack with one map, "generated", and its waves. The same seed and packs
give the same file on every computer.

Before it writes, bots play the map, with the hero and the difficulty that
--character and --difficulty name. The waves are eased or hardened until the
bot greedy wins and the bot idle loses.`,
		Example: `  crawler map generate --seed 7 --out seven.json
  crawler map generate --seed 7 --theme forge --layout bridges --out hot.json`,
		Args: takes(0, 0, ""),
		RunE: func(command *cobra.Command, _ []string) error { return a.generateMap(command.Context(), flags) },
	}
	command.Flags().StringVar(&flags.out, "out", "", "the `FILE` to write")
	command.Flags().StringVar(&flags.theme, "theme", "", "the theme's `ID` (default: the dungeon's)")
	command.Flags().StringVar(&flags.dungeon, "dungeon", "", "the dungeon's `ID` (default: the seed picks one, among those with the theme)")
	command.Flags().StringVar(&flags.layout, "layout", "", "the `LAYOUT`: halls, caves, bridges, open, river or rings (default: one of the dungeon's)")
	return command
}

func (a *app) generateMap(ctx context.Context, flags generateFlags) error {
	switch setup := a.shared.setup; {
	case flags.out == "":
		return wrongCallf("generate needs --out with the file to write")
	case setup.Map != "" || setup.Waves != "":
		return wrongCallf("generate makes its own map and waves, so it takes neither --map nor --waves")
	case packAround(flags.out) != "":
		return wrongCallf("%s lies inside the pack %s, which reads every JSON file in it; name a file outside it", flags.out, packAround(flags.out))
	}
	library, err := a.library()
	if err != nil {
		return err
	}
	order, err := flags.order(library, a.shared.setup.Seed)
	if err != nil {
		return err
	}
	file := output{flags.out, generatedPackFile}
	if err := a.checkOutputs([]output{file}); err != nil {
		return err
	}
	field, err := dungeon.Generate(library, order)
	if err != nil {
		return err
	}
	field.Theme = cmp.Or(content.ID(flags.theme), field.Theme)
	waves, proofs, err := a.fairWaves(ctx, library, order, field)
	if err != nil {
		return err
	}
	with, err := library.With(field, waves)
	if err != nil {
		return err
	}
	data, err := dungeon.Pack(field, waves)
	if err != nil {
		return err
	}
	if err := file.write(data); err != nil {
		return err
	}
	field = with.Maps.Get(field.ID)
	return a.printGenerated(generatedMap{flags.out, field.ID, field.Name, order.Dungeon, library.Themes.GetOrFirst(field.Theme).ID,
		order.Seed, len(field.Grid().Entries()), field.Fronts(), waves.Length(), proofs})
}

// order picks the dungeon. A theme that no dungeon has is laid over any of them.
func (f generateFlags) order(library *content.Library, seed uint64) (dungeon.Order, error) {
	order := dungeon.Order{Dungeon: content.ID(f.dungeon), Seed: seed, Pedlar: true}
	for _, c := range []choice{{"theme", "theme", "themes", content.ID(f.theme)}, {"dungeon", "dungeon", "dungeons", order.Dungeon}} {
		if ids := idsOf(library, c.section); c.id != "" && !slices.Contains(ids, string(c.id)) {
			return order, wrongCallf("--%s: there is no %s %s%s", c.flag, c.noun, jsonfile.Quote(string(c.id)), hint(string(c.id), ids, c.section))
		}
	}
	if order.Layout.UnmarshalText([]byte(strings.ToUpper(f.layout))) != nil {
		return order, wrongCallf("--layout must be halls, caves, bridges, open, river or rings, not %s", jsonfile.Quote(f.layout))
	}
	choices := library.Dungeons.All()
	if len(choices) == 0 {
		return order, errors.New(`the packs have no dungeon to generate a map from; a game of its own needs one in "dungeons"`)
	}
	for _, suits := range []func(*content.Dungeon) bool{
		func(d *content.Dungeon) bool { return library.Themes.GetOrFirst(d.Theme).ID == content.ID(f.theme) },
		func(d *content.Dungeon) bool {
			return slices.ContainsFunc(d.Layouts, func(l content.DungeonLayout) bool { return l.Layout == order.Layout })
		},
	} {
		if slices.ContainsFunc(choices, suits) {
			choices = slices.DeleteFunc(slices.Clone(choices), func(d *content.Dungeon) bool { return !suits(d) })
		}
	}
	dice := content.NewDice(seed, 0)
	order.Dungeon = cmp.Or(order.Dungeon, choices[dice.Below(len(choices))].ID)
	return order, nil
}

func (a *app) fairWaves(ctx context.Context, library *content.Library, order dungeon.Order, field *content.Map) (*content.WaveSet, int, error) {
	waves, err := dungeon.Waves(library, order)
	if err != nil {
		return nil, 0, err
	}
	ctx, stop := interruptible(ctx)
	defer stop()
	setup := a.shared.chosen()
	setup.Seed = defaultSeed // so that a plain 'crawler sim' plays the very game that was won
	waves, proofs, err := proof.Fit(ctx, library, field, waves, setup)
	if errors.Is(err, context.Canceled) {
		return nil, 0, errors.New("interrupted, so nothing was written")
	} else if errors.Is(err, proof.ErrUnfair) {
		return nil, 0, fmt.Errorf(`%w; try another seed, or change the "gold" or the "waves" of the dungeon %s`, err, jsonfile.Quote(string(order.Dungeon)))
	}
	return waves, proofs, err
}

func (a *app) printGenerated(made generatedMap) error {
	if a.shared.json {
		return a.out.json(made)
	}
	objectives := "one objective"
	if made.Objectives > 1 {
		objectives = fmt.Sprintf("%d objectives", made.Objectives)
	}
	a.out.linef("Wrote %s: %s, from the dungeon %s, with %d entries, %s and %d waves.", made.File, made.Name, made.Dungeon, made.Entries, objectives, made.Waves)
	a.out.linef("In bot games, greedy wins it and idle loses it. To play it:")
	packs := ""
	for _, path := range append(slices.Clone(a.shared.packs), made.File) {
		packs += " --pack " + shellPath(path)
	}
	a.out.linef("  crawler play%s --map %s", packs, made.Map)
	return nil
}
