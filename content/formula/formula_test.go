package formula_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"crawler/content/formula"
	"crawler/maps"
)

// game has 10 gold, and 2 of every other number. It says yes to the name 'yes' alone, and near gives its radius.
type game struct{}

func (game) Answer(n *formula.Node, radius maps.Fixed) maps.Fixed {
	switch {
	case n.Op == formula.Near:
		return radius
	case n.Op == formula.Same:
		return formula.TruthOf(n.Who == n.Whom)
	case n.Type() == formula.Logical:
		return formula.TruthOf(n.Name.String() == "yes")
	case n.Op == formula.Game && n.Variable == formula.Gold:
		return maps.Whole(10)
	}
	return maps.Whole(2)
}

func compiled(t *testing.T, text string) *formula.Node {
	t.Helper()
	tree, fault := formula.Compile(text)
	if fault != nil {
		t.Fatalf("%s: %v", text, fault)
	}
	return tree
}

func TestAFormulaNeedsATagOnlyIfItIsFalseWithoutOne(t *testing.T) {
	for text, want := range map[string]string{
		"hit.has('a')": "[a]", "gold > 1 and hit.has('a')": "[a]", "hit.has('a') or hit.has('b') and gold > 1": "[a b]",
		"not hit.has('a')": "[]", "hit.has('a') or gold > 1": "[]", "hit.has('a') ? false : true": "[]", "self.has('a')": "[]",
	} {
		if got := fmt.Sprint(compiled(t, text).Needs); got != want {
			t.Errorf("%s needs %s, want %s", text, got, want)
		}
	}
}

const most, least = "4000000000000", "-4000000000000"

func values() map[string]string {
	return map[string]string{
		"1 + 2 * 3": "7", "(1 + 2) * 3": "9", "7 - 2 - 1": "4", "7 / 2": "3.5", "7.5 % 2": "1.5", "-7 % 2": "-1", "+gold": "10", "--gold": "10",
		"2 ^ 10": "1024", "2 ** 3": "8", "2 ^ 3 ^ 2": "512", "-2 ^ 2": "-4", "(-2) ^ 3": "-8", "0 ^ 0": "1",
		"min(3, 1, 2)": "1", "max(3, gold)": "10", "abs(-1.5)": "1.5", "floor(1.9)": "1", "floor(-1.1)": "-2", "gold > 5 ? 1 : 2": "1", "false ? 1 : true ? 2 : 3": "2",
		// An exponent is rounded down.
		"2 ^ 2.9": "4", "2 ^ -0.5": "0.5", "0.1 ^ -7": "10000000",
		// Dividing by 0 gives 0.
		"1 / 0": "0", "1 % 0": "0", "0 ^ -1": "0",
		// Decimals are exact to six places.
		"0.1 + 0.2": "0.3", "1.1 * 1.1": "1.21", "1 / 3": "0.333333", "0.000001 * 1e6": "1", "123456789.123456": "123456789.123456",
		// Arithmetic saturates.
		"1e300": most, "9223372036854775807": most, "1e12 * 1e12": most, "-1e12 * 1e12": least, "4e12 + 4e12": most, "-4e12 - 4e12": least,
		"1e12 / 0.000001": most, "10 ^ 1e12": most, "(-10) ^ 999": least, "floor(-1e300)": least, "abs(-1e300)": most, "10 ^ -1e12": "0",
		// Truth is 1.
		"1 < 2": "1", "2 < 2": "0", "2 <= 2": "1", "3 > 2": "1", "2 > 2": "0", "2 >= 3": "0", "0.1 + 0.2 == 0.3": "1", "1 != 1": "0", "true == (1 < 2)": "1",
		"true and false": "0", "false or true": "1", "not false": "1", "true or true and false": "1", "!true || true && true": "1", "1 < gold < 5": "0",
		"self.has('yes') and not other.has('no')": "1", `hit.has("yes")`: "1", "self == self": "1", "self != hero": "1",
		"target.stacks('a') + hero.wears('a') + source.near('a', 1 + gold) + distance(self, actor) + hit.damage": "19",
	}
}

