package horde

import "crawler/maps"

// chilledPace is the share of its speed that the status "chilled" leaves an enemy.
const chilledPace = maps.One * 8 / 10

// towerFormulas are worked out for every hit, and five times a second for every tower.
const towerFormulas = `
	{"trigger": "ON_HIT", "target": "OTHER", "if": "other.has('chilled') and other.hp_share < 0.9",
		"effects": [{"kind": "DAMAGE", "amount": "0.1 * hit.damage + other.stacks('poisoned')"}]},
	{"trigger": "ALWAYS", "effects": [{"kind": "STAT", "stat": "DAMAGE", "amount": "min(0.1, 0.01 * self.kills)"}]}`

// statusesAndRelics has a status that changes stats, one that acts each second, and one that listens to each hit.
// The first relic gives all three to every enemy. The others are of the sorts that the base pack has.
const statusesAndRelics = `
"statuses": [
	{"id": "chilled", "name": "Chilled", "stats": {"SPEED": -0.2}, "takes": {"fire": 0.5}},
	{"id": "poisoned", "name": "Poisoned", "max_stacks": 3,
		"abilities": [{"trigger": "AUTO", "cooldown": 1, "effects": [{"kind": "DAMAGE", "amount": "0.5 * stacks", "pure": true}]}]},
	{"id": "marked", "name": "Marked", "takes": {"physical": 1.05},
		"abilities": [{"trigger": "ON_HURT", "if": "hit.has('fire')", "cooldown": 1, "effects": [{"kind": "DAMAGE", "amount": "hit.damage"}]}]}],
"relics": [
	{"id": "curse", "name": "Curse", "abilities": [{"trigger": "ON_SPAWN", "of": "actor.has('enemy')", "target": "ACTOR",
		"effects": [{"kind": "STATUS", "status": "chilled"}, {"kind": "STATUS", "status": "poisoned"}, {"kind": "STATUS", "status": "marked"}]}]},
	{"id": "plague", "name": "Plague", "abilities": [{"trigger": "ON_DEATH", "of": "actor.has('poisoned')", "target": "ENEMIES", "around": "ACTOR",
		"radius": 1, "max_targets": 2, "effects": [{"kind": "STATUS", "status": "poisoned"}]}]},
	{"id": "tithe", "name": "Tithe", "abilities": [{"trigger": "ON_KILL", "of": "actor.has('tower')", "effects": [{"kind": "GOLD", "amount": "other.max_hp / 100"}]}]},
	{"id": "axe", "name": "Axe", "abilities": [{"trigger": "ON_HIT", "of": "actor.has('tower')", "target": "OTHER", "if": "other.hp_share < 0.05",
		"effects": [{"kind": "DAMAGE", "amount": "other.hp", "pure": true}]}]},
	{"id": "ember", "name": "Ember", "abilities": [{"trigger": "ON_ATTACK", "of": "actor.has('tower')", "every": 3, "target": "OTHER",
		"effects": [{"kind": "BURN", "damage_per_second": 2, "duration": 2, "tags": ["fire"]}]}]},
	{"id": "whetstone", "name": "Whetstone", "abilities": [{"trigger": "ALWAYS", "target": "TOWERS", "effects": [{"kind": "STAT", "stat": "LUCK", "amount": 0.05}]}]},
	{"id": "banner", "name": "Banner", "abilities": [{"trigger": "ALWAYS", "target": "TOWERS", "only": "distance(target, hero) < 12",
		"effects": [{"kind": "STAT", "stat": "RATE", "amount": 0.1}]}]},
	{"id": "storm", "name": "Storm", "abilities": [{"trigger": "AUTO", "cooldown": 10, "target": "ENEMIES", "max_targets": 1, "pick": "FIRST",
		"effects": [{"kind": "DAMAGE", "amount": "0.2 * target.max_hp"}]}]},
	{"id": "ward", "name": "Ward", "abilities": [{"trigger": "ON_LEAK", "of": "actor.has('enemy')", "every": 10, "effects": [{"kind": "LIVES", "amount": 1}]}]},
	{"id": "purse", "name": "Purse", "abilities": [{"trigger": "ON_WAVE_START", "effects": [{"kind": "GOLD", "amount": "min(50, gold / 20)"}]}]}],`
