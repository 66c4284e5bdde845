package match

import (
	"context"
	"testing"

	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// twoDoors has no dice in it. The pin kills the walkers and only dents the knights.
func twoDoors(t *testing.T, more string) *Match {
	t.Helper()
	return must(New(testpack.Library(t, `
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

func TestForesightLeavesTheGameAloneAndMatchesAWaveWithNoDice(t *testing.T) {
	m := twoDoors(t, "")
	before := m.Hash()
	foresee := must(Foresee(m.World()))
	forecast := must(foresee(t.Context()))
	same(t, "hash", m.Hash(), before)

	actual := Forecast{HeroFalls: true}
	for m.order(t, "start_wave"); !m.world.FieldClear(); {
		m.Step()
		for _, event := range m.world.Events() {
			if event.Kind == ecs.Died && event.Def.Enemy != nil {
				actual.Falls = append(actual.Falls, Fate{event.Def.ID, event.At, len(actual.Falls)})
			}
		}
	}
	objective := maps.Tile{X: 9, Y: 2}.Centre()
	actual.Leaks, actual.Lives = []Fate{{"knight", objective, 1}, {"walker", objective, 0}}, 10-m.world.Ledger().Lives
	same(t, "falls", len(actual.Falls), 2)
	same(t, "forecast", forecast, actual)
	same(t, "the forecast, made once the game has moved on", must(foresee(t.Context())), actual)
}

func TestForesightSeesPastADefeat(t *testing.T) {
	same(t, "lives", must(must(Foresee(twoDoors(t, "maps.field {lives: 1}").World()))(t.Context())).Lives, 4)
}

func TestForesightRollsOtherDice(t *testing.T) {
	m := twoDoors(t, `
		towers.pin {damage: 0, effects: [{kind: DAMAGE, amount: 100, chance: 0.5}]}
		maps.field {lives: 999}
		waves.waves {list: [{groups: [{enemy: walker, count: 900, interval: 0}]}]}`)
	forecast := must(must(Foresee(m.World()))(t.Context()))
	if kills := m.order(t, "start_wave").finishWave().world.Ledger().Kills; kills == len(forecast.Falls) || len(forecast.Falls) < 380 {
		t.Errorf("%d were foreseen to fall, and %d did", len(forecast.Falls), kills)
	}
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
	_, err := must(Foresee(twoDoors(t, "").World()))(ctx)
	same(t, "error", err, context.Canceled)
}

func TestTheDefeatReportSaysWhatLeakedWhereAndWhatItShruggedOff(t *testing.T) {
	m := twoDoors(t, "").order(t, "start_wave").finishWave().order(t, "start_wave").finishWave()
	same(t, "outcome", m.Summary().Outcome, "lost")
	same(t, "report", Breaches(must(reload(t, m).Resume()).World()), []Breach{
		{Enemy: "knight", Lane: 1, Count: 3, Lives: 9, FirstWave: 1, LastWave: 2, Health: maps.Whole(1425), MaxHealth: maps.Whole(1500), Armored: maps.Whole(225)},
		{Enemy: "walker", Lane: 0, Count: 1, Lives: 1, FirstWave: 1, LastWave: 1, Health: maps.Whole(100), MaxHealth: maps.Whole(100)},
	})
	same(t, "rewinding after the defeat", m.Rewind(2) == nil && !m.Over(), true)
}
