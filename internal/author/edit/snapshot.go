package edit

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"crawler/content"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
)

// Snapshot is a pack's JSON files at one revision, saved or not. It is safe for concurrent use.
type Snapshot struct {
	Revision int

	dir, manifest     string
	under, unreadable []string
	files             files
	once              sync.Once
	result            *Result
}

// Result is what a snapshot loads as.
type Result struct {
	Revision int
	// Library is nil if the pack does not load.
	Library *content.Library
	// Problems is all that `crawler check` would say.
	Problems []Problem
}

// Problem is a mistake or a warning, with the value that it is about.
type Problem struct {
	jsonfile.Problem
	// At is a path through what is written, so it may pass through an "add".
	At Place
	// Placed is false if there is no such value, as for a mistake of syntax or one in another pack.
	Placed bool
	// Letter is where in a string it is, from 0. In a row of tiles, that is the column.
	Letter int
}

// loads follows the edits with one load at a time.
type loads struct {
	snapshot         *Snapshot
	running          chan *Result
	latest, lastGood *Result
}

// Snapshot returns the pack as it is now. It is cheap, and the same one until something changes.
func (p *Pack) Snapshot() *Snapshot {
	if s := p.loads.snapshot; s == nil || s.Revision != p.revision {
		p.loads.snapshot = &Snapshot{Revision: p.revision, dir: p.dir, manifest: p.manifest, under: p.options.Under, unreadable: p.unreadable, files: p.files}
	}
	return p.loads.snapshot
}

// Loaded returns the latest load, and the latest that gave a library. Either is nil until there is one.
// It never waits, and starts a load in the background if the pack has changed since.
func (p *Pack) Loaded() (latest, lastGood *Result) {
	l := &p.loads
	select {
	case l.latest = <-l.running:
		if l.running = nil; l.latest.Library != nil {
			l.lastGood = l.latest
		}
	default:
	}
	if l.running == nil && (l.latest == nil || l.latest.Revision != p.revision) {
		s, done := p.Snapshot(), make(chan *Result, 1)
		l.running = done
		go func() { done <- s.Load() }()
	}
	return l.latest, l.lastGood
}

// Load loads and checks the snapshot. The work is done once, and all callers share the result.
func (s *Snapshot) Load() *Result {
	s.once.Do(func() {
		library, problems := content.Inspect(s.open, append(slices.Clone(s.under), s.dir)...)
		s.result = &Result{Revision: s.Revision, Library: library}
		for _, problem := range problems {
			s.result.Problems = append(s.result.Problems, s.locate(problem))
		}
	})
	return s.result
}

func (s *Snapshot) open(path string) (*pack.Source, error) {
	source, err := pack.Open(pack.FolderOf(path))
	if err != nil || path != s.dir {
		return source, err
	}
	documents := map[string][]byte{}
	for _, name := range s.unreadable {
		documents[name] = nil
	}
	for name, f := range s.files {
		documents[name] = f.data
	}
	return source.WithDocuments(documents), nil
}

func (s *Snapshot) locate(problem jsonfile.Problem) Problem {
	found := Problem{Problem: problem}
	name, _ := filepath.Rel(s.dir, problem.File) // What is not in the folder is not among the files.
	f := s.files[filepath.ToSlash(name)]
	if !f.sound() || problem.Line == 0 {
		return found
	}
	offset, c := offsetOf(f.text, problem.Line, problem.Column), f.reading()
	var path Path
	var definition cursor
	for i := 0; i < c.length(); i++ {
		child, step := c.child(i), any(i)
		start := child.StartOffset
		if c.kind() == '{' {
			start, step = c.object().Members[i].Name.StartOffset, child.key
		}
		if start <= offset && offset < child.EndOffset {
			if c, path, i = child, append(path, step), -1; len(path) == 2 {
				definition = child
			}
		}
	}
	if c.kind() == '"' && offset > c.StartOffset {
		found.Letter = utf8.RuneCountInString(f.text[c.StartOffset+1 : offset])
	}
	section, inSection := "", false
	if len(path) > 0 {
		section, inSection = jsonfile.NewKeys(Sections()...).Match(path[0].(string))
	}
	if id := textOf(definition.at("id").Value); inSection && id != "" {
		found.At, found.Placed = respell(At(section, id, path[2:]...)), true
	} else if !inSection && filepath.ToSlash(name) == s.manifest {
		found.At, found.Placed = respell(Manifest.In(path...)), true
	}
	return found
}

// respell gives each key of a place the spelling that its field has.
func respell(at Place) Place {
	for i, step := range at.Path {
		if key, ok := step.(string); ok {
			if f := fieldFor(ShapeOf(at.Upto(i)), key); f != nil {
				at.Path[i] = f.Key
			}
		}
	}
	return at
}

// offsetOf takes a line and a column that count from 1, the column in letters.
func offsetOf(text string, line, column int) int {
	offset := 0
	for range line - 1 {
		offset += strings.IndexByte(text[offset:], '\n') + 1
	}
	for range column - 1 {
		_, size := utf8.DecodeRuneInString(text[offset:])
		offset += size
	}
	return offset
}
