package scenery

import "math"

// piece is a point on one stone of a pavement.
type piece struct {
	x, y   float64 // the stone's centre
	u, v   float64 // the point, from the centre
	depth  float64 // from the middle of the nearest joint
	facing float64 // of the nearest edge: 1 toward the light, -1 away from it
	dice   dice
}

// cut is how the stones of a pattern are finished.
type cut struct {
	joint   float64 // half its width
	bevel   float64 // its width
	variety float64 // of tone between stones
	dark    float64 // of the joint
}

// course finds a point in rows of stones whose lengths vary by uneven, from 0 to 1.
func course(x, y, long, high, round, uneven float64) piece {
	row, _ := cell(y / high)
	along := x/long + 0.5*float64(row&1) + uneven*roll(0, row, 11).peek()
	start := func(i int) float64 { return float64(i) + uneven*(roll(i, row, 12).peek()-0.5) }
	i, _ := cell(along)
	left, right := start(i), start(i+1)
	if along < left {
		i, left, right = i-1, start(i-1), left
	} else if along >= right {
		i, left, right = i+1, right, start(i+2)
	}
	return block(x, y, x+((left+right)/2-along)*long, (float64(row)+0.5)*high, (right-left)*long/2, high/2, round, roll(i, row, 13))
}

// block finds a point on a rectangle with round corners.
func block(x, y, cx, cy, halfWidth, halfHeight, round float64, d dice) piece {
	p := piece{x: cx, y: cy, u: x - cx, v: y - cy, dice: d}
	qx, qy := math.Abs(p.u)-halfWidth+round, math.Abs(p.v)-halfHeight+round
	lightX, lightY := math.Copysign(0.6, -p.u), math.Copysign(0.9, -p.v)
	switch {
	case qx > 0 && qy > 0:
		corner := length(qx, qy)
		p.depth, p.facing = round-corner, (qx*lightX+qy*lightY)/corner
	case qx > qy:
		p.depth, p.facing = round-qx, lightX
	default:
		p.depth, p.facing = round-qy, lightY
	}
	return p
}

// dress gives a stone its own tone, a bevel and a joint.
func (s *surface) dress(p piece, c cut, sharp sharpness) rgb {
	stone := s.color.tone(p.dice.within(c.variety) + 0.2*p.facing*sharp.inside(c.joint+c.bevel-p.depth))
	warmth := p.dice.within(0.3 * c.variety)
	stone.r, stone.b = stone.r*(1+warmth), stone.b*(1-warmth)
	return stone.mix(s.color.tone(-c.dark), sharp.inside(c.joint-p.depth))
}

// weather overgrows a dressed stone.
func (s *surface) weather(c rgb, p piece, x, y float64, sharp sharpness) sample {
	return sample{texel{rgb: s.overgrow(c, x, y, clamp(1-p.depth*9, 0, 1), sharp)}, p.x, p.y}
}

// crack splits a stone with the given chance, from one edge to a little past its middle.
func (s *surface) crack(c rgb, p piece, chance float64, sharp sharpness) rgb {
	d := p.dice ^ 0x5bd1e995
	if d.next() >= chance {
		return c
	}
	along, across := p.v, p.u
	if d.next() < 0.5 {
		along, across = across, along
	}
	along *= math.Copysign(1, d.within(1))
	off := across - d.within(0.2) - d.within(0.6)*along - 0.16*zigzag(3.1*along+d.next())
	width := clamp(0.012+0.035*along, 0, 0.03)
	return c.tone(0.14*sharp.line(off-2*width, width) - 0.42*sharp.line(off, width))
}

func (s *surface) cobbles(x, y float64, sharp sharpness) sample {
	sway := s.grain.at(1.7*x, 1.7*y)
	p := course(x+0.03*sway, y+0.06*sway, 0.47, 0.37, 0.15, 0.55)
	p.depth -= 0.014 * p.dice.next()
	c := s.dress(p, cut{0.012, 0.05, 0.08, 0.24}, sharp)
	// Here and there the stones have sunk into the earth.
	worn := ramp(0.3, 0.75, s.grain.at(0.6*p.x+5, 0.6*p.y)+p.dice.within(0.3))
	return s.weather(c.mix(s.color.tone(-0.13), 0.8*worn), p, x, y, sharp)
}

