package systems

import (
	"crawler/content"
	"crawler/ecs"
)

// teleport passes over whatever lies in the floor between.
func (a *act) teleport(effect *content.Effect, target *ecs.Entity) {
	route := target.Route()
	route.Along += effect.Distance
	turnCorners(a.w, target)
	route.Crossed, route.Slide = 0, 0
	jump(a.w, target)
}

// landing returns what a SHOVE would throw an enemy onto, or nil. It must be able to go on from there.
func (a *act) landing(effect *content.Effect, target *ecs.Entity) (best *ecs.Entity) {
	route, from := target.Route(), target.At()
	for other := range a.w.StandingNear(from, effect.Distance) {
		if other.Is(effect.Named()) && other.Tile() != target.Tile() && (best == nil || nearer(from, other, best)) {
			if _, leads := route.Next(a.w.RoutesOf(target), other.Tile()); leads {
				best = other
			}
		}
	}
	return best
}

func (a *act) canShove(effect *content.Effect, target *ecs.Entity) bool {
	return a.onLane(effect, target) && a.landing(effect, target) != nil
}

func (a *act) shove(effect *content.Effect, target *ecs.Entity) {
	onto := a.landing(effect, target)
	if onto == nil {
		return // The tick's effort ran out between the two searches.
	}
	route := target.Route()
	route.From, route.Along, route.Slide, route.Crossed, route.Trail, route.Passed = onto.Tile(), 0, 0, 0, 0, 0
	route.Pushed, route.Thrown = true, true
	setOff(a.w, target)
	jump(a.w, target)
}

// jump puts an enemy where its route now says that it is.
func jump(w *ecs.World, e *ecs.Entity) {
	route := e.Route()
	to := route.Heading.From(route.From, route.Along)
	w.Report(ecs.Jumped, e).To = to
	w.Move(e, to)
	e.Body().Was = to
	// The next search sorts the crowd again.
	w.Spend(len(w.Each(marchers)))
}
