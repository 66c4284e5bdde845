package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"crawler/internal/format/jsonfile"
)

var questionNames = []string{"has", "stacks", "wears", "near", "family"}

const hitName = "hit"

func (c *compiler) variable(n *ast.IdentifierNode) Node {
	switch i := slices.Index(variableNames, n.Value); {
	case i >= 0:
		return Node{Op: Game, Variable: Variable(i), At: n.Location().From}
	case whoIn(n) != Nobody:
		return c.fail(n, "say what to ask of %s, as in %[1]s.hp or %[1]s.has('boss')", n.Value)
	case slices.Contains(propertyNames, n.Value):
		return c.fail(n, "say whose %s it is, as in self.%[1]s or target.%[1]s", n.Value)
	}
	return c.fail(n, "unknown name %s%s", jsonfile.Quote(n.Value), jsonfile.OneOf(n.Value, slices.Concat(variableNames, whoNames[1:])))
}

func whoIn(tree ast.Node) Who {
	if n, ok := tree.(*ast.IdentifierNode); ok {
		return Who(max(0, slices.Index(whoNames, n.Value)))
	}
	return Nobody
}

func (c *compiler) who(tree ast.Node) Who {
	who := whoIn(tree)
	if name := tree.String(); who == Nobody {
		c.fail(tree, "%s is nobody%s", jsonfile.Quote(name), jsonfile.OneOf(name, whoNames[1:]))
	}
	return who
}

// member returns the name after a dot, and whether it is asked of the hit.
func (c *compiler) member(n *ast.MemberNode) (name string, ofHit bool) {
	property, ok := n.Property.(*ast.StringNode)
	if !ok {
		c.fail(n, "a formula cannot hold %s", jsonfile.Quote(n.String()))
		return "", false
	}
	return property.Value, n.Node.String() == hitName
}

func (c *compiler) property(n *ast.MemberNode) Node {
	name, ofHit := c.member(n)
	at := n.Node.Location().From
	switch {
	case ofHit && name == "damage":
		return Node{Op: Game, Variable: HitDamage, At: at}
	case ofHit:
		return c.fail(n, "a hit has only hit.damage and hit.has('tag')")
	}
	who, i := c.who(n.Node), slices.Index(propertyNames, name)
	switch {
	case slices.Contains(questionNames, name):
		return c.fail(n, "%s is a question, as in %v.%[1]s('name')", name, who)
	case i < 0 && jsonfile.DidYouMean(name, propertyNames) == "":
		return c.fail(n, "unknown number %s%s; for a tag or a status, write %v.has('name')", jsonfile.Quote(name), jsonfile.OneOf(name, propertyNames), who)
	case i < 0:
		return c.fail(n, "unknown number %s%s", jsonfile.Quote(name), jsonfile.OneOf(name, propertyNames))
	}
	return Node{Op: Number, Who: who, Property: Property(i), At: at}
}

func (c *compiler) question(n *ast.MemberNode, args []ast.Node) Node {
	name, ofHit := c.member(n)
	asked := Node{Op: HitHas, At: n.Node.Location().From}
	switch i := slices.Index(questionNames, name); {
	case ofHit && name != "has":
		return c.fail(n, "a hit has only hit.damage and hit.has('tag')")
	case ofHit:
	case i < 0:
		c.who(n.Node)
		return c.fail(n, "unknown question %s%s", jsonfile.Quote(name), jsonfile.OneOf(name, questionNames))
	default:
		asked.Op, asked.Who = []Op{Has, Stacks, Wears, Near, Family}[i], c.who(n.Node)
	}
	count, example := 1, "'name'"
	if asked.Op == Near {
		count, example = 2, "'name', radius"
	}
	if len(args) != count {
		return c.fail(n, "write it as %s(%s)", name, example)
	}
	text, ok := args[0].(*ast.StringNode)
	if !ok {
		return c.fail(args[0], "put the name in single quotes, as in %s(%s)", name, example)
	}
	if asked.Name, asked.NameAt = NewTag(text.Value), text.Location().From; asked.Op == Near {
		asked.Args = []Node{c.expect(args[1], Numeric)}
	}
	return asked
}
