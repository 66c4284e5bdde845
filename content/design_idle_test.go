package content_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/format/jsonfile"
	"crawler/maps"
	"crawler/systems"
)

const (
	gold = `"effects": [{"kind": "GOLD", "amount": 1}]`
	stun = `"effects": [{"kind": "STUN", "duration": 1}]`
	// hero can hurt every enemy, and builds the tower "t".
	hero = `, "characters": [{"id": "t", "hp": 9, "class": "DAMAGE", "fighting_style": "PH", "damage": 1, "towers": ["t"]}]`
)

func builtTower(fields string) string { return towerWith(fields) + hero }
func sentEnemy(fields string) string {
	return `"enemies": [{"id": "t", "hp": 1, ` + fields + `}]` + inPlay
}
func having(ability string) string { return `"abilities": [»{` + ability + `}]` }
func namedAbility(fields string) string {
	return `"abilities": [{"id": "a", ` + fields + `}], `
}

// givenStatus defines the status "s", which a tower gives to its foes.
func givenStatus(fields string) string {
	return `"statuses": [{"id": "s", ` + fields + `}], ` + builtTower(`"effects": [{"kind": "STATUS", "status": "s"}]`)
}

func placedTrap(fields string) string {
	return `"traps": [{"id": "t", ` + fields + `}], "maps": [{"id": "t", "tiles": ["1.O"], "traps": [{"trap": "t", "at": [1, 0]}]}]`
}

func TestAnAbilityThatCanNeverFireIsAnError(t *testing.T) {
	const auto = `"trigger": "AUTO", "cooldown": 1, `
	expectFindings(t, "", []mistake{
		{builtTower(having(`"trigger": "ON_DEATH", ` + gold)), `the ON_DEATH ability "towers.t.1" can never fire for the tower "t": towers and traps cannot be hurt`},
		{builtTower(`"damage": 1, ` + having(`"trigger": "ON_HIT", "effects": [{"kind": "DAMAGE", "amount": 1}]`)), `a "target" such as OTHER`},
		{builtTower(having(auto + `"below": 0.5, ` + gold)), `fall "below" a share`},
		{builtTower(having(`"trigger": "ON_ATTACK", ` + gold)), `it has no attack`},
		{builtTower(`"range": 0, ` + having(`"trigger": "ON_HIT", `+gold)), `its "range" is 0`},
		{builtTower(having(`"trigger": "ON_KILL", ` + gold)), `kills nobody`},
		{builtTower(having(`"trigger": "ON_CAST", ` + gold)), `no ACTIVE ability`},
		{builtTower(having(`"trigger": "ON_LEAK", "of": "actor.has('tower')", ` + gold)), `its "of" holds for nobody to whom ON_LEAK can happen`},
		{builtTower(having(auto + `"if": "2 < 1 or self.hp_share > 50", ` + gold)), `its "if" is never true`},
		{builtTower(having(auto + `"if": false, ` + gold)), `its "if" is never true`},
		{builtTower(having(auto + `"target": "ENEMIES", "only": "target.has('hero')", ` + stun)), `its "only" holds for none`},
		{builtTower(having(auto + `"target": "HERO", "effects": [{"kind": "PUSH", "distance": 1}]`)), `a PUSH moves only enemies`},
		{builtTower(having(auto + `"target": "HERO", "effects": [{"kind": "DISMISS"}]`)), `the hero cannot be dismissed`},
		{builtTower(having(auto + `"effects": [{"kind": "TRANSFORM", "into": "goblin"}]`)), `of the same section as "goblin"`},
		{builtTower(having(auto + `"effects": [{"kind": "TRANSFORM", "into": "t"}]`)), `what it already is`},
		{builtTower(having(auto + `"target": "GROUND", "effects": [{"kind": "RALLY"}]`)), `it summons none`},
		{builtTower(having(auto + `"effects": [{"kind": "TAUNT", "duration": 1}]`)), `only on another side`},
		{builtTower(having(auto + `"effects": [{"kind": "GOLD", "amount": "1 / 0"}]`)), `always 0`},
		{builtTower(having(auto + `"effects": [{"kind": "SUMMON", "enemy": "rat", "count": "self.hp_share / 2 > 0 ? 0.5 : 0"}]`)), `never comes to 1`},
		{builtTower(`"immune": ["stun"], ` + having(auto+stun)), `"immune" to it`},
		{builtTower(having(`"trigger": "ON_SELL", ` + stun)), `has left the field`},
		{builtTower(`"damage": 1, ` + having(`"trigger": "ON_KILL", "target": "OTHER", `+stun)), `"around": "OTHER"`},
		{sentEnemy(having(`"trigger": "ON_DEATH", ` + stun)), `unless a REVIVE comes first`},
		{sentEnemy(having(`"trigger": "ON_DEATH", "target": "ALLIES", "radius": 2, "effects": [{"kind": "REVIVE", "amount": 1}]`)), `the one who has just died`},
		{sentEnemy(`"hostility": "PASSIVE", ` + having(auto+`"target": "TOWERS", `+stun)), `it is PASSIVE`},
		{sentEnemy(`"hostility": "PASSIVE", ` + having(`"trigger": "ON_HURT", "target": "OTHER", `+stun)), `it is PASSIVE`},
		{placedTrap(having(auto + `"target": "FOES", ` + stun)), `give it a "range" or a "radius"`},
		{placedTrap(having(auto + `"target": "FOES", "radius": 3, "only": "target.has('flying')", ` + stun)), `its "only" holds for none`},
		{placedTrap(having(`"trigger": "ON_SELL", ` + gold)), `a trap from a map's "kit"`},
		{givenStatus(having(`"trigger": "ON_EXPIRE", ` + gold)), `the time of "s" never runs out`},
		{`"statuses": [{"id": "s", ` + having(`"trigger": "ON_SPAWN", `+gold) + `}], ` +
			builtTower(`"effects": [{"kind": "STATUS", "status": "s", "if": "target.has('flying')"}]`), `use ON_STATUS`},
		{givenStatus(having(`"trigger": "ON_SELL", ` + gold)), `for the status "s"`},
		{givenStatus(`"duration": 1`) + `, "items": [{"id": "t", ` + having(`"trigger": "ON_STATUS", "status": "s", `+gold) + `}]`, `given only to others`},
		{`"items": [{"id": "t", ` + having(`"trigger": "ON_SELL", `+gold) + `}]`, `for the item "t"`},
		{`"relics": [{"id": "t", ` + having(`"trigger": "ON_KILL", `+gold) + `}]`, `kills nobody; to hear what happens to others`},
		{wavesWith(`"list": [{"groups": [{"enemy": "rat"}], ` + having(`"trigger": "ON_CAST", `+gold) + `}]`), `for wave 1 of the wave set "t"`},
	})
}

