package systems_test

import (
	"fmt"
	"testing"

	"crawler/ecs"
	"crawler/maps"
)

// loop has a short way of 8 tiles and a long one of 12, each with a tile to build on.
const loop = `
	###########
	#1...,...O#
	#.#######.#
	#....,....#
	#H#########`

func TestWalkingTimes(t *testing.T) {
	const hall = `
		#########
		#1,,,,,,#
		#,,,,,,,#
		#H,,,,,O#
		#########`
	const moat = `
		#######
		#1~_~O#
		#.###.#
		#.....#
		#H#####`
	const flying = "enemies.walker {flying: true}"
	for name, c := range map[string]struct {
		drawing, definitions string
		commands             []string
		ticks                int
	}{
		"straight":             {corridor, "", nil, 200},
		"two diagonals":        {hall, "", nil, 69},
		"rerouted":             {loop, "", []string{"build post 5,1"}, 120},
		"reopened":             {loop, "", []string{"build post 5,1", "sell 5,1"}, 80},
		"by a waypoint":        {loop, "maps.field {routes: [{entry: 1, via: [[5, 3]]}]}", nil, 120},
		"waypoint built over":  {loop, "maps.field {routes: [{entry: 1, via: [[5, 3]]}]}", []string{"build post 5,3"}, 80},
		"there and back":       {loop, "maps.field {routes: [{entry: 1, via: [[4, 3], [1, 2], [4, 3], [1, 2]]}]}", []string{"build post 5,1"}, 280},
		"around water":         {moat, "", nil, 80},
		"flying over water":    {moat, flying, []string{"build post 3,1"}, 40},
		"flying by a waypoint": {moat, flying + "\nmaps.field {routes: [{entry: 1, via: [[3, 3]], flying: true}]}", nil, 80},
	} {
		g := play(t, c.drawing, c.definitions).do(c.commands...).do("start_wave").finish()
		equal(t, name, int(g.Now()), c.ticks)
	}
}

func TestAWaveSplitsByShareAndTakesTheEntriesInTurn(t *testing.T) {
	g := play(t, `
		###########
		#1.......O#
		#.#######.#
		#.........#
		#H###2#####`, `maps.field {lives: 99, routes: [{entry: 1, share: 3}, {entry: 1, via: [[3, 3]]}]}`+
		wave(`{enemy: walker, count: 16, interval: 0.1}, {enemy: walker, count: 3, entry: 2}`)).do("start_wave").finish()
	var byLane [3]int
	for _, leak := range g.Ledger().Leaked {
		byLane[leak.Lane]++
	}
	equal(t, "leaks by lane", byLane, [3]int{6, 2, 11})
}

func TestBuildingReroutesThoseOnTheirWay(t *testing.T) {
	g := play(t, loop, wave(`{enemy: walker, count: 2, interval: 0.5}`)).do("start_wave").run(25).do("build post 5,1").run(70)
	for i := range 2 {
		about(t, "y", g.enemy(i).At().Y, 3)
		equal(t, "turned back", g.enemy(i).Route().TurnBacks, 1)
	}
}

func TestAPushStopsAtATowerBuiltBehind(t *testing.T) {
	g := play(t, loop, caster(`{kind: PUSH, distance: 6}`)).do("start_wave").run(65).do("build post 5,1", "cast zap")
	for range 12 {
		within(t, "x", g.run(1).enemy(0).At().X, maps.Whole(6), maps.Whole(8))
	}
	equal(t, "turned back", g.enemy(0).Route().TurnBacks, 0)
	equal(t, "leaks", g.finish().Ledger().Leaks, 1)
}

