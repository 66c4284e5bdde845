package bot

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// What the bot supposes, as shares of the hero, of things that it cannot work out.
const (
	wholeSet  = 40 * percent
	oneAlly   = 10 * percent
	coinAWave = percent / 2
)

// setWorth is what a piece adds by bringing its set nearer to completion.
func setWorth(w *ecs.World, item *ecs.Def) maps.Fixed {
	set, fellows := item.Item.Set, 0
	if set == nil {
		return 0
	}
	for worn := range w.Items(components.Worn) {
		if worn.Def() != item && worn.Def().Item.InSet(set.Bonus) {
			fellows++
		}
	}
	return wholeSet.Scale(int64(min(fellows, set.Pieces-1)), int64(set.Pieces-1))
}

// planWorth values, as a share of the hero, an item's ability that works on the whole field or on the purse.
func (g *greedy) planWorth(w *ecs.World, guess *guess, a *content.Ability) (share maps.Fixed, known bool) {
	for _, e := range a.Effects {
		switch e = guess.settle(e); {
		case e.Kind == content.EffectGold && a.Trigger.OfWave():
			share, known = share+coinAWave.Mul(e.Amount.Number()), true
		case e.Kind != content.EffectStat:
		case a.Trigger == content.OnSpawn && a.Target == content.TargetActor && e.Stat == content.StatHP:
			// The guess takes every distance for a short one.
			share, known = share+max(-e.Amount.Number(), 5*percent).Div(heroShare), true
		case a.Trigger == content.Always && (a.Target == content.TargetAllies || a.Radius >= maps.MaxSide*maps.One):
			share, known = share+statWorth(&e).Mul(g.reached(w, a)), true
		}
	}
	return share, known
}

// reached is the worth, in heroes, of the towers, traps or troops that an aura would hold on.
func (g *greedy) reached(w *ecs.World, a *content.Ability) (heroes maps.Fixed) {
	if a.Target == content.TargetAllies {
		for _, npc := range w.All(components.NPC) {
			if npc.Side() == components.Player && systems.Meets(w, w.Hero(), a, npc) {
				heroes += oneAlly
			}
		}
		return heroes
	}
	var worth maps.Fixed
	for i := range g.defence.pieces {
		p := &g.defence.pieces[i]
		aimed := a.Target == content.TargetTowers && p.tower || a.Target == content.TargetTraps && !p.tower
		if e := w.Standing(p.at); aimed && e != nil && systems.Meets(w, w.Hero(), a, e) {
			worth += p.worth
		}
	}
	return worth.Div(max(g.defence.total(), maps.One)).Div(heroShare)
}

// worthKeeping is true for a spare that will come onto the belt, or that makes the rest of its set likelier, while the bag is half empty.
func worthKeeping(w *ecs.World, spare *ecs.Entity) bool {
	item := spare.Def().Item
	return (item.Consumable || item.Set != nil) && 2*len(slices.Collect(w.Items(components.InBag))) <= w.Rules().Hero.Bag
}

// hoards reports whether an ability is a consumable's, and the need for it has yet to come:
// a hero near death for one that heals, and otherwise a boss or an enemy about to leak.
func hoards(w *ecs.World, slot *components.Slot) bool {
	item := w.Get(slot.Item)
	switch {
	case item == nil || item.Def().Item == nil || !item.Def().Item.Consumable:
		return false
	case has(slot.Ability, content.EffectHeal):
		return w.Hero().Health().Share() > 35*percent
	}
	for e := range w.EnemiesNear(w.Hero().At(), max(slot.Ability.Range, slot.Ability.Radius)) {
		if e.Def().Enemy.Boss || e.Route().Remaining() < lastStretch/2 {
			return false
		}
	}
	return true
}

// recruit sends the hero for an NPC that would join, if it is near and the enemy is not. It reports whether the hero is at it.
func recruit(w *ecs.World) (commands []ecs.Command, busy bool) {
	const (
		errand = 16 * maps.One
		// firstWave is when a fighter begins to be worth more than the walk.
		firstWave = 5
	)
	hero := w.Hero()
	if w.Ledger().Wave < firstWave {
		return nil, false
	}
	for _, npc := range w.All(components.NPC) {
		home, open := systems.Recruitable(w, npc)
		if !open || !hero.At().Within(home.Centre(), errand) || systems.Reluctance(w, npc) != nil {
			continue
		}
		leader := leadingEnemy(w)
		switch {
		case leader != nil && leader.Route().Remaining() < lastStretch:
		case hero.Walker().Post == home:
			return nil, len(hero.Walker().Path) > 0
		case !engaged(w):
			if commands = move(w, home); commands != nil {
				return commands, true
			}
		}
	}
	return nil, false
}
