package content_test

import (
	"fmt"
	"strings"
	"testing"

	"crawler/content"
	"crawler/maps"
)

func TestEveryEffectKindHasItsFields(t *testing.T) {
	for kind := content.EffectKind(1); kind.String() != "" || int(kind) < content.EffectKinds; kind++ {
		if kind.String() == "" || int(kind) >= content.EffectKinds || !kind.Described() {
			t.Errorf("the kind %d, %q, lacks a name or an entry in effectKinds", kind, kind)
		}
	}
}

func towerAbility(fields string) string { return towerWith(`"abilities": [{` + fields + `}]`) }
func relicAbility(fields string) string {
	return `"relics": [{"id": "t", "abilities": [{` + fields + `}]}]`
}

func TestMistakesInAbilities(t *testing.T) {
	const auto, aura = `"trigger": "AUTO", "cooldown": 1, `, `"trigger": "ALWAYS", `
	const buff = `"effects": [{"kind": "STAT", "stat": "RATE", "amount": 1}]`
	expectMistakes(t, []mistake{
		{towerAbility(auto + `"of": »"true", ` + gold), `this "of" cannot work here: the trigger AUTO happens to nobody`},
		{towerAbility(`"trigger": "ON_SPAWN", "target": »"OTHER", ` + gold), `ON_SPAWN has no other party`},
		{towerAbility(`"trigger": "ON_SPAWN", "target": "FOES", "around": »"OTHER", ` + gold), `this "around" cannot work`},
		{towerAbility(auto + `"cost": »1, ` + gold), `only for an ACTIVE`},
		{towerAbility(auto + `"max_targets": »2, ` + gold), `nothing to choose among`},
		{towerAbility(auto + `"target": "HERO", "radius": »2, ` + gold), `is one alone`},
		{towerAbility(auto + `"target": "GROUND", "effects": [{"kind": »"STUN", "duration": 1}]`), `this effect cannot work here: the target GROUND touches nobody`},
		{towerAbility(auto + `"effects": [{"kind": »"REVIVE", "amount": 1}]`), `only with the trigger ON_DEATH`},
		{towerAbility(`"trigger": »"ON_STATUS", ` + gold), `needs a "status" to wait for`},
		{towerAbility(aura + `"every": »2, ` + buff), `leave this out, or use AUTO`},
		{towerAbility(aura + `"effects": [{"kind": »"GOLD", "amount": 1}]`), `only STAT and STATUS`},
		{towerAbility(aura + `"effects": [{"kind": "STAT", "stat": "RATE", "amount": 1, "duration": »1}]`), `this "duration" cannot work`},
		{towerAbility(`"id": »"a\tb", ` + auto + gold), `an id must be one line`},
		{towerAbility(`»"extends": "a", ` + auto + gold), `unknown key "extends"`},
		{towerWith(`"abilities": [»3]`), `an id in double quotes, or an object`},
		{towerWith(`"abilities": [{"id": "a", ` + auto + gold + `}, »{"id": "a", ` + auto + stun + `}]`), `"a" is in "abilities" twice`},
		{towerWith(having(`"trigger": "ON_LEAK", ` + gold)), `the ON_LEAK ability "towers.t.1" can never fire for the tower "t": only an enemy leaks`},
		{enemyWith(having(`"trigger": "ON_SELL", ` + gold)), `can never fire for the enemy "t"`},
		{`"traps": [{"id": "t", ` + having(`"trigger": "ON_HURT", `+gold) + `}]`, `can never fire for the trap "t"`},
		{enemyWith(`"abilities": [{"cooldown": 1, "manual": »true, ` + gold + `}]`), `does not command "t"`},
		{`"statuses": [{"id": "t", "abilities": [{` + auto + `"windup": »1, ` + gold + `}]}]`, `cannot make its bearer wind up`},
		{relicAbility(`"trigger": »"ON_DEATH", ` + gold), `say whose ON_DEATH it hears with "of"`},
		{relicAbility(auto + `"effects": [»{"kind": "HEAL", "amount": 1}]`), `the effect touches nobody`},
		{`"items": [{"id": "t", "consumable": »true}]`, `needs an ability with "uses"`},
		{towerWith(`"damage": 1, "range": 2, "min_range": »2`), `less than "range"`},
		{towerWith(`"damage": 1, "targeting": »"RANDOM"`), `only for an ability's "pick"`},
	})
}

