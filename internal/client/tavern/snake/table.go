package snake

import (
	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	"crawler/internal/client/shell"
	rules "crawler/internal/tavern/snake"
)

// The board's half sizes, and its rail's.
const (
	halfWidth, halfDepth  = rules.Columns / 2.0, rules.Rows / 2.0
	railWidth, railHeight = 0.55, 0.3
	candleSize            = 0.85
)

var candles = [...]render3d.Vec{{X: -11.1, Z: -7.3}, {X: 11.6, Z: -5.2}}

// table is the board and what stands around it.
type table struct {
	render3d.Painter
	backdrop render3d.Backdrop
}

func newTable() *table {
	t := &table{}
	t.Ambient = gfx.Color{R: 0.1, G: 0.08, B: 0.16}
	t.Lamps = []render3d.Lamp{{At: render3d.V(-1, 7, 0.5), Tint: gfx.Hex(0xffe6c4).Shade(1.55), Reach: 13}}
	for _, at := range candles {
		t.Lamps = append(t.Lamps, render3d.Lamp{At: at.Up(2.2), Tint: render3d.Candlelight.Shade(1.25), Reach: 4.6})
	}
	return t
}

// camera goes from a close look at the coiled snake, at a share of 0, to the view of the whole board.
func camera(screen gfx.Rect, snake render3d.Vec, share float64) render3d.Camera {
	near := render3d.Camera{Eye: snake.Add(render3d.V(3.4, 4.6, 8.6)), Target: snake.Up(1.05), Focal: 1250, Centre: screen.Centre().Add(gfx.V(190, 10))}
	whole := render3d.Camera{Eye: render3d.V(0, 17.5, 14.2), Target: render3d.V(0, 0, 0.75), Focal: 1110, Centre: screen.Centre().Add(gfx.V(0, 28))}
	return near.Lerp(whole, share)
}

// begin draws the table, and leaves the painter ready for what lies on the board.
func (t *table) begin(s *shell.Shell, camera render3d.Camera) {
	t.backdrop.Draw(&t.Painter, s.Canvas, camera, s.Settings.Brightness, func() { t.paint(s.Bounds()) })
	for _, at := range candles {
		t.Flame(at.Up(render3d.CandleHeight*candleSize), 0.85, s.Time)
	}
}

func (t *table) paint(screen gfx.Rect) {
	const far = -11.5
	// The close look is along the wall, so a wider window sees very much more of it.
	stretch := min(screen.W/shell.DesignWidth, 2.5)
	wide := 34 * stretch * stretch
	t.Face(render3d.V(-wide, 12, far), render3d.V(2*wide, 0, 0), render3d.V(0, -12.1, 0), render3d.Masonry(gfx.Hex(0x8a7f96), 1.5))
	t.Face(render3d.V(-wide, 0, far), render3d.V(2*wide, 0, 0), render3d.V(0, 0, 30), render3d.Planks(gfx.Hex(0x8f5832), 2.1))
	t.Line(render3d.V(-wide, 0, far), render3d.V(wide, 0, far), 0.05, render3d.Ink)
	t.paintBoard()

	t.Coins(render3d.V(-2.2, 0, -8.3), 0.48, 4)
	t.Coins(render3d.V(-3.4, 0, -8), 0.48, 1)
	t.Shadow(render3d.V(-11.5, 0.5, -2.4), 0.7)
	t.Bottle(render3d.V(-11.5, 0, -2.4), 0.56, gfx.Hex(0x3f9a6a))
	for _, at := range candles {
		t.Candle(at, candleSize)
	}
	t.Coins(render3d.V(-11.7, 0, 0.4), 0.48, 5)
	t.Coins(render3d.V(-10.7, 0, 1.4), 0.48, 2)
	t.Coins(render3d.V(-11, 0, 2.9), 0.48, 1)
	t.Tankard(render3d.V(10.9, 0, -0.9), 0.8)
	t.Coins(render3d.V(10.6, 0, 2.9), 0.48, 1)
}

func (t *table) paintBoard() {
	const w, d, outW, outD = halfWidth, halfDepth, halfWidth + railWidth, halfDepth + railWidth
	t.Face(render3d.V(-w, 0, -d), render3d.V(2*w, 0, 0), render3d.V(0, 0, 2*d), render3d.Inlay(gfx.Hex(0xd9b887)))
	rails := [...][2]render3d.Vec{
		{{X: -outW, Z: -outD}, {X: outW, Z: -d}}, {{X: -outW, Z: -d}, {X: -w, Z: d}}, {{X: w, Z: -d}, {X: outW, Z: d}}, {{X: -outW, Z: d}, {X: outW, Z: outD}},
	}
	for _, rail := range rails {
		along, middle := render3d.V(rail[1].X-rail[0].X, 0, 0), rail[0].Lerp(rail[1], 0.5).Up(railHeight/2)
		if along.X < 1 {
			along = render3d.V(0, 0, rail[1].Z-rail[0].Z)
		}
		frame := render3d.Facing(middle, along).Scaled(0.5, 1, along.Len()/2)
		t.LongShadow([]render3d.Hoop{{Frame: frame.Moved(0, 0, -1)}, {Frame: frame.Moved(0, 0, 1)}})
	}
	for _, rail := range rails {
		t.Box(rail[0], rail[1].Up(railHeight), render3d.Timber(gfx.Hex(0x8c3f26)))
	}
	for _, x := range [...]float64{-1, -0.5, 0, 0.5, 1} {
		for _, z := range [...]float64{-1, 0, 1} {
			if x*x == 1 || z != 0 {
				stud := render3d.V(x*(w+railWidth/2), railHeight, z*(d+railWidth/2))
				t.Egg(render3d.Upright(stud).Scaled(0.15, 0.15, 0.09), 0, gfx.Hex(0xe8b548), glossy)
			}
		}
	}
}
