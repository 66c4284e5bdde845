package balance

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

const yard = `
	H_______________
	1..............#
	______________.#
	O..............#
	________________`

// sound is a small game with nothing wrong: three even towers, a slow, an aura and a wall, and waves that grow smoothly.
const sound = `
	maps.field {gold: 300, lives: 20}
	characters.hero {towers: [bow, sling, dart, chill, flag, post]}
	towers.bow {cost: 50, damage: 10, range: 3, cooldown: 0.5}
	towers.sling {cost: 60, damage: 20, range: 3.5, cooldown: 1}
	towers.dart {cost: 50, damage: 6, range: 3, cooldown: 0.3}
	towers.chill {cost: 50, damage: 0.5, range: 3, effects: [{kind: SLOW, amount: 0.4, duration: 2}]}
	towers.flag {cost: 50, abilities: [cheer]}
	abilities.cheer {trigger: AUTO, target: TOWERS, radius: 2.5, cooldown: 1, effects: [{kind: STAT, stat: DAMAGE, amount: 0.3, duration: 1.5}]}
	waves.waves {count: 6, list: null, growth: {budget: 600, budget_growth: 1.25, enemies: 6, enemies_growth: 1, duration: 4, reward: 40, pool: [{enemy: walker}]}}
`

func study(t *testing.T, bot string, games int, definitions string) Study {
	t.Helper()
	return Study{Library: testpack.Library(t, yard, sound+definitions), Setups: []ecs.Setup{testpack.Setup(1)}, Bot: bot, Games: games}
}

func play(t *testing.T, s Study) *Run {
	t.Helper()
	run, err := s.Play(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func ofKind(findings []Finding, kinds ...FindingKind) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return !slices.Contains(kinds, f.Kind) })
}

func TestASoundPackIsAccusedOfNothing(t *testing.T) {
	for _, bot := range []string{"greedy", "random"} {
		report := play(t, study(t, bot, 40, "")).Report()
		for _, f := range ofKind(report.Findings, Spike, tooStrong, tooWeak, neverUsed, stalledGames, heroCarries, leakingEnemy) {
			// That a bot passes support over is a fact about the bot, and the finding says so.
			if f.Kind != neverUsed || !strings.Contains(f.Text, "undervalue support") {
				t.Errorf("%s: %s", bot, f.Text)
			}
		}
		for _, u := range report.Towers {
			if want := slices.Contains([]content.ID{"chill", "flag", "post"}, u.ID); u.Support != want || bot == "random" && u.Picks == 0 {
				t.Errorf("%s: %s has support %v and %v picks", bot, u.ID, u.Support, u.Picks)
			}
		}
	}
}

func TestPlantedFaultsAreFoundAndNamed(t *testing.T) {
	const dud = `towers.dart {name: "Pea shooter", damage: 0.1}`
	for name, c := range map[string]struct {
		bot, fault string
		want       Finding
	}{
		"tripled health":           {"greedy", "waves.waves {tuning: [{from: 4, hp: 3}, {from: 5}]}", Finding{Kind: Spike, Wave: 4, Text: "Wave 4 is a spike, with 3.0 times the health"}},
		"tripled damage":           {"greedy", "towers.sling {damage: 60}", Finding{Kind: tooStrong, ID: "sling", Text: "sling "}},
		"tripled damage at random": {"random", "towers.sling {damage: 60}", Finding{Kind: tooStrong, ID: "sling", Text: "sling is too strong for its price"}},
		"useless and passed over":  {"greedy", dud, Finding{Kind: neverUsed, ID: "dart", Text: "never buys Pea shooter (dart)."}},
		"useless and bought":       {"random", dud, Finding{Kind: tooWeak, ID: "dart", Text: "Pea shooter (dart) is not worth its price"}},
		"harmless and bought":      {"random", "towers.dart {damage: 0}", Finding{Kind: tooWeak, ID: "dart", Text: "deals 0% of the damage"}},
	} {
		t.Run(name, func(t *testing.T) {
			found := ofKind(play(t, study(t, c.bot, 30, c.fault)).Report().Findings, c.want.Kind)
			found = slices.DeleteFunc(found, func(f Finding) bool { return strings.Contains(f.Text, "support") })
			if len(found) != 1 || found[0].Wave != c.want.Wave || found[0].ID != c.want.ID || !strings.Contains(found[0].Text, c.want.Text) {
				t.Errorf("got %+v", found)
			}
		})
	}
}

