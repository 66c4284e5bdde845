package formula_test

import (
	"testing"
	"unicode/utf8"

	"crawler/content/formula"
	"crawler/maps"
)

type agreeable struct{}

func (agreeable) Answer(*formula.Node, maps.Fixed) maps.Fixed { return maps.One }

// FuzzCompileOver is given the condition of a patch.
func FuzzCompileOver(f *testing.F) {
	fields := []formula.Field{
		{Path: "hp"}, {Path: "chain.jumps"}, {Path: "flying", Type: formula.Logical}, {Path: "id", Text: true}, {Path: "rarity", Text: true, Names: []string{"COMMON", "RARE"}},
	}
	f.Add("hp < 100 and not has('boss') or chain.jumps > min(1, hp % 2)")
	f.Add("flying ? id not in ['rat', 'bat'] : rarity != 'rare'")
	f.Add("self.hp == chain['jumps'] && id in []")
	f.Fuzz(func(t *testing.T, text string) {
		tree, fault := formula.CompileOver(text, fields)
		if fault != nil {
			if fault.At < 0 || fault.At > utf8.RuneCountInString(text) || fault.Message == "" {
				t.Errorf("%#v lies outside the text", fault)
			}
		} else if value := tree.Eval(agreeable{}); tree.Type() == formula.Logical && value != 0 && value != maps.One {
			t.Errorf("the condition gives %v", value)
		}
	})
}
