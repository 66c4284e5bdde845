package content

import (
	"strings"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// means is a set of ways to harm an enemy. The low half holds for walkers, and the high half for flyers.
type means uint8

const (
	dealsPhysical means = 1 << iota
	dealsMagic
	lowersArmor
	lowersResist
	flyerShift = iota
)

// hurts reports whether any of the means gets through to an enemy.
func (m means) hurts(e *Enemy) bool {
	if e.Flying {
		m >>= flyerShift
	}
	return m&dealsPhysical != 0 && (e.Armor < maps.One || m&lowersArmor != 0) ||
		m&dealsMagic != 0 && (e.Resist < maps.One || m&lowersResist != 0)
}

func (m means) alsoFlyers() means { return m | m<<flyerShift }

func meansOfStyle(style FightingStyle) means {
	switch {
	case style.Magic():
		return dealsMagic.alsoFlyers()
	case style == PhysicalLow:
		return dealsPhysical
	}
	return dealsPhysical.alsoFlyers()
}

func meansOfEffects(effects []Effect, source FightingStyle) (m means) {
	for _, e := range effects {
		switch damages := e.Kind == EffectDamage || e.Kind == EffectBurn; {
		case e.Self || e.Chance.IsZero():
		case damages && e.FightingStyle != 0:
			m |= meansOfStyle(e.FightingStyle)
		case damages:
			m |= meansOfStyle(source)
		case e.Stat == StatArmor && e.Amount.Number() < 0:
			m |= lowersArmor.alsoFlyers()
		case e.Stat == StatResist && e.Amount.Number() < 0:
			m |= lowersResist.alsoFlyers()
		}
	}
	return m
}

func meansOfAttack(a *Attack) means {
	m := meansOfEffects(a.Effects, a.FightingStyle)
	if a.Damage > 0 {
		m |= meansOfStyle(a.FightingStyle)
	}
	if !a.ReachesFlyers() {
		m &= 1<<flyerShift - 1
	}
	return m
}

// meansOf adds up a character, tower or NPC, and all that it builds, becomes or summons.
// Loot and traps do not count, as no game is sure to have them.
func (r *review) meansOf(fighter any, known map[any]means) means {
	if m, ok := known[fighter]; ok {
		return m
	}
	var attack *Attack
	switch f := fighter.(type) {
	case *Character:
		attack = &f.Attack
	case *NPC:
		attack = &f.Attack
	case *Tower:
		attack = &f.Attack
	default:
		return 0
	}
	m := meansOfAttack(attack)
	known[fighter] = m // an NPC may summon its own kind
	for _, named := range r.names[fighter] {
		m |= r.meansOf(named, known)
		if ability, ok := named.(*Ability); ok {
			if ability.Target == TargetFoes {
				m |= meansOfEffects(ability.Effects, attack.FightingStyle)
			}
			for _, summoned := range r.names[ability] {
				m |= r.meansOf(summoned, known)
			}
		}
	}
	known[fighter] = m
	return m
}

// warnOfUnhurtEnemies blames whichever of a character and an enemy is written in the later file, or else the enemy.
func (r *review) warnOfUnhurtEnemies() {
	helpless := r.helplessAgainst()
	unhurt, blamed := map[*Character][]ID{}, 0
	for _, e := range r.library.Enemies.All() {
		if blamed+len(unhurt) > jsonfile.MaxProblems {
			break
		}
		if !r.named[e] && r.stack.Extended("enemies", string(e.ID)) {
			continue // only its children are ever met
		}
		if e.Armor == maps.One && e.Resist == maps.One {
			r.warn("unhurt "+string(e.ID), r.place(e, "id"),
				`the enemy %s stops all damage: no character can hurt it, unless an effect lowers its "armor" or "resist" first`, quoted(e.ID))
			continue
		}
		var earlier []ID
		for _, c := range helpless(e) {
			if r.nodes[c].Place.FileOrder() > r.nodes[e].Place.FileOrder() {
				unhurt[c] = append(unhurt[c], e.ID)
			} else {
				earlier = append(earlier, c.ID)
			}
		}
		if earlier != nil {
			blamed++
			r.warn("unhurt "+string(e.ID), r.place(e, "id"), "the enemy %s cannot be hurt by any attack, ability or tower of the character %s%s",
				quoted(e.ID), anyOf(earlier), defences(e))
		}
	}
	for _, c := range r.library.Characters.All() {
		if ids := unhurt[c]; ids != nil {
			r.warn("helpless "+string(c.ID), r.place(c, "id"), "the character %s has no attack, ability or tower that can hurt the enemy %s%s",
				quoted(c.ID), anyOf(ids), defences(r.library.Enemies.Get(ids[0])))
		}
	}
}

// helplessAgainst lists the characters that cannot hurt an enemy, working it out once for each set of defences.
func (r *review) helplessAgainst() func(*Enemy) []*Character {
	known, lists := map[any]means{}, map[[3]bool][]*Character{}
	return func(e *Enemy) []*Character {
		key := [3]bool{e.Flying, e.Armor == maps.One, e.Resist == maps.One}
		list, ok := lists[key]
		if !ok {
			for _, c := range r.library.Characters.All() {
				if !r.meansOf(c, known).hurts(e) {
					list = append(list, c)
				}
			}
			lists[key] = list
		}
		return list
	}
}

// defences ends a message with what protects an enemy, if anything does.
func defences(e *Enemy) string {
	var facts []string
	if e.Flying {
		facts = append(facts, "flies")
	}
	if e.Armor == maps.One {
		facts = append(facts, "stops all physical damage")
	}
	if e.Resist == maps.One {
		facts = append(facts, "stops all magic")
	}
	if facts == nil {
		return ""
	}
	return "; " + quoted(e.ID) + " " + strings.Join(facts, " and ")
}