func TestAStatusThatIsOnlyWaitedForIsNotGiven(t *testing.T) {
	problems, _ := errors.AsType[jsonfile.Problems](content.Check(packOf(t, "t", `"statuses": [{"id": "s"}], `+
		builtTower(`"immune": ["s"], "effects": [{"kind": "REMOVE", "status": "s"}], "abilities": [{"trigger": "ON_STATUS", "status": "s", `+gold+`}]`))))
	if len(problems) != 2 || !strings.Contains(problems[0].Message, `nothing uses the status "s"; give it`) ||
		problems[1].Warning || !strings.Contains(problems[1].Message, `nothing gives the status "s"`) {
		t.Error(problems)
	}
}

func TestWhatTheFirstVersionAcceptedIsOnlyAWarning(t *testing.T) {
	const heal, listed = `"effects": [{"kind": "HEAL", "amount": 1}]`, `"abilities": [»"a"]`
	mistakes := []mistake{
		{namedAbility(`"trigger": "ON_HURT", "target": "FOES", `+stun) + builtTower(listed), `ability "a" can never fire for the tower "t"`},
		{namedAbility(`"trigger": "ON_LOW_HEALTH", "below": 0.5, `+stun) + builtTower(listed), `cannot be hurt`},
		{namedAbility(`"cooldown": 1, "target": "TOWERS", `+heal) + sentEnemy(listed), `cannot be hurt`},
		{namedAbility(`"cooldown": 1, "target": "FOES", `+stun) + sentEnemy(`"hostility": "PASSIVE", `+listed), `PASSIVE`},
		{namedAbility(`"cooldown": 1, "target": "FOES", `+stun) + builtTower(`"range": 0, `+listed), `which is 0`},
		{namedAbility(`"trigger": "ON_DEATH", `+heal) + sentEnemy(listed), `dead by then`},
		{namedAbility(`"cooldown": 1, "target": "TOWERS", "effects": [{"kind": "STUN", "duration": 1}, »{"kind": "SLOW", "amount": 1, "duration": 1}]`) +
			sentEnemy(`"abilities": ["a"]`), `changes nothing for the ability "a" of the enemy "t": towers and traps do not move`},
		{sentEnemy(`"effects": [»{"kind": "PUSH", "distance": 1}]`), `changes nothing for the enemy "t": a PUSH moves only enemies`},
		{builtTower(`"effects": [»{"kind": "STUN", "duration": 1, "chance": 0}]`), `"chance" is never over 0`},
	}
	for _, m := range mistakes {
		loadPacks(t, packOf(t, "t", strings.Replace(m.sections, "»", "", 1)))
	}
	expectFindings(t, "warning: ", mistakes)
}

