package battle

import (
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

// offer is the dialog of a chest or a pedlar.
type offer struct {
	battle *Battle
	holder components.ID
	opened bool
	// wares are listed once, so that a card keeps its place when its neighbour is bought.
	wares []ware
}

type ware struct {
	id     components.ID
	item   *content.Item
	card   words.Card
	sold   bool
	scroll ui.Scroll
}

func (d *offer) open(s *shell.Shell, holder *ecs.Entity) {
	const maxWares = 6
	for _, e := range d.battle.World().All(components.Item) {
		if e.Loot().Holder == d.holder && len(d.wares) < maxWares {
			d.wares = append(d.wares, ware{id: e.ID(), item: e.Def().Item, card: d.battle.book.Entity(e)})
		}
	}
	if d.opened = true; holder.Kind() == components.Chest {
		s.Speaker.Play(sound.Chest, 0)
	}
}

func (d *offer) Draw(s *shell.Shell) {
	b, w := d.battle, d.battle.World()
	holder := w.Get(d.holder)
	if holder == nil {
		s.Close()
		return
	}
	if !d.opened {
		d.open(s, holder)
	}
	title, note := holder.Def().Name, "New wares come after each wave."
	var risk []words.Note
	if holder.Kind() == components.Chest {
		if title, note = "Take one", "The other items vanish with the chest."; w.Locked(holder) {
			title, note = "A guarded chest", "Kill its guard, and you may take one."
			risk = b.book.Risk(w.Get(holder.Loot().Holder))
		}
	}
	room := s.Dialog(title, max(760, 48+270*float64(len(d.wares))), 640)
	foot := room.CutBottom(40, 12)
	for _, note := range slices.Backward(risk) {
		text, style := note.Text, ui.Small.Sized(13).In(ui.Red)
		if note.Title != "" {
			text = note.Title + ". " + text
		}
		s.Paragraph(text, new(room.CutBottom(s.ParagraphHeight(text, room.W, style), 4)), style)
	}
	if len(d.wares) == 0 {
		s.Text("Sold out.", room, ui.Body.Sized(16).Aligned(gfx.Centre))
	}
	room = gfx.Around(room.Centre(), min(room.W, 270*float64(len(d.wares))), room.H)
	for i := range d.wares {
		d.drawWare(s, room.Column(i, len(d.wares), 12), &d.wares[i], holder)
	}
	s.CloseButton("Close", foot.CutRight(150, 12))
	if !b.Match().Over() && s.Button("Open the bag", foot.CutRight(150, 12), ui.Plain).Clicked {
		b.openBag(s, 0)
	}
	if holder.Kind() != components.Chest {
		s.Amount(foot.CutLeft(100, 0), "coin", words.Count(w.Ledger().Gold), ui.Strong.Sized(17).In(ui.Gold))
	}
	s.Text(note, foot, ui.Small.Sized(14))
	b.drawRefusal(s)
}

func (d *offer) drawWare(s *shell.Shell, r gfx.Rect, ware *ware, holder *ecs.Entity) {
	b, def := d.battle, ware.item
	locked := holder.Kind() == components.Chest && b.World().Locked(holder)
	tint, card := ui.RarityColor(def.Rarity), &ware.card
	s.Well(r)
	s.Outline(r, 7, 1.5, tint, tint.Shade(0.4))
	room := r.Inset(12, 12)
	stand := room.CutTop(84, 4)
	s.Clip(r).Glow(stand.Centre(), 110, 70, tint.Light(0.4))
	s.Picture(def.Graphic, stand, gfx.White)
	s.Text(def.Name, room.CutTop(22, 0), ui.Heading.Aligned(gfx.Centre))
	s.Amount(room.CutTop(18, 6), words.Gem(def.Rarity), words.Name(def.Rarity)+" · "+card.Subtitle, ui.Small.In(tint).Aligned(gfx.Centre))

	verb, label, command := "Take", "Take", ecs.Command{Do: ecs.Pick, Item: def.ID, At: new(holder.Tile())}
	if holder.Kind() != components.Chest {
		verb, label, command = "Buy", fmt.Sprintf("Buy for %d", b.World().Rules().Price(def)), ecs.Command{Do: ecs.Buy, Item: def.ID}
	}
	look, button := ui.Primary, room.CutBottom(38, 8)
	if !b.allows(command) {
		look = ui.Dimmed
	}
	if item := b.World().Get(ware.id); item != nil && !ware.sold && !b.Match().Over() && !locked {
		ware.sold = b.drawSwaps(s, &room, item, verb+" and wear instead of")
	}
	if item := b.World().Get(ware.id); item != nil && !ware.sold {
		if name := overflow(b.World(), command, item); name != "" {
			warning, style := "The bag is full, so taking this sells "+name+".", ui.Small.In(ui.Red)
			s.Paragraph(warning, new(room.CutBottom(s.ParagraphHeight(warning, room.W, style), 4)), style)
		}
	}
	s.Scrolled(&ware.scroll, room, func(page *gfx.Rect) {
		s.CardBody(card, page)
		page.CutTop(8, 0)
		s.Paragraph(card.Description, page, ui.Small)
	})
	if ware.sold {
		s.Round(r, 7, ui.Night.Fade(0.55), ui.Night.Fade(0.55))
		// It stays a button, so that the keyboard's focus does not pass to the next card.
		s.Button("Bought", button, ui.Dimmed)
	} else if s.Button(label, button, look).Clicked {
		ware.sold = b.do(command)
	}
}
