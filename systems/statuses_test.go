package systems_test

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
)

// casting gives the hero the ability "trick", with some effects on the nearest enemy.
func casting(effects string) string {
	return "\ncharacters.hero {abilities: [trick]}\nabilities.trick {cooldown: 0.1, target: FOES, effects: [" + effects + "]}\n"
}

func TestStacksAddUpToTheirCapAndShareOneClock(t *testing.T) {
	g := playWith(t, "statuses.chill {duration: 1, max_stacks: 3, stats: {SPEED: -0.1}}"+casting(`{kind: STATUS, status: chill, stacks: 2}`)).do("start_wave").run(1)
	about(t, "two stacks", g.do("cast trick").enemy(0).Stats().Speed, 2.4)
	about(t, "the cap", g.run(20).do("cast trick").enemy(0).Stats().Speed, 2.1)
	about(t, "a second after the last", g.run(30).enemy(0).Stats().Speed, 2.1)
	about(t, "then", g.run(1).enemy(0).Stats().Speed, 3)
}

func TestAnEffectsDurationWinsAndWithNoneAStatusLasts(t *testing.T) {
	g := playWith(t, "statuses.brief {duration: 9}\nstatuses.brand {}"+casting(`{kind: STATUS, status: brief, duration: "wave"}, {kind: STATUS, status: brand}`)+dummies(1))
	list := g.do("start_wave").run(1).do("cast trick").run(31).enemy(0).Statuses().List
	equal(t, "statuses", len(list), 1)
	equal(t, "the one left", list[0].Until, components.Forever)
}

func TestAStatusThatIsRenewedForLessTimeEndsSooner(t *testing.T) {
	g := playWith(t, "statuses.brand {}"+casting(`{kind: STATUS, status: brand, duration: "target.has('brand') ? 1 : 9"}`)+dummies(1))
	g.do("start_wave").run(1).do("cast trick").run(10).do("cast trick")
	equal(t, "after a second", g.run(30).enemy(0).Afflicted(), true)
	equal(t, "a tick later", g.run(1).enemy(0).Afflicted(), false)
}

func TestAStatusesClockStartsAsItLandsAndIsNotRestarted(t *testing.T) {
	g := playWith(t, `
		difficulties.normal {damage: 5}
		enemies.walker {armor: 0.5}
		characters.hero {class: MAGE, fighting_style: MH}
		items.ring {effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}
		statuses.venom {duration: 3, abilities: [{trigger: AUTO, cooldown: 1, effects: [{kind: DAMAGE, amount: 3}]}]}`+
		casting(`{kind: STATUS, status: venom}, {kind: STUN, duration: 9}`)+dummies(1)).do("start_wave").run(1).do("cast trick").run(20).do("cast trick")
	equal(t, "before its time", g.run(9).wounds(), "0")
	equal(t, "with the giver's style and power, on one who is passive and stunned", g.run(1).wounds(), "6")
	equal(t, "in all", g.run(300).wounds(), "18")
}

func TestAStatusKeepsItsTickWhenAnotherEnds(t *testing.T) {
	g := playWith(t, `
		statuses.fuse {abilities: [{trigger: AUTO, cooldown: 1, effects: [{kind: REMOVE, status: fuse}]}]}
		statuses.venom {duration: 1, abilities: [{trigger: AUTO, cooldown: 1, effects: [{kind: DAMAGE, amount: 3}]}]}`+
		casting(`{kind: STATUS, status: fuse}, {kind: STATUS, status: venom}`)+dummies(1))
	equal(t, "wounds", g.do("start_wave").run(1).do("cast trick").run(60).wounds(), "3")
}

func TestAStatusExpiresOnlyWhenItsTimeRunsOut(t *testing.T) {
	for end, want := range map[string]string{
		"{kind: SLOW, amount: 0.1, duration: 1}": "2 211", "{kind: REMOVE, status: bomb}": "2", "{kind: REMOVE, tag: lit}": "2", "{kind: DAMAGE, amount: 999}": "2",
	} {
		g := playWith(t, `
			statuses.bomb {duration: 1, max_stacks: 2, tags: [lit], abilities: [{trigger: ON_STATUS, `+pay("stacks")+`}, {trigger: ON_EXPIRE, `+pay("100 * stacks + source.x")+`}]}
			abilities.end {cooldown: 1, target: FOES, effects: [`+end+`]}`+casting(`{kind: STATUS, status: bomb, stacks: 2}`)+"characters.hero {abilities: [trick, end]}"+dummies(1))
		equal(t, end, g.do("start_wave").run(1).do("cast trick").run(3).do("cast trick", "cast end").run(60).earnings(), want)
	}
}

