package words

// Each example is a line of input, and then the words that it gives.

const abilityExamples = `
towers trigger: ON_KILL, target: FOES, radius: 2, effects: [{kind: GOLD, amount: 1}, {kind: DAMAGE, amount: 5}]
	On a kill: earns you 1 gold and deals 5 physical damage to each foe within 2 tiles.
characters trigger: ACTIVE, cooldown: 9, target: FOES, range: 5, radius: 2, effects: [{kind: STUN, duration: 1}, {kind: SUMMON, npc: footman}, {kind: PUSH, distance: 1}]
	On your command (9 s cooldown): stuns each foe within 2 tiles of a chosen spot (up to 5 tiles away) for 1 s, summons a Footman at that spot and pushes those foes back 1 tile.
towers trigger: ON_HIT, target: OTHER, if: "other.hp_share < 0.2 and not other.has('boss')", effects: [{kind: DAMAGE, amount: "target.hp", pure: true}]
	On a hit, if the target is under 20% health and not a boss: kills it.
towers trigger: ON_HIT, every: 3, target: OTHER, effects: [{kind: STUN, duration: 1, chance: 0.08}, {kind: PUSH, distance: 1, if: "target.has('wet')"}]
	On every 3rd hit: has an 8% chance to stun the target for 1 s; pushes it back 1 tile if it is Wet.
towers trigger: ON_HIT, target: FOES, around: OTHER, radius: 2, max_targets: 3, pick: RANDOM, only: "target != other", effects: [{kind: DAMAGE, amount: "hit.damage / 2", tags: [shock]}]
	On a hit: deals physical shock damage to each of 3 random foes within 2 tiles of the target that are not the target, equal to half of the hit's damage.
towers trigger: ON_ATTACK, cooldown: 2, uses: 3, target: FOES, effects: [{kind: SLOW, amount: 0.3, duration: 2, tags: [frost]}]
	On attacking, at most once every 2 s: slows the target by 30% for 2 s (counts as frost). Works only 3 times.
towers trigger: ON_KILL, effects: [{kind: STAT, stat: DAMAGE, amount: 0.01}, {kind: STAT, stat: BOUNTY, amount: 0.02}]
	On a kill: gains +1% damage and +2% gold from kills permanently.
towers trigger: ON_SELL, effects: [{kind: GOLD, amount: "2 * self.kills"}]
	When sold: earns you 2 gold for each kill it has made.
towers trigger: ON_SPAWN, effects: [{kind: SUMMON, npc: footman, count: 3, duration: 20}]
	When built: summons 3 Footmen for 20 s.
towers trigger: ON_DEATH, of: "actor.has('enemy') and distance(self, actor) <= 3", effects: [{kind: GOLD, amount: 5}]
	When an enemy within 3 tiles dies: earns you 5 gold.
towers trigger: ON_KILL, of: "actor.has('bow') and actor != self", target: ACTOR, effects: [{kind: STAT, stat: RATE, amount: 0.5, duration: 2}]
	When another bow tower makes a kill: gives that tower +50% attack rate for 2 s.
towers trigger: ON_CAST, of: "actor == hero", target: HERO, range: 4, effects: [{kind: HEAL, fraction: 0.1}]
	When the hero casts an ability, if the hero is within 4 tiles: heals them by 10% of their full health.
towers trigger: ON_STATUS, of: "true", status: venom, target: ENEMIES, around: ACTOR, radius: 1, effects: [{kind: STATUS, status: wet, duration: 2}]
	When a unit gains a stack of Venom: gives the Wet status to each enemy within 1 tile of it for 2 s.
towers trigger: ALWAYS, effects: [{kind: STAT, stat: DAMAGE, amount: "0.1 * self.near('bow', 1.5)"}]
	Has +10% damage for each bow within 1.5 tiles.
towers trigger: ALWAYS, if: "lives <= 5", target: TOWERS, radius: 2, only: "target.has('bow')", effects: [{kind: STAT, stat: RANGE, amount: 0.2}]
	While you have at most 5 lives: gives +20% range to each of the other bow towers within 2 tiles.
towers trigger: ALWAYS, target: ENEMIES, radius: 3, around: SELF, effects: [{kind: STATUS, status: mark}]
	Gives the Mark status to each enemy within 3 tiles.
towers trigger: ACTIVE, manual: true, cost: 10, cooldown: 8, windup: 8, target: FOES, range: 9, radius: 2, effects: [{kind: DAMAGE, amount: 9}]
	On your command (10 gold, 8 s cooldown), after an 8 s warning: deals 9 physical damage to each foe within 2 tiles of a chosen spot (up to 9 tiles away).
towers trigger: ACTIVE, manual: true, cooldown: 1, target: GROUND, range: 4, effects: [{kind: RALLY}]
	On your command (1 s cooldown): rallies its summons at a chosen spot (up to 4 tiles away).
towers trigger: ACTIVE, cost: 10, cooldown: 5, target: FOES, pick: STRONGEST, only: "not target.has('venom')", effects: [{kind: STATUS, status: venom, stacks: 2}]
	Every 5 s, for 10 gold: gives 2 stacks of Venom to the strongest foe in range that does not have Venom, for 5 s.
towers trigger: AUTO, cooldown: 2, every: 2, target: FOES, range: 5, radius: 1, pick: FIRST, effects: [{kind: SUMMON, trap: flames, count: 2, duration: 3}]
	Every 4 s: lays 2 patches of Flames under the foremost foe (up to 5 tiles away) for 3 s.
towers trigger: AUTO, cooldown: 5, target: ENEMIES, radius: 3, only: "target.has('flying')", effects: [{kind: GOLD, amount: 5}]
	Every 5 s, if there is a flying enemy within 3 tiles: earns you 5 gold.
towers trigger: AUTO, cooldown: 5, target: FOES, radius: 3, effects: [{kind: GOLD, amount: 1}, {kind: BURN, damage_per_second: 4, duration: 3, fighting_style: MH}, {kind: STUN, duration: 1, if: "target.has('wet')"}]
	Every 5 s: earns you 1 gold; deals 4 magic damage a second to each foe within 3 tiles for 3 s; stuns each for 1 s if it is Wet.
towers trigger: AUTO, cooldown: 5, target: FOES, range: 3, max_targets: 2, pick: WEAKEST, only: "target.armor > self.luck", effects: [{kind: TRANSFORM, into: wolf}]
	Every 5 s: turns each of the 2 weakest foes within 3 tiles whose armor is more than this tower's luck into a Wolf.
towers trigger: AUTO, cooldown: 5, target: TRAPS, radius: 3, effects: [{kind: STAT, stat: DAMAGE, amount: "min(0.05 * wave, 0.5)", duration: "1 + self.level"}]
	Every 5 s: gives +5% damage to each trap within 3 tiles for each wave so far (at most 50%), for 1 s, plus 1 s for each level this tower has.
traps trigger: AUTO, cooldown: 3, target: ENEMIES, range: 1, pick: LAST, effects: [{kind: SHOVE, tag: pit, distance: 2}]
	Every 3 s: throws the rearmost enemy within 1 tile onto the nearest pit within 2 tiles.
enemies trigger: ON_HURT, if: "hit.has('fire') and hit.damage > 20", effects: [{kind: TELEPORT, distance: 2}, {kind: REMOVE, tag: slowed}]
	When hurt by fire damage, if the hit's damage is more than 20: teleports 2 tiles ahead and sheds all slows.
enemies trigger: ON_HURT, below: 0.5, target: FOES, range: 3, effects: [{kind: TAUNT, duration: 2}]
	When hurt, if this enemy is at 50% health or less: taunts the attacker (or else the closest foe) within 3 tiles for 2 s.
enemies trigger: ON_DEATH, uses: 1, effects: [{kind: REVIVE, fraction: 0.5}]
	On dying: rises again with 50% of its full health. Works only once.
enemies trigger: ON_LOW_HEALTH, below: 0.3, effects: [{kind: SUMMON, enemy: wolf, count: "1 + floor(wave / 5)"}, {kind: SHIELD, amount: 40, duration: 5}]
	On first falling to 30% health: summons a Wolf, plus 1 for every 5 waves so far; gains a 40-point shield for 5 s.
enemies trigger: ON_LEAK, effects: [{kind: GOLD, amount: "-min(gold * 0.1, 50)"}, {kind: LIVES, amount: -1}]
	On getting through: costs you a sum equal to 10% of your gold (at most 50); costs you 1 life.
enemies trigger: AUTO, cooldown: 2, target: ALLIES, range: 3, effects: [{kind: HEAL, amount: "0.5 * (target.max_hp - target.hp)"}, {kind: REMOVE, tag: poison}]
	Every 2 s: heals the most wounded ally within 3 tiles by half of its missing health; removes every poison status from it.
enemies trigger: ALWAYS, target: SELF, effects: [{kind: STAT, stat: SPEED, amount: "0.5 * (1 - self.hp_share)"}]
	Has +0.5% speed for each 1% of its health that is missing.
characters trigger: ACTIVE, cooldown: 9, target: FOES, range: 5, pick: CLOSEST, only: "target.hp < 50", effects: [{kind: DISMISS}]
	On your command (9 s cooldown): removes a chosen foe within 5 tiles that has less than 50 health from the field.
items trigger: ON_HIT, if: "self.hp_share < 0.5 and not self.has('wet')", effects: [{kind: HEAL, amount: "0.2 * hit.damage", chance: "self.luck"}]
	On a hit, if the wearer is under 50% health and not Wet: heals them by 20% of the hit's damage (with a chance equal to their luck).
talents trigger: ON_KILL, if: "other.has('boss')", effects: [{kind: LIVES, amount: 1}]
	On a kill, if the victim is a boss: gives you 1 life.
statuses trigger: ON_EXPIRE, target: ALLIES, radius: 1, effects: [{kind: DAMAGE, amount: "source.damage * stacks"}]
	When x runs out: deals damage to each ally within 1 tile equal to the giver's attack damage times the number of stacks. | Has no time limit of its own.
statuses trigger: ON_STATUS, status: wet, if: "stacks >= 3", effects: [{kind: REMOVE, status: wet}, {kind: STUN, duration: 1}]
	When the bearer gains Wet, if it has at least 3 stacks: removes Wet from it and stuns it for 1 s. | Has no time limit of its own.
relics trigger: ON_WAVE_END, effects: [{kind: GOLD, amount: "min(gold * 0.1, 50)"}]
	When a wave ends: earns you a bonus equal to 10% of your gold (at most 50).
relics trigger: ACTIVE, manual: true, cooldown: 30, target: ENEMIES, radius: 2, effects: [{kind: DAMAGE, amount: 9}]
	On your command (30 s cooldown): deals 9 physical damage to each enemy within 2 tiles of a chosen spot.
relics trigger: ACTIVE, manual: true, cooldown: 30, target: ENEMIES, effects: [{kind: DAMAGE, amount: 9}]
	On your command (30 s cooldown): deals 9 physical damage to each enemy.
relics trigger: ACTIVE, manual: true, cooldown: 30, target: ENEMIES, max_targets: 1, effects: [{kind: DAMAGE, amount: 9}]
	On your command (30 s cooldown): deals 9 physical damage to a chosen enemy.
towers trigger: ON_HIT, target: FOES, max_targets: 1, effects: [{kind: STUN, duration: 1}]
	On a hit: stuns the closest foe in range for 1 s.
towers trigger: ON_HIT, of: "actor == hero", target: FOES, effects: [{kind: STUN, duration: 1}]
	When the hero lands a hit: stuns the target (or else the closest foe) in range for 1 s.
relics trigger: ON_SPAWN, of: "actor.has('tower')", every: 4, effects: [{kind: GOLD, amount: 5}]
	When a tower is built or upgraded, every 4th time: earns you 5 gold.
mutators trigger: ON_WAVE_START, if: "wave % 5 == 0", target: TOWERS, effects: [{kind: STUN, duration: 3}]
	When a wave starts, if the wave number is a multiple of 5: stuns each tower for 3 s.
relics trigger: ON_WAVE_START, if: "wave == 2", effects: [{kind: SUMMON, enemy: wolf, count: 2}]
	When wave 2 starts: summons 2 Wolves.
mutators trigger: ALWAYS, target: ENEMIES, only: "target.has('undead')", effects: [{kind: STAT, stat: HP, amount: 0.25}]
	Each undead enemy has +25% maximum health.
relics trigger: ALWAYS, target: TOWERS, only: "target.near('tower', 2) > 0 and target.damage > 0", effects: [{kind: STAT, stat: TARGETS, amount: 2}, {kind: STAT, stat: SPLASH, amount: -0.5}]
	Each tower that has another tower within 2 tiles and has an attack has +2 targets and −0.5 tiles of splash.
relics trigger: ALWAYS, target: TOWERS, max_targets: 1, pick: STRONGEST, effects: [{kind: STAT, stat: DAMAGE, amount: "0.01 * floor(target.spent / 10)"}]
	The costliest tower has +1% damage for every 10 gold spent on it.
relics trigger: ON_SPAWN, of: "actor.has('hero')", uses: 1, effects: [{kind: GOLD, amount: 5}]
	At the start of each map: earns you 5 gold.
relics trigger: ON_SELL, of: "actor.family('longbow')", uses: 2, effects: [{kind: GOLD, amount: "0.3 * actor.spent"}]
	When a tower of the Longbow family is sold: earns you a bonus equal to 30% of the gold spent on it. Works only twice on each map.
relics trigger: ON_HIT, of: "actor.has('tower')", target: OTHER, effects: [{kind: DAMAGE, amount: "0.5 * hit.damage", pure: true}]
	When a tower lands a hit: adds 50% to the hit's damage.
relics trigger: ON_DEATH, of: "actor.has('enemy')", target: ENEMIES, around: ACTOR, radius: 2, effects: [{kind: DAMAGE, amount: "0.2 * actor.max_hp"}]
	When an enemy dies: deals 20% of its full health as physical damage to each enemy within 2 tiles of it.
relics trigger: AUTO, cooldown: 2, target: ENEMIES, only: "target.way_left <= 3", effects: [{kind: PUSH, distance: 4}]
	Every 2 s: pushes back each enemy that has at most 3 tiles left to go, by 4 tiles.
difficulties trigger: ON_LEAK, of: "actor.has('boss')", effects: [{kind: LIVES, amount: "-floor(lives / 2)"}]
	When a boss gets through: costs you 1 life for every 2 lives you have left.
`

