package battle

import (
	"cmp"
	"fmt"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/field"
	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/systems"
)

const (
	// omenNotice is how many waves ahead an event is called near.
	omenNotice = 3
	omenHeight = 24
	// omenRows is how many events the wave panel has room for.
	omenRows = 2
)

// almanac keeps the map's coming events, since finding them takes a copy of the world.
type almanac struct {
	omens []systems.Omen
	fresh bool
}

// observe forgets the events when anything happens that could change them.
func (a *almanac) observe(e *ecs.Event) {
	switch e.Kind {
	case ecs.WaveStarted, ecs.WaveEnded, ecs.Built, ecs.Upgraded, ecs.Sold:
		a.fresh = false
	case ecs.Transformed, ecs.Vanished, ecs.Died:
		a.fresh = a.fresh && e.Def.Components()&components.HasBuilding == 0
	default:
	}
}

func (b *Battle) omens() []systems.Omen {
	if !b.almanac.fresh {
		b.almanac = almanac{omens: systems.Omens(b.World()), fresh: true}
	}
	return b.almanac.omens
}

func (b *Battle) near(omen systems.Omen) bool { return omen.Wave-b.World().Ledger().Wave <= omenNotice }

func omenName(ability *content.Ability) string { return cmp.Or(ability.Name, "The map changes") }

// drawOmens lists the soonest events in the wave panel. Pointing at one shows its ways on the field.
func (b *Battle) drawOmens(s *shell.Shell, room *gfx.Rect, omens []systems.Omen) {
	for _, omen := range omens {
		r, tint := room.CutTop(omenHeight-2, 2), ui.Muted
		if b.near(omen) {
			tint = field.OmenColor
		}
		if s.Well(r); s.Touch(omenName(omen.Ability), r).Hot {
			b.marks.Omens = append(b.marks.Omens, field.Omen{Omen: omen, Near: true})
			s.Tip(r, b.book.AbilityOf(b.World().All(components.Map)[0], omen.Ability))
		}
		r = r.Inset(6, 0)
		s.Text(fmt.Sprint("Wave ", omen.Wave), r.CutLeft(62, 4), ui.Strong.Sized(13).In(tint))
		s.Text(omenName(omen.Ability), r, ui.Body.Sized(13).In(tint))
	}
}

// drawMapRules introduces the map's own rules before the first wave.
func (b *Battle) drawMapRules(s *shell.Shell, room *gfx.Rect) {
	if w := b.World(); w.Ledger().Wave == 0 && w.Map().HasRules() {
		card := b.emblemCard(emblem{def: w.Def(components.Map, w.Map().ID), kind: "This map", icon: "book"})
		card.Description, card.Notes = "", words.Introduce(w.Map(), card.Notes)
		s.Card(&card, room)
		s.Rule(room.CutTop(14, 0))
	}
}

// markOmens tags the places of all events, and shows the ways of the near ones while the player plans.
func (b *Battle) markOmens() {
	for _, omen := range b.omens() {
		b.marks.Omens = append(b.marks.Omens, field.Omen{Omen: omen, Near: b.near(omen) && (b.World().FieldClear() || b.marks.Sites != nil)})
	}
}

// warnOfOmen gives a banner if the next wave brings an event.
func (b *Battle) warnOfOmen() {
	if omens := b.omens(); len(omens) > 0 && omens[0].Wave == b.World().Ledger().Wave+1 {
		note := "It comes with the next wave."
		if len(omens[0].Ways) > 0 {
			note += " The pink dashes show the new way."
		}
		b.showBanner(b.shell, omenName(omens[0].Ability), note, field.OmenColor)
	}
}
