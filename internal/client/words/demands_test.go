package words

import (
	"strings"
	"testing"

	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/internal/play/match"
)

func TestTheDefeatReportSaysHowABossOrAProwlerGotThrough(t *testing.T) {
	enemies := &testpack.Base(t).Enemies
	for _, e := range enemies.All() {
		if want := e.Boss; (Evasion(e) == e.Description) != want {
			t.Errorf("%s: %q", e.ID, Evasion(e))
		}
	}
	if got := Evasion(enemies.Get("prowler")); !strings.Contains(got, "revealed") {
		t.Errorf("the prowler: %q", got)
	}
}

func TestTheDefeatReportNoticesAnOpenFrontAndAnUnlearnedTalent(t *testing.T) {
	for reach, open := range map[string]bool{"1": true, "3": false} {
		m, err := match.New(testpack.Library(t, `
			#######
			#1...O#
			#####.#
			#_###H#`, `
			maps.field {gold: 10, lives: 1}
			talents.knack {immune: [STUN]}
			characters.hero {damage: 0, talents: [{level: 1, choices: [knack]}]}
			towers.pin {cost: 10, damage: 0.01, range: `+reach+`}`), testpack.Setup(1))
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range []ecs.Command{testpack.Command(t, "build pin 1,3"), {Do: ecs.StartWave}} {
			if err := m.Do(c); err != nil {
				t.Fatal(err)
			}
		}
		for !m.Over() {
			m.Step()
		}
		if got := Defeat(m.World(), nil); strings.Contains(got, "No tower reached the way from entry 1.") != open || !strings.Contains(got, "A talent was waiting") {
			t.Errorf("with a range of %s: %s", reach, got)
		}
	}
}

func TestNoShippedMapIsIntroducedByItsColumns(t *testing.T) {
	book := Book{Library: testpack.Base(t)}
	for _, m := range book.Library.Maps.All() {
		if text := paragraph(Introduce(m, book.Notes(m))); strings.Contains(text, "column") {
			t.Errorf("%s: %s", m.ID, text)
		}
	}
}
