package menus

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/play/store"
)

type savedGames struct {
	saves  []store.SaveInfo
	scroll ui.Scroll
}

// SavedGames returns the dialog that loads, replays and deletes saves.
func SavedGames(s *shell.Shell) shell.Dialog { return &savedGames{saves: s.Saves()} }

func (d *savedGames) Draw(s *shell.Shell) {
	room := s.Dialog("Saved games", 820, 540)
	foot := room.CutBottom(40, 12)
	if len(d.saves) == 0 {
		s.Text("Nothing yet. A game saves itself at every wave, and when you leave it.", room, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
	}
	s.Scrolled(&d.scroll, room, func(list *gfx.Rect) {
		for _, info := range d.saves {
			d.drawRow(s, &info, list.CutTop(62, 8))
		}
	})
	s.CloseButton("Back", foot.CutRight(180, 0))
}

func (d *savedGames) drawRow(s *shell.Shell, info *store.SaveInfo, r gfx.Rect) {
	s.Well(r)
	r = r.Inset(12, 11)
	buttons, name, detail := r.CutRight(280, 12).Inset(0, 2), info.Name, ui.Small.Sized(13)
	if info.Err != nil {
		detail.Color = ui.Red
	}
	line := r.CutTop(21, 0)
	s.Text(info.Modified.Format("2 Jan 2006, 15:04"), line.CutRight(130, 6), ui.Small.Aligned(gfx.Right))
	s.Text(name, line, ui.Heading)
	s.Text(describe(info), r, detail)
	if s.Button("Load", buttons.Column(0, 3, 8), ui.Dimmed.When(info.Err != nil)).Clicked {
		load(s, info.Path)
	}
	if s.Button("Replay", buttons.Column(1, 3, 8), ui.Dimmed.When(info.Err != nil)).Clicked {
		if record := s.ReadSave(info.Path); record != nil {
			s.Watch(s.Claim(record, info.Path))
		}
	}
	if s.Button("Delete", buttons.Column(2, 3, 8), ui.Plain).Clicked {
		which := "“" + name + "”"
		if info.Auto && info.Err == nil {
			which = "The autosave of " + describe(info) + ","
		}
		s.Open(Confirm("Delete this save?", which+" will be gone for good.", "Delete", func() {
			s.Report(nil, s.Store.DeleteSave(info.Path))
			d.saves = s.Saves()
		}))
	}
}

type confirm struct {
	title, text, verb string
	act               func()
}

// Confirm returns a dialog that asks before it acts.
func Confirm(title, text, verb string, act func()) shell.Dialog {
	return &confirm{title, text, verb, act}
}

func (d *confirm) Draw(s *shell.Shell) {
	room := s.Dialog(d.title, 480, 220)
	foot := room.CutBottom(40, 12)
	room.CutTop(8, 0)
	s.Paragraph(d.text, &room, ui.Body.Sized(15).Aligned(gfx.Centre))
	if !s.CloseButton("Cancel", foot.Column(0, 2, 12)) && s.Button(d.verb, foot.Column(1, 2, 12), ui.Primary).Clicked {
		s.Close()
		d.act()
	}
}
