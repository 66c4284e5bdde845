package content

// RollLoot makes one loot roll. With the finder's luck it is made twice, and the
// better kept. It reports false for a purse of gold, which ranks below every item.
func (r *Rules) RollLoot(dice *Dice, luck Luck, dungeon bool) (Rarity, bool) {
	rarity, found := r.rollOnce(dice, dungeon)
	if dice.Happens(luck) {
		if again, ok := r.rollOnce(dice, dungeon); ok && (!found || again > rarity) {
			return again, true
		}
	}
	return rarity, found
}

func (r *Rules) rollOnce(dice *Dice, dungeon bool) (Rarity, bool) {
	roll := Luck(dice.Below(int(Certain)))
	for rarity := Common; rarity <= Mythic; rarity++ {
		if roll -= r.Rarities.Row(rarity).Chance; roll < 0 {
			return rarity, rarity != Mythic || dungeon
		}
	}
	return Common, false
}

// Pieces lists the items and weapons of the set with a bonus. The caller must not change the slice.
func (l *Library) Pieces(bonus ID) []*Item { return l.sets[bonus] }
