package scenery

import (
	"image"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"crawler/content"
)

// bandRows is the height of the strips in which a picture is painted.
const bandRows = 32

// band is a strip of the picture before it is lit.
type band struct {
	*stage
	palette
	sharp       sharpness
	pixel       float64 // its side, in tiles
	width       int
	top, bottom int // the rows of pixels that it holds
	texels      []texel
	probes      []probe // along the row being painted
	here        probe   // at the pixel being painted
}

// Paint draws the ground, opaque and lit but without props, at so many pixels to a tile.
// The outermost pixels are the theme's backdrop. With no positive size, the picture is empty.
func (s *Scene) Paint(tilePixels float64) *image.RGBA {
	if !(tilePixels > 0) || math.IsInf(tilePixels, 0) {
		return &image.RGBA{}
	}
	width := int(math.Ceil(float64(s.grid.Width()) * tilePixels))
	height := int(math.Ceil(float64(s.grid.Height()) * tilePixels))
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	textures := s.textures(tilePixels)
	var next atomic.Int64
	var painters sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), height/bandRows+1) {
		painters.Go(func() {
			b := s.newBand(tilePixels, width, textures)
			for {
				if b.top = int(next.Add(1)-1) * bandRows; b.top >= height {
					return
				}
				b.bottom = min(b.top+bandRows, height)
				b.paint()
				b.applyLight(picture)
			}
		})
	}
	painters.Wait()
	return picture
}

func (s *Scene) newBand(tilePixels float64, width int, textures map[*content.Surface]*texture) *band {
	st := s.stage()
	return &band{
		stage: st, palette: newPalette(s.theme, st.grain, textures), sharp: sharpness(tilePixels), pixel: 1 / tilePixels,
		width: width, texels: make([]texel, width*bandRows), probes: make([]probe, st.inWall.width),
	}
}

func (b *band) paint() {
	b.paintGround()
	b.paintGroundDetails()
	b.layBridges()
	b.paintWallDetails()
}

// place is the coordinate of the middle of a row or column of pixels.
func (b *band) place(pixel int) float64 { return (float64(pixel) + 0.5) * b.pixel }

// applyLight lights the band and writes it into the picture.
func (b *band) applyLight(picture *image.RGBA) {
	light := make([]rgb, b.light[0].width)
	for row := b.top; row < b.bottom; row++ {
		y, out := b.place(row), picture.Pix[row*picture.Stride:]
		b.lightAlong(light, y)
		rimY := min(row, picture.Rect.Dy()-1-row)
		for col, t := range b.texels[(row-b.top)*b.width:][:b.width] {
			x := b.place(col)
			i, u := b.light[0].locate(x, len(light))
			c := t.under(light[i].mix(light[i+1], u).mix(rgb{1, 1, 1}, t.glow))
			if rim := float64(min(rimY, col, b.width-1-col)) * b.pixel; rim < maxFade {
				c = b.backdrop.mix(c, b.rimFade(x, y, rim))
			}
			out[4*col], out[4*col+1], out[4*col+2], out[4*col+3] = level(c.r), level(c.g), level(c.b), 255
		}
	}
}

// maxFade is how many tiles the rim takes to fade, through deep wall.
const maxFade = 1.8

// rimFade is 0 on the rim. It rises quickly where there is ground to play on.
func (s *stage) rimFade(x, y, rim float64) float64 {
	return ramp(0, lerp(0.45, maxFade, ramp(0.45, 1, s.wallMass.at(x, y))), rim)
}

func level(v float64) uint8 { return uint8(clamp(v, 0, 1)*255 + 0.5) }
