package systems_test

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"crawler/components"
	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	geometry "crawler/maps"
)

// relicYard is the base pack with a straight road, down which each wave sends three dummies at a tile a second, a tile apart.
// Its first towers and its soldiers have plain numbers, so that tuning those of the game disturbs no script.
func relicYard(t *testing.T) *content.Library {
	plain := ""
	for _, tower := range testpack.Base(t).Towers.All() {
		if tower.Tier() == 1 && tower.Damage > 0 {
			plain += fmt.Sprintf(`, {"id": %q, "extends": %[1]q, "cost": 80, "damage": 20, "range": 4.5, "cooldown": 1}`, tower.ID)
		}
	}
	const dummies = `{"groups": [{"enemy": "dummy", "count": 3, "interval": 1}]}`
	return testpack.OnBase(t, fmt.Appendf(nil, `{"format": 1, "id": "relic_yard",
		"characters": [{"id": "idler", "hp": 100, "abilities": [{"id": "cough", "trigger": "ACTIVE", "cooldown": 1, "effects": [{"kind": "SHIELD", "amount": 1}]}]}],
		"towers": [{"id": "peg", "cost": 50, "fighting_style": "PH", "damage": 10, "range": 4, "upgrades": ["peg_2"]}, {"id": "peg_2", "extends": "peg", "upgrades": []}%s],
		"npcs": [{"id": "soldier", "extends": "soldier", "hp": 80, "damage": 10}],
		"traps": [{"id": "tack", "cost": 1, "damage": 10}],
		"enemies": [{"id": "dummy", "hp": 5000, "armor": 0.2, "speed": 1, "damage": 30, "range": 1.7, "bounty": 10, "tags": ["stealthy"]}],
		"waves": [{"id": "dummies", "list": [%s, %[2]s, %[2]s, %[2]s]}],
		"maps": [{"id": "yard", "waves": "dummies", "gold": 500, "lives": 10, "start": [2, 3], "kit": ["tack"],
			"tiles": ["____________________", "1..................O", "____________________", "____________________"]}]}`, plain, dummies))
}

// act plays a script with some relics. Besides commands, it has: "TOWER X" to build beside the road, "go" to call a wave, a number of seconds to wait,
// "weaken" to leave the foremost enemy one point of health and "wear" a tenth, "clear" to end the wave, "wound" to halve the hero's health,
// "spend" to leave no gold, and "refill" to put it back to what the map starts with.
func act(t *testing.T, library *content.Library, script string, relics ...content.ID) *game {
	t.Helper()
	loadout := &ecs.Loadout{Relics: relics}
	for _, tower := range library.Towers.All() {
		if tower.Tier() == 1 {
			loadout.Towers = append(loadout.Towers, tower.ID)
		}
	}
	g := begin(t, library, ecs.Setup{Map: "yard", Character: "idler", Difficulty: "normal", Seed: 1, Loadout: loadout})
	for step := range strings.SplitSeq(script, "; ") {
		word, rest, _ := strings.Cut(step, " ")
		switch seconds, err := strconv.ParseFloat(step, 64); {
		case err == nil:
			g.run(int(seconds * content.TicksPerSecond))
		case library.Towers.Get(content.ID(word)) != nil:
			g.do("build " + word + " " + rest + ",0")
		case step == "go":
			g.do("start_wave")
		case step == "weaken":
			g.enemy(0).SetHealth(geometry.One)
		case step == "wear":
			g.enemy(0).SetHealth(g.enemy(0).Health().Max / 10)
		case step == "refill":
			g.Ledger().Gold = 500
		case step == "spend":
			g.Ledger().Gold = 0
		case step == "wound":
			g.Hero().SetHealth(g.Hero().Health().Max / 2)
		case step == "clear":
			for g.run(70); !g.FieldClear(); g.run(1) {
				for _, e := range g.All(components.Enemy) {
					e.SetHealth(geometry.One)
				}
			}
		case word == "cast" && relics == nil:
			_ = g.try(step) // it may be the relic's own
		default:
			g.do(step)
		}
	}
	return g.run(7)
}

// survey measures all that a relic could change. Each fighter is named by its kind and its place among those that have come.
func (g *game) survey() map[string]geometry.Fixed {
	facts := map[string]geometry.Fixed{"gold": geometry.Whole(g.Ledger().Gold), "lives": geometry.Whole(g.Ledger().Lives)}
	for _, e := range slices.Concat(g.All(components.NPC), g.All(components.Patch)) {
		facts[string(e.Def().ID)+".number"] += geometry.One
		facts[string(e.Def().ID)+".force"] += e.Stats().Damage.Mul(e.Stats().Damage).Div(geometry.Fixed(e.Stats().Cooldown) + 1)
	}
	for name, kind := range map[string]components.Kind{"tower": components.Tower, "trap": components.Trap, "hero": components.Hero, "enemy": components.Enemy} {
		for i, e := range g.All(kind) {
			if kind == components.Enemy {
				i = slices.Index(g.arrivals(), e.ID())
			}
			s, who := e.Stats(), fmt.Sprint(name, i+1, ".")
			for fact, value := range map[string]geometry.Fixed{
				"here": 1, "damage": s.Damage, "rate": -geometry.Fixed(s.Cooldown), "range": s.Range, "splash": s.Splash, "targets": geometry.Whole(s.Targets),
				"luck": geometry.Fixed(s.Luck), "speed": s.Speed, "armor": s.Armor, "bounty": s.Bounty, "is_" + string(e.Def().ID): 1,
			} {
				facts[who+fact] = value
			}
			if e.Health() != nil {
				facts[who+"hp"], facts[who+"wounds"] = e.Health().Max, e.Health().Taken
			}
			if e.Route() != nil {
				facts[who+"way"] = e.Route().Remaining()
			}
			for _, status := range e.Statuses().List {
				if status.Def != nil {
					facts[who+string(status.ID)] = geometry.Whole(status.Count())
				}
			}
		}
	}
	return facts
}

func (g *game) arrivals() (ids []components.ID) {
	for _, e := range g.seen {
		if e.Kind == ecs.Spawned && e.Def.Enemy != nil {
			ids = append(ids, e.Who)
		}
	}
	return ids
}

// differences lists, as in "tower1.range+", what is greater or less in one survey than in another. Of a fighter that only one has, it says no more.
func differences(with, without map[string]geometry.Fixed) (all []string) {
	names := maps.Clone(with)
	maps.Copy(names, without)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		who, fact, _ := strings.Cut(name, ".")
		switch {
		case fact != "here" && with[who+".here"] != without[who+".here"]:
		case with[name] > without[name]:
			all = append(all, name+"+")
		case with[name] < without[name]:
			all = append(all, name+"-")
		}
	}
	return all
}
