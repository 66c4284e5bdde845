package scenery

import (
	"math"

	"crawler/content"
)

// outline is the width of the dark line around raised things, in tiles.
const outline = 0.045

// ground paints a point from the top layer down, stopping at the first that hides the rest.
func (b *band) ground(x, y float64) texel {
	foot := b.here.wall
	if foot < -0.68 {
		return b.raised(x, y)
	}
	top := b.here.wallTop
	depth := max(foot, top)
	wall := b.sharp.inside(depth + outline/2)
	if wall == 1 {
		return b.wallAt(x, y, foot, top)
	}
	t, cast := b.raised(x, y), ramp(-0.1, 0.08, b.inWall.at(x-0.22, y-0.34))
	t = t.shade(-(0.3*cast + 0.2*ramp(-0.5, 0, depth)) * (1 - t.glow))
	if wall > 0 {
		t = t.blend(b.wallAt(x, y, foot, top), wall)
	}
	return t
}

// raised paints the platforms and what lies below them.
func (b *band) raised(x, y float64) texel {
	top := b.here.platform
	if top < -0.52 {
		return b.sunken(x, y)
	}
	if top > 0.3 {
		return b.platformTop(x, y, top)
	}
	foot := b.inPlatform.at(x, y-platformLip)
	depth := max(top, foot)
	t := texel{rgb: b.platform.edge.ink()}
	if solid := b.sharp.inside(depth + outline/2); solid < 1 {
		cast := ramp(-0.09, 0.07, b.inPlatform.at(x-0.09, y-platformLip-0.12))
		below := b.sunken(x, y)
		t = below.shade(-(0.3*cast+0.1*ramp(-0.25, 0, depth))*(1-below.glow)).blend(t, solid)
	}
	if side := b.sharp.inside(depth - outline/2); side > 0 {
		t = t.coat(b.lip(b.platform, x, y, -top/(platformRise+platformLip)), side)
	}
	if on := b.sharp.inside(top - outline/2); on > 0 {
		t = t.blend(b.platformTop(x, y, top), on)
	}
	return t
}

// lip paints the low side of a platform or a bank; down runs from 0 at its top to 1 at its foot.
func (b *band) lip(of *surface, x, y, down float64) rgb {
	if of.texture != nil {
		return of.edge.tone(-0.2 - 0.22*clamp(down, 0, 1)) // joints would make stone of it
	}
	along := 2 * x
	if !of.built() {
		along = 2.6*x + 0.55*b.grain.at(2*x, 3*y)
	}
	block, _ := cell(along)
	tone := -0.2 - 0.22*clamp(down, 0, 1) + 0.16*roll(block, 0, 7).peek()
	return of.edge.tone(tone - 0.3*b.sharp.line(zigzag(along)/2, 0.02))
}

func (b *band) platformTop(x, y, depth float64) texel {
	t := b.plot(b.platform, x, y+platformRise)
	if rim := b.sharp.inside(0.11 - depth); rim > 0 {
		t = t.shade(rim * (0.2 + 0.15*b.inPlatform.facing(x, y+platformRise)))
	}
	return t
}

// plot paints ground that can be built on, with a faint grid that shows where towers go.
func (b *band) plot(of *surface, x, y float64) texel {
	t := of.at(x, y, b.sharp).texel
	if of.gridded() {
		return t
	}
	ix, _ := cell(x)
	iy, _ := cell(y)
	checker := float64((ix+iy)&1) - 0.5
	return t.shade(0.045*checker - 0.15*b.sharp.line(min(zigzag(x), zigzag(y)), 0.022))
}

// openFloor marks the corners of a site on each tile, as a mason would, since level ground does not look buildable by itself.
func (b *band) openFloor(x, y float64) texel {
	const half, arm = 0.34, 0.17
	dx, dy := 0.5-zigzag(x), 0.5-zigzag(y)
	edge, corner := max(dx, dy)-half, b.sharp.inside(min(dx, dy)-half+arm)
	t := b.plot(b.floor, x, y).shade(0.08*b.sharp.inside(-edge) - 0.14*corner*b.sharp.line(edge-0.05, 0.025))
	if b.floor.pattern == content.PatternCobbles && b.floor.texture == nil {
		// Small stones would pass for a road, so they are laid in worn squares.
		t = t.coat(b.floor.color, 0.6).shade(-0.4 * b.sharp.line(min(zigzag(x), zigzag(y)), 0.04))
	}
	return t.coat(b.floor.color.mix(rgb{1, 1, 0.9}, 0.7), 0.7*corner*b.sharp.line(edge, 0.028))
}

