package waves

import (
	"fmt"
	"strconv"
	"strings"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/author/waveset"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

// field is a number in the wave set.
type field struct {
	name, tip string
	path      edit.Path
	value     content.Formula
	step      float64
}

func plain[N ~int64](number N) content.Formula { return content.Plain(maps.Fixed(number)) }

func whole(n int) content.Formula { return content.Plain(maps.Whole(n)) }

// edited draws a field within the limits that the pack's format gives it, and returns its value if that has been changed.
// One that is written as a formula is edited as text.
func (t *Tab) edited(s *shell.Shell, f field, r gfx.Rect) (value content.Formula, changed bool) {
	at := t.set.At(f.path...)
	if s.Over(r) && !s.Typing() && !s.Input.Down {
		s.Say(r, f.name, f.tip)
	}
	// The name holds the place, so that text which is half typed never reaches another.
	name := fmt.Sprint(f.name, " at ", at.Path)
	if f.value.Computed() {
		text, done := s.Field(name, r, f.value.String(), ui.FieldOptions{})
		if _, err := strconv.ParseFloat(text, 64); err != nil {
			text = strconv.Quote(text)
		}
		return value, done && value.UnmarshalJSON([]byte(text)) == nil && value.String() != f.value.String()
	}
	tag := edit.ShapeOf(at.Upto(len(at.Path) - 1)).Field(at.Path[len(at.Path)-1].(string)).Tag
	limits := ui.Range{Step: f.step}
	limits.Min, _ = strconv.ParseFloat(tag.Get("min"), 64)
	limits.Max, _ = strconv.ParseFloat(tag.Get("max"), 64)
	number, changed := s.Number(name, r, f.value.Number().Float(), limits)
	return content.Plain(waveset.Fixed(number)), changed
}

// put draws a field, and writes it to the pack when it is changed.
func (t *Tab) put(s *shell.Shell, f field, r gfx.Rect) {
	if value, changed := t.edited(s, f, r); changed {
		s.Report(nil, t.set.Put("Set "+strings.ToLower(f.name), value, f.path...))
	}
}

// captioned writes a caption at the top of a rectangle, and returns the rest.
func captioned(s *shell.Shell, caption string, r gfx.Rect) gfx.Rect {
	s.Text(caption, r.CutTop(16, 1).Move(2, 0), ui.Small.Sized(12))
	return r
}

// button draws a button with a tooltip. One that is too narrow for its name shows the first word.
func button(s *shell.Shell, name string, r gfx.Rect, look ui.Look, tip string) bool {
	touch, label, style := s.Face(name, r, look), name, look.Caption().Sized(13)
	if s.TextWidth(label, style) > r.W-6 {
		label, _, _ = strings.Cut(label, " ")
	}
	s.Text(label, r.Inset(3, 0), style)
	if touch.Hot && (tip != "" || label != name) {
		s.Say(r, name, tip)
	}
	return touch.Clicked
}

// drawInspector shows the numbers of the selected group.
func (t *Tab) drawInspector(s *shell.Shell, r gfx.Rect) {
	if t.group == none {
		hint := "Drag an enemy from below onto an entry's row. Drag a group to move it, or its knob to stretch it. Click one for its numbers."
		if !t.set.Written(t.wave) {
			hint = "Growth, at the top, has the rule that makes this wave. Write the wave down to change it alone."
		}
		r = r.Inset(70, 5)
		s.Paragraph(hint, &r, ui.Small.Sized(13).Aligned(gfx.Centre))
		return
	}
	wave, group := t.wave, t.group
	old := t.set.Groups(wave)[group]
	g, name := old, ""
	foot := func(r gfx.Rect) gfx.Rect { return captioned(s, "", r) }
	remove, again := foot(r.CutRight(58, 3)), foot(r.CutRight(50, 8))
	if id, changed := s.DropDown("Enemy", captioned(s, "Enemy", r.CutLeft(142, gap)), string(g.Enemy), t.enemyChoices()); changed {
		g.Enemy, name = content.ID(id), "Change the enemy"
	}
	entries := []ui.Choice{{Value: "0", Label: "All"}}
	for _, entry := range t.set.Entries {
		entries = append(entries, ui.Choice{Value: fmt.Sprint(entry), Label: fmt.Sprint(entry)})
	}
	if entry, changed := s.DropDown("Entry", captioned(s, "Entry", r.CutRight(62, gap)), fmt.Sprint(g.Entry), entries); changed {
		g.Entry, _ = strconv.Atoi(entry)
		name = "Change the entry"
	}
	column := 0
	number := func(caption, key string, value content.Formula, step float64, tip string) content.Formula {
		place := captioned(s, caption, r.Column(column, 4, gap))
		column++
		f := field{name: caption, tip: tip, path: edit.Path{"list", wave - 1, "groups", group, key}, value: value, step: step}
		if edited, changed := t.edited(s, f, place); changed {
			value, name = edited, "Set "+key
		}
		return value
	}
	g.Count = number("Count", "count", g.Count, 1, "How many come. The wheel over the selected group changes it too.")
	g.Interval = content.Seconds(number("Interval", "interval", plain(g.Interval), intervalStep, "The seconds between two of them.").Number())
	g.Delay = content.Seconds(number("Delay", "delay", plain(g.Delay), timeStep, "The seconds before the first.").Number())
	g.HPScale = number("Health ×", "hp_scale", g.HPScale, 0.05, "Multiplies their health, on top of the wave's own multiplier.")
	if g != old {
		s.Report(nil, t.set.SetGroup(name, wave, group, g))
	}
	if button(s, "Copy group", again, ui.Plain, "Ctrl+D, or drag it with Ctrl held. Ctrl+C and Ctrl+V take it to another wave.") {
		t.duplicate(s, g)
	}
	if button(s, "Delete group", remove, ui.Plain, "The Delete key, or a right click on it.") {
		t.remove(s, group)
	}
}

func (t *Tab) enemyChoices() (choices []ui.Choice) {
	for _, enemy := range t.kinds() {
		choices = append(choices, ui.Choice{Value: string(enemy.ID), Label: enemy.Name, Picture: words.Picture(enemy.Graphic)})
	}
	return choices
}
