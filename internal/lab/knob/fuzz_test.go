package knob

import (
	"testing"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// FuzzFind wants a path's clean spelling to lead to the same number, and a pack that sets it to be JSON.
func FuzzFind(f *testing.F) {
	library, err := content.LoadUnder("mine.json", []byte(mine))
	if err != nil {
		f.Fatal(err)
	}
	for _, path := range []string{
		"towers.gun.mk2.chain.jumps", "Towers.gun.effects[0].amount", "towers.gun.abilities.own.effects.0.amount", "enemies.blob.takes.a.b",
		"statuses.quick.stats.speed", "waves.raid.list[1].groups[0].count", "maps.forge.start[1]", "descents.descent.acts[0].floors[0].par.level",
	} {
		f.Add(path, "2")
	}
	f.Fuzz(func(t *testing.T, path, text string) {
		k, err := Find(library, path)
		if err != nil {
			return
		}
		if again, err := Find(library, k.Path); err != nil || again.Path != k.Path {
			t.Fatalf("%q gives %q, which gives %v, %v", path, k.Path, again, err)
		}
		if value, err := k.Value(text); err == nil {
			if data := Pack(library, "", []*Knob{k}, []maps.Fixed{value}); jsonfile.NewReader().Parse("", data) == nil || !IsPack(data) {
				t.Errorf("the pack is\n%s", data)
			}
		}
	})
}
