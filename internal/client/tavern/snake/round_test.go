package snake

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/internal/client/render3d"
	"crawler/internal/client/sound"
	rules "crawler/internal/tavern/snake"
)

func quietRound() *round { return newRound(rules.DefaultFoods(), 1, func(string, float64) {}) }

// loop is the key that keeps the snake on a loop through every cell.
func loop(c rules.Cell) []ebiten.Key {
	switch down := c.X%2 == 0; {
	case c.Y == 0 && c.X > 0:
		return []ebiten.Key{ebiten.KeyA}
	case down && c.Y < rules.Rows-1:
		return []ebiten.Key{ebiten.KeyS}
	case !down && (c.Y > 1 || c.X == rules.Columns-1):
		return []ebiten.Key{ebiten.KeyW}
	}
	return []ebiten.Key{ebiten.KeyD}
}

func TestTheSnakeWaitsForAKeyThatSteers(t *testing.T) {
	r := quietRound()
	start := r.Body()[0]
	r.steer([]ebiten.Key{ebiten.KeyQ})
	if r.advance(longestFrame); r.Body()[0] != start {
		t.Error("it set off by itself")
	}
}

func TestTheFirstKeySendsTheSnakeItsOwnWay(t *testing.T) {
	for key, way := range steering {
		r, f := quietRound(), &model{}
		r.steer([]ebiten.Key{key})
		r.advance(longestFrame)
		r.pose(f)
		want := place(rules.Cell{}.Next(way)).Sub(place(rules.Cell{}))
		if body := r.Body(); body[0] != body[1].Next(way) || f.ahead.Unit().Dot(want) < 0.7 {
			t.Errorf("%v leads to %v, with the figure facing %v", key, body, f.ahead)
		}
	}
}

func TestTwoTurnsInOneFrameCountInEitherOrder(t *testing.T) {
	for _, keys := range [][]ebiten.Key{{ebiten.KeyArrowUp, ebiten.KeyArrowLeft}, {ebiten.KeyArrowLeft, ebiten.KeyArrowUp}} {
		r := quietRound()
		want := r.Body()[0].Next(rules.Up).Next(rules.Left)
		r.steer(keys)
		r.step()
		if r.step(); r.Body()[0] != want {
			t.Errorf("%v led to %v, want %v", keys, r.Body()[0], want)
		}
	}
}

func TestTheFigureNeverJumps(t *testing.T) {
	const frame = 1.0 / 120
	r, f := quietRound(), &model{}
	points := func() [3]render3d.Vec {
		r.pose(f)
		return [...]render3d.Vec{f.spine(0), f.spine(1.5), f.spine(f.length)}
	}
	before := points()
	f.coil(r.trail[0], 0, rules.DefaultFoods())
	if gap := f.spine(f.length).Sub(before[2]).Len(); gap > 0.1 {
		t.Errorf("the tail is %.2f from where it uncoiled", gap)
	}
	for len(r.Meals()) < 5 {
		r.steer(loop(r.Body()[0]))
		r.advance(frame)
		now := points()
		for i := range now {
			if moved := now[i].Sub(before[i]).Len(); !(moved < 1.5*frame/quickestStep) {
				t.Fatalf("point %d moved %.2f cells in a frame, at %v", i, moved, r.Body()[0])
			}
		}
		before = now
	}
}

func TestTheWholeBoardCanBeFilledEvenAtTheLowestFrameRate(t *testing.T) {
	var heard []string
	r := newRound(rules.DefaultFoods(), 1, func(name string, _ float64) { heard = append(heard, name) })
	for !r.over() {
		r.steer(loop(r.Body()[0]))
		r.advance(longestFrame)
	}
	if r.Outcome() != rules.Won || len(r.Body()) != rules.Columns*rules.Rows || heard[len(heard)-1] != sound.Victory {
		t.Errorf("outcome %d at length %d, with the sound %s", r.Outcome(), len(r.Body()), heard[len(heard)-1])
	}
	for _, name := range []string{sound.Gulp, sound.StreakLow, sound.StreakMid, sound.StreakHigh} {
		if !slices.Contains(heard, name) || !slices.Contains(sound.Effects(), name) {
			t.Errorf("%s was not heard", name)
		}
	}
}
