package snake

import (
	_ "embed"
	"fmt"
	"strings"

	"golang.org/x/image/colornames"

	"crawler/content"
	"crawler/internal/format/jsonfile"
)

// FoodsFormat is the newest version of a foods file.
const FoodsFormat = 1

//go:embed foods.json
var defaultFoods []byte

// Food is a kind of food. Kinds of one colour share a streak.
type Food struct {
	Color  Color `json:"color" need:"yes"`
	Points int   `json:"points" need:"yes" min:"0" max:"1000000"`
}

// Color is written in hexadecimal, as in a pack, or as a CSS name such as "red".
type Color content.Color

// UnmarshalText reads either form.
func (c *Color) UnmarshalText(text []byte) error {
	written := strings.TrimSpace(string(text))
	if named, known := colornames.Map[jsonfile.Fold(written)]; known {
		*c = Color{named.R, named.G, named.B}
		return nil
	}
	if (*content.Color)(c).UnmarshalText([]byte(written)) != nil {
		return fmt.Errorf(`%s is not a colour; write it like "#ff8800" or "orange"`, jsonfile.Quote(written))
	}
	return nil
}

// ReadFoods reads a foods file, which gives at least one food. Its error is a jsonfile.Problems.
func ReadFoods(name string, data []byte) ([]Food, error) {
	var file struct {
		Format int    `json:"format" min:"1" default:"1"`
		Foods  []Food `json:"foods" need:"yes" min:"1"`
	}
	r := jsonfile.NewReader()
	if root := r.Parse(name, data); root == nil || r.RefuseNewer(root, FoodsFormat) {
		return nil, r.Problems()
	}
	if problems := jsonfile.Decode(name, data, &file); problems.Failed() {
		return nil, problems
	}
	return file.Foods, nil
}

// DefaultFoods returns the foods that ship with the game.
func DefaultFoods() []Food {
	foods, err := ReadFoods("foods.json", defaultFoods)
	if err != nil {
		panic(err) // The file is part of the program, and a test reads it.
	}
	return foods
}
