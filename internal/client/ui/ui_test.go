package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/words"
)

// rig runs frames of a UI that draws nothing.
type rig struct {
	*UI
	canvas gfx.Canvas
}

func newRig(t *testing.T) *rig {
	t.Helper()
	kit, err := gfx.NewKit(nil)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{New(func(string, float64) {}), kit.Canvas(ebiten.NewImage(400, 400), 1)}
}

func (r *rig) frame(after float64, in Input, draw func()) {
	r.Input = in
	r.Begin(r.canvas, r.Time+after)
	draw()
	r.End()
}

func TestAHoverCardIsAsWideAsItsLongestLineAndWrapsNothing(t *testing.T) {
	r := newRig(t)
	r.frame(0, Input{}, func() {
		if width := r.cardWidth(&words.Card{Title: "Rat"}); width > 40 {
			t.Errorf("a card of three letters is %v wide", width)
		}
		for _, card := range []words.Card{
			{Title: "Chest", Hint: "Click to choose your prize."},
			{Title: "Rat", Description: "It bites, and then bites again."},
			{Title: "Крыса", Notes: []words.Note{{Title: "Slowed", Text: "It moves at half its speed."}}},
		} {
			width := r.cardWidth(&card)
			if height := r.cardHeight(&card, width); height != r.cardHeight(&card, 1000) || height == r.cardHeight(&card, width-3) {
				t.Errorf("%v is not the least width of %+v", width, card)
			}
		}
	})
}

func TestTheSecondPressOfADoubleClickCountsOnlyOnTheSameWidget(t *testing.T) {
	box, at := gfx.R(0, 0, 100, 100), gfx.V(50, 50)
	for name, c := range map[string]struct {
		// first and second are what lies under the pointer; "field" is no widget.
		first, second string
		// frames are the seconds between those that pass between the clicks.
		frames        []float64
		moved, slid   float64
		reset, counts bool
	}{
		"the same widget":             {first: "Up", second: "Up", counts: true},
		"another widget":              {first: "Upgrade", second: "Sell"},
		"its like from the next row":  {first: "Load", second: "Load", slid: 20},
		"its like in another dialog":  {first: "Delete", second: "Delete", reset: true},
		"a widget over the field":     {first: "field", second: "Buy"},
		"the field under a widget":    {first: "Close", second: "field"},
		"a shaky hand":                {first: "Upgrade", second: "Sell", moved: 5},
		"a frame that loads for long": {first: "Begin", second: "Sell", frames: []float64{3}},
		"a later click":               {first: "Upgrade", second: "Sell", frames: []float64{0.6, 0.01}, counts: true},
		"a quick click elsewhere":     {first: "Upgrade", second: "Sell", moved: 20, counts: true},
	} {
		for _, oneFrame := range []bool{false, true} {
			r := newRig(t)
			click := func(after float64, cursor gfx.Vec, target string, box gfx.Rect) (pressed, clicked bool) {
				draw := func() {
					touch := Touch{Pressed: r.Input.Pressed, Clicked: r.Input.Released && r.PressedIn(box)}
					if target != "field" {
						touch = r.Touch(target, box)
					}
					pressed, clicked = pressed || touch.Pressed, clicked || touch.Clicked
				}
				if r.frame(after, Input{Cursor: cursor, Pressed: true, Down: !oneFrame, Released: oneFrame}, draw); !oneFrame {
					r.frame(0.05, Input{Cursor: cursor, Released: true}, draw)
				}
				return pressed, clicked
			}
			if _, clicked := click(1, at, c.first, box); !clicked {
				t.Fatalf("%s: the first click was lost", name)
			}
			if c.reset {
				r.Reset()
			}
			gap := 0.1
			for i, seconds := range c.frames {
				if gap = seconds; i < len(c.frames)-1 {
					r.frame(seconds, Input{Cursor: at}, func() {})
				}
			}
			if pressed, clicked := click(gap, at.Up(c.moved), c.second, box.Move(0, c.slid)); pressed != c.counts || clicked != c.counts {
				t.Errorf("%s, in one frame %v: pressed %v, clicked %v", name, oneFrame, pressed, clicked)
			}
		}
	}
}

