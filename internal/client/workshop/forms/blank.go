package forms

import (
	"cmp"
	"reflect"
	"slices"

	"crawler/content"
	"crawler/internal/author/edit"
	"crawler/internal/client/ui"
	"crawler/internal/client/workshop/desk"
	"crawler/internal/format/jsonfile"
)

// alsoNeeded lists the fields that are not required, but without which a blank one would not work.
var alsoNeeded = map[reflect.Type][]string{
	reflect.TypeFor[content.Ability]():      {"trigger", "cooldown", "target", "range"},
	reflect.TypeFor[content.AbilityEntry](): {"trigger", "cooldown", "target", "range"},
	reflect.TypeFor[content.WaveSet]():      {"list"},
	reflect.TypeFor[content.Descent]():      {"pedlar", "bargains"},
}

func (v value) startsWith(field *jsonfile.Field) bool {
	return field.Need || slices.Contains(alsoNeeded[v.shape.Type], field.Key) || slices.Contains(v.kindFields(true), field.Key)
}

// blankDefinition has what a section requires, with the values of the base game's first, so that it loads.
// A map's tiles, a list of waves and an ability start afresh.
func blankDefinition(d *desk.Desk, section string) *jsonfile.Node {
	at, n := edit.At(section, ""), &jsonfile.Node{Kind: jsonfile.Object}
	if all, _ := d.Base.Definitions(section); len(all) > 0 {
		at.ID = string(content.IDOf(all[0]))
	}
	top := value{at: at, shape: edit.ShapeOf(at)}
	for _, field := range top.shape.Fields {
		if !top.startsWith(field) || field.Key == "id" {
			continue
		}
		given := d.Pack.Beneath(at.In(field.Key))
		if given == nil || section == "abilities" || field.Key == "tiles" || field.Key == "list" {
			given = blank(d, top.in(field))
		}
		n.Members = append(n.Members, jsonfile.Member{Key: field.Key, Value: given})
	}
	return n
}

// blank returns the least that a value can be. A struct keeps what it has already.
func blank(d *desk.Desk, v value) *jsonfile.Node {
	switch form := v.shape.Form(); {
	case v.is("maps", "tiles"):
		return list(text("#________#"), text("1........O"), text("#________#"))
	case form == jsonfile.ListForm:
		n := list()
		for len(n.Items) == 0 || v.shape.Min != nil && len(n.Items) < v.shape.Min.Int() {
			n.Items = append(n.Items, blank(d, v.entry(len(n.Items))))
		}
		return n
	case form == jsonfile.StructForm, form == jsonfile.MapForm, form == jsonfile.AnyForm:
		n := &jsonfile.Node{Kind: jsonfile.Object}
		if v.node != nil {
			n.Members = slices.Clone(v.node.Members)
		}
		for _, field := range v.shape.Fields {
			if v.node = n; member(n, field.Key) == nil && v.startsWith(field) {
				n.Members = append(n.Members, jsonfile.Member{Key: field.Key, Value: blank(d, v.in(field))})
			}
		}
		return n
	case v.shape.Type == reflect.TypeFor[content.Target]():
		return text(content.TargetFoes.String())
	case v.chosen():
		return text(append(choicesFor(d, v), ui.Choice{})[0].Value)
	case form == jsonfile.TileForm:
		return list(number(0), number(0))
	case form == jsonfile.BoolForm:
		return truth(false)
	case v.shape.Type == reflect.TypeFor[content.Color]():
		return text("#808080")
	case form == jsonfile.TextForm:
		return text(cmp.Or(v.key(), "text"))
	case v.shape.Percent == jsonfile.Fraction && form == jsonfile.DecimalForm:
		return number(0.5)
	case v.shape.Min != nil:
		return number(max(1, v.shape.Min.Float()))
	}
	return number(1)
}

// kindFields lists the fields that an effect needs, or all that it can have, by its kind. For anything else it is nil.
func (v value) kindFields(needed bool) []string {
	var kind content.EffectKind
	if v.shape.Type != reflect.TypeFor[content.Effect]() || kind.UnmarshalText([]byte(spell(member(v.node, "kind")))) != nil {
		return nil
	}
	needs, takes := kind.Fields()
	if needed {
		return needs
	}
	return slices.Concat(needs, takes)
}
