package snake

import (
	"math"
	"math/rand/v2"
	"slices"

	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	"crawler/internal/client/ui"
)

// effects is what flies about the board and changes nothing.
type effects struct {
	dice  *rand.Rand
	drops []drop
	notes []note
}

// drop is a small ball that bounces.
type drop struct {
	at, speed    render3d.Vec
	tint         gfx.Color
	radius, life float64
}

// note is a score that rises from a place.
type note struct {
	at         render3d.Vec
	text       string
	tint       gfx.Color
	size, life float64
}

// burst throws drops up and out from a place. They last about so many seconds.
func (e *effects) burst(at render3d.Vec, tint gfx.Color, count int, radius, life float64) {
	for range count {
		speed := render3d.Level(2 * math.Pi * e.dice.Float64()).Mul(1 + 2.6*e.dice.Float64()).Up(4 + 4*e.dice.Float64())
		e.drops = append(e.drops, drop{at, speed, tint, radius * (0.75 + 0.5*e.dice.Float64()), life * (0.8 + 0.4*e.dice.Float64())})
	}
}

func (e *effects) advance(seconds float64) {
	const gravity, bounce, drag = 24, 0.55, 0.8
	for i := range e.drops {
		d := &e.drops[i]
		d.speed = d.speed.Up(-gravity * seconds)
		d.at, d.life = d.at.Add(d.speed.Mul(seconds)), d.life-seconds
		if over := math.Abs(d.at.X) + d.radius - halfWidth; over > 0 && d.at.X*d.speed.X > 0 {
			d.speed.X *= -bounce
		}
		if over := math.Abs(d.at.Z) + d.radius - halfDepth; over > 0 && d.at.Z*d.speed.Z > 0 {
			d.speed.Z *= -bounce
		}
		if d.at.Y < d.radius {
			d.at.Y, d.speed = d.radius, render3d.V(drag*d.speed.X, bounce*math.Abs(d.speed.Y), drag*d.speed.Z)
		}
	}
	for i := range e.notes {
		n := &e.notes[i]
		n.at, n.life = n.at.Up(2*n.life*seconds), n.life-seconds
	}
	e.drops = slices.DeleteFunc(e.drops, func(d drop) bool { return d.life < 0.03 })
	e.notes = slices.DeleteFunc(e.notes, func(n note) bool { return n.life <= 0 })
}

func (e *effects) queueDrops(p *render3d.Painter) {
	for _, d := range e.drops {
		radius := d.radius * min(1, d.life/0.3)
		p.Shadow(d.at, radius)
		p.Queue(p.Nearer(d.at, 0.25), func() { p.Ball(d.at, radius, d.tint, glossy) })
	}
}

func (e *effects) drawNotes(p *render3d.Painter, canvas gfx.Canvas) {
	for _, n := range e.notes {
		at, _ := p.Project(n.at)
		canvas.Text(n.text, gfx.Around(at, 400, 40), ui.Title.Sized(n.size).In(n.tint.Fade(n.life/0.25)))
	}
}
