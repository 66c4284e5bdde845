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
		case gain <= 0 && worthKeeping(w, item):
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
		if o := newOption(buy, w.Rules().Price(item.Def().Item), g.defence.total().Mul(heroShare).Mul(gain)); o.value > best.value && !item.Def().Item.Consumable {
			*best = o
		}
	}
	return best
}

// improvement is what wearing an item would add to the hero, and what would have to come off for it.
func (g *greedy) improvement(w *ecs.World, item *ecs.Def) (gain maps.Fixed, displaced *ecs.Def) {
	socket, slots := w.Socket(item)
	if slots == 0 || item.Weapon != nil && !item.Weapon.Suits(w.Hero().Def().Character.Class) {
		return 0, nil
	}
	var least maps.Fixed
	for worn := range w.Items(components.Worn) {
		def := worn.Def()
		if def == item {
			return 0, nil
		}
		if s, _ := w.Socket(def); s != socket {
			continue
		}
		// A piece is worth more for its fellows, so it must not push one of them out.
		if slots--; item.Item.Set != nil && def.Item.InSet(item.Item.Set.Bonus) {
			continue
		}
		if worth := g.itemWorth(w, def); displaced == nil || worth < least {
			displaced, least = def, worth
		}
	}
	if slots > 0 {
		return g.itemWorth(w, item), nil
	}
	if displaced == nil {
		return 0, nil
	}
	return g.itemWorth(w, item) - least, displaced
}

// itemWorth is the share that an item adds to the bare hero, against an everyday enemy.
func (g *greedy) itemWorth(w *ecs.World, item *ecs.Def) (worth maps.Fixed) {
	if item.Item.Consumable {
		return percent
	}
	// Formulas see a foe of modest health, and the rates one on whom no damage is wasted.
	everyday, modest := everydayFoe(), everydayFoe()
	modest.health = 2 * whole
	rate := func(attack *content.Attack) maps.Fixed {
		return harm(attack, everyday).Mul(victims(attack, everyday.density)).Div(period(attack))
	}
	bare := w.Hero().Def().Attack
	guess := &guess{library: w.Library(), own: bare, tags: item.AllTags(), foe: modest}
	armed := *bare
	armed.Effects = nil
	if item.Weapon != nil {
		armed.Damage = armed.Damage.Add(item.Weapon.Damage)
	}
	for _, effect := range item.Item.Effects {
		if effect.WhileWorn() {
			effect = guess.settle(effect)
			worth += statWorth(&effect).Mul(effect.Chance.Number())
		} else {
			armed.Effects = append(armed.Effects, effect)
		}
	}
	armed.Effects = append(guess.plain(armed.Effects, period(bare)), guess.riders(item.Abilities())...)
	worth += guess.zeal(item.Abilities()) + hindrance(&armed, everyday, victims(&armed, everyday.density)) + mending(armed.Effects, period(bare))
	unarmed := *bare
	unarmed.Effects = guess.plain(bare.Effects, period(bare))
	armed.Effects = append(armed.Effects, unarmed.Effects...)
	extra := rate(&armed) - rate(&unarmed)
	for _, ability := range item.Abilities() {
		if share, known := g.planWorth(w, guess, ability); known {
			worth += share
			continue
		}
		attack := guess.asAttack(ability)
		// What waits for a trigger is ready more often than it is used.
		if t := ability.Trigger; t > content.OnAttack && t != content.OnHit && t != content.Always {
			attack.Cooldown *= 3
		}
		worth += mending(ability.Effects, period(&attack))
		switch ability.Target {
		case content.TargetFoes, content.TargetEnemies:
			extra = extra.Add(rate(&attack) / 2)
			worth += hindrance(&attack, everyday, victims(&attack, everyday.density))
		case content.TargetTowers:
			worth += 2 * guess.boost(ability)
		default:
		}
	}
	// What it cannot judge is still better worn than sold.
	if worth = worth.Add(extra.Div(max(rate(&unarmed), maps.One))); worth == 0 && (len(item.Abilities()) > 0 || item.Defences.Any()) {
		worth = percent
	}
	return (worth + setWorth(w, item)).Mul(g.taste(item.ID))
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
