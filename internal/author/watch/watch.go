// Package watch loads packs again whenever one of their files is saved.
package watch

import (
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"crawler/content"
)

// debounce is how long the files must rest before a load, since one save is often several writes and renames.
const debounce = 80 * time.Millisecond

// Result is one load: the new library, or the error of content.Load.
type Result struct {
	Library *content.Library
	Err     error
}

// Watcher follows some packs until it is closed.
type Watcher struct {
	paths   []string
	load    func() (*content.Library, error)
	results chan Result
	stop    chan struct{}
	once    sync.Once
	running sync.WaitGroup
}

// Start watches pack files, folders or zips, which need not exist yet. After a
// save it calls load, on another goroutine and never twice at once.
func Start(paths []string, load func() (*content.Library, error)) (*Watcher, error) {
	w := &Watcher{load: load, results: make(chan Result, 1), stop: make(chan struct{})}
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if err != nil {
			return nil, fmt.Errorf("cannot watch %s: %w", path, err)
		}
		w.paths = append(w.paths, absolute)
	}
	s, err := watchPacks(w.paths, nil)
	if err != nil {
		s.close()
		return nil, err
	}
	w.running.Go(func() { w.run(s) })
	return w, nil
}

// Results offers the newest load; one that nobody took gives way to the next. It is never closed.
func (w *Watcher) Results() <-chan Result { return w.results }

// Close stops watching, and waits for a load that is under way. It may be called again.
func (w *Watcher) Close() {
	w.once.Do(func() { close(w.stop) })
	w.running.Wait()
	w.dropResult()
}

func (w *Watcher) dropResult() {
	select {
	case <-w.results:
	default:
	}
}

func (w *Watcher) run(s *scope) {
	defer func() { s.close() }()
	// debounced is set while a change waits for its load, and loaded while a load runs.
	var debounced <-chan time.Time
	var loaded chan Result
	for {
		due := debounced
		if loaded != nil {
			due = nil
		}
		select {
		case <-w.stop:
			return
		case event := <-s.notifier.Events:
			if s.isRelevant(event) {
				debounced = time.After(debounce)
			}
		case err := <-s.notifier.Errors:
			if err != nil { // Events were lost, and any may have been a save.
				debounced = time.After(debounce)
			}
		case <-due:
			s = w.rescan(s)
			debounced, loaded = nil, w.startLoad()
		case result := <-loaded:
			// A load that a save overtook may have read half of it.
			if loaded = nil; debounced == nil {
				w.dropResult()
				w.results <- result
			}
		}
	}
}

// rescan watches the folders as they are now. It comes before the load, so no save falls between the two.
// Starting afresh is simpler than following renames, which each system reports in its own way.
func (w *Watcher) rescan(old *scope) *scope {
	fresh, _ := watchPacks(w.paths, old) // A folder that cannot be watched is no reason to give up the rest.
	if fresh == nil {
		return old
	}
	return fresh
}

func (w *Watcher) startLoad() chan Result {
	loaded := make(chan Result, 1)
	w.running.Go(func() {
		library, err := w.load()
		loaded <- Result{library, err}
	})
	return loaded
}
