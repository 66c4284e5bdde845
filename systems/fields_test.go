package systems_test

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/ecs"
	"crawler/internal/dev/testpack"
	geometry "crawler/maps"
	"crawler/systems"
)

// notRules lists the fields that are for the window and the menus.
const notRules = `
	Definition.ID Definition.Name Definition.Description Definition.Link
	Look.Graphic Look.Size Look.Glow Attack.Projectile Attack.Arc Attack.Delivery Attack.Color Attack.Sound
	Ability.Graphic Ability.Color Ability.Sound Ability.Visual Item.Graphic Map.Theme Map.Lights Map.Props
	Status.Graphic Status.Color Status.Visual Status.Sound Relic.Graphic Relic.Rarity Mutator.Graphic Talent.Graphic
	Relic.Family Relic.Needs
	RarityRow.Stars Difficulty.Foresight`

// tied lists the fields that the loader lets change only together with others. They have tests of their own.
const tied = `Map.Tiles Map.Rules Map.Waves Enemy.Boss Trap.Lever WaveSet.Growth ItemSet.Bonus ItemSet.Pieces`

// rare lists the fields that random commands seldom bring into play. They too have tests of their own.
const rare = `Rules.TurnBacks Item.Price HeroRules.Caution Mutator.MaxLives Mutator.Towers Mutator.MaxTowers`

func TestTurnBacksSaysHowOftenAnEnemyCanBeReversed(t *testing.T) {
	for limit, want := range map[string]bool{"1": false, "2": true} {
		g := play(t, "1...,O .####. ....,. H#####", "rules.rules {turn_backs: "+limit+"}").do("start_wave").run(12).do("build post 4,0").run(12)
		equal(t, "it goes around towers", g.Blockable(g.enemy(0)), want)
	}
}

func TestAnItemsOwnPriceWinsOverItsRaritys(t *testing.T) {
	equal(t, "earnings", playWith(t, "items.ring {price: 14}\nitems.rag {}").do("unequip ring", "sell_item ring", "unequip rag", "sell_item rag").earnings(), "7 5")
}

func TestAMapChoosesItsRulesAndWaves(t *testing.T) {
	g := play(t, corridor, `
		rules.mean {extends: rules, refund: 0}
		waves.pair {list: [{groups: [{enemy: walker, count: 2}]}]}
		maps.field {rules: mean, waves: pair}`).do("build post 3,1", "start_wave").run(31).do("sell 3,1")
	equal(t, "gold", g.Ledger().Gold, 990)
	equal(t, "spawned", g.count(ecs.Spawned), 2)
}

// field is one field of one definition.
type field struct {
	reflect.Value
	tag reflect.StructTag
}

func isLeaf(t reflect.Type) bool {
	return t == reflect.TypeFor[geometry.Tile]() || t == reflect.TypeFor[content.Formula]()
}

// fieldsOf gathers every field that the rules may read, by type and name.
func fieldsOf(library *content.Library) map[string][]field {
	found, skipped := map[string][]field{}, strings.Fields(notRules+" "+tied+" "+rare)
	var visit func(v reflect.Value)
	visit = func(v reflect.Value) {
		switch {
		case v.Kind() == reflect.Pointer && !v.IsNil():
			visit(v.Elem())
		case v.Kind() == reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i))
			}
		case v.Type() == reflect.TypeFor[content.AbilityEntry]():
			visit(v.FieldByName("Ability"))
		case v.Kind() == reflect.Struct && !isLeaf(v.Type()):
			for i := range v.NumField() {
				f := v.Type().Field(i)
				if name := v.Type().Name() + "." + f.Name; f.IsExported() && !slices.Contains(skipped, name) {
					if f.Type.Kind() != reflect.Struct || isLeaf(f.Type) {
						found[name] = append(found[name], field{v.Field(i), f.Tag})
					}
					visit(v.Field(i))
				}
			}
		}
	}
	for _, section := range strings.Fields("characters npcs enemies items weapons abilities towers traps maps waves difficulties rules statuses relics talents mutators") {
		definitions, _ := library.Definitions(section)
		for _, d := range definitions {
			visit(reflect.ValueOf(d))
		}
	}
	return found
}

