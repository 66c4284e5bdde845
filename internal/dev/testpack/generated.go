package testpack

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
)

// Arena is a small map with every kind of ground and two entries.
const Arena = `
	_,,,,~,,_,
	1,,,,,,#,,
	#,,.....,O
	2,,,,#,,,,
	_,,,,,~,H_`

// stage is what the generated abilities are given to. Each «a|b» is a choice.
const stage = `
	rules.rules {enrage_after: «0|3|6», summon_depth: «1|3», turn_backs: «1|3», min_freedom: «0|0.2», max_totems: 2, respite: «true|false»,
		stock_consumables: «0|1», hero: {respawn: «0|1», levels: [5, 20], bag: «1|4», belt: «1|2»}}
	maps.field {gold: 900, lives: 1e6, kit: [x0, x1], routes: [{entry: 1, via: [[5, 1], [2, 3]]}, {entry: 1}], takes: {fire: «1|0|2»},
		traps: [{trap: x0, at: [4, 2]}, {trap: lever, at: [7, 2]}], npcs: [{npc: n0, at: [4, 4], patrol: [[2, 1]]}, {npc: n1, at: [8, 0]}]}
	characters.hero {hp: «20|500», damage: 6, range: 3, projectile_speed: «0|7», towers: [t0, t1], talents: [{level: «1|2», choices: [knack]}],
		effects: [«|{kind: STATUS, status: s1}»]}
	characters.alter {hp: 50, speed: «0|3»}
	enemies.e0 {hp: 40, speed: 3, bounty: 3, drop: 0.3, damage: «0|4», range: 2, hostility: «PASSIVE|TRIGGERED|HOSTILE», towers: «[]|[t0]», plant_delay: 1}
	enemies.e1 {hp: 30, speed: «2|40», flying: «true|false», damage: 3, range: 3, fighting_style: PH, splash: «0|2», hidden: «false|"self.hp_share > 0.9"»}
	enemies.e2 {hp: 90, speed: 4, retreats: «true|false», flying: «true|false», boss: «true|false», takes: {«all|fire|magic»: «0|0.5|10000»}, immune: [«s0|fire|STUN|DAMAGE»]}
	npcs.n0 {hp: 40, damage: 3, hostility: «PASSIVE|TRIGGERED|HOSTILE», stock: 2}
	npcs.n1 {hp: 20, damage: «0|5», speed: «0|3», «hostility: HOSTILE|hostility: PASSIVE, joins: {as: n2, waves: 1}»}
	npcs.n2 {hp: 20, damage: 4, speed: 3, hostility: HOSTILE}
	towers.t0 {cost: 20, damage: 9, range: 4, cooldown: 0.4, hp: 9, breakable: «true|false», slots: «0|2», projectile_speed: «0|6», upgrades: [t1],
		«pierce: 2|splash: 1|targets: 3|chain: {jumps: 2}|min_range: 1|can_hit: "target.hp_share > 0.3"», effects: [«||{kind: STATUS, status: s0}|{kind: STATUS, status: s2, stacks: 2}»]}
	towers.t1 {cost: 20, damage: «0|5», range: 3, hp: 9, breakable: «true|false», slots: «0|1», tags: [fire]}
	traps.x0 {cost: «0|5», damage: 8, cooldown: «0|1»}
	traps.x1 {cost: 5, «blocks: true|damage: 2, range: 3», tags: [fire]}
	traps.x2 {damage: 2, range: «0|2»}
	traps.lever {lever: true, splash: 3, damage: 20}
	items.i0 {«|set: {bonus: s2}»}
	items.i1 {set: {bonus: s2}, tags: [fire], effects: [{kind: STAT, stat: HP, amount: 0.5}, {kind: STATUS, status: s0}]}
	items.potion {consumable: true, abilities: [{trigger: «ON_HURT|ON_ATTACK», uses: 1, effects: [{kind: STATUS, status: s1}]}]}
	weapons.w0 {damage: 3}
	statuses.s0 {duration: «0|0.1|2», max_stacks: «1|3|10000», tags: [fire], stats: {«SPEED|HP|RATE|RANGE|DAMAGE»: «-1|0.3|50»}}
	statuses.s1 {duration: «0.5|3», max_stacks: 5, takes: {all: «0|2»}, immune: [«SLOW|s0|TRANSFORM»]}
	statuses.s2 {duration: «0|1», hidden: «true|false»}
	talents.talent {takes: {all: «1|0.5»}}
	talents.knack {immune: [«s1|STUN»]}
	relics.relic {}
	relics.charm {family: t0}
	mutators.mutator {«|no_hero: true|no_upgrades: true|no_selling: true|max_towers: 2|towers: [t1]|gold: 0.1|max_lives: 5»}
	waves.waves {list: [{groups: [{enemy: e0, count: 3, interval: 0.3}, {enemy: e1, count: 2}], abilities: [%s]},
		{groups: [{enemy: e0, count: 2, interval: 0}, {enemy: e1}, {enemy: e2}]}, {groups: [{enemy: e0}]}]}
`

