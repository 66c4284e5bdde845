package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

func TestTheHeroWalksToItsPostAndFightsFromThere(t *testing.T) {
	g := play(t, `
		#########
		#1.....O#
		#H__#~#_#
		#####_###`, `
		characters.hero {damage: 10, range: 30}
		enemies.walker {speed: 0.1}`)
	g.refuse("move 5,2", "cannot get there").refuse("move 5,3", "cannot get there").refuse("move -1,99", "cannot get there")
	g.do("build post 2,2", "start_wave", "move 3,2")
	equal(t, "wounds while it walks", g.run(19).wounds(), "0")
	equal(t, "wounds", g.run(1).wounds(), "10")
	equal(t, "place", g.run(99).Hero().At(), maps.Tile{X: 3, Y: 2}.Centre())
	play(t, corridor, `characters.hero {speed: 0}`).refuse("move 3,3", "cannot get there")
}

func TestLevelsComeFromKills(t *testing.T) {
	const levels = "rules.rules {hero: {levels: [10, 15, 99]}}\nwaves.waves {list: [{groups: [{enemy: walker, count: 4}]}]}\n"
	g := play(t, corridor, levels+`characters.hero {damage: 100}`).do("start_wave").finish()
	equal(t, "level", g.Hero().Career().Level, 3)
	equal(t, "events", g.count(ecs.LevelledUp), 2)
	about(t, "damage", g.Hero().Stats().Damage, 200)
	about(t, "health", g.Hero().Health().Max, 1500)
	g = play(t, corridor, levels+`towers.pin {damage: 100}`).do("build pin 3,1", "start_wave").finish()
	about(t, "experience from a tower's kills", g.Hero().Career().Experience, 10)
}

const killer = `enemies.walker {hp: 9000, speed: 1, hostility: HOSTILE, damage: 600, range: 30, cooldown: 1, effects: [{kind: SLOW, amount: 0.5, duration: 99}]}`

func TestTheFallenHeroReturnsWholeAtTheStart(t *testing.T) {
	g := play(t, corridor, killer+caster(`{kind: DAMAGE, amount: 1}`)).do("move 15,3").run(60).do("start_wave").run(31)
	g.refuse("move 3,3", "fallen").refuse("cast zap", "fallen")
	equal(t, "alive too soon", g.run(149).Hero().Alive(), false)
	about(t, "the enemy walked on", g.enemy(0).At().X, 1+149.0/30)
	equal(t, "returned", g.run(1).count(ecs.Returned), 1)
	equal(t, "place", g.Hero().Tile(), g.Map().HeroStart())
	about(t, "health after one more blow", g.Hero().Health().Now, 400)
	equal(t, "deaths", g.count(ecs.Died), 1)
}

func TestTheHeroRecoversOnceLeftInPeace(t *testing.T) {
	g := play(t, corridor, killer+"\nenemies.walker {cooldown: 99}\nrules.rules {hero: {rest_after: 2}}").do("start_wave")
	about(t, "too soon", g.run(60).Hero().Health().Now, 400)
	about(t, "a second later", g.run(30).Hero().Health().Now, 700)
	about(t, "in the end", g.run(99).Hero().Health().Now, 1000)
}

const armoury = `
	characters.hero {class: TANK, damage: 10}
	weapons.axe {damage: 5, classes: [TANK]}
	weapons.club {damage: 2}
	weapons.wand {damage: 50, classes: [MAGE], price: 100}
	items.ring {effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}
	items.mail {effects: [{kind: STAT, stat: HP, amount: 1}], rarity: UNCOMMON}
	items.cloak {rarity: RARE}
	`

func TestSlotsAndClasses(t *testing.T) {
	g := play(t, corridor, armoury).give("wand", "axe", "club", "ring", "mail", "cloak")
	equal(t, "worn", g.items(components.Worn), "axe ring mail")
	about(t, "damage", g.Hero().Stats().Damage, 30)
	g.refuse("equip wand", "never trained to wield").refuse("equip cloak", "no room for another trinket").refuse("unequip ring", "bag is full")
	g.refuse("equip axe", "holds no").refuse("sell_item axe", "holds no").refuse("unequip club", "wears no")
	g.do("equip club", "sell_item wand", "unequip ring", "equip cloak")
	equal(t, "bag", g.items(components.InBag), "axe ring")
	about(t, "damage afterwards", g.Hero().Stats().Damage, 12)
	equal(t, "gold", g.Ledger().Gold, 1050)
	g.do("unequip mail").give("cloak").refuse("equip cloak", "already wears")
}

func TestAFullBagSellsTheCheapestSpare(t *testing.T) {
	g := play(t, corridor, armoury).give("axe", "wand", "club", "wand", "wand")
	equal(t, "bag", g.items(components.InBag), "wand wand wand")
	equal(t, "gold", g.Ledger().Gold, 1005)
}

func TestTakingAnItemOffAndOnGainsNothing(t *testing.T) {
	g := play(t, corridor, armoury+killer+`
		enemies.walker {damage: 1500, cooldown: 99}
		items.mail {abilities: [second_wind, blast]}
		abilities.second_wind {trigger: ON_LOW_HEALTH, below: 0.5, effects: [{kind: HEAL, amount: 100}]}
		abilities.blast {cooldown: 1, effects: [{kind: SHIELD, amount: 1, duration: 0.1}]}`).give("mail").do("start_wave").run(30)
	about(t, "health", g.do("cast blast").Hero().Health().Now, 600)
	g.do("unequip mail").refuse("cast blast", "no ability").do("equip mail").refuse("cast blast", "not ready")
	about(t, "health afterwards", g.run(9).Hero().Health().Now, 600)
}

func TestTakingAnItemOffBreaksItsWindup(t *testing.T) {
	g := play(t, corridor, `
		items.horn {abilities: [blow]}
		abilities.blow {cooldown: 0.1, windup: 1, effects: [{kind: SHIELD, amount: 9}]}`).give("horn").run(3)
	about(t, "shield", g.do("cast blow", "unequip horn").run(60).Hero().Shield(), 0)
}

func TestAnItemsLastResortComesBackWithTheHero(t *testing.T) {
	g := play(t, corridor, killer+`
		items.charm {abilities: [ward]}
		abilities.ward {trigger: ON_LOW_HEALTH, below: 0.5, effects: [{kind: HEAL, amount: 1}]}`).give("charm").do("start_wave").run(9)
	g.do("unequip charm").run(180).do("equip charm").run(2)
	equal(t, "uses", g.count(ecs.Used), 2)
}

func TestTheHeroTakesItsTaunterFirstAndThenTotems(t *testing.T) {
	for more, wounds := range map[string]string{
		"":                                "10 0",
		"enemies.imp {abilities: [jeer]}": "0 10",
		"enemies.imp {towers: [post]}":    "0 0",
	} {
		g := play(t, corridor, more+`
			characters.hero {damage: 10}
			enemies.imp {hp: 100, speed: 1, plant_delay: 0}
			abilities.jeer {trigger: ON_SPAWN, target: FOES, range: 30, effects: [{kind: TAUNT, duration: 9}]}`+
			wave(`{enemy: walker}, {enemy: imp}`)).do("start_wave", "move 12,3")
		equal(t, "wounds with "+more, g.run(15).wounds(), wounds)
	}
}