func TestMistakesInEffectsAndDefences(t *testing.T) {
	var many strings.Builder
	for i := range 33 {
		fmt.Fprintf(&many, `"t%d": 1,`, i)
	}
	expectMistakes(t, []mistake{
		{effectOf(`»{"kind": "STATUS"}`), `needs "status"`},
		{effectOf(`»{"kind": "REMOVE"}`), `exactly one of "status" and "tag"`},
		{effectOf(`{"kind": "TRANSFORM", "into": »"wlaker"}`), `no character, NPC, enemy, tower or trap has the id "wlaker"; did you mean "walker"?`},
		{effectOf(`{"kind": "SUMMON", "trap": »"bell"}`), `can have no lever`},
		{effectOf(`{"kind": "LIVES", "amount": »0.5}`), `a whole number`},
		{effectOf(`{"kind": "DAMAGE", "amount": »"10%"}`), `"0.1 * target.max_hp"`},
		{effectOf(`{"kind": "DISMISS", "pure": »true}`), `its fields are ["if" "chance" "self"]`},
		{effectOf(`{"kind": "REMOVE", "tag": »" wet"}`), `a tag must be one line, with no space at either end`},
		{enemyWith(`"tags": [»""]`), `a tag cannot be empty`},
		{enemyWith(`"immune": [»"` + strings.Repeat("x", 81) + `"]`), `at most 80 letters`},
		{enemyWith(`"takes": {»"fire ": 2}`), `no space at either end`},
		{enemyWith(`"takes": {»"\u001b": 2}`), `a key of "takes" holds the control character`},
		{enemyWith(`"takes": {"fire": 2, »"fire": 3}`), `duplicate key "fire"`},
		{enemyWith(`"takes": {"fire": »10001}`), `between 0 and 10000`},
		{enemyWith(`"takes": »{` + many.String() + `}`), `has 33 entries`},
		{`"statuses": [{"id": "t", "stats": {»"SPEDE": 1}}]`, `did you mean "SPEED"?`},
		{`"statuses": [{"id": "t", "stats": {"speed": 1, »"SPEED": 1}}]`, `duplicate key "SPEED"`},
		{`"statuses": [{"id": "t", "stats": {"SPEED": »-2}}]`, `between -1 and`},
	})
}

func TestMistakesInFormulas(t *testing.T) {
	when := func(trigger, condition string) string {
		return towerAbility(`"trigger": "` + trigger + `", "target": "FOES", "if": "` + condition + `", ` + gold)
	}
	group := func(fields string) string {
		return wavesWith(`"list": [{"groups": [{"enemy": "walker", ` + fields + `}]}]`)
	}
	expectMistakes(t, []mistake{
		{when("ON_HIT", `other.has('é') and self.»mx_hp > 1`), `did you mean "max_hp"?`},
		{when("ON_HIT", `other.stacks(»'wte') > 1`), `unknown status "wte"; did you mean "wet"?`},
		{when("ON_HIT", `»gold + 1`), `the result is a number, where true or false is needed`},
		{when("ON_WAVE_END", `gold > »other.hp`), `no "other" with the trigger ON_WAVE_END`},
		{when("ON_KILL", `»hit.damage > 1`), `ON_HIT and ON_HURT give one`},
		{when("ON_HIT", `»stacks > 1`), `only a status's abilities have "stacks"`},
		{when("ON_HIT", `»source.hp > 1`), `have a "source"`},
		{when("ON_HIT", `»target.hp > 1`), `use "only"`},
		{when("ON_HIT", `»`+strings.Repeat("gold+", 100)+`1 > 0`), `a formula may have 500`},
		{towerAbility(`"trigger": "ON_HIT", "if": »1, ` + gold), `must be a condition`},
		{relicAbility(`"cooldown": 1, "if": "»self.hp > 1", ` + gold), `has no "self"`},
		{towerWith(`"damage": 1, "can_hit": "»other.hp > 1"`), `no "other" in "can_hit"`},
		{effectOf(`{"kind": "DAMAGE", "amount": "»gold > 1"}`), `where a number is needed`},
		{group(`"count": "wave + »gold"`), `know only "wave"`},
		{group(`"count": »"wave - 2"`), `in wave 1 this formula gives -1`},
		{group(`"hp_scale": »"wave - 1"`), `gives 0, but it must be between`},
		{wavesWith(`"extends": "raid", "hp_scale": »"3 - wave", "list": [{"groups": [{"enemy": "walker"}]}]`), `in wave 3`},
	})
}

