package proof

import (
	"errors"
	"testing"

	"crawler/internal/dev/testpack"
	"crawler/internal/play/descent"
)

func TestFitEasesAndHardensUntilTheGameIsFair(t *testing.T) {
	fit := func(t *testing.T, budget, more string) (int, error) {
		library := testpack.Library(t, "1.........O\n___________", `
			waves.waves {list: null, count: 2, growth: {budget: `+budget+`, enemies: 6, duration: 3, pool: [{enemy: walker}]}}
			`+more)
		setup := testpack.Setup(1)
		m, waves := library.Maps.GetOrFirst(setup.Map), library.Waves.Get("waves")
		before := *waves.Growth
		fitted, proofs, err := Fit(t.Context(), library, m, waves, setup)
		if err != nil {
			return 0, err
		}
		with, err := library.With(m, fitted)
		if err != nil {
			t.Fatal(err)
		}
		if verdict, _ := Floor(t.Context(), with, setup); verdict != descent.Fair || proofs < 2 || waves.Growth.Budget != before.Budget {
			t.Errorf("after %d proofs the verdict is %v", proofs, verdict)
		}
		return fitted.Growth.Budget.Int(), nil
	}
	const armed = "characters.hero {damage: 20, cooldown: 0.3, towers: [pin]}\nmaps.field {lives: 1, gold: 400}"
	if budget, err := fit(t, "20", armed); err != nil || budget <= 20 {
		t.Errorf("easy waves came to %d: %v", budget, err)
	}
	if budget, err := fit(t, "6000", armed); err != nil || budget >= 6000 {
		t.Errorf("hard waves came to %d: %v", budget, err)
	}
	if _, err := fit(t, "20", "maps.field {lives: 1000}"); !errors.Is(err, ErrUnfair) {
		t.Errorf("a game that cannot be lost gave %v", err)
	}
}
