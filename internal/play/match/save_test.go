package match

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
)

func reload(t testing.TB, m *Match) *Record {
	t.Helper()
	record, err := Decode(must.Get(m.Record().Encode()), nil)
	if err != nil {
		t.Fatal(err)
	}
	return record
}

// skirmish is a game on a tiny pack, three seconds into its second wave, with shots in flight and enemies yet to come.
const (
	skirmishMap = `
		#############
		#1....,....O#
		#._______H_.#
		#.....,.....#
		#############`
	skirmishPack = `
		maps.field {name: "Æsir <&> 門", lives: 30}
		characters.hero {damage: 3, luck: 0.5, range: 3}
		towers.pin {damage: 9, projectile_speed: 3, effects: [{kind: BURN, damage_per_second: 4, duration: 3}, {kind: SLOW, amount: 0.2, duration: 1}]}
		enemies.walker {hp: 60, drop: 1}
		items.ring {effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}
		waves.waves {list: [{groups: [{enemy: walker}]}, {reward: 9, groups: [{enemy: walker, count: 5}]}]}`
)

func skirmish(t testing.TB, library *content.Library) *Match {
	t.Helper()
	m := must.Get(New(library, ecs.Setup{Map: "field", Character: "hero", Waves: "waves", Difficulty: "normal", Seed: 1<<64 - 1}))
	m.order(t, "build pin 2,2", "build pin 6,1", "target weakest 2,2", "start_wave").finishWave().order(t, "move 8,2", "start_wave")
	for range 95 {
		m.Step()
	}
	return m
}

func TestSavingAtAnyTickWithShotsInFlightGivesTheSameEnding(t *testing.T) {
	library := testpack.Library(t, skirmishMap, skirmishPack)
	want, inFlight := skirmish(t, library).finishWave().Summary(), 0
	for m := skirmish(t, library); !m.Over(); m.Step() {
		inFlight += min(1, len(m.world.All(components.Shot)))
		same(t, "ending", must.Get(reload(t, m).Resume()).finishWave().Summary(), want)
	}
	same(t, "many saves had shots in flight", inFlight > 50, true)
}

func TestASaveKeepsItsHistoryAndLabel(t *testing.T) {
	m := played(t, 5, NoLimit)
	data := must.Get(m.Record().Encode())
	resumed := must.Get(must.Get(Decode(data, nil)).Resume())
	same(t, "commands", resumed.history.Orders, m.history.Orders)
	same(t, "saved again", bytes.Equal(must.Get(resumed.Record().Encode()), data), true)
	l := m.world.Ledger()
	same(t, "label", must.Get(Inspect(data)), Label{"field", "hero", 4, l.Lives, l.Tick, ecs.Won})
}

func TestASaveSurvivesItsPack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pack.json")
	same(t, "error", os.WriteFile(path, testpack.JSON(t, skirmishMap, skirmishPack), 0o600), nil)
	m := skirmish(t, must.Get(content.Load(path)))
	data, want := must.Get(m.Record().Encode()), m.finishWave().Hash()

	same(t, "error", os.WriteFile(path, testpack.JSON(t, "1.O", "towers.pin {damage: 999}"), 0o600), nil)
	same(t, "with the pack changed", must.Get(must.Get(Decode(data, must.Get(content.Load(path)))).Resume()).finishWave().Hash(), want)
	same(t, "error", os.Remove(path), nil)
	same(t, "with the pack gone", must.Get(must.Get(Decode(data, nil)).Resume()).finishWave().Hash(), want)
}

func expectRefusal(t *testing.T, what string, data []byte, reason string) {
	t.Helper()
	if _, err := Decode(data, nil); err == nil || !strings.Contains(err.Error(), reason) || !printable(strings.ReplaceAll(err.Error(), "\n", "")) {
		t.Fatalf("%s: got %q, want an error with %q", what, err, reason)
	}
}

func tinySave(t *testing.T) []byte {
	return must.Get(skirmish(t, testpack.Library(t, skirmishMap, skirmishPack)).Record().Encode())
}

