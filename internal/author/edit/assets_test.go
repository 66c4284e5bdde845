package edit_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"crawler/internal/author/edit"
)

func TestACopiedAssetReplacesNothing(t *testing.T) {
	dir := t.TempDir()
	for _, c := range []struct{ name, data, want string }{
		{"owl.anim.png", "first", "art/owl.anim.png"},
		{"owl.anim.png", "second", "art/owl_2.anim.png"},
		{"owl.anim.png", "first", "art/owl.anim.png"},
		{"Hoot.OGG", "third", "sounds/Hoot.OGG"},
	} {
		got, err := edit.CopyAsset(dir, fstest.MapFS{c.name: {Data: []byte(c.data)}}, c.name)
		if data, _ := os.ReadFile(filepath.Join(dir, c.want)); err != nil || got != c.want || string(data) != c.data {
			t.Errorf("%v gives %q and %v, and the file holds %q", c, got, err, data)
		}
	}
	if _, err := edit.CopyAsset(dir, fstest.MapFS{"owl.gif": {}}, "owl.gif"); err == nil || !strings.Contains(err.Error(), "not a PNG") {
		t.Errorf("a GIF gives %v", err)
	}
}
