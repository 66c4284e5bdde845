package jsonfile

import (
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"

	"crawler/maps"
)

// The keys of a Relative.
const (
	timesKey = "times"
	plusKey  = "plus"
)

// TakesRelative reports whether a value of this shape is a number, which a pack may write as {"times": …} or {"plus": …}.
func (s *Shape) TakesRelative() bool {
	return s.form == wholeForm || s.form == decimalForm || s.form == formulaForm && s.plain != boolForm
}

// looksLike reports whether an object has one of some keys, or a misspelling of one.
func (n *Node) looksLike(keys ...string) bool {
	return slices.ContainsFunc(n.Members, func(m Member) bool { _, near := Nearest(m.Key, keys); return near })
}

func (r *Reader) checkRelative(n *Node, s *Shape, name string) {
	if !n.looksLike(timesKey, plusKey) {
		r.mismatch(n, name, `a number, {"times": …} or {"plus": …}`)
		return
	}
	r.CheckKeys(n, NewKeys(timesKey, plusKey))
	for _, m := range n.Members {
		operand := &Shape{Type: reflect.TypeFor[maps.Fixed](), form: decimalForm, Percent: Multiplier}
		if m.Key == plusKey {
			operand.Percent = min(s.Percent, Fraction)
		}
		if m.Value.Kind != Spoiled {
			r.checkDecimal(m.Value, operand, Quote(m.Key))
		}
	}
	if n.Kind, r.relatives = Relative, true; !n.Sound() {
		n.Spoil()
	}
}

// HoldsRelative reports whether a checked value is a Relative, or has one below it.
func (n *Node) HoldsRelative() bool {
	return n.Kind == Relative || slices.ContainsFunc(n.Items, (*Node).HoldsRelative) ||
		slices.ContainsFunc(n.Members, func(m Member) bool { return m.Value.HoldsRelative() })
}

// Adjusts reports whether a checked value builds on the inherited one, and does not just replace it.
func (n *Node) Adjusts() bool { return n.Kind == Object || n.Kind == Edit || n.HoldsRelative() }

// relative works a Relative out from the inherited number, exactly, and then rounds it once.
func (m merger) relative(parent, change *Node, to slot) *Node {
	if parent.Kind == Null && to.fallback != nil {
		parent = to.fallback
	}
	times, plus, s := change.Get(timesKey), change.Get(plusKey), to.shape
	switch {
	case parent.Kind == Relative: // it has nothing to build on, and Fill will say so
		return parent
	case parent.Kind == String:
		return scaledFormula(parent, change)
	case parent.Kind == Null && (plus == nil || ratioOf(plus, 0).Sign() == 0):
		if !m.broad {
			m.Warnf(change.Place, "this changes nothing: no %s is inherited, and it has no default", Quote(to.key))
		}
		return parent
	case parent.Kind == Null && s.Min != nil && *s.Min > 0:
		if m.broad {
			return parent
		}
		m.Errorf(change.Place, "there is nothing to add to: no %s is inherited, and it has no default; write a plain number", Quote(to.key))
		return &Node{Place: change.Place}
	}
	decimals := 6
	if s.form == wholeForm || s.form == formulaForm && s.plain == wholeForm {
		decimals = 0
	}
	result := &Node{Place: change.Place, Kind: Number, Text: workOut(parent, times, plus, decimals)}
	m.checkResult(result, to)
	result.Percent = result.Kind == Number && (parent.Percent || plus != nil && plus.Percent)
	return result
}

// workOut returns value × times + plus, with halves rounded away from zero. Either of the last two may be nil.
func workOut(value, times, plus *Node, decimals int) string {
	// Ordinary numbers fit in millionths of millionths, which is many times faster than ratios.
	const room = 1 << 61
	v, okV := smallOr(value, 0)
	t, okT := smallOr(times, maps.One)
	p, okP := smallOr(plus, 0)
	if okV && okT && okP && math.Abs(float64(v)*float64(t)) < room && math.Abs(float64(p)*float64(maps.One)) < room {
		sum, step := v*t+p*maps.One, maps.Fixed(math.Pow10(6-decimals))
		half := step * maps.One / 2
		if sum < 0 {
			half = -half
		}
		return ((sum + half) / (step * maps.One) * step).String()
	}
	ratio := ratioOf(value, 0)
	return ratio.Add(ratio.Mul(ratio, ratioOf(times, 1)), ratioOf(plus, 0)).FloatString(decimals)
}

func smallOr(n *Node, otherwise maps.Fixed) (maps.Fixed, bool) {
	if n == nil || n.Kind == Null {
		return otherwise, true
	}
	return small(n)
}

// checkResult holds a number to its bounds, and names whose it is, since the place alone may not tell.
func (m merger) checkResult(n *Node, to slot) {
	name := Quote(to.key)
	if m.whose != "" {
		name += " of " + m.whose
	}
	var value maps.Fixed
	if s := to.shape; value.UnmarshalJSON([]byte(n.Text)) == nil && s.Min != nil && s.Max != nil && (value < *s.Min || value > *s.Max) {
		m.Refuse(n, "this makes %s %v, but it must be between %v and %v", name, value, *s.Min, *s.Max)
	}
	m.Check(n, to.shape, name)
}

func ratioOf(n *Node, otherwise int64) *big.Rat {
	if n != nil {
		if ratio, ok := exact(n, false); ok {
			return ratio
		}
	}
	return big.NewRat(otherwise, 1)
}

// scaledFormula returns the formula that gives another's result with a Relative applied.
func scaledFormula(formula, change *Node) *Node {
	text := "(" + formula.Text + ")"
	if times := change.Get(timesKey); times != nil {
		text += " * " + times.Text
	}
	if plus := change.Get(plusKey); plus != nil {
		text += strings.Replace(" + "+plus.Text, "+ -", "- ", 1)
	}
	return &Node{Place: change.Place, Kind: String, Text: text}
}
