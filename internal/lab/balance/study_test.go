package balance

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/bot"
)

// wide is a study with two cells, a limit and a second side.
func wide(t *testing.T, seed uint64, games int) Study {
	t.Helper()
	const twin = "characters.twin {hp: 9, towers: [bow, dart]}\nwaves.waves {count: 2}\n"
	s := study(t, "greedy", games, twin)
	s.Against, s.AgainstName = testpack.Library(t, yard, sound+twin+"enemies.walker {speed: 9}"), "faster"
	s.Setups = []ecs.Setup{testpack.Setup(seed), {Character: "twin", Difficulty: "normal", Seed: seed}}
	s.Limits.Ban = []content.ID{"chill"}
	return s
}

func reread(t *testing.T, run *Run) *Run {
	t.Helper()
	data, err := run.Encode()
	if err == nil {
		run, err = Decode(data, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestPartsMergeIntoExactlyTheWhole(t *testing.T) {
	whole, merged := play(t, wide(t, 1, 12)), reread(t, play(t, wide(t, 9, 4)))
	for _, part := range []Study{wide(t, 1, 5), wide(t, 6, 3)} {
		if err := merged.Merge(reread(t, play(t, part))); err != nil {
			t.Fatal(err)
		}
	}
	want, _ := whole.Encode()
	got, _ := merged.Encode()
	if !bytes.Equal(got, want) || !reflect.DeepEqual(merged.Report(), whole.Report()) {
		t.Errorf("the parts give %+v, and the whole %+v", merged.Report().Score, whole.Report().Score)
	}
}

func TestMergeRefusesWhatIsNotAnotherPart(t *testing.T) {
	run := play(t, wide(t, 1, 3))
	for want, change := range map[string]func(*Study){
		"both hold seed 3":          func(s *Study) { *s = wide(t, 3, 1) },
		"different content":         func(s *Study) { s.Against = s.Library },
		`other by "idle"`:           func(s *Study) { s.Bot = "idle" },
		"--ban, --only or --within": func(s *Study) { s.Limits = Limits{} },
		"only one of them":          func(s *Study) { s.Against = nil },
		"map, character":            func(s *Study) { slices.Reverse(s.Setups) },
	} {
		part := wide(t, 10, 1)
		change(&part)
		if err := run.Merge(play(t, part)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := run.Merge(play(t, wide(t, 10, 1))); err != nil || SeedText(run.Seeds()) != "seeds 1 to 3, 10" {
		t.Errorf("%v: %v", run.Seeds(), err)
	}
}

func TestFormat1StaysReadable(t *testing.T) {
	data, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	run, err := Decode(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	r := run.Report()
	got, _ := json.Marshal([]any{r.Bot, r.Ban, r.Seeds, r.Games, r.Wins, r.Ticks, r.Waves[1], r.Towers[1].Levels[0], r.Against.Enemies, len(r.Heat), r.Against.Pack})
	if want := `["greedy",["chill"],[[1,2]],4,4,2552,` +
		`{"wave":2,"hp":749.9996,"boss_hp":0,"survival":1,"survival_interval":[0.34238,1],"defeats":0,"reached":4,` +
		`"leaks":0,"lives_lost":0,"deepest_advance":0.591667,"unspent_gold":20,"seconds":9.466667},` +
		`{"id":"bow","name":"bow","support":false,"games":4,"pick_rate":0.5,"picks":2.25,"gold_share":0.28125,` +
		`"damage_share":0.288386,"damage_per_gold":3.460634,"value":0.981432,"firepower":118.274825},` +
		`[{"id":"walker","name":"walker","kills":13,"leaks":0,"lives_lost":0,"leak_rate":0}],15,"faster"]`; string(got) != want {
		t.Errorf("got %s", got)
	}
	for want, damaged := range map[string]string{
		"cut off":          string(data[:len(data)/2]),
		"not written by":   `{"format": 1, "id": "pack"}`,
		"newer version":    strings.Replace(string(data), `"format":1`, `"format":99`, 1),
		"malformed":        strings.Replace(string(data), `"ticks":`, `"ticks":[],"x":`, 1),
		"does not add up":  strings.Replace(string(data), `"survived":`, `"survived":9`, 1),
		"do not agree":     strings.Replace(string(data), `[{"seed":1`, `[{"seed":0`, 1),
		`no map "nowhere"`: strings.Replace(string(data), `"map":"field"`, `"map":"nowhere"`, 1),
		"holds no games":   strings.Replace(string(data), `"cells"`, `"calls"`, 1),
	} {
		if _, err := Decode([]byte(damaged), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnInterruptedStudyKeepsItsCellsLevel(t *testing.T) {
	// A round is four games. Before the first is whole, only the cells with both sides count.
	for after, want := range map[int]Study{1: {}, 3: {Setups: make([]ecs.Setup, 1), Games: 1}, 11: {Setups: make([]ecs.Setup, 2), Games: 2}} {
		ctx, cancel := context.WithCancel(t.Context())
		run, err := wide(t, 1, 1000).Play(ctx, Options{Jobs: 1, Progress: func(done, _ int) {
			if done == after {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || (run == nil) != (want.Games == 0) {
			t.Fatalf("after %d games: %v, %v", after, run, err)
		}
		if run != nil {
			short := wide(t, 1, want.Games)
			short.Setups = short.Setups[:len(want.Setups)]
			if !reflect.DeepEqual(run.Report(), play(t, short).Report()) {
				t.Errorf("after %d games: got %+v", after, run.Report().Cells)
			}
		}
	}
}

const tree = `
	towers.bow {upgrades: [long]}
	towers.long {cost: 10, damage: 30, range: 4, upgrades: [fire, ice]}
	towers.fire {cost: 10, damage: 60, range: 4}
	towers.ice {cost: 10, damage: 60, range: 4}
	waves.waves {count: 1}`

func TestLimitsHoldForEveryBot(t *testing.T) {
	ids := func(text string) (ids []content.ID) {
		for id := range strings.FieldsSeq(text) {
			ids = append(ids, content.ID(id))
		}
		return ids
	}
	for _, c := range []struct{ ban, only, left string }{
		{"long post", "", "bow chill dart flag sling"},
		{"", "bow", "bow fire ice long"},
		{"", "fire dart", "bow dart fire long"},
		{"ice", "long", "bow fire long"},
	} {
		s := study(t, "", 1, tree)
		s.Limits = Limits{Ban: ids(c.ban), Only: ids(c.only)}
		limited, err := s.Limits.Apply(s.Library)
		if err != nil {
			t.Fatal(err)
		}
		for _, tower := range ids("bow long fire ice sling dart chill flag post") {
			if LeadsTo(limited, limited.Characters.Get("hero").Towers, tower) != slices.Contains(ids(c.left), tower) || !LeadsTo(s.Library, s.Library.Characters.Get("hero").Towers, tower) {
				t.Errorf("%+v: wrong about %s, or the first library has changed", c, tower)
			}
		}
		for _, s.Bot = range bot.Names()[1:] {
			totals := play(t, s).sides[0].results[0].Games[0].Accounts
			if s.Bot == "greedy" && totals == nil || slices.ContainsFunc(totals, func(p Account) bool { return !slices.Contains(ids(c.left), p.ID) }) {
				t.Errorf("%+v: %s built %+v", c, s.Bot, totals)
			}
		}
	}
}

func TestAComparisonTellsAChangeFromNoise(t *testing.T) {
	against := func(change string) *Comparison {
		s := study(t, "greedy", 20, "")
		s.Against, s.AgainstName = testpack.Library(t, yard, sound+change), "new"
		return play(t, s).Report().Against
	}
	same := against(`towers.bow {name: "Longbow"}`)
	if slices.ContainsFunc(same.Changes, func(c Change) bool { return c.Up+c.Down > 0 || c.P != 1 }) || !strings.Contains(same.Headline(), "stays at") {
		t.Errorf("a new name changed %+v", same.Changes)
	}
	// Six seeds one way and two the other are what a coin gives about three times in ten.
	s := study(t, "idle", 20, alone)
	s.Against, s.AgainstName = s.Library, "new"
	run := play(t, s)
	for i := range 8 {
		run.sides[i/6].results[0].Games[i].Outcome = ecs.Lost
	}
	if got := run.Report().Against.Headline(); got != "With new the win rate goes from 70% to 90%, which could be noise (p = 0.289)." {
		t.Error(got)
	}
	harder := against("waves.waves {tuning: [{from: 4, hp: 9}]}\nenemies.walker {leak: 5}")
	blamed := slices.ContainsFunc(harder.Notable(), func(c Change) bool { return c.Label() == "lives lost to wave 4" && c.After > c.Before })
	if !blamed || !strings.Contains(harder.Headline(), "to 0%, which is more than noise") {
		t.Errorf("%s %+v", harder.Headline(), harder.Notable())
	}
}

func TestStatisticsMatchKnownValues(t *testing.T) {
	near := func(name string, got, want float64) {
		if math.Abs(got-want) > 1e-4 {
			t.Errorf("%s is %v, not %v", name, got, want)
		}
	}
	for counts, want := range map[[2]int][2]float64{{124, 200}: {0.5511, 0.6844}, {0, 20}: {0, 0.1611}, {20, 20}: {0.8389, 1}} {
		low, high := Wilson(counts[0], counts[1])
		near("low", low, want[0])
		near("high", high, want[1])
	}
	near("9 to 1", signTest(9, 1), 22.0/1024)
	near("0 to 0", signTest(0, 0), 1)
	near("4900 to 5100", signTest(4900, 5100), 0.0466)

	var mean ratio
	for _, x := range []float64{1, 2, 3, 6} {
		mean.add(x, 1)
	}
	near("the margin", mean.margin(), 3*math.Sqrt(14.0/3/4))

	// Holm's correction leaves the first alone, and multiplies the others by 3, 2 and 1, never falling.
	changes := []Change{{P: 0.04}, {P: 0.04}, {P: 0.01}, {P: 0.03}}
	for i := range changes {
		changes[i].After, changes[i].Up = 1, 1
	}
	markSignificant(changes)
	for i, want := range []float64{0.04, 0.06, 0.03, 0.06} {
		if near("p", changes[i].P, want); changes[i].Significant != (want < 0.05) {
			t.Errorf("got %+v", changes[i])
		}
	}
}

func TestNamesStayTextInCSV(t *testing.T) {
	s := study(t, "idle", 1, `
		towers.bow {name: "=HYPERLINK(1,2)"}
		towers.sling {name: " +1;@SUM(A1)"}
		towers.dart {name: "-2, or 弓"}`)
	s.Against, s.AgainstName = s.Library, "\t=cmd\r\n\"x"
	data, err := play(t, s).Report().CSV()
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	fields := slices.Concat(rows...)
	for _, want := range []string{"'=HYPERLINK(1,2)", "' +1;'@SUM(A1)", "'-2, or 弓"} {
		if !slices.Contains(fields, want) {
			t.Errorf("there is no field %q", want)
		}
	}
	if last := rows[len(rows)-1][1]; !strings.HasPrefix(last, "' =cmd") || strings.ContainsAny(last, "\t\r\n") {
		t.Errorf("the pack is called %q", last)
	}
	for _, row := range csvRows(&play(t, s).Report().Summary) {
		for column := range row {
			if !slices.Contains(csvColumns, column) {
				t.Errorf("there is no column for %s", column)
			}
		}
	}
}