func TestTheShortWaysGiveTagsAndCanBeRemovedByThem(t *testing.T) {
	for tag, effect := range map[string]string{
		"slowed": "SLOW, amount: 0.5", "burning": "BURN, damage_per_second: 1", "stunned": "STUN", "taunted": "TAUNT", "shielded": "SHIELD, amount: 1",
		"hexed": "STAT, stat: LUCK, amount: 1, tags: [hexed]",
	} {
		ask := `{kind: GOLD, amount: "target.has('` + tag + `') ? 2 : 1"}`
		g := playWith(t, casting(ask+", {kind: "+effect+", duration: 9}, "+ask+", {kind: REMOVE, tag: "+tag+"}, "+ask))
		equal(t, tag, g.do("start_wave").run(1).do("cast trick").earnings(), "1 2 1")
	}
}

func TestEveryEntryOfTakesThatMatchesMultiplies(t *testing.T) {
	// The hero's hit of 10 carries "fire" from the hero and "holy" from the effect.
	for _, c := range []struct{ enemy, status, effect, want string }{
		{"takes: {fire: 2}", "", "", "20"}, {"takes: {holy: 3}", "", "", "30"}, {"takes: {frost: 0}", "", "", "10"}, {"takes: {all: 0}", "", "", "0"},
		{"takes: {fire: 2, holy: 3, all: 0.5, physical: 2, magic: 0}", "", "", "60"}, {"takes: {magic: 4}, resist: 0.5", "", ", fighting_style: MH", "20"},
		{"takes: {fire: 3}", ", takes: {holy: 2}", "", "120"}, {"takes: {all: 0}, armor: 1", ", takes: {all: 0}", ", pure: true", "10"},
	} {
		g := playWith(t, "characters.hero {tags: [fire]}\ntowers.post {tags: [frost]}\nenemies.walker {hp: 999, "+c.enemy+"}\nstatuses.oiled {max_stacks: 2"+c.status+"}"+
			casting(`{kind: STATUS, status: oiled, stacks: 2}, {kind: DAMAGE, amount: 10, tags: [holy]`+c.effect+"}"))
		equal(t, c.enemy+c.status+c.effect, g.do("start_wave").run(1).do("cast trick").wounds(), c.want)
	}
}

func TestPureDamagePassesAShield(t *testing.T) {
	e := playWith(t, casting(`{kind: SHIELD, amount: 50}, {kind: DAMAGE, amount: 10, pure: true}`)).do("start_wave").run(1).do("cast trick").enemy(0)
	about(t, "health", e.Health().Now, 90)
	about(t, "shield", e.Shield(), 50)
}

func TestAStatusesHitCarriesItsTagsAndNotItsGivers(t *testing.T) {
	g := playWith(t, `
		characters.hero {tags: [fire]}
		enemies.walker {takes: {fire: 0, poison: 2}}
		statuses.venom {tags: [poison], abilities: [{trigger: ON_STATUS, effects: [{kind: DAMAGE, amount: 3}]}]}`+casting(`{kind: STATUS, status: venom}`))
	equal(t, "wounds", g.do("start_wave").run(1).do("cast trick").wounds(), "6")
}

func TestWhatIsImmuneTakesTheRestOfAnAttack(t *testing.T) {
	for immune, want := range map[string]int{"TAUNT": 3, "wet": 2, "water": 2, "SLOW": 2, "STATUS": 1, "wet, oiled, SLOW": 0} {
		for _, whose := range []string{"enemies.walker", "statuses.ward"} {
			g := playWith(t, `
				statuses.wet {tags: [water]}
				statuses.oiled {}
				statuses.ward {}
				towers.pin {effects: [{kind: STATUS, status: wet}, {kind: STATUS, status: oiled}, {kind: SLOW, amount: 0.5, duration: 9}]}
				`+whose+" {immune: ["+immune+"]}\n"+`relics.giver {abilities: [{trigger: ON_SPAWN, of: true, target: ACTOR, effects: [{kind: STATUS, status: ward}]}]}`)
			got := 0
			for _, status := range g.do("build pin 3,1", "start_wave").run(1).enemy(0).Statuses().List {
				if status.ID != "ward" {
					got++
				}
			}
			equal(t, whose+" "+immune, got, want)
			equal(t, "wounds", g.wounds(), "25")
		}
	}
}

