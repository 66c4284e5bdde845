package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
)

// loadoutFlags say what a game starts with. Each list's flag is named by its noun.
type loadoutFlags struct{ ecs.Loadout }

func (f *loadoutFlags) declare(set *pflag.FlagSet) {
	usage := map[string]string{
		"relic": "start with the relic `ID`", "mutator": "play with the mutator `ID`", "talent": "give the hero the talent `ID`",
		"item": "give the hero the item or weapon `ID`", "tower": "let the hero build the tower `ID`, in place of its own",
	}
	for _, list := range f.Lists() {
		set.Var(idList{list.IDs}, list.Noun, usage[list.Noun]+"; may be repeated")
	}
	set.Var((*heroLevel)(&f.Level), "level", "start the hero at level `N`")
}

// over adds the flags to a script's loadout, which may be nil. It returns nil for nothing.
func (f *loadoutFlags) over(own *ecs.Loadout) *ecs.Loadout {
	sum := own.Clone()
	for i, list := range sum.Lists() {
		for _, id := range *f.Lists()[i].IDs {
			if list.Repeats() || !slices.Contains(*list.IDs, id) {
				*list.IDs = append(*list.IDs, id)
			}
		}
	}
	if sum.Level = cmp.Or(f.Level, sum.Level); sum.Empty() {
		return nil
	}
	return sum
}

// checkIDs refuses an id that the library lacks, or that is given twice to no effect.
func (f *loadoutFlags) checkIDs(library *content.Library) error {
	for _, list := range f.Lists() {
		ids := idsOf(library, list.Sections...)
		for i, id := range *list.IDs {
			switch quoted := jsonfile.Quote(string(id)); {
			case ids == nil:
				return wrongCallf("--%s: there is no %[1]s %s; the packs have none", list.Noun, quoted)
			case !slices.Contains(ids, string(id)):
				return wrongCallf("--%s: there is no %[1]s %s%s", list.Noun, quoted, hint(string(id), ids, list.Sections[0]))
			case !list.Repeats() && slices.Index(*list.IDs, id) < i:
				return wrongCallf("--%s: %s is given twice", list.Noun, quoted)
			}
		}
	}
	return nil
}

// checkLevel refuses a level that some rules lack.
func (f *loadoutFlags) checkLevel(rules *content.Rules) error {
	if top := len(rules.Hero.Levels) + 1; f.Level > top {
		return wrongCallf("--level: there is no level %d; the rules have levels 1 to %d", f.Level, top)
	}
	return nil
}

// agreeWith refuses a flag that adds to what a saved game began with.
func (f *loadoutFlags) agreeWith(saved *ecs.Loadout) error {
	saved = saved.Clone()
	for i, list := range saved.Lists() {
		for _, id := range *f.Lists()[i].IDs {
			at := slices.Index(*list.IDs, id)
			if at < 0 {
				return wrongCallf("--%s cannot change a saved game, which began without that %s", list.Noun, jsonfile.Quote(string(id)))
			}
			*list.IDs = slices.Delete(*list.IDs, at, at+1)
		}
	}
	if level := max(saved.Level, 1); f.Level != 0 && f.Level != level {
		return wrongCallf("--level cannot change a saved game, which began at level %d", level)
	}
	return nil
}

// String gives the flags again, each after a space.
func (f *loadoutFlags) String() string {
	var b strings.Builder
	for _, list := range f.Lists() {
		for _, id := range *list.IDs {
			fmt.Fprintf(&b, " --%s %s", list.Noun, shellPath(string(id)))
		}
	}
	if f.Level != 0 {
		fmt.Fprintf(&b, " --level %d", f.Level)
	}
	return b.String()
}
