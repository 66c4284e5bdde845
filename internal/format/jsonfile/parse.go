package jsonfile

import "strings"

// Parse turns a file into a tree. It reports a mistake of syntax and returns nil.
func (r *Reader) Parse(name string, data []byte) *Node {
	r.noteFile(name)
	if len(data) > r.MaxBytes {
		r.Errorf(StartOf(name), "the file is larger than the limit of %d MiB", r.MaxBytes>>20)
		return nil
	}
	f := &file{name: name, text: Text(data), order: r.files}
	r.files++
	if bad := firstBadByte(f.text); bad >= 0 {
		r.Errorf(Place{f, bad}, `this is not UTF-8 text; save the file as UTF-8, not as Windows-1252 ("ANSI") or any other encoding`)
		return nil
	}
	sizes, ok := r.measure(f)
	if !ok {
		return nil
	}
	p := parser{file: f, sizes: sizes}
	root := p.document()
	if root == nil {
		r.Errorf(Place{f, p.at}, "%s", p.mistake)
	}
	return root
}

// measure checks nesting and the number of values before the parser, which recurses, builds anything.
// It returns the most entries that each list and object can have, in the order in which they open.
func (r *Reader) measure(f *file) (sizes []int32, ok bool) {
	var open []int
	for i := 0; i < len(f.text); i++ {
		switch f.text[i] {
		case '"', '/':
			i += skipped(f.text[i:])
		case '[', '{':
			r.values++
			open, sizes = append(open, len(sizes)), append(sizes, 1)
		case ']', '}':
			open = open[:max(len(open)-1, 0)]
		case ',':
			if r.values++; len(open) > 0 {
				sizes[open[len(open)-1]]++
			}
		}
		if len(open) > MaxDepth {
			r.Errorf(Place{f, i}, "nesting is deeper than the limit of %d", MaxDepth)
			return nil, false
		}
		if r.values > r.MaxValues {
			r.Errorf(Place{f, min(i, len(f.text))}, "there are more values than the limit of %d", r.MaxValues)
			return nil, false
		}
	}
	return sizes, true
}

// skipped returns the offset of the last byte of the string or comment with which text starts.
func skipped(text string) int {
	if text[0] == '"' {
		i := 1
		for ; i < len(text) && text[i] != '"'; i++ {
			if text[i] == '\\' {
				i++
			}
		}
		return i
	}
	for _, marks := range [...][2]string{{"//", "\n"}, {"/*", "*/"}} {
		if rest, ok := strings.CutPrefix(text, marks[0]); ok {
			_, after, _ := strings.Cut(rest, marks[1])
			return len(text) - len(after) - 1
		}
	}
	return 0
}
