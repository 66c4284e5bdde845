package paint

import (
	"image"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"crawler/internal/client/gfx"
	"crawler/internal/tavern/connect4"
	"crawler/internal/tavern/connect4/look"
)

// Scene is where things stand in a picture. Places are in pixels.
type Scene struct {
	Look *look.Look
	Size connect4.Size
	// Scale is the pixels to one of the look's lengths.
	Scale         float64
	Width, Height int
	// Grid is the top left of the cells, and Block the side of one.
	Grid  gfx.Vec
	Block float64
	// Signs are the players' cards, or are empty.
	Signs [2]gfx.Rect
	// Rough is quicker, and good for a moment.
	Rough bool
}

// SignCorner is the radius of a sign's corners, in the look's lengths.
const SignCorner = 12

// ShadowOffset returns how far shadows fall, in the look's lengths.
func ShadowOffset(l *look.Look) gfx.Vec {
	return gfx.Polar(l.Board.ShadowAngle*math.Pi/180, l.Board.ShadowDistance)
}

// Wall paints all that is behind the board: the wall, the counter and the shadows on them.
func (s Scene) Wall() *image.RGBA {
	b, r, picture := &s.Look.Background, rackOf(s.Size), s.picture()
	plain, light, gloom := over(Tint(b.Color), gfx.Black), Tint(b.ShadingColors[0]), Tint(b.ShadingColors[1])
	shade, cast := Tint(s.Look.Board.ShadowColor), ShadowOffset(s.Look).Mul(s.Scale)
	grid := gfx.R(s.Grid.X, s.Grid.Y, r.columns*s.Block, r.rows*s.Block)
	const counterDepth = 36
	back := s.Grid.Y + (r.rows+look.Frame+look.Feet)*s.Block - counterDepth*s.Scale
	return raster(s.Width, s.Height, func(p gfx.Vec) gfx.Color {
		c, relief, warmth := plain, 0.0, 0.34
		switch down := (p.Y - back) / s.Scale; {
		case down >= 0:
			relief, warmth = planks(p.X/s.Scale, down), 0.62
			c = lit(c.Shade(0.8), relief)
		case b.DisableShading:
			c = over(picture(p), c)
		default:
			// The stones show only where no picture hides them.
			top := picture(p)
			relief = -0.5 * ease(-16, 4, down)
			if showing := ease(0.5, 0, float64(top.A)); showing > 0 {
				relief += showing * stones(p.X/s.Scale, down)
			}
			c = lit(over(top, c), relief)
		}
		if !b.DisableShading {
			away := length(p.X/float64(s.Width)*2-1, (p.Y/float64(s.Height)*2-1.15)*0.8)
			c = over(lit(light, relief).Fade(warmth*ease(1.35, 0.1, away)), c)
			c = over(gloom.Fade(0.8*ease(0.55, 1.45, away)), c)
			// A little noise breaks up the bands in dark gradients.
			c = c.Shade(0.985 + 0.03*Hash(int(p.X), int(p.Y)))
		}
		// The holes are smoked, so that a busy wall does not fight with the pieces.
		if grid.Has(p) {
			c = c.Shade(0.55)
		}
		if !s.Look.Board.DisableShadows {
			c = over(shade.Fade(s.shadowAt(p.Sub(cast))), c)
		}
		return c
	})
}

// shadowAt returns how much the board and the signs shade a pixel, from straight in front.
func (s Scene) shadowAt(p gfx.Vec) float64 {
	const signBlock = 50
	r, q := rackOf(s.Size), p.Sub(s.Grid).Mul(1/s.Block)
	distance := min(r.face(q), r.stand(q))
	for _, sign := range s.Signs {
		if sign.W > 0 && math.Abs(p.X-sign.Centre().X) < sign.W {
			distance = min(distance, roundBox(p, sign, SignCorner*s.Scale)/(signBlock*s.Scale))
		}
	}
	return shadow(distance)
}

// stones returns the light and dark of a wall of dressed blocks.
func stones(x, y float64) float64 {
	const width, height, joint = 92, 46, 1.5
	row := math.Floor(y / height)
	x += width * (row/2 + 0.3*Hash(int(row), 1))
	column := math.Floor(x / width)
	rough := noise(x/13, y/13)
	stone := func(p gfx.Vec) float64 {
		return roundBox(p, gfx.R(0, 0, width, height).Inset(joint, joint), 7) + 0.7*rough
	}
	p := gfx.V(x-column*width, y-row*height)
	d := stone(p)
	face := 0.2*(Hash(int(column), int(row))-0.5) + 0.035*rough + 0.025*noise(x/3, y/3) + 0.2*bevel(stone, p, d, 5)
	return face + (-0.45-face)*ease(-0.8, 0.8, d)
}

// planks returns the light and dark of the counter, whose boards widen as they come nearer.
func planks(x, down float64) float64 {
	across := 2.2 * math.Log(1+down/26)
	plank, within := math.Modf(across)
	gap := ease(0.09, 0.02, min(within, 1-within))
	return 0.16*(Hash(int(plank), 7)-0.5) + 0.17*grain(x/70+9*plank, across*0.55) - 0.45*gap + 0.25*ease(0.25, 0.08, within)*(1-gap)
}

// picture returns the colour that the look's picture gives each pixel. A tile keeps
// its size, and any other picture is the smallest that covers the scene.
func (s Scene) picture() func(gfx.Vec) gfx.Color {
	b, source := &s.Look.Background, s.Look.Picture
	if source == nil {
		return func(gfx.Vec) gfx.Color { return gfx.Color{} }
	}
	var sampler draw.Transformer = draw.BiLinear
	if s.Rough {
		sampler = draw.ApproxBiLinear
	}
	from, screen := source.Bounds(), gfx.V(float64(s.Width), float64(s.Height))
	natural, offset := gfx.V(float64(from.Dx()), float64(from.Dy())), gfx.V(float64(b.ImgOffsets[0]), float64(b.ImgOffsets[1])).Mul(s.Scale)
	size := natural.Mul(max(screen.X/natural.X, screen.Y/natural.Y))
	corners := []gfx.Vec{screen.Sub(size).Mul(0.5).Add(offset)}
	if b.TileTheImg {
		// One tile's worth of pixels, which the offset cuts into parts of four, repeats over the scene.
		size = gfx.V(max(1, math.Round(natural.X*s.Scale)), max(1, math.Round(natural.Y*s.Scale)))
		screen = gfx.V(min(screen.X, size.X), min(screen.Y, size.Y))
		cut := gfx.V(math.Round(offset.X-size.X*math.Floor(offset.X/size.X)), math.Round(offset.Y-size.Y*math.Floor(offset.Y/size.Y)))
		corners = []gfx.Vec{cut, cut.Sub(size), cut.Sub(gfx.V(size.X, 0)), cut.Sub(gfx.V(0, size.Y))}
	}
	layer, kx, ky := image.NewRGBA(image.Rect(0, 0, int(screen.X), int(screen.Y))), size.X/natural.X, size.Y/natural.Y
	for _, at := range corners {
		sampler.Transform(layer, f64.Aff3{kx, 0, at.X - kx*float64(from.Min.X), 0, ky, at.Y - ky*float64(from.Min.Y)}, source, from, draw.Src, nil)
	}
	return func(p gfx.Vec) gfx.Color {
		c, k := layer.RGBAAt(int(p.X)%layer.Rect.Dx(), int(p.Y)%layer.Rect.Dy()), float32(b.ImgAlpha)/255
		return gfx.Color{R: float32(c.R) * k, G: float32(c.G) * k, B: float32(c.B) * k, A: float32(c.A) * k}
	}
}
