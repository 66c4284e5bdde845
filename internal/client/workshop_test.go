package client

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/workshop"
	"crawler/internal/client/workshop/mapedit"
	"crawler/maps"
)

type workshopSight struct {
	Tab            string
	Dirty, Checked bool
	Problems       []string
}

func (now *sight) readWorkshop(s *shell.Shell) {
	w, ok := s.Screen().(*workshop.Workshop)
	if !ok {
		return
	}
	d := w.Desk()
	now.Workshop = workshopSight{Tab: w.Tab().Name(), Dirty: d.Pack.Dirty(), Checked: d.Checked()}
	for _, p := range d.Problems {
		now.Workshop.Problems = append(now.Workshop.Problems, p.Message)
	}
	if tab, ok := w.Tab().(*mapedit.Tab); ok && tab.Sketch() != nil {
		now.Corner, now.Sharp = tab.Sketch().Camera().TileRect(maps.Tile{}), tab.Sketch().Sharp()
	}
}

func TestAMapIsEditedInTheWorkshop(t *testing.T) {
	const before = `{"format": 1, "id": "t", "maps": [
  // The road is not finished.
  {"id": "yard", "waves": "standard", "tiles": [
    "#########",
    "1..###..O",
    "#########"]}
]}
`
	d := newDriver(t, 640, 360, 1)
	file := filepath.Join(d.folder, "pack", "pack.json")
	d.must(os.Mkdir(filepath.Dir(file), 0o700))
	d.must(os.WriteFile(file, []byte(before), 0o600))
	problems := func(what string, want ...string) {
		d.Helper()
		d.until(what, func() bool { return d.Workshop.Checked && slices.Equal(d.Workshop.Problems, want) })
	}
	const cutOff = "entry 1 at [0, 1] has no way to the objective"
	d.open("edit", filepath.Dir(file))
	d.click("Bots")
	problems("the pack opens with its error", cutOff)

	d.drag(d.tile(2, 1), d.tile(6, 1))
	d.keys("t")
	d.clickAt(d.tile(4, 1))
	d.clickAt(d.tile(5, 1))
	d.click("Undo")
	d.input("keydown", "ctrl")
	d.keys("s")
	d.input("keyup", "ctrl")
	d.until("it is saved", func() bool { return !d.Workshop.Dirty })
	saved, err := os.ReadFile(file)
	d.must(err)
	library, err := content.Load(file)
	d.must(err)
	if m := library.Maps.Get("yard"); m.Tiles[1] != "1.......O" || len(m.Traps) != 1 || m.Traps[0].At != (maps.Tile{X: 4, Y: 1}) || !strings.Contains(string(saved), "// The road is not") {
		t.Fatalf("the file is now\n%s", saved)
	}

	// Work that is not saved outlasts a crash, and can still be given up.
	d.keys("4")
	d.clickAt(d.tile(2, 1))
	d.until("the work is kept", func() bool {
		kept, _ := filepath.Glob(filepath.Join(d.folder, "home", "unsaved", "*.json"))
		return len(kept) == 1
	})
	d.open("edit", filepath.Dir(file))
	problems("the wall is back", cutOff)
	d.click("Leave", "Discard")
	d.until("the title shows", func() bool { return d.Screen == ".title" })
	if now, _ := os.ReadFile(file); string(now) != string(saved) {
		t.Errorf("giving up the work left\n%s", now)
	}
}

// workshop takes the screenshots of the workshop. The first is the manual's.
func (a album) workshop() {
	a.open("edit", filepath.Join(a.folder, "Drains"))
	a.click("Make a map", "A copy", "Copy of", "Choose The Sluices")
	a.until("the copy can be made", func() bool {
		a.click("Create")
		return a.Dialog == ""
	})
	a.click("Trap", "Heat")
	a.clickAt(a.tile(11, 19))
	a.point(gfx.V(2, 2))
	a.until("the ground is painted", func() bool { return a.Sharp })
	time.Sleep(time.Minute) // for the bots
	a.shoot("workshop-traps")
	for _, name := range []string{"Brush", "Route", "Setup", "Waves", "Definitions", "Share"} {
		a.click(name)
		a.shoot("workshop-" + strings.ToLower(name))
	}
}
