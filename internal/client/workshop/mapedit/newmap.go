package mapedit

import (
	"cmp"
	"image"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/scenery"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/client/workshop/draft"
)

// newMap is the dialog that adds a map to the pack.
type newMap struct {
	desk     *desk.Desk
	name, id string
	recipe   draft.Recipe

	making  desk.Job[preview]
	made    preview
	picture *ebiten.Image
}

// preview is what a recipe makes.
type preview struct {
	recipe  draft.Recipe
	start   draft.Origin
	picture *image.RGBA
	err     error
}

// NewMap returns the dialog that adds a blank, a shipped or a generated map to the pack.
func NewMap(d *desk.Desk) shell.Dialog {
	first := func(section string) (id content.ID) {
		if all := d.Pack.Definitions(section); len(all) > 0 {
			id = content.ID(all[0].ID)
		}
		return id
	}
	return &newMap{desk: d, recipe: draft.Recipe{Width: 32, Height: 20, Theme: first("themes"), Map: first("maps"), Dungeon: first("dungeons"), Seed: 1}}
}

func (n *newMap) Draw(s *shell.Shell) {
	room := s.Dialog("New map", 940, 560)
	foot, side := room.CutBottom(40, 14), room.CutLeft(270, 20)
	n.drawChoices(s, side)
	n.drawPreview(s, room)
	look := ui.Primary
	if n.made.recipe != n.recipe || n.made.err != nil {
		look = ui.Dimmed
	}
	if s.CloseButton("Cancel", foot.CutLeft(160, 0)) || !s.Button("Create", foot.CutRight(220, 0), look).Clicked || look == ui.Dimmed {
		return
	}
	if id, name := n.names(); s.Report(nil, n.made.start.AddTo(n.desk.Pack, n.desk.Library, id, name)) {
		s.Close()
		n.desk.Go(edit.At("maps", id))
	}
}

// names returns what has been typed, or else what is suggested.
func (n *newMap) names() (id, name string) {
	name = cmp.Or(strings.TrimSpace(n.name), n.made.start.Name())
	return cmp.Or(strings.TrimSpace(n.id), draft.FreeID(n.desk.Pack, name)), name
}

func (n *newMap) drawChoices(s *shell.Shell, room gfx.Rect) {
	r, pack := &n.recipe, n.desk.Pack
	row := room.CutTop(36, 14)
	for i, label := range [...]string{draft.FromBlank: "Blank", draft.FromCopy: "A copy", draft.FromDungeon: "Generated"} {
		if s.Button(label, row.Column(i, 3, 4), ui.Chosen.When(r.From == draft.Source(i))).Clicked {
			r.From = draft.Source(i)
		}
	}
	field := func(label string) gfx.Rect {
		row := room.CutTop(32, 8)
		s.Text(label, row.CutLeft(70, 0), ui.Body.In(ui.Muted))
		return row
	}
	pick := func(label, section string, id *content.ID) {
		chosen, _ := s.DropDown(label, field(label), string(*id), named(pack, section))
		*id = content.ID(chosen)
	}
	whole := func(label string, value int, least, most float64) int {
		typed, _ := s.Number(label, field(label), float64(value), ui.Range{Min: least, Max: most, Step: 1})
		return int(math.Round(typed))
	}
	n.name, _ = s.Field("Name", field("Name"), n.name, ui.FieldOptions{Hint: n.made.start.Name(), Longest: 60})
	id, _ := n.names()
	n.id, _ = s.Field("Id", field("Id"), n.id, ui.FieldOptions{Hint: id, Longest: 60})
	var text string
	switch r.From {
	case draft.FromBlank:
		pick("Theme", "themes", &r.Theme)
		r.Width, r.Height = whole("Width", r.Width, 8, 128), whole("Height", r.Height, 5, 128)
		road := !r.Empty
		s.Toggle("With a first road", field(""), &road)
		r.Empty = !road
		text = "Solid wall, for you to carve. You can change its size later."
	case draft.FromCopy:
		pick("Copy of", "maps", &r.Map)
		text = "The map and its waves are copied into your pack. The original stays as it is."
	case draft.FromDungeon:
		pick("Dungeon", "dungeons", &r.Dungeon)
		if r.Seed = whole("Seed", r.Seed, 0, 1e9); s.Button("Roll again", field(""), ui.Plain).Clicked {
			r.Seed++
		}
		text = "It comes with traps, NPCs and waves. The waves have not been fitted to it."
	}
	room.CutTop(6, 0)
	s.Paragraph(text, &room, ui.Body.In(ui.Muted))
}

func (n *newMap) drawPreview(s *shell.Shell, r gfx.Rect) {
	if made, done := n.making.Take(); done {
		if n.made, n.picture = made, nil; made.picture != nil {
			n.picture = ebiten.NewImageFromImage(made.picture)
		}
	}
	if n.made.recipe != n.recipe && !n.making.Busy() {
		recipe, library, base, size := n.recipe, n.desk.Library, n.desk.Base, r.Inset(6, 6).Scale(s.Scale)
		n.making.Start(func() preview { return makePreview(recipe, library, base, size) })
	}
	s.Well(r)
	if n.picture != nil {
		size, tint := n.picture.Bounds().Size(), gfx.White.Shade(workLight)
		if n.made.recipe != n.recipe {
			tint = gfx.White.Shade(0.6)
		}
		s.Clip(r).Image(n.picture, gfx.Around(r.Centre(), float64(size.X)/s.Scale, float64(size.Y)/s.Scale), tint)
	} else if r = r.Inset(40, r.H*0.4); n.made.err != nil {
		s.Paragraph(words.Sentence(n.made.err.Error()), &r, ui.Body.In(ui.Red).Aligned(gfx.Centre))
	} else {
		s.Text("Drawing…", r, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
	}
}

func makePreview(recipe draft.Recipe, library, base *content.Library, room gfx.Rect) preview {
	p := preview{recipe: recipe}
	if p.start, p.err = recipe.Make(library, base); p.err == nil {
		m := *p.start.Map
		m.Theme = themeOf(library, m.Theme).ID
		p.picture = scenery.Of(library, &m).Render(min(room.W/float64(m.Grid().Width()), room.H/float64(m.Grid().Height())))
	}
	return p
}
