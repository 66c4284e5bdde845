package words

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/content"
	"crawler/ecs"
)

// set names the other pieces of an item's set. Its bonus is explained as any status is.
func (s *speaker) set(item *content.Item) []string {
	if item.Set == nil {
		return nil
	}
	var others []string
	for _, piece := range s.library.Pieces(item.Set.Bonus) {
		if piece != item {
			others = append(others, piece.Name)
		}
	}
	bonus := s.statusName(s.library.Statuses.Get(item.Set.Bonus))
	if len(others)+1 == item.Set.Pieces {
		return []string{fmt.Sprintf("Worn with %s, it completes the %s set.", list(others), bonus)}
	}
	return []string{fmt.Sprintf("Any %d pieces complete the %s set.", item.Set.Pieces, bonus) + pick(len(others) > 0, " It also has "+list(others)+".", "")}
}

// noteSet gives a card the bonus of a set, in place of any plain note on that status, with the pieces that a wearer has on.
func (b Book) noteSet(card *Card, set *content.ItemSet, wearer *ecs.Entity) {
	bonus := b.Library.Statuses.Get(set.Bonus)
	name := Sentence(nameOf(&bonus.Definition))
	note := Note{name + " set", cmp.Or(paragraph(speakerFor(b.Library, bonus).statusRules(bonus)), bonus.Description)}
	if wearer != nil {
		note.Title += fmt.Sprintf(" (%d of %d worn)", b.World.PiecesWorn(wearer, set.Bonus), set.Pieces)
	}
	card.Notes = slices.DeleteFunc(card.Notes, func(n Note) bool { return n.Title == name || n.Title == note.Title })
	// It leads the titled notes, since a hero's run far past the panel's edge.
	first := slices.IndexFunc(card.Notes, func(n Note) bool { return n.Title != "" })
	if first < 0 {
		first = len(card.Notes)
	}
	card.Notes = slices.Insert(card.Notes, first, note)
}

// noteSets adds each set of which an entity wears a piece.
func (b Book) noteSets(card *Card, e *ecs.Entity) {
	if b.World == nil {
		return
	}
	for item := range b.World.Gear(e) {
		if def := item.Def().Item; def != nil && def.Set != nil {
			b.noteSet(card, def.Set, e)
		}
	}
}
