package battle

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// bag is the dialog in which items are worn, taken off and sold.
type bag struct {
	battle *Battle
	chosen components.ID
	text   ui.Scroll
}

const slotSide, slotGap, slotsInRow = 66, 8, 6

func (d *bag) Draw(s *shell.Shell) {
	b, w := d.battle, d.battle.World()
	room := s.Dialog("Bag", 830, 540)
	foot, side := room.CutBottom(40, 10), room.CutRight(320, 22)
	weapon, trinkets := make([]*ecs.Entity, 1), make([]*ecs.Entity, 0, w.Rules().Hero.Trinkets)
	for item := range w.Items(components.Worn) {
		if item.Def().Weapon != nil {
			weapon[0] = item
		} else {
			trinkets = append(trinkets, item)
		}
	}
	spares := slices.Collect(w.Items(components.InBag))
	if all := slices.Concat(spares, trinkets, weapon); w.Get(d.chosen) == nil && all[0] != nil {
		d.chosen = all[0].ID()
	}
	labels := room.CutTop(22, 4)
	s.Text("Weapon", labels.CutLeft(slotSide+slotGap, 0), ui.Heading.Sized(15))
	s.Text("Trinkets", labels, ui.Heading.Sized(15))
	d.drawSlots(s, &room, slices.Concat(weapon, trinkets), 1+w.Rules().Hero.Trinkets)
	s.Text(fmt.Sprintf("Spares, %d of %d", len(spares), w.Rules().Hero.Bag), room.CutTop(22, 4), ui.Heading.Sized(15))
	d.drawSlots(s, &room, spares, w.Rules().Hero.Bag)

	s.Well(side)
	d.drawChosen(s, side.Inset(14, 12))
	if s.CloseButton("Close", foot.CutRight(180, 12)) {
		return
	}
	stats := w.Hero().Stats()
	s.Amount(foot.CutLeft(100, 0), "coin", words.Count(w.Ledger().Gold), ui.Strong.Sized(17).In(ui.Gold))
	s.Amount(foot.CutLeft(130, 0), "sword", words.Number(stats.Damage)+" damage", ui.Body)
	s.Amount(foot.CutLeft(130, 0), "heart", words.Number(w.Hero().Health().Max)+" health", ui.Body)
	if s.Pressed(shell.Bag) {
		s.Close()
	}
	b.drawRefusal(s)
}

func (d *bag) drawSlots(s *shell.Shell, room *gfx.Rect, items []*ecs.Entity, slots int) {
	grid := gfx.R(room.X, room.Y, slotsInRow*(slotSide+slotGap)-slotGap, 0)
	for i := range slots {
		r := grid.Cell(i, slotsInRow, slotSide, slotGap)
		if i >= len(items) || items[i] == nil {
			s.Well(r)
			continue
		}
		item := items[i].Def().Item
		if touch := s.PictureButton(item.Name, item.Graphic, r, ui.Chosen.When(items[i].ID() == d.chosen)); touch.Clicked {
			d.chosen = items[i].ID()
		}
		s.Picture(ui.Gem(item.Rarity), gfx.R(r.X+4, r.Y+4, 15, 15), gfx.White)
	}
	room.CutTop(gfx.GridHeight(slots, slotsInRow, slotSide, slotGap), 8)
}

func (d *bag) drawChosen(s *shell.Shell, room gfx.Rect) {
	b := d.battle
	item := b.World().Get(d.chosen)
	if item == nil {
		s.Paragraph("Enemies drop loot, bosses leave chests, and the pedlar sells. Click an item here to wear or sell it.", &room, ui.Small.Sized(14))
		return
	}
	card, buttons := b.book.Entity(item), room.CutBottom(36, 8)
	if err := b.Match().Check(ecs.Command{Do: ecs.Equip, Item: item.Def().ID}); err != nil && item.Loot().Place == components.InBag {
		card.Hint = words.Sentence(err.Error()) + "."
	}
	s.Scrolled(&d.text, room, func(page *gfx.Rect) { s.Card(&card, page) })
	act := func(label string, r gfx.Rect, look ui.Look, action ecs.Action) {
		command := ecs.Command{Do: action, Item: item.Def().ID}
		if !b.allows(command) {
			look = ui.Dimmed
		}
		if s.Button(label, r, look).Clicked {
			b.do(command)
		}
	}
	if item.Loot().Place == components.Worn {
		act("Take off", buttons, ui.Plain, ecs.Unequip)
		return
	}
	act("Wear", buttons.Column(0, 2, 8), ui.Primary, ecs.Equip)
	act(fmt.Sprintf("Sell for %d", b.World().Refund(item)), buttons.Column(1, 2, 8), ui.Plain, ecs.SellItem)
}

