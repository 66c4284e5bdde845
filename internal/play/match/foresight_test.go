package match

import (
	"context"
	"os"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// twoDoors has no dice in it. The pin kills the walkers and only dents the knights.
func twoDoors(t *testing.T, more string) *Match {
	t.Helper()
	return must.Get(New(testpack.Library(t, `
		###########
		#1........#
		####_###HO#
		#2........#
		###########`, `
		characters.hero {hp: 1}
		towers.pin {damage: 100, range: 2, cooldown: 9, pulse: true}
		enemies.knight {hp: 500, armor: 0.75, leak: 3, damage: 1, hostility: HOSTILE, speed: 3}
		waves.waves {list: [
			{groups: [{enemy: walker, count: 2, interval: 0}, {enemy: knight, entry: 2}, {enemy: walker, entry: 1, delay: 2}]},
			{groups: [{enemy: knight, count: 2, interval: 0, entry: 2, delay: 9}]}]}
		`+more), testpack.Setup(1))).order(t, "build pin 4,2")
}

func foresee(t *testing.T, w *ecs.World) (last Forecast) {
	t.Helper()
	if err := must.Get(Foresee(w)).Play(t.Context(), func(f Forecast) {
		same(t, "a verdict before the last roll", last.Verdict(), Undecided)
		last = f
	}); err != nil {
		t.Fatal(err)
	}
	return last
}

func TestForesightLeavesTheGameAloneAndMatchesAWaveWithNoDice(t *testing.T) {
	m := twoDoors(t, "")
	before, future := m.Hash(), must.Get(Foresee(m.World()))
	forecast := foresee(t, m.World())
	same(t, "hash", m.Hash(), before)

	actual := Forecast{Rolls: ForesightRolls, Leaky: ForesightRolls, HeroFalls: ForesightRolls, LeakLanes: []int{1, 0}}
	for m.order(t, "start_wave"); !m.world.FieldClear(); {
		m.Step()
		for _, event := range m.world.Events() {
			if event.Kind == ecs.Died && event.Def.Enemy != nil {
				actual.Falls = append(actual.Falls, Fate{event.Def.ID, event.At, len(actual.Falls)})
			}
		}
	}
	objective, cost := maps.Tile{X: 9, Y: 2}.Centre(), 10-m.world.Ledger().Lives
	actual.Leaks, actual.MinLives, actual.MaxLives = []Fate{{"knight", objective, 1}, {"walker", objective, 0}}, cost, cost
	same(t, "falls", len(actual.Falls), 2)
	same(t, "forecast", forecast, actual)
	same(t, "error", future.Play(t.Context(), func(f Forecast) { forecast = f }), nil)
	same(t, "the forecast, made once the game has moved on", forecast, actual)
}

func TestForesightGivesTheRangeOfItsRollsAndAVerdictThatAllShare(t *testing.T) {
	// Each of three walkers dies by the toss of a coin, and the knight always costs 3.
	const coins = `
		towers.pin {damage: 0, effects: [{kind: DAMAGE, amount: 100, chance: 0.5}]}
		waves.waves {list: [{groups: [{enemy: walker, count: 3, interval: 0}, {enemy: knight, entry: 2}]}]}
		maps.field `
	for lives, want := range map[string]Verdict{"{lives: 7}": CostsLives, "{lives: 6}": MayLose, "{lives: 4}": MayLose, "{lives: 3}": Loses} {
		f := foresee(t, twoDoors(t, coins+lives).World())
		same(t, lives+": verdict", f.Verdict(), want)
		same(t, lives+": range and the worst roll's leaks", []int{f.MinLives, f.MaxLives, len(f.Leaks)}, []int{3, 6, 4})
	}
	f := foresee(t, twoDoors(t, "waves.waves {list: [{groups: [{enemy: walker}]}]}").World())
	same(t, "verdict with no leaks", f.Verdict(), Holds)
}

func TestForesightNeverRollsTheGamesOwnDice(t *testing.T) {
	m := twoDoors(t, `
		towers.pin {damage: 0, effects: [{kind: DAMAGE, amount: 100, chance: 0.5}]}
		maps.field {lives: 999}
		waves.waves {list: [{groups: [{enemy: walker, count: 900, interval: 0}]}]}`)
	ctx, stop := context.WithCancel(t.Context())
	var first Forecast
	same(t, "error", must.Get(Foresee(m.World())).Play(ctx, func(f Forecast) { first = f; stop() }), context.Canceled)
	if kills := m.order(t, "start_wave").finishWave().world.Ledger().Kills; kills == len(first.Falls) || len(first.Falls) < 380 {
		t.Errorf("%d were foreseen to fall, and %d did", len(first.Falls), kills)
	}
}

func TestForesightWarnsOfAWaveThatOneLuckyRollHolds(t *testing.T) {
	m := must.Get(must.Get(Decode(must.Get(os.ReadFile("testdata/foresight.save")), must.Get(content.Load()))).Resume())
	w := must.Get(m.beforeWave(11))
	f := foresee(t, w)
	actual := must.Get(playRoll(t.Context(), w, 0))
	if f.Verdict() != MayLose || actual.lives < 14 || actual.lives < f.MinLives || actual.lives > f.MaxLives {
		t.Errorf("the wave costs %d lives; the verdict is %d, for %d to %d", actual.lives, f.Verdict(), f.MinLives, f.MaxLives)
	}
}

func TestAFallenHeroWalksBackToThePostInARoll(t *testing.T) {
	m := twoDoors(t, `
		waves.waves {list: [{groups: [{enemy: knight, entry: 2}, {enemy: walker, entry: 1, delay: 9}]}]}`)
	post := maps.Tile{X: 3, Y: 3}
	same(t, "error", m.Do(ecs.Command{Do: ecs.Move, To: &post}), nil)
	same(t, "the hero falls", must.Get(playRoll(t.Context(), m.world, ForesightSpan)).heroFalls, true)
	same(t, "post", m.world.Hero().Walker().Post, post)
}

func TestAHeroWhomTheEndOfAWaveRaisesWalksBackToo(t *testing.T) {
	m := twoDoors(t, `
		rules.rules {hero: {respawn: 500}}
		waves.waves {list: [{groups: [{enemy: knight, entry: 2}]}, {groups: [{enemy: walker}]}]}`)
	post := maps.Tile{X: 3, Y: 3}
	same(t, "error", m.Do(ecs.Command{Do: ecs.Move, To: &post}), nil)
	same(t, "the hero falls", must.Get(playRoll(t.Context(), m.world, ForesightSpan)).heroFalls, true)
	same(t, "post", m.world.Hero().Walker().Post, post)
}

func TestForesightIsRefusedOnHardAndInAWaveAndCanBeStopped(t *testing.T) {
	for name, m := range map[string]*Match{
		"hard": twoDoors(t, "difficulties.normal {foresight: false}"), "in a wave": twoDoors(t, "").order(t, "start_wave"),
		"over": twoDoors(t, "maps.field {lives: 1}").order(t, "start_wave").finishWave(),
	} {
		_, err := Foresee(m.World())
		same(t, name+" is refused", err != nil, true)
	}
	ctx, stop := context.WithCancel(t.Context())
	stop()
	err := must.Get(Foresee(twoDoors(t, "").World())).Play(ctx, func(Forecast) { t.Error("a roll that was cut short was reported") })
	same(t, "error", err, context.Canceled)
}

func TestTheDefeatReportSaysWhatLeakedWhereAndWhatItShruggedOff(t *testing.T) {
	m := twoDoors(t, "").order(t, "start_wave").finishWave().order(t, "start_wave").finishWave()
	same(t, "outcome", m.Summary().Outcome, "lost")
	same(t, "report", Breaches(must.Get(reload(t, m).Resume()).World()), []Breach{
		{Enemy: "knight", Lane: 1, Count: 3, Lives: 9, FirstWave: 1, LastWave: 2, Health: maps.Whole(1425), MaxHealth: maps.Whole(1500), Armored: maps.Whole(225)},
		{Enemy: "walker", Lane: 0, Count: 1, Lives: 1, FirstWave: 1, LastWave: 1, Health: maps.Whole(100), MaxHealth: maps.Whole(100)},
	})
	same(t, "rewinding after the defeat", m.Rewind(2) == nil && !m.Over(), true)
}
