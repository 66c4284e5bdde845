package mapedit

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/draft"
	"crawler/maps"
)

// point acts on what the mouse does over the map.
func (t *Tab) point(s *shell.Shell, port gfx.Rect) {
	touch, at := s.Touch("The map", port), t.sketch.Camera().TileAt(s.Input.Cursor)
	if t.hover = draft.Nowhere; touch.Hot && t.Tiles.Has(at) {
		t.hover = at
	}
	t.moveCamera(s, touch)
	switch {
	case t.drag != nil:
		if at = (maps.Tile{X: max(0, min(at.X, t.Tiles.Width()-1)), Y: max(0, min(at.Y, t.Tiles.Height()-1))}); at != t.last {
			t.drag(at)
			t.last = at
		}
	case touch.Pressed && (t.hover == draft.Nowhere || ebiten.IsKeyPressed(ebiten.KeySpace)):
		t.panning = true
	case touch.Pressed:
		t.endStep() // The press may have ended the typing of a value.
		t.last = at
		t.press(at)
	case s.Input.RightPressed && t.hover != draft.Nowhere:
		t.rightClick(at)
	}
}

func (t *Tab) moveCamera(s *shell.Shell, touch ui.Touch) {
	const keyStep = 14
	camera := t.sketch.Camera()
	if t.panning = t.panning && s.Input.Down; t.panning || touch.Hot && s.Input.MiddleDown {
		camera.Pan(s.Moved())
	}
	if touch.Hot {
		if t.wheel += s.Input.Wheel; math.Abs(t.wheel) >= 1 {
			camera.Zoom(int(math.Copysign(1, t.wheel)), s.Input.Cursor)
			t.wheel = 0
		}
	}
	for i, key := range [...]ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyArrowUp, ebiten.KeyArrowRight, ebiten.KeyArrowDown} {
		if !s.Inert && !s.Typing() && ebiten.IsKeyPressed(key) {
			camera.Pan(gfx.Polar(float64(i)*math.Pi/2, keyStep*s.Scale))
		}
	}
}

// grabbed returns what the tool would take hold of on a tile. Of several things there, the selected one comes first.
func (t *Tab) grabbed(at maps.Tile) draft.Thing {
	kinds := tools[t.tool].grabs
	if t.tool == eraseTool {
		kinds = everything
	}
	things := slices.DeleteFunc(t.On(at), func(thing draft.Thing) bool {
		return !slices.Contains(kinds, thing.Kind) || thing.Kind == draft.Waypoint && !t.routesShown()
	})
	if len(things) == 0 {
		return draft.Thing{}
	}
	return things[max(0, slices.IndexFunc(things, t.selected.Is))]
}

func (t *Tab) press(at maps.Tile) {
	switch thing := t.grabbed(at); {
	case t.request != nil:
		if asked := t.request; !asked.take(at) {
			t.request = nil
		}
	case t.tool.paints():
		t.paint(at)
	case t.tool == eraseTool:
		t.erase(at)
	case thing.Kind != draft.Nothing:
		t.carry(thing)
	case t.tool == entryTool || t.tool == objectiveTool:
		t.mark(at)
	case t.tool == routeTool:
		t.route(at)
	case t.tool == selectTool || t.tool == settingsTool:
		if t.selected = (draft.Thing{}); !t.bend(at) {
			t.panning = true
		}
	default:
		t.put(at)
	}
}

func (t *Tab) rightClick(at maps.Tile) {
	switch thing := t.grabbed(at); {
	case t.request != nil:
		t.request = nil
	case t.tool.paints():
		if letter := t.Tiles.Known().At(at); !draft.IsMark(letter) {
			t.brush.Letter = letter
		}
	case thing.Kind != draft.Nothing && t.tool != selectTool && t.tool != settingsTool:
		t.remove(thing)
	default:
		t.selected = draft.Thing{}
	}
}

func (t *Tab) paint(from maps.Tile) {
	before, brush, name := t.Tiles, t.brush, "Paint "+groundOf(t.brush.Letter).terrain.String()
	t.drag = func(to maps.Tile) {
		shift, stroke := t.shell.Input.Shift, []maps.Tile(nil)
		switch t.tool {
		case lineTool:
			if shift {
				to = draft.Straightened(from, to)
			}
			stroke = draft.Line(from, to)
		case rectangleTool:
			if stroke = draft.Rectangle(from, to, shift); !shift {
				brush.Size = 1
			}
		case fillTool:
			stroke, brush.Size = before.Area(to), 1
		default:
			before, stroke = t.Tiles, draft.Line(t.last, to)
		}
		t.from = from
		t.change(name, func() error { return t.SetTiles(before.Painted(stroke, brush)) })
	}
	t.drag(from)
}

// entryAt is the digit that a tile would get: the one that is chosen, that of an entry beside it, or the first that is free.
func (t *Tab) entryAt(at maps.Tile) rune {
	digit := t.entry
	for d := maps.Direction(0); d < 8 && digit == 0; d += 2 {
		if beside := t.Tiles.At(at.Step(d)); draft.IsEntry(beside) {
			digit = beside
		}
	}
	for free := '1'; digit == 0; free++ {
		if free == '9' || !t.HasLetter(free) {
			digit = free
		}
	}
	return digit
}

// mark paints an objective or an entry.
func (t *Tab) mark(from maps.Tile) {
	letter, name := rune(draft.Objective), "Place an objective"
	if t.tool == entryTool {
		letter, name = t.entryAt(from), "Place an entry"
	}
	before := t.Tiles
	t.drag = func(to maps.Tile) {
		stroke := draft.Line(from, draft.Straightened(from, to))
		t.change(name, func() error { return t.SetTiles(before.Painted(stroke, draft.Brush{Letter: letter, Size: 1})) })
		t.selected = t.Find(draft.Thing{Kind: draft.Mark, At: from})
	}
	t.drag(from)
}

