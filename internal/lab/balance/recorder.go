package balance

import (
	"context"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/maps"
	"crawler/systems"
)

const (
	ticksPerMinute = 60 * content.TicksPerSecond
	// stall is how long a game may go with no wave called or ended, once all that run are enraged.
	stall = 30 * ticksPerMinute
	// glance is the ticks between two looks at how far the enemies have come.
	glance = 6
)

// recorder plays one game straight on the world, since a match would keep a snapshot for each wave.
type recorder struct {
	w        *ecs.World
	game     Game
	works    works
	called   []content.Tick
	deadline content.Tick
	// fatal is the wave that took the last life.
	fatal int
	spots map[maps.Tile]Spot
	// lengths holds each lane's length, or 0 where a tower has come or gone since it was measured.
	lengths []maps.Fixed
}

func newRecorder(w *ecs.World) *recorder {
	r := &recorder{w: w, deadline: stall, spots: map[maps.Tile]Spot{}, lengths: make([]maps.Fixed, len(w.Map().Lanes()))}
	r.game = Game{Seed: w.Setup().Seed, Lives: w.Ledger().Lives}
	r.works.open(w)
	return r
}

// play goes as match.Play does, so `crawler sim` with the same seed plays the same game.
func (r *recorder) play(ctx context.Context, player bot.Bot) error {
	w, cancelled := r.w, ctx.Done()
	for w.Ledger().Outcome == ecs.Unfinished && w.Now() < r.deadline {
		select {
		case <-cancelled:
			return ctx.Err()
		default:
		}
		for _, c := range player.Act(w) {
			r.apply(c)
		}
		systems.Step(w)
		r.listen()
		if w.Now()%glance == 0 {
			r.measureAdvance()
		}
	}
	return nil
}

func (r *recorder) apply(c ecs.Command) {
	switch c.Do {
	case ecs.StartWave, ecs.Build, ecs.Upgrade, ecs.Sell, ecs.PlaceTrap, ecs.Arm:
		r.works.settle(r.w)
	default:
	}
	gold := r.w.Ledger().Gold
	if systems.Apply(r.w, c) != nil {
		return
	}
	if c.Do == ecs.StartWave {
		r.game.Waves, r.called = append(r.game.Waves, Wave{Gold: gold}), append(r.called, r.w.Now())
	}
	r.listen()
}

func (r *recorder) listen() {
	events := r.w.Events()
	for i := range events {
		switch e := &events[i]; e.Kind {
		case ecs.WaveStarted:
			r.extendDeadline()
		case ecs.WaveEnded:
			wave := e.Amount.Int() - 1
			r.game.Waves[wave].Ticks = r.w.Now() - r.called[wave]
			r.extendDeadline()
		case ecs.Attacked:
			r.works.fired(e, r.w.Now())
		case ecs.Died:
			r.death(e)
		case ecs.Leaked:
			r.leak(e)
		case ecs.Built, ecs.Upgraded:
			r.works.bought(r.w.Get(e.Who))
			clear(r.lengths)
		case ecs.Sold:
			r.works.sold(e.Who)
			clear(r.lengths)
		default:
		}
	}
}

func (r *recorder) extendDeadline() {
	r.deadline = r.w.Now() + stall
	for _, wave := range r.w.Ledger().Running {
		r.deadline = max(r.deadline, wave.EnragesAt+stall)
	}
}

func (r *recorder) death(e *ecs.Event) {
	if e.Def.Enemy == nil {
		return
	}
	r.foe(e.Def.ID).Kills++
	spot := r.spots[e.At.Tile()]
	spot.Deaths++
	r.spots[e.At.Tile()] = spot
}

func (r *recorder) leak(e *ecs.Event) {
	lost := min(e.Amount.Int(), r.game.Lives)
	if r.game.Lives -= lost; lost > 0 && r.game.Lives == 0 {
		r.fatal = e.Wave
	}
	wave, foe := &r.game.Waves[e.Wave-1], r.foe(e.Def.ID)
	wave.Leaks, wave.LivesLost, wave.Advance = wave.Leaks+1, wave.LivesLost+lost, maps.One
	foe.Leaks, foe.LivesLost = foe.Leaks+1, foe.LivesLost+lost
	for _, tile := range r.w.LanePath(e.Lane) {
		spot := r.spots[tile]
		spot.Leaks++
		r.spots[tile] = spot
	}
}

func (r *recorder) foe(id content.ID) *Foe {
	i := slices.IndexFunc(r.game.Foes, func(f Foe) bool { return f.ID == id })
	if i < 0 {
		i, r.game.Foes = len(r.game.Foes), append(r.game.Foes, Foe{ID: id})
	}
	return &r.game.Foes[i]
}

func (r *recorder) measureAdvance() {
	for _, e := range r.w.All(components.Enemy) {
		route := e.Route()
		length := &r.lengths[route.Lane]
		if *length == 0 {
			*length = max(1, maps.PathLength(r.w.LanePath(route.Lane)))
		}
		wave := &r.game.Waves[route.Wave-1]
		wave.Advance = max(wave.Advance, min(maps.One, maps.One-route.Remaining().Div(*length)))
	}
}

func (r *recorder) finish() Game {
	r.works.settle(r.w)
	l, g := r.w.Ledger(), r.game
	g.Outcome, g.Ticks, g.Damage, g.Pieces, g.Survived = l.Outcome, l.Tick, l.Damage, r.works.pieces, l.Wave
	switch {
	case l.Outcome == ecs.Lost:
		g.Survived = r.fatal - 1
	case len(l.Running) > 0:
		g.Survived = l.Running[0].Plan.Number - 1
	}
	return g
}

// heat is in no order until it is added to another.
func (r *recorder) heat() Heat {
	heat := make(Heat, 0, len(r.spots))
	for tile, spot := range r.spots {
		spot.At = tile
		heat = append(heat, spot)
	}
	return heat
}
