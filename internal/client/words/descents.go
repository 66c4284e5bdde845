package words

import (
	"fmt"
	"slices"
	"strings"

	"crawler/content"
	"crawler/maps"
)

// descent gives a note to each act, door, bargain, peril and tier.
func (s *speaker) descent(d *content.Descent) (notes []Note) {
	add := func(title string, sentences ...string) {
		notes = append(notes, Note{Text: title + ": " + strings.Join(sentences, " ")})
	}
	l := s.library
	for i := range d.Acts {
		act, waves := &d.Acts[i], 0
		for _, floor := range act.Floors {
			waves += floor.Waves
		}
		text := Plural(len(act.Floors), "floor", "floors") + ", with " + Plural(waves, "wave", "waves") + " in all."
		if bosses := namesIn(act.Bosses, func(id content.ID) string { return l.Enemies.Get(id).Name }); len(bosses) > 0 {
			text += " It ends with " + strings.Join(bosses, " or ") + "."
		}
		add(fmt.Sprintf("Act %d, %s", i+1, act.Name), text)
	}
	for i := range d.Doors {
		add("Door, "+d.Doors[i].Name, doorRules(&d.Doors[i])...)
	}
	for _, b := range d.Bargains {
		add("Bargain, "+b.Name, "Gives "+goodsIn(b.Gives)+", for "+tollIn(l, b.Takes)+".")
	}
	for i := range d.Perils {
		add(fmt.Sprintf("Peril %d, %s", i+1, d.Perils[i].Name), PerilRules(l, &d.Perils[i])...)
	}
	for i, tier := range d.Tiers {
		add(fmt.Sprintf("Tier %d, %s", i+1, tier.Name), "For "+Plural(len(tier.Relics), "more relic", "more relics")+", "+TierNeeds(&d.Tiers[i])+".")
	}
	return notes
}

func doorRules(door *content.Door) []string {
	rules := slices.Concat(
		when(door.Kind == content.PedlarDoor, "A pedlar comes before the floor."),
		when(door.Kind == content.ShrineDoor, "A shrine comes before the floor."),
		when(door.HP != maps.One, "Enemies have "+moreOrLess(door.HP)+" health."),
		when(door.MutatorChance == content.Certain, "It has a mutator."),
		when(door.MutatorChance > 0 && door.MutatorChance < content.Certain, "It has a mutator "+Percent(maps.Fixed(door.MutatorChance))+" of the time."),
		when(goodsIn(door.Reward) != nothing, "Winning gives "+goodsIn(door.Reward)+"."))
	if rules == nil {
		return []string{"It leads to a plain floor."}
	}
	return rules
}

// PerilRules says what one level of peril does, or what [content.Descent.PerilAt] has made of several.
func PerilRules(l *content.Library, p *content.Peril) []string {
	mutators := namesIn(p.Mutators, func(id content.ID) string { return l.Mutators.Get(id).Name })
	return slices.Concat(
		when(p.HP != maps.One, "Enemies have "+moreOrLess(p.HP)+" health."),
		when(p.BossHP != maps.One, "Bosses have "+moreOrLess(p.BossHP)+" health."),
		when(p.DamageGrowth > 0, "Enemies gain another "+Percent(p.DamageGrowth)+" damage with each wave."),
		when(p.Gold != maps.One, "Each floor starts with "+moreOrLess(p.Gold)+" gold."),
		when(p.Lives != maps.One, "You have "+strings.Replace(moreOrLess(p.Lives), "less", "fewer", 1)+" lives."),
		when(p.Healing != maps.One, "Doors, shrines and pedlars heal "+moreOrLess(p.Healing)+"."),
		when(p.Prices != maps.One, "The pedlar asks "+moreOrLess(p.Prices)+"."),
		when(p.FewerOffers > 0, "Drafts have "+Plural(p.FewerOffers, "offer", "offers")+" fewer."),
		when(p.MutatorChance >= content.Certain, "Every door has a mutator."),
		when(p.MutatorChance > 0 && p.MutatorChance < content.Certain, "Another "+Percent(maps.Fixed(p.MutatorChance))+" of the doors have a mutator."),
		when(len(mutators) > 0, "Every floor has "+list(mutators)+"."),
		when(p.Score != maps.One, "The score is "+Multiplier(p.Score)+"."))
}

// TierNeeds words what earns a tier, as in "finish 3 descents and win one at peril 2".
func TierNeeds(t *content.Tier) string {
	needs := slices.Concat(
		when(t.Played > 0, "finish "+pick(t.Played == 1, "a descent", Plural(t.Played, "descent", "descents"))),
		when(t.Won > 1 || t.Won == 1 && t.Peril == 0, "win "+pick(t.Won == 1, "a descent", Plural(t.Won, "descent", "descents"))),
		when(t.Peril > 0, fmt.Sprintf("win a descent at peril %d", t.Peril)))
	return pick(needs == nil, "begin a descent", list(needs))
}

// moreOrLess words a factor, as in "15% more".
func moreOrLess(factor maps.Fixed) string {
	if factor < maps.One {
		return Percent(maps.One-factor) + " less"
	}
	return Percent(factor-maps.One) + " more"
}

const nothing = "nothing"

func goodsIn(g content.Goods) string {
	rank := pick(g.Rarity > content.Common, " ("+strings.ToLower(g.Rarity.String())+" or better)", "")
	parts := slices.Concat(
		when(g.Families > 0, Plural(g.Families, "family", "families")+" of towers"),
		when(g.Relics > 0, Plural(g.Relics, "relic", "relics")+rank),
		when(g.Changes > 0, Plural(g.Changes, "change", "changes")+" to your towers"),
		when(g.Items > 0, Plural(g.Items, "item", "items")+rank),
		when(g.Lives > 0, Plural(g.Lives, "life", "lives")),
		when(g.Levels > 0, Plural(g.Levels, "level", "levels")),
		when(g.Coins > 0, Plural(g.Coins, "coin", "coins")))
	return pick(parts == nil, nothing, list(parts))
}

func tollIn(l *content.Library, t content.Toll) string {
	parts := slices.Concat(
		when(t.Lives > 0, Plural(t.Lives, "life", "lives")),
		when(t.Coins > 0, Plural(t.Coins, "coin", "coins")),
		when(t.Relics > 0, Count(t.Relics)+" of your relics"))
	if t.Curse != "" {
		parts = append(parts, l.Mutators.Get(t.Curse).Name+" on every floor")
	}
	return pick(parts == nil, nothing, list(parts))
}
