package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/systems"
)

// steady returns a game in which a stream of enemies has met its defence for a while, and will for an hour.
// It has kills, shots, splash, chains, burns, slows, auras, traps, a fighting hero and a chasing beast.
func steady(tb testing.TB, more string) *game {
	lane := "#1" + strings.Repeat(".", 44) + "O# "
	side := "#" + strings.Repeat("_", 46) + "# "
	g := playAllOf(tb, side+lane+side+strings.Replace(side, "_", "H", 1), `
		characters.hero {damage: 5, range: 4, luck: 0.2, projectile_speed: 9}
		enemies.walker {hp: 650, speed: 2}
		enemies.archer {hp: 700, speed: 2.5, damage: 1, range: 1.5, armor: 0.3, abilities: [mend]}
		abilities.mend {trigger: AUTO, cooldown: 2, target: ALLIES, radius: 2, effects: [{kind: HEAL, amount: 5}]}
		abilities.rally {trigger: AUTO, cooldown: 2, target: TOWERS, radius: 3, effects: [{kind: STAT, stat: DAMAGE, amount: 0.2, duration: 1}]}
		towers.pin {range: 4, projectile_speed: 9, splash: 1}
		towers.post {range: 4, damage: 9, chain: {jumps: 3}, abilities: [rally]}
		towers.frost {range: 3, pulse: true, effects: [{kind: SLOW, amount: 0.3, duration: 0.5}, {kind: BURN, damage_per_second: 3, duration: 2}]}
		traps.tack {damage: 5, effects: [{kind: PUSH, distance: 1}]}
		npcs.beast {hp: 1e9, hostility: HOSTILE, damage: 50, range: 1}
		items.ring {effects: [{kind: SLOW, amount: 0.1, duration: 1}]}
		maps.field {gold: 9999, lives: 1e9, traps: [{trap: tack, at: [9, 1]}], npcs: [{npc: beast, at: [20, 3]}]}`+
		wave(`{enemy: walker, count: 5000, interval: 0.8}, {enemy: archer, count: 1000, interval: 4}`)+more)
	for i := range 24 {
		g.do(fmt.Sprintf("build %s %d,%d", []string{"pin", "post", "frost"}[i%3], 3+i*7/4, i%2*2))
	}
	return g.do("start_wave").run(120 * content.TicksPerSecond)
}

// steadyLanguage adds statuses, auras, formulas, listeners, piercing shots, patches and summons.
const steadyLanguage = `
	statuses.wet {duration: 1, takes: {lightning: 1.2}, immune: [BURN], stats: {SPEED: -0.1}}
	statuses.venom {duration: 2, max_stacks: 5, tags: [poison], abilities: [{trigger: AUTO, cooldown: 0.5, effects: [{kind: DAMAGE, amount: "stacks"}]},
		{trigger: ON_EXPIRE, effects: [{kind: SHIELD, amount: 1, duration: 1}]}]}
	statuses.lit {hidden: "self.hp_share > 0.99"}
	traps.puddle {cooldown: 0, effects: [{kind: STATUS, status: wet}]}
	enemies.imp {hp: 30, speed: 2, hostility: PASSIVE}
	enemies.walker {abilities: [{trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: imp}]}]}
	towers.pin {pierce: 2, splash: 0, effects: [{kind: STATUS, status: venom}]}
	towers.post {tags: [lightning], abilities: [rally, {trigger: ON_HIT, target: OTHER, if: "other.has('wet')", effects: [{kind: REMOVE, status: wet}, {kind: DAMAGE, amount: 1, tags: [steam]}]}]}
	towers.frost {abilities: [{trigger: ON_ATTACK, every: 3, target: GROUND, around: OTHER, effects: [{kind: SUMMON, trap: puddle, duration: 1}]},
		{trigger: ALWAYS, target: ENEMIES, radius: 1.5, effects: [{kind: STATUS, status: lit}, {kind: STAT, stat: ARMOR, amount: "-0.01 * self.near('enemy', 3)"}]}]}
	relics.plague {abilities: [{trigger: ON_DEATH, of: "actor.has('poison')", target: ENEMIES, around: ACTOR, radius: 3, max_targets: 2, pick: WEAKEST,
		effects: [{kind: STATUS, status: venom}, {kind: GOLD, amount: "actor.max_hp / 1000"}]}]}
	`

func TestASteadyTickDoesNotAllocate(t *testing.T) {
	for _, more := range []string{"", steadyLanguage} {
		// The lists that entities hand down to their successors take some minutes to reach their full size.
		g := steady(t, more).step(600 * content.TicksPerSecond)
		kills := g.Ledger().Kills
		// Ten seconds a run, so that whatever happens even that rarely would count.
		equal(t, "allocations", testing.AllocsPerRun(20, func() {
			for range 10 * content.TicksPerSecond {
				systems.Step(g.World)
			}
		}), 0)
		within(t, "kills meanwhile", g.Ledger().Kills-kills, 100, 9999)
	}
}

// measure steps for as long as the benchmark asks, going back to the same state every so many ticks.
func measure(b *testing.B, g *game, span content.Tick) {
	b.ReportAllocs()
	for w := g.Fork(); b.Loop(); systems.Step(w) {
		if w.Now() == g.Now()+span {
			b.StopTimer()
			w = g.Fork()
			b.StartTimer()
		}
	}
	b.ReportMetric(float64(len(g.All(components.Enemy))), "enemies")
}

func BenchmarkOrdinaryTick(b *testing.B) { measure(b, steady(b, ""), 100_000) }

func BenchmarkFork(b *testing.B) {
	g := steady(b, "")
	b.ReportAllocs()
	for b.Loop() {
		systems.Step(g.Fork())
	}
}
