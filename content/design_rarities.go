package content

import (
	"slices"

	"crawler/internal/format/jsonfile"
)

// warnOfEmptyRarities finds each rarity that can be rolled, and then has nothing to give.
func (r *review) warnOfEmptyRarities() {
	for rarity := Common; rarity <= Mythic; rarity++ {
		rules := r.library.Rules.All()
		i := slices.IndexFunc(rules, func(set *Rules) bool { return set.Rarities.Row(rarity).Chance > 0 })
		if i < 0 || len(r.library.lootOf(rarity)) > 0 {
			continue
		}
		places := append([]jsonfile.Place{r.place(rules[i], "rarities."+rarity.String()+".chance")}, r.movedFrom(rarity)...)
		r.warn("empty "+rarity.String(), r.culprit(places...),
			`no item or weapon is %v, so that roll of the loot table in %s gives only gold; add one, or set its "chance" to 0`, rarity, quoted(rules[i].ID))
	}
}

// warnOfEmptyChests finds a game that has loot, but none so rare that a chest may offer it.
func (r *review) warnOfEmptyChests() {
	rarest := Mythic
	for ; len(r.library.lootOf(rarest)) == 0; rarest-- {
		if rarest == Common {
			return
		}
	}
	for _, rules := range r.library.Rules.All() {
		if rules.ChestRarity > rarest {
			item, weapon := r.library.Loot(r.library.lootOf(rarest)[0])
			places := []jsonfile.Place{r.place(rules, "chest_rarity")}
			if weapon != nil {
				places = append(places, r.place(weapon, "rarity"))
			} else {
				places = append(places, r.place(item, "rarity"))
			}
			r.warn("empty chests", r.culprit(places...), `no item or weapon is %v or rarer, so no chest is ever left; add one, or lower "chest_rarity" in %s`, rules.ChestRarity, quoted(rules.ID))
		}
	}
}

// movedFrom lists where the base pack's loot of a rarity is now given another.
func (r *review) movedFrom(rarity Rarity) (places []jsonfile.Place) {
	base, err := Load()
	if err != nil {
		return nil
	}
	for _, id := range base.lootOf(rarity) {
		if item, weapon := r.library.Loot(id); weapon != nil {
			places = append(places, r.place(weapon, "rarity"))
		} else if item != nil {
			places = append(places, r.place(item, "rarity"))
		}
	}
	return places
}

func (l *Library) lootOf(rarity Rarity) (ids []ID) {
	for _, item := range l.Items.All() {
		if item.Rarity == rarity {
			ids = append(ids, item.ID)
		}
	}
	for _, weapon := range l.Weapons.All() {
		if weapon.Rarity == rarity {
			ids = append(ids, weapon.ID)
		}
	}
	return ids
}
