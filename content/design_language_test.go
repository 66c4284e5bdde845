package content_test

import (
	"fmt"
	"testing"

	"crawler/maps"
)

func TestATagThatNothingHasIsAWarning(t *testing.T) {
	const fiery, ring = `"tags": ["fire"], "damage": 1, `, `"items": [{"id": "t", "tags": ["lucky"]}], `
	onHit := func(condition string) string {
		return builtTower(fiery + `"abilities": [{"trigger": "ON_HIT", "if": "` + condition + `", ` + gold + `}]`)
	}
	expectFindings(t, "warning: ", []mistake{
		{onHit(`other.hp > 1 and other.has(»'flyng')`), `nobody has the tag "flyng"; did you mean "flying"?`},
		{onHit(`self.near(»'fier', 2) > 1`), `did you mean "fire"?`},
		{onHit(`hit.has(»'burning')`), `no hit carries the tag "burning"`},
		{onHit(`other.has(»'physical')`), `write hit.has('physical')`},
		{onHit(`other.has(»'zzzzzz')`), `add it to the "tags"`},
		{ring + onHit(`hero.wears(»'lukcy') > 0`), `no item or talent has the tag "lukcy"; did you mean "lucky"?`},
		{ring + onHit(`hero.has(»'lucky')`), `write wears('lucky')`},
		{builtTower(fiery + `"can_hit": "not target.has(»'Boss')"`), `did you mean "boss"?`},
		{sentEnemy(`"hidden": "not other.has(»'towr')"`), `did you mean "tower"?`},
		{sentEnemy(`"takes": {"all": 2, »"magik": 2}`), `no hit carries the tag "magik"; did you mean "magic"?`},
		{sentEnemy(`"immune": ["slow", »"PUHS"]`), `no status has the tag "PUHS"; did you mean "PUSH"?`},
		{sentEnemy(`"immune": [»"magic"]`), `write "takes": {"magic": 0}`},
		{sentEnemy(`"immune": [»"GOLD"]`), `nobody can be immune`},
		{builtTower(`"effects": [{"kind": "REMOVE", "tag": »"shielted"}]`), `did you mean "shielded"?`},
		{builtTower(`"effects": [{"kind": "SHOVE", "distance": 1, "tag": »"trapp"}]`), `did you mean "trap"?`},
		{builtTower(`"effects": [{"kind": "DAMAGE", "amount": "target.has(»'bos') ? 1 : 2"}]`), `did you mean "boss"?`},
		{`"enemies": [{"id": "a", "hp": 1, "takes": {»"nonesuch": 2}}, {"id": "t", "extends": "a"}]` + inPlay, `"nonesuch"`},
	})
}

func TestWarningsOfWavesAndEnemies(t *testing.T) {
	const splits = `"abilities": [{"trigger": "ON_DEATH", "effects": [{"kind": "SUMMON", "enemy": "t"}]}]`
	expectFindings(t, "warning: ", []mistake{
		{`"enemies": [{"id": "goblin", "extends": "goblin", "hp": »41}]`, `patch the set's "hp_scale" or its growth's "budget"`},
		{fmt.Sprintf(`"enemies": [{"id": "lich", "extends": "lich", "hp": »%v}]`, loadPacks(t).Enemies.Get("lich").HP+maps.One), `"boss_share"`},
		{`"enemies": [{"id": »"t", "hp": 1, ` + splits + `}]` + inPlay, `t → t → t → t → t → t never comes, since the "summon_depth" of the rules "standard" is 4`},
		{`"enemies": [{"id": "t", "hp": 1, "retreats": true}], ` + wavesWith(`"list": [{"groups": [{"enemy": »"t"}]}]`), `leaks at its entry at once`},
		{builtTower(`"takes": »{"all": 2}`), `"takes" changes nothing for the tower "t"`},
		{`"statuses": [{"id": »"t"}]`, `nothing uses the status "t"`},
		{`"enemies": [{"id": »"t", "hp": 1, "takes": {"all": 0}}]` + inPlay, `"t" stops all damage`},
		{`"enemies": [{"id": »"t", "hp": 1, "takes": {"magic": 0}}], ` + heroWith(`"class": "MAGE", "damage": 1`) + inPlay, `"t" stops all magic`},
		{`"characters": [{"id": »"t", "hp": 9, "class": "MAGE", "damage": 1, "can_hit": "target.has('flying')"}]`, `has no attack, ability or tower that can hurt`},
	})
}

func TestEveryWayToHurtAndToUseCounts(t *testing.T) {
	const zap = `"effects": [{"kind": "DAMAGE", "amount": 1}]`
	// builder has no attack of its own.
	builder := ", " + heroWith(`"towers": ["t"]`)
	using := func(effect string) string {
		return `"abilities": [{"cooldown": 1, "target": "FOES", "effects": [` + effect + `]}]`
	}
	expectNoFindings(t, map[string]string{
		"an ability in place": towerWith(`"abilities": [{"trigger": "ON_HIT", "target": "OTHER", `+zap+`}]`) + builder,
		"a status":            `"statuses": [{"id": "s", "abilities": [{"cooldown": 1, ` + zap + `}]}], ` + towerWith(using(`{"kind": "STATUS", "status": "s"}`)) + builder,
		"a patch":             `"traps": [{"id": "p", "damage": 1, "range": 1, "fighting_style": "MH"}], ` + towerWith(using(`{"kind": "SUMMON", "trap": "p"}`)) + builder,
		"a summons":           `"npcs": [{"id": "n", "hp": 1, "hostility": "HOSTILE", "class": "MAGE", "damage": 1}], ` + towerWith(using(`{"kind": "SUMMON", "npc": "n"}`)) + builder,
		"a transformation":    `"towers": [{"id": "u", "damage": 1}, {"id": "t", ` + using(`{"kind": "TRANSFORM", "into": "u", "self": true}`) + `}]` + builder,
		"pure damage":         `"enemies": [{"id": "t", "hp": 1, "armor": 1}], ` + towerWith(using(`{"kind": "DAMAGE", "amount": 1, "pure": true}`)) + builder + inPlay,
		"a status that shreds armor": `"enemies": [{"id": "t", "hp": 1, "armor": 1}], "statuses": [{"id": "s", "stats": {"ARMOR": -0.1}}], ` +
			towerWith(`"damage": 1, "effects": [{"kind": "STATUS", "status": "s"}]`) + builder + inPlay,
		"a burrowed form":            sentEnemy(`"takes": {"all": 0}, "hidden": true, "abilities": [{"cooldown": 1, "effects": [{"kind": "TRANSFORM", "into": "rat"}]}]`),
		"immunity to one element":    sentEnemy(`"takes": {"burning_hands": 0}, "immune": ["chill", "slowed"]`) + ", " + builtTower(`"effects": [{"kind": "BURN", "damage_per_second": 1, "duration": 1, "tags": ["burning_hands", "chill"]}]`),
		"a split that ends by luck":  sentEnemy(`"abilities": [{"trigger": "ON_DEATH", "effects": [{"kind": "SUMMON", "enemy": "t", "chance": 0.1}]}]`),
		"a patch that keeps the hp":  `"enemies": [{"id": "goblin", "extends": "goblin", "speed": 2}]`,
		"owners that a game chooses": `"relics": [{"id": "t", "abilities": ["a"]}], "mutators": [{"id": "t"}], "talents": [{"id": "t"}], "abilities": [{"id": "a", "cooldown": 1, ` + gold + `}]`,
	})
}
