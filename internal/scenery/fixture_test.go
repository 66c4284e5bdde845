package scenery

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/goccy/go-json"

	"crawler/content"
)

var loadBase = sync.OnceValues(func() (*content.Library, error) { return content.Load() })

func base(t testing.TB) *content.Library {
	t.Helper()
	library, err := loadBase()
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func baseThemes(t testing.TB) []*content.Theme { return base(t).Themes.All() }

// mapOf loads a map that has nothing but its tiles.
func mapOf(t *testing.T, rows ...string) *content.Map {
	t.Helper()
	data, err := json.Marshal(map[string]any{
		"format": 1, "id": "test", "name": "Test",
		"maps":  []any{map[string]any{"id": "test", "tiles": rows, "waves": "test"}},
		"waves": json.RawMessage(`[{"id": "test", "list": [{"groups": [{"enemy": "goblin", "count": 1}]}]}]`),
	})
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "pack.json")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	library, err := content.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return library.Maps.Get("test")
}
