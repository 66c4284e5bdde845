package words

import (
	"fmt"

	"crawler/content"
	"crawler/maps"
)

// Objective is what players call the place that they defend. Only in the base game is it sure to be a crystal.
func Objective(l *content.Library) string { return pick(l.Game() == nil, "crystal", "objective") }

// Basics explains the rules, with the numbers that are in force.
func (b Book) Basics() []Card {
	r := b.Rules
	page := func(icon, title, subtitle string, notes ...Note) Card {
		return Card{Picture: content.Ref("base:art/ui/" + icon + ".png"), Title: title, Subtitle: subtitle, Notes: notes}
	}
	loot := page("chest", "Loot", "Drops, chests and the pedlar",
		Note{"Drops", fmt.Sprintf("Any other roll is a purse of %d gold. Mythic items occur only in dungeons. The hero picks up what is near, and the rest when the field is clear.", r.Purse)},
		Note{"Chests", fmt.Sprintf("A boss leaves a chest, and a beast guards one. Click it and take one of %d items.", r.ChestChoices)},
		Note{"The bag", fmt.Sprintf("The hero has a weapon slot and %d trinket slots. Spares sell for %s of their price. Past %d spares, the cheapest is sold for you.", r.Hero.Trinkets, Percent(r.ItemRefund), r.Hero.Bag)})
	if r.Hero.Belt > 0 {
		loot.note("The belt", fmt.Sprintf("It holds %s, whose buttons are at the left of the field. When one is used up, a spare takes its place.", Plural(r.Hero.Belt, "consumable", "consumables")))
	}
	loot.note("Sets", "Some items give a bonus when they are worn together."+pick(r.SetChance > 0, " Keep one piece, and the others turn up more often.", ""))
	for rarity := content.Common; rarity <= content.Mythic; rarity++ {
		loot.fact(Gem(rarity), Name(rarity), Percent(maps.Fixed(r.Rarities.Row(rarity).Chance)))
	}
	return []Card{
		page("life", "The aim", "Keep them from the "+Objective(b.Library),
			Note{"", "Enemies come in by the numbered entries. Each that reaches the " + Objective(b.Library) + " costs lives. Outlast every wave to win."},
			Note{"Stars", fmt.Sprintf("A victory earns one star, two with %s of your lives, and three with %s. Victories open the campaign and unlock heroes. A game with mutators earns no stars.", Percent(r.Score.TwoStars), Percent(r.Score.ThreeStars))},
			Note{"Score", fmt.Sprintf("%d for a kill, %d for a wave, and %d for each life left at the victory. Endless play adds to it.", r.Score.Kill, r.Score.Wave, r.Score.Life)}),
		page("upgrade", "Building", "Towers, mazes and refunds",
			Note{"", "Towers stand on platforms or on open floor. Enemies walk round those on open floor, so you can build a maze, but never seal it."},
			Note{"Selling", fmt.Sprintf("A tower that has seen no wave returns all its gold, and any other %s.", Percent(r.Refund))},
			Note{"No juggling", fmt.Sprintf("An enemy that has been turned back %d times walks through towers.", r.TurnBacks)}),
		page("sword", "Damage", "Armor, resist and flyers",
			Note{"", "Armor cuts physical damage, and resist cuts magic. Close physical attacks and floor traps cannot reach flyers."},
			Note{"Luck", "Luck is the chance of a double-damage hit. The hero's is also the chance that loot is rolled twice and the better kept."}),
		page("slowed", "Effects", "Slows, stuns and the rest",
			Note{"", "Only the strongest slow counts, and only the strongest passing rise and fall of each stat. Burns from different sources add up."},
			Note{"Repeats", fmt.Sprintf("For each second that an enemy has lately lost to stuns, pushes and taunts, the next keeps %s of its strength. That wears off in %s, and an enemy is free at least %s of the time.",
				Percent(r.RepeatStrength), Seconds(r.RepeatMemory), Percent(r.MinFreedom))}),
		page("crown", "The hero", "Holds the post that you choose",
			Note{"", "Right-click to send the hero. Enemies that are willing to attack stop to fight there, under your towers. Only the hero can break a totem."},
			Note{"Levels", fmt.Sprintf("Each level adds %s damage and %s health. A kill gives its bounty as experience, or %s of that if another made it.", Percent(r.Hero.DamagePerLevel), Percent(r.Hero.HPPerLevel), Percent(r.Hero.SharedExperience))},
			Note{"Falling", fmt.Sprintf("A fallen hero returns after %s. One left unhurt for %s heals.", Seconds(r.Hero.Respawn), Seconds(r.Hero.RestAfter)) +
				pick(r.Respite, " When the field clears, the hero is restored at once, and then recovers nothing until the next wave.", "")}),
		page("skull", "Waves", "They wait for your word",
			Note{"Calling early", fmt.Sprintf("Calling a wave while one runs pays up to %d gold and %s of its reward. The more of the running wave is left, the more you get.", r.EarlyCall, Percent(r.EarlyCallShare))},
			Note{"Rage", fmt.Sprintf("%s after a wave's last spawn, its survivors ignore the hero and every slow, stun and push.", Seconds(r.EnrageAfter))}),
		loot,
		page("sleeping", "Dwellers", "Passive, triggered or hostile",
			Note{"", "A pedlar trades and never fights. A sleeper turns on whoever hurts it. A beast attacks both sides."},
			Note{"Recruits", "One with a flag over it will follow the hero who walks up to it. Click it to read its terms."}),
		page("gear", "Traps", "Part of the map",
			Note{"", "Click a trap with a price on it to arm it. Those in the build bar go on any road tile: put them on the dotted line. Click a lever to spring the map's great trap."}),
		page("eye", "Foresight", "And rewind",
			Note{"", "Between waves, foresight plays the next one on a copy of the game, with other dice and no help from you. Skulls mark where enemies fall, and a red line the way of those that leak."},
			Note{"Rewind", "You can go back to the start of any wave. The score is then marked as assisted."}),
	}
}
