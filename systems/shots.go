package systems

import (
	"cmp"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
)

// launch sends one shot at each target.
func launch(w *ecs.World, e *ecs.Entity, hit *blow, targets []*ecs.Entity) {
	def := hit.def.Attack
	// Only shots that could meet the same victim twice need to remember whom they have hit.
	remembers := def.Pierce > 0 || len(targets) > 1 && (e.Stats().Splash > 0 || def.Chain != nil)
	var oldest *components.Flight
	for i, target := range targets {
		shot := w.SpawnShot(e)
		flight := shot.Flight()
		flight.Blow, flight.From = hit.Blow, e.At()
		if flight.Blow.Against = target.Side(); def.Pierce > 0 {
			flight.Aim, flight.Pierces = lineEnd(w, e, target), 1+def.Pierce
		} else {
			flight.Target, flight.Aim = target.ID(), target.At()
			flight.Expected, _ = mitigate(target, &hit.Hit)
			target.Health().Incoming = target.Health().Incoming.Add(flight.Expected)
		}
		if !remembers {
			continue
		}
		flight.First = shot.ID() - components.ID(i)
		flight.Last, oldest = flight.First+components.ID(len(targets)-1), cmp.Or(oldest, flight)
		if flight.Target != 0 {
			oldest.Struck = append(oldest.Struck, flight.Target)
		}
	}
}

// fly moves each shot. One that follows a target which has gone lands where that last was.
func fly(w *ecs.World) {
	for _, shot := range w.Each(shots) {
		flight, from := shot.Flight(), shot.At()
		target := w.Get(flight.Target)
		if target != nil && target.Alive() && target.Health() != nil {
			flight.Aim = target.At()
		} else {
			spare(flight, target)
			target = nil
		}
		if w.Spent() {
			continue
		}
		stride := max(shot.Def().Attack.ProjectileSpeed, maps.One/100) / content.TicksPerSecond
		shot.Body().At, _ = from.Toward(flight.Aim, stride)
		over := shot.At() == flight.Aim
		if !over && flight.Pierces == 0 {
			continue
		}
		hit := resume(w, shot)
		if flight.Pierces > 0 {
			flight.Pierces = hit.pierce(flight.From, from, shot.At(), flight.Pierces)
			over = over || flight.Pierces == 0
		} else {
			if spare(flight, target); target != nil && !reaches(w, hit.def, hit.attacker, target) {
				target = nil // It has burrowed or taken wing meanwhile.
			}
			hit.land(target, flight.Aim)
		}
		if over {
			w.Despawn(shot)
		}
		if keeper := keeperOf(w, flight); keeper != nil {
			keeper.Struck = append(keeper.Struck[:0], hit.s.struck...)
		}
		settle(w)
	}
}

// spare ends a shot's claim on its target, which may be nil.
func spare(flight *components.Flight, target *ecs.Entity) {
	if target != nil && target.Health() != nil {
		target.Health().Incoming = max(0, target.Health().Incoming-flight.Expected)
	}
	flight.Target, flight.Expected = 0, 0
}

// keeperOf returns the oldest shot of the same attack that still flies, or nil if none is left or none need remember.
func keeperOf(w *ecs.World, flight *components.Flight) *components.Flight {
	for id := flight.First; id != 0 && id <= flight.Last; id++ {
		if shot := w.Get(id); shot != nil && shot.Flight() != nil {
			return shot.Flight()
		}
	}
	return nil
}

// resume takes a shot's attack up again, with all whom that has hit so far.
func resume(w *ecs.World, shot *ecs.Entity) blow {
	hit := newBlow(w, shot.Flight().Blow, shot.Def())
	if keeper := keeperOf(w, shot.Flight()); keeper != nil {
		w.Spend(hitEffort * len(keeper.Struck))
		for _, id := range keeper.Struck {
			if e := w.Get(id); e != nil {
				hit.claim(e)
			}
		}
	}
	return hit
}

// lineEnd returns where a shot that flies straight through a target ends: at its range, or at the map's edge.
func lineEnd(w *ecs.World, e, target *ecs.Entity) maps.Point {
	from, to := e.At(), target.At()
	_, length := e.Pace()
	distance := from.Distance(to)
	if distance == 0 {
		return to
	}
	dx, dy := to.X-from.X, to.Y-from.Y
	limit := func(at, delta maps.Fixed, tiles int) {
		const edge = maps.One/2 - 1000
		if delta > 0 {
			length = min(length, (maps.Whole(tiles-1)+edge-at).Scale(int64(distance), int64(delta)))
		} else if delta < 0 {
			length = min(length, (at+edge).Scale(int64(distance), int64(-delta)))
		}
	}
	limit(from.X, dx, w.Grid().Width())
	limit(from.Y, dy, w.Grid().Height())
	return maps.Point{X: from.X + dx.Scale(int64(length), int64(distance)), Y: from.Y + dy.Scale(int64(length), int64(distance))}
}

// pierce hits, nearest first, up to some of those within half a tile of a stretch of the line from an origin. It returns how many more it can.
func (b *blow) pierce(origin, from, to maps.Point, left int) int {
	const width = maps.One / 2
	length := from.Distance(to)
	// along is how far down the line a point is, from the start of the stretch.
	along := func(p maps.Point) maps.Fixed {
		return ((p.X - from.X).Mul(to.X-from.X) + (p.Y - from.Y).Mul(to.Y-from.Y)).Div(max(1, length))
	}
	behind := -from.Distance(origin)
	inLine := b.s.inLine[:0]
	for other := range b.w.Around(anyone, maps.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}, length/2+width) {
		down := along(other.At())
		nearest, _ := from.Toward(to, max(0, down))
		if down >= behind && nearest.Within(other.At(), width) && other.Side() == b.Against && b.spreadsTo(other) {
			inLine = append(inLine, other)
		}
	}
	slices.SortFunc(inLine, func(x, y *ecs.Entity) int {
		return cmp.Or(cmp.Compare(along(x.At()), along(y.At())), cmp.Compare(x.ID(), y.ID()))
	})
	b.s.inLine = inLine
	for _, other := range inLine {
		if left > 0 && other.Mark != b.s.stamp {
			left--
			b.land(other, other.At())
		}
	}
	return left
}
