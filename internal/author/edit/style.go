package edit

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"crawler/internal/format/jsonfile"
)

// lineWidth is how long a line of new text may be before it is broken.
const lineWidth = 110

// rowsKey holds a map's rows, which are a picture and so go one to a line.
const rowsKey = "tiles"

// style is how a file is laid out, for new text that has no neighbour to follow.
type style struct {
	// unit is one level of indentation, and colon and comma are what follows those marks.
	unit, colon, comma string
	// flat is set if the file is one line, and spread if it gives every value a line of its own.
	flat, spread bool
}

var firstIndent = regexp.MustCompile(`\n([ \t]+)"`)

func styleOf(f *file) style {
	s := style{unit: "  ", colon: " ", comma: " ", flat: !strings.Contains(strings.TrimSpace(f.text), "\n")}
	if found := firstIndent.FindStringSubmatch(f.text); found != nil {
		s.unit = found[1]
	}
	if top := f.root.Value.(*hujson.Object).Members; len(top) > 0 && len(top[0].Value.BeforeExtra) == 0 {
		s.colon, s.comma = "", ""
	}
	// Rows are spread in any style, so it takes another list or object below a definition to tell.
	for v := range f.root.All() {
		c := cursor{Value: v}
		if c.length() > 0 && indentOf(*c.gap(c.length() - 1)) == nil {
			s.spread = false
			break
		}
		if c.length() > 0 && c.child(0).length() > 0 && bytes.Count(indentOf(*c.gap(0)), []byte(s.unit)) > 3 {
			s.spread = true
		}
	}
	return s
}

func (s style) inline(n *jsonfile.Node) string {
	return s.write(n, func(_ int, _ string, child *jsonfile.Node) (string, string) { return "", s.inline(child) }, "")
}

// write asks entry for the text of each value in a list or an object, and for the line's end before it, if any.
func (s style) write(n *jsonfile.Node, entry func(i int, key string, child *jsonfile.Node) (gap, text string), closing string) string {
	var out strings.Builder
	add := func(i int, label, key string, child *jsonfile.Node) {
		gap, text := entry(i, key, child)
		if i > 0 {
			if out.WriteString(","); gap == "" {
				gap = s.comma
			}
		}
		out.WriteString(gap + label + text)
	}
	switch n.Kind {
	case jsonfile.List:
		for i, item := range n.Items {
			add(i, "", "", item)
		}
		return "[" + out.String() + closing + "]"
	case jsonfile.Object, jsonfile.Edit, jsonfile.Relative:
		for i, m := range n.Members {
			add(i, quoted(m.Key)+":"+s.colon, m.Key, m.Value)
		}
		return "{" + out.String() + closing + "}"
	case jsonfile.String:
		return quoted(n.Text)
	default:
		return n.Text
	}
}

func quoted(text string) string { return string(hujson.String(text)) }

// render writes a value for a line with some indentation, laid out like a model, which may have no Value.
func (s style) render(n *jsonfile.Node, key, indent string, model cursor) string {
	if model.length() == 0 || (model.kind() == '[') != (n.Kind == jsonfile.List) {
		model = cursor{}
	}
	broken, inner, closing := s.breaks(n, key, indent, model), indent, ""
	if broken {
		inner, closing = indent+s.unit, "\n"+indent
		if model.opens() {
			inner = indent + strings.TrimPrefix(model.child(0).indent, model.indent)
		}
	}
	return s.write(n, func(i int, key string, child *jsonfile.Node) (gap, text string) {
		like, at := cursor{}, model.find(key)
		if n.Kind == jsonfile.List {
			at = model.length() - 1
		}
		if at >= 0 {
			like = model.child(at)
		}
		// Keys that share a line in the model share one here.
		shares := i > 0 && n.Kind != jsonfile.List && at > 0 && indentOf(*model.gap(at)) == nil && model.opens()
		if broken && !shares {
			gap = "\n" + inner
		}
		return gap, s.render(child, key, inner, like)
	}, closing)
}

// breaks reports whether the entries of a value start on a line after its bracket.
func (s style) breaks(n *jsonfile.Node, key, indent string, model cursor) bool {
	switch {
	case len(n.Items)+len(n.Members) == 0:
		return false
	case n.Kind == jsonfile.List && jsonfile.Fold(key) == rowsKey && n.Items[0].Kind == jsonfile.String:
		return true
	case s.flat:
		return false
	case s.spread || model.opens():
		return true
	case n.Kind == jsonfile.List:
		return n.Items[0].Kind == jsonfile.Object && model.Value == nil || len(indent)+len(key)+len(s.inline(n)) > lineWidth
	}
	// An object stays on its line if what does not break by itself fits there, unless it is a definition.
	short := *n
	short.Members = slices.DeleteFunc(slices.Clone(n.Members), func(m jsonfile.Member) bool { return s.breaks(m.Value, m.Key, indent, cursor{}) })
	return len(indent)+len(s.inline(&short)) > lineWidth || idOf(n) != "" && model.Value == nil && (len(short.Members) < len(n.Members) || len(indent) <= 2*len(s.unit))
}
