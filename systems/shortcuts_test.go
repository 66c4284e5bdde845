package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

// These hold what the rules pass by, for speed, to what they would find if they looked.

func TestWhichAurasAreSteady(t *testing.T) {
	const stat = `effects: [{kind: STAT, stat: DAMAGE, amount: %q}]`
	for fields, want := range map[string]bool{
		fmt.Sprintf(stat, "0.1 * wave + self.stacks('lit')"):       true,
		fmt.Sprintf(stat, "1") + `, if: "not target.has('lit')"`:   true,
		fmt.Sprintf(stat, "gold"):                                  false,
		fmt.Sprintf(stat, "self.kills"):                            false,
		fmt.Sprintf(stat, "1") + `, if: "hero.has('lit')"`:         false,
		fmt.Sprintf(stat, "1") + `, only: "self.near('lit', 2)>0"`: false,
		fmt.Sprintf(stat, "1") + `, below: 0.5`:                    false,
		fmt.Sprintf(stat, "1") + `, target: TOWERS, radius: 2`:     false,
		`effects: [{kind: STATUS, status: lit}]`:                   false,
	} {
		library := testpack.Library(t, corridor, "statuses.lit {}\nabilities.aura {trigger: ALWAYS, "+fields+"}")
		equal(t, fields, library.Abilities.Get("aura").Steady(), want)
	}
}

func TestASteadyAuraFollowsTheWaveItsOwnerAndItsNeighbours(t *testing.T) {
	g := play(t, corridor, `
		statuses.lit {duration: 1}
		abilities.grow {trigger: ALWAYS, effects: [{kind: STAT, stat: DAMAGE, amount: "wave + (self.has('lit') ? 10 : 1)"}]}
		towers.pin {damage: 10, range: 0.1, abilities: [grow, {id: light, trigger: ACTIVE, manual: true, cooldown: 1, effects: [{kind: STATUS, status: lit}]}]}
		towers.post {abilities: [{trigger: ALWAYS, target: TOWERS, radius: 2, effects: [{kind: STAT, stat: DAMAGE, amount: 5}]}]}
		traps.tack {cost: 5, damage: 10, abilities: [grow]}
		maps.field {traps: [{trap: tack, at: [18, 2]}]}`).do("build pin 3,1")
	damage := func(what string, e *ecs.Entity, want float64) {
		t.Helper()
		g.run(content.TicksPerSecond / 2)
		about(t, what, e.Stats().Damage, want)
	}
	pin, tack := g.tower(0), g.nth(components.Trap, 0)
	damage("at first", pin, 20)
	damage("unarmed", tack, 10)
	g.do("arm 18,2")
	damage("armed", tack, 20)
	g.do("start_wave")
	damage("in the first wave", pin, 30)
	g.do("build post 4,1")
	damage("beside another aura", pin, 80)
	g.do("sell 4,1")
	damage("alone again", pin, 30)
	g.do("cast light")
	damage("lit", pin, 120)
	g.run(content.TicksPerSecond / 2)
	damage("no longer lit", pin, 30)
}

func TestMarchersFarFromAnyRivalStopWhenATwinWould(t *testing.T) {
	side := "#" + strings.Repeat("_", 38) + "# "
	// They walk to the left, and land on the very centres of tiles, which is where the edges of a crowd's cells are.
	drawing := side + "#O" + strings.Repeat(".", 36) + "1# #H" + side[2:]
	g := twin(play(t, drawing, `
		characters.hero {hp: 1e6, speed: 20, damage: 0}
		enemies.walker {hp: 100, speed: 1.5, hostility: HOSTILE, damage: 1, range: 2}
		towers.pin {damage: 20, range: 3, cooldown: 0.4, splash: 0.3, effects: [{kind: STUN, duration: 0.3, chance: 0.3}, {kind: PUSH, distance: 0.4, chance: 0.3}]}
		towers.post {damage: 1, range: 3, cooldown: 2, effects: [{kind: TELEPORT, distance: 16}, {kind: TELEPORT, distance: 15.3}]}`+
		wave(`{enemy: walker, count: 90, interval: 0.05}`)).do("build pin 33,0", "build post 31,0", "start_wave"))
	for g.Now() < 300 {
		if g.tick(); g.Now() == 240 {
			g.command(testpack.Command(t, "move 27,2"))
		}
	}
	within(t, "enemies", len(g.All(components.Enemy)), 65, 89)
	within(t, "blows on the hero", g.Hero().Health().Taken.Int(), 1, 999)
}

func TestAGameInAnOldOnesStorageGoesAsANewOneDoes(t *testing.T) {
	library := testpack.Language(t)
	var old *ecs.World
	for seed := range uint64(4) {
		fresh, dice := begin(t, library, testpack.LanguageSetup(seed)).World, content.NewDice(seed, 0)
		reused, err := systems.Restage(old, library, testpack.LanguageSetup(seed))
		if err != nil {
			t.Fatal(err)
		}
		for range 600 {
			c := testpack.RandomCommand(fresh, dice.Below)
			equal(t, "the answer to a command", fmt.Sprint(systems.Apply(reused, c)), fmt.Sprint(systems.Apply(fresh, c)))
			systems.Step(fresh)
			systems.Step(reused)
		}
		equal(t, "hash", reused.Snapshot().Hash(), fresh.Snapshot().Hash())
		old = reused
	}
}

func TestEffortAddsUpOverTicksAndLeavesOutATrace(t *testing.T) {
	effort := func(enemies int, traced bool) int64 {
		g := play(t, corridor, uproar(enemies)).do("build pin 3,1")
		if traced {
			systems.Trace(g.World, func(systems.Firing) {})
		}
		return g.do("start_wave").run(60).Effort()
	}
	within(t, "with more to do", effort(4, false), 5*effort(2, false), 1<<22)
	equal(t, "traced", effort(4, true), effort(4, false))
}
