package client

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"crawler/internal/client/ui"
	"crawler/maps"
)

const drillYard = `{"format": 1, "id": "drill", "maps": [{"id": "drill", "gold": 5000, "start": [15, 1],
	"kit": ["spikes", "tar", "pusher", "darts", "tar_frost"], "tiles": ["________________", "________________", "1..............O", "________________"]}]}`

func TestEightTowersAndFiveTrapsFitTheBarAndTroopsRallyToAClick(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	pack := filepath.Join(d.folder, "drill.json")
	d.must(os.WriteFile(pack, []byte(drillYard), 0o600))
	d.open("play", "--pack", pack, "--map", "drill", "--character", "warden")
	d.click("Skip")
	if d.spot("Barracks"); slices.ContainsFunc(d.Spots, func(s ui.Spot) bool { return s.Name == "▶" }) {
		t.Error("the build bar has a second page")
	}
	d.keys("F3")
	d.clickAt(d.tile(2, 2))
	d.until("the thirteenth key has placed its trap", func() bool { return d.at(2, 2).Def == "tar_frost" })

	d.click("Barracks")
	d.clickAt(d.tile(5, 1))
	d.clickAt(d.tile(5, 1))
	d.click("Rally point")
	d.clickAt(d.tile(9, 2))
	d.until("a soldier stands at the rally point", func() bool {
		return slices.ContainsFunc(d.Things, func(th thing) bool { return th.Def == "soldier" && th.At == maps.Tile{X: 9, Y: 2} })
	})
}
