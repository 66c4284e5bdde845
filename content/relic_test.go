package content_test

import (
	"testing"

	"crawler/content"
	"crawler/internal/dev/testpack"
)

func TestARelicSuitsThoseWhoBringWhatItNeeds(t *testing.T) {
	l := testpack.Library(t, "1..O\n_H__", `
		statuses.wet {tags: [damp]}
		npcs.soldier {hp: 1, damage: 1, range: 1, tags: [blade]}
		towers.hose {range: 3, effects: [{kind: STATUS, status: wet}, {kind: SLOW, amount: 0.1, duration: 1}], upgrades: [kettle]}
		towers.kettle {range: 3, damage: 1, tags: [fire]}
		towers.camp {abilities: [{trigger: ON_SPAWN, effects: [{kind: SUMMON, npc: soldier}]}]}
		relics.match {abilities: [{trigger: AUTO, cooldown: 1, target: ENEMIES, effects: [{kind: DAMAGE, amount: 1, tags: [fire]}]}]}`)
	type ids = []content.ID
	for _, c := range []struct {
		family       content.ID
		needs        []string
		towers, held ids
		want         bool
	}{
		{"", nil, nil, nil, true},
		{"hose", nil, ids{"pin", "hose"}, nil, true},
		{"hose", nil, ids{"pin"}, nil, false},
		{"", []string{"wet", "damp", "slowed", "hose"}, ids{"hose"}, nil, true},
		{"", []string{"summoned", "blade", "physical"}, ids{"camp"}, nil, true},
		{"", []string{"summoned"}, ids{"hose", "nonesuch"}, ids{"nonesuch"}, false},
		{"", []string{"wet", "fire"}, ids{"hose"}, nil, false},
		{"", []string{"wet", "fire"}, ids{"hose"}, ids{"match"}, true},
	} {
		if got := l.Suits(&content.Relic{Family: c.family, Needs: c.needs}, c.towers, c.held); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

const (
	pays = `"abilities": [{"trigger": "ON_WAVE_END", "effects": [{"kind": "GOLD", "amount": 1}]}]`
	zaps = `"abilities": [{"trigger": "AUTO", "cooldown": 1, "target": "ENEMIES", "effects": [{"kind": "DAMAGE", "amount": 1, "tags": ["zap"]}]}]`
)

func TestARelicThatIsNeverOfferedOrDoesNothingIsAWarning(t *testing.T) {
	expectFindings(t, "warning: ", []mistake{
		{`"relics": [{"id": »"t"}]`, `the relic "t" does nothing`},
		{`"relics": [{"id": "t", "family": »"harpoon", ` + pays + `}]`, `the first tower of a line, here "ballista"`},
		{`"relics": [{"id": "t", "needs": ["wet", »"frie"], ` + pays + `}]`, `brings "frie"; did you mean "fire"?`},
		{`"relics": [{"id": "t", "needs": [»"zap"], ` + zaps + `}]`, `no descent can offer the relic "t"`},
	})
}

func TestARelicCanBringWhatAnotherNeeds(t *testing.T) {
	expectNoFindings(t, map[string]string{"another relic brings it": `"relics": [{"id": "t", "needs": ["zap"], ` + pays + `}, {"id": "u", ` + zaps + `}]`})
}
