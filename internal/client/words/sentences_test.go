package words

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crawler/content"
	"crawler/content/formula"
	"crawler/internal/dev/testpack"
)

// props are what the examples refer to.
const props = `
statuses.wet {name: Wet, duration: 4, takes: {shock: 2}}
statuses.venom {name: Venom, duration: 5, max_stacks: 10, tags: [poison], abilities: [{trigger: AUTO, cooldown: 1, effects: [{kind: DAMAGE, amount: "3 * stacks"}]}]}
statuses.mark {name: Mark}
enemies.wolf {name: Wolf, hp: 10, tags: [undead]}
npcs.footman {name: Footman, hp: 10}
towers.longbow {name: Longbow, tags: [bow]}
traps.flames {name: Flames, damage: 5}
traps.hole {tags: [pit], damage: 5}
items.fang {name: Fang, tags: [wolf_set]}
`

func load(t *testing.T, definitions string) *content.Library {
	t.Helper()
	return testpack.Library(t, "1....O\nH.....", props+definitions)
}

// sentencesOf loads the fields of a definition in a section, and joins what is said of it.
func sentencesOf(t *testing.T, section, fields string) string {
	t.Helper()
	l := load(t, fmt.Sprintf("%s.x {%s}", section, fields))
	definitions, _ := l.Definitions(section)
	return strings.Join(Sentences(l, definitions[len(definitions)-1]), " | ")
}

// examples runs a table, in which each line of input is followed by the words that it should give.
func examples(t *testing.T, table string, say func(input string) string) {
	t.Helper()
	for pair := range slices.Chunk(strings.Split(strings.TrimSpace(table), "\n"), 2) {
		if got, want := say(pair[0]), strings.TrimSpace(pair[1]); got != want {
			t.Errorf("%s\n got: %s\nwant: %s", pair[0], got, want)
		}
	}
}

func TestAbilities(t *testing.T) {
	examples(t, abilityExamples, func(input string) string {
		section, fields, _ := strings.Cut(input, " ")
		body := map[string]string{"enemies": "hp: 10, ", "characters": "hp: 10, ", "towers": "damage: 1, "}[section]
		return strings.TrimPrefix(sentencesOf(t, section, body+"abilities: [{"+fields+"}]"), "Cannot reach flyers. | ")
	})
}

func TestDefinitions(t *testing.T) {
	examples(t, definitionExamples, func(input string) string {
		section, fields, _ := strings.Cut(input, " ")
		return sentencesOf(t, section, fields)
	})
}

func TestAmounts(t *testing.T) {
	examples(t, amountExamples, func(input string) string {
		text := sentencesOf(t, "towers", fmt.Sprintf("damage: 1, effects: [{kind: DAMAGE, amount: %q}]", input))
		return strings.TrimSuffix(strings.TrimPrefix(strings.Replace(text, "physical ", "", 1), "On a hit: deals "), ".")
	})
}

func TestConditions(t *testing.T) {
	examples(t, conditionExamples, func(input string) string {
		text := sentencesOf(t, "towers", fmt.Sprintf("damage: 1, abilities: [{trigger: ON_HIT, if: %q, effects: [{kind: GOLD, amount: 1}]}]", input))
		return strings.TrimSuffix(strings.TrimPrefix(text, "On a hit, if "), ": earns you 1 gold.")
	})
}

// values lists an enum's.
func values[E interface {
	~uint8
	String() string
}]() (all []E) {
	for n := range 256 {
		if E(n).String() != "" {
			all = append(all, E(n))
		}
	}
	return all
}

// Whatever the language gains must gain its words, and an example above.
func TestEveryPartOfTheLanguageHasWordsAndAnExample(t *testing.T) {
	written := abilityExamples + definitionExamples
	need := func(key string, value fmt.Stringer, hasWords bool) {
		if !hasWords || !regexp.MustCompile(key+": "+value.String()+`\b`).MatchString(written) {
			t.Errorf("%s %v has words: %v; it needs them, and an example", key, value, hasWords)
		}
	}
	for _, kind := range values[content.EffectKind]() {
		need("kind", kind, wordsOf(kind).plural != "" && wordsOf(kind).say != nil)
	}
	for _, v := range values[content.Trigger]() {
		need("trigger", v, int(v) < len(triggers) && triggers[v].own != "" && v.HasActor() == (triggers[v].heard != "") && v.HasOther() == (triggers[v].other != ""))
	}
	for _, v := range values[content.Target]() {
		need("target", v, int(v) < len(targets) && (targets[v].who != formula.Nobody) == v.Single() && (targets[v].noun == "") == v.Single())
	}
	for _, v := range values[content.Pick]() {
		need("pick", v, int(v) < len(picks) && picks[v] != "")
	}
	for _, v := range values[content.Centre]() {
		need("around", v, int(v) < len(centres) && centres[v] != formula.Nobody)
	}
	for _, v := range values[content.Stat]() {
		if statNames[v] == "" {
			t.Errorf("the stat %v has no name", v)
		}
	}

	used := map[formula.Op]bool{}
	for pair := range slices.Chunk(strings.Split(strings.TrimSpace(amountExamples)+strings.TrimRight(conditionExamples, "\n"), "\n"), 2) {
		tree, _ := formula.Compile(pair[0])
		for n := range tree.Walk() {
			used[n.Op] = true
		}
	}
	for op := range formula.Not + 1 {
		if !used[op] {
			t.Errorf("formula operation %d has no example", op)
		}
	}
	for p := formula.Property(0); named(p); p++ {
		if int(p) >= len(properties) || properties[p].noun == "" {
			t.Errorf("the property %v has no words", p)
		}
	}
	for v := formula.Variable(0); named(v); v++ {
		if int(v) >= len(variables) || variables[v] == "" {
			t.Errorf("the variable %v has no words", v)
		}
	}
}

