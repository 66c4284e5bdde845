package client

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/maps"
)

var yard = []string{"play", "--pack", "testdata/yard.json", "--map", "yard", "--character", "tester", "--seed", "1"}

func isTower(t thing) bool { return t.Kind == components.Tower }

// siteByTheRoad finds a platform beside the first map's first lane.
func siteByTheRoad(tb testing.TB) maps.Tile {
	tb.Helper()
	library, err := content.Load()
	if err != nil {
		tb.Fatal(err)
	}
	m := library.Maps.GetOrFirst("")
	for _, step := range m.NewNetwork(maps.Walker).Path(0)[4:] {
		for d := range maps.Direction(8) {
			if m.Grid().At(step.Step(d)) == maps.Platform {
				return step.Step(d)
			}
		}
	}
	tb.Fatal("the first map has no platform by its road")
	return maps.Tile{}
}

func TestAPlayerChoosesACharacterBuildsStartsAWaveAndSeesAKill(t *testing.T) {
	d, site := newDriver(t, 1280, 720, 1), siteByTheRoad(t)
	d.open("play", "--seed", "1")
	d.keys("Down", "Return")
	d.until("the keyboard has opened the maps", func() bool { return d.Screen == ".worldMap" })
	d.click("Choose a hero", "Ranger", "Begin")
	d.until("the battle is on", func() bool { return d.Screen == ".Battle" && d.Settings.Character == "ranger" })
	gold := d.Ledger.Gold

	d.keys("1")
	d.clickAt(d.tile(site.X, site.Y))
	d.until("the tower stands", func() bool { return isTower(d.at(site.X, site.Y)) && d.Ledger.Gold < gold })
	d.click("4×")
	d.keys("space")
	d.until("an enemy is killed", func() bool { return d.Ledger.Kills > 0 })

	d.keys("Escape")
	before := d.Ledger
	d.point(d.spot("Quit"))
	d.run("xdotool", "click", "1")
	d.awaitExit()

	d.open("play")
	d.click("Continue")
	d.until("the game is back", func() bool { return d.Screen == ".Battle" })
	if d.Ledger.Kills != before.Kills || d.Ledger.Gold != before.Gold || !isTower(d.at(site.X, site.Y)) {
		t.Errorf("quit at %+v, continued at %+v", before, d.Ledger)
	}
}

func TestEveryActionCanBeDoneWithTheMouse(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open(yard...)
	d.click("Skip")

	d.drag(d.spot("弩 Pin"), d.tile(3, 2))
	d.click("弩 Pin")
	d.drag(d.tile(5, 2), d.tile(7, 2))
	d.until("four towers are dragged out", func() bool {
		return isTower(d.at(3, 2)) && isTower(d.at(5, 2)) && isTower(d.at(6, 2)) && isTower(d.at(7, 2))
	})
	d.clickAt(d.tile(3, 2))
	d.click("Big pin", "Targeting")
	d.until("one is upgraded and retargeted", func() bool { return d.at(3, 2).Def == "big_pin" && d.at(3, 2).Targeting == components.Last })
	d.click("Sell")
	d.until("it is sold", func() bool { return !isTower(d.at(3, 2)) })

	d.clickAt(d.tile(5, 4))
	d.click("Arm", "Tack")
	d.clickAt(d.tile(7, 4))
	d.until("one trap is armed and one laid", func() bool { return !d.at(5, 4).Unarmed && d.at(7, 4).Def == "tack" })

	d.point(d.tile(11, 7))
	d.input("click", "3")
	d.until("the hero is sent", func() bool { return d.HeroPost == maps.Tile{X: 11, Y: 7} })
	d.click("Hero")
	d.clickAt(d.tile(6, 7))
	d.until("the hero is sent by the left button", func() bool { return d.HeroPost == maps.Tile{X: 6, Y: 7} })

	d.clickAt(d.tile(2, 6))
	d.click("Buy", "Close", "Bag")
	d.until("the purchase is worn", func() bool { return d.Worn == 1 })
	d.click("Take off")
	d.until("it is in the bag", func() bool { return d.Bag == 1 })
	d.click("Wear")
	d.until("it is worn again", func() bool { return d.Worn == 1 })
	d.click("Take off", "Sell for", "Close")
	d.until("it is sold", func() bool { return d.Worn+d.Bag == 0 })

	d.click("Foresight")
	d.until("the wave is foreseen", func() bool { return d.Foreseen })
	d.click("Pause", "Start wave", "Shout", "Lob")
	d.clickAt(d.tile(3, 4))
	d.clickAt(d.tile(9, 6))
	d.until("both abilities and the lever are used", func() bool { return d.Paused && d.Cooling == 2 && d.at(9, 4).Waiting })

	d.click("8×")
	d.until("the victory is shown, with nothing over it", func() bool { return d.Ledger.Outcome == ecs.Won && d.Dialog == ".results" })
	d.click("Play on", "Take")
	d.until("the boss's chest is opened", func() bool { return d.Worn == 1 })
	d.click("Pause", "Start wave", "Call early")
	d.until("endless waves are called", func() bool { return d.Ledger.Endless && d.Ledger.Wave == 3 })

	d.click("Menu", "Save", "Save", "Load", "Replay", "Pause")
	d.clickAt(d.spot("Timeline"))
	d.until("the replay has moved", func() bool { return d.Screen == ".Viewer" && d.Ledger.Tick > 0 })
	d.click("Take over")
	d.until("it is taken over", func() bool { return d.Screen == ".Battle" && d.Assisted })
}

