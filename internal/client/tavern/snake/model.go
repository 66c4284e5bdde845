package snake

import (
	"math"

	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
)

const (
	girth = 0.35
	// jointsPerCell is how finely the spine follows a curve.
	jointsPerCell = 6
	// tailTip is how far the tail reaches past the middle of its last cell.
	tailTip = 0.5
)

var (
	green, darkGreen = gfx.Hex(0x62c83c), gfx.Hex(0x2f9a3c)
	cream, pink      = gfx.Hex(0xfff0a0).Shade(1.1), gfx.Hex(0xf0456a)
	pallor           = gfx.Hex(0x93a58c)
	glossy           = render3d.Finish{Gloss: 0.9}
)

// model is the snake's figure in one frame. Distances along it are in cells from the middle of the head.
type model struct {
	// spine gives the place at a distance, with Y the height of the belly.
	spine  func(along float64) render3d.Vec
	length float64
	// beads are the colours on its back, one to a cell, and lumps the distances of the meals inside it.
	beads []gfx.Color
	lumps []float64
	// ahead is the way that the head points, and gaze what the eyes are on.
	ahead, gaze render3d.Vec
	// gape and daze run from 0 to 1.
	gape, daze float64
	time       float64

	hoops []render3d.Hoop
	skin  render3d.Skin
}

// beadAt is the distance of a bead.
func beadAt(i int) float64 { return 1.05 + float64(i) }

func (f *model) radius(along float64) float64 {
	tail := min(1, max(0, f.length-along)/2.2)
	radius := girth * (0.85 + 0.15*render3d.Ease(0.3, 1.4, along)) * (0.1 + 0.9*math.Sin(tail*math.Pi/2))
	for _, lump := range f.lumps {
		radius *= 1 + 0.3*render3d.Ease(0.85, 0, math.Abs(along-lump))
	}
	return radius
}

func (f *model) hoop(along float64) render3d.Hoop {
	const reach = 0.1
	radius := f.radius(along)
	frame := render3d.Facing(f.spine(along).Up(radius*0.92), f.spine(along+reach).Sub(f.spine(max(0, along-reach))))
	tint := green.Mix(darkGreen, render3d.Ease(-0.1, 0.9, -math.Cos(2*math.Pi*(along-beadAt(0)))))
	return render3d.Hoop{Frame: frame.Scaled(radius, radius*0.92, radius), Tint: f.paled(tint), Scales: along * 4}
}

func (f *model) paled(tint gfx.Color) gfx.Color { return tint.Mix(pallor, 0.6*f.daze) }

func (f *model) head() render3d.Frame {
	return render3d.Facing(f.spine(0).Up(0.42), f.ahead).Scaled(1.08, 1.08, 1.08)
}

// draw casts the shadow at once, and queues the rest.
func (f *model) draw(p *render3d.Painter) {
	f.hoops = f.hoops[:0]
	for joint := 0.0; joint < f.length*jointsPerCell-0.3; joint++ {
		f.hoops = append(f.hoops, f.hoop(joint/jointsPerCell))
	}
	tip := f.hoop(f.length)
	f.hoops = append(f.hoops, tip, render3d.Hoop{Frame: tip.Moved(0, 0, 1).Scaled(0.05, 0.05, 1), Tint: tip.Tint, Scales: tip.Scales})
	head := f.head()
	p.LongShadow(f.hoops[1:])
	p.Shadow(head.Point(0, 0, 0.1), 0.44)

	p.Stretch(&f.skin, f.hoops, render3d.Finish{Gloss: 0.55, Belly: f.paled(cream), ScalesAround: 9})
	for i := range len(f.hoops) - 1 {
		p.Queue(f.hoops[i].At, func() { p.Band(&f.skin, i) })
	}
	// What sits on the body counts as a little nearer than it is, so that the body never cuts through it.
	for i, tint := range f.beads {
		size := 0.46 * render3d.Ease(1.2, 1.9, f.length-beadAt(i))
		if bead := f.hoop(beadAt(i)).Moved(0, 0.9, 0); size > 0.05 && bead.Top.Dot(p.Eye().Sub(bead.At)) > 0 {
			p.Queue(p.Nearer(bead.At, 0.3), func() { p.Egg(bead.Scaled(size, size*0.6, size*1.35), 0, tint, glossy) })
		}
	}
	p.Queue(p.Nearer(head.At, 0.7), func() { f.drawHead(p, head) })
}

// tilted returns the head's frame, turned up about the hinge of the jaw.
func tilted(head render3d.Frame, angle float64) render3d.Frame {
	sin, cos := math.Sincos(angle)
	hinge := head.Moved(0, 0, -0.3)
	hinge.Top, hinge.Ahead = head.Top.Mul(cos).Sub(head.Ahead.Mul(sin)), head.Ahead.Mul(cos).Add(head.Top.Mul(sin))
	return hinge.Moved(0, 0, 0.3)
}

