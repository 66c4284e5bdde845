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
)

// towerYard is the base pack with a straight road, three slow dummies in a bunch, and a hero who can build some towers.
func towerYard(t *testing.T, more string, towers ...content.ID) *game {
	t.Helper()
	library := testpack.OnBase(t, []byte(`{"format": 1, "id": "tower_yard",
		"characters": [{"id": "idler", "hp": 100}],
		"enemies": [{"id": "yard_dummy", "hp": 100000, "speed": 0.3, "hostility": "PASSIVE", "tags": ["stealthy"]}],
		"waves": [{"id": "yard", "list": [{"groups": [{"enemy": "yard_dummy", "count": 3, "interval": 1}]}, {"groups": [{"enemy": "yard_dummy"}]}]}],
		"maps": [{"id": "yard", "waves": "yard", "gold": 5000, "lives": 50, "start": [11, 1], "tiles": ["1..........O", "____________"]}]`+more+`}`))
	return begin(t, library, ecs.Setup{Map: "yard", Character: "idler", Difficulty: "normal", Seed: 1, Loadout: &ecs.Loadout{Towers: towers}})
}

func TestEveryBaseStatusHasAReactionThatFiresAndIsSeen(t *testing.T) {
	var towers []string
	var reactions []content.Reaction
	var ids []content.ID
	for _, id := range strings.Fields("wet oiled ablaze chilled frozen brittle poisoned bleeding marked revealed cursed charged skewered dazed") {
		all := testpack.Base(t).Statuses.Get(content.ID(id)).Reactions()
		all = slices.DeleteFunc(all, func(r content.Reaction) bool { return r.Ability == nil })
		if len(all) == 0 {
			t.Errorf("%s has no reaction", id)
		}
		for _, r := range all {
			towers = append(towers, fmt.Sprintf(`{"id": "try_%d", "tags": [%q], "damage": 10, "range": 5, "cooldown": 0.2, "pulse": true,
				"effects": [{"kind": "STATUS", "status": %q, "if": "not target.has('%[3]s')"}]}`, len(ids), r.Tag.String(), id))
			ids, reactions = append(ids, content.ID(fmt.Sprint("try_", len(ids)))), append(reactions, r)
		}
	}
	library := towerYard(t, `, "towers": [`+strings.Join(towers, ",")+`]`).Library()
	for i, r := range reactions {
		g := begin(t, library, ecs.Setup{Map: "yard", Character: "idler", Difficulty: "normal", Seed: 1, Loadout: &ecs.Loadout{Towers: ids}})
		g.do(fmt.Sprintf("build %s 1,1", ids[i]), "start_wave").run(120)
		fired := slices.ContainsFunc(g.seen, func(e ecs.Event) bool { return e.Kind == ecs.Used && e.Ability.Name == r.Ability.Name })
		if !fired || r.Ability.Name == "" || r.Ability.Visual == "" {
			t.Errorf("%s and %s: %q fired: %t, with the picture %q", r.Status.ID, r.Tag, r.Ability.Name, fired, r.Ability.Visual)
		}
	}
}

func (g *game) bearers(status string) (n int) {
	for _, e := range g.All(components.Enemy) {
		if e.Is(content.NewTags(status)[0]) {
			n++
		}
	}
	return n
}

func TestFireSpreadsAmongTheOiled(t *testing.T) {
	g := towerYard(t, `, "towers": [{"id": "match", "tags": ["fire"], "damage": 1, "range": 5, "cooldown": 100}]`, "oil_vat", "match")
	equal(t, "oiled", g.do("build oil_vat 1,1", "start_wave").run(120).bearers("oiled"), 3)
	equal(t, "lit by the match", g.do("sell 1,1", "build match 1,1").run(2).bearers("ablaze"), 1)
	equal(t, "lit by each other", g.run(40).bearers("ablaze"), 3)
}

func TestChillBuildsUpToAFreezeThatCannotBeKeptUp(t *testing.T) {
	g := towerYard(t, "", "frost").do("build frost 1,1", "start_wave").run(72)
	equal(t, "the first is frozen", g.enemy(0).Is(content.NewTags("frozen")[0]) && g.enemy(0).Stats().Stunned, true)
	first := g.run(90).enemy(0)
	equal(t, "it is then brittle, and takes no chill", first.Is(content.NewTags("brittle")[0]) && !first.Is(content.NewTags("chilled")[0]), true)
}

func TestAWatchtowerRevealsAndMarks(t *testing.T) {
	g := towerYard(t, "", "watchtower").do("build watchtower 1,1", "start_wave").run(120)
	equal(t, "revealed", g.bearers("revealed"), 3)
	equal(t, "marked", g.bearers("marked"), 2)
}

func TestASunbeamRampsUp(t *testing.T) {
	g := towerYard(t, "", "sunbeam").do("build sunbeam 1,1", "start_wave")
	first := g.run(27).tower(0).Fighter().Dealt
	before := g.run(90).tower(0).Fighter().Dealt
	if later := g.run(27).tower(0).Fighter().Dealt - before; later < first*3/2 {
		t.Errorf("it deals %v at first, and %v later", first, later)
	}
}

func TestBarracksKeepTheirNumbersAndAnUpgradeRelievesTheTroops(t *testing.T) {
	troops := func(g *game) (names string) {
		for _, e := range g.All(components.NPC) {
			names += string(e.Def().ID) + " "
		}
		return names
	}
	g := towerYard(t, "", "barracks").do("build barracks 3,1").run(400)
	equal(t, "mustered", troops(g), "soldier soldier soldier ")
	equal(t, "relieved", troops(g.do("upgrade barracks_2 3,1").run(400)), "veteran veteran veteran ")
	fresh := g.npc().Health().Max
	g.do("cast rally_point 6,0", "start_wave").run(90)
	equal(t, "at the rally point", g.npc().Tile().X, 6)
	about(t, "health in wave 1", g.npc().Health().Max.Div(fresh), 1.12)
}

func TestFarmsPayLessInAGlutAndAMintPaysInterest(t *testing.T) {
	for builds, want := range map[string]string{"farm 1,1": "18", "farm 1,1;farm 2,1": "16 16", "mint 1,1": "42 40"} {
		g := towerYard(t, "", "farm", "mint")
		for build := range strings.SplitSeq(builds, ";") {
			g.do("build " + build)
		}
		equal(t, builds, g.do("start_wave").run(1300).earnings(), want)
	}
}
