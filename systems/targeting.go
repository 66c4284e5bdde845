package systems

import (
	"math"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// chooseTarget returns the foe in range that a fighter likes best, leaving out those already chosen.
func chooseTarget(w *ecs.World, e *ecs.Entity, chosen []*ecs.Entity) *ecs.Entity {
	at, reach := e.At(), e.Stats().Range
	c := choice{chooser: e, bound: taunter(w, e)}
	if e.Side() != components.Horde {
		for other := range w.EnemiesNear(at, reach) {
			c.consider(other, chosen)
		}
	}
	if e.Building() == nil {
		for other := range w.OthersNear(at, reach) {
			c.consider(other, chosen)
		}
		// A search in vain is free, since whether an enemy makes one depends on its chores, which are not saved.
		if c.best != nil {
			work.Of(w).Spend(len(w.All(components.NPC)) + len(w.All(components.Totem)))
		}
	}
	return c.best
}

// choice is a search for a target. Whoever has taunted the chooser comes before all others.
type choice struct {
	chooser, bound, best *ecs.Entity
	bestRank             int64
}

func (c *choice) consider(other *ecs.Entity, chosen []*ecs.Entity) {
	e, ranked := c.chooser, int64(math.MinInt64)
	if other != c.bound {
		ranked = rank(e.Fighter().Targeting, e.At(), other)
	}
	if c.best != nil && (ranked > c.bestRank || ranked == c.bestRank && other.ID() > c.best.ID()) {
		return
	}
	if (other == c.bound || wants(e, other)) && reaches(e.Def().Attack, other) && !slices.Contains(chosen, other) {
		c.best, c.bestRank = other, ranked
	}
}

// prefers reports whether a is a better target than b. Ties go to the older.
func prefers(mode components.Targeting, from maps.Point, a, b *ecs.Entity) bool {
	if x, y := rank(mode, from, a), rank(mode, from, b); x != y {
		return x < y
	}
	return a.ID() < b.ID()
}

func rank(mode components.Targeting, from maps.Point, e *ecs.Entity) int64 {
	switch mode {
	case components.First:
		return int64(remaining(e))
	case components.Last:
		return -int64(remaining(e))
	case components.Strongest:
		return -int64(e.Health().Now)
	case components.Weakest:
		return int64(e.Health().Now)
	default:
		return from.DistanceSquared(e.At())
	}
}

// remaining puts totems first, since only the hero can break them, and dwellers last.
func remaining(e *ecs.Entity) maps.Fixed {
	switch e.Kind() {
	case components.Enemy:
		return e.Route().Remaining()
	case components.Totem:
		return 0
	default:
		return maps.MaxFixed
	}
}
