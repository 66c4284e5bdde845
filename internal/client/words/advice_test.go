package words

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/match"
	"crawler/maps"
	"crawler/systems"
)

func TestNoEnemysCardRecommendsWhatItResists(t *testing.T) {
	definitions := ""
	for i := range 32 {
		definitions += fmt.Sprintf("enemies.e%d {hp: 1, flying: %v, armor: %v, resist: %v, takes: {magic: %v, physical: %v}}\n",
			i, i&1 == 1, []float64{0, 0.5}[i>>1&1], []float64{0, 0.3}[i>>2&1], []float64{1, 0.1}[i>>3&1], []float64{1, 0}[i>>4&1])
	}
	for _, l := range []*content.Library{testpack.Base(t), load(t, definitions)} {
		for _, e := range l.Enemies.All() {
			answer := Answer(e)
			taken := func(kind string, protection maps.Fixed) float64 {
				if factor, listed := e.Takes[kind]; listed {
					return maps.Fixed(factor).Float() * (1 - protection.Float())
				}
				return 1 - protection.Float()
			}
			for _, sentence := range strings.Split(answer, ".") {
				_, use, _ := strings.Cut(sentence, "use ")
				if strings.Contains(use, "magic") && taken("magic", e.Resist) <= 0.75 ||
					(strings.Contains(use, "physical") || strings.Contains(use, "ranged")) && taken("physical", e.Armor) <= 0.75 {
					t.Errorf("%s: %s", e.ID, answer)
				}
			}
		}
	}
	for id, want := range map[content.ID]string{
		"wraith":     "Resists magic: use physical damage. It flies: use towers that reach the air. Weak to light damage.",
		"prowler":    "It hides from aim, but not from splash or floor traps.",
		"salamander": "Weak to cold and water damage. Shrugs off fire damage.",
	} {
		if got := Answer(testpack.Base(t).Enemies.Get(id)); got != want {
			t.Errorf("%s: %s", id, got)
		}
	}
}

func TestAStanceIsThePassingStatusThatAnEnemyGaveItself(t *testing.T) {
	m, err := match.New(load(t, `
		statuses.guard {}
		statuses.scar {}
		statuses.sore {duration: 9}
		characters.hero {effects: [{kind: STATUS, status: sore}]}
		enemies.walker {abilities: [
			{trigger: ALWAYS, effects: [{kind: STATUS, status: guard}]},
			{trigger: AUTO, cooldown: 1, effects: [{kind: STATUS, status: scar}]}]}`), testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	w := m.World()
	if err := systems.Apply(w, ecs.Command{Do: ecs.StartWave}); err != nil {
		t.Fatal(err)
	}
	for range 35 {
		systems.Step(w)
	}
	if e := w.All(components.Enemy)[0]; len(e.Statuses().List) != 3 || Stance(e).ID != "guard" {
		t.Errorf("got %v of %d statuses", Stance(e), len(e.Statuses().List))
	}
}

func TestTheDefeatReportNoticesADeadHeroAndUnspentGold(t *testing.T) {
	m, err := match.New(load(t, `
		maps.field {gold: 474, lives: 1}
		characters.hero {hp: 1}
		rules.rules {hero: {respawn: 100}}
		towers.pin {name: Pin, damage: 1000, fighting_style: MH}
		enemies.walker {name: Walker, armor: 0.5, damage: 5, range: 4, fighting_style: PH, hostility: HOSTILE}`), testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	for _ = m.Do(ecs.Command{Do: ecs.StartWave}); !m.Over(); {
		m.Step()
	}
	if got := Defeat(m.World(), nil); got != "Walker cost you most: 1 life. Your hero lay dead at the end. You left 474 gold unspent." {
		t.Error(got)
	}
	adviser, err := m.Adviser()
	if err != nil {
		t.Fatal(err)
	}
	review, err := adviser.Review(t.Context())
	if err != nil || len(review.Advice) == 0 {
		t.Fatal(review, err)
	}
	title, text := Advice(review.Start, &review.Advice[0])
	saving, survival := Benefit(&review.Advice[0])
	if got := strings.Join([]string{title, text, saving, survival}, " | "); got != "Spend 50 gold | Build Pin. | Lives lost: 1 → 0 | You survive 10 of 10 tries" {
		t.Error(got)
	}
}
