package bot

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

// vacancies are the indices of the sites that could take a tower, and a trap.
type vacancies struct{ towers, traps []int }

func (v vacancies) of(def *ecs.Def) []int {
	if def.Tower != nil {
		return v.towers
	}
	return v.traps
}

// freeSites lists the sites that are empty and would reroute nobody. Rerouting is left to the fences.
func (g *greedy) freeSites(w *ecs.World) (v vacancies) {
	free := make([]bool, len(g.survey.sites))
	for i, walked := range g.survey.walked {
		free[i] = !walked && g.pen.Holds(g.survey.sites[i].at)
	}
	take := func(at maps.Tile) {
		if i, surveyed := g.survey.siteAt[at]; surveyed {
			free[i] = false
		}
	}
	for _, p := range g.defence.pieces {
		take(p.at)
	}
	for _, trap := range w.Map().Traps {
		take(trap.At)
		take(*cmp.Or(trap.Lever, &trap.At))
	}
	v = vacancies{g.survey.free.towers[:0], g.survey.free.traps[:0]}
	for i := range free {
		if free[i] && g.survey.sites[i].terrain.Buildable() {
			v.towers = append(v.towers, i)
		} else if free[i] {
			v.traps = append(v.traps, i)
		}
	}
	g.survey.free = v
	return v
}

// offerTower values a block that does nothing by the tops that it can become, at their whole cost.
func (g *greedy) offerTower(w *ecs.World, def *ecs.Def, cost int, free vacancies, c ecs.Command) {
	if def.Attack.Damage > 0 || len(def.Attack.Effects)+len(def.Abilities()) > 0 {
		g.offerSites(def, cost, free, c)
		return
	}
	for _, next := range g.upgradesOf(w, def) {
		for _, top := range g.upgradesOf(w, next) {
			g.offerSites(top, cost+next.Tower.Cost+top.Tower.Cost, free, c)
		}
	}
}

// offerSites adds a few of the best sites for a tower or trap, in case the rules refuse the first.
func (g *greedy) offerSites(def *ecs.Def, cost int, free vacancies, c ecs.Command) {
	// A trap leads to no upgrade, and so is worth less than a tower with the same fire.
	const kept, deadEnd = 3, 70 * percent
	type choice struct {
		site int
		gain maps.Fixed
	}
	d, p := g.defence, g.threat.powerOf(def, false)
	fires, sites := d.fireBySite(p, &g.survey.fires[0]), free.of(def)
	// Support can only add so much, so a site with little fire of its own needs no closer look, except for an aura or a detector.
	var least maps.Fixed
	for _, i := range sites {
		least = max(least, fires[i]/2)
	}
	best, support := make([]choice, 0, kept+1), d.supportFor(p, -1, nil)
	for _, i := range sites {
		if fires[i] <= least && p.AuraReach == 0 && (p.sight == 0 || !d.blind) {
			continue
		}
		s := &g.survey.sites[i]
		gain := support.worthAt(s.at, fires[i]).Mul(s.fancy)
		if rank := slices.IndexFunc(best, func(c choice) bool { return c.gain < gain }); rank >= 0 {
			best = slices.Insert(best, rank, choice{i, gain})[:min(kept, len(best)+1)]
		} else if len(best) < kept {
			best = append(best, choice{i, gain})
		}
	}
	for _, b := range best {
		if def.Trap != nil {
			b.gain = b.gain.Mul(deadEnd)
		}
		c.At = &g.survey.sites[b.site].at
		d.options = append(d.options, newOption(c, cost, b.gain.Mul(g.liked(def))))
	}
}

// fireBySite writes over a buffer the worth of a newcomer's own fire on each site that could take it.
func (d *defence) fireBySite(p *power, buffer *[]maps.Fixed) []maps.Fixed {
	*buffer = append((*buffer)[:0], make([]maps.Fixed, len(d.survey.sites))...)
	fires := *buffer
	for index, y := range d.yieldsOf(p) {
		if y == (yield{}) {
			continue
		}
		for _, v := range d.survey.reaching(index, p.ring, p.Kind == components.Tower) {
			fires[v.site] += y.worth(v.tenths)
		}
	}
	return d.room.forNew(fires)
}

// offerPairs values two families that do far more together than apart as one purchase, so that a dull first half is no bar to the second.
func (g *greedy) offerPairs(w *ecs.World, free vacancies) {
	const far, kept = 2 * maps.One, 85 * percent
	d, ids := g.defence, w.Buildable()
	for i := 0; i < len(ids) && len(free.towers) > 1; i++ {
		for _, id := range ids[:i] {
			first, second := w.Def(components.Tower, ids[i]), w.Def(components.Tower, id)
			a, b := g.threat.powerOf(first, false), g.threat.powerOf(second, false)
			var byA, byB boosts
			t := a.tryTie(b.design)
			byB.add(b, t.gives)
			byA.add(a, t.gets)
			// Once either stands, the other is valued beside it.
			stands := func(p piece) bool { return p.power == a || p.power == b }
			if max(byA.factor(b), byB.factor(a)) < far || slices.ContainsFunc(d.pieces, stands) {
				continue
			}
			firesA, firesB := d.fireBySite(a, &g.survey.fires[0]), d.fireBySite(b, &g.survey.fires[1])
			together := func(site int) maps.Fixed { return firesA[site].Mul(byB.factor(a)).Add(firesB[site].Mul(byA.factor(b))) }
			site := slices.MaxFunc(free.towers, func(i, j int) int { return cmp.Compare(together(i), together(j)) })
			c := ecs.Command{Do: ecs.Build, Tower: first.ID, At: &g.survey.sites[site].at}
			liked := (g.liked(first) + g.liked(second)) / 2
			d.options = append(d.options, newOption(c, first.Tower.Price()+second.Tower.Price(), together(site).Mul(kept).Mul(liked)))
		}
	}
}
