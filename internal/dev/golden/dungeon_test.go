package golden

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	json "github.com/goccy/go-json"

	"crawler/content"
	"crawler/internal/dev/must"
	"crawler/internal/play/dungeon"
)

// dungeonPack is the first frozen pack with a dungeon added.
func dungeonPack(t *testing.T) *content.Library {
	var pack map[string]json.RawMessage
	var more map[string][]json.RawMessage
	for path, into := range map[string]any{"testdata/pack.json": &pack, "testdata/dungeon/more.json": &more} {
		if err := json.Unmarshal(must.Get(os.ReadFile(path)), into); err != nil {
			t.Fatal(err)
		}
	}
	for section, added := range more {
		var list []json.RawMessage
		if pack[section] != nil && json.Unmarshal(pack[section], &list) != nil {
			t.Fatalf("the %s are not a list", section)
		}
		pack[section] = must.Get(json.Marshal(append(list, added...)))
	}
	return must.Get(content.Restore(must.Get(json.Marshal(pack)), nil))
}

// A change here changes the map that every seed and every shared descent gives.
func TestGeneratedMapsAreTheSameEverywhere(t *testing.T) {
	const path = "testdata/dungeon/maps.hashes"
	library, got := dungeonPack(t), ""
	for layout := content.Layout(0); layout <= content.LayoutRings; layout++ {
		sum := sha256.New()
		for seed := range uint64(4) {
			order := dungeon.Order{Dungeon: "frozen", Seed: seed<<62 | uint64(layout), Layout: layout, Pedlar: true}
			sum.Write(must.Get(dungeon.Pack(must.Get(dungeon.Generate(library, order)), must.Get(dungeon.Waves(library, order)))))
		}
		got += fmt.Sprintf("%x %v\n", sum.Sum(nil)[:12], cmp.Or(layout.String(), "ANY"))
	}
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want := strings.ReplaceAll(string(must.Get(os.ReadFile(path))), "\r\n", "\n"); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
