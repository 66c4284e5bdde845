package scenery

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/goccy/go-json"

	"crawler/content"
	"crawler/maps"
)

func read(t testing.TB, pattern string) (all struct {
	Themes []*content.Theme
	Maps   []*content.Map
},
) {
	t.Helper()
	files, _ := filepath.Glob("../../content/base/" + pattern)
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		one := all
		one.Themes, one.Maps = nil, nil
		if err := json.Unmarshal(data, &one); err != nil {
			t.Fatal(err)
		}
		all.Themes, all.Maps = append(all.Themes, one.Themes...), append(all.Maps, one.Maps...)
	}
	return all
}

func baseThemes(t testing.TB) []*content.Theme {
	themes := read(t, "themes.json").Themes
	for _, theme := range themes {
		for i := range theme.Scatter {
			theme.Scatter[i].Size = max(theme.Scatter[i].Size, maps.One)
		}
	}
	return themes
}

func baseMaps(t testing.TB) []*content.Map { return read(t, "maps/*.json").Maps }

func themeOf(t testing.TB, m *content.Map) *content.Theme {
	for _, theme := range baseThemes(t) {
		if theme.ID == m.Theme {
			return theme
		}
	}
	t.Fatalf("no theme %q", m.Theme)
	return nil
}

func mapOf(_ testing.TB, rows ...string) *content.Map { return &content.Map{Tiles: rows} }
