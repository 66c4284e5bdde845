package waves

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
)

// usualWaves is how many a new set has.
const usualWaves = 5

func (t *Tab) start(s *shell.Shell, waves int) {
	if s.Report(nil, t.set.Start(waves)) {
		t.onRule = false
		t.choose(1, none)
	}
}

// drawStart offers waves to a map that has none of its own.
func (t *Tab) drawStart(s *shell.Shell, room gfx.Rect) {
	s.Panel(room)
	room = gfx.Around(room.Centre(), 520, 340)
	s.Text("This map has no waves yet", room.CutTop(38, 0), ui.Title)
	s.Rule(room.CutTop(14, 12))
	kinds := t.kinds()
	parade := gfx.Around(room.CutTop(64, 12).Centre(), float64(min(len(kinds), 7)*64), 64)
	for _, enemy := range kinds[:min(len(kinds), 7)] {
		t.drawEnemy(s, enemy.ID, parade.CutLeft(64, 0).Inset(4, 4))
	}
	text := "Begin with a few waves, each harder than the last, and drag them into shape. The bots will say how they play."
	if len(kinds) == 0 {
		text = "Waves are made of enemies, and the pack has none. Add one under Definitions."
	}
	s.Paragraph(text, &room, ui.Body.Sized(15).Aligned(gfx.Centre))
	room.CutTop(18, 0)
	row := room.CutTop(44, 10)
	if s.Button("Start with five waves", row.Column(0, 2, 10), ui.Primary).Clicked {
		t.start(s, usualWaves)
	}
	if s.Button("Start with one wave", row.Column(1, 2, 10), ui.Plain).Clicked {
		t.start(s, 1)
	}
	if len(t.set.Waves) > 0 && s.Button("Keep “"+t.set.Name+"”, which it plays for now", room.CutTop(36, 0), ui.Plain).Clicked {
		t.borrowing = t.desk.Map
	}
}
