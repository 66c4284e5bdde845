package edit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	json "github.com/goccy/go-json"
	"github.com/gofrs/flock"

	"crawler/internal/format/disk"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// RecoveryFormat is the version of the files in which unsaved work outlasts a crash.
const RecoveryFormat = 1

const (
	// recoveryInterval is the most work that a crash can cost.
	recoveryInterval = time.Second
	// recoverySlots is how many editors can have one pack open, each with a recovery file of its own.
	recoverySlots = 8
)

// unsaved is what a recovery file holds.
type unsaved struct {
	Format int `json:"format"`
	// Folder is for a person who comes across the file.
	Folder string        `json:"folder"`
	Files  []unsavedFile `json:"files"`
}

// unsavedFile has the file as it was on disk too, so that changes made there since can be merged. Null is no file.
type unsavedFile struct {
	Name   string `json:"name"`
	Saved  []byte `json:"saved"`
	Edited []byte `json:"edited"`
}

type recovery struct {
	path string
	lock *flock.Flock
	// revision is the last that was handed to a write, and writing is that write while it lasts.
	revision int
	due      time.Time
	writing  chan error
	failed   bool
}

// recover takes a slot that no other editor has, one with work in it if there is any, and takes up that work.
func (p *Pack) recover() {
	if p.options.Recovery == "" {
		return
	}
	_ = os.MkdirAll(p.options.Recovery, 0o777) // Without it, no slot can be locked.
	sum := sha256.Sum256([]byte(p.dir))
	for _, wantWork := range []bool{true, false} {
		for slot := range recoverySlots {
			path := filepath.Join(p.options.Recovery, fmt.Sprintf("%x-%d.json", sum[:8], slot))
			if _, err := os.Stat(path); (err == nil) != wantWork {
				continue
			}
			lock := flock.New(path + ".lock")
			if locked, _ := lock.TryLock(); !locked {
				continue
			}
			if err := p.restore(path); err != nil {
				p.notify("The unsaved work in %s was left there: %v.", path, err)
				_ = lock.Close() // It goes with the process in any case.
				continue
			}
			p.recovery = &recovery{path: path, lock: lock}
			return
		}
	}
	p.notify("Unsaved work will not survive a crash, because nothing can be written in %s.", p.options.Recovery)
}

func (p *Pack) restore(path string) error {
	data, err := jsonfile.ReadFile(path, 3*pack.MaxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var work unsaved
	switch err := json.Unmarshal(data, &work); {
	case work.Format > RecoveryFormat:
		return errors.New("it is from a newer version of Crawler")
	case err != nil || work.Format < 1 || slices.ContainsFunc(work.Files, func(f unsavedFile) bool {
		return !fs.ValidPath(f.Name) || !filepath.IsLocal(f.Name) || !pack.IsDocument(f.Name) || pack.Hidden(f.Name)
	}):
		return errors.New("the file is damaged")
	}
	// The pack goes back to how it was then, and what has happened on disk since is a change from outside.
	saved, edited, values := files{}, files{}, 0
	for _, f := range work.Files {
		saved[f.Name], edited[f.Name] = newFile(f.Saved), newFile(f.Edited)
		if values += saved[f.Name].size() + edited[f.Name].size(); values > 2*jsonfile.MaxValues {
			return errTooManyValues
		}
	}
	onDisk := p.saved
	p.saved, edited = p.saved.withAll(saved), p.files.withAll(edited)
	p.files = p.saved
	p.Begin("Recover unsaved work", Manifest)
	p.become(edited)
	p.End()
	if p.takeIn(onDisk); p.Dirty() {
		p.notify("Your unsaved work from last time is back. Undo gives it up.")
	} else {
		p.done = nil
	}
	return nil
}

// keepRecovery starts a write of the recovery file if one is due. The disk never holds up the caller.
func (p *Pack) keepRecovery() {
	r := p.recovery
	if r == nil {
		return
	}
	select {
	case err := <-r.writing:
		p.wroteRecovery(err)
	default:
	}
	if r.writing == nil && (r.revision != p.revision || r.failed) && !time.Now().Before(r.due) {
		work, done := p.unsaved(), make(chan error, 1)
		r.revision, r.due, r.writing = p.revision, time.Now().Add(recoveryInterval), done
		go func() { done <- work.write(r.path) }()
	}
}

// flushRecovery brings the recovery file up to date now.
func (p *Pack) flushRecovery() {
	if r := p.recovery; r != nil {
		if r.writing != nil {
			p.wroteRecovery(<-r.writing)
		}
		r.revision = p.revision
		p.wroteRecovery(p.unsaved().write(r.path))
	}
}

func (p *Pack) wroteRecovery(err error) {
	if err != nil && !p.recovery.failed {
		p.notify("Unsaved work will not survive a crash: %v.", err)
	}
	p.recovery.writing, p.recovery.failed = nil, err != nil
}

func (p *Pack) closeRecovery() {
	if p.flushRecovery(); p.recovery != nil {
		_ = p.recovery.lock.Close() // It goes with the process in any case.
		p.recovery = nil
	}
}

func (p *Pack) unsaved() unsaved {
	work := unsaved{Format: RecoveryFormat, Folder: p.dir}
	for _, name := range differing(p.saved, p.files) {
		work.Files = append(work.Files, unsavedFile{name, p.saved[name].bytes(), p.files[name].bytes()})
	}
	return work
}

func (u unsaved) write(path string) error {
	if len(u.Files) == 0 {
		if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	data, err := json.MarshalIndent(u, "", "  ")
	if err != nil {
		return err
	}
	return disk.Write(path, data)
}
