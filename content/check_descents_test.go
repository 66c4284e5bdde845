package content_test

import "testing"

func descentWith(fields string) string {
	return `"descents": [{"id": "t", "extends": "descent", ` + fields + `}]`
}

const shortAct = `{"name": "A", "floors": [{"waves": 1, "budget": 9, "gold": 9}]`

func TestMistakesInDescents(t *testing.T) {
	expectFindings(t, "", []mistake{
		{descentWith(`"acts": [` + shortAct + `, "bosses": [»"goblin"]}]`), `"goblin" is not a boss`},
		{descentWith(`"acts": [` + shortAct + `, "dungeons": [»"drians"]}]`), `did you mean "drains"?`},
		{descentWith(`"fewest_doors": »3, "most_doors": 2`), `more than "most_doors"`},
		{descentWith(`"doors": »[{"name": "D", "until": 4}]`), `no door leads to floor 5`},
		{descentWith(`"doors": {"add": [{"name": "D", "from": »5, "until": 4}]}`), `after "until"`},
		{descentWith(`"doors": [{"name": "D", "kind": »"SHRINE"}], "bargains": []`), `needs "bargains"`},
		{descentWith(`"doors": [{"name": "D", "kind": »"PEDLAR"}], "pedlar": null`), `needs a "pedlar"`},
		{descentWith(`"pedlar": {"wares": {"coins": »5}}`), `cannot sell coins`},
		{descentWith(`"bargains": [{"name": "B", "gives": »{"rarity": "RARE"}, "takes": {}}]`), `must give something`},
		{descentWith(`"draft": »{"family": 0, "relic": 0, "change": 0}`), `a weight above 0`},
		{descentWith(`"tiers": [{"name": "A", "relics": ["abacus"]}, {"name": "B", "relics": [»"abacus"]}]`), `held back twice`},
		{descentWith(`"starts": [{"character": "warden", "towers": ["coil", »"coil"]}]`), `twice`},
		{descentWith(`"par_hero": »"idler"`) + `, "characters": [{"id": "idler", "hp": 1}]`, `no towers to prove a floor with`},
	})
}

func TestWarningsOfDescents(t *testing.T) {
	expectFindings(t, "warning: ", []mistake{
		{descentWith(`"tiers": [{"name": "A", "peril": »11, "relics": ["abacus"]}]`), `can never be earned`},
		{descentWith(`"starts": [{"character": "warden", "towers": »["blades"]}]`), `can reach flyers`},
		{descentWith(`"acts": [{"name": "A", "floors": [{"waves": 1, "budget": 9, "gold": 9, "par": {"level": »40}}]}]`), `no level 40`},
		{`"descents": [{"id": "t", "difficulty": "easy", "draft": {}, "acts": [` + shortAct + `}], "doors": [{"name": "D"}, {"name": "E", "from": »2}]}]`, `never offered`},
	})
}