// sunken paints the water with its banks, and the level ground around it.
func (b *band) sunken(x, y float64) texel {
	depth := b.here.water
	if depth < -0.2 {
		return b.level(x, y)
	}
	t := texel{rgb: b.water.edge.ink()}
	if land := b.sharp.inside(-depth - outline/2); land > 0 {
		kerb := b.lip(b.water, x+y, y, 0).tone(0.35)
		width := 0.13 + 0.04*b.grain.at(3*x, 3*y)
		t = t.blend(b.level(x, y).coat(kerb, b.sharp.inside(depth+width)), land)
	}
	if wet := b.sharp.inside(depth - outline/2); wet > 0 {
		shore := depth
		if depth < 0.85 {
			shore = min(depth, b.inWater.at(x, y-bankDrop))
		}
		pool := b.pool(x, y, shore)
		if bank := b.sharp.inside(-shore); bank > 0 {
			pool = pool.coat(b.lip(b.water, x, y, depth/bankDrop).tone(-0.15), bank)
		}
		t = t.blend(pool, wet)
	}
	return t
}

// pool paints the water itself: darker where it is deep, with a bright line along the shore.
func (b *band) pool(x, y, shore float64) texel {
	t := b.water.at(x, y, b.sharp).texel
	if shore = min(shore, -b.here.wall); b.here.platform > -0.85 {
		shore = min(shore, -b.inPlatform.at(x, y-platformLip))
	}
	var wobble float64
	if shore < 0.6 {
		wobble = b.grain.at(2.5*x, 2.5*y)
	}
	if b.water.pattern == content.PatternLava {
		t = t.blend(texel{b.water.color.mix(b.water.accent, 0.25), 1}, 0.85*ramp(0.42, 0.1, shore))
		return t.blend(texel{b.water.accent, 1}, 0.7*b.sharp.inside(0.075+0.04*wobble-shore))
	}
	deep := 0.36
	if b.water.texture != nil {
		deep = 0.08 // a picture keeps its own colour
	}
	t = t.shade(0.12*b.sharp.inside(0.42+0.1*wobble-shore) - deep*ramp(0.55, 1, b.waterMass.at(x, y)))
	foam := 0.6*b.sharp.inside(0.1+0.04*wobble-shore) + 0.3*b.sharp.line(shore-0.24-0.04*wobble, 0.02)*ramp(-0.2, 0.2, wobble)
	t = t.coat(b.water.accent, foam)
	t.glow = max(t.glow, 0.25)
	return t
}

// fringe lets the road's accent creep in from its sides, unless the road is paved.
func (b *band) fringe(t texel, x, y, verge float64) texel {
	if verge < -0.4-2.9*b.road.patches || !b.road.soft() || b.road.patches == 0 || b.road.texture != nil {
		return t
	}
	depth := verge + min(2*b.road.patches, 0.55)*(1+0.45*b.grain.at(1.1*x+8, 1.1*y)) + 0.06*b.grain.at(6*x, 6*y)
	t = t.shade(-0.12*b.sharp.inside(depth+0.05)).coat(b.road.accent, 0.16*b.sharp.inside(depth+0.2+0.1*b.grain.at(3*x, 3*y)))
	return t.coat(b.road.accent.tone(0.1*b.sharp.inside(0.07-depth)), 0.92*b.sharp.inside(depth))
}

// level paints the road and the open floor.
func (b *band) level(x, y float64) texel {
	depth := b.here.floor
	if math.Abs(depth) < 0.3 && !b.floor.built() {
		depth += 0.05 * b.grain.at(8*x, 8*y)
	}
	floor := b.sharp.inside(depth)
	if floor == 1 {
		return b.openFloor(x, y).shade(0.12 * b.sharp.inside(0.08-depth))
	}
	// The road is worn bright along its middle.
	verge := max(depth, b.here.platform, b.here.wall)
	t := b.road.at(x, y, b.sharp).shade(0.06 - 0.17*ramp(-0.9, 0, verge))
	t = b.fringe(t, x, y, max(verge-0.1*ramp(-0.6, 0, depth), b.here.water-0.18)).shade(-0.28 * b.sharp.inside(depth+0.05))
	if floor > 0 {
		t = t.blend(b.openFloor(x, y), floor)
	}
	return t
}
