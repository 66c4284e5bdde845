package systems_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
	"crawler/systems"
)

// drillYard has a wave of sparring partners, who come in beside the hero, hit it and barely move, and a wave of frail ones.
const drillYard = `{"format": 1, "id": "drill",
	"towers": [{"id": "peg", "cost": 1, "damage": 10, "range": 4}],
	"enemies": [{"id": "sparrer", "hp": 3000, "speed": 0.1, "damage": 12, "range": 3}, {"id": "mayfly", "extends": "sparrer", "hp": 45, "damage": 1}],
	"waves": [{"id": "drill", "list": [
		{"groups": [{"enemy": "sparrer", "count": 3, "interval": 0}, {"enemy": "mayfly", "count": 8, "interval": 1}]}, {"groups": [{"enemy": "sparrer"}]}]}],
	"maps": [{"id": "drill", "waves": "drill", "start": [2, 2], "gold": 100, "tiles": [
		"######################", "#____________________#", "#1..................O#", "#____________________#", "######################"]}]}`

// drill starts a game with three towers beside the hero and one far off.
func drill(t *testing.T, library *content.Library, hero content.ID, talents ...content.ID) *game {
	t.Helper()
	loadout := &ecs.Loadout{Talents: talents, Towers: []content.ID{"peg"}}
	return begin(t, library, ecs.Setup{Map: "drill", Character: hero, Difficulty: "normal", Seed: 1, Loadout: loadout}).
		do("build peg 2,1", "build peg 3,1", "build peg 2,3", "build peg 15,1")
}

// spar lets the hero wait, and then fight for half a minute with all that it can cast.
func (g *game) spar() *game {
	g.run(120).do("start_wave")
	for range 30 {
		for _, c := range systems.Castables(g.run(30).Hero()) {
			_ = g.try("cast " + string(c.Slot.Ability.ID)) // Many are not ready.
		}
	}
	return g
}

// shows reports whether a game has had a sign: a status gained, something summoned, or an ability used.
func (g *game) shows(sign string) bool {
	return slices.ContainsFunc(g.seen, func(e ecs.Event) bool {
		return e.Kind == ecs.Gained && string(e.Status.ID) == sign || e.Kind == ecs.Spawned && string(e.Def.ID) == sign ||
			e.Kind == ecs.Used && strings.Contains(string(e.Ability.Key()), sign)
	})
}

func TestEveryBaseHeroHasThreePairsOfTalentsOfItsOwn(t *testing.T) {
	library, offered := testpack.Base(t), map[content.ID]bool{}
	for _, hero := range library.Characters.All() {
		equal(t, "choices of "+hero.Name, len(hero.Talents), 3)
		for _, choice := range hero.Talents {
			equal(t, "talents in a choice of "+hero.Name, len(choice.Choices), 2)
			for _, id := range choice.Choices {
				offered[id] = true
			}
		}
	}
	equal(t, "talents on offer", len(offered), 48)
	equal(t, "talents", len(library.Talents.All()), 48)
}

func TestEveryBaseHeroHelpsOnlyTheTowersNearItAndHurriesOutOfTheFight(t *testing.T) {
	library := testpack.OnBase(t, []byte(drillYard))
	for _, hero := range testpack.Base(t).Characters.All() {
		g := drill(t, library, hero.ID)
		resting := g.Hero().Stats().Speed
		near, far := g.do("start_wave").run(15).nth(components.Tower, 0), g.nth(components.Tower, 3)
		helped := len(near.Statuses().List) > 0 || g.enemy(0).Stats().Speed < g.enemy(0).Def().Enemy.Speed
		if !helped || len(far.Statuses().List) > 0 {
			t.Errorf("with %s, a near tower has %v and a far one %v", hero.Name, near.Statuses().List, far.Statuses().List)
		}
		if fighting := g.Hero().Stats().Speed; fighting != hero.Speed || resting <= fighting {
			t.Errorf("%s has the speed %v at rest, and %v in a fight", hero.Name, resting, fighting)
		}
	}
}

