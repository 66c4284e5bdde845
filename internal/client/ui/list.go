package ui

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/client/gfx"
)

// Choice is one entry of a list that drops down.
type Choice struct {
	// Label is the Value if it is empty.
	Value, Label string
	Picture      content.Ref
	// Note stands at the right, and Help is a tooltip.
	Note, Help string
}

// Title is what the choice is shown as.
func (c Choice) Title() string { return cmp.Or(c.Label, c.Value) }

// list is the one that has dropped down, if it has a name. It takes all input until it closes.
type list struct {
	name, current, filter string
	choices               []Choice
	under                 gfx.Rect
	scale                 float64
	scroll                Scroll
	// lit is the choice that Enter takes, among those that the filter leaves.
	lit   int
	drawn bool
	// input is the frame's, which nothing else sees. It is nil in the frame that opens the list.
	input *Input
	// picked waits for the widget called pickedIn to be drawn again.
	picked, pickedIn string
}

const (
	choiceHeight = 28
	// listRows is the most that show at once. A longer list has a line to search it.
	listRows = 11
)

// DropDown draws the current one of some choices. A click lists them all, and typing narrows the list.
func (u *UI) DropDown(name string, r gfx.Rect, current string, choices []Choice) (string, bool) {
	shown := Choice{Value: current}
	if i := slices.IndexFunc(choices, func(c Choice) bool { return c.Value == current }); i >= 0 {
		shown = choices[i]
	}
	picked, ok := u.List(name, r, u.DropFace(name, r, shown, Body).Clicked, current, func() []Choice { return choices })
	if !ok {
		return current, false
	}
	return picked, picked != current
}

// DropFace draws a closed drop-down, for a caller that opens its List itself.
func (u *UI) DropFace(name string, r gfx.Rect, shown Choice, style gfx.Style) Touch {
	touch := u.Face(name, r, Chosen.When(u.list.name == name))
	inside := r.Inset(fieldPadding, 0)
	u.Chevron(inside.CutRight(10, 4).Centre(), 4, math.Pi/2, Muted)
	if shown.Picture != "" {
		inside.X, inside.W = inside.X-4, inside.W+4
		u.Picture(shown.Picture, inside.CutLeft(r.H-2, 4).Inset(0, 1), gfx.White)
	}
	u.Text(shown.Title(), inside, style)
	return touch
}

// List drops choices down from a rectangle when open is set, and reports the one that is picked.
// Call it in every frame. It asks for the choices only when it opens.
func (u *UI) List(name string, under gfx.Rect, open bool, current string, choices func() []Choice) (picked string, ok bool) {
	l := &u.list
	switch {
	case u.Inert:
		return "", false
	case l.pickedIn == name:
		l.pickedIn = ""
		return l.picked, true
	case open:
		*l = list{name: name, current: current, choices: choices()}
		l.lit = max(0, slices.IndexFunc(l.choices, func(c Choice) bool { return c.Value == current }))
		l.scroll.To(float64(l.lit-listRows/2) * choiceHeight)
	}
	if l.name == name {
		l.under, l.scale, l.drawn = under, u.Scale, true
	}
	return "", false
}

func (u *UI) beginList() {
	if l := &u.list; l.name != "" {
		held := u.Input
		l.input, l.drawn, u.Input = &held, false, Input{Cursor: nowhere}
	}
}

