package words

import (
	"slices"
	"strings"

	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// Talent describes a talent, as the first hero that can learn it would use it at level 1.
func (b Book) Talent(t *content.Talent) Card {
	for _, hero := range b.Library.Characters.All() {
		for _, choice := range hero.Talents {
			if slices.Contains(choice.Choices, t.ID) {
				card := b.TalentFor(t, hero.FightingStyle, maps.One)
				card.Subtitle = "Talent · " + hero.Name + ", level " + Count(choice.Level)
				return card
			}
		}
	}
	return b.TalentFor(t, 0, maps.One)
}

// TalentFor describes a talent as used by a hero of a style and a power.
func (b Book) TalentFor(t *content.Talent, style content.FightingStyle, power maps.Fixed) Card {
	card := Card{Title: t.Name, Subtitle: "Talent", Picture: Picture(t.Graphic), Description: t.Description, Hint: string(t.Link)}
	card.describe(&speaker{library: b.Library, role: roleHero, style: style, power: power}, t)
	// Two cards are read side by side, so what their statuses lead on to is left to the codex.
	s := speakerFor(b.Library, t)
	own := len(s.notes(t))
	if card.Notes = card.Notes[:min(len(card.Notes), own+len(s.mentioned))]; own > 0 && card.Notes[0].Title == t.Name {
		card.Notes[0].Title = ""
	}
	return card
}

// talents names a hero's choices.
func (s *speaker) talents(choices []content.TalentChoice) []Note {
	var sentences []string
	for _, choice := range choices {
		var names []string
		for _, id := range choice.Choices {
			names = append(names, s.library.Talents.Get(id).Name)
		}
		sentences = append(sentences, "At level "+Count(choice.Level)+", learns "+strings.Join(names, " or ")+".")
	}
	if sentences == nil {
		return nil
	}
	return []Note{{"Talents", strings.Join(sentences, " ")}}
}

// asShaped returns an entity's definition. A hero's has the abilities that have replaced its own, and lists no choices.
func asShaped(e *ecs.Entity) *ecs.Def {
	if e.Career() == nil {
		return e.Def()
	}
	def, hero := *e.Def(), *e.Def().Character
	def.Character, hero.Talents, hero.Abilities = &hero, nil, slices.Clone(hero.Abilities)
	for _, slot := range e.Slots() {
		if i := slices.IndexFunc(hero.Abilities, func(a content.AbilityEntry) bool { return a.Ability.ID == slot.Ability.Replaces }); i >= 0 {
			hero.Abilities[i].Ability = slot.Ability
		}
	}
	return &def
}
