package client

import (
	"crawler/internal/client/shell"
	"crawler/internal/client/workshop"
	"crawler/internal/client/workshop/mapedit"
	"crawler/maps"
)

type workshopSight struct {
	Tab            string
	Dirty, Checked bool
	Problems       []string
}

func (now *sight) readWorkshop(s *shell.Shell) {
	w, ok := s.Screen().(*workshop.Workshop)
	if !ok {
		return
	}
	d := w.Desk()
	now.Workshop = workshopSight{Tab: w.Tab().Name(), Dirty: d.Pack.Dirty(), Checked: d.Checked()}
	for _, p := range d.Problems {
		now.Workshop.Problems = append(now.Workshop.Problems, p.Message)
	}
	if tab, ok := w.Tab().(*mapedit.Tab); ok && tab.Sketch() != nil {
		now.Corner, now.Sharp = tab.Sketch().Camera().TileRect(maps.Tile{}), tab.Sketch().Sharp()
	}
}
