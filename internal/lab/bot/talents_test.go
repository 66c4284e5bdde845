package bot_test

import (
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
)

func TestBotsLearnAtOnceAndTheirSeedsChooseEveryTalent(t *testing.T) {
	library := testpack.Base(t)
	for _, name := range []string{"greedy", "random"} {
		learned := map[content.ID]bool{}
		for seed := range uint64(12) {
			g := begin(t, library, name, ecs.Setup{Seed: seed, Loadout: &ecs.Loadout{Level: 10}}).play(t, 31)
			if len(g.Learned()) != len(g.TalentChoices()) {
				t.Errorf("%s with seed %d has learned only %v", name, seed, g.Learned())
			}
			for _, id := range g.Learned() {
				learned[id] = true
			}
		}
		if len(learned) != 6 {
			t.Errorf("%s only ever learned %v", name, learned)
		}
	}
}
