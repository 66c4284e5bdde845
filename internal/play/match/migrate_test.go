package match

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/internal/dev/must"
	"crawler/maps"
)

func unzipped(name string) []byte {
	return must.Get(io.ReadAll(must.Get(gzip.NewReader(bytes.NewReader(must.Get(os.ReadFile("testdata/" + name + ".save.gz")))))))
}

// The frozen saves stand for those that players have, so they are never written anew.
func frozen(t *testing.T, name string) *Record {
	t.Helper()
	record, err := Decode(unzipped(name), nil)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return record
}

// wantFacts compares a game with what 1.0.0 said of it. That counted the waits of floor
// traps and of abilities that answer a blow a tick apart, and its figures allow for it.
func wantFacts(t *testing.T, m *Match, name string) {
	t.Helper()
	want := strings.ReplaceAll(string(must.Get(os.ReadFile("testdata/format-1/"+name+".txt"))), "\r", "")
	gotLines, wantLines := strings.Split(factsOf(m.world), "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Fatalf("%s, line %d:\n got %s\nwant %s", name, i+1, gotLines[i], wantLines[i])
		}
	}
}

func TestSavesOfFormatOneOpenWholeInMidWave(t *testing.T) {
	var all string
	for _, name := range []string{"melee", "summons", "taunt", "pending", "fallen", "crash"} {
		record := frozen(t, "format-1/"+name)
		m := must.Get(record.Resume())
		wantFacts(t, m, name)
		all += factsOf(m.world)

		replay := must.Get(record.Replay())
		same(t, name+" knows its rules are old", replay.OtherRules(), true)
		if replayed := must.Get(replay.Finish()); name != "crash" {
			same(t, name+" replayed", replayed.Hash(), m.Hash())
		}
		again := must.Get(reload(t, m.stepped(10)).Resume())
		same(t, name+" saved again", again.finishWave().Hash(), m.finishWave().Hash())
		for wave := len(m.WaveStarts()); wave > 0; wave-- {
			same(t, name+" rewound", m.Rewind(wave), nil)
			same(t, name+" played again", m.Fork().order(t, "start_wave").finishWave().world.Ledger().Wave, wave)
		}
	}
	for _, part := range []string{"SLOW", "BURN", "STUN", "TAUNT", "STAT", "shield", "flight", "windup", "totem", "leaves", "worn", "spent"} {
		same(t, "some save has "+part, strings.Contains(all, " "+part), true)
	}
}

func TestWhatWasDueInASaveOfFormatOneStillHappens(t *testing.T) {
	m := must.Get(frozen(t, "format-1/pending").Resume())
	hurt := m.world.All(components.Enemy)[0]
	same(t, "the shield of an ON_HURT, before and after", []maps.Fixed{hurt.Shield(), m.stepped(1).world.Get(hurt.ID()).Shield()}, []maps.Fixed{0, maps.Whole(7)})
	wantFacts(t, must.Get(frozen(t, "format-1/fallen").Resume()).stepped(30), "fallen-later")
}

func TestASaveOfFormatTwoOpensAndPlaysOn(t *testing.T) {
	m := must.Get(frozen(t, "format-2").Resume())
	same(t, "relics", m.world.Loadout().Relics, []content.ID{"tithe"})
	state := strings.Join(stateOf(m), "\n")
	for _, fact := range []string{"ring on pin", "wise on hero", "shut ", "wish×1", "sip×1", "relics.tithe.1×1", "[7, 3]", "Damage:125 "} {
		same(t, "the game has "+fact, strings.Contains(state, fact), true)
	}
	same(t, "kills", m.finishWave().world.Ledger().Kills, 4)
	same(t, "it rewinds", m.Rewind(1), nil)
}
