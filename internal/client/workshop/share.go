package workshop

import (
	"os"
	"path/filepath"
	"strings"

	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/play/store"
)

// shareDialog writes the pack as a zip, or installs that zip in the author's own game.
type shareDialog struct {
	desk    *desk.Desk
	path    string
	working desk.Job[error]
	// outcome is what became of the last try, and success what to say if the one in hand works.
	outcome, success string
	tint             gfx.Color
}

func newShareDialog(d *desk.Desk) *shareDialog {
	return &shareDialog{desk: d, path: d.Pack.Dir() + ".zip"}
}

func (d *shareDialog) Draw(s *shell.Shell) {
	if err, done := d.working.Take(); done && err == nil {
		d.outcome, d.tint = d.success, ui.Green
	} else if done {
		d.outcome, d.tint = words.Sentence(err.Error()), ui.Red
	}
	room := s.Dialog("Share", 680, 310)
	foot := room.CutBottom(40, 10)
	s.Paragraph("The zip holds the pack as it is now, with its pictures and sounds. Whoever drops it on the game's window has installed it.", &room, question)
	room.CutTop(12, 0)
	d.path, _ = s.Field("File", room.CutTop(34, 12), d.path, ui.FieldOptions{Longest: 1000})
	outcome, tint, failing := d.outcome, d.tint, d.desk.Checked() && d.desk.Failing()
	if failing {
		outcome, tint = "The pack has errors, so it would not install. Mend them first.", ui.Red
	}
	s.Clip(room).Paragraph(outcome, &room, question.In(tint))
	action := func(label string, column int, look ui.Look) bool {
		if failing || d.working.Busy() {
			look = ui.Dimmed
		}
		return s.Button(label, foot.Column(column, 3, 12), look).Clicked && look != ui.Dimmed
	}
	s.CloseButton("Close", foot.Column(0, 3, 12))
	if !isInstalled(s, d.desk.Pack.Dir()) && action("Install it here", 1, ui.Plain) {
		d.install(s.Store)
	}
	if !action("Write the zip", 2, ui.Primary) {
		return
	}
	if !strings.EqualFold(filepath.Ext(d.path), ".zip") {
		d.path += ".zip"
	}
	if _, err := os.Lstat(d.path); err == nil {
		s.Open(menus.Confirm("Replace it?", "There is already a file called “"+filepath.Base(d.path)+"”.", "Replace", d.write))
	} else {
		d.write()
	}
}

func isInstalled(s *shell.Shell, dir string) bool {
	packs, err := filepath.Abs(s.Store.PacksDir())
	return err == nil && filepath.Dir(dir) == packs
}

func (d *shareDialog) start(success string, work func(*edit.Snapshot) error) {
	snapshot := d.desk.Pack.Snapshot()
	d.outcome, d.success, d.tint = "Packing…", success, ui.Muted
	d.working.Start(func() error { return work(snapshot) })
}

func (d *shareDialog) write() {
	path := d.path
	d.start("The zip is written.", func(snapshot *edit.Snapshot) error { return snapshot.Export(path) })
}

func (d *shareDialog) install(home *store.Store) {
	name := filepath.Base(d.desk.Pack.Dir()) + ".zip"
	d.start("A copy is installed. Leave to the title to play it; Packs turns it off.", func(snapshot *edit.Snapshot) error {
		folder, err := os.MkdirTemp("", "crawler-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(folder) }() // The system clears what stays.
		if err = snapshot.Export(filepath.Join(folder, name)); err == nil {
			_, err = home.InstallPacks(os.DirFS(folder))
		}
		return err
	})
}
