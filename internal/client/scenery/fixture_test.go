package scenery

import (
	"io/fs"
	"testing"

	"github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/dev/testpack"
)

func baseThemes(t testing.TB) []*content.Theme { return testpack.Base(t).Themes.All() }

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
	return testpack.OnBase(t, data).Maps.Get("test")
}

func noPictures(content.Ref) ([]byte, error) { return nil, fs.ErrNotExist }
