package store

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// loadGame is loadAround, but leaves out the installed packs that were not made for a game of its own which is in play.
// That is one on the command line, or else the last installed one that loads.
func loadGame(packs []Pack, extra []string) (*content.Library, error) {
	given := make([]Pack, len(extra))
	for i, path := range extra {
		given[i] = Pack{Path: path, Enabled: true}
	}
	describe(given)
	markWaiting(packs, given)
	faults := map[int]error{}
	for game, p := range slices.Backward(slices.Concat(packs, given)) {
		if !p.wanted() || p.Manifest.Base {
			continue
		}
		tried := slices.Clone(packs)
		kept := partsOf(slices.Concat(packs, given), game, len(packs))
		for i := range tried {
			if tried[i].wanted() && !kept[i] {
				tried[i].RestsFor = p.Name
			}
		}
		library, err := loadAround(tried, extra)
		if game >= len(packs) || tried[game].Err == nil {
			for i, fault := range faults {
				tried[i].Err, tried[i].RestsFor = fault, ""
			}
			copy(packs, tried)
			return library, err
		}
		faults[game] = tried[game].Err
	}
	return loadAround(packs, extra)
}

// byID lists the indexes of the packs that have each id, and of those that require it.
func byID(packs []Pack) (having, requiring map[string][]int) {
	having, requiring = map[string][]int{}, map[string][]int{}
	for i, p := range packs {
		having[p.Manifest.ID] = append(having[p.Manifest.ID], i)
		for _, id := range p.Manifest.Requires {
			requiring[id] = append(requiring[id], i)
		}
	}
	return having, requiring
}

// markWaiting sets the Awaits of each pack that requires one which is installed but turned off, itself or through others.
func markWaiting(packs, given []Pack) {
	_, requiring := byID(packs)
	copies := map[string]int{}
	var out []int
	for i, p := range slices.Concat(packs, given) {
		if p.wanted() {
			copies[p.Manifest.ID]++
		} else {
			out = append(out, i)
		}
	}
	for ; len(out) > 0; out = out[1:] {
		absent := packs[out[0]]
		for _, i := range requiring[absent.Manifest.ID] {
			if packs[i].wanted() && copies[absent.Manifest.ID] == 0 {
				packs[i].Awaits, out = cmp.Or(absent.Awaits, absent.Name), append(out, i)
				copies[packs[i].Manifest.ID]--
			}
		}
	}
}

// partsOf marks the packs that belong with a game of its own: those that require it, those from the index given on, and all that these require.
func partsOf(packs []Pack, game, given int) []bool {
	having, requiring := byID(packs)
	kept, list := make([]bool, len(packs)), []int{game}
	keep := func(indexes []int) {
		for _, i := range indexes {
			if !kept[i] && packs[i].Enabled {
				kept[i], list = true, append(list, i)
			}
		}
	}
	kept[game] = true
	for n := 0; n < len(list); n++ {
		keep(requiring[packs[list[n]].Manifest.ID])
	}
	for i := given; i < len(packs); i++ {
		keep([]int{i})
	}
	for n := 0; n < len(list); n++ {
		for _, id := range packs[list[n]].Manifest.Requires {
			keep(having[id])
		}
	}
	return kept
}

// rivalsOf lists the files of the games of their own that are on, and are no part of one of the packs, if that is such a game too.
func rivalsOf(packs []Pack, game int) (files []string) {
	if manifestOf(packs[game].Path).Base {
		return nil
	}
	describe(packs)
	for i, kept := range partsOf(packs, game, len(packs)) {
		if p := packs[i]; !kept && p.Enabled && !p.Manifest.Base && jsonfile.Harmless(p.File) == p.File {
			files = append(files, p.File)
		}
	}
	return files
}
