package connect4

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// fileDialog chooses a file. It is drawn in the window, so it is the same on every system and in full screen.
type fileDialog struct {
	title, verb string
	chosen      func(path string)

	folder  string
	entries []entry
	err     error
	scroll  ui.Scroll
	// name is what has been typed. Until it is edited, typing replaces it.
	name   string
	edited bool
}

// entry is a saved game, or with no date a folder.
type entry struct{ name, date string }

func (d *fileDialog) enter(folder string) {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	found, err := os.ReadDir(folder)
	d.folder, d.entries, d.err, d.scroll = folder, nil, errors.Unwrap(err), ui.Scroll{}
	for _, f := range found {
		isSave := hasSaveSuffix(f.Name())
		if strings.HasPrefix(f.Name(), ".") || f.Type().IsRegular() && !isSave {
			continue
		}
		// Stat follows a link.
		if info, err := os.Stat(filepath.Join(folder, f.Name())); err == nil && info.IsDir() {
			d.entries = append(d.entries, entry{name: f.Name()})
		} else if err == nil && isSave {
			d.entries = append(d.entries, entry{f.Name(), info.ModTime().Format("2 Jan 2006, 15:04")})
		}
	}
	slices.SortStableFunc(d.entries, func(x, y entry) int {
		return cmp.Or(min(len(x.date), 1)-min(len(y.date), 1), strings.Compare(strings.ToLower(x.name), strings.ToLower(y.name)))
	})
}

// path returns the file that has been typed: a name in this folder, a whole path, or one from ~.
func (d *fileDialog) path() string {
	name := strings.TrimSpace(d.name)
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(filepath.ToSlash(name), "~/")) {
		return filepath.Join(home, name[1:])
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(d.folder, name)
}

func (d *fileDialog) accept(s *shell.Shell) {
	if info, err := os.Stat(d.path()); err == nil && info.IsDir() {
		d.enter(d.path())
		d.name = ""
		return
	}
	s.Close()
	d.chosen(d.path())
}

func (d *fileDialog) Draw(s *shell.Shell) {
	room := s.Dialog(d.title, 640, 490)
	foot, field, head := room.CutBottom(40, 12), room.CutBottom(36, 10), room.CutTop(32, 8)
	if s.Button("Up", head.CutLeft(56, 6), ui.Dimmed.When(filepath.Dir(d.folder) == d.folder)).Clicked {
		d.enter(filepath.Dir(d.folder))
	}
	if home, err := os.UserHomeDir(); err == nil && s.Button("Home", head.CutLeft(66, 12), ui.Plain).Clicked {
		d.enter(home)
	}
	s.Text(tail(d.folder, 58), head, ui.Body)
	d.drawEntries(s, room)

	s.Text("Name or path", field.CutLeft(104, 0), ui.Strong)
	if !d.edited && len(s.Input.Typed) > 0 {
		d.name = ""
	}
	before := d.name
	s.TextField(field, &d.name, 1000)
	d.edited = d.edited || d.name != before

	named, style := strings.TrimSpace(d.name) != "", ui.Primary
	if !named {
		style = ui.Dimmed
	}
	if s.CloseButton("Cancel", foot.Column(0, 2, 12)) {
		return
	}
	if (s.Button(d.verb, foot.Column(1, 2, 12), style).Clicked || s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter)) && named {
		d.accept(s)
	}
}

func (d *fileDialog) drawEntries(s *shell.Shell, r gfx.Rect) {
	s.Well(r)
	switch {
	case d.err != nil:
		s.Text(words.Sentence("this folder cannot be read: "+d.err.Error()), r, note.In(ui.Red))
	case len(d.entries) == 0:
		s.Text("There are no saved matches in this folder.", r, note)
	}
	into := ""
	s.Scrolled(&d.scroll, r.Inset(6, 6), func(list *gfx.Rect) {
		for _, e := range d.entries {
			row := list.CutTop(30, 3)
			if row.Bottom() < r.Y-row.H || row.Y > r.Bottom()+row.H {
				continue
			}
			icon, clicked := "chest", s.Face(e.name, row, ui.Chosen.When(e.name == d.name)).Clicked
			if e.date != "" {
				icon = "coin"
			}
			if clicked && e.date == "" {
				into = e.name
			} else if clicked {
				d.name, d.edited = e.name, false
			}
			row = row.Inset(8, 0)
			s.Text(cmp.Or(e.date, "Folder"), row.CutRight(130, 8), ui.Small.Aligned(gfx.Right))
			s.Amount(row, icon, e.name, ui.Body)
		}
	})
	if into != "" {
		d.enter(filepath.Join(d.folder, into))
	}
}

// tail keeps the end of a long path, which says the most.
func tail(path string, letters int) string {
	if all := []rune(path); len(all) > letters {
		return "…" + string(all[len(all)-letters:])
	}
	return path
}
