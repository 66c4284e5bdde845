package testpack

import (
	"testing"

	"crawler/content"
	"crawler/ecs"
)

// languageDefinitions go on top of the rich ones. They use every owner, trigger, target, effect and name of a formula.
const languageDefinitions = `
rules.rules {max_totems: 2, min_freedom: 0.3, rarer_after: [1], stock_consumables: 1, set_chance: 0.5, respite: true, hero: {belt: 1}}
difficulties.normal {abilities: [{trigger: ON_SPAWN, of: "actor.has('boss')", target: ACTOR, effects: [{kind: STATUS, status: warded}]}]}
maps.field {gold: 1200, kit: [tack, darts, door, pit],
	traps: [{trap: tack, at: [3, 1]}, {trap: pusher, at: [4, 5]}, {trap: darts, at: [10, 3]}, {trap: bell, at: [9, 4], lever: [1, 3]},
		{trap: pit, at: [13, 5]}, {trap: door, at: [6, 3]}],
	npcs: [{npc: pedlar, at: [17, 6], patrol: [[15, 6], [16, 5]]}, {npc: sleeper, at: [11, 1]}, {npc: beast, at: [2, 4], chest: [1, 2]},
		{npc: hireling, at: [18, 5]}],
	abilities: [{trigger: ON_WAVE_START, if: "wave == 2", target: TRAPS, only: "target.has('door')", effects: [{kind: TRANSFORM, into: doorway}]}]}

statuses.wet {duration: 3, tags: [water], takes: {lightning: 2}, immune: [BURN], stats: {SPEED: -0.1}}
statuses.venom {duration: 2.5, max_stacks: 4, tags: [poison], abilities: [
	{trigger: AUTO, cooldown: 0.5, effects: [{kind: DAMAGE, amount: "stacks * source.power", tags: [lightning]}]},
	{trigger: ON_STATUS, if: "stacks >= 3", effects: [{kind: SLOW, amount: "0.1 * stacks", duration: 1}]},
	{trigger: ON_EXPIRE, target: ALLIES, radius: 1.5, max_targets: 1, pick: RANDOM, effects: [{kind: STATUS, status: wet, duration: "1 + stacks"}]}]}
statuses.warded {takes: {all: 0.9}, immune: [poison], abilities: [{trigger: ON_LOW_HEALTH, below: 0.3, effects: [{kind: REMOVE, status: warded}]}]}
statuses.seen {}
statuses.veteran {max_stacks: 5, stats: {DAMAGE: 0.05, RATE: 0.05}}

characters.hero {towers: [pin, post, frost, coil, blades, banner, lance, barracks, gust], effects: [{kind: STATUS, status: venom, stacks: 2}],
	talents: [{level: 1, choices: [comet, sturdy]}, {level: 2, choices: [flow]}]}
rules.rules {hero: {leash: 4, alert: 5, caution: 0.3}}
abilities.comet {extends: meteor, replaces: meteor, radius: 3}
talents.comet {abilities: [comet]}
talents.sturdy {takes: {all: 0.8}}
towers.pin {slots: 2, abilities: [{trigger: ON_KILL, effects: [{kind: STATUS, status: veteran}]}]}
towers.post {breakable: true, hp: 25, abilities: [
	{trigger: ALWAYS, target: ENEMIES, radius: 4, effects: [{kind: STATUS, status: seen}, {kind: STAT, stat: ARMOR, amount: "-0.1 * (1 + self.near('tower', 3))"}]},
	{trigger: ON_SELL, effects: [{kind: GOLD, amount: "self.cost / 3 + self.kills"}]},
	{trigger: ON_DEATH, target: ENEMIES, radius: 2, effects: [{kind: DAMAGE, amount: 9}]}]}
towers.coil {tags: [lightning], targeting: STRONGEST, abilities: [{trigger: ON_HIT, target: OTHER, if: "other.has('water') or other.stacks('venom') > 1",
	effects: [{kind: REMOVE, tag: water}, {kind: STUN, duration: "hit.damage / 10"}]}]}
towers.frost {abilities: [{trigger: ON_ATTACK, every: 2, target: GROUND, around: OTHER, effects: [{kind: SUMMON, trap: puddle, count: 2, duration: 4}]}]}
towers.lance {cost: 30, damage: 6, range: 6, min_range: 2, pierce: 1, projectile_speed: 12, can_hit: "not target.has('flying')", abilities: [
	{trigger: ON_HIT, target: OTHER, effects: [{kind: DAMAGE, if: "target.hp_share < 0.4", amount: "target.hp", pure: true}]}]}
towers.barracks {cost: 30, abilities: [muster, {trigger: AUTO, cooldown: 2, if: "self.summons < 1 and waves_running > 0", effects: [{kind: SUMMON, npc: hound}]}]}
towers.gust {cost: 20, abilities: [{trigger: AUTO, cooldown: 3, target: ENEMIES, range: 7, pick: FIRST, effects: [{kind: SHOVE, tag: pit, distance: 4}]}]}
traps.puddle {cooldown: 0, effects: [{kind: STATUS, status: wet}]}
traps.pit {cooldown: 3, abilities: [{trigger: ON_HIT, target: OTHER, only: "target.max_hp < 45", effects: [{kind: DISMISS}]}]}
traps.door {blocks: true}
traps.doorway {damage: 1}

npcs.pedlar {speed: 1}
npcs.hireling {hp: 60, joins: {as: hound, cost: 10, waves: 1}}
npcs.hound {abilities: [{trigger: ON_HURT, target: OTHER, effects: [{kind: DAMAGE, amount: "hit.has('physical') ? hit.damage : 1"}]}]}
enemies.walker {abilities: [{trigger: ON_LEAK, effects: [{kind: GOLD, amount: "-self.bounty / 2"}]}]}
enemies.bat {hidden: "not self.has('seen') and distance(self, other) > 2.5"}
enemies.brute {takes: {magic: 1.5, lightning: 2}, immune: [SLOW], abilities: [rage,
	{trigger: ON_DEATH, uses: 1, effects: [{kind: REVIVE, fraction: 0.3}, {kind: TRANSFORM, into: thief, chance: 0.5}]}]}
enemies.thief {hp: 50, speed: 3, hostility: PASSIVE, retreats: true}
enemies.slime {abilities: [split, {trigger: ON_HURT, cooldown: 3, if: "self.way_left > 5", effects: [{kind: TELEPORT, distance: 2}]}]}

abilities.muster {manual: true, cooldown: 1, target: GROUND, range: 9, effects: [{kind: RALLY}]}
abilities.smite {manual: true, cooldown: 2, cost: 15, target: ENEMIES, max_targets: 2, pick: WEAKEST, effects: [{kind: DAMAGE, amount: "5 * hero.level", tags: [lightning]}]}
abilities.drink {trigger: ON_ATTACK, uses: 1, effects: [{kind: SHIELD, amount: 30}]}
items.potion {consumable: true, abilities: [drink]}
items.tonic {consumable: true, abilities: [drink]}
items.boots {set: {bonus: veteran}}
items.fang {tags: [set], set: {bonus: veteran}, takes: {physical: 0.8}}
items.clover {tags: [set], set: {bonus: veteran}, abilities: [{trigger: ALWAYS, if: "self.wears('set') > 1", effects: [{kind: STAT, stat: DAMAGE, amount: "self.luck + self.armor + self.resist"}]}]}
talents.flow {immune: [STUN], abilities: [{trigger: ON_CAST, effects: [{kind: STAT, stat: RATE, amount: "min(1, self.speed / self.range + self.shield / self.damage)", duration: 2}]}]}
relics.tithe {abilities: [smite, {trigger: ON_WAVE_END, effects: [{kind: GOLD, amount: "min(gold * 0.1, 50)"}, {kind: LIVES, amount: "lives < 200 ? 1 : 0"}]},
	{trigger: ON_DEATH, of: "actor.has('poison')", target: ENEMIES, around: ACTOR, radius: 2, effects: [{kind: STATUS, status: venom}]},
	{trigger: ON_LOW_HEALTH, of: "actor == hero", below: 0.9, target: HERO, effects: [{kind: HEAL, amount: 5}]}]}
mutators.swarm {abilities: [{trigger: ON_STATUS, status: wet, of: "actor.x + actor.y > 6 and actor.wave < 3", every: 5, uses: 3, effects: [{kind: SUMMON, enemy: walker}]}]}

waves.waves {hp_scale: "1 + wave / 10", list: [
	{reward: 30, groups: [{enemy: walker, count: 5, interval: 0.4}, {enemy: brute, count: "wave + 1", delay: 1, entry: 2}, {enemy: bat, count: 2, hp_scale: 1.5}]},
	{reward: "20 * wave", hp_scale: 1.2, groups: [{enemy: slime, count: 3}, {enemy: shaman, count: 3, entry: 1}, {enemy: king}],
		abilities: [{trigger: ALWAYS, target: ENEMIES, effects: [{kind: STAT, stat: SPEED, amount: 0.2}]}]}]}
`

// Language returns Rich with all of the language of abilities on top. LanguageSetup starts its games.
func Language(tb testing.TB) *content.Library {
	tb.Helper()
	return Library(tb, richMap, richDefinitions+languageDefinitions)
}

// LanguageSetup is Setup with a loadout for Language.
func LanguageSetup(seed uint64) ecs.Setup {
	setup := Setup(seed)
	setup.Loadout = &ecs.Loadout{
		Relics: []content.ID{"tithe"}, Mutators: []content.ID{"swarm"}, Talents: []content.ID{"flow"}, Items: []content.ID{"potion", "clover", "fang"},
	}
	return setup
}
