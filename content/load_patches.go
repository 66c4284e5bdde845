package content

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"crawler/content/formula"
	"crawler/internal/format/jsonfile"
	"crawler/internal/format/pack"
	"crawler/maps"
)

// patchable is what the conditions on one section can ask about.
type patchable struct {
	section *pack.Section
	fields  []formula.Field
	columns map[string]jsonfile.Column
	// words holds what wordsIn has returned, by field.
	words map[Tag][]string
}

func newPatchable(section *pack.Section) *patchable {
	p := &patchable{section: section, columns: map[string]jsonfile.Column{}, words: map[Tag][]string{}}
	for _, column := range pack.Columns(section.Shape) {
		field := formula.Field{Path: column.Path, Text: column.Shape.IsText(), Names: column.Shape.Names}
		if column.Shape.Type.Kind() == reflect.Bool {
			field.Type = formula.Logical
		}
		if field.Text || field.Type == formula.Logical || column.Shape.TakesRelative() {
			p.fields, p.columns[column.Path] = append(p.fields, field), column
		}
	}
	return p
}

// condition is the "if" of an entry of "patches".
type condition struct {
	*patchable
	text *jsonfile.Node
	tree *formula.Node
	// met holds the questions to which some definition has said yes, though the patch may have changed that since.
	met map[*formula.Node]bool
}

// compileCondition is the stack's Condition.
func (l *loader) compileCondition(section *pack.Section, text *jsonfile.Node) func(*jsonfile.Node) bool {
	if l.patchables[section] == nil {
		l.patchables[section] = newPatchable(section)
	}
	c := &condition{patchable: l.patchables[section], text: text, met: map[*formula.Node]bool{}}
	var fault *formula.Error
	if c.tree, fault = formula.CompileOver(text.Text, c.fields); fault == nil && c.tree.Type() != formula.Logical {
		fault = &formula.Error{Message: `the result is a number, where true or false is needed; compare it, as in "… > 0"`}
	}
	if fault != nil {
		l.reader.Errorf(text.Letter(fault.At), "in this formula, %s", fault.Message)
		return nil
	}
	l.conditions = append(l.conditions, c)
	return func(definition *jsonfile.Node) bool {
		// Each question may look through all the tags, whose number has yet to be checked.
		const lettersPerValue, tagsPerValue = 16, 16
		l.reader.Spend(len(text.Text) * (1 + len(writtenTags(definition))/tagsPerValue) / lettersPerValue)
		return c.tree.Eval(candidate{c, definition}) != 0
	}
}

// candidate answers a condition's questions about one definition, as it stands before the patch.
type candidate struct {
	*condition
	node *jsonfile.Node
}

// Answer implements formula.Facts. A field that holds a formula counts as 0.
func (c candidate) Answer(question *formula.Node, _ maps.Fixed) (number maps.Fixed) {
	var yes bool
	switch name := question.Name.String(); question.Op {
	case formula.Has:
		yes = slices.Contains(c.tags(), name)
	case formula.Same:
		yes = c.value(name) == question.Args[0].Name.String()
	default:
		if yes = c.value(name) == "true"; number.UnmarshalJSON([]byte(c.value(name))) == nil {
			return number
		}
	}
	c.met[question] = c.met[question] || yes
	return formula.TruthOf(yes)
}

// value returns a field as text, with the defaults that loading will fill in.
func (c candidate) value(path string) string {
	column, known := c.columns[path]
	if !known {
		return ""
	}
	if n := column.In(c.node); n != nil {
		return n.Text
	}
	var class Class
	switch {
	case path == "name":
		return c.value("id")
	case path == "fighting_style" && class.UnmarshalText([]byte(c.value("class"))) == nil:
		return class.styles()[0].String()
	case column.Shape.Names != nil:
		return fmt.Sprint(reflect.Zero(column.Shape.Type))
	}
	return ""
}

func writtenTags(definition *jsonfile.Node) []*jsonfile.Node {
	if tags := definition.Get("tags"); tags != nil {
		return tags.Items
	}
	return nil
}

// bodyTags holds the tag that the rules give to everything of a section.
var bodyTags = map[string]Tag{"characters": TagHero, "npcs": TagNPC, "enemies": TagEnemy, "towers": TagTower, "traps": TagTrap}

// tags lists those that has() finds: its own, and those that the rules will give it.
func (c candidate) tags() (tags []string) {
	for _, tag := range writtenTags(c.node) {
		tags = append(tags, tag.Text)
	}
	if id := c.value("id"); c.value("untagged") != "true" {
		tags = append(tags, id)
	}
	for _, tag := range (Tags{TagBoss, TagFlying}) {
		if c.value(tag.String()) == "true" {
			tags = append(tags, tag.String())
		}
	}
	if body, ok := bodyTags[c.section.Name]; ok {
		tags = append(tags, body.String())
	}
	return tags
}

// warnOfStrayNames finds each tag and text in a patch's condition that no definition has, which is most likely misspelt.
func (l *loader) warnOfStrayNames() {
	for _, c := range l.conditions {
		known := c.words
		for question := range c.tree.Walk() {
			field, word := question.Name, question.Name.String()
			switch {
			case question.Op == formula.Same && c.columns[field.String()].Shape.Names == nil:
				word = question.Args[0].Name.String()
			case question.Op != formula.Has:
				continue
			default:
				field = Tag{}
			}
			if known[field] == nil {
				known[field] = l.wordsIn(c, field.String())
			}
			if !c.met[question] && !slices.Contains(known[field], word) {
				l.reader.Warnf(c.text.Letter(question.NameAt), "no %s has the %s %s%s",
					c.section.Noun, cmp.Or(field.String(), "tag"), jsonfile.Quote(word), l.stack.Hint(word, known[field]))
			}
		}
	}
}

// wordsIn lists what the definitions of a condition's section have in a field, or with no path as tags.
func (l *loader) wordsIn(c *condition, path string) []string {
	words := []string{""}
	if c.section.Name == "enemies" && path == "" {
		words = append(words, TagBoss.String(), TagFlying.String())
	}
	for _, d := range l.library.section(c.section.Name).store.values() {
		if one := (candidate{c, l.nodes[d]}); path == "" {
			words = append(words, one.tags()...)
		} else {
			words = append(words, one.value(path))
		}
	}
	return words
}

// whose returns words to end a message with, which name the subject if a place does not tell: an entry of "patches" is many definitions'.
func (s subject) whose(at jsonfile.Place) string {
	if s.stack == nil || !s.stack.InPatch(at) {
		return ""
	}
	return " (as the patch leaves " + jsonfile.Quote(cmp.Or(s.node.Get("id"), &jsonfile.Node{}).Text) + ")"
}
