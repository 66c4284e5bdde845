package mapedit

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/draft"
	"crawler/maps"
)

// selectedHeight is the room that drawSelected needs.
func (t *Tab) selectedHeight() float64 {
	return [...]float64{draft.Light: 186, draft.Prop: 150, draft.Route: 150, draft.Mark: 150, draft.Start: 110, draft.Trap: 154, draft.NPC: 154}[t.selected.Owner().Kind]
}

// drawSelected shows the fields of the selected thing, or of its owner.
func (t *Tab) drawSelected(s *shell.Shell, room gfx.Rect) {
	thing, owner := t.selected, t.Find(t.selected.Owner())
	foot := room.CutBottom(rowHeight, 0)
	switch owner.Kind {
	case draft.Mark:
		t.drawMark(s, &room, owner)
	case draft.Start:
		heading(s, &room, "The hero's start")
		s.Paragraph("Without one, the hero begins on the objective.", &room, note)
	case draft.Trap:
		t.drawTrap(s, &room, owner)
	case draft.NPC:
		t.drawNPC(s, &room, owner)
	case draft.Route:
		t.drawRoute(s, &room, owner)
	case draft.Prop:
		t.drawProp(s, &room, owner)
	case draft.Light:
		heading(s, &room, "Light")
		if light, changed := drawLight(s, &room, t.Def.Lights[owner.Index].Light); changed {
			t.light = light
			t.change("Change a light", func() error {
				return t.Set(content.PlacedLight{At: owner.At, Light: light}, owner.Path()...)
			})
		}
	default:
	}
	nouns := map[draft.Kind]string{draft.Lever: "lever", draft.Chest: "chest", draft.Stop: "stop", draft.Waypoint: "point", draft.Trap: "trap", draft.NPC: "NPC", draft.Route: "route"}
	if thing.Kind != owner.Kind && s.Button("Delete "+nouns[thing.Kind], foot.CutLeft(foot.W/2-2, 4), ui.Plain).Clicked {
		t.remove(thing)
	} else if s.Button(strings.TrimSpace("Delete "+nouns[owner.Kind]), foot, ui.Plain).Clicked {
		t.remove(owner)
	}
}

// drawNeighbours offers the things that the selected one hides.
func (t *Tab) drawNeighbours(s *shell.Shell, room *gfx.Rect) {
	const most = 8
	others := slices.DeleteFunc(t.On(t.selected.At), t.selected.Is)
	if len(others) == 0 || t.selected.At == draft.Nowhere {
		return
	}
	heading(s, room, "Also on this tile")
	for _, other := range others[:min(most, len(others))] {
		label := words.Sentence(nounOf(other.Kind))
		if other.Kind == draft.Waypoint {
			label = fmt.Sprintf("Point %d of route %d", other.Step+1, other.Index+1)
		}
		if s.Button(label, room.CutTop(rowHeight, 3), ui.Plain).Clicked {
			t.selected = other
		}
	}
}

func (t *Tab) set(name string, value any, path ...any) {
	t.change(name, func() error { return t.Set(value, path...) })
}

// ask draws a button that gives the next clicks on the map to take.
func (t *Tab) ask(s *shell.Shell, r gfx.Rect, label, hint string, take func(maps.Tile) (more bool)) {
	asking := t.request != nil && t.request.hint == hint
	if !s.Button(label, r, ui.Chosen.When(asking)).Clicked {
		return
	}
	// The thing may have gone by the time of the click, as after an undo.
	owner := t.selected.Owner()
	if t.request = (&request{hint, func(at maps.Tile) bool { return t.selected.Owner().Is(owner) && take(at) }}); asking {
		t.request = nil
	}
}

func (t *Tab) drawMark(s *shell.Shell, room *gfx.Rect, mark draft.Thing) {
	letter := t.Tiles.At(mark.At)
	if letter == draft.Objective {
		heading(s, room, "Objective")
		s.Paragraph(objectiveNote, room, note)
		return
	}
	heading(s, room, "Entry "+string(letter))
	s.Text("Waves name it by this number.", room.CutTop(18, 6), note)
	if digit := drawDigits(s, room, "Entry ", letter); digit != 0 {
		t.change("Number an entry", func() error { return t.Renumber(mark.At, digit) })
	}
}

