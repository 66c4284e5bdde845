package workshop

import (
	"os"
	"path/filepath"

	"crawler/internal/client/gfx"
	"crawler/internal/client/menus"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
)

// shareDialog writes the pack as a zip.
type shareDialog struct {
	desk    *desk.Desk
	path    string
	writing desk.Job[error]
	// outcome is what became of the last try.
	outcome string
	tint    gfx.Color
}

func newShareDialog(d *desk.Desk) *shareDialog {
	return &shareDialog{desk: d, path: d.Pack.Dir() + ".zip"}
}

func (d *shareDialog) Draw(s *shell.Shell) {
	if err, done := d.writing.Take(); done && err == nil {
		d.outcome, d.tint = "The zip is written. Send it to a friend.", ui.Green
	} else if done {
		d.outcome, d.tint = words.Sentence(err.Error()), ui.Red
	}
	room := s.Dialog("Share", 680, 320)
	foot := room.CutBottom(40, 10)
	s.Paragraph("The zip holds the pack as it is now, with its pictures and sounds. Whoever drops it on the game's window has installed it.", &room, question)
	room.CutTop(12, 0)
	d.path, _ = s.Field("File", room.CutTop(34, 12), d.path, ui.FieldOptions{Longest: 1000})
	blocked := d.desk.Checked() && d.desk.Broken()
	if blocked {
		d.outcome, d.tint = "The pack has errors, so it would not install. Mend them first.", ui.Red
	}
	s.Clip(room).Paragraph(d.outcome, &room, question.In(d.tint))
	look := ui.Primary
	if blocked = blocked || d.writing.Busy(); blocked {
		look = ui.Dimmed
	}
	if s.CloseButton("Close", foot.Column(0, 2, 12)) || !s.Button("Write the zip", foot.Column(1, 2, 12), look).Clicked || blocked {
		return
	}
	if _, err := os.Lstat(d.path); err == nil {
		s.Open(menus.Confirm("Replace it?", "There is already a file called “"+filepath.Base(d.path)+"”.", "Replace", d.write))
	} else {
		d.write()
	}
}

func (d *shareDialog) write() {
	snapshot, path := d.desk.Pack.Snapshot(), d.path
	d.outcome, d.tint = "Writing…", ui.Muted
	d.writing.Start(func() error { return snapshot.Export(path) })
}
