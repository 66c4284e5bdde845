package scenery

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"

	"crawler/content"
	"crawler/maps"
)

const (
	// An overview has so many pixels to a tile, or fewer to keep within overviewMaxSide.
	overviewTile    = 32
	overviewMaxSide = 2048
	// flatDrop is how many tiles above a figure's feet the middle of a flat trap is, in its frame.
	flatDrop = 0.5
)

// Overview draws a map in its theme, with its traps and NPCs. Each entry's routes
// have a colour of their own, and are solid on the ground and dotted in the air.
func Overview(library *content.Library, m *content.Map) *image.RGBA {
	side := min(overviewTile, overviewMaxSide/max(m.Grid().Width(), m.Grid().Height()))
	scene := Of(library, m)
	stand := func(at maps.Tile, look content.Look, drop float64) {
		size := look.Size.Float()
		scene.Props = append(scene.Props, Prop{X: float64(at.X), Y: float64(at.Y) + drop*size, Graphic: look.Graphic, Size: size})
	}
	for _, t := range m.Traps {
		if trap := library.Traps.Get(t.Trap); trap.Lever {
			stand(t.At, trap.Look, 0)
		} else {
			stand(t.At, trap.Look, flatDrop)
		}
	}
	for _, n := range m.NPCs {
		stand(n.At, library.NPCs.Get(n.NPC).Look, 0)
	}
	slices.SortStableFunc(scene.Props, func(a, b Prop) int { return cmp.Compare(a.Y, b.Y) })
	p := pen{scene.Render(float64(side)), float64(side)}
	p.drawRoutes(library, m, maps.Walker)
	p.drawRoutes(library, m, maps.Flyer)
	for _, gate := range m.Grid().Gates() {
		p.badge(gate.At, entryLetter(gate))
	}
	for _, at := range m.Grid().Objectives() {
		p.badge(at, 'O')
	}
	return p.picture
}

// IsOverviewSize reports whether the overview of some map has a size.
func IsOverviewSize(size image.Point) bool {
	for side := 1; side <= overviewTile && size.X > 0; side++ {
		if size.X%side == 0 && size.Y%side == 0 && side == min(overviewTile, overviewMaxSide/(max(size.X, size.Y)/side)) {
			return true
		}
	}
	return false
}

func entryLetter(gate maps.Gate) rune { return '0' + rune(gate.Entry) }

// point is a place in tiles.
type point struct{ X, Y float64 }

// pen draws on a picture in units of tiles.
type pen struct {
	picture *image.RGBA
	side    float64
}

// stroke is one step of an entry's routes. Many lanes may share it.
type stroke struct {
	from, to maps.Tile
	entry    int
}

func (p pen) drawRoutes(library *content.Library, m *content.Map, mover maps.Mover) {
	network, entries, drawn := library.OpeningRoutes(m, mover), m.Grid().Entries(), map[stroke]bool{}
	for i, lane := range m.Lanes() {
		if lane.Flying != (mover == maps.Flyer) {
			continue
		}
		// Entries that share a road run side by side, whether it goes across, down or aslant.
		aside := (float64(slices.Index(entries, lane.Entry)) - float64(len(entries)-1)/2) * min(0.2, 0.8/float64(len(entries)))
		shift, ink, path := point{aside, aside / 2}, LetterColor(entryLetter(lane.Gate)), network.Path(i)
		for j := 1; j < len(path); j++ {
			if s := (stroke{path[j-1], path[j], lane.Entry}); !drawn[s] {
				drawn[s] = true
				p.step(s, shift, lane.Flying, ink)
			}
		}
	}
}

func (p pen) step(s stroke, shift point, dotted bool, ink color.RGBA) {
	dots, radius := int(p.side), 0.045
	if dotted {
		dots, radius = 2, 0.07
	}
	for i := range dots {
		along := float64(i) / float64(dots)
		at := point{float64(s.from.X) + along*float64(s.to.X-s.from.X) + shift.X, float64(s.from.Y) + along*float64(s.to.Y-s.from.Y) + shift.Y}
		if dotted {
			p.disc(at, radius*1.5, color.RGBA{A: 255})
		}
		p.disc(at, radius, ink)
	}
}

func (p pen) badge(at maps.Tile, letter rune) {
	centre, side := point{float64(at.X), float64(at.Y)}, int(p.side)
	p.disc(centre, 0.56, color.RGBA{A: 255})
	p.disc(centre, 0.5, LetterColor(letter))
	drawLetter(p.picture, image.Rect(0, 0, side, side).Add(image.Point(at).Mul(side)), letter, color.Black)
}

// disc has a soft edge, and is never too small to see.
func (p pen) disc(centre point, radius float64, ink color.RGBA) {
	cx, cy, r := (centre.X+0.5)*p.side, (centre.Y+0.5)*p.side, max(radius*p.side, 0.8)
	for y := int(cy - r - 1); y <= int(cy+r); y++ {
		for x := int(cx - r - 1); x <= int(cx+r); x++ {
			cover := min(1, max(0, r+0.5-math.Hypot(float64(x)+0.5-cx, float64(y)+0.5-cy)))
			mix := func(under, over uint8) uint8 { return uint8(float64(under) + cover*(float64(over)-float64(under))) }
			under := p.picture.RGBAAt(x, y)
			p.picture.SetRGBA(x, y, color.RGBA{mix(under.R, ink.R), mix(under.G, ink.G), mix(under.B, ink.B), 255})
		}
	}
}