func (u *UI) endList() {
	l := &u.list
	if l.input != nil {
		u.Input, l.input = *l.input, nil
	} else if l.name != "" {
		// The click or key that has just opened it must not also choose from it.
		u.Input.Pressed, u.Input.Released, u.Input.Keys = false, false, u.Input.Keys[:0]
	}
	if l.pickedIn = ""; !l.drawn {
		l.name = ""
	}
	if l.name == "" {
		return
	}
	u.Canvas, u.Inert, u.tip = u.Rescaled(l.scale), false, nil
	choices, box := l.matching(), u.listBox()
	u.Floating(box)
	view := box.Inset(5, 5)
	if len(l.choices) > listRows {
		filter := l.filter
		field := view.CutTop(choiceHeight+2, 4)
		if u.TextField(field, &l.filter, 40); l.filter == "" {
			u.Text("Type to search", field.Inset(16, 0), Small)
		}
		if l.filter != filter {
			choices, l.lit, l.scroll = l.matching(), 0, Scroll{}
		}
	}
	for _, key := range slices.Concat(u.Input.Keys, u.repeats) {
		if step := vertical(key); step != 0 {
			l.lit = max(0, min(len(choices)-1, l.lit+step))
			l.scroll.To(max(float64(l.lit+1)*choiceHeight-view.H, min(l.scroll.offset, float64(l.lit)*choiceHeight)))
		}
	}
	picked := u.drawChoices(choices, view)
	if len(choices) > 0 && (picked || u.Key(ebiten.KeyEnter, ebiten.KeyNumpadEnter)) {
		l.picked, l.pickedIn, l.name = choices[l.lit].Value, l.name, ""
	} else if u.Key(ebiten.KeyEscape) || (u.Input.Pressed || u.Input.RightPressed) && !u.Over(box) {
		l.name, u.pressedAt = "", nowhere
	}
	u.Input.Keys = u.Input.Keys[:0]
}

// matching returns the choices that hold the filter, with those that start with it first.
func (l *list) matching() []Choice {
	filter := strings.ToLower(strings.TrimSpace(l.filter))
	var first, others []Choice
	for _, c := range l.choices {
		if label := strings.ToLower(c.Title()); strings.HasPrefix(label, filter) {
			first = append(first, c)
		} else if strings.Contains(label+" "+strings.ToLower(c.Value+" "+c.Note), filter) {
			others = append(others, c)
		}
	}
	return append(first, others...)
}

// listBox lies below the widget, or above it if there is no room.
func (u *UI) listBox() gfx.Rect {
	const widest, measured = 380, 200
	l, screen := &u.list, u.Bounds().Inset(6, 6)
	box := gfx.R(l.under.X, l.under.Bottom()+3, max(150, l.under.W), float64(max(1, min(listRows, len(l.choices))))*choiceHeight+10)
	for _, c := range l.choices[:min(len(l.choices), measured)] {
		box.W = max(box.W, min(widest, u.TextWidth(c.Title(), Body)+u.TextWidth(c.Note, Small)+80))
	}
	if len(l.choices) > listRows {
		box.H += choiceHeight + 6
	}
	if box.Bottom() > screen.Bottom() && l.under.Y-3-box.H > screen.Y {
		box.Y = l.under.Y - 3 - box.H
	}
	return box.Within(screen)
}

// drawChoices reports whether the lit one was clicked.
func (u *UI) drawChoices(choices []Choice, view gfx.Rect) (picked bool) {
	l := &u.list
	if len(choices) == 0 {
		u.Text("Nothing to choose", view.CutTop(choiceHeight, 0).Inset(8, 0), Small)
	}
	pictures := slices.ContainsFunc(choices, func(c Choice) bool { return c.Picture != "" })
	u.Scrolled(&l.scroll, view, func(room *gfx.Rect) {
		for i, c := range choices {
			row := room.CutTop(choiceHeight, 0)
			if row.Bottom() <= view.Y || row.Y >= view.Bottom() {
				continue
			}
			touch, style := u.Touch("Choose "+c.Title(), row), Body
			if picked = picked || touch.Clicked; touch.Clicked || touch.Hot && (u.Moved() != gfx.Vec{} || u.Input.Wheel != 0) {
				l.lit = i
			}
			if i == l.lit {
				if u.Round(row, 5, rim.Fade(0.6), rim.Fade(0.45)); c.Help != "" {
					u.Say(gfx.R(view.X, row.Y, view.W, row.H), c.Title(), c.Help)
				}
			}
			if row = row.Inset(6, 0); pictures {
				if frame := row.CutLeft(choiceHeight-2, 5).Inset(0, 1); c.Picture != "" {
					u.Picture(c.Picture, frame, gfx.White)
				}
			}
			if c.Value == l.current {
				style = Strong.In(Gold)
			}
			u.Text(c.Note, row.CutRight(min(row.W/2, u.TextWidth(c.Note, Small)), 6), Small)
			u.Text(c.Title(), row, style)
		}
	})
	return picked
}
