package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"crawler/internal/format/jsonfile"
)

// Field is a value of a definition that a patch's condition can name.
type Field struct {
	// Path is its keys with dots between them, as in "chain.jumps".
	Path string
	Type Type
	// Text is set if it is compared with text in quotes, and Names then lists all that it can be, unless that is free.
	Text  bool
	Names []string
}

// CompileOver reads a formula about one definition, which names its fields and asks has('tag'), and knows nothing of a game.
// Of its questions, Number gives the field Name, Same whether that is the text Args[0].Name, and Has whether there is the tag Name.
func CompileOver(text string, fields []Field) (*Node, *Error) { return compile(text, fields) }

// overFields compiles the parts that differ in a formula about a definition, and reports whether this is one.
func (c *compiler) overFields(tree ast.Node) (Node, bool) {
	switch n := tree.(type) {
	case *ast.IdentifierNode, *ast.MemberNode:
		return c.fieldValue(n), true
	case *ast.StringNode:
		return c.fail(n, "text in quotes belongs in has('boss'), or after a field as in id == 'goblin'"), true
	case *ast.CallNode:
		return c.has(n), true
	case *ast.BinaryNode:
		return c.textTest(n)
	}
	return Node{}, false
}

func (c *compiler) findField(tree ast.Node) (Field, bool) {
	i := slices.IndexFunc(c.fields, func(f Field) bool { return jsonfile.Fold(f.Path) == jsonfile.Fold(tree.String()) })
	if i < 0 {
		return Field{}, false
	}
	return c.fields[i], true
}

func (c *compiler) fieldValue(tree ast.Node) Node {
	start := tree
	for member, ok := start.(*ast.MemberNode); ok; member, ok = start.(*ast.MemberNode) {
		start = member.Node
	}
	field, known := c.findField(tree)
	value := Node{Op: Number, Name: NewTag(field.Path), At: start.Location().From}
	switch {
	case !known && whoIn(start) != Nobody:
		return c.fail(start, `a patch names the fields of a definition with nothing before them, as in "hp < 100"`)
	case !known:
		var paths []string
		for _, f := range c.fields {
			paths = append(paths, f.Path)
		}
		return c.fail(start, "%s is no number, text or switch of these definitions%s", jsonfile.Quote(tree.String()), jsonfile.OneOf(tree.String(), paths))
	case field.Text:
		return c.fail(start, "%s is text; compare it, as in %[1]s == 'name'", field.Path)
	case field.Type == Logical:
		return Node{Op: Unequal, Args: []Node{value, {}}, At: value.At}
	}
	return value
}

func (c *compiler) has(n *ast.CallNode) Node {
	if name := n.Callee.String(); name != "has" {
		return c.fail(n.Callee, "unknown function %s%s", jsonfile.Quote(name), jsonfile.OneOf(name, []string{"has", "min", "max", "abs", "floor"}))
	}
	if len(n.Arguments) == 1 {
		if tag, ok := n.Arguments[0].(*ast.StringNode); ok {
			return Node{Op: Has, Name: NewTag(tag.Value), At: n.Callee.Location().From, NameAt: tag.Location().From}
		}
	}
	return c.fail(n.Callee, "write it as has('name'), with the name in single quotes")
}

// textTest compiles "==", "!=" and "in" on a field that is text, and reports whether this is one.
func (c *compiler) textTest(n *ast.BinaryNode) (Node, bool) {
	field, _ := c.findField(n.Left)
	choices := []ast.Node{n.Right}
	if list, ok := n.Right.(*ast.ArrayNode); ok && n.Operator == "in" {
		choices = list.Nodes
	}
	if !field.Text || !slices.Contains([]string{"==", "!=", "in"}, n.Operator) {
		return Node{}, false
	}
	test := Node{Op: Truth, At: n.Location().From}
	for _, choice := range choices {
		test = Node{Op: Or, Args: []Node{test, c.same(field, choice)}, At: test.At}
	}
	if n.Operator == "!=" {
		test = Node{Op: Not, Args: []Node{test}, At: test.At}
	}
	return test, true
}

func (c *compiler) same(field Field, choice ast.Node) Node {
	text, ok := choice.(*ast.StringNode)
	if !ok {
		return c.fail(choice, "put the text in single quotes, as in %s == 'name'", field.Path)
	}
	value := text.Value
	if i := slices.IndexFunc(field.Names, func(name string) bool { return jsonfile.Fold(name) == jsonfile.Fold(value) }); i >= 0 {
		value = field.Names[i]
	} else if field.Names != nil {
		return c.fail(text, "unknown value %s for %s%s", jsonfile.Quote(value), field.Path, jsonfile.OneOf(value, field.Names))
	}
	return Node{Op: Same, Name: NewTag(field.Path), NameAt: text.Location().From, Args: []Node{{Name: NewTag(value)}}}
}
