package battle

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

const (
	menuWidth, menuGap        = 208, 3
	sellHeight, upgradeHeight = 24, 42
)

// towerMenu is the buttons beside the selected tower. Sell is level with the tower, and the
// upgrades are stacked above or below it, so that a change in their number moves nothing.
type towerMenu struct {
	// corner is where the menu lies from its tower, as -1 or 1 on each axis. It is chosen once for a selection.
	corner gfx.Vec
	// rows is the most upgrades that the tower can come to have at once.
	rows int
	// sell is empty while there is no menu.
	sell     gfx.Rect
	upgrades []gfx.Rect
}

func (m *towerMenu) row(i, of int) gfx.Rect {
	y := m.sell.Bottom() + menuGap
	if m.corner.Y < 0 {
		y = m.sell.Y - float64(of)*(upgradeHeight+menuGap)
	}
	return gfx.R(m.sell.X, y+float64(i)*(upgradeHeight+menuGap), menuWidth, upgradeHeight)
}

// bounds is the room that Sell and so many upgrades take.
func (m *towerMenu) bounds(upgrades int) gfx.Rect {
	return gfx.R(m.sell.X, min(m.sell.Y, m.row(0, upgrades).Y), menuWidth, sellHeight+float64(upgrades)*(upgradeHeight+menuGap))
}

// place puts the menu at its corner of a tile, and then within the view.
func (m *towerMenu) place(tile, port gfx.Rect) {
	const standOff = 10
	m.sell = gfx.Around(tile.Centre(), menuWidth, sellHeight).Move(m.corner.X*(tile.W/2+standOff+menuWidth/2), 0)
	wanted := m.bounds(m.rows)
	kept := wanted.Within(port.Inset(4, 4))
	m.sell = m.sell.Move(kept.X-wanted.X, kept.Y-wanted.Y)
}

// maxUpgrades returns the widest choice in a tower's tree of upgrades.
func maxUpgrades(w *ecs.World, tower *ecs.Def) (n int) {
	tree := []*ecs.Def{tower}
	for i := 0; i < len(tree); i++ {
		n = max(n, len(tree[i].Tower.Upgrades))
		for _, id := range tree[i].Tower.Upgrades {
			if next := w.Def(components.Tower, id); !slices.Contains(tree, next) {
				tree = append(tree, next)
			}
		}
	}
	return n
}

// hidden scores what a rectangle would cover: its own tower above all, then fighters, and then other towers and the road.
func (b *Battle) hidden(s *shell.Shell, r gfx.Rect, tower *ecs.Entity) (score int) {
	w, camera := b.World(), &b.view.Camera
	r = r.Scale(s.Scale)
	for _, e := range w.Each(ecs.Query{With: components.HasStats}) {
		switch {
		case !r.Has(camera.TileRect(e.Tile()).Centre()):
		case e == tower:
			score += 1_000_000
		case e.Has(components.HasFooting):
			score += 2
		default:
			score += 5
		}
	}
	first, last := camera.TileAt(gfx.V(r.X, r.Y)), camera.TileAt(gfx.V(r.Right(), r.Bottom()))
	for t := first; t.Y <= last.Y; t.Y++ {
		for t.X = first.X; t.X <= last.X; t.X++ {
			if w.Grid().Contains(t) && w.Grid().At(t) == maps.Road {
				score++
			}
		}
	}
	return score
}