// carry selects a thing, and lets it follow the pointer.
func (t *Tab) carry(thing draft.Thing) {
	if t.selected = thing; thing.Kind == draft.Nothing {
		return
	}
	before := t.Tiles
	t.drag = func(to maps.Tile) {
		t.change("Move "+nounOf(thing.Kind), func() error {
			if thing.Kind != draft.Mark {
				return t.Move(thing, to)
			}
			moved, fits := before.MarkMoved(thing.At, to)
			if !fits {
				return nil
			}
			t.selected.At = to
			return t.SetTiles(moved)
		})
	}
}

// add places a thing, which stays in hand until the button is let go.
func (t *Tab) add(kind draft.Kind, place func() (draft.Thing, error)) {
	var thing draft.Thing
	t.change("Place "+nounOf(kind), func() (err error) {
		thing, err = place()
		return err
	})
	t.carry(t.Find(thing))
}

// attach writes the one tile of a lever, a chest or the start.
func (t *Tab) attach(thing draft.Thing, at maps.Tile) {
	t.add(thing.Kind, func() (draft.Thing, error) { return thing, t.Move(thing, at) })
}

func (t *Tab) put(at maps.Tile) {
	switch trap := t.trapOf(t.trap); {
	case t.tool == startTool:
		t.attach(draft.Thing{Kind: draft.Start}, at)
	case t.tool == trapTool && trap != nil:
		t.add(draft.Trap, func() (draft.Thing, error) { return t.AddTrap(trap, at) })
	case t.tool == npcTool && t.npc != "":
		t.add(draft.NPC, func() (draft.Thing, error) { return t.AddNPC(t.npc, at) })
	case t.tool == lightTool:
		t.add(draft.Light, func() (draft.Thing, error) { return t.AddLight(t.light, at) })
	case t.tool == propTool && t.prop.Graphic != "":
		t.add(draft.Prop, func() (draft.Thing, error) { return t.AddProp(t.prop, at) })
	}
}

func (t *Tab) remove(thing draft.Thing) {
	if thing.Kind == draft.Nothing {
		return
	}
	// A route stays selected while its waypoints go.
	if t.selected, t.request = (draft.Thing{}), nil; thing.Owner().Kind != thing.Kind {
		t.selected = thing.Owner()
	}
	t.change("Remove "+nounOf(thing.Kind), func() error { return t.Delete(thing) })
}

// erase takes the uppermost thing off a tile. A drag goes on to take all but entries and objectives.
func (t *Tab) erase(from maps.Tile) {
	t.remove(t.grabbed(from))
	t.drag = func(to maps.Tile) {
		for _, at := range draft.Line(t.last, to)[1:] {
			if thing := t.grabbed(at); thing.Kind != draft.Mark {
				t.remove(thing)
			}
		}
		t.selected = draft.Thing{}
	}
	t.selected = draft.Thing{}
}

// route begins a route on an entry, ends it on an objective, and gives it a waypoint anywhere else.
func (t *Tab) route(at maps.Tile) {
	letter, route := t.Tiles.At(at), t.selected.Owner()
	switch {
	case draft.IsEntry(letter):
		t.change("Add a route", func() (err error) {
			t.selected, err = t.AddRoute(int(letter-'0'), t.flying)
			return err
		})
	case letter == draft.Objective:
		t.selected = draft.Thing{}
	case route.Kind == draft.Route:
		step := len(t.Def.Routes[route.Index].Via)
		if way, passed, on := t.wayOn(at); on && way.Route == route.Index {
			step = passed
		}
		t.add(draft.Waypoint, func() (draft.Thing, error) { return t.AddWaypoint(route.Index, step, at) })
	case !t.bend(at):
		t.shell.Notify("Click an entry first, to begin a route from it.", ui.Gold)
	}
}

// wayOn returns a way that crosses a tile, and how many waypoints it has passed there. The selected route's comes first.
func (t *Tab) wayOn(at maps.Tile) (found draft.Way, passed int, on bool) {
	for _, way := range t.ways {
		if t.waysDue || t.finding.Busy() || !t.shows(way) || !t.routesShown() {
			continue
		}
		if n, crosses := way.Passed(at); crosses && (!on || t.chosen(way)) {
			found, passed, on = way, n, true
		}
	}
	return found, passed, on
}

// bend selects the route on a tile, and gives it a waypoint if it is dragged.
func (t *Tab) bend(at maps.Tile) bool {
	way, passed, on := t.wayOn(at)
	if !on {
		return false
	}
	t.selected = t.Find(draft.Thing{Kind: draft.Route, Index: way.Route})
	t.drag = func(to maps.Tile) {
		t.add(draft.Waypoint, func() (route draft.Thing, err error) {
			if route.Index = way.Route; way.Route < 0 {
				if route, err = t.AddRoute(way.Entry, way.Flying); err != nil {
					return route, err
				}
			}
			return t.AddWaypoint(route.Index, passed, to)
		})
	}
	return true
}

func nounOf(kind draft.Kind) string {
	return [...]string{draft.Light: "a light", draft.Prop: "a prop", draft.Route: "a route", draft.Mark: "an entry or objective", draft.Start: "the hero's start",
		draft.Trap: "a trap", draft.Lever: "a lever", draft.Stop: "a patrol's stop", draft.Chest: "a chest", draft.NPC: "an NPC", draft.Waypoint: "a waypoint"}[kind]
}
