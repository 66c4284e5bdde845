package snake

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"crawler/internal/format/jsonfile"
)

func TestRedAndBlueShip(t *testing.T) {
	if got := DefaultFoods(); !slices.Equal(got, []Food{red, blue}) {
		t.Errorf("got %v", got)
	}
}

// The sample stands for files that players already have, so it is never edited.
func TestTheFrozenFoodsOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	got, err := ReadFoods("foods.json", data)
	if want := []Food{{Color{255, 0, 0}, 15}, blue, {Color{255, 180, 0}, 50}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestFoodsAreReadAsPeopleWriteThem(t *testing.T) {
	got, err := ReadFoods("f", []byte("\ufeff// mine\r\n"+`{"Foods": [{"COLOR": "Sky Blue", "points": "7"}, {"color": " #E5322D ", "points": 15.0}, {"color": "#f00", "points": 1},]}`))
	if want := []Food{{Color{135, 206, 235}, 7}, red, {Color{255, 0, 0}, 1}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}

var badFoods = map[string][2]string{
	``:                              {"f:1:1:", "empty"},
	`[]`:                            {"f:1:1:", "object"},
	`{}`:                            {"f:1:1:", "foods"},
	`{"foods": []}`:                 {"f:1:11:", "at least 1"},
	`{"foods": [null]}`:             {"f:1:12:", "null"},
	`{"format": 2, "menu": 1}`:      {"f:1:12:", "newer"},
	`{"foods": [{"color": "red"}]}`: {"f:1:12:", "points"},

	`{"foods": [{"colour": "red", "points": 1}]}`:      {"f:1:13:", `"color"`},
	`{"foods": [{"color": "#12", "points": 1}]}`:       {"f:1:22:", "not a colour"},
	`{"foods": [{"color": "red", "points": -1}]}`:      {"f:1:39:", "-1"},
	`{"foods": [{"color": "red", "points": 1.5}]}`:     {"f:1:39:", "whole"},
	`{"foods": [{"color": "red", "points": 1000001}]}`: {"f:1:39:", "1000000"},
}

func TestBadFoodsAreRefusedWithThePlaceAndCause(t *testing.T) {
	for file, want := range badFoods {
		_, err := ReadFoods("f", []byte(file))
		if err == nil {
			t.Errorf("%s was accepted", file)
		} else if first, _, _ := strings.Cut(err.Error(), "\n"); !strings.HasPrefix(first, want[0]) || !strings.Contains(first, want[1]) {
			t.Errorf("%s: got %q, want %q", file, first, want)
		}
	}
}

func FuzzReadFoods(f *testing.F) {
	f.Add(defaultFoods)
	for file := range badFoods {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		foods, err := ReadFoods("f", data)
		if err != nil {
			if problems, ok := errors.AsType[jsonfile.Problems](err); !ok || !problems.Failed() || problems[0].Line < 1 {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		if len(foods) == 0 || slices.ContainsFunc(foods, func(f Food) bool { return f.Points < 0 || f.Points > 1e6 }) {
			t.Fatalf("accepted %v", foods)
		}
		New(foods, 1).Step()
	})
}
