package client

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"crawler/internal/client/ui"
	"crawler/internal/lab/proof"
	"crawler/internal/play/store"
)

var pit = []string{"descent", "--pack", "testdata/pit.json", "--descent-id", "pit", "--character", "champion"}

// pressUntil presses a key until a screen is reached, since a screen ignores keys while it deals its cards or fades in.
func (d *driver) pressUntil(key, screen string) {
	d.Helper()
	from := d.Screen
	d.until("the screen is "+screen, func() bool {
		if d.Screen == from && len(d.Spots) > 0 {
			d.keys(key)
		}
		return d.Screen == screen
	})
}

func (d *driver) offers(name string) bool {
	return slices.ContainsFunc(d.Spots, func(s ui.Spot) bool { return strings.HasPrefix(s.Name, name) })
}

func TestADescentIsLeftOnAFloorAndPlayedToARecordedVictory(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	home := store.At(filepath.Join(d.folder, "home"))
	d.open(pit...)
	d.click("Enter a code")
	d.keys("x", "Return")
	if d.Dialog != ".codeDialog" {
		t.Fatalf("a bad code led to %s%s", d.Screen, d.Dialog)
	}
	d.click("Cancel", "Descend")
	d.keys("Return")
	d.pressUntil("1", ".shrine")
	d.pressUntil("1", ".Battle")
	if d.settle(); d.Ledger.Lives != 7 || d.offers("Rewind") {
		t.Errorf("after a bargain of 3 lives, the floor has %d of 10, and offers a rewind: %v", d.Ledger.Lives, d.offers("Rewind"))
	}
	d.keys("p", "space")
	d.must(d.game.Process.Signal(os.Interrupt))
	d.awaitExit()

	d.open(pit...)
	d.click("Continue")
	d.until("the wave that was called goes on", func() bool { return d.Screen == ".Battle" && d.Ledger.Wave == 1 && d.Paused })
	d.click("8×")
	d.until("the draft comes", func() bool { return d.Screen == ".draft" })
	d.pressUntil("2", ".doors")
	d.pressUntil("1", ".pedlar")
	d.click("Ware 1", "On to the floor")
	d.until("the floor keeps the last one's speed", func() bool { return d.Screen == ".Battle" && d.Speed == 8 })
	d.keys("space")
	d.spot("Peril 1: One")
	if !d.offers("Feather") {
		t.Errorf("the ending does not show the relic that it has unlocked: %+v", d.Spots)
	}
	d.must(d.game.Process.Signal(os.Interrupt))
	d.awaitExit()

	results, _, err := home.DescentResults()
	d.must(err)
	saves := slices.Collect(home.Descents())
	if len(results) != 1 || len(saves) != 1 || !results[0].Won || results[0].Variant == "" || results[0].Save != filepath.Base(saves[0].Path) {
		t.Fatalf("the results are %+v, and the saves %+v", results, saves)
	}
	record, _, err := store.ReadDescent(saves[0].Path, nil)
	d.must(err)
	run, err := record.Verify(t.Context(), proof.Floor)
	d.must(err)
	if h := run.Holdings(); run.Score() != results[0].Points || h.Lives != 9 || h.Coins != 40 || len(h.Relics) != 1 {
		t.Errorf("the save scores %d of the recorded %d, and holds %+v", run.Score(), results[0].Points, h)
	}
}