var (
	bodied = strings.Fields(`characters.hero characters.alter enemies.e0 enemies.e1 enemies.e2 npcs.n0 npcs.n1 npcs.n2 towers.t0 towers.t1
		traps.x0 traps.x1 traps.x2 items.i0 weapons.w0 statuses.s0 statuses.s1 statuses.s2 talents.talent talents.knack`)
	bodiless = []string{"relics.relic", "relics.charm", "mutators.mutator", "maps.field", "difficulties.normal", firstWave}
)

const firstWave = "wave"

// Generated is a small game whose every owner may have abilities that were written nearly at random, and that the loader accepts.
type Generated struct {
	// Dice go on from where the writing left them.
	Dice content.Dice
	// Setup has a loadout with every owner that play would not bring.
	Setup ecs.Setup

	stage     string
	abilities []ownedAbility
}

type ownedAbility struct{ owner, id, text string }

// Generate writes the game of a seed.
func Generate(tb testing.TB, seed uint64) *Generated {
	tb.Helper()
	g := &Generated{Dice: content.NewDice(seed, 0), Setup: Setup(seed)}
	g.Setup.Loadout = &ecs.Loadout{
		Relics: []content.ID{"relic", "charm"}, Mutators: []content.ID{"mutator"}, Talents: []content.ID{"talent"}, Items: []content.ID{"i0", "i1", "potion", "w0"},
	}
	g.stage = g.fill(stage)
	owners := slices.Concat(bodied, bodiless)
	for i := range 60 {
		one := ownedAbility{owner: owners[g.Dice.Below(len(owners))], id: fmt.Sprint("a", i)}
		one.text = g.ability(one, content.Trigger(i%(int(content.Always)+1)))
		if _, err := content.Restore(JSON(tb, Arena, g.with([]ownedAbility{one})), nil); err == nil {
			g.abilities = append(g.abilities, one)
		}
	}
	return g
}

// String returns its definitions, in the shorthand of [JSON].
func (g *Generated) String() string { return g.with(g.abilities) }

// JSON returns it as a pack that needs no other.
func (g *Generated) JSON(tb testing.TB) []byte { return JSON(tb, Arena, g.String()) }

// Library loads it.
func (g *Generated) Library(tb testing.TB) *content.Library { return Library(tb, Arena, g.String()) }

// Drop takes out each ability whose id a message quotes, and reports whether there was one.
func (g *Generated) Drop(message string) bool {
	before := len(g.abilities)
	g.abilities = slices.DeleteFunc(g.abilities, func(a ownedAbility) bool { return strings.Contains(message, `"`+a.id+`"`) })
	return len(g.abilities) < before
}

