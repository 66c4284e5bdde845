package scenery

// dapple is a tone in flat patches with crisp edges, like dabs of a brush.
func (s *surface) dapple(x, y, ragged float64, sharp sharpness) float64 {
	broad := s.grain.at(0.7*x, 0.95*y)
	n := 0.7*broad + 0.3*s.grain.at(2.3*x, 2.9*y) + ragged
	return 0.04*broad + 0.065*(sharp.inside(0.6*(n-0.25))-sharp.inside(0.6*(-n-0.25)))
}

func (s *surface) dirt(x, y float64, sharp sharpness) texel {
	grit := s.grain.at(7*x, 10*y)
	c := s.color.tone(s.dapple(x+50, y, 0.07*grit, sharp) + 0.02*grit)
	c = c.mix(s.accent, 0.14*sharp.inside(0.6*(s.growth(x, y)+0.1*grit+0.2)))
	// The stones of an older road show through in places.
	if s.grain.at(0.45*x+90, 0.45*y) > 0.15 {
		p := course(x, y+0.04*s.grain.at(2*x, 2*y), 0.52, 0.38, 0.17, 0.6)
		if s.grain.at(0.45*p.x+90, 0.45*p.y)-0.45*p.dice.next() > 0.36 {
			depth := p.depth - 0.02 - 0.04*p.dice.next()
			stone := s.color.tone(0.05 + p.dice.within(0.05) + 0.12*p.facing*sharp.inside(0.045-depth))
			c = c.tone(-0.17*sharp.inside(depth+0.025)).mix(stone, sharp.inside(depth))
		}
	}
	return texel{rgb: c}
}

func (s *surface) turf(x, y float64, sharp sharpness) texel {
	blades := s.grain.at(12*x-2.5*y, 4.5*y)
	c := s.color.tone(1.25*s.dapple(x, y, 0.2*blades, sharp) + 0.025*blades)
	if s.patches > 0 {
		c = c.mix(s.accent, 0.3*sharp.inside(0.6*(s.growth(x, y)+0.15*blades)))
	}
	return texel{rgb: c}
}

// drifts is snow: ridges with a bright crest and a blue lee.
func (s *surface) drifts(c rgb, x, y float64, sharp sharpness) rgb {
	broad := s.grain.at(0.5*x, 0.7*y)
	_, ridge := cell(0.55*y + 0.12*x + 0.7*broad + 0.09*s.grain.at(2*x, 2*y))
	lee := sharp.inside(1.4*ridge-0.03) * ramp(0.4, 0.03, ridge) * ramp(-0.4, 0.4, s.grain.at(0.8*x+20, 0.8*y))
	hollow := 0.5 * sharp.inside(0.5*(s.grain.at(0.9*x+60, 1.4*y)-0.3))
	return c.tone(0.04*broad).mix(c.under(rgb{0.78, 0.86, 0.98}), 0.8*lee+0.6*hollow)
}

func (s *surface) hedge(x, y float64, sharp sharpness) texel {
	p := s.mosaic.shard(x, y, 0.26, 0.9)
	tone := p.dice.within(0.14) - 1.3*(0.6*p.u+p.v) + 0.16*s.grain.at(1.5*p.x, 1.5*p.y)
	c := s.color
	if p.dice.next() < 0.4*s.patches {
		c = s.accent
	}
	return texel{rgb: c.tone(tone).mix(s.color.tone(-0.45), sharp.inside(max(0.012-p.depth, length(p.u, p.v)-0.15)))}
}

func (s *surface) water(x, y float64, sharp sharpness) texel {
	swell := s.grain.at(0.8*x, 1.7*y)
	ripple := swell + 0.45*s.grain.at(2.1*x+3, 3.7*y)
	c := s.color.tone(0.06*swell + 0.07*sharp.inside(0.4*(ripple-0.35)))
	return texel{rgb: c.mix(s.accent, (0.09+0.3*s.patches)*sharp.line(0.4*ripple, 0.02))}
}