func TestAnHeirThatCannotUseWhatItInheritsGetsAWarning(t *testing.T) {
	expectFindings(t, "warning: ", []mistake{{`"towers": [{"id": "t", "damage": 1, "upgrades": ["u"], "abilities": [{"trigger": "ON_ATTACK", ` + gold + `}]},
		{"id": »"u", "extends": "t", "damage": 0, "upgrades": []}]` + hero, `for the tower "u": it has no attack`}})
}

func TestAStatusThatWaitsForABaseEnemyToChangeFormGetsAWarning(t *testing.T) {
	expectFindings(t, "warning: ", []mistake{{givenStatus(having(`"trigger": "ON_SPAWN", ` + gold)), `only if its bearer later changes form`}})
}

func TestAbilitiesThatCanFireAreLeftAlone(t *testing.T) {
	with := func(ability string) string { return `"abilities": [{` + ability + `}]` }
	hurt := with(`"trigger": "ON_HURT", ` + gold)
	expectNoFindings(t, map[string]string{
		"a tower that only a transformation plants": `"towers": [{"id": "seed", ` + with(`"cooldown": 1, "effects": [{"kind": "TRANSFORM", "into": "t"}]`) + `}, {"id": "t", ` + hurt + `}], ` +
			sentEnemy(`"towers": ["seed"]`),
		"a template for breakable towers": `"towers": [{"id": "any", ` + hurt + `}, {"id": "t", "extends": "any", "breakable": true}]` + hero,
		"a template for enemies":          `"npcs": [{"id": "any", "hp": 1, ` + with(`"trigger": "ON_LEAK", `+gold) + `}], ` + sentEnemy(`"extends": "npcs:any"`),
		"an item that a tower can wear":   `"items": [{"id": "t", ` + with(`"trigger": "ON_SELL", `+gold) + `}], ` + builtTower(`"slots": 1, `+with(`"trigger": "ON_ATTACK", `+gold)),
		"an heir that its parent becomes": `"towers": [{"id": "t", ` + with(`"cooldown": 1, "effects": [{"kind": "TRANSFORM", "into": "u"}]`) + `}, {"id": "u", "extends": "t"}]` + hero,
		"a duration from the effect":      `"statuses": [{"id": "s", ` + with(`"trigger": "ON_EXPIRE", `+gold) + `}], ` + builtTower(`"effects": [{"kind": "STATUS", "status": "s", "duration": "wave"}]`),
		"a status given by a status": `"statuses": [{"id": "last", ` + with(`"trigger": "ON_LEAK", `+gold) + `}, {"id": "s", ` + with(`"trigger": "ON_STATUS", "effects": [{"kind": "STATUS", "status": "last"}]`) + `}], ` +
			builtTower(`"effects": [{"kind": "STATUS", "status": "s"}]`),
		"a status that waits for a change of form": givenStatus(with(`"trigger": "ON_SPAWN", `+gold)) + ", " +
			sentEnemy(with(`"cooldown": 1, "effects": [{"kind": "TRANSFORM", "into": "rat"}]`)),
		"a built-in tag given by hand":  builtTower(`"tags": ["hero"], ` + with(`"cooldown": 1, "if": "self.has('hero')", `+gold)),
		"a shield after a revival":      sentEnemy(with(`"trigger": "ON_DEATH", "uses": 1, "effects": [{"kind": "REVIVE", "amount": 1}, {"kind": "SHIELD", "amount": 1}]`)),
		"a passive enemy's last burst":  sentEnemy(`"hostility": "PASSIVE", ` + with(`"trigger": "ON_DEATH", "target": "ENEMIES", "radius": 1, `+stun)),
		"a floor trap that answers":     placedTrap(with(`"trigger": "ON_ATTACK", "target": "OTHER", ` + stun)),
		"a tower that hears of others":  builtTower(with(`"trigger": "ON_DEATH", "of": "actor.has('enemy')", ` + gold)),
		"a relic that kills by a curse": `"relics": [{"id": "t", "abilities": [{"trigger": "ON_KILL", ` + gold + `}, {"cooldown": 1, "target": "FOES", "effects": [{"kind": "DAMAGE", "amount": 1}]}]}]`,
		"troops to rally":               builtTower(with(`"cooldown": 1, "target": "GROUND", "effects": [{"kind": "SUMMON", "npc": "hound"}, {"kind": "RALLY"}]`)),
	})
}

