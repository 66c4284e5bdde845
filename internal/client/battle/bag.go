package battle

import (
	"errors"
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
)

// bag is the dialog in which items are worn, taken off, given to a tower and sold.
type bag struct {
	battle *Battle
	chosen components.ID
	// tower is the one that items can be given to, or 0.
	tower       components.ID
	slots, text ui.Scroll
}

// openBag opens it with an item chosen, or 0, and with the slots of the selected tower if it has any.
func (b *Battle) openBag(s *shell.Shell, chosen components.ID) {
	d := &bag{battle: b, chosen: chosen}
	if e := b.Selected(); e != nil && e.Has(components.HasGear|components.HasBuilding) {
		d.tower = e.ID()
	}
	s.Open(d)
}

const slotSide, slotGap, slotsInRow = 66, 8, 6

func (d *bag) Draw(s *shell.Shell) {
	b, w := d.battle, d.battle.World()
	room := s.Dialog("Bag", 846, 590)
	foot, side := room.CutBottom(40, 10), room.CutRight(320, 22)
	weapon, trinkets, belt := append(w.WornIn(ecs.WeaponSocket), nil)[:1], w.WornIn(ecs.TrinketSocket), w.WornIn(ecs.BeltSocket)
	spares := slices.Collect(w.Items(components.InBag))
	// Only the first choice is made for the player, so that Sell never passes on to another item.
	if all := slices.Concat(spares, trinkets, belt, weapon); d.chosen == 0 && all[0] != nil {
		d.chosen = all[0].ID()
	}
	s.Scrolled(&d.slots, room, func(room *gfx.Rect) {
		if tower := w.Get(d.tower); tower != nil {
			s.Text(tower.Def().Name, room.CutTop(22, 4), ui.Heading.Sized(15))
			d.drawSlots(s, room, slices.Collect(w.Gear(tower)), tower.Def().Tower.Slots)
		}
		labels := room.CutTop(22, 4)
		s.Text("Weapon", labels.CutLeft(slotSide+slotGap, 0), ui.Heading.Sized(15))
		s.Text("Trinkets", labels, ui.Heading.Sized(15))
		d.drawSlots(s, room, slices.Concat(weapon, trinkets), 1+w.Rules().Hero.Trinkets)
		if slots := w.Rules().Hero.Belt; slots > 0 {
			s.Text("Belt", room.CutTop(22, 4), ui.Heading.Sized(15))
			d.drawSlots(s, room, belt, slots)
		}
		s.Text(fmt.Sprintf("Spares, %d of %d", len(spares), w.Rules().Hero.Bag), room.CutTop(22, 4), ui.Heading.Sized(15))
		d.drawSlots(s, room, spares, w.Rules().Hero.Bag)
	})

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
	card, buttons, place := b.book.Entity(item), room.CutBottom(36, 8), item.Loot().Place
	act := func(label string, r gfx.Rect, look ui.Look, action ecs.Action, at *maps.Tile) {
		command := ecs.Command{Do: action, Item: item.Def().ID, At: at}
		if !b.allows(command) {
			look = ui.Dimmed
		}
		if s.Button(label, r, look).Clicked {
			b.do(command)
		}
	}
	refuse := func(label string, r gfx.Rect, why string) {
		if s.Button(label, r, ui.Dimmed).Clicked {
			b.refuse(errors.New(why))
		}
	}
	swappable := place == components.InBag && len(b.Swaps(item)) > 0
	if err := b.Match().Check(ecs.Command{Do: ecs.Equip, Item: item.Def().ID}); err != nil && place == components.InBag && !swappable {
		card.Hint = words.Sentence(err.Error()) + "."
	} else if slices.ContainsFunc(item.Def().Abilities(), func(a *content.Ability) bool { return a.Trigger == content.Active }) {
		card.Hint = "While the hero wears it, its button is at the left of the field."
	}
	if tower := b.World().Get(d.tower); tower != nil && place == components.Lent {
		act("Take back", room.CutBottom(36, 8), ui.Plain, ecs.Unequip, new(tower.Tile()))
	} else if tower != nil {
		act("Give to the tower", room.CutBottom(36, 8), ui.Primary, ecs.Equip, new(tower.Tile()))
	}
	if swappable {
		b.drawSwaps(s, &room, item, "Wear it instead of")
	}
	s.Scrolled(&d.text, room, func(page *gfx.Rect) { s.Card(&card, page) })
	switch left, right := buttons.Column(0, 2, 8), buttons.Column(1, 2, 8); place {
	case components.Lent:
		refuse("Wear", left, "take it back first")
		refuse("Sell", right, "take it back first")
	case components.Worn:
		act("Take off", left, ui.Plain, ecs.Unequip, nil)
		refuse("Sell", right, "take it off first")
	default:
		act("Wear", left, ui.Primary.When(d.tower == 0), ecs.Equip, nil)
		act(fmt.Sprintf("Sell for %d", b.World().Refund(item)), right, ui.Plain, ecs.SellItem, nil)
	}
}
