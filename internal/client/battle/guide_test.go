package battle

import (
	"testing"

	"crawler/components"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

func leverGame(t *testing.T, enemies string) *ecs.World {
	t.Helper()
	w, err := systems.Begin(testpack.Library(t, "1..............O\nH_______________", `
		traps.gong {lever: true, splash: 2, damage: 1, cooldown: 5}
		maps.field {lives: 100, traps: [{trap: gong, at: [7, 0], lever: [7, 1]}]}
		waves.waves {list: [{groups: [`+enemies+`]}, {groups: [`+enemies+`]}, {groups: [`+enemies+`]}]}`), testpack.Setup(1))
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func playWave(t *testing.T, w *ecs.World, eachTick func()) {
	t.Helper()
	if err := systems.Apply(w, ecs.Command{Do: ecs.StartWave}); err != nil {
		t.Fatal(err)
	}
	for !w.FieldClear() {
		systems.Step(w)
		eachTick()
	}
}

func TestNoLessonOutlastsAWaveThatIgnoresIt(t *testing.T) {
	for at := castStep; at <= lastStep; at++ {
		w := leverGame(t, "{enemy: walker}")
		g := guide{step: at}
		if g.overtaken(w) {
			t.Errorf("lesson %d is gone before it can be read", at)
		}
		if playWave(t, w, func() {}); !g.overtaken(w) {
			t.Errorf("lesson %d still waits", at)
		}
	}
}

func TestTheLeverIsTaughtOnceAndOnlyWithACrowdUnderIt(t *testing.T) {
	for enemies, want := range map[string]bool{"{enemy: walker}": false, "{enemy: walker, count: 4, interval: 0.1}": true} {
		w, g := leverGame(t, enemies), guide{step: upgradeStep}
		var taught [2]bool
		for wave := range taught {
			playWave(t, w, func() {
				if trap := g.leverChance(w); trap != nil && !taught[wave] {
					if taught[wave] = true; !w.All(components.Enemy)[0].At().Within(trap.At(), 2*trap.Def().Attack.Splash) {
						t.Error("it is taught with nobody near")
					}
				}
			})
		}
		if taught != [2]bool{want, false} || g.leverChance(w) != nil {
			t.Errorf("%s: taught in waves %v", enemies, taught)
		}
	}
}
