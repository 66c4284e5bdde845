package scenery

import "crawler/content"

// capReach is how far from the brink the centre of a cap stone may lie, in tiles.
const capReach = 0.33

// wallAt paints a point of a wall, given its depth in the wall's footprint and in its top.
func (b *band) wallAt(x, y, foot, top float64) texel {
	t := texel{rgb: b.wall.color.ink()}
	on := b.sharp.inside(top - outline/2)
	if face := b.sharp.inside(foot - outline/2); face > 0 && on < 1 {
		t = t.blend(b.face(x, y, top), face)
	}
	switch {
	case on == 0:
		return t
	case b.cover != nil:
		return t.blend(b.coveredTop(x, y, top), on)
	default:
		return t.blend(b.bareTop(x, y, top), on)
	}
}

// face paints the upright side of a wall: shaded under the cap, at the foot, and where it turns away.
func (b *band) face(x, y, top float64) texel {
	var t texel
	switch p := b.wall.pattern; {
	case b.wall.texture != nil:
		// A tile of the picture is squeezed to the height of the face, which may wander a little past it.
		const slack = (1 - wallFace) / 2
		row, down := cell(y - slack)
		t = b.wall.at(x, float64(row)+clamp((down-slack)/wallFace, 0, 0.999), b.sharp).texel
	case p == content.PatternRock, p == content.PatternIce:
		t = b.wall.at(1.7*x, 0.75*y, b.sharp/1.3).texel
	case p == content.PatternBasalt:
		t = b.wall.columns(x, y, b.sharp).texel
	default:
		t = b.wall.at(x, y, b.sharp).texel
	}
	turn := (b.inWall.at(x+0.1, y) - b.inWall.at(x-0.1, y)) * 5
	foot := ramp(0.2, -0.05, b.inWall.at(x, y+0.1))
	t = t.shade(0.16*turn - 0.45*b.sharp.inside(top+0.07) - 0.2*foot)
	if b.cover != nil && b.cover.texture == nil {
		// The cover hangs over the brink.
		drip := 0.04 + 0.16*ramp(-0.3, 0.9, b.grain.at(5*x, 1.5*y))
		t = t.shade(-0.12-0.25*b.sharp.inside(top+drip+0.07)).coat(b.wall.edge, b.sharp.inside(top+drip)*b.sharp.inside(b.here.wall-outline))
	}
	return t
}

// bareTop paints a lit cap, and behind it stones that sink one by one into the dark.
func (b *band) bareTop(x, y, depth float64) texel {
	if b.wall.built() {
		if stone, laid := b.capStone(x, y, depth); laid {
			return stone
		}
	}
	t, mass := texel{b.backdrop, 1}, b.wallMass.at(x, y)
	if mass > 0.995 {
		return t
	}
	stone := b.wall.seenFromAbove(x, y, b.sharp)
	sunk := ramp(0.35, 1.14, b.wallMass.at(stone.x, stone.y)+0.09*roll(int(8*stone.x), int(8*stone.y), 3).peek())
	t = t.blend(stone.shade(0.15-0.45*ramp(0.4, 0.7, mass)), (1-sunk)*ramp(0.995, 0.96, mass))
	if b.wall.built() {
		return t.coat(b.backdrop, 0.35*ramp(0.75, 0.4, depth))
	}
	// Natural stone has no cut cap: the pieces nearest the brink catch the light.
	brink := b.sharp.inside(max(0.1-depth, 0.42-b.inWallTop.at(stone.x, stone.y)))
	lit := texel{stone.under(b.wall.edge.over(b.wall.color)), stone.glow}
	return t.blend(lit.shade(0.2*b.sharp.inside(0.08-depth)), brink*(1-stone.glow))
}

// capStone paints the cap, if it reaches the point. Tops begin and end at fixed heights within a tile, so one
// lattice of blocks fits every wall: a block is part of the cap if its centre is near the brink.
func (b *band) capStone(x, y, depth float64) (stone texel, laid bool) {
	const thin = wallRise + 1 - wallFace
	col, _ := cell(2 * x)
	row, down := cell(y + wallRise)
	cx, cy, half, index := (float64(col)+0.5)/2, float64(row)-wallRise+thin/2, thin/2, 2*row
	if down > thin {
		cy, half, index = cy+0.5, (1-thin)/2, index+1
	}
	if depth > 0.98 {
		return texel{}, false
	}
	// Corners are knocked off, and here and there a dimmer block stands behind the first course.
	d, back := roll(col, index, 5), b.inWallTop.at(cx, cy)
	spare := back > capReach
	if depth > 0.14 && spare && (back > 0.78 || d.next() > 0.24 || b.wallMass.at(cx, cy) < 0.6) {
		return texel{}, false
	}
	mottle := b.grain.at(4*x, 4*y)
	p := block(x, y, cx, cy, 0.25, half, 0.09, roll(col, index, 6))
	p.depth -= 0.02 * ramp(0.2, 1, mottle)
	c := b.wall.dress(p, cut{0.016, 0.055, 0.1, 0.5}, b.sharp).under(b.wall.edge.over(b.wall.color))
	if spare && depth > 0.14 {
		c = c.mix(b.backdrop, 0.5)
	}
	return texel{rgb: b.wall.overgrow(c.tone(0.03*mottle), x, y, 0, b.sharp)}, true
}

// coveredTop paints the ground that a cover grows from. It is darker than any that is played on.
func (b *band) coveredTop(x, y, depth float64) texel {
	dim := 0.26
	if b.cover.texture != nil {
		dim = 0.04 // nothing grows from a picture, so it must be seen itself
	}
	t := b.cover.at(x, y, b.sharp).shade(-dim - 0.24*ramp(0.4, 1, b.wallMass.at(x, y)))
	if depth > 0.55 {
		return t
	}
	if b.cover.texture != nil || b.wall.texture != nil {
		return t.coat(b.wall.edge, b.sharp.inside(0.11-depth))
	}
	// The rock of the wall is bare along the brink.
	stone := b.wall.seenFromAbove(1.5*x, 1.5*y, b.sharp/1.5)
	bare := b.sharp.inside(max(0.09-depth, 0.2-b.inWallTop.at(stone.x/1.5, stone.y/1.5)))
	return t.coat(stone.under(b.wall.edge.over(b.wall.color)), bare)
}
