package battle

import (
	"cmp"
	"fmt"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/client/gfx"
	"crawler/internal/client/session"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/maps"
	"crawler/systems"
)

// spell is an ability that the player can cast, with the tool that casts it.
type spell struct {
	systems.Castable
	tool session.Tool
}

// appendSpells adds an owner's spells. Of two that one command would cast, the one that is ready first stands for both.
func appendSpells(spells []spell, owner *ecs.Entity) []spell {
	for _, c := range systems.Castables(owner) {
		next := spell{c, session.Tool{Do: ecs.Cast, ID: c.Slot.Ability.ID}}
		if owner.Has(components.HasFooting) {
			next.tool.From, next.tool.Sited = owner.Tile(), true
		}
		if i := indexOf(spells, next.tool); i < 0 {
			spells = append(spells, next)
		} else if old := spells[i].Slot; old.Spent() || !c.Slot.Spent() && c.Slot.ReadyAt < old.ReadyAt {
			spells[i] = next
		}
	}
	return spells
}

func indexOf(spells []spell, tool session.Tool) int {
	return slices.IndexFunc(spells, func(sp spell) bool { return sp.tool == tool })
}

// looseSpells lists all but those of towers and traps: the hero's, then those of relics and the like.
func looseSpells(w *ecs.World) []spell {
	spells := appendSpells(nil, w.Hero())
	for _, owner := range w.Each(ecs.Query{With: components.HasCaster, Without: components.HasFooting | components.HasRoute | components.HasCareer}) {
		spells = appendSpells(spells, owner)
	}
	return spells
}

// heldSpell returns the spell that is being aimed, if there is one and it is still to be had.
func (b *Battle) heldSpell() (spell, bool) {
	if b.Tool.Do != ecs.Cast {
		return spell{}, false
	}
	var spells []spell
	if !b.Tool.Sited {
		spells = looseSpells(b.World())
	} else if owner := b.World().Standing(b.Tool.From); owner != nil {
		spells = appendSpells(nil, owner)
	}
	if i := indexOf(spells, b.Tool); i >= 0 {
		return spells[i], true
	}
	return spell{}, false
}

// places gives each spell of a list a place that it keeps, so that no button or key passes to another when one goes.
type places []session.Tool

// fill empties the places of spells that have gone, and gives each new one the first place that is empty and allowed.
func (p *places) fill(spells []spell, allowed func(place int) bool) {
	for i, tool := range *p {
		if indexOf(spells, tool) < 0 {
			(*p)[i] = session.Tool{}
		}
	}
	for _, sp := range spells {
		for i := 0; !slices.Contains(*p, sp.tool); i++ {
			if i == len(*p) {
				*p = append(*p, session.Tool{})
			}
			if (*p)[i] == (session.Tool{}) && allowed(i) {
				(*p)[i] = sp.tool
			}
		}
	}
}

// origin returns the name and the picture of whatever gives an owner one of its abilities.
func origin(w *ecs.World, owner *ecs.Entity, slot *components.Slot) (string, content.Ref) {
	for _, status := range owner.Statuses().List {
		if slices.ContainsFunc(status.Slots, func(s components.Slot) bool { return s.Ability == slot.Ability }) {
			return status.Def.Name, status.Def.Graphic
		}
	}
	def := cmp.Or(w.Get(slot.Item), owner).Def()
	if def.Look != nil {
		return def.Name, ""
	}
	return def.Name, graphicOf(def)
}

// effectIcons stand in for an ability's picture, by its first effect.
var effectIcons = map[content.EffectKind]string{
	content.EffectDamage: "sword", content.EffectSlow: "slowed", content.EffectBurn: "burning", content.EffectStun: "stunned",
	content.EffectHeal: "heart", content.EffectShield: "shielded", content.EffectTaunt: "taunted", content.EffectStat: "upgrade",
	content.EffectGold: "coin", content.EffectLives: "life", content.EffectRally: "flag", content.EffectTransform: "gear",
}

// label returns an ability's name and picture. One that has none takes those of where it comes from.
func label(w *ecs.World, owner *ecs.Entity, slot *components.Slot) (string, content.Ref) {
	name, picture := origin(w, owner, slot)
	a := slot.Ability
	return cmp.Or(a.Name, name), cmp.Or(a.Graphic, picture, gfx.Icon(cmp.Or(effectIcons[a.Effects[0].Kind], "magic")))
}

func (b *Battle) abilityCard(owner *ecs.Entity, slot *components.Slot) words.Card {
	card := b.book.AbilityOf(owner, slot.Ability)
	card.Title, card.Picture = label(b.World(), owner, slot)
	if from, _ := origin(b.World(), owner, slot); from != card.Title && (from != owner.Def().Name || owner.Stats() == nil) {
		card.Subtitle = from
	}
	if slot.Limit() > 0 {
		card.Facts = append(card.Facts, words.Fact{Icon: "star", Label: "Uses left", Value: words.Count(usesLeft(slot))})
	}
	return card
}

func usesLeft(slot *components.Slot) int { return max(0, slot.Limit()-slot.Fired) }

func (b *Battle) spellCard(sp spell) words.Card {
	card := b.abilityCard(sp.Owner, sp.Slot)
	if err := sp.Hindrance(b.World()); err != nil {
		card.Hint = words.Sentence(err.Error()) + "."
	} else if b.Tool == sp.tool {
		card.Hint = "Click where it should land, or choose it again to let it aim itself."
		if sp.Owner == b.World().Hero() && sp.Slot.Ability.Range > 0 {
			card.Hint += " The hero walks into range if need be."
		}
	}
	return card
}

