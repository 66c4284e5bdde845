package maps

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"crawler/internal/dev/must"
)

func publicMaps(tb testing.TB) []string {
	tb.Helper()
	folder := os.Getenv("CRAWLER_TESTDATA")
	if folder == "" {
		tb.Skip("set CRAWLER_TESTDATA to a folder that holds movingai/")
	}
	files, err := filepath.Glob(filepath.Join(folder, "movingai", "*.map"))
	if err != nil || len(files) == 0 {
		tb.Fatalf("no Moving AI maps under %s", folder)
	}
	return files
}

func loadBenchmark(file string) (*Graph, []Scenario) {
	grid := must.Get(ParseMovingAI(must.Get(os.ReadFile(file))))
	return NewGraph(grid, Walker), must.Get(ParseScenarios(must.Get(os.ReadFile(file+".scen")), grid))
}

func TestTheSearchGivesEveryPublishedLength(t *testing.T) {
	for _, file := range publicMaps(t) {
		graph, scenarios := loadBenchmark(file)
		var path []Tile
		for _, s := range scenarios {
			path = graph.Path(path, s.From, s.To)
			if off := PathLength(path) - s.Length; max(off, -off) > One/100 {
				t.Fatalf("%s: %v to %v is %v long, want %v", file, s.From, s.To, PathLength(path), s.Length)
			}
		}
		if len(scenarios) == 0 {
			t.Errorf("%s has no scenarios", file)
		}
		t.Logf("%s: %d scenarios", filepath.Base(file), len(scenarios))
	}
}

func FuzzMovingAI(f *testing.F) {
	f.Add(tinyMap, "version 1.0\r\n0 my maps/a.map 3 2 0 0 2 0 4.00\r\n")
	f.Add("type octile\nheight 3\nwidth 3\nmap\n.TW\n.O.\n...", "0\ta\t3\t3\t0\t0\t2\t1\t5e0\n0 a 3 3 1 1 2 0 0")
	f.Fuzz(func(t *testing.T, mapText, scenarioText string) {
		grid, err := ParseMovingAI([]byte(mapText))
		var scenarios []Scenario
		if err == nil {
			scenarios, err = ParseScenarios([]byte(scenarioText), grid)
		}
		if mistake, located := errors.AsType[*LineError](err); err != nil && (!located || mistake.Line < 1 || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
			t.Fatalf("an error with no place, or unfit for a terminal: %q", err)
		}
		for _, s := range scenarios {
			graph := NewGraph(grid, Walker)
			there, back := graph.Path(nil, s.From, s.To), graph.Path(nil, s.To, s.From)
			if len(there) != len(back) || PathLength(there) != PathLength(back) {
				t.Fatalf("the way there is %v, and the way back %v", there, back)
			}
		}
	})
}

const tinyMap = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@G\r\nS..\r\n\r\n"

func TestMovingAIFilesReadInEveryKnownForm(t *testing.T) {
	grid := must.Get(ParseMovingAI([]byte("\ufeff" + tinyMap)))
	s := must.Get(ParseScenarios([]byte("version 1.0\r\n0 my maps/a.map 3 2 0 0 2 0 4.00\r\n\r\n"), grid))
	if got := PathLength(NewGraph(grid, Walker).Path(nil, s[0].From, s[0].To)); got != Whole(4) || s[0].Length != got {
		t.Errorf("length %v, published %v, want 4", got, s[0].Length)
	}
}

func TestMovingAIMistakesGiveTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "1:1: not a Moving AI map",
		strings.Replace(tinyMap, "G", "?", 1):    "5:3: unknown tile",
		strings.Replace(tinyMap, "S..", "S", 1):  "6:1: the row has 1 tiles",
		strings.Replace(tinyMap, "3", "9999", 1): "3:1: width must be",
		strings.Replace(tinyMap, "2", "3", 1):    "6:1: the map has 2 rows",
	} {
		if _, err := ParseMovingAI([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	_, err := ParseScenarios([]byte("version 1\n0\ta\t3\t2\t0\t0\t7\t0\t4\n"), must.Get(ParseMovingAI([]byte(tinyMap))))
	if err == nil || !strings.HasPrefix(err.Error(), "2:1: [0, 0] to [7, 0] is off") {
		t.Errorf("got %v", err)
	}
}
