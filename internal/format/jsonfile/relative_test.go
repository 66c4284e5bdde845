package jsonfile

import (
	"math/big"
	"testing"
)

func TestQuickArithmeticRoundsAsExactArithmeticDoes(t *testing.T) {
	numbers := []string{"0", "1", "-1", "0.5", "-0.5", "2.5", "0.000001", "-0.000003", "1.1", "1518.5", "2305843", "999999999.999999", "-1000000000000"}
	number := func(text string) *Node { return &Node{Kind: Number, Text: text} }
	for _, v := range numbers {
		for _, times := range numbers {
			for _, plus := range numbers {
				for _, decimals := range []int{0, 6} {
					sum := ratioOf(number(v), 0)
					want := sum.Add(sum.Mul(sum, ratioOf(number(times), 0)), ratioOf(number(plus), 0)).FloatString(decimals)
					got := workOut(number(v), number(times), number(plus), decimals)
					if exact, _ := new(big.Rat).SetString(want); ratioOf(number(got), 7).Cmp(exact) != 0 {
						t.Errorf("%s × %s + %s gives %s, want %s", v, times, plus, got, want)
					}
				}
			}
		}
	}
}
