package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/match"
)

const defaultSeed = 1

// sharedFlags are those that every command takes.
type sharedFlags struct {
	packs []string
	json  bool
	// setup holds only the ids that were given.
	setup ecs.Setup
	// loadout is declared only by the commands that begin games.
	loadout loadoutFlags
	set     *pflag.FlagSet
}

func (f *sharedFlags) declare(set *pflag.FlagSet) {
	f.set = set
	set.StringArrayVar(&f.packs, "pack", nil, "stack the pack at `PATH` on the base pack; repeat it, and later ones win")
	set.StringVar((*string)(&f.setup.Map), "map", "", "the map's `ID` (default: the first)")
	set.StringVar((*string)(&f.setup.Character), "character", "", "the hero's `ID` (default: the first)")
	set.StringVar((*string)(&f.setup.Waves), "waves", "", "the wave set's `ID` (default: the map's own)")
	set.StringVar((*string)(&f.setup.Difficulty), "difficulty", "", "the difficulty's `ID` (default: normal)")
	set.Uint64Var(&f.setup.Seed, "seed", defaultSeed, "the `NUMBER` that decides every roll of the dice")
	set.BoolVar(&f.json, "json", false, "print JSON instead of tables")
}

func (f *sharedFlags) seedGiven() bool { return f.set.Changed("seed") }

// choice is one of the ids in a setup.
type choice struct {
	flag, noun, section string
	id                  content.ID
}

func choicesOf(s ecs.Setup) []choice {
	return []choice{
		{"map", "map", "maps", s.Map},
		{"character", "character", "characters", s.Character},
		{"waves", "wave set", "waves", s.Waves},
		{"difficulty", "difficulty", "difficulties", s.Difficulty},
	}
}

// over lays the flags that were given over a setup, and the defaults under it.
func (f *sharedFlags) over(s ecs.Setup, seed *uint64) ecs.Setup {
	given := f.setup
	if seed != nil && !f.seedGiven() {
		given.Seed = *seed
	}
	return ecs.Setup{
		Map: cmp.Or(given.Map, s.Map), Character: cmp.Or(given.Character, s.Character), Waves: cmp.Or(given.Waves, s.Waves),
		Difficulty: cmp.Or(given.Difficulty, s.Difficulty, match.UsualDifficulty), Seed: given.Seed, Loadout: f.loadout.over(s.Loadout),
	}
}

// chosen returns the setup that the flags and the defaults make.
func (f *sharedFlags) chosen() ecs.Setup { return f.over(ecs.Setup{}, nil) }

// checkIDs refuses a flag whose id the library lacks.
func (f *sharedFlags) checkIDs(library *content.Library) error {
	for _, c := range choicesOf(f.setup) {
		if ids := idsOf(library, c.section); c.id != "" && !slices.Contains(ids, string(c.id)) {
			return wrongCallf("--%s: there is no %s %s%s", c.flag, c.noun, jsonfile.Quote(string(c.id)), hint(string(c.id), ids, c.section))
		}
	}
	// With no map named, a script may choose any rules.
	rules := slices.MaxFunc(library.Rules.All(), func(a, b *content.Rules) int { return len(a.Hero.Levels) - len(b.Hero.Levels) })
	if field := library.Maps.Get(f.setup.Map); field != nil {
		rules = library.Rules.GetOrFirst(field.Rules)
	}
	if err := f.loadout.checkLevel(rules); err != nil {
		return err
	}
	return f.loadout.checkIDs(library)
}

// agreeWith refuses a flag that asks for another game than the saved one.
func (f *sharedFlags) agreeWith(saved ecs.Setup) error {
	fixed := choicesOf(saved)
	for i, c := range choicesOf(f.setup) {
		if c.id != "" && c.id != fixed[i].id {
			return wrongCallf("--%s cannot change a saved game, whose %s is %s", c.flag, c.noun, jsonfile.Quote(string(fixed[i].id)))
		}
	}
	if f.seedGiven() && f.setup.Seed != saved.Seed {
		return wrongCallf("--seed cannot change a saved game, whose seed is %d", saved.Seed)
	}
	return f.loadout.agreeWith(saved.Loadout)
}

func idsOf(library *content.Library, sections ...string) (ids []string) {
	for _, section := range sections {
		definitions, _ := library.Definitions(section)
		for _, definition := range definitions {
			ids = append(ids, string(content.IDOf(definition)))
		}
	}
	return ids
}

// hint ends a message about an unknown id with the nearest one, or the way to find the right one.
func hint(word string, ids []string, section string) string {
	const fewEnoughToList = 8
	if len(ids) > 0 && len(ids) <= fewEnoughToList {
		return jsonfile.OneOf(word, ids)
	}
	return cmp.Or(jsonfile.DidYouMean(word, ids), fmt.Sprintf("; 'crawler show %s' lists them", section))
}

// refuseEmpty catches a shell variable that was never set, which would otherwise pass for no flag at all.
func refuseEmpty(set *pflag.FlagSet) (err error) {
	set.Visit(func(flag *pflag.Flag) {
		list, isList := flag.Value.(pflag.SliceValue)
		if flag.Value.String() == "" || isList && slices.Contains(list.GetSlice(), "") {
			err = wrongCallf("--%s is empty", flag.Name)
		}
	})
	return err
}

// flagError puts pflag's complaints in plain words.
func flagError(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		name := "--" + unknown.GetSpecifiedName()
		return fmt.Errorf("there is no flag %s%s", name, jsonfile.DidYouMean(name, names))
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return err
	}
	wanted := invalid.Unwrap().Error()
	if _, ok := errors.AsType[*strconv.NumError](err); ok {
		wanted = cmp.Or(map[string]string{"bool": "true or false", "uint64": "a whole number from 0 to 2^64-1"}[invalid.GetFlag().Value.Type()], "a whole number")
	}
	return fmt.Errorf("--%s must be %s, not %s", invalid.GetFlag().Name, wanted, jsonfile.Quote(invalid.GetValue()))
}
