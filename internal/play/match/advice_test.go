package match

import (
	"context"
	"errors"
	"testing"

	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// lostGame calls the only wave of a corridor after some commands, and plays on to the defeat.
func lostGame(t *testing.T, definitions string, commands ...string) *Match {
	t.Helper()
	m := must.Get(New(testpack.Library(t, `
		##############
		#1..........O#
		####_#_#_###.#
		############H#`, `
		maps.field {gold: 100, lives: 2}
		waves.waves {list: [{groups: [{enemy: walker, count: 4, interval: 2}]}]}
		`+definitions), testpack.Setup(1)))
	for _, c := range append(commands, "start_wave") {
		m.order(t, c)
	}
	finish(m)
	same(t, "outcome", m.world.Ledger().Outcome, ecs.Lost)
	return m
}

func finish(m *Match) {
	for !m.Over() {
		m.Step()
	}
}

func reviewOf(t *testing.T, m *Match) *Review {
	t.Helper()
	before := m.Hash()
	review := must.Get(must.Get(m.Adviser()).Review(t.Context()))
	same(t, "hash", m.Hash(), before)
	return review
}

func TestAdviceWinsTheWaveWhenFollowed(t *testing.T) {
	for name, c := range map[string]struct {
		definitions string
		commands    []string
		remedy      Remedy
		tower       string
	}{
		"steel for a magic defence that is resisted": {`
			enemies.walker {resist: 0.8}
			towers.pin {cost: 50, damage: 60, range: 3, cooldown: 0.5, fighting_style: PH}
			towers.post {cost: 50, damage: 60, range: 3, cooldown: 0.5, fighting_style: MH}`, []string{"build post 4,2"}, Spend, "pin"},
		"an upgrade": {`
			towers.pin {damage: 1, upgrades: [nail]}
			towers.nail {cost: 50, damage: 100, range: 30}`, []string{"build pin 4,2"}, Spend, "nail"},
		"a hero who stood too far off": {`
			maps.field {gold: 0}
			characters.hero {damage: 100, range: 1.2, cooldown: 0.5, speed: 9}`, nil, MoveHero, ""},
		"a talent that was left unlearned": {`
			maps.field {gold: 0}
			talents.wrath {abilities: [{trigger: ON_SPAWN, of: "actor.has('enemy')", target: ACTOR, effects: [{kind: DAMAGE, amount: 10000}]}]}
			characters.hero {damage: 0, talents: [{level: 1, choices: [wrath]}]}`, nil, LearnTalent, ""},
		"towers that waste their shots": {`
			maps.field {gold: 50, lives: 2}
			enemies.walker {bounty: 0}
			enemies.rock {hp: 100000, speed: 3, leak: 0, hostility: PASSIVE}
			towers.pin {damage: 100, cooldown: 0.5, targeting: STRONGEST}
			waves.waves {list: [{groups: [{enemy: rock}, {enemy: walker, count: 3, interval: 0}]}]}`, []string{"build pin 4,2"}, Retarget, ""},
	} {
		t.Run(name, func(t *testing.T) {
			m := lostGame(t, c.definitions, c.commands...)
			review := reviewOf(t, m)
			if len(review.Advice) != 1 {
				t.Fatalf("%+v", review.Advice)
			}
			advice := review.Advice[0]
			same(t, "remedy", advice.Remedy, c.remedy)
			same(t, "tower", string(advice.Commands[0].Tower), c.tower)
			same(t, "rolls survived", advice.Survived, AdviceRolls)
			if err := m.Rewind(review.Wave); err != nil {
				t.Fatal(err)
			}
			for _, command := range advice.Commands {
				if err := m.Do(command); err != nil {
					t.Fatal(err)
				}
			}
			finish(m.order(t, "start_wave"))
			same(t, "outcome", m.world.Ledger().Outcome, ecs.Won)
			same(t, "lives lost", maps.Whole(2-m.world.Ledger().Lives), advice.After)
		})
	}
}

func TestNoAdviceIsGivenWhereNothingHelps(t *testing.T) {
	review := reviewOf(t, lostGame(t, `enemies.walker {hp: 1000000}`))
	if review.Tried == 0 || len(review.Advice) > 0 {
		t.Errorf("%d tried, and advised %+v", review.Tried, review.Advice)
	}
}

func TestAdviceSpendsGoldThatCameInDuringTheWave(t *testing.T) {
	review := reviewOf(t, lostGame(t, `
		maps.field {gold: 0, abilities: [{trigger: ON_WAVE_START, effects: [{kind: GOLD, amount: 50}]}]}
		towers.pin {damage: 100}`))
	if len(review.Advice) != 1 || review.Advice[0].Cost != 50 || review.Advice[0].Before != maps.Whole(4) || review.Advice[0].After != 0 {
		t.Errorf("%+v", review.Advice)
	}
}

func TestAReviewCountsTheHerosFalls(t *testing.T) {
	m := lostGame(t, `
		characters.hero {hp: 1}
		rules.rules {hero: {respawn: 100}}
		enemies.walker {damage: 5, range: 4, fighting_style: PH, hostility: HOSTILE}`)
	same(t, "falls", reviewOf(t, m).HeroFalls, 1)
}

func TestAReviewCanBeCalledOff(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := must.Get(lostGame(t, "").Adviser()).Review(ctx); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