const definitionExamples = `
maps extends: field, takes: {fire: 1.25, physical: 0.8}
	Every enemy here takes 25% more fire damage and 20% less physical damage.
towers damage: 5, range: 6, min_range: 2, pierce: 2, projectile_speed: 9, targeting: WEAKEST, can_hit: "target.has('flying')"
	Each shot flies straight on, and hits up to 3 in a line. | Cannot aim at anything closer than 2 tiles. | Aims at the weakest foe unless told otherwise. | Can hit only flying targets.
towers damage: 5, targets: 2, chain: {jumps: 3, keep: 0.5}, can_hit: "not target.has('boss') and target.hp_share < 1"
	Attacks 2 targets at once. | Each hit jumps on to 3 more foes, up to 2 tiles at a time, and keeps 50% of its damage with each jump. | Can hit only targets that are not a boss and are hurt.
towers breakable: true, slots: 2, takes: {all: 0.75, wolf: 4}, hidden: true
	Enemies can attack and destroy it. | Can wear 2 trinkets from the hero's bag. | Takes 25% less damage from everything and 4 times the damage from Wolves. | Cannot be aimed at (splash, areas and floor traps still hit).
towers damage: 5, pulse: true, ground_only: true, effects: [{kind: STATUS, status: venom}, {kind: GOLD, amount: -1, self: true}]
	Hits everything in range. | Cannot reach flyers. | On a hit: gives the target a stack of Venom for 5 s. | On attacking: costs you 1 gold.
towers damage: 5, can_hit: "not target.has('boss')"
	Cannot hit bosses.
traps blocks: true
	Enemies on the ground cannot pass it.
enemies hp: 9, retreats: true, takes: {fire: 2, magic: 0, tower: 1.25, venom: 0.5}, immune: [SLOW, stunned, wet, poison], hidden: "not other.has('bow') and not self.has('mark')"
	Heads back to its entry, and leaks there. | Takes double fire damage, no magic damage, 25% more damage from towers and half damage from Venom. | Immune to slows, stuns, Wet and poison effects. | Cannot be aimed at unless the attacker is a bow tower or this enemy has the Mark status (splash, areas and floor traps still hit).
enemies hp: 9, hidden: "self.near('tower', 2) == 0"
	Cannot be aimed at while there are no towers within 2 tiles (splash, areas and floor traps still hit).
items consumable: true, immune: [burn], effects: [{kind: STAT, stat: ARMOR, amount: 0.1}, {kind: SLOW, amount: 0.2, duration: 1}], abilities: [{trigger: ACTIVE, cooldown: 1, uses: 1, effects: [{kind: HEAL, fraction: 1}]}]
	Gives the wearer +10% armor. | On a hit: slows the target by 20% for 1 s. | The wearer is immune to damage over time. | On your command: heals the wearer fully. Works only once. | Vanishes once it is used up.
talents takes: {physical: 0.9}
	The hero takes 10% less physical damage.
statuses duration: 3, max_stacks: 5, tags: [curse], stats: {SPEED: -0.1, RESIST: -0.05}, takes: {all: 1.1}, immune: [HEAL]
	Counts as curse. | The bearer has −10% speed and −5% resist for each stack. | It takes 10% more damage for each stack, compounded. | It is immune to healing. | Lasts 3 s, and builds up to 5 stacks.
waves list: [{groups: [{enemy: wolf}]}, {groups: [{enemy: wolf}], abilities: [{trigger: ON_WAVE_END, effects: [{kind: GOLD, amount: 5}]}, {trigger: ALWAYS, target: TOWERS, effects: [{kind: STAT, stat: RANGE, amount: -0.3}]}]}]
	When wave 2 ends: earns you 5 gold. | During wave 2: each tower has −30% range.
`

