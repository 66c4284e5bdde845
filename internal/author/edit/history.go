package edit

import (
	"errors"
	"fmt"
	"maps"
	"slices"
)

// maxHistoryBytes bounds the text that undo holds. The oldest steps go first.
const maxHistoryBytes = 256 << 20

// Step is what one undo takes back.
type Step struct {
	Name string
	At   Place
}

// step holds the files that it changed, as the bytes before and after.
type step struct {
	Step
	before, after map[string][]byte
}

type history struct {
	done, undone []step
	// open is the step that edits now join, and start is the files as it found them.
	open  *Step
	start files
}

// Begin makes the edits until End one step. It ends any step that is still open.
func (p *Pack) Begin(name string, at Place) {
	p.End()
	p.open, p.start = &Step{name, at}, p.files
}

// End closes the open step, if there is one. One that has changed nothing is forgotten.
func (p *Pack) End() {
	if p.open == nil {
		return
	}
	s := step{*p.open, map[string][]byte{}, map[string][]byte{}}
	for _, name := range differing(p.start, p.files) {
		s.before[name], s.after[name] = p.start[name].bytes(), p.files[name].bytes()
	}
	if p.open = nil; len(s.after) == 0 {
		return
	}
	p.done, p.undone = append(p.done, s), nil
	size := 0
	for i, s := range slices.Backward(p.done) {
		for _, data := range s.before {
			size += len(data)
		}
		if size > maxHistoryBytes {
			p.done = slices.Delete(p.done, 0, i)
			break
		}
	}
}

// Cancel takes back the edits of the open step, and closes it.
func (p *Pack) Cancel() {
	if p.open != nil && len(differing(p.start, p.files)) > 0 {
		p.become(p.start)
	}
	p.open = nil
}

// Do makes some edits one step, or part of the open one. If they give an error, none of them is made.
func (p *Pack) Do(name string, at Place, edits func() error) error {
	if p.open == nil {
		p.Begin(name, at)
		defer p.End()
	}
	before := p.files
	err := edits()
	if err != nil && len(differing(before, p.files)) > 0 {
		p.become(before)
	}
	return err
}

// differing lists in order the files that two sets do not have alike.
func differing(a, b files) []string {
	names := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return a[name] == b[name] || sameBytes(a[name].bytes(), b[name].bytes()) })
}

// NextUndo returns the step that Undo would take back.
func (p *Pack) NextUndo() (Step, bool) { return lastOf(p.done) }

// NextRedo returns the step that Redo would make again.
func (p *Pack) NextRedo() (Step, bool) { return lastOf(p.undone) }

func lastOf(steps []step) (Step, bool) {
	if len(steps) == 0 {
		return Step{}, false
	}
	return steps[len(steps)-1].Step, true
}

// Undo takes back the last step. What another program has changed since then stays as it is.
func (p *Pack) Undo() (Step, error) { return p.travel(&p.done, &p.undone, "undo") }

// Redo makes the last step that was undone again.
func (p *Pack) Redo() (Step, error) { return p.travel(&p.undone, &p.done, "redo") }

func (p *Pack) travel(from, to *[]step, verb string) (Step, error) {
	if p.End(); len(*from) == 0 {
		return Step{}, errors.New("there is nothing to " + verb)
	}
	s, now := (*from)[len(*from)-1], files{}
	back := step{s.Step, map[string][]byte{}, map[string][]byte{}}
	for name, before := range s.before {
		f := newFile(before)
		if current := p.files[name]; !sameBytes(current.bytes(), s.after[name]) {
			if current != nil && !current.sound() {
				return Step{}, fmt.Errorf("cannot %s: mend %s in a text editor first (%w)", verb, name, current.mistake)
			}
			var clashes []string
			if f, clashes = merge(newFile(s.after[name]), f, current, false); len(clashes) > 0 {
				p.notify("What another program changed in %s stays as it is.", name)
			}
		}
		back.before[name], back.after[name] = p.files[name].bytes(), f.bytes()
		now[name] = f
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, back)
	p.become(p.files.withAll(now))
	p.reconsider()
	return s.Step, nil
}
