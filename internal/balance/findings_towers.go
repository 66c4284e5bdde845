package balance

import (
	"cmp"
	"slices"
)

func (f *finder) towers(s *Summary) {
	for _, family := range s.Towers {
		f.dominant(&family, len(s.Towers))
	}
	upgrades := slices.ContainsFunc(s.Towers, func(family Usage) bool {
		return slices.ContainsFunc(family.Levels[1:], func(u Usage) bool { return u.picked > 0 })
	})
	for _, family := range s.Towers {
		if family.idle || f.unused(&family, family.Games, "") {
			continue
		}
		for _, u := range family.Levels {
			parent := slices.IndexFunc(family.Levels, func(p Usage) bool { return p.ID == u.parent })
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

// dominant finds a family that crowds the others out, or a level that far outdoes them.
func (f *finder) dominant(family *Usage, families int) {
	const leastShare, timesOthers, leastRivals = 0.7, 2, 2
	best := slices.MaxFunc(family.Levels, func(a, b Usage) int { return cmp.Compare(a.DamageShare, b.DamageShare) })
	about := Finding{Kind: Dominant, ID: best.ID}
	if families > leastRivals && family.spent.low() > leastShare {
		f.say(about, "%s crowds out the other towers: its family takes %s of the gold spent, and deals %s of the damage.",
			label(best.Name, best.ID), Percent(family.GoldShare), Percent(family.DamageShare))
		return
	}
	for _, u := range family.Levels {
		if about.ID = u.ID; u.value.n >= enough && u.value.low() > timesOthers {
			f.say(about, "%s is too strong for its price: it deals %.1f times the damage for its gold that other towers do in the same fights.",
				label(u.Name, u.ID), u.value.value())
		}
	}
}

// weak never speaks of support, whose worth is not in its damage.
func (f *finder) weak(u *Usage) {
	const shareOfOthers = 0.25
	if !u.Support && u.value.n >= enough && u.value.high() < shareOfOthers {
		f.say(Finding{Kind: Weak, ID: u.ID}, "%s is not worth its price: it deals %s of the damage for its gold that other towers do in the same fights, and does nothing else.",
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
	f.say(Finding{Kind: Unused, ID: u.ID}, "The %s bot %s %s %s%s.", f.bot, how, what, label(u.Name, u.ID), note)
	return true
}
