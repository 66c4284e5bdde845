package scenery

import "crawler/content"

// rgb is a colour or an amount of light. White is 1, and light may exceed it.
type rgb struct{ r, g, b float64 }

func fromColor(c content.Color) rgb {
	return rgb{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255}
}

func (c rgb) times(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) plus(d rgb) rgb { return rgb{c.r + d.r, c.g + d.g, c.b + d.b} }

func (c rgb) under(light rgb) rgb { return rgb{c.r * light.r, c.g * light.g, c.b * light.b} }

// over is the light under which d looks like c.
func (c rgb) over(d rgb) rgb {
	const floor = 0.02 // keeps black from dividing by zero
	return rgb{c.r / (d.r + floor), c.g / (d.g + floor), c.b / (d.b + floor)}
}

func (c rgb) mix(d rgb, t float64) rgb {
	return rgb{c.r + (d.r-c.r)*t, c.g + (d.g-c.g)*t, c.b + (d.b-c.b)*t}
}

// tone lightens toward yellow or, below 0, darkens toward blue, which keeps shadows from going muddy.
func (c rgb) tone(k float64) rgb {
	return rgb{c.r * (1 + 1.06*k), c.g * (1 + 1.04*k), c.b * (1 + 0.82*k)}
}

// ink is the colour of the outline of a thing of this colour.
func (c rgb) ink() rgb { return rgb{0.03 + 0.2*c.r, 0.025 + 0.2*c.g, 0.06 + 0.24*c.b} }

// texel is a point of unlit ground.
type texel struct {
	rgb
	// glow is how far it shines by itself, from 0 to 1.
	glow float64
}

func (t texel) blend(u texel, k float64) texel {
	return texel{t.mix(u.rgb, k), lerp(t.glow, u.glow, k)}
}

// coat paints over a texel with a colour that does not glow.
func (t texel) coat(c rgb, k float64) texel { return texel{t.mix(c, k), t.glow * (1 - k)} }

func (t texel) shade(k float64) texel { return texel{t.tone(k), t.glow} }
