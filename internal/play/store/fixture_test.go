package store

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/play/match"
)

var provingGround = sync.OnceValues(func() (*content.Library, error) {
	return content.Load("../../../content/testdata/proving-ground.json")
})

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

// recordAt returns a small game at a tick, by which the tests tell saves apart.
func recordAt(tick content.Tick) *match.Record {
	setup := ecs.Setup{Map: "corridor", Character: "bystander", Waves: "dummy", Difficulty: "normal"}
	game := must.Get(match.New(must.Get(provingGround()), setup))
	game.PlayScript(&match.Script{}, tick)
	return game.Record()
}

func tickOf(r *match.Record) content.Tick { return must.Get(r.Resume()).World().Now() }

func put(t *testing.T, path, text string) {
	t.Helper()
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must.Do(t, os.WriteFile(path, []byte(text), 0o666))
}

func textOf(path string) string { return string(must.Get(os.ReadFile(path))) }

// contents maps the name of each file in a folder to its text.
func contents(dir string) map[string]string {
	files := map[string]string{}
	for _, entry := range must.Get(os.ReadDir(dir)) {
		if !entry.IsDir() {
			files[entry.Name()] = textOf(filepath.Join(dir, entry.Name()))
		}
	}
	return files
}

// holds reports whether some file in a folder has exactly this text.
func holds(dir, text string) bool {
	for _, found := range contents(dir) {
		if found == text {
			return true
		}
	}
	return false
}

func litter(dir string) []string { return must.Get(filepath.Glob(filepath.Join(dir, ".*.tmp-*"))) }
