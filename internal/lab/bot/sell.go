package bot

import (
	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// sellable reports whether a piece may go: whether it has had its chance, and will pay no more than it fetches.
// One on open floor may be a wall of the maze.
func (g *greedy) sellable(w *ecs.World, p *piece) bool {
	b := w.Standing(p.at).Building()
	return b.Used && !b.Fixture && g.pen.Holds(p.at) && w.Grid().At(p.at) != maps.Floor && w.Forbidder(ecs.Sell) == nil &&
		g.incomeOf(p.def, p.def).Scale(wavesLeft(w), 1) <= maps.Whole(w.Refund(w.Standing(p.at)))
}

// sellSpare sells what does nothing against any enemy of late, if the gold is needed.
func (g *greedy) sellSpare(w *ecs.World) []ecs.Command {
	d := g.defence
	if d.sifted || !w.FieldClear() || !w.HasNextWave() {
		return nil
	}
	d.sifted = true
	for i := range d.pieces {
		p := &d.pieces[i]
		if p.worth > 0 && !p.power.idle || !g.sellable(w, p) || d.gainAt(p.power, p.at, i) > 0 {
			continue
		}
		// The gold may be needed later, with no change to the defence.
		if d.sifted = false; w.Ledger().Gold < 3*g.dearest(w) {
			return []ecs.Command{{Do: ecs.Sell, At: &p.at}}
		}
	}
	return nil
}

// dearest is the highest cost of what is worth buying, or 0 if nothing is.
func (g *greedy) dearest(w *ecs.World) (cost int) {
	for _, o := range g.options(w) {
		if o.value > 0 {
			cost = max(cost, o.cost)
		}
	}
	return cost
}

// offerSwaps offers to sell a tower whose site would serve another family twice as well. It is for when no site is free.
func (g *greedy) offerSwaps(w *ecs.World) {
	d := g.defence
	for i := range d.pieces {
		p := &d.pieces[i]
		if p.def.Tower == nil || !g.sellable(w, p) {
			continue
		}
		now := d.gainAt(p.power, p.at, i).Mul(g.liked(p.def))
		for _, id := range w.Buildable() {
			def := w.Def(components.Tower, id)
			if gain := d.gainAt(g.threat.powerOf(def, false), p.at, i).Mul(g.liked(def)); gain > 2*now && def.Tower.First() != p.def.Tower.First() {
				o := newOption(ecs.Command{Do: ecs.Sell, At: &p.at}, def.Tower.Price(), gain-now)
				// Left to the next look, the site would go to the best value for its gold, which may be the tower just sold.
				o.then = []ecs.Command{{Do: ecs.Build, Tower: id, At: &p.at}}
				o.cost -= w.Refund(w.Standing(p.at))
				d.options = append(d.options, o)
			}
		}
	}
}
