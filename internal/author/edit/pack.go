package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"crawler/content"
	"crawler/internal/author"
	"crawler/internal/author/watch"
	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// Options are the surroundings of a pack.
type Options struct {
	// Under lists the packs that lie between the base pack and this one.
	Under []string
	// Recovery is the folder in which unsaved work outlasts a crash. With none, it does not.
	Recovery string
}

// Pack is a folder that is open for editing. It serves one goroutine; give others a [Snapshot].
type Pack struct {
	dir     string
	options Options
	under   *content.Foundation

	// files is the pack as it is now, by the files' names. The map is replaced and never changed.
	files    files
	manifest string
	revision int
	view     *view

	outside
	history
	loads    loads
	recovery *recovery
	watcher  *watch.Watcher
	notices  []string
}

type files map[string]*file

// Open reads a pack's folder, and takes up any work on it that was not saved. A pack with mistakes in it opens too.
func Open(dir string, options Options) (*Pack, error) {
	under, err := content.LoadFoundation(options.Under...)
	if err != nil {
		return nil, err
	}
	return openOn(under, dir, options)
}

func openOn(under *content.Foundation, dir string, options Options) (*Pack, error) {
	dir, err := filepath.Abs(pack.FolderOf(dir))
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("cannot edit %s: it is one file or a zip; unpack it, or put it in a folder as pack.json", dir)
	}
	p := &Pack{dir: dir, options: options, under: under}
	if err := p.refresh(); err != nil {
		return nil, fmt.Errorf("cannot edit %s: %w", dir, err)
	}
	p.notices = nil
	p.recover()
	if p.watcher, err = watch.Start([]string{dir}, func() (*content.Library, error) { return nil, nil }); err != nil {
		p.notify("Changes made in other programs will be taken in only when you save: %v.", err)
	}
	return p, nil
}

// Create makes an empty pack in a folder that has no pack.json. The manifest is an object with at least an id, given as for [Pack.Set].
func Create(dir string, manifest any) error {
	fields, err := nodeFor(manifest)
	if err != nil {
		return err
	}
	f, err := newFile(fmt.Appendf(nil, "{\n  \"$schema\": \"./%s\",\n  \"format\": %d\n}\n", author.SchemaFile, pack.Format)).changed(func(root cursor) error {
		for _, m := range fields.Members {
			root.setKey(m.Key, m.Value)
		}
		return nil
	})
	if err != nil {
		return err
	} else if pack.ManifestIn(dir) != "" {
		return fmt.Errorf("there is a pack in %s already", dir)
	} else if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("cannot make %s: %w", dir, jsonfile.Cause(err))
	}
	if _, err := os.Stat(filepath.Join(dir, author.SchemaFile)); errors.Is(err, fs.ErrNotExist) {
		if err := disk.Write(filepath.Join(dir, author.SchemaFile), []byte(author.Schema())); err != nil {
			return err
		}
	}
	return disk.Write(filepath.Join(dir, "pack.json"), f.data)
}

// Dir returns the absolute path of the folder.
func (p *Pack) Dir() string { return p.dir }

// ID returns the id in the manifest, or "".
func (p *Pack) ID() string { return idOf(p.Written(Manifest)) }

// Under returns the library of the packs that this one lies on.
func (p *Pack) Under() *content.Library { return p.under.Library }

// Revision grows with every change, whoever makes it.
func (p *Pack) Revision() int { return p.revision }

// Poll takes in what other programs have changed, and keeps the recovery file up to date.
// Call it often; it is cheap. It returns what the author should be told.
func (p *Pack) Poll() []string {
	if p.watcher != nil && p.open == nil {
		select {
		case <-p.watcher.Results():
			if err := p.refresh(); err != nil {
				p.notify("Cannot read the pack's folder: %v.", err)
			}
		default:
		}
	}
	p.keepRecovery()
	notices := p.notices
	p.notices = nil
	return notices
}

// Close lets go of the folder. Work that is neither saved nor discarded is there again at the next Open.
func (p *Pack) Close() {
	if p.watcher != nil {
		p.watcher.Close()
	}
	p.closeRecovery()
}

func (p *Pack) notify(format string, args ...any) {
	p.notices = append(p.notices, fmt.Sprintf(format, args...))
}

// become makes a set of files the pack.
func (p *Pack) become(now files) { p.files, p.view, p.revision = now, nil, p.revision+1 }

// with returns the files with one replaced, or with nil removed.
func (fs files) with(name string, f *file) files { return fs.withAll(files{name: f}) }

// withAll is with for many files, at the cost of one copy.
func (fs files) withAll(changes files) files {
	changed := make(files, len(fs))
	maps.Copy(changed, fs)
	for name, f := range changes {
		if changed[name] = f; f == nil {
			delete(changed, name)
		}
	}
	return changed
}
