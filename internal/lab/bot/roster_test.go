package bot_test

import (
	"slices"
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
	"crawler/maps"
)

func count[T any](all []*T, fits func(*T) bool) (n int) {
	for _, one := range all {
		if fits(one) {
			n++
		}
	}
	return n
}

func distinct[T any, K comparable](all []*T, key func(*T) K) int {
	seen := map[K]bool{}
	for _, one := range all {
		seen[key(one)] = true
	}
	return len(seen)
}

func TestTheRosterIsComplete(t *testing.T) {
	l := testpack.Base(t)
	heroes, enemies, fields := l.Characters.All(), l.Enemies.All(), l.Maps.All()
	for _, want := range []struct {
		what       string
		got, least int
	}{
		{"characters", len(heroes), 8},
		{"classes", distinct(heroes, func(c *content.Character) content.Class { return c.Class }), 4},
		{"fighting styles", distinct(heroes, func(c *content.Character) content.FightingStyle { return c.FightingStyle }), 4},
		{"tower families", len(families(l)), 16},
		{"enemies", count(enemies, func(e *content.Enemy) bool { return !e.Boss }), 32},
		{"bosses", count(enemies, func(e *content.Enemy) bool { return e.Boss }), 7},
		{"hostilities of enemies", distinct(enemies, func(e *content.Enemy) content.Hostility { return e.Hostility }), 3},
		{"enemies that plant towers", count(enemies, func(e *content.Enemy) bool { return len(e.Towers) > 0 }), 1},
		{"NPCs", len(l.NPCs.All()), 6},
		{"weapons", len(l.Weapons.All()), 12},
		{"trinkets", len(l.Items.All()), 36},
		{"rarities of weapons", distinct(l.Weapons.All(), func(w *content.Weapon) content.Rarity { return w.Rarity }), 6},
		{"rarities of trinkets", distinct(l.Items.All(), func(i *content.Item) content.Rarity { return i.Rarity }), 6},
		{"traps", len(l.Traps.All()), 30},
		{"maps", len(fields), 12},
		{"themes in use", distinct(fields, func(m *content.Map) content.ID { return m.Theme }), 3},
		{"wave sets in use", distinct(fields, func(m *content.Map) content.ID { return m.Waves }), 12},
		{"of dungeon and open air", distinct(fields, func(m *content.Map) bool { return m.Dungeon }), 2},
		{"items", len(l.Items.All()) + len(l.Weapons.All()), 50},
		{"statuses", len(l.Statuses.All()), 12},
		{"talents", len(l.Talents.All()), 48},
		{"difficulties", len(l.Difficulties.All()), 3},
	} {
		if want.got < want.least {
			t.Errorf("there are %d %s, and should be %d", want.got, want.what, want.least)
		}
	}
}

