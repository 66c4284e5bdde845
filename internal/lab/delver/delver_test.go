package delver

import (
	"slices"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/descent"
	"crawler/internal/play/match"
)

func TestABaseDescentThatIsSavedOnTheWayEndsTheSame(t *testing.T) {
	const end, stride = 16_000, 3_701
	setup := descent.Setup{Character: "rogue", Seed: 3, Tier: descent.EveryTier}
	whole, broken := must.Get(descent.New(testpack.Base(t), setup)), must.Get(descent.New(testpack.Base(t), setup))
	broken.Share(whole.Floors())
	must.Get(0, must.Get(New("greedy")).Play(t.Context(), whole, end))
	for until := content.Tick(stride); broken.Ticks() < end && broken.Phase() != descent.Over; until += stride {
		must.Get(0, must.Get(New("greedy")).Play(t.Context(), broken, min(until, end)))
		broken = must.Get(must.Get(descent.Decode(must.Get(broken.Record().Encode()), nil)).Resume())
	}
	if whole.Depth() < 2 || whole.Ticks() != end || broken.Hash() != whole.Hash() || broken.Credit().By != match.Computer {
		t.Errorf("got\n%+v\nwant\n%+v", broken.Summary(), whole.Summary())
	}
}

func TestEveryBaseHeroStartsWithTwoFamiliesAndCanShootUp(t *testing.T) {
	library := testpack.Base(t)
	for _, hero := range library.Characters.All() {
		start := library.Descents.GetOrFirst("").StartOf(hero)
		aloft := func(id content.ID) bool {
			tower := library.Towers.Get(id)
			return tower.Damage > 0 && tower.ReachesFlyers()
		}
		if len(start) != 2 || !slices.ContainsFunc(start, aloft) {
			t.Errorf("%s starts with %v", hero.ID, start)
		}
	}
}

// cellar is a descent of two floors. Its pin reaches the whole map, but no flyer.
const cellar = `
characters.hero {towers: [pin]}
enemies.walker {speed: 8}
towers.pin {damage: 100, range: 100, cooldown: 0.2, ground_only: true}
towers.stake {cost: 50, damage: 100, range: 100, ground_only: true}
towers.wand {cost: 50, damage: 100, range: 100, fighting_style: MH, splash: 1}
relics.pebble {}
relics.star {rarity: MYTHIC}
waves.rule {growth: {budget: 100, pool: [{enemy: walker}]}}
dungeons.cave {waves: rule, layouts: [{layout: HALLS}], enemies: [{enemy: walker}]}
descents.cellar {difficulty: normal, lives: 2, towers: [stake, post, wand], draft: {}, doors: [{name: Door}],
	acts: [{name: Act, floors: [{waves: 1, budget: 100, enemies: 3, duration: 1, gold: 100}, {waves: 1, budget: 100, enemies: 3, duration: 1, gold: 100}]}]}
`

func play(t *testing.T, name, changes string) descent.Summary {
	run := must.Get(descent.New(testpack.Library(t, "1..O", cellar+changes), descent.Setup{}))
	must.Get(0, must.Get(New(name)).Play(t.Context(), run, match.NoLimit))
	return run.Summary()
}

func TestEachBotPlaysToTheEnd(t *testing.T) {
	for name, want := range map[string]ecs.Outcome{"idle": ecs.Lost, "greedy": ecs.Won, "planner": ecs.Won, "random": ""} {
		if s := play(t, name, ""); s.Phase != descent.Over || want != "" && s.Outcome != want {
			t.Errorf("%s: %+v", name, s)
		}
	}
}

func TestGreedyDraftsSensibly(t *testing.T) {
	for changes, want := range map[string]content.ID{
		"descents.cellar {draft: {relic: 0}}":  "wand",
		"descents.cellar {draft: {family: 0}}": "star",
	} {
		if drafted := play(t, "greedy", changes).Floors[0].Drafted; len(drafted) != 1 || drafted[0].ID != want {
			t.Errorf("%s: it took %v, not %s", changes, drafted, want)
		}
	}
	const doors = "descents.cellar {doors: [{name: Grim, hp: 3}, {name: Mild}], most_doors: 2}"
	if door := play(t, "greedy", doors).Floors[0].Door; door != "Mild" {
		t.Errorf("it took the door %s, for nothing", door)
	}
}
