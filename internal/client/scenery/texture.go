package scenery

import (
	"image"
	"math"

	"golang.org/x/image/draw"

	"crawler/content"
)

// strip is a row of square pictures of the ground, as a pack gives it.
type strip struct {
	picture image.Image
	count   int
}

// texture is a strip made ready for one size of painting. It is not changed once made.
type texture struct {
	variants []*image.RGBA
	side     int     // of a variant, in pixels
	span     float64 // of a variant, in tiles
}

func (s *Scene) surfaces() []*content.Surface {
	t := s.theme
	return []*content.Surface{&t.Road, &t.Floor, &t.Platform, &t.Water, &t.Wall, t.Cover, t.Bridge}
}

// readStrips leaves out a picture that cannot be read, so that the pattern shows in its place.
func (s *Scene) readStrips() map[content.Ref]*strip {
	strips := map[content.Ref]*strip{}
	for _, surface := range s.surfaces() {
		if surface == nil || surface.Graphic == "" || strips[surface.Graphic] != nil {
			continue
		}
		if picture := s.decode(surface.Graphic); picture != nil {
			size := picture.Bounds().Size()
			strips[surface.Graphic] = &strip{picture, max(1, (size.X+size.Y/2)/size.Y)}
		}
	}
	return strips
}

// textures shrinks each strip to the size at which it is painted, since picking single pixels would make it glitter.
func (s *Scene) textures(tilePixels float64) map[*content.Surface]*texture {
	textures := map[*content.Surface]*texture{}
	for _, surface := range s.surfaces() {
		if surface == nil || s.strips()[surface.Graphic] == nil {
			continue
		}
		from, span := s.strips()[surface.Graphic], float64(max(surface.Span, 1))
		whole := from.picture.Bounds()
		t := &texture{side: int(min(math.Ceil(tilePixels*span), float64(whole.Dy()))), span: span}
		for i := range from.count {
			part := image.Rect(i*whole.Dx()/from.count, 0, (i+1)*whole.Dx()/from.count, whole.Dy())
			variant := image.NewRGBA(image.Rect(0, 0, t.side, t.side))
			draw.BiLinear.Scale(variant, variant.Rect, from.picture, part, draw.Src, nil)
			t.variants = append(t.variants, variant)
		}
		textures[surface] = t
	}
	return textures
}

// at returns the colour at a point of the map, already multiplied by its opacity.
func (t *texture) at(x, y float64) (c rgb, opacity float64) {
	col, u := cell(x / t.span)
	row, v := cell(y / t.span)
	variant := t.variants[int(roll(col, row, 61).peek()*float64(len(t.variants)))]
	x0, x1, across := t.between(u)
	y0, y1, down := t.between(v)
	above, below := variant.Pix[y0*variant.Stride:], variant.Pix[y1*variant.Stride:]
	channel := func(i int) float64 {
		left, right := 4*x0+i, 4*x1+i
		return lerp(lerp(float64(above[left]), float64(above[right]), across), lerp(float64(below[left]), float64(below[right]), across), down) / 255
	}
	return rgb{channel(0), channel(1), channel(2)}, channel(3)
}

// between returns the two pixels on either side of a share of a variant's side, and how near it is to the second.
func (t *texture) between(share float64) (first, second int, near float64) {
	first, near = cell(clamp(share*float64(t.side)-0.5, 0, float64(t.side-1)))
	return first, min(first+1, t.side-1), near
}
