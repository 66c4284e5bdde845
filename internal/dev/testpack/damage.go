package testpack

import (
	"cmp"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tailscale/hujson"

	"crawler/content"
)

// oddValues are those that a reader is least likely to expect.
var oddValues = strings.Fields(`null null 0 0 -1 1 2 3 0.000001 0.5 40 1000 1000000 -99999 1000000000000 9223372036854775807 1e400 true false
	"" "gone" "\u001b" "50%" "1/0" [] [] [null] [0,0] [-1,999] {} {"times":2} {"times":0} {"plus":-1000000} {"add":[]} {"each":{}}`)

// sample is some JSON, and where its values lie.
type sample struct {
	text []byte
	// fields holds the values of each path, with all the entries of a list on one path, so that a long list is not most of the file.
	fields [][]span
	paths  map[string]int
}

type span struct {
	start, end int
	listed     bool
}

func (s *sample) index(v *hujson.Value, path string, spared []string) {
	if slices.ContainsFunc(spared, func(key string) bool { return strings.HasSuffix(path, "."+key) }) {
		return
	}
	if _, known := s.paths[path]; !known {
		s.paths[path], s.fields = len(s.fields), append(s.fields, nil)
	}
	s.fields[s.paths[path]] = append(s.fields[s.paths[path]], span{v.StartOffset, v.EndOffset, strings.HasSuffix(path, "[]")})
	switch inner := v.Value.(type) {
	case *hujson.Object:
		for i, m := range inner.Members {
			s.index(&inner.Members[i].Value, path+"."+m.Name.Value.(hujson.Literal).String(), spared)
		}
	case *hujson.Array:
		for i := range inner.Elements {
			s.index(&inner.Elements[i], path+"[]", spared)
		}
	}
}

// editBytes is the size of one edit: two bytes for a field, and one each for which of its values and for what that becomes.
const editBytes = 4

// damaged returns the text with some edits made, and a description of them.
func (s *sample) damaged(edits []byte) (text []byte, what string) {
	type edit struct {
		span
		with string
	}
	const mostEdits = 4
	var list []edit
	for e := range slices.Chunk(edits[:min(len(edits)/editBytes, mostEdits)*editBytes], editBytes) {
		values := s.fields[(int(e[0])<<8|int(e[1]))%len(s.fields)]
		at, choice := values[int(e[2])%len(values)], int(e[3])
		other := s.of(values[choice%len(values)])
		with := []string{oddValues[choice/4%len(oddValues)], other}[choice%4/3]
		if at.listed && choice%8 == 7 {
			with = s.of(at) + "," + other
		}
		list = append(list, edit{at, with})
	}
	slices.SortStableFunc(list, func(a, b edit) int { return a.start - b.start })
	done := 0
	for _, e := range list {
		if e.start >= done {
			text, done = append(append(text, s.text[done:e.start]...), e.with...), e.end
			what += "\n…" + string(s.text[max(0, e.start-60):e.start]) + " «" + e.with[:min(len(e.with), 80)] + "»"
		}
	}
	return append(text, s.text[done:]...), what
}

func (s *sample) of(at span) string { return string(s.text[at.start:at.end]) }

// FuzzValues fuzzes a reader with a sound file in which a few values are changed: to odd ones, or to others of the same field.
// Changes to bytes seldom get past the syntax, and these always do. The values of the spared keys stay whole.
//
// An ordinary run tries a few seeded changes, or as many as the variable CRAWLER_DAMAGES says.
func FuzzValues(f *testing.F, text []byte, read func(t *testing.T, data []byte) (opened bool), spared ...string) {
	f.Helper()
	root, err := hujson.Parse(text)
	if err != nil {
		f.Fatal(err)
	}
	s, dice := &sample{text: text, paths: map[string]int{}}, content.NewDice(1, 0)
	s.index(&root, "", spared)
	f.Add([]byte{})
	count, _ := strconv.Atoi(os.Getenv("CRAWLER_DAMAGES")) // It is usually not set.
	for range cmp.Or(count, 20) {
		edits := make([]byte, editBytes*(1+dice.Below(4)/3))
		for i := range edits {
			edits[i] = byte(dice.Below(256))
		}
		f.Add(edits)
	}
	f.Fuzz(func(t *testing.T, edits []byte) {
		data, what := s.damaged(edits)
		defer func() {
			// The other seeds go on, so that one run lists every fault.
			if fault := recover(); fault != nil {
				t.Errorf("panic: %v\n%s", fault, debug.Stack())
			}
			if t.Failed() {
				t.Log("the changes were:", what)
			}
		}()
		if !read(t, data) && what == "" {
			t.Error("the sound file does not open, so no change to it could")
		}
	})
}
