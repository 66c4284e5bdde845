package look

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// Format is the newest version of a settings file.
const Format = 1

// Read reads a settings file in JSON or XML, and the picture that it names. The look is nil if the problems have Failed.
func Read(path string, data []byte) (*Look, jsonfile.Problems) {
	l, problems := read(path, data, func(img string) ([]byte, error) {
		if !filepath.IsAbs(img) {
			img = filepath.Join(filepath.Dir(path), img)
		}
		return jsonfile.ReadFile(img, jsonfile.MaxBytes)
	})
	if l != nil {
		l.Name = filepath.Base(path)
	}
	return l, problems
}

func describe() *jsonfile.Shape {
	const furthest = 10_000
	return jsonfile.Describe(reflect.TypeFor[Look](), func(s *jsonfile.Shape) {
		if s.Type == reflect.TypeFor[offset]() {
			s.Min, s.Max = new(maps.Whole(-furthest)), new(maps.Whole(furthest))
		}
	})
}

func read(name string, data []byte, open func(img string) ([]byte, error)) (*Look, jsonfile.Problems) {
	r, shape, l := jsonfile.NewReader(), describe(), new(Look)
	defaults := r.Parse("the defaults", builtInFile(Names()[0]+".json"))
	r.Check(defaults, shape, "the defaults")
	r.Fill(defaults, shape, l)

	root := parse(r, name, data, shape)
	if root == nil || r.RefuseNewer(root, Format) {
		return nil, r.Problems()
	}
	tidy(r, root, shape, defaults)
	r.Check(root, shape, "the file")
	r.Fill(root, shape, l)
	if img, given := root.Find("background.img"); given && img.Kind == jsonfile.String {
		var err error
		if l.Picture, err = decodePicture(open(strings.ReplaceAll(img.Text, `\`, "/"))); errors.Is(err, fs.ErrNotExist) {
			r.Warnf(img.Place, "there is no picture %s, so the wall is plain", jsonfile.Quote(img.Text))
		} else if err != nil {
			r.Errorf(img.Place, "cannot use the picture %s: %v", jsonfile.Quote(img.Text), err)
		}
	}
	if r.Failed() {
		return nil, r.Problems()
	}
	size := l.Board.Size()
	if block, given := root.Find("gameboard.blockSize"); given && l.Board.BlockSize > largestBlock(size, RoomWidth, RoomHeight) {
		r.Warnf(block.Place, "%d×%d blocks of %v do not fit the window, so they shrink to %d",
			size.Columns, size.Rows, l.Board.BlockSize, int(largestBlock(size, RoomWidth, RoomHeight)))
	}
	return l, r.Problems()
}

// tidy rewrites what is particular to these files in the forms that jsonfile knows:
// a blank becomes null, a pair becomes a list of two, and a colour of digits alone becomes text.
func tidy(r *jsonfile.Reader, object *jsonfile.Node, shape *jsonfile.Shape, defaults *jsonfile.Node) {
	for _, member := range object.Members {
		field, value := fieldFor(shape, member.Key), member.Value
		switch {
		case field == nil:
		case blank(value):
			*value = jsonfile.Node{Place: value.Place, Kind: jsonfile.Null}
		case field.Shape.Fields != nil:
			tidy(r, value, field.Shape, defaults.Get(field.Key))
		case field.Shape.Type.Kind() == reflect.Array:
			tidyPair(r, value, field, defaults.Get(field.Key))
		default:
			tidyValue(value, field.Shape.Type)
		}
	}
}

func fieldFor(shape *jsonfile.Shape, key string) *jsonfile.Field {
	for _, field := range shape.Fields {
		if jsonfile.Fold(field.Key) == jsonfile.Fold(key) {
			return field
		}
	}
	return nil
}

func blank(n *jsonfile.Node) bool {
	return n.Kind == jsonfile.Null || n.Kind == jsonfile.String && strings.TrimSpace(n.Text) == "" || n.Kind == jsonfile.List && len(n.Items) == 0
}

func tidyValue(n *jsonfile.Node, t reflect.Type) {
	if n.Kind == jsonfile.Number && (t == reflect.TypeFor[Color]() || t.Kind() == reflect.String) {
		n.Kind = jsonfile.String
	}
	n.Text = strings.TrimSpace(n.Text)
}

func tidyPair(r *jsonfile.Reader, n *jsonfile.Node, field *jsonfile.Field, defaults *jsonfile.Node) {
	items := n.Items
	switch n.Kind {
	case jsonfile.List:
	case jsonfile.String:
		items = split(n)
	default:
		items = []*jsonfile.Node{new(*n)}
	}
	wanted := "two values"
	if field.Tag.Get("shared") != "" {
		if wanted = "one value or two"; len(items) == 1 {
			items = append(items, new(*items[0]))
		}
	}
	if len(items) != 2 {
		r.Refuse(n, "%q takes %s, as a list or with a comma between them, like %s", field.Key, wanted,
			fmt.Sprintf(`"%s, %s"`, defaults.Items[0].Text, defaults.Items[1].Text))
		return
	}
	for i, item := range items {
		if tidyValue(item, field.Shape.Type.Elem()); blank(item) {
			items[i] = defaults.Items[i]
		}
	}
	*n = jsonfile.Node{Place: n.Place, Kind: jsonfile.List, Items: items}
}

// split parts a string at its commas, each part at its own place. Three parts are as wrong as more.
func split(n *jsonfile.Node) (items []*jsonfile.Node) {
	before := 0
	for _, part := range strings.SplitN(n.Text, ",", 3) {
		indent := len(part) - len(strings.TrimLeft(part, " "))
		items = append(items, &jsonfile.Node{Place: n.Letter(before + indent), Kind: jsonfile.String, Text: part})
		before += len([]rune(part)) + 1
	}
	return items
}
