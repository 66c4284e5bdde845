package descent

import (
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// way is the dialog that shows a descent so far.
type way struct{ *chronicle }

func (d *way) Draw(s *shell.Shell) {
	room := s.Dialog("The way down", 1040, 700)
	foot := room.CutBottom(38, 10)
	d.draw(s, room)
	if !s.CloseButton("Close", foot.CutRight(150, 12)) && s.Pressed(shell.Way) {
		s.Close()
	}
	if level := d.summary.Peril; level > 0 {
		area := foot.CutLeft(104, 10)
		explain(s, area, perilCard(d.run.Library(), d.run.Def(), level))
		s.Picture(art("peril"), area.CutLeft(area.H, 0), gfx.White)
		s.Text(fmt.Sprint("Peril ", level), area, ui.Strong.In(ui.Red))
	}
	s.Text(fmt.Sprintf("Score %s · %s played · code %s", words.Count(d.summary.Score), words.Clock(d.summary.Ticks), d.summary.Code), foot, ui.Small.Sized(14))
}

// menu is the dialog of the Escape key, on a floor and between floors.
type menu struct{ *journey }

func (d *menu) Draw(s *shell.Shell) {
	room := s.Dialog("Paused", 360, 430)
	room.CutTop(4, 0)
	next := func() gfx.Rect { return room.CutTop(41, 8) }
	if s.Button("Resume", next(), ui.Primary).Clicked || s.Key(ebiten.KeyEscape) {
		s.Close()
	}
	if s.Button("The way and your build", next(), ui.Plain).Clicked {
		s.Open(d.Way())
	}
	if s.Button("Settings", next(), ui.Plain).Clicked {
		s.Open(menus.Settings())
	}
	if s.Button("Abandon the descent", next(), ui.Plain).Clicked {
		s.Open(menus.Confirm("Abandon the descent?", "Its save will be gone for good, and it will set no score.", "Abandon", func() { d.abandon(s) }))
	}
	if s.Button("Leave to the title", next(), ui.Plain).Clicked {
		d.leave(s, menus.Title)
	}
	if s.Button("Quit", next(), ui.Plain).Clicked {
		s.Quitting = true
	}
	s.Text("The descent saves itself, even in mid-wave.", room, ui.Small.Sized(13).Aligned(gfx.Centre))
}

func (j *journey) abandon(s *shell.Shell) {
	j.leave(s, func(s *shell.Shell) shell.Screen {
		if path := s.DescentPath(j.file); path != "" {
			s.Report(nil, s.Store.DeleteDescent(path))
		}
		return toStart(s)
	})
}
