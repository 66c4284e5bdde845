package mapedit

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/client/workshop/draft"
	"crawler/maps"
)

type tool uint8

const (
	selectTool tool = iota
	brushTool
	lineTool
	rectangleTool
	fillTool
	entryTool
	objectiveTool
	routeTool
	startTool
	trapTool
	npcTool
	lightTool
	propTool
	eraseTool
	settingsTool
)

// toolInfo is what the toolbar knows of a tool.
type toolInfo struct {
	name    string
	key     ebiten.Key
	picture content.Ref
	hint    string
	// grabs lists what a press takes hold of, in the place of putting down something new.
	grabs []draft.Kind
}

var everything = []draft.Kind{draft.Light, draft.Prop, draft.Mark, draft.Start, draft.Trap, draft.Lever, draft.Stop, draft.Chest, draft.NPC, draft.Waypoint}

var tools = [...]toolInfo{
	selectTool:    {"Select", ebiten.KeyV, desk.Icon("select"), "Click a thing to change it, or drag it. Drag a route to bend it.", everything},
	brushTool:     {"Brush", ebiten.KeyB, desk.Icon("brush"), "Drag to paint. A right click picks up the ground under the pointer.", nil},
	lineTool:      {"Line", ebiten.KeyL, desk.Icon("line"), "Drag from end to end. Shift keeps the line straight.", nil},
	rectangleTool: {"Rectangle", ebiten.KeyR, desk.Icon("rectangle"), "Drag from corner to corner. Shift paints only the outline.", nil},
	fillTool:      {"Fill", ebiten.KeyF, desk.Icon("fill"), "Click to paint all the like ground that is joined to a tile.", nil},
	entryTool:     {"Entry", ebiten.KeyI, "base:art/props/crypt_gate.anim.png", "Click where enemies come in, or drag for a wide gate.", []draft.Kind{draft.Mark}},
	objectiveTool: {"Objective", ebiten.KeyO, "base:art/props/crypt_heart.anim.png", "Click where the enemies are going.", []draft.Kind{draft.Mark}},
	routeTool:     {"Route", ebiten.KeyW, desk.Icon("route"), "Click an entry, then each waypoint, then an objective. Or drag a route to bend it.", []draft.Kind{draft.Waypoint}},
	startTool:     {"Start", ebiten.KeyH, gfx.Icon("flag"), "Click where the hero begins.", []draft.Kind{draft.Start}},
	trapTool:      {"Trap", ebiten.KeyT, "base:art/traps/lever.anim.png", "Click to place a trap. A right click takes one away.", []draft.Kind{draft.Trap, draft.Lever}},
	npcTool:       {"NPC", ebiten.KeyN, "base:art/figures/pedlar.anim.png", "Click to place an NPC. A right click takes one away.", []draft.Kind{draft.NPC, draft.Chest, draft.Stop}},
	lightTool:     {"Light", ebiten.KeyG, "base:art/props/fire_basket.anim.png", "Click to place a pool of light. A right click takes one away.", []draft.Kind{draft.Light}},
	propTool:      {"Prop", ebiten.KeyP, "base:art/props/toadstools.png", "Click to place scenery. A right click takes it away.", []draft.Kind{draft.Prop}},
	eraseTool:     {"Erase", ebiten.KeyE, desk.Icon("erase"), "Click a thing to take it away, or drag over many.", nil},
	settingsTool:  {"Setup", ebiten.KeyM, desk.Icon("map"), "Set the map's name, theme, size, gold and lives.", everything},
}

func (t tool) paints() bool { return t >= brushTool && t <= fillTool }

// hand is what the author holds, whatever the map.
type hand struct {
	tool      tool
	brush     draft.Brush
	trap, npc content.ID
	prop      content.Prop
	light     content.Light
	flying    bool
	// entry is the digit to place, or 0 for a new entry.
	entry rune

	// drag is called as the held pointer comes to each tile. from is where a stroke began, and last where it has got to.
	drag       func(to maps.Tile)
	from, last maps.Tile
	// held is set while a step of undo is open.
	held    bool
	panning bool
	wheel   float64
	// hover is the tile under the pointer, or draft.Nowhere.
	hover   maps.Tile
	request *request

	scrolls [len(tools)]ui.Scroll
	search  string
	props   propList
}

// request takes the next clicks on the map in the place of the tool.
type request struct {
	hint string
	// take reports whether it wants more.
	take func(at maps.Tile) (more bool)
}

func newHand() hand {
	return hand{tool: brushTool, brush: draft.Brush{Letter: draft.Road, Size: 1, Edged: true}, light: content.Light{Color: lightColors[0], Radius: maps.Whole(4)}}
}

func (t *Tab) take(next tool) {
	if t.tool, t.request, t.search = next, nil, ""; next != selectTool {
		t.selected = draft.Thing{}
	}
}

func (t *Tab) drawToolbar(s *shell.Shell, r gfx.Rect) {
	const gap = 12
	groups := []tool{brushTool, entryTool, trapTool, eraseTool}
	s.Panel(r)
	r = r.Inset(5, 4)
	width := min(76, (r.W-gap*float64(len(groups)))/float64(len(tools)))
	for i, info := range tools {
		if slices.Contains(groups, tool(i)) {
			r.CutLeft(gap, 0)
		}
		button, look := r.CutLeft(width, 0).Inset(1.5, 0), ui.Chosen.When(t.tool == tool(i))
		if touch := s.Face(info.name, button, look); touch.Clicked {
			t.take(tool(i))
		} else if touch.Hot && look != ui.Chosen {
			s.TipOn(gfx.R(button.X, button.Bottom()+10, 240, 0), words.Card{Title: info.name + " (" + ui.KeyLabel(info.key) + ")", Description: info.hint})
		}
		button = button.Inset(1, 2)
		s.Text(info.name, button.CutBottom(14, 0), look.Caption().Sized(11.5))
		if i >= int(trapTool) && i <= int(propTool) {
			drawLarge(s, info.picture, button.Inset(0, 1))
		} else {
			s.Picture(info.picture, button, gfx.White)
		}
	}
}

func (t *Tab) hotkeys(s *shell.Shell) {
	switch {
	case s.Typing() || s.Input.Ctrl:
		return
	case s.Key(ebiten.KeyEscape):
		t.back()
	case t.drag != nil:
		return
	case s.Key(ebiten.KeyDelete, ebiten.KeyBackspace):
		t.remove(t.selected)
	case s.Key(ebiten.KeyBracketLeft):
		t.brush.Size = max(1, t.brush.Size-1)
	case s.Key(ebiten.KeyBracketRight):
		t.brush.Size = min(widestBrush, t.brush.Size+1)
	}
	for i, info := range tools {
		if s.Key(info.key) {
			t.take(tool(i))
		}
	}
	for i, ground := range grounds {
		if s.Key(ebiten.KeyDigit1 + ebiten.Key(i)) {
			if t.brush.Letter = ground.letter; !t.tool.paints() {
				t.take(brushTool)
			}
		}
	}
}

// back gives up the last thing that was begun.
func (t *Tab) back() {
	switch {
	case t.drag != nil:
		t.desk.Pack.Cancel()
		t.drag, t.held = nil, false
		t.refresh()
	case t.request != nil:
		t.request = nil
	case t.selected.Kind != draft.Nothing:
		t.selected = draft.Thing{}
	default:
		t.take(selectTool)
	}
}