func TestALeakCostsItsLivesAndTheLastLosesTheGame(t *testing.T) {
	g := play(t, corridor, `
		enemies.walker {leak: 4}
		waves.waves {list: [{reward: 50, groups: [{enemy: walker, count: 3}]}]}`).do("start_wave")
	equal(t, "lives on the doorstep", g.run(199).Ledger().Lives, 10)
	equal(t, "lives", g.run(1).Ledger().Lives, 6)
	l := g.finish().Ledger()
	equal(t, "end", fmt.Sprint(l.Outcome, l.Lives, l.Gold, g.Stars()), "lost0 1000 0")
	equal(t, "the clock stops", g.run(9).Now(), 260)
	g.refuse("build pin 3,1", "over").refuse("endless", "over")
}

func TestTheEnragedIgnoreAllThatHoldsThemAndSummonNoMore(t *testing.T) {
	g := play(t, corridor, `
		rules.rules {enrage_after: 3, repeat_strength: 1}
		enemies.walker {hostility: HOSTILE, damage: 1, range: 30, abilities: [call, slam]}
		abilities.call {trigger: AUTO, cooldown: 6, effects: [{kind: SUMMON, enemy: walker}]}
		abilities.slam {trigger: AUTO, cooldown: 1, windup: 5, target: FOES, effects: [{kind: DAMAGE, amount: 500}]}
		towers.pin {damage: 0, effects: [{kind: SLOW, amount: 0.9, duration: 60}, {kind: PUSH, distance: 1}, {kind: TAUNT, duration: 60},
			{kind: STAT, stat: SPEED, amount: -0.5}]}
		towers.post {range: 30, effects: [{kind: STUN, duration: 60}]}`+wave(`{enemy: walker, delay: 1}`))
	g.do("build pin 3,1", "start_wave").run(120)
	equal(t, "enraged early", g.enemy(0).Enraged(), false)
	taken := g.Hero().Health().Taken
	equal(t, "ticks", g.run(1).do("build post 4,1").finish().Now(), 320)
	equal(t, "harm to the hero", g.Hero().Health().Taken, taken)
	equal(t, "spawned", g.count(ecs.Spawned), 1)
	equal(t, "events", g.count(ecs.WaveEnraged), 1)
}

func TestAnEnragedEnemyCannotBeLedInCircles(t *testing.T) {
	// As the enemy nears each gate, the next is opened and that one shut, so it never has to reverse.
	g := play(t, `
		#########
		#1......#
		#.##,##.#
		#.##.##.#
		#.,.O.,.#
		#.##.##.#
		#.##,##.#
		#.......#
		#H#######`, `rules.rules {enrage_after: 20}`).do("build post 6,4", "build post 4,6", "build post 2,4", "start_wave")
	gates, doorsteps := []string{"4,2", "6,4", "4,6", "2,4"}, []string{"[4, 1]", "[7, 4]", "[4, 7]", "[1, 4]"}
	for open := 0; !g.run(1).FieldClear() && g.Now() < 3000; {
		if g.enemy(0).Route().To().String() == doorsteps[open] {
			g.do("sell "+gates[(open+1)%4], "build post "+gates[open])
			open = (open + 1) % 4
		}
	}
	within(t, "ticks", g.Now(), 600, 900)
}

func TestAPushPastAWaypointIsNoTurningBack(t *testing.T) {
	g := play(t, corridor, caster(`{kind: PUSH, distance: 2}`)+`maps.field {routes: [{entry: 1, via: [[6, 2], [2, 2]]}]}`)
	g.do("start_wave").run(55).do("cast zap").run(20)
	equal(t, "heading for the waypoint again", g.enemy(0).Route().Heading, 0)
	equal(t, "heading west again", g.run(15).enemy(0).Route().Heading, 4)
	equal(t, "turned back", g.enemy(0).Route().TurnBacks, 0)
}

func TestADiagonalStepHoldsTheTilesBesideItButAFlyerHoldsNone(t *testing.T) {
	const square = `
		#####
		#1,,#
		#,,,#
		#H,O#`
	play(t, square, "").do("start_wave").run(5).refuse("build post 2,1", "in the way").refuse("build post 1,2", "in the way")
	g := play(t, square, `enemies.walker {flying: true}`).do("start_wave").run(5).do("build post 2,1")
	equal(t, "ticks", g.finish().Now(), 29)
}
