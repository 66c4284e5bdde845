package menus

import (
	"cmp"
	"slices"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
)

type codex struct {
	chapters      []chapter
	chapter, page int
	index, text   ui.Scroll
}

type chapter struct {
	name  string
	pages []words.Card
	// trees, if there are any, hold the place of each page.
	trees []towerNode
	// pupils, if there are any, are the heroes whose talents the first pages are, in order.
	pupils []*content.Character
	// shelves, if there are any, hold all the pages, in order.
	shelves []shelf
}

// The grid of an index.
const entryColumns, entryHeight, entryGap = 6, 112, 7

// Codex returns the dialog that describes everything in a library.
func Codex(l *content.Library) shell.Dialog {
	book := words.Book{Library: l, Rules: l.Rules.GetOrFirst("")}
	trees := towerTrees(l)
	var towers []*content.Tower
	for _, node := range trees {
		towers = append(towers, node.tower)
	}
	chapters := []chapter{
		{name: "Basics", pages: book.Basics()},
		{name: "Heroes", pages: pages(book, l.Characters.All())},
		{name: "Towers", pages: pages(book, towers), trees: trees},
		{name: "Enemies", pages: pages(book, l.Enemies.All())},
		{name: "NPCs", pages: pages(book, l.NPCs.All())},
		{name: "Traps", pages: pages(book, l.Traps.All())},
		{name: "Weapons", pages: pages(book, l.Weapons.All())},
		{name: "Trinkets", pages: pages(book, l.Items.All())},
		{name: "Statuses", pages: cardsOf(reactiveFirst(l.Statuses.All()), book.Status)},
		relicChapter(book),
		talentChapter(book),
		{name: "Mutators", pages: cardsOf(l.Mutators.All(), book.Mutator)},
		{name: "Maps", pages: withNotes(append(cardsOf(l.Maps.All(), book.Map), cardsOf(l.Waves.All(), book.Waves)...))},
		{name: "Difficulties", pages: withNotes(cardsOf(l.Difficulties.All(), book.Difficulty))},
	}
	return &codex{chapters: slices.DeleteFunc(chapters, func(c chapter) bool { return len(c.pages) == 0 })}
}

func cardsOf[T any](definitions []*T, describe func(*T) words.Card) (cards []words.Card) {
	for _, definition := range definitions {
		cards = append(cards, describe(definition))
	}
	slices.SortStableFunc(cards, func(a, b words.Card) int {
		if a.Rarity == nil {
			return 0
		}
		return cmp.Compare(*a.Rarity, *b.Rarity)
	})
	return cards
}

// reactiveFirst puts the statuses that towers can combine through before those of items and talents.
func reactiveFirst(statuses []*content.Status) []*content.Status {
	return slices.SortedStableFunc(slices.Values(statuses), func(a, b *content.Status) int {
		return min(1, len(b.Reactions())) - min(1, len(a.Reactions()))
	})
}

// withNotes keeps the pages of those that have abilities.
func withNotes(cards []words.Card) []words.Card {
	return slices.DeleteFunc(cards, func(c words.Card) bool { return len(c.Notes) == 0 })
}

func pages[T any](book words.Book, definitions []*T) []words.Card {
	return cardsOf(definitions, func(definition *T) words.Card { return book.Page(definition) })
}

func (d *codex) Draw(s *shell.Shell) {
	room := s.Dialog("Codex", 1100, 670)
	const tabHeight, tabGap, maxAcross = 34, 6, 10
	across := len(d.chapters)
	if across > maxAcross {
		across = (across + 1) / 2
	}
	foot, tabs := room.CutBottom(38, 10), room.CutTop(gfx.GridHeight(len(d.chapters), across, tabHeight, tabGap), tabGap)
	for i, c := range d.chapters {
		if s.Button(c.name, tabs.Cell(i, across, tabHeight, tabGap), ui.Chosen.When(i == d.chapter)).Clicked {
			*d = codex{chapters: d.chapters, chapter: i}
		}
	}
	cards, side := d.chapters[d.chapter].pages, room.CutRight(380, 16)
	s.Scrolled(&d.index, room, func(list *gfx.Rect) {
		if c := &d.chapters[d.chapter]; c.trees != nil {
			d.drawTrees(s, list, room, c)
			return
		} else if c.shelves != nil {
			d.drawShelves(s, list, room, c)
			return
		}
		const columns, height, gap = entryColumns, entryHeight, entryGap
		list.CutTop(4, 0)
		first := d.drawTalentTrees(s, list, room, &d.chapters[d.chapter])
		for i := first; i < len(cards); i++ {
			if r := list.Cell(i-first, columns, height, gap); r.Bottom() > room.Y-2*height && r.Y < room.Bottom()+height {
				d.drawEntry(s, i, &cards[i], r)
			}
		}
		list.CutTop(gfx.GridHeight(len(cards)-first, columns, height, gap), 0)
	})
	s.Well(side)
	s.Scrolled(&d.text, side.Inset(14, 12), func(page *gfx.Rect) { s.Card(&cards[d.page], page) })
	s.CloseButton("Close", foot.CutRight(180, 0))
}

func (d *codex) entryButton(s *shell.Shell, i int, card *words.Card, r gfx.Rect) ui.Touch {
	touch := s.Face(card.Title, r, ui.Chosen.When(i == d.page))
	if (touch.Clicked || touch.Focused) && i != d.page {
		d.page, d.text = i, ui.Scroll{}
	}
	return touch
}

func (d *codex) drawEntry(s *shell.Shell, i int, card *words.Card, r gfx.Rect) {
	touch := d.entryButton(s, i, card, r)
	r = r.Inset(4, 4)
	caption, style := r.CutBottom(28, 0), ui.Strong.Sized(12).Aligned(gfx.Centre)
	lines := s.Wrap(card.Title, caption.W, style)
	lines = lines[:min(2, len(lines))]
	for k, line := range lines {
		s.Text(line, caption.Move(0, 14*(float64(k)-float64(len(lines)-1)/2)), style)
	}
	frame := gfx.Rest
	if touch.Hot || i == d.page {
		frame = gfx.Walk + gfx.Frame(int(s.Time*9)%6)
	}
	size, picture := r.H, cmp.Or(card.Picture, gfx.Icon("skull"))
	if !s.Animated(picture) {
		size *= 0.8
	}
	s.Sprite(gfx.Sprite{Ref: picture, Frame: frame, At: r.Centre(), Anchor: gfx.Middle, Size: size, Tint: gfx.White})
	if card.Rarity != nil {
		s.Picture(ui.Gem(*card.Rarity), gfx.R(r.X+1, r.Y+1, 15, 15), gfx.White)
	}
}
