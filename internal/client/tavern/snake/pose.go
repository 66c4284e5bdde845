package snake

import (
	"math"
	"slices"

	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	rules "crawler/internal/tavern/snake"
)

// place returns the middle of a cell. The board's own is the origin.
func place(c rules.Cell) render3d.Vec {
	return render3d.V(float64(c.X)-(rules.Columns-1)/2.0, 0, float64(c.Y)-(rules.Rows-1)/2.0)
}

// trail is the cells that the head has been through, from the newest.
type trail []render3d.Vec

// newTrail returns the trail of a snake that has come in a straight line.
func newTrail(body []rules.Cell) trail {
	return trail{place(body[0]), place(body[1])}
}

// extended adds a step, and forgets what a snake of a length no longer lies on.
func (t trail) extended(head rules.Cell, length int) trail {
	return slices.Insert(t[:min(len(t), length+2)], 0, place(head))
}

// cell goes on in a straight line beyond either end.
func (t trail) cell(i int) render3d.Vec {
	from := max(0, min(i, len(t)-2))
	return t[from].Lerp(t[from+1], float64(i-from))
}

// at returns the point so many cells back, with the corners cut by up to a radius.
func (t trail) at(back, radius float64) render3d.Vec {
	nearest := int(math.Round(back))
	off, corner := back-float64(nearest), t.cell(nearest)
	toHead, toTail := t.cell(nearest-1).Sub(corner), t.cell(nearest+1).Sub(corner)
	at := corner.Add(toTail.Mul(max(0, off))).Add(toHead.Mul(max(0, -off)))
	if within := radius - math.Abs(off); within > 0 {
		at = at.Add(toHead.Add(toTail).Mul(within * within / (4 * radius)))
	}
	return at
}

// crawl lays the figure along a trail, with its head still short of the newest cell by a share of one.
func (f *model) crawl(t trail, short float64) {
	f.spine = func(along float64) render3d.Vec {
		// The head keeps to the middles of the cells, since the next turn is not known, and the body rounds the corners behind it.
		at := t.at(short+along, 0.5*render3d.Ease(0, 0.5, along))
		return at.Add(render3d.V(math.Sin(2.1*at.Z), 0, math.Sin(2.1*at.X)).Mul(0.06 * render3d.Ease(0.2, 1.5, along)))
	}
	f.ahead = f.spine(0).Sub(f.spine(0.7))
}

// coil sits the figure up on its coils at a place. As the share falls to 0 it unwinds into the snake that starts a game.
func (f *model) coil(at render3d.Vec, share float64, foods []rules.Food) {
	const coiled, step, spacing = 11.5, 1.0 / jointsPerCell, 0.125
	f.length = rules.StartLength - 1 + tailTip
	f.length += (coiled - f.length) * share
	sway := share * math.Sin(1.3*f.time)
	joints, heading := trail{at.Add(render3d.V(0.12*sway, 0, 0.35*share))}, math.Pi+0.75*share
	for along := 0.0; along < f.length+1; along += step {
		// It is a spiral whose turns touch, and in whose middle the neck climbs.
		rise := 1 - 0.72*share*render3d.Ease(0, 0.7, along)*render3d.Ease(3.4, 1.7, along)
		heading += share * step * rise * render3d.Ease(0.3, 1.6, along) / math.Sqrt(0.3+2*spacing*max(0, along-2.4))
		next := joints[len(joints)-1].Add(render3d.Level(heading).Mul(step * rise))
		next.X -= 0.12 * sway * step / 2 * render3d.Ease(2.5, 1.5, along)
		joints = append(joints, next)
	}
	f.spine = func(along float64) render3d.Vec {
		return joints.at(along*jointsPerCell, 0.5).Up(2.1 * share * render3d.Ease(3.4, -0.2, along))
	}
	f.ahead = render3d.Level(0.95*share + 0.16*sway).Up(-0.05 * share)
	f.beads, f.lumps, f.gape, f.daze = f.beads[:0], f.lumps[:0], 0.2*share, 0
	for i := range int(f.length) {
		f.beads = append(f.beads, tintOf(foods[i/2%len(foods)]))
	}
	if share < 0.2 {
		f.beads = f.beads[:0]
	}
}

func tintOf(food rules.Food) gfx.Color {
	return gfx.Hex(uint32(food.Color.R)<<16 | uint32(food.Color.G)<<8 | uint32(food.Color.B))
}
