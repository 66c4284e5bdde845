package balance

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// offer is what a setup lets a player buy.
type offer struct {
	families, traps []content.ID
	// walls are the families that are there to stand in the way, and floor says whether they can.
	walls []content.ID
	floor bool
}

// offerOf judges walls by the unlimited library, so that a ban does not change what a tower is.
func offerOf(w *ecs.World, unlimited *content.Library) offer {
	o := offer{families: towersOf(w, w.Library()), traps: slices.Clone(w.Map().Kit)}
	for _, placed := range w.Map().Traps {
		o.traps = append(o.traps, placed.Trap)
	}
	for _, terrain := range w.Grid().Tiles() {
		o.floor = o.floor || terrain == maps.Floor
	}
	for _, id := range o.families {
		if isWall(unlimited, id, towersOf(w, unlimited)) {
			o.walls = append(o.walls, id)
		}
	}
	return o
}

// towersOf is World.Buildable for a game that has not begun, and for any library.
func towersOf(w *ecs.World, library *content.Library) []content.ID {
	if towers := w.SetTowers(); len(towers) > 0 {
		return towers
	}
	return library.Characters.Get(w.Setup().Character).Towers
}

// isWall reports whether a tower costs at most half as much as any of the hero's others that deal damage.
func isWall(library *content.Library, id content.ID, towers []content.ID) (wall bool) {
	for _, other := range towers {
		if def := ecs.NewDef(library, components.Tower, other); other != id && roleOf(library, def).hurts {
			if wall = 2*library.Towers.Get(id).Price() <= def.Tower.Price(); !wall {
				return false
			}
		}
	}
	return wall
}

// offeredIn returns the ids in a list that any cell has, in the order of the definitions, with the cells that have each.
func offeredIn[T any](cells []*cell, section *content.Section[T], list func(*cell) []content.ID) (ids []content.ID, by map[content.ID][]*cell) {
	by = map[content.ID][]*cell{}
	for _, definition := range section.All() {
		id := content.IDOf(definition)
		for _, c := range cells {
			if slices.Contains(list(c), id) {
				by[id] = append(by[id], c)
			}
		}
		if by[id] != nil {
			ids = append(ids, id)
		}
	}
	return ids, by
}

func towerRows(all []*cell) []Usage {
	library, rows := all[0].library, []Usage{}
	ids, by := offeredIn(all, &library.Towers, func(c *cell) []content.ID { return c.families })
	for _, id := range ids {
		cells := by[id]
		wall := slices.ContainsFunc(cells, func(c *cell) bool { return slices.Contains(c.walls, id) })
		family := usageOf(cells, id, "")
		for _, l := range upgradeTree(library, id) {
			u := usageOf(cells, id, l.id)
			u.describe(library, ecs.NewDef(library, components.Tower, l.id), wall)
			if u.level = l; u.DamageShare > 0 && library.Towers.Get(l.id).Range > 0 {
				u.firepower = firepowerOf(cells, id, library.Towers.Get(l.id))
				u.Firepower = known(u.firepower)
			}
			family.Levels = append(family.Levels, u)
		}
		family.describe(library, ecs.NewDef(library, components.Tower, id), wall)
		if len(family.Levels) == 1 {
			family.Firepower = family.Levels[0].Firepower
		}
		family.idle = wall && !slices.ContainsFunc(cells, func(c *cell) bool { return c.floor })
		rows = append(rows, family)
	}
	return rows
}

func trapRows(all []*cell) []Usage {
	library, rows := all[0].library, []Usage{}
	ids, by := offeredIn(all, &library.Traps, func(c *cell) []content.ID { return c.traps })
	for _, id := range ids {
		u := usageOf(by[id], "", id)
		u.describe(library, ecs.NewDef(library, components.Trap, id), false)
		rows = append(rows, u)
	}
	return rows
}

func firepowerOf(cells []*cell, family content.ID, tower *content.Tower) ratio {
	// Beyond this, more range no longer means more road.
	const farEnough = 10
	reach, seconds := min(farEnough, tower.Range.Float()), max(maps.Fixed(tower.Cooldown).Float(), 1.0/content.TicksPerSecond)
	return bySeed(cells, func(_ *cell, g *Game) (float64, float64) {
		p, _ := g.totals(family, tower.ID)
		return 100 * p.Damage.Float() * reach, float64(p.Attacks) * seconds * share(p.Invested, p.Picks)
	})
}

// describe names a usage. Pure support is given no value, rather than one of 0.
func (u *Usage) describe(library *content.Library, def *ecs.Def, wall bool) {
	u.ID, u.Name, u.wall, u.Support = def.ID, def.Name, wall, wall || roleOf(library, def).helps
	if u.Support && u.DamageShare == 0 {
		u.DamagePerGold, u.Value = nil, nil
	}
}

// usageOf sums up one level of a family, a whole family if id is empty, or a trap if family is.
func usageOf(cells []*cell, family, id content.ID) Usage {
	var u Usage
	var picks int
	for _, c := range cells {
		for i := range c.Games {
			mine, _ := c.Games[i].totals(family, id)
			u.Games, picks, u.picked = u.Games+1, picks+mine.Picks, u.picked+min(1, mine.Picks)
		}
	}
	over := func(measure func(mine, all *Account) (x, y float64)) ratio {
		return bySeed(cells, func(_ *cell, g *Game) (float64, float64) {
			mine, all := g.totals(family, id)
			return measure(&mine, &all)
		})
	}
	u.value = over(func(mine, _ *Account) (float64, float64) { return mine.Own.Float(), mine.Par.Float() })
	u.spent = over(func(mine, all *Account) (float64, float64) { return float64(mine.Gold), float64(all.Gold) })
	dealt := over(func(mine, all *Account) (float64, float64) { return mine.Damage.Float(), all.Damage.Float() })
	perGold := over(func(mine, _ *Account) (float64, float64) { return mine.Damage.Float(), float64(mine.Invested) })
	u.PickRate, u.Picks = rounded(share(u.picked, u.Games)), rounded(share(picks, u.Games))
	u.GoldShare, u.DamageShare = rounded(u.spent.value()), rounded(dealt.value())
	u.DamagePerGold, u.Value = known(perGold), known(u.value)
	return u
}

// totals adds up what usageOf asks for, and the gold and damage of all. A family's picks are those of its first level.
func (g *Game) totals(family, id content.ID) (mine, all Account) {
	for _, p := range g.Accounts {
		all.Gold, all.Damage = all.Gold+p.Gold, all.Damage.Add(p.Damage)
		switch {
		case p.Family != family:
		case p.ID == id:
			mine = p
		case id == "":
			mine.Gold, mine.Invested, mine.Damage = mine.Gold+p.Gold, mine.Invested+p.Gold, mine.Damage.Add(p.Damage)
			mine.Own, mine.Par = mine.Own.Add(p.Own), mine.Par.Add(p.Par)
			if p.ID == family {
				mine.Picks = p.Picks
			}
		}
	}
	return mine, all
}
