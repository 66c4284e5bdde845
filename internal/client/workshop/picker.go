package workshop

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crawler/internal/author"
	"crawler/internal/author/edit"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/internal/play/store"
)

// picker is the dialog in which a pack is chosen or begun.
type picker struct {
	folders    []folder
	scroll     ui.Scroll
	name       string
	standalone bool
	opening    desk.Job[opened]
}

type folder struct {
	path     string
	manifest pack.Manifest
}

type opened struct {
	pack *edit.Pack
	err  error
}

// Picker returns the way into the workshop. It lists the packs that are folders: those begun here, installed, or named on the command line.
func Picker(s *shell.Shell) shell.Dialog {
	var candidates []string
	for _, dir := range [...]string{s.Store.WorkshopDir(), s.Store.PacksDir()} {
		entries, _ := os.ReadDir(dir) // Neither folder need exist.
		for _, entry := range entries {
			candidates = append(candidates, filepath.Join(dir, entry.Name()))
		}
	}
	p := &picker{}
	for _, path := range slices.Concat(s.Packs.Extra, candidates) {
		if path = pack.FolderOf(path); pack.ManifestIn(path) == "" || slices.ContainsFunc(p.folders, func(f folder) bool { return f.path == path }) {
			continue
		}
		found := folder{path: path}
		if source, err := pack.Open(path); err == nil { // Opening it in the workshop says what is wrong.
			found.manifest = source.Manifest()
		}
		p.folders = append(p.folders, found)
	}
	if len(p.folders) == 0 {
		s.Focus("Name")
	}
	return p
}

func (p *picker) Draw(s *shell.Shell) {
	if result, done := p.opening.Take(); done && s.Report(nil, result.err) {
		Open(s, result.pack)
		return
	}
	room := s.Dialog("Workshop", 880, 520)
	foot := room.CutBottom(40, 12)
	if p.opening.Busy() {
		s.Inert = true
		s.Text("Opening…", foot, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
	}
	p.drawFolders(s, room.Column(0, 2, 28))
	p.drawNew(s, room.Column(1, 2, 28), foot.CutRight(220, 0))
	s.CloseButton("Back", foot.CutLeft(160, 0))
}

func (p *picker) drawFolders(s *shell.Shell, room gfx.Rect) {
	s.Text("Your packs", room.CutTop(26, 6), ui.Heading)
	s.Text("For a pack elsewhere, run: crawler edit FOLDER", room.CutBottom(20, 6), ui.Small.Sized(13))
	if len(p.folders) == 0 {
		s.Well(room)
		s.Text("None yet.", room, ui.Body.In(ui.Muted).Aligned(gfx.Centre))
	}
	s.Scrolled(&p.scroll, room, func(list *gfx.Rect) {
		for _, f := range p.folders {
			r, name := list.CutTop(52, 6), jsonfile.Harmless(cmp.Or(f.manifest.Name, filepath.Base(f.path)))
			if s.Face(name, r, ui.Plain).Clicked {
				p.open(s, f, func() error { return nil })
			}
			r = r.Inset(12, 6)
			s.Text(name, r.CutTop(22, 0), ui.Heading.Sized(16))
			s.Text(jsonfile.Harmless(f.path), r, ui.Small.Sized(12))
		}
	})
}

func (p *picker) drawNew(s *shell.Shell, room, button gfx.Rect) {
	s.Text("A new pack", room.CutTop(26, 6), ui.Heading)
	p.name, _ = s.Field("Name", room.CutTop(36, 12), p.name, ui.FieldOptions{Hint: "Its name", Longest: 60})
	for i, kind := range [...]struct{ title, text, icon string }{
		{"Add to the game", "Your maps, towers and enemies join those that the game has.", "chest"},
		{"A game of its own", "Players see only what you make, or choose to borrow.", "crown"},
	} {
		r := room.CutTop(96, 10)
		if s.Face(kind.title, r, ui.Chosen.When(p.standalone == (i == 1))).Clicked {
			p.standalone = i == 1
		}
		r = r.Inset(14, 12)
		s.Picture(gfx.Icon(kind.icon), r.CutLeft(56, 12), gfx.White)
		s.Text(kind.title, r.CutTop(26, 2), ui.Heading)
		s.Paragraph(kind.text, &r, ui.Body)
	}
	if s.Button("Begin", button, ui.Primary).Clicked {
		name, standalone := strings.TrimSpace(p.name), p.standalone
		path := freeFolder(filepath.Join(s.Store.WorkshopDir(), author.IDFor(strings.ToLower(name))))
		p.open(s, folder{path: path}, func() error { return edit.Start(path, name, standalone) })
	}
}

func freeFolder(wanted string) string {
	for path, n := wanted, 2; ; path, n = fmt.Sprint(wanted, "-", n), n+1 {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// open lays the pack on the installed packs that it requires, and on those that come before it on the command line.
func (p *picker) open(s *shell.Shell, f folder, prepare func() error) {
	options := edit.Options{Under: s.Packs.Extra, Recovery: s.Store.UnsavedDir()}
	if i := slices.IndexFunc(options.Under, func(path string) bool { return pack.FolderOf(path) == f.path }); i >= 0 {
		options.Under = options.Under[:i]
	}
	options.Under = append(store.Required(s.Packs.Installed, f.manifest), options.Under...)
	p.opening.Start(func() (result opened) {
		if result.err = prepare(); result.err == nil {
			result.pack, result.err = edit.Open(f.path, options)
		}
		return result
	})
}
