package battle

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
)

// panel is what is remembered of the selection, so that its buttons stay where they are.
type panel struct {
	of     components.ID
	spells places
	// slots is the most item slots that it has had.
	slots int
	menu  towerMenu
}

func (b *Battle) drawSide(s *shell.Shell, r gfx.Rect) {
	selected := b.Selected()
	if selected == nil {
		b.panel = panel{}
	} else if b.panel.of != selected.ID() {
		b.panel = panel{of: selected.ID()}
	}
	b.drawWavePanel(s, &r, selected != nil || b.guide.active(s) || b.teacher != nil)
	b.sidePanel = r.Inset(3, 3)
	room := slab(s, r).Inset(9, 8)
	// These come and go and change their height, so they take the bottom, and move no button.
	if b.Piloted() {
		b.drawBot(s, &room)
	}
	b.drawErrands(s, &room)
	b.guide.draw(s, b, &room)
	b.teacher.draw(s, b, &room)
	s.Scrolled(&b.details, room, func(room *gfx.Rect) {
		sp, aiming := b.heldSpell()
		switch def := b.toolDef(b.Tool); {
		case selected != nil:
			b.drawSelected(s, room, selected)
		case def != nil:
			card := b.book.Definition(def, ecs.Unscaled())
			card.Hint = "Drag to build a row. Shift keeps it in hand. Right-click puts it away."
			if def.Tower != nil && rulesTowers(b.World().Map()) {
				s.Paragraph("On a pink square, this map's own rules take hold of a tower. Point at one to see how.", room, ui.Body.Sized(13).In(field.OmenColor))
				s.Rule(room.CutTop(14, 0))
			}
			if def.Tower != nil && hasFloor(b.World().Grid()) {
				card.Notes = append(card.Notes, words.Note{Title: "Mazes", Text: "Enemies walk on the squares with a gold edge. A tower there makes them go round."})
			}
			s.Card(&card, room)
		case aiming:
			card := b.spellCard(sp)
			s.Card(&card, room)
		default:
			b.drawForecast(s, room)
			b.drawMapRules(s, room)
			b.drawWaveAbilities(s, room)
			b.drawNewEnemies(s, room)
			b.drawDamageRanking(s, room)
		}
	})
}

func hasFloor(grid *maps.Grid) bool {
	for _, terrain := range grid.Tiles() {
		if terrain == maps.Floor {
			return true
		}
	}
	return false
}

func (b *Battle) drawSelected(s *shell.Shell, room *gfx.Rect, e *ecs.Entity) {
	card, at := b.book.Entity(e), new(e.Tile())
	s.CardHead(&card, room)
	switch building := e.Building(); {
	case building == nil:
	case e.Kind() == components.Tower:
		b.drawTargeting(s, room.CutTop(28, 8), e)
		b.drawItemSlots(s, room, e)
	case building.Unarmed:
		b.drawAction(s, room.CutTop(28, 4), "Arm", fmt.Sprintf("Arm for %d gold", e.Def().Trap.Cost), ui.Primary, ecs.Command{Do: ecs.Arm, At: at}, shell.UpgradeKey(0))
	case !building.Fixture:
		b.drawSell(s, room.CutTop(28, 4), e)
	case e.Def().Trap.Lever:
		b.drawAction(s, room.CutTop(28, 4), "Pull", words.Sentence(pulling(e)), ui.Primary, ecs.Command{Do: ecs.Pull, At: at}, shell.Lever)
	}
	if e.Has(components.HasFooting) {
		b.drawOwnSpells(s, room, e)
	}
	b.drawRecruiting(s, room, e)
	if e.Kind() == components.Hero {
		b.drawLearned(s, room)
		if !b.World().NoHero() {
			s.Paragraph("Click the field to send the hero there.", room, ui.Body.Sized(13).In(ui.Gold))
		}
		room.CutTop(6, 0)
	}
	s.CardBody(&card, room)
	room.CutTop(6, 0)
	s.Paragraph(card.Description, room, ui.Small)
}

const rowHeight, rowGap = 44, 4

// drawAction draws a button that gives a command.
func (b *Battle) drawAction(s *shell.Shell, r gfx.Rect, name, label string, look ui.Look, c ecs.Command, key shell.Hotkey) {
	if !b.allows(c) {
		look = ui.Dimmed
	}
	if s.Face(name, r, look).Clicked || s.Pressed(key) {
		b.asked = &c
	}
	s.Text(s.Keyed(label, key), r.Inset(6, 0), look.Caption().Sized(13))
}

