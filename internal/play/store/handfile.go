package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/tailscale/hujson"

	"crawler/internal/format/jsonfile"
)

// handFile is a file that players also edit by hand. A mistake in it costs only the value
// that it is in, and a write changes only the values that it must.
type handFile[T any] struct {
	path   string
	format int
	// defaults returns the value when there is no file.
	defaults func() T
	// decode lays the good values of a parsed file over a value, and reports the bad ones.
	decode func(r *jsonfile.Reader, root *jsonfile.Node, into *T)
	// salvage does so with the tokens of a file whose syntax is wrong.
	salvage func(tokens []string, into *T)
}

// jsonToken matches a comment, a string, a mark or a bare word.
var jsonToken = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*"|[{}\[\]:,]|[^\s"{}\[\]:,/]+`)

// file returns the file as bytes. It is damaged only if its syntax is wrong.
func (h handFile[T]) file() file[[]byte] {
	decode := func(path string, data []byte) ([]byte, error) {
		r := jsonfile.NewReader()
		if root := r.Parse(path, data); root == nil || !r.Expect(root, jsonfile.Object, "the file") {
			return nil, r.Problems()
		}
		return data, refuseNewer(data, h.format)
	}
	return file[[]byte]{path: h.path, limit: jsonfile.MaxBytes, decode: decode, sole: true}
}

// read returns all that is good in the file, and notices of its mistakes. With an error, the value is the default.
func (h handFile[T]) read() (value T, notices []string, err error) {
	value = h.defaults()
	good, stoodIn, err := h.file().read()
	_, damaged := errors.AsType[damage](err)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return value, nil, nil
	case err != nil && !damaged:
		return value, nil, err
	}
	name, r := filepath.Base(h.path), jsonfile.NewReader()
	if !damaged {
		h.decode(r, r.Parse(name, good), &value)
	}
	if damaged || stoodIn != nil {
		data, _ := jsonfile.ReadFile(h.path, jsonfile.MaxBytes) // It was read a moment ago.
		if r = jsonfile.NewReader(); r.Parse(name, data) != nil {
			r.Errorf(jsonfile.StartOf(name), "the file must be an object in { }")
		}
		tokens := jsonToken.FindAllString(jsonfile.Text(data), maxTokens)
		h.salvage(slices.DeleteFunc(tokens, func(t string) bool { return t[0] == '/' }), &value)
	}
	return value, mistakeNotices(r.Problems()), nil
}

// maxTokens is far more than a player's file has, and bounds the work on one that is junk.
const maxTokens = 4000

// mistakeNotices words the first few mistakes, which is as many as the window shows at once.
func mistakeNotices(problems jsonfile.Problems) (notices []string) {
	const maxListed = 3
	for _, p := range problems[:min(len(problems), maxListed)] {
		p.Source = ""
		notices = append(notices, "A mistake was passed over in "+p.Error())
	}
	if more := len(problems) - len(notices); more > 0 {
		notices[maxListed-1] += fmt.Sprintf(" (and %d more)", more)
	}
	return notices
}

// write patches the file as it is now. If there is none, or its syntax is wrong, it writes whole instead.
func (h handFile[T]) write(patch func(*hujson.Object), whole any) error {
	data, _ := jsonfile.ReadFile(h.path, jsonfile.MaxBytes) // The write reads it too, and says what is wrong.
	if edited, ok := editJSON(data, patch); ok {
		return h.file().write(edited)
	}
	return h.file().writeJSON(whole)
}
