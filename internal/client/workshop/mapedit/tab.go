// Package mapedit is the workshop's tab for maps. It draws the map and the tools, and leaves the edits to package draft.
package mapedit

import (
	"cmp"
	"reflect"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/client/workshop/draft"
	"crawler/maps"
)

// Tab is the map editor.
type Tab struct {
	shell *shell.Shell
	desk  *desk.Desk
	board
	hand
	// These are the switches of the view. plan draws the tiles in plain colours.
	grid, plan, routes, heat bool
}

// board is all that belongs to the map in hand.
type board struct {
	*draft.Map
	id     content.ID
	sketch *field.Sketch
	// drawn is the map as of a revision, and theme its theme in a library. drawn is nil for a map that is over a limit.
	drawn    *content.Map
	revision int
	theme    *content.Theme
	library  *content.Library
	// redrawn is set if the map has changed since the library last did.
	redrawn bool

	ways    []draft.Way
	finding desk.Job[[]draft.Way]
	waysDue bool
	flaws   []flaw
	// flyers is set if the game has an enemy that flies.
	flyers bool

	selected draft.Thing
	// sought is a tile to bring into view, and beacon the last such, which is ringed from a time.
	sought   *maps.Tile
	beacon   maps.Tile
	beaconAt float64
}

// New returns the tab.
func New() *Tab { return &Tab{hand: newHand(), grid: true, routes: true, heat: true} }

// Name implements desk.Tab.
func (*Tab) Name() string { return "Map" }

// Sketch returns the picture of the map, or nil.
func (t *Tab) Sketch() *field.Sketch { return t.sketch }

// Show implements desk.Tab.
func (t *Tab) Show(d *desk.Desk, at edit.Place) bool {
	var key any
	if len(at.Path) > 0 {
		key = at.Path[0]
	}
	setting := slices.Contains([]any{"name", "theme", "waves", "gold", "lives", "dungeon", "kit"}, key)
	if at.Section != "maps" || !setting && !slices.Contains([]any{nil, "tiles", "start", "routes", "traps", "npcs", "lights", "props"}, key) {
		return false
	}
	t.desk, d.Map = d, content.ID(at.ID)
	if t.refresh(); setting {
		t.take(settingsTool)
	} else if tile, thing := t.locate(at.Path); tile != draft.Nowhere || thing.Kind != draft.Nothing {
		t.take(selectTool)
		t.selected, t.sought = thing, &tile
	}
	return true
}

// locate finds what a path from the map leads to.
func (t *Tab) locate(path edit.Path) (maps.Tile, draft.Thing) {
	if len(path) == 3 && path[0] == "tiles" {
		y, _ := path[1].(int)
		x, _ := path[2].(int)
		return maps.Tile{X: x, Y: y}, t.Find(draft.Thing{Kind: draft.Mark, At: maps.Tile{X: x, Y: y}})
	}
	if thing := t.Under(path); thing.Kind != draft.Nothing {
		return thing.At, thing
	}
	return draft.Nowhere, draft.Thing{}
}

