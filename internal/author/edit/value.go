package edit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	json "github.com/goccy/go-json"
	"github.com/tailscale/hujson"

	"crawler/internal/format/jsonfile"
)

// JSON is a value that is given as its text.
type JSON string

// nodeFor turns what a caller gives as a value into a tree.
func nodeFor(value any) (*jsonfile.Node, error) {
	var text []byte
	switch value := value.(type) {
	case *jsonfile.Node:
		if value == nil || !value.Sound() {
			return nil, errors.New("the value has a mistake in it")
		}
		return value, nil
	case JSON:
		text = []byte(value)
	default:
		var err error
		if text, err = json.Marshal(value); err != nil {
			return nil, err
		}
	}
	reader := jsonfile.NewReader()
	if n := reader.Parse("", text); n != nil {
		return n, nil
	}
	return nil, errors.New(reader.Problems()[0].Message)
}

// nodeOf returns a value without its comments and layout, or nil for nil.
func nodeOf(v *hujson.Value) *jsonfile.Node {
	if v == nil {
		return nil
	}
	n := &jsonfile.Node{Place: jsonfile.WholeFile("")}
	switch inner := v.Value.(type) {
	case *hujson.Object:
		n.Kind = jsonfile.Object
		for i := range inner.Members {
			m := &inner.Members[i]
			n.Members = append(n.Members, jsonfile.Member{Key: textOf(&m.Name), Place: n.Place, Value: nodeOf(&m.Value)})
		}
	case *hujson.Array:
		n.Kind = jsonfile.List
		for i := range inner.Elements {
			n.Items = append(n.Items, nodeOf(&inner.Elements[i]))
		}
	case hujson.Literal:
		switch n.Text = inner.String(); inner.Kind() {
		case '"':
			n.Kind = jsonfile.String
		case '0':
			n.Kind = jsonfile.Number
		case 'n':
			n.Kind = jsonfile.Null
		default:
			n.Kind = jsonfile.Bool
		}
	}
	return n
}

// valueAt returns what an object has at a key in any spelling, null included, or nil.
func valueAt(n *jsonfile.Node, key string) *jsonfile.Node {
	if n == nil {
		return nil
	}
	i := slices.IndexFunc(n.Members, func(m jsonfile.Member) bool { return m.Key == key })
	if i < 0 {
		i = slices.IndexFunc(n.Members, func(m jsonfile.Member) bool { return jsonfile.Fold(m.Key) == jsonfile.Fold(key) })
	}
	if i < 0 {
		return nil
	}
	return n.Members[i].Value
}

// Follow returns the value at a path, whose keys may be in any spelling, or nil. Unlike Node.Get, it gives a null too.
func Follow(n *jsonfile.Node, path Path) *jsonfile.Node {
	for _, step := range path {
		if i, ok := step.(int); !ok {
			n = valueAt(n, fmt.Sprint(step))
		} else if n != nil && i >= 0 && i < len(n.Items) {
			n = n.Items[i]
		} else {
			return nil
		}
	}
	return n
}

// equal reports whether two values mean the same, as 0.15 and "15%" do. Either may be nil.
func equal(a, b *jsonfile.Node) bool {
	switch {
	case a == nil || b == nil:
		return a == b
	case a.Kind == jsonfile.Number || b.Kind == jsonfile.Number:
		x, isNumber := numberIn(a)
		y, isNumberToo := numberIn(b)
		return isNumber && isNumberToo && x == y
	}
	return a.Kind == b.Kind && a.Text == b.Text && slices.EqualFunc(a.Items, b.Items, equal) && len(a.Members) == len(b.Members) &&
		!slices.ContainsFunc(a.Members, func(m jsonfile.Member) bool { return !equal(valueAt(a, m.Key), valueAt(b, m.Key)) })
}

func numberIn(n *jsonfile.Node) (float64, bool) {
	text := n.Text
	if digits, ok := strings.CutSuffix(text, "%"); ok {
		text = digits + "e-2"
	}
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil
}

// idOf returns the id of an object that has one, or "".
func idOf(n *jsonfile.Node) string {
	if id := valueAt(n, "id"); id != nil && id.Kind == jsonfile.String {
		return id.Text
	}
	return ""
}

// Text returns a value as JSON on one line.
func Text(n *jsonfile.Node) string { return style{colon: " ", comma: " "}.inline(n) }

// align says, for each entry of an old list, which entry of a new one it has become, or -1.
// The pairs keep their order, so an entry that has moved counts as removed and added.
func align(old, fresh []*jsonfile.Node) []int {
	pairs := slices.Repeat([]int{-1}, len(old))
	alike := func(i, j int) bool {
		return equal(old[i], fresh[j]) || idOf(old[i]) != "" && idOf(old[i]) == idOf(fresh[j])
	}
	// Rows of tiles repeat each other, and are known by their numbers.
	if len(old) != len(fresh) || len(old) > 0 && old[0].Kind == jsonfile.Object {
		pairCommon(pairs, len(fresh), alike)
	}
	// What lies between two pairs has been changed in place, if both lists have as much there.
	i, j := 0, 0
	for end := range len(old) + 1 {
		freshEnd := len(fresh)
		if end < len(old) {
			if freshEnd = pairs[end]; freshEnd < 0 {
				continue
			}
		}
		for k := 0; end-i == freshEnd-j && i+k < end; k++ {
			pairs[i+k] = j + k
		}
		i, j = end+1, freshEnd+1
	}
	return pairs
}

// pairCommon pairs the longest run of entries that two lists have in common.
func pairCommon(pairs []int, m int, alike func(i, j int) bool) {
	const maxComparisons = 1 << 20
	start, n := 0, len(pairs)
	for ; start < min(n, m) && alike(start, start); start++ {
		pairs[start] = start
	}
	for ; start < min(n, m) && alike(n-1, m-1); n, m = n-1, m-1 {
		pairs[n-1] = m - 1
	}
	if n, m = n-start, m-start; n*m > maxComparisons {
		return
	}
	longest := make([]int, (n+1)*(m+1))
	at := func(i, j int) *int { return &longest[i*(m+1)+j] }
	for i := n - 1; i >= 0; i-- {
		for j := m - 1; j >= 0; j-- {
			if *at(i, j) = max(*at(i+1, j), *at(i, j+1)); alike(start+i, start+j) {
				*at(i, j) = *at(i+1, j+1) + 1
			}
		}
	}
	for i, j := 0, 0; i < n && j < m; {
		switch {
		case alike(start+i, start+j):
			pairs[start+i] = start + j
			i, j = i+1, j+1
		case *at(i+1, j) >= *at(i, j+1):
			i++
		default:
			j++
		}
	}
}
