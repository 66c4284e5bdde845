package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/lab/balance"
)

// limitsOf reads --ban and --only. What only the pack of --against has can be named too; that may be nil.
func (a *app) limitsOf(flags *balanceFlags, library, against *content.Library) (limits balance.Limits, err error) {
	own, widest := balance.Things(library), cmp.Or(against, library)
	things := balance.Things(widest)
	read := func(flag string, given []string) (names []content.ID, err error) {
		for _, word := range given {
			t, found := balance.Lookup(things, content.ID(strings.TrimSpace(word)))
			if !found {
				return nil, wrongCallf("--%s: there is no tower, trap, item, weapon, talent, relic or player's ability %s%s", flag, jsonfile.Quote(string(t.ID)), nearestThing(word, things))
			}
			// The plain id is kept wherever it means the same on both sides.
			mine, _ := balance.Lookup(own, t.ID)
			if theirs, _ := balance.Lookup(things, t.ID); mine == t && theirs == t {
				names = append(names, t.ID)
			} else {
				names = append(names, t.Path())
			}
		}
		return names, nil
	}
	if limits.Ban, err = read("ban", flags.ban); err != nil {
		return limits, err
	}
	if limits.Only, err = read("only", flags.only); err != nil {
		return limits, err
	}
	limits.Within = flags.within.Pen
	bars := limits.Bars(widest)
	for _, list := range a.shared.chosen().Loadout.Clone().Lists() {
		for _, id := range *list.IDs {
			if bars(balance.Thing{Kind: balance.Kind(list.Noun), ID: id}) {
				return limits, wrongCallf("--%s %s conflicts with %s", list.Noun, id, jsonfile.Quote(limits.Text()))
			}
		}
	}
	return limits, nil
}

func nearestThing(word string, things []balance.Thing) string {
	var names []string
	for _, t := range things {
		names = append(names, string(t.ID), string(t.Path()))
	}
	return cmp.Or(jsonfile.DidYouMean(strings.TrimSpace(word), names), "; 'crawler show' lists what there is")
}

// heroesWithTowers leaves out the characters for whom --only leaves no tower, and notes a ban that changes nothing.
func (a *app) heroesWithTowers(study *balance.Study, heroes []string) ([]string, error) {
	library := cmp.Or(study.Against, study.Library)
	limited, err := study.Limits.Apply(library)
	if err != nil {
		return nil, err
	}
	things, given := balance.Things(library), a.shared.loadout.Towers
	canBuild := func(library *content.Library, hero string, tower content.ID) bool {
		if given != nil {
			return balance.LeadsTo(library, given, tower)
		}
		return balance.LeadsTo(library, library.Characters.Get(content.ID(hero)).Towers, tower)
	}
	for _, name := range study.Limits.Ban {
		t, _ := balance.Lookup(things, name)
		learns := func(choice content.TalentChoice) bool { return slices.Contains(choice.Choices, t.ID) }
		switch who := strings.Join(heroes, ", "); {
		case t.Kind == balance.Tower && !slices.ContainsFunc(heroes, func(hero string) bool { return canBuild(library, hero, t.ID) }):
			a.notify(fmt.Sprintf("--ban %s changes nothing: %s cannot build it anyway", name, who))
		case t.Kind == balance.Talent && !slices.ContainsFunc(heroes, func(hero string) bool {
			return slices.ContainsFunc(library.Characters.Get(content.ID(hero)).Talents, learns)
		}):
			a.notify(fmt.Sprintf("--ban %s changes nothing: %s cannot learn it anyway", name, who))
		case t.Kind == balance.Relic:
			a.notify(fmt.Sprintf("--ban %s changes no game on one map: relics are found only with --descent", name))
		}
	}
	var towers []content.ID
	for _, name := range study.Limits.Only {
		switch t, _ := balance.Lookup(things, name); {
		case t.Kind == balance.Tower:
			towers = append(towers, t.ID)
		case t.Kind == balance.Relic && !slices.Contains(a.shared.loadout.Relics, t.ID):
			a.notify(fmt.Sprintf("--only %s changes no game on one map: relics are found only with --descent, or given with --relic", name))
		}
	}
	var able, unable []string
	for _, hero := range heroes {
		if towers == nil || slices.ContainsFunc(towers, func(tower content.ID) bool { return canBuild(limited, hero, tower) }) {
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
