package horde

import (
	"runtime"
	"testing"
	"time"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/maps"
	"crawler/systems"
)

// plainWalk is the baseline: the same enemies in one slice, which only walk. A step is three additions, and a look-up at each tile.
type plainWalk struct {
	grid    *maps.Grid
	walkers []plainWalker
	// headings holds the step from each tile of the routes.
	headings []maps.Direction
}

type plainWalker struct {
	at, velocity maps.Point
	// left is the distance to the next tile.
	left, stride maps.Fixed
	toX, toY     int32
}

func (e *plainWalker) setOff(from maps.Tile, heading maps.Direction, along maps.Fixed) {
	to := from.Step(heading)
	e.at, e.velocity = heading.From(from, along), heading.From(maps.Tile{}, e.stride)
	e.left, e.toX, e.toY = heading.Length()-along, int32(to.X), int32(to.Y)
}

func newPlainWalk(w *ecs.World) *plainWalk {
	p := &plainWalk{grid: w.Grid(), headings: make([]maps.Direction, width*height)}
	for lane := range lanes {
		for _, tile := range w.LanePath(lane) {
			move, _ := w.Ground().Next(lane, 0, tile)
			p.headings[p.grid.Index(tile)] = move.Heading
		}
	}
	for _, e := range w.All(components.Enemy) {
		walker := plainWalker{stride: e.Stats().Speed / content.TicksPerSecond}
		walker.setOff(e.Route().From, e.Route().Heading, e.Route().Along)
		p.walkers = append(p.walkers, walker)
	}
	return p
}

func (p *plainWalk) Step() {
	walkers := p.walkers
	for i := range walkers {
		e := &walkers[i]
		e.at.X += e.velocity.X
		e.at.Y += e.velocity.Y
		if e.left -= e.stride; e.left <= 0 {
			from := maps.Tile{X: int(e.toX), Y: int(e.toY)}
			if p.grid.At(from) == maps.Objective {
				from.X = 1 // back to the gate
			}
			e.setOff(from, p.headings[p.grid.Index(from)], -e.left)
		}
	}
}

// second times a second of play. Contenders take turns at it, so that both meet the same machine, each with a warm cache.
func second(step func()) time.Duration {
	step()
	begun := time.Now()
	for range content.TicksPerSecond {
		step()
	}
	return time.Since(begun)
}

func microseconds(total time.Duration, n int) float64 { return total.Seconds() * 1e6 / float64(n) }

func mustBeFull(b *testing.B, h *Horde, size Size) {
	if h.Enemies() < size.Enemies*95/100 {
		b.Fatalf("only %d enemies are left; use a shorter -benchtime", h.Enemies())
	}
}

// BenchmarkSteadyTick compares a tick with the plain walk. One operation is a second of play.
func BenchmarkSteadyTick(b *testing.B) { againstThePlainWalk(b, Usual()) }

// BenchmarkTickWithStatuses is the same with three statuses on every enemy, formulas on every tower and ten relics.
func BenchmarkTickWithStatuses(b *testing.B) {
	size := Usual()
	size.Statuses = true
	againstThePlainWalk(b, size)
}

func againstThePlainWalk(b *testing.B, size Size) {
	h := start(b, size)
	plain := newPlainWalk(h.world)
	var rules, walking time.Duration
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		rules += second(h.Step)
		walking += second(plain.Step)
	}
	runtime.ReadMemStats(&after)
	mustBeFull(b, h, size)
	ticks := b.N * content.TicksPerSecond
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(h.Enemies()), "enemies")
	b.ReportMetric(microseconds(rules, ticks), "µs/tick")
	b.ReportMetric(microseconds(walking, ticks), "µs/plain-walk")
	b.ReportMetric(float64(rules)/float64(walking), "x-plain-walk")
	b.ReportMetric(float64(b.N)/rules.Seconds(), "x-real-time")
	b.ReportMetric(float64(after.Mallocs-before.Mallocs)/float64(ticks), "allocs/tick")
	b.ReportMetric(float64(after.Sys)/1e6, "MB")
}

// BenchmarkTenTimesTheEnemies compares 20,000 enemies with 2,000, under the same towers.
func BenchmarkTenTimesTheEnemies(b *testing.B) {
	b.Run("maze", func(b *testing.B) { againstATenth(b, Usual()) })
	b.Run("dense", func(b *testing.B) {
		size := Usual()
		size.Dense = true
		againstATenth(b, size)
	})
}

func againstATenth(b *testing.B, size Size) {
	fewer := size
	fewer.Enemies /= 10
	large, small := start(b, size), start(b, fewer)
	var largeTime, smallTime time.Duration
	for b.Loop() {
		largeTime += second(large.Step)
		smallTime += second(small.Step)
	}
	mustBeFull(b, large, size)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(microseconds(smallTime, b.N*content.TicksPerSecond), "µs/tick-of-2000")
	b.ReportMetric(microseconds(largeTime, b.N*content.TicksPerSecond), "µs/tick-of-20000")
	b.ReportMetric(float64(largeTime)/float64(smallTime), "x-cost")
}

// BenchmarkBuildInTheMaze builds on a route, in the gap between two waves. The cost is that of the
// command, of new routes for all lanes and a field for those left off them, and of all that the next tick takes beyond the usual.
func BenchmarkBuildInTheMaze(b *testing.B) {
	h := start(b, Usual())
	w := h.world
	var building, usual time.Duration
	for b.Loop() {
		usual += second(h.Step) / content.TicksPerSecond
		build := ecs.Command{Do: ecs.Build, Tower: towerID, At: freeTileOfRoute(h)}
		begun := time.Now()
		if err := systems.Apply(w, build); err != nil {
			b.Fatal(err)
		}
		// An enemy off the new route asks for the field only at its next tile, so ask now.
		if _, leads := w.Ground().Next(0, 0, maps.Tile{X: 1, Y: 1}); !leads {
			b.Fatal("the corner has no way out")
		}
		h.Step()
		building += time.Since(begun)
		if err := systems.Apply(w, ecs.Command{Do: ecs.Sell, At: build.At}); err != nil {
			b.Fatal(err)
		}
	}
	mustBeFull(b, h, Usual())
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(microseconds(building-usual, b.N), "µs/build")
	b.ReportMetric(microseconds(usual, b.N), "µs/tick")
	b.ReportMetric(float64(building-usual)/float64(usual), "ticks/build")
}

// freeTileOfRoute plays on until a tower may be built on the first lane's route.
func freeTileOfRoute(h *Horde) *maps.Tile {
	for w := h.world; ; h.Step() {
		trodden := map[maps.Tile]bool{}
		for _, e := range w.All(components.Enemy) {
			trodden[e.Route().From], trodden[e.Route().To()] = true, true
		}
		for _, tile := range w.LanePath(0) {
			if !trodden[tile] && systems.Check(w, ecs.Command{Do: ecs.Build, Tower: towerID, At: &tile}) == nil {
				return &tile
			}
		}
	}
}
