package menus

import (
	"strings"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/format/pack"
	"crawler/internal/play/store"
)

// packs is the dialog that turns installed packs on and off.
type packs struct{ scroll ui.Scroll }

func (d *packs) Draw(s *shell.Shell) {
	room := s.Dialog("Packs", 820, 640)
	foot, help := room.CutBottom(40, 10), room.CutBottom(44, 8)
	s.Text("To install a pack, drop its file, folder or zip on this window, or put it in this folder:", help.CutTop(22, 0), ui.Body)
	s.Text(s.Store.PacksDir(), help, gfx.Style{Font: gfx.Mono, Size: 13, Color: ui.Muted})
	if len(s.Packs.Installed) == 0 {
		s.Text("None is installed. Packs add heroes, towers, enemies, items and maps.", room, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
	}
	s.Scrolled(&d.scroll, room, func(list *gfx.Rect) {
		for _, pack := range s.Packs.Installed {
			drawPack(s, pack, list)
		}
	})
	if s.Button("Look again", foot.CutLeft(180, 0), ui.Plain).Clicked {
		reloadPacks(s)
	}
	s.CloseButton("Back", foot.CutRight(180, 0))
}

func drawPack(s *shell.Shell, pack store.Pack, list *gfx.Rect) {
	const margin, indent, line = 14, 28, 20
	about, height := ui.Small.Sized(14).In(ui.Parchment), 54.0
	description, credit, standing := strings.TrimSpace(pack.Manifest.Description), creditOf(pack.Manifest), standingOf(pack)
	for _, text := range []string{credit, standing} {
		if text != "" {
			height += line
		}
	}
	if description != "" {
		height += s.ParagraphHeight(description, list.W-2*margin-indent, about) + 2
	}
	r := list.CutTop(height, 8)
	s.Well(r)
	r = r.Inset(margin, 10)
	head := r.CutTop(34, -4)
	if state := head.CutRight(240, 12); pack.Err == nil {
		s.Text(pack.File, state, ui.Small.Sized(13).Aligned(gfx.Right))
	} else if s.Button("Broken, and left out: see why", state, ui.Plain).Clicked {
		s.Open(shell.Problems(pack.Name+" does not load", pack.Err))
	}
	if s.Toggle(pack.Name, head, &pack.Enabled).Clicked && s.Report(nil, s.Store.EnablePack(pack.File, pack.Enabled)) {
		reloadPacks(s)
	}
	if r.CutLeft(indent, 0); credit != "" {
		s.Text(credit, r.CutTop(line, 0), ui.Small.Sized(14))
	}
	if description != "" {
		r.CutTop(2, 0)
		s.Paragraph(description, &r, about)
	}
	s.Text(standing, r.CutTop(line, 0), about.In(ui.Gold))
}

// creditOf words a pack's version, its author and the packs that it requires.
func creditOf(m pack.Manifest) string {
	var parts []string
	for _, part := range [][2]string{{"version ", m.Version}, {"by ", m.Author}, {"requires ", strings.Join(m.Requires, ", ")}} {
		if part[1] != "" {
			parts = append(parts, part[0]+part[1])
		}
	}
	if parts == nil {
		return ""
	}
	text := strings.Join(parts, "  ·  ")
	return strings.ToUpper(text[:1]) + text[1:]
}

// standingOf says what a game of its own does to the others, or what one has done to this pack.
func standingOf(pack store.Pack) string {
	switch {
	case pack.RestsFor != "":
		return "Left out while " + pack.RestsFor + " is on, since it was not made for that game."
	case pack.Awaits != "":
		return "Left out until " + pack.Awaits + " is turned on."
	case !pack.Manifest.Base && pack.Err == nil:
		return "A game of its own. While it is on, it takes the place of the base game."
	}
	return ""
}

func reloadPacks(s *shell.Shell) {
	if err := s.ReloadPacks(); err != nil {
		s.Open(shell.Problems("The packs on the command line no longer load", err))
	}
}
