package bot

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// rally sends a tower's troops to the road in its reach that is under the most fire.
func (g *greedy) rally(w *ecs.World) []ecs.Command {
	if g.defence.rallied {
		return nil
	}
	for _, tower := range w.All(components.Tower) {
		for _, castable := range systems.Castables(tower) {
			if a := castable.Slot.Ability; has(a, content.EffectRally) {
				at, found := g.defence.hottestRoad(tower.At(), min(a.Range, 4*maps.One))
				c := ecs.Command{Do: ecs.Cast, Ability: a.ID, From: new(tower.Tile()), At: &at}
				if !found || tower.Caster().Rallied && tower.Caster().Rally == at {
					continue
				}
				return allowed(w, c)
			}
		}
	}
	g.defence.rallied = true
	return nil
}

func (d *defence) hottestRoad(from maps.Point, reach maps.Fixed) (best maps.Tile, found bool) {
	var most maps.Fixed
	for i := range d.survey.lanes {
		l := &d.survey.lanes[i]
		for j := 0; j < len(l.steps) && !l.flying && d.laneWorth[i] > 0; j++ {
			if at := l.steps[j].at; from.Within(at.Centre(), reach) {
				if heat := (d.heatAt(at) + maps.One).Mul(d.laneWorth[i]); heat > most {
					best, most = at, heat
				}
			}
		}
	}
	return best, most > 0
}