// named reports whether a value is within its enum, past whose end String panics.
func named(value fmt.Stringer) bool { return !strings.Contains(fmt.Sprint(value), "PANIC") }

// stumbles matches the marks of a sentence that was put together wrongly.
var stumbles = regexp.MustCompile(`  | [,.:;)]|,[,.;:]|\( |\(\)|#|%!|NaN|\bInf\b|\b(a|an|the|of|to|if|is|for|and|or|each|within)[,.:;)]|\b(they (is|has|wears)|it (are|have|wear))\b|^[^A-Z]|[^.]$`)

func checkProse(t *testing.T, source any, sentences []string) {
	t.Helper()
	for _, text := range sentences {
		if found := stumbles.FindString(text); found != "" || strings.Count(text, "(") != strings.Count(text, ")") {
			t.Errorf("%v: %q in: %s", source, found, text)
		}
	}
}

// randomFormula gives a number or a condition that ON_HIT allows.
func randomFormula(dice *content.Dice, logical bool, depth int) string {
	one := func(choices ...string) string { return choices[dice.Below(len(choices))] }
	leaves := [2][]string{
		{"0", "1", "2", "0.25", "-3", "gold", "lives", "wave", "waves_running", "hit.damage", "W.P", "W.P", "W.stacks('venom')", "W.wears('wolf_set')", "distance(W, W)"},
		{"true", "false", "W.has('T')", "W.has('T')", "hit.has('T')", "W == W"}}
	forms := [2][]string{
		{"N + N", "N - N", "N * N", "N / N", "N % N", "N ^ N", "-N", "min(N, N)", "max(N, N, N)", "abs(N)", "floor(N)", "L ? N : N", "W.near('T', N)"},
		{"N < N", "N <= N", "N > N", "N >= N", "N == N", "N != N", "L and L", "L or L", "not L", "L == L", "L ? L : L"}}
	kind := map[bool]int{true: 1}[logical]
	text := one(leaves[kind]...)
	if depth > 0 && dice.Below(4) > 0 {
		text = one(forms[kind]...)
	}
	return "(" + regexp.MustCompile(`[NLWPT]`).ReplaceAllStringFunc(text, func(hole string) string {
		switch hole {
		case "W":
			return one("self", "other", "target", "hero", "actor")
		case "P":
			return formula.Property(dice.Below(len(properties))).String()
		case "T":
			return one("boss", "flying", "hero", "wet", "venom", "poison", "undead", "bow", "wolf", "odd_one")
		}
		return randomFormula(dice, hole == "L", depth-1)
	}) + ")"
}

func TestAnyFormulaGivesAWholeSentence(t *testing.T) {
	dice, definitions := new(content.Dice), ""
	for i := range 400 {
		effect := []string{"DAMAGE", "GOLD", "SLOW, duration: 1", "STAT, stat: RATE", "HEAL"}[i%5]
		target := []string{"OTHER, if", "FOES, radius: 2, only", "HERO, if"}[i%3]
		definitions += fmt.Sprintf("%s.x%d {abilities: [{trigger: ON_HIT, target: %s: %q, effects: [{kind: %s, amount: %q}]}]}\n",
			[]string{"towers", "items"}[i%2], i, target, randomFormula(dice, true, 2), effect, randomFormula(dice, false, 3))
	}
	l := load(t, definitions+"characters.hero {towers: []}")
	for owner := range l.Owners() {
		a := owner.Abilities[0].Ability
		checkProse(t, fmt.Sprint(a.If, a.Only, a.Effects[0].Amount), Sentences(l, owner.Definition))
	}
}

func TestTheShippedPacksGiveWholeSentences(t *testing.T) {
	l, err := content.Load("../../../docs/cookbook", "../../../docs/example-pack", "../../../content/testdata/every-field.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range content.SectionNames() {
		definitions, _ := l.Definitions(section)
		for _, d := range definitions {
			checkProse(t, content.IDOf(d), Sentences(l, d))
		}
	}
}
