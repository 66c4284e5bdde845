package jsonfile

import (
	"fmt"
	"math"
	"math/big"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"crawler/maps"
)

// Percent is what a percentage means on a field.
type Percent uint8

// The kinds of decimal.
const (
	NoPercent  Percent = iota // an amount, such as health, of which "110%" says nothing
	Fraction                  // a part of something: "15%" is 0.15
	Multiplier                // a factor: "120%" is 1.2, and "+20%" is ambiguous
)

// PercentOf reads the tag percent:"fraction" or percent:"multiplier". A field from 0 to 1 is a fraction without one.
func PercentOf(tag reflect.StructTag) Percent {
	switch kind := tag.Get("percent"); {
	case kind == "multiplier":
		return Multiplier
	case kind == "fraction", kind == "" && tag.Get("min") == "0" && tag.Get("max") == "1":
		return Fraction
	case kind != "":
		panic("jsonfile: unknown percent tag in " + tag)
	}
	return NoPercent
}

// numeral matches a number as people write it. Its lengths keep exact arithmetic cheap.
var numeral = regexp.MustCompile(`^[+-]?(\d{1,40}(\.\d{0,60})?|\.\d{1,60})([eE][+-]?\d{1,3})?$`)

// exact reads a number, or a string that holds one.
func exact(n *Node, percent bool) (*big.Rat, bool) {
	text, hundredths := strings.TrimSpace(n.Text), false
	if percent {
		text, hundredths = strings.CutSuffix(text, "%")
		text = strings.TrimSpace(text)
	}
	if !numeral.MatchString(text) {
		return nil, false
	}
	value, ok := new(big.Rat).SetString(text)
	if ok && hundredths {
		value.Quo(value, big.NewRat(100, 1))
	}
	return value, ok
}

// small reads the commonest numbers quickly: short ones with no exponent, that need no rounding.
func small(n *Node) (maps.Fixed, bool) {
	const zeros = "000000"
	whole, fraction, _ := strings.Cut(n.Text, ".")
	if n.Kind != Number || len(whole) > 9 || len(fraction) > len(zeros) {
		return 0, false
	}
	millionths, err := strconv.ParseInt(whole+fraction+zeros[len(fraction):], 10, 64)
	return maps.Fixed(millionths), err == nil
}

func (r *Reader) checkWhole(n *Node, s *Shape, name string) {
	if short, ok := small(n); ok && short%maps.One == 0 && s.surelyHolds(short) {
		n.Text = strconv.Itoa(short.Int())
		return
	}
	ratio, ok := exact(n, false)
	if !ok || !ratio.IsInt() {
		r.mismatch(n, name, "a whole number")
		return
	}
	value := ratio.Num()
	low, high := wholeRange(s)
	if value.Cmp(low) < 0 || value.Cmp(high) > 0 {
		r.mismatch(n, name, fmt.Sprintf("between %v and %v", low, high))
		return
	}
	n.Kind, n.Text = Number, value.String()
}

// surelyHolds reports whether a small whole number is in range, without the big numbers that the general case needs.
func (s *Shape) surelyHolds(value maps.Fixed) bool {
	return value >= 0 && (s.Min == nil || value >= *s.Min) && (s.Max == nil || value <= *s.Max) && (s.Type.Bits() >= 32 || value.Int() <= math.MaxInt8)
}

// wholeRange returns the bounds of a shape, or where it has none those of its type.
func wholeRange(s *Shape) (low, high *big.Int) {
	low, high = new(big.Int), new(big.Int).Lsh(big.NewInt(1), uint(s.Type.Bits()))
	if reflect.Zero(s.Type).CanInt() {
		low.Neg(high.Rsh(high, 1))
	}
	high.Sub(high, big.NewInt(1))
	if s.Min != nil {
		low.SetInt64(int64(s.Min.Int()))
	}
	if s.Max != nil {
		high.SetInt64(int64(s.Max.Int()))
	}
	return low, high
}

func (r *Reader) checkDecimal(n *Node, s *Shape, name string) {
	var value maps.Fixed
	var tooLarge error
	if short, ok := small(n); ok {
		value = short
	} else if fault := percentFault(n, s.Percent); fault != "" {
		r.Refuse(n, "%s %s", name, fault)
		return
	} else if ratio, ok := exact(n, true); ok {
		tooLarge = value.UnmarshalJSON([]byte(ratio.FloatString(6)))
	} else {
		r.mismatch(n, name, "a number"+decimalHint(n))
		return
	}
	low, high := -maps.MaxFixed, maps.MaxFixed
	if s.Min != nil {
		low = *s.Min
	}
	if s.Max != nil {
		high = *s.Max
	}
	switch {
	case tooLarge == nil && low <= value && value <= high:
		n.Kind, n.Text, n.Percent = Number, value.String(), strings.Contains(n.Text, "%")
	case s.Percent == Fraction && high == maps.One && n.Kind == Number && value > 2*maps.One && value <= 100*maps.One:
		r.Refuse(n, `%s must be between %v and 1, not %v; for a percentage, write "%[3]v%%"`, name, low, value)
	default:
		r.mismatch(n, name, fmt.Sprintf("between %v and %v", low, high))
	}
}

// percentFault says why a value cannot stand, if it is a percentage that would be misread.
func percentFault(n *Node, kind Percent) string {
	text := strings.TrimSpace(n.Text)
	if !strings.HasSuffix(text, "%") || kind == Fraction {
		return ""
	}
	switch ratio, ok := exact(n, true); {
	case !ok:
	case kind == NoPercent:
		return fmt.Sprintf("must be a number, not the percentage %s; only a fraction or a multiplier can be one", Quote(text))
	case kind == Multiplier && strings.ContainsAny(text[:1], "+-"):
		change, _ := ratio.Float64()
		return fmt.Sprintf(`is a multiplier, so %s is ambiguous; for that change, write "%.6g%%"`, Quote(text), 100+100*change)
	}
	return ""
}

// decimalHint answers "1,500", which may mean either of two numbers.
func decimalHint(n *Node) string {
	if strings.Contains(n.Text, ",") {
		return " with a decimal point and no commas"
	}
	return ""
}
