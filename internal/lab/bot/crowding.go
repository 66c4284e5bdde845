package bot

import (
	"crawler/content"
	"crawler/content/formula"
	"crawler/ecs"
	"crawler/maps"
)

// leastElbowRoom keeps the worst of sites in order, for a bot that has no others.
const leastElbowRoom = maps.One / 20

// neighbourhood answers a map's rule about a tower on some tile, built or not. It knows only the place and its neighbours.
type neighbourhood struct {
	w  *ecs.World
	at maps.Point
}

func (n *neighbourhood) Answer(q *formula.Node, radius maps.Fixed) (answer maps.Fixed) {
	switch {
	case q.Op == formula.Game && q.Variable == formula.Wave:
		return maps.Whole(n.w.Ledger().Wave + 1)
	case q.Who != formula.Target:
	case q.Op == formula.Number && q.Property == formula.X:
		return n.at.X
	case q.Op == formula.Number && q.Property == formula.Y:
		return n.at.Y
	case q.Op == formula.Near:
		for other := range n.w.StandingNear(n.at, max(0, radius)) {
			if other.At() != n.at && other.Is(q.Name) {
				answer += maps.One
			}
		}
	}
	return answer
}

func (n *neighbourhood) holds(condition content.Formula) bool {
	return !condition.Computed() || condition.Eval(n) != 0
}

// change is the share that an effect would add to the tower's work.
func (n *neighbourhood) change(e *content.Effect) maps.Fixed {
	var changes content.StatChanges
	times := maps.One
	switch status := e.StatusDef(); {
	case !n.holds(e.If):
	case e.Kind == content.EffectStat:
		changes[e.Stat] = e.Amount.Eval(n)
	case e.Kind == content.EffectStatus:
		changes, times = *status.Changes(), maps.Whole(max(0, min(e.Stacks.Eval(n).Int(), status.MaxStacks)))
	}
	return (changes[content.StatDamage] + changes[content.StatRate] + changes[content.StatRange]).Mul(times)
}

// elbowRoom is the share that the map's standing rules add to the work of a tower or trap on each site. It is nil if there are none.
type elbowRoom []maps.Fixed

func measureRoom(w *ecs.World, s *survey) (room elbowRoom) {
	for _, entry := range w.Map().Abilities {
		a, n := entry.Ability, &neighbourhood{w: w}
		if a.Trigger != content.Always || a.Target != content.TargetTowers && a.Target != content.TargetTraps || !n.holds(a.If) {
			continue
		}
		if room == nil {
			room = make(elbowRoom, len(s.sites))
		}
		for i, site := range s.sites {
			if n.at = site.at.Centre(); site.terrain.Buildable() != (a.Target == content.TargetTowers) || !n.holds(a.Only) {
				continue
			}
			for k := range a.Effects {
				room[i] += n.change(&a.Effects[k])
			}
		}
	}
	return room
}

// forNew scales the fire of a new tower or trap on each site. A loss counts twice, since one that its neighbours hinder hinders them as much.
func (room elbowRoom) forNew(fires []maps.Fixed) []maps.Fixed {
	for i, change := range room {
		fires[i] = fires[i].Mul(max(leastElbowRoom, maps.One+change+min(0, change)))
	}
	return fires
}

// roomAt multiplies the fire of the tower or trap that stands on a tile.
func (d *defence) roomAt(at maps.Tile) maps.Fixed {
	if d.room == nil {
		return maps.One
	}
	if site, surveyed := d.survey.siteAt[at]; surveyed {
		return max(leastElbowRoom, maps.One+d.room[site])
	}
	return maps.One
}
