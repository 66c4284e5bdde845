package tavern

import (
	"math"

	"crawler/content"
	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	"crawler/internal/client/shell"
)

// The room's measures. The back wall faces the viewer, with the hearth in its middle.
const (
	wall, wide               = -5.0, 30.0
	tableHeight, tableRadius = 2.9, 2.7
	tableDepth, tableSpacing = 4.0, 7.6
)

var (
	stone, beam = render3d.Masonry(gfx.Hex(0x9a8f9c), 0.85), render3d.Timber(gfx.Hex(0x6e4026))
	firelight   = gfx.Hex(0xff8a38)
	torches     = [...]render3d.Vec{{X: -4.7, Y: 7.3, Z: wall + 0.7}, {X: 4.7, Y: 7.3, Z: wall + 0.7}}
	candles     = [...]render3d.Vec{{X: -2.5, Y: 5.2, Z: wall + 1.5}, {X: 2.5, Y: 5.2, Z: wall + 1.5}}
)

// scene is the room, with a table for each game.
type scene struct {
	render3d.Painter
	backdrop render3d.Backdrop
	tables   []render3d.Vec
}

func newScene(tables int) *scene {
	sc := &scene{}
	sc.Ambient = gfx.Color{R: 0.15, G: 0.12, B: 0.2}
	sc.Lamps = []render3d.Lamp{{At: render3d.V(0, 1.6, wall+2.4), Tint: firelight.Shade(2.1), Reach: 5}}
	for _, at := range torches {
		sc.Lamps = append(sc.Lamps, render3d.Lamp{At: at.Add(render3d.V(0, 0.6, 1)), Tint: render3d.Candlelight.Shade(1.15), Reach: 4.6})
	}
	for i := range tables {
		at := render3d.V(tableSpacing*(float64(i)-float64(tables-1)/2), tableHeight, tableDepth)
		sc.tables = append(sc.tables, at)
		sc.Lamps = append(sc.Lamps,
			render3d.Lamp{At: at.Up(4), Tint: gfx.Hex(0xffdcae).Shade(1.25), Reach: 7},
			render3d.Lamp{At: render3d.V(2.5*at.X, 7, wall+3), Tint: render3d.Candlelight.Shade(0.75), Reach: 5.5})
	}
	return sc
}

func art(name string) content.Ref { return content.Ref("base:art/" + name + ".anim.png") }

func (sc *scene) draw(s *shell.Shell) {
	camera := render3d.Camera{Eye: render3d.V(0, 6.2, 14), Target: render3d.V(0, 3.9, wall), Focal: 900, Centre: s.Bounds().Centre().Up(36)}
	sc.backdrop.Draw(&sc.Painter, s.Canvas, camera, s.Settings.Brightness, sc.paint)
	flicker := 1 + 0.12*math.Sin(s.Time*9) + 0.08*math.Sin(s.Time*14.3)
	glow := func(at render3d.Vec, radius, strength float64) {
		on, size := sc.Project(at)
		s.Glow(on, radius*size, radius*size, firelight.Light(strength*flicker))
	}
	glow(render3d.V(0, 1.4, wall+1), 3, 0.5)
	for i, height := range [...]float64{1.3, 1.5, 2, 2.1, 2.7} {
		sc.Flame(render3d.V([...]float64{-1.05, 1.05, -0.55, 0.55, 0}[i], 0.55, wall+0.9), height, s.Time*0.7)
	}
	for _, at := range candles {
		sc.Flame(at.Up(0.42*render3d.CandleHeight), 0.45, s.Time)
	}
	figure := func(name string, at render3d.Vec, height float64, frame gfx.Frame, mirror bool) {
		on, size := sc.Project(at)
		s.Sprite(gfx.Sprite{Ref: art(name), Frame: frame, At: on, Anchor: gfx.Feet, Size: height * size, Mirror: mirror, Tint: gfx.White})
	}
	for i, at := range torches {
		glow(at.Up(0.9), 1.6, 0.35)
		figure("props/torch", at.Up(-0.5), 2.8, gfx.Walk+gfx.Frame((int(s.Time*9)+3*i)%6), false)
	}
	figure("figures/hound", render3d.V(0, 0, 0), 2.4, gfx.Rest, true)
}

func (sc *scene) paint() {
	sc.Face(render3d.V(-wide, 22, wall), render3d.V(2*wide, 0, 0), render3d.V(0, -22.1, 0), stone)
	sc.Face(render3d.V(-wide, 0, 13), render3d.V(0, 0, wall-13), render3d.V(2*wide, 0, 0), render3d.Planks(gfx.Hex(0x8a5836), 1.1))
	sc.Face(render3d.V(-wide, 0, wall), render3d.V(0, 3, 0), render3d.V(2*wide, 0, 0), render3d.Planks(gfx.Hex(0x7c4a2c), 0.8))
	sc.Box(render3d.V(-wide, 3, wall), render3d.V(wide, 3.3, wall+0.2), beam)
	for _, side := range [...]float64{-1, 1} {
		sc.paintShelf(9.1*side, 6.9, side)
		for _, x := range [...]float64{21, 12.9, 4.7} {
			sc.Box(render3d.V(x*side-0.45, 0, wall), render3d.V(x*side+0.45, 22, wall+0.5), beam)
		}
	}
	sc.Box(render3d.V(-wide, 10.2, wall), render3d.V(wide, 11.1, wall+0.8), beam)
	sc.paintHearth()
	for _, side := range [...]float64{-1, 1} {
		sc.Barrel(render3d.V(11.1*side, 0, wall+1.8), 1.3)
		sc.Barrel(render3d.V(10.6*side, 0, wall+4.6), 1.05)
	}
	sc.Ground = 1.3 * 2.3
	sc.Tankard(render3d.V(-11.1, sc.Ground, wall+1.8), 0.42)
	sc.Coins(render3d.V(11.1, sc.Ground, wall+1.8), 0.32, 5)
	sc.Ground = 0
	for _, at := range sc.tables {
		sc.paintTable(at)
	}
}

