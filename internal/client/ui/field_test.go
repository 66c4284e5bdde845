package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
)

func clickAt(x, y float64) Input    { return Input{Cursor: gfx.V(x, y), Pressed: true, Released: true} }
func keys(keys ...ebiten.Key) Input { return Input{Keys: keys} }
func typed(text string) Input       { return Input{Typed: []rune(text)} }

func TestAFieldEditsAtItsCaret(t *testing.T) {
	left, enter := ebiten.KeyArrowLeft, keys(ebiten.KeyEnter)
	for want, inputs := range map[string][]Input{
		"old kéys":     {keys(left, left, ebiten.KeyBackspace), typed("é"), enter},
		"old door":     {{Keys: []ebiten.Key{left}, Ctrl: true, Shift: true}, typed("door"), enter},
		"ld keys":      {keys(ebiten.KeyHome, ebiten.KeyDelete), enter},
		"old keys":     {typed("x"), keys(ebiten.KeyEscape)},
		"old keys1234": {typed("123456"), clickAt(300, 300)},
		"":             {{Keys: []ebiten.Key{ebiten.KeyBackspace, ebiten.KeyBackspace}, Ctrl: true}, enter},
	} {
		r, text, hotkeys := newRig(t), "old keys", 0
		for _, in := range append([]Input{clickAt(190, 15)}, inputs...) {
			r.frame(1, in, func() {
				if r.Key(left, ebiten.KeyEscape) {
					hotkeys++
				}
				if now, done := r.Field("name", gfx.R(0, 0, 200, 30), text, FieldOptions{Longest: 12}); done {
					text = now
				}
			})
		}
		if text != want || r.Typing() || hotkeys > 0 {
			t.Errorf("got %q, want %q; %d keys reached the screen", text, want, hotkeys)
		}
	}
}

func TestAClickElsewhereFindsTheNumberHandedIn(t *testing.T) {
	r, values, saved := newRig(t), []float64{1, 2}, 0.0
	for _, in := range []Input{clickAt(50, 15), typed("7.4"), keys(ebiten.KeyTab), {}, typed("99"), clickAt(50, 215), {Cursor: gfx.V(50, 215)}} {
		r.frame(1, in, func() {
			if r.Button("Save", gfx.R(0, 200, 100, 30), Plain).Clicked {
				saved = values[0] + values[1]
			}
			for i, name := range []string{"a", "b"} {
				values[i], _ = r.Number(name, gfx.R(0, 40*float64(i), 100, 30), values[i], Range{0, 10, 1})
			}
		})
	}
	if saved != 17 {
		t.Errorf("saved %v of %v", saved, values)
	}
}

func TestADropDownCoversWhatIsUnderItAndCanBeSearched(t *testing.T) {
	var choices []Choice
	for _, letter := range "abcdefghijklmnop" {
		choices = append(choices, Choice{Value: string(letter)})
	}
	for want, inputs := range map[string][]Input{
		"b": {clickAt(50, 110)},
		"p": {typed("P"), keys(ebiten.KeyEnter)},
		"c": {keys(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyEnter)},
		"a": {clickAt(390, 110)},
	} {
		r, value := newRig(t), "a"
		for _, in := range append(append([]Input{clickAt(50, 15)}, inputs...), Input{}) {
			r.frame(1, in, func() {
				if r.Button("Under", gfx.R(0, 40, 400, 300), Plain).Clicked {
					t.Error("a click went through the list")
				}
				value, _ = r.DropDown("letter", gfx.R(0, 0, 100, 30), value, choices)
			})
		}
		if value != want || r.Typing() {
			t.Errorf("got %q, want %q", value, want)
		}
	}
}