// drawKind offers another definition, beside a button that goes to this one's.
func (t *Tab) drawKind(s *shell.Shell, room *gfx.Rect, title, section string, id content.ID, choices []choice) (content.ID, bool) {
	head := room.CutTop(24, 4)
	if s.Button("Edit", head.CutRight(48, 4), ui.Plain).Clicked {
		t.desk.Go(edit.At(section, id))
	}
	s.Text(title, head, ui.Heading.Sized(15))
	chosen, changed := s.DropDown("Kind", room.CutTop(rowHeight, 4), string(id), dropChoices(choices))
	return content.ID(chosen), changed
}

func (t *Tab) drawTrap(s *shell.Shell, room *gfx.Rect, thing draft.Thing) {
	placed := t.Def.Traps[thing.Index]
	if id, changed := t.drawKind(s, room, "Trap", "traps", placed.Trap, t.traps()); changed {
		t.change("Change a trap", func() error { return t.ChangeTrap(thing.Index, t.trapOf(id)) })
	}
	lever := draft.Thing{Kind: draft.Lever, Index: thing.Index}
	switch trap := t.trapOf(placed.Trap); {
	case trap == nil:
	case !trap.Lever:
		s.Clip(*room).Paragraph(trap.Description, room, note)
	case placed.Lever == nil:
		t.ask(s, room.CutTop(rowHeight, 4), "Give it a lever", "Click where the lever stands.", func(at maps.Tile) bool {
			t.attach(lever, at)
			return false
		})
		s.Text("Without one, it is clicked.", *room, note)
	default:
		t.ask(s, room.CutTop(rowHeight, 4), "Rewire the lever", "Click the trap that this lever is to work.", func(at maps.Tile) bool { return t.rewire(t.Find(lever), at) })
		s.Text("Drag the lever to move it.", *room, note)
	}
}

func (t *Tab) rewire(lever draft.Thing, at maps.Tile) (again bool) {
	i := slices.IndexFunc(t.Def.Traps, func(p content.PlacedTrap) bool {
		return p.At == at && t.trapOf(p.Trap) != nil && t.trapOf(p.Trap).Lever
	})
	if i < 0 {
		t.shell.Notify("There is no trap there that a lever can work.", ui.Gold)
		return true
	}
	if lever.Kind == draft.Lever {
		t.selected = draft.Thing{Kind: draft.Lever, Index: i}
		t.change("Rewire a lever", func() error { return t.Rewire(lever, i) })
	}
	return false
}

func (t *Tab) drawNPC(s *shell.Shell, room *gfx.Rect, thing draft.Thing) {
	if id, changed := t.drawKind(s, room, "NPC", "npcs", t.Def.NPCs[thing.Index].NPC, t.npcs()); changed {
		t.set("Change an NPC", id, "npcs", thing.Index, "npc")
	}
	t.ask(s, room.CutTop(rowHeight, 4), "Place its chest", "Click the tile of the chest that opens when it dies.", func(at maps.Tile) bool {
		t.attach(draft.Thing{Kind: draft.Chest, Index: thing.Index}, at)
		return false
	})
	if npc := t.npcOf(t.Def.NPCs[thing.Index].NPC); npc != nil && npc.Speed == 0 {
		s.Text("It cannot walk a patrol.", *room, note)
		return
	}
	t.ask(s, room.CutTop(rowHeight, 4), "Add to its patrol", "Click each stop of the patrol. A right click ends it.", func(at maps.Tile) bool {
		t.add(draft.Stop, func() (draft.Thing, error) { return t.AddStop(thing.Index, at) })
		return true
	})
}