func (sc *scene) paintShelf(x, y, side float64) {
	const half = 2.9
	for _, bracket := range [...]float64{x - 2, x + 2} {
		sc.Box(render3d.V(bracket-0.12, y-0.9, wall), render3d.V(bracket+0.12, y-0.25, wall+0.6), beam)
	}
	sc.Box(render3d.V(x-half, y-0.25, wall), render3d.V(x+half, y, wall+1), render3d.Timber(gfx.Hex(0x9a6238)))
	sc.Ground = y
	for i, glass := range [...]uint32{0x3fa86e, 0xb8383e, 0, 0xd9a23c, 0x4a78d0, 0x8a55c0} {
		at := render3d.V(x+side*(0.92*float64(i)-2.3), y, wall+0.5)
		if glass == 0 {
			sc.Tankard(at.Add(render3d.V(-0.1, 0, 0)), 0.3)
			continue
		}
		sc.Bottle(at, 0.31+0.05*math.Sin(2.3*float64(i)+side), gfx.Hex(glass))
	}
	sc.Ground = 0
}

func (sc *scene) paintHearth() {
	const front, half, mouth = wall + 1.6, 3.1, 1.95
	blocks := render3d.Masonry(gfx.Hex(0xb0a096), 0.72)
	sc.Face(render3d.V(-half, 4, wall), render3d.V(2*half, 0, 0), render3d.V(0, -4, 0), render3d.Masonry(gfx.Hex(0x34201e), 0.45))
	sc.Box(render3d.V(-half-0.4, 0, wall), render3d.V(half+0.4, 0.3, front+0.9), render3d.Masonry(gfx.Hex(0x70646a), 1.25))
	for i, lie := range [...]float64{0.25, -0.3} {
		log := render3d.Facing(render3d.V(0, 0.55, wall+0.9+0.4*float64(i)), render3d.Level(lie)).Scaled(0.28, 0.28, 1.6)
		sc.Egg(log, 0, gfx.Hex(0x5a2c18), render3d.Finish{})
	}
	sc.Box(render3d.V(-half, 0.3, wall), render3d.V(-mouth, 3.9, front), blocks)
	sc.Box(render3d.V(mouth, 0.3, wall), render3d.V(half, 3.9, front), blocks)
	sc.Box(render3d.V(-half, 3.9, wall), render3d.V(half, 4.7, front), blocks)
	sc.Box(render3d.V(-half-0.3, 4.7, wall), render3d.V(half+0.3, 5.2, front+0.4), render3d.Timber(gfx.Hex(0xa8683a)))
	sc.Box(render3d.V(-half+0.4, 5.2, wall), render3d.V(half-0.4, 22, front-0.7), blocks)
	sc.Box(signLow, signHigh, render3d.Timber(gfx.Hex(0x5c3220)))
	for _, at := range candles {
		sc.Candle(at, 0.42)
	}
}

// The corners of the board over the hearth, which bears the tavern's name.
var signLow, signHigh = render3d.V(-3.3, 7.9, wall+0.9), render3d.V(3.3, 9.6, wall+1.15)

func (sc *scene) paintTable(top render3d.Vec) {
	foot := top.Up(-tableHeight)
	sc.Pool(foot, tableRadius, gfx.Black.Fade(0.55))
	wood, baize := gfx.Hex(0x8a5230), gfx.Hex(0x3e2a4c)
	turn := func(finish render3d.Finish, tint gfx.Color, profile ...[3]float64) {
		rings := make([]render3d.Ring, len(profile))
		for i, p := range profile {
			rings[i] = render3d.Ring{Radius: p[0], Height: p[1], Tint: tint.Shade(p[2])}
		}
		sc.Lathe(render3d.Upright(foot), finish, rings...)
	}
	const h, r = tableHeight, tableRadius
	// Each point is a radius, a height and a brightness.
	turn(render3d.Finish{Gloss: 0.3}, wood, [][3]float64{{1.3, 0, 0.5}, {1.3, 0.2, 0.5}, {0.6, 0.4, 0.5}, {0.4, 0.8, 0.5}, {0.6, 1.3, 0.4}, {0.4, h, 0.2}}...)
	turn(render3d.Finish{Gloss: 0.4}, wood, [][3]float64{{r - 0.2, h - 0.36, 1}, {r, h - 0.32, 1}, {r, h - 0.06, 1.1}, {r - 0.06, h, 1.15}, {r - 0.2, h, 1.15}, {0, h, 1.15}}...)
	turn(render3d.Finish{}, baize, [][3]float64{{r - 0.3, h - 0.01, 0.7}, {r - 0.3, h + 0.01, 0.7}, {r - 0.4, h + 0.01, 0.8}, {r / 2, h + 0.01, 1.2}, {0, h + 0.01, 1.35}}...)
}
