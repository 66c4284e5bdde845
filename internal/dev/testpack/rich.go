package testpack

import (
	"testing"

	"crawler/content"
)

const richMap = `
	####################
	#1..,,,,,,__,,,,,,_#
	#_#.,,~~,,,,,,#,,..#
	#_#....~,,#,,,#,,..#
	#__,,.........,,..O#
	#2...,,,##,,,.....H#
	#2__,,,,,,,,,,,,,__#
	####################`

const richDefinitions = `
rules.rules {enrage_after: 12, summon_depth: 2, turn_backs: 2, max_protection: 0.4, rarities: {COMMON: {chance: 0.2}, MYTHIC: {chance: 0.1}},
	hero: {levels: [10, 30, 90], rest_after: 2, bag: 2}}
difficulties.normal {hp: 1.1, damage: 1.1, gold: 1.1, lives: 1.1, score: 1.1}
maps.field {dungeon: true, gold: 700, lives: 150, kit: [tack, darts],
	routes: [{entry: 1, via: [[8, 1]], share: 2}, {entry: 1, via: [[7, 6], [12, 6]]}, {entry: 2, via: [[6, 2]], flying: true}],
	traps: [{trap: tack, at: [3, 1]}, {trap: pusher, at: [4, 5]}, {trap: darts, at: [10, 3]}, {trap: bell, at: [9, 4], lever: [1, 3]}],
	npcs: [{npc: pedlar, at: [17, 6]}, {npc: sleeper, at: [11, 1]}, {npc: beast, at: [2, 4], chest: [1, 2]}]}

characters.hero {hp: 150, damage: 9, range: 4, luck: 0.3, armor: 0.2, resist: 0.1, projectile_speed: 9, splash: 0.8,
	abilities: [meteor, shout, hound, bless, last_stand], towers: [pin, post, frost, coil, blades, banner]}
towers.pin {damage: 12, range: 4, projectile_speed: 6, upgrades: [mortar, prism]}
towers.mortar {cost: 40, damage: 20, range: 5, cooldown: 2, splash: 1.5, projectile_speed: 4, ground_only: true, effects: [{kind: STUN, duration: 0.5, chance: 0.5}]}
towers.prism {cost: 40, damage: 4, range: 4, cooldown: 0.37, targets: 3, fighting_style: MH}
towers.frost {cost: 30, range: 3, fighting_style: ML, effects: [{kind: SLOW, amount: 0.4, duration: 2}, {kind: BURN, damage_per_second: 3, duration: 2}]}
towers.coil {cost: 40, damage: 8, range: 3, fighting_style: MH, chain: {jumps: 3, range: 2, keep: 0.6}}
towers.blades {cost: 30, damage: 5, range: 2, fighting_style: PL, pulse: true, effects: [{kind: PUSH, distance: 1.5, chance: 0.3}]}
towers.banner {cost: 20, abilities: [rally]}
towers.totem {hp: 30, damage: 2, range: 3, abilities: [mend]}
traps.tack {damage: 10, effects: [{kind: STAT, stat: ARMOR, amount: -0.3, duration: 3}]}
traps.pusher {cost: 15, cooldown: 2, effects: [{kind: PUSH, distance: 2}]}
traps.darts {cost: 20, damage: 4, range: 3, projectile_speed: 8, fighting_style: PH}
traps.bell {lever: true, splash: 4, damage: 15, cooldown: 5, fighting_style: MH, effects: [{kind: STUN, duration: 1}]}

npcs.pedlar {hp: 500, speed: 0, stock: 3}
npcs.sleeper {hp: 200, hostility: TRIGGERED, damage: 8, towers: [totem], plant_delay: 1}
npcs.beast {hp: 60, hostility: HOSTILE, damage: 5, range: 2, abilities: [feast]}
npcs.hound {hp: 40, hostility: HOSTILE, damage: 4, speed: 4}
enemies.walker {hp: 40, drop: 0.8}
enemies.brute {hp: 70, damage: 9, range: 2, splash: 2, armor: 0.3, luck: 0.2, bounty: 8, leak: 2, rarity: UNCOMMON, abilities: [rage]}
enemies.bat {hp: 20, flying: true, hostility: TRIGGERED, damage: 3, range: 3, fighting_style: MH, projectile_speed: 5, resist: 0.4, bounty: 3, abilities: [hatch]}
enemies.slime {hp: 30, speed: 2.5, hostility: PASSIVE, bounty: 2, abilities: [split]}
enemies.shaman {hp: 40, bounty: 6, rarity: RARE, abilities: [mend, ward], towers: [totem], plant_delay: 2}
enemies.king {hp: 160, boss: true, damage: 15, speed: 1.5, bounty: 40, leak: 3, abilities: [slam, levy, phase]}

abilities.meteor {cooldown: 3, windup: 0.5, target: FOES, range: 12, radius: 2,
	effects: [{kind: DAMAGE, amount: 20, fighting_style: MH}, {kind: BURN, damage_per_second: 4, duration: 2}]}
abilities.shout {cooldown: 4, target: FOES, radius: 5, effects: [{kind: TAUNT, duration: 2}, {kind: STAT, stat: ARMOR, amount: 0.5, duration: 5, self: true}]}
abilities.hound {cooldown: 6, effects: [{kind: SUMMON, npc: hound, duration: 5}]}
abilities.bless {cooldown: 2, target: TOWERS, range: 9, effects: [{kind: STAT, stat: RATE, amount: 1, duration: 3}]}
abilities.last_stand {trigger: ON_DEATH, target: FOES, radius: 3, effects: [{kind: DAMAGE, amount: 25}]}
abilities.rally {trigger: AUTO, cooldown: 2, target: TOWERS, radius: 3, effects: [{kind: STAT, stat: DAMAGE, amount: 0.3, duration: 1}]}
abilities.mend {trigger: AUTO, cooldown: 1, target: ALLIES, radius: 3, effects: [{kind: HEAL, amount: 2, fraction: 0.05}]}
abilities.ward {trigger: ON_SPAWN, target: ALLIES, radius: 3, effects: [{kind: SHIELD, amount: 10, duration: 4}]}
abilities.rage {trigger: ON_HURT, below: 0.6, cooldown: 2, effects: [{kind: STAT, stat: SPEED, amount: 0.2}]}
abilities.feast {trigger: ON_KILL, effects: [{kind: HEAL, fraction: 0.2}]}
abilities.split {trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: slime, count: 2}]}
abilities.hatch {trigger: ON_DEATH, effects: [{kind: SUMMON, enemy: walker, chance: 0.5}]}
abilities.slam {trigger: AUTO, cooldown: 3, windup: 1, target: TOWERS, radius: 3, effects: [{kind: STUN, duration: 1}]}
abilities.levy {trigger: AUTO, cooldown: 4, effects: [{kind: SUMMON, enemy: bat}, {kind: SUMMON, npc: hound, duration: 2}]}
abilities.phase {trigger: ON_LOW_HEALTH, below: 0.5, windup: 0.5, effects: [{kind: SHIELD, fraction: 0.2}, {kind: STAT, stat: HP, amount: 0.3}]}
abilities.echo {trigger: ON_ATTACK, cooldown: 1, target: FOES, effects: [{kind: DAMAGE, amount: 3}]}

weapons.sword {damage: 4, classes: [DAMAGE], effects: [{kind: BURN, damage_per_second: 2, duration: 1}]}
weapons.staff {damage: 9, classes: [MAGE], rarity: UNCOMMON}
weapons.doom {damage: 12, rarity: MYTHIC, abilities: [echo, meteor]}
items.boots {price: 14, effects: [{kind: STAT, stat: SPEED, amount: 0.5}]}
items.clover {rarity: RARE, effects: [{kind: STAT, stat: LUCK, amount: 0.3}, {kind: STAT, stat: BOUNTY, amount: 0.5}]}
items.fang {rarity: RARE, effects: [{kind: HEAL, amount: 2, self: true}, {kind: STAT, stat: RANGE, amount: 0.5}]}
items.heart {rarity: EPIC, effects: [{kind: STAT, stat: HP, amount: 0.5}, {kind: STAT, stat: RESIST, amount: 0.2}], abilities: [phase]}
items.crown {rarity: LEGENDARY, abilities: [rally]}

waves.waves {count: 4, hp_scale: 1.1, damage_growth: 0.2, tuning: [{from: 4, hp: 1.05, boss_hp: 0.95}],
	list: [
		{reward: 30, groups: [{enemy: walker, count: 5, interval: 0.4}, {enemy: brute, count: 2, delay: 1, entry: 2}, {enemy: bat, count: 2, hp_scale: 1.5}]},
		{reward: 40, hp_scale: 1.2, groups: [{enemy: slime, count: 3}, {enemy: shaman, count: 2, entry: 1}, {enemy: king}]}],
	growth: {budget: 400, budget_growth: 1.3, max_budget: 600, enemies: 6, enemies_growth: 3, max_enemies: 10, kinds: 2, kinds_growth: 1, max_kinds: 3,
		bosses: [king], boss_every: 2, boss_share: 0.4, duration: 4, reward: 40, reward_growth: 5,
		pool: [{enemy: walker}, {enemy: brute}, {enemy: bat}, {enemy: slime}, {enemy: shaman, from: 4}]}}
`

// Rich returns a pack that uses every rule, on a small map with short waves.
func Rich(tb testing.TB) *content.Library {
	tb.Helper()
	return Library(tb, richMap, richDefinitions)
}
