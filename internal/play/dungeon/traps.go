package dungeon

import (
	"crawler/content"
	"crawler/maps"
)

func (b *builder) addTrap(id content.ID, at maps.Tile, lever *maps.Tile) {
	b.m.Traps, b.taken = append(b.m.Traps, content.PlacedTrap{Trap: id, At: at, Lever: lever}), append(b.taken, at)
	if lever != nil {
		b.taken = append(b.taken, *lever)
	}
}

// layTraps spreads the traps along the busiest of the roads.
func (b *builder) layTraps() {
	dice, traffic := b.dice(trapStream), b.traffic()
	b.nudgeFloorTraps(traffic)
	for _, laid := range b.def.Traps {
		if !dice.Happens(laid.Chance) {
			continue
		}
		count := laid.Count
		if len(b.grid.Objectives()) > 1 { // each front gets as many
			count += count % 2
		}
		b.spread(dice, count, func(t maps.Tile) int { return b.trapScore(t, laid.On, traffic) }, func(at maps.Tile) {
			var lever *maps.Tile
			if b.library.Traps.Get(laid.Trap).Lever {
				lever = b.leverFor(at, dice)
			}
			b.addTrap(laid.Trap, at, lever)
		})
	}
}

// nudgeFloorTraps moves each floor trap of a set piece across the road, to where enemies tread.
func (b *builder) nudgeFloorTraps(traffic []int) {
	for i := range b.m.Traps {
		placed := &b.m.Traps[i]
		if !b.library.Traps.Get(placed.Trap).InFloor() || b.grid.At(placed.At) != maps.Road {
			continue
		}
		for d := maps.Direction(0); d < 16 && traffic[b.grid.Index(placed.At)] == 0; d += 2 {
			to := placed.At.Step(d)
			if d >= 8 {
				to = to.Step(d)
			}
			if b.grid.At(to) == maps.Road && traffic[b.grid.Index(to)] > 0 && b.clearance(to, 1) == 1 {
				placed.At, b.taken = to, append(b.taken, to)
			}
		}
	}
}

// traffic gives, for each tile, the percentage of the ways on foot that cross it.
func (b *builder) traffic() []int {
	var lanes []maps.Lane
	for _, route := range b.m.Routes {
		if !route.Flying {
			lanes = append(lanes, maps.Lane{Gate: b.grid.Gates()[route.Entry-1], Via: route.Via})
		}
	}
	network, traffic := maps.NewNetwork(b.grid, maps.Walker, lanes), make([]int, b.grid.Width()*b.grid.Height())
	for i := range lanes {
		for _, t := range network.Path(i) {
			traffic[b.grid.Index(t)] += 100 / len(lanes)
		}
	}
	return traffic
}

// trapScore is above 0 where a trap would be trodden on, or for one beside the road, where it has a way right before it.
func (b *builder) trapScore(t maps.Tile, on content.Ground, traffic []int) int {
	if !b.isOn(t, on) {
		return 0
	}
	busy := traffic[b.grid.Index(t)]
	for d := maps.Direction(0); d < 8 && on != content.OnRoad; d += 2 {
		if on == content.OnPlatform || d == 2 {
			busy = max(busy, traffic[b.grid.Index(t.Step(d))])
		}
	}
	if busy == 0 || b.clearance(t, 3) < 3 {
		return 0
	}
	return busy/4 + 8*b.clearance(t, 7)
}

// leverFor finds a platform near a trap. Without one, the trap itself is clicked.
func (b *builder) leverFor(trap maps.Tile, dice *content.Dice) *maps.Tile {
	at, found := b.best(dice, func(t maps.Tile) int {
		if far := nearest(t, []maps.Tile{trap}, 5); far >= 2 && far < 5 && b.grid.At(t) == maps.Platform && b.clearance(t, 2) == 2 {
			return 100 - 10*far
		}
		return 0
	})
	if !found {
		return nil
	}
	return &at
}
