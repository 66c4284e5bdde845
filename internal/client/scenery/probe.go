package scenery

// probe is how deep one point lies in each shape. Nearly every pixel asks for all of them,
// so they are read together, a row at a time.
type probe struct{ wall, wallTop, platform, water, floor float64 }

// probeAlong fills line with the depths at each column of samples, along one row of pixels.
// The platform's depth is that of its raised top.
func (s *stage) probeAlong(line []probe, y float64) {
	f := s.inWall // the shapes all have the same samples
	row, v := f.locate(y, f.height)
	raisedRow, raisedV := f.locate(y+platformRise, f.height)
	for col := range line {
		i := row*f.width + col
		line[col] = probe{
			wall: s.inWall.below(i, v), wallTop: s.inWallTop.below(i, v),
			platform: s.inPlatform.below(raisedRow*f.width+col, raisedV),
			water:    s.inWater.below(i, v), floor: s.inFloor.below(i, v),
		}
	}
}

// paintGround paints every pixel of the band, before anything is strewn on it.
func (b *band) paintGround() {
	for row := b.top; row < b.bottom; row++ {
		y, texels := b.place(row), b.texels[(row-b.top)*b.width:][:b.width]
		b.probeAlong(b.probes, y)
		for col := range texels {
			x := b.place(col)
			i, u := b.inWall.locate(x, len(b.probes))
			p, q := &b.probes[i], &b.probes[i+1]
			b.here.wall, b.here.wallTop = lerp(p.wall, q.wall, u), lerp(p.wallTop, q.wallTop, u)
			b.here.platform, b.here.water, b.here.floor = lerp(p.platform, q.platform, u), lerp(p.water, q.water, u), lerp(p.floor, q.floor, u)
			texels[col] = b.ground(x, y)
		}
	}
}