const amountExamples = `
0.05 * target.max_hp
	damage to the target equal to 5% of its full health
(target.max_hp - target.hp) / 4
	damage to the target equal to 25% of its missing health
3 * target.stacks('venom')
	3 damage to the target for each stack of Venom on it
10 + 2 * wave
	10 damage to the target, plus 2 for each wave so far
10 * (1 + self.kills)
	10 damage to the target, plus 10 for each kill this tower has made
min(5 * self.streak, 40)
	5 damage to the target for each attack in a row on one target (at most 40)
max(10, 50 - 5 * distance(self, target))
	50 damage to the target, minus 5 for each tile of distance to it (at least 10 in all)
20 * floor(gold / 100)
	20 damage to the target for every 100 gold you have
4 * self.near('undead', self.range)
	4 damage to the target for each undead within a distance equal to this tower's range
5 * hero.wears('wolf_set')
	5 damage to the target for each wolf set item worn by the hero
target.has('wet') ? 30 : 10
	10 damage to the target (or 30 instead if it is Wet)
target.has('flying') ? self.damage : 0
	damage to the target equal to this tower's attack damage if the target is flying
min(2 * self.streak, 24) * self.power
	2 damage to the target for each attack in a row on one target (at most 24)
target.max_hp * (target.has('boss') ? 0.02 : 0.1)
	damage to the target equal to 10% of its full health (or 2% of its full health instead if it is a boss)
2 * 3 + 4
	10 damage to the target
0.004 * target.hp
	damage to the target equal to 0.4% of its health
-target.armor + 1
	damage to the target equal to minus its armor, plus 1
self.damage * target.speed / (1 + target.armor)
	damage to the target equal to (this tower's attack damage times the target's speed) divided by (1 plus its armor)
100 - (lives + wave)
	100 damage to the target, minus (1 for each life you have left, plus 1 for each wave so far)
wave ^ 2
	damage to the target equal to the wave number squared
1.1 ^ wave
	damage to the target equal to 1.1 to the power of the wave number
abs(self.x - target.x)
	damage to the target equal to (this tower's distance from the map's left edge minus the target's distance from the map's left edge) without its sign
floor(gold % 7)
	damage to the target equal to (the remainder of your gold divided by 7) rounded down
min(gold, lives, target.bounty)
	damage to the target equal to the least of your gold, your number of lives and its bounty
self.damage * (target.has('boss') ? 2 : wave)
	damage to the target equal to this tower's attack damage times (2 if the target is a boss, or else the wave number)
gold / 0
	damage to the target equal to your gold divided by 0
`

