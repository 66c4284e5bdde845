package gfx

import (
	"bytes"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"strings"

	"golang.org/x/image/draw"

	"crawler/content"
)

// Frame is a place in a .anim.png sheet. A plain picture shows the same for all.
type Frame uint8

// The frames, as docs/contributors/art.md lays them out.
const (
	Rest      Frame = 0
	Unarmed   Frame = 1
	Walk      Frame = 2 // six frames; the idle loop of a tower or prop
	Attack    Frame = 8 // four frames
	Flinch    Frame = 12
	Dying     Frame = 13 // three frames
	Base      Frame = 12 // an aiming tower without its head
	Head      Frame = 13
	HeadFired Frame = 14

	sheetSide = 4
)

// Anchors within a frame, as shares of its side.
var (
	Feet   = V(0.5, 0.85)
	Middle = V(0.5, 0.5)
	// Pivot is where an aiming tower's head turns, and TrapCentre the middle of a trap's tile.
	Pivot      = V(0.5, 0.425)
	TrapCentre = V(0.5, 0.55)
)

// Icon returns the base pack's interface picture with a name.
func Icon(name string) content.Ref { return content.Ref("base:art/ui/" + name + ".png") }

// IsSheet reports whether a picture's name says that it has frames.
func IsSheet(ref content.Ref) bool {
	return strings.HasSuffix(strings.ToLower(string(ref)), ".anim.png")
}

type sheet struct {
	source   *image.RGBA
	animated bool
	aims     bool
	// frames counts up to the last one that is not blank.
	frames int
	// height is how far the first frame reaches above the feet, as a share of its side.
	height float64
	// width is that of the first frame's drawing, as a share of its side.
	width  float64
	scaled map[scaledKey]*cel
	// sum is that of the file, and doubted is set while that may have changed.
	sum     uint32
	doubted bool
}

type scaledKey struct {
	frame Frame
	side  int
	rim   color.RGBA
}

type pictures struct {
	open   func(content.Ref) ([]byte, error)
	sheets map[content.Ref]*sheet
	atlas  atlas
	// rechecked counts the doubted files that this frame has read.
	rechecked int
}

const (
	// maxPages keeps resizing and zooming from piling up scaled frames.
	maxPages = 24
	// rechecksPerFrame spreads a reload's reading over some frames. Meanwhile the old pictures are shown.
	rechecksPerFrame = 4
)

func (p *pictures) sheet(ref content.Ref) *sheet {
	s := p.sheets[ref]
	if s != nil && (!s.doubted || p.rechecked == rechecksPerFrame) {
		return s
	} else if s != nil {
		p.rechecked++
	}
	if drawn := formula(ref); drawn != nil {
		s = &sheet{source: drawn}
	} else if s = p.read(ref, s); s == nil {
		if s = p.read(Icon("placeholder"), nil); s == nil {
			s = &sheet{source: image.NewRGBA(image.Rect(0, 0, 1, 1))}
		}
	}
	if s.doubted = false; s.scaled == nil {
		s.scaled = map[scaledKey]*cel{}
	}
	p.sheets[ref] = s
	return s
}

// read returns the known sheet, if there is one and its file is the same.
func (p *pictures) read(ref content.Ref, known *sheet) *sheet {
	data, err := p.open(ref)
	if err != nil {
		return nil
	}
	sum := crc32.ChecksumIEEE(data)
	if known != nil && known.sum == sum {
		return known
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	s := &sheet{sum: sum, source: image.NewRGBA(decoded.Bounds()), animated: IsSheet(ref)}
	draw.Draw(s.source, s.source.Rect, decoded, decoded.Bounds().Min, draw.Src)
	for s.frames = sheetSide * sheetSide; s.frames > 1 && (!s.animated || s.blank(Frame(s.frames-1))); {
		s.frames--
	}
	s.aims = s.animated && !s.blank(Head) && s.blank(HeadFired+1)
	s.height = Feet.Y - float64(s.firstRow(Rest))/float64(max(1, s.bounds(Rest).Dy()))
	s.width = s.solidWidth()
	return s
}

func (s *sheet) bounds(frame Frame) image.Rectangle {
	if !s.animated {
		return s.source.Rect
	}
	size := s.source.Rect.Size().Div(sheetSide)
	return image.Rectangle{Max: size}.Add(image.Pt(int(frame%sheetSide)*size.X, int(frame/sheetSide)*size.Y))
}

func (s *sheet) blank(frame Frame) bool { return s.firstRow(frame) == s.bounds(frame).Dy() }

// firstRow counts the rows of a frame above its drawing. A faint glow is not part of that.
func (s *sheet) firstRow(frame Frame) int {
	const faint = 40
	r := s.bounds(frame)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if s.source.RGBAAt(x, y).A > faint {
				return y - r.Min.Y
			}
		}
	}
	return r.Dy()
}

