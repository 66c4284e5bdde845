package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

var (
	marchers = ecs.Query{With: components.HasRoute}
	// guards are those whom enemies can fight.
	guards = ecs.Query{With: components.HasHealth, Without: components.HasRoute}
)

// march moves each enemy along its route, or back along it while it is being pushed, and lets in those that arrive.
func march(w *ecs.World) {
	w.March(func(e *ecs.Entity, wary bool) { advance(w, e, wary) })
	forgetOldLeaks(w.Ledger())
}

func advance(w *ecs.World, e *ecs.Entity, wary bool) {
	route := e.Route()
	if stride, _ := e.Pace(); !hindered(w, e, wary) {
		if route.Along += stride; route.Along >= route.Heading.Length() {
			turnCorners(w, e)
		}
	}
	if route.Arrived && e.Alive() {
		e.Body().At = route.Heading.From(route.From, route.Along)
		leak(w, e)
	}
}

// hindered sees to an enemy that may be dead, pushed or halted, and reports whether it is. Only a wary one can have a foe in range.
func hindered(w *ecs.World, e *ecs.Entity, wary bool) bool {
	switch {
	case !e.Alive():
		return true
	case e.Route().Slide > 0:
		slideBack(w, e)
		return true
	case e.Unchecked() && !wary:
		return false
	default:
		return !e.Enraged() && (busy(e) || taunter(w, e) != nil || wary && willing(e) && armed(e) && engaged(w, e))
	}
}

// turnCorners takes an enemy past each tile's centre that its stride has reached.
func turnCorners(w *ecs.World, e *ecs.Entity) {
	route := e.Route()
	for route.Along >= route.Heading.Length() && !route.Arrived {
		route.Crossed = min(route.Crossed+1, components.TrailLength)
		to := route.To()
		if w.Grid().At(to) == maps.Objective && !route.Retreating {
			route.Arrived = true
			break
		}
		before := step{route.Heading, route.Leg, route.Left, route.Pushed}
		route.Along -= route.Heading.Length()
		route.From, route.Trail, route.Pushed, route.Thrown = to, route.Trail<<4|uint64(route.Heading+1), false, false
		setOff(w, e)
		if turnedBack(before, route) && int(route.TurnBacks) < w.Rules().TurnBacks {
			route.TurnBacks++
			setOff(w, e)
		}
		route.Passed = route.Passed<<4 | uint64(min(15, route.Leg-before.leg))
	}
	route.Along = min(route.Along, route.Heading.Length())
}

// setOff chooses the step from the tile that an enemy is on. Where there is none, it has arrived.
func setOff(w *ecs.World, e *ecs.Entity) {
	route, routes := e.Route(), w.RoutesOf(e)
	move, ok := route.Next(routes, route.From)
	if !ok || route.Retreating && move.Leg > 0 {
		route.Arrived, route.Along = true, 0
		return
	}
	route.Heading, route.Leg, route.Left = move.Heading, int16(move.Leg), move.Left
	if route.Retreating {
		// Its way ends at the gate, where the lane's goes on.
		onward, _ := routes.Next(int(route.Lane), 1, w.Map().Lanes()[route.Lane].At)
		route.Left -= onward.Left
	}
}

// step is what turnedBack needs to know of the one before.
type step struct {
	heading maps.Direction
	leg     int16
	left    maps.Fixed
	pushed  bool
}

// turnedBack reports whether rerouting has reversed an enemy: no shortest path bends that sharply.
// Once enraged, any longer way counts, or an enemy could be led in circles for ever.
func turnedBack(before step, now *components.Route) bool {
	reversed := now.Heading.Opposes(before.heading) && now.Leg == before.leg && !before.pushed
	return !now.Arrived && (reversed || now.Enraged && now.Left >= before.left)
}

// slideBack retraces an enemy's last steps, and puts the waypoints on them before it again.
// It stops where the trail ends or has been built over.
func slideBack(w *ecs.World, e *ecs.Entity) {
	route := e.Route()
	stride := min(route.Slide, w.Rules().PushSpeed/content.TicksPerSecond)
	route.Slide, route.Pushed = route.Slide-stride, true
	for route.Along -= stride; route.Along < 0; {
		last := maps.Direction(route.Trail&15 - 1)
		if route.Trail == 0 || !w.RoutesOf(e).CanStep(route.From, last.Turn(4)) {
			route.Along, route.Slide = 0, 0
			return
		}
		route.From, route.Heading, route.Trail = route.From.Step(last.Turn(4)), last, route.Trail>>4
		route.Leg, route.Passed = max(0, route.Leg-int16(route.Passed&15)), route.Passed>>4
		route.Along += last.Length()
		route.Left += last.Length()
	}
}
