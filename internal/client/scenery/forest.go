package scenery

import (
	"math"

	"crawler/content"
)

// paintWallDetails paints what stands on top of the walls, from north to south.
func (b *band) paintWallDetails() {
	if b.cover == nil || b.cover.texture != nil {
		return
	}
	const spacing = 0.5
	for at := range b.cells(spacing, 2.4) {
		d := roll(at.X, at.Y, 51)
		x, y := (float64(at.X)+d.next())*spacing, (float64(at.Y)+0.6*d.next())*spacing
		// One square in five, evenly spread, has a place for a tree; the rest may take undergrowth.
		tall := (at.X+2*at.Y)%5 == 0
		switch b.cover.pattern {
		case content.PatternTrees:
			b.growTree(x, y, tall, d)
		case content.PatternPines:
			b.growPine(x, y, tall, d)
		case content.PatternRock, content.PatternSnow:
			if room := b.inWallTop.at(x, y); tall && room > 0.25 && d.next() < 0.4 {
				b.boulder(x, y, min(room, d.between(0.25, 0.6)), b.wall.color, b.wall.edge, d)
			}
		default:
		}
	}
}

// gloom is the tone of things that stand deep in the walls, where they must not draw the eye.
func (s *stage) gloom(x, y float64) float64 { return -0.36 * ramp(0.55, 1, s.wallMass.at(x, y)) }

// growTree plants a tree whose crown barely overhangs the ground, or a bush on the brink.
func (b *band) growTree(x, y float64, tall bool, d dice) {
	room := min(b.inWall.at(x, y), b.inWall.at(x, y+0.45))
	hue := clamp(0.2+0.35*b.grain.at(0.3*x, 0.3*y)+d.within(0.25), 0, 1)
	leaf := b.cover.color.mix(b.cover.accent, 0.7*hue).tone(b.gloom(x, y) + d.within(0.1))
	switch {
	case tall && room > 0.36:
		r := min(room+0.2, d.between(0.8, 1.3))
		b.shadow(x+0.2*r, y+0.55*r, 1.15*r, 0.85*r, 0.42)
		if bark := (rgb{0.42, 0.29, 0.22}); b.inWall.at(x, y+1.15*r) > 0.1 {
			b.stroke(x, y, x, y+1.05*r, 0.13*r+outline, 0.17*r+outline, bark.ink(), 1)
			b.stroke(x, y, x, y+1.05*r, 0.13*r, 0.17*r, bark.tone(b.gloom(x, y)), 1)
		}
		b.crown(x, y, r, leaf, b.cover.accent.tone(b.gloom(x, y)), d)
	case room > 0.05 && room < 0.9 && d.next() < 0.85-0.5*room:
		r := min(room+0.2, d.between(0.32, 0.55))
		b.shadow(x+0.2*r, y+0.5*r, 1.2*r, 0.9*r, 0.3)
		b.clump(x, y, r, leaf, b.cover.accent, d)
	}
}

// crown draws a treetop as a ring of clumps with one on top.
func (b *band) crown(x, y, r float64, leaf, shine rgb, d dice) {
	if y+1.2*r < b.place(b.top-1) || y-1.2*r > b.place(b.bottom) {
		return
	}
	for _, at := range [...][2]float64{{0.02, 0.36}, {0.48, 0.16}, {-0.48, 0.16}, {0.3, -0.3}, {-0.22, -0.32}} {
		tone := -0.3*at[1] - 0.16*at[0] - 0.04
		b.clump(x+r*(at[0]+d.within(0.07)), y+r*(at[1]+d.within(0.07)), r*d.between(0.5, 0.6), leaf.tone(tone), shine.tone(tone), d)
	}
}

// clump draws a ball of leaves in three flat tones, each with a scalloped edge.
func (b *band) clump(cx, cy, r float64, leaf, shine rgb, d dice) {
	shiftX, shiftY, leaves, reach := d.next(), d.next(), 2.1/r, 1.04*r+b.pixel/2
	ink, dark, light := leaf.ink().mix(leaf, 0.15), leaf.tone(-0.3), leaf.mix(shine, 0.4).tone(0.1)
	b.around(cx, cy, 1.05*r, r, func(x, y float64, t texel) texel {
		u, v := x-cx, (y-cy)*1.08
		if u*u+v*v > reach*reach {
			return t
		}
		depth := 1.04*r - length(u, v)
		row := math.Floor(v*leaves + shiftY + 0.5)
		across, down := zigzag(u*leaves+shiftX+0.5*row), v*leaves+shiftY-row
		notch := 0.5 * r * (across*across + down*down)
		c := dark.mix(leaf, b.sharp.inside(0.9*r-length(u+0.1*r, v+0.24*r)-notch))
		c = c.mix(light, b.sharp.inside(0.54*r-length(u+0.24*r, v+0.42*r)-1.3*notch))
		depth -= 0.7 * notch
		return t.coat(ink.mix(c, b.sharp.inside(depth-0.03-0.012*v*leaves)), b.sharp.inside(depth))
	})
}

