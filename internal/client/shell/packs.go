package shell

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/author/watch"
	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/play/store"
)

// Packs is where the content comes from.
type Packs struct {
	// Extra is the packs named on the command line, which stack on the Installed ones.
	Extra     []string
	Installed []store.Pack

	watcher *watch.Watcher
	// broken is what is wrong with the last edit, and folded whether the player has put that aside.
	broken error
	folded bool
	// cover is where its errors are shown.
	cover gfx.Rect
}

// Refresher is a screen that shows content, and so must hear when it changes.
type Refresher interface {
	// Refresh takes the new content. edited is set for a watched pack.
	Refresh(s *Shell, edited bool)
}

// WatchPacks makes the game take each change to its packs.
func (s *Shell) WatchPacks() (err error) {
	paths, home, extra := append([]string{}, s.Packs.Extra...), s.Store, s.Packs.Extra
	var installed []string
	for _, pack := range s.Packs.Installed {
		if pack.Enabled && pack.Err == nil {
			installed = append(installed, pack.Path)
		}
	}
	s.Packs.watcher, err = watch.Start(append(paths, installed...), func() (*content.Library, error) {
		library, packs, err := home.LoadPacks(extra...)
		// An installed pack that an edit has broken is an error here, and is not just left out.
		for _, pack := range packs {
			if err == nil && pack.Enabled && slices.Contains(installed, pack.Path) {
				err = pack.Err
			}
		}
		return library, err
	})
	return err
}

// Watched reports whether the packs are being watched.
func (p *Packs) Watched() bool { return p.watcher != nil }

// Broken returns what is wrong with the last edit to a watched pack, or nil.
func (p *Packs) Broken() error { return p.broken }

// ReloadPacks reads the packs again, after one has been installed or switched.
func (s *Shell) ReloadPacks() error {
	library, installed, err := s.Store.LoadPacks(s.Packs.Extra...)
	if err == nil {
		s.Packs.Installed = installed
		s.useLibrary(library, false)
	}
	return err
}

func (s *Shell) setLibrary(library *content.Library) {
	s.Library = library
	s.kit.ReadPicturesFrom(library.Open)
	s.Speaker.library, s.Speaker.added = library, map[content.Ref]bool{}
}

// Borrow shows the pictures and sounds of content that sets no scores, until the next call of ReloadPacks.
func (s *Shell) Borrow(library *content.Library) {
	s.setLibrary(library)
	s.book.shownFor = library
}

func (s *Shell) useLibrary(library *content.Library, edited bool) {
	s.setLibrary(library)
	if library.Maps.Get(s.Preset.Map) == nil {
		s.Preset.Map = ""
	}
	if library.Characters.Get(s.Preset.Character) == nil {
		s.Preset.Character = ""
	}
	if library.Waves.Get(s.Preset.Waves) == nil {
		s.Preset.Waves = ""
	}
	if screen, ok := s.screen.(Refresher); ok {
		screen.Refresh(s, edited)
	}
}

func (s *Shell) tendPacks() {
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		s.Install(dropped)
	}
	if s.Packs.watcher == nil {
		return
	}
	select {
	case result := <-s.Packs.watcher.Results():
		if s.Packs.broken, s.Packs.folded = result.Err, false; result.Err == nil {
			s.Notify("Packs reloaded", ui.Green)
			s.useLibrary(result.Library, true)
			if warnings := result.Library.Warnings(); warnings != nil {
				s.Notify(firstLine(warnings), ui.Gold)
			}
		}
	default:
	}
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

// Install installs the packs that have been dropped on the window, unless the screen has a use of its own for the files.
func (s *Shell) Install(dropped fs.FS) {
	dropped, leftOut := flattenDrop(dropped)
	if taker, ok := s.screen.(interface{ TakeDrop(*Shell, fs.FS) bool }); ok && taker.TakeDrop(s, dropped) {
		s.Report(nil, leftOut)
		return
	}
	files, err := s.Store.InstallPacks(dropped)
	if err = errors.Join(err, leftOut); len(files) > 0 {
		s.Notify("Installed "+strings.Join(files, ", "), ui.Green)
		err = errors.Join(err, s.ReloadPacks())
	}
	if err != nil {
		s.Open(Problems("The pack was not installed", err))
	}
}
