package gfx

import (
	"image"
	"image/color"
	"strings"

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

// ReadPicturesFrom reads pictures through open from now on. Only those that have changed are decoded and scaled again.
func (k *Kit) ReadPicturesFrom(open func(content.Ref) ([]byte, error)) {
	k.pictures.open = open
	for _, s := range k.pictures.sheets {
		s.doubted = true
	}
}

// NextFrame must be called before each frame.
func (k *Kit) NextFrame() {
	p := &k.pictures
	if p.rechecked, p.now = 0, p.now+1; p.now%idleFrames == 0 {
		p.letGo()
	}
}

// Animated reports whether a picture has frames.
func (k *Kit) Animated(ref content.Ref) bool { return k.pictures.sheet(ref).animated }

// Frames returns how many frames a picture has, up to the last that is not blank.
func (k *Kit) Frames(ref content.Ref) int { return k.pictures.sheet(ref).frames }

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
	c.pose(c.pictures.frame(s.Ref, s.Frame, int(round(s.Size*c.Scale)), s.Rim), &s)
}

func (c Canvas) pose(cel *cel, s *Sprite) {
	side, have := round(s.Size*c.Scale), float64(cel.side)
	across := V(side/have*(1+s.Grow), 0)
	if s.Angle != 0 {
		across = Polar(s.Angle, across.X)
	}
	down := V(-across.Y, across.X)
	if s.Mirror {
		across.X, down.X = -across.X, -down.X
	}
	at := V(round(s.At.X*c.Scale), round(s.At.Y*c.Scale))
	c.stamp(cel, at.Sub(across.Mul(round(s.Anchor.X*have))).Sub(down.Mul(round(s.Anchor.Y*have))), across, down, s.Tint)
}

// Shard draws one square of a sprite's frame, which is cut into cuts×cuts and counted row by row.
func (c Canvas) Shard(s Sprite, index, cuts int) {
	piece := *c.pictures.frame(s.Ref, s.Frame, int(round(s.Size*c.Scale)), s.Rim)
	x, y := index%cuts, index/cuts
	piece.area = piece.area.Intersect(image.Rect(x*piece.side/cuts, y*piece.side/cuts, (x+1)*piece.side/cuts, (y+1)*piece.side/cuts).Add(piece.corner))
	c.pose(&piece, &s)
}

// Picture draws a picture's first frame in the middle of a rectangle.
func (c Canvas) Picture(ref content.Ref, r Rect, tint Color) {
	c.Sprite(Sprite{Ref: ref, At: r.Centre(), Anchor: Middle, Size: min(r.W, r.H), Tint: tint})
}
