package watch

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"
	"golang.org/x/text/unicode/norm"

	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// scope is what is watched at one time. It watches folders and never files, which editors replace.
type scope struct {
	notifier *fsnotify.Watcher
	// named holds the packs, the assets of one-file packs, and every folder above those.
	named map[string]bool
	// inside holds the folders of folder packs, in which any file may count.
	inside map[string]bool
	// fault is the first failure to watch a folder.
	fault error
}

// watchPacks starts to watch some packs, in place of an old scope if there is one.
// With an error, the scope is partial, or else it is nil and the old one stays open.
func watchPacks(paths []string, old *scope) (*scope, error) {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch the packs: %w", err)
	}
	// Where a deleted folder stays until it is let go, the new scope would otherwise take it over and keep it.
	old.close()
	s := &scope{notifier: notifier, named: map[string]bool{}, inside: map[string]bool{}}
	for _, path := range paths {
		if folder := pack.FolderOf(path); folder != path {
			// The file may yet be read alone, so its folder is watched only as far as it can be.
			fault := s.fault
			s.watchTree(s.follow(folder))
			s.fault = fault
		}
		path = s.follow(path)
		switch info, err := os.Stat(path); {
		case err != nil: // It is seen when it comes.
		case info.IsDir():
			s.watchTree(path)
		case !strings.EqualFold(filepath.Ext(path), ".zip"):
			s.followAssets(path)
		}
	}
	return s, s.fault
}

func (s *scope) close() {
	if s != nil {
		_ = s.notifier.Close() // Nothing was written.
	}
}

func (s *scope) watch(folder string) {
	if err := s.notifier.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.fault = cmp.Or(s.fault, fmt.Errorf("cannot watch %s: %w", folder, err))
	}
}

// follow watches for a path to change, come or go, and likewise the file that it links to, which it returns.
func (s *scope) follow(path string) string {
	s.expect(path)
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return path
	}
	s.expect(target)
	return target
}

// expect watches the nearest folder above a path. Its links are resolved,
// because a folder that is watched by two names is reported by only one.
func (s *scope) expect(path string) {
	parent := filepath.Dir(path)
	if parent == path {
		return
	}
	if !isFolder(parent) {
		s.expect(parent)
	}
	// The folder may have come just before the one above it was watched.
	if folder, err := filepath.EvalSymlinks(parent); err == nil && isFolder(folder) {
		s.watch(folder)
		for at := filepath.Join(folder, filepath.Base(path)); !s.named[at]; at = filepath.Dir(at) {
			s.named[at] = true
		}
	}
}

func (s *scope) watchTree(root string) {
	count := 0
	// What cannot be read is for the load to report.
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch count++; {
		case count > pack.MaxFiles:
			return fs.SkipAll
		case err != nil || !entry.IsDir():
		case path != root && pack.Hidden(entry.Name()):
			return fs.SkipDir
		default:
			s.inside[path] = true
			s.watch(path)
		}
		return nil
	})
}

// followAssets follows the pictures and sounds that a one-file pack names.
// The folder in which it lies may be far too large to watch whole.
func (s *scope) followAssets(path string) {
	if data, err := jsonfile.ReadFile(path, jsonfile.MaxBytes); err == nil {
		s.followNamed(filepath.Dir(path), jsonfile.NewReader().Parse(path, data))
	}
}

func (s *scope) followNamed(folder string, n *jsonfile.Node) {
	if n == nil {
		return
	}
	if text := strings.TrimSpace(n.Text); n.Kind == jsonfile.String && isAsset(text) {
		name := text[strings.Index(text, ":")+1:]
		if name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/")); filepath.IsLocal(name) {
			for _, form := range []string{name, norm.NFC.String(name), norm.NFD.String(name)} {
				s.follow(filepath.Join(folder, form))
			}
		}
	}
	for _, member := range n.Members {
		s.followNamed(folder, member.Value)
	}
	for _, item := range n.Items {
		s.followNamed(folder, item)
	}
}

// isRelevant reports whether an event can change what the packs load as.
func (s *scope) isRelevant(event fsnotify.Event) bool {
	path := filepath.Clean(event.Name)
	name := strings.ToLower(filepath.Base(path))
	switch {
	case event.Op == fsnotify.Chmod:
		return false
	case event.Op == fsnotify.Write && isFolder(path): // Windows says so for any file in it.
		return false
	case s.named[path] || s.inside[path]:
		return true
	case !s.inside[filepath.Dir(path)] || pack.Hidden(filepath.Base(path)):
		return false
	}
	// Swap and backup files have other endings: "a.json~", "a.json.bak", "#a.json#", "4913".
	return isAsset(name) || pack.IsDocument(name) || isFolder(path)
}

func isAsset(name string) bool {
	return slices.Contains([]string{".png", ".wav", ".ogg", ".oga"}, strings.ToLower(filepath.Ext(name)))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
