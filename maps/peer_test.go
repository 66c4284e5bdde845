package maps

import (
	"math"
	"path/filepath"
	"testing"
	"time"

	astar "github.com/beefsack/go-astar"
)

// peerTile is a tile as beefsack/go-astar wants it. Its neighbours are listed beforehand, which is that library's best case.
type peerTile struct {
	Tile
	neighbours []astar.Pather
}

func (t *peerTile) PathNeighbors() []astar.Pather { return t.neighbours }

func (t *peerTile) PathNeighborCost(to astar.Pather) float64 {
	if next := to.(*peerTile); next.X != t.X && next.Y != t.Y {
		return math.Sqrt2
	}
	return 1
}

func (t *peerTile) PathEstimatedCost(to astar.Pather) float64 {
	end := to.(*peerTile)
	dx, dy := max(t.X-end.X, end.X-t.X), max(t.Y-end.Y, end.Y-t.Y)
	return float64(max(dx, dy)) + (math.Sqrt2-1)*float64(min(dx, dy))
}

func peerTiles(g *Graph) []peerTile {
	tiles := make([]peerTile, len(g.open))
	for at := range g.grid.Tiles() {
		t := &tiles[g.grid.Index(at)]
		t.Tile = at
		for d := range Direction(8) {
			if g.canStep(at, d) {
				t.neighbours = append(t.neighbours, &tiles[g.grid.Index(at.Step(d))])
			}
		}
	}
	return tiles
}

// BenchmarkPath solves every eighth scenario, from the shortest to the longest, with both
// libraries, and checks each length against the published one. One operation is all of them.
func BenchmarkPath(b *testing.B) {
	folder := filepath.Dir(publicMaps(b)[0])
	for _, name := range []string{"den520d", "brc202d"} {
		b.Run(name, func(b *testing.B) {
			graph, all := loadBenchmark(filepath.Join(folder, name+".map"))
			var scenarios []Scenario
			for i := 0; i < len(all); i += 8 {
				scenarios = append(scenarios, all[i])
			}
			tiles, path := peerTiles(graph), graph.Path(nil, all[0].From, all[0].To)
			var ours, peers time.Duration
			for b.Loop() {
				ours += solve(b, scenarios, func(s Scenario) float64 {
					path = graph.Path(path, s.From, s.To)
					return PathLength(path).Float()
				})
				peers += solve(b, scenarios, func(s Scenario) float64 {
					_, length, _ := astar.Path(&tiles[graph.grid.Index(s.From)], &tiles[graph.grid.Index(s.To)])
					return length
				})
			}
			paths := float64(b.N * len(scenarios))
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours.Seconds()*1e6/paths, "µs/path")
			b.ReportMetric(peers.Seconds()*1e6/paths, "µs/go-astar-path")
			b.ReportMetric(float64(peers)/float64(ours), "x-go-astar")
		})
	}
}

// BenchmarkGraph times what a search needs beforehand: making a map's graph, and mending it when a tile is blocked or freed.
func BenchmarkGraph(b *testing.B) {
	folder := filepath.Dir(publicMaps(b)[0])
	for _, name := range []string{"den520d", "brc202d"} {
		graph, scenarios := loadBenchmark(filepath.Join(folder, name+".map"))
		b.Run(name+"/make", func(b *testing.B) {
			for b.Loop() {
				buildGraph(graph.grid, Walker)
			}
		})
		b.Run(name+"/change", func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				graph.setBlocked(scenarios[i/2%len(scenarios)].From, i%2 == 0)
			}
		})
	}
}

func solve(b *testing.B, scenarios []Scenario, length func(Scenario) float64) time.Duration {
	begun := time.Now()
	for _, s := range scenarios {
		if got := length(s); math.Abs(got-s.Length.Float()) > 0.01 {
			b.Fatalf("%v to %v is %v long, want %v", s.From, s.To, got, s.Length)
		}
	}
	return time.Since(begun)
}