func (g *Generated) with(abilities []ownedAbility) string {
	lists := map[string][]string{}
	for _, a := range abilities {
		lists[a.owner] = append(lists[a.owner], a.text)
	}
	text := fmt.Sprintf(g.stage, strings.Join(lists[firstWave], ", "))
	for _, owner := range slices.Concat(bodied, bodiless) {
		if owner != firstWave && lists[owner] != nil {
			text += fmt.Sprintf("%s {abilities: [%s]}\n", owner, strings.Join(lists[owner], ", "))
		}
	}
	return text
}

var innermost = regexp.MustCompile(`«[^«»]*»`)

func (g *Generated) fill(text string) string {
	for strings.Contains(text, "«") {
		text = innermost.ReplaceAllStringFunc(text, func(choice string) string {
			return oneOf(g.Dice.Below, strings.Split(strings.Trim(choice, "«»"), "|"))
		})
	}
	return text
}

// scope holds the choices that a formula has in one place.
type scope struct{ who, numbers, questions string }

func (g *Generated) number(s scope) string {
	who := "«" + s.who + "»"
	own := who + ".«hp|max_hp|hp_share|shield|armor|resist|speed|damage|range|luck|power|level|kills|cost|bounty|summons|way_left|wave|x|y|streak|spent|" +
		"near('«enemy|kin|fire»', «0|2|99»)|stacks('s0')|wears('fire')»"
	return g.fill("«" + own + "|" + own + "|" + own + "|distance(" + who + ", " + who + ")|«gold|lives|wave|waves_running»|2|0" + s.numbers + "»")
}

func (g *Generated) condition(s scope) string {
	who := "«" + s.who + "»"
	question := "«|not »«" + who + ".has('«enemy|fire|s1|slowed|summoned»')|" + who + ".family('t0')|" + who + " == " + who + s.questions + "»"
	comparison := g.number(s) + " «<|>=|!=» " + g.number(s)
	return g.fill("«" + comparison + "|" + question + "|" + question + " «and|or» " + comparison + "»")
}

func (g *Generated) formula(s scope) string {
	a, b := g.number(s), g.number(s)
	sum := a + " «+|-|*|/|%|^» " + b
	return g.fill(`"«` + sum + "|" + sum + "|«min|max»(" + a + ", " + b + ")|«abs|floor|-»(" + sum + ")|(" + g.condition(s) + ") ? " + a + " : " + b + `»"`)
}

func (g *Generated) ability(a ownedAbility, trigger content.Trigger) string {
	s, targets, around := scope{who: "hero"}, "SELF|FOES|ALLIES|TOWERS|HERO|ENEMIES|ENEMIES|TRAPS|GROUND", "range: 3|range: 0"
	noBody := slices.Contains(bodiless, a.owner)
	if !noBody {
		s.who, around = s.who+"|self|self", around+"|around: SELF"
	}
	if strings.HasPrefix(a.owner, "statuses.") {
		s.who, s.numbers = s.who+"|source", s.numbers+"|stacks"
	}
	if trigger.HasActor() {
		s.who, targets, around = s.who+"|actor", targets+"|ACTOR|ACTOR", around+"|around: ACTOR"
	}
	if trigger.HasOther() {
		s.who, targets, around = s.who+"|other", targets+"|OTHER|OTHER", around+"|around: OTHER"
	}
	if trigger.HasHit() {
		s.numbers, s.questions = s.numbers+"|hit.damage", "|hit.has('«fire|physical»')"
	}
	fields := "id: " + a.id + ", trigger: " + trigger.String() + map[content.Trigger]string{
		content.Active: ", cooldown: «0.1|1»«||, manual: true|, manual: true, cost: 5»", content.Auto: ", cooldown: «0.1|1»«||, below: 0.5»",
		content.OnLowHealth: ", below: 0.7", content.OnStatus: ", status: s«0|1|2»", content.OnExpire: ", status: s«0|1|2»",
	}[trigger]
	if trigger.HasActor() && (noBody || g.Dice.Below(3) == 0) {
		fields += `, of: «true|"` + g.condition(s) + `"»`
	}
	if trigger != content.Always {
		fields += "«|||||, every: 2|, uses: 2|, windup: 0.2»"
	}
	if trigger.HasActor() {
		fields += "«|||, cooldown: 0.5»"
	}
	target := g.fill("«" + targets + "»")
	fields += ", target: " + target + `«|||, if: "` + g.condition(s) + `"»`
	if s.who += "|target"; !slices.Contains(strings.Fields("SELF HERO ACTOR OTHER"), target) {
		fields += ", «" + around + `», radius: «0|0|2|50»«|||, only: "` + g.condition(s) + `"|, max_targets: «1|2», pick: «CLOSEST|FIRST|LAST|STRONGEST|WEAKEST|RANDOM»»`
	}
	return g.fill("{" + fields + ", effects: [" + g.effect(s, trigger) + "«|, " + g.effect(s, trigger) + "»]}")
}

