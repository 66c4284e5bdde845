package mapedit

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/client/workshop/draft"
	"crawler/maps"
)

const (
	rowHeight   = 28
	widestBrush = 5
)

var note = ui.Small.Sized(13)

type ground struct {
	letter  rune
	terrain maps.Terrain
	use     string
}

var grounds = [...]ground{
	{draft.Road, maps.Road, "Enemies walk; traps"},
	{draft.Floor, maps.Floor, "Enemies walk; towers"},
	{draft.Platform, maps.Platform, "Towers only"},
	{draft.Wall, maps.Wall, "Stops everything"},
	{draft.Water, maps.Water, "Only flyers cross"},
}

func groundOf(letter rune) ground {
	return grounds[slices.IndexFunc(grounds[:], func(g ground) bool { return g.letter == letter })]
}

// drawPanel shows the tool's choices and, under them, what is selected.
func (t *Tab) drawPanel(s *shell.Shell, r gfx.Rect) {
	s.Panel(r)
	r = r.Inset(10, 10)
	if t.selected.Kind != draft.Nothing {
		if t.tool == selectTool || t.tool == settingsTool || t.tool == lightTool {
			t.drawSelected(s, r.CutTop(t.selectedHeight(), 14))
			t.drawNeighbours(s, &r)
			return
		}
		t.drawSelected(s, r.CutBottom(t.selectedHeight(), 0))
		s.Rule(r.CutBottom(12, 0))
	}
	if t.tool == trapTool || t.tool == npcTool || t.tool == propTool {
		t.search, _ = s.Field("Search", r.CutTop(rowHeight, 6), t.search, ui.FieldOptions{Hint: "Search", Longest: 40})
	}
	s.Scrolled(&t.scrolls[t.tool], r, func(room *gfx.Rect) {
		switch t.tool {
		case brushTool, lineTool, rectangleTool, fillTool:
			t.drawGrounds(s, room)
		case trapTool:
			t.drawPalette(s, room, t.traps(), string(t.trap), func(c choice) { t.trap = c.id })
		case npcTool:
			t.drawPalette(s, room, t.npcs(), string(t.npc), func(c choice) { t.npc = c.id })
		case propTool:
			t.drawPalette(s, room, t.allProps(), string(t.prop.Graphic), func(c choice) { t.prop = c.prop })
		case lightTool:
			heading(s, room, "New light")
			t.light, _ = drawLight(s, room, t.light)
		case entryTool:
			t.drawEntries(s, room)
		case objectiveTool:
			heading(s, room, "Objective")
			s.Paragraph(objectiveNote, room, note)
			room.CutTop(10, 0)
			t.drawWayList(s, room)
		case routeTool:
			t.drawRoutes(s, room)
		case settingsTool:
			t.drawSettings(s, room)
		default:
			t.drawSummary(s, room)
		}
	})
}

func heading(s *shell.Shell, room *gfx.Rect, text string) {
	s.Text(text, room.CutTop(22, 4), ui.Heading.Sized(15))
}

// labelled writes a label, and returns the room beside it.
func labelled(s *shell.Shell, room *gfx.Rect, label string) gfx.Rect {
	row := room.CutTop(rowHeight, 4)
	s.Text(label, row.CutLeft(58, 0), note)
	return row
}

func toggle(s *shell.Shell, room *gfx.Rect, label, text string, value *bool) bool {
	r := room.CutTop(26, 2)
	touch := s.Toggle(label, r, value)
	if touch.Hot {
		s.Say(r, label, text)
	}
	return touch.Clicked
}

func (t *Tab) drawGrounds(s *shell.Shell, room *gfx.Rect) {
	heading(s, room, "Ground")
	for i, g := range grounds {
		r, look, name := room.CutTop(44, 4), ui.Chosen.When(t.brush.Letter == g.letter), words.Name(g.terrain)
		if s.Face(name, r, look).Clicked {
			t.brush.Letter = g.letter
		}
		r = r.Inset(6, 6)
		swatch, tint := r.CutLeft(r.H, 8), field.FlatColor(t.theme, g.terrain)
		if t.plan {
			tint = desk.LetterColor(g.letter).Shade(0.8)
		}
		s.Round(swatch, 5, tint.Shade(1.2), tint.Shade(0.85))
		s.Outline(swatch, 5, 1, ui.Night, ui.Night)
		title := r.CutTop(17, 0)
		s.Text(strconv.Itoa(i+1), title, ui.Small.Aligned(gfx.Right))
		s.Text(name, title, look.Caption().Aligned(gfx.Left))
		s.Text(g.use, r, ui.Small.Sized(12))
	}
	room.CutTop(6, 0)
	if t.tool == brushTool || t.tool == lineTool {
		row := labelled(s, room, "Width")
		for i := range widestBrush {
			r, look := row.Column(i, widestBrush, 2), ui.Chosen.When(t.brush.Size == i+1)
			if s.Face(fmt.Sprint("Width ", i+1), r, look).Clicked {
				t.brush.Size = i + 1
			}
			s.Text(strconv.Itoa(i+1), r, look.Caption())
		}
		room.CutTop(4, 0)
	}
	toggle(s, room, "Edge with platform", "The wall beside new road or open floor becomes platform, so that towers can stand there.", &t.brush.Edged)
	toggle(s, room, "Mirror left and right", "Each stroke is painted in both halves.", &t.brush.MirrorX)
	toggle(s, room, "Mirror up and down", "Each stroke is painted in both halves.", &t.brush.MirrorY)
}

