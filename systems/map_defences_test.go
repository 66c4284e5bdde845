package systems_test

import "testing"

func TestAMapsDefencesAreItsEnemies(t *testing.T) {
	for _, c := range []struct{ field, enemy, want string }{
		{"takes: {fire: 2}", "", "50"},
		{"takes: {cold: 2}", "", "25"},
		{"takes: {fire: 2}", ", takes: {physical: 0.2}", "10"},
		{"hidden: true", "", "0"},
	} {
		g := play(t, corridor, "maps.field {"+c.field+"}\nenemies.walker {speed: 0.01"+c.enemy+"}\ntowers.pin {tags: [fire], cooldown: 9}")
		equal(t, c.field+c.enemy, g.do("build pin 3,1", "start_wave").run(10).wounds(), c.want)
		equal(t, "the hero's defences", len(g.Hero().Defences()), 0)
	}
}
