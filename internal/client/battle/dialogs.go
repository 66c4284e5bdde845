package battle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/store"
)

func (b *Battle) openMenu(s *shell.Shell) {
	switch {
	case b.teacher != nil:
		s.Open(&lessonMenu{b})
	case b.host != nil:
		s.Open(b.host.Menu())
	case b.trial != nil:
		s.Open(&trialMenu{b})
	default:
		s.Open(&gameMenu{b})
	}
}

type gameMenu struct{ battle *Battle }

func (d *gameMenu) Draw(s *shell.Shell) {
	b, room := d.battle, s.Dialog("Paused", 340, 490)
	room.CutTop(4, 0)
	next := func() gfx.Rect { return room.CutTop(41, 8) }
	if s.Button("Resume", next(), ui.Primary).Clicked || s.Key(ebiten.KeyEscape) {
		s.Close()
	}
	if s.Button("Save", next(), ui.Plain).Clicked {
		s.Open(&saveDialog{battle: b, name: fmt.Sprintf("%s, wave %d", b.World().Map().Name, b.World().Ledger().Wave)})
	}
	if s.Button("Load", next(), ui.Plain).Clicked {
		s.Open(menus.SavedGames(s))
	}
	if s.Button("Rewind", next(), ui.Plain).Clicked {
		s.Open(&rewindDialog{battle: b})
	}
	if s.Button("Restart", next(), ui.Plain).Clicked {
		s.Open(menus.Confirm("Start again?", "This game's autosave will give way to the new one.", "Restart", func() { b.restart(s) }))
	}
	if s.Button("Settings", next(), ui.Plain).Clicked {
		s.Open(menus.Settings())
	}
	if s.Button("Leave to the title", next(), ui.Plain).Clicked {
		s.Go(menus.Title(s))
	}
	if s.Button("Quit", next(), ui.Plain).Clicked {
		s.Quitting = true
	}
}

type saveDialog struct {
	battle *Battle
	name   string
	typed  bool
}

func (d *saveDialog) Draw(s *shell.Shell) {
	room := s.Dialog("Save the game", 480, 240)
	foot := room.CutBottom(40, 12)
	// The first letter typed replaces the suggested name.
	if !d.typed && len(s.Input.Typed) > 0 {
		d.name = ""
	}
	before := d.name
	s.Text("Type a name, or keep this one.", room.CutTop(24, 6), ui.Small.Sized(14))
	s.TextField(room.CutTop(40, 0), &d.name, 40)
	d.typed = d.typed || d.name != before
	if s.CloseButton("Cancel", foot.Column(0, 2, 12)) || !s.Button("Save", foot.Column(1, 2, 12), ui.Primary).Clicked && !s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter) {
		return
	}
	name := strings.TrimSpace(d.name)
	save := func() {
		if d.battle.saveAs(s, name) {
			s.Close()
		}
	}
	if path, err := s.Store.SavePath(name); err == nil && slices.ContainsFunc(s.Saves(), func(i store.SaveInfo) bool { return i.Path == path }) {
		s.Open(menus.Confirm("Replace it?", "There is already a save called “"+name+"”.", "Replace", save))
	} else {
		save()
	}
}

type rewindDialog struct {
	battle *Battle
	scroll ui.Scroll
}

func (d *rewindDialog) Draw(s *shell.Shell) {
	room := s.Dialog("Rewind", 640, 470)
	foot, starts := room.CutBottom(40, 12), d.battle.Match().WaveStarts()
	text := "Go back to just before a wave, with the towers and gold that you had then. The score will be marked as assisted."
	if len(starts) == 0 {
		text = "No wave has been played yet."
	}
	s.Paragraph(text, &room, ui.Body.Aligned(gfx.Centre))
	room.CutTop(10, 0)
	chosen := 0
	s.Scrolled(&d.scroll, room, func(list *gfx.Rect) {
		const columns, height, gap = 5, 56, 8
		list.CutTop(4, 0)
		for i := range starts {
			start, r := starts[len(starts)-1-i], list.Cell(i, columns, height, gap)
			label := fmt.Sprintf("Wave %d", start.Wave)
			if s.Face(label, r, ui.Plain).Clicked {
				chosen = start.Wave
			}
			r = r.Inset(4, 6)
			s.Text(label, r.CutTop(24, 0), ui.Plain.Caption().Sized(16))
			s.Amount(r, "life", words.Plural(start.Lives, "life", "lives"), ui.Small.Sized(13).Aligned(gfx.Centre))
		}
		list.CutTop(gfx.GridHeight(len(starts), columns, height, gap), 0)
	})
	if !s.CloseButton("Cancel", foot.CutRight(180, 0)) && chosen > 0 {
		d.battle.rewind(s, chosen)
	}
}