// drawItemSlots shows what a tower wears. A click opens the bag.
func (b *Battle) drawItemSlots(s *shell.Shell, room *gfx.Rect, tower *ecs.Entity) {
	slots, worn := tower.Def().Tower.Slots, slices.Collect(b.World().Gear(tower))
	if b.panel.slots = max(b.panel.slots, slots); b.panel.slots == 0 {
		return
	}
	row := room.CutTop(rowHeight, rowGap)
	for i := range slots {
		r, chosen := row.CutLeft(rowHeight, rowGap), components.ID(0)
		touch, card := s.Face(fmt.Sprint("Item slot ", i+1), r, ui.Plain), words.Card{Title: "An empty slot", Hint: "Click to give it a trinket."}
		if i < len(worn) {
			s.Picture(worn[i].Def().Item.Graphic, r.Inset(4, 4), gfx.White)
			chosen, card = worn[i].ID(), b.book.Entity(worn[i])
			card.Hint = "Click to take it back."
		} else {
			s.Picture(gfx.Icon("bag"), r.Inset(10, 10), gfx.White.Fade(0.35))
		}
		if touch.Hot {
			s.Tip(r, card)
		}
		if touch.Clicked {
			b.openBag(s, chosen)
		}
	}
	if slots > 0 && row.W > 60 {
		s.Text(s.Keyed("Items", shell.Bag), row.Inset(4, 0), ui.Small.Sized(13))
	}
}

func (b *Battle) drawOwnSpells(s *shell.Shell, room *gfx.Rect, e *ecs.Entity) {
	spells := appendSpells(nil, e)
	b.panel.spells.fill(spells, func(int) bool { return true })
	for i, tool := range b.panel.spells {
		if r, k := room.CutTop(rowHeight, rowGap), indexOf(spells, tool); k >= 0 {
			b.drawSpellRow(s, r, spells[k], shell.TowerKey(i))
		}
	}
}

func (b *Battle) drawTargeting(s *shell.Shell, r gfx.Rect, tower *ecs.Entity) {
	if tower.Def().Attack.Pulse || tower.Attack() == nil {
		s.Well(r)
		s.Text("Needs no target", r, ui.Small.Sized(13).Aligned(gfx.Centre))
		return
	}
	mode := tower.Fighter().Targeting
	touch := s.Face("Targeting", r, ui.Plain)
	s.Text(s.Keyed("Targets "+mode.Names()[mode], shell.Targeting), r.Inset(6, 0), ui.Plain.Caption().Sized(13))
	if touch.Hot {
		s.Say(r, "Targeting", "Click for the next: first or last on the way to the "+words.Objective(s.Library)+", strongest or weakest by health left, or closest.")
	}
	if touch.Clicked || s.Pressed(shell.Targeting) {
		b.do(ecs.Command{Do: ecs.Target, At: new(tower.Tile()), Mode: (mode + 1) % (components.Closest + 1)})
	}
}

// drawDamageRanking lists those that have dealt the most damage.
func (b *Battle) drawDamageRanking(s *shell.Shell, room *gfx.Rect) {
	w := b.World()
	leaders := slices.Concat(w.All(components.Hero), w.All(components.Tower), w.All(components.Trap))
	leaders = slices.DeleteFunc(leaders, func(e *ecs.Entity) bool { return e.Fighter().Dealt == 0 })
	if len(leaders) == 0 {
		if !b.guide.active(s) && b.teacher == nil && !b.showsForecast() {
			s.Text(w.Map().Name, room.CutTop(22, 4), ui.Heading)
			s.Paragraph(w.Map().Description, room, ui.Small.Sized(13))
			room.CutTop(10, 0)
			s.Paragraph("Click anything on the field to read about it here. The wheel zooms.", room, ui.Body.Sized(13))
		}
		return
	}
	const rowHeight = 33
	if room.H < 26+rowHeight {
		return
	}
	slices.SortStableFunc(leaders, func(a, b *ecs.Entity) int { return cmp.Compare(b.Fighter().Dealt, a.Fighter().Dealt) })
	s.Text("Damage dealt", room.CutTop(22, 4), ui.Heading.Sized(16))
	for _, e := range leaders[:min(len(leaders), int(room.H/rowHeight))] {
		row := room.CutTop(rowHeight, 0)
		if touch := s.Touch(fmt.Sprint("leader ", e.ID()), row); touch.Clicked {
			b.Select(e.ID())
		} else if touch.Hot {
			b.marks.Hovered = e
			b.markReach(e)
		}
		s.Picture(e.Def().Look.Graphic, row.CutLeft(rowHeight, 4), gfx.White)
		line := row.CutTop(20, 0)
		s.Text(words.Whole(e.Fighter().Dealt), line.CutRight(54, 2), ui.Strong.Sized(12).Aligned(gfx.Right))
		s.Text(e.Def().Name, line, ui.Body.Sized(13))
		s.Bar(row.CutTop(7, 0), e.Fighter().Dealt.Float()/leaders[0].Fighter().Dealt.Float(), gfx.Hex(0xe8a23c))
	}
}
