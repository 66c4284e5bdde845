package match

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/must"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

const (
	workshopMap = `
		#########
		#1..,..O#
		#.____H.#
		#...,...#
		#########`
	workshopPack = `
		maps.field {kit: [tack], traps: [{trap: tack, at: [6, 1]}]}
		traps.tack {cost: 20, damage: 1}
		towers.pin {upgrades: [lance]}
		towers.lance {cost: 70, damage: 30, range: 30}
		enemies.walker {hp: 25}
		waves.waves {list: [{reward: 9, groups: [{enemy: walker}]}, {groups: [{enemy: walker, count: 3}]}, {groups: [{enemy: walker}]}]}
	`
	oneWave = `waves.waves {list: [{groups: [{enemy: walker}]}]}`
)

func workshop(t *testing.T, edits string) *content.Library {
	t.Helper()
	return testpack.Library(t, workshopMap, workshopPack+edits)
}

func inWorkshop(t *testing.T, edits string, commands ...string) *Match {
	t.Helper()
	return must.Get(New(workshop(t, edits), testpack.Setup(1))).order(t, commands...)
}

func (m *Match) stepped(ticks int) *Match {
	for range ticks {
		m.Step()
	}
	return m
}

// on reloads a game, and checks that the old one is untouched and that the notices hold these words.
func (m *Match) on(t *testing.T, library *content.Library, notices ...string) *Match {
	t.Helper()
	before := m.Hash()
	next, got, err := m.Reload(library)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "the old game", m.Hash(), before)
	same(t, "assisted", next.Assisted(), true)
	if len(got) != len(notices) {
		t.Fatalf("got the notices %q, want %q", got, notices)
	}
	for i, words := range notices {
		same(t, got[i]+" holds "+words, strings.Contains(got[i], words), true)
	}
	return next
}

func standingIn(m *Match) (list []string) {
	for _, kind := range []components.Kind{components.Tower, components.Trap} {
		for _, e := range m.world.All(kind) {
			if !e.Building().Unarmed {
				list = append(list, fmt.Sprintf("%s %d,%d %s", e.Def().ID, e.Tile().X, e.Tile().Y, e.Fighter().Targeting.Names()[e.Fighter().Targeting]))
			}
		}
	}
	return list
}

func TestReloadReplaysTheWaveWithTheTowersOfNow(t *testing.T) {
	m := inWorkshop(t, "", "build pin 2,2", "build post 3,2", "arm 6,1", "start_wave").finishWave()
	gold := m.world.Ledger().Gold
	m.order(t, "start_wave").stepped(45).order(t, "upgrade lance 2,2", "target last 2,2", "sell 3,2", "place_trap tack 2,3", "move 7,3")
	same(t, "the wave is running and has paid", !m.world.FieldClear() && m.world.Ledger().Kills > 1, true)

	next := m.on(t, workshop(t, `towers.lance {cost: 9000, damage: 77}
		enemies.walker {hp: 500}
		maps.field {gold: 1100, lives: 15}`))
	l := next.world.Ledger()
	same(t, "standing", standingIn(next), []string{"lance 2,2 last", "tack 6,1 first", "tack 2,3 first"})
	same(t, "wave, waiting, kills, lives", []int{l.Wave, l.Running[0].Waiting, l.Kills, l.Lives}, []int{2, 3, 1, 15})
	same(t, "gold", l.Gold, gold+100-70+10-20)
	same(t, "post", next.world.Hero().Tile(), maps.Tile{X: 7, Y: 3})
	same(t, "damage", next.world.All(components.Tower)[0].Stats().Damage, maps.Whole(77))
	same(t, "health", next.stepped(1).world.All(components.Enemy)[0].Health().Max, maps.Whole(500))
}

func TestReloadFindsTheCurrentWave(t *testing.T) {
	fragile := `maps.field {lives: 1}`
	for name, c := range map[string]struct {
		game          *Match
		wave, running int
	}{
		"a new game":      {inWorkshop(t, ""), 0, 0},
		"the build phase": {inWorkshop(t, "", "start_wave").finishWave(), 1, 0},
		"two at once":     {inWorkshop(t, "", "start_wave", "start_wave").stepped(5), 1, 1},
		"a defeat":        {inWorkshop(t, fragile, "start_wave").finishWave(), 1, 1},
		"a victory":       {inWorkshop(t, oneWave, "build pin 2,2", "start_wave").finishWave(), 1, 1},
	} {
		next := c.game.on(t, c.game.world.Library())
		same(t, name, []any{next.world.Ledger().Wave, len(next.world.Ledger().Running), next.Over()}, []any{c.wave, c.running, false})
	}
}

