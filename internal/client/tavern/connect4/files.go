package connect4

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/ncruces/zenity"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/play/store"
	rules "crawler/internal/tavern/connect4"
)

const saveSuffix = ".connect4"

// files saves and loads off the frame, one job at a time.
type files struct {
	// folder and name are the last file's, and kept is the match as it was then.
	folder, name, kept string
	// outcome brings what is to be done on the frame once the running job ends.
	outcome chan func(*shell.Shell)
	cancel  context.CancelFunc
}

// stamp returns a text that is the same for two matches only if they are.
func (g *Screen) stamp() string {
	data, _ := g.match.Encode() // Numbers and names always encode.
	return string(data)
}

// start runs a job behind a dialog, so that the match stands still meanwhile.
func (f *files) start(s *shell.Shell, wait *waiting, job func(context.Context) func(*shell.Shell)) {
	ctx, cancel := context.WithCancel(context.Background())
	outcome := make(chan func(*shell.Shell), 1)
	f.outcome, f.cancel, wait.cancel, wait.since = outcome, cancel, cancel, s.Time
	s.Open(wait)
	go func() {
		defer cancel()
		outcome <- job(ctx)
	}()
}

func (f *files) report(s *shell.Shell) {
	select {
	case act := <-f.outcome:
		f.outcome = nil
		s.Close()
		act(s)
	default:
	}
}

// finish closes the system's dialog, or lets a write end.
func (f *files) finish() {
	if f.outcome != nil {
		f.cancel()
		<-f.outcome
		f.outcome = nil
	}
}

// waiting covers the screen while a job runs. It shows nothing for one that is quick.
type waiting struct {
	text        string
	cancellable bool
	cancel      context.CancelFunc
	since       float64
}

func (d *waiting) Draw(s *shell.Shell) {
	if s.Time-d.since < 0.3 {
		return
	}
	room := s.Dialog("One moment", 440, 196)
	if foot := room.CutBottom(40, 10); d.cancellable && (s.Button("Cancel", gfx.Around(foot.Centre(), 200, foot.H), ui.Plain).Clicked || s.Key(ebiten.KeyEscape)) {
		d.cancel()
	}
	s.Text(d.text, room, note)
}

// choose asks for a file in the system's dialog or, failing that, in the window.
// Vetted says that the player has already agreed to replace the file.
func (f *files) choose(s *shell.Shell, saving bool, chosen func(path string, vetted bool)) {
	title, name, ask := "Load a game", "", zenity.SelectFile
	if saving {
		title, name, ask = "Save the game", cmp.Or(f.name, "game"+saveSuffix), zenity.SelectFileSave
	}
	folder := f.folder
	f.start(s, &waiting{text: "Choose a file in the other window.", cancellable: true}, func(ctx context.Context) func(*shell.Shell) {
		_ = os.MkdirAll(folder, 0o777) // If it cannot be made, the player picks another.
		path, err := "", error(zenity.ErrUnsupported)
		if zenity.IsAvailable() {
			path, err = ask(zenity.Context(ctx), zenity.Title(title), zenity.Filename(folder+string(filepath.Separator)+name), zenity.ConfirmOverwrite(),
				zenity.FileFilters{{Name: "Connect 4 games", Patterns: []string{"*" + saveSuffix}}, {Name: "All files", Patterns: []string{"*"}}})
		}
		switch {
		case errors.Is(err, zenity.ErrCanceled), ctx.Err() != nil:
			return func(*shell.Shell) {}
		case err != nil || path == "":
			b := &browser{title: title, saving: saving, name: name, chosen: func(path string) { chosen(path, false) }}
			b.enter(folder)
			return func(s *shell.Shell) { s.Open(b) }
		}
		return func(*shell.Shell) { chosen(path, true) }
	})
}

func (g *Screen) save(s *shell.Shell) {
	g.files.choose(s, true, func(path string, vetted bool) {
		if filepath.Ext(path) == "" {
			path, vetted = path+saveSuffix, false
		}
		if _, err := os.Lstat(path); err == nil && !vetted {
			s.Open(menus.Confirm("Replace the file?", "“"+filepath.Base(path)+"” is already there.", "Replace", func() { g.write(s, path) }))
		} else {
			g.write(s, path)
		}
	})
}

func (g *Screen) write(s *shell.Shell, path string) {
	snapshot := g.match.Clone()
	g.files.start(s, &waiting{text: "Saving…"}, func(context.Context) func(*shell.Shell) {
		err := store.WriteConnect4(path, snapshot)
		return func(s *shell.Shell) {
			if err != nil {
				s.Open(shell.Problems("The game was not saved", err))
				return
			}
			g.files.remember(path, g.stamp())
			s.Notify("Saved as "+filepath.Base(path)+".", ui.Green)
		}
	})
}

func (g *Screen) load(s *shell.Shell) {
	g.files.choose(s, false, func(path string, _ bool) {
		g.files.start(s, &waiting{text: "Loading…"}, func(context.Context) func(*shell.Shell) {
			if _, err := os.Lstat(path); err != nil && filepath.Ext(path) == "" {
				path += saveSuffix
			}
			m, notices, err := store.ReadConnect4(path)
			return func(s *shell.Shell) { g.loaded(s, path, m, notices, err) }
		})
	})
}

func (g *Screen) loaded(s *shell.Shell, path string, m *rules.Match, notices []string, err error) {
	if err != nil {
		s.Open(shell.Problems("That game cannot be loaded", err))
		return
	}
	s.Report(notices, nil)
	g.askFirst(s, "Load over this round?", "Load", func() {
		g.resume(m)
		g.files.remember(path, g.stamp())
	})
}

func (f *files) remember(path, stamp string) {
	f.folder, f.name, f.kept = filepath.Dir(path), filepath.Base(path), stamp
}
