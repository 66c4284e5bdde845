package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
)

func result(hash string, won bool, peril int) DescentResult {
	return DescentResult{Descent: "descent", Hash: hash, Won: won, Peril: peril}
}

func readResults(t *testing.T, s *Store) DescentResults {
	t.Helper()
	results, _, err := s.DescentResults()
	must.Do(t, err)
	return results
}

func TestFrozenDescentResultsOpenWhole(t *testing.T) {
	same(t, "results", readResults(t, At("testdata/format-1")), DescentResults{{
		Descent: "descent", Character: "druid", Code: "8SB0-5000-0025", Peril: 2, Daily: "2026-12-31", Date: "2027-01-01", Won: true, Floor: 9, Points: 55548,
		Hash: "0123456789abcdef0123456789abcdef", Save: "8SB0-5000-0025-abcdefgh.save", Variant: "0123456789ab", Modded: true,
	}})
}

func TestPerilUnlocksOneByOneForThoseWhoWin(t *testing.T) {
	def := &content.Descent{Perils: make([]content.Peril, 3), Tiers: []content.Tier{{Played: 1}, {Won: 2}, {Peril: 3}}}
	var results DescentResults
	for i, step := range []struct {
		won   bool
		peril int
		want  DescentProgress
	}{
		{false, 0, DescentProgress{1, 0, 0, 1}},
		{true, 0, DescentProgress{2, 1, 1, 1}},
		{true, 0, DescentProgress{3, 2, 1, 2}},
		{false, 3, DescentProgress{4, 2, 1, 2}},
		{true, 3, DescentProgress{5, 3, 2, 3}},
		{true, 2, DescentProgress{6, 4, 3, 3}},
		{true, 3, DescentProgress{7, 5, 3, 3}},
	} {
		results = results.With(result(fmt.Sprint(i), step.won, step.peril))
		same(t, fmt.Sprint("after descent ", i+1), results.Progress(def), step.want)
	}
}

func TestParallelCopiesLoseNoDescentAndCountNoneTwice(t *testing.T) {
	dir := t.TempDir()
	var copies sync.WaitGroup
	for i := range 6 {
		copies.Go(func() {
			if err := At(dir).AddDescentResults(result(fmt.Sprint(i/2), true, 0)); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	same(t, "results", len(readResults(t, At(dir))), 3)
}

func TestDamagedOrNewerDescentResultsAreNotLost(t *testing.T) {
	s := At(t.TempDir())
	path := filepath.Join(s.dir, "descents.json")
	must.Do(t, s.AddDescentResults(result("a", true, 0)))
	put(t, path, `{"format": 1, "resu`)
	must.Do(t, s.AddDescentResults(result("b", false, 0)))
	same(t, "results", readResults(t, s), DescentResults{result("a", true, 0), result("b", false, 0)})
	same(t, "the damaged file is set aside", holds(s.dir, `{"format": 1, "resu`), true)

	put(t, path, `{"format": 99}`)
	wantError(t, s.AddDescentResults(result("c", true, 0)), "newer version")
	same(t, "the newer file", textOf(path), `{"format": 99}`)
}

func newDescent(t *testing.T) *descent.Run {
	t.Helper()
	library := testpack.Library(t, "1..O", `
characters.hero {towers: [post]}
waves.rule {growth: {budget: 100, pool: [{enemy: walker}]}}
dungeons.cave {waves: rule, layouts: [{layout: HALLS}], enemies: [{enemy: walker}]}
descents.pit {difficulty: normal, draft: {}, doors: [{name: Door}], acts: [{name: Top, floors: [{waves: 1, budget: 100, gold: 0}]}]}`)
	return must.Get(descent.New(library, descent.Setup{}))
}

func TestNoDescentReplacesAnother(t *testing.T) {
	s, record := At(t.TempDir()), newDescent(t).Record()
	first := s.DescentSaveFor("")
	must.Do(t, first.Write(record))
	must.Do(t, first.Write(record))
	must.Do(t, s.DescentSaveFor("").Write(record))
	same(t, "saves of two descents with one code", len(slices.Collect(s.Descents())), 2)

	moved := newDescent(t)
	moved.SetCredit(match.Credit{By: match.Human})
	one, other := s.DescentSaveFor(first.Path()), At(s.dir).DescentSaveFor(first.Path())
	must.Do(t, one.Write(moved.Record()))
	must.Do(t, other.Write(record))
	same(t, "the first copy keeps the file", one.Path(), first.Path())
	same(t, "saves once two copies have gone on with one", len(slices.Collect(s.Descents())), 3)
}

func TestTheLatestAndTheBestFinishedDescentsAreKept(t *testing.T) {
	s := At(t.TempDir())
	name := func(age int) string { return fmt.Sprintf("%02d.save", age) }
	var want []string
	for age := range keptDescents + 3 {
		label := descent.Label{Outcome: ecs.Lost}
		if age == keptDescents+2 {
			label.Outcome = ecs.Unfinished
		}
		path, envelope := filepath.Join(s.descentsFolder(), name(age)), match.Envelope[descent.Label]{Kind: "crawler-descent", Format: descent.SaveFormat}
		put(t, path, string(must.Get(envelope.Seal(label, []byte("{}")))))
		must.Do(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)))
		if age != keptDescents {
			want = append(want, name(age))
		}
	}
	must.Do(t, s.AddDescentResults(DescentResult{Descent: "descent", Hash: "best", Save: name(keptDescents + 1)}))
	var kept []string
	for save := range s.Descents() {
		kept = append(kept, filepath.Base(save.Path))
	}
	same(t, "kept", kept, want)
	same(t, "what Continue offers", filepath.Base(s.LatestDescent().Path), name(keptDescents+2))
}