// families lists the towers that some character can build.
func families(l *content.Library) (ids []content.ID) {
	for _, hero := range l.Characters.All() {
		ids = append(ids, hero.Towers...)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func TestEachFamilyHasThreeLevelsAndTwoTops(t *testing.T) {
	towers := &testpack.Base(t).Towers
	for _, id := range families(testpack.Base(t)) {
		second := towers.Get(id).Upgrades
		if len(second) != 1 {
			t.Fatalf("%s becomes %v", id, second)
		}
		tops := towers.Get(second[0]).Upgrades
		if len(tops) != 2 || len(towers.Get(tops[0]).Upgrades)+len(towers.Get(tops[1]).Upgrades) > 0 {
			t.Errorf("%s does not end in a choice of two: %v", id, tops)
		}
	}
}

func TestEachCharacterHasAnAnswerToEachThreat(t *testing.T) {
	l := testpack.Base(t)
	for _, hero := range l.Characters.All() {
		abilities := hero.Abilities.All()
		active := count(abilities, func(a *content.Ability) bool { return a.Trigger == content.Active })
		weapons := count(l.Weapons.All(), func(w *content.Weapon) bool { return w.Suits(hero.Class) })
		if active < 2 || active > 3 || len(hero.Towers) != 8 || weapons < 4 {
			t.Errorf("%s has %d abilities (%d active), %d towers and %d weapons", hero.ID, len(abilities), active, len(hero.Towers), weapons)
		}
		var towers []*content.Tower
		for _, id := range hero.Towers {
			towers = append(towers, l.Towers.Get(id))
			for i := len(towers) - 1; i < len(towers); i++ {
				for _, next := range towers[i].Upgrades {
					towers = append(towers, l.Towers.Get(next))
				}
			}
		}
		for _, magic := range []bool{false, true} {
			if count(towers, func(t *content.Tower) bool {
				return t.Damage > 0 && t.ReachesFlyers() && t.FightingStyle.Magic() == magic
			}) == 0 {
				t.Errorf("%s has no tower that reaches flyers with magic = %v", hero.ID, magic)
			}
		}
	}
}

func TestEachBossHasATrickAndPhases(t *testing.T) {
	l := testpack.Base(t)
	for _, boss := range l.Enemies.All() {
		abilities := boss.Abilities.All()
		tricks := count(abilities, func(a *content.Ability) bool { return a.Windup > 0 })
		phases := 1 + count(abilities, func(a *content.Ability) bool { return a.Trigger == content.OnLowHealth })
		if boss.Boss && (tricks == 0 || phases < 2 || phases > 3) {
			t.Errorf("%s has %d telegraphed tricks and %d phases", boss.ID, tricks, phases)
		}
	}
}

func planOf(l *content.Library, field *content.Map, seed uint64, n int) content.Plan {
	return l.PlanWave(l.Waves.Get(field.Waves), l.Rules.GetOrFirst(field.Rules), l.Difficulties.Get("normal"), seed, n)
}

func TestEachWaveIsHarderThanTheLast(t *testing.T) {
	l := testpack.Base(t)
	for _, field := range l.Maps.All() {
		for seed := range uint64(5) {
			var last content.Census
			var lastBoss maps.Fixed
			for n := 1; n <= 40; n++ {
				plan := planOf(l, field, seed, n)
				census := l.Census(&plan, l.Rules.GetOrFirst(""))
				boss := census.BossHP > 0
				if census.HP <= last.HP || census.Enemies < last.Enemies || boss != (n%5 == 0) || boss && census.BossHP <= lastBoss {
					t.Errorf("%s, seed %d: %+v follows %+v", field.ID, seed, census, last)
				}
				// Among the waves that must be won, a boss's wave is not even followed by fewer kinds with the boss counted.
				if n > 21 && n%5 == 1 {
					last.Kinds--
				}
				if census.Kinds < last.Kinds {
					t.Errorf("%s, seed %d: wave %d has fewer kinds", field.ID, seed, n)
				}
				last, lastBoss = census, max(lastBoss, census.BossHP)
			}
			far := planOf(l, field, seed, 1000)
			if census := l.Census(&far, l.Rules.GetOrFirst("")); census.HP <= last.HP || census.Enemies > 200 {
				t.Errorf("%s, seed %d: %+v", field.ID, seed, census)
			}
		}
	}
}

func TestCountsAndKindsRiseByThirds(t *testing.T) {
	l := testpack.Base(t)
	for _, field := range l.Maps.All() {
		if length := l.Waves.Get(field.Waves).Length(); length != 20 {
			t.Fatalf("%s has %d waves", field.ID, length)
		}
		var waves, enemies, kinds [3]int
		for n := 1; n <= 20; n++ {
			plan, third := planOf(l, field, 1, n), (n-1)*3/20
			census := l.Census(&plan, l.Rules.GetOrFirst(""))
			waves[third], enemies[third], kinds[third] = waves[third]+1, enemies[third]+census.Enemies, kinds[third]+census.Kinds
		}
		for i := range 2 {
			if enemies[i+1]*waves[i] <= enemies[i]*waves[i+1] || kinds[i+1]*waves[i] <= kinds[i]*waves[i+1] {
				t.Errorf("%s: thirds of %v waves have %v enemies and %v kinds", field.ID, waves, enemies, kinds)
			}
		}
	}
}

func TestEntriesAndThreatsComeOneByOne(t *testing.T) {
	l, met := testpack.Base(t), map[content.ID]bool{}
	for _, field := range l.Maps.All() {
		entries, threats := map[int]bool{}, map[content.ID]bool{}
		for n := 1; n <= 20; n++ {
			hadEntries, hadThreats := len(entries), len(threats)
			for _, group := range planOf(l, field, 1, n).Groups {
				entries[group.Entry], met[group.Enemy] = true, true
				if l.Enemies.Get(group.Enemy).Leak > 0 {
					threats[group.Enemy] = true
				}
			}
			if len(entries) > hadEntries+1 || len(threats) > hadThreats+1 {
				t.Errorf("%s: wave %d brings %d new entries and %d new threats", field.ID, n, len(entries)-hadEntries, len(threats)-hadThreats)
			}
		}
		if entries[0] || len(entries) != len(field.Grid().Entries()) {
			t.Errorf("%s uses the entries %v", field.ID, entries)
		}
	}
	for _, ability := range l.Abilities.All() {
		for _, effect := range ability.Effects {
			met[effect.Enemy] = true
		}
	}
	for _, enemy := range l.Enemies.All() {
		for _, ability := range enemy.Abilities.All() {
			for _, effect := range ability.Effects {
				met[effect.Enemy], met[effect.Into] = true, true
			}
		}
	}
	for _, enemy := range l.Enemies.All() {
		if !met[enemy.ID] {
			t.Errorf("no wave brings %s", enemy.ID)
		}
	}
}
