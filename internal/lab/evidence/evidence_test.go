package evidence

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/balance"
	"crawler/internal/lab/tune"
	"crawler/maps"
)

const lane = `
	#______#
	1......O
	#___H__#`

// ask returns a question of two short waves, which a bot wins if the walkers are frail.
func ask(t *testing.T, hp int, more string) Question {
	t.Helper()
	definitions := fmt.Sprintf(`enemies.walker {hp: %d, leak: 3}
		towers.pin {range: 4}
		characters.hero {damage: 20, luck: 0.5}
		maps.field {gold: 100}
		waves.waves {list: [{groups: [{enemy: walker, count: 2, interval: 0.2}]}, {reward: 5, groups: [{enemy: walker, count: 4, interval: 0.2}]}]}
		%s`, hp, more)
	return Question{Library: testpack.Library(t, lane, definitions), Setup: ecs.Setup{Map: "field", Character: "hero", Difficulty: "normal", Seed: 1}, Bot: "greedy", Games: 12}
}

func answer(l *Lab, q Question) *Report {
	l.Ask(q)
	<-l.idle
	return l.Report()
}

// counting returns a lab that counts the games that it begins.
func counting(begun *atomic.Int64) *Lab {
	return &Lab{Jobs: 3, play: func(ctx context.Context, b balance.Batch, o balance.Options) (balance.Result, error) {
		begun.Add(1)
		return balance.Play(ctx, b, o)
	}}
}

func TestParallelGamesShowWhatABatchDoes(t *testing.T) {
	q := ask(t, 70, "")
	r := answer(&Lab{Jobs: 3}, q)
	batch, err := balance.Play(t.Context(), balance.Batch{Library: q.Library, Setup: q.Setup, Bot: q.Bot, Games: q.Games}, balance.Options{Jobs: 1})
	if err != nil {
		t.Fatal(err)
	}
	if r.Games != q.Games || r.Playing || r.Err != nil || r.Pairs != 0 {
		t.Fatalf("the report is %+v", r)
	}
	if got, want := r.Waves[1].Lost.Estimate, balance.Mean(batch.Games, balance.LivesLostTo(2)); got != want || got.Margin == 0 {
		t.Errorf("wave 2 costs %+v, and in a batch %+v", got, want)
	}
	var heat balance.Heat
	for _, tile := range r.Heat {
		heat = append(heat, balance.HeatTile{At: tile.At, Deaths: int(math.Round(tile.Deaths.Mean * 12)), Leaks: int(math.Round(tile.Leaks.Mean * 12))})
	}
	if !reflect.DeepEqual(heat, batch.Heat) {
		t.Errorf("the heat is %v, and in a batch %v", heat, batch.Heat)
	}
}

func TestAnEditIsComparedWithTheGameBefore(t *testing.T) {
	var begun atomic.Int64
	l := counting(&begun)
	answer(l, ask(t, 10, ""))
	r := answer(l, ask(t, 5000, ""))
	if c := r.WinRate.Change; r.Pairs != 12 || c.Before != 1 || c.After != 0 || !c.Significant {
		t.Errorf("with %d pairs, the win rate's change is %+v", r.Pairs, c)
	}
	if wave := r.Waves[0]; wave.Lost.Change.After != 6 || !wave.Lost.Change.Significant || r.Waves[1].Defeats != 12 {
		t.Errorf("the waves are %+v", r.Waves)
	}
	for _, tile := range r.Heat {
		if c := tile.Leaks.Change; tile.At == (maps.Tile{X: 3, Y: 1}) && (c.Before != 0 || c.After < 4 || !c.Significant) {
			t.Errorf("the leaks over the road changed by %+v", c)
		}
	}

	r = answer(l, ask(t, 5000, `enemies.walker {name: Stroller, description: "In no hurry."}`))
	if begun.Load() != 24 || r.Games != 12 || r.WinRate.Change.Before != 1 {
		t.Errorf("a description cost games or the comparison: %d were begun, and the report is %+v", begun.Load(), r)
	}
	r = answer(l, ask(t, 10, ""))
	if begun.Load() != 24 || r.Wins != 12 || r.WinRate.Change.Before != 0 {
		t.Errorf("an undo cost games: %d were begun, and the report is %+v", begun.Load(), r)
	}
	if r = answer(l, ask(t, 11, "")); r.Pairs != 12 || r.WinRate.Change.Significant {
		t.Errorf("one hit point is more than noise: %+v", r.WinRate)
	}
	other := ask(t, 11, "")
	other.Bot = "idle"
	if r = answer(l, other); r.Pairs != 0 {
		t.Error("one bot was compared with another")
	}
}