// The checks know the rules only from bodies.go, so a game in which all that can happen does holds them to the rules themselves.
func TestCheckAgreesWithTheRulesOnWhatFires(t *testing.T) {
	var probes []string
	for trigger := content.Auto; trigger < content.Always; trigger++ {
		extra := map[content.Trigger]string{content.Auto: `"cooldown": 1,`, content.OnLowHealth: `"below": 0.99,`,
			content.OnStatus: `"status": "mark",`, content.OnExpire: `"status": "mark",`}[trigger]
		if trigger != content.OnCast { // any bearer may have an ACTIVE ability, for all that an item or a status can tell
			probes = append(probes, fmt.Sprintf(`{"trigger": "%v", %s %s}`, trigger, extra, gold))
		}
	}
	// An heir keeps the loader from refusing what no owner of the section can hear.
	probed := func(id, fields string) string {
		return fmt.Sprintf(`{"id": %q, %s, "abilities": [%s]}, {"id": "%[1]s_heir", "extends": %[1]q}`, id, fields, strings.Join(probes, ","))
	}
	const armed = `"damage": 1, "range": 9, "cooldown": 0.5, "targeting": "WEAKEST"`
	path := packOf(t, "t", `
		"characters": [`+probed("hero", `"hp": 30, "fighting_style": "PH", "towers": ["solid", "frail", "idle"], `+armed)+`],
		"npcs": [{"id": "prey", "hp": 0.5, "hostility": "HOSTILE"}, `+probed("guard", `"hp": 30, "hostility": "HOSTILE", `+armed)+`],
		"enemies": [{"id": "gnat", "hp": 0.5, "leak": 0, "hostility": "PASSIVE"}, `+probed("raider", `"hp": 30, "leak": 0, "towers": ["totem"], "plant_delay": 1, `+armed)+`,
			`+probed("pilgrim", `"hp": 30, "leak": 0, "hostility": "PASSIVE", `+armed)+`],
		"towers": [`+probed("solid", armed)+`, `+probed("frail", `"hp": 30, "breakable": true, `+armed)+`, `+probed("idle", `"damage": 0`)+`, `+probed("totem", `"hp": 30, "pulse": true, `+armed)+`],
		"traps": [`+probed("fixed", `"cost": 1, "damage": 1`)+`, `+probed("bought", armed)+`, `+probed("patch", armed)+`],
		"items": [`+probed("ring", `"price": 1`)+`], "talents": [`+probed("knack", `"name": "Knack"`)+`],
		"rules": [{"id": "standard", "extends": "standard", "hero": {"respawn": 0.1}}],
		"statuses": [{"id": "mark", "duration": 0.5}, `+probed("curse", `"name": "Curse"`)+`],
		"waves": [{"id": "t", "list": [`+strings.Repeat(`{"groups": [{"enemy": "gnat", "count": 60, "interval": 0}, {"enemy": "pilgrim", "count": 2, "interval": 13},
			{"enemy": "raider", "count": 3, "interval": 7}, {"enemy": "raider", "hp_scale": 99}, {"enemy": "pilgrim", "hp_scale": 99}]},
			{"groups": [{"enemy": "gnat"}]},`, 3)+`]}],
		"maps": [{"id": "t", "tiles": ["_________", "1.......O"], "waves": "t", "kit": ["bought"], "traps": [{"trap": "fixed", "at": [1, 1]}], "abilities": [
			{"trigger": "ON_SPAWN", "of": true, "target": "ACTOR", "effects": [{"kind": "STATUS", "status": "mark"}, {"kind": "STATUS", "status": "curse", "if": "target.has('enemy')"}]},
			{"cooldown": 4, "target": "HERO", "effects": [{"kind": "SUMMON", "trap": "patch"}, {"kind": "SUMMON", "npc": "guard"}, {"kind": "SUMMON", "npc": "prey", "count": 9},
				{"kind": "DAMAGE", "amount": 16}]},
			{"cooldown": 9, "target": "ENEMIES", "only": "target.max_hp > 99", "effects": [{"kind": "TELEPORT", "distance": 4}]},
			{"trigger": "ON_WAVE_START", "target": "FOES", "only": "target.max_hp == 30", "effects": [{"kind": "DAMAGE", "amount": 16}]},
			{"trigger": "ON_WAVE_START", "target": "ALLIES", "only": "target.max_hp == 30", "effects": [{"kind": "DAMAGE", "amount": 16}]}]}]`)
	library := loadPacks(t, path)
	w, err := systems.Begin(library, ecs.Setup{Map: "t", Character: "hero", Difficulty: "normal",
		Loadout: &ecs.Loadout{Items: []content.ID{"ring"}, Talents: []content.ID{"knack"}}})
	if err != nil {
		t.Fatal(err)
	}
	fired := map[*content.Ability]bool{}
	systems.Trace(w, func(f systems.Firing) { fired[f.Ability] = fired[f.Ability] || f.Why == "" })
	for tick := range 30 * content.TicksPerSecond {
		for x, id := range []content.ID{"frail", "solid", "idle", "frail", "bought"} {
			order := ecs.Command{Do: ecs.Build, Tower: id, At: &maps.Tile{X: 2 * x}}
			if id == "bought" {
				order = ecs.Command{Do: ecs.PlaceTrap, Trap: id, At: &maps.Tile{X: 7, Y: 1}}
			}
			if tick%200 == 199 {
				order = ecs.Command{Do: ecs.Sell, At: order.At}
			}
			_ = systems.Apply(w, order) // refused while the tile is taken
		}
		if tick%100 == 50 {
			_ = systems.Apply(w, ecs.Command{Do: ecs.StartWave})
			_ = systems.Apply(w, ecs.Command{Do: ecs.Arm, At: &maps.Tile{X: 1, Y: 1}})
		}
		systems.Step(w)
	}
	said := content.Check(path).Error()
	for owner := range library.Owners() {
		for _, a := range owner.Abilities.All() {
			id := content.IDOf(owner.Definition)
			if !strings.HasPrefix(string(a.ID), fmt.Sprint(owner.Section, ".", id, ".")) || len(owner.Abilities) != len(probes) {
				continue
			}
			_, rest, _ := strings.Cut(said, fmt.Sprintf("%q can never fire for the ", a.ID))
			_, rest, _ = strings.Cut(rest, " ")
			// Nobody changes form in this game.
			late := strings.Contains(said, fmt.Sprintf("%q of the status %q fires only if its bearer later changes form", a.ID, id))
			if idle := late || strings.HasPrefix(rest, fmt.Sprintf("%q:", id)); idle == fired[a] {
				t.Errorf("%v of %s: fired is %v, and so is whether check calls it idle", a.Trigger, id, idle)
			}
		}
	}
}
