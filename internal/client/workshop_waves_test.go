package client

import (
	"os"
	"path/filepath"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/internal/client/gfx"
)

func TestWavesAreMadeAndTriedInTheWorkshop(t *testing.T) {
	d := newDriver(t, 640, 360, 1)
	dir := filepath.Join(d.folder, "pack")
	d.must(os.Mkdir(dir, 0o700))
	d.must(os.WriteFile(filepath.Join(dir, "pack.json"), []byte(`{"format": 1, "id": "t", "maps": [{"id": "fork", "tiles": ["1...__", "#_...O", "2...__"]}]}`), 0o600))
	d.open("edit", dir)
	d.click("Bots", "Waves", "Start with one wave", "Add wave")
	d.drag(d.spot("Add wolf"), d.spot("Lane 2"))
	knob := d.spot("Knob 1")
	d.drag(knob, knob.Add(gfx.V(60, 0)))
	d.click("Delete group", "Undo", "Save")
	d.until("it is saved", func() bool { return !d.Workshop.Dirty })
	library, err := content.Load(dir)
	d.must(err)
	waves := library.Waves.Get(library.Maps.Get("fork").Waves).List
	if len(waves) != 2 || len(waves[1].Groups) != 2 {
		t.Fatalf("the waves are %+v", waves)
	}
	if stretched, added := waves[1].Groups[0], waves[1].Groups[1]; stretched.Interval <= waves[0].Groups[0].Interval || added.Enemy != "wolf" || added.Entry != 2 || added.Delay == 0 {
		t.Errorf("the second wave is %+v", waves[1])
	}

	d.click("Bots")
	d.spot("Win rate")
	d.click("Play from wave 2")
	d.until("the battle shows", func() bool { return d.Screen == ".Battle" })
	if d.Ledger.Wave != 1 || len(d.Things) == 0 || d.Things[0].Kind != components.Tower {
		t.Errorf("the game is after wave %d, with %v", d.Ledger.Wave, d.Things)
	}
	d.keys("space", "Escape")
	d.click("Back to the workshop")
	d.until("the waves are back", func() bool { return d.Workshop.Tab == "Waves" })
	if saves, _ := filepath.Glob(filepath.Join(d.folder, "home", "saves", "*")); len(saves) > 0 {
		t.Errorf("trying a wave left %v", saves)
	}
}
