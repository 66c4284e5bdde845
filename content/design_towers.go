package content

import (
	"reflect"
	"slices"

	"crawler/internal/format/jsonfile"
)

// warnOfBeatenTowers compares only towers that a player chooses between: one character's, or one tower's upgrades.
func (r *review) warnOfBeatenTowers() {
	for _, c := range r.library.Characters.All() {
		r.compareTowers(c.Towers, r.place(c, "towers"), "the character "+quoted(c.ID)+" can build both")
	}
	for _, t := range r.library.Towers.All() {
		r.compareTowers(t.Upgrades, r.place(t, "upgrades"), quoted(t.ID)+" upgrades to both")
	}
}

func (r *review) compareTowers(ids []ID, list jsonfile.Place, choice string) {
	towers := make([]*Tower, len(ids))
	for i, id := range ids {
		towers[i] = r.library.Towers.Get(id)
	}
	for _, weak := range towers {
		if i := slices.IndexFunc(towers, func(t *Tower) bool { return t != weak && t.matches(weak) && !weak.matches(t) }); i >= 0 {
			strong := towers[i]
			r.warn("beaten "+string(weak.ID), r.culprit(r.place(weak, "id"), r.place(strong, "id"), list),
				"the tower %s is never worth its cost: %s costs no more and is as good or better in every respect, and %s",
				quoted(weak.ID), quoted(strong.ID), choice)
		}
	}
}

// matches reports whether a tower is sure to be at least as good as another. Abilities may help or hinder, so they must be the same.
func (t *Tower) matches(other *Tower) bool {
	return t.Cost <= other.Cost && t.Slots >= other.Slots && (!t.Breakable || other.Breakable) &&
		reflect.DeepEqual(t.Tags, other.Tags) && t.Attack.matches(&other.Attack) && holdsAll(t.Upgrades, other.Upgrades) &&
		len(t.Abilities) == len(other.Abilities) && holdsAll(t.Abilities.All(), other.Abilities.All()) &&
		(len(t.Abilities) == 0 || t.Range >= other.Range && t.FightingStyle == other.FightingStyle)
}

func holdsAll[T comparable](list, others []T) bool {
	return !slices.ContainsFunc(others, func(other T) bool { return !slices.Contains(list, other) })
}

func (a *Attack) matches(other *Attack) bool {
	if other.Damage == 0 && len(other.Effects) == 0 {
		return effectsMatch(a.Effects, nil)
	}
	return a.Damage >= other.Damage && a.Range >= other.Range && a.Cooldown <= other.Cooldown &&
		a.FightingStyle.Magic() == other.FightingStyle.Magic() && (a.ReachesFlyers() || !other.ReachesFlyers()) &&
		a.MinRange <= other.MinRange && a.Pierce == other.Pierce && a.CanHit.String() == other.CanHit.String() &&
		a.hitsAsMany(other) && effectsMatch(a.Effects, other.Effects)
}

// hitsAsMany reports whether an attack lands as soon as another, on as many.
func (a *Attack) hitsAsMany(other *Attack) bool {
	if a.Pulse || other.Pulse {
		// Splash and chains reach past the range, where a pulse does not.
		return a.Pulse && (other.Pulse || other.Splash == 0 && other.Chain == nil)
	}
	asFast := a.ProjectileSpeed == 0 || other.ProjectileSpeed != 0 && a.ProjectileSpeed >= other.ProjectileSpeed
	asFar := other.Chain == nil ||
		a.Chain != nil && a.Chain.Jumps >= other.Chain.Jumps && a.Chain.Range >= other.Chain.Range && a.Chain.Keep >= other.Chain.Keep
	return asFast && asFar && a.Splash >= other.Splash && a.Targets >= other.Targets
}

// effectsMatch reports whether each of the others has an effect of its own that is as strong, and those left over do no harm.
func effectsMatch(effects, others []Effect) bool {
	left := slices.Clone(effects)
	for _, other := range others {
		i := slices.IndexFunc(left, func(e Effect) bool { return reflect.DeepEqual(e, other) || e.outdoes(&other) })
		if i < 0 {
			return false
		}
		left = slices.Delete(left, i, i+1)
	}
	return !slices.ContainsFunc(left, func(e Effect) bool { return !e.hinders() })
}

// hinders reports whether more of an effect is always worse for the enemy that it hits.
func (e *Effect) hinders() bool {
	return !e.Self && slices.Contains([]EffectKind{EffectDamage, EffectBurn, EffectSlow, EffectStun, EffectPush}, e.Kind)
}

func (e *Effect) outdoes(other *Effect) bool {
	atLeast := func(a, b Formula) bool { return !a.Computed() && !b.Computed() && a.Number() >= b.Number() }
	return e.hinders() && other.hinders() && e.Kind == other.Kind && e.FightingStyle == other.FightingStyle && !e.If.Computed() &&
		e.Pure == other.Pure && slices.Equal(e.Tags, other.Tags) && atLeast(e.Chance, other.Chance) && atLeast(e.Amount, other.Amount) &&
		atLeast(e.Duration, other.Duration) && e.DamagePerSecond >= other.DamagePerSecond && e.Distance >= other.Distance
}
