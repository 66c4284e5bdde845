package workshop

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/client/workshop/mapedit"
)

func (w *Workshop) drawBar(s *shell.Shell, r gfx.Rect) {
	d := &w.desk
	s.Panel(r)
	r = r.Inset(5, 5)
	button := func(label string, r gfx.Rect, look ui.Look, title, text string) bool {
		touch := s.Button(label, r, look)
		if touch.Hot && (look != ui.Chosen || text != "") {
			s.Say(r, title, text)
		}
		return touch.Clicked
	}
	if button("Leave", r.CutLeft(60, 10), ui.Plain, "Leave to the title", "") {
		w.leaveFor(s, func() { toTitle(s, d.Base) })
	}
	if button("Bots", r.CutRight(56, 5), ui.Chosen.When(d.Evidence != nil), "Bot games", "Fold the panel away to stop the bots, and to have more room.") {
		if d.Evidence == nil {
			d.Evidence = w.evidence
		} else {
			d.Evidence = nil
			w.evidence.Stop()
		}
	}
	if button("Play", r.CutRight(60, 5), ui.Dimmed.When(d.Failing() || w.playDue), "Play this map (F5)", "It plays the pack as it is now, saved or not, and sets no score.") {
		w.playDue = true
	}
	if button("Share", r.CutRight(62, 14), ui.Plain, "Share", "Write a zip that installs when it is dropped on the game's window.") {
		s.Open(newShareDialog(d))
	}
	label, look := "Saved", ui.Dimmed
	if d.Pack.Dirty() {
		label, look = "Save", ui.Primary
	}
	if button(label, r.CutRight(64, 5), look, "Save (Ctrl+S)", "") {
		w.save(s)
	}
	w.drawTravel(s, r.CutRight(36, 3), "Redo", "redo", "Ctrl+Y", d.Pack.NextRedo, d.Pack.Redo)
	w.drawTravel(s, r.CutRight(36, 14), "Undo", "undo", "Ctrl+Z", d.Pack.NextUndo, d.Pack.Undo)
	if button("New map", r.CutRight(80, 4), ui.Plain, "New map", "Start from a blank, a shipped or a generated one.") {
		s.Open(mapedit.NewMap(d))
	}
	w.drawMaps(s, r.CutRight(180, 14))
	tabs := r.CutRight(100*float64(len(w.tabs)), 10)
	for i, tab := range w.tabs {
		place := tabs.Column(i, len(w.tabs), 4)
		if button(tab.Name(), place, ui.Chosen.When(tab == w.tab), fmt.Sprintf("%s (Ctrl+%d)", tab.Name(), i+1), "") {
			w.tab = tab
		}
		if first := slices.IndexFunc(d.Problems, func(p edit.Problem) bool { return p.Placed && tabOf(p.At) == i }); first >= 0 {
			s.Picture(desk.ProblemIcon(d.Problems[first]), gfx.Around(gfx.V(place.Right()-5, place.Y+4), 16, 16), gfx.White)
		}
	}
	w.drawName(s, r)
}

func (w *Workshop) drawName(s *shell.Shell, r gfx.Rect) {
	pack := w.desk.Pack
	name := cmp.Or(desk.Text(pack, edit.Manifest.In("name")), pack.ID(), filepath.Base(pack.Dir()))
	if touch := s.Touch("The pack", r); touch.Clicked {
		w.Go(edit.Manifest)
	} else if touch.Hot {
		s.Say(r, name, pack.Dir())
	}
	if pack.Dirty() {
		s.Pie(r.CutLeft(10, 6).Centre(), 4.5, 1, ui.Gold)
	}
	s.Text(name, r, ui.Heading)
}

func (w *Workshop) drawTravel(s *shell.Shell, r gfx.Rect, name, icon, key string, next func() (edit.Step, bool), move func() (edit.Step, error)) {
	step, can := next()
	if touch := s.PictureButton(name, desk.Icon(icon), r, ui.Dimmed.When(!can)); touch.Clicked && can {
		w.travel(s, move)
	} else if touch.Hot {
		s.Say(r, name+" ("+key+")", step.Name)
	}
}

// drawMaps offers the pack's own maps and, for trying its towers and enemies on, those that it inherits.
func (w *Workshop) drawMaps(s *shell.Shell, r gfx.Rect) {
	d := &w.desk
	var choices []ui.Choice
	if d.Map == "" {
		choices = []ui.Choice{{Label: "No map"}}
	}
	for _, e := range d.Pack.Definitions("maps") {
		label := cmp.Or(desk.Text(d.Pack, edit.At("maps", e.ID, "name")), e.ID)
		if !e.Own {
			label += " (shipped)"
		}
		if e.Own || content.ID(e.ID) == d.Map || !d.StandsAlone() {
			choices = append(choices, ui.Choice{Value: e.ID, Label: label})
		}
	}
	if id, changed := s.DropDown("Current map", r, string(d.Map), choices); changed {
		d.Map = content.ID(id)
	}
}
