package mapedit

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/client/workshop/draft"
)

// named lists a section for a drop-down.
func named(pack *edit.Pack, section string) (choices []ui.Choice) {
	for _, e := range pack.Definitions(section) {
		choices = append(choices, ui.Choice{Value: e.ID, Label: cmp.Or(desk.Text(pack, edit.At(section, e.ID, "name")), e.ID)})
	}
	return choices
}

func (t *Tab) drawSettings(s *shell.Shell, room *gfx.Rect) {
	d, m := t.desk, t.Def
	if name, done := s.Field("Map's name", room.CutTop(rowHeight, 4), m.Name, ui.FieldOptions{Hint: string(t.id), Longest: 60}); done && name != m.Name {
		t.set("Name the map", name, "name")
	}
	if id, changed := s.DropDown("Theme", labelled(s, room, "Theme"), string(cmp.Or(m.Theme, t.theme.ID)), named(d.Pack, "themes")); changed {
		t.set("Change the theme", id, "theme")
	}
	if id, changed := s.DropDown("Wave set", labelled(s, room, "Waves"), string(m.Waves), named(d.Pack, "waves")); changed {
		t.set("Change the waves", id, "waves")
	}
	if gold, changed := s.Number("Gold", labelled(s, room, "Gold"), float64(m.Gold), ui.Range{Max: 1e9, Step: 10}); changed {
		t.set("Change the gold", int(gold), "gold")
	}
	if lives, changed := s.Number("Lives", labelled(s, room, "Lives"), float64(m.Lives), ui.Range{Min: 1, Max: 1e9, Step: 1}); changed {
		t.set("Change the lives", int(lives), "lives")
	}
	if toggle(s, room, "Dungeon", "Mythic items occur only in dungeons.", &m.Dungeon) {
		t.set("Change the map", m.Dungeon, "dungeon")
	}
	t.drawSize(s, room)
	t.drawKit(s, room)
	row := room.CutTop(rowHeight, 0)
	if s.Button("All fields", row.Column(0, 2, 4), ui.Plain).Clicked {
		d.Go(t.Place("description"))
	}
	if d.Pack.Entry("maps", string(t.id)).Own && s.Button("Delete map", row.Column(1, 2, 4), ui.Plain).Clicked {
		t.change("Delete the map", func() error { return d.Pack.Delete("maps", string(t.id)) })
		s.Notify("The map is deleted. Undo brings it back.", ui.Gold)
	}
}

// drawSize has a pair of buttons at each side of the map's size, which take away and add a row of tiles there.
func (t *Tab) drawSize(s *shell.Shell, room *gfx.Rect) {
	const side, many = 26, 5
	room.CutTop(2, 0)
	heading(s, room, "Size")
	r := room.CutTop(3*side+8, 8)
	s.Text(fmt.Sprintf("%d×%d", t.Tiles.Width(), t.Tiles.Height()), r, ui.Strong.Sized(15).Aligned(gfx.Centre))
	across, down := r.W/2-side-1, float64(side+4)
	for _, edge := range [...]struct {
		name string
		at   gfx.Vec
		by   draft.Margins
	}{{"left", gfx.V(-across, 0), draft.Margins{Left: 1}}, {"top", gfx.V(0, -down), draft.Margins{Top: 1}},
		{"right", gfx.V(across, 0), draft.Margins{Right: 1}}, {"bottom", gfx.V(0, down), draft.Margins{Bottom: 1}}} {
		for i, verb := range [...]string{"Shrink", "Grow"} {
			button, name, tiles := gfx.Around(r.Centre().Add(edge.at), 2*side+2, side).Column(i, 2, 2), verb+" at the "+edge.name, 2*i-1
			if s.Input.Shift {
				tiles *= many
			}
			if touch, by := s.Face(name, button, ui.Plain), edge.by; touch.Clicked {
				t.change("Resize the map", func() error {
					return t.Resize(draft.Margins{Left: by.Left * tiles, Top: by.Top * tiles, Right: by.Right * tiles, Bottom: by.Bottom * tiles})
				})
			} else if touch.Hot {
				s.Say(gfx.R(r.X, button.Y, r.W+10, side), name, "By one tile, or five with Shift.")
			}
			s.Text([...]string{"−", "+"}[i], button, ui.Plain.Caption())
		}
	}
}

// drawKit shows the traps that players can buy. A click takes one out.
func (t *Tab) drawKit(s *shell.Shell, room *gfx.Rect) {
	const columns, height, gap = 5, 36, 3
	kit := t.Def.Kit
	heading(s, room, "Traps for sale")
	for i, id := range kit {
		r, name := room.Cell(i, columns, height, gap), string(id)
		if trap := t.trapOf(id); trap != nil {
			name = trap.Name
		}
		if touch := s.PictureButton(name, words.Picture(t.trapPiece(id).Look.Graphic), r, ui.Plain); touch.Clicked {
			t.change("Change the kit", func() error { return t.Unset("kit", i) })
		} else if touch.Hot {
			s.Say(r, name, "Click to take it out of the kit.")
		}
	}
	room.CutTop(gfx.GridHeight(len(kit), columns, height, gap), 0)
	offered := slices.DeleteFunc(t.traps(), func(c choice) bool { return t.trapOf(c.id).Lever || slices.Contains(kit, c.id) })
	id, changed := s.DropDown("Add to the kit", room.CutTop(rowHeight, 10), "", append([]ui.Choice{{Label: "Add a trap…"}}, dropChoices(offered)...))
	if changed && id != "" {
		t.set("Change the kit", append(slices.Clone(kit), content.ID(id)), "kit")
	}
}
