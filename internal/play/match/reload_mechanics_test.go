package match

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

const mechanics = `
	maps.field {traps: [{trap: door, at: [6, 1]}], abilities: [{trigger: ON_WAVE_END, uses: 1, target: TRAPS, effects: [{kind: TRANSFORM, into: shut}]}]}
	traps.door {}
	traps.shut {blocks: true}
	characters.hero {abilities: [{trigger: ON_SPAWN, effects: [{kind: GOLD, amount: 7}, {kind: LIVES, amount: 2}, {kind: STATUS, status: rank}]},
		{id: wish, cooldown: 1, uses: 1, effects: [{kind: SUMMON, npc: guard}, {kind: STAT, stat: HP, amount: 1}]}]}
	statuses.rank {max_stacks: 9, stats: {DAMAGE: 1}}
	npcs.guard {hp: 10}
	items.ring {effects: [{kind: STAT, stat: RANGE, amount: 1}]}
	items.flask {abilities: [{id: sip, cooldown: 0.1, uses: 2, effects: [{kind: GOLD, amount: 1}]}]}
	talents.wise {abilities: [{trigger: ON_SPAWN, effects: [{kind: GOLD, amount: 100}]}]}
	relics.tithe {abilities: [{trigger: ON_WAVE_END, uses: 1, effects: [{kind: GOLD, amount: 30}]}]}
	towers.pin {slots: 1, abilities: [{trigger: ON_KILL, effects: [{kind: STATUS, status: rank, stacks: 2}]}]}
	towers.egg {cost: 5, abilities: [{trigger: ON_WAVE_END, effects: [{kind: TRANSFORM, into: post}]}]}
	towers.camp {cost: 5, abilities: [{trigger: ON_SPAWN, effects: [{kind: SUMMON, npc: guard}, {kind: GOLD, amount: 3}]},
		{id: rally, manual: true, cooldown: 1, target: GROUND, range: 9, effects: [{kind: RALLY}]}]}
`

// stateOf words all that a reload must keep, in no order that depends on ids.
func stateOf(m *Match) (facts []string) {
	w := m.world
	facts = append(facts, fmt.Sprint("gold ", w.Ledger().Gold, " lives ", w.Ledger().Lives))
	for kind := range components.Kinds {
		for _, e := range w.All(kind) {
			fact := string(e.Def().ID)
			if loot := e.Loot(); loot != nil && loot.Holder != 0 {
				fact += " on " + string(w.Get(loot.Holder).Def().ID)
			}
			if e.Stats() != nil {
				fact += fmt.Sprintf(" %+v", *e.Stats())
			}
			if e.Walker() != nil {
				fact += fmt.Sprint(" ", e.Walker().Post, " ", e.Health().Max)
			}
			for _, slot := range e.Slots() {
				fact += fmt.Sprint(" ", slot.Key, "×", slot.Fired)
			}
			facts = append(facts, fact)
		}
	}
	slices.Sort(facts)
	return facts
}

func withMechanics(t *testing.T) *Match {
	t.Helper()
	setup := testpack.Setup(1)
	setup.Loadout = &ecs.Loadout{Relics: []content.ID{"tithe"}, Talents: []content.ID{"wise"}, Items: []content.ID{"ring", "flask"}}
	m := must.Get(New(workshop(t, mechanics), setup)).order(t, "build pin 2,2", "build egg 3,2", "build camp 4,2", "unequip ring", "equip ring 2,2", "cast wish", "cast rally 7,3")
	return m.stepped(5).order(t, "cast sip", "start_wave").finishWave().stepped(90)
}

func TestReloadKeepsWhatAbilitiesHaveMadeAndGivesNothingTwice(t *testing.T) {
	m := withMechanics(t)
	want := strings.Join(stateOf(m), "\n")
	for _, fact := range []string{"ring on pin", "shut ", "post ", "wish×1", "sip×1", "relics.tithe.1×1", "[7, 3]"} {
		same(t, "the game has "+fact, strings.Contains(want, fact), true)
	}
	once := m.on(t, workshop(t, mechanics))
	same(t, "once", strings.Join(stateOf(once), "\n"), want)
	same(t, "twice", strings.Join(stateOf(once.on(t, workshop(t, mechanics))), "\n"), want)

	// What is built during the wave gives its gold once, and the rest is earned again.
	gold := m.world.Ledger().Gold
	next := m.order(t, "start_wave").stepped(40).order(t, "build camp 5,2").on(t, workshop(t, mechanics))
	same(t, "gold", next.world.Ledger().Gold, gold-5+3)
	same(t, "guards", len(next.world.All(components.NPC)), 3)
	same(t, "damage", next.world.Standing(maps.Tile{X: 2, Y: 2}).Stats().Damage, maps.Whole(75))
}

func TestReloadDropsWhatAbilitiesMadeOnceItIsGone(t *testing.T) {
	m := withMechanics(t)
	renamed := func(old string) *content.Library { return workshop(t, strings.ReplaceAll(mechanics, old, "other")) }
	same(t, "relics", m.on(t, renamed("tithe"), `The relic "tithe" is gone`).world.Loadout().Relics, []content.ID{})
	same(t, "the old game's relics", m.world.Loadout().Relics, []content.ID{"tithe"})
	m.on(t, renamed("ring"), `The item "ring" is gone`, "ring was taken away")
	m.on(t, renamed("rank"), `hero is no longer "rank"`, `pin is no longer "rank"`)
	m.on(t, renamed("shut"), "shut is door again")
	m.on(t, workshop(t, mechanics+"towers.pin {slots: 0}"), "ring went into the bag")
}
