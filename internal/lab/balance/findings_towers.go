package balance

import (
	"cmp"
	"slices"
)

// dominantValue is the least damage for its gold, against the other families, of a tower that is too strong.
const dominantValue = 1.25

func (f *finder) towers(s *Summary) {
	for _, family := range s.Towers {
		f.dominant(&family, s.Towers)
	}
	upgrades := slices.ContainsFunc(s.Towers, func(family Usage) bool {
		return slices.ContainsFunc(family.Levels[1:], func(u Usage) bool { return u.picked > 0 })
	})
	for _, family := range s.Towers {
		if family.idle || f.unused(&family, family.Games, "") {
			continue
		}
		for _, u := range family.Levels {
			parent := slices.IndexFunc(family.Levels, func(p Usage) bool { return p.ID == u.level.parent })
			if parent < 0 || !upgrades || !f.unused(&u, family.Levels[parent].picked, family.Levels[parent].Name) {
				f.weak(&u)
			}
		}
	}
	for _, trap := range s.Traps {
		if f.library.Traps.Get(trap.ID).Cost > 0 {
			f.unused(&trap, trap.Games, "")
		}
	}
}

// dominant finds the levels that far outdo their peers, or else a family that crowds the others out.
func (f *finder) dominant(family *Usage, all []Usage) {
	const times, surelyTimes, minDamage, minDamageAlone = 1.7, 1.5, 0.08, 0.33
	best := slices.MaxFunc(family.Levels, func(a, b Usage) int { return cmp.Compare(a.DamageShare, b.DamageShare) })
	found, crowded := len(f.findings), crowdsOut(family, &best, all)
	for _, u := range family.Levels {
		usual := usualFirepower(all, &u)
		strong := usual > 0 && u.firepower.n >= minSamples && u.firepower.value() > times*usual && u.firepower.low() > surelyTimes*usual
		if strong && u.value.value() > dominantValue && u.DamageShare > minDamage {
			f.say(Finding{Kind: tooStrong, ID: u.ID}, "%s is too strong for its price: it has %.1f times the firepower of other towers of its level, and deals %s of the damage.",
				label(u.Name, u.ID), u.firepower.value()/usual, Percent(u.DamageShare))
		}
		// A bot that has found it may build too few other kinds for a median.
		if usual == 0 && u.value.n >= minSamples && u.value.low() > times && u.DamageShare > minDamageAlone && !crowded {
			f.say(Finding{Kind: tooStrong, ID: u.ID}, "%s is too strong for its price: it deals %.1f times the damage for its gold that other towers do in the same fights, and %s of all the damage.",
				label(u.Name, u.ID), u.value.value(), Percent(u.DamageShare))
		}
	}
	if len(f.findings) == found && crowded {
		f.say(Finding{Kind: tooStrong, ID: best.ID}, "%s crowds out the other towers: its family takes %s of the gold spent, and deals %s of the damage.",
			label(best.Name, best.ID), Percent(family.GoldShare), Percent(family.DamageShare))
	}
}

// crowdsOut reports whether a family, or its best level alone, takes far more than an even share of the gold.
// Such a tower may leave no peers standing to compare its firepower with.
func crowdsOut(family, best *Usage, all []Usage) bool {
	const overEvenShare = 0.4
	families, levels := 1, len(family.Levels)
	for _, other := range all {
		if other.ID != family.ID && !other.Support {
			families++
		}
		// A level that is better for its gold also crowds out those that do more than deal damage.
		if other.ID != family.ID && (!other.Support || other.DamageShare > 0) {
			levels += len(other.Levels)
		}
	}
	// A short game may afford no upgrades, so one level must also be better than the rest.
	return family.spent.low() > share(1, families)+overEvenShare ||
		best.spent.low() > share(1, levels)+overEvenShare && best.value.value() > dominantValue
}

// usualFirepower returns the median of the other towers that are as many upgrades deep, or 0 if there are too few.
func usualFirepower(all []Usage, of *Usage) float64 {
	var peers []float64
	for _, family := range all {
		for _, u := range family.Levels {
			if u.ID != of.ID && u.level.depth == of.level.depth && !u.wall && u.Firepower != nil {
				peers = append(peers, *u.Firepower)
			}
		}
	}
	if len(peers) < 2 {
		return 0
	}
	slices.Sort(peers)
	return (peers[len(peers)/2] + peers[(len(peers)-1)/2]) / 2
}

// weak never speaks of support, whose worth is not in its damage.
func (f *finder) weak(u *Usage) {
	const shareOfOthers = 0.25
	if !u.Support && u.value.n >= minSamples && u.value.high() < shareOfOthers {
		f.say(Finding{Kind: tooWeak, ID: u.ID}, "%s is not worth its price: it deals %s of the damage for its gold that other towers do in the same fights, and does nothing else.",
			label(u.Name, u.ID), Percent(u.value.value()))
	}
}

// unused reports whether something is hardly bought in the games that gave a chance to, and says so.
func (f *finder) unused(u *Usage, chances int, parent string) bool {
	const surelyUnder, hardlyEver = 1.0 / 6, 0.02
	if _, high := Wilson(u.picked, chances); high > surelyUnder || share(u.picked, chances) > hardlyEver {
		return false
	}
	how, what, note := "never", "buys", ""
	if u.picked > 0 {
		how = "hardly ever"
	}
	if parent != "" {
		what = "upgrades " + parent + " to"
	}
	if u.Support {
		note = ", though a bot may undervalue support"
	}
	f.say(Finding{Kind: neverUsed, ID: u.ID}, "%s %s %s %s%s.", f.player, how, what, label(u.Name, u.ID), note)
	return true
}
