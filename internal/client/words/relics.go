package words

import (
	"slices"
	"strings"

	"crawler/content"
	"crawler/content/formula"
	"crawler/maps"
)

// Relic describes a relic, or a change to a family.
func (b Book) Relic(r *content.Relic) Card {
	card := b.plain(r, &r.Definition, "Relic", r.Graphic)
	if first := b.Library.Towers.Get(r.Family); first != nil {
		card.Subtitle = "Changes the " + nameOf(&first.Definition) + " family"
	}
	card.Rarity = &r.Rarity
	return card
}

// Needs says what a descent waits for before it offers a relic, or nothing.
func (b Book) Needs(r *content.Relic) string {
	var needs []string
	for _, need := range r.Needs {
		switch status, kind := b.Library.Statuses.Get(content.ID(need)), kindBorne(need); {
		case status != nil:
			needs = append(needs, "the "+nameOf(&status.Definition)+" status")
		case kind != 0:
			needs = append(needs, wordsOf(kind).plural)
		case need == content.TagSummoned.String():
			needs = append(needs, "troops")
		default:
			needs = append(needs, spaced(need)+" damage")
		}
	}
	if needs == nil {
		return ""
	}
	return "A descent offers it once your towers or relics bring " + list(needs) + "."
}

// relic adds to a relic's own sentences those of its statuses, which often hold all of its numbers.
func (b Book) relic(r *content.Relic, notes []Note) []Note {
	for _, note := range b.Notes(r)[len(notes):] {
		notes = append(notes, Note{Text: Sentence(note.Title) + ": " + note.Text})
	}
	return append(notes, untitled(when(len(r.Needs) > 0, b.Needs(r)))...)
}

// standing words the aura of an owner with no body as a fact about its targets, as in "each tower has +10% range".
// It gives nothing for one that is too involved for that.
func (s *speaker) standing(a aim) string {
	first := &a.Effects[0]
	apart := func(e content.Effect) bool { return !inOneBreath(first, &e) }
	if !a.bodiless || a.Trigger != content.Always || first.Self || first.If.Computed() || slices.ContainsFunc(a.Effects[1:], apart) {
		return ""
	}
	who, held := strings.TrimSuffix(s.subject(formula.Target), ","), action{speaker: s, Effect: first, aim: a, also: a.Effects[1:]}
	if first.Kind == content.EffectStat {
		return who + " has " + held.changes().String()
	}
	status := first.StatusDef()
	if s.given = append(s.given, status); first.Stacks == content.Plain(maps.One) && status.MaxStacks == 1 && participle.MatchString(status.Name) {
		return who + " is " + s.statusName(status)
	}
	return who + " has " + held.stacks().String()
}

// opens reports whether an ability fires only as the game begins, when the hero first appears.
func (a aim) opens() bool {
	of := a.Of.Tree()
	return a.bodiless && a.Trigger == content.OnSpawn && a.Uses == 1 && of != nil && of.Op == formula.Has && of.Name == content.TagHero &&
		!a.If.Computed() && a.Every <= 1 && a.Target == content.TargetSelf
}
