// Package scenery turns a map and its theme into a lit picture of the ground, and places the props
// and lights that stand on it. The same map and theme always give the same scene.
package scenery

import (
	"cmp"
	"slices"
	"sync"

	"crawler/content"
	"crawler/maps"
)

// Role is what a prop stands for.
type Role uint8

// The roles.
const (
	Decor Role = iota
	Gate
	Objective
)

// A prop's frame at size 1, in tiles: its side, and how far its feet are from its top.
const (
	frameSide = 1.7
	frameFeet = frameSide * 68 / 80
)

// Prop is a piece of scenery in its place.
type Prop struct {
	// X and Y are where its feet stand, in tiles. The centre of tile [x,y] is (x, y).
	X, Y    float64
	Graphic content.Ref
	Size    float64
	Role    Role
	// Entry is the digit of a Gate.
	Entry int
}

// Light is a pool of light, placed as a Prop is.
type Light struct {
	X, Y, Radius float64
	Color        content.Color
	// Height is how many tiles above X, Y the flame is, for its halo. With 0 there is no halo.
	Height float64
}

// Scene is a map dressed in a theme. Its methods are safe for concurrent use.
type Scene struct {
	// Props is sorted by Y, so that it can be drawn in order.
	Props []Prop
	// Lights lists the pools that Paint bakes in.
	Lights []Light

	grid  *maps.Grid
	theme *content.Theme
	// stage is the same at every resolution, so the first Paint works it out for all.
	stage func() *stage
	open  func(content.Ref) ([]byte, error)
	// strips holds the theme's pictures of the ground, which the first Paint reads.
	strips func() map[content.Ref]*strip
}

// Of dresses a map in its theme, whose pictures come from the library.
func Of(library *content.Library, m *content.Map) *Scene {
	return dress(m, library.Themes.GetOrFirst(m.Theme), library.Open)
}

func dress(m *content.Map, theme *content.Theme, open func(content.Ref) ([]byte, error)) *Scene {
	s := &Scene{grid: m.Grid(), theme: theme, open: open}
	s.strips = sync.OnceValue(s.readStrips)
	s.placeGates()
	for _, run := range runs(s.grid.Objectives()) {
		x, y, _ := middle(run)
		s.place(theme.Objective, s.inView(Prop{X: x, Y: y + 0.35, Size: theme.Objective.Size.Float(), Role: Objective}))
	}
	for _, p := range m.Props {
		x, y := s.footing(p.At)
		s.place(p.Prop, Prop{X: x, Y: y, Size: p.Size.Float()})
	}
	for _, l := range m.Lights {
		s.Lights = append(s.Lights, Light{X: float64(l.At.X), Y: float64(l.At.Y), Radius: l.Radius.Float(), Color: l.Color})
	}
	s.scatter(reserved(m))
	slices.SortStableFunc(s.Props, func(a, b Prop) int { return cmp.Compare(a.Y, b.Y) })
	lights := slices.Clone(s.Lights)
	s.stage = sync.OnceValue(func() *stage { return newStage(s.grid, theme, lights) })
	return s
}

// place adds a prop and the light that it casts.
func (s *Scene) place(kind content.Prop, p Prop) {
	p.Graphic = kind.Graphic
	s.Props = append(s.Props, p)
	if l := kind.Light; l != nil {
		s.Lights = append(s.Lights, Light{p.X, p.Y, l.Radius.Float(), l.Color, kind.Flame.Float() * p.Size})
	}
}

// placeGates stands one gate on each run of an entry's tiles; a wider run gets a larger gate.
func (s *Scene) placeGates() {
	for _, entry := range s.grid.Entries() {
		var tiles []maps.Tile
		for _, gate := range s.grid.Gates() {
			if gate.Entry == entry {
				tiles = append(tiles, gate.At)
			}
		}
		for _, run := range runs(tiles) {
			x, y, height := middle(run)
			size := s.theme.Gate.Size.Float() * (1 + 0.25*float64(min(len(run), 3)-1))
			feet := y + 0.4*float64(min(height, 3))
			s.place(s.theme.Gate, s.inView(Prop{X: x, Y: feet, Size: size, Role: Gate, Entry: entry}))
		}
	}
}

// inView moves a large prop on the map's rim inward, so that the edge of the picture does not cut it.
func (s *Scene) inView(p Prop) Prop {
	half := min(0.42*frameSide*p.Size, float64(s.grid.Width())/2) - 0.5
	p.X = clamp(p.X, half, float64(s.grid.Width()-1)-half)
	p.Y = min(max(p.Y, 0.92*frameFeet*p.Size-0.5), float64(s.grid.Height())-0.7)
	return p
}

// runs splits tiles into groups that touch side by side.
func runs(tiles []maps.Tile) [][]maps.Tile {
	left := make(map[maps.Tile]bool, len(tiles))
	for _, t := range tiles {
		left[t] = true
	}
	var all [][]maps.Tile
	for _, first := range tiles {
		if !left[first] {
			continue
		}
		delete(left, first)
		run := []maps.Tile{first}
		for i := 0; i < len(run); i++ {
			for _, next := range beside(run[i]) {
				if left[next] {
					delete(left, next)
					run = append(run, next)
				}
			}
		}
		all = append(all, run)
	}
	return all
}

func beside(t maps.Tile) [4]maps.Tile {
	return [4]maps.Tile{step(t, 1, 0), step(t, -1, 0), step(t, 0, 1), step(t, 0, -1)}
}

func step(t maps.Tile, dx, dy int) maps.Tile { return maps.Tile{X: t.X + dx, Y: t.Y + dy} }

// middle returns the centre of a run, and how many rows it spans.
func middle(run []maps.Tile) (x, y float64, height int) {
	top, bottom := run[0].Y, run[0].Y
	for _, t := range run {
		x, y = x+float64(t.X), y+float64(t.Y)
		top, bottom = min(top, t.Y), max(bottom, t.Y)
	}
	return x / float64(len(run)), y / float64(len(run)), bottom - top + 1
}
