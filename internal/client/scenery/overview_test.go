package scenery

import (
	"testing"

	"crawler/internal/dev/testpack"
	"crawler/maps"
)

func TestOverviewDrawsEachRouteThroughItsWaypoints(t *testing.T) {
	library := testpack.OnBase(t, []byte(`{"id": "ring", "maps": [{"id": "ring",
		"tiles": ["1.....O", ".~~~~~.", "......."],
		"routes": [{"entry": 1, "via": [[3, 2]]}, {"entry": 1, "via": [[3, 1]], "flying": true}]}]}`))
	picture := Overview(library, library.Maps.Get("ring"))
	if size := picture.Rect.Size(); size.X != 7*overviewTile || size.Y != 3*overviewTile {
		t.Fatalf("the picture is %v", size)
	}
	for at, want := range map[maps.Tile]bool{{X: 3, Y: 2}: true, {X: 3, Y: 1}: true, {X: 3, Y: 0}: false} {
		if got := picture.RGBAAt(at.X*overviewTile+overviewTile/2, at.Y*overviewTile+overviewTile/2) == LetterColor('1'); got != want {
			t.Errorf("a route over %v: %v", at, got)
		}
	}
}
