package balance

import (
	"bytes"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

// stocked adds a fighting hero and one or two fair things of each kind to the sound game.
const stocked = `
	waves.waves {count: 3}
	enemies.walker {drop: 0.15}
	characters.hero {damage: 8, range: 5, abilities: [jab], talents: [{level: 1, choices: [keen, quick]}]}
	abilities.jab {trigger: ACTIVE, target: FOES, range: 6, cooldown: 4, effects: [{kind: DAMAGE, amount: 20}]}
	talents.keen {abilities: [{trigger: ALWAYS, target: SELF, effects: [{kind: STAT, stat: DAMAGE, amount: 0.2}]}]}
	talents.quick {abilities: [{trigger: ALWAYS, target: SELF, effects: [{kind: STAT, stat: RATE, amount: 0.2}]}]}
	items.ring {effects: [{kind: STAT, stat: DAMAGE, amount: 0.15}]}
	items.mail {effects: [{kind: STAT, stat: ARMOR, amount: 0.2}]}
	relics.drum {abilities: [{trigger: ALWAYS, target: TOWERS, effects: [{kind: STAT, stat: DAMAGE, amount: 0.1}]}]}
`

func tried(t *testing.T, s Study, budget Budget, jobs int) *Run {
	t.Helper()
	s.Budget = budget
	run := play(t, s)
	if err := run.Try(t.Context(), Options{Jobs: jobs}); err != nil {
		t.Fatal(err)
	}
	return run
}

func TestPlantedChoicesAreNamedAndSoundOnesAreNot(t *testing.T) {
	boost := func(target, amount string) string {
		return "{abilities: [{trigger: ALWAYS, target: " + target + ", effects: [{kind: STAT, stat: DAMAGE, amount: " + amount + "}]}]}\n"
	}
	for _, c := range []struct {
		faults string
		want   []string
	}{
		{"", nil},
		{"items.crown {rarity: LEGENDARY, effects: [{kind: STAT, stat: DAMAGE, amount: 3}]}\ntalents.keen " + boost("SELF", "3") + "relics.horn " + boost("TOWERS", "3"),
			[]string{"dominant crown", "dominant horn", "dominant keen"}},
		{"abilities.jab {radius: 9, effects: [{kind: DAMAGE, amount: 900}]}", []string{"dominant jab"}},
		{"items.ring {effects: [{kind: STAT, stat: DAMAGE, amount: 0.001}]}\ntalents.keen {abilities: []}\nrelics.drum " + boost("TOWERS", "-0.5") +
			"abilities.jab {effects: [{kind: DAMAGE, amount: 0.01}]}", []string{"weak drum", "weak jab", "weak keen", "weak ring"}},
		// The wand drops in every game, but is for another class.
		{"weapons.wand {damage: 1, classes: [MAGE]}\nenemies.walker {drop: 1}\n" +
			"abilities.jab {cost: 99999}\ncharacters.hero {talents: [{level: 1, choices: [keen]}, {level: 2, choices: [quick]}]}", []string{"unused jab", "unused quick"}},
	} {
		var got []string
		for _, f := range ofKind(tried(t, study(t, "greedy", 20, stocked+c.faults), 1, 0).Report().Findings, tooStrong, tooWeak, neverUsed) {
			// A hero that is far too strong may well have no need of its ability.
			spared := f.Kind == neverUsed && strings.Contains(c.faults, "crown")
			if !spared && !slices.Contains([]content.ID{"bow", "sling", "dart", "chill", "flag", "post"}, f.ID) {
				got = append(got, string(f.Kind)+" "+string(f.ID))
			}
		}
		if slices.Sort(got); !slices.Equal(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}

func TestEffectsComeFromPairsWithinTheBudget(t *testing.T) {
	// The crown wins a game that is otherwise lost. Junk only turns up in games that last.
	const faults = `
		maps.field {gold: 50, lives: 3}
		items.junk {}
		enemies.walker {drop: 1}
		relics.crown {abilities: [{trigger: ALWAYS, target: TOWERS, effects: [{kind: STAT, stat: DAMAGE, amount: 9}]}]}`
	report := tried(t, study(t, "greedy", 12, stocked+faults), 20, 0).Report()
	crown, junk := report.Relics[0], report.Items[slices.IndexFunc(report.Items, func(c Choice) bool { return c.ID == "junk" })]
	if e := crown.Effect; crown.ID != "crown" || e == nil || e.Method != "given" || e.WinRate.Interval[0] <= 0 || e.Lives.Interval[0] <= 0 {
		t.Errorf("%s: %+v", crown.ID, e)
	}
	if e := junk.Effect; e == nil || e.Method != "muted" || e.WinRate.Mean != 0 || *e.Lives.Interval != [2]float64{} || report.Replays > 20 {
		t.Errorf("junk has %+v after %d replays", e, report.Replays)
	}
}

func TestTrialsAreTheSameForAnyJobsAndAfterAMerge(t *testing.T) {
	part := func(seed uint64, games, jobs int) *Run {
		s := study(t, "greedy", games, stocked+"waves.waves {count: 1}")
		s.Setups[0].Seed = seed
		return reread(t, tried(t, s, 10, jobs))
	}
	whole, merged := part(1, 14, 1), part(5, 10, 2)
	if err := errors.Join(merged.Merge(part(1, 4, 2)), merged.Try(t.Context(), Options{Jobs: 5})); err != nil {
		t.Fatal(err)
	}
	want, _ := whole.Encode()
	if got, _ := merged.Encode(); !bytes.Equal(got, want) || whole.Report().Replays == 0 {
		t.Errorf("the parts give %+v, and the whole %+v", merged.Report().Choices, whole.Report().Choices)
	}
}

func TestInterruptedTrialsKeepWhatWasMeasured(t *testing.T) {
	s := study(t, "greedy", minSamples, stocked+"waves.waves {count: 1}")
	s.Budget = UsualBudget
	run := play(t, s)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if err := run.Try(ctx, Options{Jobs: 1, Progress: func(int, int) { stop() }}); !errors.Is(err, context.Canceled) || run.Report().Probes != 1 {
		t.Errorf("%d probes: %v", run.Report().Probes, err)
	}
}

func TestGoldIsBookedByItsSource(t *testing.T) {
	const pack = `
		characters.hero {abilities: [alms]}
		abilities.alms {trigger: ACTIVE, target: SELF, cost: 7, cooldown: 1, effects: [{kind: GOLD, amount: 3}]}
		enemies.walker {drop: 1}
		towers.pin {upgrades: [spike]}
		towers.spike {cost: 20, damage: 100, range: 30}
		waves.waves {list: [{groups: [{enemy: walker}], reward: 40}, {groups: [{enemy: walker}], reward: 20}]}`
	g := playScripted(t, pack, scripted{
		0: {{Do: ecs.Build, Tower: "pin", At: at(2, 0)}, {Do: ecs.Build, Tower: "post", At: at(3, 0)}, {Do: ecs.Sell, At: at(3, 0)}, call},
		1: {{Do: ecs.Upgrade, Tower: "spike", At: at(2, 0)}, {Do: ecs.Cast, Ability: "alms"}, call},
	}).Games[0]
	want := []Period{
		{1000, Income{Sales: 10}, Spending{Towers: 60}},
		{950, Income{Effects: 3}, Spending{Upgrades: 20, Abilities: 7}},
		{926, Income{Bounties: 10, Rewards: 60, EarlyCalls: 20, Purses: 60}, Spending{}},
	}
	if !reflect.DeepEqual(g.Gold, want) {
		t.Errorf("got %+v", g.Gold)
	}
}

func TestTheEconomyAddsUpToWhatTheRulesHold(t *testing.T) {
	run := play(t, study(t, "random", 6, stocked))
	for _, g := range run.sides[0].results[0].Games {
		for i, wave := range g.Waves {
			if g.Gold[i].held() != wave.Gold || g.Gold[i+1].Start != wave.Gold {
				t.Errorf("seed %d, wave %d: %+v, with %d unspent", g.Seed, i+1, g.Gold[i], wave.Gold)
			}
		}
	}
	e, earned := run.Report().Economy, 0
	for _, w := range e.Waves {
		if earned += w.Earned; w.Start+w.Earned-w.Spent != w.Held {
			t.Errorf("%+v", w)
		}
	}
	if e.Start != 6*300 || e.Start+e.Earned-e.Spent != e.Held || e.Earned != earned || e.Spent == 0 {
		t.Errorf("%+v", e.Books)
	}
}

func TestLimitsTakeAnyKindOfThing(t *testing.T) {
	const more = "weapons.club {damage: 1}\ntraps.pit {cost: 5, damage: 50}\ntraps.ring {cost: 5, damage: 50}\nmaps.field {kit: [pit, ring]}\nenemies.walker {drop: 1}\n"
	for want, limits := range map[string]Limits{
		"jab keen quick club mail ring pit ring": {},
		"keen club mail ring":                    {Ban: []content.ID{"jab", "quick", "items.ring", "pit"}},
		"jab quick mail pit":                     {Only: []content.ID{"quick", "mail", "pit"}},
	} {
		s := Study{Library: testpack.Library(t, yard, sound+stocked+more), Setups: []ecs.Setup{testpack.Setup(1)}, Bot: "greedy", Games: 2, Limits: limits}
		report := play(t, s).Report()
		var got []string
		for _, list := range report.Lists() {
			from := len(got)
			for _, row := range list.Rows {
				got = append(got, string(row.ID))
			}
			slices.Sort(got[from:])
		}
		for _, trap := range report.Traps {
			got = append(got, string(trap.ID))
		}
		if strings.Join(got, " ") != want || len(report.Towers) != 6 {
			t.Errorf("%s: got %v and %d towers", limits.Text(), got, len(report.Towers))
		}
	}
}

func TestMergingLongRunsKeepsTheTrialsOfTheFirstSeeds(t *testing.T) {
	part := func(seed uint64, games int) *Run {
		library := testpack.Library(t, "1.O\nH__", "characters.hero {damage: 100}\nitems.ring {}\nenemies.walker {speed: 30}")
		return tried(t, Study{Library: library, Setups: []ecs.Setup{testpack.Setup(seed)}, Bot: "idle", Games: games}, 5, 0)
	}
	whole, merged := part(1, trialSeeds+minSamples), part(trialSeeds+1, minSamples)
	if err := merged.Merge(part(1, trialSeeds)); err != nil || !merged.tried || whole.Report().Replays != 5 || !reflect.DeepEqual(merged.Report(), whole.Report()) {
		t.Errorf("the parts give %+v, and the whole %+v: %v", merged.Report().Choices, whole.Report().Choices, err)
	}
}
