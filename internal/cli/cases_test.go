package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	json "github.com/goccy/go-json"
)

// sampleCase is a script or a command, and what must come of it.
type sampleCase struct {
	Name, Why string
	// Packs are each the proving ground's name, which is the default, or a pack written in place.
	Packs   []json.RawMessage
	Script  json.RawMessage
	StopAt  *int `json:"stop_at"`
	Command []string
	Expect  map[string]any
	// Refused is a word of the error, and Warns one that check must print.
	Refused, Warns string
}

func TestSampleCases(t *testing.T) {
	for _, file := range []string{"cases", "mechanics", "faults"} {
		var cases []sampleCase
		data, _ := os.ReadFile("testdata/" + file + ".json")
		if err := json.Unmarshal(data, &cases); err != nil || len(cases) == 0 {
			t.Fatal("no cases:", err)
		}
		for _, c := range cases {
			t.Run(file+"/"+c.Name, c.test)
		}
	}
}

func (c sampleCase) arguments(t *testing.T) []string {
	saved := func(data []byte) string {
		path := filepath.Join(t.TempDir(), "case.json")
		if err := os.WriteFile(path, data, 0o666); err != nil {
			t.Fatal(err)
		}
		return path
	}
	packs := []string{provingGround}
	for i, pack := range c.Packs {
		if packs = append(packs[:i], provingGround); pack[0] == '{' {
			packs[i] = saved(pack)
		}
	}
	if c.Warns != "" {
		return append([]string{"check"}, packs...)
	}
	args := c.Command
	if args == nil {
		args = []string{"sim", "--script", saved(c.Script)}
	}
	if c.StopAt != nil {
		args = append(args, "--ticks", strconv.Itoa(*c.StopAt))
	}
	for _, pack := range packs {
		args = append(args, "--pack", pack)
	}
	return append(args, "--json")
}

func (c sampleCase) test(t *testing.T) {
	t.Parallel()
	code, stdout, stderr := run(c.arguments(t)...)
	said := fmt.Sprintf("exit %d: %s%s (%s)", code, stdout, stderr, c.Why)
	var summary any
	switch {
	case c.Warns != "":
		if !strings.Contains(stdout+stderr, c.Warns) {
			t.Errorf("no word of %s in %s", c.Warns, said)
		}
	case c.Refused != "":
		if code != 1 || !strings.Contains(stderr, c.Refused) {
			t.Errorf("no refusal of %s in %s", c.Refused, said)
		}
	case code != exitOK || json.Unmarshal([]byte(stdout), &summary) != nil:
		t.Fatal(said)
	}
	for path, want := range c.Expect {
		if got := lookUp(summary, path); !meets(got, want) {
			t.Errorf("%s is %v, want %v (%s)", path, got, want, c.Why)
		}
	}
}