func TestMoreGamesAlsoPlayTheGameBefore(t *testing.T) {
	var begun atomic.Int64
	l, q := counting(&begun), ask(t, 70, "")
	answer(l, ask(t, 10, ""))
	answer(l, q)
	q.Games = 15
	if r := answer(l, q); r.Pairs != 15 || begun.Load() != 30 || l.Busy() {
		t.Errorf("%d games gave %d pairs", begun.Load(), r.Pairs)
	}
}

func TestParallelStaleGamesAreCancelled(t *testing.T) {
	stale, begun := ask(t, 5000, ""), make(chan bool, 2)
	l := &Lab{Jobs: 2, play: func(ctx context.Context, b balance.Batch, o balance.Options) (balance.Result, error) {
		if b.Library == stale.Library {
			begun <- true
			<-ctx.Done()
		}
		return balance.Play(ctx, b, o)
	}}
	answer(l, ask(t, 10, ""))
	l.Ask(stale)
	<-begun
	// What the author never saw is not what the next edit is compared with.
	if r := answer(l, ask(t, 11, "")); r.Games != 12 || r.Err != nil || r.Edits != 2 || r.WinRate.Change.Before != 1 {
		t.Errorf("the report is %+v", r)
	}
}

func TestAGameThatFailsIsReported(t *testing.T) {
	for want, play := range map[string]func(context.Context){
		"crashed: a fault": func(context.Context) { panic("a fault") },
		"still going":      func(ctx context.Context) { <-ctx.Done() },
	} {
		l := &Lab{Patience: time.Millisecond, play: func(ctx context.Context, _ balance.Batch, _ balance.Options) (balance.Result, error) {
			play(ctx)
			return balance.Result{}, ctx.Err()
		}}
		if r := answer(l, ask(t, 10, "")); r.Playing || r.Err == nil || !strings.Contains(r.Err.Error(), want) {
			t.Errorf("want %q, and the report is %+v", want, r)
		}
	}
	q := ask(t, 10, "")
	q.Setup.Map = "nowhere"
	if r := answer(&Lab{}, q); r.Err == nil || !strings.Contains(r.Err.Error(), "no map") {
		t.Errorf("the report is %+v", r)
	}
}

func await[T any](task *Task[T]) (T, error) {
	<-task.done
	return task.Result()
}

func TestPlayUpTo(t *testing.T) {
	const endless = `waves.waves {count: 2, growth: {pool: [{enemy: walker}]}}`
	for _, c := range []struct {
		hp, wave int
		revived  bool
	}{{10, 1, false}, {10, 2, false}, {10, 4, false}, {5000, 3, true}} {
		opening, err := await(PlayUpTo(ask(t, c.hp, endless), c.wave))
		if err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		w := opening.Match.World()
		if w.Ledger().Wave != c.wave-1 || !w.FieldClear() || w.Ledger().Lives != 10 || opening.Revived != c.revived || opening.Match.Scored() {
			t.Errorf("%+v: the game is at %+v", c, w.Ledger())
		}
		if built := len(w.All(components.Tower)) > 0; built != (c.wave > 1) {
			t.Errorf("%+v: towers built: %v", c, built)
		}
		if err := opening.Match.Do(ecs.Command{Do: ecs.StartWave}); err != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
	if _, err := await(PlayUpTo(ask(t, 10, ""), 3)); err == nil {
		t.Error("a wave past the end was reached")
	}
}

func TestFit(t *testing.T) {
	q := ask(t, 300, "")
	q.Games = tune.MinGames
	task := Fit(q, 0.5)
	if r, err := await(task); err != nil || r.Before.Wins > 0 || r.Wins == 0 || task.Progress() != 1 {
		t.Errorf("the fit gave %+v, %v", r, err)
	}
	task = Fit(q, 0.5)
	task.Cancel()
	if _, err := await(task); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled fit gave %v", err)
	}
}