func TestReloadDropsWhatNoLongerFits(t *testing.T) {
	redrawn := func(old, fresh string) *content.Library {
		return testpack.Library(t, strings.Replace(workshopMap, old, fresh, 1), workshopPack+"towers.odd {}")
	}
	m := inWorkshop(t, "towers.odd {cost: 7}", "build odd 2,2", "build pin 4,1", "arm 6,1", "place_trap tack 2,3", "move 3,2", "start_wave").finishWave()
	for _, c := range []struct {
		library *content.Library
		notice  string
		refund  int
	}{
		{workshop(t, ""), "odd at [2, 2] was taken away for 7 gold: the packs no longer have it", 7},
		{redrawn("#._", "#.#"), "odd at [2, 2] was taken away for 7 gold: towers need", 7},
		{redrawn("#...,", "#...#"), "pin at [4, 1] was taken away for 50 gold: that would seal", 50},
		{redrawn("#...,", "#.,.,"), "traps need a road", 20},
		{workshop(t, "towers.odd {}\nmaps.field {traps: []}"), "the map no longer has it", 20},
		{redrawn("#.__", "#._#"), "can no longer reach [3, 2]", 0},
		{workshop(t, "towers.odd {}\n"+oneWave), "There is no wave 2 now", 0},
	} {
		next := m.on(t, c.library, c.notice)
		same(t, c.notice, next.world.Ledger().Gold-m.world.Ledger().Gold, c.refund)
		same(t, "what is left", len(standingIn(next)), len(standingIn(m))-min(1, c.refund))
		same(t, "it plays on", next.order(t, "start_wave").finishWave().world.FieldClear(), true)
	}
}

func TestReloadCarriesTheHeroAndTheDwellers(t *testing.T) {
	const shop = `
		rules.rules {hero: {levels: [1]}}
		characters.hero {damage: 50}
		npcs.pedlar {hp: 9, speed: 0, stock: 2}
		npcs.rat {hp: 1, speed: 0, hostility: HOSTILE, damage: 1, range: 9}
		maps.field {npcs: [{npc: pedlar, at: [2, 2]}, {npc: rat, at: [3, 2], chest: [4, 2]}]}
		items.gem {rarity: RARE}
	`
	m := inWorkshop(t, shop+"items.ring {price: 12}", "start_wave").finishWave().stepped(90).order(t, "buy ring", "build pin 3,2")
	held := func(m *Match) (list []string) {
		for _, place := range []components.Place{components.Worn, components.InBag, components.ForSale, components.InChest} {
			for item := range m.world.Items(place) {
				list = append(list, fmt.Sprint(item.Def().ID, " ", place))
			}
		}
		return list
	}
	next := m.on(t, m.world.Library())
	same(t, "items", held(next), []string{"ring 2", "gem 3", "gem 4"})
	same(t, "level and dwellers", []int{next.world.Hero().Career().Level, len(next.world.All(components.NPC))}, []int{2, 1})
	next.order(t, "pick gem")

	same(t, "refund", m.on(t, workshop(t, shop), "ring was taken away for 12 gold").world.Ledger().Gold, m.world.Ledger().Gold+12)
	next = m.on(t, workshop(t, shop+"weapons.ring {damage: 1, classes: [MAGE]}\nrules.rules {hero: {levels: [9999]}}"), "makes level 1", "ring went into the bag")
	same(t, "in the bag", held(next)[0], "ring 1")
	next = m.on(t, workshop(t, shop+"items.ring {}\nmaps.field {npcs: [{npc: rat, at: [5, 2]}]}"))
	same(t, "a moved dweller", next.world.All(components.NPC)[0].Tile(), maps.Tile{X: 5, Y: 2})
}