const conditionExamples = `
other.hp_share >= 1 or other.has('flying')
	the target is at full health or flying
not (other.has('boss') or other.has('flying'))
	the target is not a boss and not flying
not (other.has('venom') and other.has('wet'))
	the target does not have Venom or is not Wet
other.has('wolf') and (other.has('poison') or gold >= 100)
	the target is a Wolf and (it has a poison status or you have at least 100 gold)
not (other.hp_share > 0.5)
	the target is at 50% health or less
other.stacks('venom') >= 5 and other.armor > 0
	the target has at least 5 stacks of Venom and has some armor
3 <= self.near('bow', 1.5)
	there are at least 3 bows within 1.5 tiles
self.family('longbow') and self.near('kin', 2) > 1
	this tower is a tower of the Longbow family and there is more than 1 tower of the same family within 2 tiles
other.near('enemy', 2) == 0
	there are no enemies within 2 tiles of the target
distance(self, other) > 4
	the target is more than 4 tiles away
hero.hp > 0 and hero.level >= 5 and hero.wears('fang') > 0
	the hero is alive and their level is at least 5 and they wear a Fang
wave >= 10 and wave % 2 != 0 and waves_running > 1
	this is wave 10 or later and the wave number is odd and there is more than 1 wave running
lives < 5 and self.streak >= 3
	you have fewer than 5 lives and this tower has made at least 3 attacks in a row on one target
hit.has('magic') and not hit.has('wolf')
	the hit is magic damage and the hit is not from Wolves
other.hp < 2 * self.damage
	the target's health is less than twice this tower's attack damage
other.speed != self.speed
	the target's speed is not equal to this tower's speed
other == hero
	the target is the hero
other.has('wet') == other.has('undead')
	both or neither of (the target is Wet) and (it is an undead enemy) holds
other.has('boss') ? other.hp_share < 0.1 : true
	(the target is under 10% health when it is a boss, and otherwise always)
`
