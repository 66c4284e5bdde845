package trace

import (
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/lab/bot"
	"crawler/internal/play/match"
	"crawler/systems"
)

// cookbookGames pairs each of the cookbook's wave sets with one of its heroes, and gives every other game all its relics and mutators.
func cookbookGames(t *testing.T) (*content.Library, []ecs.Setup) {
	t.Helper()
	library, err := content.Load("../../../docs/cookbook")
	if err != nil {
		t.Fatal(err)
	}
	base, _ := content.Load()
	all := &ecs.Loadout{}
	for _, relic := range library.Relics.All()[len(base.Relics.All()):] {
		all.Relics = append(all.Relics, relic.ID)
	}
	for _, mutator := range library.Mutators.All()[len(base.Mutators.All()):] {
		all.Mutators = append(all.Mutators, mutator.ID)
	}
	var setups []ecs.Setup
	heroes := library.Characters.All()[len(base.Characters.All()):]
	add := func(field, waves content.ID) {
		n := len(setups)
		setups = append(setups, ecs.Setup{Map: field, Waves: waves, Character: heroes[n%len(heroes)].ID, Difficulty: "normal", Seed: uint64(n)})
		if n%2 == 1 {
			setups[n].Loadout = all
		}
	}
	for _, waves := range library.Waves.All()[len(base.Waves.All()):] {
		add("yard", waves.ID)
	}
	for _, field := range library.Maps.All()[len(base.Maps.All()):] {
		add(field.ID, "")
	}
	return library, setups
}

func TestBotsFinishEveryRecipeAlikeWhetherTracedOrNot(t *testing.T) {
	const anHour = 3600 * content.TicksPerSecond
	library, setups := cookbookGames(t)
	fired := 0
	for i, setup := range setups {
		var hashes [2]string
		for traced := range hashes {
			game, err := match.New(library, setup)
			if err != nil {
				t.Fatal(err)
			}
			if traced == 1 {
				log := &Log{Print: func(line string) {
					if fired += strings.Count(line, ": fired"); strings.HasSuffix(line, ": ") || strings.Contains(line, "%!") {
						t.Errorf("%+v: the line %q gives no reason", setup, line)
					}
				}}
				systems.Trace(game.World(), log.Report)
			}
			player, _ := bot.New([]string{"greedy", "greedy", "greedy", "random"}[i%4], setup.Seed)
			if game.Play(player, anHour); !game.Over() {
				t.Fatalf("%+v stalled", setup)
			}
			hashes[traced] = game.Hash()
		}
		if hashes[0] != hashes[1] {
			t.Errorf("%+v went otherwise when it was traced", setup)
		}
	}
	if fired < len(setups) {
		t.Errorf("only %d abilities fired", fired)
	}
}
