package jsonfile

import (
	"slices"
	"strings"

	json "github.com/goccy/go-json"
)

// lineWidth is where a list or an object is no longer written on one line.
const lineWidth = 170

// LaidOut writes a value as JSON to be read and edited: on one line if it fits, and otherwise with a line for each of its parts.
func (n *Node) LaidOut() string { return n.laidOut("") }

func (n *Node) laidOut(indent string) string {
	numbers := !slices.ContainsFunc(n.Items, func(item *Node) bool { return item.Kind != List })
	if line := n.OneLine(); len(indent)+len(line) <= lineWidth || len(n.Members) == 0 && numbers {
		return line
	}
	inner := indent + "  "
	return n.joined("\n"+inner, ",\n"+inner, "\n"+indent, func(part *Node) string { return part.laidOut(inner) })
}

// OneLine writes a value as JSON on one line.
func (n *Node) OneLine() string { return n.joined("", ", ", "", (*Node).OneLine) }

// joined writes a value, with some text before, between and after its parts.
func (n *Node) joined(before, between, after string, write func(*Node) string) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, write(item))
	}
	for _, member := range n.Members {
		parts = append(parts, readable(member.Key)+": "+write(member.Value))
	}
	switch inside := before + strings.Join(parts, between) + after; n.Kind {
	case List:
		return "[" + inside + "]"
	case Object, Edit, Relative:
		return "{" + inside + "}"
	case String:
		return readable(n.Text)
	case Null:
		return "null"
	default:
		return n.Text
	}
}

func readable(text string) string {
	quoted, _ := json.MarshalWithOption(text, json.DisableHTMLEscape()) // a string can always be written
	return string(quoted)
}
