package words

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/content/formula"
	"crawler/ecs"
)

// Synergy says how something on offer combines with a family or a relic that the player owns.
type Synergy struct {
	// With is the *content.Tower that begins the family, or the *content.Relic.
	With    any
	Picture content.Ref
	Text    string
}

// holding is a family or a relic, as far as combinations go.
type holding struct {
	content.Traits
	definition any
	name       string
	picture    content.Ref
	// is lists the ids and tags of a family's towers, and causes what it puts on others.
	is, causes content.Tags
	// asks lists what a relic's formulas want someone to have.
	asks content.Tags
}

// builtInStates names the state that an effect causes, as formulas do.
var builtInStates = map[content.EffectKind]string{content.EffectSlow: "slowed", content.EffectBurn: "burning", content.EffectStun: "stunned"}

func (b Book) holding(definition any) (h holding) {
	h.definition = definition
	switch d := definition.(type) {
	case *content.Tower:
		h.name, h.picture = nameOf(&d.Definition), d.Graphic
		for _, tower := range b.Library.Family(d) {
			traits := b.Library.TraitsOf(tower)
			h.Gives, h.Carries, h.is = append(h.Gives, traits.Gives...), h.Carries.With(traits.Carries), h.is.With(tower.OwnTags())
			h.noteStates(tower.Effects)
			for _, ability := range tower.Abilities.All() {
				h.noteStates(ability.Effects)
			}
		}
	case *content.Relic:
		h.name, h.picture = nameOf(&d.Definition), d.Graphic
		h.Traits = b.Library.TraitsOf(&content.Tower{Abilities: d.Abilities})
		for _, ability := range d.Abilities.All() {
			h.noteStates(ability.Effects)
			h.noteAsked(ability.Of, ability.If, ability.Only)
			if ability.Status != "" {
				h.asks = h.asks.With(content.NewTags(ability.Status))
			}
			for i := range ability.Effects {
				effect := &ability.Effects[i]
				// A relic's statuses often go to an actor, or to only some foes, which a tower's traits pass over.
				if h.noteAsked(effect.If, effect.Amount); effect.Kind == content.EffectStatus {
					h.Gives = append(h.Gives, effect.StatusDef())
				}
			}
		}
		if d.Family != "" {
			h.asks = h.asks.With(content.NewTags(d.Family))
		}
	}
	for _, status := range h.Gives {
		h.causes = h.causes.With(status.OwnTags())
	}
	return h
}

func (h *holding) noteStates(effects []content.Effect) {
	for i := range effects {
		if state := builtInStates[effects[i].Kind]; state != "" {
			h.causes = h.causes.With(content.NewTags(state))
		}
	}
}

func (h *holding) noteAsked(formulas ...content.Formula) {
	var visit func(*formula.Node)
	visit = func(n *formula.Node) {
		switch {
		case n == nil || n.Op == formula.Not:
			return
		case slices.Contains([]formula.Op{formula.Has, formula.HitHas, formula.Stacks, formula.Near}, n.Op):
			h.asks = h.asks.With(content.Tags{n.Name})
		}
		for i := range n.Args {
			visit(&n.Args[i])
		}
	}
	for _, f := range formulas {
		visit(f.Tree())
	}
}

// asksAmong returns the first of some tags that it asks for.
func (h *holding) asksAmong(tags content.Tags) (name string, asked bool) {
	if i := slices.IndexFunc(h.asks, tags.Has); i >= 0 {
		return h.asks[i].String(), true
	}
	return "", false
}

// Synergies says how a family or a relic combines with each of those that are owned. All are a *content.Tower or a *content.Relic.
func (b Book) Synergies(offered any, owned []any) (found []Synergy) {
	offer := b.holding(offered)
	for _, definition := range owned {
		own := b.holding(definition)
		if text := b.synergy(&offer, &own); text != "" && definition != offered {
			found = append(found, Synergy{definition, Picture(own.picture), Sentence(text)})
		}
	}
	return found
}

func (b Book) synergy(offer, own *holding) string {
	state := func(name string) string {
		if status := b.Library.Statuses.Get(content.ID(name)); status != nil {
			return nameOf(&status.Definition)
		}
		return spaced(name) + " foes"
	}
	if up := offer.SetsUp(own.Traits); len(up) > 0 {
		return nameOf(&up[0].Status.Definition) + ", for your " + own.name + ": " + upshot(up[0]) + "."
	}
	if off := own.SetsUp(offer.Traits); len(off) > 0 {
		return nameOf(&off[0].Status.Definition) + ", from your " + own.name + ": " + upshot(off[0]) + "."
	}
	if _, asked := offer.asksAmong(own.is.With(own.Carries)); asked {
		return "works with your " + own.name + "."
	}
	if _, asked := own.asksAmong(offer.is.With(offer.Carries)); asked {
		return "your " + own.name + " works with it."
	}
	if name, asked := offer.asksAmong(own.causes); asked {
		return state(name) + ", from your " + own.name + "."
	}
	if name, asked := own.asksAmong(offer.causes); asked {
		return state(name) + ", for your " + own.name + "."
	}
	return ""
}

// Family describes the first tower of a family without its partners, which Synergies gives.
func (b Book) Family(first *content.Tower) Card {
	card, partners := b.Definition(ecs.NewDef(b.Library, components.Tower, first.ID), ecs.Unscaled()), b.combinations(first)
	card.Notes = slices.DeleteFunc(card.Notes, func(n Note) bool { return slices.Contains(partners, n) })
	card.Facts = slices.Insert(card.Facts, 0, Fact{"coin", "Cost", Count(first.Price())})
	return card
}
