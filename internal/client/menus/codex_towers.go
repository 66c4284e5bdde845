package menus

import (
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// maxTreeColumns is how deep a tree is drawn. A longer line of upgrades goes on as a tree of its own.
const maxTreeColumns = 4

// towerNode is a tower's place in the upgrade trees.
type towerNode struct {
	tower *content.Tower
	// parent is the index of the tower that it is an upgrade of, or -1.
	parent, column, row int
	// planted is set for one that only enemies and NPCs put up.
	planted bool
}

// towerTrees lists every tower once, each before its upgrades, and the planted ones last.
func towerTrees(l *content.Library) (nodes []towerNode) {
	upgrade, planted := map[content.ID]bool{}, map[content.ID]bool{}
	for _, npc := range l.NPCs.All() {
		mark(planted, npc.Towers, true)
	}
	for _, enemy := range l.Enemies.All() {
		mark(planted, enemy.Towers, true)
	}
	for _, hero := range l.Characters.All() {
		mark(planted, hero.Towers, false)
	}
	for _, tower := range l.Towers.All() {
		mark(upgrade, tower.Upgrades, true)
	}
	placed, row := map[content.ID]bool{}, 0
	var add func(tower *content.Tower, parent, column int)
	add = func(tower *content.Tower, parent, column int) {
		placed[tower.ID] = true
		self, first := len(nodes), row
		nodes = append(nodes, towerNode{tower, parent, column, row, planted[tower.ID] && !upgrade[tower.ID]})
		var deeper []*content.Tower
		for _, id := range tower.Upgrades {
			if next := l.Towers.Get(id); column+1 == maxTreeColumns {
				deeper = append(deeper, next)
			} else if !placed[id] {
				add(next, self, column+1)
			}
		}
		row = max(row, first+1)
		for _, next := range deeper {
			if !placed[next.ID] {
				add(next, -1, 0)
			}
		}
	}
	for _, last := range []bool{false, true} {
		for _, tower := range l.Towers.All() {
			if !upgrade[tower.ID] && planted[tower.ID] == last {
				add(tower, -1, 0)
			}
		}
	}
	return nodes
}

func mark(set map[content.ID]bool, ids []content.ID, value bool) {
	for _, id := range ids {
		set[id] = value
	}
}

func (d *codex) drawTrees(s *shell.Shell, list *gfx.Rect, view gfx.Rect, c *chapter) {
	const height, gap, link, treeGap = 54, 5, 26, 10
	columns := max(3, 1+slices.MaxFunc(c.trees, func(a, b towerNode) int { return a.column - b.column }).column)
	cells, above := make([]gfx.Rect, len(c.trees)), 4.0
	for i, node := range c.trees {
		if node.parent < 0 && i > 0 {
			above += treeGap
		}
		cell := gfx.R(list.X, list.Y+above+float64(node.row)*(height+gap), list.W, height).Column(node.column, columns, link)
		if cells[i] = cell; cell.Bottom() < view.Y-2*height {
			continue
		}
		if node.parent >= 0 && cells[node.parent].Y < view.Bottom() {
			from, to := gfx.V(cell.X-link, cells[node.parent].Centre().Y), gfx.V(cell.X, cell.Centre().Y)
			bend, tint := cell.X-link/2-2, ui.Gold.Shade(0.7)
			s.Line(from, gfx.V(bend, from.Y), 2, tint)
			s.Line(gfx.V(bend, from.Y), gfx.V(bend, to.Y), 2, tint)
			s.Line(gfx.V(bend, to.Y), to, 2, tint)
			s.Line(to.Add(gfx.V(-6, -4)), to, 2, tint)
			s.Line(to.Add(gfx.V(-6, 4)), to, 2, tint)
		}
		if cell.Y < view.Bottom()+2*height {
			d.drawNode(s, i, &c.pages[i], node, cell)
		}
	}
	list.CutTop(cells[len(cells)-1].Bottom()-list.Y+4, 0)
}

func (d *codex) drawNode(s *shell.Shell, i int, card *words.Card, node towerNode, r gfx.Rect) {
	d.entryButton(s, i, card, r)
	r = r.Inset(4, 3)
	s.Picture(card.Picture, r.CutLeft(r.H, 4), gfx.White)
	r = r.Inset(0, 4)
	s.Text(card.Title, r.CutTop(21, 0), ui.Strong.Sized(13))
	switch {
	case node.planted:
		s.Text("Not yours to build", r, ui.Small)
	case node.tower.Tier() > 1:
		s.Amount(r, "coin", "+"+words.Count(node.tower.Cost), ui.Small.Sized(13).In(ui.Gold))
	default:
		s.Amount(r, "coin", words.Count(node.tower.Cost), ui.Small.Sized(13).In(ui.Gold))
	}
}
