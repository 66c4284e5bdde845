package store

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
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

// markWaiting sets the Awaits of each pack that requires one which is installed but turned off, itself or through others.
func markWaiting(packs, given []Pack) {
	for marked := true; marked; {
		marked = false
		for i, p := range packs {
			for _, other := range packs {
				id := other.Manifest.ID
				if packs[i].wanted() && !other.wanted() && slices.Contains(p.Manifest.Requires, id) &&
					!slices.ContainsFunc(slices.Concat(packs, given), func(p Pack) bool { return p.wanted() && p.Manifest.ID == id }) {
					packs[i].Awaits, marked = cmp.Or(other.Awaits, other.Name), true
				}
			}
		}
	}
}

// partsOf marks the packs that belong with a game of its own: those that require it, those from the index given on, and all that these require.
func partsOf(packs []Pack, game, given int) []bool {
	kept := make([]bool, len(packs))
	spread := func(joins func(in, out pack.Manifest) bool) {
		for grown := true; grown; {
			grown = false
			for i := range packs {
				for j := range packs {
					if kept[i] && !kept[j] && packs[j].Enabled && joins(packs[i].Manifest, packs[j].Manifest) {
						kept[j], grown = true, true
					}
				}
			}
		}
	}
	kept[game] = true
	spread(func(in, out pack.Manifest) bool { return slices.Contains(out.Requires, in.ID) })
	for i := given; i < len(packs); i++ {
		kept[i] = true
	}
	spread(func(in, out pack.Manifest) bool { return slices.Contains(in.Requires, out.ID) })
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
