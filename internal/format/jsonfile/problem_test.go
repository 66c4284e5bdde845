package jsonfile_test

import (
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/internal/format/jsonfile"
)

func TestProblemText(t *testing.T) {
	for want, p := range map[string]jsonfile.Problem{
		"a.json:2:3: bad\n     {x}\n      ^":  {File: "a.json", Line: 2, Column: 3, Message: "bad", Source: "\t{x}"},
		"a.json:1:3: bad\n    塔塔x\n        ^": {File: "a.json", Line: 1, Column: 3, Message: "bad", Source: "塔塔x"},
		"a.json: warning: odd":                {File: "a.json", Message: "odd", Warning: true},
		"a�.json:1:1: �[2J\n    ��x\n    ^":   {File: "a\n.json", Line: 1, Column: 1, Message: "\x1b[2J", Source: "\u009b\u202ex"},
	} {
		if got := p.Error(); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestProblemJSON(t *testing.T) {
	got, err := json.Marshal(jsonfile.Decode("s.json", []byte("7"), new([]int)))
	const want = `[{"file":"s.json","line":1,"column":1,"message":"the file must be a list in [ ], not 7","warning":false,"source":"7"}]`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestCaretStaysUnderItsColumnInALongLine(t *testing.T) {
	for _, before := range []int{0, 38, 39, 40, 41, 5000} {
		for _, after := range []int{0, 40, 5000} {
			text := "[" + strings.Repeat("1,", before) + "true" + strings.Repeat(",1", after) + "]"
			read := jsonfile.Decode("s.json", []byte(text), new([]int))[0]
			for _, p := range []jsonfile.Problem{read, {Line: 1, Column: 2*before + 2, Source: text}} {
				lines := strings.Split(p.Error(), "\n")
				shown := []rune(lines[1])
				if p.Column != 2*before+2 || len(shown) > 170 || !strings.HasPrefix(string(shown[len(lines[2])-1:]), "true") {
					t.Errorf("%d before, %d after:\n%v", before, after, p)
				}
			}
		}
	}
}

func TestProblemsAreCapped(t *testing.T) {
	problems := jsonfile.Decode("s.json", []byte("["+strings.Repeat("true,\n", 5000)+"]"), new([]int))
	if len(problems) != jsonfile.MaxProblems+1 || !strings.Contains(problems[jsonfile.MaxProblems].Message, "more problems") {
		t.Errorf("got %d problems, ending with %v", len(problems), problems[len(problems)-1])
	}
}

func TestNearest(t *testing.T) {
	choices := []string{"id", "hp", "armor", "damage", "damage_per_second", "cooldown", "Страж"}
	for word, want := range map[string]string{
		"hpp": "hp", "ph": "hp", "armour": "armor", "DAMGE": "damage", "damage per sec": "damage_per_second",
		"cool": "cooldown", "стрж": "Страж", "xy": "", "velocity": "", "": "",
	} {
		if got, _ := jsonfile.Nearest(word, choices); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
