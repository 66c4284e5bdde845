package store

import (
	"cmp"
	"path/filepath"
	"slices"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// DescentsFormat is the version of descents.json.
const DescentsFormat = 1

// DescentResult is how one descent ended.
type DescentResult struct {
	Descent   content.ID `json:"descent" need:"yes"`
	Character content.ID `json:"character"`
	Code      string     `json:"code"`
	Peril     int        `json:"peril" min:"0"`
	// Daily is the UTC date of a daily descent, and Date the player's own on which it ended.
	Daily  string `json:"daily,omitempty"`
	Date   string `json:"date"`
	Won    bool   `json:"won"`
	Floor  int    `json:"floor" min:"0"`
	Points int    `json:"points"`
	// Hash is that of its last state, by which it is counted only once.
	Hash string `json:"hash" need:"yes"`
	// Save is the name of its file in the folder of descents.
	Save string `json:"save,omitempty"`
	// Variant is the fingerprint of how it differed from the base pack's, and Modded says that the base pack has this descent.
	Variant string `json:"variant,omitempty"`
	Modded  bool   `json:"modded,omitempty"`
}

// DescentResults are in the order in which the descents ended. All of a player's progress is worked out from them.
type DescentResults []DescentResult

// With returns a new list with those results added that it lacks.
func (all DescentResults) With(more ...DescentResult) DescentResults {
	all = slices.Clip(all)
	for _, result := range more {
		if !slices.ContainsFunc(all, func(r DescentResult) bool { return r.Hash == result.Hash && r.Daily == result.Daily }) {
			all = append(all, result)
		}
	}
	return all
}

// Where returns those that pass a test.
func (all DescentResults) Where(pass func(DescentResult) bool) DescentResults {
	return slices.DeleteFunc(slices.Clone(all), func(r DescentResult) bool { return !pass(r) })
}

// Ranked returns them with the best score first.
func (all DescentResults) Ranked() DescentResults {
	return slices.SortedStableFunc(slices.Values(all), func(a, b DescentResult) int { return cmp.Compare(b.Points, a.Points) })
}

// bestSaves names the files of the top scores of each descent and variant.
func (all DescentResults) bestSaves() map[string]bool {
	best, places := map[string]bool{}, map[[2]string]int{}
	for _, r := range all.Ranked() {
		board := [2]string{string(r.Descent), r.Variant}
		if places[board]++; places[board] <= topScores {
			best[r.Save] = true
		}
	}
	return best
}

// DescentProgress is what some results have earned in one descent.
type DescentProgress struct {
	Played, Won int
	// Peril is the highest level that is unlocked, and Tier counts the tiers of relics that are.
	Peril, Tier int
}

// Progress takes all the results to be of a descent. A win at the highest unlocked peril, or above it, unlocks one more.
func (all DescentResults) Progress(def *content.Descent) DescentProgress {
	p, beaten := DescentProgress{Played: len(all)}, 0
	for _, r := range all {
		if !r.Won {
			continue
		}
		if p.Won, beaten = p.Won+1, max(beaten, r.Peril); r.Peril >= p.Peril {
			p.Peril = min(p.Peril+1, len(def.Perils))
		}
	}
	p.Tier = def.TierFor(p.Played, p.Won, beaten)
	return p
}

type descentsJSON struct {
	Format  int            `json:"format" need:"yes" min:"1"`
	Results DescentResults `json:"results"`
}

func (s *Store) descentsFile() file[descentsJSON] {
	decode := func(path string, data []byte) (read descentsJSON, err error) {
		err = decodeJSON(path, data, DescentsFormat, &read)
		return read, err
	}
	return file[descentsJSON]{path: filepath.Join(s.dir, "descents.json"), limit: jsonfile.MaxBytes, decode: decode, sole: true}
}

// DescentResults reads how the player's descents have ended. With no file, and with an error, there are none.
func (s *Store) DescentResults() (DescentResults, []string, error) {
	read, notices, err := s.descentsFile().readIfAny()
	return read.Results, notices, err
}

// AddDescentResults records those that are not yet recorded, and then deletes the saves that are no longer kept.
func (s *Store) AddDescentResults(more ...DescentResult) error {
	var all DescentResults
	err := s.locked(func() error {
		read, err := s.descentsFile().readToChange()
		if err != nil {
			return err
		}
		all = read.Results.With(more...)
		return s.descentsFile().writeJSON(descentsJSON{DescentsFormat, all})
	})
	if err == nil {
		s.pruneDescents(all)
	}
	return err
}
