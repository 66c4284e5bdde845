package connect4

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/play/store"
	rules "crawler/internal/tavern/connect4"
)

// files saves and loads off the frame, one job at a time.
type files struct {
	// folder and name are the last file's.
	folder, name string
	// outcome brings what is to be done on the frame once the running job ends.
	outcome chan func()
}

// start runs a job behind a dialog, so that the match stands still meanwhile.
func (f *files) start(s *shell.Shell, text string, job func() (then func())) {
	outcome := make(chan func(), 1)
	f.outcome = outcome
	s.Open(waiting{text, s.Time})
	go func() { outcome <- job() }()
}

func (f *files) report(s *shell.Shell) {
	select {
	case then := <-f.outcome:
		f.outcome = nil
		s.Close()
		then()
	default:
	}
}

// finish lets a write end.
func (f *files) finish() {
	if f.outcome != nil {
		<-f.outcome
		f.outcome = nil
	}
}

// waiting covers the screen while a job runs. It shows nothing for one that is quick.
type waiting struct {
	text  string
	since float64
}

func (d waiting) Draw(s *shell.Shell) {
	if s.Time-d.since > 0.3 {
		s.Text(d.text, s.Dialog("One moment", 440, 140), note)
	}
}

func (f *files) choose(s *shell.Shell, d *fileDialog) {
	_ = os.MkdirAll(f.folder, 0o777) // If it cannot be made, the player picks another.
	d.enter(f.folder)
	s.Open(d)
}

func hasSaveSuffix(path string) bool {
	return strings.EqualFold(filepath.Ext(path), store.Connect4Suffix)
}

func (g *Screen) save(s *shell.Shell) {
	g.files.choose(s, &fileDialog{title: "Save the match", verb: "Save here", name: cmp.Or(g.files.name, "game"+store.Connect4Suffix), chosen: func(path string) {
		// Without it, Load would not list the file.
		if !hasSaveSuffix(path) {
			path += store.Connect4Suffix
		}
		if err := store.CheckConnect4Target(path); err != nil {
			s.Open(shell.Problems("The match was not saved", err))
		} else if _, err := os.Lstat(path); err == nil {
			s.Open(menus.Confirm("Replace the file?", "“"+filepath.Base(path)+"” is already there.", "Replace", func() { g.write(s, path) }))
		} else {
			g.write(s, path)
		}
	}})
}

func (g *Screen) write(s *shell.Shell, path string) {
	snapshot := g.match.Clone()
	_ = g.autosave.flush(g.unsaved()) // The player may have picked the autosave's own file.
	g.files.start(s, "Saving…", func() func() {
		err := store.WriteConnect4(path, snapshot)
		return func() {
			if err != nil {
				s.Open(shell.Problems("The match was not saved", err))
				return
			}
			g.remember(s, path)
			s.Notify("Saved as "+filepath.Base(path)+".", ui.Green)
		}
	})
}

func (g *Screen) load(s *shell.Shell) {
	g.files.choose(s, &fileDialog{title: "Load a match", verb: "Load it", chosen: func(path string) {
		g.files.start(s, "Loading…", func() func() {
			if _, err := os.Lstat(path); err != nil && !hasSaveSuffix(path) {
				path += store.Connect4Suffix
			}
			m, notices, err := store.ReadConnect4(path)
			return func() { g.loaded(s, path, m, notices, err) }
		})
	}})
}

func (g *Screen) loaded(s *shell.Shell, path string, m *rules.Match, notices []string, err error) {
	if err != nil {
		s.Open(shell.Problems("That match cannot be loaded", err))
		return
	}
	s.Report(notices, nil)
	replace := func() {
		g.resume(m)
		g.remember(s, path)
	}
	if g.unsaved() == nil {
		replace()
	} else {
		s.Open(menus.Confirm("Load over this match?", "The match on the table is not saved. Its score and its board will be lost.", "Load", replace))
	}
}

// remember notes that a file holds the match on the table.
func (g *Screen) remember(s *shell.Shell, path string) {
	g.saved, g.files.folder, g.files.name = g.match.Clone(), filepath.Dir(path), filepath.Base(path)
	// If the player has taken the autosave for a save, it must no longer be replaced or removed.
	chosen, _ := os.Stat(path)
	if own, err := os.Stat(g.autosave.path); err == nil && os.SameFile(own, chosen) {
		g.autosave = autosave{path: s.Store.NewConnect4Autosave()}
	}
}
