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
	anyMeans        = onWalkers | onWalkers<<flyerShift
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

// meansOfEffect is what an effect does to whomever it reaches.
func (r *review) meansOfEffect(e *Effect, cast parties) means {
	switch {
	case e.Pure, e.Kind == EffectDismiss, e.Kind == EffectTransform, e.Kind == EffectShove:
		return passesDefences.alsoFlyers()
	case e.Kind == EffectDamage, e.Kind == EffectBurn:
		return meansOfStyle(e.FightingStyle)
	case e.Kind == EffectStat && r.can.bounds(cast, e.Amount).Low < 0:
		return meansOfStat(e.Stat)
	}
	return 0
}

// deepensWound reports whether an effect deals nothing unless the hit that it answers has got through.
func deepensWound(a *Ability, e *Effect) bool {
	if a.Trigger != OnHurt || a.Overhears() || e.Kind != EffectDamage || !e.Amount.Computed() {
		return false
	}
	return e.Amount.Tree().Bounds(func(n *formula.Node) formula.Span {
		if n.Op == formula.Game && n.Variable == formula.HitDamage {
			return formula.Span{}
		}
		return formula.Span{High: maps.MaxFixed}
	}).High <= 0
}

// onBearer stands for what a status does to the one who has it. That counts only against those whom a
// giver reaches: a wound that an arrow can leave on a flyer is no way for a blade on the ground to hurt one.
type onBearer struct{ status *Status }

// arsenal gathers the means of every definition, and passes each on to those who use it.
type arsenal struct {
	found   map[any]means
	users   map[any][]user
	pending []any
}

// user has those of another's means that are within its reach.
type user struct {
	who   any
	reach means
}

func (s *arsenal) add(who any, m means) {
	if attack := attackOf(who); attack != nil {
		m = m.inStyle(attack.FightingStyle)
	}
	if m&^s.found[who] != 0 {
		s.found[who], s.pending = s.found[who]|m, append(s.pending, who)
	}
}

// addOwnMeans adds what a definition does to enemies by its attack, its abilities and its stats.
func (r *review) addOwnMeans(s *arsenal, d any) {
	addEffect := func(who any, e *Effect, cast parties, reach means) {
		m := r.meansOfEffect(e, cast)
		if e.Chance.IsZero() || m == 0 && e.Kind != EffectStatus {
			return
		}
		reach = reach.against(r.can.receivers(e, cast))
		if s.add(who, m&reach); e.Kind == EffectStatus {
			s.users[onBearer{e.status}] = append(s.users[onBearer{e.status}], user{who, reach})
		}
	}
	if attack := attackOf(d); attack != nil {
		cast := r.can.inHit(d, &Effect{})
		reach := anyMeans.against(r.can.narrow(cast, formula.Target, attack.CanHit))
		if !attack.ReachesFlyers() {
			reach &= onWalkers
		}
		if attack.Damage > 0 {
			s.add(d, meansOfStyle(attack.FightingStyle)&reach)
		}
		for i := range attack.Effects {
			addEffect(d, &attack.Effects[i], cast, reach)
		}
	}
	status, isStatus := d.(*Status)
	for _, a := range abilitiesOf(d) {
		for i, cast := 0, r.can.inAbility(d, a); i < len(a.Effects); i++ {
			if e := &a.Effects[i]; !isStatus || !e.Self && a.Target != TargetSelf {
				addEffect(d, e, cast, anyMeans)
			} else if !deepensWound(a, e) {
				addEffect(onBearer{status}, e, cast, anyMeans)
			}
		}
	}
	if isStatus {
		for stat, change := range status.Stats {
			if change < 0 {
				s.add(onBearer{status}, meansOfStat(stat))
			}
		}
	}
}

// findMeans adds up each definition, and all that it builds, becomes, summons or gives.
// Loot and a map's traps do not count, as no game is sure to have them.
func (r *review) findMeans() map[any]means {
	s := &arsenal{found: map[any]means{}, users: map[any][]user{}}
	for _, section := range r.library.sections() {
		for _, d := range section.store.values() {
			r.addOwnMeans(s, d)
			for _, named := range r.names[d] {
				s.users[named] = append(s.users[named], user{d, anyMeans})
			}
		}
	}
	for ; len(s.pending) > 0; s.pending = s.pending[1:] {
		for _, u := range s.users[s.pending[0]] {
			s.add(u.who, s.found[s.pending[0]]&u.reach)
		}
	}
	return s.found
}

// warnOfUnhurtEnemies blames whichever of a character and an enemy is written in the later file, or else the enemy.
func (r *review) warnOfUnhurtEnemies() {
	found := r.findMeans()
	helpless := r.helplessAgainst(found)
	pierced := r.piercedOnPurpose(found)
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

// piercedOnPurpose reports whether a character can pass all defences by something that the checked packs define.
// The trickle of a base status such as a bleed is no sign that their author means an enemy to stop everything else.
func (r *review) piercedOnPurpose(found map[any]means) bool {
	used := map[any]bool{}
	for _, c := range r.library.Characters.All() {
		r.markUsed(c, used)
	}
	for d := range used {
		m := found[d]
		if status, ok := d.(*Status); ok {
			m |= found[onBearer{status}]
		}
		if m&passesDefences != 0 && (!r.stacked || !r.inBase(r.place(d, "id"))) {
			return true
		}
	}
	return false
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
