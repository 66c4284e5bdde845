package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheManualsScriptsAreSound(t *testing.T) {
	scripts, err := filepath.Glob("../../../docs/pictures/*.film")
	if err != nil || len(scripts) == 0 {
		t.Fatalf("found %v, %v", scripts, err)
	}
	for _, path := range scripts {
		if _, _, err := readScript(path); err != nil {
			t.Error(err)
		}
	}
}

func TestAMistakeIsRefusedWithItsLine(t *testing.T) {
	for script, want := range map[string]string{
		"wait 1":                 ":1: the first step",
		"run\n\nrun":             ":3: the first step",
		"run\n# a note\ndance":   `:3: there is no step "dance"`,
		"run snake\nwait a bit":  ":2: ",
		"run snake\nkey Nothing": ":2: ",
		"run\nskip wave":         ":2: skip needs",
		"run\nzoom 2 here":       ":2: ",
		"run\ngame forge":        ":2: game needs",
		"run snake":              "nothing to film",
	} {
		path := filepath.Join(t.TempDir(), "bad.film")
		if err := os.WriteFile(path, []byte(script), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, _, err := readScript(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", script, err, want)
		}
	}
}
