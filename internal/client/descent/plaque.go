package descent

import (
	"fmt"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

// drawPlaque says what lies behind a door: the floor, its enemies, its mutator and its reward.
func (d *doors) drawPlaque(s *shell.Shell, way *door, r gfx.Rect, look doorLook, i int) {
	s.Floating(r)
	s.Outline(r, 9, 2, look.light.Fade(way.lit), look.light.Fade(0.5*way.lit))
	room := r.Inset(12, 6)
	line := room.CutTop(26, 0)
	s.Text(fmt.Sprint(i+1), line.CutLeft(14, 2), ui.Small)
	name := ui.Heading.Sized(20).In(look.light.Mix(gfx.White, 0.2))
	s.Text(way.Name, line.CutLeft(min(line.W/2, s.TextWidth(way.Name, name)+1), 8), name)
	if err := d.scout.fault(d.depth, i); err != nil {
		drawLines(s, "This door will not open. "+words.Sentence(err.Error())+".", room, ui.Body.In(ui.Red))
		return
	}
	if way.Floor != nil {
		s.Text(way.Floor.Map.Name+" · "+words.Plural(way.Floor.Waves.Length(), "wave", "waves"), line, ui.Small.Sized(13).In(ui.Parchment).Aligned(gfx.Right))
	}
	d.drawEnemies(s, way, room.CutTop(38, 4))
	mutator := room.CutTop(67, 3)
	for k := range way.mutators {
		drawEntry(s, mutator.Column(k, len(way.mutators), 6), &way.mutators[k], ui.Red, "Mutator")
	}
	if len(way.mutators) == 0 {
		s.Text("No mutator", mutator, ui.Small.In(ui.Muted.Shade(0.7)).Aligned(gfx.Centre))
	}
	d.drawRewards(s, way, room, look)
}

func (d *doors) drawEnemies(s *shell.Shell, way *door, row gfx.Rect) {
	s.Well(row)
	row = row.Inset(4, 0)
	if way.HP != maps.One {
		tag := row.CutRight(58, 0)
		explain(s, tag, words.Card{Title: way.Name, Description: fmt.Sprintf("Its enemies have %s health, and it scores %s.", words.Multiplier(way.HP), words.Multiplier(way.Score))})
		s.Amount(tag, "heart", words.Multiplier(way.HP), ui.Strong.Sized(13).In(ui.Red))
	}
	pitch := min(row.H+4, row.W/float64(max(1, len(way.enemies))))
	row = gfx.Around(row.Centre(), pitch*float64(len(way.enemies)), row.H)
	for k, enemy := range way.enemies {
		cell := row.CutLeft(pitch, 0)
		if k == 0 && d.boss {
			s.Round(cell, 7, ui.Red.Fade(0.15), ui.Red.Fade(0.45))
		}
		s.Picture(enemy.Picture, cell.Inset(-3, -2), gfx.White)
		explain(s, cell, enemy)
	}
}

// drawRewards gives a row to the stop or else to the first reward, and the rest their pictures at its end.
func (d *doors) drawRewards(s *shell.Shell, way *door, r gfx.Rect, look doorLook) {
	cards, things := way.rewards, way.Reward
	if look.stop == nil && len(cards) > 0 {
		cards, things = cards[1:], things[1:]
	}
	others := r.CutRight(min(r.W/2, 44*float64(len(cards))), 0)
	switch {
	case look.stop != nil:
		drawEntry(s, r, look.stop, look.light, "")
	case len(way.rewards) == 0:
		s.Text("No reward", r, ui.Small.In(ui.Muted.Shade(0.7)).Aligned(gfx.Centre))
	case drawEntry(s, r, &way.rewards[0].Card, way.rewards[0].tint, "Reward") || way.lit > 0.5:
		d.marked = way.rewards[0].synergies
	}
	for k, reward := range cards {
		cell := gfx.Around(others.Column(k, len(cards), 0).Centre(), others.W/float64(len(cards)), 50)
		explain(s, cell, reward.Card)
		if s.Picture(reward.Picture, cell.CutTop(34, 0).Inset(4, 2), gfx.White); things[k].Amount > 0 {
			s.Text("+"+words.Count(things[k].Amount), cell, ui.Label.In(reward.tint))
		}
	}
}
