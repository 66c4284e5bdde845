package formula

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"crawler/internal/format/jsonfile"
	"crawler/maps"
)

// MaxLength is the most letters that a formula may have.
const MaxLength = 500

// Error is a mistake in a formula.
type Error struct {
	// At is the letter at which it is, counted from 0.
	At      int
	Message string
}

func (e *Error) Error() string { return e.Message }

// Type is what a formula gives.
type Type uint8

// The types.
const (
	Numeric Type = iota
	Logical
)

func (t Type) String() string { return [...]string{"a number", "true or false"}[t] }

// Type returns what the node gives.
func (n *Node) Type() Type {
	switch {
	case n.Op == Choose:
		return n.Args[1].Type()
	case n.Op >= Truth:
		return Logical
	}
	return Numeric
}

// Compile reads a formula. Only expr's parser is used, since its evaluator works in floats and allocates.
func Compile(text string) (*Node, *Error) { return compile(text, nil) }

func compile(text string, fields []Field) (*Node, *Error) {
	if length := utf8.RuneCountInString(text); length > MaxLength {
		return nil, &Error{0, fmt.Sprintf("it has %d letters, and a formula may have %d", length, MaxLength)}
	}
	tree, err := parser.Parse(text)
	if err != nil {
		return nil, syntaxError(text, err)
	}
	var size partCounter
	if ast.Walk(&tree.Node, &size); size > maxParts {
		return nil, &Error{0, `it nests too many comparisons of the form "a < b < c"; join them with "and"`}
	}
	c := compiler{fields: fields}
	root := c.compile(tree.Node)
	if c.fault != nil {
		return nil, c.fault
	}
	root.Needs = root.needs()
	return &root, nil
}

// maxParts is more than MaxLength letters can spell out. The parser repeats the middle of "a < b < c", which doubles it with each nesting.
const maxParts = 4 * MaxLength

type partCounter int

// Visit counts a part, and past the limit cuts it off, so that the walk ends soon.
func (p *partCounter) Visit(part *ast.Node) {
	if *p++; *p > maxParts {
		*part = &ast.NilNode{}
	}
}

func syntaxError(text string, err error) *Error {
	var placed *file.Error
	if !errors.As(err, &placed) {
		return &Error{0, err.Error()}
	}
	letters := []rune(text)
	at, end := min(placed.From, len(letters)), min(placed.To, len(letters))
	switch word := string(letters[at:max(at, end)]); {
	case strings.TrimSpace(text) == "":
		return &Error{0, "it is empty; to have none, leave the field out or write null"}
	case strings.ContainsAny(word, "‘’“”"):
		return &Error{at, "use straight quotes, as in target.has('flying')"}
	case spelling(word) != word:
		return &Error{at, fmt.Sprintf("for %q, write %q", word, spelling(word))}
	case strings.HasSuffix(strings.TrimSpace(string(letters[:at])), "%") || word == "%":
		return &Error{at, `in a formula % is the remainder; write a percentage as a fraction, such as 0.15`}
	case word == "=":
		return &Error{at, `to compare, write "=="`}
	case word == ",":
		return &Error{at, "a number has a decimal point and no commas"}
	case strings.Contains(placed.Message, "EOF") || strings.Contains(placed.Message, "unexpected end"):
		return &Error{at, "it ends too soon"}
	case strings.HasPrefix(placed.Message, "unexpected token"):
		return &Error{at, "unexpected " + jsonfile.Quote(word)}
	}
	return &Error{at, placed.Message}
}

