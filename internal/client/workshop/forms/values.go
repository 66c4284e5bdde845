package forms

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"crawler/internal/author/edit"
	"crawler/internal/format/jsonfile"
)

func text(s string) *jsonfile.Node { return &jsonfile.Node{Kind: jsonfile.String, Text: s} }

func number(n float64) *jsonfile.Node {
	return &jsonfile.Node{Kind: jsonfile.Number, Text: strconv.FormatFloat(math.Round(n*1e6)/1e6+0, 'f', -1, 64)}
}

func truth(holds bool) *jsonfile.Node {
	return &jsonfile.Node{Kind: jsonfile.Bool, Text: strconv.FormatBool(holds)}
}

func object(key string, value *jsonfile.Node) *jsonfile.Node {
	return &jsonfile.Node{Kind: jsonfile.Object, Members: []jsonfile.Member{{Key: key, Value: value}}}
}

func list(items ...*jsonfile.Node) *jsonfile.Node {
	return &jsonfile.Node{Kind: jsonfile.List, Items: items}
}

// member is what an object has at a key in any spelling, or nil. Unlike Node.Get, it gives a null too.
func member(n *jsonfile.Node, key string) *jsonfile.Node { return edit.Follow(n, edit.Path{key}) }

func isScalar(n *jsonfile.Node) bool {
	return n.Kind == jsonfile.String || n.Kind == jsonfile.Number || n.Kind == jsonfile.Bool
}

// isRelative knows {"times": …} and {"plus": …}, checked or not.
func isRelative(n *jsonfile.Node) bool {
	return n != nil && len(n.Members) > 0 && len(n.Members) == count(member(n, "times"), member(n, "plus"))
}

func count(nodes ...*jsonfile.Node) (scalars int) {
	for _, n := range nodes {
		if n != nil && isScalar(n) {
			scalars++
		}
	}
	return scalars
}

// spell writes a value as it is typed into a field.
func spell(n *jsonfile.Node) string {
	switch {
	case n == nil || n.Kind == jsonfile.Null:
		return ""
	case isRelative(n):
		var parts []string
		if times := member(n, "times"); times != nil {
			parts = append(parts, "×"+times.Text)
		}
		if plus := member(n, "plus"); plus != nil {
			parts = append(parts, "+"+strings.TrimPrefix(plus.Text, "+"))
		}
		return strings.Join(parts, " ")
	case n.Kind == jsonfile.Number:
		value, err := strconv.ParseFloat(n.Text, 64)
		if err != nil {
			return n.Text
		} else if n.Percent {
			return number(value*100).Text + "%"
		}
		return number(value).Text
	case isScalar(n):
		return n.Text
	}
	return edit.Text(n)
}

const digits = `(-?(?:\d+\.?\d*|\.\d+))\s*(%?)`

var (
	plainNumber    = regexp.MustCompile(`^\+?` + digits + `$`)
	relativeNumber = regexp.MustCompile(`^(?:[x×*]\s*` + digits + `)?\s*(?:\+\s*` + digits + `)?$`)
)

// parseNumber reads what was typed for a number or a formula. What it cannot read is kept as text, for check to speak of.
// With something to inherit, "×1.2", "x1.2" and "+10" are relative, and so is "+20%".
func parseNumber(typed string, shape *jsonfile.Shape, inherits bool) *jsonfile.Node {
	operand := func(digits, percent string) *jsonfile.Node {
		value, _ := strconv.ParseFloat(digits, 64) // The pattern has matched.
		if percent != "" {
			return text(number(value).Text + "%")
		}
		return number(value)
	}
	typed = strings.TrimSpace(typed)
	parts := relativeNumber.FindStringSubmatch(typed)
	switch plain := plainNumber.FindStringSubmatch(typed); {
	case shape.Form() == jsonfile.FormulaForm && (typed == "true" || typed == "false"):
		return truth(typed == "true")
	case parts == nil || typed == "" || !inherits && plain != nil || !shape.TakesRelative():
		if plain != nil {
			return operand(plain[1], plain[2])
		}
		return text(typed)
	case parts[1] == "" && parts[4] == "%" && shape.Percent == jsonfile.NoPercent:
		share, _ := strconv.ParseFloat(parts[3], 64)
		return object("times", number(1+share/100))
	}
	relative := &jsonfile.Node{Kind: jsonfile.Object}
	for i, key := range [...]string{"times", "plus"} {
		if parts[1+2*i] != "" {
			relative.Members = append(relative.Members, jsonfile.Member{Key: key, Value: operand(parts[1+2*i], parts[2+2*i])})
		}
	}
	return relative
}

// stepped moves a number by some steps that suit its size, within its bounds. It reports false for what is no number.
func stepped(typed string, steps int, shape *jsonfile.Shape) (string, bool) {
	n := parseNumber(typed, shape, true)
	if times := member(n, "times"); times != nil && len(n.Members) == 1 && times.Kind == jsonfile.Number {
		value, _ := strconv.ParseFloat(times.Text, 64)
		return "×" + number(max(0, value+0.05*float64(steps))).Text, true
	}
	parts := plainNumber.FindStringSubmatch(strings.TrimSpace(typed))
	if parts == nil {
		return typed, false
	}
	value, _ := strconv.ParseFloat(parts[1], 64)
	step, unit := 1.0, 1.0
	switch size := math.Abs(value + math.Copysign(1e-9, float64(steps))); {
	case parts[2] == "%":
		unit = 100
	case shape.Form() == jsonfile.WholeForm || shape.Form() == jsonfile.FormulaForm && shape.PlainForm() == jsonfile.WholeForm:
	case size < 1 && shape.Percent != jsonfile.NoPercent:
		step = 0.05
	case size < 10:
		step = 0.1
	}
	if value += step * float64(steps); n.Kind == jsonfile.Object {
		return "+" + number(value).Text + parts[2], true
	}
	if shape.Min != nil {
		value = max(value, shape.Min.Float()*unit)
	}
	if shape.Max != nil {
		value = min(value, shape.Max.Float()*unit)
	}
	return number(value).Text + parts[2], true
}

// gist words a value in a line, for what is folded away.
func gist(n *jsonfile.Node) string {
	if n == nil || n.Kind == jsonfile.Spoiled {
		return ""
	} else if name := member(n, "name"); name != nil && isScalar(name) {
		return name.Text
	}
	var parts []string
	for _, item := range n.Items[:min(len(n.Items), 8)] {
		if len(item.Members) > 0 && isScalar(item.Members[0].Value) {
			item = item.Members[0].Value
		}
		parts = append(parts, gist(item))
	}
	if n.Kind == jsonfile.List {
		return strings.Join(parts, ", ")
	} else if n.Kind != jsonfile.Object || isRelative(n) {
		return spell(n)
	}
	for i, m := range n.Members {
		if part := gist(m.Value); part != "" && (m.Value.Kind == jsonfile.String && i == 0 || len(m.Value.Items) > 0 && !isScalar(m.Value.Items[0])) {
			parts = append(parts, part)
		} else if part != "" {
			parts = append(parts, strings.ReplaceAll(m.Key, "_", " ")+" "+part)
		}
	}
	return strings.Join(parts, " · ")
}
