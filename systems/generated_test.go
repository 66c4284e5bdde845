package systems_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	"crawler/systems"
)

var (
	generatedPacks = flag.Uint64("packs", 4, "how many packs to generate and play")
	firstPack      = flag.Uint64("first-pack", 1, "the seed of the first generated pack")
)

const arena = `
	_,,,,~,,_,
	1,,,,,,#,,
	#,,.....,O
	2,,,,#,,,,
	_,,,,,~,H_`

// stage is what the generated abilities are given to. Each «a|b» is a choice.
const stage = `
	rules.rules {enrage_after: «0|3|6», summon_depth: «1|3», turn_backs: «1|3», min_freedom: «0|0.2», max_totems: 2, hero: {respawn: «0|1», levels: [5, 20], bag: «1|4»}}
	maps.field {gold: 900, lives: 1e6, kit: [x0, x1], routes: [{entry: 1, via: [[5, 1], [2, 3]]}, {entry: 1}],
		traps: [{trap: x0, at: [4, 2]}, {trap: lever, at: [7, 2]}], npcs: [{npc: n0, at: [4, 4], patrol: [[2, 1]]}, {npc: n1, at: [8, 0]}]}
	characters.hero {hp: «20|500», damage: 6, range: 3, projectile_speed: «0|7», towers: [t0, t1]}
	characters.alter {hp: 50, speed: «0|3»}
	enemies.e0 {hp: 40, speed: 3, bounty: 3, drop: 0.3, damage: «0|4», range: 2, hostility: «PASSIVE|TRIGGERED|HOSTILE», towers: «[]|[t0]», plant_delay: 1}
	enemies.e1 {hp: 30, speed: «2|40», flying: «true|false», damage: 3, range: 3, fighting_style: PH, splash: «0|2», hidden: «false|"self.hp_share > 0.9"»}
	enemies.e2 {hp: 90, speed: 4, retreats: «true|false», flying: «true|false», boss: «true|false», takes: {«all|fire|magic»: «0|0.5|10000»}, immune: [«s0|fire|STUN|DAMAGE»]}
	npcs.n0 {hp: 40, damage: 3, hostility: «PASSIVE|TRIGGERED|HOSTILE», stock: 2}
	npcs.n1 {hp: 20, damage: «0|5», hostility: HOSTILE, speed: «0|3»}
	towers.t0 {cost: 20, damage: 9, range: 4, cooldown: 0.4, hp: 9, breakable: «true|false», slots: «0|2», projectile_speed: «0|6», «pierce: 2|splash: 1|targets: 3|chain: {jumps: 2}», upgrades: [t1]}
	towers.t1 {cost: 20, damage: «0|5», range: 3, hp: 9, breakable: «true|false», slots: «0|1», tags: [fire]}
	traps.x0 {cost: «0|5», damage: 8, cooldown: «0|1»}
	traps.x1 {cost: 5, «blocks: true|damage: 2, range: 3», tags: [fire]}
	traps.x2 {damage: 2, range: «0|2»}
	traps.lever {lever: true, splash: 3, damage: 20}
	items.i0 {}
	items.i1 {effects: [{kind: STAT, stat: HP, amount: 0.5}, {kind: STATUS, status: s0}]}
	weapons.w0 {damage: 3}
	statuses.s0 {duration: «0|0.1|2», max_stacks: «1|3|10000», tags: [fire], stats: {«SPEED|HP|RATE|RANGE|DAMAGE»: «-1|0.3|50»}}
	statuses.s1 {duration: «0.5|3», max_stacks: 5, takes: {all: «0|2»}, immune: [«SLOW|s0|TRANSFORM»]}
	statuses.s2 {duration: «0|1», hidden: «true|false»}
	talents.talent {}
	relics.relic {}
	mutators.mutator {}
	waves.waves {list: [{groups: [{enemy: e0, count: 3, interval: 0.3}, {enemy: e1, count: 2}], abilities: [%s]},
		{groups: [{enemy: e0, count: 2, interval: 0}, {enemy: e1}, {enemy: e2}]}, {groups: [{enemy: e0}]}]}
`

var owners = strings.Fields(`characters.hero characters.alter enemies.e0 enemies.e1 enemies.e2 npcs.n0 npcs.n1 towers.t0 towers.t1 traps.x0 traps.x1
	traps.x2 items.i0 weapons.w0 statuses.s0 statuses.s1 statuses.s2 talents.talent relics.relic mutators.mutator maps.field difficulties.normal wave`)