func TestReloadFollowsTheSetup(t *testing.T) {
	const other = "waves.other {list: [{groups: [{enemy: walker}]}]}\ndifficulties.hard {}\n"
	same(t, "the map's new waves", inWorkshop(t, other).on(t, workshop(t, other+"maps.field {waves: other}")).world.Waves().ID, content.ID("other"))
	chosen := must.Get(New(workshop(t, other), ecs.Setup{Waves: "other", Difficulty: "hard"}))
	same(t, "chosen waves", chosen.on(t, workshop(t, other)).world.Setup(), chosen.world.Setup())
	same(t, "stand-ins", chosen.on(t, workshop(t, ""), `"other" is gone`, `"hard" is gone`).world.Setup(), ecs.Setup{Map: "field", Character: "hero", Waves: "waves", Difficulty: "normal"})

	_, _, err := chosen.Reload(testpack.Base(t))
	same(t, "with no map", fmt.Sprint(err), `the game cannot go on with these packs: there is no map "field"`)
	_, _, err = must.Get(New(workshop(t, "characters.twin {extends: hero}"), ecs.Setup{Character: "twin", Difficulty: "normal"})).Reload(workshop(t, ""))
	same(t, "with no character", fmt.Sprint(err), `the game cannot go on with these packs: there is no character "twin"`)
}

func TestReloadKeepsEndlessPlayWhileTheWavesGrow(t *testing.T) {
	const growing = oneWave + "\nwaves.waves {count: 1, growth: {pool: [{enemy: walker}]}}"
	m := inWorkshop(t, growing, "build pin 2,2", "start_wave").finishWave().order(t, "endless", "start_wave")
	next := m.on(t, m.world.Library())
	same(t, "wave and stars", []int{next.world.Ledger().Wave, next.world.Stars()}, []int{2, 3})
	same(t, "with no growth", m.on(t, workshop(t, oneWave), "back to wave 1").finishWave().world.Ledger().Outcome, ecs.Won)
}

func TestAReloadedGameSavesRewindsAndReplays(t *testing.T) {
	m := inWorkshop(t, "", "build pin 2,2", "start_wave").finishWave().order(t, "start_wave").stepped(9).on(t, workshop(t, "towers.pin {damage: 26}"))
	start := m.Hash()
	m.finishWave().order(t, "start_wave").stepped(4)
	record := reload(t, m)
	replay := must.Get(record.Replay())
	same(t, "the replay's waves", []int{replay.FirstWave(), len(replay.WaveStarts())}, []int{2, 2})
	same(t, "the replay", must.Get(replay.Finish()).Hash(), m.Hash())
	same(t, "seeking to before the reload", replay.Seek(0), nil)
	same(t, "taking over", replay.TakeOver().order(t, "start_wave").Hash(), start)

	resumed := must.Get(record.Resume())
	same(t, "starts", resumed.WaveStarts(), []WaveStart{{2, 10}, {3, 10}})
	same(t, "too far back", fmt.Sprint(resumed.Rewind(1)), "wave 1 was played before the packs were reloaded")
	same(t, "rewinding", resumed.Rewind(2), nil)
	same(t, "the wave again", resumed.order(t, "start_wave").Hash(), start)
}

func TestAnyMomentReloadsWhole(t *testing.T) {
	rich, other := testpack.Rich(t), workshop(t, "")
	for seed := range uint64(4) {
		m := must.Get(New(rich, testpack.Setup(seed)))
		for round := 0; round < 8 && !m.Over(); round++ {
			m.Play(whimsical{}, m.world.Now()+content.Tick(170*(round+1)))
			next := m.on(t, rich)
			same(t, "how many stand", len(standingIn(next)), len(standingIn(m)))
			same(t, "a second reload", next.on(t, rich).Summary().Gold, next.Summary().Gold)
			stranger, _, err := m.Reload(other)
			same(t, "onto quite another pack", err, nil)
			for _, game := range []*Match{next, stranger} {
				game.Play(whimsical{}, game.world.Now()+60)
				same(t, "the replay", must.Get(must.Get(game.Record().Replay()).Finish()).Hash(), game.Hash())
			}
		}
	}
}

func TestTheFrozenScriptOpensWhole(t *testing.T) {
	library := workshop(t, "items.ring {}\nabilities.mend {cooldown: 1, effects: [{kind: HEAL, amount: 1}]}")
	script := must.Get(ReadScript("script", must.Get(os.ReadFile("testdata/script-format-1.json")), library))
	want := &Script{Format: 1, Map: "field", Character: "hero", Waves: "waves", Difficulty: "normal", Seed: new(uint64(7))}
	for i, text := range []string{
		"build pin 2,2", "upgrade lance 2,2", "target weakest 2,2", "place_trap tack 2,3", "arm 6,1", "start_wave", "move 3,2", "cast mend 4,1",
		"pull 6,1", "buy ring", "unequip ring", "equip ring", "sell_item ring", "pick ring 5,2", "sell 2,2", "endless",
	} {
		want.Commands = append(want.Commands, Order{content.Tick(10 * i), testpack.Command(t, text)})
	}
	same(t, "the script", script, want)
}
