package jsonfile

import "reflect"

// Decode reads a file into the value that into points at. Fields that the file leaves
// out, and that have no default tag, keep what they held. If the result has Failed,
// the value is unchanged. The result is nil when there is nothing to report.
func Decode(name string, data []byte, into any) Problems { return Read(name, data, into).Problems() }

// Document is a file that has been read, to which the caller can add problems of its own.
type Document struct {
	reader *Reader
	root   *Node
}

// Read is Decode for a caller that has more to check.
func Read(name string, data []byte, into any) *Document {
	r := NewReader()
	root := r.Parse(name, data)
	if root == nil {
		return &Document{r, &Node{Place: WholeFile(name)}}
	}
	shape := Describe(reflect.TypeOf(into), nil)
	r.Check(root, shape, "the file")
	if clean := r.encode(nil, root, shape, "the file"); !r.Failed() {
		r.decode(root, clean, into)
	}
	return &Document{r, root}
}

// Errorf reports a mistake at a path such as "commands[3].tower", whose keys are spelled
// as in the struct's tags. Where the file has nothing there, the nearest value around it stands in.
func (d *Document) Errorf(path, format string, args ...any) {
	n, _ := d.root.Find(path)
	d.reader.Errorf(n.Place, format, args...)
}

// Problems lists all that has been reported, in the file's order. It is nil when nothing has.
func (d *Document) Problems() Problems { return d.reader.Problems() }
