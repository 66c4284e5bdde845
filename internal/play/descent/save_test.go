package descent

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/play/match"
)

func TestADescentSavedAtEveryPointEndsTheSame(t *testing.T) {
	library, phases := pack(t, ""), map[Phase]bool{}
	for seed := range uint64(4) {
		setup := Setup{Seed: seed, Peril: int(seed % 2)}
		r := must.Get(New(library, setup))
		for r.Phase() != Over {
			phases[r.Phase()] = true
			hash := r.Hash()
			r = must.Get(reopened(r).Resume())
			same(t, "the hash on resuming", r.Hash(), hash)
			advance(r, 41)
		}
		whole := finish(must.Get(New(library, setup)))
		same(t, "summary", r.Summary(), whole.Summary())
		same(t, "verified", must.Get(reopened(r).Verify(t.Context(), trust)).Hash(), whole.Hash())
	}
	same(t, "phases saved in", len(phases), 6)
}

// midway returns a descent in a wave of its second floor.
func midway(t testing.TB) *Run {
	r := must.Get(New(pack(t, ""), Setup{Seed: 1, Peril: 1}))
	for r.Depth() < 2 || r.Match() == nil {
		advance(r, 10_000)
	}
	advance(r, 5)
	r.credit = match.Credit{By: match.Human}
	return r
}

func TestASaveHoldsItsContentOnce(t *testing.T) {
	r := midway(t)
	data := must.Get(r.Record().Encode())
	same(t, "copies", bytes.Count(data, []byte(`"Saved content"`)), 1)
	same(t, "label", must.Get(Inspect(data)), r.Record().Label())
	same(t, "kind", []bool{IsSave(data), IsSave(must.Get(r.Match().Record().Encode()))}, []bool{true, false})
	record := reopened(r)
	same(t, "credit", must.Get(record.Verify(t.Context(), trust)).Credit().By, match.Human)
	same(t, "matches", []bool{record.Matches(r.Library()), record.Matches(pack(t, "towers.pin {cost: 1}"))}, []bool{true, false})
}

func TestTheFrozenSaveStillResumes(t *testing.T) {
	data := must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(must.Get(os.ReadFile("testdata/format-1.descent.gz")))))))
	r := must.Get(must.Get(Decode(data, nil)).Resume())
	same(t, "where", []any{r.Phase(), r.Depth(), r.Setup().Peril, r.Match().World().Now()}, []any{OnFloor, 2, 1, content.Tick(5)})
	same(t, "label", r.Record().Label(), must.Get(Inspect(data)))
	same(t, "outcome", finish(r).Outcome(), ecs.Won)
}

// edited returns a save with a change to its game, and a checksum to match.
func edited(t testing.TB, data []byte, pattern, replacement string) []byte {
	file := must.Get(envelope.Open(data))
	at := regexp.MustCompile(pattern).FindIndex(file.Game)
	if at == nil {
		t.Fatalf("the save has no %s", pattern)
	}
	return must.Get(envelope.Seal(file.Label, bytes.Join([][]byte{file.Game[:at[0]], []byte(replacement), file.Game[at[1]:]}, nil)))
}

func TestDamagedSavesAreRefused(t *testing.T) {
	data := must.Get(midway(t).Record().Encode())
	_, err := Decode(bytes.Replace(data, []byte(`{"format":1`), []byte(`{"format":2`), 1), nil)
	same(t, "newer", errors.Is(err, match.ErrNewer), true)
	for want, damaged := range map[string][]byte{
		"cut off":           data[:len(data)/2],
		"checksum":          bytes.Replace(data, []byte(`"lives":10`), []byte(`"lives":11`), 1),
		"no peril 9":        edited(t, data, `"peril":1`, `"peril":9`),
		"does not add up":   edited(t, data, `"phase":"floor"`, `"phase":"doors"`),
		"could not have":    edited(t, data, `"level":\d+`, `"level":99`),
		`called "gone"`:     edited(t, data, `"towers":\["pin"`, `"towers":["gone"`),
		"floor is missing":  edited(t, data, `"floor":\{"map":"\w+"`, `"floor":{"map":"gone"`),
		"control character": edited(t, data, `"door":"`, `"door":"\u001b`),
	} {
		_, err := Decode(damaged, nil)
		refused(t, err, want)
	}
}

func TestAnEditedDescentIsNotVerified(t *testing.T) {
	data := must.Get(finish(midway(t)).Record().Encode())
	for _, edit := range [][3]string{
		{`"score":\d+`, `"score":99999`, "at the end"},
		{`"coins":\d+`, `"coins":99999`, "at the end"},
		{`"tower":"spike"`, `"tower":"torch"`, "upgrade was refused"},
		{`"ticks":\d+`, `"ticks":3`, "on floor 1: its hash"},
		{`"choices":\[\d`, `"choices":[7`, "no door 8"},
		{`"rules":\d+`, `"rules":0`, "other rules"},
	} {
		_, err := must.Get(Decode(edited(t, data, edit[0], edit[1]), nil)).Verify(t.Context(), trust)
		refused(t, err, edit[2])
	}
	// A floor that its proof would not have given is another floor.
	tries := 0
	_, err := must.Get(Decode(data, nil)).Verify(t.Context(), func(context.Context, *content.Library, ecs.Setup) (Verdict, error) {
		tries++
		return Verdict(tries % 2), nil
	})
	refused(t, err, "on floor 1")
}

func FuzzSave(f *testing.F) {
	r := midway(f)
	label := r.Record().Label()
	for ; r.Phase() != Over; advance(r, 10_000) {
		f.Add([]byte(must.Get(envelope.Open(must.Get(r.Record().Encode()))).Game))
	}
	f.Fuzz(func(t *testing.T, game []byte) {
		data, err := envelope.Seal(label, game)
		if err != nil {
			return
		}
		record, err := Decode(data, nil)
		if err != nil {
			return
		}
		r := must.Get(record.Resume())
		same(t, "hash", r.Summary().Hash, r.Hash())
		r.Doors()
		if r.Choose(0) != nil && r.Choose(Pass) != nil && r.Match() != nil {
			r.Match().Step()
		}
		must.Get(r.Record().Encode())
	})
}
