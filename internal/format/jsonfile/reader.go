package jsonfile

import (
	"cmp"
	"fmt"
	"slices"
)

// The limits on what is read.
const (
	// MaxBytes is the size of the largest file.
	MaxBytes = 16 << 20
	// MaxDepth is how deep lists and objects may nest.
	MaxDepth = 64
	// MaxValues bounds the memory that a Reader's trees take.
	MaxValues = 2_000_000
	// MaxProblems is how many errors, and how many warnings, one Reader lists.
	MaxProblems = 200
)

// Reader reads files and gathers their problems. It serves one goroutine.
type Reader struct {
	// Edits lets a list be written as {"add": […], "remove": […]}, and a number as {"times": …, "plus": …}.
	Edits bool
	// MaxBytes is the size of the largest file, and MaxValues the most values in all files together.
	MaxBytes, MaxValues int

	files, values    int
	work             int
	problems         []Problem
	errors, warnings int
	reported         map[report]bool
	fileOrder        map[string]int
	noted            int
	// relatives is set once a Relative has been read.
	relatives bool
	// changed holds what an Edit's "each" has made of an entry, by the two.
	changed map[[2]*Node]*Node
	// clean is the room in which Fill writes each value out.
	clean []byte
}

// report identifies a problem, so that one in a value that many inherit is listed once.
type report struct {
	at     Place
	format string
}

// NewReader returns a reader with the usual limits.
func NewReader() *Reader {
	return &Reader{MaxBytes: MaxBytes, MaxValues: MaxValues, reported: map[report]bool{}, fileOrder: map[string]int{},
		changed: map[[2]*Node]*Node{}}
}

// Errorf reports a mistake. A second one with the same place and format is dropped.
func (r *Reader) Errorf(at Place, format string, args ...any) { r.add(at, false, format, args) }

// Warnf is Errorf for something that does not stop the file from loading.
func (r *Reader) Warnf(at Place, format string, args ...any) { r.add(at, true, format, args) }

// Refuse reports a mistake in a value, and marks the value so that nothing more is said of it.
func (r *Reader) Refuse(n *Node, format string, args ...any) {
	r.Errorf(n.Place, format, args...)
	n.Spoil()
}

func (r *Reader) add(at Place, warning bool, format string, args []any) {
	count := &r.errors
	if warning {
		count = &r.warnings
	}
	key := report{at, format}
	if *count > MaxProblems || r.reported[key] {
		return
	}
	r.reported[key] = true
	if *count++; *count <= MaxProblems {
		r.noteFile(at.file.name)
		r.problems = append(r.problems, at.problem(fmt.Sprintf(format, args...), warning))
	}
}

func (r *Reader) noteFile(name string) {
	if _, known := r.fileOrder[name]; !known {
		r.fileOrder[name], r.noted = r.noted, r.noted+1
	}
}

// Requeue makes a file that was parsed ahead of its turn count as the latest. Its root is nil if it could not be parsed.
func (r *Reader) Requeue(name string, root *Node) {
	delete(r.fileOrder, name)
	if r.noteFile(name); root != nil {
		root.Place.file.order, r.files = r.files, r.files+1
	}
}

// FilesParsed is the FileOrder that the next file will have.
func (r *Reader) FilesParsed() int { return r.files }

// Failed reports whether there has been an error.
func (r *Reader) Failed() bool { return r.errors > 0 }

// Full reports whether further errors would go unlisted, so that wording them is wasted.
func (r *Reader) Full() bool { return r.errors > MaxProblems }

// Problems lists what was reported, by file and position. It is nil when nothing was.
func (r *Reader) Problems() Problems {
	list := slices.Clone(r.problems)
	slices.SortStableFunc(list, func(a, b Problem) int {
		return cmp.Or(r.fileOrder[a.File]-r.fileOrder[b.File], a.Line-b.Line, a.Column-b.Column)
	})
	if r.Full() || r.warnings > MaxProblems {
		list = append(list, Problem{File: list[len(list)-1].File, Warning: !r.Full(),
			Message: fmt.Sprintf("there are more problems than the %d listed", len(list))})
	}
	return list
}
