package bot

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// heroShare is about how much of the defence a hero is, beside the towers.
const heroShare = 30 * percent

// manageLoot opens a chest, wears something better, or sells a spare.
func (g *greedy) manageLoot(w *ecs.World) []ecs.Command {
	if commands := g.openChest(w); commands != nil {
		return commands
	}
	for item := range w.Items(components.InBag) {
		id := item.Def().ID
		gain, displaced := g.improvement(w, item.Def())
		switch {
		case gain <= 0:
			return allowed(w, ecs.Command{Do: ecs.SellItem, Item: id})
		case displaced != nil && displaced.Weapon == nil:
			if commands := allowed(w, ecs.Command{Do: ecs.Unequip, Item: displaced.ID}); commands != nil {
				return append(commands, ecs.Command{Do: ecs.Equip, Item: id})
			}
		default:
			return allowed(w, ecs.Command{Do: ecs.Equip, Item: id})
		}
	}
	return nil
}

func (g *greedy) openChest(w *ecs.World) []ecs.Command {
	var best *ecs.Entity
	var most maps.Fixed
	for item := range w.Items(components.InChest) {
		if chest := w.Get(item.Loot().Holder); chest == nil || w.Locked(chest) {
			continue
		}
		// When none is of use, the dearest is best.
		gain, _ := g.improvement(w, item.Def())
		if gain = max(gain, 0) + maps.Fixed(w.Refund(item)); best == nil || gain > most {
			best, most = item, gain
		}
	}
	if best == nil {
		return nil
	}
	return allowed(w, ecs.Command{Do: ecs.Pick, Item: best.Def().ID})
}

// bestWare is the pedlar's best offer, valued as a tower would be.
func (g *greedy) bestWare(w *ecs.World) *option {
	best := &option{}
	for item := range w.Items(components.ForSale) {
		gain, _ := g.improvement(w, item.Def())
		buy := ecs.Command{Do: ecs.Buy, Item: item.Def().ID}
		if o := newOption(buy, w.Rules().Price(item.Def().Item), g.defence.total().Mul(heroShare).Mul(gain)); o.value > best.value {
			*best = o
		}
	}
	return best
}

// improvement is what wearing an item would add to the hero, and what would have to come off for it.
func (g *greedy) improvement(w *ecs.World, item *ecs.Def) (gain maps.Fixed, displaced *ecs.Def) {
	slots := w.Rules().Hero.Trinkets
	if item.Weapon != nil {
		slots = 1
	}
	if slots == 0 || item.Weapon != nil && !item.Weapon.Suits(w.Hero().Def().Character.Class) {
		return 0, nil
	}
	var least maps.Fixed
	for worn := range w.Items(components.Worn) {
		def := worn.Def()
		if def == item {
			return 0, nil
		}
		if (def.Weapon == nil) != (item.Weapon == nil) {
			continue
		}
		slots--
		if worth := g.itemWorth(w, def); displaced == nil || worth < least {
			displaced, least = def, worth
		}
	}
	if slots > 0 {
		return g.itemWorth(w, item), nil
	}
	return g.itemWorth(w, item) - least, displaced
}

// itemWorth is the share that an item adds to the bare hero, against an everyday enemy.
func (g *greedy) itemWorth(w *ecs.World, item *ecs.Def) (worth maps.Fixed) {
	everyday := &foe{Enemy: &content.Enemy{}, health: 1000 * whole, pace: 2 * maps.One, density: 60 * percent}
	everyday.Armor, everyday.Resist = 20*percent, 20*percent
	rate := func(attack *content.Attack) maps.Fixed {
		return harm(attack, everyday).Mul(victims(attack, everyday.density)).Div(period(attack))
	}
	bare := w.Hero().Def().Attack
	armed := *bare
	armed.Effects = nil
	if item.Weapon != nil {
		armed.Damage = armed.Damage.Add(item.Weapon.Damage)
	}
	for _, effect := range item.Item.Effects {
		if effect.WhileWorn() {
			worth += statWorth(&effect)
		} else {
			armed.Effects = append(armed.Effects, effect)
		}
	}
	worth += hindrance(&armed, everyday, victims(&armed, everyday.density)) + mending(armed.Effects, period(bare))
	armed.Effects = append(armed.Effects, bare.Effects...)
	extra := rate(&armed) - rate(bare)
	for _, ability := range item.Abilities() {
		attack := asAttack(ability, bare.FightingStyle)
		// What waits for a trigger is ready more often than it is used.
		if ability.Trigger > content.OnAttack {
			attack.Cooldown *= 3
		}
		worth += mending(ability.Effects, period(&attack))
		switch ability.Target {
		case content.TargetFoes:
			extra = extra.Add(rate(&attack) / 2)
			worth += hindrance(&attack, everyday, victims(&attack, everyday.density))
		case content.TargetTowers:
			worth += 2 * boost(ability)
		default:
		}
	}
	return worth.Add(extra.Div(max(rate(bare), maps.One))).Mul(g.taste(item.ID))
}

// mending is the share that heals and shields, once in so many seconds, add to a hero.
func mending(effects []content.Effect, seconds maps.Fixed) (worth maps.Fixed) {
	for i := range effects {
		if kind := effects[i].Kind; kind == content.EffectHeal || kind == content.EffectShield {
			worth += (10 * effects[i].Fraction).Div(seconds)
		}
	}
	return min(worth, 30*percent)
}