// frame returns a frame resampled to fit a square of so many pixels. The GPU's own shrinking breaks up thin outlines.
func (p *pictures) frame(ref content.Ref, frame Frame, side int, rim color.RGBA) *cel {
	s := p.sheet(ref)
	if !s.animated {
		frame = Rest
	}
	key := scaledKey{frame, max(1, min(side, largestCel)), rim}
	if picture := s.scaled[key]; picture != nil {
		return picture
	}
	if p.atlas.pages > maxPages {
		for _, other := range p.sheets {
			clear(other.scaled)
		}
		p.atlas = atlas{}
	}
	if s.blank(frame) {
		frame = Rest
	}
	from := s.bounds(frame)
	fitted := from.Size().Mul(key.side).Div(max(1, from.Dx(), from.Dy()))
	square := image.NewRGBA(image.Rect(0, 0, key.side, key.side))
	to := image.Rectangle{Max: fitted}.Add(square.Rect.Size().Sub(fitted).Div(2))
	draw.CatmullRom.Scale(square, to, s.source, from, draw.Src, nil)
	if rim.A > 0 {
		// The dark line outside keeps a bright rim apart from a bright floor.
		square = rimmed(rimmed(square, rim), color.RGBA{0x12, 0x0d, 0x18, 0xc8})
	}
	s.scaled[key] = p.atlas.add(square)
	return s.scaled[key]
}

// ReadPicturesFrom reads pictures through open from now on. Only those that have changed are decoded and scaled again.
func (k *Kit) ReadPicturesFrom(open func(content.Ref) ([]byte, error)) {
	k.pictures.open = open
	for _, s := range k.pictures.sheets {
		s.doubted = true
	}
}

// NextFrame must be called before each frame.
func (k *Kit) NextFrame() { k.pictures.rechecked = 0 }

// Animated reports whether a picture has frames.
func (k *Kit) Animated(ref content.Ref) bool { return k.pictures.sheet(ref).animated }

// Frames returns how many frames a picture has, up to the last that is not blank.
func (k *Kit) Frames(ref content.Ref) int { return max(1, k.pictures.sheet(ref).frames) }

// Aims reports whether a tower's picture has a head that turns.
func (k *Kit) Aims(ref content.Ref) bool { return k.pictures.sheet(ref).aims }

// Height returns how tall a figure stands, as a share of its frame.
func (k *Kit) Height(ref content.Ref) float64 { return k.pictures.sheet(ref).height }

// Sprite is one frame of a picture, posed.
type Sprite struct {
	Ref   content.Ref
	Frame Frame
	// Anchor is the point of the frame that lies At, and about which it turns.
	At, Anchor Vec
	Size       float64
	// Grow scales it by one plus this, for a moment's animation, without resampling it.
	Grow   float64
	Angle  float64
	Mirror bool
	Tint   Color
	// Rim is the colour of a line round the drawing, if any.
	Rim color.RGBA
}

// Sprite draws a sprite. A picture that cannot be read is drawn as the placeholder.
func (c Canvas) Sprite(s Sprite) {
	c.pose(c.pictures.frame(s.Ref, s.Frame, int(math.Round(s.Size*c.Scale)), s.Rim), s)
}

func (c Canvas) pose(cel *cel, s Sprite) {
	side, have := math.Round(s.Size*c.Scale), float64(cel.side)
	across := V(side/have*(1+s.Grow), 0)
	if s.Angle != 0 {
		across = Polar(s.Angle, across.X)
	}
	down := V(-across.Y, across.X)
	if s.Mirror {
		across.X, down.X = -across.X, -down.X
	}
	at := V(math.Round(s.At.X*c.Scale), math.Round(s.At.Y*c.Scale))
	c.stamp(cel, at.Sub(across.Mul(math.Round(s.Anchor.X*have))).Sub(down.Mul(math.Round(s.Anchor.Y*have))), across, down, s.Tint)
}

// Shard draws one square of a sprite's frame, which is cut into cuts×cuts and counted row by row.
func (c Canvas) Shard(s Sprite, index, cuts int) {
	piece := *c.pictures.frame(s.Ref, s.Frame, int(math.Round(s.Size*c.Scale)), s.Rim)
	x, y := index%cuts, index/cuts
	piece.area = piece.area.Intersect(image.Rect(x*piece.side/cuts, y*piece.side/cuts, (x+1)*piece.side/cuts, (y+1)*piece.side/cuts).Add(piece.corner))
	c.pose(&piece, s)
}

// Picture draws a picture's first frame in the middle of a rectangle.
func (c Canvas) Picture(ref content.Ref, r Rect, tint Color) {
	c.Sprite(Sprite{Ref: ref, At: r.Centre(), Anchor: Middle, Size: min(r.W, r.H), Tint: tint})
}
