package scenery

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"strings"

	"golang.org/x/image/draw"

	"crawler/content"
)

// maxPictureSide bounds the side of a picture that is decoded.
const maxPictureSide = 8192

// Render is Paint with the first frame of each prop on top, for previews.
// A prop whose picture cannot be read is left out.
func (s *Scene) Render(tilePixels float64) *image.RGBA {
	picture := s.Paint(tilePixels)
	frames := map[content.Ref]image.Image{}
	for _, p := range s.Props {
		frame, seen := frames[p.Graphic]
		if !seen {
			frame = s.firstFrame(p.Graphic)
			frames[p.Graphic] = frame
		}
		if frame == nil {
			continue
		}
		side := frameSide * p.Size * tilePixels
		x := int(math.Round((p.X+0.5)*tilePixels - side/2))
		y := int(math.Round((p.Y + 0.5 - frameFeet*p.Size) * tilePixels))
		to := image.Rect(x, y, x+int(math.Round(side)), y+int(math.Round(side)))
		draw.CatmullRom.Scale(picture, to, frame, frame.Bounds(), draw.Over, nil)
	}
	return picture
}

// firstFrame returns a plain picture or the first cell of a sheet, or nil.
func (s *Scene) firstFrame(ref content.Ref) image.Image {
	whole := s.decode(ref)
	if whole == nil {
		return nil
	}
	size := whole.Bounds().Size()
	if strings.HasSuffix(strings.ToLower(string(ref)), ".anim.png") {
		size = size.Div(4)
	}
	frame := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(frame, frame.Rect, whole, whole.Bounds().Min, draw.Src)
	return frame
}

// decode returns a picture, or nil if it cannot be read.
func (s *Scene) decode(ref content.Ref) image.Image {
	data, err := s.open(ref)
	if err != nil {
		return nil
	}
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || max(size.Width, size.Height) > maxPictureSide {
		return nil
	}
	whole, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	return whole
}
