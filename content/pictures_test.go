package content_test

import (
	"strings"
	"testing"

	"crawler/content"
)

func TestEverythingShippedHasADrawingOfItsOwn(t *testing.T) {
	l, err := content.Load()
	if err != nil {
		t.Fatal(err)
	}
	owners := map[content.Ref]content.ID{}
	own := func(id content.ID, graphic content.Ref, moves bool) {
		if other, taken := owners[graphic]; taken || graphic == "" || moves != strings.HasSuffix(string(graphic), ".anim.png") {
			t.Errorf("%s is drawn as %q (also used by %q)", id, graphic, other)
		}
		owners[graphic] = id
	}
	for _, d := range l.Characters.All() {
		own(d.ID, d.Graphic, true)
	}
	for _, d := range l.NPCs.All() {
		own(d.ID, d.Graphic, true)
	}
	for _, d := range l.Enemies.All() {
		own(d.ID, d.Graphic, true)
	}
	for _, d := range l.Towers.All() {
		own(d.ID, d.Graphic, true)
	}
	for _, d := range l.Traps.All() {
		own(d.ID, d.Graphic, true)
	}
	for _, d := range l.Items.All() {
		own(d.ID, d.Graphic, false)
	}
	for _, d := range l.Relics.All() {
		own(d.ID, d.Graphic, false)
	}
	for _, d := range l.Weapons.All() {
		own(d.ID, d.Graphic, false)
	}
}
