package descent

import (
	"bytes"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
)

// FuzzCode also tries each text with every check letter, or hardly any would get past that.
func FuzzCode(f *testing.F) {
	library := pack(f, "")
	for _, seed := range []uint64{0, 987_654_321, 1<<64 - 1} {
		code := must.Get(Setup{Seed: seed, Peril: 1}.Resolve(library)).Code()
		f.Add(code[:len(code)-1])
	}
	f.Add("5m6o – oooo ool")
	f.Add("5M60-0000-0000")
	f.Add("5M60-0ZZZ-ZZZZ-ZZZZ-ZZ")
	f.Fuzz(func(t *testing.T, stem string) {
		for _, letter := range alphabet {
			if setup, err := ParseCode(library, stem+string(letter)); err == nil {
				plain := func(code string) string {
					return strings.Map(func(r rune) rune {
						return map[bool]rune{true: r, false: -1}[strings.ContainsRune(alphabet, r)]
					}, lookAlikes.Replace(strings.ToUpper(code)))
				}
				same(t, "the code of what it gives", plain(setup.Code()), plain(stem+string(letter)))
			}
		}
	})
}

// wander makes whatever choices it can, plays each floor for a while, and reads the run as its screens do.
func wander(t *testing.T, r *Run) {
	for turn := 0; turn < 8 && r.Phase() != Over; turn++ {
		r.Doors()
		r.Summary()
		switch game := r.Match(); {
		case game != nil:
			if game.Play(caller{}, game.World().Now()+200); r.FinishFloor() != nil {
				turn = 8
			}
		case r.Phase() == AtDoors && r.Floors().PrepareDoor(t.Context(), trust, r.Depth(), 0) != nil:
			return
		case r.Choose(0) != nil:
			_ = r.Choose(Pass) // Doors cannot be passed.
		}
	}
	same(t, "the hash after a save", must.Get(reopened(r).Resume()).Hash(), r.Hash())
}

// FuzzValuesOfASave has a save from each phase of a descent, and resumes those that are changed.
func FuzzValuesOfASave(f *testing.F) {
	var label Label
	games := map[Phase]json.RawMessage{}
	for seed := range uint64(4) {
		for r := must.Get(New(pack(f, ""), Setup{Seed: seed})); r.Phase() != Over; advance(r, 10_000) {
			label, games[r.Phase()] = r.label(), must.Get(envelope.Open(must.Get(r.Record().Encode()))).Game
		}
	}
	whole := map[string]bool{}
	for _, game := range games {
		whole[string(game)] = true
	}
	sound := must.Get(json.Marshal(games))
	testpack.FuzzValues(f, sound, func(t *testing.T, data []byte) bool {
		var changed map[string]json.RawMessage
		_ = json.Unmarshal(data, &changed) // Then there is nothing to try.
		for _, game := range changed {
			if whole[string(game)] && !bytes.Equal(data, sound) {
				continue
			}
			record, err := Decode(must.Get(envelope.Seal(label, game)), nil)
			if err != nil {
				return false
			}
			wander(t, must.Get(record.Resume()))
		}
		return len(changed) > 0
	}, "content", "game")
}

// FuzzValuesOfADescent plays whatever descent and dungeon load.
func FuzzValuesOfADescent(f *testing.F) {
	spared := strings.Fields("characters enemies towers items talents maps difficulties")
	testpack.FuzzValues(f, must.Get(pack(f, "").MarshalJSON()), func(t *testing.T, data []byte) bool {
		library, err := content.Restore(data, nil)
		if err != nil {
			return false
		}
		r, err := New(library, Setup{Seed: uint64(len(data)), Peril: len(data) % 3, Tier: EveryTier})
		if err == nil {
			wander(t, r)
		}
		return err == nil
	}, spared...)
}
