package render3d

import (
	"math"

	"crawler/internal/client/gfx"
)

var (
	brass, iron = gfx.Hex(0xe0a83c), gfx.Hex(0x6a6c7c)
	oak, wax    = gfx.Hex(0x9a6234), gfx.Hex(0xfff0cf)
	// Candlelight is the colour of a small flame.
	Candlelight = gfx.Hex(0xffa850)
)

// stand draws a turned thing of a size, under the lamps.
func (p *Painter) stand(at Vec, size, gloss float64, profile ...Ring) {
	for i := range profile {
		profile[i].Tint = p.dimmed(profile[i].Tint, at.Up(size))
	}
	p.Lathe(Upright(at).Scaled(size, size, size), Finish{Gloss: gloss}, profile...)
}

// dimmed is lit for a solid, which takes its shading from the sun.
func (p *Painter) dimmed(tint gfx.Color, at Vec) gfx.Color {
	return p.lit(tint, at, V(0, 0.8, 0.6)).Mix(tint, 0.3)
}

// cask returns the profile of staves of a height, bound with two hoops, that swell in the middle.
func cask(radius, swell, height float64) (profile []Ring) {
	for i, share := range []float64{0, 0.14, 0.145, 0.25, 0.255, 0.4, 0.6, 0.745, 0.75, 0.855, 0.86, 0.98} {
		ring := Ring{radius + swell*math.Sin(math.Pi*share), height * share, oak}
		if i == 2 || i == 3 || i == 8 || i == 9 {
			ring.Tint = iron
		}
		profile = append(profile, ring)
	}
	return append([]Ring{{radius * 0.9, -0.01, oak}}, profile...)
}

// Barrel draws a barrel of a radius.
func (p *Painter) Barrel(at Vec, size float64) {
	p.Shadow(at.Up(0.3*size), 1.1*size)
	p.stand(at, size, 0.3, append(cask(0.8, 0.2, 2.3), Ring{0.78, 2.3, oak}, Ring{0.7, 2.3, oak}, Ring{0.68, 2.28, oak.Shade(0.5)}, Ring{0.6, 2.28, oak.Shade(0.8)}, Ring{0, 2.28, oak.Shade(0.9)})...)
}

// Tankard draws a full tankard of a radius, with its handle to the right.
func (p *Painter) Tankard(at Vec, size float64) {
	p.Shadow(at.Up(0.6*size), 1.2*size)
	var handle []Hoop
	for i := range 13 {
		sin, cos := math.Sincos(math.Pi * float64(i) / 12)
		ring := Frame{At: at.Add(V(0.85+0.8*sin, 1.15-0.65*cos, 0).Mul(size)), Side: V(0, 0, 0.17*size), Top: V(sin, -cos, 0).Mul(-0.14 * size)}
		handle = append(handle, Hoop{Frame: ring, Tint: p.dimmed(iron, at)})
	}
	p.Solid(handle, Finish{Gloss: 0.7})
	p.stand(at, size, 0.4, append(cask(0.92, 0.08, 2.2), Ring{0.9, 2.2, oak}, Ring{0.8, 2.2, wax.Shade(0.8)}, Ring{0, 2.3, wax})...)
	for _, froth := range [...][3]float64{{-0.1, -0.42, 0.44}, {0.44, -0.12, 0.4}, {-0.46, 0.06, 0.42}, {0.1, 0.36, 0.5}} {
		radius := froth[2] * size
		p.Egg(Upright(at.Add(V(froth[0], 2.3, froth[1]).Mul(size))).Scaled(radius, radius, 0.6*radius), 0, p.dimmed(wax, at).Mix(wax, 0.4), Finish{Gloss: 0.3})
	}
}

// CandleHeight is where a candle's flame stands, in radii of its dish.
const CandleHeight = 2.05

// Candle draws a candle in a dish of a radius. Flame lights it.
func (p *Painter) Candle(at Vec, size float64) {
	p.Pool(at, 1.05*size, gloom.Fade(0.5))
	p.stand(at, size, 0.8, []Ring{{0.7, 0, brass}, {1, 0.14, brass}, {1, 0.22, brass}, {0.9, 0.22, brass}, {0.7, 0.14, brass.Shade(0.7)}, {0, 0.14, brass.Shade(0.6)}}...)
	p.Lathe(Upright(at).Scaled(size, size, size), Finish{Gloss: 0.3}, []Ring{
		{0.3, 0.13, wax.Shade(0.7)}, {0.46, 0.16, wax.Shade(0.8)}, {0.44, 0.26, wax.Shade(0.9)}, {0.34, 0.4, wax}, {0.32, 1.8, wax.Shade(1.3)},
		{0.34, 1.9, wax.Shade(1.35)}, {0.27, 1.96, wax.Shade(1.1)}, {0, 1.92, Candlelight},
	}...)
}

// Bottle draws a corked bottle of a radius.
func (p *Painter) Bottle(at Vec, size float64, glass gfx.Color) {
	p.stand(at, size, 1, []Ring{
		{0.85, 0, glass}, {1, 0.15, glass}, {1, 2, glass}, {0.9, 2.4, glass}, {0.6, 2.75, glass}, {0.36, 3.05, glass}, {0.33, 3.9, glass},
		{0.42, 3.95, glass}, {0.42, 4.1, glass}, {0.26, 4.12, oak}, {0.28, 4.5, oak}, {0.24, 4.55, oak}, {0, 4.55, oak},
	}...)
}

// Coins draws a leaning stack of coins of a radius.
func (p *Painter) Coins(at Vec, size float64, count int) {
	p.Shadow(at.Up(0.1*size*float64(count)), size)
	for i := range count {
		p.stand(at.Add(Level(2.4*float64(i)).Mul(0.12*size)).Up(0.24*size*float64(i)), size, 0.9, []Ring{
			{0.9, 0, brass}, {1, 0.03, brass}, {1, 0.2, brass}, {0.95, 0.24, brass.Shade(1.3)}, {0.78, 0.24, brass.Shade(1.3)},
			{0.72, 0.22, brass.Shade(0.8)}, {0.6, 0.22, brass.Shade(1.1)}, {0, 0.22, brass.Shade(1.2)},
		}...)
	}
}

// Flame draws a flickering flame of a height. It is flat, so call it after End.
func (p *Painter) Flame(at Vec, height, time float64) {
	foot, size := p.Project(at)
	time += 3 * at.X
	tall := height * size * (1 + 0.09*math.Sin(time*11) + 0.06*math.Sin(time*17.3))
	lean := 0.1 * math.Sin(time*4.7)
	for i, tint := range [...]gfx.Color{gfx.Hex(0xf4581c), gfx.Hex(0xffb236), gfx.Hex(0xfff3bc)} {
		// Each layer is a drop: a disc, and a row of smaller ones that curls to the tip.
		scale, discs := tall*(1-0.27*float64(i)), max(14, int(height*size/4))
		for j := range discs {
			rise := math.Sin(math.Pi / 2 * float64(j) / float64(discs))
			sway := lean*rise + 0.05*rise*math.Sin(time*9-5*rise)
			p.canvas.Pie(foot.Add(gfx.V(sway, -0.22-0.78*rise).Mul(scale)), 0.23*scale*(1-rise), 1, tint)
		}
	}
}
