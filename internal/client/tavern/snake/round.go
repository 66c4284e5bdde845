package snake

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/gfx"
	"crawler/internal/client/render3d"
	"crawler/internal/client/sound"
	"crawler/internal/client/ui"
	rules "crawler/internal/tavern/snake"
)

// The snake gathers pace as it grows. These are the seconds of a step, and the meals that it takes to reach the quickest.
const slowestStep, quickestStep, mealsToQuickest = 0.17, 0.11, 40

// longestFrame keeps a stall from running the snake into something unseen. It is shorter than any step.
const longestFrame = 0.1

// round is one game as it is played: the rules, their pace, and what is shown of them.
type round struct {
	*rules.Game
	play  func(name string, pan float64)
	looks map[rules.Color]fruit
	// started is set by the first key.
	started bool
	// held is the seconds for which the snake waits, so that a player who comes back can find it.
	held  float64
	trail trail
	// short is the share of the last step that the figure has yet to go, and grew whether it ate on it.
	short float64
	grew  bool
	// sinceMeal and sinceEnd are in seconds.
	sinceMeal, sinceEnd float64
	effects             effects
}

func newRound(foods []rules.Food, seed uint64, play func(string, float64)) *round {
	game := rules.New(foods, seed)
	return &round{Game: game, play: play, looks: fruits(foods), trail: newTrail(game.Body()), effects: effects{dice: rand.New(rand.NewPCG(seed, 1))}}
}

var steering = map[ebiten.Key]rules.Direction{
	ebiten.KeyArrowRight: rules.Right, ebiten.KeyArrowDown: rules.Down, ebiten.KeyArrowLeft: rules.Left, ebiten.KeyArrowUp: rules.Up,
	ebiten.KeyD: rules.Right, ebiten.KeyS: rules.Down, ebiten.KeyA: rules.Left, ebiten.KeyW: rules.Up,
}

// steer takes the keys of one frame. Their order is lost, so one that is refused is tried again after the others.
func (r *round) steer(keys []ebiten.Key) {
	var refused []rules.Direction
	for _, key := range keys {
		to, steers := steering[key]
		if !steers {
			continue
		}
		// A key that points backwards waits too, or Up and then Left would set off to the left.
		if r.started = true; to == r.Heading().Opposite() || !r.Turn(to) {
			refused = append(refused, to)
		}
	}
	for _, to := range refused {
		r.Turn(to)
	}
}

func (r *round) over() bool { return r.Outcome() != rules.Playing }

func (r *round) advance(seconds float64) {
	r.sinceMeal += seconds
	r.effects.advance(seconds)
	if r.over() {
		r.sinceEnd += seconds
	}
	if r.held -= seconds; !r.started || r.held > 0 {
		return
	}
	r.short -= seconds / (slowestStep + (quickestStep-slowestStep)*min(1, float64(len(r.Meals()))/mealsToQuickest))
	if r.short < 0 && !r.over() {
		r.step()
	}
	r.short = max(0, r.short)
}

func (r *round) step() {
	r.grew = r.Step()
	head := r.Body()[0]
	if !r.crashed() && place(r.Body()[1]) != r.trail[0] { // It has set off backwards, from its tail.
		r.trail = newTrail(r.Body()[1:])
	}
	pan := 0.7 * place(head).X / halfWidth
	if r.crashed() {
		r.crash(pan)
		return
	}
	r.short, r.trail = r.short+1, r.trail.extended(head, len(r.Body()))
	if r.grew {
		r.eat(pan)
	}
}

func (r *round) crashed() bool { return r.over() && r.Outcome() != rules.Won }

func (r *round) eat(pan float64) {
	meal := r.LastMeal()
	at, tint, run := place(meal.At), tintOf(meal.Food), min(meal.Streak, 6)
	r.sinceMeal = 0
	r.play(sound.Gulp, pan)
	if chimes := [...]string{sound.StreakLow, sound.StreakMid, sound.StreakHigh}; run > 1 {
		r.play(chimes[min(run-2, len(chimes)-1)], pan)
	}
	r.effects.burst(at.Up(0.5), tint, 6+2*run, 0.1, 0.8)
	r.effects.notes = append(r.effects.notes, note{at.Up(2.2), fmt.Sprintf("+%d", meal.Score()), tint.Mix(gfx.White, 0.65), 24 + 4*float64(run), 1})
	if r.Outcome() == rules.Won {
		r.play(sound.Victory, 0)
		for _, cell := range r.Body() {
			r.effects.burst(place(cell).Up(0.8), ui.Gold, 1, 0.14, 1.6)
		}
	}
}

// crash knocks the beads off the snake's back.
func (r *round) crash(pan float64) {
	r.play(sound.Bonk, pan)
	for i, meal := range r.Meals() {
		r.effects.burst(r.trail.at(beadAt(i), 0.5).Up(0.7), tintOf(meal.Food), 1, 0.17, 2.2)
	}
	r.effects.burst(r.trail[0].Lerp(place(r.Body()[0].Next(r.Heading())), 0.5).Up(0.4), ui.Parchment, 8, 0.08, 0.7)
}

// pose sets the figure as the game stands.
func (r *round) pose(f *model) {
	_, food := r.Food()
	f.length, f.gaze, f.daze = float64(len(r.Body())-1)+tailTip, place(food), 0
	f.beads, f.lumps = f.beads[:0], f.lumps[:0]
	if r.crashed() {
		// It recoils from the blow, and is left facing what it hit.
		f.crawl(r.trail, 0.22*render3d.Ease(0, 0.1, r.sinceEnd)+0.12*math.Sin(22*r.sinceEnd)*math.Exp(-6*r.sinceEnd))
		f.ahead = f.ahead.Unit().Lerp(render3d.Level(float64(r.Heading())*math.Pi/2), 0.8*render3d.Ease(0, 0.06, r.sinceEnd))
		f.daze, f.gape = render3d.Ease(0, 0.25, r.sinceEnd), 0.3
		return
	}
	f.crawl(r.trail, r.short)
	toFood := place(food).Sub(f.spine(0))
	f.gape = render3d.Ease(2.6, 1.2, toFood.Len()) * render3d.Ease(0.6, 0.9, toFood.Unit().Dot(f.ahead.Unit()))
	if r.grew {
		f.length, f.gape = f.length-r.short, r.short
	}
	for _, meal := range r.Meals() {
		f.beads = append(f.beads, tintOf(meal.Food))
	}
	// A meal stays where it was eaten while the body slides over it.
	const lumpsShown = 3
	for _, meal := range r.Meals()[max(0, len(r.Meals())-lumpsShown):] {
		if i := slices.Index(r.trail, place(meal.At)); i >= 0 {
			f.lumps = append(f.lumps, float64(i)-r.short)
		}
	}
}

// queueFood shows the food, which drops onto the board, and the last of the one that is going down.
func (r *round) queueFood(p *render3d.Painter, time float64) {
	if meal := r.LastMeal(); r.grew {
		r.looks[meal.Color].queue(p, place(meal.At), render3d.Ease(0.3, 1, r.short), time)
	}
	if r.Outcome() == rules.Won {
		return
	}
	food, cell := r.Food()
	age, look := r.sinceMeal, r.looks[food.Color]
	height := 1.5*math.Abs(math.Cos(8*age))*math.Exp(-5*age) + 0.07*(1+math.Sin(4*time))
	p.Pool(place(cell), 0.52, look.tint.Fade(0.3))
	look.queue(p, place(cell).Up(height), 1.08*render3d.Ease(0, 0.15, age), 1.2*time)
}