func (s *surface) bricks(x, y float64, sharp sharpness) sample {
	p := course(x, y, 0.5, 0.25, 0.05, 0.2)
	return s.weather(s.dress(p, cut{0.016, 0.04, 0.12, 0.4}, sharp), p, x, y, sharp)
}

// slab finds a point on a stone that fills its tile, or with the given chance a half or a quarter of it.
func slab(x, y, round, split float64) (p piece, whole bool) {
	ix, u := cell(x)
	iy, v := cell(y)
	d := roll(ix, iy, 21)
	cx, cy, halfWidth, halfHeight := 0.5, 0.5, 0.5, 0.5
	if d.next() < split {
		cx, halfWidth = 0.25+math.Floor(2*u)/2, 0.25
	}
	if d.next() < split {
		cy, halfHeight = 0.25+math.Floor(2*v)/2, 0.25
	}
	d = roll(4*ix+int(4*cx), 4*iy+int(4*cy), 22)
	return block(x, y, float64(ix)+cx, float64(iy)+cy, halfWidth, halfHeight, round, d), halfWidth+halfHeight == 1
}

func (s *surface) flagstones(x, y float64, sharp sharpness) sample {
	p, whole := slab(x, y, 0.11, 0.06)
	mottle := s.grain.at(3.3*x+p.y, 3.3*y+p.x)
	p.depth -= 0.03 * ramp(0.3, 1, mottle)
	c := s.dress(p, cut{0.022, 0.055, 0.085, 0.46}, sharp).tone(0.04*sharp.inside(0.3*mottle-0.08) - 0.07*(p.u+p.v))
	if whole {
		c = s.crack(c, p, 0.2, sharp)
	} else {
		// Joints within a tile are fainter than those between tiles.
		c = c.mix(s.color, 0.45*sharp.inside(min(zigzag(x), zigzag(y))-0.07)*sharp.inside(0.08-p.depth))
	}
	return s.weather(c, p, x, y, sharp)
}

// tiles is a flat chequered floor, with a small diamond let in where four tiles meet.
func (s *surface) tiles(x, y float64, sharp sharpness) sample {
	p, _ := slab(x, y, 0.02, 0)
	corner := (zigzag(x) + zigzag(y) - 0.2) * math.Sqrt2 / 2
	chequer := float64((int(p.x)+int(p.y))&1) - 0.5
	c := s.color.tone(0.11*chequer + p.dice.within(0.035) + 0.035*sharp.inside(0.3*s.grain.at(2.6*x+p.y, 2.6*y+p.x)-0.05))
	c = s.crack(c, p, 0.12, sharp).mix(s.edge, sharp.inside(-corner))
	p.depth = math.Abs(min(p.depth, corner))
	return s.weather(c.tone(-0.24*sharp.line(p.depth, 0.018)), p, x, y, sharp)
}

func (s *surface) plates(x, y float64, sharp sharpness) sample {
	p, _ := slab(x, y, 0.07, 0)
	c := s.dress(p, cut{0.024, 0.05, 0.08, 0.58}, sharp).tone(0.07*sharp.line(p.u+p.v+0.15, 0.1) - 0.1*(p.u+p.v))
	switch kind := p.dice.next(); {
	case kind < 0.07: // a vent
		c = c.tone(-0.42 * sharp.inside(p.depth-0.27) * sharp.line(zigzag(6*p.v+0.5)/6, 0.04))
	case kind < 0.35: // a sunken panel
		c = c.tone(-0.05*sharp.inside(p.depth-0.26) - 0.18*p.facing*sharp.line(p.depth-0.26, 0.02))
	}
	u, v := p.u-math.Copysign(0.33, p.u), p.v-math.Copysign(0.33, p.v)
	if u*u+v*v < 0.02 {
		c = c.tone(-0.35*sharp.inside(0.055-length(u-0.015, v-0.025))).mix(s.color.tone(0.4), sharp.inside(0.042-length(u, v)))
	}
	return s.weather(c, p, x, y, sharp)
}

func (s *surface) planks(x, y float64, sharp sharpness) sample {
	p := course(x, y, 3.4, 1.0/3, 0.04, 0.6)
	c := s.dress(p, cut{0.018, 0.04, 0.12, 0.55}, sharp).tone(0.07 * s.grain.at(1.2*x+9*p.y, 16*y))
	return s.weather(c, p, x, y, sharp)
}
