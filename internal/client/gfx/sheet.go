package gfx

import (
	"bytes"
	"image"
	"image/color"

	"crawler/content"
)

// sheet is one picture: its file, what has been measured of it, and its frames at the sizes at which they have been drawn.
type sheet struct {
	file []byte
	// decoded is nil once it has been let go, and usedAt is the frame in which it was last read.
	decoded *pixels
	usedAt  int

	size           image.Point
	animated, aims bool
	blank          [sheetSide * sheetSide]bool
	// frames counts up to the last one that is not blank.
	frames int
	// height is how far the first frame reaches above the feet, and width is that of its drawing, as shares of its side.
	height, width float64
	scaled        map[scaledKey]*cel
	// latest holds the last of each frame that was asked for, which spares a crowd the map.
	latest [sheetSide * sheetSide]*cel
	// doubted is set while the file may have changed.
	doubted bool
}

// scaledKey has no padding, so that it is hashed as one word.
type scaledKey struct {
	frame, side uint16
	rim         color.RGBA
}

type pictures struct {
	open   func(content.Ref) ([]byte, error)
	sheets map[content.Ref]*sheet
	atlas  atlas
	// rechecked counts the doubted files that this frame has read.
	rechecked int
	// now counts the frames.
	now int
}

const (
	// maxPages keeps resizing and zooming from piling up scaled frames.
	maxPages = 24
	// rechecksPerFrame spreads a reload's reading over some frames. Meanwhile the old pictures are shown.
	rechecksPerFrame = 4
	// Decoded pixels serve only to make a frame at a new size and to find what is under the pointer.
	// Past keptBytes of them, those that have lain unread for idleFrames are let go.
	keptBytes  = 32 << 20
	idleFrames = 60
)

// The levels of alpha over which a pixel is more than a faint glow, and over which it is part of a thing and not of its shadow.
const (
	faint = 40
	solid = 159
)

func (p *pictures) sheet(ref content.Ref) *sheet {
	s := p.sheets[ref]
	if s != nil && (!s.doubted || p.rechecked == rechecksPerFrame) {
		return s
	} else if s != nil {
		p.rechecked++
	}
	if drawn := formula(ref); drawn != nil {
		s = newSheet(nil, pixelsOf(drawn), false)
	} else if s = p.read(ref, s); s == nil {
		if s = p.read(Icon("placeholder"), nil); s == nil {
			s = newSheet(nil, pixelsOf(image.NewRGBA(image.Rect(0, 0, 1, 1))), false)
		}
	}
	s.doubted, s.usedAt, p.sheets[ref] = false, p.now, s
	return s
}

// read returns the known sheet, if there is one and its file is the same.
func (p *pictures) read(ref content.Ref, known *sheet) *sheet {
	file, err := p.open(ref)
	if err != nil {
		return nil
	}
	if known != nil && bytes.Equal(known.file, file) {
		return known
	}
	decoded, err := decode(file)
	if err != nil {
		return nil
	}
	return newSheet(file, decoded, IsSheet(ref))
}

func newSheet(file []byte, decoded *pixels, animated bool) *sheet {
	s := &sheet{file: file, decoded: decoded, size: decoded.size, animated: animated, frames: 1, scaled: map[scaledKey]*cel{}}
	for i := 1; animated && i < len(s.blank); i++ {
		if s.blank[i] = s.firstRow(Frame(i)) == s.bounds(Frame(i)).Dy(); !s.blank[i] {
			s.frames = i + 1
		}
	}
	rest := s.bounds(Rest)
	s.aims = animated && !s.blank[Head] && s.blank[HeadFired+1]
	s.height = Feet.Y - float64(s.firstRow(Rest))/float64(max(1, rest.Dy()))
	s.width = float64(decoded.extent(rest, solid).Dx()) / float64(max(1, rest.Dx(), rest.Dy()))
	return s
}

// firstRow counts the rows of a frame above its drawing.
func (s *sheet) firstRow(frame Frame) int {
	r := s.bounds(frame)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if left, right := s.decoded.span(r, y, faint); left < right {
			return y - r.Min.Y
		}
	}
	return r.Dy()
}

func (s *sheet) bounds(frame Frame) image.Rectangle {
	if !s.animated {
		return image.Rectangle{Max: s.size}
	}
	size := s.size.Div(sheetSide)
	return image.Rectangle{Max: size}.Add(image.Pt(int(frame%sheetSide)*size.X, int(frame/sheetSide)*size.Y))
}

// shown returns the frame that stands for one which the sheet may lack.
func (s *sheet) shown(frame Frame) Frame {
	if !s.animated || int(frame) >= len(s.blank) || s.blank[frame] {
		return Rest
	}
	return frame
}

func (p *pictures) pixels(s *sheet) *pixels {
	if s.usedAt = p.now; s.decoded == nil {
		s.decoded, _ = decode(s.file) // It has been decoded before.
	}
	return s.decoded
}

// letGo frees idle pixels while there are too many.
func (p *pictures) letGo() {
	held := 0
	for _, s := range p.sheets {
		if s.decoded != nil {
			held += len(s.decoded.data)
		}
	}
	for _, s := range p.sheets {
		if held > keptBytes && s.decoded != nil && s.file != nil && p.now-s.usedAt >= idleFrames {
			held, s.decoded = held-len(s.decoded.data), nil
		}
	}
}

// frame returns a frame resampled to fit a square of so many pixels. The GPU's own shrinking breaks up thin outlines.
func (p *pictures) frame(ref content.Ref, frame Frame, side int, rim color.RGBA) *cel {
	s := p.sheet(ref)
	frame, side = s.shown(frame), max(1, min(side, largestCel))
	key := scaledKey{uint16(frame), uint16(side), rim}
	if s.latest[frame] == nil || s.latest[frame].key != key {
		if s.scaled[key] == nil {
			p.scale(s, key)
		}
		s.latest[frame] = s.scaled[key]
	}
	return s.latest[frame]
}

func (p *pictures) scale(s *sheet, key scaledKey) {
	if p.atlas.pages > maxPages {
		for _, other := range p.sheets {
			clear(other.scaled)
			clear(other.latest[:])
		}
		p.atlas = atlas{}
	}
	from, side := s.bounds(Frame(key.frame)), int(key.side)
	fitted := from.Size().Mul(side).Div(max(1, from.Dx(), from.Dy()))
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	p.pixels(s).resample(square, image.Rectangle{Max: fitted}.Add(square.Rect.Size().Sub(fitted).Div(2)), from)
	if key.rim.A > 0 {
		// The dark line outside keeps a bright rim apart from a bright floor.
		square = rimmed(rimmed(square, key.rim), color.RGBA{0x12, 0x0d, 0x18, 0xc8})
	}
	s.scaled[key] = p.atlas.add(square)
	s.scaled[key].key = key
}
