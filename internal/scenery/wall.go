package scenery

import "crawler/content"

// capWidth is the breadth of the course of stones that edges the top of a wall, in tiles.
const capWidth = 0.3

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
	switch b.wall.pattern {
	case content.PatternRock, content.PatternIce:
		t = b.wall.at(1.7*x, 0.75*y, b.sharp/1.3).texel
	case content.PatternBasalt:
		t = b.wall.columns(x, y, b.sharp).texel
	default:
		t = b.wall.at(x, y, b.sharp).texel
	}
	turn := (b.inWall.at(x+0.1, y) - b.inWall.at(x-0.1, y)) * 5
	foot := ramp(0.2, -0.05, b.inWall.at(x, y+0.1))
	t = t.shade(0.16*turn - 0.36*b.sharp.inside(top+0.09) - 0.2*foot)
	if b.cover != nil {
		// The cover hangs over the brink.
		drip := 0.03 + 0.13*ramp(-0.3, 0.9, b.grain.at(6*x, 1.5*y))
		t = t.coat(b.wall.edge.tone(-0.16), b.sharp.inside(top+drip)*b.sharp.inside(b.inWall.at(x, y)-outline))
	}
	return t
}

// bareTop paints a lit cap, and behind it stones that sink one by one into the dark.
func (b *band) bareTop(x, y, depth float64) texel {
	t := texel{b.backdrop, 1}
	if b.wallMass.at(x, y) < 0.9995 {
		stone := b.wall.seenFromAbove(x, y, b.sharp)
		sunk := ramp(0.3, 1.06, b.wallMass.at(stone.x, stone.y)+0.07*roll(int(8*stone.x), int(8*stone.y), 3).peek())
		t = t.blend(stone.shade(-0.2), 0.85*(1-sunk)*ramp(0.9995, 0.96, b.wallMass.at(x, y)))
	}
	if depth > capWidth+0.3 {
		return t
	}
	width := capWidth
	if !b.wall.built() {
		width += 0.08 * b.grain.at(2.4*x, 2.4*y)
	}
	t = t.coat(b.backdrop, 0.55*ramp(width+0.22, width, depth))
	if on := b.sharp.inside(width - depth); on > 0 {
		t = t.coat(b.capStone(x, y, depth, width), on)
	}
	return t
}

// capStone cuts the cap into blocks, with joints across the way that the wall runs.
func (b *band) capStone(x, y, depth, width float64) rgb {
	slopeX := b.inWallTop.at(x+0.3, y) - b.inWallTop.at(x-0.3, y)
	slopeY := b.inWallTop.at(x, y+0.3) - b.inWallTop.at(x, y-0.3)
	along := 1.5*x + 0.2
	if slopeX*slopeX > slopeY*slopeY+0.01 {
		along = 1.5*y + 0.2
	}
	block, _ := cell(along)
	facing := b.inWallTop.facing(x, y)
	tone := 0.16*roll(block, 0, 5).peek() - 0.08 + 0.05*b.grain.at(5*x, 5*y)
	tone += b.sharp.inside(0.09-depth)*(0.18+0.12*facing) - 0.16*b.sharp.inside(depth-width+0.05)
	return b.wall.edge.tone(tone - 0.45*b.sharp.line(zigzag(along)/1.5, 0.02))
}

// coveredTop paints the ground that a cover grows from. It is darker than any that is played on.
func (b *band) coveredTop(x, y, depth float64) texel {
	t := b.cover.at(x, y, b.sharp).shade(-0.15 - 0.3*ramp(0.4, 1, b.wallMass.at(x, y)))
	return t.coat(b.wall.edge, ramp(0.34, 0.06, depth))
}
