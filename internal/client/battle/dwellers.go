package battle

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
	"crawler/systems"
)

// describeDweller completes an NPC's short card with what the hero stands to win or lose by going there.
func (b *Battle) describeDweller(card *words.Card, npc *ecs.Entity) {
	w := b.World()
	card.Description = npc.Def().Description
	if _, open := systems.Recruitable(w, npc); open {
		card.Hint = words.Terms(npc.Def().NPC.Joins)
	}
	if slices.ContainsFunc(w.All(components.Chest), func(chest *ecs.Entity) bool { return chest.Loot().Holder == npc.ID() }) {
		card.Notes = append(card.Notes, b.book.Risk(npc)...)
	}
}

// destination is where a right-click sends the hero. One on a recruit means its home, whichever tile its picture covers.
func (b *Battle) destination(s *shell.Shell, tile maps.Tile) maps.Tile {
	if npc := b.view.Pick(b.World(), s.Input.Cursor); npc != nil {
		if home, open := systems.Recruitable(b.World(), npc); open {
			return home
		}
	}
	return tile
}

// drawRecruiting offers to send the hero to an NPC that can be recruited.
func (b *Battle) drawRecruiting(s *shell.Shell, room *gfx.Rect, npc *ecs.Entity) {
	home, open := systems.Recruitable(b.World(), npc)
	if !open {
		return
	}
	label, reluctance := "Fetch it", systems.Reluctance(b.World(), npc)
	if cost := npc.Def().NPC.Joins.Cost; cost > 0 {
		label = fmt.Sprintf("Hire for %d gold", cost)
	}
	r, walk := room.CutTop(28, 6), ecs.Command{Do: ecs.Move, To: &home}
	if reluctance == nil {
		b.drawAction(s, r, "Recruit", label, ui.Primary, walk, shell.UpgradeKey(0))
	} else if s.Button(label, r, ui.Dimmed).Clicked {
		b.refuse(reluctance)
	}
}

// tellOfDwellers announces who joins and leaves, and the first cost that the hero runs up in each respite.
func (a *arena) tellOfDwellers(s *shell.Shell, w *ecs.World, e *ecs.Event) {
	hero := w.Hero()
	switch {
	case e.Kind == ecs.Recruited:
		s.NotifyWith(e.Def.Look.Graphic, e.Def.Name+" follows the hero", ui.Gold)
	case e.Kind == ecs.Discharged:
		s.NotifyWith(e.Def.Look.Graphic, e.Def.Name+" has gone home", ui.Parchment)
	case e.Kind == ecs.WaveStarted:
		a.warned = false
	case a.warned || e.Who != hero.ID() || !w.InRespite() || !w.HasNextWave():
	case e.Kind == ecs.Hit && hero.Health().Now < hero.Health().Max, e.Kind == ecs.Used && e.Ability.Trigger == content.Active:
		a.warned = true
		s.NotifyWith(gfx.Icon("heart"), words.Respite, ui.Red)
	}
}
