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

// browser chooses a file where the system has no dialog for that.
type browser struct {
	title  string
	saving bool
	chosen func(path string)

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

func (b *browser) enter(folder string) {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	found, err := os.ReadDir(folder)
	b.folder, b.entries, b.err, b.scroll = folder, nil, errors.Unwrap(err), ui.Scroll{}
	for _, f := range found {
		isSave := strings.EqualFold(filepath.Ext(f.Name()), saveSuffix)
		if strings.HasPrefix(f.Name(), ".") || f.Type().IsRegular() && !isSave {
			continue
		}
		// Stat follows a link.
		if info, err := os.Stat(filepath.Join(folder, f.Name())); err == nil && info.IsDir() {
			b.entries = append(b.entries, entry{name: f.Name()})
		} else if err == nil && isSave {
			b.entries = append(b.entries, entry{f.Name(), info.ModTime().Format("2 Jan 2006, 15:04")})
		}
	}
	slices.SortStableFunc(b.entries, func(x, y entry) int {
		return cmp.Or(min(len(x.date), 1)-min(len(y.date), 1), strings.Compare(strings.ToLower(x.name), strings.ToLower(y.name)))
	})
}

// path returns the file that has been typed: a name in this folder, a whole path, or one from ~.
func (b *browser) path() string {
	name := strings.TrimSpace(b.name)
	if home, err := os.UserHomeDir(); err == nil && (name == "~" || strings.HasPrefix(filepath.ToSlash(name), "~/")) {
		return filepath.Join(home, name[1:])
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(b.folder, name)
}

func (b *browser) accept(s *shell.Shell) {
	if info, err := os.Stat(b.path()); err == nil && info.IsDir() {
		b.enter(b.path())
		b.name = ""
		return
	}
	s.Close()
	b.chosen(b.path())
}

func (b *browser) Draw(s *shell.Shell) {
	room := s.Dialog(b.title, 640, 490)
	foot, field, head := room.CutBottom(40, 12), room.CutBottom(36, 10), room.CutTop(32, 8)
	if s.Button("Up", head.CutLeft(56, 6), ui.Dimmed.When(filepath.Dir(b.folder) == b.folder)).Clicked {
		b.enter(filepath.Dir(b.folder))
	}
	if home, err := os.UserHomeDir(); err == nil && s.Button("Home", head.CutLeft(66, 12), ui.Plain).Clicked {
		b.enter(home)
	}
	s.Text(tail(b.folder, 58), head, ui.Body)
	b.drawEntries(s, room)

	s.Text("Name or path", field.CutLeft(104, 0), ui.Strong)
	if !b.edited && len(s.Input.Typed) > 0 {
		b.name = ""
	}
	before := b.name
	s.TextField(field, &b.name, 1000)
	b.edited = b.edited || b.name != before

	verb, named := "Load it", strings.TrimSpace(b.name) != ""
	if b.saving {
		verb = "Save here"
	}
	style := ui.Primary
	if !named {
		style = ui.Dimmed
	}
	if s.CloseButton("Cancel", foot.Column(0, 2, 12)) {
		return
	}
	if (s.Button(verb, foot.Column(1, 2, 12), style).Clicked || s.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter)) && named {
		b.accept(s)
	}
}

func (b *browser) drawEntries(s *shell.Shell, r gfx.Rect) {
	s.Well(r)
	switch {
	case b.err != nil:
		s.Text(words.Sentence("this folder cannot be read: "+b.err.Error()), r, note.In(ui.Red))
	case len(b.entries) == 0:
		s.Text("There are no saved games in this folder.", r, note)
	}
	into := ""
	s.Scrolled(&b.scroll, r.Inset(6, 6), func(list *gfx.Rect) {
		for _, e := range b.entries {
			row := list.CutTop(30, 3)
			if row.Bottom() < r.Y-row.H || row.Y > r.Bottom()+row.H {
				continue
			}
			icon, clicked := "chest", s.Face(e.name, row, ui.Chosen.When(e.name == b.name)).Clicked
			if e.date != "" {
				icon = "coin"
			}
			if clicked && e.date == "" {
				into = e.name
			} else if clicked {
				b.name, b.edited = e.name, false
			}
			row = row.Inset(8, 0)
			s.Text(cmp.Or(e.date, "Folder"), row.CutRight(130, 8), ui.Small.Aligned(gfx.Right))
			s.Amount(row, icon, e.name, ui.Body)
		}
	})
	if into != "" {
		b.enter(filepath.Join(b.folder, into))
	}
}

// tail keeps the end of a long path, which says the most.
func tail(path string, letters int) string {
	if all := []rune(path); len(all) > letters {
		return "…" + string(all[len(all)-letters:])
	}
	return path
}
