package descent

import (
	"context"
	"reflect"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/match"
	"crawler/maps"
)

func same(t testing.TB, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func refused(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

// pit is a descent of three floors, the second with a boss. A pin reaches the whole map.
const pit = `
rules.rules {hero: {levels: [10, 40, 90, 160]}}
characters.hero {damage: 1, range: 100, towers: [pin, post], talents: [{level: 2, choices: [knack]}]}
characters.lucky {hp: 100, luck: 1, towers: [post]}
talents.knack {}
enemies.walker {speed: 12, drop: 0.3}
enemies.ogre {hp: 100, speed: 6, boss: true, hostility: PASSIVE}
towers.pin {damage: 100, range: 100, cooldown: 0.2, upgrades: [spike]}
towers.spike {cost: 10, damage: 200, range: 100, cooldown: 0.2}
towers.torch {cost: 10, damage: 1, tags: [fire]}
items.ring {}
items.crown {rarity: RARE}
items.cloak {rarity: EPIC}
relics.c1 {}
relics.c2 {}
relics.c3 {}
relics.c4 {}
relics.uncommon {rarity: UNCOMMON}
relics.rare {rarity: RARE}
relics.epic {rarity: EPIC}
relics.legendary {rarity: LEGENDARY}
relics.mythic {rarity: MYTHIC}
relics.sharp {family: pin}
relics.bright {family: torch}
relics.bellows {needs: [fire]}
mutators.fog {tags: [floor], score: 2}
mutators.sun {tags: [floor], score: 0.5}
mutators.hex {}
waves.rule {growth: {budget: 100, pool: [{enemy: walker}]}}
dungeons.cave {waves: rule, layouts: [{layout: HALLS}], enemies: [{enemy: walker}], bosses: [{enemy: ogre}]}
descents.pit {difficulty: normal, lives: 10, savings: 0.5, victory: 1000, towers: [pin, post, torch], draft: {skip: 7},
	acts: [
		{name: Top, floors: [
			{waves: 2, budget: 100, enemies: 2, duration: 1, gold: 100, coins: 20},
			{waves: 2, budget: 200, enemies: 2, duration: 1, gold: 100, coins: 20, par: {level: 3, towers: [torch], relics: [c1]}}]},
		{name: Bottom, floors: [{waves: 1, budget: 300, enemies: 2, duration: 1, gold: 100}]}],
	doors: [
		{name: Plain, mutator_chance: 0.5, reward: {relics: 1}}, {name: Lair, kind: ELITE, hp: 2, score: 3, mutator_chance: 1, reward: {levels: 1}},
		{name: Shop, kind: PEDLAR}, {name: Altar, kind: SHRINE}],
	pedlar: {wares: {relics: 1, items: 1, lives: 2}, life_price: 5, markup: 2},
	bargains: [{name: Blood, gives: {relics: 1, rarity: RARE}, takes: {lives: 3, curse: hex}}],
	perils: [{name: One, hp: 2, score: 2}, {name: Two, hp: 1.5, boss_hp: 2, gold: 0.5, lives: 0.5, healing: 0.5, prices: 2, fewer_offers: 1, damage_growth: 0.5, mutator_chance: 1, mutators: [hex]}],
	tiers: [{name: First, played: 2, relics: [c3]}, {name: Second, won: 1, peril: 1, relics: [c4]}]}
`

// pack loads the pit, with some changes.
func pack(t testing.TB, changes string) *content.Library {
	t.Helper()
	return testpack.Library(t, "1..O", pit+changes)
}

// only leaves the pit one kind of door.
func only(door string) string { return "descents.pit {doors: [{name: Door, " + door + "}]}\n" }

func trust(context.Context, *content.Library, ecs.Setup) (Verdict, error) { return Fair, nil }

// builder puts up one pin, upgrades it, learns what it can and calls the waves.
type builder struct{}

func (builder) Act(w *ecs.World) (commands []ecs.Command) {
	if w.Now() == 0 {
		i := 0
		for w.Map().Tiles[i/w.Grid().Width()][i%w.Grid().Width()] != '_' {
			i++
		}
		at := &maps.Tile{X: i % w.Grid().Width(), Y: i / w.Grid().Width()}
		commands = []ecs.Command{{Do: ecs.Build, Tower: "pin", At: at}, {Do: ecs.Upgrade, Tower: "spike", At: at}}
	}
	if w.OpenChoice() != nil {
		commands = append(commands, ecs.Command{Do: ecs.Learn, Talent: "knack"})
	}
	return append(commands, caller{}.Act(w)...)
}

// caller only calls the waves.
type caller struct{}

func (caller) Act(w *ecs.World) []ecs.Command {
	if w.FieldClear() && w.HasNextWave() {
		return []ecs.Command{{Do: ecs.StartWave}}
	}
	return nil
}

func choose(r *Run, choice int) *Run {
	if r.Phase() == AtDoors {
		must.Get(0, r.Floors().Prepare(context.Background(), trust, r.Depth()))
	}
	return must.Get(r, r.Choose(choice))
}

func fight(r *Run, player match.Player) *Run {
	r.Match().Play(player, match.NoLimit)
	return must.Get(r, r.FinishFloor())
}

// advance makes one choice, plays some ticks or finishes a floor. What it does depends only on the run.
func advance(r *Run, ticks content.Tick) {
	switch game := r.Match(); {
	case game != nil && game.Over():
		must.Get(0, r.FinishFloor())
	case game != nil:
		game.Play(builder{}, game.World().Now()+ticks)
	default:
		choice := (len(r.state.Choices) + int(r.Setup().Seed)) % max(1, r.Options())
		if r.Phase() != AtDoors && r.Check(choice) != nil {
			choice = Pass
		}
		choose(r, choice)
	}
}

func finish(r *Run) *Run {
	for r.Phase() != Over {
		advance(r, 10_000)
	}
	return r
}

func reopened(r *Run) *Record { return must.Get(Decode(must.Get(r.Record().Encode()), nil)) }