func (t *Tab) drawRoute(s *shell.Shell, room *gfx.Rect, thing draft.Thing) {
	route, total := t.Def.Routes[thing.Index], maps.Fixed(0)
	for _, other := range t.Def.Routes {
		if other.Entry == route.Entry && other.Flying == route.Flying {
			total += other.Share
		}
	}
	heading(s, room, fmt.Sprint("Route ", thing.Index+1))
	var entries []ui.Choice
	for digit := '1'; digit <= '9'; digit++ {
		if t.HasLetter(digit) {
			entries = append(entries, ui.Choice{Value: string(digit), Label: "Entry " + string(digit)})
		}
	}
	if digit, changed := s.DropDown("From", labelled(s, room, "From"), strconv.Itoa(route.Entry), entries); changed {
		t.set("Change a route's entry", edit.JSON(digit), "routes", thing.Index, "entry")
	}
	row := labelled(s, room, "Share")
	s.Text(fmt.Sprintf("%.0f%%", 100*route.Share.Float()/max(total, 1).Float()), row.CutRight(38, 2), ui.Strong.Sized(13).Aligned(gfx.Right))
	if share, changed := number(s, "Share", row, route.Share, ui.Range{Min: 0.001, Max: 1000000, Step: 0.5}); changed {
		t.set("Change a route's share", share, "routes", thing.Index, "share")
	}
	if toggle(s, room, "For flyers", "Flyers take the shortest way through the air, unless they have routes of their own.", &route.Flying) {
		t.set("Change a route", route.Flying, "routes", thing.Index, "flying")
	}
}

func number(s *shell.Shell, name string, r gfx.Rect, value maps.Fixed, limits ui.Range) (maps.Fixed, bool) {
	typed, changed := s.Number(name, r, value.Float(), limits)
	return maps.Fixed(math.Round(typed * float64(maps.One))), changed
}

func (t *Tab) drawProp(s *shell.Shell, room *gfx.Rect, thing draft.Thing) {
	prop, choices := t.Def.Props[thing.Index].Prop, t.allProps()
	heading(s, room, "Prop")
	picture, changed := s.DropDown("Kind", room.CutTop(rowHeight, 4), string(prop.Graphic), dropChoices(choices))
	if changed {
		prop = choices[slices.IndexFunc(choices, func(c choice) bool { return string(c.id) == picture })].prop
	}
	if size, sized := number(s, "Size", labelled(s, room, "Size"), prop.Size, ui.Range{Min: 0.1, Max: 8, Step: 0.1}); sized {
		prop.Size, changed = size, true
	}
	if lit := prop.Light != nil; toggle(s, room, "Casts light", "It takes the colour and the reach that the Light tool has.", &lit) {
		if prop.Light, prop.Flame, changed = nil, 0, true; lit {
			prop.Light = new(t.light)
		}
	}
	if changed {
		t.change("Change a prop", func() error { return t.ChangeProp(thing.Index, prop) })
	}
}

var lightColors = [...]content.Color{
	{R: 0xff, G: 0xb0, B: 0x5c}, {R: 0xff, G: 0xe6, B: 0xb0}, {R: 0xff, G: 0x64, B: 0x3c}, {R: 0xff, G: 0x8c, B: 0xd0},
	{R: 0xb0, G: 0x84, B: 0xff}, {R: 0x78, G: 0xaa, B: 0xff}, {R: 0x64, G: 0xe6, B: 0xdc}, {R: 0x96, G: 0xe6, B: 0x64},
}

func drawLight(s *shell.Shell, room *gfx.Rect, light content.Light) (content.Light, bool) {
	before := light
	for i, color := range lightColors {
		r, tint := room.Cell(i, 4, rowHeight, 3), gfx.FromPack(&color, gfx.White)
		if s.Face(fmt.Sprint("Colour ", i+1), r, ui.Chosen.When(color == light.Color)).Clicked {
			light.Color = color
		}
		s.Round(r.Inset(6, 6), 4, tint, tint.Shade(0.75))
	}
	room.CutTop(gfx.GridHeight(len(lightColors), 4, rowHeight, 3), 2)
	text, _ := light.Color.MarshalText() // It cannot fail.
	if typed, done := s.Field("Colour", labelled(s, room, "Colour"), string(text), ui.FieldOptions{Longest: 7}); done {
		s.Report(nil, light.Color.UnmarshalText([]byte(typed)))
	}
	if radius, changed := number(s, "Reach", labelled(s, room, "Reach"), light.Radius, ui.Range{Min: 0.5, Max: 32, Step: 0.5}); changed {
		light.Radius = radius
	}
	return light, light != before
}
