package client

import (
	"slices"
	"strings"
	"testing"

	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
)

func (d *driver) doubleClickAt(p gfx.Vec) {
	d.Helper()
	d.aim(p)
	d.input("click", "--repeat", "2", "--delay", "120", "1")
}

// places returns where the widgets are whose names start so.
func (d *driver) places(prefix string) (places []gfx.Rect) {
	for _, spot := range d.Spots {
		if strings.HasPrefix(spot.Name, prefix) {
			places = append(places, spot.Rect)
		}
	}
	return places
}

func TestADoubleClickDoesOneThingAndMovesNoButton(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	d.open(yard...)
	d.keys("1")
	d.clickAt(d.tile(3, 2))
	d.clickAt(d.tile(3, 2))
	upgrade, sell := d.spot("Big pin"), d.places("Sell")
	if tower := d.tile(3, 2); upgrade.Sub(tower).Len() > 100 || sell[0].Has(tower) {
		t.Errorf("the tower is at %v, its upgrade at %v, and Sell at %v", tower, upgrade, sell)
	}
	d.doubleClickAt(upgrade)
	if d.at(3, 2).Def != "big_pin" || !slices.Equal(d.places("Sell"), sell) {
		t.Errorf("after its last upgrade the tower is %q, and Sell went from %v to %v", d.at(3, 2).Def, sell, d.places("Sell"))
	}

	if d.doubleClickAt(d.spot("Sell")); isTower(d.at(3, 2)) || d.Selected != 0 {
		t.Errorf("after Sell, %q stands there, and entity %d is selected", d.at(3, 2).Def, d.Selected)
	}

	d.doubleClickAt(d.tile(2, 6))
	buy, buttons := d.spot("Buy"), d.places("Buy")
	d.doubleClickAt(buy)
	if d.Worn+d.Bag != 1 || !slices.Equal(d.places("Buy"), buttons[1:]) {
		t.Errorf("%d items were bought, and the buttons went from %v to %v", d.Worn+d.Bag, buttons, d.places("Buy"))
	}

	d.click("Buy", "Close", "Bag")
	takeOff, gold := d.spot("Take off"), d.Ledger.Gold
	if d.doubleClickAt(takeOff); d.Worn != 1 || d.Bag != 1 || d.Ledger.Gold != gold {
		t.Errorf("after Take off, %d are worn and %d spare", d.Worn, d.Bag)
	}
	d.doubleClickAt(d.spot("Sell for"))
	if d.Worn+d.Bag != 1 || slices.ContainsFunc(d.Spots, func(s ui.Spot) bool { return strings.HasPrefix(s.Name, "Sell") }) {
		t.Errorf("after Sell, %d items are left, with the widgets %v", d.Worn+d.Bag, d.Spots)
	}

	d.click("Close", "Pause")
	if d.doubleClickAt(d.spot("Start wave")); d.Ledger.Wave != 1 {
		t.Errorf("%d waves were called", d.Ledger.Wave)
	}
}

func TestKeysAndTheirLabelsFollowTheLayout(t *testing.T) {
	// The keys are X's codes for places: 21 and 20 are = and - in the US, 15 is the 6, and 117 is Page Down.
	for _, c := range []struct {
		layout, labels          string
		zoomIn, zoomOut, noZoom string
	}{
		{"de", "Q Z Ö ß 6", "35", "61", "20"},
		{"fr", "A Y M ) 6", "21", "117", "15"},
		{"ch", "Q Z Ö ' 6", "shift+10", "61", "20"},
	} {
		t.Run(c.layout, func(t *testing.T) {
			needs(t, "setxkbmap")
			d := newDriver(t, 640, 360, 1)
			d.run("setxkbmap", c.layout)
			// The sixth place in the bar must hold a tower.
			d.open("play", "--map", "undercroft", "--character", "warden", "--seed", "1")
			d.run("xdotool", "search", "--class", "^Crawler$")
			if d.KeyLabels != c.labels {
				t.Errorf("the keys are labelled %s, not %s", d.KeyLabels, c.labels)
			}
			d.point(gfx.V(250, 150))
			whole := d.Corner.W
			d.keys(c.zoomIn)
			d.until("it has zoomed in", func() bool { return d.Corner.W > whole })
			zoomed := d.Corner.W
			if d.keys(c.noZoom); d.Corner.W != zoomed {
				t.Errorf("key %s zoomed", c.noZoom)
			}
			d.keys(c.zoomOut)
			d.until("it has zoomed out", func() bool { return d.Corner.W == whole })
		})
	}
}
