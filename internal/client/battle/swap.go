package battle

import (
	"fmt"
	"slices"
	"strings"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/systems"
)

// drawSwaps takes a row off the bottom of a room, with a button for each worn item that an item could replace.
// It reports whether a swap was made.
func (b *Battle) drawSwaps(s *shell.Shell, room *gfx.Rect, item *ecs.Entity, label string) (swapped bool) {
	swaps := b.Swaps(item)
	if len(swaps) == 0 {
		return false
	}
	row := room.CutBottom(44, 2)
	s.Text(label, room.CutBottom(18, 6), ui.Strong.Sized(13).In(ui.Gold))
	for i, swap := range swaps {
		r, old, look := row.Column(i, len(swaps), 6), swap.Old.Def(), ui.Dimmed.When(swap.Err != nil)
		touch, inside := s.Face(fmt.Sprint("Swap ", old.Name, " for ", item.Def().Name), r, look), r.Inset(4, 4)
		if len(swaps) == 1 {
			s.Picture(old.Item.Graphic, inside.CutLeft(inside.H, 6), look.Tint())
			s.Text(old.Name, inside, look.Caption().Aligned(gfx.Left))
		} else {
			s.Picture(old.Item.Graphic, inside, look.Tint())
		}
		if touch.Hot {
			s.Tip(row.Inset(-8, 0), b.comparison(item, swap))
		}
		switch {
		case !touch.Clicked:
		case swap.Err != nil:
			b.refuse(swap.Err)
		default:
			return !slices.ContainsFunc(swap.Commands, func(c ecs.Command) bool { return !b.do(c) })
		}
	}
	return false
}

// comparison shows the hero's numbers that a swap changes, and what each of the two items does.
func (b *Battle) comparison(item *ecs.Entity, swap session.Swap) words.Card {
	card := words.Card{Title: item.Def().Name, Subtitle: "instead of " + swap.Old.Def().Name, Picture: item.Def().Item.Graphic}
	before, after := heroFacts(b.World()), heroFacts(swap.After)
	for _, fact := range slices.Concat(after, before) {
		same := func(f words.Fact) bool { return f.Label == fact.Label }
		value := func(facts []words.Fact) string {
			if i := slices.IndexFunc(facts, same); i >= 0 {
				return facts[i].Value
			}
			return "0"
		}
		if value(before) != value(after) && !slices.ContainsFunc(card.Facts, same) {
			fact.Value = value(before) + " → " + value(after)
			card.Facts = append(card.Facts, fact)
		}
	}
	for i, e := range [...]*ecs.Entity{item, swap.Old} {
		if does := words.Sentences(b.World().Library(), e.Def().Item); len(does) > 0 {
			card.Notes = append(card.Notes, words.Note{Title: [...]string{"You gain", "You lose"}[i], Text: strings.Join(does, " ")})
		}
	}
	if card.Hint = "Click to swap. " + swap.Old.Def().Name + " goes into the bag."; swap.Err != nil {
		card.Hint = words.Sentence(swap.Err.Error()) + "."
	}
	return card
}

// heroFacts gives the hero's full health in the place of what is left of it.
func heroFacts(w *ecs.World) []words.Fact {
	facts := words.BookOf(w).Entity(w.Hero()).Facts
	for i := range facts {
		if facts[i].Icon == "heart" {
			facts[i].Value = words.Number(w.Hero().Health().Max)
		}
	}
	return facts
}

// overflow returns the name of what a full bag would sell if a command were given, or "".
func overflow(w *ecs.World, c ecs.Command, item *ecs.Entity) string {
	if session.BagRoom(w) > 0 {
		return ""
	}
	after := w.Fork()
	if systems.Apply(after, c) != nil {
		return ""
	}
	for _, e := range append(slices.Collect(w.Items(components.InBag)), item) {
		if after.Get(e.ID()) == nil {
			return e.Def().Name
		}
	}
	return ""
}