// effectFields holds the ways to write each kind of effect. A # is a number or a formula.
var effectFields = [content.EffectKinds]string{
	content.EffectDamage:    "amount: #, «pure: true|tags: [fire]|fighting_style: ML|pure: false»",
	content.EffectSlow:      `amount: «1|0.3|"0.4 * wave"», duration: #`,
	content.EffectBurn:      "damage_per_second: 9, duration: #«|, tags: [fire]»",
	content.EffectStun:      "duration: #",
	content.EffectPush:      "distance: «1|16»",
	content.EffectHeal:      "«amount: #|fraction: 0.5»",
	content.EffectShield:    "«amount: #|fraction: 0.5»«|, duration: #»",
	content.EffectSummon:    `«enemy: e«0|1|2», count: «1|2|"wave"»|«npc: n«1|2»|trap: x2», duration: «0|1|#»»`,
	content.EffectTaunt:     "duration: #",
	content.EffectStat:      "stat: «DAMAGE|RATE|RANGE|SPEED|HP|ARMOR|RESIST|LUCK|BOUNTY|TARGETS|SPLASH», amount: #«||, duration: 1»",
	content.EffectStatus:    "status: s«0|1|2»«||, stacks: #|, duration: #»",
	content.EffectRemove:    "«status: s«0|1|2»|tag: fire|tag: stunned»",
	content.EffectGold:      "amount: «#|-5»",
	content.EffectLives:     "amount: «-1|1|#»",
	content.EffectTransform: "into: «e0|e1|e2|e0|e1|e2|t0|t1|x0|x1|lever|n0|n2|alter|hero»",
	content.EffectRevive:    "«fraction: 0.5|amount: #»",
	content.EffectDismiss:   "self: false",
	content.EffectTeleport:  "distance: «1|16»",
	content.EffectShove:     "tag: «trap|hero|tower», distance: 9",
	content.EffectRally:     "self: false",
}

func (g *Generated) effect(s scope, trigger content.Trigger) string {
	kinds := []content.EffectKind{content.EffectStat, content.EffectStatus, content.EffectStatus}
	if trigger != content.Always {
		kinds = append(kinds, content.EffectDamage, content.EffectSummon, content.EffectTransform)
		for kind := content.EffectDamage; int(kind) < content.EffectKinds; kind++ {
			if kind != content.EffectRevive {
				kinds = append(kinds, kind)
			}
		}
	}
	if trigger == content.OnDeath {
		kinds = append(kinds, slices.Repeat([]content.EffectKind{content.EffectRevive}, 8)...)
	}
	kind := oneOf(g.Dice.Below, kinds)
	text := g.fill("{kind: " + kind.String() + ", " + effectFields[kind] + `«||||||, self: true|, chance: «0.5|"1 / (1 + wave)"»|, if: "` + g.condition(s) + `"»}`)
	for strings.Contains(text, "#") {
		text = strings.Replace(text, "#", g.fill("«1|20|"+g.formula(s)+"»"), 1)
	}
	return text
}
