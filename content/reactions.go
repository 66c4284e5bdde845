package content

import (
	"slices"

	"crawler/content/formula"
	"crawler/maps"
)

// Reaction is what a hit with one tag does to the bearer of a status.
type Reaction struct {
	Status *Status
	Tag    Tag
	// Factor multiplies the hit's damage, for each stack. It is 1 if the status's `takes` does not name the tag.
	Factor maps.Fixed
	// Ability is the status's first ON_HURT ability that waits for the tag, or nil.
	Ability *Ability
}

// Reactions lists the tags of hits that the status answers with an ability, and then those that it only takes more from.
func (s *Status) Reactions() (all []Reaction) {
	about := func(tag Tag) *Reaction {
		i := slices.IndexFunc(all, func(r Reaction) bool { return r.Tag == tag })
		if i < 0 {
			i, all = len(all), append(all, Reaction{Status: s, Tag: tag, Factor: maps.One})
		}
		return &all[i]
	}
	for _, a := range s.AllAbilities() {
		if a.Trigger != OnHurt || a.Overhears() {
			continue
		}
		for _, tag := range awaitedTags(a.If.Tree()) {
			if r := about(tag); r.Ability == nil {
				r.Ability = a
			}
		}
	}
	for _, take := range s.AllTakes() {
		if take.Tag != TagAll && take.Factor > maps.One {
			about(take.Tag).Factor = take.Factor
		}
	}
	return all
}

// awaitedTags lists the tags of a hit that help a condition, which may be nil, to hold.
func awaitedTags(n *formula.Node) (tags Tags) {
	switch {
	case n == nil:
	case n.Op == formula.HitHas:
		return Tags{n.Name}
	case n.Op == formula.And || n.Op == formula.Or:
		for i := range n.Args {
			tags = append(tags, awaitedTags(&n.Args[i])...)
		}
	}
	return tags
}

// Traits is what a tower brings to a combination, with its troops and its patches of ground.
type Traits struct {
	// Gives lists the statuses that it puts on any foe, each followed by those that it turns into unaided.
	Gives []*Status
	// Carries lists the tags of its hits.
	Carries Tags
}

// SetsUp lists the reactions that the other's hits have with the statuses that this one gives.
func (t Traits) SetsUp(other Traits) (found []Reaction) {
	for _, status := range t.Gives {
		for _, r := range status.Reactions() {
			if other.Carries.Has(r.Tag) {
				found = append(found, r)
			}
		}
	}
	return found
}

// TraitsOf reads a tower's traits from its definition.
func (l *Library) TraitsOf(t *Tower) Traits {
	r := l.traitReader()
	r.fighter(&t.Definition, &t.Attack, t.Abilities)
	return r.Traits
}

type traitReader struct {
	Traits
	library *Library
	// seen holds the definitions that have been read, and the tags of Carries.
	seen map[any]bool
	// brings lists all that a relic can need, in the order found: the tags of hits, of statuses and of those under a slow or the like, and troops.
	brings  Tags
	brought map[Tag]bool
}

func (l *Library) traitReader() *traitReader {
	return &traitReader{library: l, seen: map[any]bool{}, brought: map[Tag]bool{}}
}

// meet reports whether it is the first time that the reader has come to something.
func (r *traitReader) meet(thing any) bool {
	first := !r.seen[thing]
	r.seen[thing] = true
	return first
}

func (r *traitReader) bring(tags ...Tag) {
	for _, tag := range tags {
		if !r.brought[tag] {
			r.brought[tag], r.brings = true, append(r.brings, tag)
		}
	}
}

func (r *traitReader) fighter(d *Definition, attack *Attack, abilities AbilityList) {
	if !r.meet(d) {
		return
	}
	if attack.Damage > 0 {
		r.carry(attack.FightingStyle, d.OwnTags())
	}
	r.effects(attack.Effects, true, attack.FightingStyle, d.OwnTags())
	for _, a := range abilities.All() {
		onFoes := a.Target == TargetFoes || a.Target == TargetEnemies || a.Target == TargetOther
		r.effects(a.Effects, onFoes && !a.Only.Computed(), attack.FightingStyle, slices.Concat(d.OwnTags(), a.OwnTags()))
	}
}

func (r *traitReader) effects(effects []Effect, onFoes bool, style FightingStyle, tags Tags) {
	for i := range effects {
		e := &effects[i]
		if tag := e.Kind.BearerTag(); onFoes && !e.Self && tag != (Tag{}) {
			r.bring(tag)
		}
		switch npc, patch := r.library.NPCs.Get(e.NPC), r.library.Traps.Get(e.Trap); {
		case npc != nil:
			r.bring(TagSummoned)
			r.fighter(&npc.Definition, &npc.Attack, npc.Abilities)
		case patch != nil:
			r.fighter(&patch.Definition, &patch.Attack, patch.Abilities)
		case !onFoes || e.Self:
		case e.Kind == EffectStatus:
			r.give(e.StatusDef())
		case e.Kind != EffectDamage && e.Kind != EffectBurn:
		case e.FightingStyle != 0:
			r.carry(e.FightingStyle, slices.Concat(tags, e.OwnTags()))
		default:
			r.carry(style, slices.Concat(tags, e.OwnTags()))
		}
	}
}

func (r *traitReader) carry(style FightingStyle, tags Tags) {
	kind := TagPhysical
	if style.Magic() {
		kind = TagMagic
	}
	for _, tag := range slices.Concat(tags, Tags{kind}) {
		if r.bring(tag); r.meet(tag) {
			r.Carries = append(r.Carries, tag)
		}
	}
}

func (r *traitReader) give(status *Status) {
	if !r.meet(status) {
		return
	}
	r.bring(status.OwnTags()...)
	r.Gives = append(r.Gives, status)
	for _, a := range status.AllAbilities() {
		for i := range a.Effects {
			if e := &a.Effects[i]; e.Kind == EffectStatus && a.Target == TargetSelf && (a.Trigger == OnStatus || a.Trigger == OnExpire) {
				r.give(e.StatusDef())
			}
		}
	}
}

// Family lists a tower and all that it can become, nearest first.
func (l *Library) Family(first *Tower) []*Tower {
	family := []*Tower{first}
	for i := 0; i < len(family); i++ {
		for _, id := range family[i].Upgrades {
			if next := l.Towers.Get(id); !slices.Contains(family, next) {
				family = append(family, next)
			}
		}
	}
	return family
}