// Draw implements desk.Tab.
func (t *Tab) Draw(s *shell.Shell, d *desk.Desk, room gfx.Rect) {
	if t.shell, t.desk = s, d; d.Map == "" {
		t.drawNoMap(s, room)
		return
	}
	if t.refresh(); d.Opening() && t.Def.Theme != "" && t.theme.ID != t.Def.Theme {
		s.Text("Loading…", room, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
		return
	}
	t.hotkeys(s)
	t.drawToolbar(s, room.CutTop(54, 4))
	t.drawPanel(s, room.CutLeft(212, 4))
	if t.refresh(); t.drawn == nil {
		s.Text("The map is over one of the limits, so it cannot be drawn.", room, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
		t.release(s)
		return
	}
	foot := room.CutBottom(24, 2)
	t.point(s, room)
	t.release(s)
	if t.refresh(); t.drawn != nil {
		t.drawMap(s, room)
		t.drawFoot(s, foot)
	}
}

func (t *Tab) drawNoMap(s *shell.Shell, room gfx.Rect) {
	s.Panel(room)
	r := gfx.Around(room.Centre(), 420, 250)
	s.Picture(desk.Icon("map"), r.CutTop(96, 8), gfx.White)
	if slices.ContainsFunc(t.desk.Problems, func(p edit.Problem) bool { return !p.Placed && !p.Warning }) {
		s.Text("No map can be read", r.CutTop(32, 2), ui.Title.Sized(22))
		s.Text("A file has a mistake that needs a text editor. See below.", r.CutTop(24, 18), ui.Body.In(ui.Muted).Aligned(gfx.Centre))
		return
	}
	s.Text("This pack has no map yet", r.CutTop(32, 2), ui.Title.Sized(22))
	s.Text("Start from a blank, a shipped or a generated one.", r.CutTop(24, 18), ui.Body.In(ui.Muted).Aligned(gfx.Centre))
	if s.Button("Make a map", r.CutTop(42, 0).Inset(100, 0), ui.Primary).Clicked {
		s.Open(NewMap(t.desk))
	}
}

// refresh catches up with the pack, whoever has changed it.
func (t *Tab) refresh() {
	d := t.desk
	if t.Map == nil || t.id != d.Map {
		t.board = board{Map: draft.Open(d.Pack, d.Map), id: d.Map, revision: -1, beacon: draft.Nowhere}
		t.drag, t.request = nil, nil
	}
	if t.Refresh(); t.revision != t.Revision() || t.library != d.Library {
		t.redraw()
	}
	if ways, found := t.finding.Take(); found {
		t.ways = ways
	}
	if t.waysDue && !t.finding.Busy() && t.drawn != nil {
		m, closed := t.drawn, t.doors()
		t.waysDue = false
		t.finding.Start(func() []draft.Way { return draft.Ways(m, closed) })
	}
	if d.Checked() {
		t.findFlaws()
	}
}

func (t *Tab) redraw() {
	d, drawn := t.desk, t.Drawable()
	theme := themeOf(d.Library, t.Def.Theme)
	if drawn != nil {
		drawn.Theme = theme.ID
	}
	changed := drawn == nil || t.drawn == nil || !sameScenery(drawn, t.drawn)
	// A library that no edit to this map has caused may have new pictures.
	repaint := changed || !reflect.DeepEqual(theme, t.theme) || t.library != d.Library && !t.redrawn
	t.redrawn = t.library == d.Library && (t.redrawn || t.revision != t.Revision())
	t.drawn, t.theme, t.revision, t.library, t.waysDue = drawn, theme, t.Revision(), d.Library, true
	t.flyers = slices.ContainsFunc(d.Library.Enemies.All(), func(e *content.Enemy) bool { return e.Flying })
	switch t.selected = t.Find(t.selected); {
	case drawn == nil:
	case t.sketch == nil:
		t.sketch = field.NewSketch(d.Library, drawn)
	case repaint:
		t.sketch.Show(d.Library, drawn)
	}
}

// themeOf stands the first theme in for one that has not loaded.
func themeOf(library *content.Library, id content.ID) *content.Theme {
	return cmp.Or(library.Themes.Get(id), library.Themes.GetOrFirst(""))
}

func sameScenery(a, b *content.Map) bool {
	return reflect.DeepEqual([]any{a.Tiles, a.Props, a.Lights, a.Traps, a.NPCs, a.Start}, []any{b.Tiles, b.Props, b.Lights, b.Traps, b.NPCs, b.Start})
}

func (t *Tab) doors() (closed []maps.Tile) {
	for _, placed := range t.Def.Traps {
		if trap := t.trapOf(placed.Trap); trap != nil && trap.Blocks {
			closed = append(closed, placed.At)
		}
	}
	return closed
}

// trapOf and npcOf know the base pack's too, which a game of its own has only once it uses them.
func (t *Tab) trapOf(id content.ID) *content.Trap {
	return cmp.Or(t.desk.Library.Traps.Get(id), t.desk.Base.Traps.Get(id))
}

func (t *Tab) npcOf(id content.ID) *content.NPC {
	return cmp.Or(t.desk.Library.NPCs.Get(id), t.desk.Base.NPCs.Get(id))
}

// change makes an edit. All that is done while the button is held is one step of undo.
func (t *Tab) change(name string, edit func() error) {
	if !t.held {
		t.desk.Pack.Begin(name, t.Place())
		t.held = true
	}
	if !t.shell.Report(nil, t.desk.Pack.Do(name, t.Place(), edit)) {
		t.drag = nil
	}
	t.Refresh()
	t.selected = t.Find(t.selected)
}

func (t *Tab) release(s *shell.Shell) {
	if !s.Input.Down {
		t.endStep()
	}
}

func (t *Tab) endStep() {
	if t.held {
		t.desk.Pack.End()
	}
	t.drag, t.held = nil, false
}