// spelling returns the operator that a word is often typed for, or else the word.
func spelling(word string) string {
	known := map[string]string{"and": "and", "or": "or", "not": "not", "&": "and", "×": "*", "x": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="}
	return cmp.Or(known[strings.ToLower(word)], word)
}

// compiler keeps the first mistake, so that the rest of the tree need not ask after each part.
type compiler struct {
	fault *Error
	// fields is set for a formula about a definition.
	fields []Field
}

func (c *compiler) fail(at ast.Node, format string, args ...any) Node {
	if c.fault == nil {
		c.fault = &Error{at.Location().From, fmt.Sprintf(format, args...)}
	}
	return Node{}
}

func (c *compiler) compile(tree ast.Node) Node {
	if c.fields != nil {
		if n, done := c.overFields(tree); done {
			return n
		}
	}
	switch n := tree.(type) {
	case *ast.IntegerNode:
		return Node{Value: maps.Whole(n.Value), At: n.Location().From}
	case *ast.FloatNode:
		constant := Node{At: n.Location().From}
		if constant.Value.UnmarshalJSON(strconv.AppendFloat(nil, n.Value, 'g', -1, 64)) != nil {
			constant.Value = maps.MaxFixed
		}
		return constant
	case *ast.BoolNode:
		return Node{Op: Truth, Value: TruthOf(n.Value), At: n.Location().From}
	case *ast.IdentifierNode:
		return c.variable(n)
	case *ast.MemberNode:
		return c.property(n)
	case *ast.CallNode:
		if member, ok := n.Callee.(*ast.MemberNode); ok {
			return c.question(member, n.Arguments)
		}
		return c.function(n.Callee, n.Callee.String(), n.Arguments)
	case *ast.BuiltinNode:
		return c.function(n, n.Name, n.Arguments)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		test, yes := c.expect(n.Cond, Logical), c.compile(n.Exp1)
		return Node{Op: Choose, Args: []Node{test, yes, c.expect(n.Exp2, yes.Type())}, At: test.At}
	case *ast.StringNode:
		return c.fail(n, "text in quotes belongs only in a question, such as target.has('flying')")
	}
	return c.fail(tree, "a formula cannot hold %s", jsonfile.Quote(tree.String()))
}

func (c *compiler) expect(tree ast.Node, want Type) Node {
	n := c.compile(tree)
	if n.Type() != want {
		hint := ""
		if want == Numeric {
			hint = "; to count it, write (… ? 1 : 0)"
		}
		c.fail(tree, "%s is %v, where %v is needed%s", jsonfile.Quote(tree.String()), n.Type(), want, hint)
	}
	return n
}

func (c *compiler) apply(op Op, at ast.Node, each Type, args ...ast.Node) Node {
	n := Node{Op: op, At: at.Location().From}
	for _, arg := range args {
		n.Args = append(n.Args, c.expect(arg, each))
	}
	return n
}

func (c *compiler) unary(n *ast.UnaryNode) Node {
	switch n.Operator {
	case "+":
		return c.expect(n.Node, Numeric)
	case "-":
		return c.apply(Negate, n, Numeric, n.Node)
	}
	operand := c.compile(n.Node)
	if operand.Type() != Logical {
		return c.fail(n, `"not" needs true or false; put a comparison after it in brackets`)
	}
	return Node{Op: Not, Args: []Node{operand}, At: n.Location().From}
}

var operators = map[string]Op{
	"+": Add, "-": Subtract, "*": Multiply, "/": Divide, "%": Remainder, "^": Power, "**": Power,
	"<": Less, "<=": AtMost, ">": Greater, ">=": AtLeast, "==": Equal, "!=": Unequal, "and": And, "&&": And, "or": Or, "||": Or,
}

func (c *compiler) binary(n *ast.BinaryNode) Node {
	op, known := operators[n.Operator]
	at := n.Location().From
	switch equality := op == Equal || op == Unequal; {
	case !known:
		return c.fail(n, "a formula has no operator %s", jsonfile.Quote(n.Operator))
	case op == And || op == Or:
		return c.apply(op, n, Logical, n.Left, n.Right)
	case equality && whoIn(n.Left) != Nobody:
		same := Node{Op: Same, Who: c.who(n.Left), Whom: c.who(n.Right), At: n.Left.Location().From}
		if op == Equal {
			return same
		}
		return Node{Op: Not, Args: []Node{same}, At: at}
	case equality:
		left := c.compile(n.Left)
		return Node{Op: op, Args: []Node{left, c.expect(n.Right, left.Type())}, At: at}
	}
	return c.apply(op, n, Numeric, n.Left, n.Right)
}

func (c *compiler) function(at ast.Node, name string, args []ast.Node) Node {
	op, known := map[string]Op{"min": Min, "max": Max, "abs": Abs, "floor": Floor, "distance": Distance}[name]
	switch {
	case slices.Contains(questionNames, name):
		return c.fail(at, "say whom to ask, as in target.%s(…)", name)
	case !known:
		return c.fail(at, "unknown function %s%s", jsonfile.Quote(name), jsonfile.OneOf(name, []string{"min", "max", "abs", "floor", "distance"}))
	case op == Distance && len(args) == 2:
		return Node{Op: Distance, Who: c.who(args[0]), Whom: c.who(args[1]), At: at.Location().From}
	case op == Distance:
		return c.fail(at, "distance needs two, as in distance(self, target)")
	case (op == Min || op == Max) && len(args) < 2:
		return c.fail(at, "%s needs two numbers or more", name)
	case (op == Abs || op == Floor) && len(args) != 1:
		return c.fail(at, "%s needs one number", name)
	}
	return c.apply(op, at, Numeric, args...)
}
