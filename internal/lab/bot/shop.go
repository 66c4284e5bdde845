package bot

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// option is something to buy.
type option struct {
	// first is all there is to do, but for a fence or a swap.
	first ecs.Command
	then  []ecs.Command
	cost  int
	// value is the worth that it adds for each hundred gold.
	value maps.Fixed
}

func newOption(c ecs.Command, cost int, gain maps.Fixed) option {
	return option{c, nil, cost, valueFor(cost, gain)}
}

func valueFor(cost int, gain maps.Fixed) maps.Fixed { return gain.Scale(100, int64(max(cost, 1))) }

// shop buys the best value, or saves for it if it is nearly in reach.
func (g *greedy) shop(w *ecs.World) []ecs.Command {
	if commands, busy := g.list.next(w); busy {
		return commands
	}
	gold := w.Ledger().Gold
	var best *option
	var bestAppeal maps.Fixed
	consider := func(o *option) {
		// Its value is the most that its appeal can be.
		if o.value <= bestAppeal || w.Forbidder(o.first.Do) != nil {
			return
		}
		if appeal := o.appeal(gold, w.FieldClear()); appeal > bestAppeal && (o.cost > gold || o.allowed(w)) {
			best, bestAppeal = o, appeal
		}
	}
	for i := range g.options(w) {
		consider(&g.defence.options[i])
	}
	if w.FieldClear() || g.nearlyClear(w) {
		consider(g.bestFence(w))
		consider(g.bestWare(w))
	}
	if best == nil || best.cost > gold {
		return nil
	}
	return append([]ecs.Command{best.first}, best.then...)
}

func (o *option) allowed(w *ecs.World) bool {
	if o.first.Do == ecs.Sell {
		after := w.Fork()
		return systems.Apply(after, o.first) == nil && systems.Check(after, o.then[0]) == nil
	}
	return systems.Check(w, o.first) == nil && !slices.ContainsFunc(o.then, func(c ecs.Command) bool { return systems.Check(w, c) != nil })
}

// appeal marks down what must be saved for, since gold in the purse stops nobody. Bounties soon fill a gap in a wave.
func (o *option) appeal(gold int, fieldClear bool) maps.Fixed {
	if o.cost <= gold {
		return o.value
	}
	idle := min(gold, o.cost-gold)
	if fieldClear {
		idle = min(gold, 2*(o.cost-gold))
	}
	return o.value.Scale(int64(2*o.cost-idle), int64(2*o.cost))
}

// options lists the best sites for each tower and trap, every upgrade, and the traps to arm.
func (g *greedy) options(w *ecs.World) []option {
	d := g.defence
	if d.options != nil {
		return d.options
	}
	d.options = slices.Grow(g.survey.options[:0], 1)
	d.leanings = g.leaningsIn(w)
	free := g.freeSites(w)
	for _, id := range w.Buildable() {
		def := w.Def(components.Tower, id)
		g.offerTower(w, def, def.Tower.Price(), free, ecs.Command{Do: ecs.Build, Tower: id})
	}
	for _, id := range w.Map().Kit {
		def := w.Def(components.Trap, id)
		g.offerSites(def, def.Trap.Cost, free, ecs.Command{Do: ecs.PlaceTrap, Trap: id})
	}
	for i, tower := range w.All(components.Tower) {
		if g.pen.Holds(tower.Tile()) {
			g.offerUpgrades(w, tower, i)
		}
	}
	for _, trap := range w.All(components.Trap) {
		if at := trap.Tile(); trap.Building().Unarmed && g.pen.Holds(at) {
			gain := d.gainAt(g.threat.powerOf(trap.Def(), true), at, -1).Mul(g.taste(trap.Def().ID))
			d.options = append(d.options, newOption(ecs.Command{Do: ecs.Arm, At: &at}, trap.Def().Trap.Cost, gain))
		}
	}
	g.offerPairs(w, free)
	if len(free.towers) == 0 {
		g.offerSwaps(w)
	}
	g.countIncome(w, free)
	g.survey.options = d.options
	return d.options
}

// gainAt is the worth of a tower or trap on a tile, in place of the piece at skip.
func (d *defence) gainAt(power *power, at maps.Tile, skip int) maps.Fixed {
	p := piece{at: at, power: power, cover: d.survey.coverAt(at, power.ring)}
	s := d.supportFor(power, skip, &at)
	return s.worthAt(at, d.fire(&p))
}

// offerUpgrades values each step also by the one after it, so that a dull level is no bar to a good one.
func (g *greedy) offerUpgrades(w *ecs.World, tower *ecs.Entity, index int) {
	d := g.defence
	if len(tower.Def().Tower.Upgrades) == 0 {
		return
	}
	at := &d.pieces[index].at
	now := d.gainAt(d.pieces[index].power, *at, index)
	valueOf := func(def *ecs.Def, cost int) maps.Fixed {
		return valueFor(cost, (d.gainAt(g.threat.powerOf(def, false), *at, index) - now).Mul(g.liked(def)).Mul(g.upgrading))
	}
	for _, next := range g.upgradesOf(w, tower.Def()) {
		value := valueOf(next, next.Tower.Cost)
		for _, after := range g.upgradesOf(w, next) {
			value = max(value, valueOf(after, next.Tower.Cost+after.Tower.Cost).Mul(90*percent))
		}
		d.options = append(d.options, option{first: ecs.Command{Do: ecs.Upgrade, Tower: next.ID, At: at}, cost: next.Tower.Cost, value: value})
	}
}

// retarget points the slow, heavy hitters at the strongest enemy, and the rest at the first,
// unless their definitions say otherwise.
func retarget(w *ecs.World) []ecs.Command {
	const slow = content.Seconds(180 * percent)
	for _, tower := range w.All(components.Tower) {
		attack, mode := tower.Def().Attack, components.First
		if attack.Cooldown >= slow && attack.Splash == 0 && attack.Chain == nil && !attack.Pulse {
			mode = components.Strongest
		}
		if tower.Fighter().Targeting != mode && attack.Targeting == 0 {
			at := tower.Tile()
			return allowed(w, ecs.Command{Do: ecs.Target, At: &at, Mode: mode})
		}
	}
	return nil
}