// author writes abilities nearly at random, and keeps whichever the loader accepts.
type author struct{ content.Dice }

var innermost = regexp.MustCompile(`«[^«»]*»`)

func (a *author) fill(text string) string {
	for innermost.MatchString(text) {
		text = innermost.ReplaceAllStringFunc(text, func(choice string) string {
			list := strings.Split(strings.Trim(choice, "«»"), "|")
			return list[a.Below(len(list))]
		})
	}
	return text
}

func (a *author) ability(bodiless bool) string {
	trigger := content.Trigger(a.Below(int(content.Always) + 1))
	who, targets, around := "hero", "SELF|FOES|ALLIES|TOWERS|HERO|ENEMIES|ENEMIES|TRAPS|GROUND", "range: 3|range: 0"
	if !bodiless {
		who += "|self|self"
	}
	if trigger.HasActor() {
		who, targets, around = who+"|actor", targets+"|ACTOR|ACTOR", around+"|around: ACTOR"
	}
	if trigger.HasOther() {
		who, targets, around = who+"|other", targets+"|OTHER|OTHER", around+"|around: OTHER"
	}
	who = "«" + who + "»"
	number := "«" + who + ".«hp|max_hp|hp_share|shield|speed|range|power|level|kills|cost|summons|way_left|near('enemy', 2)|stacks('s0')»|gold|wave|2|0»"
	amount := `«1|20|"` + number + ` «+|-|*|/|%|^» ` + number + `"»`
	condition := `"«` + number + ` «<|>=» ` + number + `|«|not »` + who + `.has('«enemy|fire|s1|slowed|summoned»')»"`

	fields := "trigger: " + trigger.String()
	switch trigger {
	case content.Active:
		fields += ", cooldown: «0.1|1»«||, manual: true|, manual: true, cost: 5»"
	case content.Auto:
		fields += ", cooldown: «0.1|1»"
	case content.OnLowHealth:
		fields += ", below: 0.7"
	case content.OnStatus, content.OnExpire:
		fields += ", status: s«0|1|2»"
	default:
	}
	if trigger.HasActor() && (bodiless || a.Below(3) == 0) {
		fields += ", of: «true|" + condition + "»"
	}
	target := a.fill("«" + targets + "»")
	if fields += ", target: " + target + "«|||, if: " + condition + "»"; !slices.Contains(strings.Fields("SELF HERO ACTOR OTHER"), target) {
		fields += ", «" + around + "», radius: «0|0|2|50»«|||, only: \"target.hp_share < 1\"|, max_targets: «1|2», pick: «FIRST|LAST|STRONGEST|WEAKEST|RANDOM»»"
	}
	effect := "STAT, stat: «DAMAGE|RATE|RANGE|SPEED|HP|ARMOR|LUCK|BOUNTY|TARGETS|SPLASH», amount: " + amount + "|STATUS, status: s«0|1|2», stacks: " + amount + "|STATUS, status: s«0|1|2»"
	if trigger != content.Always {
		fields += "«|||||, every: 2|, uses: 2|, windup: 0.2»"
		effect += "|DAMAGE, amount: " + amount + ", pure: «true|false»|DAMAGE, amount: 9, tags: [fire]|SLOW, amount: 1, duration: " + amount +
			"|BURN, damage_per_second: 9, duration: 1|«STUN|TAUNT», duration: " + amount + "|«PUSH|TELEPORT», distance: «1|16»|SHOVE, tag: «trap|hero|tower», distance: 9" +
			"|«HEAL|SHIELD», amount: " + amount + "|SUMMON, enemy: e«0|1|2», count: «1|2»|SUMMON, «npc: n1|trap: x2», duration: «0|1»|REMOVE, «status: s0|tag: fire|tag: stunned»" +
			"|GOLD, amount: " + amount + "|LIVES, amount: «-1|1»|TRANSFORM, into: «e0|e1|e2|t0|t1|x0|x1|lever|n0|alter|hero»|TRANSFORM, into: e«0|1|2»|«DISMISS|RALLY»"
	}
	if trigger == content.OnDeath {
		effect += strings.Repeat("|REVIVE, fraction: 0.5", 4)
	}
	effect = "{kind: «" + effect + "»«|||||, self: true|, chance: 0.5|, if: " + condition + "»}"
	return a.fill("{" + fields + ", effects: [" + effect + "«|, " + effect + "»]}")
}

