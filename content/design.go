package content

import (
	"fmt"
	"slices"
	"strings"

	"crawler/internal/format/jsonfile"
)

// Check returns every problem that Load finds, warnings included, in the form of Load's error, or nil.
// To packs that load it adds warnings about their design: those that they cause, or with no paths the base pack's.
// An ability that can never fire for its owner is an error, unless version 1.0 would have accepted it.
func Check(paths ...string) error {
	l, err := load(paths)
	if err != nil {
		return err
	}
	if problems := l.review(len(paths) > 0); problems != nil {
		return problems
	}
	return nil
}

// review returns the problems of packs that have loaded, with those of their design.
func (l *loader) review(stacked bool) jsonfile.Problems {
	r := &review{loader: l, stacked: stacked, found: map[any]bool{}, tags: newVocabulary(l.library)}
	r.can = newProspects(l.library, r.tags.claimed, r.optional)
	r.run()
	return l.reader.Problems()
}

// review looks for what loads and plays, but is unlikely to be what its author meant.
type review struct {
	*loader
	// stacked is set when other packs lie on the base pack.
	stacked bool
	// found holds the key of each finding.
	found map[any]bool
	tags  *vocabulary
	can   *prospects
	// names lists the definitions that each one refers to, and named holds all that are on those lists.
	names map[any][]any
	named map[any]bool
}

func (r *review) run() {
	r.findReferences()
	r.warnOfUnused()
	r.reportIdleAbilities()
	r.warnOfLateSpawns()
	r.warnOfIdleHits()
	r.warnOfIdleTakes()
	r.warnOfUnknownTags()
	r.warnOfSentEnemies()
	r.warnOfUnhurtEnemies()
	r.warnOfBeatenTowers()
	r.warnOfEasierWaves()
	r.warnOfEmptyRarities()
	r.warnOfEmptyChests()
	r.warnOfIdleRelics()
	r.warnOfDescents()
}

// warn reports a finding once for each key. The base pack alone has none, so other packs cause them all;
// but one that rests wholly on the base pack, such as a tower that a patch leaves behind, is not theirs to mend.
func (r *review) warn(key any, at jsonfile.Place, format string, args ...any) {
	if r.found[key] || r.stacked && r.inBase(at) {
		return
	}
	r.found[key] = true
	// As a format of its own, the message is not taken for another at the same place.
	r.reader.Warnf(at, strings.ReplaceAll(fmt.Sprintf(format, args...), "%", "%%"))
}

// place returns where a definition's value is written, or else the nearest thing around it.
func (l *loader) place(definition any, path string) jsonfile.Place {
	node, _ := l.nodes[definition].Find(path)
	return node.Place
}

// optional is true of the base pack's relics and mutators while another pack is checked. Few games
// have any one of them, so an ability that works only with its help is still a mistake.
func (r *review) optional(definition any) bool {
	switch definition.(type) {
	case *Relic, *Mutator:
		return r.stacked && r.inBase(r.place(definition, "id"))
	default:
		return false
	}
}

func (l *loader) inBase(p jsonfile.Place) bool { return p.FileOrder() < l.baseFiles }

// culprit returns the first of some places that is not in the base pack, or else the first.
func (r *review) culprit(places ...jsonfile.Place) jsonfile.Place {
	return places[max(0, slices.IndexFunc(places, func(p jsonfile.Place) bool { return !r.inBase(p) }))]
}

func quoted(id ID) string { return jsonfile.Quote(string(id)) }

// anyOf words a list of ids as alternatives, and counts the end of a long one.
func anyOf(ids []ID) string {
	const limit = 4
	var words []string
	for _, id := range ids[:min(len(ids), limit)] {
		words = append(words, quoted(id))
	}
	if len(ids) > limit {
		words[limit-1] = fmt.Sprintf("%d more", len(ids)-limit+1)
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " or " + words[last]
	}
	return words[0]
}
