package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const cleanScript = `{"format": 1, "map": "corridor", "character": "bystander", "waves": "walker", "seed": 7,
"commands": [{"tick": 0, "do": "build", "tower": "pin", "at": [10, 1]},
{"tick": 30, "do": "start_wave"}]}`

func simScript(t *testing.T, text string) (code int, stdout, stderr string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "s.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return run("sim", "--json", "--pack", provingGround, "--script", path)
}

func changedScript(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanScript) }

func TestScriptsReadAsPeopleWrite(t *testing.T) {
	_, want, _ := simScript(t, cleanScript)
	if !strings.Contains(want, `"kills": 1`) {
		t.Fatalf("the clean script gave %s", want)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(cleanScript)
	for name, text := range map[string]string{
		"byte-order mark":   "\ufeff" + cleanScript,
		"UTF-16":            wide,
		"CRLF":              changedScript("\n", "\r\n"),
		"comments":          changedScript("\n", " // заметка\n/* 守卫 */"),
		"trailing commas":   changedScript("}]}", ",},],}", "1]", "1,]"),
		"$schema":           changedScript(`"format"`, `"$schema": "s.schema.json", "format"`),
		"keys":              changedScript("format", "Format", "tick", "TICK", `"do"`, `" Do "`, "commands", "Commands"),
		"enum case":         changedScript("build", "BUILD", "start_wave", "Start Wave"),
		"enum in camelCase": changedScript("start_wave", "startWave"),
		"decimals":          changedScript("30", "30.0", "10", "10.0", "7", "7.0", ": 1,", ": 1.0,"),
		"quoted numbers":    changedScript("30", `"30"`, "10", `"10"`, "7", `"7"`, ": 1,", `: "1",`),
	} {
		if _, got, stderr := simScript(t, text); text == cleanScript || got != want || stderr != "" {
			t.Errorf("%s: got %s%s", name, got, stderr)
		}
	}
}

func TestScriptsAreRefusedWithTheLine(t *testing.T) {
	for want, text := range map[string]string{
		`s.json:3:14: duplicate key "tick"; the first is at `: changedScript("30,", `30, "Tick": 1,`),
		`s.json:3:20: "do" is required, and cannot be null`:   changedScript(`"start_wave"`, "null"),
		`s.json:3:72: nesting is deeper than the limit of 64`: changedScript("30", " "+strings.Repeat("[", 99)),
	} {
		source := strings.Split(text, "\n")[2]
		if code, _, stderr := simScript(t, text); code != exitFailed || !strings.Contains(stderr, want) || !strings.Contains(stderr, "\n    "+source+"\n") {
			t.Errorf("exit %d: %s\nwant %s", code, stderr, want)
		}
	}
}
