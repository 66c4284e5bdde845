package bot_test

import (
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

// bowAndOdd lets the bot choose between the plain tower and the one on trial.
func bowAndOdd() ecs.Loadout { return ecs.Loadout{Towers: []content.ID{"bow", "odd"}} }

// course is some waves that pay a reward.
func course(waves int) string {
	const wave = `{reward: 40, groups: [{enemy: walker, count: 8, hp_scale: 0.15}]}`
	return "\nwaves.waves {list: [" + strings.Repeat(wave+", ", waves-1) + wave + "]}\n"
}

const (
	marker = `towers.odd {cost: 50, range: 3, fighting_style: MH, effects: [{kind: STATUS, status: mark}]}` + "\n"
	bomb   = `{id: bomb, trigger: ACTIVE, manual: true, target: FOES, range: 6, radius: 2, cooldown: 8, effects: [{kind: DAMAGE, amount: 2000}]`
)

func TestGreedyBuildsWhatAFirstTrialDoesNotShow(t *testing.T) {
	for name, definitions := range map[string]string{
		"a primer whose id comes after its partner's": marker + `statuses.mark {duration: 4, takes: {all: 4}}`,
		"a long fuse": marker + `
			towers.odd {can_hit: "not target.has('mark')"}
			enemies.walker {speed: 0.8}
			statuses.mark {duration: 12, abilities: [{trigger: ON_EXPIRE, effects: [{kind: DAMAGE, amount: 400}]}]}`,
		"a status that bursts at a death": marker + `
			statuses.mark {duration: 6, abilities: [{trigger: ON_DEATH, target: ALLIES, radius: 4, effects: [{kind: DAMAGE, amount: 300}]}]}`,
		"a manual ability from its own status": `
			towers.odd {cost: 50, abilities: [{trigger: ON_SPAWN, effects: [{kind: STATUS, status: armed}]}]}
			statuses.armed {abilities: [` + bomb + `}]}`,
		"a farm that one wave pays for, in a short game": `
			towers.odd {cost: 50, abilities: [{trigger: ON_WAVE_END, effects: [{kind: GOLD, amount: 200}]}]}`,
	} {
		if !taught(t, kitLane, course(4)+definitions, bowAndOdd()).bought["odd"] {
			t.Errorf("it never built %s", name)
		}
	}
}

func TestGreedyCastsWhatIsDearOrComesFromElsewhere(t *testing.T) {
	for name, definitions := range map[string]string{
		"an ability that costs more than the yard's gold": `
			maps.field {gold: 9000}
			towers.bow {abilities: [` + bomb + `, cost: 120}]}`,
		"an ability of a status that the map gives": `
			maps.field {abilities: [{trigger: ON_WAVE_START, target: TOWERS, effects: [{kind: STATUS, status: armed}]}]}
			statuses.armed {abilities: [` + bomb + `}]}`,
	} {
		if taught(t, kitLane, definitions, ecs.Loadout{Towers: []content.ID{"bow"}}).sent[ecs.Cast] == 0 {
			t.Errorf("it never cast %s", name)
		}
	}
}

func TestATrialThatLosesItsGameDoesNotStopTheBot(t *testing.T) {
	g := taught(t, kitLane, course(6)+`towers.odd {cost: 50, abilities: [{trigger: ON_WAVE_END, effects: [{kind: LIVES, amount: -10}]}]}`, bowAndOdd())
	if g.bought["odd"] {
		t.Error("it built a tower that only costs lives")
	}
}

func TestGreedyNeverSellsATowerToBuyItAgain(t *testing.T) {
	g := taught(t, kitLane, course(4)+`
		towers.odd {cost: 400, damage: 40, range: 3}
		maps.field {gold: 5000}`, bowAndOdd())
	if sold := g.sent[ecs.Sell]; sold == 0 || sold > g.built("odd") {
		t.Errorf("it sold %d towers, and has %d better ones", sold, g.built("odd"))
	}
}

func TestANewBotCarriesOnAfterTheHeroIsTransformed(t *testing.T) {
	library := testpack.Library(t, kitLane, school+`
		characters.hero {towers: [bow, club], abilities: [{trigger: AUTO, cooldown: 1, if: "waves_running > 0", effects: [{kind: TRANSFORM, into: brute}]}]}
		characters.brute {hp: 1000, fighting_style: PL, towers: [bow, club]}
		towers.club {cost: 50, damage: 25, range: 3, fighting_style: PL}
		enemies.walker {hp: 150, bounty: 40}
		enemies.bat {hp: 100, flying: true, bounty: 40}
		maps.field {gold: 50}
		waves.waves {list: [{groups: [{enemy: walker, count: 20}, {enemy: bat, count: 6}]}]}`)
	for seed := range uint64(3) {
		handOn(t, library, "greedy", ecs.Setup{Character: "hero", Seed: seed}, 97)
	}
}