// layOutTowerMenu comes before the field is worked or drawn, since the menu takes its clicks and marks ranges on it.
func (b *Battle) layOutTowerMenu(s *shell.Shell, port gfx.Rect) {
	m, tower := &b.panel.menu, b.Selected()
	if m.sell, m.upgrades = (gfx.Rect{}), m.upgrades[:0]; tower == nil || tower.ID() != b.panel.of || tower.Kind() != components.Tower || b.Tool.ID != "" {
		return
	}
	tile := b.view.Camera.TileRect(tower.Tile()).Scale(1 / s.Scale)
	if m.corner == (gfx.Vec{}) {
		m.rows = maxUpgrades(b.World(), tower.Def())
		least := math.MaxInt
		for _, corner := range [...]gfx.Vec{{X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
			trial := towerMenu{corner: corner, rows: m.rows}
			trial.place(tile, port)
			if score := b.hidden(s, trial.bounds(m.rows).Inset(-tile.W/2, -tile.H/2), tower); score < least {
				m.corner, least = corner, score
			}
		}
	}
	m.place(tile, port)
	upgrades := tower.Def().Tower.Upgrades
	for i, id := range upgrades {
		if m.upgrades = append(m.upgrades, m.row(i, len(upgrades))); s.Over(m.upgrades[i]) {
			b.marks.Rings = append(b.marks.Rings, field.PlannedReach(b.World().Def(components.Tower, id), tower.At(), ui.Green)...)
		}
	}
}

func (b *Battle) drawTowerMenu(s *shell.Shell, port gfx.Rect) {
	m, tower := &b.panel.menu, b.Selected()
	if m.sell.W == 0 || tower == nil || tower.ID() != b.panel.of {
		return
	}
	if tile := b.view.Camera.TileRect(tower.Tile()).Scale(1 / s.Scale); port.Has(tile.Centre()) {
		s.Line(tile.Centre().Add(gfx.V(m.corner.X*tile.W*0.4, 0)), m.sell.Centre(), 2, ui.Gold)
	}
	s.Floating(m.bounds(len(m.upgrades)).Inset(-menuGap, -menuGap))
	for i, r := range m.upgrades {
		b.drawUpgrade(s, r, tower, b.World().Def(components.Tower, tower.Def().Tower.Upgrades[i]), shell.UpgradeKey(i))
	}
	b.drawSell(s, m.sell, tower)
}

func (b *Battle) drawSell(s *shell.Shell, r gfx.Rect, e *ecs.Entity) {
	b.drawAction(s, r, "Sell", fmt.Sprintf("Sell for %d gold", b.World().Refund(e)), ui.Plain, ecs.Command{Do: ecs.Sell, At: new(e.Tile())}, shell.Sell)
}

func (b *Battle) drawUpgrade(s *shell.Shell, r gfx.Rect, tower *ecs.Entity, to *ecs.Def, key shell.Hotkey) {
	command, card := ecs.Command{Do: ecs.Upgrade, At: new(tower.Tile()), Tower: to.ID}, b.book.Upgrade(tower.Def(), to)
	err := b.check(command)
	look := ui.Dimmed.When(err != nil)
	// The id keeps a double click from buying two levels that share a name.
	touch := s.Face(fmt.Sprint(to.Name, " ", to.ID), r, look)
	b.guide.point(s, upgradeStep, r)
	if touch.Clicked || s.Pressed(key) {
		b.asked = &command
	}
	r = r.Inset(3, 2)
	s.Figure(to.Look.Graphic, r.CutLeft(30, 3).Inset(1, 1), look.Tint())
	head, price, cost := r.CutTop(20, 0), b.priceStyle(to.Tower.Cost), words.Count(to.Tower.Cost)
	s.Amount(head.CutRight(s.TextWidth(cost, price)+23, 2), "coin", cost, price)
	s.Text(to.Name, head, look.Caption().Sized(13).Aligned(gfx.Left))
	drawChanges(s, r, card.Facts)
	if touch.Hot {
		if card.Hint = s.Keyed("Click to upgrade", key) + "."; err != nil {
			card.Hint = words.Sentence(err.Error()) + "."
		}
		s.TipOn(b.sidePanel, card)
	}
}

// drawChanges writes as many of an upgrade's changed numbers as fit on a line.
// Damage is that of a second, since a faster tower's weaker shot would read as a loss.
func drawChanges(s *shell.Shell, line gfx.Rect, facts []words.Fact) {
	style, whole := ui.Small.Sized(11.5).In(ui.Parchment), line
	for _, shown := range [...]struct{ fact, icon, unit string }{{"upgrade", "sword", "/s"}, {"range", "range", ""}, {"burning", "burning", ""}, {"heart", "heart", ""}} {
		for _, fact := range facts {
			before, after, changed := strings.Cut(fact.Value, " → ")
			text := before + "→" + after + shown.unit
			if width := s.TextWidth(text, style) + 19; fact.Icon == shown.fact && changed && width <= line.W {
				s.Amount(line.CutLeft(width, 3), shown.icon, text, style)
			}
		}
	}
	if line == whole {
		s.Text("Point here to read more", line, style.In(ui.Muted))
	}
}