func TestBaseTalentsAndAbilitiesLeaveTheirSigns(t *testing.T) {
	library := testpack.OnBase(t, []byte(drillYard))
	for _, line := range []string{
		"warden riposte: bleeding", "warden iron_rim: brittle", "warden call_the_watch: soldier", "warden bitter_words: marked", "warden relief_charge: statuses.run_up",
		"ranger hunters_mark: marked revealed", "ranger pack_leader: pack_leader hound", "ranger winter_volley: frozen", "ranger deadeye: deadeye", "ranger covering_fire: bleeding",
		"pyromancer: statuses.stoked", "pyromancer scorched_earth: burning_crater", "pyromancer lamp_oil: oiled ablaze", "pyromancer flashover: flashover",
		"pyromancer bellows: bellows", "pyromancer phoenix: phoenix ablaze", "pyromancer firestorm: statuses.wreathed",
		"cleric searching_light: revealed", "cleric consecration: holy_ground", "cleric collection_plate: collection_plate", "cleric zeal: zeal", "cleric rebuke: cursed", "cleric far_vigil: far_vigil spirit",
		"stormcaller cloudburst: wet", "stormcaller gathering_storm: statuses.brewing", "stormcaller live_wires: statuses.arcing", "stormcaller rolling_thunder: rolling_thunder",
		"stormcaller eye_of_the_storm: eye_of_the_storm", "stormcaller conductor: charged",
		"rogue envenom: poisoned", "rogue ambush: statuses.lurking", "rogue loose_change: strewn_tacks bleeding", "rogue coup_de_grace: coup_de_grace", "rogue hush_money: hush_money",
		"tinker: clockwork_turret clockwork_mine overclock tuned", "tinker flame_turret: clockwork_dragon", "tinker tar_mines: oiled", "tinker salvage: salvage",
		"tinker spring_heels: spring_heels", "tinker redline: statuses.redlined",
		"druid: bleeding rain_cloud wet statuses.bear_form", "druid briar_patch: wild_briars", "druid hailstorm: frozen", "druid spore_burst: poisoned",
		"druid elder_bear: elder_bear bear_form", "druid standing_stone: menhir",
	} {
		who, signs, _ := strings.Cut(line, ":")
		var ids []content.ID
		for id := range strings.FieldsSeq(who) {
			ids = append(ids, content.ID(id))
		}
		g := drill(t, library, ids[0], ids[1:]...).spar()
		for sign := range strings.FieldsSeq(signs) {
			if !g.shows(sign) {
				t.Errorf("%s: no sign of %s", who, sign)
			}
		}
	}
}

func TestBaseTalentsThatHoldANumber(t *testing.T) {
	library := testpack.OnBase(t, []byte(drillYard))
	for _, c := range []struct {
		hero, talent content.ID
		cast         string
		whose        components.Kind
	}{{"warden", "bastion", "", components.Tower}, {"ranger", "high_ground", "", components.Hero}, {"tinker", "foreman", "cast deploy_turret 5,2", components.NPC}} {
		cooldown := func(talents ...content.ID) content.Seconds {
			g := drill(t, library, c.hero, talents...).do("start_wave")
			if c.cast != "" {
				g.do(c.cast)
			}
			return g.run(15).nth(c.whose, 0).Stats().Cooldown
		}
		equal(t, fmt.Sprint("a faster attack with ", c.talent), cooldown(c.talent) < cooldown(), true)
	}
}

func TestBaseTalentsThatRewardSeeingAWaveOutByTheTowers(t *testing.T) {
	library := testpack.OnBase(t, []byte(drillYard))
	win := func(hero content.ID, talents ...content.ID) *game {
		g := drill(t, library, hero, talents...).do("start_wave")
		g.Hero().Fighter().Power = 1000 * maps.One
		g.Refresh(g.Hero())
		return g.finish()
	}
	equal(t, "protection money", win("rogue", "protection_racket").Ledger().Gold > win("rogue").Ledger().Gold, true)
	g := win("druid", "deep_roots").do("move 8,2").run(300)
	equal(t, "growth that stays", g.nth(components.Tower, 0).Stats().Damage > g.nth(components.Tower, 3).Stats().Damage, true)
}

func TestAMineWaitsForCompanyAndGoesOffOnce(t *testing.T) {
	g := drill(t, testpack.OnBase(t, []byte(drillYard)), "tinker").do("cast lay_mines 1,2").run(300)
	equal(t, "mines that wait", len(g.All(components.Patch)), 3)
	equal(t, "mines that are left", len(g.do("start_wave").run(60).All(components.Patch)) < 3, true)
}
