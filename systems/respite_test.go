package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

const twoWaves = "\nwaves.waves {list: [{groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}, {groups: [{enemy: walker}]}]}\n"

const respite = twoWaves + `
	rules.rules {respite: true, hero: {rest_after: 1, respawn: 3}}
	characters.hero {abilities: [shout, {trigger: AUTO, cooldown: 1, effects: [{kind: HEAL, amount: 1}]}]}
	abilities.shout {cooldown: 60, effects: [{kind: GOLD, amount: 1}]}
	`

func TestAClearFieldRestoresTheHeroAtOnce(t *testing.T) {
	for _, damage := range []string{"600", "9000"} {
		g := play(t, corridor, respite+`
			rules.rules {hero: {rest_after: 99, respawn: 99}}
			enemies.walker {hostility: HOSTILE, abilities: [{trigger: ON_SPAWN, target: HERO, effects: [{kind: DAMAGE, amount: `+damage+`}, {kind: SLOW, amount: 0.5, duration: 99}]}]}`)
		within(t, "health in the wave", g.do("start_wave", "cast shout").run(9).Hero().Health().Now, 0, 401*maps.One)
		about(t, "health after it", g.finish().Hero().Health().Now, 1000)
		equal(t, "statuses", len(g.Hero().Statuses().List), 0)
		g.do("cast shout")
	}
}

const ogre = `
	npcs.ogre {hp: 500, hostility: HOSTILE, damage: 600, cooldown: 4, range: 1.5, speed: 0}
	maps.field {npcs: [{npc: ogre, at: [14, 3]}]}
	characters.hero {damage: 10, range: 1.5}
	`

func TestWaitingBetweenWavesMendsTheGuardAndNotTheHero(t *testing.T) {
	g := play(t, corridor, respite+ogre).do("cast shout", "move 13,3").run(60).do("move 3,3").run(3000)
	about(t, "the hero's health", g.Hero().Health().Now, 400)
	within(t, "the guard's wounds", g.npc().Health().Taken, maps.One, 99*maps.One)
	about(t, "the guard's health", g.npc().Health().Now, 500)
	g.refuse("cast shout", "not ready")
	equal(t, "ticks to wait", g.Hero().Slots()[0].ReadyAt-g.Now(), 1800)
	about(t, "health once a wave runs", g.do("start_wave").run(90).Hero().Health().Now, 1000)
}

func TestAHeroWhoFallsBetweenWavesMissesTheStartOfTheNext(t *testing.T) {
	g := play(t, corridor, respite+ogre).do("move 13,3").run(3000)
	twin(g).tick()
	equal(t, "back too soon", g.do("start_wave").run(89).Hero().Alive(), false)
	equal(t, "back", g.run(1).Hero().Alive(), true)
}

func hireling(terms string) string {
	return twoWaves + `
		npcs.idler {hp: 100, hostility: TRIGGERED, joins: {as: fighter, ` + terms + `}}
		npcs.fighter {hp: 100, hostility: HOSTILE, damage: 500, speed: 9}
		maps.field {npcs: [{npc: idler, at: [14, 1]}]}`
}

func TestARecruitIsPaidFollowsTheHeroAndGoesHome(t *testing.T) {
	g := play(t, corridor, hireling("cost: 300, waves: 2"))
	equal(t, "joined a hero who stood beside it", g.do("move 13,1").run(60).count(ecs.Recruited), 0)
	equal(t, "gold", g.do("move 14,1").run(60).Ledger().Gold, 700)
	both := twin(g.do("move 5,3"))
	both.command(testpack.Command(t, "start_wave"))
	for !g.FieldClear() {
		both.tick()
	}
	about(t, "damage by NPCs", g.Ledger().Damage.NPCs, 100)
	within(t, "x", g.run(90).npc().Tile().X, 4, 6)
	equal(t, "its side after one wave", g.npc().Side(), components.Player)
	g.do("start_wave").finish()
	equal(t, "what it is after two", g.npc().Def().ID, "idler")
	equal(t, "its side", g.npc().Side(), components.Wild)
	equal(t, "its place", g.npc().Tile(), maps.Tile{X: 14, Y: 1})
	twin(g).tick()
}

func TestARecruitWaitsForItsTerms(t *testing.T) {
	equal(t, "joined a poor hero", play(t, corridor, hireling("cost: 1001")).do("move 14,1").run(90).count(ecs.Recruited), 0)
	g := play(t, corridor, hireling("in_wave: true")).do("move 14,1").run(90)
	equal(t, "joined between waves", g.count(ecs.Recruited), 0)
	equal(t, "its side two waves later", g.do("start_wave").finish().do("start_wave").finish().npc().Side(), components.Player)
}

func TestABeatenRecruitGoesHomeWhole(t *testing.T) {
	g := play(t, corridor, hireling("cost: 1")+`
		enemies.walker {hostility: HOSTILE, abilities: [{trigger: ON_SPAWN, target: FOES, radius: 30, effects: [{kind: DAMAGE, amount: 200}]}]}`)
	twin(g.do("move 14,1").run(60).do("move 20,3").run(90).do("start_wave")).tick()
	equal(t, "what it is", g.npc().Def().ID, "idler")
	equal(t, "its place", g.npc().Tile(), maps.Tile{X: 14, Y: 1})
	about(t, "its health", g.npc().Health().Now, 100)
}
