package balance

import (
	"context"
	"slices"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
	"crawler/maps"
	"crawler/systems"
)

const (
	ticksPerMinute = 60 * content.TicksPerSecond
	// StallLimit is how long a game may go with no wave called or ended, once all that run are enraged.
	StallLimit = 30 * ticksPerMinute
	// advanceEvery is the ticks between two looks at how far the enemies have come.
	advanceEvery = 6
)

// recorder plays one game straight on the world, since a match would keep a snapshot for each wave.
type recorder struct {
	w        *ecs.World
	game     Game
	accounts accounts
	purse    purse
	uses     uses
	called   []content.Tick
	// until, if set, is the tick at which play stops.
	until    content.Tick
	deadline content.Tick
	// fatal is the wave that took the last life.
	fatal int
	spots map[maps.Tile]HeatTile
	// lengths holds each lane's length, or 0 where a tower has come or gone since it was measured.
	lengths []maps.Fixed
}

func newRecorder(w *ecs.World) *recorder {
	r := &recorder{w: w, deadline: StallLimit, spots: map[maps.Tile]HeatTile{}, lengths: make([]maps.Fixed, len(w.Map().Lanes()))}
	r.game = Game{Seed: w.Setup().Seed, Lives: w.Ledger().Lives}
	r.accounts.open(w)
	r.purse, r.uses = purse{[]Period{{Start: w.Ledger().Gold}}, w.Ledger().Gold}, newUses(w)
	return r
}

// play goes as match.Play does, so `crawler sim` with the same seed plays the same game.
func (r *recorder) play(ctx context.Context, player bot.Bot) error {
	w, cancelled := r.w, ctx.Done()
	for w.Ledger().Outcome == ecs.Unfinished && w.Now() < r.deadline && (r.until == 0 || w.Now() < r.until) {
		select {
		case <-cancelled:
			return ctx.Err()
		default:
		}
		for _, c := range player.Act(w) {
			r.apply(c)
		}
		if r.accounts.fragile {
			r.accounts.read(w)
		}
		systems.Step(w)
		r.afterTick()
	}
	return nil
}

func (r *recorder) afterTick() {
	r.listen(false)
	if r.w.Now()%advanceEvery == 0 {
		r.measureAdvance()
	}
}

func (r *recorder) apply(c ecs.Command) {
	if r.before(c); systems.Apply(r.w, c) == nil {
		r.listen(true)
	}
}

// before closes the stretch of play that a command may end.
func (r *recorder) before(c ecs.Command) {
	switch c.Do {
	case ecs.StartWave, ecs.Build, ecs.Upgrade, ecs.Sell, ecs.PlaceTrap, ecs.Arm:
		r.accounts.settle(r.w)
	default:
	}
}

// listen takes in what a command or a tick has done.
func (r *recorder) listen(command bool) {
	for len(r.game.Waves) < r.w.Ledger().Wave {
		r.game.Waves, r.called = append(r.game.Waves, Wave{Gold: r.purse.gold}), append(r.called, r.w.Now())
	}
	r.purse.book(r.w, command)
	events := r.w.Events()
	for i := range events {
		e := &events[i]
		switch r.uses.hear(r.w, e); e.Kind {
		case ecs.WaveStarted:
			r.extendDeadline()
		case ecs.WaveEnded:
			wave := e.Amount.Int() - 1
			r.game.Waves[wave].Ticks = r.w.Now() - r.called[wave]
			r.extendDeadline()
		case ecs.Attacked:
			r.accounts.fired(e, r.w.Now())
		case ecs.Died:
			r.death(e)
			r.remove(e)
		case ecs.LivesChanged:
			r.changeLives(e.Amount.Int(), r.currentWave())
		case ecs.Leaked:
			r.leak(e)
		case ecs.Built, ecs.Upgraded:
			r.accounts.bought(r.w, e)
			clear(r.lengths)
		case ecs.Sold, ecs.Vanished:
			r.remove(e)
		case ecs.Transformed:
			if e.Def.Trap != nil { // It may be a door.
				clear(r.lengths)
			}
		default:
		}
	}
}

func (r *recorder) extendDeadline() {
	r.deadline = r.w.Now() + StallLimit
	for _, wave := range r.w.Ledger().Running {
		r.deadline = max(r.deadline, wave.EnragesAt+StallLimit)
	}
}

func (r *recorder) remove(e *ecs.Event) {
	if e.Def.Character == nil && r.accounts.close(r.w, e.Who) {
		clear(r.lengths)
	}
}

// currentWave is the oldest that is running, or else the last that was called.
func (r *recorder) currentWave() int {
	if running := r.w.Ledger().Running; len(running) > 0 {
		return running[0].Plan.Number
	}
	return r.w.Ledger().Wave
}

func (r *recorder) changeLives(by, wave int) {
	if r.game.Lives = max(0, r.game.Lives+by); by < 0 && r.game.Lives == 0 {
		r.fatal = wave
	}
}

func (r *recorder) death(e *ecs.Event) {
	if e.Def.Enemy == nil {
		return
	}
	r.enemy(e.Def.ID).Kills++
	spot := r.spots[e.At.Tile()]
	spot.Deaths++
	r.spots[e.At.Tile()] = spot
}

func (r *recorder) leak(e *ecs.Event) {
	lost := min(e.Amount.Int(), r.game.Lives)
	r.changeLives(-lost, e.Wave)
	wave, enemy := &r.game.Waves[e.Wave-1], r.enemy(e.Def.ID)
	wave.Leaks, wave.LivesLost, wave.Advance = wave.Leaks+1, wave.LivesLost+lost, maps.One
	enemy.Leaks, enemy.LivesLost = enemy.Leaks+1, enemy.LivesLost+lost
	for _, tile := range r.w.LanePath(e.Lane) {
		spot := r.spots[tile]
		spot.Leaks++
		r.spots[tile] = spot
	}
}

func (r *recorder) enemy(id content.ID) *EnemyTally {
	i := slices.IndexFunc(r.game.Enemies, func(f EnemyTally) bool { return f.ID == id })
	if i < 0 {
		i, r.game.Enemies = len(r.game.Enemies), append(r.game.Enemies, EnemyTally{ID: id})
	}
	return &r.game.Enemies[i]
}

func (r *recorder) measureAdvance() {
	for _, e := range r.w.All(components.Enemy) {
		route := e.Route()
		length := &r.lengths[route.Lane]
		if *length == 0 {
			*length = max(1, maps.PathLength(r.w.LanePath(int(route.Lane))))
		}
		wave := &r.game.Waves[route.Wave-1]
		wave.Advance = max(wave.Advance, min(maps.One, maps.One-route.Remaining().Div(*length)))
	}
}

func (r *recorder) finish() Game {
	r.accounts.settle(r.w)
	l, g := r.w.Ledger(), r.game
	g.Outcome, g.Ticks, g.Damage, g.Accounts, g.Survived = l.Outcome, l.Tick, l.Damage, r.accounts.totals, l.Wave
	g.Lives, g.Overflow, g.Cluster = l.Lives, l.Overflow, match.HottestCluster(r.w)
	g.Gold, g.Uses = r.purse.periods, r.uses.list(r.w)
	switch {
	case l.Outcome == ecs.Lost:
		g.Survived = max(0, r.fatal-1)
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
