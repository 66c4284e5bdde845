package jsonfile_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/tailscale/hujson"

	"crawler/internal/format/jsonfile"
)

func sameTree(n *jsonfile.Node, v hujson.Value) bool {
	switch value := v.Value.(type) {
	case *hujson.Object:
		return n.Kind == jsonfile.Object && slices.EqualFunc(n.Members, value.Members, func(a jsonfile.Member, b hujson.ObjectMember) bool {
			return a.Key == b.Name.Value.(hujson.Literal).String() && sameTree(a.Value, b.Value)
		})
	case *hujson.Array:
		return n.Kind == jsonfile.List && slices.EqualFunc(n.Items, value.Elements, sameTree)
	default:
		return n.Text == value.(hujson.Literal).String() && (n.Kind == jsonfile.String) == (value.Kind() == '"')
	}
}

// expectSameAsHujson reports whether the text parses.
func expectSameAsHujson(t *testing.T, data []byte) bool {
	t.Helper()
	reader, text := jsonfile.NewReader(), jsonfile.Text(data)
	got := reader.Parse("s.json", data)
	want, err := hujson.Parse([]byte(text + "\n"))
	if utf8.ValidString(text) && ((got != nil) != (err == nil) || got != nil && !sameTree(got, want)) {
		t.Errorf("%q: got %v, but hujson %v", data, reader.Problems(), err)
	}
	return got != nil
}

func TestSyntaxIsThatOfHujson(t *testing.T) {
	const letters = "{}[],:\"\\/* \n\t0-.eu"
	dice, parsed := rand.New(rand.NewPCG(1, 2)), 0
	for range 20_000 {
		data := []byte(`/* [ */ {"a": [1, -2.5e3, true, null,], "b\n": {"c": "\u00e9\\", "d": [[], {}]}, // }` + "\n}")
		for range 1 + dice.IntN(3) {
			at := dice.IntN(len(data))
			data = slices.Replace(data, at, at+dice.IntN(2), letters[dice.IntN(len(letters))])
		}
		if expectSameAsHujson(t, data) {
			parsed++
		}
		expectSameAsHujson(t, data[:dice.IntN(len(data))])
	}
	if parsed < 1000 {
		t.Errorf("only %d of the changed texts parse", parsed)
	}
}
