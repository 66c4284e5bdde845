package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/maps"
)

func TestATransformationKeepsTheShareOfHealthThePlaceAndTheStatuses(t *testing.T) {
	g := playWith(t, `enemies.ogre {hp: 400, speed: 1, abilities: [{trigger: ON_SPAWN, `+pay("self.hp")+`}]}`+
		casting(`{kind: DAMAGE, amount: 25}, {kind: SLOW, amount: 0.5, duration: 9}, {kind: TRANSFORM, into: ogre}`)).do("start_wave").run(25)
	id := g.enemy(0).ID()
	equal(t, "its health as it appears", g.do("cast trick").earnings(), "300")
	equal(t, "id", g.enemy(0).ID(), id)
	about(t, "place", g.run(30).enemy(0).At().X, 4)
}

func TestATransformationStaysInItsSection(t *testing.T) {
	g := playWith(t, `
		statuses.lit {abilities: [{trigger: ON_STATUS, effects: [{kind: TRANSFORM, into: pin}]}]}
		relics.idol {abilities: [{trigger: ON_SPAWN, of: true, target: ACTOR, effects: [{kind: STATUS, status: lit}]}]}`).do("build post 3,1", "start_wave").run(1)
	equal(t, "the tower", g.tower(0).Def().ID, "pin")
	equal(t, "the enemy", g.enemy(0).Def().ID, "walker")
	equal(t, "the new attack works", g.wounds(), "25")
}

func TestEachRevivalUndoesADeathOfItsOwn(t *testing.T) {
	g := playWith(t, `
		towers.pin {damage: 100}
		enemies.walker {abilities: [{trigger: ON_DEATH, uses: 1, effects: [{kind: REVIVE, fraction: 0.5}]}, {trigger: ON_DEATH, uses: 1, effects: [{kind: REVIVE, amount: 9}]}]}`)
	equal(t, "one bounty", g.do("build pin 3,1", "start_wave").finish().earnings(), "5")
	equal(t, "revivals", g.count(ecs.Revived), 2)
	about(t, "dealt", g.tower(0).Fighter().Dealt, 159)
}

func TestTheDismissedNeitherDieNorPay(t *testing.T) {
	g := playWith(t, `enemies.walker {abilities: [{trigger: ON_DEATH, `+pay("1")+`}]}`+casting(`{kind: DISMISS}`)).do("start_wave").run(1).do("cast trick").run(1)
	equal(t, "earnings", g.earnings(), "")
	equal(t, "outcome", g.Ledger().Outcome, ecs.Won)
}

func TestATeleportPassesOverTrapsAndAShoveLandsOnOne(t *testing.T) {
	for effect, want := range map[string]struct {
		x      float64
		wounds string
	}{"TELEPORT, distance: 6": {7.2, "0"}, "SHOVE, tag: trap, distance: 5": {5.1, "10"}} {
		g := playWith(t, "traps.pit {damage: 10}\nmaps.field {traps: [{trap: pit, at: [5, 2]}]}"+casting("{kind: "+effect+"}")).do("start_wave").run(1).do("cast trick").run(1)
		about(t, effect, g.enemy(0).At().X, want.x)
		equal(t, effect, g.wounds(), want.wounds)
	}
}

func TestARallyMovesSummonsNowAndLater(t *testing.T) {
	g := playWith(t, `
		npcs.guard {hp: 1, speed: 9}
		abilities.muster {manual: true, cooldown: 1, target: GROUND, range: 20, effects: [{kind: RALLY}]}
		towers.post {abilities: [muster, {trigger: AUTO, cooldown: 1, uses: 2, effects: [{kind: SUMMON, npc: guard}]}]}`)
	g.do("build post 3,1").run(1).do("cast muster from:3,1 15,2").run(120)
	equal(t, "the first", g.npc().Tile(), maps.Tile{X: 15, Y: 2})
	equal(t, "the second", g.nth(components.NPC, 1).Tile(), maps.Tile{X: 14, Y: 1})
}

func TestAThiefLeaksWhereItCameIn(t *testing.T) {
	g := playWith(t, "enemies.thief {hp: 9, speed: 3, retreats: true, leak: 4}"+casting(`{kind: TRANSFORM, into: thief}`)).do("start_wave").run(50).do("cast trick").finish()
	within(t, "ticks", g.Now(), 99, 101)
	equal(t, "lives", g.Ledger().Lives, 6)
}

func TestOnlyABreakableTowerIsHurtAndItsItemsComeBack(t *testing.T) {
	g := playWith(t, `
		items.ring {effects: [{kind: STAT, stat: HP, amount: 1}]}
		towers.wall {breakable: true, slots: 1}
		enemies.walker {hostility: HOSTILE, damage: 100, range: 3, splash: 3}`).do("build post 1,1", "build wall 2,1", "equip ring 2,1", "start_wave").run(30)
	about(t, "health", g.tower(1).Health().Now, 100)
	equal(t, "towers", len(g.run(1).All(components.Tower)), 1)
	equal(t, "the hero wears", g.items(components.Worn), "ring")
}

func TestAConsumableVanishesOnceUsedUp(t *testing.T) {
	g := playWith(t, "abilities.sip {cooldown: 0.1, uses: 2, "+pay("1")+"}\nitems.flask {consumable: true, abilities: [sip]}")
	equal(t, "worn", g.do("cast sip", "unequip flask", "equip flask").items(components.Worn), "flask")
	equal(t, "items", len(g.run(3).do("cast sip").All(components.Item)), 0)
}