func TestCutOffDamagedAndNewerSavesAreRefusedWithTheCause(t *testing.T) {
	data := tinySave(t)
	expectRefusal(t, "nothing", []byte(" \n"), "empty")
	for _, text := range []string{"null", "[]", "\x89PNG", `{"format": 1, "id": "pack"}`, strings.Repeat("[", 1e6)} {
		expectRefusal(t, "another file", []byte(text), "not a Crawler save")
	}
	for n := 9; n < len(data)-1; n += 7 {
		expectRefusal(t, "cut off", data[:n], "cut off")
	}
	for n := 0; n < len(data)-1; n += 5 {
		damaged := bytes.Clone(data)
		damaged[n] = []byte{data[n] ^ 1, 0, '\\', 0xff}[n%4]
		// The one harmless change is to the key of an empty value in the label.
		if record, err := Decode(damaged, nil); err != nil || !bytes.Equal(must.Get(record.Encode()), data) {
			expectRefusal(t, "changed at "+string(data[max(0, n-20):n+1]), damaged, "damaged")
		}
	}
	_, err := Decode([]byte(`{"format": 3, "kind": "crawler-save", "label": [], "game": 7}`), nil)
	same(t, "newer", errors.Is(err, ErrNewer), true)

	var indented bytes.Buffer
	same(t, "error", json.Indent(&indented, data, "", "  "), nil)
	_, err = Decode(bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n")), nil)
	same(t, "white space is no damage", err, nil)
}

// forge returns a save with another game in it, and a checksum to match.
func forge(e Sealed[Label], game []byte) []byte {
	e.Game, e.Checksum = game, must.Get(checksum(e.Label, game))
	return must.Get(json.Marshal(&e))
}

func TestImpossibleValuesUnderAValidChecksumAreRefused(t *testing.T) {
	e := must.Get(saveFile.Open(tinySave(t)))
	for _, edit := range [][3]string{
		{`"gold":\d+`, `"gold":-1`, "negative"},
		{`"tick":\d+`, `"tick":9000000000000000000`, "too large"},
		{`"ended":1`, `"ended":0`, "do not add up"},
		{`"ended":1`, `"outcome":"\u001b","ended":1`, "unknown outcome"},
		{`"alive":\d+`, `"alive":99`, "impossible wave"},
		{`"waiting":\d+`, `"waiting":99`, "impossible wave"},
		{`"enemy":"walker"`, `"enemy":"nobody"`, "impossible wave"},
		{`"last_id":\d+`, `"last_id":2`, "impossible id"},
		{`"kind":0`, `"kind":77`, "unknown definition"},
		{`"def":"pin"`, `"def":"\u001b"`, "unknown definition"},
		{`"career"`, `"hobby"`, "lacks a component"},
		{`"level":1`, `"level":0`, "impossible level"},
		{`"attack":\{"ready_at":[\d.]+`, `"attack":{"ready_at":-999999999`, "impossible attack"},
		{`"now":1000`, `"now":1001`, "impossible health"},
		{`"at":\{"x":2,"y":2`, `"at":{"x":99,"y":2`, "off the map"},
		{`"at":\{"x":2,"y":2`, `"at":{"x":6,"y":3`, "seal"},
		{`"at":\{"x":2,"y":2`, `"at":{"x":0,"y":0`, "stands where it cannot"},
		{`("route":\{.*?)"lane":0`, `$1"lane":9`, "route that the map lacks"},
		{`"heading":0`, `"heading":6`, "impossible step"},
		{`"trail":\d+`, `"trail":240`, "impossible past"},
		{`"kind":"BURN"`, `"kind":"\u001b"`, "damaged"},
		{`"map":"field"`, `"map":"moon"`, "no map"},
		{`"orders":\d+`, `"orders":0`, "history"},
		{`"commands":\[\{"tick":0`, `"commands":[{"tick":5`, "history"},
		{`"rejected":null`, `"rejected":[{"reason":"\u001b"}]`, "history"},
		{`"hp":60`, `"hp":-60`, "content is damaged"},
	} {
		pattern := regexp.MustCompile(edit[0])
		at := pattern.FindIndex(e.Game)
		if at == nil {
			t.Fatalf("the save holds no %s", edit[0])
		}
		expectRefusal(t, edit[1], forge(e, slices.Concat(e.Game[:at[0]], pattern.ReplaceAll(e.Game[at[0]:at[1]], []byte(edit[1])), e.Game[at[1]:])), edit[2])
	}
	e.Label.Map = "\x1b[2J"
	expectRefusal(t, "label", forge(e, e.Game), "control characters")
}

func TestNoValueInAStateMakesTheRulesPanic(t *testing.T) {
	m := played(t, 1, 0)
	for m.world.Ledger().Wave < 2 || len(m.world.All(components.Shot)) == 0 || len(m.world.All(components.Totem)) == 0 {
		m.Play(whimsical{}, m.world.Now()+1)
	}
	data, tried, refused := must.Get(json.Marshal(m.world.Snapshot())), map[string]int{}, 0
	for _, at := range regexp.MustCompile(`("\w+":\[?)(-?[\d.]+|"[^"]*"|true)`).FindAllSubmatchIndex(data, -1) {
		if tried[string(data[at[2]:at[3]])]++; tried[string(data[at[2]:at[3]])] > 2 {
			continue
		}
		for _, value := range []string{"null", "-1", "3", "4000000000000"} {
			var state ecs.Snapshot
			if json.Unmarshal(slices.Concat(data[:at[4]], []byte(value), data[at[5]:]), &state) != nil {
				continue
			}
			w, err := ecs.Restore(m.world.Library(), m.world.Setup(), &state)
			if err != nil {
				refused++
				continue
			}
			odd := &Match{world: w}
			odd.Play(whimsical{}, w.Now()+40)
			same(t, "its copy", w.Fork().Snapshot().Hash(), odd.Summary().Hash)
		}
	}
	same(t, "many were refused", refused > 100, true)
}

// The frozen save stands for those that players have. Never write it anew to make this test pass.
func TestASaveOfFormatOneOpensAndPlaysOn(t *testing.T) {
	const path = "testdata/format-1.json"
	record := must.Get(Decode(must.Get(os.ReadFile(path)), nil))
	if _, err := must.Get(record.Replay()).Finish(); err != nil {
		t.Errorf("its replay fails: %v", err)
	}
	m := must.Get(record.Resume())
	same(t, "map", m.world.Map().Name, "Æsir <&> 門")
	same(t, "shots in flight", len(m.world.All(components.Shot)) > 0, true)
	end := m.finishWave().Summary()
	same(t, "ending", []any{end.Outcome, end.Kills + end.Leaks, len(end.Towers)}, []any{"won", 6, 2})
	same(t, "it rewinds", m.Rewind(1), nil)
}
