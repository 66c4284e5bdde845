package waves

import (
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

const paletteHeight = 78

// kinds lists every enemy, with the bosses last.
func (t *Tab) kinds() []*content.Enemy { return slices.Concat(t.set.Kinds(false), t.set.Kinds(true)) }

// drawPalette shows the enemies, to be dragged or clicked into the wave, or clicked into the rule.
func (t *Tab) drawPalette(s *shell.Shell, r gfx.Rect) {
	s.Well(r)
	kinds, view := t.kinds(), r.Inset(4, 3)
	height := view.H / 2
	if float64(len(kinds))*view.H*0.85 < view.W {
		height = view.H
	}
	s.Scrolled(&t.paletteScroll, view, func(room *gfx.Rect) {
		columns := int(room.W / (height * 0.85))
		s.Layer(func() {
			for i, enemy := range kinds {
				t.drawKind(s, enemy, room.Cell(i, columns, height, 0), r)
			}
		})
		room.CutTop(gfx.GridHeight(len(kinds), columns, height, 0), 0)
	})
}

// drawKind draws one cell of the palette, with a name if it is tall enough.
func (t *Tab) drawKind(s *shell.Shell, enemy *content.Enemy, cell, palette gfx.Rect) {
	touch, hint := s.Touch("Add "+string(enemy.ID), cell), "Drag it onto the timeline, or click to add it at the end."
	if t.onRule {
		hint = "Click to add it to the rule."
	}
	if touch.Hot && t.drag.kind == still {
		s.Round(cell, 6, ui.Gold.Fade(0.2), ui.Gold.Fade(0.1))
		t.tipEnemy(s, palette, content.Group{Enemy: enemy.ID, HPScale: whole(1)}, hint)
	}
	if cell.H > paletteHeight/2 {
		s.Text(enemy.Name, cell.CutBottom(15, 0), ui.Small.Sized(11).Aligned(gfx.Centre))
	}
	t.drawEnemy(s, enemy.ID, cell.Inset(1, 1))
	switch {
	case touch.Clicked && t.onRule:
		t.enlist(s, enemy)
	case t.onRule:
	case !t.set.Written(t.wave):
		if touch.Pressed {
			s.Notify("The rule makes this wave. Write it down to add to it.", ui.Gold)
		}
	case touch.Clicked && !t.drag.away:
		t.add(s, t.following(t.set.NewGroup(t.wave, enemy)))
	case touch.Pressed:
		t.drag = drag{kind: adding, group: t.set.NewGroup(t.wave, enemy)}
	}
}

// following returns a group that starts when the others have come, by the entry of the one that is selected or last.
func (t *Tab) following(g content.Group) content.Group {
	end := 0.0
	for i, other := range t.set.Groups(t.wave) {
		if end = max(end, t.endOf(other)+1); t.group == none || i == t.group {
			g.Entry = other.Entry
		}
	}
	g.Delay = snapped(end, timeStep)
	return g
}
