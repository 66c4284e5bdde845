package match

import (
	"cmp"
	gomaps "maps"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// change is something that the player could have done.
type change struct {
	commands []ecs.Command
	cost     int
	// sites are where a new tower might stand, the best first.
	sites []maps.Tile
	// harm is that of its trial.
	harm maps.Fixed
}

// after returns a purchase as it can follow some others, if it can. A new tower moves to a site that they have left free.
func (c change) after(list []ecs.Command) (change, bool) {
	command := c.commands[0]
	if command.Do != ecs.Build {
		return c, !slices.ContainsFunc(list, func(other ecs.Command) bool { return other.Tower == command.Tower && *other.At == *command.At })
	}
	for _, site := range c.sites {
		if !slices.ContainsFunc(list, func(other ecs.Command) bool { return *other.At == site }) {
			command.At = &site
			c.commands = []ecs.Command{command}
			return c, true
		}
	}
	return c, false
}

// leakingWays returns the paths of the few lanes that cost the most lives.
func leakingWays(w *ecs.World, lives []int) (ways [][]maps.Tile) {
	const maxWays = 3
	for lives = slices.Clone(lives); len(ways) < maxWays && len(lives) > 0 && slices.Max(lives) > 0; {
		lane := slices.Index(lives, slices.Max(lives))
		ways, lives[lane] = append(ways, w.LanePath(lane)), 0
	}
	return ways
}

// busiestTowers lists the towers that have dealt the most damage.
func (a *Adviser) busiestTowers(count int) []*ecs.Entity {
	towers := slices.Clone(a.review.Start.All(components.Tower))
	slices.SortStableFunc(towers, func(x, y *ecs.Entity) int { return cmp.Compare(a.dealt[y.Tile()], a.dealt[x.Tile()]) })
	return towers[:min(count, len(towers))]
}

// purchases lists the upgrades, new towers and armed traps that a budget allows.
func (a *Adviser) purchases(ways [][]maps.Tile, budget int) (all []change) {
	const maxTowers, maxKinds, maxTraps = 20, 12, 6
	w := a.review.Start.Fork()
	w.Ledger().Gold = budget
	for _, tower := range a.busiestTowers(maxTowers) {
		all = append(all, a.upgrades(tower.Def().ID, tower.Tile())...)
	}
	for _, id := range w.Buildable()[:min(maxKinds, len(w.Buildable()))] {
		if tower := w.Library().Towers.Get(id); tower.Price() <= budget {
			if sites := sitesFor(w, tower, ways); len(sites) > 0 {
				all = append(all, change{commands: []ecs.Command{{Do: ecs.Build, Tower: id, At: &sites[0]}}, cost: tower.Price(), sites: sites})
			}
		}
	}
	limit := len(all) + maxTraps
	for _, trap := range w.All(components.Trap) {
		if trap.Building().Unarmed && len(all) < limit {
			all = append(all, change{commands: []ecs.Command{{Do: ecs.Arm, Trap: trap.Def().ID, At: new(trap.Tile())}}, cost: trap.Def().Trap.Cost})
		}
	}
	return slices.DeleteFunc(all, func(c change) bool { return c.cost > budget })
}

func (a *Adviser) upgrades(from content.ID, at maps.Tile) (all []change) {
	towers := &a.review.Start.Library().Towers
	if tower := towers.Get(from); tower != nil {
		for _, id := range tower.Upgrades {
			all = append(all, change{commands: []ecs.Command{{Do: ecs.Upgrade, Tower: id, At: &at}}, cost: towers.Get(id).Cost})
		}
	}
	return all
}

// sitesFor returns the free tiles from which a tower covers the most of some ways.
func sitesFor(w *ecs.World, tower *content.Tower, ways [][]maps.Tile) (sites []maps.Tile) {
	const maxSites, maxChecks, maxReach = 4, 200, 8
	reach, cover := max(1, min(maxReach, tower.Range.Round())), map[maps.Tile]int{}
	for _, step := range slices.Concat(ways...) {
		for dy := -reach; dy <= reach; dy++ {
			for dx := -reach; dx <= reach; dx++ {
				if t := (maps.Tile{X: step.X + dx, Y: step.Y + dy}); dx*dx+dy*dy <= reach*reach && w.Grid().At(t).Buildable() && w.Standing(t) == nil {
					cover[t]++
				}
			}
		}
	}
	ranked := slices.SortedFunc(gomaps.Keys(cover), func(x, y maps.Tile) int { return cmp.Or(cover[y]-cover[x], x.Y-y.Y, x.X-y.X) })
	for _, t := range ranked[:min(maxChecks, len(ranked))] {
		if len(sites) < maxSites && systems.Check(w, ecs.Command{Do: ecs.Build, Tower: tower.ID, At: &t}) == nil {
			sites = append(sites, t)
		}
	}
	return sites
}

// heroPosts lists places along the ways that leaked.
func (a *Adviser) heroPosts(ways [][]maps.Tile) (all []change) {
	const posts = 12
	w := a.review.Start
	for _, way := range ways {
		for i := len(way) - 2; i > 0; i -= max(2, len(way)*len(ways)/posts) {
			if len(w.Climb(w.Hero().Tile(), way[i])) > 0 {
				all = append(all, change{commands: []ecs.Command{{Do: ecs.Move, To: new(way[i])}}})
			}
		}
	}
	return all
}

// targetings lists each way of targeting, for all towers of one of the busiest kinds.
func (a *Adviser) targetings() (all []change) {
	const maxKinds = 4
	towers := a.review.Start.All(components.Tower)
	var kinds []*ecs.Def
	for _, tower := range a.busiestTowers(len(towers)) {
		if def := tower.Def(); len(kinds) < maxKinds && def.Attack.Damage > 0 && !def.Attack.Pulse && !slices.Contains(kinds, def) {
			kinds = append(kinds, def)
		}
	}
	for _, kind := range kinds {
		for mode := range components.Closest + 1 {
			var c change
			for _, tower := range towers {
				if tower.Def() == kind && tower.Fighter().Targeting != mode {
					c.commands = append(c.commands, ecs.Command{Do: ecs.Target, At: new(tower.Tile()), Mode: mode})
				}
			}
			if c.commands != nil {
				all = append(all, c)
			}
		}
	}
	return all
}

// talents lists those that the hero could have learned, and did not.
func (a *Adviser) talents() (all []change) {
	if a.unlearned != nil {
		for _, id := range a.unlearned.Choices {
			all = append(all, change{commands: []ecs.Command{{Do: ecs.Learn, Talent: id}}})
		}
	}
	return all
}
