package battle

import (
	"strings"
	"testing"

	"crawler/internal/play/match"
)

func TestAForecastStatesOnlyWhatEveryRollShows(t *testing.T) {
	const all = match.ForesightRolls
	for _, c := range []struct {
		forecast             match.Forecast
		verdict, leaks, hero string
	}{
		{match.Forecast{Rolls: all - 1}, "Looking…", "Playing the wave: 99 of 100", ""},
		{match.Forecast{Rolls: all}, "You hold", "Nothing leaks", ""},
		{match.Forecast{Rolls: all, Leaky: 3}, "You hold", "None of 100 rolls costs a life", ""},
		{match.Forecast{Rolls: all, Leaky: 1, MaxLives: 1, HeroFalls: 4}, "Costs 0–1 lives", "1 of 100 rolls leaks", "The hero falls in 4 of 100 rolls."},
		{match.Forecast{Rolls: all, Leaky: all, MinLives: 1, MaxLives: 1}, "Costs 1 life", "Leaks cost 1 life", ""},
		{match.Forecast{Rolls: all, Leaky: 40, Defeats: 9, MaxLives: 17}, "You may lose", "You lose in 9 of 100 rolls. Leaks cost 0–17 lives, and you have 15.", ""},
		{match.Forecast{Rolls: all, Leaky: all, Defeats: all, MinLives: 15, MaxLives: 20, HeroFalls: all}, "You lose", "You lose in all", "The hero falls."},
	} {
		if got := describeForecast(&c.forecast, 15); got.verdict != c.verdict || !strings.HasPrefix(got.leaks, c.leaks) || got.hero != c.hero {
			t.Errorf("%+v reads %q, %q, %q", c.forecast, got.verdict, got.leaks, got.hero)
		}
	}
}
