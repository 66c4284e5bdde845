package forms

import (
	"fmt"
	"slices"
	"strings"

	"crawler/internal/client/gfx"
	"crawler/internal/client/ui"
	"crawler/internal/client/words"
	"crawler/internal/format/jsonfile"
)

// longList is the most entries with which a list starts unfolded.
const longList = 8

func (f *form) list(v value) {
	first := v.entry(0)
	switch form := first.shape.Form(); {
	case v.is("maps", "tiles") && len(v.items()) > 0:
		cell := f.row(v, 0)
		if f.link("Paint", "Paint", cell.CutRight(48, 4)) {
			f.desk.Go(v.at)
		}
		f.Text(fmt.Sprintf("%d × %d", len(v.items()[0].Text), len(v.items())), cell.Inset(8, 0), v.style())
		return
	case (form == jsonfile.TextForm || form == jsonfile.EnumForm) && v.tag("asset") == "" && (first.chosen() || slices.Contains(wordLists, v.key())):
		f.chips(v)
		return
	case len(v.items()) == 0:
		cell := f.row(v, 0)
		f.addEntry(v, cell.CutLeft(56, 0))
		return
	}
	if f.fold(v, words.Plural(len(v.items()), "entry", "entries")+": "+gist(v.node), len(v.items()) <= longList) {
		f.nested(v, func() {
			for i := range v.items() {
				f.value(v.entry(i))
			}
			if !v.full() {
				f.addEntry(v, f.adder(v, "Add"))
			}
		})
	}
}

// wordLists are the keys of the lists whose texts are single words.
var wordLists = []string{"tags", "immune", "requires"}

func (v value) full() bool { return v.shape.Max != nil && len(v.items()) >= v.shape.Max.Int() }

// addEntry draws the button that adds to a list, and asks what if there is a choice.
func (f *form) addEntry(v value, button gfx.Rect) {
	const inPlace = "\n" // no id holds one
	name, next := "Add to "+v.name(), v.entry(len(v.items()))
	clicked := f.link(name, "+ Add", button)
	// A struct is chosen by its first field, if it needs one that has choices: an effect's kind, or a group's enemy.
	lead := next
	if next.shape.Form() == jsonfile.StructForm && !next.shape.TakesID() && next.shape.Fields[0].Need {
		lead = next.in(next.shape.Fields[0])
	}
	if !lead.chosen() {
		if clicked {
			f.append(v, blank(f.desk, next))
		}
		return
	}
	picked, ok := f.List(name, button, clicked, "", func() []ui.Choice {
		choices := choicesFor(f.desk, lead)
		if lead.list != nil && v.shape.Max != nil {
			choices = slices.DeleteFunc(choices, func(c ui.Choice) bool {
				return slices.ContainsFunc(v.items(), func(n *jsonfile.Node) bool { return n.Text == c.Value })
			})
		}
		if next.shape.TakesID() {
			return append([]ui.Choice{{Value: inPlace, Label: "A new one, written here"}}, choices...)
		}
		return choices
	})
	switch {
	case !ok:
	case picked == inPlace:
		f.append(v, blank(f.desk, next))
	case lead.list != nil:
		f.append(v, text(picked))
	default:
		next.node = object(lead.key(), text(picked))
		f.append(v, blank(f.desk, next))
	}
}

// adjusts reports whether the pack changes a list by "add" and "remove", so that it still follows what it inherits.
func (v value) adjusts() bool {
	return v.inherited != nil && v.written == nil || v.written != nil && v.written.Kind == jsonfile.Object
}

func (f *form) append(v value, n *jsonfile.Node) {
	to := v.at
	if v.adjusts() {
		to = to.In("add")
	}
	f.try(f.pack.Do("Add to "+strings.ToLower(v.label()), v.at, func() error {
		// Adding what was removed is taking back the removal.
		if removed := member(v.written, "remove"); removed != nil && n.Kind == jsonfile.String {
			if i := slices.IndexFunc(removed.Items, func(other *jsonfile.Node) bool { return other.Text == n.Text }); i >= 0 {
				return f.prune(v.at.In("remove", i))
			}
		}
		if err := f.pack.Append(to, n); err != nil || n.Kind == jsonfile.String && v.entry(0).chosen() {
			return err
		}
		added := to.In(len(f.pack.Written(to).Items) - 1)
		f.open[v.name()], f.open[added.Path.String()] = true, true
		return nil
	}))
}

func (f *form) removeEntry(v value) {
	f.try(f.pack.Do("Remove from "+strings.ToLower(v.list.label()), v.list.at, func() error {
		if v.written == nil && v.list.adjusts() && v.node.Kind == jsonfile.String && v.list.shape.Max != nil {
			return f.pack.Append(v.list.at.In("remove"), v.node)
		}
		return f.prune(v.at)
	}))
	f.forgetFolds(*v.list)
}

// forgetFolds closes a list's entries when they change places.
func (f *form) forgetFolds(list value) {
	for name := range f.open {
		if strings.HasPrefix(name, list.name()+"[") || strings.HasPrefix(name, list.name()+".add[") {
			delete(f.open, name)
		}
	}
}

// entryMenu offers what can be done with an entry of a list.
func (f *form) entryMenu(v value, under gfx.Rect, open bool) {
	const visit, earlier, later, twice, remove = "Open", "Move earlier", "Move later", "Duplicate", "Remove"
	named, exists := f.named(v, spell(v.node))
	picked, _ := f.List("Menu of "+v.name(), under, open, "", func() (choices []ui.Choice) {
		offered := [...]bool{exists, v.index > 0, v.index < len(v.list.items())-1, v.node.Kind != jsonfile.String && !v.list.full(), true}
		for i, action := range [...]string{visit, earlier, later, twice, remove} {
			if offered[i] {
				choices = append(choices, ui.Choice{Value: action})
			}
		}
		return choices
	})
	switch picked {
	case visit:
		f.desk.Go(named)
	case earlier, later:
		f.try(f.pack.Move(v.list.at.In(v.index), v.index+map[string]int{earlier: -1, later: 1}[picked]))
		f.forgetFolds(*v.list)
	case twice:
		last := len(v.at.Path) - 1
		f.try(f.pack.Insert(v.at.Upto(last).In(v.at.Path[last].(int)+1), v.shown()))
		f.forgetFolds(*v.list)
	case remove:
		f.removeEntry(v)
	}
}
