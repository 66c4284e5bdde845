package systems

import (
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/work"
	"crawler/maps"
)

// march moves each enemy along its route, or back along it while it is being pushed.
func march(w *ecs.World) {
	var foes lookout
	foes.survey(w)
	const batch = 64
	enemies, chores := w.All(components.Enemy), &work.Of(w).Lists[components.Enemy]
	for first := 0; first < len(enemies); first += batch {
		some := enemies[first:min(first+batch, len(enemies))]
		// In a short loop the processor fetches many enemies from memory at once. The long one would wait for each in turn.
		for _, e := range some {
			e.Body().Was, e.Route().Crossed = e.At(), 0
		}
		for i, e := range some {
			route := e.Route()
			stride, reach := e.Pace()
			wary := foes.near(e.At(), reach+stride)
			// Most of a crowd has nothing to do but walk.
			if free := !wary && !chores.MayNeed(first+i, work.Ageing|work.Casting|work.Dying); free || !hindered(w, e, wary) {
				if route.Along += stride; route.Along >= route.Heading.Length() {
					turnCorners(w, e)
				}
			}
			w.MoveEnemy(first+i, route.Heading.From(route.From, route.Along))
		}
	}
}

// hindered sees to an enemy that may be dead, pushed or halted, and reports whether it is. Only a wary one can have a foe in range.
func hindered(w *ecs.World, e *ecs.Entity, wary bool) bool {
	sliding := e.Route().Slide > 0
	if wary || sliding {
		remind(w, e, work.Fighting)
	}
	switch {
	case !e.Alive():
		return true
	case sliding:
		slideBack(w, e)
		return true
	default:
		return !e.Enraged() && (busy(e) || taunter(w, e) != nil || wary && willing(e) && armed(w, e) && chooseTarget(w, e, nil) != nil)
	}
}

// lookout holds the places of those whom enemies can fight, which spares most of a crowd any search.
type lookout struct {
	places [16]maps.Point
	// count may exceed the places, and then everyone counts as near.
	count int
}

func (l *lookout) survey(w *ecs.World) {
	for _, kind := range [...]components.Kind{components.Hero, components.NPC, components.Totem} {
		for _, e := range w.All(kind) {
			if e.Side() != components.Horde && e.Alive() {
				l.places[l.count%len(l.places)] = e.At()
				l.count++
			}
		}
	}
}

// near is false only if nobody is within reach, with room to spare for the rounding of a step.
func (l *lookout) near(at maps.Point, reach maps.Fixed) bool {
	if l.count > len(l.places) {
		return true
	}
	reach += maps.One / 100
	for _, place := range l.places[:l.count] {
		if uint64(place.X-at.X+reach) <= uint64(2*reach) && uint64(place.Y-at.Y+reach) <= uint64(2*reach) {
			return true
		}
	}
	return false
}

// turnCorners takes an enemy past each tile's centre that its stride has reached.
func turnCorners(w *ecs.World, e *ecs.Entity) {
	for route := e.Route(); route.Along >= route.Heading.Length() && !route.Arrived; {
		route.Crossed++
		to := route.To()
		if w.Grid().At(to) == maps.Objective {
			route.Along = route.Heading.Length()
			arrive(w, e)
			return
		}
		if w.Standing(to) != nil {
			remind(w, e, work.Springing)
		}
		before := *route
		route.Along -= route.Heading.Length()
		route.From, route.Trail, route.Pushed = to, route.Trail<<4|uint64(route.Heading+1), false
		setOff(w, e)
		if turnedBack(&before, route) {
			route.TurnBacks++
			setOff(w, e)
		}
	}
}

func arrive(w *ecs.World, e *ecs.Entity) {
	e.Route().Arrived = true
	remind(w, e, work.Leaking)
}

// setOff chooses the step from the tile that an enemy is on. The checks on building see to it that there is one.
func setOff(w *ecs.World, e *ecs.Entity) {
	route := e.Route()
	move, ok := w.RoutesOf(e).Next(route.Lane, route.Leg, route.From)
	if !ok {
		arrive(w, e)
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
	attend(w, components.Enemy, work.Leaking, leakOne)
	if l := w.Ledger(); len(l.Leaked) > rememberedLeaks {
		l.Leaked = slices.Delete(l.Leaked, 0, len(l.Leaked)-rememberedLeaks)
	}
}

func leakOne(w *ecs.World, e *ecs.Entity) (again bool) {
	if !e.Route().Arrived {
		return false
	}
	l, enemy, health := w.Ledger(), e.Def().Enemy, e.Health()
	l.Lives, l.Leaks = max(0, l.Lives-enemy.Leak), l.Leaks+1
	l.Leaked = append(l.Leaked, ecs.Leak{
		Wave: e.Route().Wave, Enemy: enemy.ID, Lane: e.Route().Lane, Lives: enemy.Leak,
		Health: health.Now, MaxHealth: health.Max, Armored: health.Armored, Resisted: health.Resisted,
	})
	event := w.Report(ecs.Leaked, e)
	event.Amount, event.Wave, event.Lane = maps.Whole(enemy.Leak), e.Route().Wave, e.Route().Lane
	removeEnemy(w, e)
	return false
}
