package cli

import (
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/internal/lab/balance"
)

const steering = "\x1b[2J\r\u009b\u202e\x7f"

func TestNoControlCharacterIsPrinted(t *testing.T) {
	var out strings.Builder
	p, cells := &printer{w: &out}, newTable("NAME"+steering)
	cells.add(steering + "\n")
	p.table(cells)
	p.linef("%s\n", steering)
	p.lines(steering)
	if text := out.String(); strings.ContainsAny(text, "\x1b\r\u009b\u202e\x7f") || strings.Count(text, "\n") != 4 {
		t.Errorf("printed %q", text)
	}
}

func TestJSONEscapesControlCharactersAndKeepsThem(t *testing.T) {
	var out strings.Builder
	if err := (&printer{w: &out}).json(steering + "<城>"); err != nil {
		t.Fatal(err)
	}
	var back string
	err := json.Unmarshal([]byte(out.String()), &back)
	if err != nil || back != steering+"<城>" || strings.ContainsAny(out.String(), "\x1b\r\u009b\u202e\x7f") {
		t.Errorf("printed %q: %v", &out, err)
	}
}

func TestTablesLineUpInAnyScript(t *testing.T) {
	var out strings.Builder
	cells := newTable("NAME", "HP", "NOTE")
	cells.add("地下城", 5, absent)
	cells.add("e\u0301", 100, "x")
	(&printer{w: &out}).table(cells)
	if want := "NAME     HP  NOTE\n地下城    5  -\ne\u0301       100  x\n"; out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestARateInATableIsNeverRoundedToNoneOrAll(t *testing.T) {
	var out strings.Builder
	(&printer{w: &out}).table(waveTable([]balance.WaveRow{{Wave: 1, Reached: 1, Survival: 0.998}, {Wave: 2, Reached: 1, Survival: 0.002}}))
	if !strings.Contains(out.String(), "   1      >99%  ") || !strings.Contains(out.String(), "   2       <1%  ") {
		t.Error(&out)
	}
}
