package forms

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/ui"
	"crawler/internal/format/jsonfile"
)

const untidy = `{"id": "mill", // a comment
  "towers": [{"id": "odd", "Cost": [1], "colour": 3, "chain": "far", "effects": [{"kind": "NONE"}, 4], "upgrades": {"add": ["odd"]}, "takes": {"fire": {}}}],
  "patches": [{"id": "tough", "section": "enemies", "set": {"hp": {"times": 2}, "tags": {"add": ["x"]}, "effects": [{"kind": "SLOW"}]}}]}`

func TestTheForms(t *testing.T) {
	r := newRig(t, untidy)
	for _, c := range []struct {
		name string
		run  func(*rig)
	}{
		{"an override writes only what changes", override}, {"a new definition", build}, {"every blank definition loads", blanks},
		{"mistakes can be mended", mend},
	} {
		t.Run(c.name, func(t *testing.T) {
			r.T = t
			c.run(r)
			for err := error(nil); err == nil; {
				_, err = r.desk.Pack.Undo()
			}
			if r.desk.Pack.Dirty() {
				t.Fatal("undo did not bring the files back")
			}
		})
	}
}

func override(r *rig) {
	r.Go(edit.At("towers", "ballista"))
	r.fill("damage", "+20%")
	r.fill("Add to upgrades", "repeater")
	r.click("upgrades[0]", "Choose Remove", "Clear sound")
	r.fill("Add a field", "chain")
	r.fill("chain.jumps", "2")
	r.wantWritten(`{"id": "ballista", "extends": "ballista", "damage": {"times": 1.2}, "upgrades": {"add": ["repeater"], "remove": ["ballista_2"]}, "sound": null, "chain": {"jumps": 2}}`)
	r.click("Clear damage", "upgrades.add[0]", "Choose Remove", "Clear sound", "Clear chain")
	r.fill("Add to upgrades", "ballista_2")
	r.wantWritten(`{"id": "ballista", "extends": "ballista"}`)
}

func build(r *rig) {
	r.Go(edit.At("enemies", "rat"))
	r.click("New enemy", "Choose A blank enemy")
	r.enter("imp")
	r.fill("hp", "30")
	r.fill("Add a field", "tags")
	r.fill("Add to tags", "small")
	r.fill("Add to abilities", "A new one")
	r.click("abilities[0].effects[0]")
	r.fill("abilities[0].effects[0].kind", "stun")
	r.fill("abilities[0].effects[0].duration", "1 + wave / 10")
	r.fill("Add to abilities[0].effects", "push")
	r.click("Menu of abilities[0].effects[1]", "Choose Move earlier")
	r.wantWritten(`{"id": "imp", "name": "New enemy", "hp": 30, "tags": ["small"], "abilities": [{"trigger": "ACTIVE", "cooldown": 1, "target": "FOES", "range": 1, "effects": [{"kind": "PUSH", "distance": 1}, {"kind": "STUN", "duration": "1 + wave / 10"}]}]}`)
}

func blanks(r *rig) {
	p := r.desk.Pack
	r.must(p.Delete("towers", "odd"))
	r.must(p.Delete("patches", "tough"))
	for _, section := range edit.Sections() {
		r.must(p.Add(section, "blank_"+section, blankDefinition(r.desk, section)))
	}
	abilities := value{at: edit.At("towers", "blank_towers", "abilities"), shape: edit.ShapeOf(edit.At("towers", "", "abilities"))}
	r.must(p.Append(abilities.at, blank(r.desk, abilities.entry(0))))
	for _, problem := range p.Snapshot().Load().Problems {
		if !problem.Warning {
			r.Errorf("%v: %s", problem.At, problem.Message)
		}
	}
}

func mend(r *rig) {
	r.Go(edit.At("towers", "odd"))
	r.click("Clear colour", "Clear chain", "Clear effects", "Clear takes.fire", "cost")
	r.input(ui.Input{Keys: []ebiten.Key{ebiten.KeyEnd, ebiten.KeyBackspace, ebiten.KeyHome, ebiten.KeyDelete, ebiten.KeyEnter}})
	r.wantWritten(`{"id": "odd", "Cost": 1, "upgrades": {"add": ["odd"]}}`)
	r.Go(edit.At("patches", "tough"))
	r.click("More set.hp")
	if got := spell(r.desk.Pack.Written(r.tab.at.In("set", "hp"))); got != "×2.05" {
		r.Fatalf("the patch has %s", got)
	}
}

func TestEveryFieldHasHelp(t *testing.T) {
	seen := map[*jsonfile.Shape]bool{}
	var visit func(*jsonfile.Shape)
	visit = func(shape *jsonfile.Shape) {
		if shape == nil || seen[shape] {
			return
		}
		seen[shape] = true
		visit(shape.Elem())
		for _, field := range shape.Fields {
			h := helpFor(shape, field.Key)
			if visit(field.Shape); h.about == "" || len(h.names) < len(field.Shape.Names) {
				t.Errorf("%v.%s has %+v", shape.Type, field.Key, h)
			}
		}
	}
	for _, section := range append(edit.Sections(), "") {
		visit(edit.ShapeOf(edit.At(section, "")))
	}
}

func TestWhatIsTypedForANumber(t *testing.T) {
	for _, c := range []struct {
		key, typed string
		inherits   bool
		want       string
	}{
		{"hp", " .5 ", true, `0.5`}, {"hp", "+10", false, `10`}, {"hp", "+10", true, `{"plus": 10}`}, {"hp", "-10", true, `-10`},
		{"hp", "*2 +-3", true, `{"times": 2, "plus": -3}`}, {"hp", "+-25%", true, `{"times": 0.75}`}, {"armor", "+5%", true, `{"plus": "5%"}`},
		{"armor", "15 %", true, `"15%"`}, {"hp", "1,5", true, `"1,5"`}, {"can_hit", "false", true, `false`}, {"can_hit", "x2", true, `"x2"`},
	} {
		shape := edit.ShapeOf(edit.At("enemies", "", c.key))
		n := parseNumber(c.typed, shape, c.inherits)
		if again := parseNumber(spell(n), shape, c.inherits); edit.Text(n) != c.want || edit.Text(again) != c.want {
			t.Errorf("%q gave %s, and then %s; want %s", c.typed, edit.Text(n), edit.Text(again), c.want)
		}
	}
}

func TestTheSlidersGiveAColourBack(t *testing.T) {
	for i := range 4096 {
		if c := (content.Color{R: uint8(i >> 8 * 17), G: uint8(i >> 4 & 15 * 17), B: uint8(i & 15 * 17)}); fromHSV(toHSV(c)) != c {
			t.Fatalf("%v came back as %v", c, fromHSV(toHSV(c)))
		}
	}
}
