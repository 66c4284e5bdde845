package bot

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// addTroops counts the NPCs that a tower brings with it as attacks of its own, which reach about as far as they can be sent.
func (p *power) addTroops(g *guess, a *content.Ability, kind int) {
	// They spend the rest of the time walking, or dead.
	const fighting = 75 * percent
	for i := range a.Effects {
		e := &a.Effects[i]
		if e.Kind != content.EffectSummon || e.NPC == "" || a.Trigger != content.OnSpawn {
			continue
		}
		npc := g.library.NPCs.Get(e.NPC)
		troop := &guess{library: g.library, own: &npc.Attack, tags: npc.OwnTags(), foe: g.foe}
		attack := npc.Attack
		attack.Effects = troop.plain(attack.Effects, period(&attack))
		p.add(&attack, g.foe, kind, g.settle(*e).Count.Number().Mul(fighting).Mul(troop.susceptibility()))
		p.ring = ringOf(max(attack.Range, 3*maps.One))
	}
}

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
