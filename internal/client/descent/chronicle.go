package descent

import (
	"fmt"
	"math"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/play/descent"
)

// chronicle is a descent so far: the way taken, the build, and what did the damage.
type chronicle struct {
	*journey
	summary descent.Summary
	shelf   []shelved
	// gains holds what each floor brought.
	gains                          [][]shelved
	wayList, buildList, damageList ui.Scroll
}

func newChronicle(j *journey) *chronicle {
	c := &chronicle{journey: j, summary: j.run.Summary(), shelf: j.shelve()}
	for _, step := range c.summary.Floors {
		var gains []shelved
		for _, t := range step.Gained() {
			if t.ID != "" {
				gains = append(gains, shelved{card: j.book.Thing(t), tint: tintOf(t)})
			}
		}
		c.gains = append(c.gains, gains)
	}
	return c
}

// draw fills a room with three panels.
func (c *chronicle) draw(s *shell.Shell, room gfx.Rect) {
	c.drawWay(s, room.CutTop(math.Round(room.H*0.55), 10))
	c.drawBuild(s, room.CutLeft(math.Round(room.W*0.57), 10))
	c.drawDamage(s, room)
}

func titled(s *shell.Shell, r gfx.Rect, title, aside string) gfx.Rect {
	s.Well(r)
	room := r.Inset(12, 8)
	line := room.CutTop(24, 2)
	s.Text(aside, line, ui.Small.Sized(13).Aligned(gfx.Right))
	s.Text(title, line, ui.Heading)
	return room
}

func (c *chronicle) drawBuild(s *shell.Shell, r gfx.Rect) {
	room := titled(s, r, "The build", fmt.Sprintf("%s, level %d", c.run.Hero().Name, c.summary.Level))
	const label = 58
	byGroup := make([][]shelved, len(groups))
	for _, thing := range c.shelf {
		byGroup[thing.group] = append(byGroup[thing.group], thing)
	}
	// The pictures are as large as lets them all be seen.
	side, columns := 52.0, 1
	for ; ; side -= 2 {
		height := 0.0
		columns = max(1, int((room.W-label-12)/(side+3)))
		for _, things := range byGroup {
			height += gfx.GridHeight(len(things), columns, side, 3)
		}
		if height+6 <= room.H || side <= 28 {
			break
		}
	}
	s.Scrolled(&c.buildList, room, func(list *gfx.Rect) {
		list.CutTop(3, 0)
		for group, things := range byGroup {
			if len(things) == 0 {
				continue
			}
			grid := list.CutTop(gfx.GridHeight(len(things), columns, side, 3), 0)
			s.Text(groups[group], gfx.R(grid.X, grid.Y, label, side), ui.Small)
			for i := range things {
				cell := gfx.R(grid.X+label, grid.Y, float64(columns)*(side+3)-3, grid.H).Cell(i, columns, side, 3)
				things[i].draw(s, cell)
				explain(s, cell, things[i].card)
			}
		}
	})
}

// source returns the name and the picture of what dealt some damage.
func (c *chronicle) source(d descent.Damage) (string, content.Ref) {
	switch l := c.run.Library(); {
	case d.Source == descent.ByTowers && l.Towers.Get(d.ID) != nil:
		return l.Towers.Get(d.ID).Name, l.Towers.Get(d.ID).Graphic
	case d.Source == descent.ByRelics && l.Relics.Get(d.ID) != nil:
		return l.Relics.Get(d.ID).Name, l.Relics.Get(d.ID).Graphic
	case d.Source == descent.ByTowers:
		return "Towers since sold", gfx.Icon("coin")
	case d.Source == descent.ByRelics:
		return "The floors' own rules", art("floor")
	case d.Source == descent.ByHero:
		return c.run.Hero().Name, c.run.Hero().Graphic
	case d.Source == descent.ByTraps:
		return "Traps", gfx.Icon("gear")
	default:
		return "Allies", gfx.Icon("flag")
	}
}

func (c *chronicle) drawDamage(s *shell.Shell, r gfx.Rect) {
	room, total := titled(s, r, "What did the damage", words.Plural(c.summary.Kills, "kill", "kills")), 0.0
	for _, d := range c.summary.Damage {
		total += d.Amount.Float()
	}
	if total == 0 {
		s.Text("Nothing, so far.", room, ui.Small.Sized(14).Aligned(gfx.Centre))
		return
	}
	s.Scrolled(&c.damageList, room, func(list *gfx.Rect) {
		for _, d := range c.summary.Damage {
			row := list.CutTop(math.Floor(room.H/max(1, math.Floor(room.H/28))), 0)
			name, picture := c.source(d)
			s.Picture(words.Picture(picture), row.CutLeft(row.H, 5), gfx.White)
			line := row.CutTop(18, 0)
			s.Text(fmt.Sprintf("%.0f%%", 100*d.Amount.Float()/total), line.CutRight(40, 4), ui.Strong.Sized(13).Aligned(gfx.Right))
			s.Text(words.Whole(d.Amount), line.CutRight(60, 4), ui.Small.Aligned(gfx.Right))
			s.Text(name, line, ui.Body.Sized(13))
			s.Bar(row.CutTop(7, 0), d.Amount.Float()/c.summary.Damage[0].Amount.Float(), gfx.Hex(0xe8a23c))
		}
	})
}