// nudges lists other values for a field. Not all of them need be valid.
func (f field) nudges(library *content.Library) (values []any) {
	switch value := f.Interface().(type) {
	case bool:
		return []any{!value}
	case geometry.Tile:
		return []any{geometry.Tile{X: value.X - 1, Y: value.Y}}
	case content.Formula:
		if f.tag.Get("formula") == "condition" {
			return []any{condition("false"), condition("true")}
		}
		return []any{content.Plain(value.Number() / 2), content.Plain(value.Number() * 2), content.Plain(geometry.One)}
	case string:
		return []any{"tower"}
	case content.ID:
		definitions, _ := library.Definitions(cmp.Or(f.tag.Get("ref"), "enemies"))
		for _, d := range definitions {
			values = append(values, content.IDOf(d))
		}
		return values
	}
	switch f.Kind() {
	case reflect.Pointer, reflect.Map:
		return []any{reflect.Zero(f.Type()).Interface()}
	case reflect.Slice:
		return []any{f.Slice(min(1, f.Len()), f.Len()).Interface()}
	case reflect.Uint8:
		return []any{f.Uint() + 1, f.Uint() - 1, f.Uint() + 2, f.Uint() + 3}
	default:
		return []any{f.Int() / 2, f.Int() * 2, f.Int() / 8}
	}
}

func condition(text string) (f content.Formula) {
	_ = f.UnmarshalJSON([]byte(text)) // the loader reports any mistake
	return f
}

// chronicle plays a game of random commands, and yields how it stands every few seconds.
func chronicle(t *testing.T, library *content.Library, seed uint64) func() (string, bool) {
	w, dice := begin(t, library, testpack.LanguageSetup(seed)).World, content.NewDice(seed, 0)
	return func() (string, bool) {
		for range 15 {
			if c := testpack.RandomCommand(w, dice.Below); c.Do != ecs.Endless {
				_ = systems.Apply(w, c) // many are refused
			}
			for range 6 {
				systems.Step(w)
			}
		}
		return fmt.Sprint(w.Snapshot().Hash(), w.Score(), w.Stars()), w.Ledger().Outcome == ecs.Unfinished
	}
}

func TestEveryFieldOfEveryDefinitionChangesAGame(t *testing.T) {
	t.Parallel()
	library := testpack.Language(t)
	var plain [6][]string
	for seed := range plain {
		for next, more := chronicle(t, library, uint64(seed)), true; more; {
			var state string
			state, more = next()
			plain[seed] = append(plain[seed], state)
		}
	}
	changesAGame := func() bool {
		// Writing the pack out and reading it back checks the nudge, and lays the map's lanes anew.
		data, err := library.MarshalJSON()
		if err != nil {
			t.Fatal(err)
		}
		nudged, err := content.Restore(data, nil)
		for seed := 0; err == nil && seed < len(plain); seed++ {
			next := chronicle(t, nudged, uint64(seed))
			if slices.ContainsFunc(plain[seed], func(want string) bool { got, _ := next(); return got != want }) {
				return true
			}
		}
		return false
	}
	fields := fieldsOf(library)
	within(t, "fields", len(fields), 179, 999)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		// Those that are set come first, as the likeliest to count.
		set, unset := fields[name], slices.Clone(fields[name])
		set, unset = slices.DeleteFunc(set, field.IsZero), slices.DeleteFunc(unset, func(f field) bool { return !f.IsZero() })
		if !slices.ContainsFunc(append(set, unset...), func(f field) bool { return f.anyNudge(library, changesAGame) }) {
			t.Errorf("%s changes nothing", name)
		}
	}
}

func (f field) anyNudge(library *content.Library, counts func() bool) bool {
	old := f.Interface()
	defer f.Set(reflect.ValueOf(old))
	return slices.ContainsFunc(f.nudges(library), func(value any) bool {
		f.Set(reflect.ValueOf(value).Convert(f.Type()))
		return !reflect.DeepEqual(f.Interface(), old) && counts()
	})
}