func TestMistakesInDoorsAndPatrols(t *testing.T) {
	const door, guard = `"traps": [{"id": "door", "blocks": true}], `, `"npcs": [{"id": "n", "hp": 1}], `
	field := func(rest string) string {
		return `"maps": [{"id": "t", "waves": "walker", "tiles": ["1...O#__", "#.#..#_#"], ` + rest + `}]`
	}
	expectMistakes(t, []mistake{
		{door + field(`"traps": [{"trap": "door", "at": [3, 1]}, {"trap": "door", "at": »[2, 0]}]`), `leave entry 1 of the map "t" no way`},
		{door + field(`"traps": [{"trap": "door", "at": »[0, 0]}]`), `keep one way open`},
		{door + field(`"traps": [{"trap": "door", "at": »[4, 0]}]`), `no way to the objective`},
		{guard + field(`"npcs": [{"npc": "n", "at": [1, 1], "patrol": [[3, 1], »[6, 0]]}]`), `the patrol's stop [6, 0] cannot be reached`},
		{guard + field(`"npcs": [{"npc": "n", "at": [1, 1], "patrol": [»[9, 9]]}]`), `is off the map`},
	})
	loadPacks(t, samplePack, packOf(t, "t", door+guard+field(`"traps": [{"trap": "door", "at": [1, 1]}, {"trap": "door", "at": [5, 0]}],
		"npcs": [{"npc": "n", "at": [6, 1], "patrol": [[7, 0]]}]`)))
}

func TestAbilitiesInPlaceAndDefencesAreInherited(t *testing.T) {
	l := loadPacks(t, packOf(t, "t", `"enemies": [
		{"id": "a", "hp": 1, "takes": {"fire": 2, "ice": 3, "all": "50%"}, "immune": ["SLOW", "STUN"],
		 "abilities": [{"id": "x", "trigger": "ON_HURT", `+gold+`}, {"trigger": "ON_DEATH", `+gold+`}, {"id": "z", "trigger": "ON_SPAWN", `+gold+`}]},
		{"id": "b", "extends": "a", "takes": {"fire": 0, "ice": null, "acid": 4}, "immune": {"remove": ["SLOW"], "add": ["PUSH", "STUN"]},
		 "abilities": {"remove": ["x", {"trigger": "on death"}], "add": [{"id": "x", "trigger": "ON_LEAK", `+gold+`}]}},
		{"id": "c", "extends": "a", "takes": null, "abilities": null}]`))
	expectEqual(t, "warnings", l.Warnings(), nil)
	a, b, c := l.Enemies.Get("a"), l.Enemies.Get("b"), l.Enemies.Get("c")
	expectEqual(t, "takes", b.Takes, map[string]content.Factor{"fire": 0, "acid": content.Factor(4 * maps.One), "all": content.Factor(maps.One / 2)})
	expectEqual(t, "immune", b.Immune, []string{"STUN", "PUSH"})
	left := b.Abilities.All()
	expectEqual(t, "abilities", []any{len(left), left[0] == a.Abilities[2].Ability, left[1].Trigger}, []any{2, true, content.OnLeak})
	expectEqual(t, "the parent's", []any{len(a.Takes), a.Abilities[1].Ability.ID}, []any{3, content.ID("enemies.a.2")})
	expectEqual(t, "cleared", len(c.Takes)+len(c.Abilities), 0)
}
