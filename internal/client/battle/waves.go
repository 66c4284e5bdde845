package battle

import (
	"fmt"
	"math"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

// party is what one entry sends in a wave.
type party struct {
	entry  int
	groups []enemyCount
}

type enemyCount struct {
	enemy *content.Enemy
	count int
	// scale multiplies the health of the toughest of them.
	scale maps.Fixed
}

func tally(counts []enemyCount, more enemyCount) []enemyCount {
	i := slices.IndexFunc(counts, func(c enemyCount) bool { return c.enemy == more.enemy })
	if i < 0 {
		return append(counts, more)
	}
	counts[i].count, counts[i].scale = counts[i].count+more.count, max(counts[i].scale, more.scale)
	return counts
}

func parties(w *ecs.World, plan *content.Plan) (all []party) {
	entries := w.Entries()
	for _, entry := range entries {
		p := party{entry: entry}
		for g, group := range plan.Groups {
			// A group's entries repeat, so one round of them gives the counts.
			for i := range min(group.Count, len(entries)) {
				if plan.Entry(g, i, entries) == entry {
					p.groups = tally(p.groups, enemyCount{w.Library().Enemies.Get(group.Enemy), (group.Count-i-1)/len(entries) + 1, group.HPScale})
				}
			}
		}
		if p.groups != nil {
			all = append(all, p)
		}
	}
	return all
}

const (
	chipHeight = 48
	chipsInRow = 5
)

func chipRows(groups []enemyCount) int { return (len(groups) + chipsInRow - 1) / chipsInRow }

// drawWavePanel takes its room off the bottom of the side. When that is wanted for something else, it merges the entries.
func (b *Battle) drawWavePanel(s *shell.Shell, side *gfx.Rect, brief bool) {
	next := b.nextWave()
	if next == nil || b.Match().Over() {
		b.drawLastWave(s, slab(s, side.CutBottom(bottomHeight, 0)).Inset(9, 8))
		return
	}
	w, rows := b.World(), 0
	listed := parties(w, next)
	if brief && len(listed) > 1 && len(b.openingEntries) == 0 {
		var merged party
		for _, p := range listed {
			for _, group := range p.groups {
				merged.groups = tally(merged.groups, group)
			}
		}
		listed = []party{merged}
	}
	for _, p := range listed {
		rows += chipRows(p.groups)
	}
	const fixed = 142
	omens := b.omens()
	omens = omens[:min(len(omens), omenRows)]
	room := slab(s, side.CutBottom(min(side.H*0.72, fixed+float64(rows*chipHeight+len(omens)*omenHeight)), 0)).Inset(9, 8)
	head := room.CutTop(22, 4)
	s.Amount(head.CutRight(70, 0), "coin", "+"+words.Count(next.Reward), ui.Small.Aligned(gfx.Right))
	s.Text(fmt.Sprintf("Next: wave %d", next.Number), head, ui.Heading.Sized(16))
	b.drawStartButton(s, room.CutBottom(50, 6), next)
	b.drawWaveOptions(s, room.CutBottom(30, 4))
	b.drawOmens(s, &room, omens)
	s.Scrolled(&b.waveList, room, func(list *gfx.Rect) {
		for _, p := range listed {
			b.drawParty(s, list.CutTop(float64(chipRows(p.groups))*chipHeight, 0), p, next.Power)
		}
	})
}

func (b *Battle) drawParty(s *shell.Shell, r gfx.Rect, p party, power maps.Fixed) {
	s.Well(r.Inset(0, 1))
	badge := r.CutLeft(26, 0)
	if p.entry == 0 {
		s.Text("all", badge, ui.Small.Aligned(gfx.Centre))
	} else {
		s.Arc(badge.Centre().Add(gfx.V(1, 0)), 9, 1.5, 1, ui.Red)
		s.Text(fmt.Sprint(p.entry), badge.Move(1, 0), ui.Label)
	}
	if slices.Contains(b.openingEntries, p.entry) {
		s.Text("new", gfx.R(badge.X, badge.Centre().Y+9, badge.W+2, 13), ui.Label.Sized(10).In(ui.Gold))
	}
	if s.Over(badge) && p.entry != 0 {
		s.Say(badge, fmt.Sprintf("Entry %d", p.entry), "These come in by the gate with this number.")
	}
	b.drawChips(s, r, p.groups, power)
}

// newEntries lists the entries that a wave uses and none before it did. The first wave's are no news.
func newEntries(w *ecs.World, next *content.Plan) (entries []int) {
	if next.Number == 1 {
		return nil
	}
	for _, p := range parties(w, next) {
		entries = append(entries, p.entry)
	}
	for n := next.Number - 1; n >= 1 && len(entries) > 0; n-- {
		plan := w.PlanWave(n)
		for _, p := range parties(w, &plan) {
			entries = slices.DeleteFunc(entries, func(entry int) bool { return entry == p.entry })
		}
	}
	return entries
}

// newEnemyGroups lists a group for each enemy that a wave has and none before it did.
func newEnemyGroups(w *ecs.World, next *content.Plan) (groups []content.PlannedGroup) {
	for _, group := range next.Groups {
		if !slices.ContainsFunc(groups, func(g content.PlannedGroup) bool { return g.Enemy == group.Enemy }) {
			groups = append(groups, group)
		}
	}
	for n := next.Number - 1; n >= 1 && len(groups) > 0; n-- {
		for _, old := range w.PlanWave(n).Groups {
			groups = slices.DeleteFunc(groups, func(g content.PlannedGroup) bool { return g.Enemy == old.Enemy })
		}
	}
	return groups
}

// drawWaveAbilities warns of what will hold during the next wave.
func (b *Battle) drawWaveAbilities(s *shell.Shell, room *gfx.Rect) {
	if all := b.rail.emblems; len(all) > 0 && all[len(all)-1].coming && b.World().FieldClear() {
		card := b.emblemCard(all[len(all)-1])
		s.Card(&card, room)
		s.Rule(room.CutTop(14, 0))
	}
}

// drawNewEnemies introduces the enemies that the player is about to meet.
func (b *Battle) drawNewEnemies(s *shell.Shell, room *gfx.Rect) {
	if !b.World().FieldClear() || b.nextWave() == nil {
		return
	}
	for _, group := range b.newEnemies {
		enemy := b.World().Library().Enemies.Get(group.Enemy)
		card := words.Card{Title: enemy.Name, Subtitle: "New in the next wave", Picture: words.Picture(enemy.Graphic), Description: enemy.Description, Hint: words.Answer(enemy)}
		s.Card(&card, room)
		s.Rule(room.CutTop(14, 0))
	}
}

func (b *Battle) drawChips(s *shell.Shell, r gfx.Rect, groups []enemyCount, power maps.Fixed) {
	for i, group := range groups {
		chip := r.Cell(i, chipsInRow, chipHeight, 0)
		// A dark creature would be lost in the well.
		s.Glow(chip.Centre().Up(5), 24, 22, ui.Muted.Fade(0.4))
		s.Picture(group.enemy.Graphic, gfx.Around(chip.Centre().Up(8), 41, 41), gfx.White)
		s.Text(fmt.Sprintf("×%d", group.count), gfx.R(chip.X, chip.Bottom()-16, chip.W, 14), ui.Label.Sized(11.5))
		if mark := gfx.R(chip.Right()-13, chip.Y+2, 13, 13); group.enemy.Boss {
			s.Picture(gfx.Icon("crown"), mark, gfx.White)
		} else if group.enemy.Flying {
			s.Picture(gfx.Icon("wing"), mark, gfx.White)
		}
		if s.Over(chip) {
			s.Tip(gfx.R(r.X-40, chip.Y, r.W+60, chip.H), b.book.Definition(b.World().Def(components.Enemy, group.enemy.ID), ecs.Might{HP: group.scale, Power: power}))
		}
	}
}

func (b *Battle) drawWaveOptions(s *shell.Shell, r gfx.Rect) {
	auto := r.CutRight(70, 10)
	if s.Toggle("Auto", auto, &s.Settings.AutoWave).Hot {
		s.Say(auto, "Automatic next wave", fmt.Sprintf("Starts each wave %d seconds after the last has ended, unless that cost lives.", autoWaveDelay))
	}
	b.drawForesightButton(s, r)
}

func (b *Battle) drawStartButton(s *shell.Shell, r gfx.Rect, next *content.Plan) {
	w := b.World()
	look, label, note := ui.Primary, "Start wave", s.KeyName(shell.NextWave)
	switch {
	case !w.FieldClear():
		look, label, note = ui.Plain, "Call early", fmt.Sprintf("+%d gold · %d still to beat", w.EarlyCallBonus(next), enemiesLeft(w))
	case b.held && s.Settings.AutoWave:
		note = "Auto waits for you this time"
	case b.clearFor > 0:
		note = fmt.Sprintf("by itself in %.0f s", math.Ceil(autoWaveDelay-b.clearFor))
	}
	if b.teacher != nil && !b.allows(ecs.Command{Do: ecs.StartWave}) {
		look = ui.Dimmed
	}
	touch := s.Face(fmt.Sprint(label, " ", next.Number), r, look)
	b.guide.point(s, startStep, r)
	b.teacher.pointAtStart(s, w, r)
	if touch.Hot {
		b.marks.Incoming = []field.Party{}
	}
	if touch.Clicked || s.Pressed(shell.NextWave) {
		b.asked = &ecs.Command{Do: ecs.StartWave}
	}
	r = r.Inset(6, 5)
	s.Text(label, r.CutTop(24, 0), look.Caption().Sized(19))
	s.Text(note, r, ui.Small.In(look.Caption().Color).Aligned(gfx.Centre))
}

func enemiesLeft(w *ecs.World) (n int) {
	for _, wave := range w.Ledger().Running {
		n += wave.Alive + wave.Waiting
	}
	return n
}

func (b *Battle) drawLastWave(s *shell.Shell, r gfx.Rect) {
	if b.Match().Over() {
		if s.Button("Results", r.Inset(0, 8), ui.Primary).Clicked {
			b.overFor = math.Inf(1)
			b.openResults(s)
		}
		return
	}
	s.Text("The last wave", r.CutTop(r.H/2, 0), ui.Heading.Aligned(gfx.Centre))
	s.Text(fmt.Sprintf("%d still to beat", enemiesLeft(b.World())), r, ui.Body.Aligned(gfx.Centre))
}