func TestValues(t *testing.T) {
	for text, want := range values() {
		if got := compiled(t, text).Eval(game{}).String(); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestEveryNameLeadsToItsOwnQuestion(t *testing.T) {
	for name := range strings.FieldsSeq("gold lives wave waves_running stacks hit.damage") {
		if n := compiled(t, name); n.Op != formula.Game || n.Variable.String() != name {
			t.Errorf("%s: %+v", name, n)
		}
	}
	for who := range strings.FieldsSeq("self actor other target hero source") {
		for name := range strings.FieldsSeq("hp max_hp hp_share shield armor resist speed damage range luck power level kills cost bounty summons way_left wave x y streak") {
			if n := compiled(t, who+"."+name); n.Op != formula.Number || n.Who.String() != who || n.Property.String() != name {
				t.Errorf("%s.%s: %+v", who, name, n)
			}
		}
	}
}

// mistakes has » before the letter at fault.
func mistakes() map[string]string {
	return map[string]string{
		"1 + »glod": `unknown name "glod"; did you mean "gold"?`, "»hp < 1": "say whose hp it is", "»self + 1": "say what to ask of self",
		"self.»mx_hp": `did you mean "max_hp"?`, "»slef.hp": `"slef" is nobody; did you mean "self"?`, "hit.»hp": "a hit has only",
		"target.»flying": "write target.has(", "self.»has": "has is a question", "self.»hsa('a')": `did you mean "has"?`, "»has('a')": "say whom to ask", "self.has(»boss)": "single quotes",
		"self.»near('a')": "near('name', radius)", "»ceil(1)": "use one of min, max, abs, floor", "»mxa(1, 2)": `did you mean "max"?`,
		"»min(1)": "two numbers or more", "»abs(1, 2)": "one number", "»distance(self)": "needs two", "distance(self, »1)": "is nobody",
		"1 + »true": "write (… ? 1 : 0)", "»gold and true": `"gold" is a number, where true or false is needed`, "true ? 1 : »false": "where a number is needed",
		"»not gold < 1": "in brackets", "1 + »'a'": "belongs only in a question", "1 »in 2": `no operator "in"`, "»[1]": "cannot hold",
		"gold »= 1": `write "=="`, "0»,5 * gold": "decimal point", "gold * 15»%": "0.15", "gold »gold": `unexpected "gold"`, "(gold + »1": "ends too soon",
		"self.has('日本語') and »glod > 1": `"gold"`, "»": "it is empty", "gold > 1 »AND true": `write "and"`,
		"self.has(»‘boss’)": "straight", "2 »× gold": `write "*"`,
		"»" + strings.Repeat("1", 501):                                        "it has 501 letters, and a formula may have 500",
		"»" + strings.Repeat("0<(", 45) + "1" + strings.Repeat(")<1?1:0", 45): "nests too many comparisons",
	}
}

func TestMistakesArePointedAt(t *testing.T) {
	for marked, want := range mistakes() {
		before, after, _ := strings.Cut(marked, "»")
		if _, fault := formula.Compile(before + after); fault == nil || fault.At != utf8.RuneCountInString(before) || !strings.Contains(fault.Error(), want) {
			t.Errorf("%.60s: got %#v, want %s", marked, fault, want)
		}
	}
}

func TestTheLimitCountsLetters(t *testing.T) {
	compiled(t, "self.has('"+strings.Repeat("é", formula.MaxLength-12)+"')")
	compiled(t, strings.Repeat("1+", formula.MaxLength/2-1)+"1")
}

func TestEvalAllocatesNothing(t *testing.T) {
	for text := range values() {
		tree := compiled(t, text)
		if allocations := testing.AllocsPerRun(1, func() { tree.Eval(game{}) }); allocations > 0 {
			t.Errorf("%s allocates", text)
		}
	}
}

func upToTen(n *formula.Node) formula.Span {
	if n.Type() == formula.Logical {
		return formula.Span{High: maps.One}
	} else if n.Op == formula.Near {
		return formula.Span{Low: -maps.MaxFixed, High: maps.MaxFixed}
	}
	return formula.Span{High: maps.Whole(10)}
}

func TestBounds(t *testing.T) {
	for text, want := range map[string][2]int{
		"2 ^ 3 * 2": {16, 16}, "1 - gold": {-9, 1}, "abs(gold - 7)": {0, 7}, "min(gold, 3) + -lives": {-10, 3}, "gold > 1 ? 5 : 7": {5, 7},
		"gold > 10": {0, 0}, "gold >= 10": {0, 1}, "not (gold < 11)": {0, 0}, "gold == 11 or false": {0, 0}, "gold != 11 and true": {1, 1},
	} {
		if got := compiled(t, text).Bounds(upToTen); got != (formula.Span{Low: maps.Whole(want[0]), High: maps.Whole(want[1])}) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, seeds := range []map[string]string{values(), mistakes()} {
		for text := range seeds {
			f.Add(strings.Replace(text, "»", "", 1))
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		tree, fault := formula.Compile(text)
		if fault != nil {
			if fault.At < 0 || fault.At > utf8.RuneCountInString(text) || fault.Message == "" {
				t.Errorf("%#v lies outside the text", fault)
			}
			return
		}
		value, span := tree.Eval(game{}), tree.Bounds(upToTen)
		if value < max(span.Low, -maps.MaxFixed) || value > min(span.High, maps.MaxFixed) || tree.Type() == formula.Logical && value != 0 && value != maps.One {
			t.Errorf("it gives %v as %v, within %v", value, tree.Type(), span)
		}
	})
}
