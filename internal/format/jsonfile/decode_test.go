package jsonfile_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	json "github.com/goccy/go-json"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

type verb uint8

func (verb) Names() []string { return []string{"", "build", "start_wave"} }

func (v *verb) UnmarshalText(text []byte) error {
	i := slices.Index(v.Names(), string(text))
	if i < 0 {
		return errors.New("no such verb")
	}
	*v = verb(i)
	return nil
}

// side is an enum that does not list its names.
type side bool

func (s *side) UnmarshalText(text []byte) error {
	if *s = string(text) == "LEFT"; !*s && string(text) != "RIGHT" {
		return errors.New("neither LEFT nor RIGHT")
	}
	return nil
}

type action struct {
	Do verb       `json:"do" need:"yes"`
	At *maps.Tile `json:"at"`
}

type command struct {
	Tick int64 `json:"tick" min:"0"`
	action
}

type window struct {
	Width int `json:"width" default:"1280" min:"1" max:"9999"`
}

type script struct {
	Title     string            `json:"title"`
	Seed      uint64            `json:"seed" default:"1"`
	FullSpeed bool              `json:"full_speed"`
	Volume    maps.Fixed        `json:"volume" min:"0" max:"1"`
	Scale     float64           `json:"scale"`
	Side      side              `json:"side"`
	Keys      map[string]string `json:"keys"`
	Window    window            `json:"window"`
	Extra     json.RawMessage   `json:"extra"`
	Commands  []command         `json:"commands" max:"3"`
	Skipped   int               `json:"-"`
}

const clean = `{"title": "Страж 塔 🏰", "seed": 18446744073709551615, "full_speed": true,
 "volume": 0.15, "scale": 1.25, "side": "LEFT", "keys": {"Pause": "P"}, "extra": [1],
 "commands": [{"tick": 100, "do": "build", "at": [10, 1]},
              {"do": "start_wave"}]}`

func cleanScript() script {
	return script{Title: "Страж 塔 🏰", Seed: math.MaxUint64, FullSpeed: true, Volume: 150_000, Scale: 1.25, Side: true,
		Keys: map[string]string{"Pause": "P"}, Window: window{1280}, Extra: json.RawMessage("[1]"),
		Commands: []command{{100, action{1, &maps.Tile{X: 10, Y: 1}}}, {0, action{Do: 2}}}}
}

func edited(t *testing.T, pairs ...string) string {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(clean, pairs[i]) {
			t.Fatalf("the clean script has no %s", pairs[i])
		}
	}
	return strings.NewReplacer(pairs...).Replace(clean)
}