// offer is the dialog of a chest or a pedlar.
type offer struct {
	battle *Battle
	holder components.ID
	texts  [6]ui.Scroll
	opened bool
}

func (d *offer) Draw(s *shell.Shell) {
	b, w := d.battle, d.battle.World()
	holder := w.Get(d.holder)
	if holder == nil {
		s.Close()
		return
	}
	title, note := holder.Def().Name, "New wares come after each wave."
	if holder.Kind() == components.Chest {
		if title, note = "Take one", "The other items vanish with the chest."; w.Locked(holder) {
			title, note = "A guarded chest", "Kill its guard, and you may take one."
		}
		if !d.opened {
			d.opened = true
			s.Speaker.Play(sound.Chest, 0)
		}
	}
	items := slices.DeleteFunc(slices.Clone(w.All(components.Item)), func(e *ecs.Entity) bool { return e.Loot().Holder != d.holder })
	items = items[:min(len(items), len(d.texts))]
	room := s.Dialog(title, max(600, 48+270*float64(len(items))), 570)
	foot := room.CutBottom(40, 12)
	if len(items) == 0 {
		s.Text("Sold out.", room, ui.Body.Sized(16).Aligned(gfx.Centre))
	}
	room = gfx.Around(room.Centre(), min(room.W, 270*float64(len(items))), room.H)
	for i, item := range items {
		d.drawItem(s, room.Column(i, len(items), 12), item, &d.texts[i], holder)
	}
	s.CloseButton("Close", foot.CutRight(150, 12))
	if holder.Kind() != components.Chest {
		s.Amount(foot.CutLeft(100, 0), "coin", words.Count(w.Ledger().Gold), ui.Strong.Sized(17).In(ui.Gold))
	}
	s.Text(note, foot, ui.Small.Sized(14))
	b.drawRefusal(s)
}

func (d *offer) drawItem(s *shell.Shell, r gfx.Rect, item *ecs.Entity, scroll *ui.Scroll, holder *ecs.Entity) {
	b, def := d.battle, item.Def().Item
	tint, card := ui.RarityColor(def.Rarity), b.book.Entity(item)
	s.Well(r)
	s.Outline(r, 7, 1.5, tint, tint.Shade(0.4))
	room := r.Inset(12, 12)
	stand := room.CutTop(84, 4)
	s.Clip(r).Glow(stand.Centre(), 110, 70, tint.Light(0.4))
	s.Picture(def.Graphic, stand, gfx.White)
	s.Text(def.Name, room.CutTop(22, 0), ui.Heading.Aligned(gfx.Centre))
	s.Amount(room.CutTop(18, 6), words.Gem(def.Rarity), words.Name(def.Rarity)+" · "+card.Subtitle, ui.Small.In(tint).Aligned(gfx.Centre))

	label, command := "Take", ecs.Command{Do: ecs.Pick, Item: def.ID, At: new(holder.Tile())}
	if holder.Kind() != components.Chest {
		label, command = fmt.Sprintf("Buy for %d", b.World().Rules().Price(def)), ecs.Command{Do: ecs.Buy, Item: def.ID}
	}
	look, button := ui.Primary, room.CutBottom(38, 8)
	if !b.allows(command) {
		look = ui.Dimmed
	}
	s.Scrolled(scroll, room, func(page *gfx.Rect) {
		s.CardBody(&card, page)
		page.CutTop(8, 0)
		s.Paragraph(card.Description, page, ui.Small)
	})
	if s.Button(label, button, look).Clicked {
		b.do(command)
	}
}