// A first level this strong is most of what the bot builds, which leaves too little to compare its firepower with.
func TestATripledTowerInTheBasePackIsNamed(t *testing.T) {
	for character, tower := range map[content.ID]content.ID{"warden": "ballista", "cleric": "obelisk"} {
		fault := fmt.Appendf(nil, `{"format": 1, "id": "fault", "towers": [{"id": %q, "extends": %[1]q, "damage": %v}]}`,
			tower, 3*testpack.Base(t).Towers.Get(tower).Damage)
		setup := testpack.Setup(1)
		setup.Character = character
		s := Study{Library: testpack.OnBase(t, fault), Setups: []ecs.Setup{setup}, Bot: "greedy", Games: minSamples}
		if found := ofKind(play(t, s).Report().Findings, tooStrong); len(found) != 1 || found[0].ID != tower {
			t.Errorf("%s: got %+v", tower, found)
		}
	}
}

// alone is a game that only the hero fights, so that idle decides nothing.
const alone = `
	characters.hero {damage: 100, cooldown: 0.2}
	enemies.ghost {hp: 100, speed: 30, leak: 8, hostility: PASSIVE, armor: 0.8}
	waves.waves {count: null, growth: null, list: [
		{groups: [{enemy: walker, count: 3}]}, {groups: [{enemy: walker, count: 3}]},
		{groups: [{enemy: walker}, {enemy: ghost, hp_scale: 2}]}, {groups: [{enemy: walker, count: 3}]}]}
`

func TestOtherFindings(t *testing.T) {
	for name, c := range map[string]struct {
		bot, pack string
		want      Finding
	}{
		"a spike that is not in health": {"idle", alone, Finding{Kind: Spike, Wave: 3, Text: "it takes 8.0 lives a game."}},
		"one enemy takes the lives":     {"idle", alone, Finding{Kind: leakingEnemy, ID: "ghost", Text: "takes 100% of all the lives lost"}},
		"always won":                    {"idle", alone, Finding{Kind: alwaysWon, Text: "12.0 lives left"}},
		"never won":                     {"idle", "", Finding{Kind: neverWon, Wave: 3, Text: "Wave 3 ends the most: 20"}},
		"the hero does it all":          {"greedy", alone, Finding{Kind: heroCarries, Text: "more than every tower"}},
		"gold piles up":                 {"greedy", "maps.field {gold: 100000}\nwaves.waves {count: 3}", Finding{Kind: goldPilesUp, Wave: 1, Text: "dearest tower costs 60"}},
	} {
		t.Run(name, func(t *testing.T) {
			found := ofKind(play(t, study(t, c.bot, 20, c.pack)).Report().Findings, c.want.Kind)
			if len(found) != 1 || found[0].Wave != c.want.Wave || found[0].ID != c.want.ID || !strings.Contains(found[0].Text, c.want.Text) {
				t.Errorf("got %+v", found)
			}
		})
	}
}

func TestAFewGamesAccuseNobody(t *testing.T) {
	findings := play(t, study(t, "greedy", minSamples-1, "towers.sling {damage: 60}")).Report().Findings
	if len(findings) != 1 || findings[0].Kind != fewGames {
		t.Errorf("got %+v", findings)
	}
}

func TestACharacterWhoFaresDifferentlyIsNamed(t *testing.T) {
	s := study(t, "idle", 10, alone+"characters.twin {hp: 9, fighting_style: PH, range: 30, damage: 100, cooldown: 0.2}\ncharacters.clerk {hp: 9}\nmaps.field {lives: 10}")
	s.Setups = nil
	for _, hero := range []content.ID{"hero", "twin", "clerk"} {
		s.Setups = append(s.Setups, ecs.Setup{Character: hero, Difficulty: "normal"})
	}
	report := play(t, s).Report()
	if found := ofKind(report.Findings, outlierHero); len(found) != 1 || found[0].Text != "clerk wins 0% of the games, and the other characters 100%." {
		t.Errorf("got %+v", found)
	}
	if report.Games != 30 || report.Wins != 20 || report.Character != "" || report.Map != "field" || report.Cell("field", "twin").Wins != 10 {
		t.Errorf("got %+v", report.Score)
	}
}

func TestAStalledGameIsCountedAndItsSeedGiven(t *testing.T) {
	run, err := study(t, "", 1, "").Play(t.Context(), playedBy(scripted{}))
	if err != nil {
		t.Fatal(err)
	}
	r := run.Report()
	if r.Unfinished != 1 || r.Waves[0].Survival != 0 || r.Waves[0].Defeats != 0 || !strings.Contains(r.Findings[0].Text, "seed is 1") {
		t.Errorf("got %+v and %+v", r.Score, r.Findings)
	}
}
