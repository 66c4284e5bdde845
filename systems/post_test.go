package systems_test

import (
	"testing"

	"crawler/ecs"
	"crawler/maps"
)

// The hero's post is at 8,3, two tiles from the road. The archer stops at 4,1 or so to shoot at it.
const (
	yard = `
		#################
		#1.............O#
		#_______________#
		#_______H_______#
		#_______________#
		#################`
	sentry = `
		rules.rules {hero: {leash: 4, alert: 3, caution: 0.3}}
		characters.hero {damage: 50, range: 1.5}
		waves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}
	`
	archer = "enemies.walker {hostility: HOSTILE, damage: 10, range: 4.5}\n"
)

var post = maps.Tile{X: 8, Y: 3}.Centre()

// farthest runs a game, and returns how far from its post the hero got.
func farthest(g *game, ticks int) (most maps.Fixed) {
	for range ticks {
		most = max(most, g.run(1).Hero().At().Distance(g.Hero().Walker().Post.Centre()))
	}
	return most
}

func TestTheHeroStepsOutToAnswerAndReturns(t *testing.T) {
	for name, enemy := range map[string]string{"an archer": archer, "a passer-by": "enemies.walker {speed: 1}"} {
		g := play(t, yard, sentry+enemy).do("start_wave")
		if far := farthest(g, 450); far == 0 || far > 4*maps.One {
			t.Errorf("for %s it went %v tiles", name, far)
		}
		equal(t, "kills of "+name, g.Hero().Fighter().Kills, 1)
		equal(t, "place after "+name, g.Hero().At(), post)
	}
}

func TestTheHeroKeepsToItsPost(t *testing.T) {
	for why, pack := range map[string]string{
		"with no leash":            archer + "rules.rules {hero: {leash: 0}}",
		"for one beyond its leash": archer + "enemies.walker {range: 7}",
		"for one it cannot hit":    archer + "enemies.walker {flying: true}\ncharacters.hero {fighting_style: PL}",
		"for one that keeps off":   "rules.rules {hero: {alert: 1.9}}",
		"when badly hurt":          archer + "enemies.walker {damage: 750, cooldown: 60}",
		"near a sleeper":           archer + "npcs.bear {hp: 10, hostility: TRIGGERED}\nmaps.field {npcs: [{npc: bear, at: [3, 3]}]}",
		"for a guard that is idle": "npcs.guard {hp: 10, hostility: HOSTILE, speed: 0}\nmaps.field {npcs: [{npc: guard, at: [10, 3]}]}\nenemies.walker {speed: 0.01}",
	} {
		equal(t, "way gone "+why, farthest(play(t, yard, sentry+pack).do("start_wave"), 200), 0)
	}
}

func TestAnOrderWinsOverAnAnswer(t *testing.T) {
	g := play(t, yard, sentry+archer+"enemies.walker {hp: 9000}").do("start_wave").run(120)
	equal(t, "out of its post", g.Hero().Walker().Astray, true)
	dealt := g.do("move 15,4").Hero().Fighter().Dealt
	for len(g.Hero().Walker().Path) > 0 {
		g.run(1)
	}
	equal(t, "place", g.Hero().Tile(), maps.Tile{X: 15, Y: 4})
	equal(t, "damage dealt on the way", g.Hero().Fighter().Dealt, dealt)
}

func TestTheHeroDoesNotStepIntoAnAnnouncedBlow(t *testing.T) {
	g := play(t, yard, sentry+`enemies.walker {speed: 1, hostility: HOSTILE, abilities: [
		{trigger: AUTO, cooldown: 1, if: "self.x > 5.5", uses: 1, windup: 3, target: FOES, radius: 2.9, around: SELF, effects: [{kind: DAMAGE, amount: 100}]}]}`)
	for g.do("start_wave").run(1); g.enemy(0).Windup() == nil; {
		g.run(1)
	}
	equal(t, "blows that landed", g.do("move 9,2").run(100).count(ecs.Used), 1)
	about(t, "damage taken", g.Hero().Health().Taken, 0)
}
