package scenery

import (
	"math"

	"crawler/content"
)

const (
	lightSamples = 4    // along a tile
	poolStrength = 1.0  // of a lamp's colour, at its centre
	brightest    = 1.42 // what light tends to where many pools meet
)

// bakeLight adds the pools, and the glow of lava, to a mottled ambient.
func (s *stage) bakeLight(ambient rgb, lights []Light, water *surface) {
	for i := range s.light {
		s.light[i] = newField(s.grid, lightSamples, func(_, _ float64) float64 { return 0 })
	}
	for _, l := range lights {
		s.addPool(l)
	}
	red, green, blue := s.light[0], s.light[1], s.light[2]
	glow := s.lavaGlow(water)
	for i := range red.values {
		x, y := red.place(i%red.width), red.place(i/red.width)
		base := ambient.times(1 + 0.13*s.grain.at(0.21*x+40, 0.21*y) + 0.06*s.grain.at(0.6*x, 0.6*y+9))
		extra := rgb{red.values[i], green.values[i], blue.values[i]}.plus(glow(x, y))
		// Scaling the channels together keeps a bright pool's hue.
		if peak := max(extra.r, extra.g, extra.b); peak > 0 {
			room := brightest - max(ambient.r, ambient.g)
			extra = extra.times(room * math.Tanh(peak/room) / peak)
			base = base.times(1 - 0.26*min(peak, 1))
		}
		sum := base.plus(extra)
		red.values[i], green.values[i], blue.values[i] = sum.r, sum.g, sum.b
	}
	for _, channel := range s.light {
		channel.blur(0.3)
	}
}

// lavaGlow returns the light that molten water throws on its banks.
func (s *stage) lavaGlow(water *surface) func(x, y float64) rgb {
	if water.pattern != content.PatternLava {
		return func(_, _ float64) rgb { return rgb{} }
	}
	near := newField(s.grid, lightSamples, s.waterMass.at).blur(2)
	tint := water.color.mix(water.accent, 0.5)
	return func(x, y float64) rgb { return tint.times(0.4*near.at(x, y) + 1.3*s.waterMass.at(x, y)) }
}

func (s *stage) addPool(l Light) {
	f := s.light[0]
	// The source is a little south of the feet, so that a lamp on a wall lights the ground before it.
	lx, ly, color := l.X+0.5, l.Y+0.6, fromColor(l.Color)
	for row := max(0, int((ly-l.Radius)*f.perTile)); row < min(f.height, int((ly+l.Radius)*f.perTile)+1); row++ {
		for col := max(0, int((lx-l.Radius)*f.perTile)); col < min(f.width, int((lx+l.Radius)*f.perTile)+1); col++ {
			x, y := f.place(col), f.place(row)
			far := length(x-lx, y-ly) / l.Radius
			if far >= 1 {
				continue
			}
			fall := (1 - far*far) * (1 - far*far) / (1 + 2.5*far*far)
			c := color.times(poolStrength * fall * (1 + 0.18*s.grain.at(0.9*x, 0.9*y)) * s.reaches(lx, ly, x, y))
			i := row*f.width + col
			s.light[0].values[i] += c.r
			s.light[1].values[i] += c.g
			s.light[2].values[i] += c.b
		}
	}
}

// reaches is the share of light that gets from one point to another. It gets a little way into a wall,
// which lights the cap and softens the shadow.
func (s *stage) reaches(x0, y0, x1, y1 float64) float64 {
	distance := length(x1-x0, y1-y0)
	steps := min(int(distance*3)+1, 20)
	var thickness float64
	for i := range steps {
		t := (float64(i) + 0.5) / float64(steps)
		thickness += clamp(0.5+4*s.inWall.at(lerp(x0, x1, t), lerp(y0, y1, t)), 0, 1)
	}
	return 1 - ramp(0.35, 1.7, thickness*distance/float64(steps))
}

// lightAlong fills line with the light at each column of samples, along one row of pixels.
func (s *stage) lightAlong(line []rgb, y float64) {
	f := s.light[0]
	row, v := f.locate(y, f.height)
	for col := range line {
		i := row*f.width + col
		line[col] = rgb{s.light[0].below(i, v), s.light[1].below(i, v), s.light[2].below(i, v)}
	}
}