// growPine plants a pine whose tip barely overhangs the ground behind it, or a boulder.
func (b *band) growPine(x, y float64, tall bool, d dice) {
	room, gloom := b.inWallTop.at(x, y), b.gloom(x, y)
	r := min(d.between(0.5, 0.85), b.inWall.at(x, y-0.6)+0.15)
	for r > 0.3 && b.inWall.at(x, y-2.3*r) < -0.2 {
		r -= 0.08
	}
	switch wooded := b.grain.at(0.33*x, 0.33*y) > -0.45; {
	case tall && wooded && room > 0.05 && r > 0.3:
		b.pine(x, y, r, b.cover.color.tone(gloom+d.within(0.14)), b.cover.accent.tone(0.9*gloom+0.08), d)
	case room > 0.14 && (tall || d.next() < 0.1):
		b.boulder(x, y, min(room+0.1, d.between(0.22, 0.6)), b.wall.color.tone(gloom), b.cover.accent.tone(gloom), d)
	}
}

// pine draws a fir of half width r that stands on a point: three tiers, each under snow.
func (b *band) pine(x, y, r float64, needles, snow rgb, d dice) {
	b.shadow(x+0.35*r, y, 1.25*r, 0.55*r, 0.34)
	b.stroke(x, y-0.3*r, x, y+0.05*r, 0.14*r, 0.16*r, rgb{0.2, 0.14, 0.16}, 1)
	for tier := range 3 {
		k := float64(tier)
		b.bough(x+d.within(0.04*r), y-r*(0.12+0.68*k), r*(1-0.23*k), r*(1.45-0.17*k), needles.tone(0.08*k), snow, d.next())
	}
}

func (b *band) bough(cx, foot, half, high float64, needles, snow rgb, phase float64) {
	ink := needles.ink()
	b.around(cx, foot-high/2, half, high/2, func(x, y float64, t texel) texel {
		u, v := (x-cx)/half, 1-(foot-y)/high
		flank := (v*(0.85+0.3*v) - math.Abs(u)) * half * 0.8
		if flank < -0.05 {
			return t
		}
		depth := min(flank, (1-0.14*u*u-0.2*zigzag(2.2*u)-v)*high*0.8)
		lying := (0.7 - 0.12*u - 0.1*u*u - 0.26*zigzag(1.6*u+phase) - v) * high
		c := needles.mix(snow, b.sharp.inside(lying)).tone(-0.22 * b.sharp.inside((u-0.15*v)*half))
		return t.coat(ink.mix(c, b.sharp.inside(depth-0.035)), b.sharp.inside(depth))
	})
}

// boulder draws a faceted rock with a cap of another colour.
func (b *band) boulder(cx, cy, r float64, stone, top rgb, d dice) {
	var facets [7]struct{ nx, ny, reach float64 }
	for i := range facets {
		facets[i].ny, facets[i].nx = math.Sincos((float64(i) + d.within(0.3)) * 2 * math.Pi / 7)
		facets[i].reach = r * d.between(0.72, 0.92)
	}
	measure := func(u, v float64) (depth, facing float64) {
		depth = r
		for _, f := range facets {
			if gap := f.reach - u*f.nx - v*f.ny; gap < depth {
				depth, facing = gap, -0.8*f.nx-0.3*f.ny
			}
		}
		return depth, facing
	}
	b.shadow(cx+0.3*r, cy+0.4*r, 1.2*r, 0.7*r, 0.34)
	b.around(cx, cy, 1.2*r, r, func(x, y float64, t texel) texel {
		depth, facing := measure(x-cx, 1.2*(y-cy))
		capped, _ := measure(1.15*(x-cx+0.08*r), 1.6*(y-cy+0.34*r))
		c := stone.tone(0.25*facing).mix(top, b.sharp.inside(capped-0.12*r))
		return t.coat(stone.ink().mix(c, b.sharp.inside(depth-0.04)), b.sharp.inside(depth))
	})
}
