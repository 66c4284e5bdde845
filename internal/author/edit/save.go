package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// ErrConflict stops a save until each of [Pack.Conflicts] is resolved.
var ErrConflict = errors.New("another program has changed the same things")

var errTooManyValues = fmt.Errorf("its files have more JSON values than the limit of %d", jsonfile.MaxValues)

// Conflict is a file in which an unsaved edit and another program's cannot both stand.
type Conflict struct {
	File string
	// Places names the values that both have changed. It is empty if the question is about the whole file.
	Places []string
	// Why is a sentence for the author.
	Why string

	theirs *file
}

// outside is what a Pack knows of its folder.
type outside struct {
	// saved holds the files on disk from which the pack's own descend.
	saved     files
	conflicts []Conflict
	// unreadable lists the JSON files that are there, but could not be read.
	unreadable []string
	// assets lists the other files, and stamps changes when one of them does.
	assets []string
	stamps string
}

// Dirty reports whether there is work that has not been saved.
func (p *Pack) Dirty() bool { return len(differing(p.saved, p.files)) > 0 }

// Conflicts lists the questions that the author must answer before saving. One may also go away by itself.
func (p *Pack) Conflicts() []Conflict { return p.conflicts }

// Assets lists the files of the folder that are not JSON. The caller must not change the slice.
func (p *Pack) Assets() []string { return p.assets }

func (p *Pack) names() []string {
	return slices.Concat(slices.Sorted(maps.Keys(p.files)), p.unreadable)
}

func (p *Pack) path(name string) string { return filepath.Join(p.dir, filepath.FromSlash(name)) }

// refresh reads the folder, and takes in what has changed there.
func (p *Pack) refresh() error {
	source, err := pack.Open(p.dir)
	if err != nil {
		return err
	}
	now, stamps := files{}, &strings.Builder{}
	var unreadable, assets []string
	values := 0
	for _, name := range source.Names() {
		if pack.IsDocument(name) {
			f := p.saved[name]
			if data, err := source.Read(name); err != nil {
				unreadable = append(unreadable, name)
			} else if !sameBytes(data, f.bytes()) {
				f = newFile(append([]byte{}, data...))
			}
			if f != nil {
				now[name], values = f, values+f.size()
			}
			if values > jsonfile.MaxValues {
				return errTooManyValues
			}
		} else if info, err := os.Stat(p.path(name)); err == nil {
			assets = append(assets, name)
			fmt.Fprintln(stamps, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	if p.stamps != stamps.String() || p.manifest != source.ManifestName() || !slices.Equal(p.unreadable, unreadable) {
		p.assets, p.stamps, p.manifest, p.unreadable = assets, stamps.String(), source.ManifestName(), unreadable
		p.become(p.files)
	}
	p.takeIn(now)
	return nil
}

// takeIn merges the files that are on disk into the pack's.
func (p *Pack) takeIn(onDisk files) {
	// The open step is cut in two, or its undo would take back their change as well.
	if open := p.open; open != nil && len(differing(p.saved, onDisk)) > 0 {
		p.End()
		defer p.Begin(open.Name, open.At)
	}
	p.conflicts = nil
	saved, merges := files{}, files{}
	for _, name := range differing(p.saved, onDisk) {
		merged, clashes := merge(p.saved[name], p.files[name], onDisk[name], false)
		if len(clashes) > 0 {
			p.conflicts = append(p.conflicts, newConflict(name, onDisk[name], clashes))
		} else if saved[name] = onDisk[name]; !sameBytes(merged.bytes(), p.files[name].bytes()) {
			merges[name] = merged
		}
	}
	if p.saved = p.saved.withAll(saved); len(merges) == 0 {
		return
	}
	if p.become(p.files.withAll(merges)); len(merges) > 3 {
		p.notify("Took in the changes to %d files.", len(merges))
	} else {
		p.notify("Took in the changes to %s.", strings.Join(slices.Sorted(maps.Keys(merges)), ", "))
	}
}

// reconsider drops the conflicts that an undo has taken our side of away.
func (p *Pack) reconsider() {
	theirs := files{}
	for _, c := range p.conflicts {
		theirs[c.File] = c.theirs
	}
	p.takeIn(p.saved.withAll(theirs))
}

func newConflict(name string, theirs *file, clashes []string) Conflict {
	c := Conflict{File: name, theirs: theirs}
	switch {
	case theirs == nil:
		c.Why = name + " was deleted or renamed by another program, and you have unsaved changes in it."
	case !theirs.sound():
		c.Why = fmt.Sprintf("%s was saved by another program with a mistake in it (%v), and you have unsaved changes in it. Mend it there to keep both.", name, theirs.mistake)
	case clashes[0] == wholeFile:
		c.Why = name + " was changed by another program, and your unsaved changes cannot be merged into it."
	default:
		c.Why, c.Places = "Another program changed some values in "+name+" that you have changed too. All other changes on both sides are kept.", clashes
	}
	return c
}

// Resolve settles a conflict for our side or for the other program's. Undo then gives the other side.
func (p *Pack) Resolve(file string, keepMine bool) {
	i := slices.IndexFunc(p.conflicts, func(c Conflict) bool { return c.File == file })
	if i < 0 {
		return
	}
	theirs := p.conflicts[i].theirs
	kept, _ := merge(p.saved[file], p.files[file], theirs, keepMine)
	other, _ := merge(p.saved[file], p.files[file], theirs, !keepMine)
	p.End()
	p.saved, p.conflicts, p.files = p.saved.with(file, theirs), slices.Delete(slices.Clone(p.conflicts), i, i+1), p.files.with(file, other)
	p.Begin(map[bool]string{true: "Keep my ", false: "Take their "}[keepMine]+file, Manifest)
	p.become(p.files.with(file, kept))
	p.End()
}

// Discard gives up the work that has not been saved. It can be undone until the pack is closed.
func (p *Pack) Discard() {
	p.Begin("Discard changes", Manifest)
	p.become(p.saved)
	p.End()
	p.reconsider()
}

// Save takes in what other programs have changed, and writes the files that then differ from those on disk.
// After an error each file is whole, and whatever was not written is still unsaved work.
func (p *Pack) Save() error {
	defer p.flushRecovery()
	if err := p.refresh(); err != nil {
		return fmt.Errorf("cannot save in %s: %w", p.dir, err)
	} else if len(p.conflicts) > 0 {
		return ErrConflict
	}
	var failures []error
	written := files{}
	for _, name := range differing(p.saved, p.files) {
		if err := p.write(name); err != nil {
			failures = append(failures, err)
		} else {
			written[name] = p.files[name]
		}
	}
	p.saved = p.saved.withAll(written)
	return errors.Join(failures...)
}

func (p *Pack) write(name string) error {
	path := p.path(name)
	untouched := func() error {
		data, err := jsonfile.ReadFile(path, jsonfile.MaxBytes)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		} else if (err == nil) != (p.saved[name] != nil) || string(data) != string(p.saved[name].bytes()) {
			return errors.New("another program wrote it at this very moment; save again")
		}
		return nil
	}
	if p.files[name] != nil {
		_ = os.MkdirAll(filepath.Dir(path), 0o777) // The write says what is wrong.
		return disk.WriteIf(path, p.files[name].data, untouched)
	}
	err := untouched()
	if err == nil {
		err = os.Remove(path)
	}
	if err != nil {
		return fmt.Errorf("cannot remove %s: %w", path, jsonfile.Cause(err))
	}
	return nil
}
