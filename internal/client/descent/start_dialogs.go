package descent

import (
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
	"crawler/internal/play/store"
)

// heroSheet is the dialog of a hero's abilities and talents.
type heroSheet struct {
	hero   *content.Character
	scroll ui.Scroll
}

func (d *heroSheet) Draw(s *shell.Shell) {
	room := s.Dialog(d.hero.Name, 760, 500)
	foot := room.CutBottom(40, 12)
	menus.HeroDetails(s, d.hero, room, &d.scroll)
	s.CloseButton("Close", foot.CutRight(150, 0))
}

// codeDialog takes a shared code.
type codeDialog struct {
	start *start
	code  string
	// tried is set once the player has asked to begin with the code as it is. Until then a short one is no mistake.
	tried bool
}

func (d *codeDialog) Draw(s *shell.Shell) {
	const longest, whole = 32, 12
	room := s.Dialog("Enter a code", 520, 310)
	foot, before := room.CutBottom(40, 12), d.code
	s.Text("A code gives the same hero, peril, doors and floors.", room.CutTop(24, 6), ui.Small.Sized(14))
	s.TextField(room.CutTop(40, 12), &d.code, longest)
	d.code = strings.ToUpper(d.code)
	d.tried = d.tried && d.code == before
	setup, err := descent.ParseCode(s.Library, d.code)
	look := ui.Dimmed
	switch letters := len(strings.NewReplacer("-", "", " ", "").Replace(d.code)); {
	case err == nil:
		hero := s.Library.Characters.Get(setup.Character)
		s.Picture(hero.Graphic, room.CutLeft(room.H, 8), gfx.White)
		s.Text(fmt.Sprintf("%s, with the %s at peril %d", s.Library.Descents.Get(setup.Descent).Name, hero.Name, setup.Peril), room, ui.Strong.Sized(16).In(ui.Green))
		look = ui.Primary
	case d.tried || letters >= whole:
		drawLines(s, words.Sentence(err.Error())+".", room, ui.Body.Sized(15).In(ui.Red))
	default:
		drawLines(s, "It looks like 7QK0-30K9-2MZX. Case and dashes do not matter.", room, ui.Small.Sized(14))
	}
	if s.CloseButton("Cancel", foot.Column(0, 2, 12)) || !s.Button("Begin", foot.Column(1, 2, 12), look).Clicked && !s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter) {
		return
	}
	if d.tried = true; err != nil {
		s.Speaker.Play(sound.Refuse, 0)
		return
	}
	d.start.begin(s, setup)
}

// savedDescents is the dialog that opens and deletes descents.
type savedDescents struct {
	saves  []store.DescentInfo
	scroll ui.Scroll
}

func (d *savedDescents) Draw(s *shell.Shell) {
	room := s.Dialog("Saved descents", 820, 540)
	foot := room.CutBottom(40, 12)
	if len(d.saves) == 0 {
		s.Text("Nothing yet. A descent saves itself at every choice and every wave.", room, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
	}
	path := ""
	s.Scrolled(&d.scroll, room, func(list *gfx.Rect) {
		for _, info := range d.saves {
			row := list.CutTop(62, 8)
			if d.drawRow(s, &info, row); s.Over(row) {
				path = info.Path
			}
		}
	})
	s.CloseButton("Close", foot.CutRight(180, 12))
	drawLines(s, path, foot.Inset(0, 3), ui.Small)
}

func (d *savedDescents) drawRow(s *shell.Shell, info *store.DescentInfo, r gfx.Rect) {
	s.Well(r)
	r = r.Inset(12, 11)
	buttons, label := r.CutRight(230, 12).Inset(0, 2), info.Label
	name, verb, detail := label.Descent+" · "+label.Code, "Go on", ui.Small.Sized(13)
	switch {
	case info.Err != nil:
		name, detail = "A descent that cannot be opened", detail.In(ui.Red)
	case label.Daily != "":
		name = "The daily descent of " + label.Daily
	}
	if label.Outcome != ecs.Unfinished {
		verb = "See the end"
	}
	line := r.CutTop(21, 0)
	s.Text(info.Modified.Format("2 Jan 2006, 15:04"), line.CutRight(130, 6), ui.Small.Aligned(gfx.Right))
	s.Text(name, line, ui.Heading)
	s.Text(menus.DescribeDescent(info), r, detail)
	if s.Button(verb, buttons.Column(0, 2, 8), ui.Dimmed.When(info.Err != nil)).Clicked {
		Descend(s, info.Path)
	}
	if s.Button("Delete", buttons.Column(1, 2, 8), ui.Plain).Clicked {
		s.Open(menus.Confirm("Delete this descent?", "Its save will be gone for good. Any score that it set is kept.", "Delete it", func() {
			s.Report(nil, s.Store.DeleteDescent(info.Path))
			d.saves = s.Descents()
		}))
	}
}
