package systems

import (
	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// march moves each enemy along its route, or back along it while it is being pushed.
func march(w *ecs.World) {
	for _, e := range w.All(components.Enemy) {
		route := e.Route()
		route.Crossed = 0
		switch {
		case !e.Alive():
			continue
		case route.Slide > 0:
			slideBack(w, e)
		case !halted(w, e):
			advance(w, e, e.Stats().Speed/content.TicksPerSecond)
		}
		e.Body().At = route.Heading.From(route.From, route.Along)
	}
	w.EnemiesMoved()
}

// halted reports whether an enemy stands still: stunned, taunted, winding up, or fighting.
func halted(w *ecs.World, e *ecs.Entity) bool {
	if e.Enraged() {
		return false
	}
	stats := e.Stats()
	return stats.Stunned || e.Caster().Windup.Ability != "" || taunter(w, e) != nil ||
		willing(e) && armed(w, e) && chooseTarget(w, e, nil) != nil
}

func advance(w *ecs.World, e *ecs.Entity, stride maps.Fixed) {
	route := e.Route()
	for route.Along += stride; route.Along >= route.Heading.Length() && !route.Arrived; {
		route.Crossed++
		if w.Grid().At(route.To()) == maps.Objective {
			route.Arrived, route.Along = true, route.Heading.Length()
			return
		}
		before := *route
		route.Along -= route.Heading.Length()
		route.From, route.Trail, route.Pushed = route.To(), route.Trail<<4|uint64(route.Heading+1), false
		setOff(w, e)
		if turnedBack(&before, route) {
			route.TurnBacks++
			setOff(w, e)
		}
	}
}

// setOff chooses the step from the tile that an enemy is on. The checks on building see to it that there is one.
func setOff(w *ecs.World, e *ecs.Entity) {
	route := e.Route()
	move, ok := w.RoutesOf(e).Next(route.Lane, route.Leg, route.From)
	if !ok {
		route.Arrived = true
		return
	}
	route.Heading, route.Leg, route.Left = move.Heading, move.Leg, move.Left
}

// turnedBack reports whether rerouting has reversed an enemy: no shortest path bends that sharply.
// Once enraged, any longer way counts, or an enemy could be led in circles for ever.
func turnedBack(before, now *components.Route) bool {
	reversed := now.Heading.Opposes(before.Heading) && now.Leg == before.Leg && !before.Pushed
	return reversed || now.Enraged && now.Left >= before.Left
}

// slideBack retraces an enemy's last steps. It stops where the trail ends or has been built over.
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
		route.Along += last.Length()
		route.Left += last.Length()
	}
}

// rememberedLeaks bounds the ledger in a game whose leaks cost nothing.
const rememberedLeaks = 200

// leak charges lives for each enemy that has reached an objective.
func leak(w *ecs.World) {
	l := w.Ledger()
	for _, e := range w.All(components.Enemy) {
		if !e.Route().Arrived {
			continue
		}
		enemy, health := e.Def().Enemy, e.Health()
		l.Lives, l.Leaks = max(0, l.Lives-enemy.Leak), l.Leaks+1
		l.Leaked = append(l.Leaked[max(0, len(l.Leaked)+1-rememberedLeaks):], ecs.Leak{
			Wave: e.Route().Wave, Enemy: enemy.ID, Lane: e.Route().Lane, Lives: enemy.Leak,
			Health: health.Now, MaxHealth: health.Max, Armored: health.Armored, Resisted: health.Resisted,
		})
		event := w.Report(ecs.Leaked, e)
		event.Amount, event.Wave, event.Lane = maps.Whole(enemy.Leak), e.Route().Wave, e.Route().Lane
		removeEnemy(w, e)
	}
}
