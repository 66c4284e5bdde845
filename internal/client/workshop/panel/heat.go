package panel

import (
	"fmt"
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/shell"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/lab/evidence"
	"crawler/maps"
)

type layer uint8

const (
	noHeat layer = iota
	deaths
	leaks
)

// heat is what is drawn over the map.
type heat struct {
	shown layer
	// change shows how the layer has moved since the edit, and not the layer itself.
	change bool
}

func (h heat) measure(tile *evidence.Tile) *evidence.Measure {
	if h.shown == leaks {
		return &tile.Leaks
	}
	return &tile.Deaths
}

// value is what a tile's colour stands for.
func (h heat) value(tile *evidence.Tile) float64 {
	if m := h.measure(tile); h.change {
		return m.Change.After - m.Change.Before
	}
	return h.measure(tile).Mean
}

// doubtful reports whether a tile's value could be noise.
func (h heat) doubtful(tile *evidence.Tile) bool {
	m := h.measure(tile)
	if h.change {
		return !m.Change.Significant
	}
	return m.Margin >= m.Mean
}

// tint gives a value from -1 to 1 its colour, as in the balance report.
func (h heat) tint(share float64) gfx.Color {
	ramp := [3]uint32{0x8a4ce0, 0xff9a3c, 0xfff6c8}
	switch {
	case share < 0:
		ramp = [3]uint32{0x2460c0, 0x48a8ff, 0xc8ecff}
	case h.shown == leaks || h.change:
		ramp = [3]uint32{0x8c1c3c, 0xf03c50, 0xffb4a8}
	}
	strength := math.Sqrt(math.Abs(share))
	from := min(int(2*strength), 1)
	return gfx.Hex(ramp[from]).Mix(gfx.Hex(ramp[from+1]), 2*strength-float64(from)).Fade(0.7 + 0.3*strength)
}

// DrawHeat implements desk.Evidence.
func (p *Panel) DrawHeat(s *shell.Shell, d *desk.Desk, corner gfx.Rect, hover bool) {
	r, h := p.report, p.heat
	if r == nil || h.shown == noHeat || r.Question.Setup.Map != d.Map {
		return
	}
	most, fade := 0.0, 1.0
	for i := range r.Heat {
		most = max(most, math.Abs(h.value(&r.Heat[i])))
	}
	if !p.current() {
		fade = 0.45
	}
	s.Layer(func() {
		for i := range r.Heat {
			tile := &r.Heat[i]
			place, value := corner.Move(float64(tile.At.X)*corner.W, float64(tile.At.Y)*corner.H), h.value(tile)
			if value == 0 {
				continue
			}
			side := corner.W * 0.8
			if h.doubtful(tile) {
				side = corner.W * 0.45
			}
			// A dark edge keeps it apart from any theme's ground.
			s.Fill(gfx.Around(place.Centre(), side+corner.W*0.2, side+corner.W*0.2), ui.Night.Fade(0.8*fade))
			s.Fill(gfx.Around(place.Centre(), side, side), h.tint(value/most).Fade(fade))
			if hover && s.Over(place) {
				s.Tip(place.Inset(-corner.W, 0), tileCard(r, tile, h))
			}
		}
	})
}

func tileCard(r *evidence.Report, tile *evidence.Tile, h heat) words.Card {
	return words.Card{
		Title: fmt.Sprintf("Tile %d, %d, in one game", tile.At.X, tile.At.Y),
		Facts: []words.Fact{{Icon: "skull", Label: "Died here", Value: amount(tile.Deaths.Estimate)}, {Icon: "life", Label: "Passed and leaked", Value: amount(tile.Leaks.Estimate)}},
		Notes: changeNote(r, map[layer]string{deaths: "Deaths", leaks: "Leaks"}[h.shown], h.measure(tile).Change),
	}
}

// drawHeatPanel draws the heat map's switches, and a small plan of the map with the heat on it.
func (p *Panel) drawHeatPanel(s *shell.Shell, d *desk.Desk, room gfx.Rect) {
	row, h := room.CutTop(24, 4), &p.heat
	for i, choice := range [...]struct {
		layer     layer
		name, tip string
	}{{deaths, "Deaths", "Shows where enemies die."}, {leaks, "Leaks", "Shows the ways of those that got through."}} {
		tip := choice.tip + " Brighter is more, and a small square could be noise. Click again to hide it."
		if !button(s, choice.name, row.Column(i, 3, 4), ui.Chosen.When(h.shown == choice.layer), tip) {
			continue
		}
		if h.shown == choice.layer {
			choice.layer = noHeat
		}
		h.shown = choice.layer
	}
	if button(s, "Change", row.Column(2, 3, 4), ui.Chosen.When(h.change), "Shows what the edit did to them: red is more, and blue is fewer. A small square is within noise.") {
		h.change, h.shown = !h.change, max(deaths, h.shown)
	}
	s.Well(room)
	grid := d.Library.Maps.Get(d.Map).Grid()
	side := min((room.W-6)/float64(grid.Width()), (room.H-6)/float64(grid.Height()))
	plan := gfx.Around(room.Centre(), side*float64(grid.Width()), side*float64(grid.Height()))
	corner := gfx.R(plan.X, plan.Y, side, side)
	drawPlan(s, grid, corner)
	p.DrawHeat(s, d, corner, true)
	for _, at := range grid.Objectives() {
		s.Picture(gfx.Icon("life"), gfx.Around(corner.Move(float64(at.X)*side, float64(at.Y)*side).Centre(), 15, 15), gfx.White)
	}
	numbered := map[int]bool{}
	for _, gate := range grid.Gates() {
		if !numbered[gate.Entry] {
			badge := gfx.Around(corner.Move(float64(gate.At.X)*side, float64(gate.At.Y)*side).Centre(), 15, 15).Within(room.Inset(2, 2))
			numbered[gate.Entry] = true
			desk.DrawEntry(s, gate.Entry, badge.Centre(), 7)
		}
	}
}

// drawPlan draws the terrain in runs. Of a map with more tiles than the plan has points, it draws a sample.
func drawPlan(s *shell.Shell, grid *maps.Grid, corner gfx.Rect) {
	letters := [...]rune{maps.Road: '.', maps.Floor: ',', maps.Platform: '_', maps.Water: '~', maps.Entry: '.', maps.Objective: '.'}
	step := int(math.Ceil(2 / corner.W))
	s.Layer(func() {
		for y := 0; y < grid.Height(); y += step {
			for x, end := 0, 0; x < grid.Width(); x = end {
				terrain := grid.At(maps.Tile{X: x, Y: y})
				for end < grid.Width() && grid.At(maps.Tile{X: end, Y: y}) == terrain {
					end += step
				}
				if terrain != maps.Wall {
					s.Fill(gfx.R(corner.X+float64(x)*corner.W, corner.Y+float64(y)*corner.H, float64(end-x)*corner.W, float64(step)*corner.H), desk.LetterColor(letters[terrain]).Shade(0.42))
				}
			}
		}
	})
}