// drawAbilityIcon draws an ability's picture, under what is left of its cooldown.
func (b *Battle) drawAbilityIcon(s *shell.Shell, r gfx.Rect, owner *ecs.Entity, slot *components.Slot, look ui.Look) {
	w, side := b.World(), min(r.W, r.H)
	_, picture := label(w, owner, slot)
	s.Picture(picture, r, look.Tint())
	if wait := slot.ReadyAt - w.Now(); wait > 0 && !slot.Spent() {
		s.Pie(r.Centre(), side*0.45, min(1, float64(wait)/float64(slot.Ability.Cooldown.Ticks()+1)), ui.Night.Fade(0.75))
		if slot.ReadyAt != components.Forever {
			s.Text(fmt.Sprint(secondsUntil(w, slot.ReadyAt)), r, ui.Label.Sized(17))
		}
	}
}

// spellLook dims a spell that is kept back by more than its cooldown, which shows by itself.
func (b *Battle) spellLook(sp spell) ui.Look {
	if b.Tool == sp.tool {
		return ui.Chosen
	}
	w := b.World()
	return ui.Dimmed.When(!sp.Owner.Alive() || sp.Slot.Spent() || w.Now() >= sp.Slot.ReadyAt && sp.Hindrance(w) != nil)
}

// drawSpell draws a round button with its uses and its cost on it, and its key beneath.
func (b *Battle) drawSpell(s *shell.Shell, r gfx.Rect, sp spell, key shell.Hotkey) {
	name, _ := label(b.World(), sp.Owner, sp.Slot)
	touch, foot := s.Touch(name, r), r.CutBottom(18, 0)
	r = gfx.Around(r.Centre(), min(r.W, r.H), min(r.W, r.H))
	b.drawAbilityIcon(s, r, sp.Owner, sp.Slot, b.spellLook(sp))
	if b.Tool == sp.tool || touch.Hot {
		s.Arc(r.Centre(), r.W/2, 2, 1, ui.Gold)
	}
	if sp.Slot.Limit() > 0 {
		s.Text(fmt.Sprint("×", usesLeft(sp.Slot)), gfx.R(r.X, r.Y, r.W+3, 13), ui.Label.Aligned(gfx.Right))
	}
	if cost := sp.Slot.Ability.Cost; cost > 0 {
		tag := gfx.Around(gfx.V(r.Centre().X, r.Bottom()-5), foot.W, 14)
		s.Round(tag.Inset(4, 0), 7, ui.Night.Fade(0.85), ui.Night.Fade(0.85))
		s.Amount(tag, "coin", words.Count(cost), b.priceStyle(cost).Sized(11).Aligned(gfx.Centre))
	}
	s.Text(s.KeyName(key), foot, ui.Strong.Sized(13).Aligned(gfx.Centre))
	b.useSpell(s, r, touch, sp, key)
}

// drawSpellRow draws a wide button, for the side panel.
func (b *Battle) drawSpellRow(s *shell.Shell, r gfx.Rect, sp spell, key shell.Hotkey) {
	name, _ := label(b.World(), sp.Owner, sp.Slot)
	look := b.spellLook(sp)
	touch, room := s.Face(name, r, look), r.Inset(3, 2)
	b.drawAbilityIcon(s, room.CutLeft(room.H, 6).Inset(2, 2), sp.Owner, sp.Slot, look)
	head := room.CutTop(21, 0)
	s.Text(s.KeyName(key), head.CutRight(26, 0).Inset(5, 0), ui.Small.Aligned(gfx.Right))
	s.Text(name, head, look.Caption().Aligned(gfx.Left))
	if sp.Slot.Limit() > 0 {
		s.Text(fmt.Sprint(usesLeft(sp.Slot), " left"), room.CutRight(60, 0).Inset(5, 0), ui.Small.Aligned(gfx.Right))
	}
	switch cost := sp.Slot.Ability.Cost; {
	case b.Tool == sp.tool:
		s.Text("Click the field", room, ui.Small.In(ui.Gold))
	case cost > 0:
		s.Amount(room, "coin", words.Count(cost), b.priceStyle(cost))
	default:
		s.Text("Free", room, ui.Small)
	}
	b.useSpell(s, r, touch, sp, key)
}

func (b *Battle) priceStyle(cost int) gfx.Style {
	if cost > b.World().Ledger().Gold {
		return ui.Strong.Sized(13).In(ui.Red)
	}
	return ui.Strong.Sized(13).In(ui.Gold)
}

// useSpell answers a spell's button and its key. An aimed one is picked up; asking for it again lets it aim itself.
func (b *Battle) useSpell(s *shell.Shell, r gfx.Rect, touch ui.Touch, sp spell, key shell.Hotkey) {
	if touch.Hot {
		s.Tip(r, b.spellCard(sp))
		b.markAbility(sp.Owner, sp.Slot.Ability)
	}
	switch {
	case !touch.Clicked && !s.Pressed(key):
	case sp.Aimed() && b.Tool != sp.tool && sp.Hindrance(b.World()) == nil:
		// A tower stays selected, so that its button stays where it is.
		if !sp.tool.Sited {
			b.Select(0)
		}
		b.Tool = sp.tool
	default:
		command := sp.tool.Command(maps.Tile{})
		command.At = nil
		b.asked = &command
	}
}

// markAbility rings an ability's reach, if its owner is anywhere.
func (b *Battle) markAbility(owner *ecs.Entity, ability *content.Ability) {
	if owner.Has(components.HasBody) {
		b.ring(owner.At(), cmp.Or(ability.Range, ability.Radius), ui.Blue)
	}
}
