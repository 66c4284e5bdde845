package content

import (
	"slices"
	"strings"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// means is a set of ways to harm an enemy. The low half holds for walkers, and the high half for flyers.
type means uint16

const (
	dealsPhysical means = 1 << iota
	dealsMagic
	// dealsAsGiver is damage in the style of a fighter who is not yet known.
	dealsAsGiver
	// passesDefences is pure damage, and the ways to be rid of an enemy without any.
	passesDefences
	lowersArmor
	lowersResist
	flyerShift = iota

	onWalkers means = 1<<flyerShift - 1
)

// guard is all that decides which means can hurt an enemy.
type guard struct {
	flying bool
	// armored and resistant can be lowered, unlike a "takes" of 0.
	armored, resistant, takesNoPhysical, takesNoMagic bool
}

func guardOf(e *Enemy) guard {
	takesNo := func(tag Tag) bool {
		return slices.ContainsFunc(e.takes, func(t Take) bool { return t.Factor == 0 && (t.Tag == tag || t.Tag == TagAll) })
	}
	return guard{e.Flying, e.Armor == maps.One, e.Resist == maps.One, takesNo(TagPhysical), takesNo(TagMagic)}
}

func (g guard) stopsPhysical() bool { return g.armored || g.takesNoPhysical }
func (g guard) stopsMagic() bool    { return g.resistant || g.takesNoMagic }

// hurts reports whether any of the means gets through a guard.
func (m means) hurts(g guard) bool {
	if g.flying {
		m >>= flyerShift
	}
	return m&passesDefences != 0 || m&dealsPhysical != 0 && !g.takesNoPhysical && (!g.armored || m&lowersArmor != 0) ||
		m&dealsMagic != 0 && !g.takesNoMagic && (!g.resistant || m&lowersResist != 0)
}

func (m means) alsoFlyers() means { return m | m<<flyerShift }

// against keeps the means that hold for some bodies.
func (m means) against(targets bodies) (kept means) {
	if targets&walkerBody != 0 {
		kept = m & onWalkers
	}
	if targets&flyerBody != 0 {
		kept |= m &^ onWalkers
	}
	return kept
}

// inStyle puts a fighter's style in the place of dealsAsGiver.
func (m means) inStyle(style FightingStyle) means {
	given := m & dealsAsGiver.alsoFlyers()
	return m&^given | meansOfStyle(style)&(given/dealsAsGiver*(dealsPhysical|dealsMagic))
}

func meansOfStyle(style FightingStyle) means {
	switch {
	case style == 0:
		return dealsAsGiver.alsoFlyers()
	case style.Magic():
		return dealsMagic.alsoFlyers()
	case style == PhysicalLow:
		return dealsPhysical
	}
	return dealsPhysical.alsoFlyers()
}

func meansOfStat(stat Stat) means {
	return [len(StatChanges{})]means{StatArmor: lowersArmor, StatResist: lowersResist}[stat].alsoFlyers()
}

func (r *review) meansOfEffect(e *Effect, cast parties) (m means) {
	switch {
	case e.Chance.IsZero():
	case e.Pure, e.Kind == EffectDismiss, e.Kind == EffectTransform, e.Kind == EffectShove:
		m = passesDefences.alsoFlyers()
	case e.Kind == EffectDamage, e.Kind == EffectBurn:
		m = meansOfStyle(e.FightingStyle)
	case e.Kind == EffectStat && r.can.bounds(cast, e.Amount).Low < 0:
		m = meansOfStat(e.Stat)
	}
	if m == 0 {
		return 0
	}
	return m.against(r.can.receivers(e, cast))
}

// ownMeans is what a definition does to enemies by its attack, its abilities and its stats.
func (r *review) ownMeans(d any) (m means) {
	if attack := attackOf(d); attack != nil {
		cast := r.can.inHit(d, &Effect{})
		if attack.Damage > 0 {
			m = meansOfStyle(attack.FightingStyle)
		}
		for i := range attack.Effects {
			m |= r.meansOfEffect(&attack.Effects[i], cast)
		}
		if m = m.against(r.can.narrow(cast, formula.Target, attack.CanHit)); !attack.ReachesFlyers() {
			m &= onWalkers
		}
	}
	for _, a := range abilitiesOf(d) {
		for i, cast := 0, r.can.inAbility(d, a); i < len(a.Effects); i++ {
			m |= r.meansOfEffect(&a.Effects[i], cast)
		}
	}
	if status, ok := d.(*Status); ok {
		for stat, change := range status.Stats {
			if change < 0 {
				m |= meansOfStat(stat)
			}
		}
	}
	return m
}

// findMeans adds up each definition, and all that it builds, becomes, summons or gives.
// Loot and a map's traps do not count, as no game is sure to have them.
func (r *review) findMeans() map[any]means {
	found, users := map[any]means{}, map[any][]any{}
	var pending []any
	add := func(d any, m means) {
		if attack := attackOf(d); attack != nil {
			m = m.inStyle(attack.FightingStyle)
		}
		if m&^found[d] != 0 {
			found[d], pending = found[d]|m, append(pending, d)
		}
	}
	for _, s := range r.library.sections() {
		for _, d := range s.store.values() {
			add(d, r.ownMeans(d))
			for _, named := range r.names[d] {
				users[named] = append(users[named], d)
			}
		}
	}
	for ; len(pending) > 0; pending = pending[1:] {
		for _, user := range users[pending[0]] {
			add(user, found[pending[0]])
		}
	}
	return found
}

// warnOfUnhurtEnemies blames whichever of a character and an enemy is written in the later file, or else the enemy.
func (r *review) warnOfUnhurtEnemies() {
	found := r.findMeans()
	helpless := r.helplessAgainst(found)
	pierced := slices.ContainsFunc(r.library.Characters.All(), func(c *Character) bool { return found[c]&passesDefences != 0 })
	unhurt, blamed := map[*Character][]ID{}, 0
	for _, e := range r.library.Enemies.All() {
		if blamed+len(unhurt) > jsonfile.MaxProblems {
			break
		}
		// Of a template only the children are met, and an enemy that changes its own form may drop its guard.
		if r.template("enemies", e) || found[e]&passesDefences.alsoFlyers() != 0 {
			continue
		}
		g := guardOf(e)
		g.armored = g.armored && found[e]&lowersArmor.alsoFlyers() == 0
		g.resistant = g.resistant && found[e]&lowersResist.alsoFlyers() == 0
		if g.stopsPhysical() && g.stopsMagic() && !pierced {
			r.warn("unhurt "+string(e.ID), r.place(e, "id"),
				`the enemy %s stops all damage: no character can hurt it, unless the damage is "pure" or an effect lowers an "armor" or "resist" of 1 first`, quoted(e.ID))
			continue
		}
		var earlier []ID
		for _, c := range helpless(g) {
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
func (r *review) helplessAgainst(found map[any]means) func(guard) []*Character {
	lists := map[guard][]*Character{}
	return func(g guard) []*Character {
		if _, ok := lists[g]; !ok {
			lists[g] = slices.DeleteFunc(slices.Clone(r.library.Characters.All()), func(c *Character) bool { return found[c].hurts(g) })
		}
		return lists[g]
	}
}

// defences ends a message with what protects an enemy, if anything does.
func defences(e *Enemy) string {
	var facts []string
	if e.Flying {
		facts = append(facts, "flies")
	}
	if guardOf(e).stopsPhysical() {
		facts = append(facts, "stops all physical damage")
	}
	if guardOf(e).stopsMagic() {
		facts = append(facts, "stops all magic")
	}
	if facts == nil {
		return ""
	}
	return "; " + quoted(e.ID) + " " + strings.Join(facts, " and ")
}
