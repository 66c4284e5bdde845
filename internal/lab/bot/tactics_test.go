package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/lab/bot"
	"crawler/maps"
	"crawler/systems"
)

// tactics is a pack in which a bow is the plain choice, and each other tower is worth having for one reason only.
const tactics = `{"format": 1, "id": "tactics", "name": "Tactics",
"statuses": [{"id": "t_soaked", "duration": 6, "takes": {"t_spark": 3}}, {"id": "t_seen"}, {"id": "t_shut", "takes": {"all": 0}}],
"enemies": [
  {"id": "t_walker", "hp": 900, "hostility": "PASSIVE"},
  {"id": "t_sneak", "extends": "t_walker", "hp": 150, "hidden": "not self.has('t_seen')"},
  {"id": "t_frail", "extends": "t_walker", "hp": 1},
  {"id": "t_boss", "extends": "t_walker", "hp": 300, "speed": 1, "boss": true, "leak": 20,
   "abilities": [{"trigger": "ALWAYS", "if": "distance(self, hero) > 2", "effects": [{"kind": "STATUS", "status": "t_shut"}]}]}],
"npcs": [{"id": "t_troop", "hp": 100, "damage": 10, "range": 1.5, "hostility": "HOSTILE"}],
"towers": [
  {"id": "t_bow", "cost": 50, "damage": 20, "range": 3},
  {"id": "t_sparker", "extends": "t_bow", "tags": ["t_spark"]},
  {"id": "t_hose", "cost": 50, "range": 3, "pulse": true, "effects": [{"kind": "STATUS", "status": "t_soaked"}]},
  {"id": "t_eye", "cost": 50, "abilities": [{"trigger": "ALWAYS", "target": "ENEMIES", "radius": 5, "only": "target.has('t_sneak')",
    "effects": [{"kind": "STATUS", "status": "t_seen"}]}]},
  {"id": "t_farm", "cost": 50, "abilities": [{"trigger": "ON_WAVE_END", "effects": [{"kind": "GOLD", "amount": 20}]}]},
  {"id": "t_camp", "cost": 50, "abilities": [{"trigger": "ON_SPAWN", "effects": [{"kind": "SUMMON", "npc": "t_troop", "count": 4}]},
    {"id": "t_rally", "trigger": "ACTIVE", "manual": true, "cooldown": 1, "target": "GROUND", "range": 4, "effects": [{"kind": "RALLY"}]}]}],
"characters": [{"id": "t_hero", "hp": 100, "speed": 4}],
"maps": [{"id": "t_lane", "gold": 300, "lives": 20, "tiles": ["#______________________#", "#1....................O#", "#______________________#"]}],
"waves": [
  {"id": "t_walkers", "list": [{"groups": [{"enemy": "t_walker", "count": 6}]}]},
  {"id": "t_sneaks", "list": [{"groups": [{"enemy": "t_sneak", "count": 6}]}]},
  {"id": "t_boss", "list": [{"groups": [{"enemy": "t_boss"}]}]},
  {"id": "t_long", "count": 16, "growth": {"budget": 5, "reward": 30, "pool": [{"enemy": "t_frail"}]}},
  {"id": "t_short", "extends": "t_long", "count": 4}]}`

func tacticsGame(t *testing.T, library *content.Library, waves content.ID, seed uint64, towers ...content.ID) *game {
	t.Helper()
	setup := ecs.Setup{Map: "t_lane", Character: "t_hero", Waves: waves, Seed: seed, Loadout: &ecs.Loadout{Towers: towers}}
	return begin(t, library, "greedy", setup).finish(t)
}

func TestGreedyBuildsATowerOnlyWhereItsUseArises(t *testing.T) {
	library := testpack.OnBase(t, []byte(tactics))
	for _, c := range []struct {
		waves, beside, tower content.ID
		wanted               bool
	}{
		{"t_walkers", "t_sparker", "t_hose", true},
		{"t_walkers", "t_bow", "t_hose", false},
		{"t_sneaks", "t_bow", "t_eye", true},
		{"t_walkers", "t_bow", "t_eye", false},
		{"t_long", "t_bow", "t_farm", true},
		{"t_short", "t_bow", "t_farm", false},
		{"t_walkers", "t_bow", "t_camp", true},
	} {
		for seed := range uint64(3) {
			g := tacticsGame(t, library, c.waves, seed, c.beside, c.tower)
			if built := g.bought[c.tower]; built != c.wanted {
				t.Errorf("%+v, seed %d: built is %v", c, seed, built)
			}
		}
	}
}

func TestGreedyRalliesItsTroopsOnTheRoad(t *testing.T) {
	g := tacticsGame(t, testpack.OnBase(t, []byte(tactics)), "t_walkers", 1, "t_camp")
	for _, camp := range g.All(components.Tower) {
		if caster := camp.Caster(); !caster.Rallied || caster.Rally.Y != 1 {
			t.Errorf("the camp at %v has %+v", camp.Tile(), caster)
		}
	}
	if len(g.All(components.Tower)) == 0 {
		t.Error("it built no camp")
	}
}

func TestGreedyKeepsItsHeroBesideABoss(t *testing.T) {
	if g := tacticsGame(t, testpack.OnBase(t, []byte(tactics)), "t_boss", 1, "t_bow"); g.Ledger().Outcome != ecs.Won {
		t.Errorf("the boss got through: %+v", g.sent)
	}
}

func TestAPennedBotBuysNothingOutsideItsPen(t *testing.T) {
	pen := bot.Pen{At: maps.Tile{X: 18, Y: 12}, Radius: 6 * maps.One}
	for _, name := range []string{"random", "greedy"} {
		w, err := systems.Begin(testpack.Base(t), ecs.Setup{Map: "ossuary", Difficulty: "easy", Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		player, _ := bot.NewPenned(name, 1, pen)
		(&game{w, player, map[ecs.Action]int{}, map[content.ID]bool{}}).play(t, 6*minute)
		var outside []string
		for _, e := range slices.Concat(w.All(components.Tower), w.All(components.Trap)) {
			if e.Building().Spent > 0 && !pen.Holds(e.Tile()) {
				outside = append(outside, fmt.Sprint(e.Def().ID, e.Tile()))
			}
		}
		if built := len(w.All(components.Tower)); built < 3 || outside != nil {
			t.Errorf("%s built %d towers, and outside the pen %v", name, built, outside)
		}
	}
}