func TestReadsAsPeopleWrite(t *testing.T) {
	forms := map[string]string{
		"clean":           clean,
		"byte-order mark": "\ufeff" + clean,
		"CRLF":            edited(t, "\n", "\r\n"),
		"CR":              edited(t, "\n", " // note\r"),
		"comments":        "// a \" [\n" + edited(t, `"volume"`, `/* { */ "volume"`) + " // the end",
		"trailing commas": edited(t, "}]}", "},],}", "[10, 1]", "[10, 1,]"),
		"$schema":         edited(t, `{"title"`, `{"$schema": "s.json", "title"`),
		"keys":            edited(t, "full_speed", "Full Speed", "tick", "TICK", `"do"`, `" Do"`),
		"camel case":      edited(t, "full_speed", "fullSpeed"),
		"enums":           edited(t, "start_wave", "Start Wave", "build", "BUILD", "LEFT", "left"),
		"whole decimals":  edited(t, "100", "100.0", "[10, 1]", "[1e1, 1.0]"),
		"quoted values":   edited(t, "100", `" 100"`, "true", `"True"`, "1.25", `"1.25"`, "18446744073709551615", `"18446744073709551615"`),
		"percentage":      edited(t, "0.15", `"15 %"`),
		"nulls":           edited(t, `{"do"`, `{"at": null, "tick": null, "do"`, `"P"`, `"P", "Quit": null`),
		"escapes":         edited(t, "🏰", `\ud83c\udff0`),
	}
	for name, wide := range map[string]encoding.Encoding{
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		forms[name], _ = wide.NewEncoder().String(clean)
	}
	for name, text := range forms {
		var got script
		if problems := jsonfile.Decode("s.json", []byte(text), &got); problems != nil {
			t.Errorf("%s: %v", name, problems)
		} else if !reflect.DeepEqual(got, cleanScript()) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestOtherEncodingsAreToldHowToSave(t *testing.T) {
	for name, other := range map[string]encoding.Encoding{
		"Windows-1252":  charmap.Windows1252,
		"UTF-16LE bare": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"UTF-16BE bare": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32LE":      utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32BE":      utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		data, _ := other.NewEncoder().Bytes([]byte(`{"title": "Kröte"}`))
		problems := jsonfile.Decode("s.json", data, new(script))
		if len(problems) != 1 || !strings.Contains(problems[0].Message, "save the file as UTF-8, not as Windows-1252") {
			t.Errorf("%s: got %v", name, problems)
		}
	}
}

func TestRefusesWithPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		``:                                     "1:1: the file is empty",
		`[]`:                                   "1:1: the file must be an object",
		`{"seed": 1} 2`:                        "1:13: there is more text",
		"{\"seed\": 1\n \"title\": \"\"}":      `2:2: found '"', but expected a comma or }`,
		`{"commands": [{} {}]}`:                "1:18: found '{', but expected a comma or ]",
		`{"seed" 1}`:                           "1:9: found '1', but expected a colon",
		`{"seed": }`:                           "1:10: found '}', but expected a value",
		`{seed: 1}`:                            "1:2: seed is not a number, true, false or null",
		`{1: 1}`:                               "1:2: a key needs double quotes",
		`{“seed”: 1}`:                          "1:2: found “, but keys and text need straight",
		"{\"seed\": 1\n":                       "1:11: the file ends too soon",
		"```json\n{}\n```":                     "1:1: this is a Markdown code fence",
		`{} /* note`:                           "1:4: this comment is never closed",
		`{"title": "art\hero"}`:                "1:11: this text has a lone backslash",
		"{\"title\": \"a,\n\"seed\": 1}":       "1:11: this text has no closing quote",
		"{\"title\": \"caf\xe9\"}":             "1:15: this is not UTF-8",
		`{"title": "\u001b[2J"}`:               `1:11: "title" holds the control character '\x1b'`,
		`{"title": "塔塔", "sead": 1}`:           `1:17: unknown key "sead"; did you mean "seed"?`,
		`{"window": {"zzz": 1}}`:               `1:13: unknown key "zzz"; use one of width`,
		`{"Skipped": 1}`:                       `1:2: unknown key "Skipped"`,
		"{\"seed\": 1,\n\"SEED\": 2}":          `2:1: duplicate key "seed"; the first is at s.json:1:2`,
		`{"keys": {"a": "", "a": ""}}`:         `1:20: duplicate key "a"; the first is at s.json:1:11`,
		`{"seed": -1}`:                         `1:10: "seed" must be between 0 and 18446744073709551615, not -1`,
		`{"seed": 18446744073709551616}`:       `1:10: "seed" must be between 0 and`,
		`{"seed": 1.5}`:                        `1:10: "seed" must be a whole number, not 1.5`,
		`{"seed": 1e999999999}`:                `1:10: "seed" must be a whole number`,
		`{"volume": 1e999}`:                    `1:12: "volume" must be between 0 and 1`,
		`{"volume": 15}`:                       `1:12: "volume" must be between 0 and 1, not 15; for a percentage, write "15%"`,
		`{"volume": "0,5"}`:                    `1:12: "volume" must be a number with a decimal point and no commas`,
		`{"full_speed": 1}`:                    `1:16: "full_speed" must be true or false, not 1`,
		`{"title": 7}`:                         `1:11: "title" must be text`,
		`{"side": "up"}`:                       `1:10: "side": neither LEFT nor RIGHT`,
		`{"commands": {"add": []}}`:            `1:14: "commands" must be a list`,
		`{"commands": [null]}`:                 `1:15: each of "commands" must be an object in { }, not null`,
		`{"commands": [{}]}`:                   `1:15: missing required "do"`,
		`{"commands": [{"doo": "build"}]}`:     `1:16: unknown key "doo"; did you mean "do"?`,
		`{"commands": [{"do": null}]}`:         `1:22: "do" is required, and cannot be null`,
		`{"commands": [{"do": "biuld"}]}`:      `1:22: unknown value "biuld" for "do"; did you mean "build"?`,
		`{"commands": [{"do": ""}]}`:           `1:22: unknown value "" for "do"; use one of build, start_wave`,
		`{"commands":[{"do":"build","at":1}]}`: `1:33: "at" must be a tile`,
		`{"commands": [{}, {}, {}, {}]}`:       `1:14: "commands" has 4 entries, but must have at most 3`,
		strings.Repeat("[", 1<<20):             "1:65: nesting is deeper than the limit of 64",
		"[" + strings.Repeat("0,", 3_000_000):  "1:4000001: there are more values than the limit",
		strings.Repeat(" ", 16<<20+1):          "1:1: the file is larger than the limit of 16 MiB",
	} {
		got := script{Title: "kept"}
		problems := jsonfile.Decode("s.json", []byte(text), &got)
		if len(problems) != 1 || !problems.Failed() || !strings.HasPrefix(problems.Error(), "s.json:"+want) {
			t.Errorf("%.60s\n got %v\nwant %s", text, problems, want)
		}
		if !reflect.DeepEqual(got, script{Title: "kept"}) {
			t.Errorf("%.60s changed the value to %+v", text, got)
		}
	}
}

func TestKeepsWhatTheFileLeavesOut(t *testing.T) {
	got := script{Title: "kept", Volume: maps.One}
	if problems := jsonfile.Decode("s.json", []byte(`{"volume": null}`), &got); problems != nil {
		t.Fatal(problems)
	}
	if want := (script{Title: "kept", Volume: maps.One, Seed: 1, Window: window{1280}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestCallerAddsProblemsByPath(t *testing.T) {
	doc := jsonfile.Read("s.json", []byte(edited(t, `"at"`, `"AT"`)), new(script))
	if problems := doc.Problems(); problems != nil {
		t.Fatal(problems)
	}
	doc.Errorf("commands[1].at", "absent")
	doc.Errorf("commands[0].at", "tile %d", 7)
	problems := doc.Problems()
	if len(problems) != 2 || !strings.HasPrefix(problems[0].Error(), "s.json:3:50: tile 7\n") ||
		!strings.HasPrefix(problems[1].Error(), "s.json:4:15: absent\n") {
		t.Errorf("got %v", problems)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Add([]byte(`/* " */ {"volume": "1e-3%", "commands": [{"do": "\u0062uild", "at": [1, "2"]},]} //`))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, p := range jsonfile.Decode("s.json", data, new(script)) {
			if text := strings.ReplaceAll(p.Error(), "\n", ""); text != jsonfile.Harmless(text) {
				t.Errorf("unsafe text: %q", text)
			}
			if strings.HasPrefix(p.Message, "cannot read this") {
				t.Errorf("the checks let through what decoding refuses: %v", p)
			}
		}
	})
}