func TestRestartRewindAndLoadClearTheSelection(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open(yard...)
	d.keys("1")
	d.clickAt(d.tile(3, 2))
	d.keys("p", "space", "F5")
	for _, way := range [][]string{{"Menu", "Load", "Load"}, {"Rewind", "Wave 1"}, {"Menu", "Restart", "Restart"}} {
		d.clickAt(d.tile(3, 2))
		d.until("the tower is selected", func() bool { return d.Selected != 0 })
		d.click(way...)
		d.until("the dialogs are gone", func() bool { return d.Dialog == "" })
		gold := d.Ledger.Gold
		if d.keys("x"); d.Selected != 0 || d.Ledger.Gold != gold {
			t.Fatalf("after %v, entity %d is selected, and selling took the gold from %d to %d", way, d.Selected, gold, d.Ledger.Gold)
		}
	}
}

func TestAtEveryDeviceScaleNothingIsStretchedAndAClickHitsItsTile(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 2} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			d := newDriver(t, 1280, 720, scale)
			d.open(yard...)
			if d.Pixels != gfx.V(1280, 720) {
				t.Errorf("a window of 1280×720 pixels is drawn at %v", d.Pixels)
			}
			// The clicks fall two pixels inside opposite corners of their tiles.
			for x, side := range map[int]float64{1: -1, 14: 1} {
				d.keys("1")
				d.clickAt(d.tile(x, 2).Add(gfx.V(side, side).Mul(d.Corner.W/2 - 2)))
				d.until("the tower stands on the tile", func() bool { return isTower(d.at(x, 2)) })
			}
		})
	}
}

func TestSettingsAndKeysPersistAndTheWindowResizes(t *testing.T) {
	d := newDriver(t, 1280, 720, 1)
	d.open("play")
	d.click("Settings", "Screen shake", "Volume", "Keys", "Next wave")
	d.keys("y", "Escape") // a free key, or its action would take over the old one
	d.open(yard...)
	if d.Settings.Shake || d.Settings.Master != 0.5 {
		t.Errorf("the settings came back as %+v", d.Settings)
	}
	if d.keys("space"); d.Ledger.Wave != 0 {
		t.Error("the old key still starts a wave")
	}
	d.keys("y")
	d.until("the new key starts a wave", func() bool { return d.Ledger.Wave == 1 })

	d.input("search", "--name", "^Crawler$", "windowsize", "900", "700")
	d.until("the picture follows the window", func() bool { return d.Pixels == gfx.V(900, 700) && d.Sharp })
}

func TestLosingFocusPausesAndAnInterruptSaves(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open(yard...)
	d.input("search", "--name", "^Crawler$", "windowfocus")
	d.keys("space")
	d.until("the wave runs", func() bool { return d.Ledger.Wave == 1 && !d.Paused })
	d.input("search", "--maxdepth", "0", "--name", "", "windowfocus")
	d.until("it pauses", func() bool { return d.Paused })

	tick := d.Ledger.Tick
	d.must(d.game.Process.Signal(os.Interrupt))
	d.awaitExit()
	// The pack is left out this time: the save brings its own definitions.
	d.open("play")
	d.click("Continue")
	d.until("the game is back", func() bool { return d.Screen == ".Battle" && d.Ledger.Tick == tick })
}

func TestWithNoDisplayItSaysSoInOneLine(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be without a display")
	}
	game := exec.Command(realProgram(t))
	game.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "CRAWLER_HOME="+t.TempDir())
	out, err := game.CombinedOutput()
	said := string(out)
	if err == nil || strings.Count(said, "\n") != 1 || !strings.Contains(said, "no display") || !strings.Contains(said, "crawler sim") {
		t.Errorf("got %v and %q", err, out)
	}
}
