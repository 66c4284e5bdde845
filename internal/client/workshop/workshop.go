// Package workshop is the editor of packs: the frame around its tabs, with
// saving, undo, sharing and the list of problems. The tabs are the packages below it.
package workshop

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/play/match"
)

// Workshop is the screen on which one pack is edited.
type Workshop struct {
	desk     desk.Desk
	tabs     []desk.Tab
	tab      desk.Tab
	evidence desk.Evidence
	problems problemList
	lostMap  content.ID
	// playing is set while a game that will come back here has the screen, and playDue while one waits for the pack to load.
	playing, playDue bool
	// postponed is set once the author has put a conflict aside.
	postponed bool
}

// Open goes to the workshop, which closes the pack when it is left.
func Open(s *shell.Shell, pack *edit.Pack) {
	w := &Workshop{tabs: newTabs(), evidence: newEvidence()}
	w.tab, w.desk = w.tabs[0], desk.Desk{Frame: w, Pack: pack, Library: pack.Under(), Base: pack.Under(), Map: s.Preset.Map, Evidence: w.evidence}
	w.keepMap()
	s.Borrow(w.desk.Library)
	s.Go(w)
}

// Desk returns what the tabs share.
func (w *Workshop) Desk() *desk.Desk { return &w.desk }

// Tab returns the tab that is showing.
func (w *Workshop) Tab() desk.Tab { return w.tab }

// NoticesTop keeps the notices clear of the tools.
func (*Workshop) NoticesTop() float64 { return 124 }

// Update implements shell.Screen.
func (w *Workshop) Update(s *shell.Shell, _ time.Duration) {
	d := &w.desk
	s.Speaker.SetScene("", sound.Menu)
	s.Report(d.Pack.Poll(), nil)
	// What is half way through a drag is not worth loading.
	if !s.Input.Down {
		d.TakeLoad()
	}
	if s.Library != d.Library {
		s.Borrow(d.Library)
	}
	if w.keepMap(); d.Evidence != nil {
		d.Evidence.Update(s, d)
	}
	if s.Top() == nil && len(d.Pack.Conflicts()) > 0 && !w.postponed {
		s.Open(&conflictDialog{workshop: w})
	} else if len(d.Pack.Conflicts()) == 0 {
		w.postponed = false
	}
}

// keepMap takes up another map when the one in hand has gone, as while its file has a mistake of syntax, and that one again when it is back.
func (w *Workshop) keepMap() {
	d := &w.desk
	if w.exists(edit.At("maps", w.lostMap)) {
		d.Map, w.lostMap = w.lostMap, ""
	}
	if !w.exists(edit.At("maps", d.Map)) {
		d.Map, w.lostMap = "", cmp.Or(d.Map, w.lostMap)
		if all := d.Pack.Definitions("maps"); len(all) > 0 && all[0].Own {
			d.Map = content.ID(all[0].ID)
		}
	}
}

func (w *Workshop) exists(at edit.Place) bool {
	e := w.desk.Pack.Entry(at.Section, at.ID)
	return e.Own || e.Inherited
}

// Draw implements shell.Screen.
func (w *Workshop) Draw(s *shell.Shell) {
	const margin, evidenceWidth = 4, 250
	d := &w.desk
	s.Navigable = false
	s.Fill(s.Bounds(), ui.Night)
	room := s.Bounds().Inset(margin, margin)
	bar := room.CutTop(42, margin)
	if d.Evidence != nil {
		panel := room.CutRight(evidenceWidth, margin)
		s.Panel(panel)
		d.Evidence.Draw(s, d, panel)
	}
	w.problems.draw(s, d, &room)
	w.tab.Draw(s, d, room)
	w.drawBar(s, bar)
	w.hotkeys(s)
	if w.playDue && d.Checked() {
		w.playDue = false
		w.playMap(s)
	}
}

func (w *Workshop) hotkeys(s *shell.Shell) {
	switch {
	case s.Input.Down:
	case desk.Ctrl(s, "S"):
		w.save(s)
	case s.Typing():
	case desk.Ctrl(s, "Y"), s.Input.Shift && desk.Ctrl(s, "Z"):
		w.travel(s, w.desk.Pack.Redo)
	case desk.Ctrl(s, "Z"):
		w.travel(s, w.desk.Pack.Undo)
	case s.Key(ebiten.KeyF5):
		w.playDue = true
	}
	for i, tab := range w.tabs {
		if !s.Input.Down && desk.Ctrl(s, string(rune('1'+i))) {
			w.tab = tab
		}
	}
}

// travel undoes or redoes a step, and shows where.
func (w *Workshop) travel(s *shell.Shell, move func() (edit.Step, error)) {
	step, err := move()
	if s.Report(nil, err) && step.At.Section != "" && w.exists(step.At) && !w.tab.Show(&w.desk, step.At) {
		w.Go(step.At)
	}
	w.keepMap()
}

func (w *Workshop) save(s *shell.Shell) bool {
	err := w.desk.Pack.Save()
	if errors.Is(err, edit.ErrConflict) {
		s.Open(&conflictDialog{workshop: w})
		return false
	}
	return s.Report(nil, err)
}

// Go implements desk.Frame.
func (w *Workshop) Go(at edit.Place) {
	if i := slices.IndexFunc(w.tabs, func(tab desk.Tab) bool { return tab.Show(&w.desk, at) }); i >= 0 {
		w.tab = w.tabs[i]
	}
}

// playMap starts the game that the bots play.
func (w *Workshop) playMap(s *shell.Shell) {
	d := &w.desk
	switch setup, playable := w.evidence.Setup(d); {
	case d.Failing():
		w.problems.open = true
		s.Notify("The pack cannot be played until its errors are mended.", ui.Red)
	case !playable:
		s.Notify("Make a map first, or choose one.", ui.Gold)
	default:
		if m, err := s.NewMatch(d.Library, setup); s.Report(nil, err) {
			w.Play(s, m)
		}
	}
}

// Play implements desk.Frame.
func (w *Workshop) Play(s *shell.Shell, m *match.Match) {
	w.playing = true
	s.Try(m, func() {
		w.playing = false
		s.Go(w)
	})
}

// Leave implements shell.Screen.
func (w *Workshop) Leave(*shell.Shell) {
	w.evidence.Stop()
	if w.playing {
		w.desk.Pack.KeepUnsaved()
	} else {
		w.desk.Pack.Close()
	}
}

// BeforeQuit asks about unsaved work when the window is closed. Closing it again ends the program, and the work is kept for next time.
func (w *Workshop) BeforeQuit(s *shell.Shell) {
	if _, asking := s.Top().(*leaveDialog); asking {
		s.Quitting = true
	} else {
		w.leaveFor(s, func() { s.Quitting = true })
	}
}

func (w *Workshop) leaveFor(s *shell.Shell, leave func()) {
	if w.desk.Pack.Dirty() {
		s.Open(&leaveDialog{w, leave})
	} else {
		leave()
	}
}

// toTitle gives the game its own packs back. The one that was edited may be among them.
func toTitle(s *shell.Shell, fallback *content.Library) {
	err := s.ReloadPacks()
	if err != nil {
		s.Borrow(fallback)
	}
	if s.Go(menus.Title(s)); err != nil {
		s.Open(shell.Problems("The packs on the command line no longer load", err))
	}
}
