package cli

import (
	"cmp"
	"slices"
	"time"

	"github.com/spf13/pflag"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/play/descent"
)

// delveFlags choose the descent that a bot plays.
type delveFlags struct {
	on, daily bool
	id, code  string
	peril     count
	set       *pflag.FlagSet
}

// The flags that only a descent has, and those of a single game that it decides for itself.
var (
	onlyForDescents = []string{"descent-id", "peril", "daily", "code"}
	notForDescents  = []string{
		"map", "waves", "difficulty", "relic", "mutator", "talent", "item", "tower", "level",
		"script", "trace", "trace-only", "within", "against", "html", "csv",
	}
)

func (f *delveFlags) declare(set *pflag.FlagSet, help string) {
	const mostPerils = 31
	f.set, f.peril = set, count{max: mostPerils}
	set.BoolVar(&f.on, "descent", false, help)
	set.StringVar(&f.id, "descent-id", "", "with --descent, the `ID` of the descent (default: the first)")
	set.Var(&f.peril, "peril", "with --descent, the level of peril, `N`")
}

// declareSingle adds the flags that name one whole descent.
func (f *delveFlags) declareSingle() {
	f.set.BoolVar(&f.daily, "daily", false, "with --descent, play today's, by the date in UTC")
	f.set.StringVar(&f.code, "code", "", "with --descent, play the one with this `CODE`")
}

// given returns the first of some flags that was given, or "".
func (f *delveFlags) given(names ...string) string {
	if i := slices.IndexFunc(names, f.set.Changed); i >= 0 {
		return names[i]
	}
	return ""
}

// check refuses the flags that do not go with --descent, or with its absence.
func (f *delveFlags) check(alsoRefused ...string) error {
	if name := f.given(onlyForDescents...); !f.on && name != "" {
		return wrongCallf("--%s needs --descent", name)
	}
	if name := f.given(slices.Concat(notForDescents, alsoRefused)...); f.on && name != "" {
		return wrongCallf("--%s is for games on one map, and cannot be given for a descent", name)
	}
	if name := f.given("seed", "character", "peril", "descent-id", "daily"); f.code != "" && name != "" {
		return wrongCallf("give --code or --%s, not both; a code says all of a descent", name)
	}
	if name := f.given("seed", "character", "descent-id"); f.daily && name != "" {
		return wrongCallf("give --daily or --%s, not both; the date chooses the descent, its seed and its hero", name)
	}
	return nil
}

// delveSetup returns the descent that the flags ask for. The command line has every tier.
func (a *app) delveSetup(f *delveFlags, library *content.Library) (setup descent.Setup, err error) {
	switch ids := idsOf(library, "descents"); {
	case f.code != "":
		if setup, err = descent.ParseCode(library, f.code); err != nil {
			return setup, wrongCallf("--code: %w", err)
		}
		return setup, nil
	case f.id != "" && !slices.Contains(ids, f.id):
		return setup, wrongCallf("--descent-id: there is no descent %s%s", jsonfile.Quote(f.id), hint(f.id, ids, "descents"))
	case f.daily:
		if setup, err = descent.Daily(library, time.Now().UTC().Format(time.DateOnly)); err != nil {
			return setup, err
		}
	default:
		setup = descent.Setup{Descent: content.ID(f.id), Character: a.shared.setup.Character, Seed: a.shared.setup.Seed, Tier: descent.EveryTier}
	}
	if def := library.Descents.GetOrFirst(setup.Descent); def != nil && f.peril.n > len(def.Perils) {
		return setup, wrongCallf("--peril: there is no peril %d; the descent %s has 0 to %d", f.peril.n, jsonfile.Quote(string(def.ID)), len(def.Perils))
	}
	setup.Peril = f.peril.n
	return setup, nil
}

// agreeWithDescent refuses a flag that asks for another descent than the saved one.
func (a *app) agreeWithDescent(f *delveFlags, library *content.Library, saved descent.Setup) error {
	if err := f.check(); err != nil {
		return err
	}
	asked := saved
	if f.code != "" || f.daily {
		var err error
		if asked, err = a.delveSetup(f, library); err != nil {
			return err
		}
	}
	for _, c := range []struct {
		flag         string
		asked, saved any
	}{
		{"code", asked.Code(), saved.Code()}, {"daily", asked.Daily, cmp.Or(saved.Daily, "none")}, {"seed", a.shared.setup.Seed, saved.Seed},
		{"character", a.shared.setup.Character, saved.Character}, {"peril", f.peril.n, saved.Peril}, {"descent-id", content.ID(f.id), saved.Descent},
	} {
		if f.set.Changed(c.flag) && c.asked != c.saved {
			return wrongCallf("--%s cannot change a saved descent, which has %v", c.flag, c.saved)
		}
	}
	return nil
}
