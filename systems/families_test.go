package systems_test

import "testing"

func TestAFormulaKnowsFamiliesAndWhatWasSpent(t *testing.T) {
	g := playWith(t, `
		towers.pin {upgrades: [pike]}
		towers.pike {cost: 30, range: 1}
		relics.census {abilities: [{trigger: ON_SELL, of: "actor.family('pin')", `+pay("1000 * actor.near('kin', 2) + actor.spent")+`}]}`)
	g.do("build pin 4,1", "upgrade pike 4,1", "build pin 5,1", "build post 3,1", "build pin 9,1", "sell 4,1", "sell 3,1", "sell 5,1")
	equal(t, "refunds and bonuses", g.earnings(), "80 1080 10 50 50")
}

func TestTargetsAndSplashCanBeChanged(t *testing.T) {
	for stats, want := range map[string]string{
		"TARGETS, amount: 1.9": "25 25 0", "TARGETS, amount: -1": "25 0 0", `TARGETS, amount: "9 ^ 99"`: "25 25 25",
		"SPLASH, amount: 0.5": "25 25 25", "SPLASH, amount: -1": "25 0 0",
	} {
		for _, speed := range []string{"0", "100"} {
			g := playWith(t, `towers.pin {projectile_speed: `+speed+`}
				relics.idol {abilities: [{trigger: ALWAYS, target: TOWERS, effects: [{kind: STAT, stat: `+stats+`}]}]}`+dummies(3))
			equal(t, stats, g.do("build pin 4,1", "start_wave").run(10).wounds(), want)
		}
	}
}
