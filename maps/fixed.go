package maps

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// Fixed is a number in millionths. It reads and writes as a plain JSON decimal.
// Its arithmetic saturates instead of overflowing.
type Fixed int64

const (
	// One is the number 1, and the width of a tile.
	One Fixed = 1_000_000
	// MaxFixed is the magnitude at which arithmetic saturates.
	MaxFixed Fixed = 4_000_000_000_000 * One
)

// Whole returns n as a Fixed.
func Whole(n int) Fixed {
	const most = MaxFixed / One
	return max(-most, min(most, Fixed(n))) * One
}

// Int drops the fraction.
func (f Fixed) Int() int { return int(f / One) }

// Round returns the nearest whole number.
func (f Fixed) Round() int {
	if f < 0 {
		return -(-f).Round()
	}
	return (f + One/2).Int()
}

// Floor rounds down to a whole number.
func (f Fixed) Floor() Fixed { return f - (f%One+One)%One }

// Pow returns f to a power that is not negative.
func (f Fixed) Pow(exponent int) Fixed {
	result := One
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			result = result.Mul(f)
		}
		f = f.Mul(f)
	}
	return result
}

// Float is for display. The rules never use it.
func (f Fixed) Float() float64 { return float64(f) / float64(One) }

// Add returns f+g.
func (f Fixed) Add(g Fixed) Fixed { return max(-MaxFixed, min(MaxFixed, f+g)) }

// Mul returns f×g, rounded toward zero.
func (f Fixed) Mul(g Fixed) Fixed {
	if uint64(f|g) < 1<<31 {
		return f * g / One
	}
	return f.Scale(int64(g), int64(One))
}

// Div returns f÷g, rounded toward zero. Dividing by zero saturates.
func (f Fixed) Div(g Fixed) Fixed { return f.Scale(int64(One), int64(g)) }

// Scale returns f×num÷den with no loss in between.
func (f Fixed) Scale(num, den int64) Fixed {
	hi, lo := bits.Mul64(magnitude(int64(f)), magnitude(num))
	result := MaxFixed
	if d := magnitude(den); hi < d {
		quotient, _ := bits.Div64(hi, lo, d)
		result = Fixed(min(quotient, uint64(MaxFixed)))
	}
	if (f < 0) != (num < 0) != (den < 0) {
		return -result
	}
	return result
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return uint64(-n)
	}
	return uint64(n)
}

// String gives the shortest exact decimal.
func (f Fixed) String() string {
	size := magnitude(int64(f))
	text := strconv.FormatUint(size/uint64(One), 10)
	if fraction := size % uint64(One); fraction != 0 {
		text += "." + strings.TrimRight(strconv.FormatUint(uint64(One)+fraction, 10)[1:], "0")
	}
	if f < 0 {
		return "-" + text
	}
	return text
}

// MarshalJSON writes the exact decimal.
func (f Fixed) MarshalJSON() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalJSON reads a JSON number, rounded to the nearest millionth.
func (f *Fixed) UnmarshalJSON(data []byte) error {
	text := string(data)
	// The float only bounds the size, so that "1e999999999" is never expanded.
	rough, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(rough) <= MaxFixed.Float()) {
		return fmt.Errorf("%.40s is not a number between -%v and %v", text, MaxFixed, MaxFixed)
	}
	if math.Abs(rough) < 1e-7 {
		*f = 0
		return nil
	}
	// Up to here a float is within a thousandth of a millionth, so a short decimal needs no exact arithmetic.
	if _, decimals, _ := strings.Cut(text, "."); math.Abs(rough) < 1e6 && len(decimals) <= 6 && !strings.ContainsAny(text, "eE") {
		*f = Fixed(math.Round(rough * float64(One)))
		return nil
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok {
		return fmt.Errorf("%.40s is not a number", text)
	}
	millionths, err := strconv.ParseInt(exact.Mul(exact, big.NewRat(int64(One), 1)).FloatString(0), 10, 64)
	*f = Fixed(millionths)
	return err
}
