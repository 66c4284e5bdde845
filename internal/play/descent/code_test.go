package descent

import (
	"math"
	"strings"
	"testing"

	"crawler/internal/dev/must"
)

func TestACodeGivesItsDescentBack(t *testing.T) {
	library := pack(t, "")
	for _, seed := range []uint64{0, 1, ShortSeeds - 1, ShortSeeds, math.MaxUint64} {
		setup := must.Get(Setup{Character: "lucky", Seed: seed, Peril: 2, Tier: 1}.Resolve(library))
		code := setup.Code()
		same(t, "short", len(code) == 14, seed < ShortSeeds)
		sloppy := strings.NewReplacer("-", " – ", "0", "o", "1", "l").Replace(strings.ToLower(code))
		same(t, code, must.Get(ParseCode(library, code)), setup)
		same(t, sloppy, must.Get(ParseCode(library, " "+sloppy+"\n")), setup)
	}
	// Codes are shared, so this one must never change.
	same(t, "frozen", Setup{Descent: "descent", Character: "warden", Seed: 1}.Code(), "EX30-0000-001Z")
}

func TestEveryWrongLetterAndSwapIsCaught(t *testing.T) {
	library := pack(t, "")
	code := strings.ReplaceAll(must.Get(Setup{Seed: 987_654_321, Peril: 1}.Resolve(library)).Code(), "-", "")
	for i := range code {
		typos := []string{code[:max(0, i-1)] + code[i:i+1] + code[max(0, i-1):i] + code[i+1:]}
		for _, letter := range alphabet {
			typos = append(typos, code[:i]+string(letter)+code[i+1:])
		}
		for _, typo := range typos {
			if _, err := ParseCode(library, typo); typo != code {
				refused(t, err, "a mistake")
			}
		}
	}
}

func TestBadCodesAndSetupsAreRefused(t *testing.T) {
	library := pack(t, "characters.idler {hp: 1}")
	for code, want := range map[string]string{
		"": "at least 12", "ABCD": "this has 4", strings.Repeat("A", 30): "at most 19", "ABCD-EFGH-JKM!": `'!'`,
		Setup{Descent: "pit", Character: "nobody"}.Code():         "do not have",
		Setup{Descent: "pit", Character: "hero", Peril: 3}.Code(): "no peril 3",
		Setup{Descent: "pit", Character: "hero", Tier: 3}.Code():  "no tier 3",
		Setup{Descent: "pit", Character: "idler"}.Code():          "no towers",
	} {
		_, err := ParseCode(library, code)
		refused(t, err, want)
	}
}

func TestTheDailyComesFromTheDate(t *testing.T) {
	library, heroes := pack(t, ""), map[any]bool{}
	for _, date := range []string{"2026-12-28", "2026-12-29", "2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02"} {
		daily := must.Get(Daily(library, date))
		heroes[daily.Character] = true
		same(t, "every tier", daily.Tier, 2)
		same(t, "its code is the same game", must.Get(New(library, must.Get(ParseCode(library, daily.Code())))).Hash(), must.Get(New(library, daily)).Hash())
	}
	same(t, "heroes", len(heroes), 2)
	same(t, "seed", must.Get(Daily(library, "2026-12-31")).Seed, uint64(20261231))
	for _, date := range []string{"", "31-12-2026", "2026-13-01", "2026-1-1", "2026-12-+1"} {
		_, err := Daily(library, date)
		refused(t, err, "not a date")
	}
	_, err := New(library, Setup{Seed: 4, Daily: "2026-12-31"})
	refused(t, err, "not that of the day")
}
