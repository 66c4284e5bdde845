package systems_test

import (
	"fmt"
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/content/formula"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

// outfitted starts a game under the base pack's rules, with a hero who has some of its items and waves of three dummies that stand in the gate.
func outfitted(t *testing.T, npcs string, items ...content.ID) *game {
	t.Helper()
	const dummies = `{"groups": [{"enemy": "dummy", "count": 3, "interval": 0}]}`
	library := testpack.OnBase(t, fmt.Appendf(nil, `{"format": 1, "id": "range",
		"characters": [{"id": "tester", "hp": 1000, "damage": 10, "range": 4, "speed": 4, "fighting_style": "PH", "towers": ["peg", "torch", "rod", "barricade"]}],
		"towers": [{"id": "peg", "cost": 1, "damage": 10, "range": 0.5, "upgrades": ["peg_2"]}, {"id": "peg_2", "extends": "peg", "upgrades": ["peg_3"]},
			{"id": "peg_3", "extends": "peg", "upgrades": []}, {"id": "torch", "extends": "peg_3", "tags": ["fire"]}, {"id": "rod", "extends": "peg_3", "tags": ["shock"]}],
		"traps": [{"id": "tack", "cost": 1, "damage": 10, "range": 3}],
		"enemies": [{"id": "dummy", "hp": 1000, "speed": 0.01, "hostility": "PASSIVE", "tags": ["stealthy"]}],
		"waves": [{"id": "dummies", "list": [%s, %[1]s, %[1]s]}],
		"maps": [{"id": "range", "waves": "dummies", "gold": 200, "start": [2, 3], "kit": ["tack"], "npcs": [%s], "tiles": [
			"######################", "#____________________#", "1...................O#", "#____________________#", "######################"]}]}`, dummies, npcs))
	return begin(t, library, ecs.Setup{Map: "range", Character: "tester", Difficulty: "normal", Seed: 1, Loadout: &ecs.Loadout{Items: items}})
}

// gave reports whether anyone has gained a status so far.
func (g *game) gave(status content.ID) bool {
	return slices.ContainsFunc(g.seen, func(e ecs.Event) bool { return e.Kind == ecs.Gained && e.Status.ID == status })
}

// slayAll kills the wave with one blow each from the hero.
func (g *game) slayAll() *game {
	power := g.Hero().Fighter().Power
	g.Hero().Fighter().Power = 1000 * maps.One
	g.Refresh(g.Hero())
	g.finish().Hero().Fighter().Power = power
	g.Refresh(g.Hero())
	return g
}

func TestBaseItemsSetUpReactions(t *testing.T) {
	for _, c := range []struct {
		item     content.ID
		cast     string
		statuses []content.ID
	}{
		{"oil_flask", "throw_oil", []content.ID{"oiled"}},
		{"signal_rocket", "fire_rocket", []content.ID{"revealed", "marked"}},
		{"bottled_winter", "throw_winter", []content.ID{"frozen"}},
		{"pet_cloud", "", []content.ID{"wet"}},
		{"glacier_maul", "", []content.ID{"chilled", "frozen"}},
		{"painted_target", "", []content.ID{"marked"}},
		{"watchmans_lantern", "", []content.ID{"revealed"}},
		{"hex_doll", "", []content.ID{"cursed", "dazed"}},
		{"plague_mask", "", []content.ID{"poisoned"}},
		{"box_of_woes", "", []content.ID{"wet", "oiled", "marked", "cursed"}},
	} {
		g := outfitted(t, "", c.item).do("start_wave").run(1)
		if c.cast != "" {
			equal(t, "what is left of "+string(c.item), g.do("cast "+c.cast).items(components.Worn), "")
		}
		g.run(600)
		for _, status := range c.statuses {
			equal(t, fmt.Sprint(c.item, " gave ", status), g.gave(status), true)
		}
	}
	equal(t, "matches light oil", outfitted(t, "", "oil_flask", "box_of_matches").do("start_wave").run(1).do("cast throw_oil").run(60).gave("ablaze"), true)
}

func TestBaseItemsFavourSomeTowers(t *testing.T) {
	for item, want := range map[content.ID]string{
		"weathercock": "rod", "smiths_bellows": "torch", "architects_compass": "peg_3", "carrier_pigeon": "peg_2", "masons_trowel": "peg",
		"spare_spring": "tack", "ripe_cheese": "tack",
	} {
		g := outfitted(t, "", item).do("build rod 1,1", "build torch 2,1", "build peg 3,1", "upgrade peg_2 3,1", "upgrade peg_3 3,1",
			"build peg 19,1", "upgrade peg_2 19,1", "build peg 8,1", "build barricade 7,1", "build barricade 9,1", "place_trap tack 5,2")
		var favoured []content.ID
		for _, e := range slices.Concat(g.All(components.Tower), g.All(components.Trap)) {
			if a, s := e.Def().Attack, e.Stats(); s.Damage > a.Damage || s.Range > a.Range || s.Cooldown < a.Cooldown {
				favoured = append(favoured, e.Def().ID)
			}
		}
		equal(t, string(item), fmt.Sprint(favoured), "["+want+"]")
	}
}

func TestBaseItemsForThePurseTheRoadAndTheMaze(t *testing.T) {
	equal(t, "gold with interest", outfitted(t, "", "piggy_bank").do("start_wave").slayAll().Ledger().Gold, 220)
	g := outfitted(t, "", "midas_gauntlet")
	about(t, "damage with 200 gold", g.Hero().Stats().Damage, 18)
	equal(t, "gold after three kills", g.do("start_wave").slayAll().Ledger().Gold, 206)
	g = outfitted(t, "", "winged_sandal")
	about(t, "speed on the open road", g.Hero().Stats().Speed, 8.8)
	about(t, "speed in a fight", g.do("start_wave").run(7).Hero().Stats().Speed, 4)
	about(t, "health with 20 tiles to go", outfitted(t, "", "ball_of_thread").do("start_wave").run(1).enemy(0).Health().Max, 980)
}

func TestBaseConsumablesThatHurtHealAndPush(t *testing.T) {
	g := outfitted(t, "", "powder_keg", "healing_draught", "eviction_notice").do("start_wave").run(1)
	about(t, "a bystander's wounds", g.do("cast throw_keg").enemy(2).Health().Taken, 40)
	g.Hero().SetHealth(100 * maps.One)
	about(t, "health", g.do("cast drink_draught").Hero().Health().Now, 800)
	before := g.run(900).enemy(2).At().X
	equal(t, "pushed back", g.do("cast serve_notice").run(9).enemy(2).At().X < before, true)
}

func TestBaseSets(t *testing.T) {
	g := outfitted(t, "", "captains_sabre", "plumed_hat", "medal_of_valour", "tin_soldiers").do("cast throw_soldiers 4,2").run(7)
	def, soldier := g.npc().Def(), g.npc().Stats()
	equal(t, "soldiers", len(g.All(components.NPC)), 3)
	equal(t, "a soldier is stronger, faster and hardier", soldier.Damage > def.Attack.Damage && soldier.Cooldown < def.Attack.Cooldown && g.npc().Health().Max > def.NPC.HP, true)
	equal(t, "with an escort", len(g.do("start_wave").run(460).All(components.NPC)), 5)

	wounds := func(items ...content.ID) maps.Fixed {
		return outfitted(t, "", items...).do("start_wave").run(200).enemy(2).Health().Taken
	}
	equal(t, "lightning strikes the wet", wounds("pet_cloud", "weathercock") > wounds("pet_cloud"), true)

	g = outfitted(t, "", "spare_spring", "ripe_cheese").do("place_trap tack 2,2", "move 20,3", "start_wave").finish()
	equal(t, "traps draw blood", g.gave("bleeding"), true)
	within(t, "gold from pelts", g.Ledger().Gold-199, 2, 6)
}

func TestABaseGuardAnswersArchersGrowsAndRousesTheNextWave(t *testing.T) {
	for _, guard := range []string{"basilisk", "yeti"} {
		g := outfitted(t, `{"npc": "`+guard+`", "at": [18, 3], "chest": [19, 3]}`)
		full := g.npc().Health().Max
		equal(t, "it has grown", g.do("start_wave").slayAll().npc().Health().Max > full, true)
		equal(t, "the hero is hurt from beyond its leash", g.do("move 14,3").run(200).Hero().Health().Taken > 0, true)
		g.npc().SetHealth(1)
		about(t, "the next wave's health", g.run(150).do("move 2,3", "start_wave").run(1).enemy(0).Health().Max, 1200)
		about(t, "that of the one after", g.slayAll().do("start_wave").run(1).enemy(0).Health().Max, 1000)
	}
}

func TestBaseDwellersFightForTheHeroAndGrowWithTheWaves(t *testing.T) {
	for _, id := range []string{"golem", "bear", "captive", "sellsword", "sentry"} {
		hardest := func(wave int) (most maps.Fixed) {
			g := outfitted(t, `{"npc": "`+id+`", "at": [3, 1]}`)
			for range wave - 1 {
				g.do("start_wave").slayAll()
			}
			g.seen = nil
			for _, e := range g.do("start_wave", "move 3,1").run(200).seen {
				if e.Kind == ecs.Hit && e.Other == g.npc().ID() {
					most = max(most, e.Amount)
				}
			}
			equal(t, id+" is seasoned", g.npc().Is(formula.NewTag("seasoned")), wave > 1 && id != "sentry")
			return most
		}
		first := hardest(1)
		equal(t, id+" fights, and harder later", first > 0 && hardest(3) > first, true)
	}
}