func (a *author) pack(t *testing.T) (text string, count int) {
	base, kept := a.fill(stage), map[string][]string{}
	write := func(abilities map[string][]string) string {
		text := strings.Replace(base, "%s", strings.Join(abilities["wave"], ", "), 1)
		for _, owner := range owners[:len(owners)-1] {
			text += fmt.Sprintf("%s {abilities: [%s]}\n", owner, strings.Join(abilities[owner], ", "))
		}
		return text
	}
	const bodiless = 5 // the last of the owners
	for range 50 {
		i := a.Below(len(owners))
		owner, ability := owners[i], a.ability(i >= len(owners)-bodiless)
		kept[owner] = append(kept[owner], ability)
		if _, err := content.Restore(testpack.JSON(t, arena, write(map[string][]string{owner: {ability}})), nil); err != nil {
			kept[owner] = kept[owner][:len(kept[owner])-1]
		} else {
			count++
		}
	}
	return write(kept), count
}

// For a deep run, pass -packs 1000.
func TestGeneratedAbilitiesNeverPanicStallOrDesync(t *testing.T) {
	for seed := *firstPack; seed < *firstPack+*generatedPacks; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			a := author{content.NewDice(seed, 0)}
			text, count := a.pack(t)
			within(t, "abilities that load", count, 10, 50)
			defer func() {
				if t.Failed() {
					t.Log(text)
				}
			}()
			setup := testpack.Setup(seed)
			setup.Loadout = &ecs.Loadout{
				Relics: []content.ID{"relic"}, Mutators: []content.ID{"mutator"}, Talents: []content.ID{"talent"}, Items: []content.ID{"i0", "i1", "w0"},
			}
			playAtRandom(begin(t, testpack.Library(t, arena, text), setup), &a.Dice)
		})
	}
}

// playAtRandom plays until the waves have ended, unless the pack turns out too heavy for a test. Every state must restore, and some moves are twinned.
func playAtRandom(g *game, dice *content.Dice) {
	const commandsUntil, crossing, maxWork = 300, 60 * content.TicksPerSecond, 100_000
	for work := 0; g.Ledger().Outcome == ecs.Unfinished && (g.Now() < commandsUntil || !g.FieldClear()) && work < maxWork; {
		c, commanding, twinning := testpack.RandomCommand(g.World, dice.Below), g.Now() < commandsUntil && dice.Below(3) == 0, dice.Below(8) == 0
		switch {
		case commanding && twinning:
			twin(g).command(c)
		case commanding:
			_ = systems.Apply(g.World, c) // many are refused
		case twinning:
			twin(g).tick()
		default:
			systems.Step(g.World)
		}
		if _, err := ecs.Restore(g.Library(), g.Setup(), g.Snapshot()); err != nil {
			g.t.Fatalf("tick %d: %v", g.Now(), err)
		}
		checkInvariants(g)
		if l := g.Ledger(); len(l.Running) > 0 && g.Now() > l.Running[0].EnragesAt+crossing {
			g.t.Fatalf("tick %d: wave %d does not end", g.Now(), l.Running[0].Plan.Number)
		}
		work += len(g.Each(ecs.Query{})) + len(g.Events()) + g.Queue().Len()
	}
}

// checkInvariants holds what Restore does not check.
func checkInvariants(g *game) {
	if g.Score() < 0 {
		g.t.Fatalf("tick %d: the score is %d", g.Now(), g.Score())
	}
	for _, e := range g.Each(ecs.Query{}) {
		for _, s := range e.Statuses().List {
			if s.Count() == 0 || s.Def != nil && s.Stacks > s.Def.MaxStacks || e.Enraged() && s.Kind.Hinders() {
				g.t.Fatalf("tick %d: %s has the status %+v", g.Now(), e.Def().ID, s)
			}
		}
		if loot := e.Loot(); loot != nil && loot.Place.Borne() && (g.Get(loot.Holder) == nil || !g.Get(loot.Holder).Has(components.HasGear)) {
			g.t.Fatalf("tick %d: nobody wears the worn %s", g.Now(), e.Def().ID)
		}
		for _, slot := range e.Slots() {
			if item := g.Get(slot.Item); slot.Item != 0 && (item == nil || item.Loot().Holder != e.ID()) {
				g.t.Fatalf("tick %d: %s has %s from an item that it does not wear", g.Now(), e.Def().ID, slot.Key)
			}
		}
	}
}
