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
	for i, s := range g.survey.sites {
		if free[i] && s.terrain.Buildable() {
			v.towers = append(v.towers, i)
		} else if free[i] {
			v.traps = append(v.traps, i)
		}
	}
	return v
}

// offerTower values a block that does nothing by the tops that it can become, at their whole cost.
func (g *greedy) offerTower(w *ecs.World, def *ecs.Def, cost int, free vacancies, c ecs.Command) {
	if def.Attack.Damage > 0 || len(def.Attack.Effects)+len(def.Abilities()) > 0 {
		g.offerSites(def, cost, free, c)
		return
	}
	for _, id := range def.Tower.Upgrades {
		next := w.Def(components.Tower, id)
		for _, id := range next.Tower.Upgrades {
			top := w.Def(components.Tower, id)
			g.offerSites(top, cost+next.Tower.Cost+top.Tower.Cost, free, c)
		}
	}
}

// offerSites adds a few of the best sites for a tower or trap, in case the rules refuse the first.
func (g *greedy) offerSites(def *ecs.Def, cost int, free vacancies, c ecs.Command) {
	// A trap leads to no upgrade, and so is worth less than a tower with the same fire.
	const kept, deadEnd = 3, 70 * percent
	type choice struct {
		at   maps.Tile
		gain maps.Fixed
	}
	d, p := g.defence, g.threat.powerOf(def)
	fires, sites := d.fireBySite(p), free.of(def)
	// Support can only add so much, so a site with little fire of its own needs no closer look.
	var least maps.Fixed
	for _, i := range sites {
		least = max(least, fires[i]/2)
	}
	best, support := make([]choice, 0, kept+1), d.supportFor(p, def.Tower != nil, -1, nil)
	for _, i := range sites {
		if !d.worthALook(p, i, fires[i], least) {
			continue
		}
		s := &g.survey.sites[i]
		gain := support.worthAt(s.at, fires[i]).Mul(s.fancy)
		if rank := slices.IndexFunc(best, func(c choice) bool { return c.gain < gain }); rank >= 0 {
			best = slices.Insert(best, rank, choice{s.at, gain})[:min(kept, len(best)+1)]
		} else if len(best) < kept {
			best = append(best, choice{s.at, gain})
		}
	}
	for _, b := range best {
		if def.Trap != nil {
			b.gain = b.gain.Mul(deadEnd)
		}
		c.At = &b.at
		d.options = append(d.options, newOption(c, cost, b.gain.Mul(g.liked(def.ID))))
	}
}

func (d *defence) fireBySite(p *power) []maps.Fixed {
	fires := make([]maps.Fixed, len(d.survey.sites))
	for index, y := range d.yieldsOf(p) {
		if y == (yield{}) {
			continue
		}
		cover := d.survey.coverOf(index, p.ring)
		for _, i := range d.survey.reaching(index, p.ring) {
			fires[i] += y.worth(cover[i])
		}
	}
	return d.room.forNew(fires)
}

// worthALook is true for a site with fire of its own, and for an aura. What only hinders must reach a busy lane.
func (d *defence) worthALook(p *power, site int, fire, least maps.Fixed) bool {
	switch {
	case p.aura > 0 || p.sight > 0 && d.blind || fire > least:
		return true
	case least > 0 || p.hold == 0 && len(p.gifts) == 0:
		return false
	}
	return 2*d.traffic(site, p.ring) > len(d.threat.streams)
}

// traffic counts the streams that pass within a ring of a site.
func (d *defence) traffic(site, ring int) (streams int) {
	for lane, count := range d.laneStreams {
		if count > 0 && d.survey.coverOf(lane, ring)[site] > 0 {
			streams += count
		}
	}
	return streams
}
