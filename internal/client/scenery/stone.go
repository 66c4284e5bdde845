package scenery

import "math"

// rowHeight is the distance between rows of hexagons that are one unit wide.
const rowHeight = 0.866

// mosaic holds the nine cells around the last point, since the next point nearly always shares them.
type mosaic struct {
	col, row int
	jitter   float64
	x, y     [9]float64
	dice     [9]dice
}

func (m *mosaic) moveTo(col, row int, jitter float64) {
	m.col, m.row, m.jitter = col, row, jitter
	for n := range m.dice {
		c, r := col+n%3-1, row+n/3-1
		d := roll(c, r, 31)
		m.dice[n] = d
		m.x[n] = float64(c) + 0.5*float64(r&1) + jitter*d.within(0.35)
		m.y[n] = float64(r)*rowHeight + jitter*d.within(0.33)
	}
}

// shard finds a point among cells about size across: hexagons, shaken by a jitter above 0 and up to 1.
func (m *mosaic) shard(x, y, size, jitter float64) piece {
	x, y = x/size, y/size
	col, _ := cell(x + 0.25)
	if row, _ := cell(y*(1/rowHeight) + 0.5); col != m.col || row != m.row || jitter != m.jitter {
		m.moveTo(col, row, jitter)
	}
	var far [9]float64
	best, least := 0, math.MaxFloat64
	for n := range far {
		dx, dy := m.x[n]-x, m.y[n]-y
		if far[n] = dx*dx + dy*dy; far[n] < least {
			best, least = n, far[n]
		}
	}
	p := piece{x: m.x[best] * size, y: m.y[best] * size, u: (x - m.x[best]) * size, v: (y - m.y[best]) * size, depth: 1, dice: m.dice[best]}
	for n := range far {
		gap := far[n] - least
		if n == best || gap > 0.8 {
			continue
		}
		nx, ny := m.x[n]-m.x[best], m.y[n]-m.y[best]
		scale := 1 / length(nx, ny)
		if depth := gap * scale / 2; depth < p.depth {
			p.depth, p.facing = depth, -(0.6*nx+0.85*ny)*scale
		}
	}
	p.depth *= size
	return p
}

func (s *surface) rock(x, y float64, sharp sharpness) sample {
	p := s.mosaic.shard(x, y, 0.85, 1)
	c := s.dress(p, cut{0.022, 0.11, 0.13, 0.5}, sharp).tone(-0.16 * (p.u + p.v))
	return s.weather(c, p, x, y, sharp)
}

func (s *surface) basalt(x, y float64, sharp sharpness) sample {
	p := s.mosaic.shard(x, y, 0.58, 0.3)
	return s.smoulder(s.dress(p, cut{0.018, 0.05, 0.11, 0.4}, sharp), p, x, y, sharp)
}

// columns is basalt seen from the side.
func (s *surface) columns(x, y float64, sharp sharpness) sample {
	p := course(y, x, 0.9, 1.0/3, 0.05, 0.8)
	return s.smoulder(s.dress(p, cut{0.018, 0.08, 0.15, 0.55}, sharp), p, x, y, sharp)
}

// smoulder makes the joints glow with the accent, where other stone would be overgrown.
func (s *surface) smoulder(c rgb, p piece, x, y float64, sharp sharpness) sample {
	t := texel{rgb: c}
	if s.patches > 0 && p.depth < 0.14 {
		heat := ramp(-0.1, 0.3, s.growth(x, y))
		t = t.blend(texel{s.accent, 1}, heat*(0.7*sharp.inside(0.02-p.depth)+0.28*ramp(0.14, 0, p.depth)))
	}
	return sample{t, p.x, p.y}
}

func (s *surface) ice(x, y float64, sharp sharpness) sample {
	p := s.mosaic.shard(x+0.05*s.grain.at(3*x, 3*y), y, 1.35, 1)
	c := s.color.tone(p.dice.within(0.1) - 0.14*(p.u+p.v) + 0.14*p.facing*sharp.inside(0.09-p.depth))
	slant := 0.7*(p.u+p.v) + p.dice.within(0.2)
	gleam := (sharp.line(slant, 0.06) + sharp.line(slant-0.15, 0.02)) * ramp(0.12, 0.35, p.depth)
	c = c.mix(s.accent, 0.26*gleam+0.55*sharp.line(p.depth, 0.008+0.014*p.dice.next()))
	return s.weather(c, p, x, y, sharp)
}

// lava is a slow melt with bright currents, on which rafts of crust drift together.
func (s *surface) lava(x, y float64, sharp sharpness) texel {
	swirl := s.grain.at(1.3*x, 1.7*y)
	flow := s.grain.at(0.5*x+0.3*swirl, 0.75*y+0.3*swirl)
	current := math.Abs(flow + 0.3)
	c := s.color.tone(-0.36*ramp(-0.3, 0.5, flow) + 0.05*swirl + 0.07*sharp.inside(0.4*swirl-0.1))
	c = c.mix(s.accent, 0.2*ramp(0.45, 0, current)+0.16*sharp.inside(0.18-current)+0.3*sharp.line(flow+0.3, 0.03+0.025*swirl))
	if flow > -0.2 {
		p := s.mosaic.shard(x+0.06*swirl, y, 0.62, 1)
		cool := s.grain.at(0.5*p.x, 0.75*p.y) + p.dice.within(0.15)
		depth := min(p.depth-0.025, 0.75*(cool+0.1)-length(p.u, p.v), flow+0.15)
		crust := s.color.ink().mix(s.edge, 0.4).tone(0.35*p.facing*sharp.inside(0.06-depth) + p.dice.within(0.2))
		c = c.mix(crust.mix(s.color, 0.4*ramp(0.12, 0, depth)), sharp.inside(depth))
	}
	return texel{c, 1}
}