func TestStatusesAndPatchesWorkForWhoeverGaveThemLast(t *testing.T) {
	for _, effect := range []string{"{kind: STATUS, status: venom}", "{kind: SUMMON, trap: embers}"} {
		g := playWith(t, `
			statuses.venom {abilities: [{trigger: AUTO, cooldown: 1, effects: [{kind: DAMAGE, amount: 50}]}]}
			traps.embers {abilities: [{trigger: AUTO, cooldown: 1, every: 2, target: ENEMIES, radius: 1, effects: [{kind: DAMAGE, amount: 50}]}]}
			towers.post {range: 30, cooldown: 99, effects: [`+effect+`], abilities: [{trigger: ON_KILL, `+pay("self.x")+`}]}`+dummies(1))
		g.do("build post 3,1", "start_wave").run(5).do("build post 4,1")
		equal(t, effect, g.finish().earnings(), "4")
		equal(t, "kills", g.tower(1).Fighter().Kills, 1)
		about(t, "dealt by the last", g.tower(1).Fighter().Dealt, 100)
		about(t, "dealt by towers", g.Ledger().Damage.Towers, 100)
	}
}

func TestASummonKillsButAddsToItsSummonersFigures(t *testing.T) {
	g := playWith(t, `
		npcs.hound {hp: 9, hostility: HOSTILE, damage: 50, range: 30, abilities: [{trigger: ON_KILL, `+pay("1")+`}]}
		towers.post {abilities: [{trigger: ON_SPAWN, effects: [{kind: SUMMON, npc: hound}]}, {trigger: ON_KILL, of: "actor == self", `+pay("2")+`}]}`+dummies(1))
	equal(t, "earnings", g.do("build post 3,1", "start_wave").finish().earnings(), "1")
	equal(t, "kills", g.tower(0).Fighter().Kills, 1)
	about(t, "dealt", g.tower(0).Fighter().Dealt, 100)
}

func TestAurasAddUpByAbilityAndTheStrongestOwnerCounts(t *testing.T) {
	g := playWith(t, `
		abilities.drum {trigger: ALWAYS, target: TOWERS, radius: 3, only: "target.has('pin')", effects: [{kind: STAT, stat: DAMAGE, amount: "self.x / 10"}]}
		towers.post {abilities: [drum]}
		relics.idol {abilities: [{trigger: ALWAYS, if: "gold < 925", target: TOWERS, effects: [{kind: STAT, stat: DAMAGE, amount: 1}]}]}`).do("build pin 3,1")
	about(t, "one", g.do("build post 2,1").tower(0).Stats().Damage, 30)
	about(t, "the stronger of two", g.do("build post 4,1").tower(0).Stats().Damage, 35)
	about(t, "with another ability", g.do("build post 9,1").tower(0).Stats().Damage, 60)
	about(t, "once their conditions fail", g.do("sell 4,1").tower(0).Stats().Damage, 30)
}

func TestAnAuraFollowsItsFormulaAndItsTargetsWithinAFifthOfASecond(t *testing.T) {
	g := playWith(t, `
		statuses.lit {max_stacks: 99, abilities: [{trigger: ON_EXPIRE, `+pay("1")+`}], duration: 0.1}
		towers.post {abilities: [{trigger: ALWAYS, target: ENEMIES, radius: 5, effects: [{kind: STATUS, status: lit, stacks: "target.x"}]}]}`).do("build post 9,1", "start_wave")
	for g.run(1).Now() < 199 {
		e, stacks := g.enemy(0), 0
		if e.Afflicted() {
			stacks = e.Statuses().List[0].Count()
		}
		// In a fifth of a second it walks 0.6 tiles.
		if x := e.At().X.Float(); x > 4.8 && x < 13.9 {
			within(t, "stacks", stacks, int(x-0.61), int(x))
		} else if x < 4.1 || x > 14.6 {
			equal(t, "stacks outside", stacks, 0)
		}
	}
	equal(t, "it never runs out", g.count(ecs.Earned), 0)
}

func TestTheHerosNewLifeRenewsTheUsesOfItsStatuses(t *testing.T) {
	g := playWith(t, `
		rules.rules {hero: {respawn: 1}}
		enemies.walker {hostility: HOSTILE, damage: 400, range: 30, cooldown: 0.5}
		statuses.wary {abilities: [{trigger: ON_HURT, uses: 1, `+pay("1")+`}]}
		characters.hero {abilities: [{trigger: ON_SPAWN, effects: [{kind: STATUS, status: wary}]}]}`+dummies(1))
	equal(t, "earnings in two lives", g.do("start_wave").run(100).earnings(), "1 1")
}

func TestSellingOneOfTwoAurasDoesNotGiveItsStatusAnew(t *testing.T) {
	g := playWith(t, `
		statuses.blessed {abilities: [{trigger: ON_STATUS, `+pay("1")+`}]}
		towers.post {abilities: [{trigger: ALWAYS, target: HERO, effects: [{kind: STATUS, status: blessed}]}]}`).do("build post 3,1", "build post 4,1", "sell 3,1")
	equal(t, "one gain and a refund", g.earnings(), "1 10")
	equal(t, "with both sold", g.do("sell 4,1").Hero().Afflicted(), false)
}
