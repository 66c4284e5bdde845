package scenery

import (
	"math"

	"crawler/content"
	"crawler/maps"
)

// paintGroundDetails paints the small things that belong to each pattern: tufts, pebbles, ripples.
func (b *band) paintGroundDetails() {
	const spacing = 0.6
	for at := range b.cells(spacing, 0.8) {
		d := roll(at.X, at.Y, 41)
		x, y := (float64(at.X)+d.next())*spacing, (float64(at.Y)+d.next())*spacing
		if on, room := b.surfaceAt(x, y); room > 0.12 && on.texture == nil {
			b.litter(on, x, y, room, d)
		}
	}
}

// surfaceAt returns the ground at a point, and how far the point is from its edge.
func (b *band) surfaceAt(x, y float64) (*surface, float64) {
	room := min(-b.inWall.at(x, y), -b.inWallTop.at(x, y))
	if b.spanOn(maps.Tile{X: int(x), Y: int(y)}) != noSpan {
		return b.bridge, 0
	}
	for _, layer := range [...]struct {
		surface *surface
		depth   float64
	}{
		{b.platform, b.inPlatform.at(x, y+platformRise)},
		{b.water, b.inWater.at(x, y)},
		{b.floor, b.inFloor.at(x, y)},
	} {
		if layer.depth > 0 {
			return layer.surface, min(room, layer.depth)
		}
		room = min(room, -layer.depth-0.08)
	}
	return b.road, room
}

func (b *band) litter(on *surface, x, y, room float64, d dice) {
	luck := d.next()
	switch p := on.pattern; {
	case p == content.PatternGrass && luck < 0.26:
		b.tuft(x, y, on.color, d)
	case p == content.PatternGrass && luck < 0.5 && b.grain.at(0.5*x+70, 0.5*y) > 0.45:
		b.blossoms(x, y, on.accent.mix(rgb{1, 1, 1}, 0.55), d)
	case p == content.PatternDirt && luck < 0.2-0.12*room:
		b.pebble(x, y, d.between(0.04, 0.1), on.color)
	case p == content.PatternDirt && luck > 0.975 && room > 0.7:
		b.tracks(x, y, on.color.tone(-0.3), d)
	case p == content.PatternDirt && luck > 0.88 && room > 0.4:
		b.stroke(x-0.14, y, x+d.between(0.05, 0.25), y+d.within(0.05), 0.028, 0.012, on.color.tone(-0.3), 0.5)
	case p == content.PatternSnow && luck < 0.14:
		b.glint(x, y, d.between(0.04, 0.08), rgb{1.2, 1.2, 1.2})
	case p == content.PatternSnow && luck < 0.19:
		b.pebble(x, y, d.between(0.05, 0.1), on.color.tone(-0.08))
	case p == content.PatternWater && luck < 0.2 && room > 0.45:
		b.ripple(x, y, d.between(0.18, 0.34), on.accent)
	case (p == content.PatternWater || p == content.PatternIce) && luck > 0.93 && room > 0.4:
		b.glint(x, y, d.between(0.06, 0.13), on.accent.times(1.25))
	case p == content.PatternTrees && luck < 0.25:
		b.crown(x, y, min(room, d.between(0.15, 0.25)), on.color, on.accent, d)
	case p == content.PatternPines && luck < 0.2:
		b.pine(x, y, min(room, d.between(0.14, 0.2)), on.color, on.accent, d)
	case on.built() && p != content.PatternPlanks && p != content.PatternPlates && luck < 0.1 && room < 0.4:
		b.pebble(x, y, d.between(0.04, 0.09), on.color.mix(b.wall.edge, 0.6))
	}
}

func (b *band) tuft(x, y float64, c rgb, d dice) {
	c = c.tone(d.between(0.2, 0.4))
	if d.next() < 0.5 {
		c = c.tone(-0.42)
	}
	b.shadow(x+0.02, y+0.02, 0.16, 0.06, 0.14)
	for blade := -1.0; blade <= 1; blade++ {
		b.stroke(x+0.05*blade, y, x+0.12*blade+d.within(0.03), y-d.between(0.15, 0.24)+0.05*blade*blade, 0.028, 0.007, c, 1)
	}
}

func (b *band) blossoms(x, y float64, c rgb, d dice) {
	for range 3 {
		x, y := x+d.within(0.14), y+d.within(0.1)
		b.shadow(x+0.01, y+0.04, 0.06, 0.05, 0.3)
		b.oval(x, y, 0.04, 0.036, c, 0.9)
	}
}

func (b *band) pebble(x, y, r float64, c rgb) {
	b.shadow(x+0.25*r, y+0.4*r, 1.5*r, 1.1*r, 0.32)
	b.oval(x, y, r, 0.75*r, c.tone(-0.06), 1)
	b.oval(x-0.15*r, y-0.22*r, 0.72*r, 0.46*r, c.tone(0.22), 1)
}

// tracks draws a few paw prints.
func (b *band) tracks(x, y float64, c rgb, d dice) {
	slope := d.within(0.15)
	for i := range 4 {
		k := float64(i) - 1.5
		x, y := x+0.26*k, y+slope*k+0.14*(float64(i&1)-0.5)
		b.oval(x, y, 0.055, 0.04, c, 0.55)
		b.oval(x+0.085, y-0.03, 0.025, 0.02, c, 0.55)
		b.oval(x+0.085, y+0.03, 0.025, 0.02, c, 0.55)
	}
}

func (b *band) glint(x, y, r float64, c rgb) {
	for _, arm := range [...][2]float64{{r, 0}, {-r, 0}, {0, r}, {0, -r}} {
		b.stroke(x, y, x+arm[0], y+arm[1], 0.2*r, 0.03*r, c, 0.8)
	}
}

// ripple draws a little wave that thins toward its ends.
func (b *band) ripple(cx, cy, r float64, c rgb) {
	b.around(cx, cy, r, 0.1, func(x, y float64, t texel) texel {
		u := (x - cx) / r
		return t.coat(c, 0.55*b.sharp.line(y-cy-0.13*r*math.Sin(4.5*u), 0.028*clamp(1.1-u*u, 0, 1)))
	})
}