func (f *model) drawHead(p *render3d.Painter, head render3d.Frame) {
	jaw, skull := tilted(head, -0.12*f.gape), tilted(head, 0.62*f.gape)
	p.Egg(jaw.Moved(0, -0.15, 0.06).Scaled(0.39, 0.2, 0.5), 0.12, f.paled(cream), render3d.Finish{Gloss: 0.3})
	p.Egg(jaw.Moved(0, -0.04, 0.1).Scaled(0.3, 0.08, 0.4), 0.12, gfx.Hex(0x8a1c38), render3d.Finish{Bare: true})
	f.drawTongue(p, jaw)

	skin := f.paled(green)
	p.Egg(skull.Moved(0, 0.06, 0.04).Scaled(0.44, 0.27, 0.54), 0.18, skin, render3d.Finish{Gloss: 0.6})
	for _, side := range [...]float64{-1, 1} {
		if nostril := skull.Point(0.09*side, 0.14, 0.52); skull.Point(0.3*side, 0.8, 0.6).Sub(skull.At).Dot(p.Eye().Sub(nostril)) > 0 {
			p.Ball(nostril, 0.015, render3d.Ink, render3d.Finish{})
		}
	}
	far, near := skull.Point(-0.22, 0.34, 0), skull.Point(0.22, 0.34, 0)
	if far.Sub(p.Eye()).Len() < near.Sub(p.Eye()).Len() {
		far, near = near, far
	}
	f.drawEye(p, far, skin)
	f.drawEye(p, near, skin)
}

func (f *model) drawTongue(p *render3d.Painter, jaw render3d.Frame) {
	const every, lasts = 1.9, 0.42
	out := max(f.daze, math.Sin(math.Pi*min(1, math.Mod(f.time, every)/lasts)))
	if out < 0.1 {
		return
	}
	wag := 0.05*math.Sin(f.time*38)*(1-f.daze) + 0.3*f.daze
	root, fork := jaw.Point(0, -0.06, 0.4), jaw.Point(wag, -0.08-0.1*f.daze, 0.5+(0.3-0.15*f.daze)*out)
	p.Line(root, fork, 0.075, pink)
	for _, side := range [...]float64{-1, 1} {
		p.Line(fork, fork.Add(jaw.Side.Mul(wag/2+0.1*side*out)).Add(jaw.Ahead.Mul(0.17*out)), 0.05, pink)
	}
}

func (f *model) drawEye(p *render3d.Painter, at render3d.Vec, skin gfx.Color) {
	const radius, blinkEvery, blinkLasts = 0.2, 3.7, 0.13
	front := render3d.Facing(at, p.Eye().Sub(at)).Scaled(radius, radius, radius)
	if f.daze == 0 && math.Mod(f.time+2, blinkEvery) < blinkLasts {
		p.Ball(at, radius, skin, glossy)
		p.Line(front.Point(-0.9, -0.15, 0.4), front.Point(0.9, -0.15, 0.4), 0.035, render3d.Ink)
		return
	}
	p.Ball(at, radius, gfx.White.Shade(1.3), render3d.Finish{})
	if f.daze > 0 {
		p.Line(front.Point(-0.5, -0.5, 1), front.Point(0.5, 0.5, 1), 0.06, render3d.Ink)
		p.Line(front.Point(-0.5, 0.5, 1), front.Point(0.5, -0.5, 1), 0.06, render3d.Ink)
		return
	}
	// The pupils keep to the side that the camera sees.
	look := f.gaze.Sub(at).Unit()
	pupil := front.Moved(0.36*look.Dot(front.Side)/radius, 0.36*look.Dot(front.Top)/radius, 0.8)
	p.Ball(pupil.At, 0.5*radius, gfx.Black, render3d.Finish{})
	p.Ball(pupil.Point(0.18, 0.2, 0.5), 0.17*radius, gfx.White.Shade(3), render3d.Finish{})
}

// drawStars circles a dazed head. They are flat, so they come after the painter's End.
func (f *model) drawStars(p *render3d.Painter, canvas gfx.Canvas) {
	const stars = 4
	for i := 0.0; f.daze > 0 && i < stars; i++ {
		at, size := p.Project(f.head().At.Up(0.85).Add(render3d.Level(4*f.time + 2*math.Pi*i/stars).Mul(0.6)))
		canvas.Spark(at, 0.42*size*f.daze, 3*f.time, gfx.Hex(0xffe45e))
	}
}
