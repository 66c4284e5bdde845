package bot

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot/trial"
	"crawler/maps"
)

// outfit is the bare hero, beside two towers of the family that has had the most gold.
func (g *greedy) outfit(w *ecs.World) trial.Outfit {
	spent := map[content.ID]int{}
	for _, tower := range w.All(components.Tower) {
		spent[tower.Def().Tower.First().ID] += tower.Building().Spent
	}
	var families []content.ID
	if len(w.Buildable()) > 0 {
		favourite := slices.MaxFunc(w.Buildable(), func(a, b content.ID) int { return cmp.Compare(spent[a], spent[b]) })
		families = []content.ID{favourite, favourite}
	}
	return trial.OutfitOf(w.Library(), w.Hero().Def().ID, families)
}

// learn chooses a talent as soon as there is a choice. One time in three it goes by taste alone,
// so that a run's games show what every talent does.
func (g *greedy) learn(w *ecs.World) []ecs.Command {
	const least = 10 * percent
	choice := w.OpenChoice()
	if choice == nil || w.Forbidder(ecs.Learn) != nil {
		return nil
	}
	dice := content.NewDice(g.seed, keyOf(choice.Choices[0])+1)
	curious, without := dice.Below(3) == 0, g.outfit(w)
	without.Loadout.Talents = w.Learned()
	appeal := func(id content.ID) maps.Fixed {
		if curious {
			return g.taste(id)
		}
		with := without
		with.Loadout.Talents = append(slices.Clone(with.Loadout.Talents), id)
		return (g.bench.Gain(with, without) + least).Mul(g.taste(id))
	}
	best := slices.MaxFunc(choice.Choices, func(a, b content.ID) int { return cmp.Compare(appeal(a), appeal(b)) })
	return allowed(w, ecs.Command{Do: ecs.Learn, Talent: best})
}

// slight is the worth of an item that its trial does not show, which is still better worn than sold.
const slight = percent / 10

// gainOf is the share that some items add to the defence.
func (g *greedy) gainOf(w *ecs.World, items ...content.ID) maps.Fixed {
	without := g.outfit(w)
	with := without
	with.Loadout.Items = items
	return g.bench.Gain(with, without)
}

// itemWorth is the share that an item adds to the defence, by itself and by bringing its set nearer to completion.
func (g *greedy) itemWorth(w *ecs.World, item *ecs.Def) maps.Fixed {
	if item.Item.Consumable {
		return slight
	}
	worth, known := g.defence.items[item]
	if !known {
		// A small loss may be the trial's luck.
		if worth = g.gainOf(w, item.ID); worth > -5*percent {
			worth = max(worth, slight)
		}
		g.defence.items[item] = worth
	}
	return worth.Add(g.setWorth(w, item)).Mul(g.taste(item.ID))
}

func (g *greedy) setWorth(w *ecs.World, item *ecs.Def) maps.Fixed {
	set, fellows := item.Item.Set, 0
	for worn := range w.Items(components.Worn) {
		if set != nil && worn.Def() != item && worn.Def().Item.InSet(set.Bonus) {
			fellows++
		}
	}
	if fellows == 0 {
		return 0
	}
	bonus, known := g.defence.sets[set.Bonus]
	if !known {
		var pieces []content.ID
		for _, piece := range w.Library().Pieces(set.Bonus) {
			if len(pieces) < set.Pieces {
				pieces, bonus = append(pieces, piece.ID), bonus-g.gainOf(w, piece.ID)
			}
		}
		bonus = max(0, bonus+g.gainOf(w, pieces...))
		g.defence.sets[set.Bonus] = bonus
	}
	return bonus.Scale(int64(min(fellows, set.Pieces-1)), int64(set.Pieces-1))
}
