package menus

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/play/store"
)

// packs is the dialog that turns installed packs on and off.
type packs struct{ scroll ui.Scroll }

func (d *packs) Draw(s *shell.Shell) {
	room := s.Dialog("Packs", 820, 540)
	foot, help := room.CutBottom(40, 10), room.CutBottom(44, 8)
	s.Text("To install a pack, drop its file, folder or zip on this window, or put it in this folder:", help.CutTop(22, 0), ui.Body)
	s.Text(s.Store.PacksDir(), help, gfx.Style{Font: gfx.Mono, Size: 13, Color: ui.Muted})
	if len(s.Packs.Installed) == 0 {
		s.Text("None is installed. Packs add heroes, towers, enemies, items and maps.", room, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
	}
	s.Scrolled(&d.scroll, room, func(list *gfx.Rect) {
		for _, pack := range s.Packs.Installed {
			drawPack(s, pack, list.CutTop(54, 8))
		}
	})
	if s.Button("Look again", foot.CutLeft(180, 0), ui.Plain).Clicked {
		reloadPacks(s)
	}
	s.CloseButton("Back", foot.CutRight(180, 0))
}

func drawPack(s *shell.Shell, pack store.Pack, r gfx.Rect) {
	s.Well(r)
	r = r.Inset(14, 10)
	if state := r.CutRight(240, 12); pack.Err == nil {
		s.Text(pack.File, state, ui.Small.Sized(13).Aligned(gfx.Right))
	} else if s.Button("Broken, and left out: see why", state, ui.Plain).Clicked {
		s.Open(shell.Problems(pack.Name+" does not load", pack.Err))
	}
	if s.Toggle(pack.Name, r, &pack.Enabled).Clicked && s.Report(nil, s.Store.EnablePack(pack.File, pack.Enabled)) {
		reloadPacks(s)
	}
}

func reloadPacks(s *shell.Shell) {
	if err := s.ReloadPacks(); err != nil {
		s.Open(shell.Problems("The packs on the command line no longer load", err))
	}
}
