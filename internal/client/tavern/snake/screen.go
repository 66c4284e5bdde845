// Package snake is the screen of Snake: its main scene, the game on the tavern's table, and its dialogs.
package snake

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	"crawler/internal/client/shell"
	"crawler/internal/client/sound"
	rules "crawler/internal/tavern/snake"
)

// The seconds that the camera takes to cross, that the snake waits after a pause, and that pass between a game's end and its popup.
const swoop, afterPause, lastLook = 0.7, 0.5, 1.5

// Screen is Snake.
type Screen struct {
	foods []rules.Food
	leave func()
	top   int64
	// round is the game in hand or, in the main scene, the next one.
	round   *round
	playing bool
	// recorded says that the round's score is stored, and record that it beat the top score.
	recorded, record bool
	// away runs from 0, in the main scene, to 1, with the whole board in view.
	away    float64
	focused bool
	table   *table
	figure  model
}

// New returns the main scene, whose way out calls leave. With no foods it serves the usual ones.
func New(s *shell.Shell, foods []rules.Food, leave func()) *Screen {
	if len(foods) == 0 {
		foods = rules.DefaultFoods()
	}
	top, notices, err := s.Store.SnakeTopScore(foods)
	s.Report(notices, err)
	sc := &Screen{foods: foods, leave: leave, top: top, table: newTable()}
	sc.toMainScene(s)
	return sc
}

// Playing reports whether the main scene has been left for a game.
func (sc *Screen) Playing() bool { return sc.playing }

// Game returns the game in hand or, in the main scene, the next one.
func (sc *Screen) Game() *rules.Game { return sc.round.Game }

// TopScore returns the best score of all time with these foods.
func (sc *Screen) TopScore() int64 { return sc.top }

func (sc *Screen) toMainScene(s *shell.Shell) {
	seed := s.Preset.Seed
	if !s.FixedSeed {
		seed = rand.Uint64()
	}
	sc.round, sc.playing, sc.recorded, sc.away = newRound(sc.foods, seed, s.Speaker.Play), false, false, 0
}

// Update implements shell.Screen.
func (sc *Screen) Update(s *shell.Shell, elapsed time.Duration) {
	s.Speaker.SetScene("", sound.Menu)
	seconds, r := min(elapsed.Seconds(), longestFrame), sc.round
	lostFocus := sc.focused && !ebiten.IsFocused()
	if sc.focused = ebiten.IsFocused(); lostFocus && r.started && !r.over() && s.Top() == nil {
		s.Open(paused{sc})
	}
	if s.Top() != nil && !r.over() {
		r.held = afterPause
		return
	}
	if sc.figure.time += seconds; !sc.playing {
		return
	}
	r.steer(s.Input.Keys)
	if sc.away = min(1, sc.away+seconds/swoop); sc.away < 1 {
		return
	}
	if r.advance(seconds); r.over() {
		sc.recordScore(s)
	}
	if r.sinceEnd > lastLook && s.Top() == nil {
		if s.Open(ending{sc}); sc.record && r.crashed() {
			s.Speaker.Play(sound.LevelUp, 0)
		}
	}
}

// Leave implements shell.Screen. A game that is cut short still counts.
func (sc *Screen) Leave(s *shell.Shell) { sc.recordScore(s) }

func (sc *Screen) recordScore(s *shell.Shell) {
	if sc.recorded {
		return
	}
	score := sc.round.Score()
	best, err := s.Store.AddSnakeScore(sc.foods, score)
	if err != nil {
		s.Report(nil, fmt.Errorf("the top score was not saved: %w", err))
	}
	sc.recorded, sc.record, sc.top = true, score > sc.top && score == best, max(sc.top, best)
}

// Draw implements shell.Screen.
func (sc *Screen) Draw(s *shell.Shell) {
	r, f, p := sc.round, &sc.figure, &sc.table.Painter
	away, start := render3d.Ease(0, 1, sc.away), r.trail[0]
	sc.table.begin(s, camera(s.Bounds(), start, away))
	if sc.away < 1 {
		sit(p, f, start, 1-away, sc.foods, r.looks)
	} else {
		r.pose(f)
		r.queueFood(p, f.time)
		r.effects.queueDrops(p)
	}
	f.draw(p)
	p.End()
	f.drawStars(p, s.Canvas)
	r.effects.drawNotes(p, s.Canvas)
	if sc.playing {
		sc.drawPanels(s)
	} else {
		sc.drawMenu(s)
	}
}

// sit poses the figure on its coils, by a share, with the first foods around it.
func sit(p *render3d.Painter, f *model, at render3d.Vec, share float64, foods []rules.Food, looks map[rules.Color]fruit) {
	f.coil(at, share, foods)
	f.gaze = p.Eye()
	for i, offset := range [...]render3d.Vec{{X: 2.35, Z: 0.9}, {X: -1.5, Z: 1.7}} {
		looks[foods[i%len(foods)].Color].queue(p, at.Add(offset), 1.1*share, 0.5+2*float64(i))
	}
}

// Preview returns what draws the coiled snake, alone, on the lower edge of a rectangle.
func Preview() func(*shell.Shell, gfx.Rect) {
	var p render3d.Painter
	var f model
	foods := rules.DefaultFoods()
	looks := fruits(foods)
	return func(s *shell.Shell, r gfx.Rect) {
		f.time = s.Time
		p.Begin(s.Canvas, render3d.Camera{Eye: render3d.V(3.4, 4.2, 10), Focal: 2.9 * r.H, Centre: gfx.V(r.Centre().X, r.Bottom()-0.08*r.H)})
		sit(&p, &f, render3d.Vec{}, 1, foods, looks)
		f.draw(&p)
		p.End()
	}
}