func TestAWidgetThatSlidesUnderAHeldButtonIsNotClicked(t *testing.T) {
	r, box, at := newRig(t), gfx.R(0, 0, 100, 100), gfx.V(50, 50)
	r.frame(1, Input{Cursor: at, Pressed: true, Down: true}, func() { r.Touch("Start wave", box) })
	r.frame(1, Input{Cursor: at, Released: true}, func() {
		if r.Touch("Call early", box).Clicked {
			t.Error("it was clicked")
		}
	})
}

func TestAScrolledListThatAClickShortensStaysUntilThePointerMoves(t *testing.T) {
	r, at := newRig(t), gfx.V(50, 50)
	var scroll Scroll
	var tops []float64
	list := func(in Input, height float64) {
		r.frame(1, in, func() {
			r.Scrolled(&scroll, gfx.R(0, 0, 100, 100), func(room *gfx.Rect) { tops = append(tops, room.CutTop(height, 0).Y) })
		})
	}
	list(Input{Cursor: at}, 144)
	list(Input{Cursor: at, Wheel: -1}, 144)
	list(Input{Cursor: at, Pressed: true, Released: true}, 100)
	list(Input{Cursor: at}, 100)
	list(Input{Cursor: at.Up(30)}, 100)
	if want := []float64{0, -44, -44, -44, 0}; !slices.Equal(tops, want) {
		t.Errorf("the list's top was at %v, not %v", tops, want)
	}
}

func TestBackspaceRepeatsAtTheSamePaceAtAnyFrameRate(t *testing.T) {
	for _, rate := range []float64{8, 32, 64, 256} {
		r, text := newRig(t), strings.Repeat("é", 30)
		draw := func() { r.TextField(gfx.R(0, 0, 100, 30), &text, 40) }
		r.frame(1, Input{Keys: []ebiten.Key{ebiten.KeyBackspace}, held: []ebiten.Key{ebiten.KeyBackspace}}, draw)
		for range int(rate * 1.125) {
			r.frame(1/rate, Input{held: []ebiten.Key{ebiten.KeyBackspace}}, draw)
		}
		// One goes at once, and fifteen from 0.4 s to 1.1 s.
		if r.frame(5, Input{}, draw); text != strings.Repeat("é", 14) {
			t.Errorf("at %v frames a second, %d letters are left", rate, len([]rune(text)))
		}
	}
}

func TestAKeyThatIsAHotkeyTypesNoCommandEvenAsItRepeats(t *testing.T) {
	r := newRig(t)
	var zooms []bool
	// A French keyboard has its hyphen on the 6.
	for _, keys := range [][]ebiten.Key{{ebiten.KeyDigit6}, nil, {ebiten.KeyNumpadSubtract}, nil} {
		r.frame(1, Input{Keys: keys, Typed: []rune{'-'}}, func() {
			r.Key(ebiten.KeyDigit6)
			zooms = append(zooms, r.Typed("-"))
		})
	}
	if want := []bool{false, false, true, true}; !slices.Equal(zooms, want) {
		t.Errorf("got %v, want %v", zooms, want)
	}
}

func TestTheArrowsAndEnterWorkAButton(t *testing.T) {
	r, clicked := newRig(t), ""
	r.Navigable = true
	for _, keys := range [][]ebiten.Key{nil, {ebiten.KeyArrowDown}, {ebiten.KeyArrowDown}, {ebiten.KeyEnter}} {
		r.frame(0.1, Input{Keys: keys}, func() {
			for i, name := range []string{"first", "second"} {
				if r.Touch(name, gfx.R(10, float64(10+50*i), 100, 40)).Clicked {
					clicked += name
				}
			}
		})
	}
	if clicked != "second" {
		t.Errorf("Down, Down and Enter clicked %q", clicked)
	}
}