// drawSummary counts what the map has, and measures its ways.
func (t *Tab) drawSummary(s *shell.Shell, room *gfx.Rect) {
	heading(s, room, "This map")
	sites := 0
	for _, row := range t.Tiles {
		for _, letter := range row {
			sites += rank(letter == draft.Floor || letter == draft.Platform)
		}
	}
	for _, fact := range [...]words.Fact{
		{Icon: "upgrade", Label: "Sites for towers", Value: words.Count(sites)},
		{Icon: "skull", Label: "Traps", Value: words.Count(len(t.Def.Traps))},
		{Icon: "purse", Label: "NPCs", Value: words.Count(len(t.Def.NPCs))},
		{Icon: "coin", Label: "Gold", Value: words.Count(t.Def.Gold)},
		{Icon: "life", Label: "Lives", Value: words.Count(t.Def.Lives)},
	} {
		s.Fact(fact, room.CutTop(21, 0))
	}
	room.CutTop(10, 0)
	t.drawWayList(s, room)
}

const objectiveNote = "Enemies make for the nearest one. Tiles that touch are one objective."

func (t *Tab) drawEntries(s *shell.Shell, room *gfx.Rect) {
	heading(s, room, "Entry to place")
	if digit := drawDigits(s, room, "Place entry ", t.entry); digit != 0 {
		t.entry = digit
	}
	if s.Button("A new one each time", room.CutTop(rowHeight, 6), ui.Chosen.When(t.entry == 0)).Clicked {
		t.entry = 0
	}
	s.Paragraph("Tiles with the same number are one entry. Click beside an entry to widen it.", room, note)
	room.CutTop(10, 0)
	t.drawWayList(s, room)
}

// drawDigits has a button for each entry's digit, and returns the one that is clicked, or 0.
func drawDigits(s *shell.Shell, room *gfx.Rect, name string, current rune) (clicked rune) {
	const digits, columns, gap = 9, 5, 3
	for i := range digits {
		r, digit := room.Cell(i, columns, rowHeight, gap), rune('1'+i)
		if s.Face(name+string(digit), r, ui.Chosen.When(digit == current)).Clicked {
			clicked = digit
		}
		ui.Initial(s.Canvas, r.Inset(4, 4), string(digit), desk.LetterColor(digit))
	}
	room.CutTop(gfx.GridHeight(digits, columns, rowHeight, gap), 0)
	return clicked
}

func (t *Tab) drawRoutes(s *shell.Shell, room *gfx.Rect) {
	t.drawWayList(s, room)
	if room.CutTop(8, 0); t.selected.Kind == draft.Nothing {
		heading(s, room, "New route")
		s.Paragraph("An entry with no route sends all the shortest way. Give it two to make a fork.", room, note)
		room.CutTop(6, 0)
		toggle(s, room, "For flyers", "Flyers take the shortest way through the air, unless they have routes of their own.", &t.flying)
	}
}

// drawWayList has a row for each route, and for each entry's shortest way where that is walked.
func (t *Tab) drawWayList(s *shell.Shell, room *gfx.Rect) {
	heading(s, room, "Routes")
	listed := map[[3]int]bool{}
	for _, way := range slices.SortedStableFunc(slices.Values(t.ways), func(a, b draft.Way) int { return cmp.Or(a.Entry-b.Entry, a.Route-b.Route) }) {
		key := [3]int{way.Entry, way.Route, rank(way.Flying)}
		if listed[key] || !t.shows(way) {
			continue
		}
		listed[key] = true
		r, name, length := room.CutTop(rowHeight, 3), "Shortest", ui.Strong.Sized(13).Aligned(gfx.Right)
		if way.Route < 0 {
			s.Well(r)
		} else if name = fmt.Sprint("Route ", way.Route+1); s.Face(name, r, ui.Chosen.When(t.chosen(way))).Clicked {
			t.selected = t.Find(draft.Thing{Kind: draft.Route, Index: way.Route})
		}
		r = r.Inset(6, 4)
		ui.Initial(s.Canvas, r.CutLeft(r.H, 6), strconv.Itoa(way.Entry), entryColor(way.Entry))
		if len(way.Path) == 0 {
			s.Text("No way", r.CutRight(56, 2), length.In(ui.Red))
		} else {
			s.Text(fmt.Sprintf("%.0f tiles", maps.PathLength(way.Path).Float()), r.CutRight(56, 2), length)
		}
		if way.Flying {
			s.Picture(gfx.Icon("wing"), r.CutRight(18, 0), gfx.White)
		}
		s.Text(name, r, ui.Body.Sized(13))
	}
	if len(listed) == 0 {
		s.Paragraph("The map has no entry.", room, note)
	}
}
