package jsonfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tailscale/hujson"
)

// parser builds Nodes straight from the text, in the syntax of hujson. That library's own parser cannot
// serve, because its tree took 1 GB on a junk file within the size limit.
// Its methods report false at the first mistake, which is worded for someone who does not program.
type parser struct {
	*file
	// at is the offset of what comes next, or of the mistake.
	at int
	// sizes is what is left of measure's result.
	sizes   []int32
	mistake string
	// spare is nodes that have been allocated together, and are not yet used.
	spare []Node
}

func (p *parser) newNode() *Node {
	if len(p.spare) == 0 {
		p.spare = make([]Node, min(64, 1+(len(p.text)-p.at)/16))
	}
	n := &p.spare[0]
	p.spare = p.spare[1:]
	return n
}

func (p *parser) document() *Node {
	root := &Node{}
	if !p.value(root) || !p.skipBlanks() {
		return nil
	}
	if p.at < len(p.text) {
		p.unexpected("there is more text after the end of the JSON")
		return nil
	}
	return root
}

// value reads a value, and the blanks before it.
func (p *parser) value(n *Node) bool {
	if !p.skipBlanks() {
		return false
	}
	n.Place = Place{p.file, p.at}
	switch {
	case p.take('{'):
		n.Kind = Object
		return p.entries(n, '}', p.member)
	case p.take('['):
		n.Kind = List
		return p.entries(n, ']', p.item)
	case p.take('"'):
		return p.quoted(n)
	}
	return p.word(n)
}

// entries reads up to the end of a list or an object.
func (p *parser) entries(n *Node, end byte, entry func(n *Node, size int32) bool) bool {
	size := p.sizes[0]
	p.sizes = p.sizes[1:]
	for p.skipBlanks() {
		if p.take(end) {
			return true
		}
		if !entry(n, size) || !p.skipBlanks() {
			return false
		}
		if !p.take(',') {
			return p.take(end) || p.expected("a comma or "+string(end))
		}
	}
	return false
}

func (p *parser) item(list *Node, size int32) bool {
	if list.Items == nil {
		list.Items = make([]*Node, 0, size)
	}
	item := p.newNode()
	list.Items = append(list.Items, item)
	return p.value(item)
}

func (p *parser) member(object *Node, size int32) bool {
	if object.Members == nil {
		object.Members = make([]Member, 0, size)
	}
	n := p.newNode() // holds the key, and then the value
	if !p.value(n) || !p.skipBlanks() {
		return false
	}
	if n.Kind != String {
		return p.fail(n.Place.offset, "a key needs double quotes")
	}
	object.Members = append(object.Members, Member{Key: n.Text, Place: n.Place, Value: n})
	*n = Node{}
	return (p.take(':') || p.expected("a colon after the key")) && p.value(n)
}

func (p *parser) quoted(n *Node) bool {
	start := n.Place.offset
	if p.at = start + skipped(p.text[start:]) + 1; p.at > len(p.text) {
		return p.endsTooSoon()
	}
	written := p.text[start:p.at]
	n.Kind, n.Text = String, written[1:len(written)-1]
	if plainText(n.Text) {
		return true
	}
	switch literal := hujson.Literal(written); {
	case literal.IsValid():
		n.Text = literal.String()
		return true
	case strings.Contains(written, "\n"):
		return p.fail(start, `this text has no closing quote on its line; write a line break as \n`)
	case strings.Contains(written, `\`):
		return p.fail(start, `this text has a lone backslash; write \\ or, in a path, /`)
	}
	return p.fail(start, "this text holds a tab or another control character")
}

// plainText reports whether text stands in JSON's quotes as it is.
func plainText(text string) bool {
	for i := range len(text) {
		if b := text[i]; b < ' ' || b == '"' || b == '\\' {
			return false
		}
	}
	return true
}

// word reads a number, true, false or null.
func (p *parser) word(n *Node) bool {
	start := p.at
	for p.at < len(p.text) && inWord(p.text[p.at]) {
		p.at++
	}
	switch n.Text = p.text[start:p.at]; {
	case n.Text == "":
		return p.expected("a value")
	case n.Text == "null":
		n.Kind = Null
	case n.Text == "true", n.Text == "false":
		n.Kind = Bool
	case plainNumber(n.Text), hujson.Literal(n.Text).IsValid():
		n.Kind = Number
	default:
		return p.fail(start, clip(n.Text)+" is not a number, true, false or null; keys and text need double quotes")
	}
	return true
}

// plainNumber knows the numbers with no sign and no exponent, which are nearly all.
func plainNumber(text string) bool {
	whole, fraction, pointed := strings.Cut(text, ".")
	return digits(whole) && (whole[0] != '0' || whole == "0") && (!pointed || digits(fraction))
}

func digits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

func inWord(b byte) bool {
	return '0' <= b && b <= '9' || 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || b == '-' || b == '+' || b == '.'
}

// skipBlanks passes spaces and comments.
func (p *parser) skipBlanks() bool {
	for {
		switch rest := p.text[p.at:]; {
		case p.take(' '), p.take('\n'), p.take('\t'):
		case strings.HasPrefix(rest, "/*") && !strings.Contains(rest[2:], "*/"):
			return p.fail(p.at, "this comment is never closed with */")
		case strings.HasPrefix(rest, "/*"), strings.HasPrefix(rest, "//"):
			p.at += skipped(rest) + 1
		default:
			return true
		}
	}
}

func (p *parser) take(b byte) bool {
	if p.at == len(p.text) || p.text[p.at] != b {
		return false
	}
	p.at++
	return true
}

func (p *parser) fail(at int, mistake string) bool {
	p.at, p.mistake = at, mistake
	return false
}

func (p *parser) expected(what string) bool {
	found, _ := utf8.DecodeRuneInString(p.text[p.at:])
	return p.unexpected(fmt.Sprintf("found %q, but expected %s", found, what))
}

// unexpected fails at what comes next, with better words for the slips that it knows.
func (p *parser) unexpected(mistake string) bool {
	rest := p.text[p.at:]
	switch found, _ := utf8.DecodeRuneInString(rest); {
	case rest == "":
		return p.endsTooSoon()
	case strings.HasPrefix(rest, "```"):
		mistake = "this is a Markdown code fence; delete the lines that start with ```"
	case strings.ContainsRune("'“”‘’„", found):
		mistake = fmt.Sprintf(`found %c, but keys and text need straight double quotes (")`, found)
	}
	return p.fail(p.at, mistake)
}

func (p *parser) endsTooSoon() bool {
	if end := len(strings.TrimRight(p.text, " \t\n")); end > 0 {
		return p.fail(end, "the file ends too soon; a closing quote, ] or } is missing")
	}
	return p.fail(0, "the file is empty")
}
